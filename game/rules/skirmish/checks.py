"""Checks and success rolls: a d20 and a statistic against 11."""

from dataclasses import dataclass
from enum import IntEnum

from game.effects.modifiers import Changes
from game.engine.dice import D20, signed
from game.engine.event_log import EventLog
from game.engine.previews import Note, percent
from game.mechanics.strike import told_sum, total
from game.mechanics.unit_turn import UnitTurn
from game.rules.skirmish.turn import Fight

TARGET = 11
ADVANTAGE = 4
"""What it is worth on a d20."""

_ABOUT = {
    "strength_bonus": ("strength", "athletics"),
    "agl": ("dexterity", "acrobatics"),
    "sdf": ("constitution",),
    "perception": ("wisdom",),
}


class Result(IntEnum):
    BLUNDER = -1
    FAILURE = 0
    SUCCESS = 1
    CRITICAL = 2


_VERDICTS = {
    Result.BLUNDER: "fails badly",
    Result.FAILURE: "fails",
    Result.SUCCESS: "succeeds",
    Result.CRITICAL: "is a critical success",
}


def lowest_face(bonus: int, target: int) -> int:
    """That reaches the target. A 20 always does, and a 1 never."""
    return max(2, min(20, target - bonus))


def chance_to_reach(bonus: int, target: int) -> float:
    return (21 - lowest_face(bonus, target)) / 20


def check_changes(turn: UnitTurn[Fight], statistic: str) -> Changes:
    """What the unit's traits do to a check of this statistic."""
    return turn.fight.effects.changes(turn.state, turn.unit, "check", None, _ABOUT[statistic])


@dataclass(frozen=True)
class Check:
    turn: UnitTurn[Fight]
    """Of the unit that rolls."""
    statistic: str
    aim: str
    """What it is for, to follow "to"."""
    rule: str
    modifier: int = 0

    @property
    def _changes(self) -> Changes:
        return check_changes(self.turn, self.statistic)

    @property
    def bonus(self) -> int:
        score: int = getattr(self.turn.fight.sheets[self.turn.unit.sheet], self.statistic)
        return score + self.modifier + total(self._changes.as_points(ADVANTAGE))

    @property
    def chance(self) -> float:
        return 0 if self._changes.fails else chance_to_reach(self.bonus, TARGET)

    def note(self) -> Note:
        odds = f"{percent(self.chance)} to {self.aim}: d20{signed(self.bonus)} against {TARGET}."
        return Note(odds, self.turn.book.id(self.rule))

    def roll(self, log: EventLog) -> Result:
        name, rules = self.turn.name, self.turn.book.ids(self.rule, "check")
        if doom := self._changes.fails:
            log.note(name, f"{name} fails to {self.aim}: {doom.why}.", *rules, doom.rule)
            return Result.FAILURE
        face = log.roll(name, "check", D20).total
        plain = Result.SUCCESS if face + self.bonus >= TARGET else Result.FAILURE
        result = {1: Result.BLUNDER, 20: Result.CRITICAL}.get(face, plain)
        figures = f"{told_sum(face, self.bonus)} against {TARGET}"
        log.note(name, f"{name} tries to {self.aim}: {figures} {_VERDICTS[result]}.", *rules)
        return result

    def passes(self, log: EventLog) -> bool:
        return self.roll(log) >= Result.SUCCESS
