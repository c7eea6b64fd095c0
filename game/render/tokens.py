"""Units as they stand on the board."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.cards import Markings
from game.engine.habits import YIELDED
from game.engine.names import short
from game.engine.scenario import Scenario
from game.engine.state import ABSENT, DONE, HIDDEN, State, Unit
from game.errors import BadInput
from game.formats.tokens import GLYPHS, Token, portrait
from game.grid.squares import COMPASS, Box, Square
from game.grid.terrain import Terrain
from game.render import belongings, flames, heights, liveries, names, shapes, theme
from game.render.poses import STILL, Pose, posed
from game.render.text import BOLD, Font
from game.render.theme import Livery
from game.render.view import View

_TINY = 0.62
"""How much of a full token's width a tiny creature's has."""
_LEAST_PIP, _MOST_PIPS = 12, 3
_AIR, _DEEP = (16, 104, 150), (18, 40, 110)


@lru_cache(maxsize=512)
def token(glyph: str, look: Livery, size: int, turn: int = 0) -> Surface:
    """A token `size` pixels across, its glyph turned by `turn` degrees."""
    picture = shapes.badge(size, look.corners, theme.INK).copy()
    middle, rim = (size / 2, size / 2), max(1, round(size * 0.05))
    shapes.stamp(picture, shapes.badge(size - 2 * rim, look.corners, look.colour), middle)
    inner = max(1, size - 2 * round(size * 0.15))
    mark = pygame.transform.smoothscale(
        pygame.transform.rotate(_glyph(glyph), turn), (inner, inner)
    )
    shapes.stamp(picture, mark, middle)
    return picture


def token_for(unit: Unit | Token, look: Livery, size: int, turn: int = 0) -> Surface:
    """With its picture, if it has one that can still be read; otherwise with its glyph."""
    if unit.picture:
        with suppress(BadInput, OSError, ValueError):
            stamp = Path(unit.picture).stat().st_mtime_ns
            if pictured := _pictured(unit.picture, stamp, look, size, turn):
                return pictured
    return token(unit.glyph, look, size, turn)


@lru_cache(maxsize=256)
def _pictured(file: str, stamp: int, look: Livery, size: int, turn: int) -> Surface | None:
    """The picture is cut to the side's shape, inside a band of the side's colour."""
    try:
        square = portrait(Path(file))
    except BadInput:
        return None
    picture = shapes.badge(size, look.corners, theme.INK).copy()
    middle, rim = (size / 2, size / 2), max(1, round(size * 0.03))
    shapes.stamp(picture, shapes.badge(size - 2 * rim, look.corners, look.colour), middle)
    inner = max(1, size - 2 * rim - 2 * max(1, round(size * 0.09)))
    pixels = square.resize((inner, inner)).rotate(turn).tobytes()
    face = pygame.image.frombytes(pixels, (inner, inner), "RGBA")
    face.blit(shapes.badge(inner, look.corners, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    shapes.stamp(picture, face, middle)
    return picture


def width(view: View, span: int, *, tiny: bool = False) -> float:
    """Of a token on the board, in pixels."""
    return max(5, view.cell * (span - 0.16) * (_TINY if tiny else 1))


@cache
def _glyph(name: str) -> Surface:
    known = {path.stem: path for path in GLYPHS.iterdir()}
    picture = pygame.image.load(known.get(name, known["person"]))
    white = shapes.blank(*picture.size, theme.WHITE)
    white.blit(picture)
    white.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return white


def in_view(state: State) -> list[Unit]:
    return [unit for unit in state.units.values() if not (unit.is_unmet or unit.has(ABSENT))]


def places(view: View, state: State) -> dict[str, tuple[Vector2, int]]:
    """Each token's centre and size. Those that share a square huddle so that all show."""
    sharing: dict[tuple[Square, int, bool], list[Unit]] = {}
    for unit in in_view(state):
        sharing.setdefault((unit.at, unit.span, unit.standing), []).append(unit)
    found = {}
    for (at, span, standing), units in sharing.items():
        full = width(view, span) * (1 if standing else 0.72)
        for number, unit in enumerate(units):
            centre, share = view.centre(at, span), _TINY if unit.tiny else 1
            if len(units) > 1:
                centre += Vector2(-1, -1).rotate(360 * number / len(units)) * full * 0.2
                share = min(share, 0.68)
            found[unit.name] = centre, round(full * share / 2) * 2
    return found


