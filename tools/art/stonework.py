"""Carved stone, and the fires that burn in it."""

import numpy as np

from game.render.tileset import CORNERS
from tools.art.canvas import INK, Canvas, dabs, tone
from tools.art.regions import outline
from tools.art.shapes import Field, Plane, polar, union

IRON = "#4a4a50"
MARBLE = "#b9b4a5"
GOLD = "#c4a55f"


def _worn(c: Canvas, shape: Field, colour: str, lift: float, bevel: float = 0.03) -> None:
    c.solid(shape, colour, lift, bevel)
    c.shade(shape + 0.01, dabs(c.own_noise(0.12), 0.9) * 0.035)


def _fire(c: Canvas, x: float, y: float, radius: float) -> None:
    c.fill(c.disc(x, y, radius), "#d9742f", 0.6, radius * 0.5)
    for share, colour in (1, "#d4742f"), (0.7, "#efa848"), (0.38, "#fbe5a2"):
        reaches = (radius * share * c.between(0.8, 1.1) * (1 - n % 2 * 0.4) for n in range(14))
        tongues = [polar(x, y, reach, n * 360 / 14 + share * 90) for n, reach in enumerate(reaches)]
        c.fill(c.polygon(tongues) - 0.005, colour)


def candle(c: Canvas, x: float, y: float) -> None:
    c.fill(c.disc(x, y, 0.08), "#ffd58a", 0.4, 0.09)
    c.solid(c.disc(x, y, 0.036), "#e8dfc3", 0.012, 0.01)
    c.fill(c.oval(x, y - 0.012, 0.016, 0.028), "#f5ae42")
    c.fill(c.disc(x, y - 0.004, 0.009), "#fff6d8")


def candles(c: Canvas) -> None:
    for x, y in c.spots(4, 0.28, 0.12):
        candle(c, x, y)


def pillar(c: Canvas) -> None:
    _worn(c, c.box(0.48, 0.48, 0.39, 0.39, 0.04), "#73726f", 0.05)
    c.solid(c.disc(0.48, 0.48, 0.34), "#96938a", 0.03, 0.05)
    shaft = c.at(0.47, 0.46)
    flutes = abs(np.sin(np.arctan2(shaft.y, shaft.x) * 8)) * 0.016
    c.solid(shaft.disc(0, 0, 0.28) + flutes, MARBLE, 0.055, 0.09)
    _worn(c, shaft.disc(-0.005, -0.01, 0.19), tone(MARBLE, 0.15), 0, 0.015)


def sarcophagus(c: Canvas) -> None:
    outer = [(0, -0.41), (0.17, -0.41), (0.27, -0.2), (0.19, 0.41), (0, 0.41)]
    outer += [(-x, y) for x, y in outer[-2:0:-1]]
    base = c.at(0.48, 0.48).polygon(outer) - 0.02
    _worn(c, base, "#77756f", 0.05)
    c.fill(base + 0.06, INK)
    lid = c.at(0.55, 0.47, 13) if c.index == 2 else c.at(0.48, 0.47)
    _worn(c, lid.polygon(outer) + 0.02, MARBLE, 0.025)
    half = lid.mirrored()
    if c.index == 0:
        c.solid(
            union(half.line([(0, -0.28), (0, 0.3)], 0.028, 0.012), half.box(0, -0.16, 0.1, 0.018)),
            "#8e8b81",
            bevel=0.01,
        )
        return
    body = half.line([(0.045, -0.1), (0.025, 0.29)], 0.085, 0.04)
    for part in body, half.disc(0, -0.25, 0.07), half.line([(0.11, -0.04), (0, -0.08)], 0.024):
        c.solid(part, tone(MARBLE, 0.12), 0.012)


