"""Writes a battle as an ordinary scenario file, with its map beside it if that was generated."""

import os
import re
from itertools import count
from pathlib import Path

from game.battles.battle import Battle
from game.battles.objectives import OBJECTIVES, SIDES, objective_tables
from game.battles.terrain.battlefield import Battlefield, holds
from game.errors import BadInput
from game.formats import outputs
from game.formats.drafts.draft import Draft
from game.formats.drafts.writer import as_toml
from game.formats.files import write_together
from game.grid.squares import square_name


def write_battle(battle: Battle, path: str | os.PathLike[str]) -> Path | None:
    """Gives the generated map's file. A map that is there already is never replaced."""
    path = Path(path)
    check_destination(path)
    files: dict[Path, bytes] = {}
    map_file = None
    if battle.field.generated:
        map_file, files = _map_beside(path, battle.field.generated)
    draft = as_draft(battle, path, map_file)
    write_together({**files, path: (_heading(battle) + as_toml(draft)).encode()})
    return map_file


def check_destination(path: Path) -> None:
    if path.suffix.casefold() != ".toml":
        raise BadInput(f"{path}: a scenario is a TOML file. Give a name that ends in .toml.")
    outputs.check_output(path, outputs.TOML)


def as_draft(battle: Battle, path: Path, map_file: Path | None = None) -> Draft:
    """The scenario as a file at `path` must put it. `map_file` is that of a generated field."""
    field, (blue, red) = battle.field, battle.warbands
    # Without links or "..", since the names in the file count from its real folder.
    draft = field.draft.moved_to(path.parent.resolve() / path.name)
    if map_file:
        draft = draft.set(map=draft.name_for(map_file.resolve()))
    draft = battle.prices.written_into(draft, {unit.kind for unit in battle.units})
    return draft.set(
        title=field.title,
        summary=f"{blue.name} against {red.name}. {OBJECTIVES[battle.objective].summary}",
        unit=[
            {"name": unit.name, "side": unit.side, "kind": unit.kind, "at": square_name(unit.at)}
            for unit in battle.units
        ],
        objective=objective_tables(battle.objective, field),
    )


def _heading(battle: Battle) -> str:
    lines = (
        f"# {side.capitalize()}, {warband.points(battle.prices)} points: {warband.describe()}\n"
        for side, warband in zip(SIDES, battle.warbands, strict=True)
    )
    return "".join(lines) + "\n"


def _map_beside(path: Path, battlefield: Battlefield) -> tuple[Path, dict[Path, bytes]]:
    """Its name, and the files that are still to be written. One that differs is somebody's."""
    stem = re.sub(r"\W+", "-", battlefield.title.casefold())
    for number in count(1):
        map_file = path.with_name(f"{stem}{f'-{number}' if number > 1 else ''}.tmx")
        files = battlefield.files(map_file)
        if not os.path.lexists(map_file):
            break
        if holds(map_file, files[map_file]):
            del files[map_file]
            break
    return map_file, files
