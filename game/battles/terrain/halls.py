"""The painting step for rooms cut out of rock, and the passages between them."""

from dataclasses import dataclass
from itertools import product

from game.battles.terrain import ways
from game.battles.terrain.buildings import Sizes, corners, furnish, side
from game.battles.terrain.field import Field, Look, NoRoom, around, beside
from game.grid.squares import Box, Square

_LONGEST_PASSAGE = 4


@dataclass(frozen=True)
class Halls:
    """A broad way leads from each zone to a pillared hall, and doors lead round it by chambers."""

    hall_sizes: Sizes
    chamber_sizes: Sizes
    chambers: tuple[tuple[Look, ...], ...]
    """The furniture of each kind of chamber."""
    flooded: Look

    def __call__(self, field: Field) -> None:
        field.paint(field.squares, "rock", take=False)
        hall = field.middle(*field.dice.choice(self.hall_sizes))
        row = field.middle(1, 3).y + field.dice.randint(-1, 1)
        nave = Box(field.zone.right, row, hall.x - field.zone.right, 3)
        rooms = [field.zone, hall, nave]
        for room in rooms:
            field.clear(room.squares())
        self._furnish_hall(field, hall, nave)
        chambers = self._chambers(field, rooms)
        rooms += chambers
        rooms += map(field.opposite_box, list(rooms))
        ways_in: set[Square] = set()
        for chamber in chambers:
            self._join(field, chamber, rooms, ways_in)
        far_side = field.opposite(field.zone[:2])
        if far_side not in ways.flood(ways.steps(field), [field.zone[:2]], hall.squares()):
            raise NoRoom
        keep_clear = {near for at in ways_in for near in beside(at)}
        field.take(keep_clear)
        kinds = field.dice.sample(self.chambers, len(self.chambers))
        for number, chamber in enumerate(chambers):
            if number == 1:
                dry = field.dice.sample(corners(chamber), 2)
                wet = set(chamber.squares()) - {*dry, *beside(dry[0])}
                field.paint(sorted(wet), self.flooded)
                field.paint([at for at in dry[:1] if at not in keep_clear], "urns|barrel")
            else:
                furnish(field, chamber, kinds[number % len(kinds)], keep_clear)

    def _chambers(self, field: Field, rooms: list[Box]) -> list[Box]:
        """As many as fit, with a wall's thickness between them."""
        inside, chambers = field.box.grown(-1), []
        barred = around(field.both(at for room in rooms for at in room.squares()))
        spots = field.dice.sample(field.squares, len(field.squares))
        for size, at in product(self.chamber_sizes, spots):
            box = Box(*at, *size)
            if (
                at not in barred
                and box.clipped(inside) == box
                and barred.isdisjoint(box.squares())
                and box.apart(field.opposite_box(box)) > 1
            ):
                chambers.append(box)
                field.clear(box.squares())
                barred |= around(field.both(box.squares()))
        return chambers

    def _join(self, field: Field, chamber: Box, rooms: list[Box], dug: set[Square]) -> None:
        """Dig a straight passage out of each side that has a room beyond it, and no way yet."""
        joined = 0
        for way in (1, 0), (-1, 0), (0, 1), (0, -1):
            wall = side(chamber, way)
            if any((x + way[0], y + way[1]) in dug for x, y in wall):
                joined += 1
                continue
            for start in field.dice.sample(wall, len(wall)):
                if passage := self._passage(field, start, way, rooms):
                    field.clear(passage)
                    dug |= field.both(passage)
                    if field.dice.random() < 0.6:
                        field.add_door(start, passage[0])
                    joined += 1
                    break
        if not joined:
            raise NoRoom

    def _passage(self, field: Field, start: Square, way: Square, rooms: list[Box]) -> list[Square]:
        passage: list[Square] = []
        for far in range(1, _LONGEST_PASSAGE + 2):
            x, y = start[0] + far * way[0], start[1] + far * way[1]
            if any(room.holds((x, y)) for room in rooms):
                return passage if field.walkable((x, y)) else []
            across = (x, y), (x + way[1], y + way[0]), (x - way[1], y - way[0])
            if not all(field.has(at, "rock") for at in across):
                break
            passage.append((x, y))
        return []

    def _furnish_hall(self, field: Field, hall: Box, nave: Box) -> None:
        field.prize = field.middle(2 if hall.width < 8 else 4, 3)
        row = nave.y + 1
        field.paint(((x, row) for x in range(nave.x, field.prize.x)), "runner")
        field.paint(field.prize.squares(), "dais")
        field.paint([(field.zone.x, row)], "stairs")
        fires = [
            at for at in corners(hall) if at[0] == hall.x and not nave.y <= at[1] < nave.bottom
        ]
        field.paint(fires, "brazier")
        field.lights += sorted(field.both(fires))
        inset = 1 if hall.height > 5 else 0
        for x in range(hall.x + 2 - inset, hall.x + hall.width // 2 - 1, 2):
            pair = (x, hall.y + inset), (hall.right - 1 - x + hall.x, hall.y + inset)
            field.paint([at for at in pair if not field.has(at, "runner")], "pillar")
        field.take(hall.squares())
