"""Universal VTT, as Dungeondraft and others export it: a picture, walls, portals and lights."""

import base64
import math
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.errors import BadInput, quoted, within
from game.formats import images, outlines
from game.formats.files import read_bytes
from game.formats.importers import uvtt_lights
from game.formats.importers.sketch import Backdrop, Sketch, owned_up
from game.formats.names import beside
from game.formats.walls.fitting import Drawing, fit
from game.formats.walls.lines import Door, Line, out_to_the_edge
from game.grid.board import Board
from game.grid.terrain import Terrain
from game.tables import read_export

_Place = Annotated[float, Meta(ge=-1e6, le=1e6)]
_ON_THE_LINE = 0.05
_CLOSES = 0.1
_NARROWEST = 0.6
"""Map makers draw doorways and passages well under a square wide."""
_LONGEST_NAME = 1000


class _Point(Struct, frozen=True):
    x: _Place
    y: _Place


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point = _Point(0, 0)


class _Portal(Struct):
    bounds: Annotated[list[_Point], Meta(min_length=2)]
    closed: bool = True


class _Export(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


def read(document: Mapping[str, Any], path: Path) -> Sketch:
    export = read_export(document, _Export)
    origin, size = export.resolution.map_origin, export.resolution.map_size
    board = Board.blank(*(math.ceil(side - _ON_THE_LINE) for side in (size.x, size.y)))

    def moved(drawn: list[list[_Point]] | None) -> list[Line]:
        listed = (line for line in drawn or () if len(line) > 1)
        return [[(point.x - origin.x, point.y - origin.y) for point in line] for line in listed]

    walls, solids, furniture = moved(export.line_of_sight), [], []
    for line in moved(export.objects_line_of_sight):
        if len(line) == 2 or math.dist(line[0], line[-1]) >= _CLOSES:
            walls.append(line)
        elif all(max(along) - min(along) < 1 - _ON_THE_LINE for along in zip(*line, strict=True)):
            furniture.append([*line, line[0]])
        else:
            solids.append([*line, line[0]])
            box, covered = outlines.covered(line, board.box)
            board.terrain[box.slices(board.box)][covered] = Terrain.WALL
    portals = export.portals or []
    doors = [
        Door(line[0], line[-1], is_open=not portal.closed)
        for portal, line in zip(portals, moved([portal.bounds for portal in portals]), strict=True)
    ]
    carried_on = out_to_the_edge([*walls, *solids, *(door.line for door in doors)], size.x, size.y)
    fitted = fit(Drawing([*walls, *carried_on], doors, solids, furniture, _NARROWEST), board)

    def outside(line: Line) -> bool:
        return any(not (-0.5 < x < size.x + 0.5 and -0.5 < y < size.y + 0.5) for x, y in line)

    written = uvtt_lights.listed(document)
    lights = tuple(uvtt_lights.shapes(written, (origin.x, origin.y), fitted.board))
    counts = [
        (sum(map(_off_grid, walls)), "wall", "moved to the nearest grid lines"),
        (sum(map(outside, walls)), "wall", "cut off at the edge of the picture"),
        (sum(_off_grid(door.line) for door in doors), "door", "moved to a square's side"),
        (len(fitted.lost_doors), "door", "left out, having no square on one side"),
        (sum(door.is_open for door in doors), "open portal", "taken as an open door, not a window"),
        (fitted.ways_reopened, "narrow or slanting step", "kept open between the walls"),
        (fitted.ways_lost, "passage", "shut, since the floor beside it needs the same squares"),
        (len(solids) + len(furniture) - fitted.lost_furniture, "object", "taken as solid wall"),
        (fitted.lost_furniture, "object", "left out, as too small to fill a square or in the way"),
        (len(written) - len(lights), "light", "left out, as unlit, damaged or off the floor"),
    ]
    guesses = owned_up(counts)
    if not walls:
        guesses.append("The file holds no walls.")
    backdrop = None
    try:
        data = _picture(export.image or "", path)
    except images.NoPicture as error:
        guesses.append(f"The floor is drawn plain, since {error}")
    else:
        width, height = images.size_of(data)
        backdrop = Backdrop(data, (width / size.x, height / size.y), board.width, board.height)
    return Sketch(
        "Universal VTT",
        fitted.board,
        tuple(guesses),
        backdrop,
        lights=lights,
        lighting=uvtt_lights.ambient(document),
    )


def _off_grid(line: Line) -> bool:
    return any(abs(value - round(value)) > _ON_THE_LINE for point in line for value in point)


def _picture(image: str, path: Path) -> bytes:
    """The file holds its picture in Base64, which has no dots, or else gives a file's name."""
    if not image.strip():
        raise images.NoPicture("the file holds no picture.")
    if "." in image[-_LONGEST_NAME:] and not image.startswith("data:"):
        name = re.split(r"[/\\]", image[-_LONGEST_NAME:])[-1]
        for file in beside(path, image[-_LONGEST_NAME:]), beside(path, name):
            if os.path.isfile(file):  # noqa: PTH113 (never raises)
                with within(f"image {quoted(name)}"):
                    data = read_bytes(file)
                images.size_of(data)  # If it is damaged, the walls are still good.
                return data
        raise images.NoPicture(f"the picture {quoted(name)} is missing. Put it beside the map.")
    try:
        return base64.b64decode(image[image.find(",", 0, 100) + 1 :] + "==")  # Perhaps a data: URL.
    except ValueError:
        raise BadInput("image: this is not Base64. Export the map again.") from None
