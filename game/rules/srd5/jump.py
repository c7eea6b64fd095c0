"""The long jump: a straight leap over whatever lies on the ground."""

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, percent
from game.errors import Refused
from game.grid.board import LEDGE_FEET
from game.grid.sight import straight_lines
from game.grid.squares import Box, Square, footprint, square
from game.grid.steps import Route, Steps, fits
from game.grid.terrain import ON_FOOT, SOLID, Terrain
from game.rules.srd5 import falling, opportunity, wounds
from game.rules.srd5.d20 import D20Test, skill_check
from game.rules.srd5.ground import Footing, footing
from game.rules.srd5.moves import need_room
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Turn, captives

_NOT_WORTH_A_JUMP = frozenset((Terrain.OPEN, Terrain.ROAD, Terrain.CLIMB, Terrain.LADDER, *SOLID))


def _running(turn: Turn) -> bool:
    return turn.unit.steps - turn.unit.count("paused") >= turn.fight.in_squares(FIGURES.run_up)


def _feet(turn: Turn) -> int:
    return turn.creature.jump(running=_running(turn))


def _need_feet(turn: Turn) -> None:
    turn.need_speed()
    if turn.unit.has("prone"):
        raise turn.refuse("prone", "must stand before it can jump", "prone")
    if turn.unit.elevation is not None:
        raise turn.refuse("jump", "has no ground to jump from", "off the ground")
    if held := captives(turn.state, turn.unit):
        raise turn.refuse("jump", f"must release {held[0].name} first", "holding on")


def _line(turn: Turn, steps: Steps, end: Square) -> Route | None:
    """The way through the air, unless a wall, an enemy or higher ground is in it."""
    fight, unit = turn.fight, turn.unit
    highest = fight.space(unit).base + LEDGE_FEET
    lines = (
        line
        for line in straight_lines(unit.at, end)
        if all(fight.space(footprint(at, unit.span)).base <= highest for at in line)
    )
    routes = filter(None, (steps.trace(unit.at, line) for line in lines))
    return min(routes, key=lambda route: route.cost, default=None)


def _beyond(turn: Turn, way: Footing, route: Route) -> Refused | None:
    fight, unit, feet = turn.fight, turn.unit, _feet(turn)
    # Only what it clears counts: not the squares that it takes off from or lands on.
    cleared = fight.geometry.distance(unit.footprint, footprint(route.steps()[-1][0], unit.span))
    if cleared > fight.in_squares(feet):
        start = "with a run" if _running(turn) else "from standing"
        message = f"That is {fight.measure(cleared)} to clear, and {turn.name} jumps {feet} ft"
        return turn.book.refuse("jump", f"{message} {start}.")
    return way.walker.overreach(route, turn.left, "jump")


def _can_land(turn: Turn, way: Footing, at: Square) -> bool:
    board = turn.fight.scenario.board_in(turn.state)
    return way.can_land(at) and fits(board, at, turn.unit.span)


def _farthest(turn: Turn) -> float:
    """In squares of movement, along a row."""
    return min(int(turn.fight.in_squares(_feet(turn))) + turn.unit.span, turn.left)


def _risks(turn: Turn, way: Footing, goal: Square, landing: D20Test | None) -> list[Note]:
    notes = []
    if (level := way.walker.elevation_at(goal)) is not None:
        drop = level - turn.fight.space(footprint(goal, turn.unit.span)).base
        if (dice := falling.fall_dice(drop)).number:
            notes.append(Note(f"It falls {drop} ft, for {dice}.", turn.book.id("fall"), "risk"))
    if landing:
        text = f"{percent(1 - landing.chance)} to fall prone on landing."
        notes.append(Note(text, turn.book.id("jump"), "risk"))
    return notes


def _scope(turn: Turn) -> Scope:
    _need_feet(turn)
    way, start = footing(turn.fight, turn.state, turn.unit, "jump"), turn.unit.at
    steps, ends = way.walker.steps(int(_farthest(turn))), {}
    for at in steps.window.squares():
        route = _line(turn, steps, at) if at != start and at not in way.taken else None
        if route and not _beyond(turn, way, route) and _can_land(turn, way, at):
            ends[at] = route.cost
    if not ends:
        raise turn.refuse("jump", "has nowhere to jump to", "nowhere to land")
    return Scope(f"{_feet(turn)} ft, {'running' if _running(turn) else 'standing'}", squares=ends)


def _plan(turn: Turn, order: Order) -> Plan:
    _need_feet(turn)
    fight, unit, goal, rule = turn.fight, turn.unit, square(order.target or ""), "jump"
    way = footing(fight, turn.state, unit, "jump")
    if order.via:
        raise turn.book.refuse(rule, "A jump is straight. Move first, then jump.")
    need_room(turn, way, goal)
    if goal == unit.at:
        raise turn.refuse(rule, "is there already")
    if not _can_land(turn, way, goal):
        raise turn.refuse("space.land", f"has nowhere to land at {order.target}")
    route = _line(turn, way.walker.steps(Box(*goal).apart(Box(*unit.at))), goal)
    if route is None:
        raise turn.book.refuse(rule, f"Something is in the way of a jump to {order.target}.")
    watchers = opportunity.watchers(turn, opportunity.exemption(turn))
    provokes = opportunity.provoked(turn, unit, opportunity.positions(way.walker, route), watchers)
    under = map(way.walker.board.terrain_at, footprint(goal, unit.span).squares())
    rough = any(kind in ON_FOOT and ON_FOOT[kind].difficult for kind in under)
    landing = skill_check(fight, turn.state, unit, "acrobatics", FIGURES.landing_dc)
    preview = way.walker.preview(order, "Jump to", route, _farthest(turn))
    preview.provokes, preview.refusal = provokes, _beyond(turn, way, route)
    preview.notes = _risks(turn, way, goal, landing if rough else None)

    def effect(log: EventLog) -> Script:
        yield from opportunity.travel(turn, log, way, route, ("jumps", rule), provokes)
        turn.spend(log, "its run-up", rule)
        if log[unit.name].elevation is not None and not falling.stays_aloft(fight, log[unit.name]):
            falling.fall(fight, log, unit.name)
        landed = log[unit.name]
        if rough and landed.at == goal and landed.standing and not landed.has("prone"):
            rolled, cited = landing.roll(log), turn.book.id(rule)
            result = "keeps its feet" if rolled.passed else "stumbles"
            log.note(unit.name, f"{unit.name} lands: {rolled.text} {result}.", cited)
            if not rolled.passed:
                wounds.knock_prone(fight, log, unit.name, "falls prone", rule)

    return Plan(preview, effect)


def _applies(turn: Turn) -> bool:
    if turn.unit.elevation is not None:
        return False
    board = turn.fight.scenario.board
    near = turn.unit.footprint.grown(1).clipped(board.box)
    if turn.fight.space(turn.unit).base - int(board.levels(near).min()) > LEDGE_FEET:
        return True
    return not _NOT_WORTH_A_JUMP.issuperset(board.ground(near).ravel().tolist())


JUMP = Action.named("jump", Shape.ROUTE, _scope, _plan, _applies, aliases=("long-jump",))
