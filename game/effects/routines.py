"""Multiattack: the routines that a creature may follow, and what is left of them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from game.effects.names import slug
from game.engine.names import short
from game.engine.unit import Unit
from game.errors import BadInput, quoted

Slot = frozenset[str]
"""One attack or other deed of a routine: the keys of the abilities that may fill it."""
Routine = tuple[Slot, ...]

RULE = "attack.extra"
BEGUN = "multiattack"
"""In `Unit.used`, this marks an action, and what the unit has made of that follows it."""
_LONGEST = 12


def key(name: str) -> str:
    return slug(short(name))


@lru_cache(maxsize=512)
def read_routine(text: str) -> Routine:
    """
    >>> [sorted(slot) for slot in read_routine("2 claw + bite or fire breath")]
    [['claw'], ['claw'], ['bite', 'fire-breath']]
    """
    slots: list[Slot] = []
    for part in text.casefold().split("+"):
        found = re.fullmatch(r"\s*(?:([0-9]{1,2})\s+)?(\S.*)", part, re.DOTALL)
        count = int(found[1] or 1) if found else 0
        if not found or not 0 < count <= _LONGEST - len(slots):
            raise BadInput(
                f"multiattack: {quoted(text)} will not do. Write up to {_LONGEST} attacks, as in "
                '"2 claw + bite or tail".'
            ).about("multiattack")
        slots += [frozenset(map(key, re.split(r"\s+or\s+", found[2].strip())))] * count
    return tuple(slots)


def mark(name: str) -> str:
    return f"{BEGUN}: {key(name)}"


def after(routines: Iterable[Routine], made: str) -> list[Routine]:
    """Each way in which the routines could go on, once this has been made."""
    rests = (
        routine[:place] + routine[place + 1 :]
        for routine in routines
        for place, slot in enumerate(routine)
        if made in slot
    )
    return list(dict.fromkeys(rests))


def left(unit: Unit, routines: Sequence[Routine]) -> list[Routine]:
    """What it may still do of the action that it has begun. Nothing, if it has begun none."""
    rests: list[Routine] = []
    for word in unit.used:
        if word == BEGUN:
            rests = list(routines)
        elif word.startswith(f"{BEGUN}: "):
            rests = after(rests, word.partition(": ")[2])
    return [rest for rest in rests if rest]


def total(routine: Routine, worths: Mapping[str, float]) -> float:
    """With the best that can fill each slot."""
    return sum(max(worths.get(name, 0) for name in slot) for slot in routine)
