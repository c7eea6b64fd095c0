"""Dice expressions, and the exact odds of what they come to."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from operator import add
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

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
_SLACK = 1e-6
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
        facts = {word: choose("circumstance", word.removeprefix("not "), FACTS) for word in words}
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
    """Taken from each die, if the unmodified roll comes to `slow_from`."""
    slow_from: float = 0
    """The inches that carry the unit into woods or onto a slope."""
    edge: float = 0
    """The inches to the last square before that, which `less` never stops it short of."""
    greens: bool = False
    """Each six is an inch, and any other face is nothing."""
    slowed: int = 0
    """Taken from the whole."""
    pace: float = 1
    bad: int = 0
    """The highest face that counts toward a mishap."""
    bad_in_woods: int = 0
    """The same, if the unmodified roll comes to `woods_from`."""
    woods_from: float = 0
    trips: int = 0
    """How many such faces make one; with 0, none do."""
    falls: bool = False
    """Whether a mishap is the end of the move."""

    def worth(self, face: int) -> int:
        if self.greens:
            return 1 if face == GREEN else 0
        return max(0, face - self.less)


class Result(NamedTuple):
    inches: float
    bad: tuple[int, ...]
    """The faces that count toward a mishap."""


class Cast(NamedTuple):
    """A throw as it stands for one move."""

    throw: Throw
    known: tuple[int, ...]
    """For each die, its face if that is picked or already rolled, or else 0."""
    reading: Reading

    @property
    def settled(self) -> bool:
        return all(self.known)

    @property
    def faces(self) -> list[Sequence[int]]:
        """Those that each die may show, lowest first."""
        dice = zip(self.throw.dice, self.known, strict=True)
        return [(known,) if known else faces_of(die) for die, known in dice]

    def inches(self, worth: int) -> float:
        return plain(max(0, worth + self.throw.bonus - self.reading.slowed) * self.reading.pace)

    def result(self, faces: Sequence[int]) -> Result:
        reading, pips = self.reading, sum(faces)
        highest = reading.bad_in_woods if self.in_woods(pips) else reading.bad
        bad = tuple(face for face in faces if reading.trips and face <= highest)
        return Result(self.distance(pips, sum(map(reading.worth, faces))), bad)

    def distance(self, pips: int, worth: int) -> float:
        """For dice that add up to `pips` as they lie, and to `worth` as the ground leaves them."""
        if self.inches(pips) < self.reading.slow_from - _SLACK:
            return self.inches(pips)
        return max(self.reading.edge, self.inches(worth))

    def in_woods(self, pips: int) -> bool:
        return self.inches(pips) >= self.reading.woods_from - _SLACK


class Odds(NamedTuple):
    rolls: Mapping[float, float]
    """The chance of each distance, whatever a mishap then does."""
    moves: Mapping[float, float]
    """The same, less the rolls that end in a fall."""
    mishap: float
    mean: float
    most: float


class _Count(NamedTuple):
    """What matters about a roll besides its worth. Each is counted only as far as it matters."""

    pips: int
    bad: int
    bad_in_woods: int


@lru_cache(maxsize=4096)
def odds(cast: Cast) -> Odds:
    reading = cast.reading
    farthest = max(reading.slow_from, reading.woods_from)
    enough = math.ceil(farthest / reading.pace + reading.slowed - cast.throw.bonus)
    # Rounded up, so that routes with their woods at different distances share one table.
    most_pips = 2 ** max(enough, 16).bit_length() if farthest else 0
    anywhere = cast._replace(reading=reading._replace(slow_from=0, edge=0, woods_from=0))
    rolls: dict[float, float] = defaultdict(float)
    moves: dict[float, float] = defaultdict(float)
    mishap = 0.0
    for count, chances in _every_roll(anywhere, most_pips).items():
        bad = count.bad_in_woods if cast.in_woods(count.pips) else count.bad
        tripped = 0 < reading.trips <= bad
        for worth in np.flatnonzero(chances).tolist():
            inches, chance = cast.distance(count.pips, worth), chances.item(worth)
            rolls[inches] += chance
            if tripped:
                mishap += chance
            if not (tripped and reading.falls):
                moves[inches] += chance
    return Odds(
        dict(sorted(rolls.items())),
        dict(sorted(moves.items())),
        min(1.0, round(mishap, 14)),
        round(sum(inches * chance for inches, chance in rolls.items()), 9),
        cast.result([faces[-1] for faces in cast.faces]).inches,
    )


@lru_cache(maxsize=1024)
def _every_roll(cast: Cast, most_pips: int) -> Mapping[_Count, NDArray[np.float64]]:
    """For each count, the chance of each worth. The dice are convolved one at a time."""
    reading, table = cast.reading, {_Count(0, 0, 0): np.ones(1)}
    caps = most_pips, reading.trips, reading.trips
    for faces in cast.faces:
        die: dict[_Count, NDArray[np.float64]] = {}
        for face in faces:
            count = _Count(min(face, most_pips), face <= reading.bad, face <= reading.bad_in_woods)
            if count not in die:
                die[count] = np.zeros(max(map(reading.worth, faces)) + 1)
            die[count][reading.worth(face)] += 1 / len(faces)
        before, table = table, {}
        for (so_far, chances), (added, shares) in product(before.items(), die.items()):
            count = _Count(*map(min, map(add, so_far, added), caps))
            table[count] = table.get(count, 0) + np.convolve(chances, shares)
    return table


@lru_cache(maxsize=16384)
def chance_of(cast: Cast, inches: float) -> float:
    """Of moving at least this far."""
    enough = (chance for rolled, chance in odds(cast).moves.items() if rolled >= inches - _SLACK)
    chance = sum(enough, 0.0)
    return 1.0 if chance > 1 - 1e-12 else chance
