"""Strain and fatigue, and health lost or regained other than by a blow."""

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Healed, Hurt, Spent
from game.mechanics.strike import fell_if_spent
from game.rules.skirmish.sheet import FATIGUE
from game.rules.skirmish.turn import Fight

STRAIN_A_LEVEL = 3


def strain(fight: Fight, log: EventLog, name: str, rule: str) -> None:
    count = (log[name].count("strain") + 1) % STRAIN_A_LEVEL
    text = f"{name} takes one strain."
    log.emit(Spent(unit=name, tally={"strain": count}, text=text, rules=fight.book.ids(rule)))
    if not count:
        tire(fight, log, name)


def tire(fight: Fight, log: EventLog, name: str) -> None:
    rule = fight.book.id("fatigue")
    was = max((FATIGUE.index(it) for it in FATIGUE if log[name].has(it)), default=-1)
    now = min(was + 1, len(FATIGUE) - 1)
    log.gain(name, FATIGUE[now], f"{name} is {FATIGUE[now]}.", rule)
    for lighter in FATIGUE[:now]:
        log.lose(name, lighter, f"{name} is past being {lighter}.", rule)


def refresh(fight: Fight, log: EventLog, name: str, rule: str) -> None:
    """Lift one level of fatigue."""
    levels = [number for number, level in enumerate(FATIGUE) if log[name].has(level)]
    for number in levels:
        log.lose(name, FATIGUE[number], f"{name} is less weary.", fight.book.id(rule))
    if levels and levels[-1]:
        lighter = FATIGUE[levels[-1] - 1]
        log.gain(name, lighter, f"{name} is only {lighter}.", fight.book.id(rule))


def hurt(fight: Fight, log: EventLog, name: str, dice: Dice, how: str, rule: str) -> None:
    damage = log.roll(name, "harm", dice).total
    hp, text = max(0, log[name].hp - damage), f"{name} {how}, for {damage} damage."
    log.emit(Hurt(unit=name, damage=damage, hp=hp, text=text, rules=fight.book.ids(rule)))
    fell_if_spent(fight, log, name)


def heal(fight: Fight, log: EventLog, name: str, most: int, rule: str) -> None:
    unit = log[name]
    amount = min(most, unit.max_hp - unit.hp)
    text, rules = f"{name} regains {amount} health.", fight.book.ids(rule)
    log.emit(Healed(unit=name, amount=amount, hp=unit.hp + amount, text=text, rules=rules))
