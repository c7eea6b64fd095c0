"""Who is Engaged with whom."""

from game.engine.event_log import EventLog
from game.engine.events import Linked, Unlinked
from game.engine.scenario import Scenario
from game.engine.state import Link
from game.errors import BadInput, quoted
from game.rules.hack100.sheet import ENGAGED
from game.rules.hack100.turn import Fight


def engage(fight: Fight, log: EventLog, name: str, other: str) -> None:
    if log[other] not in log.state.linked(ENGAGED, name):
        text, rules = f"{name} and {other} are Engaged.", fight.book.ids("engage")
        log.emit(Linked(link=Link(ENGAGED, name, other), text=text, rules=rules))


def release(fight: Fight, log: EventLog, name: str, rule: str) -> None:
    """End every engagement that a unit is in."""
    for link in log.state.links:
        if name in (link.unit, link.other):
            text = f"{link.unit} and {link.other} are no longer Engaged."
            log.emit(Unlinked(link=link, text=text, rules=fight.book.ids(rule)))


def loosen(fight: Fight, log: EventLog) -> None:
    """End the engagements of those who have been moved apart."""
    for link in log.state.links:
        if not fight.can_strike(log.state, log[link.unit], 1, log[link.other]):
            text = f"{link.unit} and {link.other} are no longer Engaged."
            log.emit(Unlinked(link=link, text=text, rules=fight.book.ids("engage")))


def vet(scenario: Scenario) -> None:
    ruler = scenario.ruler(scenario.start)
    for link in scenario.start.links:
        one, other = scenario.start.units[link.unit], scenario.start.units[link.other]
        if one.side == other.side or ruler.apart(scenario.space(one), scenario.space(other)) > 1:
            raise BadInput(
                f"unit {quoted(one.name)}: it cannot be engaged with {other.name}. "
                "Name an enemy that stands next to it, and within reach of its height."
            )
