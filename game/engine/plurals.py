"""The rules write of every unit as one. This rewords a text for those with a plural name."""

import re
from functools import lru_cache

from game.engine.events import Event, Narrated

_IRREGULAR = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go"}
_VERB = r"[a-z]+s\b"
_CLAUSE = r"(?:^|(?<=[.:;,] )|(?<=\b(?:and|but) )|(?<=\b(?:so|if|as) )|(?<=\b(?:while|until) ))"
_REST = r"(?:(?![.;] |, (?:and|but|so) [A-Z0-9]).)*"
"""Up to the end of the sentence, or the next subject."""
_NEXT_VERB = re.compile(rf"(?:^|(?<=\b(?:and|but) )|(?<=\band so )){_VERB}")


def as_read(event: Event, plurals: tuple[str, ...]) -> str:
    """Its text. What an author wrote is left just as it was written."""
    return event.text if isinstance(event, Narrated) else agreed(event.text, plurals)


@lru_cache(maxsize=1024)
def agreed(text: str, plurals: tuple[str, ...]) -> str:
    """With plural verbs wherever one of these names begins a clause.

    >>> agreed("Archers rolls 6, and rallies. Ada hits Archers and falls.", ("Archers",))
    'Archers roll 6, and rally. Ada hits Archers and falls.'
    """
    if not plurals:
        return text
    names = "|".join(map(re.escape, plurals))
    clause = rf"{_CLAUSE}(?P<name>{names}) (?P<rest>[a-z]{_REST})"
    return re.sub(clause, lambda found: f"{found['name']} {_of_many(found['rest'])}", text)


def _of_many(predicate: str) -> str:
    predicate = _NEXT_VERB.sub(lambda verb: _plural(verb[0]), predicate)
    return re.sub(r"\bits\b", "their", predicate)


def _plural(verb: str) -> str:
    if verb in _IRREGULAR or verb in ("its", "as", "this") or verb.endswith("ss"):
        return _IRREGULAR.get(verb, verb)
    if verb.endswith("ies") and verb not in ("dies", "lies", "ties"):
        return f"{verb[:-3]}y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes")) else verb[:-1]
