"""Units as they stand on the board."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.habits import YIELDED
from game.engine.lights import Light
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import ABSENT, DONE, HIDDEN, PRONE, Unit
from game.errors import BadInput
from game.formats.tokens import GLYPHS, Token, portrait
from game.grid.squares import COMPASS, Square
from game.grid.terrain import Terrain
from game.render import belongings, flames, liveries, names, shapes, theme, token_marks
from game.render.pips import draw_conditions
from game.render.poses import STILL, Pose, posed
from game.render.text import BOLD, Blits, Font
from game.render.theme import Livery
from game.render.view import View

_TINY = 0.62
"""How much of a full token's width a tiny creature's has."""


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


class Shown(NamedTuple):
    """All that a token's picture depends on."""

    unit: Unit
    centre: shapes.Point
    """In pixels from the corner of A1."""
    size: int
    look: Livery
    active: bool
    light: Light | None
    mark: str | None


def line_up(cell: float, state: State, scenario: Scenario, active: str | None) -> list[Shown]:
    """In the order of the state's units. Draw them `from_below`."""
    spots, sides = places(View((0, 0, 0, 0), (0, 0), cell), state), liveries.sides(scenario, state)
    carried = {light.holder: light for light in state.lights if light.lit}
    looks, units = {side: theme.livery(side, sides) for side in state.sides}, in_view(state)
    marks, found = names.marks(units), []
    for unit in units:
        name, look = unit.name, looks.get(unit.side) or theme.livery(unit.side, sides)
        (x, y), size = spots[name]
        light, mark = carried.get(name), marks.get(name)
        found.append(Shown(unit, (x, y), size, look, name == active, light, mark))
    return found


def from_below(tokens: Iterable[Shown]) -> list[Shown]:
    return sorted(tokens, key=lambda shown: (shown.unit.standing, -shown.unit.span, shown.active))


def is_near(view: View, centre: Vector2, size: int) -> bool:
    x, y, across, down = view.frame
    return -size <= centre.x - x < across + size and -size <= centre.y - y < down + size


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
    tokens, centres, named = line_up(view.cell, state, scenario, active), {}, []
    for shown in from_below(tokens):
        name = shown.unit.name
        shift, pose = (shifted or {}).get(name, Vector2()), (poses or {}).get(name, STILL)
        centre = centres[name] = Vector2(shown.centre) + view.origin + shift * view.cell
        if is_near(view, centre, shown.size):
            draw_token(surface, view, scenario, shown, centre, pose)
            if has_plate(shown, pose):
                named.append(shown)
    belongings.draw_links(surface, view, state, centres)
    belongings.draw_items(surface, view, state)
    plates = lay_out_plates(view.cell, scenario, tokens)
    surface.fblits(plate_blits(view.cell, plates, named, centres))


def draw_token(
    surface: Surface,
    view: View,
    scenario: Scenario,
    shown: Shown,
    centre: Vector2,
    pose: Pose = STILL,
) -> None:
    unit, _, size, look, active, light, mark = shown
    if not unit.standing:
        _draw_fallen(surface, unit, look, centre, size)
        return
    if not has_plate(shown, pose):  # Its shadow and marks would not tumble with it.
        shapes.stamp(surface, posed(token_for(unit, look, size), pose), centre)
        return
    altitude, markings = scenario.altitude(unit), scenario.markings(unit)
    shadow = centre + Vector2(min(size, 2 * view.cell) / 20)
    if altitude > 0:
        shadow, centre = centre + Vector2(view.cell / 7), centre - Vector2(view.cell / 12)
    shapes.stamp(surface, shapes.badge(size, look.corners, theme.BLACK, 90), shadow)
    if active:
        for grow, colour in (0.26, theme.NIGHT), (0.22, theme.GOLD):
            ring = size + 2 * round(size / unit.span * grow / 2)
            shapes.stamp(surface, shapes.badge(ring, look.corners, colour), centre)
    if unit.facing is not None and size >= 14:
        token_marks.draw_facing(surface, centre, size, Vector2(COMPASS[unit.facing]).normalize())
    picture = token_for(unit, look, size, 90 if unit.has(PRONE) else 0)
    shapes.stamp(surface, posed(picture, pose), centre)
    if unit.has(HIDDEN):
        token_marks.draw_hidden(surface, look, centre, size)
    if light:
        flames.draw_carried(surface, light, centre, size)
    if has_acted(unit):
        token_marks.draw_tick(surface, look, centre, size)
    if size >= 16:
        token_marks.draw_health(surface, unit, centre, size, pose)
        draw_conditions(surface, unit, centre, size, markings)
    if size >= 14 and mark and view.cell < names.LEAST_CELL:
        # A shared roll's number has the corner.
        at = Vector2(0, -size * 0.5).rotate(125 if markings.number else -48)
        height = max(11, min(24, round(size * 0.18) * 2))
        shapes.stamp(surface, names.badge(mark, look.colour, height), centre + at)
    if size >= 12:
        off = altitude if altitude > 0 or is_under_water(scenario, unit) else 0
        board = view.rect(scenario.board.box)
        token_marks.draw_height(surface, centre, size, off, scenario.space(unit).base, board)


