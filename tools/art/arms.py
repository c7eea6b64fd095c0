"""Glyphs for the wargames: soldiers' kit, guns, siege engines and ships."""

from tools.art.shapes import Field, Plane, curve, cut, overlap, polar, union


def musket(p: Plane) -> Field:
    def one(p: Plane) -> Field:
        stock = p.polygon([(-0.07, -0.3), (0.08, -0.3), (0.09, 0.4), (0.24, 1.05), (-0.12, 1.05)])
        return union(stock, p.line([(0, -1.1), (0, 0)], 0.06))

    front = one(p.at(0, 0, 42))
    return union(front, cut(one(Plane(-p.x, p.y).at(0, 0, 42)), front - 0.05))


def mitre(p: Plane) -> Field:
    p = p.mirrored()
    cap = p.polygon([*curve((0, -0.82), (0.5, -0.3), (0.52, 0.56)), (-0.2, 0.56)])
    badge = p.polygon([(0, -0.26), (0.2, 0.08), (0, 0.4), (-0.2, 0.08)])
    return union(cut(cap, badge), p.box(0, 0.78, 0.58, 0.13, 0.05), p.disc(0, -0.92, 0.15))


def horn(p: Plane) -> Field:
    bell = p.polygon([(0.2, 0.3), *curve((0.95, -0.42), (1.1, 0), (1.02, 0.3)), (0.3, 0.55)])
    tube = p.line(curve((-0.9, -0.12), (-0.4, 0.85), (0.55, 0.25)), 0.07, 0.2)
    cord = p.line([(-0.62, 0.22), (0, -0.52), (0.5, 0.15)], 0.05)
    return union(bell, tube, cord, abs(p.disc(0, -0.68, 0.17)) - 0.05, p.disc(-0.92, -0.16, 0.12))


def flag(p: Plane) -> Field:
    top = [
        *curve((-0.5, -0.8), (-0.15, -1), (0.15, -0.76)),
        *curve((0.15, -0.76), (0.45, -0.55), (0.85, -0.72)),
    ]
    foot = [(x, y + 0.85) for x, y in reversed(top)]
    return union(p.polygon([*top, *foot]), p.line([(-0.58, -0.92), (-0.58, 0.95)], 0.085))


def pistol(p: Plane) -> Field:
    p = p.at(0, 0, -18)
    grip = p.line(curve((-0.42, -0.16), (-0.78, -0.05), (-0.8, 0.55)), 0.15, 0.2)
    guard = overlap(abs(p.disc(-0.24, 0.1, 0.2)) - 0.045, -p.y)
    cock = p.line([(-0.45, -0.3), (-0.64, -0.5)], 0.06)
    barrel = union(p.box(0.45, -0.29, 0.58, 0.09), p.box(0.93, -0.41, 0.04, 0.07))
    return union(grip, guard, cock, barrel, p.box(-0.13, -0.2, 0.32, 0.21, 0.06))


def hat(p: Plane) -> Field:
    p = p.mirrored()
    top = [*curve((0, -0.52), (0.32, -0.8), (0.4, -0.46)), (0.52, 0.24), (-0.2, 0.24)]
    brim = p.line(curve((0, 0.38), (0.8, 0.4), (1, -0.04)), 0.15, 0.07)
    return union(cut(p.polygon(top), abs(p.y - 0.08) - 0.05), brim)


def helmet(p: Plane) -> Field:
    p = p.mirrored()
    dome = overlap(p.oval(0, 0.1, 0.72, 0.78), p.y - 0.1)
    strap = p.line(curve((0.56, 0.3), (0.45, 0.78), (0, 0.78)), 0.055)
    return union(dome, p.line([(0, 0.14), (0.7, 0.14), (0.92, 0.22)], 0.1), strap)


def _wheel(p: Plane, x: float, y: float, radius: float) -> Field:
    ends = ((polar(x, y, radius, angle), polar(x, y, -radius, angle)) for angle in (0, 60, 120))
    spokes = (p.line(pair, radius * 0.1) for pair in ends)
    return union(abs(p.disc(x, y, radius)) - radius * 0.16, *spokes)


def cannon(p: Plane) -> Field:
    tube = p.at(0, -0.26, -18)
    barrel = union(tube.line([(-0.45, 0), (0.85, 0)], 0.23, 0.14), tube.box(0.92, 0, 0.07, 0.2))
    body = union(barrel, tube.disc(-0.74, 0, 0.09), p.line([(-0.1, 0.2), (-0.95, 0.7)], 0.1))
    return union(cut(body, p.disc(0, 0.32, 0.54)), _wheel(p, 0, 0.32, 0.41))


