"""Lengths as whole millimetres, by the tabletop rate: 1.5 m is exactly 5 ft."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from game.errors import BadInput, quoted

FOOT = 300
YARD = 3 * FOOT
MILE = 5280 * FOOT
METRE = 1000

_FIXED = {"ft": FOOT, "yd": YARD, "m": METRE, "mi": MILE}
_SPELLINGS = {
    "ft": ("feet", "foot", "'", "’", "‘", "′", "\N{ACUTE ACCENT}", "`"),
    "yd": ("yds", "yard", "yards"),
    "m": ("metre", "metres", "meter", "meters"),
    "mi": ("mile", "miles"),
    "in": ("inch", "inches", '"', "”", "“", "″", "''", "’’"),
    "squares": ("square", "sq", "sqs"),
}
_UNITS = {word: unit for unit, words in _SPELLINGS.items() for word in (unit, *words)}
# A comma before exactly three digits could be a thousands mark, so it is not accepted.
_LENGTH = re.compile(r"([0-9]{1,6}(?:\.[0-9]{1,6}|,[0-9]{1,2})?|\.[0-9]{1,6})[\s-]*([^0-9]*?)\.?")


def _number(text: str) -> int | Fraction:
    return int(text) if text.isdecimal() else Fraction(text.replace(",", "."))


def length(value: str | float, local: Mapping[str, int] | None = None) -> int:
    """Read a length. `local` sizes the units that vary: `squares`, `in`, and `""` for none.

    >>> length("1.5 m") == length("5'") == length(1, {"": 5 * FOOT})
    True
    """
    sizes = {**_FIXED, **(local or {})}
    if parts := _LENGTH.fullmatch(str(value).strip().casefold()):
        unit = _UNITS.get(parts[2], parts[2])
        if unit in sizes:
            return round(_number(parts[1]) * sizes[unit])
    if re.match(r"\s*[0-9]+,[0-9]{3}(?![0-9])", str(value)):
        raise BadInput(
            f"the comma in {quoted(value)} could mark thousands or decimals. "
            "Leave it out, or write a point."
        )
    units = ", ".join(unit for unit in sizes if unit)
    raise BadInput(
        f'{quoted(value)} is not a length. Write a number and a unit ({units}), such as "30 ft".'
    ).about(str(value))


def height(value: str | float) -> int:
    """A height in whole feet, which may be below zero."""
    text = str(value).strip().replace("−", "-").replace("–", "-").removeprefix("+")
    feet = round(length(text.removeprefix("-"), {"": FOOT}) / FOOT)
    if feet > 30_000:
        raise BadInput(f"{quoted(value)} is too far from the ground. Keep it within 30,000 ft.")
    return -feet if text.startswith("-") else feet


def plain(number: float) -> float:
    """A whole number without its `.0`, for people and for JSON."""
    return int(number) if number == int(number) else number


@lru_cache(maxsize=1024)
def in_feet(millimetres: float) -> str:
    return f"{plain(round(millimetres / FOOT, 1))} ft"
