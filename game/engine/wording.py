"""Turns a rule's one long clause into sentences that a player can read."""

import re
from collections.abc import Sequence
from itertools import groupby
from textwrap import shorten

_OUTCOMES = " (on a "
_SHORT = 220
_STATE = re.compile(r"((?:it|the user) is (?:no longer )?)([a-z]+)((?: (?:for|until) [^,(]*)?)")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in it alone."""
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    return f"{capitalised(clause)}."


def sentences(clause: str) -> str:
    """Each outcome of the roll that ends it gets a sentence, in place of the brackets.

    >>> sentences("an attack (on a hit, 1d6 (fire), then a save (on a failure, it is prone))")
    'An attack. On a hit, 1d6 (fire), then a save. On a failure, it is prone.'
    >>> sentences("a save (on a failure, it is held (DC 12; 1 round); on a success, nothing)")
    'A save. On a failure, it is held (DC 12; 1 round). On a success, nothing.'
    >>> sentences("an attack (on a hit, 1d6), then it is hidden")
    'An attack (on a hit, 1d6), then it is hidden.'
    """
    start = max(_outside_brackets(clause, " ("), default=0)
    if not (clause.endswith(")") and clause.startswith(_OUTCOMES, start)):
        return sentence(clause)
    inside = clause[start + 2 : -1]
    cuts = _outside_brackets(inside, "; on a ")
    starts, ends = (0, *(cut + 2 for cut in cuts)), (*cuts, None)
    outcomes = (sentences(inside[first:last]) for first, last in zip(starts, ends, strict=True))
    return " ".join((sentence(clause[:start]), *outcomes))


def in_a_row(words: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def run_together(clauses: Sequence[str]) -> list[str]:
    """Neighbours that differ only in the condition that they name become one.

    >>> run_together(["it is blinded for 1 round", "it is deafened for 1 round", "it is prone"])
    ['it is blinded and deafened for 1 round', 'it is prone']
    >>> run_together(["it is no longer blinded", "it is no longer deafened", "d6 damage"])
    ['it is no longer blinded or deafened', 'd6 damage']
    """
    joined = []
    parsed = ((clause, _STATE.fullmatch(clause)) for clause in clauses)
    for frame, alike in groupby(parsed, key=lambda pair: pair[1] and (pair[1][1], pair[1][3])):
        if frame:
            words = [found[2] for _, found in alike if found]
            last = "or" if "no longer" in frame[0] else "and"
            joined.append(f"{frame[0]}{in_a_row(words, last)}{frame[1]}")
        else:
            joined += [clause for clause, _ in alike]
    return joined


def opening(text: str) -> str:
    """Its first sentences, for where a long rule would be in the way. The rulebook has it whole."""
    if len(text) <= _SHORT:
        return text
    end = text.rfind(". ", 0, _SHORT)
    return f"{text[: end + 1]} …" if end > 0 else shorten(text, _SHORT, placeholder="…")


def _outside_brackets(text: str, mark: str) -> list[int]:
    """Each place where `mark` begins."""
    places, place = [], text.find(mark)
    while place >= 0:
        if text.count("(", 0, place) == text.count(")", 0, place):
            places.append(place)
        place = text.find(mark, place + 1)
    return places
