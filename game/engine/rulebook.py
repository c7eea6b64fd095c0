"""The rules that events, previews and refusals cite."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from pathlib import Path
from typing import Literal

from msgspec import Struct, convert

from game.engine.glossary import Glossary, glossary_in
from game.errors import Refused

BASES = {
    "published": "The source text, or the parent game, says so.",
    "ruling": "The source is ambiguous or contradicts itself, and this is our reading.",
    "added": "The source has nothing, and this is ours, so that the game can be played.",
}

_ENGINE_RULES = Path(__file__).with_name("rules.toml")


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    text: str
    basis: Literal["published", "ruling", "added"]


class Rulebook:
    """One system's rules. Code cites `threat.across`; players see `SYSTEM.threat.across`."""

    def __init__(self, system: str, *files: Path) -> None:
        """The first file to define a rule wins, so a system can restate a shared one."""
        self._system = system
        self._rules: dict[str, Rule] = {}
        self._files: tuple[Path, ...] = ()
        for file in (*files, _ENGINE_RULES):
            self._read(file)

    def _read(self, file: Path) -> None:
        self._files, self._rules = (*self._files, file), dict(self._rules)
        for key, entry in tomllib.loads(file.read_text("utf-8")).items():
            text = " ".join(entry["text"].split())
            rule = convert(entry | {"id": f"{self._system}.{key}", "text": text}, Rule)
            self._rules.setdefault(key, rule)

    def including(self, file: Path) -> "Rulebook":
        """With the rules of one more file, but for those that it has restated."""
        if file in self._files:
            return self
        more = copy(self)
        more._read(file)
        return more

    @property
    def glossary(self) -> Glossary:
        """From the folders of its files."""
        return glossary_in(tuple(dict.fromkeys(file.parent for file in self._files)))

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def __contains__(self, key: object) -> bool:
        return key in self._rules

    def plus(self, texts: Mapping[str, str]) -> "Rulebook":
        """With these rules, by key, that are written from abilities and traits."""
        more = copy(self)
        added = {key: Rule(f"{self._system}.{key}", text, "added") for key, text in texts.items()}
        more._rules = self._rules | added
        return more

    def only(self, wanted: Callable[[str], bool]) -> "Rulebook":
        """The rules with these keys, for one of a family of systems that share a book."""
        part = copy(self)
        part._rules = {key: rule for key, rule in self._rules.items() if wanted(key)}
        return part

    def id(self, key: str) -> str:
        return self._rules[key].id

    def text(self, key: str) -> str:
        return self._rules[key].text

    def ids(self, *keys: str) -> tuple[str, ...]:
        if len(keys) == 1:
            return (self._rules[keys[0]].id,)
        return tuple(dict.fromkeys(map(self.id, keys)))

    def refuse(self, key: str, message: str, brief: str = "") -> Refused:
        return Refused(self.id(key), message, brief)
