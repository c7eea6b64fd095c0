"""What happens by itself as turns and rounds start and end, under every system."""

from collections.abc import Callable, Generator
from typing import cast

from game.effects import triggers
from game.effects.changes import title
from game.effects.in_play import Effects
from game.effects.places import arrive
from game.effects.triggers import LEGENDARY, Occasion
from game.effects.vocabulary import Moment, Score
from game.engine.dice import Dice
from game.engine.offers import Decision, Plan, Script
from game.engine.state import ABSENT, State, Tally, Unit
from game.engine.table import Table
from game.mechanics import turns, victory

_D6 = Dice(1, 6)


def next_turn(
    effects: Effects,
    table: Table,
    set_up: Callable[[Table], None],
    each_round: Tally,
    waiting: Callable[[State], str | None] = turns.waiting,
) -> Generator[Decision, Plan, str | None]:
    """Who plays now, if anybody does. It ends a round and starts the next where that is due."""
    arena = effects.arena
    if victory.judge(arena, table):
        return None
    if not table.state.round:
        set_up(table)
    elif name := waiting(table.state):
        return name
    else:
        yield from round_ends(effects, table)
        if victory.judge(arena, table) or victory.judge_round(arena, table):
            return None
    turns.begin_round(arena, table, each_round)
    yield from round_starts(effects, table)
    return None if victory.judge(arena, table) else waiting(table.state)


def round_starts(effects: Effects, table: Table) -> Script:
    number = table.state.round
    for unit in list(table.state.units.values()):
        is_due = unit.has(ABSENT) and 0 < unit.due <= number
        if is_due and arrive(effects.arena, table, unit, effects.arena.book.id("arrival")):
            effects.resolver.displaced(table, unit)
    expire(effects, table, "round start")
    for place, trigger in enumerate(effects.library.triggers, 1):
        due = trigger.when.round
        if due and (due == number or (due < number and trigger.repeat)):
            yield from triggers.spring(effects, table, place, None)
    yield from _fire_for_all(effects, table, "round start")
    yield from triggers.answer(effects, table)


def round_ends(effects: Effects, table: Table) -> Script:
    yield from _fire_for_all(effects, table, "round end")
    yield from triggers.answer(effects, table)
    expire(effects, table, "round end")


def as_if_starting(
    effects: Effects, state: State, name: str, fresh: Callable[[Unit], Tally]
) -> State:
    """The state as a unit's turn would find it, short of anything that takes dice."""
    table = Table(state)
    expire(effects, table, "turn start", name)
    turns.begin_turn(effects.arena, table, name, fresh(table[name]))
    return table.state


def turn_starts(
    effects: Effects, table: Table, name: str, fresh: Callable[[Unit], Tally] | None
) -> Script:
    """`fresh` gives what a unit has to spend. It is None where units have no turns of their own."""
    expire(effects, table, "turn start", name)
    if fresh:
        turns.begin_turn(effects.arena, table, name, fresh(table[name]))
    if table[name].uses_spent and table[name].standing:
        _recharge(effects, table, name)
    if "turn start" in effects.traits(table[name]).responses:
        yield from triggers.fire(effects, table, Occasion("turn start", name))
    yield from triggers.answer(effects, table)


def turn_ends(effects: Effects, table: Table, name: str) -> Script:
    if "turn end" in effects.traits(table[name]).responses:
        yield from triggers.fire(effects, table, Occasion("turn end", name))
    _save_again(effects, table, name)
    expire(effects, table, "turn end", name)
    yield from triggers.answer(effects, table)
    if "other turn end" in effects.library.moments:
        for other in table.state.standing():
            if other.name != name and table.state.enemies(other):
                yield from triggers.fire(
                    effects, table, Occasion("other turn end", other.name, name)
                )
                yield from triggers.answer(effects, table)


def expire(effects: Effects, table: Table, moment: str, whose: str | None = None) -> None:
    """End the statuses that last until this moment, and any whose moment has gone by."""
    now = effects.resolver.now(table.state)
    for unit in table.state.units.values():
        for status in unit.statuses:
            until = effects.until(unit.name, status)
            if not until.moment:
                continue
            due = until.moment == moment and until.unit in (whose, None) and until.round <= now
            # The turn of a unit that has fallen never comes.
            if due or (status.until and until.round + 1 <= now):
                text, rule = f"{unit.name} is no longer {status.id}.", effects.cited(status)
                table.end(unit.name, status, text, rule, quietly=status.until is None)


def _fire_for_all(effects: Effects, table: Table, moment: Moment) -> Script:
    if moment in effects.library.moments:
        for unit in table.state.standing():
            yield from triggers.fire(effects, table, Occasion(moment, unit.name))


def _recharge(effects: Effects, table: Table, name: str) -> None:
    traits = effects.traits(table[name])
    pools = {one.name: one.ability for responses in traits.responses.values() for one in responses}
    for word, spent in table[name].uses_spent.items():
        ability = effects.abilities.get(word) or pools.get(word)
        if spent and word == LEGENDARY:
            effects.set_spent(table, name, word, 0)
        elif spent and ability and ability.limit.recharge:
            face = table.roll(name, "recharge", _D6).total
            back = face >= ability.limit.recharge
            text = f"{name}'s {title(word)} {'recharges' if back else 'stays spent'} on a {face}."
            table.note(name, text, effects.arena.book.id("uses"))
            if back:
                effects.set_spent(table, name, word, 0)


def _save_again(effects: Effects, table: Table, name: str) -> None:
    for status in table[name].statuses:
        if status.until and status.until.save and table[name].standing:
            score, dc = status.until.save
            by = table.state.units.get(status.source or "")
            test = effects.resolver.save(
                table.state, table[name], cast(Score, score), dc, by=by, origin=None
            )
            result = test.attempt(table)
            rules = tuple(dict.fromkeys((effects.cited(status), *result.rules)))
            if result.passed:
                table.end(
                    name, status, f"{name} saves, and is not {status.id}: {result.text}.", *rules
                )
            else:
                table.note(name, f"{name} is still {status.id}: {result.text}.", *rules)
