"""Declare, then roll: the move, and the shorter kinds of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, likelihood
from game.engine.unit import Tally
from game.errors import Refused
from game.grid.squares import COMPASS, Box, Square, bearing, square, square_name
from game.rules.wargame import crews, disorder, rolls
from game.rules.wargame.courses import Course, Planner
from game.rules.wargame.sheet import DP, PRONE, ROUTING
from game.rules.wargame.throws import Cast, Throw, odds
from game.rules.wargame.turn import Turn, in_inches


@dataclass(frozen=True, eq=False)
class Gait:
    """One way of moving. Its `scope` and `plan` make an action."""

    title: str
    verb: str
    rule: str
    planner: Callable[[Turn], Planner]
    """Raises `Refused` if there can be no such move."""
    spends: Tally
    astern: bool = False

    def scope(self, turn: Turn) -> Scope:
        planner = _planner(self, turn)
        ends = {
            at: prospect for at, prospect in planner.prospects.items() if self._heads_for(turn, at)
        }
        if not ends:
            raise turn.refuse(self.rule, "has nowhere to go", "nowhere to go")
        costs = {at: prospect.cost for at, prospect in ends.items()}
        chances = {at: prospect.chance for at, prospect in ends.items()}
        unrolled = frozenset(at for at, prospect in ends.items() if prospect.unrolled)
        hint = f"{in_inches(max(prospect.most for prospect in ends.values()))}, no roll"
        if len(unrolled) < len(ends):
            among = rolls.at_hand(turn, planner.throws, chancy=True)
            hint = f"roll {among[-1].throw}" if among else hint
        return Scope(hint, squares=costs, odds=chances, unrolled=unrolled)

    def plan(self, turn: Turn, order: Order) -> Plan:
        planner = _planner(self, turn)
        if not self._heads_for(turn, square(order.target or "")):
            raise turn.refuse(self.rule, "can back only straight astern")
        course = planner.course(order)
        fault = planner.fault(course)
        preview = describe(course, order, f"{self.title} to {order.target}")
        # With dice to roll, or a halt to make, it may still set out for a square that is too far.
        sets_out = not course.chance and bool(course.cast.throw.dice or course.halted)
        # One that must go the whole roll may name a near square, just to give its direction.
        sets_out |= bool(course.chance) and course.route.end not in preview.stops
        if fault and sets_out and set(preview.stops) != {turn.unit.at}:
            instead = "It goes on past." if course.chance else "It goes as far as it can."
            note = Note(f"{fault.message} {instead}", fault.rule, "risk")
            preview = replace(preview, short=fault, notes=(note, *preview.notes[1:]))
        elif fault:
            preview = replace(preview, refusal=fault)

        def effect(log: EventLog) -> None:
            turn.spend(log, "uses its move", **self.spends)
            verb = "flees" if turn.unit.has(ROUTING) else self.verb
            go(log, course, verb, self.rule, turning=not self.astern)

        return Plan(preview, effect)

    def _heads_for(self, turn: Turn, at: Square) -> bool:
        if not self.astern or turn.unit.facing is None:
            return True
        (x, y), (dx, dy), steps = at, COMPASS[turn.unit.facing], turn.unit.footprint.apart(Box(*at))
        return (x + dx * steps, y + dy * steps) == turn.unit.at


# One planner serves a decision's offer and all its previews.
@lru_cache(maxsize=16)
def _planner(gait: Gait, turn: Turn) -> Planner:
    turn.need_move()
    crews.haulers(turn)
    return gait.planner(turn)


def trouble(cast: Cast) -> str:
    return "fall" if cast.reading.falls else "disorder"


def brief(cast: Cast) -> str:
    risk = odds(cast).mishap
    return f"{cast.throw}, {likelihood(risk)} {trouble(cast)}" if risk else str(cast.throw)


def describe(course: Course, order: Order, title: str) -> Preview:
    turn, cast, route, book = course.turn, course.cast, course.route, course.turn.book
    chances, fight = odds(cast), turn.fight
    told = f"{likelihood(course.chance)} to get there on {cast.throw}."
    told = f"It has {in_inches(chances.most)} to go with." if cast.settled else told
    notes = [Note(told, book.id(fight.rule), "good" if course.chance >= 0.5 else "risk")]
    if chances.mishap:
        what = "a fall" if cast.reading.falls else "disorder"
        text = f"{likelihood(chances.mishap)} chance of {what}."
        notes.append(Note(text, book.id(turn.options.mishap), "risk"))
    if len(course.track.squares) > len(route.squares):
        text = "It must go the whole roll, so it may overshoot."
        notes.append(Note(text, book.id("dice.compulsory"), "risk"))
    notes += rolls.explain(turn, cast, course.facts)
    notes += crews.notes(turn)
    notes += turn.walker.notes(route)
    risked = Expected(statuses={PRONE if cast.reading.falls else DP: chances.mishap})
    return Preview(
        order,
        title,
        route,
        fight.measure(route.cost),
        marks=tuple(fight.measure(cost).rstrip('"') for cost in accumulate(route.costs)),
        chance=course.chance,
        notes=tuple(notes),
        stops=course.stops(),
        mishap=chances.mishap,
        estimate=lambda: {turn.name: risked} if chances.mishap else {},
    )


def go(log: EventLog, course: Course, verb: str, rule: str, *, turning: bool = True) -> bool:
    """Roll for the course, and follow it as far as the dice say. Says whether it got there."""
    turn, cast, name = course.turn, course.cast, course.turn.name
    notes = rolls.explain(turn, cast, course.facts)
    result = rolls.roll(turn, log, cast, notes)
    tripped = 0 < cast.reading.trips <= len(result.bad)
    if tripped and cast.reading.falls:
        turn.fight.afflict(log, name, PRONE, f"{name} falls over.", "fall")
        turn.spend(log, "lies where it fell", fell=1, must_fire=0)
        return False
    if cast.settled and notes:
        _tell(log, name, notes)
    walked = course.walked(result.inches)
    unhindered = turn.advance(log, walked, verb, rule)
    if not log[name].standing:
        return False
    crews.after_moving(turn, log, result.inches)
    if walked.squares and turning:
        turn.fight.face(log, name, bearing(turn.unit.footprint, Box(*course.route.end)))
    if unhindered and len(walked.squares) < len(course.route.squares):
        why = "halt" if course.halted and walked.end == course.track.end else "move"
        turn.fight.halt(log, name, f"{name} stops short of {square_name(course.route.end)}.", why)
    if tripped:
        disorder.change(turn.fight, log, name, len(result.bad), "disorder")
    return unhindered and walked.end == course.route.end


def flee(turn: Turn, log: EventLog) -> None:
    """A router that has been given no move makes its own, as far from the enemy as it can."""
    try:
        squares = _MOVE.scope(turn).squares
    except Refused:
        return
    if turn.enemies:
        goal = max(
            squares,
            key=lambda at: min(turn.fight.inches_apart(at, enemy.at) for enemy in turn.enemies),
        )
        _MOVE.plan(turn, Order(turn.name, "move", square_name(goal))).effect(log)


def _tell(log: EventLog, name: str, notes: Sequence[Note]) -> None:
    text = f"{name} needs no roll. {' '.join(note.text for note in notes)}"
    log.note(name, text, *dict.fromkeys(note.rule for note in notes if note.rule))


def _move(turn: Turn) -> Planner:
    turn.need_freedom()
    if turn.options.move_or_fire and turn.unit.count("fired"):
        raise turn.refuse("move-and-fire", "has fired, and so cannot move", "has fired")
    return Planner(turn, rolls.move_throws(turn), turn.sheet.least_move)


def _march(turn: Turn) -> Planner:
    if not turn.options.march_gap:
        raise turn.book.refuse("march", "These rules have no marching.")
    turn.need_nerve()
    turn.need_freedom()
    if not (throw := rolls.march(turn)):
        gap = in_inches(turn.options.march_gap)
        raise turn.book.refuse("march", f"{turn.enemies[0].name} is within {gap}.", "enemy near")
    return Planner(turn, (throw,))


def _move_and_fire(turn: Turn) -> Planner:
    if not (turn.sheet.fire_dice and turn.sheet.handy):
        message = f"Only a pistol is fired on the move, and {turn.name} has none."
        raise turn.book.refuse("move-and-fire", message, "pistols only")
    turn.need_nerve()
    turn.need_freedom()
    if turn.unit.count("fought"):
        raise turn.refuse("move-and-fire", "has attacked", "has attacked")
    return Planner(turn, (Throw.read(turn.sheet.fire_dice, turn.speed),))


def _reposition(turn: Turn) -> Planner:
    if not turn.options.reposition:
        raise turn.book.refuse("reposition", "These rules have no repositioning.")
    turn.need_nerve()
    turn.need_freedom()
    return Planner(turn, (Throw(bonus=turn.options.reposition),))


def _back_water(turn: Turn) -> Planner:
    if not (turn.sheet.back_water and turn.unit.has("line")):
        message = "Only a squadron in epi mias can back water."
        raise turn.book.refuse("back-water", message, "not in epi mias")
    turn.need_nerve()
    return Planner(turn, (Throw(bonus=turn.sheet.back_water),))


_MOVE = Gait("Move", "moves", "move", _move, {"moved": 1, "ran": 1})
_MARCH = Gait("March", "marches", "march", _march, {"moved": 1, "ran": 1})
_FIRING = Gait(
    "Move and fire", "moves", "move-and-fire", _move_and_fire, {"moved": 1, "must_fire": 1}
)
_SHIFT = Gait("Reposition", "shifts", "reposition", _reposition, {"moved": 1})
_BACK = Gait("Back water", "backs", "back-water", _back_water, {"moved": 1}, astern=True)


def _action(name: str, gait: Gait, applies: Callable[[Turn], object]) -> Action[Turn]:
    about = name, gait.title, gait.rule, Shape.ROUTE, gait.scope, gait.plan
    return Action(*about, lambda turn: bool(applies(turn)), quick=gait is _MOVE)


MOVE = _action("move", _MOVE, lambda turn: True)
# An ordinary move marches whenever it may, unless dice have been chosen.
MARCH = _action("march", _MARCH, lambda turn: rolls.chosen(turn) and rolls.march(turn))
MOVE_AND_FIRE = _action("move-and-fire", _FIRING, lambda turn: turn.sheet.fire_dice)
REPOSITION = _action("reposition", _SHIFT, lambda turn: turn.options.reposition)
BACK_WATER = _action("back-water", _BACK, lambda turn: turn.sheet.back_water)
