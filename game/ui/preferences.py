"""How the user likes the window to behave. It is kept from one start to the next."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from game.ui import small_files
from game.ui.folders import home


class Preferences(msgspec.Struct, frozen=True):
    end_turns: bool = True
    """A turn with nothing left in it ends by itself."""
    rule_ids: bool = False
    sound: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 80
    speed: Annotated[float, msgspec.Meta(ge=0.25, le=8)] = 1
    """Of animations."""
    reduced_motion: bool = False
    guide_offered: bool = False
    opponent: str = ""
    """The last answer to "friend or computer?": "friend", or a tactic."""


_FILE = "preferences.json"
_by_folder: dict[Path, Preferences] = {}


def current() -> Preferences:
    folder = home()
    if folder not in _by_folder:
        _by_folder[folder] = _understood(_stored())
    return _by_folder[folder]


def change(**changes: object) -> None:
    """The file keeps all else that it holds, which another window or version may have put there."""
    _by_folder[home()] = msgspec.structs.replace(current(), **changes)
    small_files.write(home() / _FILE, _stored() | changes)


def _stored() -> dict[str, object]:
    return small_files.read(home() / _FILE, dict[str, object]) or {}


def _understood(stored: dict[str, object]) -> Preferences:
    """A value that will not do costs only its own preference."""
    liked = Preferences()
    for key, value in stored.items():
        with suppress(msgspec.ValidationError):
            liked = msgspec.convert(msgspec.structs.asdict(liked) | {key: value}, Preferences)
    return liked
