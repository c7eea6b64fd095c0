"""A creature that the referee adds to the fight."""

from collections.abc import Callable

from msgspec.structs import replace

from game import limits
from game.effects.in_play import Effects
from game.effects.places import has_room
from game.engine import calls
from game.engine.calls import Call
from game.engine.event_log import EventLog, Watcher
from game.engine.events import ItemHidden, Joined
from game.engine.learning import Unmet
from game.engine.rulings import Add
from game.engine.scenario import side_name
from game.engine.state import Item, State
from game.engine.statuses import REFEREE, Status
from game.engine.unit import ABSENT, DONE, HIDDEN, Unit
from game.errors import quoted
from game.grid.squares import square_name
from game.tables import as_table

Initiative = Callable[[EventLog, Unit], tuple[int, ...]]


def add(effects: Effects, state: State, ruling: Add, initiative: Initiative | None) -> Call:
    scenario, name = effects.arena.scenario, ruling.name
    model, at = scenario.spares.get(name), scenario.board.square(ruling.square)
    if model is None or model.kind != ruling.kind:
        raise calls.refuse(scenario, f"This game has no statistics for {quoted(ruling.kind)}.")
    if name.casefold() in map(str.casefold, state.units):
        raise calls.refuse(scenario, f"There is already a unit named {name}.")
    if len(state.units) >= limits.UNITS:
        raise calls.refuse(scenario, f"A game holds up to {limits.UNITS:,} units.")
    if not has_room(effects.arena, state, model, at):
        raise calls.refuse(scenario, f"There is no room for {name} at {square_name(at)}.")
    hiding = (Status(HIDDEN, REFEREE),) if ruling.hidden else ()
    unit = replace(model, at=at, side=ruling.side, statuses=(*model.statuses, *hiding))
    return Call(lambda log: _join(effects, log, unit, initiative), interrupts=False)


def _join(effects: Effects, log: EventLog, unit: Unit, initiative: Initiative | None) -> None:
    scenario, rules = effects.arena.scenario, effects.arena.book.ids(calls.RULE)
    if log.watcher:
        log.watcher.alert = True
        if unit.side not in log.state.sides:
            _meet_nobody(log, log.watcher, unit, rules)
    score = initiative(log, unit) if initiative and log.state.scores else ()
    unit, order = (unit, _by_score(log.state, unit, score)) if score else _in_order(log.state, unit)
    where = f"{square_name(unit.at)}{', hidden' if unit.has(HIDDEN) else ''}"
    rolled = f", with initiative {score[0]}" if score else ""
    text = f"{calls.MARK} {unit.name} joins {side_name(unit.side)} at {where}{rolled}."
    log.emit(Joined(newcomer=unit, order=order, score=score, text=text, rules=rules))
    sheet = as_table(scenario.sheets[unit.sheet])
    typed = {key: value for key, value in sheet.items() if value is not None}
    for thing, kept in scenario.system.muster(unit.kind, typed, scenario.square).items:
        item, text = Item(thing, holder=unit.name, place=kept), f"{unit.name} has its {thing}."
        log.emit(ItemHidden(unit=unit.name, now=item, text=text, rules=rules))
    effects.resolver.displaced(log, unit.with_condition(ABSENT))


def _meet_nobody(log: EventLog, watcher: Watcher, first: Unit, rules: tuple[str, ...]) -> None:
    """A new side has never seen those that it cannot see now, and so remembers nothing of them."""
    side, was = first.side, log.state
    for unit in watcher.opening(replace(was, units=was.units | {first.name: first})).units.values():
        if side in unit.unseen_by:
            text = f"{side_name(side)} knows nothing of {unit.name}."
            log.emit(Unmet(unit=unit.name, side=side, path=(), text=text, rules=rules))


def _by_score(state: State, unit: Unit, score: tuple[int, ...]) -> tuple[str, ...]:
    """Before the first who rolled lower. If that place has gone by, it plays next round."""
    lower = (n for n, name in enumerate(state.order) if state.scores.get(name, score) < score)
    place = next(lower, len(state.order))
    return (*state.order[:place], unit.name, *state.order[place:])


def _in_order(state: State, unit: Unit) -> tuple[Unit, tuple[str, ...]]:
    """It plays next; or, where the sides take turns, with its side."""
    order, active = list(state.order), state.units.get(state.active or "")
    if not active or active.name not in order:
        return unit, (*order, unit.name) if order else ()
    place = playing = order.index(active.name) + 1
    if DONE in active.tally:
        friends = (n for n, name in enumerate(order, 1) if state.units[name].side == unit.side)
        place = max(friends, default=len(order))
        unit = replace(unit, tally={DONE: 1 if place < playing else 0})
    order.insert(place, unit.name)
    return unit, tuple(order)
