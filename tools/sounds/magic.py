"""Spells, by their kind of damage, and the few notes of music."""

from collections.abc import Sequence

import numpy as np

from tools.sounds.things import BAR, bubbles, grit, rumble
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

_SAW = tuple(1 / number for number in range(1, 17))


def _pitch(note: int) -> float:
    """Of a MIDI note."""
    return 440 * 2 ** ((note - 69) / 12)


def _chimes(notes: Sequence[int], gap: float, decay: float) -> Wave:
    each = (modes(_pitch(note), (1, 2.003, 4.01), decay) for note in notes)
    return band(mix(*(late(gap * place, one) for place, one in enumerate(each))), 100, 3000)


def _horn(note: int, seconds: float) -> Wave:
    """Brass scoops up to its note, and is brighter the louder it is."""
    t = times(seconds)
    hertz = _pitch(note) * (
        1 - 0.035 * np.exp(-t / 0.025) + 0.004 * t * np.sin(2 * np.pi * 5.5 * t)
    )
    level = (1 - np.exp(-t / 0.018)) * np.minimum(1, (seconds - t) / (0.35 * seconds))
    return mix(*(tone(hertz * n) * level ** (1 + 0.4 * n) * 0.72**n for n in range(1, 11)))


def cast(chance: Chance) -> Wave:
    rising = tone(glide(0.32, (420, 640, 1250))) + tone(glide(0.32, (634, 965, 1880)))
    air = swept(chance, 0.32, (700, 1600, 4200))
    return in_a_room(chance, (0.35 * rising + 0.5 * air) * swell(0.32, 0.7), 0.08, 0.4)


def fire(chance: Chance) -> Wave:
    roar = swept(chance, 0.65, (260, 1000, 520, 300), 1.1) * (0.45 + chance.flutter(0.65, 38))
    return mix(roar * struck(0.65, 0.2, 0.025), 0.9 * grit(chance, 0.55, 22, 1600, 6500))


def blast(chance: Chance) -> Wave:
    boom = mix(
        1.6 * thump(50, 0.12), 1.2 * rumble(chance, 0.24), 0.5 * hiss(chance, 500, 4000, 0.05)
    )
    return in_a_room(chance, mix(boom, late(0.08, 0.7 * fire(chance))), 0.1)


def cold(chance: Chance) -> Wave:
    shards = (modes(chance.between(2100, 5200), (1, 1.51, 2.32), 0.035) for _ in range(20))
    wind = swept(chance, 0.65, (3800, 2300, 1400), 0.3) * struck(0.65, 0.22, 0.03)
    ice = mix(grit(chance, 0.07, 9, 1000, 7000), 0.45 * scattered(chance, 0.45, shards))
    return in_a_room(chance, mix(ice, 0.35 * wind, 0.5 * thump(150, 0.02)), 0.08, 0.3)


def lightning(chance: Chance) -> Wave:
    arc = tone(85 + 70 * chance.flutter(0.35, 60), (1,) * 40) / 5 + chance.noise(0.35, 2000, 8000)
    arc *= chance.flutter(0.35, 85) ** 2 * struck(0.35, 0.14)
    crack = 1.5 * hiss(chance, 900, 9000, 0.01, 0.0002)
    return in_a_room(chance, mix(crack, arc, late(0.06, 0.45 * rumble(chance, 0.16))))


def thunder(chance: Chance) -> Wave:
    clap = mix(hiss(chance, 250, 3500, 0.03), 1.4 * thump(52, 0.09))
    rolls = mix(rumble(chance, 0.16), late(0.22, 0.6 * rumble(chance, 0.17)))
    return in_a_room(chance, mix(clap, rolls), 0.12, 0.35)


def poison(chance: Chance) -> Wave:
    gas = swept(chance, 0.6, (2600, 1500), 0.7) * swell(0.6, 0.15)
    return in_a_room(chance, mix(0.14 * gas, bubbles(chance, 0.5, 17, 170, 620)))


