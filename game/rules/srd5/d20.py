"""The d20 test behind attacks, saves and checks: its odds and its roll, from one reckoning."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.dice import Dice, signed
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.previews import Note
from game.engine.state import Unit
from game.mechanics.strike import explain, told_sum, total
from game.rules.srd5.conditions import dodging, helpless
from game.rules.srd5.tables import FIGURES, Ability
from game.rules.srd5.turn import Fight

Reason = tuple[object, str, str]
"""Whether it holds, what to call it, and its rule."""


class Rolled(NamedTuple):
    face: int
    passed: bool
    text: str


class D20Test(NamedTuple):
    by: str
    purpose: str
    bonus: int
    against: int
    needs: int
    """The lowest face that passes. Past 20, nothing does."""
    modifiers: tuple[Modifier, ...] = ()
    helps: tuple[Modifier, ...] = ()
    """The reasons for advantage. They add nothing to the roll."""
    hinders: tuple[Modifier, ...] = ()
    doomed: str | None = None
    """The condition that fails it without a roll."""

    @property
    def edge(self) -> int:
        """1 for advantage and −1 for disadvantage. Any of each cancel out."""
        return bool(self.helps) - bool(self.hinders)

    @property
    def chance(self) -> float:
        once = 0 if self.doomed else max(0, min(20, 21 - self.needs))
        return (once * 20, 400 - (20 - once) ** 2, once**2)[self.edge] / 400

    @property
    def cited(self) -> tuple[str, ...]:
        return tuple(it.rule for it in (*self.modifiers, *self.helps, *self.hinders))

    @property
    def odds(self) -> str:
        return f"d20{signed(self.bonus)}"

    def notes(self, *, ours: bool = True) -> list[Note]:
        """`ours` says whether the reader hopes that it passes."""
        edges = (("Advantage", self.helps, ours), ("Disadvantage", self.hinders, not ours))
        return [
            *(explain(it, helps=(it.value > 0) == ours) for it in self.modifiers),
            *(
                Note(f"{word}: {it.why}.", it.rule, "good" if good else "risk")
                for word, reasons, good in edges
                for it in reasons
            ),
        ]

    def roll(self, log: EventLog) -> Rolled:
        if self.doomed:
            return Rolled(0, False, f"no roll while {self.doomed}")
        dice = Dice(1, 20, self.bonus)
        faces = [log.roll(self.by, self.purpose, dice).faces[0] for _ in range(1 + abs(self.edge))]
        face = max(faces) if self.edge > 0 else min(faces)
        text = told_sum(face, self.bonus)
        if self.edge:
            text += f" ({'better' if self.edge > 0 else 'worse'} of {faces[0]} and {faces[1]})"
        return Rolled(face, face >= self.needs, f"{text} against {self.against}")


def d20_test(
    fight: Fight,
    unit: Unit,
    purpose: str,
    bonus: int,
    against: int,
    *,
    helps: Iterable[Reason] = (),
    hinders: Iterable[Reason] = (),
    modifiers: tuple[Modifier, ...] = (),
) -> D20Test:
    book = fight.book
    if levels := fight.of(unit).sheet.exhaustion:
        penalty = -FIGURES.exhaustion_penalty * levels
        modifiers = (*modifiers, Modifier(penalty, "exhaustion", book.id("exhaustion")))
    good = tuple([Modifier(0, why, book.id(rule)) for holds, why, rule in helps if holds])
    bad = tuple([Modifier(0, why, book.id(rule)) for holds, why, rule in hinders if holds])
    bonus += total(modifiers)
    return D20Test(unit.name, purpose, bonus, against, against - bonus, modifiers, good, bad)


def skill_check(fight: Fight, unit: Unit, skill: str, dc: int) -> D20Test:
    sick = unit.has("poisoned"), "poisoned", "condition"
    return d20_test(fight, unit, skill, fight.of(unit).skill(skill), dc, hinders=[sick])


def saving_throw(
    fight: Fight, unit: Unit, ability: Ability, dc: int, cover: Modifier | None = None
) -> D20Test:
    nimble = ability == "dexterity"
    test = d20_test(
        fight,
        unit,
        "save",
        fight.of(unit).save(ability),
        dc,
        helps=[(nimble and dodging(unit), "dodging", "dodge")],
        hinders=[(nimble and unit.has("restrained"), "restrained", "condition")],
        modifiers=(cover,) if cover and nimble else (),
    )
    return test._replace(doomed=helpless(unit)) if nimble or ability == "strength" else test
