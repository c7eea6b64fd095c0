"""How the user likes the window to behave. It is kept from one start to the next."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from game.errors import BadInput
from game.formats.files import read_bytes, write_atomically
from game.ui.folders import home, make_room_for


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
        try:
            _by_folder[folder] = msgspec.json.decode(read_bytes(folder / _FILE), type=Preferences)
        except (BadInput, msgspec.MsgspecError):
            _by_folder[folder] = Preferences()
    return _by_folder[folder]


def change(**changes: object) -> None:
    changed = _by_folder[home()] = msgspec.structs.replace(current(), **changes)
    with suppress(BadInput):  # It still holds until the window closes.
        write_atomically(make_room_for(home() / _FILE), msgspec.json.encode(changed))
