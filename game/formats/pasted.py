"""Turns pasted stat blocks into the text of a file of kinds, for a scenario to include."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from game import limits
from game.errors import BadInput, quoted, within
from game.formats.house import house_rules
from game.formats.statblocks import AdndBlock, StatBlock, read_adnd
from game.formats.statblocks.adnd_kinds import write_adnd_kind
from game.formats.statblocks.layout import read_each
from game.formats.statblocks.toml_text import as_toml
from game.formats.statblocks.writer import kind_name, write_kind

SUFFIXES = (".txt", ".md")
_ADND_FIELD = re.compile(
    r"\b(?:MV|HD):? ?\d|THAC[0O]|# ?AT|(?im:^\W{0,4}(?:move|hit dice)\W{0,3}:)"
)
_OPENING = """\
# Kinds for {system}, read from stat blocks. Name this file in a scenario's include = [...].
# A kind's "unplayed" names what its block says that is not played.
"""


class Imported(NamedTuple):
    toml: str
    names: list[str]
    unplayed: dict[str, list[str]]
    """By kind, for those that have any."""
    skipped: list[str]
    """What was wrong with each block that could not be read."""
    system: str = "srd5"
    """The one that they are written for."""


def import_kinds(text: str) -> Imported:
    """The text's own layout says which game it is for. Raises `BadInput` if none can be read."""
    old = _adnd_blocks(text)
    parts, unplayed, skipped = {}, {}, []
    if old and len(old) < len(_of_fifth_edition(text)):
        skipped = [
            f"line {one.line}: {quoted(one.name)} is for AD&D. Import it by itself." for one in old
        ]
        old = []
    definitions = 0
    namesakes: Counter[str] = Counter()
    for block in old or read_each(text):
        if isinstance(block, BadInput):
            skipped.append(str(block))
            continue
        name = plain = kind_name(block)
        while namesakes[name.replace("-", " ")]:
            namesakes[plain.replace("-", " ")] += 1
            name = f"{plain} {namesakes[plain.replace('-', ' ')]}"
        try:
            with within(f"line {block.line}: {quoted(block.name)}"):
                written, lacks = _written(block, name)
                definitions += len(re.findall(r"(?m)^\[(?:ability|trait)\.", written))
                if definitions > limits.DEFINITIONS:
                    raise BadInput("one file cannot hold so many abilities. Import it separately.")
                parts[name] = written
        except BadInput as error:
            skipped.append(str(error))
            continue
        namesakes[name.replace("-", " ")] += 1
        if lacks:
            unplayed[name] = lacks
    if not parts:
        raise BadInput(skipped[0])
    system = "adnd" if old else "srd5"
    if old:
        skipped += _of_fifth_edition(text)
    toml = "\n".join((_OPENING.format(system=system), *parts.values()))
    return Imported(toml, list(parts), unplayed, skipped, system)


def _adnd_blocks(text: str) -> list[AdndBlock]:
    """Fifth edition has an armour class too, but none of these other fields."""
    if not _ADND_FIELD.search(text):
        return []
    try:
        return read_adnd(text)
    except BadInput:
        if _of_fifth_edition(text):
            return []
        raise


def _of_fifth_edition(text: str) -> list[str]:
    """A complaint for each such block."""
    with suppress(BadInput):
        return [
            f"line {block.line}: {quoted(block.name)} is for fifth edition. Import it by itself."
            for block in read_each(text)
            if not isinstance(block, BadInput)
        ]
    return []


def _written(block: StatBlock | AdndBlock, name: str) -> tuple[str, list[str]]:
    """As TOML, and what of it is unplayed."""
    if isinstance(block, AdndBlock):
        kind = write_adnd_kind(block)
        house_rules("adnd").with_kinds({name: kind}).body(name, {})
        return as_toml(name, kind, {}, {}), kind.get("unplayed", [])
    draft = write_kind(block, name)
    if draft.unplayed:
        draft.kind["unplayed"] = draft.unplayed
    unplayed = list(dict.fromkeys((*draft.unplayed, *draft.partly)))
    return as_toml(name, draft.kind, draft.abilities, draft.traits), unplayed
