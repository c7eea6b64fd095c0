"""Narrowing a list of kinds by words and by what their cards say."""

from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from game.formats.kinds import KindCard
from game.ui.bestiary.entries import Entries, Entry, hero

_SIZES = "tiny", "small", "medium", "large", "huge", "gargantuan"
_BANDS = {"0 to 1": (0, 1), "2 to 4": (2, 4), "5 to 10": (5, 10), "11 and over": (11, 1000)}
_ANY_CLASS, _NO_CLASS = "any hero", "no heroes"


class Filter(NamedTuple):
    label: str
    words: Callable[[KindCard], Collection[str]]
    """The choices that let this kind through."""
    first: tuple[str, ...] = ()
    """Those that head the list of choices, in this order."""

    def choices(self, entries: Entries) -> list[str]:
        cards = (one.card for one in entries.read.values() if isinstance(one, Entry))
        found = {word for card in cards for word in self.words(card) if word}
        rest = sorted(found - {*self.first}, key=lambda word: (_number(word) or 0, word))
        return [*(word for word in self.first if word in found), *rest]


def _number(text: str | None) -> Fraction | None:
    try:
        return Fraction(text or "")
    except (ValueError, ZeroDivisionError):
        return None


def _challenge(card: KindCard) -> list[str]:
    if (rating := _number(card.cr)) is None:
        return []
    return [str(card.cr), *(band for band, (low, high) in _BANDS.items() if low <= rating <= high)]


def _class(card: KindCard) -> list[str]:
    return [_ANY_CLASS, found[0]] if (found := hero(card.name)) else [_NO_CLASS]


FILTERS = (
    Filter("Type", lambda card: [card.type or ""]),
    Filter("Size", lambda card: [card.size or ""], _SIZES),
    Filter("Challenge", _challenge, tuple(_BANDS)),
    Filter("Moves", lambda card: [mode for mode, feet in card.speeds.items() if feet]),
    Filter("Played", lambda card: ["in part" if card.unplayed else "wholly"], ("wholly",)),
    Filter("Class", _class, (_NO_CLASS, _ANY_CLASS)),
    Filter("Level", lambda card: [str(found[1])] if (found := hero(card.name)) else []),
)


def matches(entries: Entries, search: str, chosen: Mapping[Filter, str]) -> list[str]:
    """Those named by the words, best first; then those whose cards have them.

    A kind that has yet to be read can be found only by its name.
    """
    words, named, others = search.casefold().split(), [], []
    for name in entries.names:
        entry = entries.read.get(name)
        card = entry.card if isinstance(entry, Entry) else None
        if not all(card and word in one.words(card) for one, word in chosen.items()):
            continue
        if _has(words, [name]):
            named.append(name)
        elif card and _has(words, _texts(card)):
            others.append(name)
    named.sort(key=lambda name: name != " ".join(words))
    return [*named, *others]


def _texts(card: KindCard) -> list[str]:
    actions = (action.name for action in card.actions)
    return [card.name, card.type or "", *actions, *card.traits, *card.spells, *card.unplayed]


def _has(words: Iterable[str], texts: Iterable[str]) -> bool:
    """A number must be whole, so that "wizard 1" is not also level 11."""
    text = " ".join(texts).casefold()
    return all(word in (text.split() if word.isdecimal() else text) for word in words)
