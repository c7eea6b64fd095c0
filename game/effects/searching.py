"""Searching for secret doors, traps and hidden enemies, and listening at doors."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from msgspec.structs import replace

from game.effects import feats, hiding
from game.effects.arena import EffectsArena
from game.effects.door_actions import door_named
from game.effects.feats import Feat
from game.effects.resolver import Test
from game.effects.scenario_triggers import is_armed, make_known, touches
from game.engine.event_log import EventLog
from game.engine.events import Event, ItemMoved
from game.engine.learning import Vanished
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.scenario import side_name
from game.engine.state import Item, State
from game.engine.unit import HIDDEN, Unit
from game.grid.lengths import FOOT
from game.grid.sight import View
from game.grid.squares import Box, Edge, Square, edge_name, footprint, square_name
from game.mechanics import doors, seeing
from game.mechanics.chores import Chore, Labour
from game.mechanics.unit_turn import Actor

RULE, _LISTEN = "search.fixtures", "door.listen"
SEARCHED, _HEARD = 10 * FOOT, 30 * FOOT

Finding = Callable[[EventLog], None]
Secret = tuple[Feat, int | None, Finding]
"""What finds it, its own DC if it has one, and what then makes it known."""


def _test(fight: EffectsArena, state: State, unit: Unit, feat: Feat, dc: int | None = None) -> Test:
    test = fight.effects.resolver.feat(state, unit, feat, dc or feat.dc)
    assert test, "anybody may search and listen"
    return test


def searched(fight: EffectsArena, state: State, unit: Unit) -> set[Square]:
    """What it sees nearby, and what it can feel."""
    near = fight.squares_in_range(state, unit, fight.paces(SEARCHED))
    seen = seeing.seen_squares(fight, state, unit)
    return {at for at in near if at in seen or fight.apart(unit, Box(*at)) <= 1}


def secrets(fight: EffectsArena, state: State, unit: Unit, ground: set[Square]) -> Iterator[Secret]:
    effects, rule = fight.effects, fight.book.id(RULE)
    for door in state.doors:
        if not door.is_known_to(unit.side) and not ground.isdisjoint(door.at):
            text = f"{unit.name} finds {doors.called(fight, door.at)}."
            found = partial(doors.make_known, fight, unit=unit, door=door.at, text=text)
            yield feats.FIND_DOOR, door.dc, found
    for number, trigger in enumerate(effects.library.triggers, 1):
        if trigger.is_trap and trigger.counts(unit):
            trap = trigger.as_trap(number, fight.scenario.board)
            near = not ground.isdisjoint(trap.door or trap.squares)
            if near and is_armed(state, number, trigger):
                yield (
                    feats.FIND_TRAP,
                    trigger.dc,
                    partial(make_known, effects, number=number, unit=unit, rule=rule),
                )
    for item in state.items:
        if item.place == HIDDEN and item.at in ground:
            yield feats.FIND_TRAP, None, partial(uncover, name=unit.name, item=item, rule=rule)


def uncover(log: EventLog, name: str, item: Item, rule: str) -> None:
    text = f"{name} notices a {item.name} at {square_name(item.at or log[name].at)}."
    log.emit(ItemMoved(unit=name, was=item, now=replace(item, place=""), text=text, rules=(rule,)))


def trap_ahead(fight: EffectsArena, state: State, unit: Unit, at: Square) -> Finding | None:
    """For rules that let one be noticed in passing: an unknown one, with a DC, on this square."""
    board, body = fight.scenario.board, footprint(at, unit.span)
    known = [trap.number for trap in state.traps if unit.side in trap.known_to]
    for number, trigger in enumerate(fight.effects.library.triggers, 1):
        if not trigger.dc or number in known or not trigger.counts(unit):
            continue
        if is_armed(state, number, trigger) and touches(board, trigger.when.enter, body):
            return partial(
                make_known, fight.effects, number=number, unit=unit, rule=fight.book.id(RULE)
            )
    return None


def _die(test: Test, state: State) -> int:
    """The sides of the die that it rolls; or 0, if it needs none."""
    trial = EventLog(state)
    test.attempt(trial)
    trial.note(None, "")
    return next((roll.sides for event in trial.events for roll in event.rolls), 0)


def _again(before: State, events: Sequence[Event]) -> State:
    """A state in which the dice of these events would fall again."""
    faces = [roll.faces for event in events for roll in event.rolls]
    counts = accumulate(map(len, faces), initial=sum(before.rolled.values()))
    return replace(before, typed=dict(zip(counts, faces, strict=False)))


def _search(fight: EffectsArena, name: str, log: EventLog) -> None:
    """One roll serves for all that its kind of die can find, so the dice give nothing away."""
    state, unit, told = log.state, log[name], len(log.events)
    hiding.find_hiders(fight.effects, name, log)
    first = _die(fight.effects.resolver.searching(state, unit), state)
    by_die, by_feat = {first: _again(state, log.events[told:])}, {}
    for feat, what in (feats.FIND_DOOR, "secret doors"), (feats.FIND_TRAP, "traps"):
        test, before, told = _test(fight, state, unit, feat), log.state, len(log.events)
        if (die := _die(test, state)) not in by_die:
            result = test.attempt(log)
            log.note(name, f"{name} looks for {what}: {result.text}.", fight.book.id(RULE))
            by_die[die] = _again(before, log.events[told:])
        by_feat[feat] = by_die[die]
    for feat, dc, finding in list(secrets(fight, state, unit, searched(fight, state, unit))):
        if _test(fight, state, unit, feat, dc).attempt(EventLog(by_feat[feat])).passed:
            finding(log)


def _odds(test: Test, aim: str, rule: str) -> Note:
    return Note(f"{percent(test.chance)} to {aim}: {test.terms}.", rule)


def search(labour: Labour) -> Action[Any]:
    """It is always offered, since its button must not tell whether there is anything to find."""

    def scope(turn: Actor[EffectsArena]) -> Scope:
        return Scope(labour.hint(turn, True))

    def plan(turn: Actor[EffectsArena], order: Order) -> Plan:
        fight, state, unit = turn.fight, turn.state, turn.unit
        test, rule = fight.effects.resolver.searching(state, unit), turn.book.id(RULE)
        notes = (
            _odds(test, "find one that hides", turn.book.id("search")),
            _odds(_test(fight, state, unit, feats.FIND_DOOR), "find a usual secret door", rule),
            _odds(_test(fight, state, unit, feats.FIND_TRAP), "find a usual trap", rule),
        )
        preview = Preview(order, "Search", chance=test.chance, notes=notes)
        return labour.commit(turn, Chore(preview, partial(_search, fight, turn.name), effort=True))

    return Action("search", "Search", "search", Shape.NONE, scope, plan)


def _audible(fight: EffectsArena, state: State, unit: Unit, door: Edge) -> Iterator[Unit]:
    beyond = next(Box(*at) for at in door if not unit.footprint.holds(at))
    for other in state.standing():
        keeps_still = other.has(HIDDEN) and not other.is_unmet
        if other.is_known_to(unit.side) or keeps_still or other.is_enclosed:
            continue
        near = fight.distance(beyond, other) <= fight.paces(_HEARD)
        if (
            near
            and not fight.lacks(other, "be heard")
            and fight.view(state, beyond, other) != View.BLOCKED
        ):
            yield other


def _listen(fight: EffectsArena, name: str, door: Edge, log: EventLog) -> None:
    unit, rule = log[name], fight.book.id(_LISTEN)
    if door not in doors.doors_beside(fight, log.state, unit):
        return
    result = _test(fight, log.state, unit, feats.LISTEN).attempt(log)
    log.note(name, f"{name} listens: {result.text}.", rule, *result.rules)
    if result.passed:
        for other in list(_audible(fight, log.state, unit, door)):
            if other.is_unmet:
                # Only its place is marked, since to know of it would start the fight.
                text = f"{side_name(unit.side)} hears {other.name} at {square_name(other.at)}."
                log.emit(
                    Vanished(
                        unit=other.name, side=unit.side, path=(other.at,), text=text, rules=(rule,)
                    )
                )
            elif log.watcher:
                log.watcher.expose(log, other.name, unit.side, rule)


def listen(labour: Labour) -> Action[Any]:
    def shut(turn: Actor[EffectsArena]) -> list[Edge]:
        near = doors.doors_beside(turn.fight, turn.state, turn.unit)
        return [door for door in near if door not in turn.state.open_doors]

    def scope(turn: Actor[EffectsArena]) -> Scope:
        if not (near := shut(turn)):
            raise turn.refuse(_LISTEN, "is not beside a shut door")
        return Scope(labour.hint(turn, True), tuple(map(edge_name, near)))

    def plan(turn: Actor[EffectsArena], order: Order) -> Plan:
        near = scope(turn).targets
        door = door_named(turn, order.target or near[0])
        if door.is_open:
            raise door.refuse(_LISTEN, "open")
        test = _test(turn.fight, turn.state, turn.unit, feats.LISTEN)
        notes = (_odds(test, "hear what is beyond", turn.book.id(_LISTEN)),)
        preview = Preview(order, "Listen at the door", chance=test.chance, notes=notes)
        deed = partial(_listen, turn.fight, turn.name, door.at)
        return labour.commit(turn, Chore(preview, deed, effort=True))

    def applies(turn: Actor[EffectsArena]) -> bool:
        """Without fog, all who make a noise are on the table already."""
        return turn.fight.scenario.fog and bool(shut(turn))

    return Action(
        "listen", "Listen", _LISTEN, Shape.DOOR, scope, plan, applies, target_optional=True
    )
