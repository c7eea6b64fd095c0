"""An exploring party, and the creatures that take no part until it comes upon them."""

from collections.abc import Collection
from functools import lru_cache

from game.engine.event_log import EventLog
from game.engine.events import Concealed
from game.engine.lighting import lighting_in
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import HIDDEN, Unit
from game.grid.ruler import Ruler, Space
from game.grid.sight import View
from game.mechanics import seeing
from game.rules.adnd import heights
from game.rules.adnd.fight import Fight

_EARSHOT = 30
"""Feet within which a creature that is come upon rouses those that it can see."""


def party(fight: Fight, state: State) -> list[Unit]:
    return [unit for unit in state.standing() if unit.side == fight.options.explore.casefold()]


def come_upon(fight: Fight, state: State, members: Collection[Unit]) -> list[Unit]:
    def meets(member: Unit, unit: Unit) -> bool:
        if _is_walled_off(ruler, spaces[member.name], spaces[unit.name]):
            return False
        shown = unit.without(HIDDEN, "invisible")
        near = fight.can_strike(state, member, 1, unit)
        return near or seeing.sees(fight, state, member, shown) or in_the_dark(unit, member)

    def in_the_dark(unit: Unit, member: Unit) -> bool:
        is_bright = lighting_in(fight.scenario, state).is_bright
        return not is_bright and seeing.sees(fight, state, unit, member)

    def rouses(one: Unit, unit: Unit) -> bool:
        near = fight.distance(one, unit) <= fight.ranged(_EARSHOT)
        return near and fight.view(state, one, unit) != View.BLOCKED

    unmet = [unit for unit in state.standing() if unit.is_unmet]
    if not unmet:
        return []
    ruler = fight.scenario.ruler(state)
    spaces = {unit.name: fight.space(unit) for unit in (*members, *unmet)}
    met = [unit for unit in unmet if any(meets(member, unit) for member in members)]
    return [unit for unit in unmet if any(rouses(one, unit) for one in met)]


@lru_cache(maxsize=4096)
def _is_walled_off(ruler: Ruler, one: Space, other: Space) -> bool:
    """Most are, and a patrol has this asked of everybody at each step."""
    if one.box.apart(other.box) <= 1:
        return False
    return heights.view(ruler, one, other) == heights.view(ruler, other, one) == View.BLOCKED


def meet(fight: Fight, log: EventLog) -> None:
    """Bring into play whoever an exploring party has now come upon."""
    if fight.options.explore:
        rule = fight.book.id("explore.meeting")
        for unit in come_upon(fight, log.state, party(fight, log.state)):
            log.end(unit.name, Status(HIDDEN), f"{unit.name} comes into view.", rule)


def set_aside(fight: Fight, log: EventLog, name: str) -> None:
    """Keep out of play one that an exploring party has yet to meet."""
    if fight.options.explore and log[name].side != fight.options.explore.casefold():
        rules = fight.book.ids("explore.meeting")
        log.emit(Concealed(unit=name, condition=HIDDEN, text="Something lurks.", rules=rules))
