"""The window opens at the size at which it was last closed."""

from typing import NamedTuple

from game.ui import small_files
from game.ui.folders import home

Size = tuple[int, int]
SMALLEST = 1024, 640
_FILE = "window-size.json"


class _Stored(NamedTuple):
    width: int
    height: int


def recall(desktop: Size) -> Size:
    """It fits the desktop, which may be a smaller one than last time."""
    if last := small_files.read(home() / _FILE, _Stored):
        width, height = last
    else:
        height = round(desktop[1] * 0.85)
        width = min(round(desktop[0] * 0.85), height * 16 // 9)
    return max(SMALLEST[0], min(width, desktop[0])), max(SMALLEST[1], min(height, desktop[1]))


def remember(size: Size) -> None:
    small_files.write(home() / _FILE, size)
