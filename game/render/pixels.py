"""A map's pictures as pixels: read, cut, flipped, tinted and blended as Tiled does.

Colours here are premultiplied by their alpha. Only then do half-clear layers stack truly.
"""

import math
import os
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image
from pygame import Surface

from game.formats import images
from game.formats.tiled.art import WHITE, Colour, Label, Look, Tile
from game.render import bands
from game.render.text import BOLD, REGULAR, Font
from game.render.tileset import SHEET

Shades = NDArray[np.floating]
Sheet = Image.Image | bands.Banded

_LABEL_PIXELS = 2048


def load(source: Path | images.Bitmap | Label, colour_key: Colour | None) -> Image.Image:
    """Not yet premultiplied: `cut` does that, since a map uses little of a large sheet."""
    if isinstance(source, Label):
        return _written(source)
    if isinstance(source, Path) and source.is_file():
        return _load_file(source, colour_key, source.stat().st_mtime_ns)
    return _keyed(images.pixels_of(source), colour_key)


def load_sheet(source: Path | images.Bitmap | Label, colour_key: Colour | None) -> Sheet:
    """Of our own, only the parts that are cut are ever decoded."""
    ours = isinstance(source, Path) and not colour_key and os.path.realpath(source) == str(SHEET)
    return (ours and _our_sheet()) or load(source, colour_key)


@cache
def _our_sheet() -> bands.Banded | None:
    return bands.read(SHEET.read_bytes()) if SHEET.is_file() else None


def cut(whole: Sheet, tile: Tile) -> Image.Image:
    x, y, width, height = tile.rect or (0, 0, *whole.size)
    sheet = whole.crop((x, y, x + width, y + height)).convert("RGBa")
    turns = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM
    horizontal, vertical, diagonal = tile.flips
    sheet = sheet.transpose(Image.Transpose.TRANSPOSE) if diagonal else sheet
    sheet = sheet.transpose(turns[0]) if horizontal else sheet
    return sheet.transpose(turns[1]) if vertical else sheet


def as_surface(picture: Image.Image, look: Look) -> Surface:
    if look.opacity < 1 or look.tint != WHITE:
        shades = np.asarray(picture, np.float32)
        if look.tint != WHITE:
            # Tiled tints a half-clear pixel as if it lay on white.
            alpha = shades[..., 3:]
            shades[..., :3] = (shades[..., :3] + 255 - alpha) * look.tint[:3] * alpha / 255
        # Tiled rounds an opacity down twice, which shows in a faint layer's colours.
        opacity = (int(look.opacity * 256) * 255 >> 8) / 255
        data = np.rint(shades * (opacity * look.tint[3])).astype(np.uint8)
        picture = Image.frombytes("RGBa", picture.size, data.tobytes())
    return pygame.image.frombytes(picture.tobytes("raw", "BGRa"), picture.size, "BGRA")


def with_plain_alpha(surface: Surface) -> Surface:
    picture = Image.frombytes("RGBa", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return pygame.image.frombytes(picture.convert("RGBA").tobytes(), surface.size, "RGBA")


def blend(surface: Surface, layer: Surface, mode: str) -> None:
    """Lay `layer` on `surface` in one of `BLENDS`."""
    below, above = (
        np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(-1, 4)
        / np.float32(255)
        for picture in (surface, layer)
    )
    under, over = below[:, 3:], above[:, 3:]
    if mode == "add":
        mixed = below + above
    else:
        both = BLENDS[mode](_ratio(below, under), _ratio(above, over))
        both[:, 3] = 1
        mixed = above * (1 - under) + below * (1 - over) + under * over * both
    data = np.rint(np.clip(mixed, 0, 1) * 255).astype(np.uint8).tobytes()
    surface.fill((0, 0, 0, 0))
    surface.blit(pygame.image.frombytes(data, surface.size, "RGBA"), (0, 0), None, OVER)


def _ratio(top: Shades, bottom: Shades) -> Shades:
    return np.asarray(np.minimum(1, top / np.maximum(bottom, 1e-6)), np.float32)


def _hard_light(below: Shades, above: Shades) -> Shades:
    return np.where(above <= 0.5, 2 * below * above, 1 - 2 * (1 - below) * (1 - above))


def _soft_light(below: Shades, above: Shades) -> Shades:
    lit = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return below + (2 * above - 1) * np.where(above <= 0.5, below * (1 - below), lit - below)


OVER = pygame.BLEND_PREMULTIPLIED
BLENDS: dict[str, Callable[[Shades, Shades], Shades]] = {
    "add": np.add,
    "multiply": np.multiply,
    "screen": lambda below, above: below + above - below * above,
    "overlay": lambda below, above: _hard_light(above, below),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda below, above: _ratio(below, 1 - above),
    "color-burn": lambda below, above: 1 - _ratio(1 - below, above),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda below, above: abs(below - above),
    "exclusion": lambda below, above: below + above - 2 * below * above,
}
"""A layer's blend modes, which are those of CSS."""


@lru_cache(maxsize=4)
def _load_file(path: Path, colour_key: Colour | None, changed: int) -> Image.Image:
    return _keyed(images.pixels_of(path), colour_key)


def _keyed(picture: Image.Image, colour_key: Colour | None) -> Image.Image:
    if colour_key:
        shades = np.array(picture)
        shades[(shades == [round(255 * channel) for channel in colour_key]).all(axis=-1)] = 0
        picture = Image.fromarray(shades)
    return picture


def _written(label: Label) -> Image.Image:
    """Drawn larger than it is shown, so that it stays sharp when the map is zoomed."""
    scale = min(4, 128 / label.pixels, _LABEL_PIXELS / max(label.box))
    width, height = (max(1, math.ceil(side * scale)) for side in label.box)
    font = Font(max(1, round(label.pixels * scale)), BOLD if label.bold else REGULAR)
    lines = label.text.splitlines()
    if label.wrap:
        lines = [part for line in lines for part in font.wrap(line, width) or ("",)]
    red, green, blue, alpha = (round(255 * channel) for channel in label.colour)
    surface, leading = Surface((width, height), pygame.SRCALPHA), font.size * 1.18
    top = (height - leading * len(lines)) * label.align[1] - (font.height - leading) / 2
    for number, line in enumerate(lines):
        line = " ".join(word[:200] for word in line.split())
        left = (width - font.width(line)) * label.align[0]
        font.draw(surface, line, (left, top + number * leading), (red, green, blue))
    surface.fill((255, 255, 255, alpha), None, pygame.BLEND_RGBA_MULT)
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
