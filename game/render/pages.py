"""A map for the table: a PDF at one inch a square, in pages to trim and glue together."""

import io
import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Rect, Surface

from game.engine.state import State
from game.errors import BadInput
from game.grid.squares import Box, column_name, square_name
from game.render import legend, shapes, still, theme
from game.render.scenery import Scenery
from game.render.text import BOLD, Font
from game.render.view import View

INCH = 150
"""Pixels."""
PAPERS = {"letter": (1275, 1650), "a4": (1240, 1754)}
MOST_PAGES = 300

_MARGIN = 38
"""The quarter inch that most printers cannot reach."""
_OVERLAP = 38
_LEFT, _TOP = _MARGIN + 32, _MARGIN + 68
_GREY = 96, 96, 102
_BATCH = 10
"""Pages held in memory at once."""
_GUIDE = (
    'Print at 100%, not "fit to page": a square should measure one inch. Cut each page along its '
    "top and left edges, between the corner marks, and glue it over the pale strips of the pages "
    "above it and to its left."
)


class Tiling(NamedTuple):
    """How a board is shared out among pages."""

    paper: tuple[int, int]
    columns: int
    rows: int
    each: tuple[int, int]
    """Squares across a page and down it."""

    @classmethod
    def of(cls, board: Box, paper: tuple[int, int]) -> "Tiling":
        """With the paper turned whichever way takes less of it."""
        ways = []
        for width, height in paper, paper[::-1]:
            across = (width - _LEFT - _OVERLAP - _MARGIN) // INCH
            down = (height - _TOP - _OVERLAP - _MARGIN) // INCH
            columns, rows = math.ceil(board.width / across), math.ceil(board.height / down)
            # Shared evenly, so that the last page is no sliver.
            each = math.ceil(board.width / columns), math.ceil(board.height / rows)
            ways.append(cls((width, height), columns, rows, each))
        return min(ways, key=lambda tiling: tiling.pages)

    @property
    def pages(self) -> int:
        return self.columns * self.rows

    def squares(self, page: int, board: Box) -> Box:
        """Pages are numbered from 1, along the rows."""
        (row, column), (across, down) = divmod(page - 1, self.columns), self.each
        return Box(column * across, row * down, across, down).clipped(board)


def as_pdf(scenery: Scenery, state: State | None, paper: str) -> bytes:
    """With a `state`, the game master's version; without, the players'."""
    board = scenery.scenario.board.box
    tiling = Tiling.of(board, PAPERS[paper])
    if tiling.pages > MOST_PAGES:
        raise BadInput(
            f"at an inch a square, {board.width} by {board.height} squares would take "
            f"{tiling.pages:,} pages, and the most is {MOST_PAGES}. Print a smaller map, or a PNG."
        )
    file, pages = io.BytesIO(), map(_picture, _pages(scenery, state, tiling, PAPERS[paper]))
    while batch := list(islice(pages, _BATCH)):
        batch[0].save(
            file,
            "PDF",
            save_all=True,
            append_images=batch[1:],
            append=file.tell() > 0,
            resolution=INCH,
            quality=88,
            title=scenery.scenario.title,
        )
    return file.getvalue()


def _pages(
    scenery: Scenery, state: State | None, tiling: Tiling, upright: tuple[int, int]
) -> Iterator[Surface]:
    if tiling.pages > 1:
        yield _guide(scenery, state, tiling)
    for page in range(1, tiling.pages + 1):
        yield _page(scenery, state, tiling, page)
    if state:
        yield from _key(scenery, state, upright)


def _page(scenery: Scenery, state: State | None, tiling: Tiling, page: int) -> Surface:
    board, font = scenery.scenario.board.box, Font(17)
    squares, sheet = tiling.squares(page, board), _blank(tiling.paper)
    inner = Rect(_LEFT, _TOP, squares.width * INCH, squares.height * INCH)
    right, below = squares.right < board.right, squares.bottom < board.bottom
    frame = _LEFT, _TOP, inner.width + _OVERLAP * right, inner.height + _OVERLAP * below
    view = View(frame, (_LEFT - squares.x * INCH, _TOP - squares.y * INCH), INCH)
    still.draw_version(sheet, view, scenery, state)
    _draw_grid(sheet, inner)
    if right:
        _draw_overlap(sheet, Rect(inner.topright, (_OVERLAP, frame[3])), page + 1)
    if below:
        _draw_overlap(sheet, Rect(inner.bottomleft, (inner.width, _OVERLAP)), page + tiling.columns)
    for x in inner.left, inner.right:
        sheet.fill(theme.BLACK, (x - 1, _TOP - 28, 2, 24))
    for y in inner.top, inner.bottom:
        sheet.fill(theme.BLACK, (_LEFT - 28, y - 1, 24, 2))
    for x in range(squares.x, squares.right):
        font.draw(sheet, column_name(x), (view.centre((x, 0)).x, _TOP - 4), _GREY, "midbottom")
    for y in range(squares.y, squares.bottom):
        font.draw(sheet, str(y + 1), (_LEFT - 5, view.centre((0, y)).y), _GREY, "midright")
    first, last = (squares.x, squares.y), (squares.right - 1, squares.bottom - 1)
    label = f"Page {page} of {tiling.pages}  ·  {square_name(first)} to {square_name(last)}"
    edge, bold = sheet.width - _MARGIN - 4, Font(20, BOLD)
    taken = bold.draw(sheet, label, (edge, _MARGIN), theme.BLACK, "topright")
    title = Font(20).fit(_title(scenery, state), taken.x - _LEFT - 20)
    Font(20).draw(sheet, title, (_LEFT, _MARGIN), theme.BLACK)
    return sheet


