"""Mounting a steed, being carried by it, and getting off."""

from game.engine.events import Linked, Pushed, Unlinked
from game.engine.offers import Shape
from game.engine.state import Link, State, Unit
from game.engine.table import Table
from game.grid.squares import Box, Square
from game.rules.skirmish.deeds import Deed, aimed, has, simple
from game.rules.skirmish.turn import Fight, Turn

RIDES = "rides"


def _steeds(turn: Turn) -> list[str]:
    fight, state = turn.fight, turn.state
    if "steed" in turn.sheet.abilities or turn.unit.has("mounted"):
        return []
    return [
        it.name
        for it in state.friends(turn.unit)
        if "steed" in fight.sheet(it).abilities
        and it.span >= turn.unit.span
        and not (it.has("prone") or state.linked(RIDES, it.name))
        and fight.can_strike(state, turn.unit, 1, it)
    ]


def _mount(turn: Turn, steed: str) -> Deed:
    turn.need_footing()
    name, rules = turn.name, turn.book.ids("mount")

    def effect(table: Table) -> None:
        table.emit(
            Linked(link=Link(RIDES, name, steed), text=f"{name} mounts {steed}.", rules=rules)
        )
        table.gain(name, "mounted", f"{name} is in the saddle.", *rules)
        _carry(turn.fight, table, table[name], table[steed])

    gain = f"{steed} carries {name} when it moves; +1 against enemies on foot."
    return Deed(f"Mount {steed}", turn.whole_move(), gain, effect)


def _dismount(turn: Turn) -> Deed:
    turn.need_ground("mount.ride")
    link = next(it for it in turn.state.links if it.unit == turn.name)
    gain = f"{turn.name} can walk again."
    return Deed("Dismount", turn.whole_move(), gain, lambda table: _part(turn.fight, table, link))


def keep_seats(fight: Fight, table: Table, before: State) -> None:
    """Riders go with their steeds, unless one of the two was floored or the rider forced off."""
    for link in before.links:
        if link not in table.state.links:
            continue
        rider, steed, was = table[link.unit], table[link.other], before.units[link.other]
        floored = any(it.has("prone") or not it.standing for it in (rider, steed))
        if floored or rider.at != before.units[rider.name].at:
            _part(fight, table, link)
        elif (steed.at, steed.elevation) != (was.at, was.elevation):
            _carry(fight, table, rider, steed)


def _carry(fight: Fight, table: Table, rider: Unit, steed: Unit) -> None:
    def from_the_enemy(at: Square) -> int:
        enemies = table.state.enemies(rider)
        return min((Box(*at).apart(it.footprint) for it in enemies), default=0)

    room = steed.span - rider.span + 1
    seat = min(Box(*steed.at, room, room).squares(), key=from_the_enemy)
    text, rules = f"{steed.name} carries {rider.name}.", fight.book.ids("mount.ride")
    elevation = steed.elevation
    table.emit(Pushed(unit=rider.name, path=(seat,), elevation=elevation, text=text, rules=rules))


def _part(fight: Fight, table: Table, link: Link) -> None:
    rules = fight.book.ids("mount.ride")
    table.emit(Unlinked(link=link, text=f"{link.unit} is off {link.other}.", rules=rules))
    table.lapse(link.unit, "mounted", *rules)


ACTIONS = (
    aimed("mount", "mount", Shape.UNIT, _steeds, _mount),
    simple("dismount", "mount.ride", has("mounted"), "is on foot", _dismount),
)
