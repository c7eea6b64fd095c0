"""Which of the things that a click could mean is meant."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.engine.previews import Preview
from game.grid.squares import Box, Square, edge
from game.render.view import Point

_DOORSTEP = 0.24
"""Within this part of a square of a door, the pointer means the door."""


def up_to_the_best(
    later: Iterator[Preview], is_a_gamble: Callable[[Preview], bool]
) -> list[Preview]:
    """The refusals in turn, and then the one that a click should carry out, if any."""
    previews: list[Preview] = []
    for preview in later:
        if is_a_gamble(preview):
            ways = (preview, *(other for other in later if other.allowed))
            return [*previews, max(ways, key=lambda way: 1 if way.chance is None else way.chance)]
        if preview.allowed and preview.short:
            # Such as a charge or a climb that falls short, where another order would not.
            whole = (other for other in later if other.allowed and not other.short)
            sure = (other for other in whole if not is_a_gamble(other))
            return [*previews, next(sure, preview)]
        previews.append(preview)
        if preview.allowed:
            break
    return previews


def most_telling(previews: Sequence[Preview]) -> Preview | None:
    """The one allowed; or of refusals, that for the longest allowance along the same route."""
    if not previews or previews[-1].allowed:
        return previews[-1] if previews else None
    first = next((preview for preview in previews if preview.route), previews[0])
    return next(
        preview
        for preview in reversed(previews)
        if preview is first or (preview.route and preview.route == first.route)
    )


def corner_for(at: Square, span: int, ends: Mapping[Square, float]) -> Square | None:
    """Where to stand so as to be on `at`: a big unit may put any part of itself there."""
    corners = reversed(list(Box(*at).touched_by(span).squares()))
    return next((corner for corner in corners if corner in ends), None)


def middle_of(door: str) -> Point:
    (x, y), (other_x, other_y) = edge(door)
    return (x + other_x + 1) / 2, (y + other_y + 1) / 2


def is_on_the_doorstep(point: Point, door: str) -> bool:
    across, along = sorted(abs(a - b) for a, b in zip(point, middle_of(door), strict=True))
    return across <= _DOORSTEP and along < 0.4
