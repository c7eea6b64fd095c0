"""The faces that can be climbed, and the ways over them.

A climber stays on the lower of a face's two squares, with a height. Its tally holds the way to
the other square, and the feet that it has climbed toward it.
"""

import heapq
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace

from game.engine.state import State
from game.engine.unit import Unit
from game.grid.board import LEDGE_FEET
from game.grid.lengths import FOOT
from game.grid.squares import WAYS, Box, Square, footprint
from game.grid.steps import Mover, fits
from game.grid.terrain import SOLID, Going, Terrain, price_list
from game.lazy import cached_property
from game.rules.adnd.fight import Fight
from game.rules.adnd.rates import Rates
from game.rules.adnd.tables import TABLES
from game.rules.adnd.ways import WALKING, single_step

SLIPS = ("dry", "slightly slippery", "slippery")
_MOST_PITCHES = 12
"""In one order."""
_ANY_GROUND = price_list({kind: Going() for kind in Terrain if kind not in SOLID})


def feet_a_round(rates: Rates, surface: str, slip: int) -> int:
    if rates.sheet.calling == "thief":
        return TABLES.thief_climbs[surface][slip]
    return int(rates.inches * TABLES.others_climb.get(surface, (0, 0, 0))[slip] / 12)


@dataclass(frozen=True)
class Pitch:
    """The climb from one square to the next."""

    fight: Fight
    unit: Unit
    start: Square
    to: Square
    done: float = 0
    """The feet of it that are behind the climber already."""

    @property
    def way(self) -> int:
        (x, y), (to_x, to_y) = self.start, self.to
        return WAYS.index((max(-1, min(1, to_x - x)), max(-1, min(1, to_y - y))))

    @property
    def backward(self) -> "Pitch":
        return Pitch(self.fight, self.unit, self.to, self.start)

    @cached_property
    def rise(self) -> int:
        return self.fight.ground(self._body(self.to)) - self.fight.ground(self._body(self.start))

    @cached_property
    def feet(self) -> float:
        """0 where there is nothing to climb."""
        cliff = abs(self.rise) > LEDGE_FEET
        if self.is_face(self.to) or ((cliff or self.done) and self.is_face(self.start)):
            return max(abs(self.rise), self.fight.scenario.square / FOOT)
        return abs(self.rise) if cliff else 0

    @property
    def left(self) -> float:
        return self.feet - self.done

    def level(self, feet: float) -> int:
        """Of a climber that is so far along it."""
        return self.fight.ground(self._body(self.start)) + round(self.rise * feet / self.feet)

    def is_face(self, at: Square) -> bool:
        return self.fight.touches(self._body(at), Terrain.CLIMB)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Of the hardest surface under the climber: at the upper end, or else at the lower."""
        for end in (self.to, self.start) if self.rise >= 0 else (self.start, self.to):
            if said := set(map(self.fight.scenario.surface_at, self._body(end).squares())) - {()}:
                return min(sorted(said), key=self._speed_on)
        return ()

    @property
    def speed(self) -> int:
        return self._speed_on(self.words)

    def _speed_on(self, words: tuple[str, ...]) -> int:
        surface = next((word for word in words if word in TABLES.thief_climbs), "rough")
        slip = max((SLIPS.index(word) for word in words if word in SLIPS), default=0)
        return feet_a_round(self.fight.rates(self.unit), surface, slip)

    def _body(self, at: Square) -> Box:
        return footprint(at, self.unit.span)


def pitches_from(fight: Fight, state: State, unit: Unit, start: Square) -> Iterator[Pitch]:
    """One each way that no wall bars. A big unit goes on until all of it is over a cliff."""
    board, mover = fight.scenario.board_in(state), Mover(fight.geometry, unit.span, _ANY_GROUND)
    for across, down in WAYS[:4]:
        here = start
        for _ in range(unit.span):
            there = here[0] + across, here[1] + down
            if not board.box.holds(there) or not single_step(board.flat, mover, here, there):
                break
            if fits(board, there, unit.span):
                yield Pitch(fight, unit, start, there)
                break
            here = there


def current_pitch(fight: Fight, state: State, unit: Unit) -> Pitch | None:
    """The one that it is part of the way along."""
    if unit.has("climbing"):
        for pitch in pitches_from(fight, state, unit, unit.at):
            if pitch.way == unit.count("climb way"):
                return replace(pitch, done=unit.count("climbed"))
    return None


def first_pitches(fight: Fight, state: State, unit: Unit) -> list[Pitch]:
    """Those that it could start on: from part of the way along one, only onward or back."""
    if pitch := current_pitch(fight, state, unit):
        return [pitch, replace(pitch.backward, done=pitch.left)]
    return [pitch for pitch in pitches_from(fight, state, unit, unit.at) if pitch.feet]


def climbs(
    fight: Fight, state: State, unit: Unit, crowded: Set[Square], halts: Set[Square]
) -> dict[Square, tuple[Pitch, ...]]:
    """The quickest climb to each square. One goes on over faces until it reaches other ground."""
    board = fight.scenario.board_in(state)
    found: dict[Square, tuple[Pitch, ...]] = {}
    queue: list[tuple[float, int, Square, Square, tuple[Pitch, ...]]] = []

    def consider(rounds: float, before: tuple[Pitch, ...], pitch: Pitch) -> None:
        ground = map(board.terrain_at, footprint(pitch.to, unit.span).squares())
        possible = pitch.speed if pitch.feet else all(kind in WALKING for kind in ground)
        room = pitch.to not in crowded if pitch.to != unit.at else not before
        if possible and room and pitch.to not in found:
            rounds += pitch.left / pitch.speed if pitch.feet else 0
            heapq.heappush(queue, (rounds, len(before), pitch.to, pitch.start, (*before, pitch)))

    for pitch in first_pitches(fight, state, unit):
        consider(0, (), pitch)
    while queue:
        rounds, _, at, _, pitches = heapq.heappop(queue)
        if at in found:
            continue
        found[at] = pitches
        goes_on = at == unit.at or (pitches[-1].is_face(at) and at not in halts)
        if goes_on and len(pitches) < _MOST_PITCHES:
            for pitch in pitches_from(fight, state, unit, at):
                consider(rounds, pitches, pitch)
    return found
