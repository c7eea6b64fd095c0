"""Who has hold of whom: losing a grip, and dragging the one who is held.

A hold is a "grappled" status whose source is the holder.
"""

from game.engine.event_log import EventLog
from game.engine.events import Pushed
from game.engine.names import short
from game.engine.state import State
from game.engine.unit import GRAPPLED, Unit
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import fits
from game.grid.terrain import Terrain
from game.rules.srd5.tables import grapples
from game.rules.srd5.turn import Fight, captives, holders, others

_DRAGS_FROM = 3
"""In squares."""


def let_go(fight: Fight, log: EventLog, by: str | None, name: str, text: str) -> None:
    """End one hold, and whatever lasts as long as it does."""
    rule = fight.book.id("grapple.end")
    for status in log[name].statuses:
        if status.source == by and status.id == GRAPPLED:
            log.end(name, status, text, rule)
        elif status.source == by and status.until and status.until.held:
            quietly = not fight.effects.traits(log[name]).carried
            log.end(name, status, f"{name} is no longer {short(status.id)}.", rule, quietly=quietly)


def loosen(fight: Fight, log: EventLog) -> None:
    """End every grapple that can no longer be kept up."""
    if GRAPPLED not in log.state.census.statuses:
        return
    for held in log.state.units.values():
        if not held.statuses or GRAPPLED not in held.conditions:
            continue
        for source in holders(held):
            by = log.state.units.get(source or "")
            if by and not _keeps_hold(fight, log.state, by, held):
                let_go(fight, log, by.name, held.name, f"{by.name} loses hold of {held.name}.")


def _keeps_hold(fight: Fight, state: State, by: Unit, held: Unit) -> bool:
    """It holds as far off as its weapon or any of its abilities can seize."""
    if fight.incapacitated(by) or not held.standing:
        return False
    effects, creature = fight.effects, fight.of(by)
    traits = effects.traits(by)
    on_a_hit = (response.ability.steps for response in traits.responses.get("hits", ()))
    grabs = creature.melee.weapon.grabs or any(map(grapples, on_a_hit))
    if fight.can_strike(state, by, fight.reach_of(creature) if grabs else 1, held):
        return True
    abilities = (effects.abilities[name] for name in traits.abilities)
    ranges = (effects.resolver.range(by, one.aim) for one in abilities if grapples(one.steps))
    farthest = max(ranges, default=0)
    return farthest > 1 and fight.apart(by, held) <= farthest


def burden(fight: Fight, state: State, unit: Unit) -> Unit | None:
    """A captive that costs it extra movement to drag."""
    for held in captives(state, unit):
        if fight.effects.traits(held).carried:
            continue
        if fight.of(unit).size - fight.of(held).size < 2 and not fight.effects.has(unit, "abduct"):
            return held
    return None


def drag(fight: Fight, log: EventLog, name: str, held: Unit, behind: Square) -> None:
    """Bring a unit's captive up beside it, as near as can be to the square that it has left."""
    state, unit = log.state, log[name]
    # One that is held at the end of a long limb is not snatched in by a step.
    if fight.effects.traits(held).carried or fight.apart(unit, held) > unit.steps + _DRAGS_FROM:
        return
    board, bodies = (
        fight.scenario.board_in(state),
        [other.footprint for other in others(state, held)],
    )

    def has_room(at: Square) -> bool:
        body = footprint(at, held.span)
        return (
            all(body.apart(other) for other in bodies)
            and fits(board, at, held.span)
            and all(board.terrain_at(under) != Terrain.GAP for under in body.squares())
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
