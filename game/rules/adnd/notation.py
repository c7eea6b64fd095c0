"""Figures as the first edition prints them: "1-3/1-3/2-8", "18/76" and "3/2"."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game import limits
from game.effects.vocabulary import DAMAGE_KINDS
from game.engine.dice import Dice
from game.errors import BadInput, quoted

MOST_BLOWS = 12
_WORD = r"[a-z]{2,20}(?: [a-z]{2,20})?"
_BLOW = re.compile(rf"(?:({_WORD}) )?([0-9d][0-9d +-]*?)(?: \(?({_WORD})\)?)?")
_AVERAGE = re.compile(r"\b[0-9]{1,4} ?\(([0-9]*d[0-9d +-]+)\)")
_PLUS = re.compile(r" plus |(?<=[a-z]{2}) ?\+ ?| ?\+ ?(?=(?:[0-9]*d|[0-9]+-)[0-9]+ [a-z]{3})")
_USUAL_DICE = 4, 6, 8, 10, 12, 20


class Stroke(NamedTuple):
    """One blow of a routine."""

    dice: Dice
    name: str = ""
    kind: str = ""
    """Of damage, if not the weapon's."""
    more: tuple[tuple[Dice, str], ...] = ()
    """Damage of other kinds that the same hit deals."""

    def __str__(self) -> str:
        first = " ".join(filter(None, (self.name, str(self.dice), self.kind)))
        return " + ".join((first, *(f"{dice} {kind}" for dice, kind in self.more)))

    @property
    def average(self) -> float:
        return self.dice.average + sum(dice.average for dice, _ in self.more)


@lru_cache(maxsize=512)
def read_routine(typed: str) -> tuple[Stroke, ...]:
    """
    >>> [str(stroke) for stroke in read_routine("claw 1-3/2-8 (bite)/2d6+1 fire")]
    ['claw d3', 'bite 2d4', '2d6+1 fire']
    """
    text = _AVERAGE.sub(r"\1", _plain(typed[:400])).replace(" damage", "")
    parts = [_PLUS.split(" ".join(part.split())) for part in text.split("/")]
    found = [[match for match in map(_BLOW.fullmatch, part) if match] for part in parts]
    if list(map(len, found)) != list(map(len, parts)) or len(typed) > 400:
        raise BadInput(
            f'{quoted(typed)} is not a roll. Write "d8", "2-5" or a routine such as "1-3/1-3/2-8".'
        )
    if len(found) > MOST_BLOWS:
        raise BadInput(f"a routine has at most {MOST_BLOWS} blows. Remove some.")
    return tuple(_together(*(_stroke(*match.groups()) for match in blow)) for blow in found)


def _together(first: Stroke, *others: Stroke) -> Stroke:
    if any(other.name or not other.kind for other in others):
        raise BadInput('what a blow adds has a kind of damage, as in "1-8 slashing + 1-6 fire".')
    return first._replace(more=tuple((other.dice, other.kind) for other in others))


def _stroke(before: str | None, amount: str, after: str | None) -> Stroke:
    words = [word for word in (before, after) if word]
    names = [word for word in words if word not in DAMAGE_KINDS]
    kinds = [word for word in words if word in DAMAGE_KINDS]
    if len(names) > 1 or len(kinds) > 1:
        raise BadInput('a blow has one name and one kind of damage, as in "bite 1-6 fire".')
    spread = re.fullmatch(r"([0-9]{1,6})(?: ?- ?([0-9]{1,6}))?(?: ?\+ ?([0-9]{1,3}))?", amount)
    if not spread:
        return Stroke(Dice.read(amount), "".join(names), "".join(kinds))
    dice = dice_for(int(spread[1]), int(spread[2] or spread[1]))
    dice = dice._replace(bonus=dice.bonus + int(spread[3] or 0))
    return Stroke(dice, "".join(names), "".join(kinds))


def dice_for(least: int, most: int) -> Dice:
    """The dice that a printed range stands for. Any that span it have the same mean.

    >>> [str(dice_for(*pair)) for pair in [(1, 8), (2, 5), (3, 18), (3, 12), (4, 10), (1, 5)]]
    ['d8', 'd4+1', '3d6', '3d4', '2d4+2', 'd5']
    """
    if most < least or most > limits.DICE:
        raise BadInput(f'"{least}-{most}" is no range. Put the least first, and stay under 1,001.')
    if least == most:
        return Dice(0, 1, least)
    if least and most / least in _USUAL_DICE:
        return Dice(least, most // least)
    for number in range(1, least + 1):
        if (sides := (most - least) / number + 1) in (3, *_USUAL_DICE):
            return Dice(number, int(sides), least - number)
    return Dice(1, most - least + 1, least - 1)


@lru_cache(maxsize=256)
def read_strength(typed: int | str) -> float:
    """An exceptional score is a little over 18, so that the tables can rank it.

    >>> read_strength(16), read_strength("18/76"), read_strength("18(00)")
    (16, 18.076, 18.1)
    """
    text = "".join(str(typed).split())
    if found := re.fullmatch(r"18(?:/|/?\()([0-9]{2}|100)%?\)?", text):
        return round(18 + (int(found[1]) or 100) / 1000, 3)
    if re.fullmatch("[0-9]{1,2}", text) and 3 <= int(text) <= 25:
        return int(text)
    raise BadInput(f'{quoted(typed)} will not do. Write 3 to 25, or "18/01" to "18/00".')


@lru_cache(maxsize=256)
def read_attacks(typed: int | str) -> Fraction:
    """Blows a round."""
    found = re.fullmatch(r"([0-9]{1,2})(?:/([1-4]))?", "".join(str(typed).split()))
    rate = Fraction(int(found[1]), int(found[2] or 1)) if found else Fraction(0)
    if not 0 < rate <= MOST_BLOWS:
        raise BadInput(
            f'{quoted(typed)} will not do. Write 1 to {MOST_BLOWS}, or "3/2" for three blows '
            "in two rounds."
        )
    return rate


def read_hit_dice(typed: str | float) -> tuple[float, int]:
    """
    >>> read_hit_dice("6+6"), read_hit_dice("1-1"), read_hit_dice("1/2")
    ((6.0, 6), (1.0, -1), (0.5, 0))
    """
    text = "".join(_plain(str(typed)).split()).replace("½", "1/2")
    if share := re.fullmatch("1/([248])", text):
        return 1 / int(share[1]), 0
    parts = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]+)?)(?:([+-])([0-9]{0,2}))?", text)
    if not parts:
        raise BadInput(f'{quoted(typed)} is not hit dice. Write "1-1", "2" or "4+1".')
    return float(parts[1]), int(parts[2] + (parts[3] or "1")) if parts[2] else 0


def _plain(text: str) -> str:
    return re.sub("[−–—]", "-", text.casefold())