def draw_units(
    surface: Surface,
    view: View,
    state: State,
    scenario: Scenario,
    active: str | None = None,
    shifted: Mapping[str, Vector2] | None = None,
    poses: Mapping[str, Pose] | None = None,
) -> None:
    """For animation, `shifted` moves tokens from their squares, in squares."""
    spots, sides, frame = places(view, state), liveries.sides(scenario, state), Rect(view.frame)
    carried = {light.holder: light for light in state.lights if light.lit}
    centres = {
        name: centre + (shifted or {}).get(name, Vector2()) * view.cell
        for name, (centre, _) in spots.items()
    }
    units, drawn = in_view(state), {}
    marks = names.marks(units)
    for unit in sorted(units, key=lambda one: (one.standing, -one.span, one.name == active)):
        centre, size = centres[unit.name], spots[unit.name][1]
        if not frame.inflate(size * 2, size * 2).collidepoint(centre):
            continue
        look = theme.livery(unit.side, sides)
        if not unit.standing:
            _draw_fallen(surface, unit, look, centre, size)
            continue
        pose = (poses or {}).get(unit.name, STILL)
        if pose.turn or pose.opacity < 1:  # Its shadow and marks would not tumble with it.
            shapes.stamp(surface, posed(token_for(unit, look, size), pose), centre)
            continue
        altitude, drawn[unit.name] = scenario.altitude(unit), look.colour
        shadow = centre + Vector2(min(size, 2 * view.cell) / 20)
        if altitude > 0:
            shadow, centre = centre + Vector2(view.cell / 7), centre - Vector2(view.cell / 12)
        shapes.stamp(surface, shapes.badge(size, look.corners, theme.BLACK, 90), shadow)
        if unit.name == active:
            for grow, colour in (0.26, theme.NIGHT), (0.22, theme.GOLD):
                ring = size + 2 * round(size / unit.span * grow / 2)
                shapes.stamp(surface, shapes.badge(ring, look.corners, colour), centre)
        if unit.facing is not None and size >= 14:
            _draw_facing(surface, centre, size, Vector2(COMPASS[unit.facing]).normalize())
        picture = token_for(unit, look, size, 90 if unit.has("prone") else 0)
        shapes.stamp(surface, posed(picture, pose), centre)
        if unit.has(HIDDEN):
            _draw_hidden(surface, look, centre, size)
        if light := carried.get(unit.name):
            flames.draw_carried(surface, light, centre, size)
        if has_acted(unit):
            draw_tick(surface, look, centre, size)
        if size >= 16:
            _draw_health(surface, unit, centre, size, pose)
            _draw_state(surface, unit, centre, size, scenario.markings(unit))
        if size >= 14 and (mark := marks.get(unit.name)):
            # A shared roll's number has the corner.
            at = Vector2(0, -size * 0.5).rotate(125 if scenario.markings(unit).number else -48)
            height = max(11, min(24, round(size * 0.18) * 2))
            shapes.stamp(surface, names.badge(mark, look.colour, height), centre + at)
        if size >= 12:
            off = altitude if altitude > 0 or is_under_water(scenario, unit) else 0
            board = view.rect(scenario.board.box)
            _draw_height(surface, centre, size, off, scenario.space(unit).base, board)
    belongings.draw_links(surface, view, state, centres)
    belongings.draw_items(surface, view, state)
    if view.cell >= names.LEAST_CELL:
        (left, top), font = view.origin, names.font_for(view.cell)
        standing = ((unit, *spots[unit.name]) for unit in units if unit.standing)
        tokens = tuple(
            names.Named(
                unit.name,
                round(at.x - left),
                round(at.y - top),
                size,
                unit.elevation is not None or bool(scenario.space(unit).base),
            )
            for unit, at, size in standing
        )
        plates = names.lay_out(tokens, view.cell, view.rect(scenario.board.box).size)
        for name, colour in drawn.items():
            if plate := plates.get(name):
                picture = names.plate(plate.text, plate.box.size, font, colour)
                surface.blit(picture, plate.box.move(centres[name]))


