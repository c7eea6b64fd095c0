"""A cave: its floor and walls, what grows in it, and what a dragon keeps there."""

import numpy as np

from tools.art.canvas import INK, Canvas, dabs, inside, tone
from tools.art.nature import BONE
from tools.art.regions import crags, outline, ragged
from tools.art.shapes import Field, Plane, curve, overlap, polar, ramp, union

_GOLD = "#e0b040"
_GEMS = "#d0424e", "#3fa878", "#4f86d8", "#b066cc"


def cave(c: Canvas) -> None:
    everywhere = np.full_like(c.x, -1)
    c.fill(everywhere, "#8a8f96")
    strata = c.noise(0.55, stretch=1.6) + c.noise(0.1) * 0.16
    c.shade(everywhere, dabs(strata, 0.5) * 0.025 + dabs(c.noise(0.07), 1.5) * 0.035)
    c.paint(ramp(abs(strata - 0.5), 0.04, 0.01) * ramp(c.noise(0.4), -0.4, 0.8) * 0.3, INK)
    rime = c.noise(0.5, "rime") + c.noise(0.05) * 0.3
    c.paint(ramp(rime, 0, 2.4) * 0.14, "#dbe8f0")
    c.paint(np.maximum(dabs(c.noise(0.03), 2.6), 0) * 0.4, "#eef5f8")


def cavern(c: Canvas) -> None:
    """Crags that rise into the dark."""
    shape = ragged(c, 0.03, 0.04, 0.012) - 0.02
    c.fill(shape - 0.03, INK, 0.5, 0.03)
    c.solid(shape, "#5f6875")
    crevice, slope = crags(c)
    c.shade(shape, slope * 1.1)
    c.fill(overlap(crevice - 0.006, shape), "#22242d", 0.8)
    c.bevel(shape, 0.09, 0.25)
    depth = outline(c, 0.5) + np.tanh(c.noise(0.2)) * 0.025
    c.paint(ramp(depth, -0.2, -0.46), "#1e1f29")


def ledge(c: Canvas) -> None:
    """A shelf under snow, with its face showing to the south. Its height is the map's to give."""
    foot = ragged(c, 0.02, 0.01, 0.008)
    top = outline(c, 0.4, south=0.24) + 0.1 + np.tanh(c.own_noise(0.22)) * 0.035
    c.solid(foot, "#525b69")
    crevice, slope = crags(c)
    c.shade(foot, slope + dabs(c.noise(0.06, stretch=0.2)) * 0.1)
    c.fill(overlap(crevice - 0.005, foot), "#22242d", 0.7)
    c.shadow(overlap(top, foot), 0.025, 0.5)
    c.fill(top, "#b4bfc9")
    c.shade(top, dabs(c.own_noise(0.25, 2) + c.noise(0.05) * 0.25) * 0.04)
    c.paint(ramp(top, -0.14, 0) * inside(top) * 0.7, "#eef5fa")


def ice(c: Canvas) -> None:
    shape = ragged(c, 0.09, 0.06, 0.004)
    c.fill(shape - 0.025 + c.own_noise(0.04) * 0.01, "#e6f0f4", 0.8, 0.02)
    c.fill(shape + 0.04, "#a9d2e0", soft=0.015)
    c.fill(shape + 0.2, "#8dbfd6", soft=0.1)
    gleam = abs((c.x + c.y + c.noise(0.6) * 0.03) % 0.5 - 0.25) - 0.05
    c.paint(
        inside(overlap(gleam, shape + 0.06), 0.03) * ramp(c.own_noise(0.4), 0, 1) * 0.3, "#ffffff"
    )
    cracks = abs(c.own_noise(0.45) + c.own_noise(0.08) * 0.08) * 0.08 - 0.004
    c.fill(overlap(cracks, shape + 0.05, c.noise(0.3) * 0.02), "#f2fafc", 0.6)


def _coin(c: Canvas, x: float, y: float) -> None:
    colour = "#cfd3d6" if c.random.random() < 0.1 else tone(_GOLD, c.between(-0.1, 0.4))
    shape = c.at(x, y, c.between(0, 180)).oval(0, 0, 0.04, c.between(0.026, 0.04))
    c.fill(shape - 0.008, "#6b4516", 0.75)
    c.fill(shape, colour)


def _gem(c: Canvas, x: float, y: float) -> None:
    c.solid(c.polygon(c.lump(x, y, 0.055, 6)), c.random.choice(_GEMS), 0.012, 0.03)
    c.fill(c.disc(x - 0.015, y - 0.018, 0.011), "#ffffff", 0.9)


