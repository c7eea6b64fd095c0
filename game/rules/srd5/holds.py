"""Who has hold of whom: taking a grip, losing it, and dragging the one who is held."""

from game.engine.events import Linked, Pushed, Unlinked
from game.engine.state import Link, State, Unit
from game.engine.table import Table
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import fits
from game.grid.terrain import Terrain
from game.rules.srd5.conditions import incapacitated
from game.rules.srd5.turn import GRAPPLE, Fight, captive, others


def holders(state: State, unit: Unit) -> list[Unit]:
    links = (it for it in state.links if it.kind == GRAPPLE and it.other == unit.name)
    return [state.units[it.unit] for it in links]


def seize(fight: Fight, table: Table, by: str, name: str) -> None:
    """Each unit holds one at most, so a new grip ends an old one."""
    if (held := captive(table.state, table[by])) and held.name == name:
        return
    if held:
        let_go(fight, table, by, held.name, f"{by} lets go of {held.name}.")
    rules, text = fight.book.ids("grapple"), f"{by} has hold of {name}."
    table.emit(Linked(link=Link(GRAPPLE, by, name), text=text, rules=rules))
    table.gain(name, "grappled", f"{name} is grappled.", *rules)
    if fight.creatures[by].melee.weapon.restrains:
        table.gain(name, "restrained", f"{name} is restrained.", *rules)


def let_go(fight: Fight, table: Table, by: str, name: str, text: str) -> None:
    rules = fight.book.ids("grapple.end")
    table.emit(Unlinked(link=Link(GRAPPLE, by, name), text=text, rules=rules))
    still = holders(table.state, table[name])
    if not still:
        table.lapse(name, "grappled", *rules)
    pinning = [fight.of(it).melee.weapon.restrains for it in (table[by], *still)]
    if pinning[0] and not any(pinning[1:]):
        table.lapse(name, "restrained", *rules)


def loosen(fight: Fight, table: Table) -> None:
    """End every grapple that can no longer be kept up."""
    for link in table.state.links:
        by, held = table[link.unit], table[link.other]
        within = fight.reaches if fight.of(by).melee.weapon.grabs else fight.touches
        if incapacitated(by) or not held.standing or not within(table.state, by, held):
            let_go(fight, table, by.name, held.name, f"{by.name} loses hold of {held.name}.")


def burden(fight: Fight, state: State, unit: Unit) -> Unit | None:
    """The captive that costs it extra movement to drag."""
    held, creature = captive(state, unit), fight.of(unit)
    heavy = held and creature.size - fight.of(held).size < 2 and not creature.can("abduct")
    return held if heavy else None


def drag(fight: Fight, table: Table, name: str, behind: Square) -> None:
    """Bring a unit's captive up beside it, as near as can be to the square that it has left."""
    state, unit = table.state, table[name]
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
        table.emit(Pushed(unit=held.name, path=(place,), text=text, rules=rules))
