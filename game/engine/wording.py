"""Turns a rule's one long clause into sentences that a player can read."""

from textwrap import shorten

_OUTCOMES = " (on a "
_SHORT = 220


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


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