def _draw_grid(sheet: Surface, inner: Rect) -> None:
    """Firmer than on a screen, since miniatures are set by it."""
    for x in range(inner.left + INCH, inner.right, INCH):
        shapes.wash(sheet, Rect(x, inner.y, 2, inner.height), theme.BLACK, 50)
    for y in range(inner.top + INCH, inner.bottom, INCH):
        shapes.wash(sheet, Rect(inner.x, y, inner.width, 2), theme.BLACK, 50)


def _draw_overlap(sheet: Surface, strip: Rect, page: int) -> None:
    """The start of the next page, paled, behind a dashed line for that page's edge to meet."""
    shapes.wash(sheet, strip, theme.WHITE, 190)
    upright = strip.height > strip.width
    for along in range(0, max(strip.size) - 10, 20):
        dash = (strip.x, strip.y + along, 2, 10) if upright else (strip.x + along, strip.y, 10, 2)
        sheet.fill(theme.BLACK, dash)
    font, text = Font(16), f"Page {page} goes here"
    words = shapes.blank(font.width(text) + 12, font.height)
    font.draw(words, text, (6, 0), theme.BLACK)
    shapes.stamp(sheet, pygame.transform.rotate(words, 90 * upright), strip.center)


def _guide(scenery: Scenery, state: State | None, tiling: Tiling) -> Surface:
    """The whole map, small, with the place of each page."""
    board = scenery.scenario.board.box
    sheet, room = _headed(tiling.paper, _title(scenery, state))
    for line in Font(22).wrap(_GUIDE, room.width):
        room = _below(room, Font(22).draw(sheet, line, room.topleft, theme.BLACK).bottom)
    view = View.fitting(_below(room, room.y + 30), board, INCH // 2)
    view = view._replace(origin=(view.origin[0], room.y + 30))
    still.draw_version(sheet, view, scenery, state)
    font = Font(max(12, min(34, round(view.cell * 2))), BOLD)
    for page in range(1, tiling.pages + 1):
        box = view.rect(tiling.squares(page, board))
        pygame.draw.rect(sheet, theme.WHITE, box.inflate(4, 4), 4)
        tag = Rect(box.topleft, (font.width(str(page)) + font.size * 0.6, font.height))
        sheet.fill(theme.WHITE, tag)
        font.draw(sheet, str(page), tag.center, theme.BLACK, "center")
    return sheet


def _key(scenery: Scenery, state: State, paper: tuple[int, int]) -> Iterator[Surface]:
    scenario, size, units = scenery.scenario, 22, list(state.units.values())
    lines = legend.story(scenario, size, paper[0] - 4 * _MARGIN)
    secrets = legend.secrets(scenario, size, paper[0] - 4 * _MARGIN)
    while lines or units:
        sheet, room = _headed(paper, f"{scenario.title}: the key")
        count = int((room.height - (len(lines) + 1) * Font(size).height) / (size * legend.ROW))
        legend.draw(sheet, room, scenario, lines, units[:count], size, (theme.BLACK, _GREY))
        lines, units = [], units[count:]
        yield sheet
    while secrets:
        sheet, room = _headed(paper, f"{scenario.title}: notes and triggers")
        count = room.height // Font(size).height
        legend.draw(sheet, room, scenario, secrets[:count], (), size, (theme.BLACK, _GREY))
        secrets = secrets[count:]
        yield sheet


def _title(scenery: Scenery, state: State | None) -> str:
    title = scenery.scenario.title
    return f"{title}  ·  for the game master" if state else title


def _headed(paper: tuple[int, int], title: str) -> tuple[Surface, Rect]:
    """A page with a title, and the room below it."""
    sheet, font = _blank(paper), Font(38, BOLD, display=True)
    room = sheet.get_rect().inflate(-4 * _MARGIN, -4 * _MARGIN)
    line = font.draw(sheet, font.fit(title, room.width), room.topleft, theme.BLACK)
    return sheet, _below(room, line.bottom + 14)


def _below(room: Rect, y: int) -> Rect:
    return Rect(room.x, y, room.width, room.bottom - y)


def _blank(paper: tuple[int, int]) -> Surface:
    sheet = Surface(paper)
    sheet.fill(theme.WHITE)
    return sheet


def _picture(sheet: Surface) -> Image.Image:
    return Image.frombytes("RGB", sheet.size, pygame.image.tobytes(sheet, "RGB"))
