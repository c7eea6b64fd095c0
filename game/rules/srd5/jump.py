"""The long jump: a straight leap over whatever lies on the ground."""

from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.table import Table
from game.errors import Refused
from game.grid.sight import straight_lines
from game.grid.squares import Box, Square, footprint, square
from game.grid.steps import Route, Steps
from game.grid.terrain import ON_FOOT, SOLID, Terrain
from game.rules.srd5 import holds, opportunity
from game.rules.srd5.d20 import skill_check
from game.rules.srd5.ground import Footing, footing
from game.rules.srd5.moves import need_room
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Turn

_NOT_WORTH_A_JUMP = frozenset((Terrain.OPEN, Terrain.ROAD, Terrain.CLIMB, Terrain.LADDER, *SOLID))


def _running(turn: Turn) -> bool:
    return turn.unit.steps - turn.unit.count("paused") >= turn.fight.in_squares(FIGURES.run_up)


def _feet(turn: Turn) -> int:
    return turn.creature.sheet.strength // (1 if _running(turn) else 2)


def _need_feet(turn: Turn) -> None:
    turn.need_speed()
    if turn.unit.has("prone"):
        raise turn.book.refuse("prone", f"{turn.name} must stand before it can jump.", "prone")
    if held := holds.captive(turn.state, turn.unit):
        raise turn.book.refuse("jump", f"{turn.name} must release {held.name} first.", "holding on")


def _line(steps: Steps, start: Square, end: Square) -> Route | None:
    routes = filter(None, (steps.trace(start, line) for line in straight_lines(start, end)))
    return min(routes, key=lambda it: it.cost, default=None)


def _beyond(turn: Turn, way: Footing, route: Route) -> Refused | None:
    fight, feet = turn.fight, _feet(turn)
    if fight.geometry.distance(Box(*route.start), Box(*route.end)) > fight.in_squares(feet):
        start = "with a run" if _running(turn) else "from standing"
        return turn.book.refuse("jump", f"{turn.name} can jump {feet} ft {start}.")
    return way.walker.overreach(route, turn.left, "jump")


def _scope(turn: Turn) -> Scope:
    _need_feet(turn)
    way, start = footing(turn.fight, turn.state, turn.unit, "jump"), turn.unit.at
    radius = int(min(turn.fight.in_squares(_feet(turn)), turn.left))
    steps, ends = way.walker.steps(radius), {}
    for at in steps.window.squares():
        route = _line(steps, start, at) if at != start else None
        if route and not _beyond(turn, way, route) and way.can_land(at) and not way.occupant(at):
            ends[at] = route.cost
    if not ends:
        raise turn.book.refuse("jump", f"{turn.name} has nowhere to jump to.", "nowhere to land")
    return Scope(f"{_feet(turn)} ft, {'running' if _running(turn) else 'standing'}", squares=ends)


def _plan(turn: Turn, order: Order) -> Plan:
    _need_feet(turn)
    fight, unit, goal, rule = turn.fight, turn.unit, square(order.target or ""), "jump"
    way = footing(fight, turn.state, unit, "jump")
    if order.via:
        raise turn.book.refuse(rule, "A jump is straight. Move first, then jump.")
    need_room(turn, way, goal)
    route = _line(way.walker.steps(Box(*goal).apart(Box(*unit.at))), unit.at, goal)
    if route is None:
        raise turn.book.refuse(rule, f"Something is in the way of a jump to {order.target}.")
    zones = {} if unit.has("disengaged") else opportunity.zones(turn)
    provokes = opportunity.provoked(turn, unit, route, zones)
    under = map(way.walker.board.terrain_at, footprint(goal, unit.span).squares())
    rough = any(kind in ON_FOOT and ON_FOOT[kind].difficult for kind in under)
    landing = skill_check(fight, unit, "acrobatics", FIGURES.landing_dc)
    risk = f"{percent(1 - landing.chance)} to fall prone on landing."
    preview = Preview(
        order,
        f"Jump to {order.target}",
        route,
        fight.measure(route.cost),
        fight.measure(min(turn.left, fight.in_squares(_feet(turn)))),
        way.walker.marks(route),
        provokes,
        notes=(Note(risk, turn.book.id(rule), "risk"),) * rough,
        refusal=_beyond(turn, way, route),
    )

    def effect(table: Table) -> Script:
        yield from opportunity.travel(turn, table, way, route, ("jumps", rule), provokes)
        turn.spend(table, "its run-up", rule)
        if rough and table[unit.name].at == goal and table[unit.name].standing:
            rolled, cited = landing.roll(table), turn.book.id(rule)
            result = "keeps its feet" if rolled.passed else "stumbles"
            table.note(unit.name, f"{unit.name} lands: {rolled.text} {result}.", cited)
            if not rolled.passed:
                table.gain(unit.name, "prone", f"{unit.name} falls prone.", cited)

    return Plan(preview, effect)


def _applies(turn: Turn) -> bool:
    ground = turn.fight.scenario.board.ground(turn.unit.footprint.grown(1))
    return not _NOT_WORTH_A_JUMP.issuperset(ground.ravel().tolist())


JUMP = Action("jump", "Jump", "jump", Shape.ROUTE, _scope, _plan, _applies, aliases=("long-jump",))
