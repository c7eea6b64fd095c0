"""Findings about a scenario's triggers: those that can never fire, and waves with no room."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from game.effects import waves
from game.effects.library import library_of
from game.effects.places import FARTHEST_ROOM, Lay, Push, Teleport
from game.effects.scenario_triggers import ScenarioTrigger, called_by
from game.effects.steps import Step, all_steps
from game.engine.scenario import Scenario
from game.engine.unit import ABSENT, Unit
from game.grid.squares import Box, Square, edge, footprint, square, square_name
from game.grid.terrain import SOLID, Terrain
from game.lab.access import Access
from game.lab.arrivals import first_round, steps_of_units
from game.lab.problems import Problem, listed


class Triggers:
    def __init__(self, scenario: Scenario, access: Access) -> None:
        library = library_of(scenario.system)
        self._scenario, self._access, self._start = scenario, access, scenario.start
        self._triggers: Sequence[ScenarioTrigger] = library.triggers if library else ()
        self._steps: list[Step] = steps_of_units(scenario) if self._triggers else []
        """Those that play may come to, as far as has been worked out."""

    def never_firing(self) -> Iterator[Problem]:
        dead = dict.fromkeys(range(1, len(self._triggers) + 1), "")
        while dead:
            units = self._cast()
            called = set(called_by(self._triggers, self._steps))
            dead = {n: "" if n in called else self._why_not(n, units) for n in dead}
            if not (live := [number for number, why in dead.items() if not why]):
                break
            for number in live:
                del dead[number]
                self._steps += self._triggers[number - 1].steps
        for number, why in dead.items():
            trigger = self._triggers[number - 1]
            named = f"Trigger {number}, {trigger.title}," if trigger.name else f"Trigger {number}"
            squares = tuple(box[:2] for box in self._ground_of(trigger)[:1])
            yield Problem("warning", "never-fires", f"{named} can never fire: {why}", None, squares)

    def _cast(self) -> list[Unit]:
        called = set(waves.called_by(self._start, self._steps))
        units = self._start.units.values()
        return [unit for unit in units if first_round(unit) or unit.name in called]

    def _why_not(self, number: int, cast: Sequence[Unit]) -> str:
        trigger = self._triggers[number - 1]
        cue, units = trigger.when, list(filter(trigger.counts, cast))
        if not cue.ways:
            return 'nothing sets it off. Give it a when, or name it in a { trigger = "..." } step.'
        if cue.round:
            last = self._last_round()
            ends = f"the game is over by round {last}. Give it an earlier round."
            return ends if last and cue.round > last else ""
        if cue.down:
            names = {unit.name for unit in units}
            if missing := [one for one in waves.members(self._start, cue.down) if one not in names]:
                never = trigger.counts(self._start.units[missing[0]])
                why = "never arrives" if never else f"is not on the side {cue.side}"
                return f"{missing[0]} {why}, and so cannot set it off. Name another unit."
            return ""
        if self._is_reached(trigger, units):
            return ""
        who = f"no {cue.side} unit" if cue.side else "no unit"
        where = " or ".join((*cue.enter, *filter(None, (cue.open, cue.pull)))).upper()
        return f"{who} can get to {where}. Open a way, or move the trigger."

    def _last_round(self) -> int:
        """The round by which some side must have won, if there is one."""
        goals = (goal for goal in self._scenario.objectives if goal.goal == "survive")
        ends = [goal.rounds for goal in goals if not goal.unit and len(self._start.sides) <= 2]
        return min(filter(None, (*ends, self._scenario.options.get("nightfall"))), default=0)

    def _ground_of(self, trigger: ScenarioTrigger) -> list[Box]:
        cue = trigger.when
        if cue.open:
            return [Box.around(*edge(cue.open))]
        return (
            [Box(*square(cue.pull))] if cue.pull else [*map(self._scenario.board.area, cue.enter)]
        )

    def _is_reached(self, trigger: ScenarioTrigger, units: Sequence[Unit]) -> bool:
        board, steps = self._scenario.board, list(all_steps(self._steps))
        areas = self._ground_of(trigger)
        if any(isinstance(step, Lay) and step.at and step.clears for step in steps):
            return bool(units)
        if all(np.isin(board.ground(area), SOLID).all() for area in areas):
            return False
        if trigger.when.pull:
            ruler = self._scenario.ruler(self._start)
            areas = [Box(*at) for at in ruler.within_reach(ruler.on_ground(areas[0]), 1)]
        shifted = any(isinstance(step, Teleport) for step in steps)
        shoved = any(isinstance(step, Push) for step in steps) and board.level is not None
        return any(shifted or shoved or self._access.gets_to(unit, areas) for unit in units)

    def without_room(self) -> Iterator[Problem]:
        """Each wave must fit on its own ground, among those who start there."""
        groups: dict[object, list[Unit]] = {}
        names = {
            unit: wave for wave, units in waves.waves_in(self._start).items() for unit in units
        }
        callers = {
            name: number
            for number, trigger in enumerate(self._triggers)
            for name in waves.called_by(self._start, trigger.steps)
        }
        for unit in self._start.units.values():
            if unit.has(ABSENT):
                key = unit.due or names.get(unit.name) or (callers.get(unit.name, unit.name),)
                groups.setdefault(key, []).append(unit)
        for group in groups.values():
            if left := list(self._left_out(group)):
                message = (
                    f"There is no room near {square_name(left[0].at)} for "
                    f"{listed([unit.name for unit in left])} to arrive. Bring fewer, or make room."
                )
                yield Problem("warning", "no-room", message, left[0].name, (left[0].at,))

    def _left_out(self, group: Sequence[Unit]) -> Iterator[Unit]:
        taken = {at for unit in self._start.standing() for at in unit.footprint.squares()}
        for unit in sorted(group, key=lambda unit: -unit.span):
            if (at := self._room_for(unit, taken)) is None:
                yield unit
            else:
                taken.update(replace(unit, at=at).footprint.squares())

    def _room_for(self, unit: Unit, taken: set[Square]) -> Square | None:
        board, regions = self._scenario.board, self._access.by_any_means(unit)
        home, own = Box(*unit.at), regions.open_to(unit.at)
        for reach in range(FARTHEST_ROOM + 1):
            for at in home.grown(reach).clipped(board.box).squares():
                body = footprint(at, unit.span)
                if home.apart(Box(*at)) != reach or not taken.isdisjoint(body.squares()):
                    continue
                if (not reach or regions.of([at]) & own) and Terrain.GAP not in board.ground(body):
                    return at
        return None
