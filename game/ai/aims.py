"""Guessing where to aim an ability. Previews are dear, so only the best guesses get one."""

import math
from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from game.ai.combatants import Combatant
from game.engine.arms import Power
from game.grid.squares import COMPASS, Box, Square

Point = tuple[float, float]

_MOST_MARKS = 8
_HALF_A_CONE = 0.5
"""How far a cone spreads to each side, for each square of its length."""


class Mark(Struct, frozen=True):
    """A unit that an ability might affect."""

    target: Combatant
    worth: float
    """A guess. It is negative for one that had better be spared."""


class Aim(Struct, frozen=True):
    worth: float
    at: Square
    caught: tuple[str, ...]


def best_aims(
    power: Power,
    body: Box,
    among: list[Mark],
    allowed: Callable[[Square], bool],
    *,
    hasty: bool = False,
) -> Iterator[Aim]:
    """For an area that is used from `body`, the best first, and last any that catch a friend.

    If `hasty`, it is aimed only straight at a unit.
    """
    spared = {mark.target.name for mark in among if mark.worth < 0}
    weighed = [
        (mark.target.name, mark.worth, list(mark.target.footprint.squares())) for mark in among
    ]
    aims = []
    for at in dict.fromkeys(_squares_to_try(power, body, among, hasty)):
        covers = _covers(power, body, at)
        caught = [(name, worth) for name, worth, points in weighed if any(map(covers, points))]
        if (total := sum(worth for _, worth in caught)) > 0:
            aims.append(Aim(total, at, tuple(name for name, _ in caught)))
    aims.sort(key=lambda aim: (not spared.isdisjoint(aim.caught), -aim.worth))
    return (aim for aim in aims if allowed(aim.at))


def _squares_to_try(power: Power, body: Box, among: list[Mark], hasty: bool) -> Iterable[Square]:
    if power.spread == "emanation":
        return [(body.x, body.y)]
    wanted = [mark.target.at for mark in among[:_MOST_MARKS] if mark.worth > 0]
    if hasty or len(among) == 1:
        return wanted
    far = max(1, int(_radius(power) * 0.7)) if power.spread in ("sphere", "cube") else 1
    beside = [(x + far * dx, y + far * dy) for x, y in wanted for dx, dy in COMPASS]
    return [at for at in (*wanted, *beside) if not body.holds(at)]


def _radius(power: Power) -> float:
    return power.size / 2 if power.spread == "cube" else power.size


def _covers(power: Power, body: Box, at: Square) -> Callable[[Point], bool]:
    """Roughly whether the area fills a square."""
    x, y = body.x + (body.width - 1) / 2, body.y + (body.height - 1) / 2
    length = power.size + body.width / 2
    if power.spread == "emanation":
        return lambda point: 0 < math.dist(point, (x, y)) <= length
    if power.spread in ("sphere", "cube"):
        corner, radius = (at[0] - 0.5, at[1] - 0.5), max(0.75, _radius(power))
        return lambda point: math.dist(point, corner) <= radius
    if power.spread == "wall":
        along = 1 if abs(at[0] - x) >= abs(at[1] - y) else 0
        return lambda point: (
            point[1 - along] == at[1 - along] and abs(point[along] - at[along]) <= power.size / 2
        )
    far = math.dist(at, (x, y)) or 1
    east, south = (at[0] - x) / far, (at[1] - y) / far
    start = far - 0.5 if power.range else body.width / 2
    end = start + power.size
    spread = _HALF_A_CONE if power.spread == "cone" else 0

    def covers(point: Point) -> bool:
        dx, dy = point[0] - x, point[1] - y
        along = dx * east + dy * south
        return start < along <= end and abs(dx * south - dy * east) <= max(0.5, spread * along)

    return covers
