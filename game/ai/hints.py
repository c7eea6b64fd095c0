"""What the expert would do in a person's place, and why."""

from collections.abc import Callable, Generator, Iterator
from statistics import mean
from typing import NamedTuple

from game.ai.computer import EXPERT, Computer, Tactics
from game.ai.expert import Finding, Verdict
from game.ai.ground import ground_for
from game.engine.dice import Luck
from game.engine.match import Match, position_as_known, record_of
from game.engine.orders import Order
from game.engine.position import Position
from game.engine.previews import Preview, likelihood
from game.engine.rulings import Assisted
from game.engine.state import State
from game.engine.unit import Unit
from game.engine.view import view
from game.grid.squares import footprint

_MOST_NAMED = 3


class Hint(NamedTuple):
    order: Order
    title: str
    then: str
    """The deed that a move leads up to, if any."""
    reasons: tuple[str, ...]


def hint(match: Match, unit: str) -> Generator[None, None, Hint]:
    """For a unit that may give the next order. It pauses often, and leaves the game as it was."""
    known = position_as_known(match, Luck(0))
    assert known.pending
    asked = known.pending = known.pending.for_unit(unit)
    expert = Computer(match, Tactics({asked.side: EXPERT})).on(known)
    for earlier in _given_this_turn(match, unit):
        expert.note(earlier)
    verdict = yield from expert.ponder()
    preview = known.preview(expert.order(looking=False))
    state = view(known.state, asked.side)
    deed = _led_up_to(known, expert, preview) if preview.route and not asked.secret else None
    reasons = [
        *_effects(state, asked.side, deed or preview),
        *_safety(known, state, preview),
    ] or [_purpose(known, state, preview)]
    if verdict and verdict.rivals:
        reasons.append(_finding(known, state, state.units[unit], verdict))
    return Hint(preview.order, preview.title, deed.title if deed else "", tuple(reasons))


def _given_this_turn(match: Match, unit: str) -> list[Order]:
    record = record_of(match)
    steps = (played.order for played in record.orders[record.turns[-1].order :])
    orders = (step.order if isinstance(step, Assisted) else step for step in steps)
    return [order for order in orders if isinstance(order, Order) and order.unit == unit]


def _led_up_to(known: Position, expert: Computer, move: Preview) -> Preview | None:
    fork = known.fork(known.luck)
    fork.play(move.order)
    asked = fork.pending
    if move.outcomes or not asked or asked.unit != move.order.unit or asked.reaction:
        return None
    order = expert.on(fork).order(looking=False)
    deed = fork.preview(order)
    return None if order.action == asked.default or deed.route else deed


def _effects(state: State, side: str, preview: Preview) -> Iterator[str]:
    for name, expected in list(preview.outcomes.items())[:_MOST_NAMED]:
        unit = state.units[name]
        # The chance of a rolled move is that of getting there.
        if expected.damage and preview.chance and not preview.stops and unit.side != side:
            drops = expected.damage / preview.chance >= unit.hp + unit.temp_hp
            enough = ", and an average hit drops it" if drops else ""
            yield f"{likelihood(preview.chance)} to hit {name}{enough}."
        elif expected.damage >= 0.5:
            yield f"About {expected.damage:.0f} damage to {name}, which has {unit.hp} left."
        if expected.healing >= 0.5:
            yield f"Heals {name} by about {expected.healing:.0f}."
        for status, chance in expected.statuses.items():
            if chance > 0:
                odds = f" ({likelihood(chance)})" if chance < 1 else ""
                yield f"Effect on {name}: {status}{odds}."


def _safety(known: Position, state: State, preview: Preview) -> Iterator[str]:
    unit = state.units[preview.order.unit]
    if preview.provokes:
        strikers = _listed(list(dict.fromkeys(step.by for step in preview.provokes)))
        yield f"It draws a free attack from {strikers}."
    if not preview.route:
        return
    ground, escaped = ground_for(known.scenario, state, unit.side), []
    for enemy in state.enemies(unit):
        if not (arms := ground.arms(enemy)).shoots:
            reach = ground.reach_of(enemy, arms, unit.span)
            if unit.at in reach and preview.route.end not in reach:
                escaped.append(enemy.name)
    if escaped:
        yield f"Gets out of the reach of {_listed(escaped)}."


def _purpose(known: Position, state: State, preview: Preview) -> str:
    """Of an order whose preview promises nothing."""
    asked, unit = known.pending, state.units[preview.order.unit]
    if asked and preview.order.action == (asked.decline or asked.default):
        return "Nothing else that it could do now is worth it."
    if not preview.route:
        return next((note.text for note in preview.notes), "It is the usual play here.")
    here, there = unit.footprint, footprint(preview.route.end, unit.span)
    ours = (one for one in known.scenario.objectives if one.side == unit.side)
    if any(there.apart(area) < here.apart(area) for one in ours for area in one.areas):
        return "Gets nearer to the objective."
    enemy = min(state.enemies(unit), key=lambda one: there.apart(one.footprint), default=None)
    if enemy is None:
        return "Goes looking for the enemy."
    closer = there.apart(enemy.footprint) < here.apart(enemy.footprint)
    return (
        f"Closes on {enemy.name}." if closer else f"Takes up a new position against {enemy.name}."
    )


def _finding(known: Position, state: State, unit: Unit, verdict: Verdict) -> str:
    best, usual = verdict.best, verdict.usual
    if best is usual:
        return "Looking ahead, no other move that was tried did clearly better."
    ours = [one for one in state.standing() if one.side == unit.side]
    theirs = state.enemies(unit)

    def more(units: list[Unit], measure: Callable[[Unit], float]) -> float:
        """Over the tries that both courses had."""
        return _average(best, best, units, measure) - _average(usual, best, units, measure)

    gains = []
    if more([unit], lambda one: 1 if one.standing else 0) >= 0.2:
        gains.append(f"{unit.name} fell less often")
    if more(theirs, lambda one: 0 if one.standing else 1) >= 0.2:
        gains.append("more enemies fell")
    if (saved := more(ours, lambda one: one.hp)) >= 1:
        gains.append(f"your side took about {saved:.0f} less damage")
    if (dealt := -more(theirs, lambda one: one.hp)) >= 1:
        gains.append(f"the enemy took about {dealt:.0f} more damage")
    found = _listed(gains) if gains else "your side came out a little better placed"
    plain = known.preview(usual.futures[0].orders[0])
    same = plain.order == known.preview(best.futures[0].orders[0]).order
    instead = "with the usual play" if same else f"with “{plain.title}”"
    return f"Looking ahead, and compared {instead}: {found}."


def _average(
    finding: Finding, like: Finding, units: list[Unit], measure: Callable[[Unit], float]
) -> float:
    futures = finding.futures[: len(like.futures)]
    return mean(sum(measure(future.state.units[one.name]) for one in units) for future in futures)


def _listed(words: list[str]) -> str:
    *most, last = words if len(words) <= _MOST_NAMED + 1 else [*words[:_MOST_NAMED], "others"]
    return f"{', '.join(most)} and {last}" if most else last
