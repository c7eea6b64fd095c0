"""A unit at the moment of deciding, and the prices of what it may do."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple, NoReturn, TypeVar

from game.engine.event_log import EventLog
from game.engine.events import Spent
from game.engine.offers import Action, Decision, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.rulebook import Rulebook
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.board import Board
from game.grid.squares import Square
from game.lazy import cached_property
from game.mechanics.arena import Arena
from game.mechanics.strike import count_targets, legal_targets

Fight = TypeVar("Fight", bound=Arena)
Effect = Callable[[EventLog], Script | None]


class Price(NamedTuple):
    """What a deed costs, in words for its button and its preview, and the way to pay."""

    hint: str
    notes: tuple[Note, ...]
    pay: Callable[[EventLog], None]

    def then(self, deed: Effect) -> Effect:
        def effect(log: EventLog) -> Script | None:
            self.pay(log)
            return deed(log)

        return effect


FREE = Price("free", (), lambda log: None)


@dataclass(eq=False)
class Actor(Generic[Fight]):
    """The unit that is to be given an order. Each system's `Turn` builds on it."""

    fight: Fight
    state: State
    unit: Unit

    def __post_init__(self) -> None:
        self.name: str = self.unit.name
        self.book: Rulebook = self.fight.book

    @property
    def board(self) -> Board:
        return self.fight.scenario.board_in(self.state)

    def refuse(self, rule: str, why: str, brief: str = "") -> Refused:
        """`why` follows the unit's name, as "is prone" does."""
        return Refused(self.book.id(rule), f"{self.name} {why}.", brief)

    def need_movement(self, cost: float, allowance: float, rule: str) -> None:
        if refusal := self.fight.too_dear(self.unit, cost, allowance, rule):
            raise refusal

    def somewhere(self, ends: Mapping[Square, float], rule: str) -> Mapping[Square, float]:
        """Refuses a move that has no square to end on."""
        if not ends:
            raise self.refuse(rule, "has nowhere to go", "nowhere to go")
        return ends

    def enemy(self, name: str | None, rule: str) -> Unit:
        """The standing enemy that an order names."""
        return self.fight.enemy(self.state, self.unit, name, rule)

    def enemies_for(
        self,
        check: Callable[[Unit], object],
        rule: str,
        lack: str,
        brief: str = "",
        within: float = math.inf,
    ) -> Scope:
        """The enemies that `check` does not refuse. With none, the unit is said to have `lack`.

        It is not asked about those beyond `within` squares.
        """
        near = self.unit.near(self.state.enemies(self.unit), within)
        if names := legal_targets(near, check):
            return Scope(count_targets(names), names)
        raise self.refuse(rule, f"has {lack}", brief or lack)

    def decision(
        self, actions: Sequence[Action[Any]], default: str = "end", prompt: str = "is to play"
    ) -> Decision:
        """Asking for its order. `prompt` follows its name."""

        def supposing(state: State) -> Decision:
            actor = replace(self, state=state, unit=state.units[self.name])
            return actor.decision(actions, default, prompt)

        asking = f"{self.name} {prompt}."
        decision = Decision(self.unit.side, self.name, asking, actions, self, self.book, default)
        decision.state, decision.supposing = self.state, supposing
        return decision


class UnitTurn(Actor[Fight]):
    """The unit's tally holds `allowance`: all the movement granted to it so far this turn."""

    @property
    def left(self) -> float:
        """Movement that it can spend without touching its action."""
        # Rounded, since sums of √2 drift in the last digit.
        return round(self.unit.tally.get("allowance", 0) - self.unit.moved, 9)

    def covers(self, cost: float) -> bool:
        return round(cost, 9) <= self.left

    def spend(
        self, log: EventLog, what: str, rule: str = "turn", movement: float = 0, **tally: float
    ) -> None:
        text, rules = f"{self.name} spends {what}.", self.book.ids(rule)
        log.emit(Spent(unit=self.name, tally=tally, movement=movement, text=text, rules=rules))


class TwoMoveTurn(UnitTurn[Fight]):
    """For a system in which a unit may give up its action for a second move."""

    ACTION: ClassVar[str]
    """The action's key in the tally."""
    ACTION_NAME: ClassVar[str]
    NO_ATTACK: ClassVar[str]
    """The warning that a move will take it."""

    @property
    def pace(self) -> int:
        """The squares in one move."""
        raise NotImplementedError

    @property
    def has_action(self) -> bool:
        raise NotImplementedError

    @cached_property
    def most(self) -> float:
        """Movement that it can spend if its action becomes a second move."""
        return self.left + self.pace if self.has_action else self.left

    @property
    def longest_move(self) -> float:
        return max(self.left, min(self.pace, self.most))

    def no_attack(self) -> Note:
        return Note(self.NO_ATTACK, self.book.id("turn.second-move"), "risk")

    def second_move(self, cost: float) -> list[Note]:
        return [] if self.covers(cost) else [self.no_attack()]

    def afford(self, log: EventLog, cost: float) -> None:
        """Make the action a second move, if `cost` needs it."""
        if not self.covers(cost):
            tally = {self.ACTION: 0, "allowance": self.unit.count("allowance") + self.pace}
            self.spend(log, f"{self.ACTION_NAME} on a second move", "turn.second-move", **tally)

    def movement_price(self, cost: float, what: str, rule: str, hint: str, told: str) -> Price:
        """Of a deed that uses up movement. `what` names the amount, and `told` is its note."""

        def pay(log: EventLog) -> None:
            self.afford(log, cost)
            self.spend(log, what, rule, cost)

        return Price(hint, (Note(told, self.book.id(rule)), *self.second_move(cost)), pay)


AnyTurn = TypeVar("AnyTurn", bound=Actor[Any])


def no_charge(message: str) -> Action[Any]:
    """Never offered: it is there so that an order written for another system is told why not."""

    def refuse(turn: UnitTurn[Arena], order: Order | None = None) -> NoReturn:
        raise turn.book.refuse("charge", message)

    return Action("charge", "Charge", "charge", Shape.UNIT, refuse, refuse, lambda turn: False)


def end_action(*flags: str) -> Action[Any]:
    """Ending the turn, which gives up the movement left and the tally's `flags`."""

    def plan(turn: UnitTurn[Arena], order: Order) -> Plan:
        tally = {**dict.fromkeys(flags, 0), "allowance": turn.unit.moved}
        text = f"{turn.name}'s turn ends."
        event = Spent(unit=turn.name, tally=tally, text=text, rules=turn.book.ids("turn"))
        return Plan(Preview(order, "End turn"), lambda log: log.emit(event))

    return Action("end", "End turn", "turn", Shape.NONE, lambda turn: Scope(""), plan)
