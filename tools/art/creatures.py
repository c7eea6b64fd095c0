"""Glyphs for the types of creature and the classes of hero that no weapon stands for."""

from tools.art.shapes import Field, Plane, curve, cut, overlap, polar, union


def tentacles(p: Plane) -> Field:
    p = p.mirrored()
    inner = curve((0.16, 0), (0.12, 0.75), (0.36, 0.98))
    outer = [*curve((0.36, -0.05), (0.5, 0.72), (0.82, 0.56)), (0.92, 0.4), (0.88, 0.22)]
    body = union(p.disc(0, -0.36, 0.6), p.line(inner, 0.17, 0.06), p.line(outer, 0.17, 0.05))
    eye = overlap(p.disc(0, -0.14, 0.5), p.disc(0, -0.62, 0.5))
    return union(cut(body, eye), p.oval(0, -0.38, 0.12, 0.2))


def paw(p: Plane) -> Field:
    p = p.mirrored()
    pad = union(p.disc(0, 0.26, 0.34), p.line([(0, 0.45), (0.3, 0.56)], 0.27))
    inner = p.at(0.27, -0.52, 10).oval(0, 0, 0.21, 0.3)
    return union(pad, inner, p.at(0.68, -0.06, 28).oval(0, 0, 0.19, 0.28))


def wings(p: Plane) -> Field:
    p = p.mirrored()
    tips = (0.98, -0.5), (0.98, -0.02), (0.8, 0.38), (0.5, 0.68)
    feathers = (p.line(curve((0.2, 0.36), (0.3, y * 0.4), (x, y)), 0.15, 0.1) for x, y in tips)
    halo = cut(p.oval(0, -0.62, 0.46, 0.25), p.oval(0, -0.62, 0.28, 0.1))
    return union(*feathers, halo)


def cog(p: Plane) -> Field:
    teeth = (p.at(0, 0, turn).box(0, 0, 0.17, 0.95, 0.05) for turn in range(0, 180, 45))
    return cut(union(p.disc(0, 0, 0.7), *teeth), p.disc(0, 0, 0.3))


def dragon(p: Plane) -> Field:
    snout = [(-0.05, -0.5), (-0.36, -0.44), (-0.5, -0.28), (-0.86, -0.24), (-1, -0.06)]
    mouth = [(-0.9, 0.1), (-0.8, 0), (-0.3, 0.04), (-0.76, 0.32), (-0.62, 0.42), (-0.08, 0.26)]
    throat = curve((-0.08, 0.26), (0.14, 0.55), (-0.2, 0.95))
    spines = [(0.6, 0.85), (0.88, 0.62), (0.62, 0.52), (0.94, 0.2), (0.58, 0.16), (0.84, -0.2)]
    horns = [(0.42, -0.16), (0.88, -0.68), (0.24, -0.44), (0.42, -0.98)]
    eye = p.polygon([(-0.38, -0.2), (-0.06, -0.34), (-0.12, -0.16)]) - 0.025
    return cut(p.polygon([*snout, *mouth, *throat, *spines, *horns]) - 0.015, eye)


def flame(p: Plane) -> Field:
    right = [*curve((0.02, -1.05), (0.1, -0.6), (0.4, -0.2)), (0.52, -0.46)]
    bowl = [
        *curve((0.52, -0.46), (1.05, 0.7), (0, 0.95)),
        *curve((0, 0.95), (-1, 0.7), (-0.56, -0.3)),
    ]
    left = curve((-0.38, -0.04), (-0.46, -0.7), (0.02, -1.05))
    heart = [*curve((0, 0.02), (0.6, 0.66), (0, 0.72)), *curve((0, 0.72), (-0.5, 0.62), (0, 0.02))]
    return cut(p.polygon([*right, *bowl, *left]), p.polygon(heart))


def butterfly(p: Plane) -> Field:
    p = p.mirrored()
    upper = p.at(0.54, -0.28, 48).oval(0, 0, 0.32, 0.52)
    lower = p.at(0.42, 0.46, -36).oval(0, 0, 0.25, 0.38)
    body = p.line([(0, -0.3), (0, 0.5)], 0.1, 0.06)
    feeler = p.line(curve((0, -0.3), (0.06, -0.7), (0.22, -0.84)), 0.04)
    return union(cut(union(upper, lower), body - 0.06, p.disc(0.62, -0.35, 0.12)), body, feeler)


def horns(p: Plane) -> Field:
    p = p.mirrored()
    face = p.polygon([(-0.1, -0.32), (0.42, -0.3), (0.5, 0.2), (0.26, 0.62), (0, 1), (-0.1, 0.8)])
    horn = p.line(curve((0.36, -0.16), (0.98, -0.36), (0.56, -0.98)), 0.2, 0.025)
    eye = p.polygon([(0.08, 0.22), (0.4, -0.04), (0.32, 0.24)]) - 0.02
    return cut(union(face - 0.03, horn), eye, p.polygon([(-0.2, 0.48), (0.2, 0.48), (0, 0.62)]))


