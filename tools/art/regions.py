"""Ground that joins up with its neighbours: roads, water, chasms, cliffs, walls and their shadows.

Every outline stays near the edge of its square, so that a square looks like one thing.
"""

import numpy as np

from game.render.tileset import CODES, CORNERS, FAMILIES, E, N, S, W
from tools.art.canvas import INK, SUN, Canvas, inside, tone
from tools.art.ground import courses
from tools.art.shapes import Field, curve, length, overlap, ramp, union


def code_of(c: Canvas) -> int:
    return CODES[FAMILIES[c.name].fit][c.index]


def outline(
    c: Canvas, radius: float, *, corners: int = 0, south: float = 0, north_west: float = 1
) -> Field:
    """The region's shape in this square, with its outer corners rounded.

    `corners` are taken as filled, `south` moves the south edges in, and `north_west` stretches
    distances from the north and west edges.
    """
    code = code_of(c) | corners
    gaps = {N: c.y / north_west, E: 1 - c.x, S: 1 - c.y - south, W: c.x / north_west}
    depths = [np.full_like(c.x, 0.5), *(gap for side, gap in gaps.items() if not code & side)]
    for corner, sides in CORNERS.items():
        a, b = (gap for side, gap in gaps.items() if side & sides)
        if not code & sides:
            rounded = radius - length(radius - a, radius - b)
            depths.append(np.where(np.maximum(a, b) < radius, rounded, 0.5))
        elif code & sides == sides and not code & corner:
            depths.append(length(np.maximum(a, 0), np.maximum(b, 0)))
    return -union(*depths)


def ragged(c: Canvas, inset: float, sway: float, fray: float) -> Field:
    shape = outline(c, 0.5)
    wander = np.tanh(c.own_noise(0.7) * 0.7) * sway + c.own_noise(0.07) * fray
    # Nothing may reach the edge of the square, where it would be cut off straight.
    return overlap(shape + inset + wander, shape + 0.025)


def _ripples(c: Canvas, water: Field, alpha: float) -> None:
    for x, y in c.spots(c.random.randint(1, 3), 0.3, 0.3):
        half = c.between(0.07, 0.15)
        wave = curve((x - half, y), (x - half / 2, y + 0.035), (x, y), 4)
        wave += curve((x, y), (x + half / 2, y + 0.035), (x + half, y - 0.005), 4)
        c.fill(overlap(c.line(wave, 0.009, 0.004), water), "#e9f3ea", alpha)


def road(c: Canvas) -> None:
    shape = ragged(c, 0.085, 0.06, 0.012)
    c.fill(shape - 0.01, "#7f7d50", 0.55, 0.02)
    c.fill(shape + 0.012, "#b19c75")
    c.fill(shape + 0.11 + c.own_noise(0.15) * 0.018, "#bfaa83", soft=0.02)
    c.paint(ramp(abs(shape + 0.23), 0.04, 0.01) * ramp(c.own_noise(0.3), -1, 1) * 0.3, "#9a8462")
    for x, y in c.spots(5, 0.42, 0.1):
        grit = overlap(c.oval(x, y, c.between(0.014, 0.03), 0.016), shape + 0.04)
        c.shadow(grit, 0.01, 0.25)
        c.fill(grit, tone("#b9ab90", c.between(-0.15, 0.3)))


def _shallow_water(c: Canvas, water: Field, colour: str) -> None:
    c.fill(water, tone(colour, 0.17))
    c.fill(water + 0.1 + c.own_noise(0.2) * 0.012, colour, soft=0.025)
    c.fill(overlap((1 - c.own_noise(0.16, 2.5)) * 0.03, water + 0.04), SUN, 0.06)
    c.fill(abs(water + 0.025) - 0.008, "#eef3e2", 0.5)
    c.bevel(water, 0.05, -0.16)
    _ripples(c, water + 0.08, 0.4)


def shallows(c: Canvas) -> None:
    bank, water = ragged(c, 0.065, 0.045, 0.008), ragged(c, 0.15, 0.06, 0.002)
    c.fill(bank - 0.005, "#66744c", 0.6, 0.018)
    c.fill(bank + 0.012, "#b5a984")
    c.fill(water - 0.022, "#8b8869", soft=0.012)
    _shallow_water(c, water, "#83a7a0")


def pool(c: Canvas) -> None:
    kerb = outline(c, 0.14) + 0.025
    c.solid(kerb, "#a5a296")
    joints = union(abs((c.x + 0.1) % 0.25 - 0.125), abs((c.y + 0.1) % 0.25 - 0.125))
    c.fill(overlap(joints - 0.005, kerb), INK, 0.25)
    c.fill(kerb + 0.09, "#454b4b")
    _shallow_water(c, kerb + 0.105, "#6c9794")


