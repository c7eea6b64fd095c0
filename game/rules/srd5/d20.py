"""The d20 test behind attacks, saves and checks: its odds and its roll, from one reckoning."""

from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from game.effects import amounts
from game.effects.modifiers import Changes
from game.effects.resolver import Result
from game.effects.vocabulary import Score
from game.engine.dice import Dice, signed
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.previews import Note
from game.engine.state import State
from game.engine.unit import SURPRISED, Unit
from game.mechanics.noticing import is_ambushed
from game.mechanics.strike import explain, told_sum, total
from game.rules.srd5 import second_chances
from game.rules.srd5.second_chances import SecondChance
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Fight

_RULE = attrgetter("rule")
_SKILLS: dict[str, Score] = {
    "athletics": "strength",
    "acrobatics": "dexterity",
    "medicine": "wisdom",
    "sleight of hand": "dexterity",
    "perception": "wisdom",
    "stealth": "dexterity",
}


class Rolled(NamedTuple):
    face: int
    passed: bool
    text: str


class D20Test(Struct, frozen=True):
    by: str
    purpose: str
    bonus: int
    """With all that `changes` add."""
    against: int
    needs: int
    """The lowest face that passes. Past 20, nothing does."""
    changes: Changes
    sure: int | None = None
    """For an attack: the lowest face that hits whatever is added. A 1 then always misses."""
    second_chances: tuple[SecondChance, ...] = ()

    @property
    def chance(self) -> float:
        if not self.changes.dice and not self.second_chances:
            return self.chance_of(self.needs)
        totals = amounts.spread([(extra.dice, extra.sign) for extra in self.changes.dice])
        return sum(share * self._chance_with(more) for more, share in totals.items())

    def _chance_with(self, more: int) -> float:
        needs = self.needs_with(more)
        chance = self.chance_of(needs)
        if not self.second_chances:
            return chance
        for face in range(1, min(21, needs)):
            saved = (self._saved_by(second, face, more) for second in self.second_chances)
            likely = self.chance_of(face) - self.chance_of(face + 1)
            chance += likely * next(filter(None, saved), 0)
        return chance

    def _saved_by(self, second: SecondChance, face: int, more: int) -> float:
        """The chance that it turns a failure on this face into a success."""
        needs = self.needs_with(more + second.plus)
        if second.step.retry == "twenty":
            return 1 if needs <= 20 else 0
        if second.step.retry == "reroll":
            return max(0, min(20, 21 - needs)) / 20
        totals = amounts.spread([(second.step.dice, 1)]).items()
        return sum(
            share for added, share in totals if face >= self.needs_with(more + second.plus + added)
        )

    def _try_again(self, log: EventLog, first: Rolled, more: int) -> tuple[Rolled, int]:
        hopeful = (one for one in self.second_chances if self._saved_by(one, first.face, more))
        second = next((one for one in hopeful if one.is_left(log)), None)
        if second is None:
            return first, more
        log.note(self.by, f"{self.by} has {first.text}, and uses {second.name}.", second.rule)
        face, step = first.face, second.step
        more += second.plus + amounts.roll(log, self.by, "extra die", step.dice)
        if step.retry == "reroll":
            face = log.roll(self.by, self.purpose, Dice(1, 20, self.bonus + more)).faces[0]
        elif step.retry == "twenty":
            face = 20
        passed = face >= self.needs_with(more)
        text = f"{told_sum(face, self.bonus + more)} against {self.against}"
        log.note(self.by, f"{second.name.capitalize()} makes it {text}.", second.rule)
        if passed or not step.refund:
            second.spend(log)
        return Rolled(face, passed, text), more

    def needs_with(self, more: int) -> int:
        """The lowest face that passes, when its other dice have come to `more`."""
        needs = self.against - self.bonus - more
        return needs if self.sure is None else max(2, min(self.sure, needs))

    def chance_of(self, face: int) -> float:
        """That the die which counts shows this or more."""
        once = 0 if self.changes.fails else max(0, min(20, 21 - face))
        if not (self.changes.helps or self.changes.hinders):
            return once / 20
        match self.changes.edge:
            case ("advantage",):
                return (400 - (20 - once) ** 2) / 400
            case ("disadvantage",):
                return once**2 / 400
        return once / 20

    @property
    def cited(self) -> tuple[str, ...]:
        changes = self.changes
        reasons = *changes.added, *changes.helps, *changes.hinders
        return tuple(map(_RULE, (*reasons, *changes.dice)))

    @property
    def terms(self) -> str:
        if self.changes.fails:
            return f"no roll while {self.changes.fails.why}"
        edge = "".join(f" with {word}" for word in self.changes.edge)
        dice = "".join(map(str, self.changes.dice))
        return f"d20{signed(self.bonus)}{dice}{edge} against DC {self.against}"

    def notes(self, *, ours: bool = True) -> list[Note]:
        """`ours` says whether the reader hopes that it passes."""
        changes = self.changes
        edges = (("Advantage", changes.helps, ours), ("Disadvantage", changes.hinders, not ours))
        return [
            *(explain(added, helps=(added.value > 0) == ours) for added in changes.added),
            *(
                Note(f"If it fails: {one.name}.", one.rule, "good" if ours else "risk")
                for one in self.second_chances
            ),
            *(
                Note(f"{one}: {one.why}.", one.rule, "good" if (one.sign > 0) == ours else "risk")
                for one in changes.dice
            ),
            *(
                Note(f"{word}: {reason.why}.", reason.rule, "good" if good else "risk")
                for word, reasons, good in edges
                for reason in reasons
            ),
        ]

    def roll(self, log: EventLog) -> Rolled:
        return self.roll_all(log)[0]

    def roll_all(self, log: EventLog) -> tuple[Rolled, int]:
        """With what its other dice came to."""
        if self.changes.fails:
            return Rolled(0, False, self.terms), 0
        dice, edge = Dice(1, 20, self.bonus), self.changes.edge
        face = first = log.roll(self.by, self.purpose, dice).faces[0]
        choice = ""
        if edge:
            second, better = log.roll(self.by, self.purpose, dice).faces[0], "advantage" in edge
            face = max(first, second) if better else min(first, second)
            choice = f" ({'better' if better else 'worse'} of {first} and {second})"
        more = 0
        for extra in self.changes.dice:
            rolled = extra.sign * amounts.roll(log, self.by, "extra die", extra.dice)
            more, choice = more + rolled, f"{choice} ({signed(rolled)} of it {extra.why})"
        text = f"{told_sum(face, self.bonus + more)}{choice} against {self.against}"
        result = Rolled(face, face >= (self.needs_with(more) if more else self.needs), text)
        if self.second_chances and not result.passed:
            return self._try_again(log, result, more)
        return result, more

    def attempt(self, log: EventLog) -> Result:
        (face, passed, text), more = self.roll_all(log)
        short_by = 0 if passed else self.needs_with(more) - face
        return Result(passed, text, self.cited, short_by, face + self.bonus + more)