def claws(p: Plane) -> Field:
    def slash(x: float, half: float) -> Field:
        back = curve((x, -half), (x + 0.62, 0), (x, half))
        return p.at(0, 0, 28).polygon([*back, *curve((x, half), (x + 0.04, 0), (x, -half))]) - 0.02

    return union(slash(-0.66, 0.78), slash(-0.16, 1.02), slash(0.34, 0.78))


def ooze(p: Plane) -> Field:
    mound = overlap(p.oval(0, 0.3, 0.72, 0.92), p.y - 0.4)
    puddle = p.line([(-0.8, 0.36), (0.8, 0.36)], 0.17)
    drips = (
        p.line([(x, 0.4), (x, y)], 0.11) for x, y in ((-0.45, 0.7), (0.02, 0.88), (0.46, 0.62))
    )
    bubbles = p.disc(-0.22, -0.16, 0.16), p.disc(0.24, 0.08, 0.11), p.disc(0.16, -0.3, 0.07)
    return union(cut(union(mound, puddle, *drips), *bubbles), p.disc(0.66, -0.56, 0.12))


def leaf(p: Plane) -> Field:
    p = p.at(0, 0, 35).mirrored()
    blade = p.polygon([*curve((0, -1.1), (1.15, 0.2), (0, 0.66)), (-0.2, 0)])
    veins = (p.line([(0, y), (0.3, y - 0.28)], 0.045) for y in (0.36, -0.02))
    rib = p.line([(0, 0.5), (0, -0.6)], 0.06, 0.03)
    return union(cut(blade, rib, *veins), p.line([(0, 0.62), (0, 1.02)], 0.07))


def lyre(p: Plane) -> Field:
    p = p.mirrored()
    arm = [
        *curve((0, 0.7), (0.85, 0.62), (0.56, -0.2)),
        *curve((0.52, -0.3), (0.36, -0.7), (0.66, -0.8)),
    ]
    strings = (p.line([(x, -0.5), (x, 0.6)], 0.04) for x in (0, 0.22))
    bar, foot = p.box(0, -0.5, 0.5, 0.07), p.box(0, 0.88, 0.34, 0.08, 0.04)
    return union(p.line(arm, 0.17, 0.08), bar, foot, *strings)


def antlers(p: Plane) -> Field:
    p = p.mirrored()
    beam = p.line(curve((0.12, 0.1), (0.85, -0.15), (0.72, -0.85)), 0.1, 0.055)
    tines = (0.36, 0, 0.2, -0.46), (0.62, -0.24, 0.42, -0.76), (0.66, -0.26, 1, -0.4)
    points = (p.line([(x, y), (to_x, to_y)], 0.08, 0.05) for x, y, to_x, to_y in tines)
    ear = p.at(0.44, 0.34, 10).oval(0, 0, 0.22, 0.1)
    return union(beam, *points, ear, p.line([(0, 0.3), (0, 0.84)], 0.27, 0.13))


def fist(p: Plane) -> Field:
    tops = (-0.51, -0.62), (-0.17, -0.72), (0.17, -0.68), (0.51, -0.54)
    fingers = (p.line([(x, y), (x, -0.2)], 0.14) for x, y in tops)
    palm = p.polygon(
        [
            (-0.6, 0.06),
            (0.6, 0.06),
            (0.56, 0.36),
            (0.32, 0.6),
            (0.32, 0.9),
            (-0.32, 0.9),
            (-0.32, 0.6),
            (-0.6, 0.34),
        ]
    )
    thumb = p.line([(-0.62, 0.2), (-0.56, 0), (0.04, 0.02)], 0.15)
    gap = p.line([(-0.56, 0), (0.04, 0.02)], 0.21)
    return union(cut(union(*fingers, palm - 0.04), gap), thumb)


def bolt(p: Plane) -> Field:
    corners = (0.42, -1), (0.14, -0.2), (0.62, -0.2), (-0.42, 1), (-0.14, 0.18), (-0.62, 0.18)
    sparks = (p.line([polar(0, 0, 0.6, turn), polar(0, 0, 0.88, turn)], 0.07) for turn in (40, 220))
    return union(p.polygon(corners) - 0.04, *sparks)


def tome(p: Plane) -> Field:
    eye = overlap(p.disc(0, 0.12, 0.55), p.disc(0, -0.48, 0.55))
    pages = p.line([(-0.42, 0.6), (0.8, 0.6)], 0.075)
    return union(cut(p.box(0, 0, 0.66, 0.84, 0.12), eye, pages), p.disc(0, -0.18, 0.15))


def wizard(p: Plane) -> Field:
    left = curve((-0.5, 0.5), (-0.25, -0.6), (0.1, -0.92))
    cone = p.polygon([*left, (0.62, -0.62), *curve((0.24, -0.54), (0.3, 0), (0.5, 0.5))])
    star = p.polygon([polar(0, 0.02, (0.28, 0.1)[n % 2], n * 45) for n in range(8)])
    return union(cut(cone, star), p.oval(0, 0.58, 0.92, 0.2))


CREATURES = (
    *(tentacles, paw, wings, cog, dragon, flame, butterfly, horns, claws, ooze, leaf),
    *(lyre, antlers, fist, bolt, tome, wizard),
)
