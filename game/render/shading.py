"""Light and fog on the ground. It is painted in chunks, and each is kept until it changes."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from game.engine.lighting import light_in, lighting_in
from game.engine.scenario import Fog, Scenario
from game.engine.state import State
from game.grid.board import Board, Bytes
from game.grid.light import Level, LightMap
from game.grid.squares import Box
from game.render import flames, pools, shades
from game.render.overlays import Patch
from game.render.samples import FINE
from game.render.shades import Known
from game.render.view import View

FINE_FROM = 10
"""With fewer pixels a square, each square has one flat shade."""
_CHUNK_PIXELS = 320
_MOST_A_CHUNK = 24
"""Squares along its side."""
_CHUNKS_KEPT = 160
_MARGIN = 2
"""Squares round a chunk that bear on it."""


class Layers(NamedTuple):
    tint: Surface | None
    """What the ground's colours are multiplied by."""
    grey: Surface | None
    """White, and opaque where the ground loses its colour."""
    veil: Surface | None
    """Opaque over what is unknown."""
    cell: int = 0
    """If given, `tint` and `grey` are samples, to be enlarged to this many pixels a square.

    That is quick, while keeping them large would take much memory, which is slow to come by.
    """

    def _full_size(self, layer: Surface) -> Surface:
        return _enlarged(layer, self.cell) if self.cell else layer

    def shade(self, surface: Surface, box: Rect) -> None:
        if self.grey and (part := box.clip(surface.get_clip())):
            # A copy, since pygame's `grayscale` shears a subsurface.
            grey = Surface(part.size, pygame.SRCALPHA)
            grey.blit(surface, (0, 0), part)
            grey = pygame.transform.grayscale(grey)
            where = self._full_size(self.grey)
            grey.blit(where, box.move(-part.x, -part.y), None, pygame.BLEND_RGBA_MULT)
            surface.blit(grey, part)
        if self.tint:
            surface.blit(self._full_size(self.tint), box, None, pygame.BLEND_RGB_MULT)


class Shading:
    """The light in one state; with `fog`, as those see it who know only so much of the map."""

    def __init__(self, scenario: Scenario, state: State, fog: Fog | None = None) -> None:
        self._fog, self._lights = fog, state.lights
        is_bright = lighting_in(scenario, state).is_bright
        self._light = None if is_bright else light_in(scenario, state)
        # The light's own board has no ice or the like, so no shade is painted again for that.
        self._board = self._light.ruler.board if self._light else scenario.board_in(state)
        self._made: dict[tuple[Box, float], Layers] = {}
        self.is_plain = not (self._light or fog)
        self.key = self._board, self._light, self._lights, fog
        """Equal for two that would draw the same."""

    def shade(self, surface: Surface, view: View) -> None:
        """Over the ground, and under the overlays."""
        for box, layers in self.parts(view):
            layers.shade(surface, box)

    def cover(self, surface: Surface, view: View) -> None:
        """Over the overlays: the lights that stand about, and then black for the unknown."""
        for light in self._lights:
            if light.at and (not self._fog or light.at in self._fog.visible):
                flames.draw_placed(surface, view, light, light.at)
        if self._fog:
            for box, layers in self.parts(view):
                if layers.veil:
                    surface.blit(layers.veil, box)

    def prepare(self, view: View) -> Generator[None, None, None]:
        """Work out the pools of light in view, one at a time. `parts` would do several at once."""
        if not self._light or view.cell < FINE_FROM:
            return
        window = view.visible(self._board.box).grown(_MOST_A_CHUNK)
        for lamp in self._light.lamps:
            seen = not self._fog or _patch(self._fog.visible).over(pools.reach(lamp)).any()
            if seen and not pools.reach(lamp).apart(window):
                pools.strength(self._board, lamp)
                yield

    def parts(self, view: View) -> Iterator[tuple[Rect, Layers]]:
        """Those in view, each worked out only when it is come to."""
        window = view.visible(self._board.box)
        if self.is_plain or not window.area:
            return
        if view.cell < FINE_FROM:
            if (window, view.cell) not in self._made:
                flat = _flat(self._known(window), self._levels(window), view, window)
                self._made = {(window, view.cell): flat}
            yield view.rect(window), self._made[window, view.cell]
            return
        side = max(2, min(_MOST_A_CHUNK, int(_CHUNK_PIXELS / view.cell)))
        for y in range(window.y - window.y % side, window.bottom, side):
            for x in range(window.x - window.x % side, window.right, side):
                chunk = Box(x, y, side, side).clipped(self._board.box)
                if (chunk, view.cell) not in self._made:
                    if len(self._made) >= _CHUNKS_KEPT:
                        self._made.clear()
                    self._made[chunk, view.cell] = self._chunk(chunk, int(view.cell))
                yield view.rect(chunk), self._made[chunk, view.cell]

    def _chunk(self, chunk: Box, cell: int) -> Layers:
        box, light = chunk.grown(_MARGIN), self._light
        known = self._known(box)
        if not known.any():
            return _unknown(chunk.width * cell, chunk.height * cell)
        lamps = light.lamps if light and (known == Known.SEEN).any() else ()
        scene = shades.Scene(
            self._board,
            box,
            tuple(lamp for lamp in lamps if not pools.reach(lamp).apart(box)),
            _unlit(light, box).tobytes(),
            self._levels(box).tobytes() if self._fog else b"",
            known.tobytes(),
        )
        return _painted(scene, cell)

    def _levels(self, box: Box) -> Bytes:
        return self._light.over(box) if self._light else _unlit(None, box)

    def _known(self, box: Box) -> Bytes:
        if not self._fog:
            return np.full((box.height, box.width), Known.SEEN, np.uint8)
        known = np.zeros((box.height, box.width), np.uint8)
        known[_patch(self._fog.mapped).over(box)] = Known.REMEMBERED
        known[_patch(self._fog.visible).over(box)] = Known.SEEN
        return _to_the_margins(known, self._board, box)


