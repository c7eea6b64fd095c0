"""Paints a map's art, at any scale, from its tiles and loose pictures."""

import math
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
from PIL import Image
from pygame import Rect, Surface, Vector2

from game import limits
from game.errors import BadInput
from game.formats.tiled.art import Art, Sprite, Tile, TileLayer


class Painter:
    def __init__(self, art: Art) -> None:
        self.art = art
        self._sized = lru_cache(maxsize=1500)(self._size_tile)
        used = {tile for tile in art.tiles if tile}
        loose = {layer.tile for layer in art.layers if isinstance(layer, Sprite)}
        files = {(tile.image, tile.colour_key) for tile in used | loose}
        self._images = {file: _load(*file) for file in files}
        across, down = art.tile_size
        sizes = [(self._whole(tile).size, tile.offset) for tile in used]
        self._overhang = max(
            (
                math.ceil(max((width + abs(x)) / across, (height + abs(y)) / down)) - 1
                for (width, height), (x, y) in sizes
            ),
            default=0,
        )

    def paint(self, window: Rect, tile: tuple[int, int]) -> Surface:
        """The pixels in `window`, with the whole map drawn at this size of tile."""
        surface = Surface(window.size, pygame.SRCALPHA)
        if self.art.background:
            surface.fill(_colour(self.art.background))
        zoom = tile[0] / self.art.tile_size[0], tile[1] / self.art.tile_size[1]
        for layer in self.art.layers:
            if isinstance(layer, TileLayer):
                self._paint_tiles(surface, window, layer, tile, zoom)
            else:
                self._paint_sprite(surface, window, layer, zoom)
        return surface

    def _paint_tiles(
        self,
        surface: Surface,
        window: Rect,
        layer: TileLayer,
        tile: tuple[int, int],
        zoom: tuple[float, float],
    ) -> None:
        window = window.move(-round(layer.offset[0] * zoom[0]), -round(layer.offset[1] * zoom[1]))
        more = self._overhang
        left, top = max(0, window.x // tile[0] - more), max(0, window.y // tile[1] - more)
        right, bottom = (window.right - 1) // tile[0] + more, (window.bottom - 1) // tile[1] + more
        cells = layer.cells[top : max(0, bottom + 1), left : max(0, right + 1)]
        for y, x in np.argwhere(cells).tolist():
            if source := self.art.tiles[cells[y, x]]:
                picture = self._sized(source, zoom, layer.opacity)
                # A tile stands on the bottom-left corner of its square.
                at_x = (left + x) * tile[0] + round(source.offset[0] * zoom[0]) - window.x
                at_y = (top + y + 1) * tile[1] + round(source.offset[1] * zoom[1]) - window.y
                surface.blit(picture, (at_x, at_y - picture.height))

    def _paint_sprite(
        self, surface: Surface, window: Rect, sprite: Sprite, zoom: tuple[float, float]
    ) -> None:
        whole = self._whole(sprite.tile)
        width, height = sprite.size or whole.size
        box = Rect(sprite.x * zoom[0], sprite.y * zoom[1], width * zoom[0], height * zoom[1])
        if not box.width or not box.height:
            return
        if sprite.rotation and max(box.size) <= limits.PICTURE_PIXELS_A_SIDE // 4:
            picture = _resized(whole, box.size)
            middle = box.bottomleft + (Vector2(box.center) - box.bottomleft).rotate(sprite.rotation)
            picture = pygame.transform.rotozoom(picture, -sprite.rotation, 1)
            box = picture.get_rect(center=middle)
        elif part := box.clip(window):
            # Only the part in the window is scaled: zoomed in, the whole could be enormous.
            per_x, per_y = whole.width / box.width, whole.height / box.height
            near = Rect((part.x - box.x) * per_x, (part.y - box.y) * per_y, 0, 0)
            near.size = math.ceil(part.width * per_x), math.ceil(part.height * per_y)
            picture, box = _resized(whole.subsurface(near.clip(whole.get_rect())), part.size), part
        else:
            return
        picture.set_alpha(round(255 * sprite.opacity))
        surface.blit(picture, box.move(-window.x, -window.y))

    def _size_tile(self, tile: Tile, zoom: tuple[float, float], opacity: float) -> Surface:
        whole = self._whole(tile)
        size = max(1, round(whole.width * zoom[0])), max(1, round(whole.height * zoom[1]))
        picture = _resized(whole, size)
        picture.set_alpha(round(255 * opacity))
        return picture

    def _whole(self, tile: Tile) -> Surface:
        picture = self._images[tile.image, tile.colour_key]
        if tile.rect:
            if not picture.get_rect().contains(tile.rect):
                raise BadInput(f"{tile.image} is smaller than its tileset says")
            picture = picture.subsurface(tile.rect)
        horizontal, vertical, diagonal = tile.flips
        if diagonal:
            picture = pygame.transform.flip(pygame.transform.rotate(picture, -90), True, False)
        if horizontal or vertical:
            picture = pygame.transform.flip(picture, horizontal, vertical)
        return picture


def _resized(picture: Surface, size: tuple[int, int]) -> Surface:
    # Pixel art stays crisp when it is blown up.
    crisp = picture.width <= 32 and size[0] >= picture.width
    return (pygame.transform.scale if crisp else pygame.transform.smoothscale)(picture, size)


def _load(path: Path, colour_key: str | None) -> Surface:
    try:
        return _decode(path, colour_key, path.stat().st_mtime_ns)
    except (OSError, ValueError, Image.DecompressionBombError):
        raise BadInput(f"the image {path} is missing or cannot be read") from None


@lru_cache(maxsize=8)
def _decode(path: Path, colour_key: str | None, changed: int) -> Surface:
    with Image.open(path) as file:
        if max(file.size) > limits.PICTURE_PIXELS_A_SIDE:
            raise ValueError("too large")
        pixels = np.array(file.convert("RGBA"))
    if colour_key:
        pixels[(pixels[..., :3] == tuple(_colour(colour_key))[:3]).all(axis=-1)] = 0
    return pygame.image.frombytes(pixels.tobytes(), pixels.shape[1::-1], "RGBA")


def _colour(text: str) -> pygame.Color:
    """Tiled writes #RRGGBB or #AARRGGBB, with or without the #."""
    digits = text.removeprefix("#")
    try:
        return pygame.Color(f"#{digits[-6:]}{digits[:-6]}")
    except ValueError:
        return pygame.Color(0, 0, 0, 0)
