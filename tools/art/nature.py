"""Things that grow or lie about. Woods are green and soft; what blocks a step is hard and solid."""

from itertools import pairwise
from random import Random

import numpy as np

from game.render.tileset import NE, NW, SE, SW, E, N, S, W
from tools.art.canvas import INK, Canvas, dabs, mix, tone
from tools.art.regions import code_of, outline
from tools.art.shapes import Field, Plane, curve, overlap, polar, union

STONE = "#9b998f"
BONE = "#ddd5bb"
_LEAVES = "#5a7d4c", "#517650", "#64824b", "#55794a", "#72874b"


def _rosette(plane: Plane, radius: float, lobes: int) -> Field:
    """A disc with a scalloped, leafy edge."""
    angle = np.arctan2(plane.y, plane.x)
    scallops: Field = abs(np.sin(angle * lobes / 2)) * 0.17 + np.sin(angle * 3) * 0.04
    return plane.disc(0, 0, radius * 0.87) - scallops * radius


def _clump(c: Canvas, x: float, y: float, radius: float, colour: str, turn: float) -> None:
    shape = _rosette(c.at(x, y, turn), radius, 9)
    c.fill(_rosette(c.at(x + 0.008, y + 0.018, turn), radius * 1.06, 9), "#23382c", 0.45)
    c.fill(shape, colour)
    lit = _rosette(c.at(x - radius * 0.2, y - radius * 0.25, turn + 20), radius * 0.62, 7)
    c.fill(lit, mix(colour, "#d3dc8c", 0.17))


def undergrowth(c: Canvas) -> None:
    shape = outline(c, 0.5) + 0.13 + np.tanh(c.own_noise(0.22)) * 0.05
    c.fill(shape, "#47613f", 0.8, 0.08)
    for turn in range(c.random.randrange(50), 360, 50):
        x, y = polar(0.5, 0.5, c.between(0.28, 0.37), turn)
        _clump(c, x, y, c.between(0.08, 0.12), tone("#5d7d4b", c.between(-0.15, 0.08)), turn)
    # Bushes straddle the joins, which ties single trees into one wood.
    sides = {N: (0.36, 0), S: (0.36, 1), W: (0, 0.62), E: (1, 0.62)}
    corners = {NW: (0, 0), NE: (1, 0), SW: (0, 1), SE: (1, 1)}
    for places, size, colour in (sides, 0.21, "#52744a"), (corners, 0.33, "#4e7049"):
        for bit, (x, y) in places.items():
            if code_of(c) & bit:
                _crown(c, x, y, size, colour, Random(colour))


def _crown(c: Canvas, x: float, y: float, size: float, colour: str, random: Random) -> None:
    c.fill(c.disc(x + 0.03, y + 0.045, size * 0.95), INK, 0.4, 0.04)
    c.fill(c.disc(x, y, size * 0.8), tone(colour, -0.4))
    for count, reach, light in (7, 0.62, -0.1), (4, 0.3, 0.04):
        start = random.uniform(0, 360)
        turns = (start + n * 360 / count + random.uniform(-12, 12) for n in range(count))
        for a, b in sorted((polar(0, 0, reach, turn) for turn in turns), key=sum, reverse=True):
            sunny = light - (a + b) * 0.12
            leaf = mix(colour, "#c6d486" if sunny > 0 else "#1f3a33", abs(sunny) * 1.4)
            radius = size * random.uniform(0.36, 0.47)
            _clump(c, x + a * size, y + b * size, radius, leaf, random.uniform(0, 360))


def tree(c: Canvas) -> None:
    """One broad crown or a pair of smaller ones, so that a wood does not look planted in rows."""
    if c.index % 2:
        turn = c.index * 77
        crowns = [(*polar(0.5, 0.5, 0.26, turn), 0.23), (*polar(0.5, 0.5, -0.16, turn), 0.33)]
    else:
        crowns = [(0.49, 0.48, c.between(0.41, 0.45))]
    for number, crown in enumerate(crowns, c.index):
        _crown(c, *crown, _LEAVES[number % len(_LEAVES)], c.random)


