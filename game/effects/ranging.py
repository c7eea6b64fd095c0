"""How far an ability reaches, and the squares that it can be aimed at."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.effects.abilities import Ability
from game.effects.in_play import Effects
from game.effects.order_shapes import shape_of
from game.effects.places import has_room
from game.effects.targets import Target
from game.engine.offers import Shape
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.lengths import FOOT
from game.grid.ruler import Space
from game.grid.sight import View
from game.grid.squares import Box, Square, footprint
from game.grid.terrain import Terrain
from game.lazy import cached_property
from game.mechanics.arena import Place


@dataclass
class Ranging:
    """A unit with an ability in hand, before any target is named."""

    effects: Effects
    state: State
    unit: Unit
    name: str
    ability: Ability
    rule: str

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.ability)

    @cached_property
    def upcast(self) -> int:
        ability = self.ability
        slot = self.effects.slot_for(self.unit, ability) if ability.limit.slot else None
        return ability.upcast + (slot - ability.limit.slot if slot else 0)

    @cached_property
    def aim(self) -> Target:
        """With as many targets, and as large an area, as its slot and its user give it."""
        aim = self.ability.aim
        if not (aim.upcast or aim.per or aim.wider):
            return aim
        times = max(1, self.effects.figure(self.unit, aim.per)) if aim.per else 1
        return aim.raised(self.upcast, times)

    @cached_property
    def source(self) -> Place:
        """What its range is measured from."""
        if not self.aim.zone:
            return self.unit
        if not (zone := self.state.zone_of(self.unit.name, self.aim.zone)):
            raise self._refuse(f"{self.unit.name} has no {self.aim.zone}.")
        x, y, width, height = zone.box
        return Box(x + width // 2, y + height // 2)

    @cached_property
    def range(self) -> float:
        """In squares."""
        aim = self.aim
        if (far := self.ability.travel) and aim.range is None:
            aim = Target(range=far / FOOT)
        return self.effects.resolver.range(self.unit, aim)

    def squares(self) -> Mapping[Square, float]:
        return _Squares(self)

    def distance_to(self, at: Square) -> float | None:
        """None for a square that it cannot be aimed at."""
        arena, aim = self.effects.arena, self.aim
        if not arena.scenario.board.box.holds(at):
            return None
        point = self._point(at)
        distance = arena.distance(self.source, point)
        if distance > self.range or (aim.only_a_direction and self.unit.footprint.holds(at)):
            return None
        if self.ability.travel and not self._is_free(at):
            return None
        if (aim.beside or aim.ground) and not self._has_the_ground(at):
            return None
        if self.ability.blind:
            return distance
        return None if arena.view(self.state, self.unit, point) == View.BLOCKED else distance

    @cached_property
    def in_the_air(self) -> dict[Square, Space]:
        """To aim an area at one of these squares is to aim at whoever is over it."""
        if not self.aim.shape or self.ability.travel:
            return {}
        return {
            at: Space(Box(*at), unit.elevation)
            for unit in self.state.standing()
            if unit.elevation is not None and self._knows(unit)
            for at in unit.footprint.squares()
        }

    def _point(self, at: Square) -> Space:
        """Where a square gives only a direction, and is too high or low, the aim is level."""
        arena = self.effects.arena
        point = self.in_the_air.get(at) or arena.space(Box(*at))
        if self.aim.only_a_direction and arena.distance(self.unit, point) > self.range:
            return point._replace(base=arena.space(self.unit).base)
        return point

    def _square_of(self, target: Unit) -> Square:
        """A cone or a line goes toward the nearest part of a big unit."""
        if not self.aim.only_a_direction:
            return target.at
        body = self.unit.footprint
        return min(target.footprint.squares(), key=lambda at: sum(body.gap(Box(*at))))

    def _has_the_ground(self, at: Square) -> bool:
        board, aim = self.effects.arena.scenario.board_in(self.state), self.aim
        if aim.ground:
            return board.terrain_at(at) is Terrain.named(aim.ground)
        ends = (footprint(end, self.unit.span).grown(1) for end in (self.unit.at, at))
        return all(
            Terrain.named(aim.beside) in board.ground(end.clipped(board.box)) for end in ends
        )

    def _is_free(self, at: Square) -> bool:
        return at != self.unit.at and has_room(self.effects.arena, self.state, self.unit, at)

    def _refuse(self, message: str, rule: str = "") -> Refused:
        return self.effects.arena.book.refuse(rule or self.rule, message)

    def _knows(self, other: Unit) -> bool:
        return other.is_known_to(self.unit.side)


class _Squares(Mapping[Square, float]):
    """The squares to aim at, with their ranges. Mostly only a few are ever asked about."""

    def __init__(self, ranging: Ranging) -> None:
        self._ranging = ranging

    def __getitem__(self, at: Square) -> float:
        if (distance := self._ranging.distance_to(at)) is None:
            raise KeyError(at)
        return distance

    def __iter__(self) -> Iterator[Square]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __bool__(self) -> bool:
        near = self._ranging.unit.footprint.grown(1).squares()
        return any(at in self for at in near) or bool(self._all)

    @cached_property
    def _all(self) -> list[Square]:
        ranging = self._ranging
        seen = ranging.effects.arena.squares_in_range(ranging.state, ranging.source, ranging.range)
        if ranging.ability.blind:
            within = ranging.unit.footprint.grown(int(ranging.range))
            seen = list(within.clipped(ranging.effects.arena.scenario.board.box).squares())
        if ranging.ability.travel or ranging.aim.zone or ranging.aim.ground:
            return [at for at in seen if at in self]
        if ranging.aim.only_a_direction:
            return self._directions(seen)
        over = ranging.in_the_air
        return [at for at in seen if at not in over] + [at for at in over if at in self]

    def _directions(self, seen: list[Square]) -> list[Square]:
        ranging, board = self._ranging, self._ranging.effects.arena.scenario.board
        body = ranging.unit.footprint
        if board.level is None and not ranging.in_the_air:
            return [at for at in seen if not body.holds(at)]
        near = body.grown(int(ranging.range)).clipped(board.box)
        return [at for at in near.squares() if at in self]
