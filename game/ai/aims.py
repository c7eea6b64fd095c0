"""Guessing where to aim an ability. Previews are dear, so only the best guesses get one."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.arms import Power
from game.engine.state import Unit
from game.grid.squares import COMPASS, Box, Square

_MOST_MARKS = 8
_HALF_A_CONE = 0.5
"""How far a cone spreads to each side, for each square of its length."""


class Mark(NamedTuple):
    """A unit that an ability might affect."""

    unit: Unit
    worth: float
    """A guess. It is negative for one that had better be spared."""


class Aim(NamedTuple):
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
    if not (tries := list(dict.fromkeys(_squares_to_try(power, body, among, hasty)))):
        return
    bodies = [list(mark.unit.footprint.squares()) for mark in among]
    starts = list(accumulate(map(len, bodies[:-1]), initial=0))
    # A row for each aim, and a column for each unit.
    covered = _covers(power, body, tries, [at for squares in bodies for at in squares])
    caught = np.logical_or.reduceat(covered, starts, axis=1)
    worths = np.array([mark.worth for mark in among])
    totals, costly = (caught * worths).sum(axis=1), (caught & (worths < 0)).any(axis=1)
    for row in np.lexsort((-totals, costly)).tolist():
        if (total := totals.item(row)) > 0 and allowed(tries[row]):
            names = tuple([mark.unit.name for mark in compress(among, caught[row].tolist())])
            yield Aim(total, tries[row], names)


def _squares_to_try(power: Power, body: Box, among: list[Mark], hasty: bool) -> Iterable[Square]:
    if power.spread == "emanation":
        return [(body.x, body.y)]
    wanted = [mark.unit.at for mark in among[:_MOST_MARKS] if mark.worth > 0]
    if hasty or len(among) == 1:
        return wanted
    far = max(1, int(_radius(power) * 0.7)) if power.spread in ("sphere", "cube") else 1
    beside = [(x + far * dx, y + far * dy) for x, y in wanted for dx, dy in COMPASS]
    return [at for at in (*wanted, *beside) if not body.holds(at)]


def _radius(power: Power) -> float:
    return power.size / 2 if power.spread == "cube" else power.size


def _covers(power: Power, body: Box, aims: list[Square], points: list[Square]) -> NDArray[np.bool_]:
    """Roughly whether the area fills each of the points, with a row for each aim."""
    x, y = body.x + (body.width - 1) / 2, body.y + (body.height - 1) / 2
    # From here on, all is measured from the middle of its user.
    aim_x, aim_y = (np.array(aims) - (x, y)).T[..., None]
    dx, dy = (np.array(points) - (x, y)).T[:, None]
    covered: NDArray[np.bool_]
    if power.spread == "emanation":
        gaps = np.hypot(dx, dy)
        covered = (gaps > 0) & (gaps <= power.size + body.width / 2)
    elif power.spread in ("sphere", "cube"):
        covered = np.hypot(dx - aim_x + 0.5, dy - aim_y + 0.5) <= max(0.75, _radius(power))
    elif power.spread == "wall":
        upright = (dx == aim_x) & (abs(dy - aim_y) <= power.size / 2)
        level = (dy == aim_y) & (abs(dx - aim_x) <= power.size / 2)
        covered = np.where(abs(aim_x) >= abs(aim_y), upright, level)
    else:
        far = np.hypot(aim_x, aim_y)
        far[far == 0] = 1
        east, south = aim_x / far, aim_y / far
        along, aside = dx * east + dy * south, abs(dx * south - dy * east)
        start = far - 0.5 if power.range else body.width / 2
        width = np.maximum(0.5, _HALF_A_CONE * along) if power.spread == "cone" else 0.5
        covered = (start < along) & (along <= start + power.size) & (aside <= width)
    return covered
