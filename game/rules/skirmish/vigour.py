"""Strain and fatigue, and health lost other than by a blow."""

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.statuses import Status
from game.rules.skirmish.sheet import FATIGUE
from game.rules.skirmish.turn import Fight

STRAIN_A_LEVEL = 3


def strain(fight: Fight, log: EventLog, name: str, rule: str) -> None:
    count = (log[name].count("strain") + 1) % STRAIN_A_LEVEL
    fight.record(log, name, "takes one strain", rule, strain=count)
    if not count:
        tire(fight, log, name)


def tire(fight: Fight, log: EventLog, name: str) -> None:
    rule = fight.book.id("fatigue")
    worse = (number for number, level in enumerate(FATIGUE, 1) if log[name].has(level))
    now = min(max(worse, default=0), len(FATIGUE) - 1)
    fight.effects.afflict(log, name, Status(FATIGUE[now]), f"{name} is {FATIGUE[now]}.", rule)
    if not log[name].has(FATIGUE[now]):
        return
    for lighter in FATIGUE[:now]:
        log.lose(name, lighter, f"{name} is now worse than {lighter}.", rule)


def refresh(fight: Fight, log: EventLog, name: str, rule: str) -> None:
    """Lift one level of fatigue."""
    levels = [number for number, level in enumerate(FATIGUE) if log[name].has(level)]
    for number in levels:
        log.lose(name, FATIGUE[number], f"{name} is less weary.", fight.book.id(rule))
    if levels and levels[-1]:
        lighter = FATIGUE[levels[-1] - 1]
        log.gain(name, lighter, f"{name} is only {lighter}.", fight.book.id(rule))


def hurt(
    fight: Fight, log: EventLog, name: str, dice: Dice, how: str, rule: str, kind: str = ""
) -> None:
    damage = fight.effects.suffered(log[name], log.roll(name, "harm", dice).total, kind)
    rules = fight.book.id(rule), *fight.effects.damage_rules(log[name], kind)
    fight.hurt(log, name, damage, f"{name} {how}, for {damage} damage.", *rules, kind=kind)
