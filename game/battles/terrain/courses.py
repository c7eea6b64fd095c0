"""Painting steps for what runs across the map: rivers, roads and a lane."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush

from game.battles.terrain import ways
from game.battles.terrain.field import STEP_FEET, Field, Look, NoRoom, around
from game.battles.terrain.land import blocks
from game.grid.squares import Square, footprint
from game.grid.terrain import Terrain


@dataclass(frozen=True)
class River:
    """Winds from north to south through the centre, and is crossed there and on each flank."""

    bed: Look
    bank: Look
    crossings: tuple[tuple[Look, Look], ...]
    """The choices for the centre and the flanks. Each is wide enough for a Large unit."""

    def __call__(self, field: Field) -> None:
        height, dice = field.box.height, field.dice
        centre, flank = dice.choice(self.crossings)
        flank_row = dice.randint(max(1, height // 2 - 7), max(1, height // 2 - 5))
        width = 2 if "bridge" in centre else 3
        rows = {y: centre for _, y in field.middle(1, width).squares()}
        rows |= dict.fromkeys(range(flank_row, flank_row + 2), flank)
        course = dict(self._course(field, rows))
        bed = field.both((x, y) for y, span in course.items() for x in span)
        field.paint(sorted(bed), self.bed)
        if self.bank:
            wet = field.noise(2.5)
            bridges = field.both(at for at in bed if "bridge" in rows.get(at[1], ""))
            shore = around(bed) - around(bridges) - field.taken
            wide = [at for at in sorted(shore) if at < field.opposite(at) and at in wet]
            bank = field.both(at for at in wide if wet[at] > 0.35)
            field.paint(sorted(blocks(bed | bank) - bed), self.bank)
        for y, look in rows.items():
            if y in course:
                self._cross(field, [(x, y) for x in course[y]], look)
        span = course[(height - 1) // 2]
        field.prize = field.middle(len(span) + 2, width)
        field.take(field.prize.squares())
        field.goals.append((span[0], height // 2))
        if "road" in flank:
            ends = course[flank_row]
            field.side_crossings = [(ends[0], flank_row), field.opposite((ends[-1], flank_row))]

    def _course(self, field: Field, crossings: Mapping[int, Look]) -> Iterator[tuple[int, range]]:
        """The bed's columns in each row from the centre northwards."""
        middle, dice = field.middle(2, 1), field.dice
        # A bend just short of a crossing would leave a stub of the bed beside it.
        straight = {middle.y, *(y + 1 for y in crossings if y + 1 not in crossings)}
        straight |= {y for y, look in crossings.items() if "bridge" in look or y >= middle.y - 1}
        x, way, last = middle.x, dice.choice((-1, 1)), middle.x
        for y in range(middle.y, -1, -1):
            if y not in straight and dice.random() < 0.9:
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
    """From the edge through the zone to the centre, with a fork over the nearer side crossing."""

    look: Look = "road"

    def __call__(self, field: Field) -> None:
        zone, rough = field.zone, field.noise(3)
        rows = [y for y in range(zone.y, zone.bottom) if 1 < abs(y - field.box.height // 2) < 5]
        gate = 0, field.dice.choice(rows)
        forks = {gate}
        crossings = sorted(field.side_crossings, key=lambda at: abs(at[1] - gate[1]))
        for goal in (field.goals or [field.middle(1, 1)[:2]]) + crossings[:1]:
            route = self._lay(field, self._route(field, forks, goal, rough))
            forks.update(at for at in route if at[0] <= zone.right + 2)
        for start in crossings[1:]:
            row = 0 if start[1] < field.box.height // 2 else field.box.height - 1
            edge = {(x, row) for x in range(start[0] - 3)}
            self._lay(field, self._route(field, edge, start, rough))
        if not field.goals:
            self._lay(field, list(field.middle(1, 1).squares()))

    def _lay(self, field: Field, route: list[Square]) -> list[Square]:
        # It runs one square on to paving, or it would be drawn as stopping short.
        while len(route) > 1 and not field.has(route[1], field.floor):
            route = route[1:]
        field.paint([route[0], *(at for at in route if field.has(at, field.floor))], self.look)
        field.take(route)
        return route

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
            for near in field.beside(at):
                rise = abs(field.levels.get(near, 0) - field.levels.get(at, 0))
                if near in done or not field.walkable(near) or rise > STEP_FEET:
                    continue
                if any(room.holds(near) for room in field.rooms):
                    continue
                price = 1 + 3 * rough[near] + 4 * (field.from_edge(near) == 0)
                price += 6 * (field.terrain(near) not in (Terrain.OPEN, Terrain.ROAD))
                # Two roads side by side would be drawn as one blot.
                price += 2 * any(field.terrain(n) is not Terrain.OPEN for n in field.beside(near))
                if len(before) > 2 and (before[-3][0] == near[0] or before[-3][1] == near[1]):
                    price += 1.2 if before[-3][1] == near[1] else 2.5
                heappush(front, (cost + price, near, (*before, at)))
        raise NoRoom


@dataclass(frozen=True)
class Lane:
    """Keeps later steps off one way across that is wide enough for a Large unit."""

    round_prize: bool = False

    def __call__(self, field: Field) -> None:
        steps, goal = ways.steps(field, 2), field.opposite_box(field.zone)
        front: list[tuple[int, Square, tuple[Square, ...]]] = [(0, field.zone[:2], ())]
        done = set(field.prize.grown(1).touched_by(2).squares() if self.round_prize else ())
        while front:
            cost, at, lane = heappop(front)
            if goal.holds(at):
                field.take(lane)
                return
            if at not in done:
                done.add(at)
                for near in steps[at]:
                    body = tuple(footprint(near, 2).squares())
                    fresh = sum(part not in field.taken for part in body)
                    heappush(front, (cost + 1 + fresh, near, lane + body))
        raise NoRoom
