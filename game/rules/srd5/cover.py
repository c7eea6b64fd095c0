"""What stands between an attack and its target."""

from functools import lru_cache

from game.engine.events import Modifier
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.lengths import FOOT
from game.grid.ruler import Space
from game.grid.sight import View, straight_lines
from game.grid.squares import Box, Square
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Fight


def cover(fight: Fight, state: State, origin: Space, target: Unit) -> Modifier | None:
    """The best cover that a target in sight has. Degrees do not add up."""
    ruler, there = fight.scenario.ruler(state), fight.space(target)
    if ruler.apart(origin, there) <= 1:
        return None
    view, share = ruler.view(origin, there), fight.options.obstacle_cover
    rule = fight.book.id("cover")
    if view == View.COVER and (share >= 75 or target.has("prone")):
        return Modifier(FIGURES.three_quarters_cover, "three-quarters cover", rule)
    if view == View.COVER and share >= 50:
        return Modifier(FIGURES.half_cover, "half cover from an obstacle", rule)
    if view == View.CONCEALED:
        return Modifier(FIGURES.half_cover, "half cover from trees", rule)
    if screen := _screened_by(fight, state, origin, target):
        return Modifier(FIGURES.half_cover, f"half cover from {screen}", rule)
    return None


@lru_cache(maxsize=2048)
def _between(one: Box, other: Box) -> frozenset[Square]:
    """The squares that any line from one footprint to the other crosses."""
    pairs = [(start, end) for start in one.squares() for end in other.squares() if start != end]
    crossed = frozenset().union(*(line for pair in pairs for line in straight_lines(*pair)))
    return crossed.difference(one.squares(), other.squares())


def _screened_by(fight: Fight, state: State, origin: Space, target: Unit) -> str | None:
    """A creature in the way, if every line from one to the other crosses one."""
    body = target.footprint
    between = _between(origin.box, body)
    bodies = {
        at: unit
        for unit in state.units.values()
        if unit.at in between or unit.span > 1
        if unit.standing and "prone" not in unit.conditions
        for at in between.intersection(unit.footprint.squares())
    }
    if not bodies:
        return None
    square_feet = fight.scenario.square / FOOT
    rise = fight.space(target).base - origin.base

    def first_crossed(line: tuple[Square, ...]) -> str | None:
        for step, at in enumerate(line, 1):
            if unit := bodies.get(at):
                height = origin.base + square_feet / 2 + rise * step / len(line)
                if 0 <= height - fight.space(unit).base <= unit.span * square_feet:
                    return unit.name
        return None

    screen = None
    for start in origin.box.squares():
        for end in body.squares():
            for line in straight_lines(start, end) if start != end else [()]:
                if not (screen := first_crossed(line)):
                    return None
    return screen
