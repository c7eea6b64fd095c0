"""One attack: its odds beforehand, the rolls, and what a hit does."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.effects import triggers
from game.effects.hits import Hit, record_attack
from game.effects.modifiers import Changes
from game.effects.resolver import Strike
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.offers import Asking
from game.engine.previews import Note, percent
from game.engine.state import State
from game.engine.unit import DOWN, Unit
from game.lazy import cached_property
from game.mechanics.strike import explain, total
from game.rules.hack100 import tasks
from game.rules.hack100.engagement import release
from game.rules.hack100.tasks import D100, Result
from game.rules.hack100.turn import Fight

AVERAGE = 50
POINT = 5
"""What one point on a d20 is worth."""
ADVANTAGE = 4
"""In such points."""

FALLING = "falling"
"""Felled by a blow that was simultaneous with its own turn, which it still takes."""


class Defence(NamedTuple):
    name: str
    target: int


def defences(fight: Fight, unit: Unit) -> list[Defence]:
    """None for a unit that cannot react."""
    sheet = fight.sheets[unit.sheet]
    if fight.effects.cannot(unit, "react"):
        return []
    dodge = Defence("dodge", sheet.agility + fight.options.burden(sheet.grade)[1])
    return (
        [Defence("parry", sheet.melee), dodge] if sheet.shield or sheet.in_hand.parries else [dodge]
    )


@dataclass
class Blow:
    fight: Fight
    state: State
    by: Unit
    target: Unit
    rule: str
    verb: str
    circumstances: tuple[Modifier, ...] = ()
    missile: bool = False
    strike: Strike | None = None
    """For an attack that an ability makes."""

    @property
    def _with_weapon(self) -> bool:
        return self.strike is None or self.strike.bonus == "weapon"

    @cached_property
    def _about(self) -> tuple[str, ...]:
        spell = ("spell",) if self.strike and self.strike.spell else ()
        return "ranged" if self.missile else "melee", *spell

    @cached_property
    def _changes(self) -> Changes:
        return self.fight.effects.attack_changes(self.state, self.by, self.target, self._about)

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        guard = self.fight.effects.changes(self.state, self.target, "defence", self.by, self._about)
        traits = *self._changes.as_points(ADVANTAGE, POINT), *guard.as_points(ADVANTAGE, -POINT)
        return *self.circumstances, *traits

    @cached_property
    def skill(self) -> int:
        sheet, bonus = self.fight.sheets[self.by.sheet], self.strike and self.strike.bonus
        if isinstance(bonus, int):
            return AVERAGE + POINT * bonus + total(self.modifiers)
        weapon = sheet.ranged if self.missile else sheet.melee
        return (sheet.willpower if bonus == "spell" else weapon) + total(self.modifiers)

    @cached_property
    def _hit(self) -> Hit:
        parts = list(self.strike.damage if self.strike else ())
        if self._with_weapon:
            parts.insert(0, self.fight.sheets[self.by.sheet].weapon_damage(missile=self.missile))
        about = (*self._about, *self._changes.edge)
        return Hit.of(self.fight.effects, self.state, self.by, self.target, parts, about)

    def _plus(self, roll: int) -> int:
        """A weapon adds the roll's tens digit, and armour stops some of any blow."""
        digit = tasks.tens(roll) if self._with_weapon else 0
        return digit - self.fight.sheets[self.target.sheet].protection

    def chance(self, defence: Defence | None = None) -> float:
        return tasks.chance(self.skill, defence and defence.target)

    def expected(self, defence: Defence | None = None) -> float:
        by_plus: Counter[int] = Counter()
        for roll, wins in enumerate(tasks.wins_by_roll(self.skill, defence and defence.target), 1):
            by_plus[self._plus(roll)] += wins
        return sum(wins * self._hit.mean(plus=plus) for plus, wins in by_plus.items()) / 100**2

    def notes(self, defence: Defence | None = None) -> tuple[Note, ...]:
        book, armour = self.fight.book, self.fight.sheets[self.target.sheet].protection
        against = f"against a {defence.name} of {defence.target}" if defence else "unopposed"
        odds = f"{percent(self.chance(defence))} to hit: {self.skill} {against}."
        damage = f"the roll's tens digit + {self._hit}" if self._with_weapon else self._hit
        return (
            Note(odds, book.id(self.rule)),
            *map(explain, self.modifiers),
            Note(f"Damage is {damage}{f', less {armour}' if armour else ''}.", book.id("damage")),
            *self._hit.notes(),
        )

    def land(self, log: EventLog, defence: Defence | None = None) -> Asking:
        """Says whether it hit."""
        by, target, effects = self.by.name, self.target.name, self.fight.effects
        roll, opposing = log.roll(by, "attack", D100).total, None
        story = tasks.told(roll, self.skill)
        if defence:
            opposing = log.roll(target, "defence", D100).total, defence.target
            story += f"; {defence.name} {tasks.told(*opposing)}"
        blow, hit = self, tasks.wins(roll, self.skill, opposing)
        if hit and triggers.may_interrupt(effects, log[target]):
            yield from triggers.interrupt(effects, log, by, target, story, self._about)
            blow = replace(self, state=log.state, by=log[by], target=log[target])
            hit = triggers.still_stands(log, self.by, self.target)
            hit = hit and tasks.wins(roll, blow.skill, opposing)
        blow._strike_home(log, roll, story, hit=hit)
        return hit

    def _strike_home(self, log: EventLog, roll: int, story: str, *, hit: bool) -> None:
        by, target, book = self.by.name, self.target.name, self.fight.book
        dealt = self._hit.roll(log, plus=self._plus(roll)) if hit else None
        result = f"Hits for {dealt.damage}" if dealt else "Misses"
        cited = book.ids(self.rule, "task", "damage") if hit else book.ids(self.rule, "task")
        text = f"{by} {self.verb} {target}: {story}. {result}."
        critical = bool(self._changes.critical) or tasks.result(roll, self.skill) is Result.CRITICAL
        means = self.strike.kind if self.strike else ""
        record = partial(record_attack, missile=self.missile, critical=critical, means=means)
        record(log, by, target, dealt, text, cited, self.modifiers)
        self._changes.use_up(log)
        if not dealt:
            return
        self._hit.use_up(log)
        about = (*dealt.kinds, "critical") if critical else dealt.kinds
        fell_if_spent(self.fight, log, target, dealt.damage, about)
        if critical and log[target].hp and not self.fight.effects.is_immune(self.target, "prone"):
            log.gain(target, "prone", f"{target} is knocked over.", book.id("critical"))
            release(self.fight, log, target, "disengage.subdue")


def fell_if_spent(
    fight: Fight, log: EventLog, name: str, damage: int, about: Collection[str]
) -> None:
    if not log[name].hp:
        triggers.last_chance(fight.effects, log, name, damage, about)
    if not log[name].hp and _simultaneous(log.state, log[name]):
        text = f"{name} is felled, but acts in the same instant."
        log.gain(name, FALLING, text, fight.book.id("initiative"))
    elif not log[name].hp:
        fell(fight, log, name)


def fell(fight: Fight, log: EventLog, name: str) -> None:
    log.lapse(name, FALLING, fight.book.id("initiative"))
    log.gain(name, DOWN, f"{name} is unconscious.", fight.book.id("down"))
    release(fight, log, name, "disengage.subdue")


def _simultaneous(state: State, unit: Unit) -> bool:
    """Whether its turn is still to come, at the same initiative as the one being played."""
    if state.active is None or state.order.index(unit.name) <= state.order.index(state.active):
        return False
    return 0 < unit.count("initiative") == state.units[state.active].count("initiative")
