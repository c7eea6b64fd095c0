"""Who sees whom, and which squares: light, senses, zones that obscure, and invisibility.

Whether a unit is hiding, and what a side remembers, are other matters.
"""

import math
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.lighting import lighting_in
from game.engine.state import State, Zone
from game.engine.unit import BURROWED, Unit
from game.grid.board import Bytes, Mask
from game.grid.fields import crossed, distances, field_of_view, with_walls
from game.grid.light import Level, LightMap
from game.grid.ruler import Space
from game.grid.sight import View, straight_lines
from game.grid.squares import Box, Square
from game.mechanics.arena import Arena
from game.mechanics.lighting import light_at, light_map
from game.mechanics.senses import Senses

__all__ = ["Seen", "feels", "light_at", "seen_squares", "sees", "vision", "why_unseen"]

FARTHEST = 64
"""Squares. Ground farther off than this is not counted as seen, though a unit on it may be."""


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


class Seen(IntEnum):
    """How a square shows to a unit."""

    NOT = 0
    GREY = 1
    """By a sense that needs no light."""
    LIT = 2


class Vision(NamedTuple):
    box: Box
    seen: Bytes
    """How each square of the box is `Seen`, [y, x]."""


class _Looking(NamedTuple):
    """All that a unit's vision depends on, so that it can be cached."""

    light: LightMap
    space: Space
    senses: Senses
    blind: bool
    horizon: float
    veils: tuple[tuple[frozenset[Square], bool], ...]
    """The squares of each zone that obscures, and whether it does so by darkness."""


def vision(arena: Arena, state: State, viewer: Unit) -> Vision:
    """The ground that it sees, with the walls that bound that. It always knows its own squares."""
    return _vision(_looking(arena, state, viewer))


def seen_squares(arena: Arena, state: State, viewer: Unit) -> frozenset[Square]:
    """`vision` as a set, which is the very same one for as long as nothing has changed it."""
    return _squares(_looking(arena, state, viewer))


def _looking(arena: Arena, state: State, viewer: Unit) -> _Looking:
    senses = arena.senses(viewer)
    if senses.infravision and light_at(arena, state, viewer) > Level.DIM:
        senses = senses._replace(infravision=0)
    zones = (zone for zone in state.zones if zone.obscures and zone.is_as_high_as(viewer.elevation))
    return _Looking(
        light_map(arena, state),
        arena.space(viewer),
        senses,
        arena.lacks(viewer, "see"),
        min(arena.horizon, FARTHEST),
        tuple((zone.filled, zone.darkens) for zone in zones),
    )


@lru_cache(maxsize=1024)
def _squares(looking: _Looking) -> frozenset[Square]:
    box, seen = _vision(looking)
    ys, xs = np.nonzero(seen)
    return frozenset(zip((xs + box.x).tolist(), (ys + box.y).tolist(), strict=True))


@lru_cache(maxsize=1024)
def _vision(looking: _Looking) -> Vision:
    light, space, senses, blind, horizon, zones = looking
    ruler = light.ruler
    box, in_line = field_of_view(ruler, space, int(horizon))
    away = distances(ruler, space, box)

    def within(*ranges: int) -> Bytes:
        return (away <= (max(ranges) or -1)).astype(np.uint8)

    seen = within(senses.darkvision, senses.infravision, senses.truesight, senses.devilsight)
    seen[light.over(box) >= Level.DIM] = Seen.LIT
    for squares, darkens in zones:
        veiled = _veiled(space.box, box, squares)
        pierced = within(senses.truesight, senses.devilsight)
        seen[veiled] = pierced[veiled] if darkens else Seen.NOT
    if blind:
        seen[:] = Seen.NOT
    seen = np.maximum(seen, within(senses.blindsight)) * (in_line & (away <= horizon))
    own = seen[space.box.slices(box)]
    np.maximum(own, np.uint8(Seen.GREY), out=own)
    return Vision(box, with_walls(ruler.board, box, seen))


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
