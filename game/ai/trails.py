"""Where a side looks for enemies that it cannot place. All of it makes for one place."""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import numpy as np

from game.ai import front
from game.ai.fields import Field
from game.ai.memory import Quest
from game.ai.situation import PATIENCE, Situation
from game.engine.sightings import Sighting
from game.engine.unit import ABSENT, HIDDEN
from game.grid.board import Barrier, Mask
from game.grid.squares import WAYS, Box, Square, edge_between
from game.grid.terrain import SOLID

_WARM = 6
"""Rounds for which the place where an enemy was last seen or heard is worth going to."""
_SLACK = 4
"""Rounds that it allows for doors and the like, before it gives a place up."""
_GROPE = 4
_SEARCHES = 4
"""Of one stretch of wall, before it tries the next."""


def place_to_look(now: Situation) -> Box | None:
    quest = quest_of(now)
    return Box(*quest.at) if quest else None


def quest_of(now: Situation) -> Quest | None:
    """A trail; or else ground that is new; or a wall that may hide a door; or else anywhere."""
    if not has_enemies_to_find(now) or (now.unit.has(HIDDEN) and now.lull < PATIENCE):
        return None
    if mark := warm_trail(now):
        return Quest("trail", mark.at, math.inf)
    hunt, slope = now.progress.hunt, _from_here(now)
    if (quest := hunt.quest) and now.state.round > quest.until:
        hunt.given_up.add(quest.at)
    elif quest and quest.at in slope and _is_open(now, quest):
        return quest
    hunt.quest = _new_ground(now, slope) or _wall(now, slope) or _anywhere(now, slope)
    return hunt.quest


def has_enemies_to_find(now: Situation) -> bool:
    """That the game goes on tells it as much. Those that are yet to arrive will come to it."""
    return any(
        unit.side != now.unit.side and unit.name not in now.state.units
        for unit in now.scenario.start.units.values()
        if not unit.has(ABSENT)
    ) or bool(now.state.last_seen)


def warm_trail(now: Situation) -> Sighting | None:
    body, cold = now.unit.footprint, now.progress.hunt.cold
    warm = (
        mark
        for mark in now.state.last_seen
        if now.state.round - mark.round <= _WARM and mark not in cold
    )
    return min(warm, key=lambda mark: body.apart(Box(*mark.at)), default=None)


def _from_here(now: Situation) -> Field:
    return now.ground.rough_slope(now.unit, now.unit.footprint)


def _is_open(now: Situation, quest: Quest) -> bool:
    """Whether there is still something to learn there."""
    if quest.why == "ground":
        return quest.at not in _known(now)
    if quest.why == "wall":
        return now.progress.hunt.searches[quest.at] < quest.searches and quest.at in _walls(now)
    return now.unit.footprint.apart(Box(*quest.at)) > 1


def _deadline(now: Situation, far: float) -> float:
    return now.state.round + _SLACK + 2 * far / (front.pace(now.mine) or 1)


def _known(now: Situation) -> frozenset[Square]:
    """Where the rules map only at a cautious pace, it has a memory of its own."""
    hunt, side = now.progress.hunt, now.unit.side
    known = now.state.remembered.get(side, frozenset())
    if now.purposes.split_up and (fog := now.scenario.rules.fog(now.state, side)):
        hunt.seen = known = hunt.seen | known | fog.visible
    return known


def _new_ground(now: Situation, slope: Field) -> Quest | None:
    if not (known := _known(now)):
        return None
    seen = _mask(known, slope.window)
    if _gropes(now):
        # It would have felt anybody on the squares beside those that it has trodden.
        padded = np.pad(seen, 1)
        height, width = seen.shape
        seen = np.any(
            [padded[y : y + height, x : x + width] for x in range(3) for y in range(3)], 0
        )
    seen = seen | _mask(frozenset(now.progress.hunt.given_up), slope.window)
    far = np.where(seen, math.inf, slope.plane)
    if (least := far.min()) == math.inf:
        return None
    # Feeling its way, it takes several steps at a time.
    wanted = least + _GROPE if _gropes(now) else least
    y, x = divmod(int(abs(far - wanted).argmin()), far.shape[1])
    return Quest("ground", (slope.window.x + x, slope.window.y + y), _deadline(now, far[y, x]))


def _gropes(now: Situation) -> bool:
    """Whether the side sees nothing but the squares that it stands on."""
    fog = now.scenario.rules.fog(now.state, now.unit.side)
    return fog is not None and len(fog.visible) <= now.unit.span**2 + len(now.friends)


@lru_cache(maxsize=16)
def _mask(squares: frozenset[Square], window: Box) -> Mask:
    mask = np.zeros((window.height, window.width), bool)
    for x, y in filter(window.holds, squares):
        mask[y - window.y, x - window.x] = True
    return mask


def _walls(now: Situation) -> list[Square]:
    """The squares on this side of a wall that has floor behind it, and no way round."""
    slope, board = _from_here(now), now.ground.board
    window, found = slope.window, []
    beyond = (slope.plane == math.inf) & ~np.isin(board.ground(window), SOLID)
    for y, x in np.argwhere(beyond).tolist():
        behind = window.x + x, window.y + y
        for at in _beside(behind):
            if at in slope and board.barrier(edge_between(at, behind)) in _LOOK_SOLID:
                found.append(at)
    return found


_LOOK_SOLID = Barrier.WALL, Barrier.SECRET_DOOR


def _beside(at: Square) -> Iterator[Square]:
    return ((at[0] + dx, at[1] + dy) for dx, dy in WAYS[:4])


def _wall(now: Situation, slope: Field) -> Quest | None:
    """Now and then it leaves the walls alone, in case its enemy is only on the move."""
    hunt = now.progress.hunt
    hunt.quests += 1
    if not now.purposes.search or not hunt.quests % 4 or not (walls := _walls(now)):
        return None
    at = min(walls, key=lambda at: (hunt.searches[at] // _SEARCHES, slope[at]))
    return Quest("wall", at, _deadline(now, slope[at]), hunt.searches[at] + _SEARCHES)


def _anywhere(now: Situation, slope: Field) -> Quest | None:
    """The farthest of a few places from any that it has lately been to."""
    hunt = now.progress.hunt
    if not (ground := list(slope)):
        return None
    hunt.given_up.clear()
    few = Random(f"{now.unit.side} {hunt.quests}").choices(ground, k=8)
    been = [now.unit.at, *hunt.been[-4:]]
    at = max(few, key=lambda at: min(math.dist(at, other) for other in been))
    hunt.been.append(at)
    return Quest("anywhere", at, _deadline(now, slope[at]))
