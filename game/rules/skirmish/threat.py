"""The threat table: which steps provoke, seen from one enemy."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import itemgetter

import numpy as np

from game.engine.previews import Provocation, Reprieve
from game.engine.unit import Unit
from game.grid.board import Mask
from game.grid.ruler import Ruler, Space
from game.grid.squares import Box, Square, square_name
from game.grid.steps import Route
from game.mechanics import threat
from game.mechanics.passing import Excuse, Passing, reprieves, round_a_corner
from game.mechanics.threat import Course, Rules, Strides, Zone
from game.mechanics.walk import Walker
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.sheet import Weapon
from game.rules.skirmish.turn import Turn


def across(step: Strides) -> Mask:
    return np.where(step.after == step.before, step.was_inside & step.ends_inside, False)


def toward(step: Strides) -> Mask:
    return step.ends_inside & (step.after < step.before)


def into_its_square(step: Strides) -> Mask:
    return (step.before > 0) & (step.after < 1)


_ENTER = "threat.enter", into_its_square
_ACROSS = "threat.across", across
_TOWARD = "threat.toward", toward
_WHY = {
    "threat.across": "crosses the squares that it threatens",
    "threat.toward": "comes toward its long weapon",
    "threat.enter": "enters its square",
}


def course(turn: Turn, walker: Walker, route: Route | None = None) -> Course:
    """The heights at which it would move: exactly so along `route`, if that is given."""
    fight, unit = turn.fight, walker.unit
    if unit.elevation is None and fight.scenario.board.level is None:
        return Course(unit.span)
    cruising = unit.elevation if fight.flies(unit) else None
    levels = {unit.at: unit.elevation}
    if route and fight.scenario.board.level is not None:
        levels = {at: walker.elevation_at(at) for at in route.squares} | levels
    known = ((at, level) for at, level in levels.items() if level is not None and level != cruising)
    return Course(unit.span, cruising, tuple(known))


@lru_cache(maxsize=4)
def zones(turn: Turn, course: Course, *, but: str | None = None) -> Mapping[str, Zone]:
    """The zone of each enemy that has its reaction."""
    fight, ruler, found = turn.fight, turn.fight.scenario.ruler(turn.state), {}
    level = ruler.floor is None and course == Course(turn.unit.span)
    nimble = _is_nimble(turn)
    for enemy in _watching(turn):
        if enemy.name == but:
            continue
        weapon = fight.sheet(enemy).melee
        reach, rules = fight.reach_with(weapon), _rules(weapon, nimble)
        if level and enemy.elevation is None:
            found[enemy.name] = _level_zone(ruler, enemy.footprint, reach, course.span, rules)
        else:
            space = fight.space(enemy)
            found[enemy.name] = threat.zone_in_space(ruler, space, reach, course, rules)
    return found


@lru_cache(maxsize=4096)
def _level_zone(ruler: Ruler, enemy: Box, reach: int, span: int, rules: Rules) -> Zone:
    return threat.zone(enemy, ruler.within_reach(Space(enemy), reach), span, rules)


def _is_nimble(turn: Turn) -> bool:
    return turn.fight.effects.cannot(turn.unit, "provoke") is not None


def _rules(weapon: Weapon, nimble: bool) -> Rules:
    if nimble:
        return (_ENTER,)
    return (_ENTER, _ACROSS, _TOWARD) if weapon.long else (_ENTER, _ACROSS)


def provoked_up_or_down(turn: Turn, levels: Sequence[int]) -> list[tuple[int, Provocation]]:
    """For a move straight through these levels: each provocation, with the level that it leaves."""
    fight, unit, found = turn.fight, turn.unit, []
    spaces = [Space(unit.footprint, level) for level in levels]
    for enemy in _watching(turn):
        reach = fight.reach(enemy)
        if unit.footprint.apart(enemy.footprint) > reach:
            continue
        apart = np.array([fight.apart(enemy, space) for space in spaces])
        inside = np.array([fight.can_strike(turn.state, enemy, reach, space) for space in spaces])
        steps = Strides(apart[:-1], apart[1:], inside[:-1], inside[1:])
        for rule, provokes in _rules(fight.sheet(enemy).melee, _is_nimble(turn)):
            why = f"{'Rising' if levels[-1] > levels[0] else 'Descending'} {_WHY[rule]}."
            chance = provocation(turn, unit, enemy.name, 0, unit.at, unit.at, rule, why)
            found += [(number, chance) for number in np.flatnonzero(provokes(steps)).tolist()]
    return [(levels[number], chance) for number, chance in sorted(found, key=itemgetter(0))]


def provoked_by_route(
    turn: Turn, mover: Unit, route: Route, watched: Mapping[str, Zone]
) -> tuple[Provocation, ...]:
    """`mover` is the unit as it will be on the way: prone if crawling, and so on."""
    found, chances = [], {}
    for step, here, there, enemy, rule in threat.provoking_steps(route, watched):
        if enemy not in chances:
            chances[enemy] = Blow(turn.fight, turn.state, turn.state.units[enemy], mover).chance
        why = f"{square_name(here)} → {square_name(there)} {_WHY[rule]}."
        found.append(Provocation(enemy, step, here, there, turn.book.id(rule), why, chances[enemy]))
    return tuple(found)


def provoked_on_the_spot(turn: Turn, rule: str, why: str) -> tuple[Provocation, ...]:
    unit = turn.unit
    return tuple(
        provocation(turn, unit, enemy.name, 0, unit.at, unit.at, rule, why)
        for enemy in _watching(turn)
        if threatens(turn, enemy)
    )


def provocation(
    turn: Turn, mover: Unit, by: str, step: int, here: Square, there: Square, rule: str, why: str
) -> Provocation:
    chance = Blow(turn.fight, turn.state, turn.state.units[by], mover).chance
    return Provocation(by, step, here, there, turn.book.id(rule), why, chance)


def threatens(turn: Turn, enemy: Unit) -> bool:
    reach = turn.fight.reach(enemy)
    return turn.fight.can_strike(turn.state, enemy, reach, turn.unit)


def why_safe(turn: Turn, route: Route, *, stepping: bool = False) -> tuple[Reprieve, ...]:
    def excuse(passing: Passing) -> Excuse:
        enemy, name = passing.enemy, passing.enemy.name
        if stepping:
            return f"A 5-ft step does not provoke {name}.", "threat.step"
        if stopped := turn.fight.effects.cannot(enemy, "react"):
            return f"{name} is {stopped.name}, and cannot strike.", stopped.rule
        if not enemy.count("reaction"):
            return f"{name} has spent its reaction.", "threat.free-attack"
        steps = [(a, b) for a, b in passing.steps if a.exposed or b.exposed]
        nearer = any(b.exposed and b.distance < a.distance for a, b in steps)
        farther = any(b.distance > a.distance for a, b in steps)
        level = [a.exposed and b.exposed for a, b in steps if a.distance == b.distance]
        if any(level) or (nearer and turn.fight.sheet(enemy).melee.long):
            return f"{turn.name} is too nimble to provoke {name} by moving.", "threat.nimble"
        if level or not (nearer or farther):
            return round_a_corner(turn.unit, enemy)
        if nearer and farther:
            return f"The way goes toward {name} and away, never across.", "threat.away"
        if nearer:
            return f"{name} has no spear or polearm, so coming toward it is safe.", "threat.toward"
        return f"Moving away from {name} does not provoke.", "threat.away"

    return reprieves(turn.fight, turn.state, turn.unit, route, turn.fight.reach, excuse)


def _watching(turn: Turn) -> list[Unit]:
    enemies = turn.state.enemies(turn.unit)
    return [enemy for enemy in enemies if turn.fight.has_reaction(enemy)]