_patch = lru_cache(maxsize=8)(Patch)


def _to_the_margins(known: Bytes, board: Board, box: Box) -> Bytes:
    """Beyond the map it is as on the map's edge, so that nothing fades there."""
    rows, columns = board.box.slices(box)
    if (inside := known[rows, columns]).shape == known.shape:
        return known
    below, right = box.height - rows.stop, box.width - columns.stop
    return np.pad(inside, ((rows.start, below), (columns.start, right)), mode="edge")


def _unlit(light: LightMap | None, box: Box) -> Bytes:
    if light is None:
        return np.full((box.height, box.width), Level.BRIGHT, np.uint8)
    return light.without_lamps(box)


@lru_cache(maxsize=8)
def _unknown(width: int, height: int) -> Layers:
    veil = Surface((width, height))
    veil.fill(shades.UNKNOWN)
    return Layers(None, None, veil)


@lru_cache(maxsize=96)
def _painted(scene: shades.Scene, cell: int) -> Layers:
    tint, grey, veil = shades.paint(scene)
    return Layers(
        pygame.surfarray.make_surface(tint),
        None if grey is None else _sheet((255, 255, 255), grey),
        None if veil is None else _enlarged(_sheet(shades.UNKNOWN, veil), cell),
        cell,
    )


def _sheet(colour: tuple[int, int, int], opacity: Bytes) -> Surface:
    sheet = Surface(opacity.shape, pygame.SRCALPHA)
    sheet.fill(colour)
    pygame.surfarray.pixels_alpha(sheet)[:] = opacity
    return sheet


def _enlarged(samples: Surface, cell: int) -> Surface:
    """Without its margin. Scaling puts the first and last samples on the picture's very edges."""
    margin = _MARGIN * FINE
    inside = samples.get_rect().inflate(-2 * margin, -2 * margin)
    size = inside.width // FINE * cell, inside.height // FINE * cell
    step = cell / FINE
    more = round(2 * step) if cell > FINE else 0
    framed = samples.subsurface(inside.x - 1, inside.y - 1, inside.width + 3, inside.height + 3)
    large = pygame.transform.smoothscale(framed, (size[0] + more, size[1] + more))
    return large.subsurface((round(step / 2),) * 2, size)


def _flat(known: Bytes, levels: Bytes, view: View, window: Box) -> Layers:
    size = view.rect(window).size
    squares = Surface((window.width, window.height), depth=8)
    squares.set_palette(shades.flat_palette())
    pygame.surfarray.blit_array(squares, (known * np.uint8(len(Level)) + levels).T)
    tint, veil = Surface(size), None
    tint.blit(pygame.transform.scale(squares, size))
    if not known.all():
        opacity = np.where(known.T, np.uint8(0), np.uint8(255))
        veil = pygame.transform.scale(_sheet(shades.UNKNOWN, opacity), size)
    return Layers(tint, None, veil)
