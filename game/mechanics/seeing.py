"""Who sees whom, and which squares: light, senses, zones that obscure, and invisibility.

Whether a unit is hiding, and what a side remembers, are other matters.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import chain
from typing import NamedTuple

import numpy as np

from game.engine.lighting import lighting_in
from game.engine.state import State, Zone
from game.engine.unit import BURROWED, Unit
from game.grid.board import Bytes, Mask
from game.grid.fields import crossed, distances, field_of_view, with_walls
from game.grid.light import Level, LightMap
from game.grid.ruler import Ruler, Space
from game.grid.sight import View, straight_lines
from game.grid.squares import Box, Square
from game.mechanics.arena import Arena
from game.mechanics.lighting import light_at, light_map
from game.mechanics.senses import Senses

__all__ = ["feels", "light_at", "seen_squares", "sees", "why_unseen"]

FARTHEST = 64
"""Squares. Ground farther off than this is not counted as seen, though a unit on it may be."""
_DISTRICT = 200
"""Squares a side. Those in one district share an array, which on a huge map all could not."""
_NEVER = np.uint8(255)


class Unseen(NamedTuple):
    """Why one unit does not see another."""

    why: str
    """A word or two, such as "darkness" or the name of a zone."""
    is_local: bool
    """Whether it depends on where the two stand."""


BLIND, INVISIBLE = Unseen("blindness", is_local=False), Unseen("invisibility", is_local=False)
IN_THE_DARK = Unseen("darkness", is_local=True)


def sees(arena: Arena, state: State, viewer: Unit, target: Unit) -> bool:
    """The whole question, walls and all."""
    if arena.horizon < math.inf and arena.distance(viewer, target) > arena.horizon:
        return False
    if why_unseen(arena, state, viewer, target):
        return False
    return arena.view(state, viewer, target) != View.BLOCKED


def why_unseen(arena: Arena, state: State, viewer: Unit, target: Unit) -> Unseen | None:
    """What keeps one from seeing the other, apart from walls."""
    for cause, pierced_by in _in_the_way(arena, state, viewer, target):
        if not has_within(arena, viewer, target, *pierced_by):
            return cause
    return None


def _in_the_way(
    arena: Arena, state: State, viewer: Unit, target: Unit
) -> Iterator[tuple[Unseen, tuple[str, ...]]]:
    """Each thing that could hide the target, with the senses that it does not stop."""
    if arena.lacks(viewer, "see"):
        yield BLIND, ("blindsight",)
    if state.zones:
        for zone in veils(state, viewer, target):
            more = ("truesight", "devilsight") if zone.darkens else ()
            yield Unseen(zone.name, is_local=True), ("blindsight", *more)
    if arena.lacks(target, "be seen"):
        shown = arena.lacks(target, "be invisible") or arena.lacks(viewer, "miss the invisible")
        if not shown and not arena.is_tracked(state, target, viewer):
            yield INVISIBLE, ("blindsight", "truesight")
    if lighting_in(arena.scenario, state).is_bright or viewer.name == target.name:
        return
    if light_at(arena, state, target) <= Level.DARK:
        dazzled = arena.senses(viewer).infravision and light_at(arena, state, viewer) > Level.DIM
        by_heat = () if dazzled else ("infravision",)
        yield IN_THE_DARK, ("darkvision", "blindsight", "truesight", "devilsight", *by_heat)


def has_within(arena: Arena, viewer: Unit, target: Unit, *senses: str) -> bool:
    """Whether the target is within the range of any of these senses of the viewer's."""
    own = arena.senses(viewer)
    most: int = max(getattr(own, sense) for sense in senses)
    return most > 0 and arena.distance(viewer, target) <= most


def feels(arena: Arena, viewer: Unit, target: Unit) -> bool:
    """Whether tremorsense tells it where the target is, through any wall. That is not sight."""
    if not has_within(arena, viewer, target, "tremorsense"):
        return False
    grounded = (not unit.is_enclosed or unit.has(BURROWED) for unit in (viewer, target))
    return all(grounded) and arena.altitude(viewer) <= 0 and arena.altitude(target) <= 0


def sees_dimly(arena: Arena, state: State, viewer: Unit, target: Unit) -> bool:
    """Whether the target is in no better than dim light, as the viewer's senses have it."""
    if lighting_in(arena.scenario, state).is_bright:
        return False
    if (light := light_at(arena, state, target)) > Level.DIM:
        return False
    more = ("darkvision",) if light == Level.DIM else ()
    return not has_within(arena, viewer, target, "blindsight", "truesight", "devilsight", *more)


