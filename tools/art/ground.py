"""Floors that repeat every four squares, and the tints and light that lie over them."""

from random import Random

import numpy as np

from game.render.tileset import CODES, NE, NW, SE, SW, Fit
from tools.art.canvas import INK, Canvas, dabs, inside, mix
from tools.art.shapes import Field, Plane, ramp


def courses(
    c: Canvas, rows: int, lengths: tuple[int, int], radius: float, rough: float
) -> tuple[Field, Field]:
    """Stones or boards in rows that wrap: their shapes, and a number from -1 to 1 for each.

    `lengths` is the fewest and the most pieces in a row.
    """
    random, tall = Random(c.name), c.height / rows
    x = c.x + c.noise(0.14, "x") * rough
    # Start part of the way through a row, so that no joint runs along a grid line.
    y = (c.y + c.noise(0.14, "y") * rough + tall * 0.41) % c.height
    shape, shade = np.zeros_like(x), np.zeros_like(x)
    for row in range(rows):
        here = np.minimum(y // tall, rows - 1) == row
        spans = np.array([random.uniform(1, 1.7) for _ in range(random.randint(*lengths))])
        spans *= c.width / spans.sum()
        ends, start = spans.cumsum(), (row * 0.382 + random.uniform(0, 0.08)) % 1 * c.width
        along = (x[here] + start) % c.width
        piece = np.minimum(ends.searchsorted(along), len(spans) - 1)
        for number, (end, span) in enumerate(zip(ends.tolist(), spans.tolist(), strict=True)):
            stone = Plane(along, y[here]).box(
                end - span / 2, (row + 0.5) * tall, span / 2, tall / 2, radius
            )
            shape[here] = np.where(piece == number, stone, shape[here])
            shade[here] = np.where(piece == number, random.uniform(-1, 1), shade[here])
    return shape, shade


def _wash(c: Canvas, colour: str) -> Field:
    everywhere = np.full_like(c.x, -1)
    c.fill(everywhere, colour)
    return everywhere


def _pave(c: Canvas, stones: tuple[Field, Field], colour: str, accent: str, joint: float) -> None:
    shape, shade = stones[0] + joint, stones[1]
    _wash(c, mix(colour, INK, 0.3))
    c.fill(shape, colour)
    c.paint(inside(shape) * np.maximum(np.sin(shade * 40), 0) * 0.45, accent)
    c.shade(shape, shade * 0.065 + dabs(c.noise(0.16), 0.9) * 0.022)
    c.bevel(shape, 0.026, 0.13)


def grass(c: Canvas) -> None:
    _wash(c, "#909e6d")
    patches = dabs(c.noise(0.4) * 0.7 + c.noise(0.09, stretch=0.5) * 0.55)
    c.paint(np.maximum(patches, 0) * 0.2, "#a5b073")
    c.paint(np.maximum(-patches, 0) * 0.2, "#778f5f")
    blades = dabs(c.noise(0.065, stretch=0.3), 2.05)
    c.paint(np.maximum(blades, 0) * 0.45, "#b3bd80")
    c.paint(np.maximum(-blades, 0) * 0.4, "#68814f")


def flagstones(c: Canvas) -> None:
    _pave(c, courses(c, 9, (6, 8), 0.05, 0.003), "#aba493", "#b5a488", 0.009)


def dungeon(c: Canvas) -> None:
    _pave(c, courses(c, 11, (7, 10), 0.04, 0.003), "#83827f", "#898172", 0.008)


def cobbles(c: Canvas) -> None:
    _pave(c, courses(c, 21, (14, 17), 0.075, 0.005), "#948f85", "#9d8e78", 0.008)


def planks(c: Canvas) -> None:
    shape, shade = courses(c, 17, (2, 3), 0.008, 0.0006)
    _wash(c, "#715841")
    c.fill(shape + 0.006, "#a3835f")
    grain = c.noise(0.03, stretch=22) + shade
    c.shade(shape + 0.006, shade * 0.065 + dabs(grain, 1.1) * 0.035)
    c.bevel(shape + 0.006, 0.018, 0.08)


def _patch(c: Canvas) -> Field:
    code = CODES[Fit.CORNERS][c.index]
    x, y = ramp(c.x, -0.15, 1.15), ramp(c.y, -0.15, 1.15)
    weights = {NW: (1 - x) * (1 - y), NE: x * (1 - y), SW: (1 - x) * y, SE: x * y}
    level = sum((weight for corner, weight in weights.items() if code & corner), c.x * 0)
    level = level + c.own_noise(0.13) * level * (1 - level) * 0.4
    return (ramp(level, 0.2, 0.3) + ramp(level, 0.45, 0.55) + ramp(level, 0.7, 0.8)) / 3


def bleach(c: Canvas) -> None:
    c.paint(_patch(c) * 0.17, "#dccf96")


def moss(c: Canvas) -> None:
    c.paint(_patch(c) * 0.17, "#3c5f4b")


def glow(c: Canvas) -> None:
    c.paint(ramp(c.disc(1.5, 1.5, 0), 1.5, 0) * 0.42, "#ffcd82")
