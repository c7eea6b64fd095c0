"""Orders to go straight up or down, in the air or under water."""

import math

from game.engine.event_log import EventLog
from game.engine.offers import Plan
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.errors import BadInput
from game.grid.lengths import FOOT, height
from game.mechanics import flight
from game.mechanics.actions import rise_and_descend
from game.rules.adnd import water
from game.rules.adnd.leaving import blows_for_fleeing
from game.rules.adnd.rates import SEGMENTS, in_segments
from game.rules.adnd.tasks import Task
from game.rules.adnd.timed import then_move
from game.rules.adnd.turn import Turn

_STEP = 5
"""Heights are chosen in whole steps of so many feet."""
_MOST_CHOICES = 6


def _in_water(turn: Turn, *, up: bool) -> bool:
    return turn.unit.has("underwater") or (turn.unit.has("swimming") and not up)


def _rule(turn: Turn, *, up: bool) -> str:
    return "underwater.depth" if _in_water(turn, up=up) else "flight.segments"


def _room(turn: Turn, *, up: bool) -> float:
    """The feet to the ground, the bed or the surface."""
    fight, unit = turn.fight, turn.unit
    if _in_water(turn, up=up):
        return -fight.altitude(unit) if up else fight.space(unit).base - fight.bed(unit.footprint)
    if not fight.flies(unit):
        return 0
    return math.inf if up else fight.altitude(unit)


def _feet_a_segment(turn: Turn, *, up: bool) -> float:
    rule, rates = _rule(turn, up=up), turn.rates
    turn.need_upright()
    if not _room(turn, up=up):
        raise turn.refuse(rule, f"can go no {'higher' if up else 'lower'}")
    if not _in_water(turn, up=up):
        return rates.fly / FOOT / SEGMENTS
    if up and rates.walks_the_bottom:
        raise turn.refuse("underwater.weight", "is too heavy to leave the bottom", "too heavy")
    return rates.underwater / FOOT / SEGMENTS


def _most(turn: Turn, *, up: bool) -> int:
    """The feet that it can go this round."""
    affordable = round(_feet_a_segment(turn, up=up) * turn.segments, 6)
    room = _room(turn, up=up)
    if most := int(room if room <= affordable else affordable // _STEP * _STEP):
        return most
    raise turn.refuse(_rule(turn, up=up), "is too slow for that", "too slow")


def _heights(turn: Turn, *, up: bool) -> tuple[str, ...]:
    most = _most(turn, up=up)
    step = _STEP * math.ceil(most / _STEP / _MOST_CHOICES)
    return tuple(f"{feet} ft" for feet in (*range(step, most, step), most))


def _feet(turn: Turn, asked: str | None, *, up: bool) -> int:
    """With no height given, it goes as far as it can."""
    most, rule = _most(turn, up=up), _rule(turn, up=up)
    try:
        feet = int(min(height(asked), _room(turn, up=up))) if asked else most
    except BadInput as error:
        raise turn.book.refuse(rule, str(error)) from None
    if not 0 < feet <= most or (feet % _STEP and feet != most):
        raise turn.book.refuse(rule, f"Give a height in steps of {_STEP} ft, up to {most} ft.")
    return feet


def _plan(turn: Turn, order: Order, *, up: bool) -> Plan:
    fight, unit, feet = turn.fight, turn.unit, _feet(turn, order.target, up=up)
    rise = feet if up else -feet
    level = fight.off_ground(unit.footprint, fight.space(unit).base + rise)
    change, moved = flight.Change(rise, level, cost=0), unit.without("swimming")
    if wet := _in_water(turn, up=up):
        moved = moved.without("underwater")
        moved = moved.with_condition("swimming" if level is None else "underwater")
    after = turn.supposing(elevation=level, statuses=moved.statuses)

    def go(log: EventLog) -> None:
        if wet:
            water.go_to_depth(fight, log, turn.name, level)
        else:
            flight.go(fight, log, turn.name, change)
            water.settle(fight, log, turn.name)

    segments = math.ceil(round(feet / _feet_a_segment(turn, up=up), 6))
    provokes = blows_for_fleeing(turn, (foe for foe in turn.melee if foe not in after.melee))
    note = Note(f"Takes {in_segments(segments)}.", turn.book.id(_rule(turn, up=up)))
    preview = Preview(order, change.title, provokes=provokes, notes=(note,))
    task = Task(order.action, delay=segments, provokes=provokes, deed=lambda _: go)
    return then_move(turn, task, preview, after)


def _applies(turn: Turn, *, up: bool) -> bool:
    return _room(turn, up=up) > 0


RISE, DESCEND = rise_and_descend("flight.segments", _heights, _plan, _applies, leaves_time=True)
