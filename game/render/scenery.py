"""The ground of a scenario: its art and grid lines, drawn in cached chunks."""

import math
from collections import OrderedDict, deque
from collections.abc import Generator
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.engine.scenario import Picture, Scenario
from game.errors import BadInput
from game.formats.maps import reread_map
from game.formats.tiled import encounter
from game.formats.tiled.art import TileLayer
from game.grid.board import Board, Bytes
from game.grid.squares import WAYS, Box, Square
from game.grid.terrain import SOLID, Terrain
from game.render import dungeon, heights, pixels, shapes, theme
from game.render.autotile import Dressing, dress
from game.render.fixtures import draw_slivers
from game.render.tiles import Painter, Rhythm, frame_at
from game.render.tileset import TILE_PIXELS
from game.render.view import DETAILED, View

_Key = tuple[int, int, int]
"""A chunk: the pixels a square, and its column and row among chunks."""

_KEPT_PIXELS = 16_000_000
_KEPT_MOVING = 400
_TINT = 96
_FRAME_MILLISECONDS = 50
"""Animations move on no more often than this, however short their frames."""


class Scenery:
    def __init__(self, scenario: Scenario, like: "Scenery | None" = None) -> None:
        """`like` is of the same map, painted otherwise. It saves reading the art again."""
        self.scenario = scenario
        self.warning: str | None = None
        """Why the map's own art is not shown, if it is not."""
        self._own: Painter | None = None
        self._square_size = TILE_PIXELS, TILE_PIXELS
        self._map_terrain: Bytes | None = None
        self._art_lacks_terrain = False
        """Whether the map's art says nothing of terrain, so that painting only describes it."""
        if like and like._own:
            self._own, self._square_size = like._own, like._square_size
            self._map_terrain, self._art_lacks_terrain = like._map_terrain, like._art_lacks_terrain
        elif scenario.picture:
            self._open_map(scenario.picture)
        self._chunks: OrderedDict[_Key, tuple[Surface, set[Rhythm]]] = OrderedDict()
        self._pixels = 0
        self._moving = lru_cache(maxsize=_KEPT_MOVING)(self._paint_moving)
        self._seconds, self._now = 0.0, 0
        self._in_view: set[Rhythm] = set()

    @cached_property
    def painter(self) -> Painter:
        """Of the map's art alone. If that is lost, of our own tiles at the map's size."""
        if self._own:
            return self._own
        art = dress(self.scenario.board, outdoors=self.scenario.outdoors)
        tiles = [tile and tile._replace(fills_square=True) for tile in art.tiles]
        return Painter(replace(art, tile_size=self._square_size, tiles=tiles))

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether what was last drawn now looks different."""
        self._seconds += seconds
        then = self._now
        self._now = int(self._seconds * 1000) // _FRAME_MILLISECONDS * _FRAME_MILLISECONDS
        changed = any(
            frame_at(rhythm, then) != frame_at(rhythm, self._now) for rhythm in self._in_view
        )
        if changed:
            self._in_view = set()
        return changed

    def draw(self, surface: Surface, view: View) -> None:
        deque(self.draw_in_steps(surface, view), maxlen=0)

    def draw_in_steps(self, surface: Surface, view: View) -> Generator[None, None, None]:
        if view.cell < DETAILED:
            self.draw_plan(surface, view)
            return
        for key in self._keys(view):
            self._draw_chunk(surface, view, key)
            yield

    def prepare(self, view: View) -> Generator[None, None, None]:
        """Paint what `draw` would need."""
        if view.cell < DETAILED:
            return
        for key in self._keys(view):
            if key not in self._chunks:
                self._chunk(key)
                yield

    def _keys(self, view: View) -> list[_Key]:
        cell, (left, top) = int(view.cell), view.origin
        window, side = view.shown(self.scenario.board.box).move(-left, -top), _side(cell)
        columns = range(window.left // side, math.ceil(window.right / side))
        rows = range(window.top // side, math.ceil(window.bottom / side))
        return [(cell, x, y) for y in rows for x in columns] if window else []

    def _chunk(self, key: _Key) -> tuple[Surface, set[Rhythm]]:
        """Those least lately used are forgotten."""
        if key in self._chunks:
            self._chunks.move_to_end(key)
            return self._chunks[key]
        chunk = self._chunks[key] = self._paint_chunk(*key)
        self._pixels += _side(key[0]) ** 2
        while self._pixels > _KEPT_PIXELS:
            (cell, _, _), _ = self._chunks.popitem(last=False)
            self._pixels -= _side(cell) ** 2
        return chunk

    def _draw_chunk(self, surface: Surface, view: View, key: _Key) -> None:
        chunk, rhythms = self._chunk(key)
        if rhythms:
            self._in_view |= rhythms
            frames = tuple(frame_at(rhythm, self._now) for rhythm in sorted(rhythms))
            chunk = self._moving(*key, frames)
        surface.blit(chunk, _place(view, key))

    @cached_property
    def _dressed(self) -> tuple[Dressing, Painter]:
        dressing = Dressing(self.scenario.board, outdoors=self.scenario.outdoors)
        return dressing, Painter(dressing.art)

    def _stand_in(self, squares: Box) -> Painter:
        """Of our own tiles, for these squares."""
        dressing, painter = self._dressed
        dressing.cover(squares.grown(1))
        return painter

    def _open_map(self, picture: Picture) -> None:
        parts = self.scenario.subdivide
        try:
            tiled = reread_map(picture.path, picture.fit)
            if tiled.digest != picture.digest:
                raise BadInput(f"{picture.path.name} has changed since this game began")
            if min(tiled.art.tile_size) >= parts:
                self._square_size = tiled.art.tile_size[0] // parts, tiled.art.tile_size[1] // parts
            if tiled.troubles:
                raise BadInput(tiled.troubles[0])
            own = Painter(dungeon.furnish(tiled.plan) if tiled.plan else tiled.art)
            terrain = encounter.board(tiled, parts).terrain
        except BadInput as error:
            self.warning = f"The terrain is drawn without the map's own art: {error}"
            return
        self._own, self._map_terrain = own, terrain
        tiles = any(isinstance(layer, TileLayer) for layer in tiled.art.layers)
        said = [fact.properties for fact in tiled.facts]
        said += [layer.properties for layer in tiled.layers]
        named = tiles and any("terrain" in properties for properties in said)
        self._art_lacks_terrain = bool(tiled.art.layers) and not named

    def _draw_repainted(self, chunk: Surface, window: Rect, view: View, drawn: Bytes) -> None:
        """What the scenario file painted over the map must show as what it is."""
        board = self.scenario.board
        squares = view.visible(board.box)
        changed = np.argwhere(board.ground(squares) != drawn[squares.slices(board.box)]).tolist()
        stand_in = None
        for at in ((squares.x + column, squares.y + row) for row, column in changed):
            square = view.rect(Box(*at)).clip(chunk.get_rect())
            if self._art_lacks_terrain:
                _tint(chunk, view, board, at)
            else:
                stand_in = stand_in or self._stand_in(squares).paint(window, (int(view.cell),) * 2)
                chunk.blit(stand_in, square, square)

    def _paint_moving(self, cell: int, x: int, y: int, frames: tuple[int, ...]) -> Surface:
        """The chunk as it is now. `frames` only tells one moment from another in the cache."""
        return self._paint_chunk(cell, x, y)[0]

    def _paint_chunk(self, cell: int, x: int, y: int) -> tuple[Surface, set[Rhythm]]:
        board = self.scenario.board.box
        side = _side(cell)
        window = Rect(x * side, y * side, side, side)
        window = window.clip(0, 0, board.width * cell, board.height * cell)
        chunk = Surface(window.size)
        view = View((0, 0, *window.size), (-window.x, -window.y), cell)
        squares = view.visible(board)
        own = self._own if self._own and self._own.art.layers else None
        painter, span = (own, self.scenario.subdivide) if own else (self._stand_in(squares), 1)
        *behind, alpha = painter.art.background or (0, 0, 0, 0)
        chunk.fill(
            pygame.Color(theme.RAISED).lerp([round(255 * channel) for channel in behind], alpha)
        )
        art = painter.painting(window, (cell * span,) * 2, self._now)
        chunk.blit(art.surface, (0, 0), None, pixels.OVER)
        if self._map_terrain is not None:
            self._draw_repainted(chunk, window, view, self._map_terrain)
        if not own:
            draw_slivers(chunk, view, self.scenario.board, squares)
        heights.draw_heights(chunk, view, self.scenario.board, squares)
        lines, thick = shapes.blank(*window.size), 1 + cell // 44
        # Firm enough to stand out from the joints of a paved floor, unless the lines lie close.
        ink = 0, 0, 0, min(56 if self.scenario.outdoors else 120, 3 * cell)
        for column in range(squares.x, squares.right):
            lines.fill(ink, (view.point(column, 0).x, 0, thick, window.height))
        for row in range(squares.y, squares.bottom):
            lines.fill(ink, (0, view.point(0, row).y, window.width, thick))
        chunk.blit(lines)
        return chunk, art.rhythms

    @cached_property
    def _plan(self) -> Surface:
        colours = np.array([theme.PLAN_COLOURS[kind] for kind in Terrain], np.uint8)
        return pygame.surfarray.make_surface(colours[self.scenario.board.terrain.T])

    def draw_plan(self, surface: Surface, view: View) -> None:
        if (squares := view.visible(self.scenario.board.box)).area:
            box = view.rect(squares)
            surface.blit(pygame.transform.scale(self._plan.subsurface(squares), box.size), box)
            heights.shade(surface, view, self.scenario.board, squares)


def _tint(surface: Surface, view: View, board: Board, at: Square) -> None:
    """Terrain marked over art. The outline shows it even where their colours agree."""
    kind, box = board.terrain_at(at), view.rect(Box(*at))
    shapes.wash(surface, box, theme.PLAN_COLOURS[kind], _TINT)
    if kind in SOLID:
        surface.blit(shapes.hatching(int(view.cell), theme.NIGHT, 130, -1), box)
    ink = theme.mix(theme.PLAN_COLOURS[kind], theme.BLACK, 0.5)
    thick = max(1, round(view.cell / 22))
    for x, y in WAYS[:4]:
        if board.box.holds(beyond := (at[0] + x, at[1] + y)) and board.terrain_at(beyond) != kind:
            inward = view.cell - thick
            pygame.draw.rect(surface, ink, box.clip(box.move(x * inward, y * inward)))


def _side(cell: int) -> int:
    """Of a chunk, in pixels. One with many squares in it would take too much of a frame."""
    return 256 if cell >= 20 else 128


def _place(view: View, key: _Key) -> Rect:
    side = _side(key[0])
    return Rect(view.origin[0] + key[1] * side, view.origin[1] + key[2] * side, side, side)
