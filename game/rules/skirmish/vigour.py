"""Strain and fatigue, and health lost or regained other than by a blow."""

from game.engine.dice import Dice
from game.engine.events import Healed, Hurt, Spent
from game.engine.table import Table
from game.mechanics.strike import fell_if_spent
from game.rules.skirmish.sheet import FATIGUE
from game.rules.skirmish.turn import Fight

STRAIN_A_LEVEL = 3


def strain(fight: Fight, table: Table, name: str, rule: str) -> None:
    count = (table[name].count("strain") + 1) % STRAIN_A_LEVEL
    text = f"{name} takes one strain."
    table.emit(Spent(unit=name, tally={"strain": count}, text=text, rules=fight.book.ids(rule)))
    if not count:
        tire(fight, table, name)


def tire(fight: Fight, table: Table, name: str) -> None:
    rule = fight.book.id("fatigue")
    was = max((FATIGUE.index(it) for it in FATIGUE if table[name].has(it)), default=-1)
    now = min(was + 1, len(FATIGUE) - 1)
    table.gain(name, FATIGUE[now], f"{name} is {FATIGUE[now]}.", rule)
    for lighter in FATIGUE[:now]:
        table.lose(name, lighter, f"{name} is past being {lighter}.", rule)


def refresh(fight: Fight, table: Table, name: str, rule: str) -> None:
    """Lift one level of fatigue."""
    levels = [number for number, level in enumerate(FATIGUE) if table[name].has(level)]
    for number in levels:
        table.lose(name, FATIGUE[number], f"{name} is less weary.", fight.book.id(rule))
    if levels and levels[-1]:
        lighter = FATIGUE[levels[-1] - 1]
        table.gain(name, lighter, f"{name} is only {lighter}.", fight.book.id(rule))


def hurt(fight: Fight, table: Table, name: str, dice: Dice, how: str, rule: str) -> None:
    damage = table.roll(name, "harm", dice).total
    hp, text = max(0, table[name].hp - damage), f"{name} {how}, for {damage} damage."
    table.emit(Hurt(unit=name, damage=damage, hp=hp, text=text, rules=fight.book.ids(rule)))
    fell_if_spent(fight, table, name)


def heal(fight: Fight, table: Table, name: str, most: int, rule: str) -> None:
    unit = table[name]
    amount = min(most, unit.max_hp - unit.hp)
    text, rules = f"{name} regains {amount} health.", fight.book.ids(rule)
    table.emit(Healed(unit=name, amount=amount, hp=unit.hp + amount, text=text, rules=rules))
