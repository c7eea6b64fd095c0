"""The ground rules of one encounter: what every shared mechanic needs to know."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.engine.rulebook import Rulebook
from game.engine.scenario import Scenario
from game.engine.state import HIDDEN, State, Unit
from game.errors import Refused
from game.grid import sight
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT
from game.grid.squares import Box, Square
from game.grid.terrain import Going, Terrain
from game.lazy import cached_property

SHARED_RULES = Path(__file__).with_name("rules.toml")

Size = Literal["small", "medium", "large", "huge"]
SIZES: tuple[Size, ...] = ("small", "medium", "large", "huge")
_SPACE = {"small": 5 * FOOT, "medium": 5 * FOOT, "large": 10 * FOOT, "huge": 15 * FOOT}


def span_of(size: Size, square: int) -> int:
    """Squares a side. Anyone up to a man's size takes one square, however small squares are."""
    return 1 if size in ("small", "medium") else max(1, _SPACE[size] // square)


@dataclass(frozen=True, eq=False)
class Arena:
    scenario: Scenario
    geometry: Geometry
    wording: Callable[[float], str]
    """Says a length, given in millimetres, as this system's players do."""

    @cached_property
    def book(self) -> Rulebook:
        return self.scenario.system.rulebook

    @cached_property
    def rough(self) -> tuple[Box, ...]:
        """The water and the faces that the map calls difficult."""
        return tuple(it.area for it in self.scenario.surfaces if "difficult" in it.words)

    def squares(self, length: float) -> int:
        """The whole squares in a length."""
        return int(length // self.scenario.square)

    def paces(self, length: float) -> int:
        """Likewise, but never none: a slow unit on coarse squares must not be rooted."""
        return max(self.squares(length), 1) if length else 0

    def measure(self, squares: float) -> str:
        return self.wording(squares * self.scenario.square)

    def priced(self, prices: Mapping[Terrain, Going]) -> dict[Terrain, Going]:
        """A system's terrain prices, with the house's laid over them."""
        house = {Terrain.named(word): cost for word, cost in self.scenario.terrain_costs.items()}
        changed = {**prices, **{kind: Going(cost) for kind, cost in house.items()}}
        return {kind: going for kind, going in changed.items() if going.times}

    def entry_cost(self, going: Going | None) -> float | None:
        return self.geometry.price(going, diagonal=False)[0] if going else None

    def reached_from(self, state: State, striker: Box, reach: int) -> frozenset[Square]:
        board = self.scenario.board_in(state)
        return sight.within_reach(board, striker, reach, self.geometry.corners)

    def can_strike(self, state: State, striker: Box, reach: int, target: Box) -> bool:
        if striker.apart(target) > reach:
            return False
        return not self.reached_from(state, striker, reach).isdisjoint(target.squares())

    def view(self, state: State, viewer: Box, target: Box) -> sight.View:
        return sight.view(self.scenario.board_in(state), viewer, target)

    def line_of_fire(
        self, state: State, unit: Unit, target: Unit, weapon: str, carries: float
    ) -> sight.View:
        """How well a target shows to a missile that `carries` so many squares."""
        distance = self.geometry.distance(unit.footprint, target.footprint)
        if distance > carries:
            away = f"{target.name} is {self.measure(distance)} away"
            raise self.book.refuse(
                "attack.missile", f"{away}, and the {weapon} carries {self.measure(carries)}."
            )
        view = self.view(state, unit.footprint, target.footprint)
        if view == sight.View.BLOCKED:
            raise self.book.refuse("grid.sight", f"{unit.name} cannot see {target.name}.")
        return view

    def out_of_reach(self, unit: Unit, target: Unit, reach: int) -> Refused:
        if unit.footprint.apart(target.footprint) <= reach:
            return self.book.refuse("grid.wall", f"A wall or corner shields {target.name}.")
        away = self.measure(self.geometry.distance(unit.footprint, target.footprint))
        return self.book.refuse(
            "attack", f"{target.name} is {away} away, out of {unit.name}'s reach."
        )

    def enemy(self, state: State, unit: Unit, name: str | None, rule: str) -> Unit:
        """The standing enemy that an order names."""
        target = state.units.get(name or "")
        if target is None or target.has(HIDDEN):
            raise self.book.refuse(rule, f"{unit.name} sees no enemy at {name}.")
        if target.side == unit.side:
            raise self.book.refuse(rule, f"{target.name} is not an enemy of {unit.name}.")
        if not target.standing:
            raise self.book.refuse(rule, f"{target.name} is already down.")
        return target
