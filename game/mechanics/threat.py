"""Threat as a property of a step. A rule system says which steps provoke; this lays them out."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.grid.board import Mask
from game.grid.prices import Ints
from game.grid.ruler import Ruler, Space
from game.grid.search import Hazard
from game.grid.squares import WAYS, Box, Square, footprint
from game.grid.steps import Route, shifted


class Strides(NamedTuple):
    """Every step near one enemy, as that enemy sees it. Arrays broadcast to [y, x, way]."""

    before: Ints
    """The distance, with a diagonal counting one."""
    after: Ints
    was_inside: Mask
    """Whether the enemy threatens the mover."""
    ends_inside: Mask


ThreatRule = Callable[[Strides], Mask]
Rules = tuple[tuple[str, ThreatRule], ...]
"""Each with its key in the rulebook."""


class Zone(NamedTuple):
    """The steps that provoke one enemy, for the search and for the move itself."""

    hazard: Hazard
    by_rule: Mapping[str, Mask]

    def provoked(self, here: Square, there: Square) -> str | None:
        """The rule by which this step provokes, if it does."""
        if (here, there) not in self.hazard.steps:
            return None
        window = self.hazard.window
        way = WAYS.index((there[0] - here[0], there[1] - here[1]))
        step = here[1] - window.y, here[0] - window.x, way
        return next((rule for rule, steps in self.by_rule.items() if steps[step]), None)


@lru_cache(maxsize=4096)
def zone(enemy: Box, threatened: frozenset[Square], span: int, rules: Rules) -> Zone:
    """The zone of an enemy that threatens these squares, for a mover `span` squares across."""
    x, y, width, height = enemy
    shape = frozenset([(at_x - x, at_y - y) for at_x, at_y in threatened])
    model, by_rule = _zone_from_the_corner(Box(0, 0, width, height), shape, span, rules)
    return Zone(model.shifted(x, y), by_rule)


@lru_cache(maxsize=512)
def _zone_from_the_corner(
    enemy: Box, threatened: frozenset[Square], span: int, rules: Rules
) -> Zone:
    """Away from walls, every enemy with the same reach has the same one."""
    window = Box.around(*threatened or enemy.squares()).touched_by(span).grown(1)
    frame = window.grown(1)
    inside = np.zeros((frame.height, frame.width), bool)
    for at in threatened:
        inside[Box(*at).touched_by(span).slices(frame)] = True
    overlap = enemy.touched_by(span)
    distance = np.array([overlap.apart(Box(*at)) for at in frame.squares()]).reshape(inside.shape)
    return _laid_out(window, distance, inside, rules)


class Course(NamedTuple):
    """The heights at which a mover would pass over the board."""

    span: int
    elevation: int | None = None
    """What it keeps to wherever the ground is lower."""
    known: tuple[tuple[Square, int], ...] = ()
    """Its level on the squares where that is settled, such as the one that it starts on."""


def zone_in_space(ruler: Ruler, enemy: Space, reach: int, course: Course, rules: Rules) -> Zone:
    """The zone of an enemy with this reach, with height as a third axis."""
    frame = enemy.box.grown(reach).touched_by(course.span).grown(2)
    near = tuple((at, level) for at, level in course.known if frame.holds(at))
    return _zone_in_space(ruler, enemy, reach, course._replace(known=near), rules)


@lru_cache(maxsize=4096)
def _zone_in_space(ruler: Ruler, enemy: Space, reach: int, course: Course, rules: Rules) -> Zone:
    window, known = enemy.box.grown(reach).touched_by(course.span).grown(1), dict(course.known)
    frame, board = window.grown(1), ruler.board.box
    distance, inside = [], []
    for at in frame.squares():
        body = footprint(at, course.span)
        mover = Space(body, known[at]) if at in known else ruler.at_height(body, course.elevation)
        distance.append(ruler.apart(enemy, mover))
        inside.append(body.clipped(board) == body and ruler.can_strike(enemy, reach, mover))
    shape = frame.height, frame.width
    return _laid_out(window, np.reshape(distance, shape), np.reshape(inside, shape), rules)


def _laid_out(window: Box, distance: Ints, inside: Mask, rules: Rules) -> Zone:
    """`distance` and `inside` cover the window and a border of one square."""
    strides = Strides(
        before=distance[1:-1, 1:-1, None],
        after=np.stack([shifted(distance, way) for way in WAYS], axis=-1),
        was_inside=inside[1:-1, 1:-1, None],
        ends_inside=np.stack([shifted(inside, way) for way in WAYS], axis=-1),
    )
    by_rule = {rule: provokes(strides) for rule, provokes in rules}
    provokes = np.logical_or.reduce(list(by_rule.values()))
    return Zone(Hazard(window, inside[1:-1, 1:-1], provokes), by_rule)


def provoking_steps(
    route: Route, zones: Mapping[str, Zone]
) -> Sequence[tuple[int, Square, Square, str, str]]:
    """Each provoking step's number and squares, the enemy provoked and the rule, in order."""
    steps = route.steps()
    taken = set(steps)
    met = [(name, zone) for name, zone in zones.items() if not taken.isdisjoint(zone.hazard.steps)]
    if not met:
        return []
    return [
        (number, here, there, enemy, rule)
        for number, (here, there) in enumerate(steps)
        for enemy, its_zone in met
        if (rule := its_zone.provoked(here, there))
    ]
