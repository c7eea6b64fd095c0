"""Whether a painted map can be fought over. It allows only steps that every system allows."""

from collections.abc import Iterable, Mapping, Sequence

from game.battles.terrain.field import STEP_FEET, Field, around, beside
from game.grid.squares import Box, Square, edge_between

Steps = Mapping[Square, Sequence[Square]]

_DETOUR = 6
"""How many steps longer than a straight line the best way across may be."""


def steps(field: Field, span: int = 1) -> Steps:
    """Where a unit of this width can stand, by its top-left square, and where it can step next."""
    room = {at: number for number, box in enumerate(field.rooms, 1) for at in box.squares()}
    walkable = set(filter(field.walkable, field.squares))
    stands: dict[Square, tuple[int, int]] = {}
    for at in field.squares:
        body = list(Box(*at, span, span).squares())
        if walkable.issuperset(body) and len({room.get(part) for part in body}) == 1:
            levels = [field.levels.get(part, 0) for part in body]
            if max(levels) - min(levels) <= STEP_FEET:
                stands[at] = max(levels), room.get(at, 0)
    doors = set(field.doors if span == 1 else ())

    def allowed(start: Square, end: Square) -> bool:
        if end not in stands or abs(stands[start][0] - stands[end][0]) > STEP_FEET:
            return False
        return stands[start][1] == stands[end][1] or edge_between(start, end) in doors

    return {at: [near for near in beside(at) if allowed(at, near)] for at in stands}


def flood(ways: Steps, starts: Iterable[Square], shut: Iterable[Square] = ()) -> dict[Square, int]:
    """The number of steps to each square that can be reached."""
    front, closed = [at for at in starts if at in ways], set(shut)
    far = dict.fromkeys(front, 0)
    for at in front:
        for near in ways[at]:
            if near not in far and near not in closed:
                far[near] = far[at] + 1
                front.append(near)
    return far


def cut_off(field: Field) -> list[Square]:
    """Open squares that nobody can walk to."""
    ways = steps(field)
    reached = flood(ways, [field.zone[:2]])
    return [at for at in ways if at not in reached]


def playable(field: Field) -> bool:
    """All is joined up, Large units can cross and near the prize, and no one spot bars the way."""
    west, east = field.zone, field.opposite_box(field.zone)
    ways = steps(field)
    far = flood(ways, west.squares())
    if len(far) < len(ways) or not all(at in far for at in field.prize.squares()):
        return False
    at = min(east.squares(), key=far.__getitem__)
    if far[at] > west.apart(east) + _DETOUR:
        return False
    large = flood(steps(field, 2), [west[:2]])
    if east[:2] not in large or not any(field.prize.grown(2).holds(at) for at in large):
        return False
    if east[:2] not in flood(ways, [west[:2]], field.prize.grown(1).squares()):
        return False
    # Any place that bars the way must lie on the best route, of which half is enough by symmetry.
    while at[0] >= field.box.width // 2:
        at = min(ways[at], key=far.__getitem__)
        if not east.grown(2).holds(at) and east[:2] not in flood(ways, [west[:2]], around([at])):
            return False
    return True
