"""Damage and healing, and what becomes of a unit at 0 hit points."""

from game.engine.event_log import EventLog
from game.engine.events import Healed, Hurt
from game.engine.state import DOWN, Unit
from game.rules.srd5.conditions import DEAD, DYING, STABLE
from game.rules.srd5.d20 import d20_test, saving_throw
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Fight


def suffered(fight: Fight, unit: Unit, damage: int, kind: str) -> int:
    """What is left of this damage after immunity, resistance and vulnerability."""
    sheet = fight.of(unit).sheet
    damage = 0 if kind in sheet.immune else max(0, damage)
    damage = damage // 2 if kind in sheet.resistant else damage
    return damage * 2 if kind in sheet.vulnerable else damage


def damage_rules(fight: Fight, unit: Unit, kind: str) -> tuple[str, ...]:
    sheet = fight.of(unit).sheet
    changed = kind in (*sheet.immune, *sheet.resistant, *sheet.vulnerable)
    return fight.book.ids("damage") if changed else ()


def aftermath(
    fight: Fight, log: EventLog, before: Unit, damage: int, kind: str, *, critical: bool = False
) -> None:
    """What follows an event that took `damage` from a unit that was as `before`."""
    name, creature, book = before.name, fight.of(before), fight.book
    if not damage:
        return
    if log[name].hp:
        log.lose(name, "asleep", f"{name} wakes.", book.id("condition"))
    elif creature.can("undead fortitude") and not critical and kind != "radiant":
        _fortitude(fight, log, name, damage)
    elif not creature.sheet.level or damage - before.hp >= before.max_hp:
        _die(fight, log, name, "down")
    elif before.standing:
        log.gain(name, DOWN, f"{name} drops to 0 hit points.", book.id("down"))
        log.gain(name, DYING, f"{name} is dying.", book.id("death-save"))
    else:
        log.lapse(name, STABLE, book.id("death-save"))
        log.gain(name, DYING, f"{name} is dying again.", book.id("death-save"))
        _mark(fight, log, name, "failures", 1)


def hurt(fight: Fight, log: EventLog, name: str, rolled: int, kind: str, rule: str) -> int:
    """Damage that nobody dealt. Returns how much of it told."""
    before = log[name]
    damage = suffered(fight, before, rolled, kind)
    text, hp = f"{name} takes {damage} {kind} damage.", max(0, before.hp - damage)
    log.emit(Hurt(unit=name, damage=damage, hp=hp, text=text, rules=fight.book.ids(rule)))
    aftermath(fight, log, before, damage, kind)
    return damage


def heal(fight: Fight, log: EventLog, name: str, amount: int, how: str, rule: str) -> None:
    unit, ids = log[name], fight.book.ids(rule)
    amount = max(0, min(amount, unit.max_hp - unit.hp))
    text = f"{how}: {name} regains {amount} hit point{'' if amount == 1 else 's'}."
    log.emit(Healed(unit=name, amount=amount, hp=unit.hp + amount, text=text, rules=ids))
    if amount and not unit.standing:
        _stop_dying(fight, log, name)
        log.lapse(name, STABLE, *ids)
        log.lose(name, DOWN, f"{name} comes round.", *ids)
        log.gain(name, "prone", f"{name} is prone.", fight.book.id("prone"))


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
    test = d20_test(fight, log[name], "death save", 0, FIGURES.death_dc)
    face, passed, told = test.roll(log)
    passed = passed and face > 1
    text = f"{name}'s death save: {told} {'succeeds' if passed or face == 20 else 'fails'}."
    log.note(name, text, fight.book.id("death-save"), *test.cited)
    if face == 20:
        heal(fight, log, name, 1, "A natural 20", "death-save")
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


def _fortitude(fight: Fight, log: EventLog, name: str, damage: int) -> None:
    rule = "feature.undead-fortitude"
    rolled = saving_throw(fight, log[name], "constitution", FIGURES.fortitude_dc + damage).roll(log)
    if rolled.passed:
        heal(fight, log, name, 1, f"Undead Fortitude, {rolled.text}", rule)
    else:
        log.note(name, f"{name}'s Undead Fortitude: {rolled.text} fails.", fight.book.id(rule))
        _die(fight, log, name, "down")
