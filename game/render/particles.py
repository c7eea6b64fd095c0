"""Sparks, embers, smoke and glows. Where each is depends only on a seed and the time."""

import math
from functools import lru_cache
from random import Random
from typing import Literal

import numpy as np
import pygame
from msgspec import Struct
from pygame import Surface, Vector2

from game.render import shapes
from game.render.theme import Colour

Mote = Literal["spark", "glow", "flame", "puff", "flake", "bubble", "star", "cross"]
_LARGEST = 384


class Element(Struct, frozen=True, forbid_unknown_fields=True):
    """What an effect is made of. `assets/looks.toml` explains each key."""

    colours: tuple[Colour, Colour, Colour]
    mote: Mote
    rise: float
    streaks: float = 0
    opacity: float = 1
    rings: bool = False
    plain: bool = False


@lru_cache(maxsize=64)
def chances(seed: int) -> tuple[tuple[float, float, float], ...]:
    """Three numbers from 0 to 1 for each particle."""
    luck = Random(seed).random
    return tuple((luck(), luck(), luck()) for _ in range(64))


def stamp(surface: Surface, picture: Surface, centre: Vector2, opacity: float = 1) -> None:
    if opacity > 0:
        picture.set_alpha(round(255 * min(1, opacity)))
        shapes.stamp(surface, picture, centre)


def stepped(size: float) -> int:
    """One of a few sizes, so that the pictures can be kept."""
    return min(_LARGEST, round(1.12 ** round(math.log(max(3, size), 1.12))))


def glow(surface: Surface, element: Element, at: Vector2, size: float, opacity: float = 1) -> None:
    stamp(surface, _picture("glow", element.colours, stepped(size)), at, opacity)


def ring(surface: Surface, colour: Colour, at: Vector2, size: float, opacity: float = 1) -> None:
    stamp(surface, _ring(colour, stepped(size)), at, opacity)


def mote(
    surface: Surface, element: Element, at: Vector2, cell: float, age: float, bulk: float = 1
) -> None:
    """`age` runs from 0 to 1. Smoke spreads as it ages, and all else dwindles."""
    if not 0 <= age < 1:
        return
    if element.mote == "puff":
        size, opacity = 0.4 + 0.5 * age, 1.1 * (1 - age)
    else:
        full = 0.6 if element.mote == "flame" else 0.34
        size, opacity = full * (1 - 0.55 * age), 3 * (1 - age)
    picture = _picture(element.mote, element.colours, stepped(cell * size * bulk))
    stamp(surface, picture, at, opacity)


def spray(
    surface: Surface,
    element: Element,
    centre: Vector2,
    cell: float,
    seconds: float,
    seed: int,
    count: int = 12,
    reach: float = 1,
    towards: Vector2 | None = None,
) -> None:
    """Thrown `reach` squares: all round, or in a fan `towards` one side."""
    for turn, speed, life in chances(seed)[:count]:
        age = seconds / ((0.2 if element.mote == "spark" else 0.35) + 0.25 * life)
        if not 0 <= age < 1:
            continue
        way = towards.rotate(170 * turn - 85) if towards else Vector2(1, 0).rotate(360 * turn)
        out = way * cell * reach * (0.45 + 0.55 * speed)
        at = centre + out * (1 - 0.75 * (1 - age) ** 3)
        at.y -= element.rise * cell * seconds * age
        if element.mote == "spark":
            tail = at - out * 0.4 * (1 - age)
            streak(surface, element, tail, at, cell * 0.075 * (1 - 0.6 * age))
        else:
            mote(surface, element, at, cell, age, 0.7 + 0.6 * life)


def streak(surface: Surface, element: Element, tail: Vector2, head: Vector2, width: float) -> None:
    """It tapers to its tail, and its dark edge shows on pale ground."""
    if tail.distance_squared_to(head) < 1:
        return
    ahead = (head - tail).normalize()
    for colour, share in zip(element.colours[::-1], (0.75, 0.52, 0.26), strict=True):
        side, neck = ahead.rotate(90) * width * share, head - ahead * width
        shapes.polygon(
            surface, [tail, neck + side, neck + ahead * width * 2 * share, neck - side], colour
        )


@lru_cache(maxsize=96)
def _ring(colour: Colour, size: int) -> Surface:
    along = np.linspace(-1, 1, size, dtype=np.float32)
    out = np.hypot(along, along[:, None])
    picture = shapes.blank(size, size, colour)
    cover = np.clip((out - 0.72) / 0.22, 0, 1) ** 2 * np.clip((1 - out) / 0.04, 0, 1)
    pygame.surfarray.pixels_alpha(picture)[:] = 255 * cover
    return picture


@lru_cache(maxsize=512)
def _picture(shape: Mote, colours: tuple[Colour, Colour, Colour], size: int) -> Surface:
    return pygame.transform.smoothscale(_large(shape, colours), (size, size))


@lru_cache(maxsize=64)
def _large(shape: Mote, colours: tuple[Colour, Colour, Colour]) -> Surface:
    """`depth` is 0 at the shape's edge and 1 at its heart."""
    along = np.linspace(-1, 1, 64)
    x, y = np.meshgrid(along, along, indexing="ij")
    out, angle, firmness = np.hypot(x, y), np.arctan2(y, x), 5.0
    if shape == "puff":
        lumps = 0.84 + 0.08 * np.sin(5 * angle) + 0.06 * np.sin(3 * angle + 1)
        depth, firmness = (1 - out / lumps) * (1.15 - 0.5 * (x + y)), 2.6
    elif shape == "flame":
        bent, width = x - 0.14 * np.sin(3.5 * y) * (1 - y), 0.02 + 0.36 * (y + 1)
        depth, firmness = (1 - np.hypot(bent / width, y)) * (1.3 + 0.9 * y), 4
    elif shape == "flake":
        off_arm = out * np.abs(np.sin((angle + np.pi / 6) % (np.pi / 3) - np.pi / 6))
        depth = np.minimum(1.2 - off_arm / 0.16, (1 - out) * 5)
    elif shape == "bubble":
        depth = np.maximum(0.9 - np.abs(out - 0.62) / 0.24, 1 - np.hypot(x + 0.2, y + 0.2) / 0.2)
    elif shape in ("star", "spark"):
        depth = 2.2 * (1 - np.abs(x) ** 0.6 - np.abs(y) ** 0.6)
    elif shape == "cross":
        nearer, further = np.minimum(abs(x), abs(y)), np.maximum(abs(x), abs(y))
        depth = np.minimum(0.38 - nearer, 0.95 - further) * 3
    else:
        depth, firmness = 1.35 * (1 - out), 1.4
    picture = Surface((64, 64), pygame.SRCALPHA)
    for channel, stops in enumerate(zip(*colours[::-1], strict=True)):
        pygame.surfarray.pixels3d(picture)[..., channel] = np.interp(depth, (0.1, 0.5, 0.95), stops)
    pygame.surfarray.pixels_alpha(picture)[:] = 255 * np.clip(depth * firmness, 0, 1)
    return picture
