"""Furniture, stores, bridges and ladders."""

import numpy as np

from game.render.tileset import CORNERS, N, S
from tools.art.canvas import INK, Canvas, dabs, inside, tone
from tools.art.regions import code_of, outline
from tools.art.shapes import Field, Plane, overlap, polar, ramp, union
from tools.art.stonework import IRON, candle

OAK = "#775337"
PINE = "#b18f5f"


def _boards(c: Canvas, shape: Field, across: Field, width: float) -> None:
    c.shade(shape + 0.015, np.sin(across // width * 2.4) * 0.05)
    c.fill(overlap(abs((across + width / 2) % width - width / 2) - 0.005, shape + 0.015), INK, 0.35)


def _top(c: Canvas, shape: Field, colour: str) -> None:
    c.fill(shape - 0.03, INK, 0.4, 0.045)
    c.solid(shape, colour)
    c.shade(shape + 0.02, dabs(c.own_noise(0.035, 9), 0.9) * 0.04)


def table(c: Canvas) -> None:
    shape = outline(c, 0.16, corners=sum(CORNERS)) + 0.1
    _top(c, shape, OAK)
    _boards(c, shape, c.y + 0.1, 0.2)


def bar(c: Canvas) -> None:
    shape = outline(c, 0.25) + 0.1
    _top(c, shape, "#583a2b")
    c.fill(shape + 0.09, "#6f4a33")
    c.fill(abs(shape + 0.08) - 0.008, "#bd9c5c", 0.85)


def round_table(c: Canvas) -> None:
    shape = c.disc(0.49, 0.48, 0.4)
    c.solid(shape, OAK, 0.05)
    _boards(c, shape + 0.03, c.at(0.5, 0.5, 25 + 70 * c.index).y, 0.17)
    c.fill(abs(shape + 0.045) - 0.005, INK, 0.3)


def rug(c: Canvas) -> None:
    shape, gold = outline(c, 0.1, corners=sum(CORNERS)) + 0.12, "#c0a56e"
    threads = union(abs(c.x % 0.05 - 0.025), abs(c.y % 0.05 - 0.025)) - 0.008
    c.fill(overlap(shape - 0.04, threads), "#d5c7a2", 0.7)
    c.solid(shape, "#465a4e", bevel=0.01)
    c.fill(shape + 0.15, "#5b7060")
    for inset in 0.04, 0.15:
        c.fill(abs(shape + inset) - 0.009, gold, 0.8)
    diamond = abs(c.x % 0.5 - 0.25) + abs(c.y % 0.5 - 0.25)
    c.fill(overlap(union(abs(diamond - 0.25) - 0.01, diamond - 0.06), shape + 0.16), gold, 0.4)


def stools(c: Canvas) -> None:
    start = 45 + 90 * c.index + c.between(-15, 15)
    for turn in start, start + 180:
        x, y = polar(0.49, 0.49, 0.22, turn)
        legs = (c.line([(x, y), polar(x, y, 0.17, turn + leg)], 0.022) for leg in (60, 180, 300))
        c.solid(union(*legs), tone(OAK, -0.2), 0.015)
        c.solid(c.disc(x, y, 0.14), "#bd9a69", 0.035)
        c.fill(abs(c.disc(x, y, 0.09)) - 0.004, INK, 0.18)


def _cask(c: Canvas, x: float, y: float, radius: float) -> None:
    c.solid(c.disc(x, y, radius), "#8a6643", 0.045, radius * 0.25)
    c.fill(abs(c.disc(x, y, radius * 0.86)) - radius * 0.05, IRON)
    lid = c.disc(x, y, radius * 0.68)
    c.solid(lid, "#a88355", bevel=0.001)
    _boards(c, lid - 0.015, c.at(x, y, c.between(0, 180)).x, radius * 0.34)
    c.bevel(lid, 0.035, -0.3)
    c.fill(c.disc(x + radius * 0.25, y + radius * 0.2, radius * 0.08), INK, 0.6)


def barrel(c: Canvas) -> None:
    groups = (
        [(0.48, 0.48, 0.38)],
        [(0.3, 0.29, 0.23), (0.73, 0.38, 0.2), (0.44, 0.71, 0.21)],
        [(0.64, 0.33, 0.26), (0.31, 0.66, 0.24)],
    )
    for cask in groups[c.index]:
        _cask(c, *cask)


def _case(c: Canvas, plane: Plane, half: float) -> None:
    shape = plane.box(0, 0, half, half, 0.015)
    c.solid(shape, PINE, 0.045)
    panel = shape + half * 0.22
    c.solid(panel, tone(PINE, -0.2), bevel=0.001)
    _boards(c, panel - 0.015, plane.y, half * 0.4)
    c.solid(overlap(abs(plane.x - plane.y) * 0.7 - half * 0.11, panel), PINE, bevel=0.012)
    c.fill(Plane(abs(plane.x), abs(plane.y)).disc(half * 0.88, half * 0.88, 0.011), IRON)


def crate(c: Canvas) -> None:
    _case(c, c.at(0.48, 0.48, (4, 87, -3)[c.index]), 0.37)
    if c.index == 2:
        _case(c, c.at(0.44, 0.43, 112), 0.22)


def sacks(c: Canvas) -> None:
    for x, y in c.spots(4, 0.23, 0.3):
        sack = c.at(x, y, c.between(0, 360))
        neck = sack.polygon([(0.12, 0), (0.21, -0.05), (0.21, 0.05)])
        shape = union(sack.box(0, 0, 0.16, 0.125, 0.1), neck)
        c.solid(shape, tone("#c2b18a", c.between(-0.15, 0)), 0.025, 0.08)
        c.fill(sack.box(0.16, 0, 0.008, 0.03), OAK)


def cart(c: Canvas) -> None:
    body = c.at(0.82, 0.48, -3)
    sides = Plane(body.x, abs(body.y))
    c.solid(sides.line([(0.4, 0.22), (1.06, 0.17)], 0.028), OAK, 0.04)
    c.solid(sides.box(-0.05, 0.365, 0.3, 0.04, 0.02), IRON, 0.03)
    bed = body.box(0, 0, 0.68, 0.31, 0.02)
    c.solid(bed, "#94734d", 0.06)
    c.solid(bed + 0.055, OAK)
    _boards(c, bed + 0.04, body.y, 0.13)
    hay = body.box(-0.2, 0, 0.4, 0.26, 0.2) + c.noise(0.04, stretch=3) * 0.015
    c.solid(hay, "#c5ae68", 0.02, 0.1)
    c.shade(hay, dabs(c.noise(0.025, stretch=6)) * 0.13)
    _cask(c, 1.23, 0.46, 0.18)


def wagon(c: Canvas) -> None:
    """A canvas hood on hoops, with its shafts to the east."""
    body = c.at(1.2, 0.48)
    sides = Plane(body.x, abs(body.y))
    c.solid(sides.line([(0.9, 0.2), (1.68, 0.15)], 0.028), OAK, 0.04)
    c.solid(body.box(1.36, 0, 0.025, 0.22), OAK, 0.02)
    for x, half in (-0.62, 0.3), (0.6, 0.24):
        c.solid(sides.box(x, 0.41, half, 0.04, 0.02), IRON, 0.02)
    bed = body.box(0, 0, 1.1, 0.35, 0.03)
    c.solid(bed, "#94734d", 0.05)
    c.solid(bed + 0.05, OAK)
    _boards(c, bed + 0.04, body.y, 0.13)
    c.solid(body.box(0.92, 0, 0.09, 0.33, 0.02), PINE, 0.03)
    sag = abs(np.sin((body.x + 0.95) * np.pi / 0.42))
    hood = body.box(-0.11, 0, 0.86, 0.385, 0.04) + sag * 0.028 * ramp(sides.y, 0.1, 0.3)
    c.solid(hood, "#e2d8bb", 0.04, 0.05)
    c.shade(hood, -sag * 0.1 - ramp(body.y, -0.1, 0.42) * 0.3 + ramp(body.y, 0.1, -0.3) * 0.08)
    c.fill(overlap(sag * 0.13 - 0.012, hood), "#8d7a57", 0.7)
    c.fill(overlap(abs(sides.y - 0.25) - 0.022, hood + 0.01), "#9c4a3c", 0.75)


def bedroll(c: Canvas) -> None:
    bed, colour = c.at(0.5, 0.5, (-62, 20)[c.index]), ("#8c4a3e", "#4f6a7c")[c.index]
    blanket = bed.box(0, 0, 0.37, 0.19, 0.05) + c.own_noise(0.15) * 0.006
    c.solid(blanket, colour, 0.015, 0.04)
    c.fill(overlap(abs(abs(bed.x - 0.2) - 0.04) - 0.012, blanket + 0.01), "#dccfa8", 0.7)
    c.solid(bed.box(-0.28, 0, 0.08, 0.2, 0.07), "#c9bb96", 0.02, 0.06)


def stump(c: Canvas) -> None:
    roots = [
        c.line([(0.48, 0.48), polar(0.48, 0.48, 0.42, n * 72 + 20)], 0.14, 0.035) for n in range(5)
    ]
    c.solid(union(c.disc(0.48, 0.48, 0.29), *roots), "#6c563f", 0.04, 0.08)
    rings = c.disc(0.47, 0.46, 0.23) + c.own_noise(0.2) * 0.008
    c.solid(rings, "#cdb081", 0.02)
    c.fill(overlap(abs(rings % 0.06 - 0.03) - 0.004, rings), "#8a6f4c")


def straw(c: Canvas) -> None:
    c.fill(c.disc(0.5, 0.5, 0.3) + c.own_noise(0.13) * 0.04, "#8f7c45", 0.6, 0.05)
    for x, y in c.spots(46, 0.29):
        stalk = c.at(x, y, c.between(0, 180)).box(0, 0, c.between(0.06, 0.13), 0.007)
        c.fill(stalk, tone("#c5ae68", c.between(-0.25, 0.2)))


def tableware(c: Canvas) -> None:
    for number, (x, y) in enumerate(c.spots(3, 0.18, 0.22), c.index):
        if number % 4 == 0:
            c.solid(c.disc(x, y, 0.1), "#cfc8b4", 0.012, 0.01)
            c.fill(abs(c.disc(x, y, 0.07)) - 0.004, INK, 0.2)
            c.solid(c.at(x, y, c.between(0, 180)).oval(0, 0, 0.055, 0.035), "#b98a4e")
        elif number % 4 == 2:
            candle(c, x, y)
        else:
            handle = c.line([(x, y), polar(x, y, 0.08, c.between(0, 360))], 0.014)
            c.solid(union(c.disc(x, y, 0.052), handle), "#9fa19e", 0.02, 0.015)
            c.fill(c.disc(x, y, 0.035), "#e6d5a4")


def _bridge(c: Canvas, plane: Plane) -> None:
    along, across = plane.x, abs(plane.y - 0.48)
    c.paint(ramp(abs(plane.y - 0.53), 0.47, 0.41) * 0.5, INK)
    c.fill(across - 0.39, "#44352a")
    for board in range(6):
        shape = plane.box((board + 0.5) / 6, 0.48, 0.076, c.between(0.41, 0.44), 0.01)
        c.fill(shape, tone("#a5855c", c.between(-0.14, 0.08)))
        c.bevel(shape, 0.018, 0.14)
    rails = abs(across - 0.36) - 0.028
    c.paint(inside(abs(abs(plane.y - 0.51) - 0.36) - 0.03, 0.02) * 0.3, INK)
    c.solid(rails, OAK)
    c.solid(Plane(abs(along - 0.5), across).box(0.3, 0.36, 0.05, 0.05, 0.015), OAK, 0.02)


def bridge_across(c: Canvas) -> None:
    _bridge(c, c)


def wide_bridge(c: Canvas) -> None:
    """From west to east, with a rail on each side where no more of it lies."""
    code = code_of(c)
    top, bottom = -0.5 if code & N else 0.06, 1.5 if code & S else 0.9
    middle, half = (top + bottom) / 2, (bottom - top) / 2
    c.paint(ramp(abs(c.y - middle - 0.05), half + 0.05, half - 0.01) * 0.5, INK)
    c.fill(abs(c.y - middle) - half + 0.03, "#44352a")
    for board in range(6):
        shape = c.box((board + 0.5) / 6, middle, 0.076, half + c.between(-0.01, 0.02), 0.01)
        c.fill(shape, tone("#a5855c", c.between(-0.08, 0.04)))
        c.bevel(shape, 0.018, 0.14)
    for rail in top + 0.06, bottom - 0.06:
        c.paint(inside(abs(c.y - rail - 0.03) - 0.03, 0.02) * 0.3, INK)
        c.solid(abs(c.y - rail) - 0.028, OAK)
        c.solid(Plane(abs(c.x - 0.5), c.y).box(0.3, rail, 0.05, 0.05, 0.015), OAK, 0.02)


def bridge_down(c: Canvas) -> None:
    _bridge(c, Plane(c.y, c.x))


def ladder(c: Canvas) -> None:
    across = abs(c.x - 0.5)
    c.solid(overlap(abs(c.y % 0.2 - 0.1) - 0.027, across - 0.25), "#cbab76", 0.025, 0.015)
    c.solid(abs(across - 0.2) - 0.033, PINE, 0.035)
