"""Dice for looking ahead, spread so that a few tries tell as much as many random ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b

from game.engine.dice import AVERAGE_FACES, Dice, Luck, Roll

_HALVINGS = 6
_WHOLE = 1 << 32


@dataclass(frozen=True)
class EvenLuck(Luck):
    """One of a series of tries that share a seed. Each alone is fair.

    Over the first two tries a die falls once in each half of its faces, over the first four once
    in each quarter, and so on.
    """

    attempt: int = 0

    def roll(
        self, by: str, purpose: str, dice: Dice, rolled: Mapping[str, int], *, average: bool = False
    ) -> Roll:
        marked = AVERAGE_FACES if average else range(1, dice.sides + 1)
        stream = Roll(by, purpose, dice.sides, ()).stream
        first = rolled.get(stream, 0)
        shares = (self._share(f"{stream}|{first + number}") for number in range(dice.number))
        faces = tuple(marked[int(share * len(marked))] for share in shares)
        return Roll(by, purpose, dice.sides, faces, dice.bonus, average)

    def _share(self, die: str) -> float:
        """From 0 to 1. Each binary digit of the try picks a half of what is left."""
        share = 0.0
        for digit in range(_HALVINGS):
            # Shuffled afresh for each die, so that no two dice go together.
            flip = self._hash(f"{die}|{digit}|{self.attempt >> (digit + 1)}")
            share += ((self.attempt >> digit ^ flip) & 1) / (2 << digit)
        return share + self._hash(f"{die}|{self.attempt}") / _WHOLE / (1 << _HALVINGS)

    def _hash(self, text: str) -> int:
        return int.from_bytes(blake2b(f"ahead {self.seed}|{text}".encode(), digest_size=4).digest())
