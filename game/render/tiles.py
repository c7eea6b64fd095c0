"""Paints a map's art, at any scale and moment, from its tiles and loose pictures."""

import math
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image
from pygame import Rect, Surface, Vector2

from game.formats.tiled.art import Art, Label, Look, Sprite, Tile, TileLayer
from game.render import pixels
from game.render.pixels import OVER

Zoom = tuple[float, float]
Rhythm = tuple[int, ...]
"""The lengths of an animation's frames, in milliseconds."""

_LARGEST_STAMP = 600
"""A tile larger than this on the screen is not kept scaled; only its part in view is drawn."""
_PIXEL_ART = 32
_NUDGE = 1e-4
"""Where a pixel's centre falls on the line between two of a picture's, Tiled takes the first."""


class Painting(NamedTuple):
    surface: Surface
    """With premultiplied alpha."""
    rhythms: set[Rhythm]
    """Of the animations that it shows."""


class _Figure(NamedTuple):
    """Where a picture lies: its top-left corner, and its top and left sides as vectors."""

    corner: Vector2
    across: Vector2
    down: Vector2

    def zoomed(self, zoom: Zoom) -> "_Figure":
        return _Figure(*(Vector2(vector.x * zoom[0], vector.y * zoom[1]) for vector in self))

    def bounds(self) -> tuple[float, float, float, float]:
        far = self.across, self.down, self.across + self.down
        xs, ys = zip(self.corner, *(self.corner + vector for vector in far), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def frame_at(rhythm: Rhythm, milliseconds: int) -> int:
    """As in Tiled, a frame with no length holds the animation there."""
    if 0 in rhythm:
        return bisect_right([*accumulate(rhythm[: rhythm.index(0)])], milliseconds)
    return bisect_right([*accumulate(rhythm)], milliseconds % sum(rhythm))


class Painter:
    def __init__(self, art: Art) -> None:
        """Raises `BadInput` if one of the pictures cannot be read."""
        self.art = art
        self._stamp = lru_cache(maxsize=2000)(self._make_stamp)
        self._picture = lru_cache(maxsize=256)(self._make_picture)
        placed = [tile for tile in art.tiles if tile]
        used = [*placed, *(layer.tile for layer in art.layers if isinstance(layer, Sprite))]
        used += [frame for tile in used for frame, _ in tile.frames]
        files = {
            (tile.image, tile.colour_key) for tile in used if not isinstance(tile.image, Label)
        }
        self._sheets = {file: pixels.load_sheet(*file) for file in files}
        shapes = {tile._replace(rect=(0, 0, *self._size(tile)), frames=()) for tile in placed}
        spans = [self._figure(self._standing(tile), tile).bounds() for tile in shapes]
        lefts, tops, rights, bottoms = zip((0, 0, *art.tile_size), *spans, strict=True)
        across, down = art.tile_size
        self._overhang = (
            math.ceil(max(-min(lefts), max(rights) - across) / across),
            math.ceil(max(-min(tops), max(bottoms) - down) / down),
        )
        self._bounds = np.array([self._reach(layer) for layer in art.layers]).reshape(-1, 4)

    def paint(self, window: Rect, tile: tuple[int, int]) -> Surface:
        """The pixels in `window`, with the whole map drawn at this size of tile."""
        return pixels.with_plain_alpha(self.painting(window, tile).surface)

    def painting(self, window: Rect, tile: tuple[int, int], milliseconds: int = 0) -> Painting:
        whole = Painting(Surface(window.size, pygame.SRCALPHA), set())
        zoom = tile[0] / self.art.tile_size[0], tile[1] / self.art.tile_size[1]
        bounds = self._bounds * (*zoom, *zoom)
        in_view = (bounds[:, :2] < window.bottomright) & (bounds[:, 2:] > window.topleft)
        for number in np.flatnonzero(in_view.all(axis=1)).tolist():
            layer = self.art.layers[number]
            blended = layer.look.blend in pixels.BLENDS
            on = whole._replace(surface=Surface(window.size, pygame.SRCALPHA)) if blended else whole
            if isinstance(layer, TileLayer):
                self._paint_tiles(on, window, layer, tile, zoom, milliseconds)
            else:
                shown = _frame(layer.tile, milliseconds)
                if self._paint_sprite(on.surface, window, layer, shown, zoom):
                    on.rhythms.update(_rhythms(layer.tile))
            if blended:
                pixels.blend(whole.surface, on.surface, layer.look.blend)
        return whole

    def _paint_tiles(
        self,
        on: Painting,
        window: Rect,
        layer: TileLayer,
        tile: tuple[int, int],
        zoom: Zoom,
        now: int,
    ) -> None:
        window = window.move(*(-_round(a * b) for a, b in zip(layer.offset, zoom, strict=True)))
        (wider, taller), (across, down) = self._overhang, tile
        left, top = max(0, window.x // across - wider), max(0, window.y // down - taller)
        right, bottom = (window.right - 1) // across + wider, (window.bottom - 1) // down + taller
        cells = layer.cells[top : max(0, bottom + 1), left : max(0, right + 1)]
        ys, xs = np.nonzero(cells)
        order = np.lexsort((xs * self.art.order[0], ys * self.art.order[1]))
        ys, xs = ys[order], xs[order]
        for index, x, y in zip(cells[ys, xs].tolist(), xs.tolist(), ys.tolist(), strict=True):
            if not (own := self.art.tiles[index]):
                continue
            shown = _frame(own, now)
            on.rhythms.update(_rhythms(own))
            x, y = (left + x) * across - window.x, (top + y) * down - window.y
            if stamp := self._stamp(index, None if shown is own else shown, zoom, layer.look):
                on.surface.blit(stamp[0], (x + stamp[1], y + stamp[2]), None, OVER)
            else:
                sprite = self._standing(own)._replace(look=layer.look)
                self._paint_sprite(on.surface, Rect((-x, -y), window.size), sprite, shown, zoom)

    def _make_stamp(
        self, index: int, frame: Tile | None, zoom: Zoom, look: Look
    ) -> tuple[Surface, int, int] | None:
        """A tile ready to blit, and where it goes from its square's top-left corner."""
        own = self.art.tiles[index]
        assert own
        bounds = self._figure(self._standing(own), frame or own).zoomed(zoom).bounds()
        left, top, right, bottom = map(_round, bounds)
        size = max(1, right - left), max(1, bottom - top)
        if max(size) > _LARGEST_STAMP:
            return None
        picture = self._picture(frame or own, 1)
        as_in_tiled = zoom == (1, 1) and (size[0] >= picture.width or not own.fills_square)
        if as_in_tiled or self._is_crisp(picture.width, size[0]):
            return (
                pixels.as_surface(picture.resize(size, Image.Resampling.NEAREST), look),
                left,
                top,
            )
        return pygame.transform.smoothscale(pixels.as_surface(picture, look), size), left, top

    def _paint_sprite(
        self, surface: Surface, window: Rect, sprite: Sprite, shown: Tile, zoom: Zoom
    ) -> bool:
        """Says whether any of it was in the window."""
        figure = self._figure(sprite, shown).zoomed(zoom)
        width, height = self._size(shown)[:: -1 if shown.flips[2] else 1]
        spans = figure.across.length(), figure.down.length()
        if min(spans) < 0.01:
            return False
        sharp = zoom == (1, 1) or self._is_crisp(width, spans[0])
        sharp &= not isinstance(shown.image, Label)
        # Averaging the picture down first keeps it from sparkling when it is drawn small.
        smaller = min(width / spans[0], height / spans[1], width, height)
        smaller = 1 if sharp else 1 << max(0, math.floor(math.log2(smaller) + 0.3))
        picture = self._picture(shown, smaller)
        if not any(sprite.repeat):
            return _draw(surface, window, picture, figure, sprite.look, sharp)
        # A small picture is repeated beforehand, so that there are few to draw.
        nx, ny = (
            min(math.ceil(128 / span), math.ceil(1024 / side)) if repeats else 1
            for span, side, repeats in zip(spans, picture.size, sprite.repeat, strict=True)
        )
        block = np.tile(np.asarray(picture), (ny, nx, 1))
        picture = Image.frombytes("RGBa", block.shape[1::-1], block.tobytes())
        corner, across, down = figure.corner, figure.across * nx, figure.down * ny
        xs = _copies(window.left - corner.x, window.width, across.x) if sprite.repeat[0] else [0]
        ys = _copies(window.top - corner.y, window.height, down.y) if sprite.repeat[1] else [0]
        for x, y in product(xs, ys):
            copy = _Figure(corner + across * x + down * y, across, down)
            _draw(surface, window, picture, copy, sprite.look, sharp)
        return True

    def _is_crisp(self, width: int, drawn: float) -> bool:
        """Pixel art stays crisp when it is blown up."""
        return min(width, self.art.tile_size[0]) <= _PIXEL_ART and drawn >= width

    def _standing(self, tile: Tile) -> Sprite:
        """A tile stands on the bottom-left corner of its square."""
        size = self.art.tile_size if tile.fills_square else None
        return Sprite(tile, 0, self.art.tile_size[1], size, anchor=(0, 1))

    def _figure(self, sprite: Sprite, shown: Tile) -> _Figure:
        box, natural = Vector2(sprite.size or self._size(sprite.tile)), self._size(shown)
        scale = Vector2(box.x / natural[0], box.y / natural[1])
        scale = Vector2(min(scale)) if shown.keeps_shape else scale
        size = scale.elementwise() * Vector2(natural)
        centre = box.elementwise() * (Vector2(0.5) - sprite.anchor)
        centre += scale.elementwise() * Vector2(shown.offset)
        if shown.flips[2]:
            size, centre = size.yx, centre + Vector2(box.y - box.x) / 2
        corner, across, down = (
            vector.rotate(sprite.rotation)
            for vector in (centre - size / 2, Vector2(size.x, 0), Vector2(0, size.y))
        )
        return _Figure(corner + Vector2(sprite.x, sprite.y), across, down)

    def _reach(self, layer: TileLayer | Sprite) -> tuple[float, float, float, float]:
        if isinstance(layer, TileLayer) or any(layer.repeat):
            return -math.inf, -math.inf, math.inf, math.inf
        return self._figure(layer, layer.tile).bounds()

    def _size(self, tile: Tile) -> tuple[int, int]:
        if isinstance(tile.image, Label):
            return math.ceil(tile.image.box[0] * 4), math.ceil(tile.image.box[1] * 4)
        return tile.rect[2:] if tile.rect else self._sheets[tile.image, tile.colour_key].size

    def _make_picture(self, tile: Tile, smaller: int) -> Image.Image:
        if isinstance(tile.image, Label):
            picture = pixels.load(tile.image, None).convert("RGBa")
        else:
            picture = pixels.cut(self._sheets[tile.image, tile.colour_key], tile)
        if smaller == 1:
            return picture
        size = math.ceil(picture.width / smaller), math.ceil(picture.height / smaller)
        return picture.resize(size, Image.Resampling.BOX)


def _draw(
    surface: Surface, window: Rect, picture: Image.Image, figure: _Figure, look: Look, sharp: bool
) -> bool:
    """Only the part in the window is worked out: zoomed in, the whole could be enormous."""
    left, top, right, bottom = figure.bounds()
    left, top = max(window.left, math.floor(left)), max(window.top, math.floor(top))
    right, bottom = min(window.right, math.ceil(right)), min(window.bottom, math.ceil(bottom))
    if left >= right or top >= bottom:
        return False
    across, down, start = figure.across, figure.down, Vector2(left, top) - figure.corner
    area = across.cross(down)
    per_x = Vector2(down.y, -down.x) * (picture.width / area)
    per_y = Vector2(-across.y, across.x) * (picture.height / area)
    to_picture = (*per_x, per_x.dot(start) - _NUDGE, *per_y, per_y.dot(start) - _NUDGE)
    sampling = Image.Resampling.NEAREST if sharp else Image.Resampling.BILINEAR
    part = picture.transform(
        (right - left, bottom - top), Image.Transform.AFFINE, to_picture, sampling
    )
    surface.blit(pixels.as_surface(part, look), (left - window.x, top - window.y), None, OVER)
    return True


def _copies(start: float, length: int, each: float) -> range:
    return range(math.floor(start / each), math.ceil((start + length) / each))


def _frame(tile: Tile, milliseconds: int) -> Tile:
    if not tile.frames:
        return tile
    return tile.frames[frame_at(tuple(time for _, time in tile.frames), milliseconds)][0]


def _rhythms(tile: Tile) -> list[Rhythm]:
    return [tuple(time for _, time in tile.frames)] if len(tile.frames) > 1 else []


def _round(value: float) -> int:
    return math.floor(value + 0.5)
