"""Turns pasted stat blocks into the text of a file of kinds, for a scenario to include."""

from collections import Counter
from typing import NamedTuple

from game.errors import BadInput, quoted, within
from game.formats.statblocks.layout import read_each
from game.formats.statblocks.toml_text import as_toml
from game.formats.statblocks.writer import kind_name, write_kind

SUFFIXES = (".txt", ".md")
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
    """Raises `BadInput` if it holds no block that can be read."""
    parts, unplayed, skipped = {}, {}, []
    namesakes: Counter[str] = Counter()
    for block in read_each(text):
        if isinstance(block, BadInput):
            skipped.append(str(block))
            continue
        name = plain = kind_name(block)
        while namesakes[name.replace("-", " ")]:
            namesakes[plain.replace("-", " ")] += 1
            name = f"{plain} {namesakes[plain.replace('-', ' ')]}"
        try:
            with within(f"line {block.line}: {quoted(block.name)}"):
                draft = write_kind(block, name)
        except BadInput as error:
            skipped.append(str(error))
            continue
        namesakes[name.replace("-", " ")] += 1
        if draft.unplayed:
            unplayed[name] = draft.kind["unplayed"] = draft.unplayed
        parts[name] = as_toml(name, draft.kind, draft.abilities, draft.traits)
    if not parts:
        raise BadInput(skipped[0])
    toml = "\n".join((_OPENING.format(system="srd5"), *parts.values()))
    return Imported(toml, list(parts), unplayed, skipped)
