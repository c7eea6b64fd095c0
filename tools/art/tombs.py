"""The furniture of tombs and temples."""

import numpy as np

from game.render.tileset import CORNERS
from tools.art.canvas import INK, Canvas, tone
from tools.art.regions import outline
from tools.art.shapes import Plane, overlap, polar, union
from tools.art.stonework import GOLD, MARBLE


def effigy(c: Canvas) -> None:
    """A king on his tomb, with his feet to the west and his sword on his breast."""
    lid = c.at(0.98, 0.48)
    both = Plane(lid.x, abs(lid.y))
    c.solid(lid.box(0, 0, 0.9, 0.42, 0.04), "#55535c", 0.05)
    slab = lid.box(0, 0, 0.82, 0.35, 0.03)
    c.solid(slab, "#8f8b84", 0.02)
    c.fill(abs(slab + 0.04) - 0.009, GOLD)
    c.solid(lid.box(0.56, 0, 0.15, 0.22, 0.05), "#655074", 0.01, 0.04)
    for part in (
        both.oval(-0.66, 0.07, 0.06, 0.05),
        both.line([(0.27, 0.08), (-0.58, 0.05)], 0.14, 0.08),
        both.line([(0.3, 0.19), (0.06, 0.2), (0.14, 0.03)], 0.05),
        lid.disc(0.52, 0, 0.115),
    ):
        c.solid(part, tone(MARBLE, 0.2), 0.015, 0.05)
    sword = union(lid.line([(0.22, 0), (-0.55, 0)], 0.026, 0.012), lid.box(0.03, 0, 0.018, 0.11))
    points = (both.line([(0.6, y), (0.7, y * 1.3)], 0.026, 0.006) for y in (0, 0.085))
    c.solid(union(sword, lid.box(0.6, 0, 0.025, 0.115), *points), GOLD, 0.01, 0.012)


def seal(c: Canvas) -> None:
    """A sun in mosaic."""
    middle = c.at(1.5, 1.5)
    far, angle = middle.disc(0, 0, 0), np.arctan2(middle.y, middle.x)
    c.solid(far - 1.36, "#a9a392", bevel=0.02)
    c.fill(far - 1.24, "#4b5266")
    c.fill(overlap(abs(far - 1.12) - 0.045, np.sin(angle * 32) * 0.03), "#c9c0a4")
    c.fill(abs(far - 1) - 0.014, GOLD)
    for start, reach, colour in (22.5, 0.72, "#9c5a44"), (0, 0.96, GOLD):
        rays = [polar(0, 0, 0.36 if n % 2 else reach, start + n * 22.5) for n in range(16)]
        c.fill(middle.polygon(rays), colour)
    c.solid(far - 0.3, "#d8cba0", bevel=0.02)
    joints = union(abs(far % 0.09 - 0.045), abs(np.sin(angle * 36 + far // 0.09)) * far / 36)
    c.fill(overlap(joints - 0.004, far - 1.24), INK, 0.22)
    c.fill(overlap((1.5 - c.noise(0.3) - c.noise(0.06) * 0.3) * 0.04, far - 1.3), "#7b786f", 0.9)


def runner(c: Canvas) -> None:
    shape = outline(c, 0.04, corners=sum(CORNERS)) + 0.1
    c.solid(shape, "#6e2f33", bevel=0.01)
    c.fill(shape + 0.11, "#873a3a")
    c.fill(abs(shape + 0.06) - 0.011, GOLD, 0.85)
    diamond = abs(c.x - 0.5) + abs(c.y - 0.5)
    c.fill(union(abs(diamond - 0.19) - 0.012, diamond - 0.06), GOLD, 0.55)
    c.fill(
        overlap((1.2 - c.own_noise(0.2) - c.own_noise(0.04) * 0.3) * 0.04, shape), "#756a62", 0.45
    )


def statue(c: Canvas) -> None:
    """A hooded figure with a shield."""
    middle = c.at(0.48, 0.48)
    c.solid(middle.box(0, 0, 0.4, 0.4, 0.05), "#67666a", 0.05)
    c.solid(middle.disc(0, 0, 0.35), "#85827c", 0.015)
    half = middle.mirrored()
    c.solid(
        union(middle.oval(0, -0.04, 0.3, 0.18), half.line([(0.24, 0), (0.1, 0.18)], 0.06)),
        MARBLE,
        0.04,
        0.08,
    )
    c.solid(
        half.polygon([(-0.1, 0.12), (0.15, 0.12), (0.12, 0.26), (0, 0.36), (-0.1, 0.3)]), GOLD, 0.02
    )
    c.solid(middle.oval(0, -0.06, 0.125, 0.145), tone(MARBLE, 0.25), 0.03, 0.07)
    c.fill(middle.oval(0, 0.02, 0.065, 0.045), INK, 0.75)


def urns(c: Canvas) -> None:
    turn = 20 + 110 * c.index
    for number, size in enumerate((0.23, 0.18, 0.16)):
        x, y = polar(0.48, 0.48, 0.44 - size, turn + number * 122)
        colour = tone(("#a8694a", "#8d8468", "#5f7c78")[(number + c.index) % 3], c.between(-0.1, 0))
        c.solid(c.disc(x, y, size), colour, 0.04, size * 0.5)
        c.fill(abs(c.disc(x, y, size * 0.76)) - 0.008, INK, 0.35)
        c.solid(c.disc(x - 0.01, y - 0.015, size * 0.5), tone(colour, 0.2), 0.012)
        c.fill(c.disc(x - 0.01, y - 0.015, size * 0.33), INK, 0.85)
