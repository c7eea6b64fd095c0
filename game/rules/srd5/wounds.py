"""Damage and healing, and what becomes of a unit at 0 hit points."""

from collections.abc import Collection

from game.effects import triggers
from game.engine.event_log import EventLog
from game.engine.events import Healed
from game.engine.statuses import Status
from game.engine.unit import DOWN, Unit
from game.rules.srd5.d20 import d20_test
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import DEAD, DYING, STABLE, Fight


def aftermath(
    fight: Fight, log: EventLog, before: Unit, damage: int, about: Collection[str]
) -> None:
    """What follows an event that took `damage` from a unit that was as `before`."""
    name, book = before.name, fight.book
    if absorbs := fight.effects.traits(before).absorbs:
        _absorb(fight, log, name, absorbs.intersection(about))
    if not damage:
        return
    if not log[name].hp:
        triggers.last_chance(fight.effects, log, name, damage, about)
    if log[name].hp:
        # At once, since the next of several rays must find it awake.
        triggers.wake(fight.effects, log, before)
    elif not fight.of(before).sheet.level or damage - before.temp_hp - before.hp >= before.max_hp:
        _die(fight, log, name, "down")
    elif before.standing:
        log.gain(name, DOWN, f"{name} drops to 0 hit points.", book.id("down"))
        log.gain(name, DYING, f"{name} is dying.", book.id("death-save"))
    else:
        log.lapse(name, STABLE, book.id("death-save"))
        log.gain(name, DYING, f"{name} is dying again.", book.id("death-save"))
        _mark(fight, log, name, "failures", 2 if "critical" in about else 1)


def _absorb(fight: Fight, log: EventLog, name: str, kinds: Collection[str]) -> None:
    unit, dealt = log[name], log.chain.dealt.get(name, {})
    amount = min(unit.max_hp - unit.hp, sum(dealt.get(kind, 0) for kind in kinds))
    if amount and unit.hp and not fight.effects.cannot(unit, "heal"):
        text, rules = f"{name} absorbs it, and regains {amount}.", fight.book.ids("damage")
        log.emit(Healed(unit=name, amount=amount, hp=unit.hp + amount, text=text, rules=rules))


def come_round(fight: Fight, log: EventLog, name: str, cited: str) -> None:
    """What follows an event that healed a unit."""
    if log[name].hp and not log[name].standing:
        _stop_dying(fight, log, name)
        log.lapse(name, STABLE, cited)
        log.lapse(name, DEAD, cited)
        log.lose(name, DOWN, f"{name} comes round.", cited)
        knock_prone(fight, log, name, "is prone", "prone")


def knock_prone(fight: Fight, log: EventLog, name: str, how: str, rule: str) -> None:
    if not log[name].has("prone"):
        fight.effects.afflict(log, name, Status("prone"), f"{name} {how}.", fight.book.id(rule))


def as_ruled(fight: Fight, log: EventLog, name: str) -> None:
    """The referee has put a unit down, or raised it, even from the dead."""
    cited = fight.book.id("death-save")
    _stop_dying(fight, log, name)
    for condition in STABLE, DEAD:
        log.lapse(name, condition, cited)
    if not log[name].standing and fight.of(log[name]).sheet.level:
        log.gain(name, DYING, f"{name} is dying.", cited)
    elif not log[name].standing:
        _die(fight, log, name, "down")


def death_save(fight: Fight, log: EventLog, name: str) -> None:
    changes, cited = (
        fight.effects.changes(log.state, log[name], "save", None, ("death",)),
        fight.book.id("death-save"),
    )
    test = d20_test(
        fight, log[name], "death save", 0, FIGURES.death_dc, changes, log.state, ("save",)
    )
    face, passed, told = test.roll(log)
    passed = passed and face > 1
    text = f"{name}'s death save: {told} {'succeeds' if passed or face == 20 else 'fails'}."
    log.note(name, text, cited, *test.cited)
    if face == 20:
        text = f"A natural 20: {name} regains 1 hit point."
        log.emit(Healed(unit=name, amount=1, hp=1, text=text, rules=(cited,)))
        come_round(fight, log, name, cited)
    else:
        _mark(fight, log, name, "successes" if passed else "failures", 2 if face == 1 else 1)


def stabilise(fight: Fight, log: EventLog, name: str, rule: str) -> None:
    _stop_dying(fight, log, name)
    log.gain(name, STABLE, f"{name} is stable.", fight.book.id(rule))


def _mark(fight: Fight, log: EventLog, name: str, what: str, more: int) -> None:
    count = log[name].count(what) + more
    fight.count(log, name, f"{name}'s {what}: {count:g}.", "death-save", {what: count})
    if count >= FIGURES.death_saves:
        (_die if what == "failures" else stabilise)(fight, log, name, "death-save")


def _stop_dying(fight: Fight, log: EventLog, name: str) -> None:
    text = f"{name}'s death saves are wiped."
    fight.count(log, name, text, "death-save", {"successes": 0, "failures": 0})
    log.lapse(name, DYING, fight.book.id("death-save"))


def _die(fight: Fight, log: EventLog, name: str, rule: str) -> None:
    cited = fight.book.id(rule)
    for condition in DYING, STABLE:
        log.lapse(name, condition, cited)
    log.gain(name, DOWN, f"{name} drops to 0 hit points.", cited)
    log.gain(name, DEAD, f"{name} dies.", cited)