def acid(chance: Chance) -> Wave:
    sizzle = chance.noise(0.6, 3000, 8000) * chance.flutter(0.6, 300) ** 2 * struck(0.6, 0.22, 0.02)
    splat = hiss(chance, 400, 2200, 0.025, 0.003)
    return mix(splat, 0.8 * sizzle, 0.4 * bubbles(chance, 0.45, 18, 800, 2800))


def radiant(chance: Chance) -> Wave:
    """A major chord, each note doubled a little out of tune so that it shimmers."""
    pitches = [_pitch(note) * off for note in (74, 81, 86, 90) for off in (0.997, 1.003)]
    voices = mix(*(tone(glide(0.8, (pitch, pitch)), (1, 0.3, 0.12)) for pitch in pitches))
    shine = 0.5 * hiss(chance, 5000, 9000, 0.1, 0.02)
    return in_a_room(
        chance, mix(voices * struck(0.8, 0.2, 0.02), shine, thump(147, 0.04)), 0.1, 0.4
    )


def necrotic(chance: Chance) -> Wave:
    """A breath drawn in, over a sinking tritone."""
    moan = mix(*(tone(glide(0.7, (pitch, pitch * 0.7)), _SAW) for pitch in (116, 119, 165)))
    breath = swept(chance, 0.7, (1700, 800, 380), 0.3)
    return in_a_room(chance, (band(moan, 90, 750) + 0.55 * breath) * swell(0.7, 0.15), 0.1, 0.4)


def force(chance: Chance) -> Wave:
    pulse = tone(glide(0.28, (1100, 330, 190, 150)), (1, 0.4, 0.25)) * struck(0.28, 0.07)
    return in_a_room(
        chance, mix(pulse, 0.7 * thump(90, 0.04), 0.3 * hiss(chance, 1200, 5000, 0.01))
    )


def psychic(chance: Chance) -> Wave:
    waver = 1 + 0.05 * np.sin(2 * np.pi * 13 * times(0.55))
    pair = mix(*(tone(glide(0.55, (top, top * 1.3, top * 0.7)) * waver) for top in (740, 790)))
    return in_a_room(chance, pair * swell(0.55, 0.12), 0.09, 0.5)


def heal(chance: Chance) -> Wave:
    return in_a_room(chance, _chimes((72, 76, 79, 84), 0.07, 0.16), 0.1, 0.4)


def shimmer(chance: Chance) -> Wave:
    sparks = (modes(_pitch(note), (1, 2.01), 0.06) for note in (86, 88, 91, 93, 95, 98, 91))
    air = swept(chance, 0.35, (900, 3600)) * swell(0.35, 0.3)
    return in_a_room(chance, mix(scattered(chance, 0.25, sparks), 0.15 * air), 0.08, 0.4)


def charge(chance: Chance) -> Wave:
    return in_a_room(chance, mix(_horn(55, 0.13), late(0.11, _horn(62, 0.42))), 0.1, 0.35)


def alert(chance: Chance) -> Wave:
    stab = mix(modes(_pitch(76), BAR, 0.07), modes(_pitch(77), BAR, 0.07), thump(110, 0.04))
    return in_a_room(chance, stab)


def turn(chance: Chance) -> Wave:
    return in_a_room(chance, _chimes((69, 76), 0.1, 0.12), 0.07, 0.25)


def victory(chance: Chance) -> Wave:
    call = (late(0.14 * place, _horn(note, 0.15)) for place, note in enumerate((55, 60, 64)))
    chord = mix(*(_horn(note, 1.1) for note in (48, 60, 64, 67, 72)))
    ending = mix(0.5 * chord, 0.7 * thump(65, 0.14), 0.05 * hiss(chance, 4000, 9000, 0.2))
    return in_a_room(chance, mix(*call, late(0.44, ending)), 0.14, 0.35)


def defeat(chance: Chance) -> Wave:
    call = (late(0.32 * place, _horn(note, 0.36)) for place, note in enumerate((57, 53)))
    chord = mix(*(_horn(note, 1.1) for note in (38, 45, 50, 53)))
    ending = mix(0.55 * chord, 0.6 * thump(55, 0.16))
    return in_a_room(chance, band(mix(*call, late(0.66, ending)), 40, 1300), 0.14, 0.35)
