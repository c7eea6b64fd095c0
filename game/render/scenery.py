"""The ground of a scenario: its art and grid lines, drawn in cached chunks."""

from functools import cached_property, lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats.tiled import encounter
from game.formats.tiled.reader import read_map
from game.grid.board import Mask
from game.grid.squares import Box
from game.grid.terrain import Terrain
from game.render import shapes, theme
from game.render.autotile import dress
from game.render.fixtures import draw_cliffs
from game.render.tiles import Painter
from game.render.view import DETAILED, View

_CHUNK = 256

PLAN_COLOURS = {
    Terrain.OPEN: (150, 164, 118),
    Terrain.WALL: (48, 48, 56),
    Terrain.OBSTACLE: (112, 92, 72),
    Terrain.DIFFICULT: (196, 170, 96),
    Terrain.WATER: (72, 116, 150),
    Terrain.WOODS: (58, 110, 62),
    Terrain.ROAD: (196, 174, 138),
    Terrain.GAP: (14, 14, 18),
    Terrain.CLIMB: (136, 124, 112),
    Terrain.LADDER: (164, 122, 70),
    Terrain.WEB: (214, 214, 222),
}


class Scenery:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.warning: str | None = None
        """Why the map's own art is not shown, if it is not."""
        self.tile_span = 1
        """Squares along the side of one of the painter's tiles."""
        self._repainted: Mask | None = None
        self.painter = self._own_art() or self._stand_in
        self._chunk = lru_cache(maxsize=200)(self._paint_chunk)

    def draw(self, surface: Surface, view: View) -> None:
        shown = view.shown(self.scenario.board.box)
        if view.cell < DETAILED:
            self._draw_plan(surface, view)
            return
        window = shown.move(-view.origin[0], -view.origin[1])
        corners = Vector2(window.topleft) // _CHUNK, (window.bottomright - Vector2(1)) // _CHUNK
        for x, y in Box.around(*((int(x), int(y)) for x, y in corners)).squares():
            at = view.origin[0] + x * _CHUNK, view.origin[1] + y * _CHUNK
            surface.blit(self._chunk(int(view.cell), x, y), at)

    @cached_property
    def _stand_in(self) -> Painter:
        return Painter(dress(self.scenario.board, outdoors=self.scenario.outdoors))

    def _own_art(self) -> Painter | None:
        picture, parts = self.scenario.picture, self.scenario.subdivide
        if picture is None:
            return None
        try:
            tiled = read_map(picture.path)
            if tiled.digest != picture.digest:
                raise BadInput(f"{picture.path.name} has changed since this game began")
            painter = Painter(tiled.art)
            repainted = encounter.board(tiled, parts).terrain != self.scenario.board.terrain
        except BadInput as error:
            self.warning = f"The terrain is drawn without the map's own art: {error}"
            return None
        if not tiled.art.layers:
            return None
        self.tile_span, self._repainted = parts, repainted if repainted.any() else None
        return painter

    def _paint_chunk(self, cell: int, x: int, y: int) -> Surface:
        board = self.scenario.board.box
        window = Rect(x * _CHUNK, y * _CHUNK, _CHUNK, _CHUNK)
        window = window.clip(0, 0, board.width * cell, board.height * cell)
        chunk = Surface(window.size)
        chunk.fill(theme.RAISED)
        chunk.blit(self.painter.paint(window, (cell * self.tile_span,) * 2))
        view = View((0, 0, *window.size), (-window.x, -window.y), cell)
        squares = view.visible(board)
        if (
            self._repainted is not None
            and (changed := self._repainted[squares.slices(board)]).any()
        ):
            # What the scenario file painted over the map must show as what it is.
            stand_in = self._stand_in.paint(window, (cell, cell))
            for row, column in np.argwhere(changed).tolist():
                square = view.rect(Box(squares.x + column, squares.y + row))
                chunk.blit(stand_in, square.clip(chunk.get_rect()), square.clip(chunk.get_rect()))
        draw_cliffs(chunk, view, self.scenario.board, squares)
        lines, thick = shapes.blank(*window.size), max(1, cell // 64)
        for column in range(squares.x, squares.right):
            lines.fill((0, 0, 0, 44), (view.point(column, 0).x, 0, thick, window.height))
        for row in range(squares.y, squares.bottom):
            lines.fill((0, 0, 0, 44), (0, view.point(0, row).y, window.width, thick))
        chunk.blit(lines)
        return chunk

    @cached_property
    def _plan(self) -> Surface:
        colours = np.array([PLAN_COLOURS[kind] for kind in Terrain], np.uint8)
        return pygame.surfarray.make_surface(colours[self.scenario.board.terrain.T])

    def _draw_plan(self, surface: Surface, view: View) -> None:
        if (squares := view.visible(self.scenario.board.box)).area:
            box = view.rect(squares)
            surface.blit(pygame.transform.scale(self._plan.subsurface(squares), box.size), box)
