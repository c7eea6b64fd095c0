"""A route through the air or under water, which has a height on each square."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

from game.engine.state import Unit
from game.grid.squares import footprint
from game.grid.steps import Route
from game.rules.adnd.fight import Fight


@dataclass(frozen=True)
class Course(Route):
    elevations: tuple[int | None, ...] = ()
    """The unit's on each square entered."""

    def part(self, first: int, last: int) -> "Course":
        flat = super().part(first, last)
        return Course(
            flat.start, flat.squares, flat.costs, flat.counted, self.elevations[first:last]
        )


def elevation_at_end(route: Route) -> int | None:
    return route.elevations[-1] if isinstance(route, Course) and route.squares else None


def sloping(fight: Fight, unit: Unit, route: Route, level: int | None, *, flying: bool) -> Course:
    """The route, going evenly up or down to end at `level`, and paying for that."""
    bodies = [footprint(at, unit.span) for at in route.squares]
    start, across = fight.space(unit).base, list(accumulate(route.costs))
    end = fight.ground(bodies[-1]) if level is None else level
    heights = []
    for body, gone in zip(bodies, across, strict=True):
        feet, ground = round(start + (end - start) * gone / across[-1]), fight.ground(body)
        heights.append(max(feet, ground) if flying else min(ground, max(feet, fight.bed(body))))
    travelled = accumulate(abs(after - before) for before, after in pairwise((start, *heights)))
    layers = map(fight.scenario.ruler(fight.scenario.start).layers, travelled)
    running = map(fight.geometry.slant, across, layers)
    costs = tuple(after - before for before, after in pairwise((0, *running)))
    elevations = tuple(map(fight.off_ground, bodies, heights))
    return Course(route.start, route.squares, costs, route.counted, elevations)
