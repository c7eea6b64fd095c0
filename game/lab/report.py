"""The report on a simulation: one page that holds its own pictures, to read or to print."""

import base64
import io
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import jinja2
import pygame
from PIL import Image

from game import bundled
from game.ai.tactics import MANNERS
from game.engine.previews import percent
from game.engine.scenario import side_name
from game.grid.squares import Box, Square
from game.lab import caveats
from game.lab.check import check
from game.lab.summary import USE_HEADINGS, Summary, points, span
from game.render import heat, overlays, still, theme
from game.render.scenery import Scenery
from game.render.text import Font
from game.render.view import View, snapped

_PICTURE = 1300
"""Pixels across."""
_WHOLE = 48
"""On a board with a longer side than this, the pictures show only where the fight is."""
_MOST_BARS = 24


class Chapter(NamedTuple):
    """One encounter."""

    summary: Summary
    replay: Callable[[int], str]
    """The command that opens the game with a seed."""
    assumed: Sequence[str] = ()


class Bar(NamedTuple):
    label: str
    share: float
    height: float
    """As a share of the tallest."""
    start: int


def page(chapters: Sequence[Chapter]) -> str:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.ASSETS / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {
        "percent": percent,
        "span": span,
        "points": points,
        "side": side_name,
        "css": lambda colour: "#{:02x}{:02x}{:02x}".format(*colour),
    }
    return pages.get_template("report.html").render(
        chapters=chapters,
        caveats=caveats,
        lacking=[
            f"{summary.label}: {things}"
            for summary, _, _ in chapters
            if (things := caveats.unplayed_in_brief(summary.scenario))
        ],
        check=check,
        manners=MANNERS,
        pictures=_Pictures,
        livery=theme.livery,
        ramp=heat.RAMP,
        use_headings=USE_HEADINGS,
        rounds=lambda run: _histogram(run.totals.rounds),
        margins=_margins,
    )


def _histogram(counts: Counter[int], width: int | None = None) -> list[Bar]:
    if not counts:
        return []
    low, high = min(counts), max(counts)
    width = width or -(-(high - low + 1) // _MOST_BARS)
    starts = range(low // width * width, high + 1, width)
    sums = [sum(counts[value] for value in range(start, start + width)) for start in starts]
    return [
        Bar(str(start).replace("-", "−"), count / counts.total(), count / max(sums), start)
        for start, count in zip(starts, sums, strict=True)
    ]


def _margins(summary: Summary) -> list[Bar]:
    margins = Counter[int]()
    for ending, count in summary.totals.endings.items():
        margins[ending.margin] += count
    return _histogram(margins, 10)


class _Pictures:
    """The map, bare or under a heat map, as addresses that hold the picture itself."""

    def __init__(self, summary: Summary) -> None:
        self._scenario, self._scenery = summary.scenario, Scenery(summary.scenario)
        self._shown = board = summary.scenario.board.box
        if max(board.width, board.height) > _WHOLE:
            starts = (unit.at for unit in summary.scenario.start.units.values())
            self._shown = Box.around(*starts, *summary.totals.trodden).grown(6).clipped(board)

    def __call__(self, counts: Mapping[Square, int] | None = None) -> str:
        shown, board = self._shown, self._scenario.board.box
        across = _PICTURE if counts is None else _PICTURE * 2 // 3
        cell, edge = snapped(min(80, across / max(shown.width, shown.height))), 30
        size = round(shown.width * cell), round(shown.height * cell)
        origin = round(edge - shown.x * cell), round(edge - shown.y * cell)
        view = View((edge, edge, *size), origin, cell)
        surface = pygame.Surface((size[0] + edge + 8, size[1] + edge + 8))
        surface.fill(theme.NIGHT)
        still.draw_position(surface, view, self._scenery, self._scenario.start)
        if counts is not None:
            heat.draw(surface, view, board, counts)
        overlays.rulers(surface, view, board, Font(15))
        file = io.BytesIO()
        picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        picture.save(file, "jpeg", quality=85, subsampling=0)
        return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()
