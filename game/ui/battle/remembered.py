"""What is kept from one quick battle to the next: the last settings, and own warbands."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from game.battles.choosing import BUDGETS
from game.battles.objectives import LAST_STANDING, OBJECTIVES
from game.battles.prices import USUAL_POINTS, PriceList, systems
from game.battles.warbands import Warband
from game.errors import BadInput
from game.formats.files import read_bytes, write_atomically
from game.ui.folders import file_stem, home, make_room_for


class Settings(msgspec.Struct, frozen=True):
    rules: str
    points: int = USUAL_POINTS
    objective: str = LAST_STANDING


def _settings_file() -> Path:
    return home() / "battles" / "settings.json"


def last_settings() -> Settings:
    with suppress(BadInput, msgspec.MsgspecError):
        last = msgspec.json.decode(read_bytes(_settings_file()), type=Settings)
        if last.rules in systems() and last.points in BUDGETS and last.objective in OBJECTIVES:
            return last
    return Settings(systems()[0])


def keep_settings(settings: Settings) -> None:
    with suppress(BadInput):
        write_atomically(make_room_for(_settings_file()), msgspec.json.encode(settings))


def _folder(prices: PriceList) -> Path:
    return home() / "battles" / "warbands" / file_stem(prices.system.name)


def keep_warband(prices: PriceList, warband: Warband) -> None:
    """In a file of its own, so that none replaces another."""
    data = msgspec.json.encode(warband)
    path = _folder(prices) / f"{hashlib.sha256(data).hexdigest()[:12]}.json"
    with suppress(BadInput):  # It can still be fielded now.
        write_atomically(make_room_for(path), data)


def own_warbands(prices: PriceList) -> list[Warband]:
    """The newest first."""
    found = []
    for path in _folder(prices).glob("*.json"):
        with suppress(BadInput, OSError, msgspec.MsgspecError):
            warband = msgspec.json.decode(read_bytes(path), type=Warband)
            found.append((path.stat().st_mtime_ns, warband))
    return [warband for _, warband in sorted(found, key=lambda pair: -pair[0]) if warband.kinds]
