"""Dice expressions, and the exact odds of what they come to."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game import limits
from game.engine.dice import AVERAGE_FACES
from game.errors import BadInput, choose, quoted
from game.grid.lengths import plain

AVERAGE = 0
"""Stands for an average die among numbers of sides, and sorts first."""
GREEN = 6

FACTS = (
    *("drilled", "moving", "routing", "line", "supplied"),
    *("road", "downwind", "crosswind", "wall", "breach"),
)
"""What may follow "if": first those about the unit, then those about the move."""

_HIGHEST = 10_000
_TERM = re.compile(r"([+-])([0-9]{0,9})(avd|d[0-9]{1,9}|speed|)")

Facts = frozenset[str]


class Throw(NamedTuple):
    """One way to find a distance: some dice, some inches, and when it may be used."""

    dice: tuple[int, ...] = ()
    bonus: float = 0
    needs: Facts = frozenset()
    unless: Facts = frozenset()

    @classmethod
    def read(cls, text: str, speed: float = 0) -> "Throw":
        """
        >>> str(Throw.read("d6 + 2 AvD + speed if road and not routing", speed=4))
        '2AvD+d6+4'
        """
        roll, _, when = " ".join(text.casefold().replace("−", "-").split()).partition(" if ")
        dice: Counter[int] = Counter()
        bonus, roll = 0.0, re.sub(r"(?<![0-9]) | (?![0-9])", "", roll)
        for term in re.split(r"(?=[+-])", f"+{roll}")[1:]:
            parts = _TERM.fullmatch(term)
            if not parts or len(term) == 1 or re.fullmatch(r"-.*d.+|-.*avd|.0+\D.*|.*d0+", term):
                raise BadInput(f"{quoted(text)} is not a roll. Write dice such as 2AvD+d6+1.")
            count = int(parts[1] + (parts[2] or "1"))
            if parts[3] in ("", "speed"):
                bonus += count * (speed if parts[3] else 1)
            else:
                dice[AVERAGE if parts[3] == "avd" else int(parts[3][1:])] += count
        if dice.total() > limits.DICE:
            raise BadInput(f"{quoted(text)} rolls too many dice. Roll at most {limits.DICE:,}.")
        if sum(faces_of(die)[-1] * count for die, count in dice.items()) + abs(bonus) > _HIGHEST:
            raise BadInput(f"{quoted(text)} can roll over {_HIGHEST:,}. Use smaller numbers.")
        words = when.split(" and ") if when else []
        facts = {it: choose("circumstance", it.removeprefix("not "), FACTS) for it in words}
        needs = frozenset(fact for word, fact in facts.items() if word == fact)
        unless = frozenset(fact for word, fact in facts.items() if word != fact)
        return cls(tuple(sorted(dice.elements())), bonus, needs, unless)

    def __str__(self) -> str:
        terms = [
            f"{count if count > 1 else ''}{'AvD' if die == AVERAGE else f'd{die}'}"
            for die, count in Counter(self.dice).items()
        ]
        terms += [f"{plain(self.bonus)}"] if self.bonus or not terms else []
        return "+".join(terms).replace("+-", "-")

    def suits(self, facts: Facts) -> bool:
        return self.needs <= facts and self.unless.isdisjoint(facts)


def faces_of(die: int) -> Sequence[int]:
    return AVERAGE_FACES if die == AVERAGE else range(1, die + 1)


class Reading(NamedTuple):
    """How faces become inches, and which of them mean trouble."""

    less: int = 0
    """Taken from each die."""
    greens: bool = False
    """Each six is an inch, and any other face is nothing."""
    slowed: int = 0
    """Taken from the whole."""
    pace: float = 1
    bad: int = 0
    """The highest face that counts toward a mishap."""
    trips: int = 0
    """How many such faces make one; with 0, none do."""
    falls: bool = False
    """Whether a mishap is the end of the move."""

    def worth(self, face: int) -> int:
        return int(face == GREEN) if self.greens else max(0, face - self.less)


class Cast(NamedTuple):
    """A throw as it stands for one move."""

    throw: Throw
    known: tuple[int, ...]
    """For each die, its face if that is picked or already rolled, or else 0."""
    reading: Reading

    @property
    def settled(self) -> bool:
        return all(self.known)

    def inches(self, worth: int) -> float:
        return plain(max(0, worth + self.throw.bonus - self.reading.slowed) * self.reading.pace)


class Odds(NamedTuple):
    rolls: Mapping[float, float]
    """The chance of each distance, whatever a mishap then does."""
    moves: Mapping[float, float]
    """The same, less the rolls that end in a fall."""
    mishap: float
    mean: float
    most: float


@lru_cache(maxsize=4096)
def odds(cast: Cast) -> Odds:
    """Convolve one die at a time, with a row for each count of bad faces short of a mishap."""
    reading, rows = cast.reading, max(1, cast.reading.trips)
    every, clean = np.ones(1), np.eye(rows, 1)
    for die, known in zip(cast.throw.dice, cast.known, strict=True):
        faces = (known,) if known else faces_of(die)
        worths = [reading.worth(face) for face in faces]
        tripping = [bool(reading.trips) and face <= reading.bad for face in faces]
        whole = np.bincount(worths) / len(faces)
        bad = np.bincount(worths, tripping) / len(faces)
        every, before = np.convolve(every, whole), clean
        clean = np.array([np.convolve(row, whole - bad) for row in before])
        for count, row in enumerate(before[:-1], 1):
            clean[count] += np.convolve(row, bad)
    spared = clean.sum(axis=0)
    rolls = _by_inches(cast, every.tolist())
    return Odds(
        rolls,
        _by_inches(cast, spared.tolist()) if reading.falls else rolls,
        min(1.0, max(0.0, round(float((every - spared).sum()), 15))),
        sum(inches * chance for inches, chance in rolls.items()),
        cast.inches(len(every) - 1),
    )


@lru_cache(maxsize=16384)
def chance_of(cast: Cast, inches: float) -> float:
    """Of moving at least this far."""
    enough = (chance for rolled, chance in odds(cast).moves.items() if rolled >= inches - 1e-6)
    chance = sum(enough, 0.0)
    return 1.0 if chance > 1 - 1e-12 else chance


def _by_inches(cast: Cast, chances: Sequence[float]) -> dict[float, float]:
    found: dict[float, float] = {}
    for worth, chance in enumerate(chances):
        if chance > 0:
            found[cast.inches(worth)] = found.get(cast.inches(worth), 0) + chance
    return found
