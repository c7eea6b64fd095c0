"""The referee shows a side a unit, a secret door or a trap, or takes that knowledge away."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.effects import door_steps
from game.effects.in_play import Effects
from game.effects.ruled import trigger_names
from game.engine import calls
from game.engine.calls import Call
from game.engine.event_log import EventLog
from game.engine.events import Concealed
from game.engine.learning import TrapChanged, Vanished
from game.engine.rulings import Reveal
from game.engine.scenario import side_name
from game.engine.state import State
from game.engine.statuses import REFEREE, Status
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.errors import choose
from game.grid.squares import edge, square_name
from game.mechanics import doors
from game.mechanics.noticing import hidden_from


def reveal(effects: Effects, state: State, ruling: Reveal) -> Call:
    sides = (choose("side", ruling.side, state.sides),) if ruling.side else state.sides
    if "|" in ruling.what and ruling.what not in state.units:
        return _door(effects, state, ruling, sides)
    traps = trigger_names(effects)
    what = choose("unit or trap", ruling.what, (*state.units, *traps))
    if what in state.units:
        return _unit(effects, state, ruling, state.units[what], sides)
    return _trap(effects, state, ruling, traps[what], sides)


def _known_to(
    effects: Effects, ruling: Reveal, what: str, known: Sequence[str], sides: Sequence[str]
) -> tuple[str, ...]:
    """Who will know of it. Refuses a ruling that would change nothing."""
    kept = [side for side in known if ruling.shown or side not in sides]
    now = tuple(dict.fromkeys((*kept, *sides) if ruling.shown else kept))
    if set(now) == set(known):
        raise calls.refuse(
            effects.arena.scenario, f"There is no need: {_told(ruling, what)} already."
        )
    return now


def _told(ruling: Reveal, what: str) -> str:
    whom = side_name(ruling.side) if ruling.side else "every side"
    return f"{what} is {'shown to' if ruling.shown else 'hidden from'} {whom}"


def _door(effects: Effects, state: State, ruling: Reveal, sides: Sequence[str]) -> Call:
    scenario = effects.arena.scenario
    door_steps.check_door(scenario.board, ruling.what, "door")
    door = state.door(edge(ruling.what))
    what = doors.called(effects.arena, door.at)
    if not door.secret:
        raise calls.refuse(scenario, f"There is no secret about {what}.")
    if door.at in state.open_doors and not ruling.shown:
        raise calls.refuse(scenario, f"Close {what} first.")
    now = replace(door, known_to=_known_to(effects, ruling, what, door.known_to, sides))

    def effect(log: EventLog) -> None:
        calls.confide(scenario, log, f"{_told(ruling, what)}.")
        text = f"{what[0].upper()}{what[1:]} is {'found' if ruling.shown else 'forgotten'}."
        doors.change(log, None, now, text, effects.arena.book.id(calls.RULE))

    return Call(effect, interrupts=False)


def _trap(
    effects: Effects, state: State, ruling: Reveal, number: int, sides: Sequence[str]
) -> Call:
    scenario, trigger = effects.arena.scenario, effects.library.triggers[number - 1]
    if not trigger.is_trap:
        raise calls.refuse(scenario, f"There is nothing to see: {trigger.title} is no trap.")
    found = (trap for trap in state.traps if trap.number == number)
    trap = next(found, None) or trigger.as_trap(number, scenario.board)
    what = f"{trap.name} at {trap.place}"
    now = replace(trap, known_to=_known_to(effects, ruling, what, trap.known_to, sides))

    def effect(log: EventLog) -> None:
        calls.confide(scenario, log, f"{_told(ruling, what)}.")
        text = f"{what[0].upper()}{what[1:]} is {'found' if ruling.shown else 'forgotten'}."
        rules = effects.arena.book.ids(calls.RULE)
        log.emit(TrapChanged(unit=None, trap=now, text=text, rules=rules))

    return Call(effect, interrupts=False)


def _unit(effects: Effects, state: State, ruling: Reveal, unit: Unit, sides: Sequence[str]) -> Call:
    scenario, name, rule = effects.arena.scenario, unit.name, effects.arena.book.id(calls.RULE)
    if not unit.standing:
        why = "has yet to arrive. Bring it on" if unit.has(ABSENT) else "is out of the fight"
        raise calls.refuse(scenario, f"{name} {why}.")
    others = [side for side in state.sides if side != unit.side]
    if not (sides := [side for side in sides if side in others]):
        raise calls.refuse(scenario, f"{name}'s own side always knows of it.")
    hiding = [side for side in others if unit.has(HIDDEN) or unit.has(hidden_from(side))]
    known = [side for side in others if unit.is_known_to(side)]
    # One that is merely out of sight can be hidden, so that it stays unseen.
    was = known if ruling.shown else [side for side in others if side not in hiding]
    _known_to(effects, ruling, name, was, sides)

    def conceal(log: EventLog, condition: str) -> None:
        if Status(condition, REFEREE) not in log[name].statuses:
            text = f"{name} is {condition}."
            log.emit(
                Concealed(unit=name, condition=condition, source=REFEREE, text=text, rules=(rule,))
            )

    def show(log: EventLog) -> None:
        for side in hiding:
            if side not in sides:
                conceal(log, hidden_from(side))
        for side in sides:
            if log.watcher:
                log.watcher.expose(log, name, side, rule)

    def hide(log: EventLog) -> None:
        for side in sides:
            if side in known:
                text = (
                    f"{side_name(side)} loses sight of {name}, last seen at {square_name(unit.at)}."
                )
                log.emit(Vanished(unit=name, side=side, path=(unit.at,), text=text, rules=(rule,)))
        conceal(log, HIDDEN if sides == others else hidden_from(sides[0]))

    def effect(log: EventLog) -> None:
        calls.confide(scenario, log, f"{_told(ruling, name)}.")
        if log.watcher:
            log.watcher.alert = True
        (show if ruling.shown else hide)(log)

    return Call(effect, interrupts=False)
