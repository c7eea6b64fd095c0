"""Mounting a steed, being carried by it, and getting off."""

from game.engine.event_log import EventLog
from game.engine.events import Linked, Pushed, Unlinked
from game.engine.offers import Shape
from game.engine.state import Link, State
from game.engine.unit import Unit
from game.grid.squares import Box, Square
from game.rules.skirmish.deeds import Deed, aimed, has, simple
from game.rules.skirmish.turn import Fight, Turn

RIDES = "rides"


def _steeds(turn: Turn) -> list[str]:
    fight, state = turn.fight, turn.state
    if fight.effects.has(turn.unit, "steed") or turn.unit.has("mounted"):
        return []
    return [
        friend.name
        for friend in state.friends(turn.unit)
        if fight.effects.has(friend, "steed")
        and friend.span >= turn.unit.span
        and not (friend.has("prone") or state.linked(RIDES, friend.name))
        and fight.can_strike(state, turn.unit, 1, friend)
    ]


def _mount(turn: Turn, steed: str) -> Deed:
    turn.need("move")
    turn.need_footing()
    name, rules = turn.name, turn.book.ids("mount")

    def effect(log: EventLog) -> None:
        log.emit(Linked(link=Link(RIDES, name, steed), text=f"{name} mounts {steed}.", rules=rules))
        log.gain(name, "mounted", f"{name} is in the saddle.", *rules)
        _carry(turn.fight, log, log[name], log[steed])

    gain = f"{steed} carries {name} when it moves; +1 against enemies on foot."
    return Deed(f"Mount {steed}", turn.whole_move(), gain, effect)


def _dismount(turn: Turn) -> Deed:
    turn.need_ground("mount.ride")
    link = next(link for link in turn.state.links if link.unit == turn.name)
    gain = f"{turn.name} can walk again."
    return Deed("Dismount", turn.whole_move(), gain, lambda log: _part(turn.fight, log, link))


def keep_seats(fight: Fight, log: EventLog, before: State) -> None:
    """Riders go with their steeds, unless one of the two was floored or the rider forced off."""
    for link in before.links:
        if link not in log.state.links:
            continue
        rider, steed, was = log[link.unit], log[link.other], before.units[link.other]
        floored = any(unit.has("prone") or not unit.standing for unit in (rider, steed))
        if floored or rider.at != before.units[rider.name].at:
            _part(fight, log, link)
        elif (steed.at, steed.elevation) != (was.at, was.elevation):
            _carry(fight, log, rider, steed)


def _carry(fight: Fight, log: EventLog, rider: Unit, steed: Unit) -> None:
    def from_the_enemy(at: Square) -> int:
        enemies = log.state.enemies(rider)
        return min((Box(*at).apart(enemy.footprint) for enemy in enemies), default=0)

    room = steed.span - rider.span + 1
    seat = min(Box(*steed.at, room, room).squares(), key=from_the_enemy)
    text, rules = f"{steed.name} carries {rider.name}.", fight.book.ids("mount.ride")
    elevation = steed.elevation
    log.emit(Pushed(unit=rider.name, path=(seat,), elevation=elevation, text=text, rules=rules))


def _part(fight: Fight, log: EventLog, link: Link) -> None:
    rules = fight.book.ids("mount.ride")
    log.emit(Unlinked(link=link, text=f"{link.unit} is off {link.other}.", rules=rules))
    log.lapse(link.unit, "mounted", *rules)


ACTIONS = (
    aimed("mount", "mount", Shape.UNIT, _steeds, _mount),
    simple("dismount", "mount.ride", has("mounted"), "is on foot", _dismount, "move"),
)
