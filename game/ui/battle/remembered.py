"""What is kept from one quick battle to the next: the last settings, and own warbands."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from game.battles.choosing import BUDGETS
from game.battles.objectives import LAST_STANDING, OBJECTIVES
from game.battles.prices import USUAL_POINTS, PriceList, systems
from game.battles.warbands import Warband
from game.ui import small_files
from game.ui.folders import file_stem, home


class Settings(msgspec.Struct, frozen=True):
    rules: str
    points: int = USUAL_POINTS
    objective: str = LAST_STANDING


def _settings_file() -> Path:
    return home() / "battles" / "settings.json"


def last_settings() -> Settings:
    last = small_files.read(_settings_file(), Settings)
    if last and last.rules in systems() and last.points in BUDGETS and last.objective in OBJECTIVES:
        return last
    return Settings(systems()[0])


def keep_settings(settings: Settings) -> None:
    small_files.write(_settings_file(), settings)


def _folder(prices: PriceList) -> Path:
    return home() / "battles" / "warbands" / file_stem(prices.system.name)


def keep_warband(prices: PriceList, warband: Warband) -> None:
    """In a file of its own, so that none replaces another."""
    digest = hashlib.sha256(msgspec.json.encode(warband)).hexdigest()
    small_files.write(_folder(prices) / f"{digest[:12]}.json", warband)


def own_warbands(prices: PriceList) -> list[Warband]:
    """The newest first."""
    found = []
    for path in _folder(prices).glob("*.json"):
        with suppress(OSError):
            if (warband := small_files.read(path, Warband)) and warband.kinds:
                found.append((path.stat().st_mtime_ns, warband))
    return [warband for _, warband in sorted(found, key=lambda pair: -pair[0])]
