"""Painting steps for the lie of the land: rivers, roads, patches of ground and the border."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Literal

from game.battles.terrain.field import STEP_FEET, WAYS, Field, Look, around, beside
from game.grid.squares import Square
from game.grid.terrain import Terrain

Where = Literal["anywhere", "centre", "inland", "edge"]

_USUAL_SQUARES = 24 * 15
_TRIES = 25
_TWO_FLIGHTS = 14
"""A height of this many squares has a second way up."""


def how_many(field: Field, count: tuple[int, int]) -> int:
    """A larger map has more of everything."""
    rolled = field.dice.randint(*count)
    return max(min(rolled, 1), round(rolled * field.box.area / _USUAL_SQUARES))


def places(field: Field, where: Where) -> list[Square]:
    """Free squares of the western half, the best first."""
    west = [at for at in field.squares if at < field.opposite(at)]
    if where == "inland":
        west = [at for at in west if field.from_edge(at) > 2 and at[0] > field.zone.right]
    elif where == "edge":
        west = [at for at in west if field.from_edge(at) < 2]
    return field.emptiest(west)


def blocks(squares: set[Square]) -> set[Square]:
    """Without the spurs that are one square wide."""
    corners = ({(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x, y in squares)
    return set().union(*(block for block in corners if block <= squares))


def rounded(field: Field, squares: set[Square]) -> set[Square]:
    """Without spurs, and without most of the corners where two long sides meet."""
    whole = blocks(squares)
    kept = set(whole)
    for x, y in sorted(whole):
        for east, south in (1, 1), (1, -1), (-1, 1), (-1, -1):
            corner = whole.isdisjoint([(x - east, y), (x, y - south)])
            sides = whole.issuperset([(x + 2 * east, y), (x, y + 2 * south)])
            if corner and sides and field.from_edge((x, y)) and field.dice.random() < 0.8:
                kept.discard((x, y))
    return kept


def inner(field: Field, squares: set[Square]) -> set[Square]:
    """Without the rim, except where that is the edge of the map."""
    return {at for at in squares if all(n in squares or n not in field.tiles for n in beside(at))}


def _grow(field: Field, start: Square, size: int, barred: set[Square]) -> set[Square]:
    """A rounded shape that leans some way or other, and flows round what is barred."""
    wide, lean = field.dice.uniform(0.7, 1.6), field.dice.choice((-0.9, -0.5, 0.5, 0.9))
    grown: set[Square] = set()
    front, seen = [(0.0, start)], {start}
    while front and len(grown) < size:
        _, at = heappop(front)
        grown.add(at)
        for near in beside(at):
            if near in field.tiles and near not in seen and near not in barred:
                seen.add(near)
                x, y = near[0] - start[0], near[1] - start[1]
                far = x * x / wide + y * y * wide + lean * x * y
                heappush(front, (far * field.dice.uniform(0.75, 1.3), near))
    return grown


@dataclass(frozen=True)
class Patch:
    """Rounded areas of one kind of ground, such as a wood, a pond or a hill."""

    look: Look
    size: tuple[int, int]
    count: tuple[int, int] = (1, 1)
    where: Where = "anywhere"
    core: Look = ""
    """For the squares away from its rim."""
    fringe: Look = ""
    """Dotted round it."""
    feet: int = 0
    """Its height. Steps lead up one that is too high to walk on to."""
    ragged: bool = False
    snug: bool = False
    """Whether it may touch its neighbours, as a ragged one always may."""
    bare: bool = False
    """Whether later steps may put things on it."""

    def __call__(self, field: Field) -> None:
        for _ in range(1 if self.where == "centre" else how_many(field, self.count)):
            for squares in self._shapes(field):
                ramps = list(self._ramps(field, squares)) if self.feet > STEP_FEET else []
                if ramps or self.feet <= STEP_FEET:
                    self._paint(field, squares, ramps)
                    break

    def _shapes(self, field: Field) -> Iterator[set[Square]]:
        size = field.dice.randint(*self.size)
        if self.where == "centre":
            grown = _grow(field, field.middle(1, 1)[:2], size, field.taken)
            shape = rounded(field, field.both(grown) | set(field.prize.grown(1).squares()))
            yield {at for at in shape if field.opposite(at) in shape}
            return
        # A gap is left round it, so that it neither runs into its neighbours nor shuts a way.
        barred = around(
            at for at in field.taken if at in field.tiles and not self._may_touch(field, at)
        )
        barred |= field.taken | around(field.levels)
        for start in [at for at in places(field, self.where) if at not in barred][:_TRIES]:
            grown = _grow(field, start, size, barred)
            grown = grown if self.ragged else rounded(field, grown)
            if 3 * len(grown) >= 2 * size and around(grown).isdisjoint(map(field.opposite, grown)):
                yield grown

    def _may_touch(self, field: Field, at: Square) -> bool:
        return self.ragged or self.snug or field.terrain(at) in (Terrain.OPEN, Terrain.ROAD)

    def _ramps(self, field: Field, squares: set[Square]) -> Iterator[list[Square]]:
        """Up to two flights of steps, each two wide, on different sides."""
        found = 0
        for x, y in field.dice.sample(WAYS, len(WAYS)):
            for top in field.dice.sample(sorted(squares), len(squares)):
                tops = top, (top[0] + y, top[1] + x)
                flight = [(at[0] + x, at[1] + y) for at in tops]
                foot = [(at[0] + x, at[1] + y) for at in flight]
                if (
                    squares.issuperset(tops)
                    and squares.isdisjoint(flight + foot)
                    and field.free(flight)
                    and all(field.walkable(at) and at not in field.levels for at in foot)
                    and min(map(field.from_edge, foot)) > 0
                ):
                    yield flight + foot + list(tops)
                    found += 1
                    break
            if found == (1 if self.where == "centre" or len(squares) < _TWO_FLIGHTS else 2):
                return

    def _paint(self, field: Field, squares: set[Square], ramps: list[list[Square]]) -> None:
        field.paint(sorted(squares), self.look, take=not self.bare)
        if self.core:
            core = inner(field, squares)
            field.paint([at for at in sorted(core) if core.intersection(beside(at))], self.core)
        if self.fringe:
            rim = [at for at in sorted(around(squares)) if field.free([at])]
            field.paint([at for at in rim if field.dice.random() < 0.35], self.fringe)
        if self.feet:
            field.lift(squares, self.feet)
        for ramp in ramps:
            field.paint(ramp[:2], "steps")
            field.lift(ramp[:2], STEP_FEET)
            field.take(ramp)
            field.take(around(ramp[:2]) - squares)
        if self.where == "centre":
            field.take(field.prize.squares())
            field.goals += [min(ramp[0], field.opposite(ramp[0])) for ramp in ramps]


@dataclass(frozen=True)
class Border:
    """Clumps along the edge of the map, which are deepest in the corners."""

    look: Look
    depth: float = 1.6
    solid: bool = False
    """Whether the very edge has no gaps."""

    def __call__(self, field: Field) -> None:
        depths, squares = field.noise(2.8), []
        barred = field.taken | field.levels.keys()
        for at in field.squares:
            x, y = map(min, at, field.opposite(at))
            reach = self.depth * (3.4 * depths[at] - 1.6) + max(0, 2.6 - 0.5 * (x + y))
            deep = min(x, y) < reach + self.solid or (self.solid and min(x, y) == 0)
            if deep and at < field.opposite(at) and at not in barred:
                squares.append(at)
        whole = field.both(squares)
        field.paint([at for at in squares if self.solid or whole & set(beside(at))], self.look)