def stone(c: Canvas, x: float, y: float, radius: float, colour: str = STONE) -> Field:
    """A rock with a flat top and a facet for each side."""
    corners = c.lump(x, y, radius, 8 if radius > 0.2 else 6)
    shape, colour = c.polygon(corners) - radius * 0.06, tone(colour, c.between(-0.12, 0.08))
    c.solid(shape, colour, min(0.05, radius * 0.22), radius * 0.1)
    top = [
        (x + (a - x) * 0.56 - radius * 0.08, y + (b - y) * 0.52 - radius * 0.17) for a, b in corners
    ]
    edges = list(zip(corners, top, strict=True))
    for (a, above_a), (b, above_b) in pairwise([*edges, edges[0]]):
        facing = ((x - (a[0] + b[0]) / 2) * 0.6 + (y - (a[1] + b[1]) / 2) * 0.8) / radius
        c.fill(c.polygon([a, b, above_b, above_a]), tone(colour, facing * 0.3 - 0.09))
    c.fill(c.polygon(top), tone(colour, 0.13))
    return shape


def boulder(c: Canvas) -> None:
    shape = stone(c, 0.48, 0.47, 0.39)
    lichen = (1.2 - c.own_noise(0.2) - c.own_noise(0.05) * 0.35) * 0.03
    c.fill(overlap(lichen, shape + 0.01), "#74845a", 0.55)
    stone(c, *polar(0.5, 0.5, 0.36, 45 + 90 * c.index), c.between(0.09, 0.15))


def rubble(c: Canvas) -> None:
    c.fill(c.disc(0.5, 0.5, 0.37) + c.own_noise(0.13) * 0.03, "#6e6658", 0.4, 0.05)
    for x, y in c.spots(14, 0.4, 0.1):
        c.solid(c.polygon(c.lump(x, y, 0.025, 5)), STONE, bevel=0.01)
    for x, y in c.spots(8, 0.3, 0.2):
        stone(c, x, y, c.between(0.06, 0.125), "#a59f90")


def pebbles(c: Canvas) -> None:
    for x, y in c.spots(3, 0.36, 0.1):
        shape = c.polygon(c.lump(x, y, c.between(0.02, 0.04)))
        c.shadow(shape, 0.012, 0.3)
        c.fill(shape, "#adab98")


def riffles(c: Canvas) -> None:
    """Stones breaking the surface of a ford."""
    for x, y in c.spots(2 + c.index % 2, 0.24, 0.26):
        radius = c.between(0.045, 0.115)
        c.fill(abs(c.oval(x, y + 0.015, radius + 0.04, radius + 0.03)) - 0.007, "#f0f6ea", 0.45)
        c.solid(c.polygon(c.lump(x, y, radius)) - 0.008, "#9ca396", bevel=0.04)


def paving(c: Canvas) -> None:
    for x, y in c.spots(5, 0.3, 0.3):
        slab = c.at(x, y, c.between(-14, 14)).box(0, 0, c.between(0.1, 0.15), 0.1, 0.035)
        slab = slab + c.own_noise(0.1) * 0.005
        c.fill(slab - 0.012, "#5d6a48", 0.45)
        c.fill(slab, tone("#a9a58f", c.between(-0.08, 0.06)))
        c.bevel(slab, 0.02, 0.12)


def cracks(c: Canvas) -> None:
    ((x, y),) = c.spots(1, 0.15)
    for heading in range(c.random.randrange(120), 360, 130):
        points = [(x, y)]
        for _ in range(4):
            points.append(polar(*points[-1], c.between(0.04, 0.09), heading + c.between(-50, 50)))
        c.fill(c.line(points, 0.009, 0.002), INK, 0.33)


def mud(c: Canvas) -> None:
    shape = c.box(0.5, 0.5, 0.4, 0.39, 0.3) + np.tanh(c.own_noise(0.2)) * 0.045
    c.fill(shape, "#837254", 0.9, 0.04)
    c.shade(shape + 0.03, dabs(c.own_noise(0.1)) * 0.07)
    puddles = overlap(shape + 0.1, (0.3 - c.own_noise(0.22, 1.5)) * 0.04)
    c.fill(puddles, "#838a7e")
    c.bevel(puddles, 0.025, -0.3)


