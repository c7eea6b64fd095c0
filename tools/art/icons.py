"""White silhouettes for the action buttons. Each is named for what an action does."""

from tools.art.glyphs import bow, shield, skull, sword
from tools.art.shapes import Field, Plane, curve, cut, overlap, polar, union


def _ring(p: Plane, radius: float, thick: float) -> Field:
    return abs(p.disc(0, 0, radius)) - thick


def _star(p: Plane, points: int, radius: float, inner: float) -> Field:
    turn = 180 / points
    corners = [polar(0, 0, (radius, inner)[n % 2], n * turn - 90) for n in range(2 * points)]
    return p.polygon(corners) - 0.02


def _arrow(p: Plane, start: float, end: float, thick: float = 0.15) -> Field:
    """It points to the right."""
    head = p.polygon([(end, 0), (end - 0.55, -0.48), (end - 0.55, 0.48)])
    return union(head, p.line([(start, 0), (end - 0.5, 0)], thick))


def _chevron(p: Plane, x: float) -> Field:
    return p.line([(x - 0.25, -0.6), (x + 0.25, 0), (x - 0.25, 0.6)], 0.15)


def _print(p: Plane) -> Field:
    return union(p.oval(0, -0.2, 0.27, 0.42), p.box(0, 0.48, 0.19, 0.16, 0.13))


def _drop(p: Plane) -> Field:
    return union(p.disc(0, 0.3, 0.6), p.polygon([(0, -1), (0.53, 0.02), (-0.53, 0.02)]))


def walk(p: Plane) -> Field:
    return union(_print(p.at(-0.36, 0.25, -10)), _print(p.at(0.36, -0.3, 10)))


def run(p: Plane) -> Field:
    return union(_chevron(p, -0.36), _chevron(p, 0.36))


def step(p: Plane) -> Field:
    return union(_arrow(p, -0.1, 0.95), p.disc(-0.62, 0, 0.27))


def retreat(p: Plane) -> Field:
    return union(_arrow(p.at(0, 0, 180), -0.35, 0.95), p.box(0.78, 0, 0.11, 0.62, 0.05))


def rise(p: Plane) -> Field:
    return union(_arrow(p.at(0, 0, -90), -0.35, 0.95), p.box(0, 0.78, 0.62, 0.11, 0.05))


def descend(p: Plane) -> Field:
    return union(_arrow(p.at(0, 0, 90), -0.8, 0.5), p.box(0, 0.78, 0.62, 0.11, 0.05))


def leap(p: Plane) -> Field:
    arc = p.line(curve((-0.85, 0.55), (-0.3, -1.1), (0.5, 0)), 0.13)
    return union(arc, _arrow(p.at(0.5, 0, 58), 0, 0.62))


def turn(p: Plane) -> Field:
    arc = cut(_ring(p, 0.66, 0.14), p.polygon([(0, 0), (0.2, -1.2), (1.4, -0.4)]))
    return union(arc, _arrow(p.at(0, -0.66, 8), -0.05, 0.55))


def strike(p: Plane) -> Field:
    return sword(p)


def shoot(p: Plane) -> Field:
    return bow(p)


def charge(p: Plane) -> Field:
    rush = (p.line([(-0.85, y), (-0.1, y)], 0.09) for y in (-0.45, 0.45))
    return union(_arrow(p, -0.95, 1), *rush)


def guard(p: Plane) -> Field:
    return shield(p)


def wrestle(p: Plane) -> Field:
    fingers = (p.box(x, -0.35, 0.14, 0.36, 0.13) for x in (-0.5, -0.17, 0.17, 0.5))
    return union(*fingers, p.box(0, 0.33, 0.64, 0.27, 0.2), p.box(0, 0.7, 0.36, 0.22))


def push(p: Plane) -> Field:
    return union(_arrow(p, -0.95, 0.35), p.box(0.68, 0, 0.17, 0.62, 0.1))


def wait(p: Plane) -> Field:
    glass = p.polygon([(-0.5, -0.7), (0.5, -0.7), (0.07, 0), (0.5, 0.7), (-0.5, 0.7), (-0.07, 0)])
    return union(glass, *(p.box(0, y, 0.62, 0.08, 0.04) for y in (-0.86, 0.86)))


def search(p: Plane) -> Field:
    return union(_ring(p.at(-0.2, -0.2), 0.52, 0.11), p.line([(0.22, 0.22), (0.75, 0.75)], 0.15))


def hide(p: Plane) -> Field:
    eye = cut(overlap(p.disc(0, 0.62, 1.15), p.disc(0, -0.62, 1.15)), _ring(p, 0.3, 0.08))
    stroke = [(-0.65, 0.65), (0.65, -0.65)]
    return union(cut(eye, p.line(stroke, 0.19)), p.line(stroke, 0.08))


def door(p: Plane) -> Field:
    leaf = union(p.disc(0, -0.3, 0.6), p.box(0, 0.3, 0.6, 0.6))
    return cut(leaf, p.disc(0.3, 0.2, 0.12))


def lever(p: Plane) -> Field:
    base = overlap(p.disc(0, 0.7, 0.62), p.y - 0.7)
    return union(base, p.line([(0, 0.5), (0.42, -0.5)], 0.09), p.disc(0.48, -0.62, 0.25))


