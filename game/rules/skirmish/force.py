"""Getting past an enemy by strength: the overrun and the shove."""

from dataclasses import replace
from functools import partial

from game.engine.event_log import EventLog
from game.engine.events import Pushed
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.grid.board import LEDGE_FEET
from game.grid.sight import View
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import Route
from game.grid.terrain import SOLID, Terrain
from game.mechanics.strike import count_targets, legal_targets
from game.mechanics.walk import Walker
from game.rules.skirmish import threat
from game.rules.skirmish.combat import Contest
from game.rules.skirmish.moves import describe, travel
from game.rules.skirmish.turn import Turn


def _beside(turn: Turn) -> list[Unit]:
    unit = turn.unit
    near = (
        enemy for enemy in turn.state.enemies(unit) if unit.footprint.apart(enemy.footprint) == 1
    )
    return [enemy for enemy in near if turn.fight.apart(unit, enemy) == 1]


def _heading(turn: Turn, target: Unit, rule: str) -> Square:
    """The step from the unit straight at its neighbour."""
    ours, theirs = turn.unit.footprint, target.footprint
    if ours.apart(theirs) == 1 and turn.fight.apart(turn.unit, target) > 1:
        raise turn.fight.out_of_reach(turn.unit, target, 1)
    if ours.apart(theirs) != 1 or not turn.fight.can_strike(turn.state, turn.unit, 1, target):
        raise turn.refuse(rule, f"must be next to {target.name}, with no wall between")
    return theirs.side_of(ours)


def _way_through(turn: Turn, target: Unit, walker: Walker | None = None) -> Route:
    (dx, dy), (x, y) = _heading(turn, target, "overrun"), turn.unit.at
    line = [(x + dx, y + dy)]
    while not footprint(line[-1], turn.unit.span).apart(target.footprint):
        line.append((line[-1][0] + dx, line[-1][1] + dy))
    walker = walker or turn.walker(through=target)
    route = walker.trace(line)
    if route is None or walker.enemy_at(route.end):
        raise turn.book.refuse("overrun", f"There is no room beyond {target.name}.")
    if not turn.covers(route.cost):
        cost, left = turn.fight.measure(route.cost), turn.fight.measure(turn.left)
        raise turn.book.refuse("overrun", f"Passing costs {cost}, and {turn.name} has {left}.")
    return route


def _way_back(turn: Turn, target: Unit) -> Square | None:
    """Where a shove would put it. None is over a drop, where it would hang from the ledge."""
    dx, dy = _heading(turn, target, "shove")
    if target.has("hanging"):
        raise turn.book.refuse("shove", f"{target.name} is over the edge already.")
    to = target.at[0] + dx, target.at[1] + dy
    if _over_the_edge(turn, target, to):
        return None
    body = footprint(to, target.span)
    others = (unit for unit in turn.state.standing() if unit != target)
    crowded = any(not body.apart(unit.footprint) for unit in others)
    walker = Turn(turn.fight, turn.state, target).walker()
    if crowded or not walker.trace([to]) or abs(_rise(turn, target, to)) > LEDGE_FEET:
        raise turn.book.refuse("shove", f"There is no room behind {target.name}.")
    return to


def _rise(turn: Turn, target: Unit, to: Square) -> int:
    """The feet by which it would be lifted, or else dropped, if forced to that square."""
    fight = turn.fight
    rise = fight.space(footprint(to, target.span)).base - fight.space(target).base
    return max(rise, 0) if fight.flies(target) else rise


def _elevation_at(turn: Turn, target: Unit, to: Square) -> int | None:
    """A flier that is forced over a drop keeps its height."""
    fight, body = turn.fight, footprint(to, target.span)
    level = fight.space(target).base
    aloft = fight.flies(target) and level > fight.space(body).base
    return level if aloft or (fight.flies(target) and fight.under(body, Terrain.GAP)) else None


def _over_the_edge(turn: Turn, target: Unit, to: Square) -> bool:
    board = turn.fight.scenario.board
    if target.span > 1 or turn.fight.flies(target) or not board.box.holds(to):
        return False
    drop = _rise(turn, target, to) < -LEDGE_FEET and board.terrain_at(to) not in SOLID
    sheer = board.terrain_at(to) is Terrain.GAP or drop
    return sheer and turn.fight.view(turn.state, target, Box(*to)) != View.BLOCKED


def _need_effort(turn: Turn, rule: str) -> None:
    turn.need_primary()
    turn.need_footing()
    if rule == "overrun":
        turn.need_freedom()


def _scope(rule: str, turn: Turn) -> Scope:
    _need_effort(turn, rule)
    way = _way_through if rule == "overrun" else _way_back
    targets = legal_targets(_beside(turn), partial(way, turn))
    if not targets:
        raise turn.refuse(
            rule, f"has no enemy to {rule}: it takes room beyond, and a neighbour", "no room"
        )
    if rule == "shove":
        return Scope(count_targets(targets), targets)
    routes = [_way_through(turn, turn.state.units[name]) for name in targets]
    return Scope(count_targets(targets), targets, {route.end: route.cost for route in routes})


def _plan_overrun(turn: Turn, order: Order) -> Plan:
    target = turn.enemy(order.target, "overrun")
    _need_effort(turn, "overrun")
    walker = turn.walker(through=target)
    route = _way_through(turn, target, walker)
    zones = threat.zones(turn, threat.course(turn, walker, route), but=target.name)
    provokes = threat.provoked_by_route(turn, turn.unit, route, zones)
    contest = Contest(turn, target, "overrun")

    def effect(log: EventLog) -> Script:
        turn.spend_primary(log)
        if contest.settle(log):
            text = f"{target.name} is knocked prone."
            rules = turn.book.ids("overrun", "prone")
            turn.fight.effects.afflict(log, target.name, Status("prone"), text, *rules)
            yield from travel(turn, log, walker, route, "barges", "overrun", provokes)

    notes = contest.notes("knock it prone and pass")
    preview = describe(turn, walker, order, f"Overrun {target.name}", route, *notes)
    estimate = partial(contest.outcomes, "prone")
    return Plan(
        replace(preview, provokes=provokes, chance=contest.chance, estimate=estimate), effect
    )


def _plan_shove(turn: Turn, order: Order) -> Plan:
    target = turn.enemy(order.target, "shove")
    _need_effort(turn, "shove")
    to = _way_back(turn, target)
    contest = Contest(turn, target, "shove")

    def effect(log: EventLog) -> None:
        turn.spend_primary(log)
        if not contest.settle(log):
            return
        if to is None:
            text = f"{target.name} goes over the edge, and hangs from it."
            log.gain(target.name, "hanging", text, *turn.book.ids("shove", "ledge"))
        else:
            text = f"{target.name} is forced back to {square_name(to)}."
            elevation, rules = _elevation_at(turn, target, to), turn.book.ids("shove")
            log.emit(
                Pushed(unit=target.name, path=(to,), elevation=elevation, text=text, rules=rules)
            )

    notes = tuple(contest.notes(f"force it back to {square_name(to)}" if to else "force it over"))
    preview = Preview(order, f"Shove {target.name}", chance=contest.chance, notes=notes)
    if to is None:
        preview.estimate = partial(contest.outcomes, "hanging")
    return Plan(preview, effect)


def _has_neighbour(turn: Turn) -> bool:
    return bool(_beside(turn))


OVERRUN = Action.named(
    "overrun", Shape.UNIT, partial(_scope, "overrun"), _plan_overrun, _has_neighbour
)
SHOVE = Action.named("shove", Shape.UNIT, partial(_scope, "shove"), _plan_shove, _has_neighbour)
