"""Who has hold of whom: taking a grip, losing it, and dragging the one who is held."""

from game.engine.event_log import EventLog
from game.engine.events import Linked, Pushed, Unlinked
from game.engine.state import Link, State, Unit
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import fits
from game.grid.terrain import Terrain
from game.rules.srd5.conditions import incapacitated
from game.rules.srd5.turn import GRAPPLE, Fight, captive, others


def holders(state: State, unit: Unit) -> list[Unit]:
    links = (it for it in state.links if it.kind == GRAPPLE and it.other == unit.name)
    return [state.units[it.unit] for it in links]


def seize(fight: Fight, log: EventLog, by: str, name: str) -> None:
    """Each unit holds one at most, so a new grip ends an old one."""
    if (held := captive(log.state, log[by])) and held.name == name:
        return
    if held:
        let_go(fight, log, by, held.name, f"{by} lets go of {held.name}.")
    rules, text = fight.book.ids("grapple"), f"{by} has hold of {name}."
    log.emit(Linked(link=Link(GRAPPLE, by, name), text=text, rules=rules))
    log.gain(name, "grappled", f"{name} is grappled.", *rules)
    if fight.creatures[by].melee.weapon.restrains:
        log.gain(name, "restrained", f"{name} is restrained.", *rules)


def let_go(fight: Fight, log: EventLog, by: str, name: str, text: str) -> None:
    rules = fight.book.ids("grapple.end")
    log.emit(Unlinked(link=Link(GRAPPLE, by, name), text=text, rules=rules))
    still = holders(log.state, log[name])
    if not still:
        log.lapse(name, "grappled", *rules)
    pinning = [fight.of(it).melee.weapon.restrains for it in (log[by], *still)]
    if pinning[0] and not any(pinning[1:]):
        log.lapse(name, "restrained", *rules)


def loosen(fight: Fight, log: EventLog) -> None:
    """End every grapple that can no longer be kept up."""
    for link in log.state.links:
        by, held = log[link.unit], log[link.other]
        within = fight.reaches if fight.of(by).melee.weapon.grabs else fight.touches
        if incapacitated(by) or not held.standing or not within(log.state, by, held):
            let_go(fight, log, by.name, held.name, f"{by.name} loses hold of {held.name}.")


def burden(fight: Fight, state: State, unit: Unit) -> Unit | None:
    """The captive that costs it extra movement to drag."""
    held, creature = captive(state, unit), fight.of(unit)
    heavy = held and creature.size - fight.of(held).size < 2 and not creature.can("abduct")
    return held if heavy else None


def drag(fight: Fight, log: EventLog, name: str, behind: Square) -> None:
    """Bring a unit's captive up beside it, as near as can be to the square that it has left."""
    state, unit = log.state, log[name]
    if not (held := captive(state, unit)):
        return
    board, bodies = fight.scenario.board_in(state), [it.footprint for it in others(state, held)]

    def has_room(at: Square) -> bool:
        body = footprint(at, held.span)
        return (
            all(body.apart(it) for it in bodies)
            and fits(board, at, held.span)
            and all(board.terrain_at(it) != Terrain.GAP for it in body.squares())
            and fight.can_strike(state, unit, 1, body)
        )

    def out_of_line(at: Square) -> tuple[int, int]:
        body = footprint(at, held.span)
        return sum(body.gap(Box(*behind))), sum(body.gap(held.footprint))

    around = unit.footprint.grown(1).touched_by(held.span).squares()
    place = next(filter(has_room, sorted(around, key=out_of_line)), held.at)
    if place != held.at:
        text = f"{name} drags {held.name} to {square_name(place)}."
        rules = fight.book.ids("grapple.drag")
        log.emit(Pushed(unit=held.name, path=(place,), text=text, rules=rules))
