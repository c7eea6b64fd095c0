"""What sounds are made from: noise, resonances, sweeps, envelopes and a room."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Wave = NDArray[np.float64]
_TOP = 0.46 * RATE
"""A partial above this would fold back as another pitch."""


class Chance:
    """From the bit generator alone, whose stream numpy keeps the same in every version."""

    def __init__(self, seed: int) -> None:
        self._bits = np.random.PCG64(seed)

    def evens(self, count: int) -> Wave:
        """From 0 to 1."""
        return np.asarray(self._bits.random_raw(count) / 2.0**64, np.float64)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * float(self.evens(1)[0])

    def noise(self, seconds: float, low: float, high: float) -> Wave:
        """Of unit power, between two frequencies."""
        wave = band(self.evens(len(times(seconds))) - 0.5, low, high)
        return wave / float(wave.std())

    def flutter(self, seconds: float, rate: float) -> Wave:
        """A level that wanders between 0 and 1, `rate` times a second."""
        points = self.evens(int(seconds * rate) + 2)
        return np.interp(times(seconds) * rate, np.arange(len(points)), points)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def band(wave: Wave, low: float, high: float) -> Wave:
    """It falls by 12 dB an octave on either side."""
    size = 2 * len(wave)
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1e-6
    gain = ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave, size) * gain)[: len(wave)]


def struck(seconds: float, decay: float, attack: float = 0.001) -> Wave:
    """An envelope that falls to 1/e in `decay` seconds, and is silent at its end."""
    t = times(seconds)
    ending = np.minimum(1, (seconds - t) / 0.02)
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / decay) * ending, np.float64)


def swell(seconds: float, peak: float) -> Wave:
    """An envelope that is loudest at the share `peak` of its length."""
    return np.sin(np.interp(times(seconds) / seconds, (0, peak, 1), (0, np.pi / 2, np.pi))) ** 2


def glide(seconds: float, pitches: Sequence[float]) -> Wave:
    """A frequency that passes through `pitches` at even times."""
    along = np.linspace(0, seconds, len(pitches))
    return np.exp(np.interp(times(seconds), along, np.log(pitches)))


def tone(hertz: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return mix(
        *(
            level * np.sin(number * phase) * (number * hertz < _TOP)
            for number, level in enumerate(harmonics, 1)
        )
    )


def modes(pitch: float, ratios: Sequence[float], decay: float) -> Wave:
    """A struck body. Its higher modes are weaker, and die sooner."""
    seconds = 6 * decay + 0.02
    return mix(
        *(
            np.sin(2 * np.pi * pitch * ratio * times(seconds))
            * struck(seconds, decay / ratio**0.6, 0.0004)
            / ratio**0.6
            for ratio in ratios
            if pitch * ratio < _TOP
        )
    )


def swept(chance: Chance, seconds: float, pitches: Sequence[float], width: float = 0.5) -> Wave:
    """Noise whose band, `width` octaves wide, follows a glide."""
    centre = np.log2(glide(seconds, pitches))
    wave = mix(
        *(
            chance.noise(seconds, 2**octave / 1.15, 2**octave * 1.15)
            * np.exp(-(((octave - centre) / width) ** 2))
            for octave in np.arange(centre.min() - 1, min(centre.max() + 1, 13.2), 1 / 3)
        )
    )
    return wave / float(wave.std())


def thump(pitch: float, decay: float) -> Wave:
    """A soft, heavy body. Its harmonics let a small loudspeaker suggest it."""
    t = times(6 * decay)
    return tone(pitch * (1 + 1.2 * np.exp(-t / 0.018)), (1, 0.4, 0.2)) * struck(6 * decay, decay)


def hiss(chance: Chance, low: float, high: float, decay: float, attack: float = 0.001) -> Wave:
    seconds = 6 * decay + 2 * attack + 0.02
    return chance.noise(seconds, low, high) * struck(seconds, decay, attack)


def late(seconds: float, wave: Wave) -> Wave:
    return np.concatenate((np.zeros(round(seconds * RATE)), wave))


def mix(*waves: Wave) -> Wave:
    whole = np.zeros(max(map(len, waves)))
    for wave in waves:
        whole[: len(wave)] += wave
    return whole


def scattered(chance: Chance, seconds: float, grains: Iterable[Wave]) -> Wave:
    """They thin out and weaken as the time goes by."""
    placed = []
    for grain in grains:
        share = chance.between(0, 1) ** 1.6
        placed.append(late(share * seconds, grain * chance.between(0.35, 1) * (1 - 0.75 * share)))
    return mix(*placed)


def in_a_room(chance: Chance, wave: Wave, decay: float = 0.06, wet: float = 0.2) -> Wave:
    echo = late(0.012, hiss(chance, 150, 3500, decay, 0.004))
    size = len(wave) + len(echo)
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size), size)
    return mix(wave, tail * wet / float(np.sqrt(np.sum(echo**2))))


def loudness(wave: Wave) -> float:
    """In decibels below full scale: of its loudest 0.15 s, with the bass discounted as by ear."""
    window = round(0.15 * RATE)
    heard = band(mix(wave, np.zeros(window + 1)), 160, RATE)
    energy = np.cumsum(np.concatenate(([0], heard**2)))
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def finished(wave: Wave, level: float, ceiling: float = 0.5) -> Wave:
    """At that loudness, with no peak over the ceiling, and silent at both ends."""
    wave = band(late(0.002, wave), 35, 9500)
    gain = 10 ** ((level - loudness(wave)) / 20)
    for _ in range(6):
        rounded = ceiling * np.tanh(wave * gain / ceiling)
        gain *= 10 ** ((level - loudness(rounded)) / 20)
    rounded = rounded[: np.nonzero(np.abs(rounded) > 0.002)[0][-1]]
    t = np.arange(len(rounded)) / RATE
    return np.asarray(rounded * np.minimum(1, np.minimum(t / 0.002, t[::-1] / 0.03)), np.float64)
