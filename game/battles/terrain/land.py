"""Painting steps for the lie of the land: rivers, roads, patches of ground and the border."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Literal

from game.battles.terrain.field import STEP_FEET, WAYS, Field, Look, NoRoom, around, beside
from game.grid.squares import Box, Square
from game.grid.terrain import Terrain

Where = Literal["anywhere", "centre", "inland", "edge"]

_USUAL_SQUARES = 24 * 15
_TRIES = 25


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


def inner(field: Field, squares: set[Square]) -> set[Square]:
    """Without the rim, except where that is the edge of the map."""
    return {at for at in squares if all(n in squares or n not in field.tiles for n in beside(at))}


def _grow(field: Field, start: Square, size: int, barred: set[Square]) -> set[Square]:
    """A rounded shape that leans some way or other, and flows round what is barred."""
    wide, lean = field.dice.uniform(0.65, 1.5), field.dice.uniform(-0.6, 0.6)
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
    feet: int = 0
    """Its height. Steps lead up one that is too high to walk on to."""
    ragged: bool = False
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
            yield blocks(field.both(grown) | set(field.prize.squares()))
            return
        # A gap is left round it, so that it neither runs into its neighbours nor shuts a way.
        barred = around(
            at for at in field.taken if at in field.tiles and not self._may_touch(field, at)
        )
        barred |= field.taken | field.levels.keys()
        for start in [at for at in places(field, self.where) if at not in barred][:_TRIES]:
            grown = _grow(field, start, size, barred)
            grown = grown if self.ragged else blocks(grown)
            if 3 * len(grown) >= 2 * size and around(grown).isdisjoint(map(field.opposite, grown)):
                yield grown

    def _may_touch(self, field: Field, at: Square) -> bool:
        return self.ragged or field.terrain(at) in (Terrain.OPEN, Terrain.ROAD)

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
            if found == (1 if self.where == "centre" else 2):
                return

    def _paint(self, field: Field, squares: set[Square], ramps: list[list[Square]]) -> None:
        field.paint(sorted(squares), self.look, take=not self.bare)
        if self.core:
            field.paint(sorted(blocks(inner(field, squares))), self.core)
        if self.feet:
            field.lift(squares, self.feet)
        for ramp in ramps:
            field.paint(ramp[:2], "steps")
            field.lift(ramp[:2], STEP_FEET)
            field.take(ramp)
        if self.where == "centre":
            field.take(field.prize.squares())
            field.goals += [min(ramp[2], field.opposite(ramp[2])) for ramp in ramps]


@dataclass(frozen=True)
class River:
    """Winds from north to south through the centre, and is crossed there and on each flank."""

    bed: Look
    bank: Look
    crossings: tuple[tuple[Look, Look], ...]
    """The choices for the centre and the flanks. A bridge is one square wide, and a ford two."""

    def __call__(self, field: Field) -> None:
        height, dice = field.box.height, field.dice
        centre, flank = dice.choice(self.crossings)
        flank_row = dice.randint(1, max(1, height // 2 - 5))
        rows = {y: centre for _, y in field.middle(1, 1 if "bridge" in centre else 3).squares()}
        rows |= dict.fromkeys(range(flank_row, flank_row + (1 if "bridge" in flank else 2)), flank)
        course = dict(self._course(field, rows))
        bed = field.both((x, y) for y, span in course.items() for x in span)
        field.paint(sorted(bed), self.bed)
        if self.bank:
            wet = field.noise(2.5)
            bridges = field.both(at for at in bed if "bridge" in rows.get(at[1], ""))
            shore = around(bed) - around(bridges) - field.taken
            wide = [at for at in sorted(shore) if at < field.opposite(at) and at in wet]
            bank = field.both(at for at in wide if wet[at] > 0.3 or at[1] in rows)
            field.paint(sorted(blocks(bed | bank) - bed), self.bank)
        for y, look in rows.items():
            if y in course:
                self._cross(field, [(x, y) for x in course[y]], look)
        span = course[(height - 1) // 2]
        field.prize = field.middle(len(span) + 2, 1 if "bridge" in centre else 3)
        field.take(field.prize.squares())
        field.goals += [(span[0], height // 2), (course[flank_row][0], flank_row)]
        field.goals.append(field.opposite((course[flank_row][-1], flank_row)))

    def _course(self, field: Field, crossings: Iterable[int]) -> Iterator[tuple[int, range]]:
        """The bed's columns in each row from the centre northwards."""
        middle, dice = field.middle(2, 1), field.dice
        straight = {near for y in crossings for near in (y, y - 1)}
        x, way, last = middle.x, dice.choice((-1, 1)), middle.x
        for y in range(middle.y, -1, -1):
            if y not in straight and dice.random() < 0.8:
                way = -way if abs(x + way - middle.x) > 3 or dice.random() < 0.15 else way
                x += way
            # At a bend it keeps the last row's columns too, so that it stays as wide.
            yield y, range(min(x, last), max(x, last) + middle.width)
            last = x

    def _cross(self, field: Field, squares: list[Square], look: Look) -> None:
        field.clear(squares)
        field.paint(squares, look)
        (west, y), (east, _) = squares[0], squares[-1]
        field.take((x, y) for x in range(west - 2, east + 3))


