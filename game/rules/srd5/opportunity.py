"""Opportunity attacks: which steps provoke them, and making a move past those who may strike."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise

from msgspec.structs import replace

from game.effects import glancing, triggers
from game.engine.event_log import EventLog
from game.engine.events import Halted
from game.engine.offers import Asking, Script
from game.engine.previews import Provocation, Reprieve
from game.engine.state import State
from game.engine.unit import CHARMED, Unit
from game.grid.board import Mask
from game.grid.ruler import Ruler, Space
from game.grid.search import Hazard
from game.grid.squares import Square, footprint, square_name, squares_within
from game.grid.steps import Route
from game.mechanics import reactions, threat
from game.mechanics.passing import Excuse, Passing, reprieves
from game.mechanics.threat import Strides
from game.mechanics.walk import Walker
from game.rules.srd5 import holds, ready, strikes, wrestling
from game.rules.srd5.blows import Blow
from game.rules.srd5.ground import Footing, Jumper
from game.rules.srd5.stealth import passive_perception
from game.rules.srd5.turn import Fight, Turn, captives, holders

_LEAVING = "threat.leave"

ANSWERS = (
    *reactions.ANSWERS,
    *(reactions.alternative(move.verb, move.rule, *move.aliases) for move in wrestling.MOVES),
)

Position = tuple[Square, int | None]
"""A unit's square and its elevation."""


def _leaves(step: Strides) -> Mask:
    return step.was_inside & ~step.ends_inside


def _excuse(turn: Turn, enemy: Unit, *, anywhere: bool = False) -> Excuse | None:
    """Why this enemy can make no opportunity attack on the unit where it is, or `anywhere`."""
    effects = turn.fight.effects
    if effects.traits(enemy).lacks and (
        why := effects.cannot(enemy, "react") or effects.cannot(enemy, "make free attacks")
    ):
        return f"{enemy.name} is {why.name}.", why.rule
    if kept := enemy.kept_from(turn.unit):
        return f"{kept}.", _LEAVING
    if enemy.tally.get("reacted"):
        return f"{enemy.name} has spent its reaction.", reactions.RULE
    unseen = effects.why_unseen(turn.state, enemy, turn.unit)
    if unseen and not (anywhere and unseen.is_local):
        return f"{enemy.name} cannot see {turn.name} ({unseen.why}).", _LEAVING
    if enemy.statuses and turn.name in holders(enemy):
        return f"{enemy.name} is dragged along.", "grapple.drag"
    return None


def exemption(turn: Turn, *, flies: bool = False, disengages: bool = False) -> Excuse | None:
    """Whatever keeps a whole move from provoking."""
    if disengages or turn.unit.has("disengaged"):
        return f"{turn.name} disengages", "disengage"
    if why := turn.fight.effects.cannot(turn.unit, "provoke", ("flying",) if flies else ()):
        return f"{turn.name} has {why.name.title()}", why.rule
    return None


@lru_cache(maxsize=2)
def watchers(turn: Turn, safe: Excuse | None) -> Sequence[Unit]:
    """The enemies that could strike."""
    if safe:
        return []
    enemies = turn.state.enemies(turn.unit.without(CHARMED) if turn.unit.statuses else turn.unit)
    return [enemy for enemy in enemies if not _excuse(turn, enemy, anywhere=True)]


def vanishing(turn: Turn, how: str) -> tuple[Provocation, ...]:
    """What a unit provokes by leaving everyone's reach from where it stands."""
    fight, state, unit, found = turn.fight, turn.state, turn.unit, []
    rule, why = turn.book.id(_LEAVING), f"{how} leaves its reach."
    for enemy in watchers(turn, exemption(turn)):
        if (
            fight.reaches(state, enemy, unit)
            and not _excuse(turn, enemy)
            and (blow := _blow(fight, state, enemy.name, unit.name))
        ):
            found.append(Provocation(enemy.name, 0, unit.at, unit.at, rule, why, blow.chance))
    return tuple(found)


