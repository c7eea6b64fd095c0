"""A unit at the moment of deciding: its action, its bonus action and its movement."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.event_log import EventLog
from game.engine.events import Spent
from game.engine.state import State, Tally, Unit
from game.grid.lengths import FOOT
from game.grid.squares import Square
from game.mechanics.arena import Arena
from game.mechanics.unit_turn import UnitTurn
from game.rules.srd5.conditions import alive, incapacitated, rooted
from game.rules.srd5.creature import Creature
from game.rules.srd5.sheet import Mode, Options

GRAPPLE = "grapple"
"""The kind of link from a grappler to its captive."""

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

    def armed(self, state: State, unit: Unit) -> Creature:
        """The creature with the weapons that it can use just now."""
        creature = self.creatures[unit.name]
        return creature.while_holding if state.links and captive(state, unit) else creature

    def flying(self, unit: Unit) -> bool:
        """Anyone else who is off the ground is on a face, or in the middle of a jump."""
        return unit.elevation is not None and bool(self.of(unit).speeds["fly"])

    def reach(self, state: State, unit: Unit) -> int:
        return self.reach_of(self.armed(state, unit))

    def reach_of(self, creature: Creature) -> int:
        """In squares: one, or two with a long weapon unless the squares are wide."""
        feet = creature.melee.weapon.reach
        return 1 if feet <= 5 else max(1, min(feet // 5, int(self.in_squares(feet))))

    def reaches(self, state: State, unit: Unit, target: Unit) -> bool:
        return self.can_strike(state, unit, self.reach(state, unit), target)

    def touches(self, state: State, unit: Unit, target: Unit) -> bool:
        return self.can_strike(state, unit, 1, target)

    def count(self, log: EventLog, name: str, text: str, rule: str, tally: Tally) -> None:
        log.emit(Spent(unit=name, tally=tally, text=text, rules=self.book.ids(rule)))


def captive(state: State, unit: Unit) -> Unit | None:
    for link in state.links:
        if link.kind == GRAPPLE and link.unit == unit.name:
            return state.units[link.other]
    return None


def others(state: State, unit: Unit) -> list[Unit]:
    """Everyone else who takes up room, which the dying still do."""
    return [
        it for it in state.units.values() if it.name != unit.name and (it.standing or alive(it))
    ]


@dataclass(eq=False)
class Turn(UnitTurn[Fight]):
    floods: dict[object, dict[Square, float]] = field(default_factory=dict, init=False)
    """Searches already made, since several offers need the same one."""

    @property
    def creature(self) -> Creature:
        return self.fight.creatures[self.unit.name]

    @property
    def armed(self) -> Creature:
        return self.fight.armed(self.state, self.unit)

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
        self, log: EventLog, what: str, rule: str = "turn", movement: float = 0, **tally: float
    ) -> None:
        """Whatever it spends, it has stopped running to do so."""
        super().spend(log, what, rule, movement, paused=log[self.name].steps, **tally)

    def spend_action(self, log: EventLog, **tally: float) -> None:
        self.spend(log, "an action", "turn", actions=self.unit.count("actions") - 1, **tally)

    def spend_bonus(self, log: EventLog, **tally: float) -> None:
        self.spend(log, "the bonus action", "turn.bonus", bonus=0, **tally)

    def spend_attack(self, log: EventLog, **tally: float) -> None:
        if left := self.unit.count("attacks"):
            self.spend(log, "another attack", "attack.extra", attacks=left - 1, **tally)
        else:
            self.spend_action(log, attacks=self.creature.sheet.attacks - 1, **tally)
