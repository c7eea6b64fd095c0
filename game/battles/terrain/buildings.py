"""Painting steps for what people have built: houses, ruins, paved places and fields."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.battles.terrain.field import WAYS, Field, Look, NoRoom, around, beside, shape_of
from game.battles.terrain.land import Where, how_many, places
from game.grid.squares import Box, Square
from game.grid.terrain import Terrain

Sizes = tuple[tuple[int, int], ...]


def site(field: Field, sizes: Sizes, where: Where) -> Box | None:
    """A free, level rectangle with a way round it."""
    blocked = {at for at in field.taken if at in field.tiles and not _is_clear(field, at)}
    barred = field.taken | around(blocked) | field.levels.keys()
    spots = places(field, where)
    for width, height in field.dice.sample(sizes, len(sizes)):
        for x, y in spots:
            box = Box(x - width // 2, y - height // 2, width, height)
            if (
                box.clipped(field.box) == box
                and barred.isdisjoint(box.squares())
                and box.apart(field.opposite_box(box)) > 2
                and (where == "edge" or box.grown(1).clipped(field.box) == box.grown(1))
            ):
                return box
    return None


def _is_clear(field: Field, at: Square) -> bool:
    indoors = any(room.holds(at) for room in field.rooms)
    return field.terrain(at) in (Terrain.OPEN, Terrain.ROAD) and not indoors


def side(box: Box, way: Square) -> list[Square]:
    """The squares along one side, from corner to corner."""
    return [(x, y) for x, y in box.squares() if not box.holds((x + way[0], y + way[1]))]


def corners(box: Box) -> list[Square]:
    return [(x, y) for y in (box.y, box.bottom - 1) for x in (box.x, box.right - 1)]


def furnish(field: Field, room: Box, looks: Sequence[Look], keep_clear: set[Square]) -> None:
    """Each thing goes against a wall if there is a place for it, and no two touch."""
    used = set(keep_clear)
    walls = [at for at in room.squares() if not room.grown(-1).holds(at)]
    for look in looks:
        spots = field.dice.sample(corners(room), 4) + field.dice.sample(walls, len(walls))
        for at in spots:
            squares = list(shape_of(look, at))
            if used.isdisjoint(squares) and all(map(room.holds, squares)):
                field.paint(squares, look)
                used |= around(field.both(squares))
                break


@dataclass(frozen=True)
class House:
    """One room with thin walls. A door on two sides makes it a short cut as well as a shelter."""

    sizes: Sizes
    furniture: tuple[Look, ...]
    count: tuple[int, int] = (1, 1)

    def __call__(self, field: Field) -> None:
        for _ in range(how_many(field, self.count)):
            if room := site(field, self.sizes, "anywhere"):
                field.paint(room.squares(), "planks|flagstones")
                field.rooms += [room, field.opposite_box(room)]
                inwards = 0, 1 if room.y < field.opposite_box(room).y else -1
                ways = inwards, field.dice.choice(((1, 0), (-1, 0)))
                furnish(field, room, self.furniture, {_cut_door(field, room, way) for way in ways})
        if not field.rooms:
            raise NoRoom


@dataclass(frozen=True)
class Inn:
    """A house round the prize, with a door in each wall."""

    sizes: Sizes
    furniture: tuple[Look, ...]

    def __call__(self, field: Field) -> None:
        room = field.middle(*field.dice.choice(self.sizes))
        field.paint(room.squares(), "planks")
        field.paint(field.prize.squares(), "rug")
        field.rooms.append(room)
        doorsteps = [_cut_door(field, room, way) for way in ((-1, 0), (0, -1))]
        furnish(field, room, self.furniture, field.both([*doorsteps, *field.prize.squares()]))
        field.goals.append((room.x - 1, doorsteps[0][1]))


def _cut_door(field: Field, room: Box, way: Square) -> Square:
    """Returns the square just inside it."""
    inside = field.dice.choice(side(room, way)[1:-1])
    outside = inside[0] + way[0], inside[1] + way[1]
    field.add_door(inside, outside)
    if field.terrain(outside) is Terrain.OPEN:
        field.paint([outside], "paving")
    return inside


@dataclass(frozen=True)
class Plot:
    """A rectangle of one kind, such as a shut house or a field, perhaps fenced on two sides."""

    look: Look
    sizes: Sizes
    count: tuple[int, int] = (1, 1)
    where: Where = "anywhere"
    fence: Look = ""
    topping: Look = ""
    spill: Look = ""
    """For a square or two beside it."""

    def __call__(self, field: Field) -> None:
        for _ in range(how_many(field, self.count)):
            if box := site(field, self.sizes, self.where):
                fence = []
                if self.fence:
                    across, down = field.dice.choice((-1, 1)), field.dice.choice((-1, 1))
                    fence = side(box, (across, 0)) + side(box, (0, down))
                    field.paint(fence, self.fence)
                field.paint([at for at in box.squares() if at not in fence], self.look)
                if self.topping:
                    field.paint([(box.x + box.width // 2, box.y + box.height // 2)], self.topping)
                if self.spill:
                    rim = sorted({near for at in box.squares() for near in beside(at)})
                    free = [at for at in rim if field.free([at])]
                    field.paint(field.dice.sample(free, min(2, len(free))), self.spill)


@dataclass(frozen=True)
class Ruin:
    """Thick walls with a doorway, a breach, and one corner fallen in."""

    sizes: Sizes
    furniture: tuple[Look, ...]
    count: tuple[int, int] = (1, 1)
    where: Where = "anywhere"

    def __call__(self, field: Field) -> None:
        for _ in range(how_many(field, self.count)):
            if box := site(field, self.sizes, self.where):
                self._build(field, box)

    def _build(self, field: Field, box: Box) -> None:
        dice, room = field.dice, box.grown(-1)
        open_sides = [way for way in WAYS if min(map(field.from_edge, side(box, way)[1:-1])) > 0]
        if len(open_sides) < 2:
            return
        front, back = dice.sample(open_sides, 2)
        doorway, breach = (dice.choice(side(box, way)[1:-1]) for way in (front, back))
        corner = max(corners(box), key=lambda at: Box(*at).apart(Box(*doorway)) + dice.random())
        fallen = {at for at in (corner, *beside(corner)) if box.holds(at)} - around([doorway])
        rim = [at for at in box.squares() if not room.holds(at)]
        gaps = {doorway, breach} | fallen
        field.paint([at for at in box.squares() if at != corner], "flagstones")
        walls = [at for at in rim if at not in gaps]
        field.paint(walls, "wall")
        field.paint([at for at in sorted(gaps - {doorway}) if dice.random() < 0.6], "rubble")
        outside = doorway[0] + front[0], doorway[1] + front[1]
        if all(field.has((doorway[0] + y, doorway[1] + x), "wall") for x, y in _both_ways(front)):
            field.add_door(doorway, outside)
        field.take([corner, outside, (breach[0] + back[0], breach[1] + back[1])])
        furnish(field, room, self.furniture, {near for at in gaps for near in beside(at)})


def _both_ways(way: Square) -> tuple[Square, Square]:
    return way, (-way[0], -way[1])


@dataclass(frozen=True)
class Court:
    """A paved place round the prize, with something at each corner."""

    floor: Look
    sizes: Sizes
    posts: tuple[Look, ...]
    centre: Look = ""
    feet: int = 0
    """The height of the prize."""

    def __call__(self, field: Field) -> None:
        box = field.middle(*field.dice.choice(self.sizes))
        field.paint([at for at in box.squares() if at not in corners(box)], self.floor)
        posts = corners(box.grown(-1))
        field.prize = field.middle(2, 3) if field.prize.holds(posts[0]) else field.prize
        for at, look in zip(posts, self.posts, strict=False):
            field.paint([at], look)
        if self.centre:
            field.paint(field.prize.squares(), self.centre)
        if self.feet:
            field.lift(field.prize.squares(), self.feet)
        field.goals.append(field.dice.choice(side(box, (-1, 0))[1:-1]))