def d20_test(
    fight: Fight,
    unit: Unit,
    purpose: str,
    bonus: int,
    against: int,
    changes: Changes,
    state: State | None = None,
    about: tuple[str, ...] = (),
) -> D20Test:
    """With a `state`, a failure may have a second chance. `about` says what the roll is."""
    if levels := fight.of(unit).sheet.exhaustion:
        penalty = -FIGURES.exhaustion_penalty * levels
        tired = Modifier(penalty, "exhaustion", fight.book.id("exhaustion"))
        changes = changes.joined(Changes(added=(tired,)))
    if changes.added:
        bonus += total(changes.added)
    again = second_chances.of(fight, state, unit, about) if state else ()
    return D20Test(unit.name, purpose, bonus, against, against - bonus, changes, None, again)


def skill_check(fight: Fight, state: State, unit: Unit, skill: str, dc: int) -> D20Test:
    score = _SKILLS[skill]
    changes = fight.effects.changes(state, unit, "check", None, (skill, score))
    bonus = fight.of(unit).sheet.skills.get(skill, fight.of(unit).modifier(score))
    return d20_test(fight, unit, skill, bonus, dc, changes, state, ("check", skill, score))


def athletics_or_acrobatics(fight: Fight, state: State, unit: Unit, dc: int) -> D20Test:
    """Whichever it is better at."""
    tests = (skill_check(fight, state, unit, skill, dc) for skill in ("athletics", "acrobatics"))
    return max(tests, key=lambda test: (test.chance, test.bonus))


def saving_throw(
    fight: Fight,
    state: State,
    unit: Unit,
    score: Score,
    dc: int,
    by: Unit | None = None,
    cover: Modifier | None = None,
) -> D20Test:
    changes = fight.effects.changes(state, unit, "save", by, (score,))
    if cover and score == "dexterity":
        changes = changes.joined(Changes(added=(cover,)))
    return d20_test(
        fight, unit, "save", fight.of(unit).save(score), dc, changes, state, ("save", score)
    )


def is_surprised(state: State, unit: Unit) -> bool:
    return unit.has(SURPRISED) or is_ambushed(state, unit.side)


def initiative(fight: Fight, state: State, unit: Unit) -> D20Test:
    """It is a Dexterity check."""
    changes = fight.effects.changes(state, unit, "check", None, ("dexterity",))
    changes = changes.joined(fight.effects.changes(state, unit, "initiative"))
    if is_surprised(state, unit):
        reason = Modifier(0, SURPRISED, fight.book.id("surprise"))
        changes = changes.joined(Changes(hinders=(reason,)))
    bonus = fight.of(unit).sheet.initiative
    bonus = fight.of(unit).modifier("dexterity") if bonus is None else bonus
    return d20_test(fight, unit, "initiative", bonus, 0, changes)
