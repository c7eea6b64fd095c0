"""Universal VTT, as Dungeondraft and others export it: a picture, walls and portals."""

import base64
import math
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.errors import BadInput
from game.formats import images
from game.formats.importers.sketch import Backdrop, Sketch, owned_up
from game.formats.importers.walls import Door, Fitting
from game.formats.outlines import Point
from game.tables import read_export

_Place = Annotated[float, Meta(ge=-1e6, le=1e6)]
_ON_THE_LINE = 0.05
_CLOSES = 0.1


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


def read(document: Mapping[str, Any]) -> Sketch:
    export = read_export(document, _Export)
    origin, size = export.resolution.map_origin, export.resolution.map_size
    columns, rows = (math.ceil(it - _ON_THE_LINE) for it in (size.x, size.y))

    def moved(line: list[_Point]) -> list[Point]:
        return [(it.x - origin.x, it.y - origin.y) for it in line]

    walls = [moved(it) for it in export.line_of_sight or () if len(it) > 1]
    things = [moved(it) for it in export.objects_line_of_sight or () if len(it) > 1]
    solids = [it for it in things if len(it) > 2 and math.dist(it[0], it[-1]) < _CLOSES]
    walls += [it for it in things if len(it) == 2 or math.dist(it[0], it[-1]) >= _CLOSES]
    portals = [(moved(it.bounds), not it.closed) for it in export.portals or ()]
    doors = [Door(line[0], line[-1], is_open) for line, is_open in portals]
    fitting = Fitting(columns, rows, walls, doors)
    placed = sum(map(fitting.add_obstacle, solids))

    def outside(line: list[Point]) -> bool:
        return any(not (-0.5 < x < columns + 0.5 and -0.5 < y < rows + 0.5) for x, y in line)

    counts = [
        (sum(map(_off_grid, walls)), "wall", "moved to the nearest grid lines"),
        (sum(map(outside, walls)), "wall", "cut off at the edge of the picture"),
        (sum(_off_grid([it.start, it.end]) for it in doors), "door", "moved to a square's side"),
        (fitting.doors_lost, "door", "left out, having no square on one side"),
        (sum(it.is_open for it in doors), "open portal", "taken as an open door, not a window"),
        (fitting.gaps_widened, "narrow gap", "widened to a square"),
        (placed, "object", "taken as an obstacle"),
        (len(solids) - placed, "object", "left out, as too small to fill a square or in the way"),
    ]
    guesses = owned_up(counts)
    if not walls:
        guesses.append("The file holds no walls.")
    backdrop = None
    if export.image:
        data = _decoded(export.image)
        width, height = images.size_of(data)
        backdrop = Backdrop(data, (width / size.x, height / size.y), columns, rows)
    else:
        guesses.append("The file holds no picture, so the floor is drawn plain.")
    return Sketch("Universal VTT", fitting.board(), tuple(guesses), backdrop)


def _off_grid(line: list[Point]) -> bool:
    return any(abs(it - round(it)) > _ON_THE_LINE for point in line for it in point)


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode(text[text.find(",", 0, 100) + 1 :] + "==")  # It may be a data: URL.
    except ValueError:
        raise BadInput("image: this is not Base64. Export the map again.") from None
