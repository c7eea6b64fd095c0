"""The errors that Footwork raises on purpose. Each message is written for a player to read."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache

_STRAIGHT = str.maketrans("‘’“”–—-_", "''\"\"    ")
_OUR_WORDS = {
    **dict.fromkeys(("health", "hit_points"), "hp"),
    **dict.fromkeys(("move", "movement", "rate"), "speed"),
    **dict.fromkeys(("square", "position"), "at"),
    **dict.fromkeys(("team", "faction"), "side"),
    "type": "kind",
    "heading": "facing",
    "costs": "terrain",
    "items": "handy",
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "fly_speed": "fly",
    "bonus action": "bonus",
    "free action": "free",
    "move action": "move",
    "legendary action": "legendary",
    "radius": "sphere",
    "foe": "enemy",
    "friend": "ally",
    "ac": "defence",
    "attacked": "targeted",
    "start of turn": "turn start",
    "end of turn": "turn end",
}
"""For guesses that are spelt nothing like the right word."""


class FootworkError(Exception):
    """Something that the user can put right."""


class BadInput(FootworkError, ValueError):
    """A file, name or value that cannot be used. The message gives the place and the remedy."""

    word: str | None = None
    """The word at fault, by which its line can be found in a file."""
    known: tuple[str, ...] = ()
    """The words that would have been accepted in its place."""
    heading: tuple[str, int] | None = None
    """The TOML heading that it lies under, and which of those so headed, from 1."""

    def about(self, word: str | None) -> "BadInput":
        self.word = word
        return self


class Refused(FootworkError):
    """An order that the rules do not allow. Nothing has changed."""

    def __init__(self, rule: str, message: str, brief: str = "") -> None:
        self.args = rule, message, brief
        self.rule = rule
        self.message = message
        self.brief = brief or message
        """The reason in a few words, to fit on a button."""

    def __str__(self) -> str:
        return self.message


class Unreadable(Refused, BadInput):
    """An order that makes no sense, as opposed to one that breaks a rule."""


@contextmanager
def within(place: object, heading: tuple[str, int] | None = None) -> Iterator[None]:
    """Put `place` in front of any complaint about input raised inside the block."""
    try:
        yield
    except BadInput as error:
        placed = BadInput(f"{place}: {error}").about(error.word)
        placed.heading = error.heading or heading
        raise placed from error


def quoted(value: object) -> str:
    """Users' text as a message shows it: short, with control characters spelled out."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(what: str, word: str, known: Iterable[str]) -> BadInput:
    """The complaint about a misspelt word, with the likeliest correction."""
    spellings = {name.casefold(): name for name in known}
    ours = _OUR_WORDS.get(word.casefold())
    if close := [ours] if ours in spellings else get_close_matches(word.casefold(), spellings, n=1):
        remedy = f"Did you mean {spellings[close[0]]!r}?"
    elif spellings:
        names = list(spellings.values())
        remedy = f"Use one of: {', '.join(names[:30])}{', ...' if names[30:] else '.'}"
    else:
        remedy = "There is none to choose from."
    error = BadInput(f"unknown {what} {quoted(word)}. {remedy}").about(word)
    error.known = tuple(spellings.values())
    return error


def choose(what: str, word: str, known: Iterable[str]) -> str:
    """The known name that `word` spells, in any letter case."""
    known = list(known)
    if (name := spelt(word, known)) is None:
        raise unknown(what, word, known)
    return name


def spelt(word: str, known: Collection[str]) -> str | None:
    """As `choose`, where it is no mistake if there is none."""
    wanted = " ".join(word.split()).casefold()
    for name in known:
        if name.casefold() == wanted:
            return name
    alike = {name for name in known if _as_read(name) == _as_read(wanted)}
    return alike.pop() if len(alike) == 1 else None


@lru_cache(maxsize=1024)
def _as_read(word: str) -> str:
    """Without the differences that keyboards and word processors make."""
    return unicodedata.normalize("NFKC", word).casefold().translate(_STRAIGHT)
