"""Ground and scenery for the wargames: sea, sand, hills, roofs, fences and the lists."""

import numpy as np

from game.render.tileset import CORNERS, E, N, S, W
from tools.art.canvas import INK, SUN, Canvas, dabs, inside, tone
from tools.art.regions import code_of, outline, ragged
from tools.art.shapes import Field, Plane, curve, overlap, polar, union
from tools.art.woodwork import OAK, PINE, ladder

_SAND = "#c9b68a"
_CLOTHS = "#a5524a", "#4f6f9c", "#c2a052", "#5f8560"


def _sandy(c: Canvas, shape: Field, noise: Field, grit: Field) -> None:
    c.fill(shape, _SAND)
    c.paint(inside(shape) * np.maximum(dabs(noise), 0) * 0.2, "#d9c89c")
    c.paint(inside(shape) * np.maximum(-dabs(noise), 0) * 0.2, "#b7a078")
    c.shade(shape, dabs(grit, 2.1) * 0.13)


def sand(c: Canvas) -> None:
    drifts = c.noise(0.3, stretch=2) * 0.7 + c.noise(0.07, stretch=3) * 0.55
    _sandy(c, np.full_like(c.x, -1), drifts, c.noise(0.04))


def sea(c: Canvas) -> None:
    c.fill(np.full_like(c.x, -1), "#527f90")
    swell = dabs(c.noise(0.3, stretch=3) * 0.75 + c.noise(0.08, stretch=4) * 0.45, 0.7)
    c.paint(np.maximum(swell, 0) * 0.3, "#6494a0")
    c.paint(np.maximum(-swell, 0) * 0.3, "#457084")
    c.paint(np.maximum(dabs(c.noise(0.04, stretch=6), 2.4), 0) * 0.4, "#cfe4e2")


def shore(c: Canvas) -> None:
    """Land in the sea."""
    edge = ragged(c, 0.13, 0.05, 0.004)
    c.fill(overlap(edge - 0.1, outline(c, 0.5) + 0.02), "#8db5b0", 0.75, 0.02)
    c.fill(abs(edge - 0.035) - 0.012, "#f1f5ea", 0.75)
    c.fill(edge, "#a8997a")
    _sandy(c, edge + 0.04, c.own_noise(0.2, 2), c.own_noise(0.04))


def hill(c: Canvas) -> None:
    """A contour with hachures, over whatever ground is there."""
    top = ragged(c, 0.2, 0.035, 0.002)
    slope = overlap(top - 0.16, -top)
    down, across = np.gradient(top)
    strokes = np.where(abs(across) > abs(down), c.y, c.x) % 0.125
    c.fill(slope, "#4d5236", 0.26, 0.015)
    c.fill(overlap(abs(strokes - 0.0625) - 0.004 + top * 0.03 - 0.006, slope), "#40402c", 0.45)
    c.fill(top, "#e8dca4", 0.24)
    c.fill(abs(top) - 0.01, "#efe6bd", 0.7)


def field(c: Canvas) -> None:
    plot = outline(c, 0.1, corners=sum(CORNERS)) + 0.05 + c.own_noise(0.1) * 0.004
    c.fill(plot - 0.015, "#66663f", 0.6, 0.012)
    c.fill(plot, "#8c7553")
    rows = overlap(abs(c.y % 0.2 - 0.1) - 0.052 + c.own_noise(0.045) * 0.012, plot + 0.035)
    c.shadow(rows, 0.02, 0.3)
    c.fill(rows, "#c2ad62")
    c.shade(rows, dabs(c.own_noise(0.03, 0.4)) * 0.12)


def _runs(c: Canvas, half: float, tip: float) -> Field:
    """A band from the middle toward each neighbour of the same family."""
    code = code_of(c)
    arms = {N: (0.5, -0.5), E: (1.5, 0.5), S: (0.5, 1.5), W: (-0.5, 0.5)}
    ends = [end for side, end in arms.items() if code & side]
    # A run that ends here still crosses most of the square, since it blocks all of it.
    if len(ends) < 2:
        x, y = ends[0] if ends else (1.5, 0.5)
        ends += [(0.5 + (0.5 - x) * tip, 0.5 + (0.5 - y) * tip)]
        ends += [(0.5 + tip, 0.5)] * (not code)
    boxes = (((x + 0.5) / 2, (y + 0.5) / 2, abs(x - 0.5) / 2, abs(y - 0.5) / 2) for x, y in ends)
    return union(*(c.box(x, y, wide + half, tall + half, 0.02) for x, y, wide, tall in boxes))


