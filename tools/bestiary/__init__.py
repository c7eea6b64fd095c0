"""Makes fifth edition's bestiary from the System Reference Document 5.2.1.

The stat-block reader does the work, and the files in `corrections/` add what it cannot read.
"""

import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game.formats.statblocks import StatBlock, read_blocks
from game.formats.statblocks.draft import Draft
from game.formats.statblocks.toml_text import as_toml
from game.formats.statblocks.writer import kind_name, write_kind
from game.rules import srd5
from game.rules.srd5.tables import ROSTER

FOLDER = Path(srd5.__file__).with_name("bestiary")
SOURCES = {"monsters.toml": "monsters-A-Z.md", "animals.toml": "animals.md"}
_OTHER_CREATURES = ("knight", "mage", "spider")
_CORRECTIONS = Path(__file__).with_name("corrections")
_OPENING = """\
# Made by python -m tools.bestiary: change its corrections, and not this file.
# The figures are from the System Reference Document 5.2.1; the rule "source" is its attribution.
"""

Tables = dict[str, dict[str, Any]]


def files(source: Path) -> dict[Path, str]:
    """The text of each file, from the folder that holds the document as Markdown."""
    corrections = _corrections()
    made, names = {}, set()
    for file, document in SOURCES.items():
        drafts = list(_drafts(read_blocks((source / document).read_text("utf-8")), corrections))
        names |= {draft.name for draft in drafts}
        texts = (as_toml(one.name, one.kind, one.abilities, one.traits) for one in drafts)
        made[FOLDER / file] = "\n".join((_OPENING, *texts))
    owners = {name.partition("/")[0] for tables in corrections.values() for name in tables}
    if unknown := owners - names:
        raise ValueError(f"There are corrections for no creature: {sorted(unknown)}")
    return made


def name_of(block: StatBlock) -> str:
    """The roster's names keep their creatures, a few of which the document has others for."""
    name = kind_name(block)
    return f"{name} (srd)" if name in _OTHER_CREATURES else name


def _corrections() -> dict[str, Tables]:
    merged: dict[str, Tables] = {"kind": {}, "ability": {}, "trait": {}}
    for path in sorted(_CORRECTIONS.glob("*.toml")):
        for sort, tables in tomllib.loads(path.read_text("utf-8")).items():
            for name, table in tables.items():
                old = merged[sort].get(name, {}) if sort == "kind" else {}
                lists = {
                    key: old[key] + table[key] for key in old if isinstance(table.get(key), list)
                }
                merged[sort][name] = old | table | lists
    return merged


def _drafts(blocks: list[StatBlock], corrections: Mapping[str, Tables]) -> Iterator[Draft]:
    for block in blocks:
        name = name_of(block)
        if kind_name(block) in ROSTER.kind and kind_name(block) not in _OTHER_CREATURES:
            continue  # The roster has it, with gear that a scenario can change.
        abilities, traits = (
            {key: table for key, table in corrections[sort].items() if key.startswith(f"{name}/")}
            for sort in ("ability", "trait")
        )
        draft = write_kind(block, name, abilities, traits)
        _correct(draft, corrections["kind"].get(name, {}))
        yield draft


def _correct(draft: Draft, correction: Mapping[str, Any]) -> None:
    del draft.kind["like"]
    settled = (*correction.get("played", ()), *correction.get("idle", ()))
    left = [what for what in draft.unplayed if not {what, what.partition(" (")[0]} & {*settled}]
    for key, value in correction.items():
        if key in ("abilities", "strikes", "immune", "resistant"):
            draft.add(key, *value)
        elif key == "without":
            draft.kind["innate"] = [
                row for row in draft.kind["innate"] if row["spell"] not in value
            ]
        elif key == "when":
            for name, when in value.items():
                draft.abilities[draft.own(name)]["when"] = when
        elif key not in ("played", "idle", "unplayed"):
            draft.kind[key] = value
    if unplayed := [*left, *correction.get("unplayed", ())]:
        draft.kind["unplayed"] = unplayed
