"""Every sound, with how loud it is and how many variants it has."""

import io
import wave
import zlib
from collections.abc import Callable, Iterator

import numpy as np

from tools.sounds import magic, things
from tools.sounds.waves import RATE, Chance, Wave, finished

_FEET, _AIR, _SMALL, _BLOW, _GREAT = -32, -29, -26, -21, -17.5
"""Loudness, in decibels. What is heard most often is quietest."""

_SOUNDS: tuple[tuple[float, int, tuple[Callable[[Chance], Wave], ...]], ...] = (
    (_FEET, 3, (things.step, things.step_road, things.step_brush, things.step_water)),
    (_FEET, 2, (things.step_wood, things.hoof, things.wing)),
    (_FEET, 3, (things.dice,)),
    (_AIR, 2, (things.swing, things.stray, things.ricochet)),
    (_AIR, 1, (things.plunge, magic.cast, magic.shimmer, magic.turn)),
    (_SMALL, 2, (things.miss, things.bow)),
    (_SMALL, 1, (things.door_open, things.door_shut, magic.alert, magic.heal, magic.charge)),
    (_BLOW, 3, (things.slash, things.pierce, things.blunt)),
    (_BLOW, 2, (things.clang, things.gun, things.down)),
    (_BLOW, 1, (things.crash, things.splash, magic.fire, magic.lightning, magic.force)),
    (_BLOW - 2, 1, (magic.cold, magic.poison, magic.acid)),
    (_BLOW - 2, 1, (magic.radiant, magic.necrotic, magic.psychic)),
    (_BLOW, 1, (magic.victory, magic.defeat)),
    (_GREAT, 1, (things.critical, things.cannon, magic.blast, magic.thunder)),
)


def every_sound() -> Iterator[tuple[str, Wave]]:
    """By the name of its file, from which its noise is seeded."""
    for level, variants, makers in _SOUNDS:
        for make in makers:
            for number in range(1, variants + 1):
                name = f"{make.__name__.replace('_', '-')}.{number}.wav"
                yield name, finished(make(Chance(zlib.crc32(name.encode()))), level)


def as_wav(sound: Wave) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(np.rint(sound * 32767).astype("<i2").tobytes())
    return file.getvalue()
