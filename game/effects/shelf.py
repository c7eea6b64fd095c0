"""Bundled kinds, abilities and traits that are read only when a game needs them.

The files are ordinary TOML in which each definition has a heading of its own, such as
`[ability."hold person"]`. Finding the headings takes a small part of the time that parsing would.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game.effects.names import slug
from game.lazy import cached_property

_HEADING = re.compile(r'\n\[\[?(kind|ability|trait)\.(?:"([^"\n]+)"|([\w-]+))')

Table = Mapping[str, Any]


class Section(Mapping[str, Table]):
    """The definitions of one sort, by name. Each is parsed when it is first looked up."""

    def __init__(self, shelf: "Shelf", sort: str) -> None:
        self._shelf, self._sort = shelf, sort
        self._read: dict[str, Table] = {}

    @cached_property
    def _texts(self) -> dict[str, str]:
        return self._shelf.texts[self._sort]

    @cached_property
    def _by_slug(self) -> dict[str, str]:
        return {name.replace(" ", "-"): name for name in self._texts}

    def __getitem__(self, name: str) -> Table:
        if name not in self._read:
            self._read[name] = tomllib.loads(self._texts[name])[self._sort][name]
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def named(self, word: str) -> str | None:
        """The name that a word spells, if any."""
        return self._by_slug.get(slug(word))

    def says(self, name: str, flag: str) -> bool:
        """Whether it has the line `flag = true`, which is found without parsing it."""
        return f"\n{flag} = true" in self._texts[name]


class Shelf:
    def __init__(self, *files: Path) -> None:
        self.files = files
        self.kinds = Section(self, "kind")
        self.abilities = Section(self, "ability")
        self.traits = Section(self, "trait")

    @cached_property
    def texts(self) -> dict[str, dict[str, str]]:
        """The text of each definition, by its sort and its name."""
        found: dict[str, dict[str, str]] = {"kind": {}, "ability": {}, "trait": {}}
        for file in self.files:
            text = "\n" + file.read_text("utf-8")
            headings = list(_HEADING.finditer(text))
            ends = [*(heading.start() for heading in headings[1:]), len(text)]
            for heading, end in zip(headings, ends, strict=False):
                texts, name = found[heading[1]], heading[2] or heading[3]
                texts[name] = texts.get(name, "") + text[heading.start() : end]
        return found


def words_in(value: object) -> Iterator[str]:
    """Every text in a definition, any of which may name another."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        for key, part in value.items():
            # A table of counts may be keyed by name, as in { "ghoul/bite" = 2 }.
            if "/" in key:
                yield key
            yield from words_in(part)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from words_in(part)
