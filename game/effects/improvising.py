"""Plays what the referee makes up, with the same steps as a scenario's triggers have."""

from msgspec.structs import replace

from game.effects import blasts, door_steps, recruits, revealing, waves
from game.effects.changes import Say
from game.effects.in_play import Effects
from game.effects.ruled import numbered, status_step, use_of
from game.effects.scenario_triggers import is_armed, spring, touches
from game.effects.steps import Step
from game.engine import calls, rulings
from game.engine.calls import Call
from game.engine.event_log import EventLog
from game.engine.events import LightChanged, Relit
from game.engine.lighting import lighting_in
from game.engine.names import short
from game.engine.offers import Script
from game.engine.state import State
from game.engine.unit import ABSENT
from game.errors import BadInput, choose
from game.grid.light import Level
from game.grid.squares import edge, square_name
from game.mechanics import doors
from game.tables import read_table


def improvise(
    effects: Effects,
    state: State,
    ruling: rulings.Improvised,
    initiative: recruits.Initiative | None = None,
) -> Call:
    match ruling:
        case rulings.Add():
            return recruits.add(effects, state, ruling, initiative)
        case rulings.Give():
            return _give(effects, state, ruling)
        case rulings.Blast():
            return blasts.drop(effects, state, ruling)
        case rulings.Reveal():
            return revealing.reveal(effects, state, ruling)
        case rulings.Fire():
            return _fire(effects, state, ruling)
        case rulings.BringOn():
            return _bring_on(effects, state, ruling)
        case rulings.WorkDoor():
            return _work_door(effects, state, ruling)
        case rulings.Relight():
            return _relight(effects, state, ruling)
        case rulings.Kindle():
            return _kindle(effects, state, ruling)
    if not any(letter.isprintable() for letter in "".join(ruling.text.split())):
        raise BadInput("there is nothing to say. Type a line.")
    line = read_table({"say": ruling.text}, Say)
    return Call(lambda log: line.run(log, use_of(effects), ""))


def _give(effects: Effects, state: State, ruling: rulings.Give) -> Call:
    scenario, unit = effects.arena.scenario, state.units[choose("unit", ruling.unit, state.units)]
    step = status_step(effects, ruling.status, ruling.until, saved_against=False)
    if effects.is_immune(unit, step.apply):
        raise calls.refuse(scenario, f"{unit.name} cannot be {short(step.apply)}.")
    if not effects.resolver.is_present(unit):
        raise calls.refuse(scenario, f"{unit.name} is not in the fight.")

    def effect(log: EventLog) -> None:
        calls.tell(scenario, log, f"{unit.name} is given {short(step.apply)}.", unit.name)
        step.run(log, use_of(effects), unit.name)
        calls.settle(scenario, log, unit)

    return Call(effect, lambda involved: unit.name in involved)


def _fire(effects: Effects, state: State, ruling: rulings.Fire) -> Call:
    scenario, number = effects.arena.scenario, numbered(effects, ruling.trigger)
    trigger = effects.library.triggers[number - 1]
    if not is_armed(state, number, trigger):
        raise calls.refuse(scenario, f"That cannot fire again: {trigger.title} is spent.")
    if ruling.unit:
        targets = [choose("unit", ruling.unit, state.units)]
    else:
        cue, counting = trigger.when, filter(trigger.counts, state.standing())
        targets = [
            unit.name
            for unit in counting
            if cue.round or touches(scenario.board, cue.enter, unit.footprint)
        ]

    def effect(log: EventLog) -> Script:
        calls.confide(scenario, log, f"{trigger.title} is fired.")
        yield from spring(effects, log, number, None, targets)

    return Call(effect, interrupts=False)


def _bring_on(effects: Effects, state: State, ruling: rulings.BringOn) -> Call:
    scenario = effects.arena.scenario
    if not any(
        state.units[name].has(ABSENT) for name in waves.members(scenario.start, ruling.wave)
    ):
        raise calls.refuse(scenario, f"Nobody of that name is yet to arrive: {ruling.wave}.")

    def effect(log: EventLog) -> None:
        calls.confide(scenario, log, f"{ruling.wave} is brought on.")
        waves.Enter(enter=(ruling.wave,)).run(log, replace(use_of(effects), rule="arrival"), "")

    return Call(effect, interrupts=False)


def _work_door(effects: Effects, state: State, ruling: rulings.WorkDoor) -> Call:
    scenario, deed = effects.arena.scenario, ruling.deed
    door_steps.check_door(scenario.board, ruling.door, deed)
    door = edge(ruling.door)
    what, is_open = doors.called(effects.arena, door), door in state.open_doors
    done, is_so = {
        "open": ("opened", is_open),
        "close": ("closed", not is_open),
        "lock": ("locked", state.door(door).locked),
        "unlock": ("unlocked", not state.door(door).locked),
    }[deed]
    if is_so:
        raise calls.refuse(scenario, f"There is no need: {what} is {done} already.")
    if deed != "unlock" and (unit := doors.in_doorway(state, door)):
        raise calls.refuse(scenario, f"{unit.name} is in the doorway. Move it first.")

    def effect(log: EventLog) -> None:
        calls.confide(scenario, log, f"{what} is {done}.")
        Step.read({deed: [ruling.door]}).run(log, use_of(effects), "")

    return Call(effect, interrupts=False)


def _relight(effects: Effects, state: State, ruling: rulings.Relight) -> Call:
    scenario, word = effects.arena.scenario, choose("lighting", ruling.lighting, rulings.LIGHTINGS)
    if (level := Level[word.upper()]) == lighting_in(scenario, state).ambient:
        raise calls.refuse(scenario, f"The lighting is {word} already.")
    text, rules = f"{calls.MARK} the lighting is now {word}.", effects.arena.book.ids(calls.RULE)
    return Call(lambda log: log.emit(Relit(level=level, text=text, rules=rules)), interrupts=False)


def _kindle(effects: Effects, state: State, ruling: rulings.Kindle) -> Call:
    scenario = effects.arena.scenario
    at = scenario.board.square(ruling.square)
    holders = {unit.name for unit in state.standing_on(at)}
    there = (light for light in state.lights if light.at == at or light.holder in holders)
    if not (lights := [light for light in there if light.lit != ruling.lit]):
        deed = "light" if ruling.lit else "put out"
        raise calls.refuse(scenario, f"There is nothing to {deed} at {square_name(at)}.")

    def effect(log: EventLog) -> None:
        for light in lights:
            what = f"the {light.name} at {square_name(at)} is {'lit' if ruling.lit else 'put out'}"
            now, rules = replace(light, lit=ruling.lit), effects.arena.book.ids(calls.RULE)
            text = f"{calls.MARK} {what}."
            log.emit(LightChanged(unit=light.holder, light=now, text=text, rules=rules))

    return Call(effect, interrupts=False)