@lru_cache(maxsize=2)
def hazards(turn: Turn, safe: Excuse | None, elevation: int | None) -> Sequence[Hazard]:
    """What the search steers round, for a mover on the ground or flying at `elevation`."""
    fight, state, span = turn.fight, turn.state, turn.unit.span
    ruler, space = fight.scenario.ruler(state), fight.scenario.space
    found = [
        _hazard(ruler, space(enemy), fight.reach(state, enemy), span, elevation)
        for enemy in watchers(turn, safe)
    ]
    return tuple(filter(None, found))


@lru_cache(maxsize=4096)
def _hazard(ruler: Ruler, enemy: Space, reach: int, span: int, level: int | None) -> Hazard | None:
    squares = ruler.within_reach(enemy, reach, span, level)
    return threat.zone(enemy.box, squares, span, ((_LEAVING, _leaves),)).hazard if squares else None


def positions(walker: Walker, route: Route) -> list[Position]:
    """From the start of a route to its end."""
    start = walker.unit.at, walker.unit.elevation
    return [start, *zip(route.squares, map(walker.elevation_at, route.squares), strict=True)]


def provoked(
    turn: Turn, mover: Unit, course: Sequence[Position], enemies: Sequence[Unit]
) -> tuple[Provocation, ...]:
    """`mover` is the unit as it will be on the way: prone, if it is to crawl."""
    fight, state, rule = turn.fight, turn.state, turn.book.id(_LEAVING)
    # A move that comes into reach only with its last step cannot leave it.
    passed, spaces, found = [at for at, _ in course[:-1]], None, []
    for enemy in enemies:
        reach = fight.reach(state, enemy)
        if squares_within(enemy.footprint, reach, mover.span).isdisjoint(passed):
            continue
        spaces = spaces or [_space(fight, mover, position) for position in course]
        can_strike = partial(fight.scenario.ruler(state).can_strike, fight.space(enemy), reach)
        inside = [*map(can_strike, spaces)]
        for step, (before, after) in enumerate(pairwise(inside)):
            if before and not after:
                (here, elevation), (there, _) = course[step : step + 2]
                passing = replace(mover, at=here, elevation=elevation)
                then = replace(state, units=state.units | {mover.name: passing})
                seen = fight.effects.sees(then, enemy, passing)
                if not (seen and (blow := _blow(fight, then, enemy.name, mover.name))):
                    continue
                why = f"{_told(spaces[step], spaces[step + 1])} leaves its reach."
                found.append(Provocation(enemy.name, step, here, there, rule, why, blow.chance))
    return tuple(sorted(found, key=lambda provocation: provocation.step)) if found else ()


def _space(fight: Fight, unit: Unit, position: Position) -> Space:
    body, elevation = footprint(position[0], unit.span), position[1]
    return fight.scenario.on_ground(body) if elevation is None else Space(body, elevation)


def _told(before: Space, after: Space) -> str:
    if before.box == after.box:
        return "Rising" if after.base > before.base else "Descending"
    return f"{square_name(before.box[:2])} → {square_name(after.box[:2])}"


def why_safe(turn: Turn, route: Route, safe: Excuse | None = None) -> tuple[Reprieve, ...]:
    """`safe` is whatever keeps the whole move from provoking."""

    def excuse(passing: Passing) -> Excuse:
        name = passing.enemy.name
        if safe:
            return f"{safe[0]}, so {name} is not provoked.", safe[1]
        way = "within" if passing.posts[0].exposed else "into"
        staying = f"Moving {way} {name}'s reach does not provoke.", _LEAVING
        posts = zip((route.start, *route.squares), passing.posts, strict=True)
        there = replace(turn.unit, at=[at for at, post in posts if post.exposed][-1])
        then = replace(turn.state, units=turn.state.units | {turn.name: there})
        return _excuse(Turn(turn.fight, then, there), passing.enemy) or staying

    reach = partial(turn.fight.reach, turn.state)
    return reprieves(turn.fight, turn.state, turn.unit, route, reach, excuse)


