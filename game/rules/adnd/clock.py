"""The start and end of each minute, which is a round whether or not anybody fights in it."""

from game.effects import moments
from game.effects.triggers import without_asking
from game.engine.event_log import EventLog
from game.engine.events import Counted
from game.rules.adnd import wounds
from game.rules.adnd.fight import Fight, minute


def round_starts(fight: Fight, log: EventLog) -> None:
    """Units have no turns of their own, so all of those start too."""
    before = log.state
    without_asking(moments.round_starts(fight.effects, log))
    for unit in log.state.standing():
        without_asking(moments.turn_starts(fight.effects, log, unit.name, fresh=None))
    wounds.take_effect(fight, log, before)


def round_ends(fight: Fight, log: EventLog) -> None:
    before = log.state
    for unit in log.state.standing():
        without_asking(moments.turn_ends(fight.effects, log, unit.name))
    without_asking(moments.round_ends(fight.effects, log))
    wounds.take_effect(fight, log, before)


def live_through(fight: Fight, log: EventLog, until: float) -> None:
    """Play the start and the end of each minute that an exploring party uses up."""
    for ended in range(int(minute(log.state)) + 1, int(until) + 1):
        round_starts(fight, log)
        round_ends(fight, log)
        count(fight, log, "A minute has passed.", minute=ended)


def count(fight: Fight, log: EventLog, text: str, **tally: float) -> None:
    if any(log.state.tally.get(key, 0) != value for key, value in tally.items()):
        log.emit(Counted(tally=tally, text=text, rules=fight.book.ids("explore.clock")))
