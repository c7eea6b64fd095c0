"""A map while it is being painted. Whatever bears on the rules is painted on both halves."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

import numpy as np

from game.grid.board import Mask
from game.grid.squares import Box, Edge, Square, edge_between
from game.grid.terrain import ON_FOOT, Terrain
from game.render.tileset import FAMILIES, Fit, Layer

Look = str
"""Families of tiles with spaces between them. `|` parts other looks that play just the same."""

WAYS = (1, 0), (0, 1), (-1, 0), (0, -1)
STEP_FEET = 5
"""The most that a unit goes up or down without climbing."""
_ZONE = 3, 8
_WIDEST_FIGHT = 26
"""From the back of one zone to the back of the other. A wider map has land behind them."""
_FAR = 6
"""Squares further than this from anything are all as empty as each other."""


class NoRoom(Exception):
    """Something that the landscape needs does not fit, so the map is begun again."""


def beside(at: Square) -> list[Square]:
    return [(at[0] + x, at[1] + y) for x, y in WAYS]


def around(squares: Iterable[Square], by: int = 1) -> set[Square]:
    """These squares, and all that are within `by` of them."""
    span = range(-by, by + 1)
    return {(x + across, y + down) for x, y in squares for across in span for down in span}


class Field:
    def __init__(self, size: tuple[int, int], floor: str, dice: Random) -> None:
        self.box, self.floor, self.dice = Box(0, 0, *size), floor, dice
        self.squares = list(self.box.squares())
        self.tiles = {at: {Layer.GROUND: floor} for at in self.squares}
        self._beside = {at: [n for n in beside(at) if n in self.tiles] for at in self.squares}
        self._terrain = dict.fromkeys(self.squares, Terrain.OPEN)
        self.levels: dict[Square, int] = {}
        self.rooms: list[Box] = []
        """Each has thin walls round it."""
        self.doors: list[Edge] = []
        self.lights: list[Square] = []
        self.goals: list[Square] = []
        """Where roads should lead from the western zone."""
        self.side_crossings: list[Square] = []
        """The western end of each way over a river, but for the one at the centre."""
        depth, length = _ZONE[0], _ZONE[1] + max(0, self.box.height - 15) // 2
        x = max(1, (self.box.width - _WIDEST_FIGHT) // 2)
        y = max(1, (self.box.height - length) // 2 + dice.randint(-1, 2))
        self.zone = Box(x, min(y, self.box.height - length - 1), depth, length)
        """The western one."""
        self.prize = self.middle(4, 3)
        self.taken = self.both(self.zone.squares())
        """Squares that later steps leave alone."""

    def opposite(self, at: Square) -> Square:
        return self.box.width - 1 - at[0], self.box.height - 1 - at[1]

    def opposite_box(self, box: Box) -> Box:
        return Box(*self.opposite((box.right - 1, box.bottom - 1)), box.width, box.height)

    def both(self, squares: Iterable[Square]) -> set[Square]:
        return {twin for at in squares for twin in (at, self.opposite(at))}

    def middle(self, width: int, height: int) -> Box:
        """A box at the very centre, which is a square longer where it has to be."""
        x, y = (self.box.width - width) // 2, (self.box.height - height) // 2
        return Box(x, y, self.box.width - 2 * x, self.box.height - 2 * y)

    def beside(self, at: Square) -> list[Square]:
        return self._beside[at]

    def from_edge(self, at: Square) -> int:
        x, y = at
        return min(x, y, self.box.width - 1 - x, self.box.height - 1 - y)

    def free(self, squares: Iterable[Square]) -> bool:
        return all(at in self.tiles and at not in self.taken for at in squares)

    def has(self, at: Square, family: str) -> bool:
        return at in self.tiles and self.tiles[at].get(FAMILIES[family].layer) == family

    def terrain(self, at: Square) -> Terrain:
        return self._terrain[at]

    def walkable(self, at: Square) -> bool:
        return self._terrain.get(at) in ON_FOOT

    def looks(self, look: Look) -> tuple[str, str]:
        """One for each half, and not the same if there is a choice."""
        choices = look.split("|")
        self.dice.shuffle(choices)
        return choices[0], choices[-1]

    def paint(self, squares: Iterable[Square], look: Look, *, take: bool = True) -> None:
        here = [at for at in squares if at in self.tiles]
        there = [self.opposite(at) for at in here]
        near, far = self.looks(look)
        self.decorate(here, near)
        self.decorate(there, far if around(here).isdisjoint(there) else near)
        if take:
            self.take(here)

    def decorate(self, squares: Iterable[Square], families: str) -> None:
        """Paint one half alone."""
        tiles = {FAMILIES[name].layer: name for name in families.split()}
        for at in squares:
            self.tiles[at].update(tiles)
            # The topmost wins, as it does when the map is read.
            kinds = [FAMILIES[name].terrain for _, name in sorted(self.tiles[at].items())]
            self._terrain[at] = [kind for kind in kinds if kind is not None][-1]

    def clear(self, squares: Iterable[Square]) -> None:
        for at in self.both(squares) & self.tiles.keys():
            self.tiles[at] = {Layer.GROUND: self.floor}
            self._terrain[at] = Terrain.OPEN

    def take(self, squares: Iterable[Square]) -> None:
        self.taken |= self.both(squares)

    def lift(self, squares: Iterable[Square], feet: int) -> None:
        self.levels |= dict.fromkeys(self.both(squares), feet)

    def add_door(self, inside: Square, outside: Square) -> None:
        self.doors.append(edge_between(inside, outside))
        self.doors.append(edge_between(self.opposite(inside), self.opposite(outside)))

    def emptiest(self, among: Sequence[Square]) -> list[Square]:
        """The free squares among these, with those in the widest open spaces mostly first."""
        front = [at for at in self.squares if at in self.taken and len(self.tiles[at]) > 1]
        away = dict.fromkeys(front, 0)
        for at in front:
            for near in self.beside(at):
                if near not in away:
                    away[near] = away[at] + 1
                    front.append(near)
        worth = {
            at: min(away.get(at, _FAR), _FAR, self.from_edge(at) + 2) + 1.5 * self.dice.random()
            for at in among
            if at not in self.taken
        }
        return sorted(worth, key=worth.__getitem__, reverse=True)

    def noise(self, grain: float) -> dict[Square, float]:
        """From 0 to 1, changing smoothly over about `grain` squares."""
        across, down = (int(side / grain) + 2 for side in self.box[2:])
        knots = [[self.dice.random() for _ in range(across)] for _ in range(down)]
        heights = {}
        for at in self.squares:
            (x, east), (y, south) = (divmod(part / grain, 1) for part in at)
            upper, lower = (
                row[int(x)] * (1 - east) + row[int(x) + 1] * east
                for row in knots[int(y) : int(y) + 2]
            )
            heights[at] = upper * (1 - south) + lower * south
        return heights

    def masks(self) -> dict[str, Mask]:
        masks = {name: np.zeros((self.box.height, self.box.width), bool) for name in FAMILIES}
        for (x, y), tiles in self.tiles.items():
            for name in tiles.values():
                masks[name][y, x] = True
        return masks


def shape_of(look: Look, at: Square) -> Iterator[Square]:
    """The squares that one thing covers."""
    family = FAMILIES[look.split("|")[0].split()[0]]
    return Box(*at, *((family.width, family.height) if family.fit is Fit.STAMP else ())).squares()