def veils(state: State, viewer: Unit, target: Unit) -> Iterator[Zone]:
    """The zones that obscure, and are round either unit or across every line between them."""
    for zone in state.zones:
        if not zone.obscures or viewer.name == target.name:
            continue
        if zone.holds(viewer) or zone.holds(target) or _lies_between(zone, viewer, target):
            yield zone


def _lies_between(zone: Zone, viewer: Unit, target: Unit) -> bool:
    if not (zone.is_as_high_as(viewer.elevation) and zone.is_as_high_as(target.elevation)):
        return False
    return all(
        start != end and not zone.filled.isdisjoint(line)
        for start in viewer.footprint.squares()
        for end in target.footprint.squares()
        for line in (straight_lines(start, end) if start != end else [()])
    )


class _Looking(NamedTuple):
    """All that a unit's vision depends on but for the light, so that it can be cached."""

    space: Space
    senses: Senses
    blind: bool
    horizon: float
    veils: tuple[tuple[frozenset[Square], bool], ...]
    """The squares of each zone that obscures, and whether it does so by darkness."""


class _Vision(NamedTuple):
    box: Box
    needs: Bytes
    """The least `Level` by which each square of the box is seen, [y, x]."""


def seen_squares(arena: Arena, state: State, *viewers: Unit) -> frozenset[Square]:
    """The ground that any of them sees, with the walls that bound that, and their own squares.

    It is the very same set for as long as nothing has changed it.
    """
    lookings = tuple(_looking(arena, state, viewer) for viewer in viewers)
    return _squares(light_map(arena, state), lookings)


def _looking(arena: Arena, state: State, viewer: Unit) -> _Looking:
    senses = arena.senses(viewer)
    if senses.infravision and light_at(arena, state, viewer) > Level.DIM:
        senses = senses._replace(infravision=0)
    zones = (zone for zone in state.zones if zone.obscures and zone.is_as_high_as(viewer.elevation))
    return _Looking(
        arena.space(viewer),
        senses,
        arena.lacks(viewer, "see"),
        min(arena.horizon, FARTHEST),
        tuple((zone.filled, zone.darkens) for zone in zones) if state.zones else (),
    )


@lru_cache(maxsize=128)
def _squares(light: LightMap, lookings: tuple[_Looking, ...]) -> frozenset[Square]:
    districts: defaultdict[Square, list[_Vision]] = defaultdict(list)
    for looking in lookings:
        x, y, _, _ = looking.space.box
        districts[x // _DISTRICT, y // _DISTRICT].append(_vision(light.ruler, looking))
    return frozenset(chain.from_iterable(_seen(light, near) for near in districts.values()))


def _seen(light: LightMap, visions: Sequence[_Vision]) -> Iterator[Square]:
    box = reduce(Box.joined, (vision.box for vision in visions))
    needs = np.full((box.height, box.width), _NEVER)
    for vision in visions:
        part = needs[vision.box.slices(box)]
        np.minimum(part, vision.needs, out=part)
    ys, xs = np.nonzero(with_walls(light.ruler.board, box, light.over(box) >= needs))
    return zip((xs + box.x).tolist(), (ys + box.y).tolist(), strict=True)


@lru_cache(maxsize=2048)
def _vision(ruler: Ruler, looking: _Looking) -> _Vision:
    space, senses, blind, horizon, zones = looking
    box, in_line = field_of_view(ruler, space, int(horizon))
    away = distances(ruler, space, box)

    def within(*ranges: int) -> Mask:
        return away <= (max(ranges) or -1)

    needs = np.full(away.shape, Level.DIM, np.uint8)
    needs[within(senses.darkvision, senses.infravision, senses.truesight, senses.devilsight)] = 0
    for squares, darkens in zones:
        veiled = _veiled(space.box, box, squares)
        needs[veiled] = _NEVER
        if darkens:
            needs[veiled & within(senses.truesight, senses.devilsight)] = 0
    if blind:
        needs[:] = _NEVER
    needs[within(senses.blindsight)] = 0
    needs[~in_line | (away > horizon)] = _NEVER
    needs[space.box.slices(box)] = 0
    return _Vision(box, needs)


@lru_cache(maxsize=256)
def _veiled(viewer: Box, box: Box, zone: frozenset[Square]) -> Mask:
    """The squares of a box that a zone hides, by the lines that `veils` follows."""
    veiled = np.ones((box.height, box.width), bool)
    if not zone.isdisjoint(viewer.squares()):
        return veiled
    filled = np.zeros_like(veiled)
    for x, y in filter(box.holds, zone):
        filled[y - box.y, x - box.x] = True
    for x, y in viewer.squares():
        veiled &= crossed(filled, (x - box.x, y - box.y))
    return veiled
