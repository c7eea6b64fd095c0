"""A game in progress: it takes orders, keeps the record, and can go back and forward in it."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.alike import look_alike
from game.engine.applying import fold
from game.engine.dice import Luck
from game.engine.events import AnyEvent, Event
from game.engine.offers import Decision
from game.engine.orders import Order
from game.engine.position import Advance, Position
from game.engine.previews import Preview
from game.engine.rulings import Rewound, Ruling, Step
from game.engine.scenario import Scenario
from game.engine.state import Outcome, State
from game.errors import FootworkError, Refused


class Played(NamedTuple):
    order: Step
    event: int
    """How many events came before it."""


class TurnStart(NamedTuple):
    """A point between turns, as the number of orders and events before it."""

    order: int
    event: int


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A match's whole history, as plain data."""

    seed: int
    dice: tuple[int, ...] = ()
    orders: tuple[Played, ...]
    events: tuple[AnyEvent, ...]
    turns: tuple[TurnStart, ...]
    checkpoint: State
    """The state at the start of the last turn."""
    undone: tuple[Step, ...] = ()
    set_aside: tuple[tuple[AnyEvent, ...], ...] = ()
    """The events of turns that had to be played again."""


class Match:
    """One game of a scenario.

    `seed` fixes every roll. `dice` scripts the first faces rolled, in order.
    """

    def __init__(
        self, scenario: Scenario, seed: int | None = None, *, dice: Iterable[int] = ()
    ) -> None:
        if not isinstance(scenario, Scenario):
            raise TypeError("a Match needs a scenario, such as game.load('ford')")
        seed = secrets.randbelow(1_000_000) if seed is None else seed
        blank = Record(
            seed=seed,
            dice=tuple(dice),
            orders=(),
            events=(),
            turns=(TurnStart(0, 0),),
            checkpoint=scenario.start,
        )
        self._open(scenario, blank)

    def _open(self, scenario: Scenario, record: Record, why_not: str | None = None) -> None:
        self.scenario = scenario
        self.notice: str | None = why_not
        """Set when a resumed game does not go on just as it was recorded."""
        self._view_only = why_not
        self._luck = Luck(record.seed, record.dice)
        self._orders, self._turns = list(record.orders), list(record.turns)
        self._undone, self._set_aside = list(record.undone), list(record.set_aside)
        self._events = list(record.events)
        self._checkpoint = 0, scenario.start
        """The state after so many events, so that each record need apply only the newer ones."""
        self._position = Position(scenario, fold(scenario.start, record.events), self._luck)
        if not self.outcome and not why_not:
            self._rewind(len(record.orders), len(record.events))

    @property
    def seed(self) -> int:
        return self._luck.seed

    @property
    def state(self) -> State:
        return self._position.state

    @property
    def pending(self) -> Decision | None:
        """Who must decide, and the offers. None once the game is over, or if it cannot go on."""
        return self._position.pending

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def events(self) -> Sequence[Event]:
        """Everything that has happened, oldest first."""
        return tuple(self._events)

    def preview(self, order: Order | str) -> Preview:
        """What the order would cost and provoke, or why it is refused. No dice, no change."""
        if self._view_only:
            raise self._no_orders(self._view_only)
        return self._position.plan(order).preview

    def submit(self, order: Order | str) -> list[Event]:
        """Carry out the order and return its events; or raise `Refused`, with nothing changed."""
        return self._take(order)

    @property
    def can_undo(self) -> bool:
        """Whether there is an order to take back that rolled no dice and was no ruling."""
        return not self._view_only and next(undoable(self), None) is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, *, referee: bool = False) -> bool:
        """Take back the last order, if that is allowed. Only a referee may take back a roll."""
        if self._view_only or not (self._orders if referee else self.can_undo):
            return False
        last = self._orders[-1]
        self._undone.append(last.order)
        self._rewind(len(self._orders) - 1, last.event)
        return True

    def redo(self) -> list[Event]:
        """Give the last undone order again, if there is one."""
        if not self._undone:
            return []
        step = self._undone[-1]
        return self.submit(step) if isinstance(step, Order) else rule(self, step)

    def _no_orders(self, why: str) -> Refused:
        return self.scenario.system.rulebook.refuse("order.turn", why)

    def _take(self, step: Step | str) -> list[Event]:
        """A step other than the next to redo leaves none to redo."""
        if self._view_only:
            raise self._no_orders(self._view_only)
        events = self._carry_out(step)
        if self._undone and self._undone.pop() != self._orders[-1].order:
            self._undone.clear()
        return events

    def _carry_out(self, asked: Step | str) -> list[Event]:
        step, advance = self._position.play(asked)
        self._orders.append(Played(step, len(self._events)))
        self._record(advance)
        return [*advance.events]

    def _record(self, advance: Advance) -> None:
        for count in advance.turns:
            self._turns.append(TurnStart(len(self._orders), len(self._events) + count))
        self._events += advance.events

    def _rewind(self, orders: int, events: int) -> None:
        """Stand just after the first `orders` orders, by playing that turn again up to there."""
        self._turns = [turn for turn in self._turns if turn.order <= orders]
        turn, turns = self._turns[-1], len(self._turns)
        again = [played.order for played in self._orders[turn.order : orders]]
        recorded = self._events[turn.event : events]
        start = fold(self.scenario.start, self._events[: turn.event])
        self._restart_turn(start)
        if (again or recorded) and not self._comes_to(again, fold(start, recorded)):
            self._set_aside.append(tuple(recorded))
            del self._turns[turns:]
            self._undone.clear()
            self._restart_turn(start)
            self.notice = (
                "The rules have changed since this turn was played, so it starts again. "
                "What happened the first time is kept in the save."
            )

    def _last_turns_start(self) -> State:
        (told, state), end = self._checkpoint, self._turns[-1].event
        self._checkpoint = end, fold(state, self._events[told:end])
        return self._checkpoint[1]

    def _restart_turn(self, start: State) -> None:
        turn = self._turns[-1]
        self._checkpoint = turn.event, start
        del self._orders[turn.order :], self._events[turn.event :]
        self._position = Position(self.scenario, start, self._luck)
        self._record(self._position.begin())

    def _comes_to(self, steps: Sequence[Step], recorded: State) -> bool:
        """Play these, and say whether the players would see what they saw before."""
        try:
            for step in steps:
                self._carry_out(step)
        except FootworkError:
            return False
        return look_alike(self.state, recorded)