@dataclass(frozen=True)
class Roads:
    """From the edge of the map through the zone, and on to each crossing or else to the centre."""

    look: Look = "road"
    most: int = 3

    def __call__(self, field: Field) -> None:
        gate = 0, field.zone.y + field.dice.randrange(1, field.zone.height - 1)
        goals = field.goals[: self.most] or [field.middle(1, 1)[:2]]
        rough, laid = field.noise(3), {gate}
        for goal in goals:
            route = self._route(field, laid, goal, rough)
            laid.update(route)
            field.paint(
                [at for at in route if field.terrain(at) is Terrain.OPEN or at in goals], self.look
            )
            field.take(route)
        if not field.goals:
            field.paint(field.middle(1, 1).squares(), self.look)

    def _route(
        self, field: Field, laid: set[Square], goal: Square, rough: dict[Square, float]
    ) -> list[Square]:
        """The easiest way from the goal to a road. It keeps clear of things, and bends gently."""
        front: list[tuple[float, Square, tuple[Square, ...]]] = [(0, goal, ())]
        done = set()
        while front:
            cost, at, before = heappop(front)
            if at in laid:
                return [*before, at]
            if at in done:
                continue
            done.add(at)
            for near in beside(at):
                rise = abs(field.levels.get(near, 0) - field.levels.get(at, 0))
                if near in done or not field.walkable(near) or rise > STEP_FEET:
                    continue
                if any(room.holds(near) for room in field.rooms):
                    continue
                price = 1 + 3 * rough[near] + 4 * (field.from_edge(near) == 0)
                price += 6 * (field.terrain(near) not in (Terrain.OPEN, Terrain.ROAD))
                if len(before) > 2 and (before[-3][0] == near[0] or before[-3][1] == near[1]):
                    price += 0.7 if before[-3][1] == near[1] else 2.5
                heappush(front, (cost + price, near, (*before, at)))
        raise NoRoom


@dataclass(frozen=True)
class Border:
    """Clumps along the edge of the map, which are deepest in the corners."""

    look: Look
    depth: float = 1.6
    solid: bool = False
    """Whether the very edge has no gaps."""

    def __call__(self, field: Field) -> None:
        depths, squares = field.noise(2.6), []
        for at in field.squares:
            x, y = map(min, at, field.opposite(at))
            reach = self.depth * (2 * depths[at] - 0.75) + max(0, 1.7 - 0.36 * (x + y))
            deep = min(x, y) < reach + self.solid or (self.solid and min(x, y) == 0)
            if deep and at < field.opposite(at) and at not in field.taken | field.levels.keys():
                squares.append(at)
        edge = Box(1, 1, field.box.width - 2, field.box.height - 2)
        field.paint(
            [
                at
                for at in squares
                if (self.solid and not edge.holds(at)) or any(n in squares for n in beside(at))
            ],
            self.look,
        )
