"""Finds the file that the name of a scenario or a map stands for."""

import os
from collections.abc import Mapping
from pathlib import Path

from game import bundled
from game.errors import BadInput, unknown
from game.formats import maps
from game.formats.names import as_typed, beside
from game.formats.save import SUFFIX as SAVE_SUFFIX
from game.tables import key_of

_SUFFIXES = (".tmx", ".toml")
NOT_A_SCENARIO = (
    "this is a campaign, not a scenario. Give it to play, check or sim, "
    "or name the scenario of one of its battles."
)


def bundled_scenarios() -> dict[str, Path]:
    """By name, with the one to play first at the head."""
    paths = (path for path in bundled.MAPS.iterdir() if path.suffix in _SUFFIXES)
    in_order = sorted(paths, key=lambda path: (path.stem != "ford", path.name))
    return {path.stem: path for path in in_order}


def bundled_campaigns() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled.CAMPAIGNS.glob("*.toml"))}


def is_campaign_table(table: Mapping[str, object]) -> bool:
    keys = set(map(key_of, table))
    # The plurals are slips, which the campaign's reader will point out.
    return bool(keys & {"battle", "battles", "member", "members"}) and not keys & {"grid", "map"}


def locate(scenario: str | os.PathLike[str]) -> Path:
    path, names = as_typed(scenario), bundled_scenarios()
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    if found := names.get(path.name.strip().casefold()):
        return found
    if campaign := bundled_campaigns().get(path.name.strip().casefold()):
        raise BadInput(f"{scenario}: {NOT_A_SCENARIO} Those are in {campaign.with_suffix('')}.")
    known = *names, *bundled_campaigns()
    raise BadInput(
        f"{unknown('scenario', os.fspath(scenario), known)} Or name a .toml or .tmx file."
    )


def map_file(path: Path, name: str) -> Path:
    """The file that `map = name` means in the scenario at `path`."""
    word = name.strip().casefold()
    ours = word in bundled_scenarios() and (found := bundled.MAPS / f"{word}.tmx").is_file()
    return found if ours else beside(path, name)


def is_map(path: Path) -> bool:
    if path.suffix == SAVE_SUFFIX:
        raise BadInput("this is a saved game, not a scenario. Open it with play or replay.")
    return path.suffix.casefold() in maps.SUFFIXES
