"""White silhouettes for tokens, bold enough to read at 20 pixels.

Each is drawn upright between -1 and 1, and then scaled to fill its circle.
"""

from collections.abc import Callable

import numpy as np
from PIL import Image

from tools.art.shapes import Field, Plane, curve, cut, length, overlap, polar, ramp, union

PIXELS = 256
_DRAWN = 768
_REACH = 1.4
_FILL = 0.94


def person(p: Plane) -> Field:
    return union(p.disc(0, -0.48, 0.38), overlap(p.box(0, 0.7, 0.68, 0.7, 0.52), p.y - 0.72))


def sword(p: Plane) -> Field:
    p = p.at(0, 0, 45).mirrored()
    blade = p.polygon([(-0.1, -1.05), (0, -1.1), (0.18, -0.8), (0.17, 0.4), (-0.1, 0.4)])
    guard = p.line([(0, 0.44), (0.42, 0.42)], 0.095)
    return union(blade, guard, p.box(0, 0.66, 0.085, 0.24), p.disc(0, 0.93, 0.15))


def shield(p: Plane) -> Field:
    p = p.mirrored()
    top, side = (
        curve((0, -0.92), (0.3, -0.7), (0.72, -0.68)),
        curve((0.72, -0.05), (0.7, 0.62), (0, 0.98)),
    )
    shape = p.polygon([*top, *side, (-0.5, 0)])
    cross = union(p.box(0, 0, 0.095, 0.56), p.box(0, -0.16, 0.44, 0.095))
    return cut(shape, cross)


def spear(p: Plane) -> Field:
    p = p.at(0, 0, 45).mirrored()
    leaf = [*curve((0, -1.15), (0.2, -0.8), (0.29, -0.42)), (0.06, -0.16), (-0.1, -0.16)]
    return union(
        p.polygon(leaf), p.line([(0, -0.3), (0, 1.0)], 0.095), p.box(0, -0.06, 0.17, 0.055, 0.04)
    )


def polearm(p: Plane) -> Field:
    p = p.at(0, 0, 35)
    spike = p.polygon([(0, -1.25), (0.14, -0.82), (0, -0.6), (-0.14, -0.82)])
    edge = curve((-0.5, -0.88), (-0.76, -0.45), (-0.5, 0.02))
    blade = p.polygon([(0, -0.56), (-0.28, -0.6), *edge, (-0.28, -0.27), (0, -0.3)])
    hook = p.polygon([(0, -0.6), (0.26, -0.54), (0.52, -0.26), (0, -0.32)])
    return union(spike, blade, hook, p.line([(0, -0.7), (0, 1.0)], 0.09))


def bow(p: Plane) -> Field:
    p = p.at(0, 0, 45).mirrored()
    limb = p.line(curve((0, -0.36), (0.6, -0.36), (0.9, 0.22)), 0.115, 0.065)
    string = p.line([(0.9, 0.22), (0, 0.5)], 0.04)
    head = p.polygon([(0, -1.05), (0.25, -0.6), (-0.25, -0.6)])
    flights = p.line([(0, 0.66), (0.14, 0.86)], 0.065)
    return union(limb, string, head, flights, p.box(0, 0, 0.062, 0.7))


def staff(p: Plane) -> Field:
    def star(x: float, y: float, radius: float) -> Field:
        return p.polygon([polar(x, y, radius * (1, 0.34)[n % 2], n * 45) for n in range(8)]) - 0.02

    shaft = p.line([(0.25, -0.25), (-0.68, 0.68)], 0.1, 0.085)
    return union(shaft, star(0.28, -0.28, 0.62), star(-0.5, -0.56, 0.22), star(0.56, 0.5, 0.22))


def dagger(p: Plane) -> Field:
    p = p.at(0, 0, 205).mirrored()
    blade = p.polygon([*curve((0, -1.05), (0.26, -0.5), (0.23, 0.08)), (-0.2, 0.08)])
    guard = p.line(curve((0, 0.22), (0.35, 0.25), (0.46, 0.05)), 0.09, 0.07)
    hilt = union(guard, p.box(0, 0.52, 0.11, 0.28), p.disc(0, 0.85, 0.18))
    return union(cut(blade, p.line([(0, 0.05), (0, -0.45)], 0.045, 0.01)), hilt)


