"""What a wound does besides its damage."""

from game.engine.event_log import EventLog
from game.engine.state import State
from game.rules.adnd import climbing, falling, water
from game.rules.adnd.fight import Fight


def take_effect(fight: Fight, log: EventLog, before: State) -> None:
    if log.state is before:
        return
    for name in log.state.units:
        falling.fall_if_helpless(fight, log, name)
    for unit in list(log.state.standing()):
        name = unit.name
        if unit.hp >= before.units[name].hp:
            continue
        log.lose(name, "casting", f"{name}'s spell is spoiled.", fight.book.id("cast.spoiled"))
        log.lose(name, "asleep", f"{name} wakes.", fight.book.id("spell.sleep"))
        if unit.has("climbing"):
            climbing.hold_on(fight, log, name)
        elif unit.has("swimming"):
            water.keep_afloat(fight, log, name)
