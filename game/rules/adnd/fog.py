"""What an exploring party sees, and whom it comes upon."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.engine.event_log import EventLog
from game.engine.events import Concealed
from game.engine.state import HIDDEN, State, Unit
from game.grid.board import Board
from game.grid.ruler import Ruler, Space
from game.grid.sight import View, in_sight
from game.grid.squares import Box, Square
from game.grid.terrain import Terrain
from game.rules.adnd.fight import Fight

_EARSHOT = 30
"""Feet within which a creature that is come upon rouses those that it can see."""


def party(fight: Fight, state: State) -> list[Unit]:
    return [unit for unit in state.standing() if unit.side == fight.options.explore.casefold()]


def seen_from(fight: Fight, state: State, viewers: Iterable[Space]) -> frozenset[Square]:
    ruler, light = fight.scenario.ruler(state), fight.ranged(fight.options.light)
    return frozenset().union(*(_lit(ruler, viewer, light) for viewer in viewers))


def seen_by_party(fight: Fight, state: State) -> frozenset[Square]:
    return seen_from(fight, state, set(map(fight.space, party(fight, state))))


def visible(fight: Fight, state: State) -> frozenset[Square]:
    """To everyone who is out in the open, with the squares that they are over."""
    units = [unit for unit in state.standing() if not unit.has(HIDDEN)]
    own = (at for unit in units for at in unit.footprint.squares())
    return seen_from(fight, state, set(map(fight.space, units))).union(own)


def known(fight: Fight, state: State) -> frozenset[Square]:
    return visible(fight, state) | state.mapped


def known_ground(fight: Fight, state: State) -> Board:
    """The board with all that the party neither sees nor has mapped closed to it."""
    return _closed_beyond(fight.scenario.board_in(state), known(fight, state))


def come_upon(fight: Fight, state: State, viewers: Collection[Space]) -> list[Unit]:
    def sees(viewer: Space, unit: Unit, feet: int) -> bool:
        near = fight.distance(viewer, unit) <= fight.ranged(feet)
        return near and fight.view(state, viewer, unit) != View.BLOCKED

    lurking, light = [unit for unit in state.standing() if unit.has(HIDDEN)], fight.options.light
    met = [unit for unit in lurking if any(sees(viewer, unit, light) for viewer in viewers)]
    rousers = list(map(fight.space, met))
    return [unit for unit in lurking if any(sees(rouser, unit, _EARSHOT) for rouser in rousers)]


def reveal(fight: Fight, log: EventLog) -> None:
    """Bring out whoever an exploring party can now see."""
    if fight.options.explore:
        rule = fight.book.id("explore.meeting")
        for unit in come_upon(fight, log.state, set(map(fight.space, party(fight, log.state)))):
            log.lose(unit.name, HIDDEN, f"{unit.name} comes into view.", rule)


def conceal(fight: Fight, log: EventLog, name: str) -> None:
    """Hide one that an exploring party has yet to meet."""
    if fight.options.explore and log[name].side != fight.options.explore.casefold():
        rules = fight.book.ids("explore.meeting")
        log.emit(Concealed(unit=name, condition=HIDDEN, text="Something lurks.", rules=rules))


@lru_cache(maxsize=2048)
def _lit(ruler: Ruler, viewer: Space, light: float) -> frozenset[Square]:
    """The open squares in sight, and the walls that bound them."""
    board, floor = ruler.board, set(ruler.in_range(viewer, light))
    if ruler.floor is not None:
        # A gap shows by its brink, however deep it is.
        for at in in_sight(board, viewer.box, int(light)):
            if board.terrain_at(at) == Terrain.GAP:
                brink = Space(Box(*at), viewer.base)
                if (
                    ruler.distance(viewer, brink) <= light
                    and ruler.view(viewer, brink) != View.BLOCKED
                ):
                    floor.add(at)
    around = {near for at in floor for near in Box(*at).grown(1).clipped(board.box).squares()}
    return frozenset(floor | {at for at in around - floor if board.terrain_at(at) == Terrain.WALL})


@lru_cache(maxsize=8)
def _closed_beyond(board: Board, known: frozenset[Square]) -> Board:
    # A gap cannot be entered, but unlike a wall it makes no corner.
    terrain = np.where(board.terrain == Terrain.WALL, board.terrain, np.uint8(Terrain.GAP))
    for x, y in known:
        terrain[y, x] = board.terrain[y, x]
    return replace(board, terrain=terrain)
