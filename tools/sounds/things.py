"""Feet, weapons, bodies, doors and dice."""

import numpy as np

from tools.sounds.waves import (
    Chance,
    Wave,
    band,
    glide,
    hiss,
    in_a_room,
    late,
    mix,
    modes,
    scattered,
    struck,
    swell,
    swept,
    thump,
    times,
    tone,
)

BAR = 1, 2.756, 5.404, 8.933
"""The modes of a free bar, such as a blade."""
PLATE = 1, 1.59, 2.14, 2.3, 2.65, 3.16, 4.06, 5.13
WOOD = 1, 1.72, 2.61, 3.9, 5.3


def grit(chance: Chance, seconds: float, count: int, low: float, high: float) -> Wave:
    return scattered(chance, seconds, (hiss(chance, low, high, 0.002) for _ in range(count)))


def bubbles(chance: Chance, seconds: float, count: int, low: float, high: float) -> Wave:
    """A bubble rings at a pitch that rises as it nears the surface. Small ones are brief."""
    pitches = [low * (high / low) ** chance.between(0, 1) for _ in range(count)]
    lengths = [0.025 + 35 / pitch for pitch in pitches]
    each = (
        tone(glide(length, (pitch, pitch * 1.7))) * struck(length, length / 3.5, 0.002)
        for pitch, length in zip(pitches, lengths, strict=True)
    )
    return scattered(chance, seconds, each)


def step(chance: Chance) -> Wave:
    heel = mix(thump(chance.between(85, 110), 0.016), 0.5 * hiss(chance, 150, 700, 0.018, 0.003))
    return mix(heel, late(0.03, 0.13 * hiss(chance, 900, 3800, 0.022, 0.01)))


def step_road(chance: Chance) -> Wave:
    heel = mix(0.7 * thump(chance.between(120, 150), 0.01), 0.5 * hiss(chance, 500, 2200, 0.008))
    return mix(heel, 0.3 * grit(chance, 0.09, 14, 1500, 6000))


def step_brush(chance: Chance) -> Wave:
    leaves = chance.noise(0.18, 1500, 6000) * chance.flutter(0.18, 120) ** 2 * swell(0.18, 0.25)
    return mix(0.6 * step(chance), 0.35 * leaves, 0.3 * grit(chance, 0.12, 4, 900, 3000))


def step_wood(chance: Chance) -> Wave:
    return mix(modes(chance.between(170, 220), WOOD, 0.028), 0.2 * hiss(chance, 600, 2500, 0.006))


def step_water(chance: Chance) -> Wave:
    slosh = swept(chance, 0.24, (600, 2200, 1400), 0.9) * swell(0.24, 0.25)
    return mix(0.4 * slosh * chance.flutter(0.24, 70), 0.5 * bubbles(chance, 0.2, 7, 500, 1800))


def hoof(chance: Chance) -> Wave:
    def clop(pitch: float) -> Wave:
        shell = modes(pitch * chance.between(0.93, 1.07), (1, 1.5, 2.4), 0.011)
        return mix(shell, 0.7 * thump(95, 0.016), 0.25 * hiss(chance, 400, 2500, 0.008))

    return mix(0.7 * clop(620), late(0.07, clop(470)))


def wing(chance: Chance) -> Wave:
    return swept(chance, 0.22, (220, 520, 180), 0.8) * swell(0.22, 0.4)


def swing(chance: Chance) -> Wave:
    top = chance.between(1100, 1600)
    return swept(chance, 0.17, (350, 600, top, 700)) * swell(0.17, 0.65)


def miss(chance: Chance) -> Wave:
    """Air, falling in pitch as it passes, and a foot that skids."""
    air = swept(chance, 0.26, (chance.between(2000, 2600), 1000, 420), 0.4) * swell(0.26, 0.2)
    return mix(air, late(0.12, 0.25 * grit(chance, 0.1, 10, 900, 4000)))


def slash(chance: Chance) -> Wave:
    edge = swept(chance, 0.16, (5200, 2600, 1500), 0.7) * struck(0.16, 0.04)
    ring = modes(chance.between(1050, 1400), BAR, 0.06)
    body = mix(thump(chance.between(95, 120), 0.035), 0.5 * hiss(chance, 250, 1200, 0.025))
    return in_a_room(chance, mix(0.7 * edge, 0.3 * ring, 0.6 * body))


def pierce(chance: Chance) -> Wave:
    body = mix(thump(chance.between(140, 175), 0.022), 0.6 * hiss(chance, 500, 1800, 0.018))
    shaft = modes(chance.between(380, 460), WOOD, 0.025)
    return in_a_room(chance, mix(0.7 * hiss(chance, 2500, 7000, 0.005), body, 0.5 * shaft))


def blunt(chance: Chance) -> Wave:
    body = mix(thump(chance.between(80, 100), 0.045), hiss(chance, 200, 1100, 0.03))
    return in_a_room(chance, mix(body, 0.45 * grit(chance, 0.04, 5, 900, 3200)))


def clang(chance: Chance) -> Wave:
    """Two blades, which are never quite in tune."""
    pitch = chance.between(620, 800)
    blades = mix(modes(pitch, PLATE, 0.09), 0.7 * modes(pitch * 1.37, BAR, 0.12))
    return in_a_room(chance, mix(0.6 * blades, hiss(chance, 1500, 7000, 0.006), thump(130, 0.015)))


