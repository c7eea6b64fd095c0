"""A unit at the moment of deciding: what it has left to spend, and how it spends it."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.events import Spent
from game.engine.rulebook import Rulebook
from game.engine.state import State, Tally, Unit
from game.engine.table import Table
from game.grid.lengths import FOOT
from game.grid.steps import Mover
from game.grid.terrain import price_list
from game.mechanics.arena import Arena
from game.mechanics.walk import Walker
from game.rules.skirmish.sheet import Options, Sheet
from game.rules.skirmish.speed import PRICES, in_squares, speed


@dataclass(frozen=True, eq=False)
class Fight(Arena):
    options: Options
    sheets: Mapping[str, Sheet]

    def speed(self, unit: Unit) -> int:
        return speed(self.sheets[unit.name], unit, self.scenario.square)

    def pace(self, unit: Unit, times: float = 1) -> int:
        """Squares in one move action."""
        return in_squares(self.speed(unit) * times, self.scenario.square)

    def reach(self, unit: Unit) -> int:
        """In squares. On squares finer than 5 ft it is still one, or two with a polearm."""
        feet = self.sheets[unit.name].melee.reach
        return max(1, min(feet // 5, self.squares(feet * FOOT)))

    def fresh_turn(self, unit: Unit) -> Tally:
        """`allowance` is all the movement granted so far; the others are flags."""
        return {"primary": 1, "move": 1, "allowance": self.pace(unit), "stepped": 0}


@dataclass(frozen=True, eq=False)
class Turn:
    fight: Fight
    state: State
    unit: Unit

    @property
    def name(self) -> str:
        return self.unit.name

    @property
    def book(self) -> Rulebook:
        return self.fight.book

    @property
    def sheet(self) -> Sheet:
        return self.fight.sheets[self.name]

    @property
    def pace(self) -> int:
        return self.fight.pace(self.unit)

    @property
    def left(self) -> float:
        """Movement that it can spend without touching its primary action."""
        # Rounded, since sums of √2 drift in the last digit.
        return round(self.unit.count("allowance") - self.unit.moved, 9)

    @property
    def most(self) -> float:
        """Movement that it can spend if its primary action becomes a second move."""
        return self.left + self.pace * self.has_primary

    @property
    def has_primary(self) -> bool:
        return bool(self.unit.count("primary"))

    @property
    def has_whole_move(self) -> bool:
        return bool(self.unit.count("move")) and not self.unit.moved

    def walker(self, *, times: int = 1, through: Unit | None = None) -> Walker:
        fight, unit = self.fight, self.unit
        prices = {
            kind: going._replace(times=going.times * times)
            for kind, going in fight.priced(PRICES).items()
        }
        enemies = self.state.enemies(unit)
        blocked = tuple(it.footprint for it in enemies if not it.has("yielding") and it != through)
        mover = Mover(fight.geometry, unit.span, price_list(prices), blocked, unit.diagonals)
        return Walker(fight, self.state, unit, mover)

    def need_primary(self) -> None:
        if not self.has_primary:
            raise self.book.refuse(
                "turn", f"{self.name} has already spent the primary action.", "action spent"
            )

    def need_whole_move(self) -> None:
        if self.unit.moved:
            raise self.book.refuse(
                "turn.whole-move",
                f"That takes a whole move action, and {self.name} has spent movement.",
                "already moved",
            )
        if not self.has_whole_move:
            self.need_primary()

    def need_both(self, rule: str) -> None:
        if not (self.has_whole_move and self.has_primary):
            raise self.book.refuse(
                rule,
                f"That takes both actions, and {self.name} has used one.",
                "needs both actions",
            )

    def need_footing(self) -> None:
        if self.unit.has("prone"):
            raise self.book.refuse("prone", f"{self.name} is prone: stand or crawl.", "prone")

    def need_freedom(self) -> None:
        if self.unit.count("stepped"):
            raise self.book.refuse(
                "threat.step",
                f"{self.name} took a 5-ft step, and so makes no other move this round.",
                "took a step",
            )

    def spend(self, table: Table, what: str, rule: str = "turn", **tally: float) -> None:
        text = f"{self.name} spends {what}."
        table.emit(Spent(unit=self.name, tally=tally, text=text, rules=self.book.ids(rule)))

    def spend_primary(self, table: Table) -> None:
        self.spend(table, "the primary action", primary=0)

    def spend_both(self, table: Table) -> None:
        self.spend(table, "both actions", primary=0, move=0, allowance=0)

    def spend_whole_move(self, table: Table) -> None:
        if self.has_whole_move:
            self.spend(table, "the move action", "turn.whole-move", move=0, allowance=0)
        else:
            self.spend_primary(table)

    def afford(self, table: Table, cost: float) -> None:
        """Make the primary action a second move, if `cost` needs it."""
        if not self.covers(cost):
            allowance = self.unit.count("allowance") + self.pace
            what = "the primary action on a second move"
            self.spend(table, what, "turn.second-move", primary=0, allowance=allowance)

    def covers(self, cost: float) -> bool:
        return round(cost, 9) <= self.left