def tank(p: Plane) -> Field:
    wheels = (p.disc(x, 0.38, 0.11) for x in (-0.62, -0.21, 0.21, 0.62))
    hull = p.polygon([(-0.85, 0.06), (-0.7, -0.16), (0.55, -0.16), (0.85, 0.06)])
    turret = union(p.box(-0.14, -0.4, 0.38, 0.19, 0.14), p.line([(0, -0.42), (0.92, -0.48)], 0.065))
    return union(cut(p.box(0, 0.38, 0.92, 0.25, 0.25), *wheels), hull, turret)


def wagon(p: Plane) -> Field:
    half = p.mirrored()
    hood = half.polygon([(-0.1, -0.62), (0.4, -0.62), (0.88, -0.74), (0.7, -0.06), (-0.1, -0.06)])
    body = union(cut(hood, half.box(0.26, -0.3, 0.025, 0.5)), p.box(0, 0.16, 0.8, 0.15))
    return union(cut(body, half.disc(0.46, 0.46, 0.38)), _wheel(half, 0.46, 0.46, 0.27))


def ram(p: Plane) -> Field:
    half = p.mirrored()
    frame = half.line([(0.55, 0.4), (0.3, -0.58), (0, -0.58)], 0.075)
    beam = union(p.line([(-0.9, -0.06), (0.7, -0.06)], 0.13), p.box(0.86, -0.06, 0.17, 0.21, 0.1))
    base = union(p.box(0, 0.4, 0.72, 0.07), half.disc(0.46, 0.6, 0.19))
    return union(cut(frame, beam - 0.05), beam, base, p.line([(0, -0.58), (0, 0)], 0.04))


def tower(p: Plane) -> Field:
    p = p.mirrored()
    shaft = p.polygon([(-0.1, -0.55), (0.36, -0.55), (0.52, 0.6), (-0.1, 0.6)])
    top = cut(p.box(0, -0.72, 0.5, 0.22), p.box(0.2, -0.92, 0.085, 0.17))
    windows = p.box(0, -0.2, 0.11, 0.14, 0.05), p.box(0, 0.24, 0.11, 0.14, 0.05)
    return union(
        cut(union(shaft, top), *windows, p.disc(0.36, 0.74, 0.26)), p.disc(0.36, 0.74, 0.2)
    )


def galley(p: Plane) -> Field:
    hull = p.polygon([(-0.75, 0), (0.72, 0), (0.74, 0.2), (1.05, 0.34), (-0.5, 0.34)])
    stern = p.line(curve((-0.6, 0.18), (-1.1, -0.05), (-0.8, -0.46)), 0.13, 0.06)
    oars = (p.line([(x, 0.3), (x - 0.18, 0.7)], 0.045) for x in (-0.3, -0.02, 0.26, 0.54))
    mast = union(p.box(0.04, -0.46, 0.38, 0.28, 0.04), p.line([(0.04, -0.86), (0.04, 0)], 0.045))
    return union(hull, stern, mast, p.line([(0.66, 0.1), (0.76, -0.24)], 0.07), *oars)


def _hull(p: Plane) -> Field:
    return p.polygon(
        [(-0.9, 0.3), (0.95, 0.3), *curve((0.95, 0.3), (0.7, 0.76), (0.4, 0.76)), (-0.66, 0.76)]
    )


def ship(p: Plane) -> Field:
    def canvas(x: float, top: float, foot: float, wide: float) -> Field:
        belly = curve((x + wide, top), (x + wide + 0.2, (top + foot) / 2), (x + wide, foot))
        hollow = curve((x - wide, foot), (x - wide + 0.16, (top + foot) / 2), (x - wide, top))
        return p.polygon([*belly, *hollow])

    masts = (p.line([(x, top), (x, 0.4)], 0.04) for x, top in ((-0.36, -0.98), (0.34, -0.8)))
    sails = canvas(-0.38, -0.3, 0.18, 0.3), canvas(-0.38, -0.8, -0.4, 0.21)
    fore = canvas(0.32, -0.22, 0.18, 0.25), canvas(0.32, -0.64, -0.32, 0.17)
    ports = (p.disc(x, 0.52, 0.065) for x in (-0.4, -0.04, 0.32))
    return union(cut(_hull(p), *ports), *masts, *sails, *fore)


def sail(p: Plane) -> Field:
    lateen = p.polygon([*curve((0.08, -0.98), (0.85, -0.4), (0.76, 0.17)), (0.08, 0.17)])
    return union(_hull(p), lateen, p.polygon([(-0.08, -0.72), (-0.08, 0.17), (-0.72, 0.17)]))


ARMS = (
    *(musket, mitre, horn, flag, pistol, hat, helmet),
    *(cannon, tank, wagon, ram, tower),
    *(galley, ship, sail),
)