def hoard(c: Canvas) -> None:
    heap = ragged(c, 0.11, 0.06, 0.02)
    c.fill(heap - 0.02, INK, 0.35, 0.03)
    c.fill(heap, "#c18f2c")
    c.shade(heap, dabs(c.noise(0.035), 0.5) * 0.2 + c.noise(0.4) * 0.06)
    c.bevel(heap, 0.2, 0.2)
    for x, y in c.spots(60, 0.46, 0.07):
        if _at(heap, x, y) < 0.05:
            _coin(c, x, y)
    for x, y in c.spots(c.index % 3, 0.3, 0.25):
        _gem(c, x, y)


def _at(shape: Field, x: float, y: float) -> float:
    return float(shape[int(y * shape.shape[0]), int(x * shape.shape[1])])


def coins(c: Canvas) -> None:
    for x, y in c.spots(4 + 2 * c.index, 0.36, 0.07):
        _coin(c, x, y)
    if c.index == 1:
        _gem(c, 0.45, 0.55)


def stalagmite(c: Canvas) -> None:
    """Seen from above, each is rings that narrow to a pale tip."""
    turn = 40 + 95 * c.index
    for x, y, size in (
        (*polar(0.49, 0.49, 0.28, turn), 0.16),
        (*polar(0.48, 0.48, -0.07, turn), 0.33),
    ):
        for ring in range(4):
            lean = ring * size * 0.09
            shape = (
                c.polygon(c.lump(x - lean * 0.6, y - lean, size * (0.95 - ring * 0.25), 9)) - 0.015
            )
            if not ring:
                c.solid(shape, "#69717d", 0.05)
            c.fill(shape, tone("#69717d", ring * 0.2))
            c.bevel(shape, size * 0.28, 0.3)


def crystals(c: Canvas) -> None:
    c.fill(c.disc(0.5, 0.5, 0.34), "#9be8ff", 0.5, 0.14)
    c.solid(c.polygon(c.lump(0.5, 0.52, 0.24)), "#4f5a6a", 0.03)
    start = c.between(0, 360)
    for number, reach in enumerate((0.44, 0.36, 0.45, 0.33, 0.42, 0.38, 0.27, 0.24, 0.2)):
        shard, wide = c.at(0.5, 0.5, start + number * 137.5), 0.045 + reach * 0.08
        half = [(0, wide * 0.6), (reach * 0.72, wide), (reach, 0)]
        shape = shard.polygon([*half, *((x, -y) for x, y in half[-2::-1])])
        c.solid(shape, "#6cc8ea", 0.015, 0.008)
        c.fill(overlap(shape, shard.y), "#d8f7ff", 0.75)


def ribs(c: Canvas) -> None:
    """What is left of some great beast."""
    back = c.at(1.45, 1, -8)
    both = Plane(back.x, abs(back.y))
    for number, reach in enumerate((0.36, 0.52, 0.64, 0.68, 0.62, 0.48)):
        x = -0.62 + number * 0.22
        rib = both.line(curve((x, 0), (x + 0.1, reach * 0.8), (x - 0.2, reach)), 0.042, 0.016)
        c.solid(rib, tone(BONE, -0.06), 0.05, 0.03)
    for number in range(15):
        x, size = 0.76 - number * 0.145, 0.085 - number * 0.0035
        y = max(0, -x - 0.6) ** 2 * 0.8
        c.solid(back.box(x, y, 0.06, size, 0.035), BONE, 0.025)
    tusks = both.line(curve((1.08, 0.13), (1.2, 0.52), (1.42, 0.34)), 0.055, 0.012)
    c.solid(tusks, tone(BONE, 0.2), 0.04)
    c.solid(union(back.oval(1, 0, 0.2, 0.22), back.box(1.2, 0, 0.17, 0.11, 0.07)), BONE, 0.05, 0.07)
    c.fill(union(both.oval(1.06, 0.11, 0.06, 0.045), both.oval(1.29, 0.04, 0.04, 0.018)), INK, 0.8)


def toadstools(c: Canvas) -> None:
    for x, y in c.spots(4, 0.26, 0.13):
        size = c.between(0.04, 0.08)
        c.solid(c.disc(x, y, size), ("#b8573f", "#c9b48a", "#8fb8b0")[c.index], 0.02, size * 0.6)
        for turn in range(0, 360, 120):
            c.fill(c.disc(*polar(x, y, size * 0.5, turn + x * 900), size * 0.15), "#f3ecd8")


def steps(c: Canvas) -> None:
    """Rough treads, cut across the way from west to east."""
    for x in 0.18, 0.5, 0.82:
        tread = c.box(x, 0.5, 0.125, 0.43, 0.05) + c.own_noise(0.14) * 0.012
        c.solid(tread, tone("#9aa0a6", c.between(-0.08, 0.06)), 0.02, 0.04)