def bones(c: Canvas) -> None:
    c.fill(c.disc(0.5, 0.5, 0.36) + c.own_noise(0.13) * 0.03, "#4a4238", 0.3, 0.05)
    for x, y in c.spots(7, 0.27, 0.17):
        bone, half = c.at(x, y, c.between(0, 180)).mirrored(), c.between(0.07, 0.13)
        knuckles = (bone.disc(half, side, 0.021) for side in (-0.015, 0.015))
        c.solid(union(bone.box(0, 0, half, 0.014), *knuckles), tone(BONE, -0.1), 0.012, 0.01)
    for x, y in c.spots(2, 0.22, 0.3):
        head = c.at(x, y, c.between(-50, 50)).mirrored()
        c.solid(union(head.disc(0, 0, 0.075), head.box(0, 0.06, 0.042, 0.04, 0.015)), BONE, 0.02)
        c.fill(union(head.disc(0.031, 0.016, 0.02), head.disc(0, 0.054, 0.009)), INK, 0.8)


def _blades(c: Canvas, x: float, y: float, tall: float, colour: str, count: int = 5) -> None:
    for lean in np.linspace(-0.55, 0.55, count).tolist():
        root, height = x + lean * 0.05, tall * c.between(0.7, 1.1) * (1 - abs(lean) * 0.4)
        blade = curve((root, y), (root, y - height * 0.6), (root + lean * tall, y - height), 3)
        c.fill(c.line(blade, 0.01, 0.002), tone(colour, c.between(-0.1, 0.16)))


def tufts(c: Canvas) -> None:
    for x, y in c.spots(1 + c.index % 3, 0.33, 0.2):
        _blades(c, x, y + 0.04, c.between(0.08, 0.13), "#688249")


def flowers(c: Canvas) -> None:
    colour = ("#ece7d0", "#e2cd7c", "#c3b1d2")[c.index % 3]
    for x, y in c.spots(c.random.randint(4, 7), 0.27, 0.1):
        c.fill(_rosette(c.at(x + 0.008, y + 0.018), 0.042, 4), "#627d4b", 0.8)
        c.fill(_rosette(c.at(x, y, c.between(0, 72)), c.between(0.02, 0.03), 5), colour)
        c.fill(c.disc(x, y, 0.008), "#b99545")


def reeds(c: Canvas) -> None:
    for x, y in c.spots(3, 0.24, 0.2):
        c.fill(c.oval(x, y + 0.12, 0.08, 0.028), "#38544a", 0.35, 0.015)
        _blades(c, x, y + 0.12, 0.27, "#5c7a48", 7)
        c.fill(c.line([(x + 0.01, y - 0.15), (x + 0.005, y - 0.09)], 0.015), "#6f5238")


def lilies(c: Canvas) -> None:
    for x, y in c.spots(4, 0.22, 0.15):
        pad = c.at(x, y, c.between(0, 360))
        shape = overlap(pad.disc(0, 0, c.between(0.045, 0.075)), pad.x * 0.3 - abs(pad.y))
        c.shadow(shape, 0.012, 0.25)
        c.fill(shape, tone("#719560", c.between(-0.1, 0.12)))
    c.fill(_rosette(c.at(x, y), 0.032, 7), "#ecdcd8")


def ivy(c: Canvas) -> None:
    for x, y in c.spots(3, 0.2, 0.2):
        for _ in range(9):
            a, b = polar(x, y, c.between(0, 0.19), c.between(0, 360))
            leaf = _rosette(c.at(a, b, c.between(0, 120)), c.between(0.03, 0.05), 3)
            c.shadow(leaf, 0.01)
            c.fill(leaf, tone("#648350", c.between(-0.15, 0.15)))


def log(c: Canvas) -> None:
    trunk = c.at(1, 0.48, -5)
    shape = union(
        trunk.box(0, 0, 0.84, 0.23, 0.1), trunk.line([(-0.2, 0), (-0.42, -0.36)], 0.09, 0.05)
    )
    c.solid(shape + c.noise(0.15) * 0.006, "#7a6248", 0.06, 0.16)
    c.shade(shape + 0.02, dabs(c.noise(0.035, stretch=12)) * 0.11)
    c.fill(overlap((0.9 - c.noise(0.2) - c.noise(0.05) * 0.3) * 0.03, shape), "#6f874f", 0.85)
    c.solid(trunk.oval(0.77, 0, 0.1, 0.22), "#c2a67a")
    for ring in 0.35, 0.68:
        c.fill(abs(trunk.oval(0.77, 0, 0.1 * ring, 0.22 * ring)) - 0.004, "#8a6f4c")
