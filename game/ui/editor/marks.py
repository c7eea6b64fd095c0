"""What only the editor draws: patrols, surfaces, exits, and whatever is selected."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.formats.drafts import features
from game.formats.drafts.reading import Piece, Reading
from game.grid.squares import Box, Edge
from game.render import overlays, shapes, theme
from game.render.overlays import Style
from game.render.text import Font
from game.render.theme import Colour
from game.render.view import View

PICKED = Style(theme.NIGHT, 0.16), Style(theme.GOLD, 0.08)
_NAMED = 20
"""The least pixels a square at which an area is labelled."""


def outline(surface: Surface, view: View, boxes: Iterable[Box], *styles: Style) -> None:
    shown = view.visible(Box(0, 0, 1 << 16, 1 << 16)).grown(2)
    squares = {at for box in boxes for at in box.clipped(shown).squares()}
    for style in styles:
        overlays.region(surface, view, squares, style)


def area(surface: Surface, view: View, boxes: Sequence[Box], text: str, colour: Colour) -> None:
    """Dashed, and with a label on its first row."""
    outline(surface, view, boxes, Style(colour, 0.05, 3, (colour, 36)))
    if boxes and view.cell >= _NAMED:
        room = view.rect(boxes[0])
        label = Font(max(10, round(view.cell * 0.24))).fit(text, max(room.width, view.cell * 2.5))
        centre = Vector2(room.centerx, room.top + view.cell * 0.2)
        overlays.label(surface, view, label, centre, theme.NIGHT)


def door(surface: Surface, view: View, at: Edge) -> None:
    start, end = view.ends(at)
    ring = view.rect(Box(*at[0])).move_to(center=start.lerp(end, 0.5))
    slim = -view.cell * 0.45
    ring = ring.inflate((slim, 4) if start.x == end.x else (4, slim))
    for colour, width in (theme.NIGHT, 4), (theme.GOLD, 2):
        pygame.draw.rect(surface, colour, ring.inflate(width, width), width, 6)


def patrol(surface: Surface, view: View, piece: Piece, colour: Colour, *, numbered: bool) -> None:
    """Straight from stop to stop, though the unit walks round what is in its way."""
    span, width = piece.unit.span, max(2, view.cell * 0.06)
    stops = [view.centre(box[:2], span) for box in features.areas(piece.table.get("patrol"))]
    home = view.centre(piece.unit.at, span)
    # With one stop, it goes to and fro between that and its own square.
    way = [home, *stops, stops[0] if stops[1:] else home]
    gap = view.cell * 0.25
    legs = [(a.move_towards(b, gap), b.move_towards(a, gap)) for a, b in pairwise(way) if a != b]
    for leg in legs:
        shapes.stroke(surface, *leg, theme.NIGHT, width + 2)
    for leg in legs:
        shapes.arrow(surface, *leg, colour, width)
    for number, stop in enumerate(stops, 1):
        shapes.stamp(surface, shapes.badge(max(4, round(view.cell * 0.2)), 0, colour), stop)
        if numbered and view.cell >= _NAMED:
            overlays.label(surface, view, str(number), stop, theme.NIGHT)


def plans(surface: Surface, view: View, reading: Reading) -> None:
    """All that the scenario says and that a game does not draw."""
    for key, colour in ("surface", theme.LINK), ("exit", theme.GOOD):
        for row in features.rows(reading.draft, reading.parts, key):
            area(surface, view, features.areas(row["squares"]), row.get("words", key), colour)
    for piece in reading.pieces:
        if piece.table.get("patrol"):
            colour = theme.livery(piece.unit.side, reading.state.sides).colour
            patrol(surface, view, piece, theme.mix(colour, theme.WHITE, 0.4), numbered=False)