def fence(c: Canvas) -> None:
    band = _runs(c, 0.075, 0.34)
    c.solid(abs(band + 0.025) - 0.022, PINE, 0.06, 0.012)
    posts = Plane((c.x + 0.25) % 0.5, (c.y + 0.25) % 0.5).box(0.25, 0.25, 0.07, 0.07, 0.02)
    c.solid(overlap(posts, band - 0.01), OAK, 0.04)


def parapet(c: Canvas) -> None:
    band = _runs(c, 0.24, 0.18)
    c.solid(band, "#bd9d78", 0.07, 0.05)
    c.fill(band + 0.07, "#d8c09c")
    c.shade(band + 0.07, dabs(c.own_noise(0.08), 1.1) * 0.06)
    joints = union(abs(c.x % 0.5 - 0.125), abs(c.y % 0.5 - 0.125)) - 0.005
    c.fill(overlap(joints, band, -band - 0.07), INK, 0.25)


def _hipped(c: Canvas, colour: str, course: float, width: float) -> None:
    """Each open side slopes up for a whole square, so a house two squares deep has a ridge."""
    code = code_of(c)
    sides = {
        N: (c.y, c.x, 0.1),
        W: (c.x, c.y, 0.2),
        S: (1 - c.y, c.x, -0.16),
        E: (1 - c.x, c.y, -0.3),
    }
    slopes = [it for side, it in sides.items() if not code & side]
    eaves = outline(c, 0.03, corners=sum(CORNERS)) + 0.015
    c.solid(eaves, tone(colour, -0.1))
    for up, along, light in slopes:
        nearest = union(np.full_like(up, 2), *(slope[0] for slope in slopes if slope[0] is not up))
        facet = overlap(eaves + 0.01, up - nearest)
        c.fill(facet, tone(colour, light))
        row = up // course
        across = along + row * width / 2
        c.shade(facet, np.sin(row * 12.9 + across % 1 // width * 78.2) * 0.05)
        c.shade(facet, (0.5 - up % course / course) * 0.2)
        c.fill(overlap(abs(across % width) - 0.012, facet), INK, 0.22)
        c.fill(overlap(union(abs(up - nearest) - 0.03, 0.965 - up), facet), tone(colour, 0.3))
    c.fill(abs(eaves + 0.012) - 0.014, tone(colour, -0.5), 0.8)


def roof(c: Canvas) -> None:
    _hipped(c, "#a5694e", 1 / 6, 1 / 8)


def shingles(c: Canvas) -> None:
    _hipped(c, "#82786a", 1 / 5, 1 / 5)


def chimney(c: Canvas) -> None:
    x, y = c.between(0.35, 0.6), c.between(0.4, 0.6)
    c.solid(c.box(x, y, 0.15, 0.12, 0.015), "#a39a8b", 0.1, 0.04)
    c.fill(c.box(x, y, 0.085, 0.055, 0.015), INK, 0.85)


def hedge(c: Canvas) -> None:
    band = _runs(c, 0.2, 0.16) + np.tanh(c.own_noise(0.11)) * 0.045
    c.solid(band, "#4c6d40", 0.07, 0.12)
    leaves = dabs(c.own_noise(0.06), 0.7)
    c.paint(inside(band + 0.03) * np.maximum(leaves, 0) * 0.55, "#77985a")
    c.paint(inside(band + 0.03) * np.maximum(-leaves, 0) * 0.4, "#35533a")


def palm(c: Canvas) -> None:
    start, fronds = c.between(0, 360), []
    for count, reach, colour in (7, 0.45, "#4f7a48"), (6, 0.31, "#7a9f55"):
        for number in range(count):
            turn = start + number * 360 / count + c.between(-9, 9)
            p = c.at(0.48, 0.47, turn)
            bent = Plane(p.x, p.y - p.x**2 * 0.5)
            cuts = abs((bent.x - abs(bent.y) * 0.8) % 0.06 - 0.03) * abs(bent.y) * 12
            fronds.append((bent.oval(reach / 2, 0, reach / 2, 0.085) + cuts, bent, colour))
    c.shadow(union(*(frond[0] for frond in fronds)), 0.06)
    for shape, bent, colour in fronds:
        c.solid(shape, colour, bevel=0.03)
        c.fill(overlap(abs(bent.y) - 0.005, shape), SUN, 0.3)
    c.solid(c.disc(0.48, 0.47, 0.04), OAK)


def scrub(c: Canvas) -> None:
    for x, y in c.spots(1 + c.index % 3, 0.3, 0.2):
        tips = (polar(x, y, c.between(0.08, 0.14), turn) for turn in range(200, 350, 28))
        c.fill(c.oval(x + 0.01, y + 0.01, 0.08, 0.025), INK, 0.12, 0.015)
        c.fill(union(*(c.line([(x, y), tip], 0.011, 0.003) for tip in tips)), "#7f7f4e", 0.9)


def buoy(c: Canvas) -> None:
    for radius, alpha in (0.2, 0.4), (0.28, 0.2):
        c.fill(abs(c.oval(0.5, 0.55, radius, radius * 0.8)) - 0.008, "#e3f0ec", alpha)
    body = c.disc(0.5, 0.52, 0.11)
    c.solid(body, _CLOTHS[0], 0.03, 0.05)
    c.fill(overlap(abs(c.y - 0.52) - 0.03, body), "#eee6d0")


def strongbox(c: Canvas) -> None:
    p = c.at(0.5, 0.5, 17)
    for x, y in c.spots(7, 0.36, 0.1):
        c.solid(c.disc(x, y, 0.028), "#dcb955", bevel=0.01)
    chest = p.box(0, 0, 0.22, 0.15, 0.02)
    c.solid(chest, "#4c6250", 0.05, 0.04)
    c.fill(overlap(abs(abs(p.x) - 0.13) - 0.022, chest), "#33343a")
    c.solid(p.box(0, 0.12, 0.035, 0.045, 0.01), "#dcb955", bevel=0.01)


def scaling_down(c: Canvas) -> None:
    ladder(c)


def scaling_across(c: Canvas) -> None:
    c.x, c.y = c.y, c.x
    ladder(c)


def tilt(c: Canvas) -> None:
    """The barrier of the lists, along the foot of the square."""
    rail = abs(c.y - 0.935) - 0.05
    c.solid(rail, "#e4dcc4", bevel=0.015)
    c.fill(overlap(abs((c.x + c.y) % 0.5 - 0.25) - 0.125, rail), _CLOTHS[0])
    c.solid(c.box(0.5, 0.92, 0.05, 0.065, 0.02), OAK)


def tent(c: Canvas) -> None:
    p = c.at(0.48, 0, 0)
    half, colour = p.mirrored(), _CLOTHS[c.index]
    walls = half.polygon([(-0.1, 0.5), (0.31, 0.5), (0.39, 0.86), (-0.1, 0.9)])
    c.solid(walls, "#e2dac2", 0.05)
    stripes = abs(half.x / (0.2 + c.y * 0.22) % 0.5 - 0.25) * 0.3 - 0.035
    c.fill(overlap(stripes, walls + 0.01), colour, 0.85)
    c.fill(half.polygon([(0, 0.58), (0.1, 0.88), (-0.1, 0.88)]), "#3a3230")
    c.solid(p.polygon([(0, 0.06), (0.22, 0.11), (0, 0.17)]), "#c4a55f")
    c.fill(p.line([(0, 0.05), (0, 0.3)], 0.012), OAK)
    cone = half.polygon([*curve((0, 0.18), (0.12, 0.42), (0.38, 0.5)), (0.34, 0.56), (-0.1, 0.59)])
    c.solid(cone, colour, 0.02, 0.06)


def stand(c: Canvas) -> None:
    """Benches, with a crowd."""
    c.solid(abs(c.y - 0.5) - 0.44, OAK)
    for y in 0.28, 0.7:
        c.solid(abs(c.y - y) - 0.12, PINE, 0.03)
        for x in 0.18, 0.5, 0.82:
            if c.random.random() < 0.85:
                x += c.between(-0.03, 0.03)
                c.solid(c.oval(x, y, 0.125, 0.085), c.random.choice(_CLOTHS), 0.02)
                c.solid(c.disc(x, y - 0.015, 0.058), tone("#c49a70", c.between(-0.6, 0.2)))


def cactus(c: Canvas) -> None:
    x, lean = 0.48, c.between(-0.06, 0.06)
    arms = (
        c.line(curve((x, y), (x + side * 0.27, y + 0.02), (x + side * 0.25, y - 0.24)), 0.065)
        for side, y in ((-1, 0.62 + lean), (1, 0.52 - lean))
    )
    plant = union(c.line([(x, 0.84), (x, 0.17)], 0.095), *arms)
    c.solid(plant, "#66875a", 0.05, 0.05)
    c.fill(abs(plant + 0.045) - 0.004, SUN, 0.25)
