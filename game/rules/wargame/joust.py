"""The joust: greens carry a knight down the lists, and those left over are his blow."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from math import comb

from game.effects.hits import Dealt, record_attack
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Pushed
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, likelihood
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.squares import COMPASS, Box, Square, bearing, square, square_name
from game.grid.steps import Route
from game.mechanics import strike
from game.rules.wargame import minor, moves, rolls
from game.rules.wargame.courses import Course
from game.rules.wargame.sheet import TABLES
from game.rules.wargame.throws import GREEN, Cast, chance_of, odds
from game.rules.wargame.turn import Turn


def greens(turn: Turn, share: int = 1) -> Cast:
    """His dice, or with `share` 2 half of them."""
    throw = rolls.own_throws(turn)[-1]
    cast = rolls.cast(turn, throw._replace(dice=throw.dice[::share]), frozenset())
    return cast._replace(reading=cast.reading._replace(greens=True, trips=0))


def _way(start: Square, other: Square) -> Square:
    """The next step toward `other`. He keeps to his own side of the tilt."""
    dx, dy = other[0] - start[0], other[1] - start[1]
    return dx // abs(dx) if abs(dx) > 1 else 0, dy // abs(dy) if abs(dy) > 1 else 0


def _lane(turn: Turn, goal: Square, most: float) -> Route:
    """Up to contact with `goal`, round whatever is in the way if he can."""
    steps = turn.walker.steps(int(most))
    here, squares = turn.unit.at, []
    while (way := _way(here, goal)) != (0, 0):
        ways = way, (way[0], 0), (0, way[1])
        ahead = ((here[0] + dx, here[1] + dy) for dx, dy in ways)
        there = next((at for at in ahead if steps.allows(here, at) and at not in turn.taken), None)
        if there is None:
            break
        squares.append(here := there)
    straight = steps.trace(turn.unit.at, squares) or Route(turn.unit.at)
    blocked = turn.enemies and way != (0, 0) and len(squares) < int(most)
    return (_way_round(turn) if blocked else None) or straight


def _way_round(turn: Turn) -> Route | None:
    routes = []
    for at in turn.enemies[0].footprint.grown(1).clipped(turn.board.box).squares():
        if at not in turn.taken and _met(turn, at):
            with suppress(Refused):
                routes.append(turn.walker.route(Order(turn.name, "move", square_name(at)), (), 0))
    return min(routes, key=lambda route: route.cost, default=None)


def _course(turn: Turn, cast: Cast) -> Course:
    """With nobody to ride at, he rides the way that he faces."""
    turn.need_move()
    most, (x, y) = turn.fight.in_squares(odds(cast).most), turn.unit.at
    dx, dy = COMPASS[2 if turn.unit.facing is None else turn.unit.facing]
    far = int(most) + 1
    lane = _lane(turn, turn.enemies[0].at if turn.enemies else (x + dx * far, y + dy * far), most)
    course = Course(turn, lane, lane, cast, frozenset())
    lane = course.walked(odds(cast).most)
    if not lane.squares and not _met(turn, lane.end):
        raise turn.refuse("joust.dice", "has no clear run", "no clear run")
    return replace(course, route=lane, track=lane)


def _met(turn: Turn, at: Square) -> Unit | None:
    return next(
        (enemy for enemy in turn.enemies[:1] if turn.fight.apart(enemy, Box(*at)) == 1), None
    )


def _move_scope(turn: Turn) -> Scope:
    course = _course(turn, greens(turn))
    lane = course.route
    if not lane.squares:
        raise turn.refuse("joust.dice", "is in contact: charge", "in contact")
    costs = {at: lane.part(0, number).cost for number, at in enumerate(lane.squares, 1)}
    chances = {at: chance_of(course.cast, turn.fight.inches(cost)) for at, cost in costs.items()}
    return Scope(f"{course.cast.throw}, an inch a six", squares=costs, odds=chances)


def _move(turn: Turn, order: Order) -> Plan:
    _move_scope(turn)
    course, at = _course(turn, greens(turn)), square(order.target or "")
    lane = course.route
    waypoints = [*map(square, (*order.via, *order.along))]
    if at in lane.squares and at not in waypoints[-1:]:
        waypoints.append(at)
    if not _in_order(waypoints, lane):
        raise turn.refuse("joust.dice", "cannot leave his lane or double back")
    if at in lane.squares:
        return _ride(replace(course, route=lane.part(0, lane.squares.index(at) + 1)), order)
    refusal = turn.refuse("joust.dice", "rides only down the lists")
    (x, y), (end_x, end_y) = lane.start, lane.end
    ahead = (at[0] - x) * (end_x - x) + (at[1] - y) * (end_y - y) > 0
    if not ahead:
        raise refusal
    plan = _ride(course, order)
    return Plan(replace(plan.preview, short=refusal), plan.effect)


def _in_order(waypoints: Iterable[Square], lane: Route) -> bool:
    left = iter(lane.squares)
    return all(at in left for at in waypoints)


def _charge_scope(turn: Turn) -> Scope:
    course = _course(turn, greens(turn))
    if not (other := _met(turn, course.route.end)):
        message = f"No roll would bring {turn.name} to the other knight."
        raise turn.book.refuse("joust.dice", message, "too far")
    return Scope(f"{likelihood(course.chance)} to meet", (other.name,))


def _charge(turn: Turn, order: Order) -> Plan:
    if order.target not in _charge_scope(turn).targets:
        raise turn.refuse("joust.dice", "rides at the nearest knight")
    return _ride(_course(turn, greens(turn)), order)


def _canter(turn: Turn, order: Order) -> Plan:
    return _ride(_course(turn, greens(turn, 2)), order)


def _ride(course: Course, order: Order) -> Plan:
    turn, cast, lane, fight = course.turn, course.cast, course.track, course.turn.fight
    other, needed = _met(turn, lane.end), fight.inches(lane.cost)

    def spare(inches: float) -> int:
        return int(inches - needed + 1e-6)

    def estimate() -> dict[str, Expected]:
        rolls = odds(cast).rolls.items()
        met = {spare(inches): chance for inches, chance in rolls if inches >= needed - 1e-6}
        return _outcomes(turn, other, met) if other else {}

    preview = moves.describe(course, order, f"Ride to {square_name(course.route.end)}")
    notes = [preview.notes[0], Note("He goes an inch for every six.", turn.book.id("joust.dice"))]
    if other:
        chance = likelihood(chance_of(cast, needed + 1))
        text = f"{chance} to meet {other.name} with a green to spare."
        notes.append(Note(text, turn.book.id("joust.clash"), "good"))

    def effect(log: EventLog) -> None:
        turn.spend(log, "rides", moved=1)
        inches = rolls.roll(turn, log, cast).inches
        walked = course.walked(inches)
        turn.advance(log, walked, "rides", "joust.dice")
        rider = log[turn.name]
        met = other and log[other.name].standing and log[other.name].at == other.at
        if other and met and rider.standing and rider.at == lane.end:
            _clash(turn, log, other.name, spare(inches))

    return Plan(replace(preview, notes=tuple(notes), estimate=estimate), effect)


def _damage(count: int) -> int:
    """Of a blow with this many greens."""
    table = TABLES.figures.lance_damage
    return table[min(count, len(table) - 1)]


def _outcomes(turn: Turn, other: Unit, spare: dict[int, float]) -> dict[str, Expected]:
    """`spare` has the chance of meeting the other knight with each number of greens left."""
    dice = turn.fight.sheets[other.name].fight_dice
    answer = (
        sum(comb(dice, count) * 5 ** (dice - count) * _damage(count) for count in range(dice + 1))
        / 6**dice
    )
    dealt = sum(chance * _damage(count) for count, chance in spare.items())
    answered = sum(chance for count, chance in spare.items() if _damage(count) < other.hp)
    return {other.name: Expected(dealt), turn.name: Expected(answered * answer)}


def _clash(turn: Turn, log: EventLog, other: str, spare: int) -> None:
    _strike(turn, log, turn.name, other, spare)
    if log[other].standing:
        dice = Dice(turn.fight.sheets[other].fight_dice, 6)
        _strike(turn, log, other, turn.name, log.roll(other, "attack", dice).faces.count(GREEN))
    if log[other].standing and log[turn.name].standing:
        _pass(turn, log, other)


def _strike(turn: Turn, log: EventLog, name: str, target: str, count: int) -> None:
    damage = _damage(count)
    told = f"{count or 'no'} green{'' if count == 1 else 's'}"
    result = f"{damage} damage" if damage else "a miss"
    text, rules = f"{name} strikes {target} with {told}: {result}.", ("joust.clash", "joust.table")
    record_attack(log, name, target, Dealt(damage) if damage else None, text, turn.book.ids(*rules))
    strike.fell_if_spent(turn.fight, log, target)


def _pass(turn: Turn, log: EventLog, other: str) -> None:
    """Each rides by the other and on toward the far end, where he wheels."""
    name, spots = turn.name, (log[turn.name].at, log[other].at)
    way = _way(turn.unit.at, spots[1])
    if way == (0, 0):
        way = COMPASS[bearing(Box(*spots[0]), Box(*spots[1]))]
    paths = [
        _run_out(turn.now(log), way, passing=spots[1]),
        _run_out(turn.now(log, other), (-way[0], -way[1]), passing=spots[0]),
    ]
    if not all(paths) or paths[0][-1] == paths[1][-1]:
        paths = [(spots[1],), (spots[0],)]
    for who, path in zip((name, other), paths, strict=True):
        text = f"{who} passes, and wheels at {square_name(path[-1])}."
        log.emit(Pushed(unit=who, path=path, text=text, rules=turn.book.ids("joust.pass")))
    for who, whom in (name, other), (other, name):
        turn.fight.face(log, who, bearing(log[who].footprint, log[whom].footprint))


def _run_out(turn: Turn, way: Square, passing: Square) -> tuple[Square, ...]:
    walker, count = turn.walker, max(1, int(turn.fight.in_squares(TABLES.figures.run_out)))
    steps = replace(walker, mover=walker.mover._replace(blocked=())).steps(count)
    here, squares = turn.unit.at, []
    while steps.allows(here, there := (here[0] + way[0], here[1] + way[1])):
        if there != passing and there in turn.taken:
            break
        squares.append(here := there)
    return tuple(squares)


def _canter_scope(turn: Turn) -> Scope:
    return Scope(f"{_course(turn, greens(turn, 2)).cast.throw}, to hang back")


ACTIONS: tuple[Action[Turn], ...] = (
    Action("move", "Ride", "joust.dice", Shape.ROUTE, _move_scope, _move, quick=True),
    Action.named("charge", Shape.UNIT, _charge_scope, _charge, rule="joust.clash", quick=True),
    Action.named("canter", Shape.NONE, _canter_scope, _canter, rule="joust.table"),
    minor.END,
)