def critical(chance: Chance) -> Wave:
    """A crack, and after the picture's pause, the weight of it."""
    ring = mix(modes(1175, BAR, 0.2), modes(1183, BAR, 0.17), modes(587, PLATE, 0.1))
    weight = mix(
        1.6 * thump(58, 0.11), hiss(chance, 120, 1100, 0.07), grit(chance, 0.1, 9, 700, 4000)
    )
    crack = mix(1.2 * hiss(chance, 900, 8000, 0.014), thump(120, 0.025), 0.3 * ring)
    return in_a_room(chance, mix(crack, late(0.12, weight)), 0.11, 0.3)


def bow(chance: Chance) -> Wave:
    pitch = chance.between(150, 185)
    string = tone(glide(0.2, (pitch * 1.25, pitch, pitch)), (1, 0.7, 0.5, 0.35, 0.2, 0.12))
    flight = swept(chance, 0.26, (3800, 2600, 1700), 0.35) * swell(0.26, 0.2)
    return mix(string * struck(0.2, 0.035), 0.6 * hiss(chance, 700, 3000, 0.005), 0.2 * flight)


def stray(chance: Chance) -> Wave:
    """An arrow in the ground, with its shaft quivering."""
    quiver = (
        tone(glide(0.25, (240, 225)), (1, 0.5, 0.3)) * np.sin(2 * np.pi * 19 * times(0.25)) ** 2
    )
    return mix(step_road(chance), 0.35 * quiver * struck(0.25, 0.07))


def gun(chance: Chance) -> Wave:
    crack = mix(1.6 * hiss(chance, 700, 8000, 0.007, 0.0002), hiss(chance, 150, 1700, 0.035))
    shot = mix(crack, thump(chance.between(85, 110), 0.035))
    return in_a_room(chance, mix(shot, late(0.16, 0.12 * band(shot, 100, 1300))), 0.11, 0.35)


def ricochet(chance: Chance) -> Wave:
    top = chance.between(2700, 3400)
    whine = tone(glide(0.3, (top, top * 0.6, top * 0.45))) * (0.5 + chance.flutter(0.3, 140))
    return mix(0.5 * whine * struck(0.3, 0.09, 0.008), grit(chance, 0.03, 5, 1200, 6000))


def rumble(chance: Chance, decay: float) -> Wave:
    seconds = 5 * decay
    roll = swept(chance, seconds, (520, 190, 120, 90), 1.1) * (0.5 + chance.flutter(seconds, 22))
    return roll * struck(seconds, decay, 0.004)


def cannon(chance: Chance) -> Wave:
    blast = mix(hiss(chance, 300, 4000, 0.025), 1.5 * thump(48, 0.12), rumble(chance, 0.2))
    return in_a_room(chance, blast, 0.13, 0.3)


def down(chance: Chance) -> Wave:
    """Knees, then the body, then what it carried."""
    body = mix(1.2 * thump(chance.between(62, 74), 0.06), 0.8 * hiss(chance, 110, 650, 0.05, 0.004))
    gear = (modes(chance.between(900, 2300), BAR, 0.025) for _ in range(6))
    landing = mix(body, late(0.04, 0.22 * scattered(chance, 0.25, gear)))
    return in_a_room(chance, mix(0.6 * step(chance), late(0.11, landing)))


def plunge(chance: Chance) -> Wave:
    return swept(chance, 0.42, (2000, 1300, 450), 0.25) * swell(0.42, 0.6)


def crash(chance: Chance) -> Wave:
    body = mix(1.5 * thump(55, 0.08), hiss(chance, 110, 900, 0.06))
    return in_a_room(chance, mix(body, 0.4 * grit(chance, 0.4, 30, 600, 3800)), 0.08)


def splash(chance: Chance) -> Wave:
    spray = hiss(chance, 900, 6500, 0.11, 0.015)
    spray *= 0.4 + chance.flutter(1, 90)[: len(spray)]
    plop = tone(glide(0.12, (150, 380))) * struck(0.12, 0.04, 0.003)
    return mix(plop, 0.5 * spray, late(0.08, 0.5 * bubbles(chance, 0.5, 26, 450, 2600)))


def door_open(chance: Chance) -> Wave:
    """A hinge sticks and slips, and each slip knocks on the boards."""
    slips = np.cumsum(glide(0.36, (45, 110, 150, 95)) * (0.8 + 0.4 * chance.flutter(0.36, 30)))
    knocks = np.diff(np.floor(slips / len(times(1))), prepend=0) * swell(0.36, 0.5)
    creak = np.convolve(knocks, modes(520, WOOD, 0.008))
    latch = mix(modes(1500, BAR, 0.012), 0.6 * modes(260, WOOD, 0.02))
    return in_a_room(chance, mix(latch, late(0.07, 0.6 * creak)))


def door_shut(chance: Chance) -> Wave:
    boards = mix(modes(105, WOOD, 0.055), 0.5 * hiss(chance, 200, 1400, 0.018))
    return in_a_room(chance, mix(boards, late(0.06, 0.3 * modes(1400, BAR, 0.014))), 0.08, 0.3)


def dice(chance: Chance) -> Wave:
    """Each bounce is lower and sooner than the last."""
    bounces, when, gap = [], 0.0, chance.between(0.06, 0.08)
    for number in range(7):
        click = modes(chance.between(1900, 2900), (1, 1.47, 2.1), 0.004)
        table = modes(chance.between(380, 440), WOOD, 0.009)
        bounces.append(late(when, mix(click, 0.6 * table) * 0.76**number))
        when, gap = when + gap * chance.between(0.8, 1.2), gap * 0.74
    return mix(*bounces)
