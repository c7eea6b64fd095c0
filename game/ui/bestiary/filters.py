"""Narrowing a list of kinds by words and by what their cards say."""

from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from game.formats.kinds import MODES, KindCard
from game.formats.tokens import CREATURE_TYPES
from game.ui.bestiary.entries import Entries, hero

_SIZES = "tiny", "small", "medium", "large", "huge", "gargantuan"
_BANDS = {"0 to 1": (0, 1), "2 to 4": (2, 4), "5 to 10": (5, 10), "11 and over": (11, 1000)}
_ANY_CLASS, _NO_CLASS = "any hero", "no heroes"


class Filter(NamedTuple):
    label: str
    words: Callable[[KindCard], Collection[str]]
    """The choices that let this kind through."""
    first: tuple[str, ...] = ()
    """Those that head the list of choices, in this order."""
    of_name: Callable[[str], Collection[str]] = lambda name: ()
    """More choices that let a kind through, known without reading its card."""

    def lets_through(self, name: str, card: KindCard | None) -> set[str]:
        return {*self.of_name(name), *(self.words(card) if card else ())} - {""}

    def choices(self, entries: Entries) -> list[str]:
        """Until every card has been read, the usual ones are all on offer."""
        found = set() if entries.complete else {*self.first}
        found = found.union(
            *(self.lets_through(name, entries.card(name)) for name in entries.names)
        )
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


def _class(name: str) -> list[str]:
    return [_ANY_CLASS, found[0]] if (found := hero(name)) else [_NO_CLASS]


def _level(name: str) -> list[str]:
    return [str(found[1])] if (found := hero(name)) else []


FILTERS = (
    Filter("Type", lambda card: [card.type or ""], CREATURE_TYPES),
    Filter("Size", lambda card: [card.size or ""], _SIZES),
    Filter("Challenge", _challenge, tuple(_BANDS)),
    Filter("Moves", lambda card: [mode for mode, feet in card.speeds.items() if feet], MODES),
    Filter(
        "Played", lambda card: ["in part" if card.unplayed else "wholly"], ("wholly", "in part")
    ),
    Filter("Class", lambda card: (), (_NO_CLASS, _ANY_CLASS), _class),
    Filter("Level", lambda card: (), (), _level),
)


def matches(entries: Entries, search: str, chosen: Mapping[Filter, str]) -> list[str]:
    """Those named by the words, best first; then those whose cards have them.

    A kind that has yet to be read can be found only by its name.
    """
    words, named, others = search.casefold().split(), [], []
    for name in entries.names:
        card = entries.card(name)
        if not all(word in field.lets_through(name, card) for field, word in chosen.items()):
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
