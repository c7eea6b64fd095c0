"""One attack: its odds beforehand, the rolls, and what a hit does."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.events import Attacked, Modifier
from game.engine.previews import Note, percent
from game.engine.state import DOWN, State, Unit
from game.engine.table import Table
from game.mechanics.strike import explain, total
from game.rules.hack100 import tasks
from game.rules.hack100.engagement import release
from game.rules.hack100.tasks import D100, Result
from game.rules.hack100.turn import Fight

FALLING = "falling"
"""Felled by a blow that was simultaneous with its own turn, which it still takes."""


class Defence(NamedTuple):
    name: str
    target: int


def defences(fight: Fight, unit: Unit) -> list[Defence]:
    sheet = fight.sheets[unit.name]
    dodge = Defence("dodge", sheet.agility + fight.options.burden(sheet.grade)[1])
    return (
        [Defence("parry", sheet.melee), dodge] if sheet.shield or sheet.in_hand.parries else [dodge]
    )


@dataclass
class Blow:
    fight: Fight
    by: Unit
    target: Unit
    rule: str
    verb: str
    modifiers: tuple[Modifier, ...] = ()
    missile: bool = False

    @property
    def skill(self) -> int:
        sheet = self.fight.sheets[self.by.name]
        return (sheet.ranged if self.missile else sheet.melee) + total(self.modifiers)

    @property
    def edge(self) -> Dice:
        """What is added to the roll's tens digit: the weapon, less the armour."""
        weapon = self.fight.sheets[self.by.name].weapon_damage(missile=self.missile)
        return weapon._replace(bonus=weapon.bonus - self.fight.sheets[self.target.name].protection)

    def chance(self, defence: Defence | None = None) -> float:
        return tasks.chance(self.skill, defence and defence.target)

    def notes(self, defence: Defence | None = None) -> tuple[Note, ...]:
        book = self.fight.book
        against = f"against a {defence.name} of {defence.target}" if defence else "unopposed"
        odds = f"{percent(self.chance(defence))} to hit: {self.skill} {against}."
        edge = self.edge
        added = (
            f"+ {edge}" if edge.number else f"{'−' if edge.bonus < 0 else '+'} {abs(edge.bonus)}"
        )
        damage = f"Damage is the roll's tens digit {added}."
        return (
            Note(odds, book.id(self.rule)),
            *map(explain, self.modifiers),
            Note(damage, book.id("damage")),
        )

    def land(self, table: Table, defence: Defence | None = None) -> None:
        by, target, book = self.by.name, self.target.name, self.fight.book
        roll = table.roll(by, "attack", D100).total
        story, opposing = tasks.told(roll, self.skill), None
        if defence:
            opposing = table.roll(target, "defence", D100).total, defence.target
            story += f"; {defence.name} {tasks.told(*opposing)}"
        hit = tasks.wins(roll, self.skill, opposing)
        damage = max(0, tasks.tens(roll) + self._added(table)) if hit else 0
        result = f"Hits for {damage}" if hit else "Misses"
        cited = book.ids(self.rule, "task", *["damage"] * hit)
        table.emit(
            Attacked(
                unit=by,
                target=target,
                hit=hit,
                damage=damage,
                hp=max(0, table[target].hp - damage),
                modifiers=self.modifiers,
                missile=self.missile,
                text=f"{by} {self.verb} {target}: {story}. {result}.",
                rules=tuple(dict.fromkeys((*cited, *(it.rule for it in self.modifiers)))),
            )
        )
        if not table[target].hp and _simultaneous(table.state, table[target]):
            text = f"{target} is felled, but acts in the same instant."
            table.gain(target, FALLING, text, book.id("initiative"))
        elif not table[target].hp:
            fell(self.fight, table, target)
        elif hit and tasks.result(roll, self.skill) is Result.CRITICAL:
            table.gain(target, "prone", f"{target} is knocked over.", book.id("critical"))
            release(self.fight, table, target, "disengage.subdue")

    def _added(self, table: Table) -> int:
        edge = self.edge
        return table.roll(self.by.name, "damage", edge).total if edge.number else edge.bonus


def fell(fight: Fight, table: Table, name: str) -> None:
    table.lapse(name, FALLING, fight.book.id("initiative"))
    table.gain(name, DOWN, f"{name} is unconscious.", fight.book.id("down"))
    release(fight, table, name, "disengage.subdue")


def _simultaneous(state: State, unit: Unit) -> bool:
    """Whether its turn is still to come, at the same initiative as the one being played."""
    if state.active is None or state.order.index(unit.name) <= state.order.index(state.active):
        return False
    return 0 < unit.count("initiative") == state.units[state.active].count("initiative")
