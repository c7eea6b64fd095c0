"""Entries that are known by their whole wording, whatever they are called.

To teach the writer another, give a function a `wording`. It returns whether it wrote the entry.
"""

import re
from collections.abc import Callable

from msgspec.structs import replace

from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.draft import Draft
from game.formats.statblocks.entries import read_entry
from game.formats.statblocks.idle import is_idle
from game.formats.statblocks.parts import Reading
from game.formats.statblocks.words import LONGEST_SENTENCE, pattern, sentences

Found = re.Match[str]
Writer = Callable[[Draft, Entry, Found], object]
_WORDINGS: list[tuple[bool, re.Pattern[str], Writer]] = []


def wording(form: str, *, trait: bool = False) -> Callable[[Writer], Writer]:
    """For an entry among the traits, or else for one that is some sort of action."""

    def register(write: Writer) -> Writer:
        _WORDINGS.append((trait, pattern(form), write))
        return write

    return register


def write_known(draft: Draft, entry: Entry) -> bool:
    if len(entry.text) > LONGEST_SENTENCE:
        return False
    text = ". ".join(sentence for sentence in sentences(entry.text) if not is_idle(sentence))
    text = re.sub(
        r"\. [\w ]+ can't take this action again until the start of its next turn", "", text
    )
    is_trait = entry.section == "traits"
    return any(
        trait == is_trait and (found := form.fullmatch(text)) and write(draft, entry, found)
        for trait, form, write in _WORDINGS
    )


def reread(draft: Draft, entry: Entry, text: str) -> Reading:
    """The part of an entry that is left when the words for its occasion are taken away."""
    return read_entry(replace(entry, text=text[:1].upper() + text[1:]), draft.repertoire)
