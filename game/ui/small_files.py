"""Small JSON files in the data folder, which the window can do without."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from game.errors import BadInput
from game.formats.files import as_text, read_bytes, write_atomically
from game.ui.folders import make_room_for

_T = TypeVar("_T")


def read(path: Path, kind: type[_T]) -> _T | None:
    """None if it is missing or damaged."""
    try:
        return msgspec.json.decode(as_text(read_bytes(path)), type=kind)
    except (BadInput, msgspec.MsgspecError, RecursionError):
        return None


def write(path: Path, value: object) -> None:
    with suppress(BadInput):  # Autosave says what is wrong with the folder.
        write_atomically(make_room_for(path), msgspec.json.encode(value))
