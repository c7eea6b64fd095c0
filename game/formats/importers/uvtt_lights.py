"""The lights of a Universal VTT file. One that is damaged is left out, and never stops the map."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game import limits
from game.formats.outlines import Point
from game.formats.tiled.objects import Shape
from game.grid.board import Board
from game.grid.terrain import Terrain

_FEET = 5
"""A square's side. A light's range is in squares."""
_DIM_FROM, _BRIGHT_FROM = 0.3, 0.7
_Place = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Position(Struct):
    x: _Place
    y: _Place


class _Light(Struct):
    position: _Position
    range: Annotated[float, Meta(ge=0.2, le=1e6)]
    intensity: Annotated[float, Meta(gt=0)] = 1
    color: str = ""


def ambient(document: Mapping[str, Any]) -> str:
    """The `lighting` that is nearest to how bright its ambient colour is."""
    environment = document.get("environment")
    colour = _colour(environment.get("ambient_light") if isinstance(environment, dict) else "")
    red, green, blue = bytes.fromhex(colour or "ffffff")
    share = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    return "bright" if share >= _BRIGHT_FROM else "dim" if share >= _DIM_FROM else "dark"


def listed(document: Mapping[str, Any]) -> list[object]:
    lights = document.get("lights")
    return lights if isinstance(lights, list) else []


def shapes(lights: list[object], origin: Point, board: Board) -> Iterator[Shape]:
    """Each is bright for half its range. The picture already shows what gives the light."""
    for written in lights[: limits.LIGHTS]:
        try:
            light = msgspec.convert(written, _Light, strict=False)
        except msgspec.ValidationError:
            continue
        if at := _on_the_floor((light.position.x - origin[0], light.position.y - origin[1]), board):
            half = f"{min(light.range * _FEET / 2, limits.AREA):.1f}".removesuffix(".0") + " ft"
            said = {"kind": "glow", "bright": half, "dim": half}
            if colour := _colour(light.color):
                said["colour"] = f"#{colour}"
            yield Shape("light", "", "light", "point", (at,), said)


def _on_the_floor(at: Point, board: Board) -> Point | None:
    """The middle of the nearest open square, since a torch is often drawn in a wall."""
    x, y = map(math.floor, at)
    near = [(x + dx, y + dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]
    floor = [one for one in near if board.box.holds(one) and board.terrain_at(one) != Terrain.WALL]
    middles = [(x + 0.5, y + 0.5) for x, y in floor]
    return min(middles, key=lambda middle: math.dist(middle, at), default=None)


def _colour(written: object) -> str:
    """Six digits. The file puts two for the opacity before them."""
    found = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", str(written).casefold())
    return found[1] if found else ""
