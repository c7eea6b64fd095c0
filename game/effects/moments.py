"""What happens by itself as turns and rounds start and end, under every system."""

from collections.abc import Callable
from typing import cast

from msgspec.structs import replace

from game.effects import firing, morale, saving, ties, triggers, zone_play
from game.effects.abilities import Ability
from game.effects.changes import Apply, title
from game.effects.firing import LEGENDARY, Occasion
from game.effects.in_play import Effects
from game.effects.resolver import SaveTerms
from game.effects.scenario_triggers import spring
from game.effects.steps import Use
from game.effects.unit_traits import UnitTraits
from game.effects.vocabulary import Moment, Score
from game.effects.waves import arrive
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.names import short
from game.engine.offers import Script
from game.engine.statuses import Status
from game.engine.unit import ABSENT, Tally, Unit
from game.mechanics import turns

_D6 = Dice(1, 6)
_FOR_OTHERS: tuple[Moment, ...] = "source turn start", "other turn start"
_SENT_HOME = "sent home"
"""A unit that has this status when it is due back stays away."""


def round_starts(effects: Effects, log: EventLog) -> Script:
    number = effects.resolver.now(log.state)
    if ABSENT in log.state.census.statuses:
        for unit in log.state.units.values():
            is_due = unit.has(ABSENT) and 0 < unit.due <= number
            if is_due and unit.has(_SENT_HOME):
                rule = effects.arena.book.id("arrival")
                log.lapse(unit.name, ABSENT, rule)
                log.gain(unit.name, ABSENT, f"{unit.name} does not come back.", rule)
            elif is_due and arrive(effects.arena, log, unit, effects.arena.book.id("arrival")):
                effects.resolver.displaced(log, unit)
    expire(effects, log, "round start")
    for place, trigger in enumerate(effects.library.triggers, 1):
        due = trigger.when.round
        if due and (due == number or (due < number and trigger.repeat)):
            everybody = [unit.name for unit in log.state.standing() if trigger.counts(unit)]
            yield from spring(effects, log, place, None, everybody)
    yield from _fire_for_all(effects, log, "round start")
    yield from triggers.answer(effects, log)


def round_ends(effects: Effects, log: EventLog) -> Script:
    yield from _fire_for_all(effects, log, "round end")
    yield from triggers.answer(effects, log)
    expire(effects, log, "round end")


def turn_starts(
    effects: Effects, log: EventLog, name: str, fresh: Callable[[Unit], Tally] | None
) -> Script:
    """`fresh` gives what a unit has to spend. It is None where units have no turns of their own."""
    expire(effects, log, "turn start", name)
    unit = log.state.units[name]
    if fresh:
        turns.begin_turn(effects.arena, log, name, fresh(unit))
    if unit.uses_spent and unit.standing:
        _recharge(effects, log, name)
    if log.state.zones:
        yield from zone_play.turn_starts(effects, log, name)
    if "turn start" in effects.traits(log[name]).responses:
        yield from firing.fire(effects, log, Occasion("turn start", name))
    for moment in _FOR_OTHERS:
        if moment in effects.library.moments:
            yield from triggers.tell_others(effects, log, moment, name)
    if effects.arena.scenario.options.get("morale"):
        morale.turn_starts(effects, log, name)
    yield from triggers.answer(effects, log)


def turn_ends(effects: Effects, log: EventLog, name: str) -> Script:
    if "turn end" in effects.traits(log[name]).responses:
        yield from firing.fire(effects, log, Occasion("turn end", name))
    if log.state.zones:
        yield from zone_play.turn_ends(effects, log, name)
    if "source turn end" in effects.library.moments:
        yield from triggers.tell_others(effects, log, "source turn end", name)
    if effects.library.has_ties:
        ties.disgorge(effects, log)
    if log.state.census.timed:
        _save_again(effects, log, name)
    expire(effects, log, "turn end", name)
    if log.state.units[name].statuses:
        morale.turn_ends(effects, log, name)
    yield from triggers.answer(effects, log)
    if "other turn end" in effects.library.moments:
        for other in log.state.standing():
            if other.name != name and log.state.enemies(other):
                yield from firing.fire(effects, log, Occasion("other turn end", other.name, name))
                yield from triggers.answer(effects, log)


