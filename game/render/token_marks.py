"""What is drawn on and round a token: its facing, health and height, and whether it has acted."""

from itertools import pairwise

from pygame import Rect, Surface, Vector2

from game.engine.unit import HIDDEN, Unit
from game.render import heights, names, shapes, theme
from game.render.poses import Pose
from game.render.text import BOLD, Font
from game.render.theme import Livery

_AIR, _DEEP = (16, 104, 150), (18, 40, 110)


def draw_facing(surface: Surface, centre: Vector2, size: int, ahead: Vector2) -> None:
    for colour, tip, spread in (theme.NIGHT, 0.76, 34), (theme.INK, 0.70, 27):
        base = [centre + ahead.rotate(side * spread) * size * 0.46 for side in (-1, 1)]
        shapes.polygon(surface, [centre + ahead * size * tip, *base], colour)


def draw_hidden(surface: Surface, look: Livery, centre: Vector2, size: int) -> None:
    """The token is in shadow, and says why."""
    shapes.stamp(surface, shapes.badge(size, look.corners, theme.NIGHT, 105), centre)
    if size >= 24:
        font = Font(max(9, min(16, round(size * 0.25))), BOLD)
        tag = Rect(0, 0, font.width(HIDDEN) + font.size // 2 + 2, font.size + 4)
        tag.center = round(centre.x), round(centre.y - size * 0.5)
        shapes.rounded(surface, tag, theme.NIGHT, font.size // 3, look.light)
        font.draw(surface, HIDDEN, tag.center, theme.INK, "center")


def draw_tick(surface: Surface, look: Livery, centre: shapes.Point | Vector2, size: int) -> None:
    """Dims the token there, and ticks it off."""
    shapes.stamp(surface, shapes.badge(size, look.corners, theme.NIGHT, 140), centre)
    corners = (-0.2, 0.02), (-0.06, 0.18), (0.22, -0.16)
    for start, end in pairwise(Vector2(centre) + Vector2(corner) * size for corner in corners):
        shapes.stroke(surface, start, end, theme.WHITE, max(2, size / 11))


def draw_height(
    surface: Surface, centre: Vector2, size: int, altitude: int, base: int, board: Rect
) -> None:
    """In the air or under water, an arrow and how far; otherwise the level of its feet."""
    if altitude:
        text, colour = (f"↑{altitude}", _AIR) if altitude > 0 else (f"↓{-altitude}", _DEEP)
    elif base:
        text, colour = heights.signed(base), heights.EARTH
    else:
        return
    font = Font(max(9, min(20, round(size * 0.28))), BOLD)
    tag = Rect(0, 0, font.width(text) + font.size // 2 + 2, font.size + 4)
    tag.midbottom = round(centre.x - size * 0.36), _health_bar(centre, size).top
    tag.clamp_ip(board)
    shapes.rounded(surface, tag, colour, font.size // 3, theme.INK)
    font.draw(surface, text, tag.center, theme.WHITE, "center")


def draw_health(surface: Surface, unit: Unit, centre: Vector2, size: int, pose: Pose) -> None:
    hp = unit.hp if pose.hp is None else pose.hp
    if hp >= unit.max_hp:
        return
    bar = _health_bar(centre, size)
    shapes.rounded(surface, bar, theme.NIGHT, bar.height)
    parts = [(hp + pose.lost, theme.WHITE)] if pose.lost else []
    for amount, colour in (*parts, (hp, health_colour(hp / unit.max_hp))):
        full = bar.inflate(-2, -2)
        full.width = max(2, round(full.width * amount / unit.max_hp))
        shapes.rounded(surface, full, colour, bar.height)


def health_colour(share: float) -> theme.Colour:
    return theme.GOOD if share > 0.5 else theme.GOLD if share > 0.25 else theme.RISK


def _health_bar(centre: Vector2, size: int) -> Rect:
    bar = Rect(0, 0, size * 0.8, max(4 if size < 28 else 5, min(14, size // 7)))
    bar.midbottom = round(centre.x), round(centre.y) + names.foot(size) + 1
    return bar
