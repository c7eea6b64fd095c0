"""Whole boards as still pictures."""

import io
import math

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game import limits
from game.engine.scenario import Fog, Scenario
from game.engine.state import State
from game.engine.unit import ABSENT, HIDDEN
from game.errors import BadInput
from game.grid.squares import Box
from game.render import legend, overlays, theme, tokens
from game.render.barriers import draw_barriers
from game.render.devices import draw_devices, draw_notes
from game.render.fixtures import draw_laid, draw_webs
from game.render.handout import draw_handout
from game.render.scenery import Scenery
from game.render.shades import UNKNOWN
from game.render.shading import Shading
from game.render.text import BOLD, Font
from game.render.view import View
from game.render.zones import draw_zones

_MOST_PIXELS = 100_000_000
_MOST_KEY_ROWS = 60
_MOST_SECRET_LINES = 200
_UNSEEN = "hidden from the players"


def draw_position(
    surface: Surface,
    view: View,
    scenery: Scenery,
    state: State,
    fog: Fog | None = None,
    *,
    referee: bool = False,
) -> None:
    scenario = scenery.scenario
    surface.set_clip(view.shown(scenario.board.box))
    scenery.draw(surface, view)
    draw_webs(surface, view, scenario.board_in(state))
    draw_laid(surface, view, state.ground)
    shading = Shading(scenario, state, fog)
    shading.shade(surface, view)
    draw_zones(surface, view, state)
    draw_devices(surface, view, scenario, state, referee=referee)
    overlays.objectives(surface, view, scenario, state)
    draw_barriers(surface, view, scenario.board, state, referee=referee)
    shading.cover(surface, view)
    tokens.draw_units(surface, view, without_unseen_items(fog, state), scenario)
    surface.set_clip(None)


def without_unseen_items(fog: Fog | None, state: State) -> State:
    """Less the things that lie on ground that the side has never seen."""
    if fog is None:
        return state
    known = (
        item
        for item in state.items
        if not item.at or item.at in fog.visible or item.at in fog.mapped
    )
    return replace(state, items=tuple(known))


def draw_version(surface: Surface, view: View, scenery: Scenery, state: State | None) -> None:
    """With names; or, with no `state`, for the players: the ground, and nothing to give away."""
    scenario = scenery.scenario
    if state:
        draw_position(surface, view, scenery, unveiled(state), referee=True)
        surface.set_clip(view.frame)
        tokens.draw_absent(surface, view, state)
        _name_the_late(surface, view, scenario, state)
        draw_notes(surface, view, scenario, state)
    else:
        draw_handout(surface, view, scenery)
    surface.set_clip(None)


def unveiled(state: State) -> State:
    """The state as the game master sees it. A hidden unit shows, with a mark to say so."""
    units = {
        name: unit.without(HIDDEN).with_condition(_UNSEEN) if unit.has(HIDDEN) else unit
        for name, unit in state.units.items()
    }
    return replace(state, units=units)


def thumbnail(scenery: Scenery, state: State, size: tuple[int, int]) -> Surface:
    """The board, cropped to fill `size`. Of one to be explored, what the party can first see."""
    large = Surface((size[0] * 2, size[1] * 2))
    large.fill(UNKNOWN)
    fog = scenery.scenario.rules.fog(state)
    draw_position(large, thumbnail_view(scenery.scenario, state, size), scenery, state, fog)
    return pygame.transform.smoothscale(large, size)


def thumbnail_view(scenario: Scenario, state: State, size: tuple[int, int]) -> View:
    """At twice the size, from which it is reduced."""
    fog, board = scenario.rules.fog(state), scenario.board.box
    if fog and fog.visible:
        part = Box.around(*fog.visible).grown(1)
        cell = 2 * min(size[0] / part.width, size[1] / part.height)
    else:
        part, cell = board, 2 * max(size[0] / board.width, size[1] / board.height)
    cell = int(cell) + 1 if cell > 1 else cell
    x, y = (part.x + part.width / 2) * cell, (part.y + part.height / 2) * cell
    return View((0, 0, size[0] * 2, size[1] * 2), (round(size[0] - x), round(size[1] - y)), cell)


def diagram(scenery: Scenery, state: State | None) -> Surface:
    """The board with its title and coordinates."""
    scenario, board = scenery.scenario, scenery.scenario.board.box
    cell = max(2, min(72, 4096 // max(board.width, board.height)))
    title = Font(28, BOLD, display=True)
    width = max(board.width * cell + 80, min(900, title.width(scenario.title) + 80))
    surface = Surface((width, board.height * cell + 120))
    surface.fill(theme.NIGHT)
    title.draw(surface, title.fit(scenario.title, width - 80), (52, 14))
    view = View((52, 88, board.width * cell, board.height * cell), (52, 88), cell)
    draw_version(surface, view._replace(frame=(0, 0, *surface.size)), scenery, state)
    overlays.rulers(surface, view, board, Font(14))
    return surface


def with_key(picture: Surface, scenario: Scenario) -> Surface:
    """A diagram with the game master's key below it."""
    size, units, width = 18, list(scenario.start.units.values()), max(picture.width, 860)
    columns, lines = width // 760, legend.story(scenario, size, width - 80)
    lines += legend.secrets(scenario, size, width - 80)[:_MOST_SECRET_LINES]
    if len(units) > (most := columns * _MOST_KEY_ROWS):
        lines.append(f"These are the first {most} units. A PDF lists them all.")
    rows = math.ceil(len(units[:most]) / columns)
    height = round((len(lines) + 1) * Font(size).height + rows * size * legend.ROW)
    surface = Surface((width, picture.height + height + 10))
    surface.fill(theme.NIGHT)
    surface.blit(picture)
    room, inks = Rect(52, picture.height, width - 80, height), (theme.INK, theme.SOFT)
    legend.draw(surface, room, scenario, lines, units[:most], size, inks, columns)
    return surface


def _name_the_late(surface: Surface, view: View, scenario: Scenario, state: State) -> None:
    """The tokens of those who are there already come with their plates."""
    late = {
        name: unit.without(HIDDEN, ABSENT)
        for name, unit in state.units.items()
        if unit.has(ABSENT) and not unit.fate
    }
    shown = tokens.line_up(view.cell, replace(state, units=late), scenario, None)
    centres = {token.unit.name: pygame.Vector2(token.centre) + view.origin for token in shown}
    plates = tokens.lay_out_plates(view.cell, scenario, shown)
    surface.fblits(tokens.plate_blits(view.cell, plates, shown, centres))


def art_alone(scenery: Scenery) -> Surface:
    art = scenery.painter.art
    width, height = art.columns * art.tile_size[0], art.rows * art.tile_size[1]
    if max(width, height) > limits.PICTURE_PIXELS_A_SIDE or width * height > _MOST_PIXELS:
        raise BadInput(
            f"the map's art would be {width:,} by {height:,} pixels, which is too large. "
            "Leave out --plain to have it scaled down."
        )
    return scenery.painter.paint(Rect(0, 0, width, height), art.tile_size)


def as_png(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()