def expire(effects: Effects, log: EventLog, moment: str, whose: str | None = None) -> None:
    """End the statuses that last until this moment, and any whose moment has gone by."""
    if log.state.zones:
        zone_play.expire(effects, log, moment, whose)
    state, census, passing = log.state, log.state.census, effects.library.passing.get(moment, ())
    if not (held := census.timed if census.statuses.isdisjoint(passing) else census.held):
        return
    resolver = effects.resolver
    now = resolver.now(state)
    for name, status in held:
        if not (until := status.until):
            if status.id in passing and (name == whose or moment == "round end"):
                _run_out(effects, log, name, status)
        elif until.moment and until.round <= now:
            if until.moment == moment and until.unit in (whose, None):
                # A sleeper that has been killed does not wake when its rounds are up.
                is_over = until.unit is not None or resolver.is_present(state.units[name])
            else:
                # The turn of a unit that has fallen never comes. It keeps what waits on its own.
                is_over = until.round + 1 <= now and (
                    until.unit not in (name, None) or resolver.is_present(state.units[name])
                )
            if is_over:
                _run_out(effects, log, name, status)


def _run_out(effects: Effects, log: EventLog, name: str, status: Status) -> None:
    trait = effects.library.traits.get(status.id)
    ending = trait.ending if trait else None
    text = ending.replace("NAME", name) if ending else f"{name} is no longer {short(status.id)}."
    quietly = status.until is None if ending is None else not ending
    log.end(name, status, text, effects.cited(status), quietly=quietly)


def _fire_for_all(effects: Effects, log: EventLog, moment: Moment) -> Script:
    if moment in effects.library.moments:
        for unit in log.state.standing():
            yield from firing.fire(effects, log, Occasion(moment, unit.name))


def _recharge(effects: Effects, log: EventLog, name: str) -> None:
    traits = effects.traits(log[name])
    for word, spent in log[name].uses_spent.items():
        if not spent:
            continue
        ability = traits.own.get(word) or effects.abilities.get(word) or _pooled(traits, word)
        if word == LEGENDARY or (ability and ability.limit.each_round):
            effects.set_spent(log, name, word, 0)
        elif ability and ability.limit.recharge:
            face = log.roll(name, "recharge", _D6).total
            back = face >= ability.limit.recharge
            text = f"{name}'s {title(word)} {'recharges' if back else 'stays spent'} on a {face}."
            log.note(name, text, effects.arena.book.id("uses"), minor=not back)
            if back:
                effects.set_spent(log, name, word, 0)


def _pooled(traits: UnitTraits, word: str) -> Ability | None:
    """The trigger of this name, or else an ability that draws on this pool."""
    pools = {one.name: one.ability for responses in traits.responses.values() for one in responses}
    return pools.get(word) or next((one for one in traits.own.values() if one.pool == word), None)


def _save_again(effects: Effects, log: EventLog, name: str) -> None:
    for status in log[name].statuses:
        if status.until and status.until.save and log[name].standing:
            score, dc = status.until.save
            by = log.state.units.get(status.source or "")
            unit = log[name].with_condition(saving.FACING_A_SPELL) if dc is None else log[name]
            unit = saving.facing(effects, unit, [status.id])
            test = effects.resolver.save(log.state, unit, SaveTerms(cast(Score, score), dc, by))
            result = saving.attempt(effects, log, name, test)
            rules = tuple(dict.fromkeys((effects.cited(status), *result.rules)))
            if result.passed:
                log.end(
                    name,
                    status,
                    f"{name} saves, and is not {short(status.id)}: {result.text}.",
                    *rules,
                )
            elif status.until.then:
                log.end(name, status, f"{name} fails to save again: {result.text}.", *rules)
                worse, *until = status.until.then
                use = Use(
                    effects,
                    worse,
                    "trigger",
                    by.name if by else None,
                    save=(cast(Score, score), dc),
                )
                use = replace(use, concentration=status.until.concentration)
                Apply(apply=worse, until=tuple(until)).run(log, use, name)
            else:
                log.note(name, f"{name} is still {short(status.id)}: {result.text}.", *rules)