def travel(
    turn: Turn,
    log: EventLog,
    footing: Footing,
    route: Route,
    wording: tuple[str, str],
    provokes: Sequence[Provocation],
) -> Script:
    def walk(part: Route) -> None:
        footing.walker.advance(log, part, *wording)
        if not part.squares:
            return
        for held in captives(log.state, turn.unit):
            holds.drag(turn.fight, log, turn.name, held, part.steps()[-1][0])

    def go(first: int, last: int) -> Asking:
        if isinstance(footing.walker, Jumper):
            # It springs no trap that it leaps over.
            walk(route.part(first, last))
            return True
        fight, name, part = turn.fight, turn.name, route.part(first, last)
        on = partial(fight.travel, log, name, go=walk, aloft=footing.walker.elevation_at)
        return (
            yield from glancing.travel(
                fight, log, name, part, on, partial(passive_perception, fight)
            )
        )

    return make_move(turn, log, go, route.squares, provokes, footing.carried_on)


def make_move(
    turn: Turn,
    log: EventLog,
    go: Callable[[int, int], Asking],
    squares: Sequence[Square],
    provokes: Sequence[Provocation],
    carried_on: Callable[[Unit], bool] = lambda unit: False,
) -> Script:
    """Take the steps, unless a trap or an enemy fells, trips, seizes or shoves the mover.

    `go` takes those from one number up to another, and says whether the mover can go on.
    """
    fight, name, done = turn.fight, turn.name, 0
    upright, go = not log[name].has("prone"), ready.watched(turn, log, go, squares)
    for provocation in provokes:
        if not _may_strike(turn, log, provocation):
            continue
        asking = partial(offer, fight, mover=name, provocation=provocation)
        if not (respond := (yield from reactions.sound_out(fight, log, name, provocation, asking))):
            continue
        if provocation.step > done:
            if not (yield from go(done, provocation.step)):
                return
            done = provocation.step
        if _may_strike(turn, log, provocation):
            yield from respond(log) or ()
        yield from triggers.answer(fight.effects, log)
        unit = log[name]
        if not unit.standing:
            return
        hindered = fight.effects.cannot(unit, "move") or (upright and unit.has("prone"))
        if unit.at != provocation.start or (hindered and not carried_on(unit)):
            text = f"{name} is stopped at {square_name(unit.at)}."
            log.emit(Halted(unit=name, text=text, rules=turn.book.ids(reactions.RULE)))
            return
    if len(squares) > done:
        yield from go(done, len(squares))


def _may_strike(turn: Turn, log: EventLog, provocation: Provocation) -> bool:
    """Whether the enemy still can, after all that has happened since the move was planned."""
    enemy = log[provocation.by]
    unmoved = enemy.at == turn.state.units[enemy.name].at
    return unmoved and not _excuse(Turn(turn.fight, log.state, log[turn.name]), enemy)


def _blow(fight: Fight, state: State, by: str, target: str) -> Blow | strikes.PassingStrike | None:
    enemy, verb = state.units[by], "makes an opportunity attack on"
    if any(strike.aim.reach for strike in fight.of(enemy).strikes.values()):
        return strikes.in_passing(fight, state, enemy, state.units[target])
    arm = fight.armed(state, enemy).melee
    mover, leaving = state.units[target], fight.book.ids(_LEAVING)
    return Blow(fight, state, enemy, mover, arm, rule=reactions.RULE, verb=verb, occasion=leaving)


def offer(fight: Fight, log: EventLog, mover: str, provocation: Provocation) -> Script:
    by = provocation.by
    blow, enemy = _blow(fight, log.state, by, mover), Turn(fight, log.state, log[by])
    if blow is None:
        return

    react = partial(fight.spend_reaction, name=by)

    def strike(log: EventLog) -> Script:
        react(log)
        yield from blow.land(log)

    instead = {
        move.verb: partial(move.attempt, enemy, log[mover], react) for move in wrestling.MOVES
    }
    notes = tuple(blow.notes())
    opening = reactions.Opening(
        fight.book, mover, provocation, blow.chance, notes, strike, instead, blow.outcomes
    )
    yield from reactions.ask(log, opening, ANSWERS)
