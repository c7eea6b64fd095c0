"""Torches and the like: on walls, on the floor and in hand."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.engine.lights import Light
from game.grid.squares import COMPASS, Square
from game.render import shapes
from game.render.theme import Colour
from game.render.view import View

_LEAST = 10
"""Pixels a square, below which none is drawn."""
_SIDE = 200
"""Each is drawn on a picture of this size, with its flame in the middle, and then reduced."""
_EDGE, _WOOD, _IRON, _BRASS = (24, 18, 16), (140, 96, 54), (74, 76, 86), (200, 156, 66)
_FIRE = (226, 84, 24), (255, 168, 40), (255, 244, 190)
_HALO = (150, 92, 30)


def draw_placed(surface: Surface, view: View, light: Light, at: Square) -> None:
    if view.cell < _LEAST:
        return
    centre, size, turn = view.centre(at), view.cell, 0
    if light.wall is not None:
        centre += Vector2(COMPASS[light.wall]) * view.cell * (0.38 if light.wall % 4 else 0.5)
        size, turn = view.cell * 0.9, {2: 22, 6: -22}.get(light.wall, 0)
    elif light.name == "torch":
        turn = -58
    _draw(surface, light, centre, round(size), turn)


def draw_carried(surface: Surface, light: Light, centre: Vector2, token: int) -> None:
    """At the left of a token, clear of its conditions."""
    if token >= _LEAST:
        size = min(token, 90)
        _draw(surface, light, centre + Vector2(-0.47 * token, -0.2 * token), size, 12)


def _draw(surface: Surface, light: Light, centre: Vector2, size: int, turn: int) -> None:
    if not surface.get_clip().inflate(3 * size, 3 * size).collidepoint(centre):
        return
    if light.lit:
        halo = _halo(round(size * 1.7), light.glow.colour)
        surface.blit(halo, halo.get_rect(center=centre), None, pygame.BLEND_RGB_ADD)
    hung = light.wall is not None
    shapes.stamp(surface, _picture(light.name, size, turn, lit=light.lit, hung=hung), centre)


@lru_cache(maxsize=32)
def _halo(size: int, colour: str) -> Surface:
    across = np.linspace(-1, 1, size)
    share = (1 - np.hypot(across[:, None], across)).clip(0) ** 2
    ink = np.array(pygame.Color(colour)[:3]) * 0.45 if colour else np.array(_HALO)
    return pygame.surfarray.make_surface((share[..., None] * ink).astype(np.uint8))


@lru_cache(maxsize=128)
def _picture(name: str, size: int, turn: int, *, lit: bool, hung: bool) -> Surface:
    """A plain glow has none: it is for a light that the map's own art shows."""
    big = shapes.blank(_SIDE, _SIDE, _EDGE)
    painters: dict[str, Callable[[], float]] = {
        "torch": lambda: _torch(big, turn, hung=hung),
        "candle": lambda: _candle(big),
        "lantern": lambda: _lantern(big, lit=lit),
        "lamp": lambda: _lamp(big),
        "brazier": lambda: _brazier(big),
        "campfire": lambda: _campfire(big),
    }
    if name in painters:
        flame = painters[name]()
        if lit:
            _flame(big, flame)
    return pygame.transform.smoothscale(big, (size, size))


def _bar(big: Surface, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
    for ink, more in (_EDGE, 9), (colour, 0):
        shapes.stroke(big, start, end, ink, width + more)
        for point in start, end:
            pygame.draw.circle(big, ink, point, (width + more) / 2)


def _block(big: Surface, box: tuple[int, int, int, int], colour: Colour, radius: int) -> None:
    pygame.draw.rect(big, _EDGE, Rect(box).inflate(9, 9), border_radius=radius + 4)
    pygame.draw.rect(big, colour, box, border_radius=radius)


def _torch(big: Surface, turn: int, *, hung: bool) -> float:
    """Like the others, it returns the size of its flame."""
    head, down = Vector2(100, 108), Vector2(0, 1).rotate(-turn)
    _bar(big, head, head + down * 72, _WOOD, 13)
    _bar(big, head, head + down * 12, (70, 52, 42), 23)
    if hung:
        ring, across = head + down * 44, down.rotate(90) * 11
        _bar(big, ring - across, ring + across, _IRON, 10)
    return 1


def _candle(big: Surface) -> float:
    _block(big, (72, 150, 56, 9), _BRASS, 4)
    _block(big, (90, 112, 20, 38), (240, 230, 200), 3)
    return 0.55


def _lantern(big: Surface, *, lit: bool) -> float:
    pygame.draw.circle(big, _EDGE, (100, 58), 19, 12)
    pygame.draw.circle(big, _BRASS, (100, 58), 16, 5)
    _block(big, (78, 76, 44, 50), (255, 226, 140) if lit else (92, 104, 120), 6)
    _block(big, (76, 66, 48, 9), _BRASS, 4)
    _block(big, (73, 126, 54, 9), _BRASS, 3)
    return 0.45


def _lamp(big: Surface) -> float:
    pygame.draw.circle(big, _EDGE, (158, 124), 17, 12)
    pygame.draw.circle(big, _BRASS, (158, 124), 14, 5)
    _bar(big, Vector2(101, 117), Vector2(122, 132), _BRASS, 10)
    _block(big, (112, 120, 42, 26), _BRASS, 13)
    return 0.55


def _brazier(big: Surface) -> float:
    for foot in 66, 134:
        _bar(big, Vector2(100, 130), Vector2(foot, 176), _IRON, 8)
    pygame.draw.ellipse(big, _EDGE, (44, 84, 112, 72))
    pygame.draw.ellipse(big, _IRON, (49, 89, 102, 62))
    pygame.draw.ellipse(big, (150, 44, 20), (58, 94, 84, 36))
    return 1.4


def _campfire(big: Surface) -> float:
    middle = Vector2(100, 108)
    for stone in range(10):
        at = middle + Vector2(66, 0).rotate(36 * stone)
        _bar(big, at, at + Vector2(0, 9).rotate(36 * stone), (150 - 14 * (stone % 3),) * 3, 22)
    for angle in 25, 95, 155:
        arm = Vector2(38, 0).rotate(angle)
        _bar(big, middle - arm, middle + arm, _WOOD, 13)
    return 1.4


def _flame(big: Surface, size: float) -> None:
    """Three drops, one inside another, that lean a little at the tip."""
    around = np.linspace(0, 2 * np.pi, 32)
    height = (1 + np.cos(around)) / 2
    xs = np.sin(around) * np.sin(around / 2) * 0.47 + 0.13 * height**3
    for ink, share in zip(_FIRE, (1, 0.74, 0.44), strict=True):
        scale = 68 * size * share
        foot = 113 - 3 * size * (1 - share)
        outline = zip((100 + xs * scale).tolist(), (foot - height * scale).tolist(), strict=True)
        pygame.draw.polygon(big, ink, list(outline))
