"""Reads the keys that are typed on a unit or a kind, as one rule system takes them."""

import re
from collections.abc import Mapping, Sequence

from game import rules
from game.effects.library import library_of
from game.effects.names import is_owned
from game.engine.scenario import RuleSystem
from game.errors import BadInput, choose, quoted, unknown, within
from game.formats import other_systems
from game.formats.files import printable
from game.formats.other_systems import Gap, having, reading
from game.formats.shorthand import long_forms
from game.tables import by_key, key_of, read_words

_MEASURES = {"load": "lbs?|pounds?", "height": "ft|feet|['’]"}
_EVERY_SYSTEM = ("engaged", "facing", "load")
"""Any scenario may give these. A system that has no use for one lists it as unplayed."""
_NAMES = ("weapon", "sidearm", "missile", "thrown", "armour", "race", "class")
"""The keys whose value is a word from one of a system's tables."""


class Typed:
    """The statistics that a system plays, and the gaps. A gap is refused unless `across`."""

    def __init__(
        self,
        system: RuleSystem,
        table: Mapping[str, object],
        *,
        across: bool,
        suggest: Sequence[str] = (),
    ) -> None:
        self._system, self._across = system, across
        self.stats: dict[str, object] = {}
        self.gaps: list[Gap] = []
        table = long_forms(table)
        for word, (key, value) in zip(table, by_key(table).items(), strict=True):
            if key not in system.statistics:
                self._pass_over_key(word, value, suggest)
            elif key in system.vocabulary:
                with within(key):
                    self.stats[key] = self._words(key, value)
            else:
                self._take(key, _without_its_unit(key, value))

    def _pass_over_key(self, word: str, value: object, suggest: Sequence[str]) -> None:
        key = key_of(word)
        players = having(lambda system: key in system.statistics)
        if not players:
            if form := self._as_listed(key.replace("_", " ")):
                raise BadInput(f"unknown key {quoted(word)}. Write {form}.").about(word)
            raise unknown("key", word, (*self._system.statistics, *suggest))
        if not self._across and key not in _EVERY_SYSTEM:
            raise other_systems.refusal(self._system, "key", word, players)
        if value not in ([], (), ""):
            self.gaps.append(other_systems.passed_over(self._system, as_typed(key, value), players))

    def _as_listed(self, word: str) -> str | None:
        """How to write what is no key, but a word in some key's list."""
        word, lists = word.replace("can ", "cannot "), self._system.vocabulary.items()
        return next((f'{key} = ["{word}"]' for key, words in lists if word in words), None)

    def _words(self, key: str, value: object) -> list[str]:
        known = self._system.vocabulary[key]
        found = []
        for typed in read_words(value):
            if typed in known:
                found.append(typed)
                continue
            if is_owned(typed) and (library := library_of(self._system)):
                name, entry = library.fetching([typed]).granted(typed)
                if entry:
                    found.append(name)
                    continue
            anywhere = (word for other in rules.systems() for word in other.vocabulary.get(key, ()))
            try:
                word = choose("word", typed, (*known, *anywhere))
            except BadInput:
                raise unknown("word", typed, known) from None
            if word in known:
                found.append(word)
            else:
                self._pass_over_word(key, word)
        # A spell may be learnt twice over.
        return found if key == "spells" else list(dict.fromkeys(found))

    def _pass_over_word(self, key: str, word: str) -> None:
        players = having(lambda system: word in system.vocabulary.get(key, ()))
        if not self._across:
            raise other_systems.refusal(self._system, "word", word, players)
        self.gaps.append(other_systems.passed_over(self._system, f"{key}: {word}", players))

    def _take(self, key: str, value: object) -> None:
        """A value that no system takes is kept, so that mustering says what is wrong with it."""
        system, named = self._system, key in _NAMES and isinstance(value, str)
        self.stats[key] = value
        if not (named or self._across) or reading(system, key, value):
            return
        common = other_systems.stand_in(key, str(value))
        if common and not reading(system, key, common):
            common = None
        players = having(lambda other: reading(other, key, value))
        if common and (not players or other_systems.spells_the_same(key, str(value), common)):
            self.stats[key] = common
            return
        if not players:
            return
        if not self._across:
            raise other_systems.refusal(system, key, str(value), players, remedy="Change")
        if common:
            self.stats[key] = common
            self.gaps.append(other_systems.stood_in(system, as_typed(key, value), quoted(common)))
        else:
            del self.stats[key]
            self.gaps.append(other_systems.passed_over(system, as_typed(key, value), players))


def as_typed(key: str, value: object) -> str:
    shown = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return f"{key} = {printable(shown.lower() if isinstance(value, bool) else shown)[:60]}"


def _without_its_unit(key: str, value: object) -> object:
    """A figure without the only unit that it could be in."""
    if key in _MEASURES and isinstance(value, str):
        return re.sub(rf"(?i)(?:{_MEASURES[key]})\.?$", "", value.strip())
    return value