def hammer(p: Plane) -> Field:
    p = p.at(0, 0, 40).mirrored()
    head = union(p.box(0, -0.5, 0.5, 0.26), p.box(0.5, -0.5, 0.14, 0.34, 0.05))
    return union(head, p.line([(0, -0.82), (0, 0.95)], 0.1))


def axe(p: Plane) -> Field:
    p = p.at(0, 0, 30).mirrored()
    upper, lower = (
        curve((0, -0.52), (0.3, -0.52), (0.46, -0.88)),
        curve((0.46, 0.16), (0.3, -0.2), (0, -0.2)),
    )
    blade = p.polygon([*upper, *curve((0.46, -0.88), (1.02, -0.36), (0.46, 0.16)), *lower])
    return union(blade, p.line([(0, -0.76), (0, 1)], 0.09))


def goblin(p: Plane) -> Field:
    p = p.mirrored()
    head = union(p.oval(0, -0.12, 0.56, 0.56), p.line([(0, 0.1), (0, 0.36)], 0.53, 0.38))
    ear = p.polygon([(0.4, -0.32), *curve((0.92, -0.66), (0.94, 0.04), (0.42, 0.2))])
    eye = p.polygon([(0.1, -0.04), (0.43, -0.24), (0.37, 0.03), (0.2, 0.06)]) - 0.015
    grin = [
        (-0.1, 0.35),
        (0.1, 0.35),
        (0.16, 0.43),
        (0.21, 0.32),
        (0.34, 0.24),
        (0.2, 0.52),
        (-0.1, 0.56),
    ]
    return cut(union(head, ear), eye, p.polygon(grin))


def skull(p: Plane) -> Field:
    p = p.mirrored()
    bone = union(
        p.oval(0, -0.2, 0.74, 0.68),
        p.box(0, 0.2, 0.62, 0.22, 0.18),
        p.box(0, 0.55, 0.42, 0.3, 0.12),
    )
    nose = p.polygon([(0, 0.16), (0.11, 0.4), (-0.11, 0.4)])
    return cut(bone, p.oval(0.31, -0.04, 0.21, 0.22), nose, p.box(0.145, 0.78, 0.04, 0.2))


def club(p: Plane) -> Field:
    p = p.at(0, 0, 40)
    knots = [
        (-0.72, 205),
        (-0.4, 180),
        (-0.05, 170),
        (-0.74, -25),
        (-0.42, 0),
        (-0.08, 10),
        (-0.7, -90),
    ]
    spikes = (
        p.line([(0, y), polar(0, y, 0.53 + min(0, -0.3 - y) * 0.4, turn)], 0.17, 0.025)
        for y, turn in knots
    )
    body = p.line([(0, -0.62), (0, 0.4)], 0.34, 0.1)
    return union(body, *spikes, p.line([(0, 0.3), (0, 0.88)], 0.1), p.disc(0, 0.92, 0.15))


def wolf(p: Plane) -> Field:
    p = p.mirrored()
    crown = [(-0.1, -0.48), (0.2, -0.5), (0.62, -0.98), (0.68, -0.3), (0.88, 0.1), (0.68, 0.12)]
    jaw = [(0.72, 0.36), (0.32, 0.52), (0.2, 0.92), (0, 1), (-0.1, 0.9)]
    eye = p.polygon([(0.14, 0.12), (0.24, -0.08), (0.52, -0.16), (0.4, 0.06)]) - 0.01
    nose = p.polygon([(-0.11, 0.64), (0.11, 0.64), (0, 0.78)]) - 0.03
    return cut(p.polygon([*crown, *jaw]) - 0.015, eye, nose)


def horse(p: Plane) -> Field:
    face = [
        (-0.12, -0.98),
        (-0.24, -0.66),
        (-0.44, -0.5),
        (-0.86, 0.06),
        (-0.8, 0.24),
        (-0.58, 0.3),
    ]
    throat = [
        *curve((-0.36, 0.08), (-0.12, 0.1), (-0.04, -0.08)),
        *curve((-0.04, -0.08), (-0.02, 0.3), (-0.42, 0.8)),
    ]
    neck = curve((0.66, 0.8), (0.9, -0.5), (0.06, -0.72))
    return cut(p.polygon([*face, *throat, *neck]) - 0.03, p.disc(-0.3, -0.34, 0.08))