def has_plate(shown: Shown, pose: Pose) -> bool:
    return shown.unit.standing and not pose.turn and pose.opacity >= 1


def lay_out_plates(
    cell: float, scenario: Scenario, tokens: Iterable[Shown]
) -> Mapping[str, names.Plate]:
    if cell < names.LEAST_CELL:
        return {}
    named = tuple(
        names.Named(unit.name, round(x), round(y), size, mark or "")
        for unit, (x, y), size, *_, mark in tokens
        if unit.standing
    )
    board = scenario.board
    return names.lay_out(named, cell, (round(board.width * cell), round(board.height * cell)))


def plate_blits(
    cell: float,
    plates: Mapping[str, names.Plate],
    tokens: Iterable[Shown],
    centres: Mapping[str, Vector2],
) -> Blits:
    font, blits = names.font_for(cell), []
    for shown in tokens:
        if plate := plates.get(shown.unit.name):
            picture = names.plate(plate.text, plate.box.size, font, shown.look.colour)
            blits.append((picture, plate.box.move(centres[shown.unit.name]).topleft))
    return blits


def draw_absent(surface: Surface, view: View, state: State) -> None:
    """For the game master: a faint token where each late unit will arrive, with its round."""
    font = Font(max(9, min(18, round(view.cell * 0.22))), BOLD)
    for unit in state.units.values():
        if unit.has(ABSENT) and not unit.fate:
            look, centre = theme.livery(unit.side, state.sides), view.centre(unit.at, unit.span)
            size = max(6, round(width(view, unit.span, tiny=unit.tiny) / 2) * 2)
            ghost = token_for(unit, look, size)
            shapes.stamp_faintly(surface, ghost, centre, 110)
            if view.cell >= 24:
                text = f"round {unit.due:g}" if unit.due else "later"
                tag = Rect(0, 0, font.width(text) + font.size // 2, font.size + 4)
                tag.center = round(centre.x), round(centre.y - size * 0.4)
                shapes.rounded(surface, tag, theme.NIGHT, font.size // 3)
                font.draw(surface, text, tag.center, theme.INK, "center")


def has_acted(unit: Unit) -> bool:
    return bool(unit.count(DONE))


def is_under_water(scenario: Scenario, unit: Unit) -> bool:
    """A unit on a face, or hanging from a ledge, is also below its square's level."""
    return scenario.altitude(unit) < 0 and scenario.board.terrain_at(unit.at) == Terrain.WATER


def _draw_fallen(surface: Surface, unit: Unit, look: Livery, centre: Vector2, size: int) -> None:
    faded = look._replace(colour=theme.mix(look.colour, (70, 70, 74), 0.7))
    ghost = token_for(unit, faded, size)
    shapes.stamp_faintly(surface, ghost, centre, 130)
    if unit.fate == YIELDED:
        foot, top = centre + Vector2(-0.2, 0.35) * size, centre + Vector2(-0.2, -0.45) * size
        shapes.stroke(surface, foot, top, theme.NIGHT, max(1.5, size / 14))
        flag = Rect(top, (max(3, size // 2), max(2, size // 3)))
        shapes.rounded(surface, flag, (245, 245, 240), 1)
        return
    for slant in Vector2(1, 1), Vector2(1, -1):
        arm = slant * size * 0.28
        shapes.stroke(surface, centre - arm, centre + arm, (58, 40, 40), max(1.5, size / 12))
