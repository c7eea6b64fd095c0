"""The desk's page of the whole truth: who lurks, what is to come, the doors, lights and notes."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.engine.fixtures import Device, Remark
from game.engine.habits import WAITING
from game.engine.lighting import lighting_in
from game.engine.lights import Light
from game.engine.rulings import LIGHTINGS, BringOn, Kindle, Relight
from game.engine.scenario import side_name
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.engine.wording import capitalised
from game.grid.squares import Edge, Square, edge_name, square_name
from game.render import overlays, theme
from game.render.devices import place_of
from game.render.view import View
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.referee import deeds
from game.ui.referee.page import Page
from game.ui.tooltip import Line, Tip, hint


class Scene(Page):
    HEIGHT = 600

    def fill(self, form: Form) -> None:
        scenario, state = self.scenario, self.state
        form.heading("Lighting", "Tab, then Enter")
        now = lighting_in(scenario, state).ambient.name.lower()
        form.buttons(
            [
                Button(word.capitalize(), partial(self.rule, Relight(word)), lit=word == now)
                for word in LIGHTINGS
            ]
        )
        if lurkers := [unit for unit in state.standing() if self._lurking(unit)]:
            form.heading("Unseen and waiting")
        for unit in lurkers:
            shown = partial(
                deeds.offer, self, unit.name, deeds.showing(state, unit.name, unit.name)
            )
            form.row(f"{unit.name}, {square_name(unit.at)}", self._lurking(unit), shown)
        if waves := self._waves():
            form.heading("Yet to arrive")
        for wave, units in waves.items():
            bring = partial(deeds.offer, self, wave, self._bringing(wave, units))
            due = min((unit.due for unit in units if unit.due), default=0)
            count = f" ({len(units)})" if units[1:] else ""
            form.row(f"{wave}{count}", f"round {due:g}" if due else "when called", bring)
        if devices := scenario.system.devices(scenario.board):
            form.heading("Traps and triggers")
        for device in devices:
            called = f"{device.place.number}. {device.place.name}"
            form.row(called, self._readiness(device), partial(self._on_trigger, device))
            form.note(device.text)
        if scenario.notes:
            form.heading("Notes")
        for number, note in enumerate(scenario.notes, 1):
            place = note.unit or square_name(place_of(note, state))
            form.note(f"{number}. {place}: {note.text}", theme.INK)
        self._list_fittings(form)

    def _list_fittings(self, form: Form) -> None:
        board = self.scenario.board
        if doors := sorted(board.doors(), key=lambda door: not self.state.door(door).secret):
            form.heading("Doors")
        for door in doors:
            called = f"{board.barrier(door).word.capitalize()} {edge_name(door)}"
            form.row(called, self._door_state(door), partial(self._on_door, door))
        if lights := list(self._lights()):
            form.heading("Lights")
        for light, at in lights:
            switch = partial(self.rule, Kindle(square_name(at), not light.lit))
            called = f"{light.name.capitalize()}, {light.holder or square_name(at)}"
            form.row(called, "lit" if light.lit else "out", switch)

    def mark(self, canvas: Canvas, view: View, at: Square | None) -> None:
        if at:
            overlays.region(canvas.surface, view, {at}, overlays.CURSOR)

    def tip(self, at: Square) -> Tip | None:
        here = [unit for unit in self.state.units.values() if unit.footprint.holds(at)]
        told = [f"{unit.name}: {self._lurking(unit) or 'in plain sight'}." for unit in here]
        told += [f"{device.place.name}: {device.text}" for device in self._devices_at(at)]
        told += [f"{edge_name(door)}: {self._door_state(door)}." for door in self._doors_at(at)]
        told += [f"Note: {note.text}" for note in self._notes_at(at)]
        more = [hint("Click for what can be done here.")] if self._deeds_at(at) else []
        lines = (*(Line(capitalised(text[:400])) for text in told), *more)
        return Tip(square_name(at), "", lines) if lines else None

    def click(self, at: Square, *, shift: bool) -> None:
        deeds.offer(self, square_name(at), self._deeds_at(at))

    def _deeds_at(self, at: Square) -> deeds.Deeds:
        state, found = self.state, deeds.Deeds()
        for door in self._doors_at(at):
            found |= deeds.about_door(self.scenario, state, door)
        for light, place in self._lights():
            if place == at:
                verb = "Put out" if light.lit else "Light"
                found[f"{verb} the {light.name}"] = Kindle(square_name(at), not light.lit)
        for unit in state.standing_on(at):
            found |= deeds.showing(state, unit.name, unit.name)
        for wave, units in self._waves().items():
            if there := [unit for unit in units if unit.footprint.holds(at)]:
                found |= self._bringing(wave, there)
        for device in self._devices_at(at):
            found |= deeds.about_trigger(state, device)
        return found

    def _on_door(self, door: Edge) -> None:
        deeds.offer(self, edge_name(door), deeds.about_door(self.scenario, self.state, door))

    def _on_trigger(self, device: Device) -> None:
        deeds.offer(self, device.place.name, deeds.about_trigger(self.state, device))

    def _bringing(self, wave: str, units: Iterable[Unit]) -> deeds.Deeds:
        return {
            f"Bring on {name}": BringOn(name) for name in (wave, *(unit.name for unit in units))
        }

    def _waves(self) -> dict[str, list[Unit]]:
        """A unit that belongs to none is one by itself."""
        waves: dict[str, list[Unit]] = {}
        for first in self.scenario.start.units.values():
            unit = self.state.units[first.name]
            for status in first.statuses:
                if status.id == ABSENT and unit.has(ABSENT) and not unit.fate:
                    waves.setdefault(status.source or unit.name, []).append(unit)
        return waves

    def _lurking(self, unit: Unit) -> str:
        if not unit.standing:
            return unit.fate or "yet to arrive"
        told = [word for word in (HIDDEN, WAITING) if unit.has(word)]
        if unit.unseen_by and not unit.has(HIDDEN):
            told.append(f"unseen by {_sides(unit.unseen_by)}")
        return ", ".join(told)

    def _readiness(self, device: Device) -> str:
        number = device.place.number
        trap = next((trap for trap in self.state.traps if trap.number == number), device.place)
        if number in self.state.fired:
            return "has fired"
        if not trap.armed:
            return "disarmed"
        if trap.known_to:
            return f"known to {_sides(trap.known_to)}"
        return "not found" if device.is_trap else "ready"

    def _door_state(self, at: Edge) -> str:
        door = self.state.door(at)
        fastened = "locked" if door.locked else "stuck" if door.stuck else "shut"
        told = "open" if at in self.state.open_doors else fastened
        if not door.secret:
            return told
        return (
            f"{told}, known to {_sides(door.known_to)}" if door.known_to else f"{told}, not found"
        )

    def _lights(self) -> Iterator[tuple[Light, Square]]:
        for light in self.state.lights:
            holder = self.state.units.get(light.holder or "")
            if at := holder.at if holder and holder.standing else light.at:
                yield light, at

    def _doors_at(self, at: Square) -> list[Edge]:
        return [door for door in self.scenario.board.doors() if at in door]

    def _devices_at(self, at: Square) -> Iterator[Device]:
        for device in self.scenario.system.devices(self.scenario.board):
            if at in (*device.place.squares, *(device.place.door or ()), device.lever):
                yield device

    def _notes_at(self, at: Square) -> list[Remark]:
        return [note for note in self.scenario.notes if place_of(note, self.state) == at]


def _sides(sides: Iterable[str]) -> str:
    return " and ".join(map(side_name, sides))