def draw_absent(surface: Surface, view: View, state: State) -> None:
    """For the game master: a faint token where each late unit will arrive, with its round."""
    font = Font(max(9, min(18, round(view.cell * 0.22))), BOLD)
    for unit in state.units.values():
        if unit.has(ABSENT) and not unit.fate:
            look, centre = theme.livery(unit.side, state.sides), view.centre(unit.at, unit.span)
            size = max(6, round(width(view, unit.span, tiny=unit.tiny) / 2) * 2)
            ghost = token_for(unit, look, size).copy()
            ghost.set_alpha(110)
            shapes.stamp(surface, ghost, centre)
            if view.cell >= 24:
                text = f"round {unit.due:g}" if unit.due else "later"
                tag = Rect(0, 0, font.width(text) + font.size // 2, font.size + 4)
                tag.center = round(centre.x), round(centre.y - size * 0.4)
                shapes.rounded(surface, tag, theme.NIGHT, font.size // 3)
                font.draw(surface, text, tag.center, theme.INK, "center")


def _draw_hidden(surface: Surface, look: Livery, centre: Vector2, size: int) -> None:
    """The token is in shadow, and says why."""
    shapes.stamp(surface, shapes.badge(size, look.corners, theme.NIGHT, 105), centre)
    if size >= 24:
        font = Font(max(9, min(16, round(size * 0.25))), BOLD)
        tag = Rect(0, 0, font.width(HIDDEN) + font.size // 2 + 2, font.size + 4)
        tag.center = round(centre.x), round(centre.y - size * 0.5)
        shapes.rounded(surface, tag, theme.NIGHT, font.size // 3, look.light)
        font.draw(surface, HIDDEN, tag.center, theme.INK, "center")


def has_acted(unit: Unit) -> bool:
    return bool(unit.count(DONE))


def is_under_water(scenario: Scenario, unit: Unit) -> bool:
    """A unit on a face, or hanging from a ledge, is also below its square's level."""
    return scenario.altitude(unit) < 0 and scenario.board.terrain_at(unit.at) == Terrain.WATER


def draw_tick(surface: Surface, look: Livery, centre: shapes.Point | Vector2, size: int) -> None:
    """Dims the token there, and ticks it off."""
    shapes.stamp(surface, shapes.badge(size, look.corners, theme.NIGHT, 140), centre)
    corners = (-0.2, 0.02), (-0.06, 0.18), (0.22, -0.16)
    for start, end in pairwise(Vector2(centre) + Vector2(corner) * size for corner in corners):
        shapes.stroke(surface, start, end, theme.WHITE, max(2, size / 11))


def _draw_height(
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


def _health_bar(centre: Vector2, size: int) -> Rect:
    bar = Rect(0, 0, size * 0.84, max(5, min(14, size // 7)))
    bar.center = round(centre.x), round(centre.y + size * 0.47)
    return bar


def health_colour(share: float) -> theme.Colour:
    return theme.GOOD if share > 0.5 else theme.GOLD if share > 0.25 else theme.RISK


def _draw_facing(surface: Surface, centre: Vector2, size: int, ahead: Vector2) -> None:
    for colour, tip, spread in (theme.NIGHT, 0.76, 34), (theme.INK, 0.70, 27):
        base = [centre + ahead.rotate(side * spread) * size * 0.46 for side in (-1, 1)]
        shapes.polygon(surface, [centre + ahead * size * tip, *base], colour)


def _draw_fallen(surface: Surface, unit: Unit, look: Livery, centre: Vector2, size: int) -> None:
    faded = look._replace(colour=theme.mix(look.colour, (70, 70, 74), 0.7))
    ghost = token_for(unit, faded, size).copy()
    ghost.set_alpha(130)
    shapes.stamp(surface, ghost, centre)
    if unit.fate == YIELDED:
        foot, top = centre + Vector2(-0.2, 0.35) * size, centre + Vector2(-0.2, -0.45) * size
        shapes.stroke(surface, foot, top, theme.NIGHT, max(1.5, size / 14))
        flag = Rect(top, (max(3, size // 2), max(2, size // 3)))
        shapes.rounded(surface, flag, (245, 245, 240), 1)
        return
    for slant in Vector2(1, 1), Vector2(1, -1):
        arm = slant * size * 0.28
        shapes.stroke(surface, centre - arm, centre + arm, (58, 40, 40), max(1.5, size / 12))


def _draw_health(surface: Surface, unit: Unit, centre: Vector2, size: int, pose: Pose) -> None:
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


def _draw_state(
    surface: Surface,
    unit: Unit,
    centre: Vector2,
    size: int,
    markings: Markings,
) -> None:
    pip = max(_LEAST_PIP, min(30, round(size * 0.36)))
    # Where there is room, hiding has a word of its own.
    conditions = [word for word in unit.conditions if word != HIDDEN or size < 24]
    for number, mark in enumerate(badges(conditions)):
        at = centre + Vector2(0, -size * 0.52).rotate(45 + 42 * number)
        drawn = mark[0] != "+" and conditions[number] == markings.stance
        dots = markings.dots if drawn else None
        _draw_condition(surface, mark, dots, at, pip, 45 * (unit.facing or 0))
    if group := markings.number:
        at = centre + Vector2(0, -size * 0.54).rotate(-45)
        for grow, colour in (2, theme.NIGHT), (0, theme.INK):
            shapes.stamp(surface, shapes.badge(pip + grow, 4, colour), at)
        Font(round(pip * 0.7), BOLD).draw(
            surface, f"{group:g}", (at.x, at.y), theme.NIGHT, "center"
        )


def badges(conditions: Sequence[str]) -> list[str]:
    """Each one's count or initial, or two letters where initials clash. The last counts the rest.

    >>> badges(["12 disorder", "prone", "poisoned"])
    ['12', 'Pr', 'Po']
    >>> badges(["on fire", "marked", "slowed", "hexed"])
    ['O', 'M', '+2']
    """
    shown = conditions if len(conditions) <= _MOST_PIPS else conditions[: _MOST_PIPS - 1]
    letters = ["".join(filter(str.isalpha, short(condition))) or "•" for condition in shown]
    initials = [word[0].upper() for word in letters]
    marks = []
    for condition, word, initial in zip(shown, letters, initials, strict=True):
        if count := re.match(r"([0-9]+) ", condition):
            marks.append(count[1])
        else:
            marks.append(word[:2].capitalize() if initials.count(initial) > 1 else initial)
    return marks if len(shown) == len(conditions) else [*marks, f"+{len(conditions) - len(shown)}"]


def _draw_condition(
    surface: Surface,
    mark: str,
    formation: tuple[int, int] | None,
    at: Vector2,
    pip: int,
    turn: int,
) -> None:
    """Its mark, in red if that is a count; or a plan of its formation."""
    counted = mark.isdigit()
    if formation and pip > _LEAST_PIP:
        pip += pip // 3
    shapes.stamp(surface, shapes.badge(pip, 0, theme.THREAT if counted else theme.NIGHT), at)
    if formation is None:
        ink = theme.WHITE if counted else theme.GOLD
        font = Font(round(pip * (0.72 if len(mark) == 1 else 0.58)), BOLD)
        font.draw(surface, mark, (at.x, at.y), ink, "center")
        return
    files, ranks = formation
    dot, middle = (
        shapes.badge(max(3, round(pip * 0.22)), 0, theme.GOLD),
        Vector2(files - 1, ranks - 1) / 2,
    )
    for place in Box(0, 0, files, ranks).squares():
        shapes.stamp(surface, dot, at + (Vector2(place) - middle).rotate(turn) * pip * 0.28)
