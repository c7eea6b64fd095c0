"""The pictures of the menu's first frame, kept from one start to the next.

Painting them takes as long as all else before that frame. They can be deleted at any time.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game import render
from game.engine.scenario import Picture
from game.render.tileset import SHEET
from game.ui.folders import home, make_room_for


def recall(picture: Picture, size: tuple[int, int], paint: Callable[[], Surface]) -> Surface:
    """A map has one file, which holds what the picture was painted from and then its pixels."""
    file = home() / "thumbnails" / f"{picture.path.stem}.pixels"
    key = hashlib.sha256(repr((picture.digest, size, _art_changed())).encode()).digest()
    with suppress(OSError, ValueError):  # One that was cut short is of the wrong length.
        if (data := file.read_bytes()).startswith(key):
            return pygame.image.frombytes(data[len(key) :], size, "BGRA")
    painted = paint()
    with suppress(OSError):
        make_room_for(file).write_bytes(key + pygame.image.tobytes(painted, "BGRA"))
    return painted


@cache
def _art_changed() -> int:
    """When the tiles, or the code that draws them, last did."""
    files = SHEET, *Path(render.__file__).parent.glob("*.py")
    return max(file.stat().st_mtime_ns for file in files)
