"""A unit at the moment of deciding: its action, its bonus action and its movement."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.events import Spent
from game.engine.state import State, Tally, Unit
from game.engine.table import Table
from game.grid.lengths import FOOT
from game.grid.squares import Square
from game.lazy import cached_property
from game.mechanics.arena import Arena
from game.mechanics.moment import Moment
from game.rules.srd5.conditions import alive, incapacitated, rooted
from game.rules.srd5.creature import Creature
from game.rules.srd5.sheet import Mode, Options

FRESH_TURN: Tally = {
    **dict.fromkeys(("actions", "bonus", "handling"), 1),
    # "attacks" are those left of an Attack action; "paused" is the count of steps at the last stop.
    **dict.fromkeys(("attacks", "dashes", "paused", "reacted"), 0),
    **dict.fromkeys(("swung", "sneaked", "surged", "cast", "slotted"), 0),
}


@dataclass(frozen=True, eq=False)
class Fight(Arena):
    options: Options
    creatures: Mapping[str, Creature]

    def of(self, unit: Unit) -> Creature:
        return self.creatures[unit.name]

    def in_squares(self, feet: float) -> float:
        return feet * FOOT / self.scenario.square

    def speed(self, unit: Unit, mode: Mode = "speed") -> float:
        """In feet."""
        return 0 if rooted(unit) else self.of(unit).speeds[mode]

    def reach(self, unit: Unit) -> int:
        """In squares: one, or two with a long weapon unless the squares are wide."""
        return self._reaches[unit.name]

    @cached_property
    def _reaches(self) -> dict[str, int]:
        feet = {name: it.melee.weapon.reach for name, it in self.creatures.items()}
        return {name: max(1, min(it // 5, int(self.in_squares(it)))) for name, it in feet.items()}

    def reaches(self, state: State, unit: Unit, target: Unit) -> bool:
        return self.can_strike(state, unit.footprint, self.reach(unit), target.footprint)

    def touches(self, state: State, unit: Unit, target: Unit) -> bool:
        return self.can_strike(state, unit.footprint, 1, target.footprint)

    def count(self, table: Table, name: str, text: str, rule: str, tally: Tally) -> None:
        table.emit(Spent(unit=name, tally=tally, text=text, rules=self.book.ids(rule)))


def others(state: State, unit: Unit) -> list[Unit]:
    """Everyone else who takes up room, which the dying still do."""
    return [
        it for it in state.units.values() if it.name != unit.name and (it.standing or alive(it))
    ]


@dataclass(eq=False)
class Turn(Moment[Fight]):
    floods: dict[object, dict[Square, float]] = field(default_factory=dict, init=False)
    """Searches already made, since several offers need the same one."""

    @property
    def creature(self) -> Creature:
        return self.fight.creatures[self.unit.name]

    @property
    def left(self) -> float:
        return self.remaining()

    def remaining(self, mode: Mode = "speed", *, dashes: int = 0) -> float:
        """Squares that it can still cover at one speed. All its moves count against each."""
        feet = self.fight.speed(self.unit, mode) * (1 + self.unit.count("dashes") + dashes)
        # Rounded, since sums of √2 drift in the last digit.
        return max(0, round(self.fight.in_squares(feet) - self.unit.moved, 9))

    @property
    def has_bonus(self) -> bool:
        return bool(self.unit.count("bonus"))

    def need_wits(self) -> None:
        if why := incapacitated(self.unit):
            raise self.book.refuse("condition", f"{self.name} is {why}, and cannot act.", why)

    def need_action(self) -> None:
        self.need_wits()
        if not self.unit.count("actions"):
            raise self.book.refuse("turn", f"{self.name} has no action left.", "action spent")

    def need_bonus(self) -> None:
        self.need_wits()
        if not self.has_bonus:
            message = f"{self.name} has taken its bonus action."
            raise self.book.refuse("turn.bonus", message, "bonus action spent")

    def need_attack(self) -> None:
        (self.need_wits if self.unit.count("attacks") else self.need_action)()

    def need_speed(self) -> None:
        if why := rooted(self.unit):
            rule = "grapple" if why == "grappled" else "condition"
            raise self.book.refuse(rule, f"{self.name} is {why}, so its Speed is 0.", why)

    def spend(
        self, table: Table, what: str, rule: str = "turn", movement: float = 0, **tally: float
    ) -> None:
        """Whatever it spends, it has stopped running to do so."""
        super().spend(table, what, rule, movement, paused=table[self.name].steps, **tally)

    def spend_action(self, table: Table, **tally: float) -> None:
        self.spend(table, "an action", "turn", actions=self.unit.count("actions") - 1, **tally)

    def spend_bonus(self, table: Table, **tally: float) -> None:
        self.spend(table, "the bonus action", "turn.bonus", bonus=0, **tally)

    def spend_attack(self, table: Table, **tally: float) -> None:
        if left := self.unit.count("attacks"):
            self.spend(table, "another attack", "attack.extra", attacks=left - 1, **tally)
        else:
            self.spend_action(table, attacks=self.creature.sheet.attacks - 1, **tally)