def dice(p: Plane) -> Field:
    return cut(p.box(0, 0, 0.7, 0.7, 0.2), *(p.disc(n, n, 0.14) for n in (-0.36, 0, 0.36)))


def choice(p: Plane) -> Field:
    rows = -0.5, 0, 0.5
    lines = (p.line([(-0.2, y), (0.7, y)], 0.11) for y in rows)
    return union(*lines, *(p.disc(-0.62, y, 0.15) for y in rows))


def deed(p: Plane) -> Field:
    return union(_ring(p, 0.72, 0.11), p.disc(0, 0, 0.28))


def heal(p: Plane) -> Field:
    return union(p.box(0, 0, 0.27, 0.85, 0.1), p.box(0, 0, 0.85, 0.27, 0.1))


def boon(p: Plane) -> Field:
    return run(p.at(0, 0, -90))


def bane(p: Plane) -> Field:
    return run(p.at(0, 0, 90))


def summon(p: Plane) -> Field:
    return union(_ring(p, 0.86, 0.07), _star(p, 5, 0.72, 0.29))


def magic(p: Plane) -> Field:
    return union(_star(p.at(-0.15, 0.12), 4, 0.85, 0.24), _star(p.at(0.55, -0.55), 4, 0.36, 0.11))


def burst(p: Plane) -> Field:
    return _star(p, 8, 1, 0.52)


def cone(p: Plane) -> Field:
    wedge = overlap(p.polygon([(-0.9, 0), (1.2, -1.1), (1.2, 1.1)]), p.disc(-0.9, 0, 1.65))
    return cut(wedge, _ring(p.at(-0.9, 0), 1.1, 0.07))


def line(p: Plane) -> Field:
    return union(p.line([(-0.6, 0.6), (0.7, -0.7)], 0.08, 0.2), p.disc(-0.6, 0.6, 0.26))


def wall(p: Plane) -> Field:
    ends = (p.box(x, y, 0.37, 0.19, 0.04) for x in (-0.43, 0.43) for y in (-0.5, 0.5))
    halves = (p.box(x, 0, 0.155, 0.19, 0.04) for x in (-0.645, 0.645))
    return union(*ends, *halves, p.box(0, 0, 0.37, 0.19, 0.04))


def cloud(p: Plane) -> Field:
    puffs = p.disc(-0.05, -0.2, 0.48), p.disc(0.45, 0.05, 0.36), p.disc(-0.5, 0.1, 0.34)
    return union(*puffs, p.box(0, 0.25, 0.86, 0.24, 0.24))


def fire(p: Plane) -> Field:
    left = [*curve((-0.6, 0.3), (-0.7, -0.1), (-0.42, -0.5)), (-0.25, -0.18)]
    tongue = [
        *curve((-0.25, -0.18), (-0.25, -0.7), (0.15, -1)),
        *curve((0.15, -1), (0.1, -0.55), (0.6, 0.1)),
    ]
    flame = union(p.disc(0, 0.32, 0.62), p.polygon([*left, *tongue]))
    return cut(flame, _drop(p.at(0, 0.5, 0, 0.42)))


def cold(p: Plane) -> Field:
    arms = (p.at(0, 0, degrees).mirrored() for degrees in range(0, 360, 60))
    twigs = [(0, 0), (0, -0.9)], [(0, -0.48), (0.24, -0.72)]
    return union(*(arm.line(twig, 0.075) for arm in arms for twig in twigs))


def lightning(p: Plane) -> Field:
    return p.polygon([(0.35, -1), (0.1, -0.2), (0.6, -0.2), (-0.35, 1), (-0.1, 0.2), (-0.6, 0.2)])


def thunder(p: Plane) -> Field:
    rings = (_ring(p.at(-0.65, 0), radius, 0.1) for radius in (0.62, 1, 1.38))
    fan = p.polygon([(-0.65, 0), (1.2, -1.4), (1.2, 1.4)])
    return union(p.disc(-0.6, 0, 0.24), overlap(union(*rings), fan))


def poison(p: Plane) -> Field:
    return cut(_drop(p), p.disc(-0.18, 0.42, 0.17), p.disc(0.2, 0.1, 0.11))


def radiant(p: Plane) -> Field:
    rays = ([polar(0, 0, 0.66, turn), polar(0, 0, 0.92, turn)] for turn in range(0, 360, 45))
    return union(p.disc(0, 0, 0.42), *(p.line(ray, 0.085) for ray in rays))


def necrotic(p: Plane) -> Field:
    return skull(p)


def psychic(p: Plane) -> Field:
    return p.line([polar(0, 0, 0.06 + n * 0.017, n * 15) for n in range(50)], 0.1)


ICONS = (
    *(walk, run, step, retreat, rise, descend, leap, turn),
    *(strike, shoot, charge, guard, wrestle, push, wait),
    *(search, hide, door, lever, dice, choice, deed),
    *(heal, boon, bane, summon, magic, burst, cone, line, wall, cloud),
    *(fire, cold, lightning, thunder, poison, radiant, necrotic, psychic),
)
