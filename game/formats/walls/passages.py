"""Reopens the ways that were drawn open, but that no step between two centres can take.

There are three remedies, and the first that suits is used:

- A slanting passage holds centres that touch only at their corners. The two squares beside each
  such step become slivers, which a diagonal step may pass but not end on.
- A doorway straddles two squares, and is moved to the side of one of them.
- A passage holds no centre at all, and is given the squares that it runs over.

None can make a hole. An edge is opened only along a walk on the drawn floor, and a square from
beyond that walk's walls is first shut off from all that it used to lead to.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.formats.walls.floor import Floor, Meeting
from game.formats.walls.layout import DETOUR, Bend, Layout
from game.formats.walls.lines import Door
from game.formats.walls.regions import Regions, all_within
from game.grid.board import Barrier
from game.grid.squares import Square

_LONG_WAY = 100


class Passages:
    def __init__(self, layout: Layout, floor: Floor, doors: Sequence[Door]) -> None:
        self._layout, self._floor = layout, floor
        meetings = [
            meeting
            for meeting in floor.meetings
            if layout.has_footing(meeting.a) and layout.has_footing(meeting.b)
        ]
        links = (link for door in doors for link in floor.through(door))
        by_doors = {at for link in links for at in floor.owners(link)}
        self._regions = Regions(layout.box, meetings, by_doors)
        self._shut = [meeting for meeting in meetings if not self._is_open(meeting.a, meeting.b)]
        self._taken: set[Square] = set()
        """Squares that have been given to the floor on the other side of a wall."""
        self._in_use: set[Square] = set()
        """Squares that a reopened way depends on."""

    def hang(self, door: Door) -> bool:
        """Whether the door has found a place."""
        links = self._floor.through(door)
        links = [link for link in links if self._taken.isdisjoint(self._floor.owners(link))]
        widths = Counter(map(self._floor.owners, links))
        pairs = sorted(widths, key=lambda pair: (_apart(*pair), -widths[pair], pair))
        if side_by_side := [pair for pair in pairs if _apart(*pair) == 1]:
            across = abs(door.end[0] - door.start[0]) + abs(door.end[1] - door.start[1])
            for a, b in side_by_side[: max(1, round(across))]:
                self._layout.hang_door(a, b, door)
                self._in_use |= {a, b}
            return True
        paths = map(self._floor.path, sorted(links, key=lambda at: _apart(*self._floor.owners(at))))
        return any(self._hang_along(path, door) for path in paths)

    def reopen(self) -> tuple[int, int]:
        """How many ways were reopened, and how many that are a square wide could not be."""
        rank = self._regions.rank
        # The likeliest rooms have the first pick of the squares that two passages both need.
        self._shut.sort(key=lambda way: (way.is_wide, rank(way.a), -_apart(way.a, way.b)))
        self._shut.reverse()
        reopened = 0
        for remedy in self._pass_between_slivers, self._move_doorway, self._take_squares:
            reopened += sum(remedy(way) for way in self._shut if self._is_wanted(way))
        self._straighten()
        lost = [way for way in self._shut if way.is_wide and self._is_wanted(way)]
        return reopened, sum(self._is_cut_off(way) and self._joins_rooms(way) for way in lost)

    def _hang_along(self, path: list[Square], door: Door) -> bool:
        """Between the last square on the door's near side, and the first on its far side."""
        near, far = self._around(path[0]), self._around(path[-1])
        first = max(n for n, at in enumerate(path[:-1]) if at in near)
        last = min(n for n, at in enumerate(path) if n > first and at in far)
        path = path[first : last + 1]
        if not self._can_spare(path[1:-1], path[0]):
            return False
        self._open_way(path, path[1:-1])
        self._layout.hang_door(path[0], path[1], door)
        return True

    def _pass_between_slivers(self, way: Meeting) -> bool:
        for step in self._diagonals(way):
            sides = _beside_diagonal(step.a, step.b)
            between_rooms = all(map(self._layout.is_in_a_room, (way.a, way.b)))
            if between_rooms and not self._strangers(step, sides):
                continue  # A doorway, which need take no square.
            if self._may_take(step, [at for at in sides if not self._is_own_sliver(at, step)]):
                self._open_diagonal(step.a, step.b, sides)
                return True
        return False

    def _diagonals(self, way: Meeting) -> Iterator[Meeting]:
        """The way itself, if it is a diagonal step, or those that miss the corner that cuts it."""
        if _beside_diagonal(way.a, way.b):
            yield way
        elif _apart(way.a, way.b) == 1:
            for a, corner in (way.a, way.b), (way.b, way.a):
                for b in sorted(set(self._layout.steps(corner)) - self._taken):
                    if _beside_diagonal(a, b) and self._floor.has_clear_diagonal(a, corner, b):
                        yield way._replace(a=a, b=b)

    def _is_own_sliver(self, at: Square, way: Meeting) -> bool:
        """Where a passage turns, two of its steps pass the same sliver."""
        barriers = (self._layout.barrier(at, end) for end in (way.a, way.b))
        return self._layout.is_sliver(at) and Barrier.NONE in barriers

    def _move_doorway(self, way: Meeting) -> bool:
        paths = [path for path in self._paths(way) if not self._strangers(way, path)]
        if paths:
            self._open_way(min(paths, key=self._walls_along), [])
        return bool(paths)

    def _take_squares(self, way: Meeting) -> bool:
        if min(len(self._regions.neighbours[end]) for end in (way.a, way.b)) == 1:
            return False  # It leads only to a nook.
        for path in self._paths(way):
            strangers = self._strangers(way, path)
            if self._may_take(way, strangers):
                self._open_way(path, strangers)
                return True
        return False

    def _straighten(self) -> None:
        """A slanting passage that is open only as a zigzag would cost twice its length."""
        layout, rank = self._layout, self._regions.rank
        bends: list[Bend] = []
        narrow: set[Bend] = set()
        for bend in layout.bends():
            in_rooms = sum(map(layout.is_in_a_room, (bend.a, bend.corner, bend.b)))
            if in_rooms < 3:
                bends.append(bend)
            if in_rooms < 2:
                narrow.add(bend)
        for bend in bends:
            a, corner, b, beyond = bend
            if (
                not narrow.isdisjoint(bend.next_in_line())
                and self._floor.has_clear_diagonal(a, corner, b)
                and self._taken.isdisjoint((a, corner, b))
                and (rank(beyond) < rank(a) or not layout.has_footing(beyond))
                and self._can_spare([beyond])
            ):
                self._open_diagonal(a, b, [beyond])

    def _is_open(self, a: Square, b: Square) -> bool:
        if _apart(a, b) == 1 and self._layout.barrier(a, b) is not Barrier.WALL:
            return True
        return all_within(_apart(a, b) + DETOUR, {a, b}, self._layout.steps)

    def _is_wanted(self, way: Meeting) -> bool:
        return self._taken.isdisjoint((way.a, way.b)) and not self._is_open(way.a, way.b)

    def _is_cut_off(self, way: Meeting) -> bool:
        return not all_within(_LONG_WAY, {way.a, way.b}, self._layout.steps)

    def _joins_rooms(self, way: Meeting) -> bool:
        return self._regions.joins(way.a, way.b, self._layout.is_in_a_room)

    def _paths(self, way: Meeting) -> list[list[Square]]:
        if _apart(way.a, way.b) == 1:
            return [[way.a, way.b]]
        by_a_side = [[way.a, side, way.b] for side in _beside_diagonal(way.a, way.b)]
        return by_a_side or [self._floor.path(way.link)]

    def _walls_along(self, path: list[Square]) -> int:
        return sum(self._layout.barrier(a, b) is Barrier.WALL for a, b in pairwise(path))

    def _around(self, at: Square) -> set[Square]:
        """The square, and those that share its floor."""
        return ({at} | self._regions.neighbours[at]) - self._taken

    def _strangers(self, way: Meeting, squares: list[Square]) -> list[Square]:
        """Those that are not of the floor at either end of the way."""
        own = self._around(way.a) | self._around(way.b)
        return [at for at in squares if at not in own]

    def _may_take(self, way: Meeting, squares: list[Square]) -> bool:
        """A passage may take from the rock round it, but a crevice may not take from a room."""
        regions = self._regions
        own = regions.rank(way.a)
        others = [regions.rank(at) for at in squares if self._layout.has_footing(at)]
        if way.is_wide:
            above = [rank for rank in others if rank > own]
            lived_in = not own.has_door and any(rank.has_door for rank in above)
            deserves = not above or (not lived_in and self._joins_rooms(way))
        else:
            deserves = (
                all(rank <= own for rank in others)
                and regions.joins(way.a, way.b, lambda at: bool(regions.wide_neighbours[at]))
                and (own not in others or self._is_cut_off(way))
            )
        return deserves and self._can_spare(squares, way.a)

    def _can_spare(self, squares: list[Square], taker: Square | None = None) -> bool:
        """Whether no way depends on them, unless it is of a lower rank than the taker's."""
        layout, regions = self._layout, self._regions
        gone = self._taken.union(squares)
        for at in squares:
            if at in self._in_use:
                return False
            if not layout.has_footing(at):
                if not layout.in_solids[at[1], at[0]]:
                    return False
            elif taker is None or regions.rank(at) >= regions.rank(taker):
                on_board = set(layout.steps(at, through_doors=True)) - gone
                drawn = regions.wide_neighbours[at] - gone - {taker}
                if not layout.are_close(on_board, without=squares) or not all_within(
                    2 * DETOUR, drawn, lambda square: regions.wide_neighbours[square] - gone
                ):
                    return False
        return True

    def _open_way(self, path: list[Square], taken: list[Square]) -> None:
        self._layout.open_way(path, taken)
        self._taken.update(taken)
        self._in_use.update(path)

    def _open_diagonal(self, a: Square, b: Square, slivers: list[Square]) -> None:
        self._layout.open_diagonal(a, b, slivers)
        self._taken.update(slivers)
        self._in_use.update((a, b, *_beside_diagonal(a, b)))


def _apart(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _beside_diagonal(a: Square, b: Square) -> list[Square]:
    """The two squares that a diagonal step passes between, if this is one."""
    if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1:
        return [(a[0], b[1]), (b[0], a[1])]
    return []
