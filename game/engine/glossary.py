"""The words of a rule system that a newcomer would not know, from `glossary.toml` files."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, convert


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    word: str
    means: str
    pattern: str = ""
    """A regular expression for its forms, if there are more than the word and its plural."""
    everyday: bool = False
    """Too common to explain in every tooltip that uses it."""


class Mention(NamedTuple):
    start: int
    end: int
    term: Term


class Glossary:
    def __init__(self, terms: Sequence[Term] = ()) -> None:
        self.terms = terms
        forms = (term.pattern or f"(?i:{re.escape(term.word)}s?)" for term in terms)
        groups = "|".join(f"(?P<t{number}>{form})" for number, form in enumerate(forms))
        self._pattern = re.compile(rf"(?<![\w.])(?:{groups})(?!\w)")
        self.mentions = lru_cache(maxsize=2048)(self._mentions)

    def _mentions(self, text: str) -> tuple[Mention, ...]:
        found = self._pattern.finditer(text) if self.terms else ()
        return tuple(
            Mention(*one.span(), self.terms[int((one.lastgroup or "")[1:])]) for one in found
        )

    def used_in(self, texts: Iterable[str]) -> list[Term]:
        return list(dict.fromkeys(one.term for text in texts for one in self.mentions(text)))


@cache
def glossary_in(folders: tuple[Path, ...]) -> Glossary:
    """Where two terms could match, the one in the earlier folder does."""
    files = filter(Path.is_file, (folder / "glossary.toml" for folder in folders))
    entries = (entry for file in files for entry in tomllib.loads(file.read_text("utf-8")).items())
    return Glossary([convert({"word": word, **entry}, Term) for word, entry in entries])
