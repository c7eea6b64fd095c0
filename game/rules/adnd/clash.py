"""A charger meets its foe: the longer weapon strikes first."""

from functools import partial

from game.engine.event_log import EventLog
from game.engine.state import Unit
from game.rules.adnd.combat import REAR_FLANK, Blow, arc, in_hand
from game.rules.adnd.fight import Fight
from game.rules.adnd.tasks import Task


def longer_by(fight: Fight, a: Unit, b: Unit) -> float:
    return (in_hand(fight, a)[1].length or 0) - (in_hand(fight, b)[1].length or 0)


def clash(fight: Fight, log: EventLog, charger: str, foe: str, answer: Task | None) -> list[str]:
    """`answer` is the foe's order, if that leaves it free to strike. Returns who had their blow."""
    ours, theirs = log[charger], log[foe]
    blow = partial(Blow, fight, log.state)
    charge = blow(ours, theirs, "charge", "charges", charging=True)
    if answer is None or arc(theirs, ours) >= REAR_FLANK:
        charge.land(log)
        return [charger]
    lead = longer_by(fight, theirs, ours)
    reply = blow(theirs, ours, "charge.length", "meets", charging=answer.kind == "charge")
    if answer.kind == "set" and (lead > 0 or not fight.options.set_needs_longer):
        reply, lead = blow(theirs, ours, "set", "spits", times=2), 1
    first, second = (reply, charge) if lead > 0 else (charge, reply)
    first.land(log)
    if log[second.by.name].standing or not lead:
        second.land(log)
    return [charger, foe]
