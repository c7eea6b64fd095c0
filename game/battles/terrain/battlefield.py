"""Paints a landscape until it gives a map that can be fought over, and writes that for Tiled."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby
from pathlib import Path
from random import Random

from game.battles.terrain import landscapes, ways
from game.battles.terrain.field import Field, NoRoom
from game.errors import BadInput, choose
from game.formats.files import write_together
from game.formats.tiled.elements import as_bytes
from game.grid.squares import Box, Square, area_name, edge_name, square_name
from game.render import tileset
from game.render.layout import Layout
from game.render.tmx import describe_map

LANDSCAPES = {name: landscape.summary for name, landscape in landscapes.ALL.items()}
USUAL_SIZE, LEAST_SIZE, MOST_SIZE = (24, 15), (20, 13), (40, 30)

_ATTEMPTS = 300
_MOST_FILLED = 6


@dataclass(frozen=True)
class Battlefield:
    title: str
    landscape: str
    zones: tuple[tuple[Square, ...], tuple[Square, ...]]
    """Where each side deploys: a rectangle of clear ground in the west, and one in the east."""
    prize: tuple[Square, ...]
    """A rectangle in the very middle that is worth holding."""
    layout: Layout

    def write(self, path: str | os.PathLike[str]) -> None:
        """A Tiled map with no units. The maps in a folder share one copy of the tileset there."""
        write_together(self.files(Path(path)))

    def files(self, path: Path) -> dict[Path, bytes]:
        """What `write` would write."""
        if path.suffix.casefold() != ".tmx":
            raise BadInput(f"{path}: the map is Tiled's XML. Give a name that ends in .tmx.")
        listing, missing = _tileset_beside(path)
        return {**missing, path: as_bytes(describe_map(self.layout, listing.name))}


def generate(
    seed: int, landscape: str | None = None, size: tuple[int, int] | None = None
) -> Battlefield:
    """The same arguments give the same map. Without a landscape, the seed picks one."""
    if landscape is None:
        landscape = Random(f"landscape {seed}").choice(list(LANDSCAPES))
    name = choose("landscape", landscape, LANDSCAPES)
    size = size or USUAL_SIZE
    if not all(
        low <= side <= top for low, side, top in zip(LEAST_SIZE, size, MOST_SIZE, strict=True)
    ):
        asked, least, most = ("x".join(map(str, pair)) for pair in (size, LEAST_SIZE, MOST_SIZE))
        raise BadInput(f"a map of {asked} squares cannot be made. Choose from {least} to {most}.")
    recipe, dice = landscapes.ALL[name], Random(f"{name} {seed}")
    place = dice.choice(recipe.places.split(", "))
    title = f"{dice.choice(recipe.starts.split())}{dice.choice(recipe.endings.split())} {place}"
    for _ in range(_ATTEMPTS):
        field = Field(size, recipe.floor, dice)
        if _paint(field, recipe):
            west, east = field.zone, field.opposite_box(field.zone)
            zones = tuple(west.squares()), tuple(east.squares())
            layout = _lay_out(field, name, title, recipe)
            return Battlefield(title, name, zones, tuple(field.prize.squares()), layout)
    raise BadInput(f"no {name} of this size came of seed {seed}. Try another seed or a larger map.")


def _paint(field: Field, recipe: landscapes.Landscape) -> bool:
    try:
        for step in recipe.steps:
            step(field)
    except NoRoom:
        return False
    pockets = ways.cut_off(field)
    if len(pockets) > _MOST_FILLED:
        return False
    field.paint(pockets, recipe.filler)
    return ways.playable(field)


def _lay_out(field: Field, name: str, title: str, recipe: landscapes.Landscape) -> Layout:
    return Layout(
        name,
        title,
        recipe.summary,
        "5 ft",
        recipe.outdoors,
        field.masks(),
        sides={},
        rooms=[area_name(room) for room in field.rooms],
        doors=[edge_name(door) for door in field.doors],
        lights=[square_name(at) for at in field.lights],
        ground=[(area_name(run), {"level": feet}) for run, feet in _raised_runs(field)],
        rules={},
    )


def _raised_runs(field: Field) -> Iterator[tuple[Box, int]]:
    for (_, feet), run in groupby(field.squares, lambda at: (at[1], field.levels.get(at, 0))):
        if feet:
            yield Box.around(*run), feet


def _tileset_beside(path: Path) -> tuple[Path, dict[Path, bytes]]:
    """Its name, and its files that are still to be written.

    A copy that differs is another release's, or has been edited, and other maps depend on it.
    """
    for number in count(1):
        listing = path.with_name(f"footwork-tiles{f'-{number}' if number > 1 else ''}.tsx")
        files = tileset.copy_as(listing)
        there = [file for file in files if os.path.lexists(file)]
        if all(holds(file, files[file]) for file in there):
            break
    return listing, {file: data for file, data in files.items() if file not in there}


def holds(file: Path, data: bytes) -> bool:
    try:
        return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data
    except OSError:
        return False