def lance(p: Plane) -> Field:
    p = p.at(0, 0, 45)
    half = p.mirrored()
    cone = half.polygon([(0, -1.25), *curve((0.13, 0.25), (0.16, 0.5), (0.36, 0.62)), (-0.2, 0.62)])
    pennon = p.polygon([(0, -0.85), (0.72, -0.62), (0.44, -0.48), (0.68, -0.24), (0, -0.28)])
    return union(cone - 0.025, pennon, p.line([(0, 0.6), (0, 1.05)], 0.09))


def holy(p: Plane) -> Field:
    rays = (
        p.at(0, 0, turn).polygon([(-0.17, -0.56), (0, -1), (0.17, -0.56)])
        for turn in range(0, 360, 45)
    )
    return union(p.disc(0, 0, 0.43), *rays) - 0.015


def crown(p: Plane) -> Field:
    p = p.mirrored()
    points = p.polygon([(0, -0.62), (0.3, -0.02), (0.76, -0.4), (0.6, 0.36), (-0.2, 0.36)])
    jewels = p.disc(0, -0.66, 0.14), p.disc(0.76, -0.42, 0.125)
    return union(points, *jewels, p.box(0, 0.58, 0.61, 0.11, 0.04))


def spider(p: Plane) -> Field:
    p = p.mirrored()
    knees_and_feet = (
        ((0.42, -0.62), (0.34, -1.0)),
        ((0.68, -0.42), (0.92, -0.52)),
        ((0.7, 0.02), (0.98, 0.34)),
        ((0.58, 0.4), (0.62, 0.92)),
    )
    legs = (p.line([(0, -0.14), *leg], 0.075, 0.05) for leg in knees_and_feet)
    return union(p.oval(0, 0.36, 0.34, 0.46), p.disc(0, -0.24, 0.25), *legs)


def bat(p: Plane) -> Field:
    p = p.mirrored()
    wing = p.polygon(
        [(-0.1, -0.1), (0.24, -0.16), (0.6, -0.56), (1.08, -0.1), (1.0, 0.5), (-0.1, 0.62)]
    )
    scallops = p.disc(0.9, 0.42, 0.36), p.disc(0.38, 0.62, 0.33)
    ear = p.polygon([(0.02, -0.36), (0.2, -0.68), (0.22, -0.24)])
    return union(cut(wing, *scallops), p.disc(0, -0.24, 0.22), ear)


def jaws(p: Plane) -> Field:
    p = p.mirrored()
    gape = cut(p.oval(0, 0, 0.92, 0.9), p.oval(0, 0, 0.72, 0.62))
    upper = (
        p.polygon([(x - 0.17, -0.66), (x, tip), (x + 0.17, -0.5)])
        for x, tip in ((0.17, -0.22), (0.52, 0.08))
    )
    lower = (
        p.polygon([(x - 0.18, 0.66), (x, tip), (x + 0.18, 0.54)])
        for x, tip in ((0, 0.26), (0.33, 0.16))
    )
    return union(gape, *upper, *lower)


GLYPHS = (
    person,
    sword,
    shield,
    spear,
    polearm,
    bow,
    staff,
    dagger,
    hammer,
    axe,
    goblin,
    skull,
    club,
    wolf,
    horse,
    lance,
    holy,
    crown,
    spider,
    bat,
    jaws,
)


def paint_glyph(glyph: Callable[[Plane], Field]) -> Image.Image:
    x, y, radius = _circle_round(glyph)
    half = radius / _FILL
    plane, pixel = _plane(half, _DRAWN).at(-x, -y), half / _DRAWN
    alpha = Image.fromarray((ramp(glyph(plane), pixel, -pixel) * 255).astype(np.uint8))
    image = Image.new("RGBA", (PIXELS, PIXELS), "white")
    image.putalpha(alpha.reduce(_DRAWN // PIXELS))
    return image


def _plane(half: float, pixels: int) -> Plane:
    y, x = ((np.indices((pixels, pixels), np.float32) + 0.5) / pixels * 2 - 1) * half
    return Plane(x, y)


def _circle_round(glyph: Callable[[Plane], Field]) -> tuple[float, float, float]:
    """Nearly the smallest circle that holds the glyph: edge toward the farthest point."""
    plane = _plane(_REACH, PIXELS)
    ink = glyph(plane) < 0
    xs, ys, x, y = plane.x[ink], plane.y[ink], 0.0, 0.0
    for step in range(2, 1000):
        far = length(xs - x, ys - y).argmax()
        x, y = x + float(xs[far] - x) / step, y + float(ys[far] - y) / step
    return x, y, float(length(xs - x, ys - y).max())
