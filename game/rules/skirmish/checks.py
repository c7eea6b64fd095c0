"""Checks and success rolls: a d20 and a statistic against 11."""

from dataclasses import dataclass
from enum import IntEnum

from game.engine.dice import D20, signed
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.previews import Note, percent
from game.engine.state import Unit
from game.mechanics.strike import told_sum, total
from game.rules.skirmish.turn import Fight

TARGET = 11


class Result(IntEnum):
    BLUNDER = -1
    FAILURE = 0
    SUCCESS = 1
    CRITICAL = 2


def chance_with(bonus: int) -> float:
    return (21 - max(2, min(20, TARGET - bonus))) / 20


def hindrances(fight: Fight, unit: Unit) -> list[Modifier]:
    hindered = (condition for condition in ("distracted", "impaired") if unit.has(condition))
    return [Modifier(-2, condition, fight.book.id("hindered")) for condition in hindered]


@dataclass(frozen=True)
class Check:
    fight: Fight
    unit: Unit
    statistic: str
    aim: str
    """What it is for, to follow "to"."""
    rule: str
    modifier: int = 0

    @property
    def bonus(self) -> int:
        score: int = getattr(self.fight.sheet(self.unit), self.statistic)
        return score + self.modifier + total(hindrances(self.fight, self.unit))

    @property
    def chance(self) -> float:
        return chance_with(self.bonus)

    def note(self) -> Note:
        odds = f"{percent(self.chance)} to {self.aim}: d20{signed(self.bonus)} against {TARGET}."
        return Note(odds, self.fight.book.id(self.rule))

    def roll(self, log: EventLog) -> Result:
        name = self.unit.name
        face = log.roll(name, "check", D20).total
        plain = Result(face + self.bonus >= TARGET)
        result = {1: Result.BLUNDER, 20: Result.CRITICAL}.get(face, plain)
        verdict = ("fails badly", "fails", "succeeds", "is a critical success")[result + 1]
        text = (
            f"{name} tries to {self.aim}: {told_sum(face, self.bonus)} against {TARGET} {verdict}."
        )
        log.note(name, text, *self.fight.book.ids(self.rule, "check"))
        return result

    def passes(self, log: EventLog) -> bool:
        return self.roll(log) >= Result.SUCCESS
