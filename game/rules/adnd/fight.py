"""One encounter's ground rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from game.engine.dice import D20, Dice, signed
from game.engine.events import Hurt, Spent
from game.engine.state import DOWN, HIDDEN, State, Unit
from game.engine.table import Table
from game.grid.board import Board
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT
from game.grid.sight import within_reach
from game.grid.squares import Box, Square
from game.grid.terrain import Terrain
from game.lazy import cached_property
from game.mechanics.arena import Arena
from game.mechanics.strike import fell_if_spent
from game.rules.adnd.rates import SEGMENTS, Rates
from game.rules.adnd.sheet import Options, Sheet

STRIKING_RANGE = 10 * FOOT
HELPLESS = ("asleep", "stunned", "stuck")
_UNABLE = frozenset((*HELPLESS, HIDDEN, DOWN))
_ROOM = {"small": 1, "medium": 1, "large": 3, "huge": 3}


def able(unit: Unit) -> bool:
    """Whether it can take orders, and so holds its neighbours in melee."""
    return _UNABLE.isdisjoint(unit.conditions)


def minute(state: State) -> float:
    """The clock. A round is a minute."""
    return state.tally.get("minute", 0)


def round_length(state: State) -> int:
    """In segments. Those of surprise come before the round's own ten."""
    return SEGMENTS + int(state.tally.get("surprise", 0))


def check_chance(score: int) -> float:
    return max(0, min(20, score)) / 20


@dataclass(frozen=True, eq=False)
class Fight(Arena):
    options: Options
    sheets: Mapping[str, Sheet]
    _rates: dict[tuple[str, bool, bool], Rates] = field(default_factory=dict, repr=False)

    def rates(self, unit: Unit) -> Rates:
        key = unit.name, unit.has("exhausted"), unit.has("swimming")
        if key not in self._rates:
            sheet, scenario = self.sheets[unit.name], self.scenario
            self._rates[key] = Rates(
                sheet, self.options, scenario.outdoors, scenario.square, *key[1:]
            )
        return self._rates[key]

    def ranged(self, feet: float) -> float:
        """A range in squares. Outdoors, its feet become yards."""
        return feet * FOOT * (3 if self.scenario.outdoors else 1) / self.scenario.square

    @cached_property
    def reach(self) -> int:
        """Striking range, in squares."""
        return max(1, self.squares(STRIKING_RANGE))

    def striking(self, state: State, body: Box) -> frozenset[Square]:
        """The squares within striking range of a footprint."""
        return _striking(self.scenario.board_in(state), self.geometry, self.reach, body, 1)

    def in_range(self, state: State, a: Box, b: Box) -> bool:
        return a.apart(b) <= self.reach and not self.striking(state, a).isdisjoint(b.squares())

    def ring(self, state: State, enemy: Unit, span: int) -> frozenset[Square]:
        """Where a unit `span` squares across would stand within striking range of `enemy`."""
        board = self.scenario.board_in(state)
        return _striking(board, self.geometry, self.reach, enemy.footprint, span)

    def within_range(self, state: State, unit: Unit) -> list[Unit]:
        near = self.ring(state, unit, 1)
        return [
            it
            for it in state.enemies(unit)
            if it.at in (near if it.span == 1 else self.ring(state, unit, it.span))
        ]

    def melee(self, state: State, unit: Unit) -> list[Unit]:
        """The enemies that it is in melee with."""
        return list(filter(able, self.within_range(state, unit)))

    def crowded(self, unit: Unit, friends: Mapping[str, Box]) -> set[Square]:
        """Where it has no room to stop, with its friends standing on these footprints."""
        room = 3 * (self.scenario.square // STRIKING_RANGE) ** 2 - self._bulk[unit.name]
        taken: dict[Square, int] = {}
        for name, body in friends.items():
            for at in body.touched_by(unit.span).squares():
                taken[at] = taken.get(at, 0) + self._bulk[name]
        return {at for at, bulk in taken.items() if bulk > room}

    def check(self, table: Table, name: str, ability: str, modifier: int, rule: str) -> bool:
        """Roll d20 at or under an ability."""
        score = getattr(self.sheets[name], ability)
        face = table.roll(name, ability, D20).total
        against = f"{score}{signed(modifier) if modifier else ''}"
        verdict = "passes" if face <= score + modifier else "fails"
        text = f"{name} {verdict} a {ability.capitalize()} check: {face} against {against}."
        table.note(name, text, *self.book.ids(rule, "check"))
        return bool(face <= score + modifier)

    def hurt(self, table: Table, name: str, damage: int, text: str, rule: str) -> None:
        hp = max(0, table[name].hp - damage)
        table.emit(Hurt(unit=name, damage=damage, hp=hp, text=text, rules=self.book.ids(rule)))
        fell_if_spent(self, table, name)

    def fall(self, table: Table, name: str, feet: float) -> None:
        if tens := min(20, int(feet // 10)):
            damage = table.roll(name, "fall", Dice(tens, 6)).total
            self.hurt(table, name, damage, f"{name} falls {feet:g} ft and takes {damage}.", "fall")
        if table[name].standing:
            table.gain(name, "prone", f"{name} lands prone.", self.book.id("fall"))

    def record(self, table: Table, name: str, what: str, rule: str, **tally: float) -> None:
        text = f"{name} {what}."
        table.emit(Spent(unit=name, tally=tally, text=text, rules=self.book.ids(rule)))

    @cached_property
    def _bulk(self) -> dict[str, int]:
        return {
            name: 3 if it.can("mounted") else _ROOM[it.size] for name, it in self.sheets.items()
        }


@lru_cache(maxsize=8192)
def _striking(
    board: Board, geometry: Geometry, reach: int, body: Box, span: int
) -> frozenset[Square]:
    """A neighbour is always in range; anything farther is measured with the ruler."""
    height = _height(board, (body.x, body.y))
    boxes = (
        Box(*at)
        for at in within_reach(board, body, reach, geometry.corners)
        if abs(_height(board, at) - height) * FOOT <= STRIKING_RANGE
    )
    inside = (it for it in boxes if body.apart(it) <= 1 or geometry.distance(body, it) <= reach)
    return frozenset(at for it in inside for at in it.touched_by(span).squares())


def _height(board: Board, at: Square) -> int:
    """Water's level is that of its bed, but blows are traded at its surface."""
    return 0 if board.terrain_at(at) == Terrain.WATER else board.level_at(at)
