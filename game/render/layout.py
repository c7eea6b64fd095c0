"""A map as two grids of letters, and how that becomes tiles and a board."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.grid.board import Barrier, Board, Mask
from game.grid.squares import Box, area, square
from game.grid.terrain import Terrain
from game.render import autotile
from game.render.tileset import FAMILIES, NUMBERS, Cells, Fit, Layer, N, W

GROUND = {
    ".": "grass",
    "=": "grass road",
    "~": "grass shallows",
    "f": "grass road shallows riffles",
    "w": "grass shallows deep",
    "B": "grass road shallows deep bridge_across",
    "^": "grass cliff",
    "_": "grass chasm",
    "b": "grass road chasm bridge_across",
    "+": "flagstones",
    "-": "planks",
    "r": "planks rug",
    "c": "cobbles",
    ":": "dungeon",
    "d": "dungeon dais",
    "p": "dungeon pool",
    "#": "flagstones wall",
    "X": "dungeon rock",
    "s": "sand",
    "S": "sand shallows",
    "e": "sand road",
    "o": "sea",
    "i": "sea shore",
    "h": "grass hill",
    "H": "grass road hill",
    "u": "grass field",
    "R": "dungeon runner",
    ",": "cave",
    "C": "cave cavern",
    "I": "cave ice",
    "L": "cave ledge",
    "K": "cave ledge cavern",
    "g": "cave ledge hoard",
    "v": "cave chasm",
}
THINGS = {
    "t": "undergrowth tree",
    "o": "boulder",
    "L": "log",
    "C": "cart",
    "W": "well",
    "b": "barrel",
    "c": "crate",
    "I": "pillar",
    "S": "sarcophagus",
    "A": "altar",
    "F": "brazier",
    "H": "hearth",
    "T": "table tableware",
    "O": "round_table tableware",
    "B": "bar",
    "D": "bar tableware",
    "%": "rubble",
    "m": "mud",
    "n": "bones",
    "s": "stools",
    "k": "sacks",
    "<": "stairs",
    "h": "ladder",
    "*": "flowers",
    ",": "paving",
    "|": "reeds",
    "@": "lilies",
    "'": "riffles",
    "v": "ivy",
    "i": "candles",
    "R": "roof",
    "N": "fence",
    "P": "parapet",
    "V": "parapet scaling_down",
    ">": "parapet scaling_across",
    "E": "tent",
    "G": "stand",
    "y": "cactus",
    "j": "tilt",
    "Z": "shingles",
    "K": "roof chimney",
    "M": "shingles chimney",
    "J": "hedge",
    "Y": "palm",
    ";": "scrub",
    "!": "buoy",
    "$": "strongbox",
    "Q": "wagon",
    "z": "bedroll",
    "u": "stump",
    "x": "straw",
    "q": "toadstools",
    "U": "urns",
    "X": "statue",
    "e": "effigy",
    "0": "seal",
    "a": "stalagmite",
    "&": "crystals",
    "r": "ribs",
    "g": "coins",
    "=": "steps",
}
"""Any other letter is nothing, so the grid of things can repeat walls and water as a guide."""


class Unit(NamedTuple):
    name: str
    kind: str
    at: str
    """A square, or a rectangle for a large unit."""
    weapon: str = ""
    armour: str = ""
    more: Mapping[str, str | int] = {}


class Objective(NamedTuple):
    name: str
    area: str
    properties: Mapping[str, str | int]


class Mark(NamedTuple):
    """An object of one of our Tiled classes, such as a light, a trigger or a secret door."""

    kind: str
    at: str
    """A square, a rectangle or an edge."""
    properties: Mapping[str, str | int] = {}
    name: str = ""


@dataclass(frozen=True)
class Layout:
    name: str
    title: str
    summary: str
    square: str
    outdoors: bool
    plan: str | Mapping[str, Mask]
    """Rows of the ground, a space, and the things that stand on it. Or each family's squares."""
    sides: Mapping[str, list[Unit]]
    rooms: list[str] = field(default_factory=list)
    """Rectangles with thin walls round them. A later one is cut out of an earlier one."""
    doors: list[str] = field(default_factory=list)
    lights: list[str] = field(default_factory=list)
    objectives: list[Objective] = field(default_factory=list)
    ground: list[tuple[str, Mapping[str, str | int]]] = field(default_factory=list)
    """Rectangles, each with properties such as `level`."""
    rules: Mapping[str, str | int] = field(default_factory=lambda: {"rules": "skirmish"})
    """The rule system, and any of its options."""
    marks: Mapping[str, list[Mark]] = field(default_factory=dict)
    """More layers of objects, by name. One on an edge takes the place of the thin wall there."""

    def covered(self) -> dict[str, Mask]:
        """The squares under each family."""
        if not isinstance(self.plan, str):
            return dict(self.plan)
        rows = [line.split() for line in self.plan.strip().splitlines()]
        masks: dict[str, Mask] = {}
        for legend, grid in zip((GROUND, THINGS), zip(*rows, strict=True), strict=True):
            letters = np.array([list(row) for row in grid])
            for letter, names in legend.items():
                for name in names.split():
                    masks[name] = (letters == letter) | masks.get(name, False)
        return masks

    def layers(self) -> dict[Layer, Cells]:
        masks = self.covered()
        stamps = {name for name in masks if FAMILIES[name].fit is Fit.STAMP}
        plain = [(name, where) for name, where in masks.items() if name not in stamps]
        layers = autotile.lay([*self._finish(masks), *plain])
        for name in sorted(stamps):
            # With a margin, or what touches the border would seem to carry on beyond it.
            later = autotile.beside(np.pad(masks[name], 1), N | W)[1:-1, 1:-1]
            for y, x in np.argwhere(masks[name] & ~later).tolist():
                _stamp(layers, name, x, y)
        for x, y in map(square, self.lights):
            _stamp(layers, "glow", x - 1, y - 1)
        return dict(sorted(layers.items()))

    def board(self) -> Board:
        """The map as the rules will read it from the tiles."""
        layers, masks = self.layers(), self.covered()
        board = Board.blank(*layers[Layer.GROUND].shape[::-1])
        for layer, cells in layers.items():
            for family in FAMILIES.values():
                if family.layer is layer and family.terrain is not None:
                    board.terrain[np.isin(cells, NUMBERS[family.name])] = family.terrain
        room, floor = self._room_numbers(masks), board.terrain != Terrain.WALL
        board.edges[0, :, :-1][(room[:, 1:] != room[:, :-1]) & floor[:, 1:] & floor[:, :-1]] = (
            Barrier.WALL
        )
        board.edges[1, :-1][(room[1:] != room[:-1]) & floor[1:] & floor[:-1]] = Barrier.WALL
        marked = (mark.at for marks in self.marks.values() for mark in marks if "|" in mark.at)
        for first, second in (sorted(map(square, edge.split("|"))) for edge in marked):
            board.edges[int(first[0] == second[0]), first[1], first[0]] = 0
        return board.with_edges(doors=self.doors)

    def _room_numbers(self, masks: Mapping[str, Mask]) -> Cells:
        numbers = np.zeros(masks["wall"].shape, np.uint16)
        whole = Box(0, 0, *numbers.shape[::-1])
        for number, room in enumerate(self.rooms, 1):
            numbers[area(room).slices(whole)] = number
        return numbers

    def _finish(self, masks: Mapping[str, Mask]) -> Iterator[autotile.Coat]:
        """What no letter asks for: weathering, litter and the shadows of walls."""
        floors = "grass", "dungeon", "flagstones", "cave"
        bare = ~np.any([where for name, where in masks.items() if name not in floors], axis=0)
        solid = np.any([masks[name] for name in ("wall", "rock", "roof", "shingles")], axis=0)
        room, floor = self._room_numbers(masks), ~solid
        # A tint spreads to the north and west of its squares, and must stay out of the rooms.
        grassy = not (masks["sea"] | masks["sand"] | masks["cave"]).any()
        yield from autotile.weathering((room == 0) & ~autotile.beside(room > 0, 255) & grassy)
        yield from autotile.litter(bare & masks["grass"], outdoors=True)
        yield from autotile.litter(bare & ~masks["grass"], outdoors=False)
        for number in range(len(self.rooms) + 1):
            yield "shadow", floor & (room == number)


def _stamp(layers: dict[Layer, Cells], name: str, x: int, y: int) -> None:
    family = FAMILIES[name]
    cells = layers.setdefault(family.layer, np.zeros_like(layers[Layer.GROUND]))
    cells[y : y + family.height, x : x + family.width] = NUMBERS[name]
