"""Ending what a spell has left behind: its zones and its statuses."""

from game.effects.steps import InPlay
from game.effects.waves import arrive
from game.effects.zones import at_work
from game.engine.event_log import EventLog
from game.engine.names import short
from game.engine.state import Zone
from game.engine.unit import ABSENT, Unit
from game.engine.zone_events import ZoneEnded


def release(effects: InPlay, log: EventLog, zone: Zone, unit: Unit) -> None:
    step, use = at_work(effects, zone)
    kept = set(map(effects.status_named, (step.gives, *step.holds)))
    for status in unit.statuses:
        if status.id in kept and status.source == zone.giver:
            log.end(unit.name, status, f"{unit.name} is no longer {short(status.id)}.", use.cited)


def end_zone(effects: InPlay, log: EventLog, zone: Zone, text: str) -> None:
    log.emit(ZoneEnded(zone=zone.id, text=text, rules=effects.arena.book.ids(zone.rule)))
    for unit in list(log.state.units.values()):
        if zone.holds(unit, near=True):
            release(effects, log, zone, unit)


def end_concentration(effects: InPlay, log: EventLog, caster: str) -> None:
    rule, why = effects.arena.book.id("concentration"), f"{caster} has stopped concentrating"
    for zone in log.state.zones:
        if zone.source == caster and zone.until.concentration:
            end_zone(effects, log, zone, f"{zone.title} ends: {why}.")
    for unit in list(log.state.units.values()):
        for status in unit.statuses:
            if status.source != caster or not (status.until and status.until.concentration):
                continue
            if status.id == ABSENT and arrive(effects.arena, log, unit, rule):
                effects.resolver.displaced(log, unit)
            log.end(unit.name, status, f"{unit.name} is no longer {short(status.id)}: {why}.", rule)
