"""Smooth-edged shapes. pygame's own are jagged, so these are drawn large and reduced."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.render.theme import Colour

Point = tuple[float, float]
_FINE = 4
_KEPT_CARD = 40_000
"""Pixels. A card up to this size is kept, since one blit is quicker than its fills and corners."""


def blank(width: int, height: int, tint: Colour = (0, 0, 0)) -> Surface:
    """A clear surface. Reducing it bleeds `tint` into the edges of what is drawn on it."""
    surface = Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
    surface.fill((*tint, 0))
    return surface


def stamp(surface: Surface, picture: Surface, centre: Point | Vector2) -> Rect:
    box = picture.get_rect(center=(round(centre[0]), round(centre[1])))
    surface.blit(picture, box)
    return box


def stamp_faintly(surface: Surface, picture: Surface, centre: Vector2, alpha: int) -> None:
    faint = picture.copy()
    faint.set_alpha(alpha)
    stamp(surface, faint, centre)


@lru_cache(maxsize=1024)
def badge(size: int, corners: int, colour: Colour, alpha: int = 255, ring: int = 0) -> Surface:
    """A disc, or a regular polygon of about the same weight. With `ring`, only its rim."""
    big = blank(size * _FINE, size * _FINE, colour)
    radius = size * _FINE / 2
    _badge(big, Vector2(radius), radius, corners, (*colour, alpha))
    if ring:
        _badge(big, Vector2(radius), radius - ring * _FINE, corners, (*colour, 0))
    return pygame.transform.smoothscale(big, (max(1, size),) * 2)


def _badge(on: Surface, centre: Vector2, radius: float, corners: int, ink: Sequence[int]) -> None:
    if corners == 0:
        pygame.draw.circle(on, ink, centre, radius)
    elif corners == 4:
        box = Rect(0, 0, radius * 1.84, radius * 1.84)
        box.center = round(centre.x), round(centre.y)
        pygame.draw.rect(on, ink, box, border_radius=round(radius / 4))
    else:
        flat = corners == 8
        out = Vector2(0, -radius / math.cos(math.pi / corners) if flat else -radius)
        points = [centre + out.rotate(360 / corners * (n + flat / 2)) for n in range(corners)]
        pygame.draw.polygon(on, ink, points)


def rounded(
    surface: Surface,
    box: Rect,
    colour: Colour,
    radius: int,
    rim: Colour | None = None,
    width: int = 1,
    *,
    hollow: bool = False,
) -> None:
    """`hollow` leaves out all that is more than `radius` from the edge, to be drawn over."""
    if 0 < box.width * box.height <= _KEPT_CARD and box.width > 0 and not hollow:
        surface.blit(_card(box.size, colour, radius, rim, width), box)
    else:
        _fill_rounded(surface, box, colour, radius, rim, width, hollow)


@lru_cache(maxsize=128)
def _card(
    size: tuple[int, int], colour: Colour, radius: int, rim: Colour | None, width: int
) -> Surface:
    card = blank(*size, rim or colour)
    _fill_rounded(card, card.get_rect(), colour, radius, rim, width, False)
    return card


def _fill_rounded(
    surface: Surface,
    box: Rect,
    colour: Colour,
    radius: int,
    rim: Colour | None,
    width: int,
    hollow: bool,
) -> None:
    if rim:
        _fill_rounded(surface, box, rim, radius, None, 0, hollow)
        box, radius = box.inflate(-2 * width, -2 * width), radius - width
    radius = max(0, min(radius, box.width // 2, box.height // 2))
    (x, y, across, down), clip = box.inflate(-2 * radius, -2 * radius), surface.get_clip()
    sides = (x, box.y, across, radius), (x, y + down, across, radius)
    ends = (box.x, y, radius, down), (x + across, y, radius, down)
    for part in (*sides, *(ends if hollow else [(box.x, y, box.width, down)])):
        surface.fill(colour, clip.clip(part))
    if not radius:
        return
    disc = badge(2 * radius, 0, colour)
    for right, bottom in (0, 0), (1, 0), (0, 1), (1, 1):
        corner = box.right - radius if right else box.x, box.bottom - radius if bottom else box.y
        surface.blit(disc, corner, (right * radius, bottom * radius, radius, radius))


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """What is left of `whole` without the hole."""
    if not (hole := hole.clip(whole)):
        return [whole] if whole else []
    sides = (
        Rect(whole.x, whole.y, whole.width, hole.top - whole.y),
        Rect(whole.x, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.left - whole.x, hole.height),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.height),
    )
    return [side for side in sides if side]


def wash(surface: Surface, box: Rect, colour: Colour, alpha: int) -> None:
    box = box.clip(surface.get_clip())
    surface.blit(_sheet(box.size, colour, alpha), box)


@lru_cache(maxsize=64)
def _sheet(size: tuple[int, int], colour: Colour, alpha: int) -> Surface:
    sheet = Surface(size, pygame.SRCALPHA)
    sheet.fill((*colour, alpha))
    return sheet


def polygon(surface: Surface, points: Sequence[Vector2], colour: Colour) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def stroke(surface: Surface, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
    if start != end:
        side = (end - start).normalize().rotate(90) * (width - 1) / 2
        polygon(surface, [start + side, end + side, end - side, start - side], colour)


def arrow(surface: Surface, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
    if start != end:
        head = (end - start).normalize() * width * 3.2
        stroke(surface, start, end - head * 0.8, colour, width)
        wing = head.rotate(90) * 0.55
        polygon(surface, [end, end - head + wing, end - head - wing], colour)


@lru_cache(maxsize=16)
def warning_sign(size: int, colour: Colour) -> Surface:
    unit = size * _FINE / 100
    big = blank(size * _FINE, size * _FINE, (255, 255, 255))
    for ink, points in (
        ("white", [(50, 0), (100, 88), (0, 88)]),
        (colour, [(50, 15), (87, 80), (13, 80)]),
        ("white", [(44, 35), (56, 35), (54, 61), (46, 61)]),
    ):
        pygame.draw.polygon(big, ink, [Vector2(point) * unit for point in points])
    pygame.draw.circle(big, "white", Vector2(50, 70) * unit, 5.5 * unit)
    return pygame.transform.smoothscale(big, (size, size))


@lru_cache(maxsize=64)
def hatching(size: int, colour: Colour, alpha: int, slant: int) -> Surface:
    """One square of stripes that join up with its neighbours'. `slant` is 1 or -1."""
    side, stripes = size * _FINE, max(2, min(5, size // 9))
    big = blank(side, side, colour)
    for stripe in range(-1, 2 * stripes + 2):
        x = stripe * side / stripes
        thickness = max(_FINE, side // 26)
        pygame.draw.line(
            big, (*colour, alpha), (x + side, -side), (x - 2 * side, 2 * side), thickness
        )
    return pygame.transform.flip(pygame.transform.smoothscale(big, (size, size)), slant < 0, False)
