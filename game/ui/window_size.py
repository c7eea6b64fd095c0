"""The window opens at the size at which it was last closed."""

from contextlib import suppress

import msgspec

from game.errors import BadInput
from game.formats.files import read_bytes, write_atomically
from game.ui.folders import home, make_room_for

Size = tuple[int, int]
SMALLEST = 1024, 640
_FILE = "window-size.json"


def recall(desktop: Size) -> Size:
    """It fits the desktop, which may be a smaller one than last time."""
    try:
        width, height = msgspec.json.decode(read_bytes(home() / _FILE), type=Size)
    except (BadInput, msgspec.MsgspecError):
        height = round(desktop[1] * 0.85)
        width = min(round(desktop[0] * 0.85), height * 16 // 9)
    return max(SMALLEST[0], min(width, desktop[0])), max(SMALLEST[1], min(height, desktop[1]))


def remember(size: Size) -> None:
    with suppress(BadInput):  # A lost size is not worth a message.
        write_atomically(make_room_for(home() / _FILE), msgspec.json.encode(size))