def dais(c: Canvas) -> None:
    shape = outline(c, 0.1, corners=sum(CORNERS)) + 0.045
    c.fill(shape - 0.015, INK, 0.4, 0.025)
    c.solid(shape, "#96938a")
    c.solid(shape + 0.11, "#aaa596")
    chequer = np.sin((c.x + c.y) * 2 * np.pi) * np.sin((c.x - c.y) * 2 * np.pi)
    c.shade(shape + 0.24, np.clip(chequer * 30, -1, 1) * 0.07)
    c.fill(abs(shape + 0.23) - 0.012, "#8d7a4c", 0.8)


def altar(c: Canvas) -> None:
    middle = c.at(0.48, 0.48)
    _worn(c, middle.box(0, 0, 0.38, 0.42, 0.03), "#55535c", 0.05)
    _worn(c, middle.box(0, 0, 0.3, 0.36, 0.02), "#d0cab9", 0.03)
    cloth = middle.box(0, 0, 0.37, 0.18)
    c.solid(cloth, "#655074", bevel=0.015)
    c.fill(abs(cloth + 0.03) - 0.007, GOLD)
    c.solid(middle.disc(0, 0, 0.105), GOLD, 0.02)
    c.bevel(middle.disc(0, 0, 0.075), 0.07, -0.4)
    for y in 0.21, 0.75:
        candle(c, 0.48, y)


def brazier(c: Canvas) -> None:
    _worn(c, c.box(0.48, 0.48, 0.37, 0.37, 0.1), "#7d7970", 0.05)
    c.solid(c.disc(0.48, 0.48, 0.29), IRON, 0.04, 0.04)
    c.fill(c.disc(0.48, 0.48, 0.23), "#38231e")
    _fire(c, 0.48, 0.48, 0.2)


def well(c: Canvas) -> None:
    c.solid(c.disc(0.48, 0.48, 0.39), "#5d5b56", 0.05)
    c.fill(c.disc(0.48, 0.48, 0.27), "#22323b")
    c.fill(c.disc(0.51, 0.53, 0.18), "#3f6373", soft=0.03)
    for turn in range(0, 360, 36):
        block = c.at(*polar(0.48, 0.48, 0.33, turn), turn).box(0, 0, 0.068, 0.095, 0.03)
        c.solid(block, tone("#a19d90", c.between(-0.12, 0.1)))
    c.solid(c.box(0.48, 0.48, 0.43, 0.032, 0.01), "#7f5e3e", 0.04)
    c.solid(c.box(0.48, 0.48, 0.08, 0.048, 0.02), "#c5b183")


def hearth(c: Canvas) -> None:
    """It opens to the south, so it stands against a north wall."""
    middle = c.at(1, 0).mirrored()
    _worn(c, middle.box(0, 0.4, 0.92, 0.52, 0.06), "#8f887b", 0.035)
    c.fill(middle.box(0, 0.3, 0.62, 0.42, 0.12), "#2b2222", soft=0.02)
    for turn in -18, 24, 170:
        billet = c.at(1, 0.44 + c.between(-0.06, 0.06), turn).box(0, 0, 0.36, 0.045, 0.03)
        c.solid(billet, "#5c402c")
    for x, radius in (0.82, 0.15), (1.18, 0.16), (1, 0.24):
        _fire(c, x, 0.42, radius)
    blocks = [(0.74, y, 0.15, 0.115) for y in (0.66, 0.42, 0.18)]
    for x, y, wide, tall in [*blocks, (0.44, 0.09, 0.14, 0.1), (0.15, 0.09, 0.14, 0.1)]:
        _worn(c, middle.box(x, y, wide, tall, 0.03), tone("#7b7872", c.between(-0.1, 0.1)), 0.02)


def stairs(c: Canvas) -> None:
    """They climb to the west."""
    for step in range(5):
        tread = c.box(0.89 - step * 0.195, 0.5, 0.095, 0.44, 0.01)
        _worn(c, tread, tone("#a5a195", step * 0.08 - 0.18), 0.04, 0.02)
    c.solid(Plane(c.x, abs(c.y - 0.5)).box(0.5, 0.44, 0.48, 0.04, 0.01), "#6d6c6b")
