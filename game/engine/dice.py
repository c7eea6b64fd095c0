"""Dice that depend on the seed, who rolls, why, and how often they have, and on nothing else.

So undoing a move cannot fish for a better roll, and no library's version can change a game.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from msgspec import Struct

from game import limits
from game.errors import BadInput, quoted

_NOTATION = re.compile(r"([0-9]{0,6})d([0-9]{1,6})([+-][0-9]{1,6})?")


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int = 0

    @classmethod
    def read(cls, text: str) -> "Dice":
        """
        >>> Dice.read("2d6 + 1")
        Dice(number=2, sides=6, bonus=1)
        """
        parts = _NOTATION.fullmatch("".join(text.split()).casefold().replace("−", "-"))
        if not parts or int(parts[2]) < 1:
            raise BadInput(f"{quoted(text)} is not a roll. Write dice such as d8 or 2d6+1.")
        dice = cls(int(parts[1] or 1), int(parts[2]), int(parts[3] or 0))
        if not 1 <= dice.number <= limits.DICE:
            raise BadInput(f"{quoted(text)} rolls {dice.number} dice. Roll 1 to {limits.DICE:,}.")
        return dice

    @property
    def average(self) -> float:
        return self.number * (self.sides + 1) / 2 + self.bonus

    def __str__(self) -> str:
        if not self.number:
            return str(max(0, self.bonus))
        number = self.number if self.number > 1 else ""
        return f"{number}d{self.sides}{signed(self.bonus) if self.bonus else ''}"


D20 = Dice(1, 20)
AVERAGE_FACES = 2, 3, 3, 4, 4, 5
"""Of an average die, or AvD."""


class Roll(Struct, frozen=True, omit_defaults=True):
    by: str
    purpose: str
    sides: int
    faces: tuple[int, ...]
    bonus: int = 0
    average: bool = False
    """Whether they are average dice."""

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    @property
    def dice(self) -> str:
        """As a player would ask for them, such as 2d6."""
        number = len(self.faces) if len(self.faces) > 1 else ""
        return f"{number}AvD" if self.average else f"{number}d{self.sides}"

    @property
    def stream(self) -> str:
        """Dice are counted apart for each."""
        return f"{self.by}:{self.purpose}"


_HASH = blake2b(digest_size=8)
"""Copying one is quicker than making one."""


@dataclass(frozen=True)
class Luck:
    """The source of one match's dice. `script` gives the first faces rolled, in order."""

    seed: int
    script: tuple[int, ...] = ()

    def roll(
        self, by: str, purpose: str, dice: Dice, rolled: Mapping[str, int], *, average: bool = False
    ) -> Roll:
        stream, sides = f"{by}:{purpose}", len(AVERAGE_FACES) if average else dice.sides
        faces = self._scripted(by, purpose, dice, rolled, average) if self.script else []
        count = rolled.get(stream, 0)
        for number in range(count + len(faces), count + dice.number):
            hashed = _HASH.copy()
            hashed.update(f"{self.seed}|{stream}|{number}".encode())
            side = int.from_bytes(hashed.digest()) % sides
            faces.append(AVERAGE_FACES[side] if average else side + 1)
        return Roll(by, purpose, dice.sides, tuple(faces), dice.bonus, average)

    def _scripted(
        self, by: str, purpose: str, dice: Dice, rolled: Mapping[str, int], average: bool
    ) -> list[int]:
        marked = AVERAGE_FACES if average else range(1, dice.sides + 1)
        position = sum(rolled.values())
        faces = list(self.script[position : position + dice.number])
        for number, face in enumerate(faces, position + 1):
            if face not in marked:
                die = "an average die" if average else f"a d{dice.sides}"
                raise BadInput(
                    f"scripted die {number} is {face}, but it falls to {by}'s {purpose} roll "
                    f"on {die}. Give a face from {marked[0]} to {marked[-1]}."
                )
        return faces


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