def position_of(match: Match, luck: Luck) -> Position:
    """A fork of the game as it stands, to try orders on. The game's own dice stay unseen."""
    return match._position.fork(luck)


def position_as_known(match: Match, luck: Luck) -> Position:
    """Likewise, with nothing in it that the deciding side does not know. A player uses this one."""
    return match._position.fork_as_known(luck)


def record_of(match: Match) -> Record:
    events = match._events
    return Record(
        seed=match.seed,
        dice=match._luck.script,
        orders=tuple(match._orders),
        events=tuple(events),
        turns=tuple(match._turns),
        checkpoint=match._last_turns_start(),
        undone=tuple(match._undone),
        set_aside=tuple(match._set_aside),
    )


def orders_given(match: Match) -> int:
    """Rulings count too."""
    return len(match._orders)


def undoable(match: Match) -> Iterator[Order]:
    """The orders that one undo after another would take back, latest first."""
    events, end = match._events, None
    for order, start in reversed(match._orders):
        if not isinstance(order, Order) or any(event.rolls for event in events[start:end]):
            return
        yield order
        end = start


def rule(match: Match, ruling: Ruling) -> list[Event]:
    """As `Match.submit`, for the referee."""
    return match._take(ruling)


def widen(match: Match, scenario: Scenario) -> None:
    """Carry the same game on in a scenario that differs only in what it has in reserve."""
    match._open(scenario, record_of(match))


def rewind(match: Match, orders: int | None = None) -> bool:
    """The referee goes back to just after the first `orders`, or by one, and the log says so."""
    steps = [played.order for played in match._orders]
    real = [number for number, step in enumerate(steps) if not isinstance(step, Rewound)]
    taken = real[-1:] if orders is None else [number for number in real if number >= orders]
    if not taken or match._view_only:
        return False
    # Word of earlier rewinds is carried along, so that none can be hidden by another.
    kept = max((number + 1 for number in real if number < taken[0]), default=0)
    count = sum(step.orders if isinstance(step, Rewound) else 1 for step in steps[kept:])
    match._undone += [steps[number] for number in reversed(taken)]
    match._rewind(kept, match._orders[kept].event)
    match._carry_out(Rewound(count))
    return True


def resume(scenario: Scenario, record: Record) -> Match:
    """Carry on from a record. Only its unfinished turn is put to the rules again."""
    return fork(scenario, record, len(record.orders))


def for_viewing(scenario: Scenario, record: Record, why: str) -> Match:
    """A record that the rules cannot carry on from. It takes no orders."""
    match = Match.__new__(Match)
    match._open(scenario, record, why)
    return match


def fork(scenario: Scenario, record: Record, orders: int) -> Match:
    """A game that stands just after the first `orders` of a record. Redo gives the rest."""
    if later := record.orders[orders:]:
        record = replace(
            record,
            orders=record.orders[:orders],
            events=record.events[: later[0].event],
            turns=tuple(turn for turn in record.turns if turn.order <= orders),
            undone=(*record.undone, *(played.order for played in reversed(later))),
        )
    match = Match.__new__(Match)
    match._open(scenario, record)
    return match
