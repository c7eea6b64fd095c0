"""Flame, frost or fumes that sweep over an area. They are worked out coarsely, and enlarged."""

import math
from collections.abc import Collection
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.grid.squares import Box, Square
from game.render import particles
from game.render.particles import Element
from game.render.view import View

_NOISE = 128
_MOST_POINTS = 20_000
_MOST_SMOOTHED = 160_000
"""Pixels. A larger picture is smoothed to a part of its size, and then only magnified."""
_SPREADING = 0.3
"""The share of its time in which it reaches its furthest square."""


class Billow:
    def __init__(self, area: Collection[Square], source: Vector2, element: Element) -> None:
        """`source` is the point of the board, in squares, from which it spreads."""
        self._element, self._source, self._area = element, source, sorted(area)
        box = self._box = Box.around(*area).grown(1)
        fine = self._fine = max(1, min(16, int(math.sqrt(_MOST_POINTS / box.area))))
        inside = np.zeros((box.height, box.width), np.float32)
        inside[tuple(np.array([(y - box.y, x - box.x) for x, y in area]).T)] = 1
        self._cover = _softened(inside.repeat(fine, 0).repeat(fine, 1), fine // 3)
        y, x = (np.indices(self._cover.shape, np.float32) + 0.5) / fine
        x, y = x + box.x - source.x, y + box.y - source.y
        self._out = np.hypot(x, y)
        self.furthest = max((Vector2(at) + Vector2(0.5) for at in area), key=source.distance_to)
        self._reach = source.distance_to(self.furthest) + 0.5
        self._bearing = (np.arctan2(y, x) / math.pi * 2 * _NOISE).astype(int) % _NOISE
        self._x, self._y = (x * 15).astype(int) % _NOISE, y * 15

    def draw(self, surface: Surface, view: View, done: float) -> None:
        shown = view.visible(self._box)
        if not shown.area or not 0 < done < 1:
            return
        rows, columns = shown.slices(self._box)
        fine = self._fine
        part = np.s_[
            rows.start * fine : rows.stop * fine, columns.start * fine : columns.stop * fine
        ]
        pixels = _ramp(self._element)[(self._heat(done)[part] * 255).astype(np.uint8)]
        coarse = pygame.image.frombytes(pixels.tobytes(), pixels.shape[1::-1], "BGRA")
        place = view.rect(shown)
        times = math.ceil(math.sqrt(place.width * place.height / _MOST_SMOOTHED))
        picture = pygame.transform.smoothscale(coarse, Vector2(place.size) / times)
        surface.blit(pygame.transform.scale(picture, place.size) if times > 1 else picture, place)

    def _heat(self, done: float) -> NDArray[np.float32]:
        element, noise = self._element, _noise()
        age = (done - _SPREADING * self._out / self._reach) / (1 - _SPREADING)
        blown = noise[(self._out * 5 - done * 45).astype(int) % _NOISE, self._bearing]
        drifting = noise[
            (self._y + done * 26 * (element.rise or 0.3)).astype(int) % _NOISE, self._x
        ]
        grain = element.streaks * blown + (1 - element.streaks) * drifting
        if element.rings:
            grain = 0.3 * grain + 0.85 * np.sin(self._out * 5 - done * 26)
        strength = np.interp(age, (0, 0.1, 0.45, 1), (0, 0.82, 0.6, 0)) * self._cover
        heat = strength + 0.2 * grain * np.minimum(1, 3.5 * strength)
        return np.asarray(np.clip(heat, 0, 1), np.float32)

    def draw_motes(self, surface: Surface, view: View, done: float, seed: int) -> None:
        for x, y, pick in particles.chances(seed)[: 4 + 2 * len(self._area)]:
            at = Vector2(self._area[int(pick * len(self._area))]) + Vector2(x, y)
            age = (done - _SPREADING * at.distance_to(self._source) / self._reach) / 0.7
            at.y -= self._element.rise * age * 0.5
            particles.mote(
                surface, self._element, view.point(*at), min(96, view.cell), age, 0.7 + x / 2
            )


def _softened(cover: NDArray[np.float32], by: int) -> NDArray[np.float32]:
    for axis in 0, 1:
        rolled = [np.roll(cover, step, axis) for step in range(-by, by + 1)]
        cover = np.mean(rolled, axis=0)
    return cover


@cache
def _noise() -> NDArray[np.float32]:
    """Clouds that tile, with a mean of 0 and a deviation of 1."""
    white = np.random.PCG64(1).random_raw(_NOISE**2).reshape(_NOISE, _NOISE) / 2.0**64 - 0.5
    waves = np.fft.fftfreq(_NOISE, 1 / _NOISE)
    pitch = np.hypot(waves, waves[:, None])
    clouds = np.fft.ifft2(np.fft.fft2(white) * pitch / (1 + (pitch / 6) ** 3.2)).real
    return np.asarray(clouds / clouds.std(), np.float32)


@lru_cache(maxsize=32)
def _ramp(element: Element) -> NDArray[np.uint8]:
    """Blue, green, red and opacity for each of 256 degrees of heat."""
    heat = np.linspace(0, 1, 256)
    channels = list(zip(*element.colours[::-1], strict=True))[::-1]
    colours = [np.interp(heat, (0.22, 0.58, 0.98), stops) for stops in channels]
    opacity = np.interp(heat, (0.08, 0.4, 1), (0, 185, 235)) * element.opacity
    return np.stack([*colours, opacity], axis=1).astype(np.uint8)
