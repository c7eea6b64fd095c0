"""What a scenario means by the statistics that it gives a unit."""

from game.errors import BadInput
from game.grid.lengths import FOOT, length, plain
from game.rules.skirmish.sheet import POINT

LEAST_AMBIGUOUS = 15
"""A bare speed this high is as likely to be feet as squares."""


def readings(key: str, value: object, square: int = POINT) -> tuple[str, ...]:
    """A high, bare speed as feet, and then as the 5-ft squares that a low one means."""
    if key not in ("speed", "fly") or not isinstance(value, str | int | float):
        return ()
    if not str(value).strip().rstrip(".")[-1:].isdigit():
        return ()
    try:
        number = plain(length(value, {"": FOOT}) / FOOT)
    except BadInput:
        return ()
    if number < LEAST_AMBIGUOUS:
        return ()
    # "Squares" are the map's own, so on any other size they would be a third distance.
    return f"{number} ft", f"{number} squares" if square == POINT else f"{plain(5 * number)} ft"
