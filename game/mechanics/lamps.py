"""Lights as files write them."""

import re
import tomllib
from functools import cache
from pathlib import Path

from msgspec import Struct

from game import limits
from game.engine.lights import Glow
from game.errors import BadInput, quoted, within
from game.grid.lengths import FOOT, in_feet, length
from game.lazy import cached_property
from game.tables import read_table

PORTABLE = ("torch", "lantern", "lamp", "candle")
"""The other kinds are too big to be taken, lit or put out."""
COLOURS = {
    "white": "#e8eeff",
    "yellow": "#ffe9a0",
    "orange": "#ffb060",
    "red": "#ff6a50",
    "green": "#80f0a0",
    "blue": "#88b8ff",
    "purple": "#c890ff",
}


class Shining(Struct, frozen=True, kw_only=True, dict=True):
    """The light that a trait, a zone or a lamp gives."""

    bright: str | float = 0
    dim: str | float = 0
    """How much farther it gives dim light."""
    sunlight: bool = False
    colour: str = ""
    each: bool = False
    """Whether each square of a zone gives it, and not the middle alone."""

    def __post_init__(self) -> None:
        _ = self.glow

    @cached_property
    def glow(self) -> Glow:
        bright, dim = _radius("bright", self.bright), _radius("dim", self.dim)
        if not bright and not dim:
            raise BadInput('it gives no light. Add bright = "20 ft", dim = "20 ft" or both.')
        return Glow(bright, dim, self.sunlight, _colour(self.colour), self.each)

    def __str__(self) -> str:
        return describe(self.glow) + (" from each square" if self.each else "")


def describe(glow: Glow) -> str:
    if not glow.bright:
        return f"dim light for {in_feet(glow.dim)}"
    bright = f"{'sunlight' if glow.sunlight else 'bright light'} for {in_feet(glow.bright)}"
    return f"{bright} and dim light for {in_feet(glow.dim)} more" if glow.dim else bright


@cache
def light_kinds() -> dict[str, Shining]:
    tables = tomllib.loads(Path(__file__).with_name("lights.toml").read_text("utf-8"))
    return {name: read_table(table, Shining) for name, table in tables.items()}


def _radius(key: str, typed: str | float) -> int:
    with within(key):
        radius = length(typed, {"": FOOT, "squares": 5 * FOOT})
        if radius > limits.AREA * FOOT:
            raise BadInput(
                f"{quoted(typed)} is too far. Give a length up to {limits.AREA} ft."
            ).about(key)
    return radius


def _colour(typed: str) -> str:
    word = typed.strip().casefold()
    # Tiled puts the opacity first.
    if digits := re.fullmatch(r"#(?:[0-9a-f]{2})?([0-9a-f]{6})", word):
        return f"#{digits[1]}"
    if word and word not in COLOURS:
        raise BadInput(
            f'colour: {quoted(typed)} will not do. Write one such as "#ffb060", '
            f"or one of {', '.join(COLOURS)}."
        ).about("colour")
    return COLOURS.get(word, "")
