"""What follows from a wound besides its damage, and from being moved."""

from game.effects import triggers
from game.engine.event_log import EventLog
from game.engine.state import State
from game.engine.unit import Unit
from game.rules.adnd import climbing, falling, meeting, water, work
from game.rules.adnd.fight import Fight


def take_effect(fight: Fight, log: EventLog, before: State) -> None:
    """For all that has happened since `before`, and for all that the triggers add to it."""
    while log.state is not before:
        for name in log.state.units:
            falling.fall_if_helpless(fight, log, name)
        for unit in log.state.standing():
            if unit.hp < before.units.get(unit.name, unit).hp:
                _shake(fight, log, unit)
        before = log.state
        triggers.without_asking(triggers.answer(fight.effects, log))


def _shake(fight: Fight, log: EventLog, unit: Unit) -> None:
    name = unit.name
    log.lose(name, "casting", f"{name}'s spell is spoiled.", fight.book.id("cast.spoiled"))
    if unit.has("climbing"):
        climbing.hold_on(fight, log, name)
    elif unit.has("swimming"):
        water.keep_afloat(fight, log, name)


def come_to_rest(fight: Fight, log: EventLog, was: Unit) -> None:
    """After a push, an arrival or the referee's word."""
    name = was.name
    if log[name].at != was.at:
        falling.leave_the_face(fight, log, name)
        work.give_up(fight, log, name)
    falling.fall_if_helpless(fight, log, name)
    if log[name].standing:
        water.settle(fight, log, name)
        water.sink(fight, log, name)
    meeting.meet(fight, log)