def deep(c: Canvas) -> None:
    # It sways with the shallows' noise, so that it never laps over their bank.
    c.grain = "shallows"
    shape = ragged(c, 0.165, 0.06, 0.002)
    c.fill(shape, "#689599", soft=0.02)
    c.fill(shape + 0.055, "#588490", soft=0.02)
    c.fill(outline(c, 0.5) + 0.36 + np.tanh(c.own_noise(0.3)) * 0.04, "#4e7887", soft=0.03)
    _ripples(c, shape + 0.08, 0.3)


def chasm(c: Canvas) -> None:
    shape = ragged(c, 0.055, 0.025, 0.012)
    c.solid(shape, "#857a68")
    for step, colour in enumerate(("#5e564d", "#423d3c", "#2c292e", "#1a191f")):
        crags = np.tanh(c.noise(0.13, str(step))) * 0.018
        ledge = overlap(shape, outline(c, 0.4, north_west=1.35) + 0.04) + 0.04 + step * 0.055
        c.fill(ledge + crags, colour)
        c.bevel(ledge + crags, 0.02, -0.08)


def cliff(c: Canvas) -> None:
    shape = ragged(c, 0.06, 0.04, 0.008)
    c.fill(shape - 0.01, INK, 0.45, 0.025)
    c.solid(shape, "#8d8573")
    crevice, slope = crags(c)
    c.shade(shape, slope)
    c.fill(overlap(crevice - 0.005 - np.tanh(c.own_noise(0.3)) * 0.008, shape), "#3a3533", 0.8)
    c.fill(overlap((1.3 - c.own_noise(0.14)) * 0.03, crevice - 0.06, shape), "#6b7a50", 0.7)
    c.bevel(shape, 0.1, 0.25)
    c.paint(ramp(outline(c, 0.3, south=0.3), -0.15, 0.3) * inside(shape) * 0.4, INK)


def crags(c: Canvas) -> tuple[Field, Field]:
    """Tall faceted spurs: the distance to a crevice, and how brightly each facet is lit."""
    shared = [(0.03, 0.1), (0.45, 0.97), (0.96, 0.62)]
    peaks = [(x + dx, y + dy) for x, y in shared for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    peaks += c.spots(2, 0.15, 0.22)
    turns = np.radians([8, 62, 128, 183, 236, 305], dtype=np.float32)[:, None, None]
    faces = np.array(
        [(c.x - x) * np.cos(turns) + (c.y - y) * np.sin(turns) * 0.8 for x, y in peaks]
    )
    drops = faces.max(1)
    facet = np.take_along_axis(faces.argmax(1), drops.argmin(0)[None], 0)[0]
    nearest, second = np.sort(drops, 0)[:2]
    light = -np.cos(turns.ravel()[facet] - np.radians(53)) * 0.2 - 0.03
    return (second - nearest) / 2, np.where(nearest < 0.075, 0.17, light)


def _masonry(c: Canvas, colour: str, rows: int, lengths: tuple[int, int]) -> Field:
    """Draw a wall with its south face showing, and return its top."""
    foot = outline(c, 0.05) - 0.004
    top = overlap(foot, outline(c, 0.05, south=0.19) - 0.004)
    c.fill(foot, tone(colour, -0.66))
    course = c.y // 0.09
    face = overlap(abs(c.y % 0.09 - 0.045) - 0.038, abs((c.x + course / 8) % 0.25 - 0.125) - 0.118)
    c.fill(overlap(face, foot + 0.016), tone(colour, -0.42))
    c.fill(top, tone(colour, -0.55))
    stones, shade = courses(c, rows, lengths, 0.05, 0.003)
    stones = overlap(stones + 0.011, top + 0.022)
    c.fill(stones, colour)
    own = np.sin(shade * (17 + c.index)) * ramp(c.margin(), 0, 0.2)
    c.shade(stones, shade * 0.04 + np.round(own) * 0.06)
    c.bevel(stones, 0.03, 0.17)
    c.bevel(top + 0.018, 0.045, 0.16)
    return top


def wall(c: Canvas) -> None:
    _masonry(c, "#74736f", 4, (2, 3))


def rock(c: Canvas) -> None:
    core = _masonry(c, "#63636a", 4, (3, 3)) + 0.2
    c.fill(core - 0.012, "#1b1a20")
    c.fill(core, "#2b2a32")
    c.paint(ramp(core, -0.1, 0) * inside(core) * 0.4, INK)


def shadow(c: Canvas) -> None:
    """Drawn for the floor beside walls, not for the walls."""
    c.paint(ramp(outline(c, 0.02, north_west=2.3), -0.17, 0.04) * 0.45, INK)
