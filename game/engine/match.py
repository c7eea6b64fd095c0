"""A game in progress: it takes orders, keeps the record, and can go back and forward in it."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine import calls
from game.engine.checking import check
from game.engine.dice import Luck
from game.engine.event_log import EventLog
from game.engine.events import AnyEvent, Event, fold
from game.engine.offers import RULING, CutShort, Decision, Plan, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.rulings import Assisted, Rewound, Ruling, Step
from game.engine.scenario import Scenario
from game.engine.state import Outcome, State
from game.engine.waivers import waive
from game.errors import FootworkError

_PLANS_KEPT = 32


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

    def _open(self, scenario: Scenario, record: Record) -> None:
        self.scenario = scenario
        self.notice: str | None = None
        """Set when a resumed turn no longer plays as it was recorded."""
        self._luck = Luck(record.seed, record.dice)
        self._orders, self._turns = list(record.orders), list(record.turns)
        self._undone, self._set_aside = list(record.undone), list(record.set_aside)
        self._log = EventLog(fold(scenario.start, record.events), self._luck, record.events)
        self._pending: Decision | None = None
        self._plans: dict[Order | str, Plan] = {}
        self._turn: Script
        self._begun: Plan | None = None
        """The last order that was not a reaction."""
        if not self.outcome:
            self._rewind(len(record.orders), len(record.events))

    @property
    def seed(self) -> int:
        return self._luck.seed

    @property
    def state(self) -> State:
        return self._log.state

    @property
    def pending(self) -> Decision | None:
        """Who must decide, and the offers. None once the game is over."""
        return self._pending

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def events(self) -> Sequence[Event]:
        """Everything that has happened, oldest first."""
        return tuple(self._log.events)

    def preview(self, order: Order | str) -> Preview:
        """What the order would cost and provoke, or why it is refused. No dice, no change."""
        return self._plan(order).preview

    def submit(self, order: Order | str) -> list[Event]:
        """Carry out the order and return its events; or raise `Refused`, with nothing changed."""
        return self._take(order)

    @property
    def can_undo(self) -> bool:
        """Whether there is an order to take back that rolled no dice and was no ruling."""
        return next(undoable(self), None) is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, *, referee: bool = False) -> bool:
        """Take back the last order, if that is allowed. Only a referee may take back a roll."""
        if not (self._orders if referee else self.can_undo):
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

    def _take(self, step: Step | str) -> list[Event]:
        """All of it or none. A step other than the next to redo leaves none to redo."""
        orders, told = len(self._orders), len(self._log.events)
        try:
            events = self._carry_out(step)
        except BaseException:
            # A wrong scripted die, or Ctrl-C, can stop an order halfway.
            if len(self._orders) > orders:
                self._rewind(orders, told)
            raise
        if self._undone and self._undone.pop() != self._orders[-1].order:
            self._undone.clear()
        return events

    def _carry_out(self, step: Step | str) -> list[Event]:
        return self._rule(step) if isinstance(step, Ruling) else self._play(step)

    def _plan(self, order: Order | str) -> Plan:
        """An order is mostly given just after its preview, so the last few plans are kept."""
        if plan := self._plans.get(order):
            return plan
        if len(self._plans) >= _PLANS_KEPT:
            self._plans.clear()
        plan = self._plans[order] = check(self.scenario, self.state, self._pending, order)
        return plan

    def _play(self, order: Order | str) -> list[Event]:
        plan = self._plan(order)
        preview, before = plan.preview, len(self._log.events)
        if preview.refusal:
            raise preview.refusal
        order = preview.order
        action = self._pending and self._pending.action(order.action)
        if action and (action.shape is Shape.ROUTE or order.then) and preview.path:
            # The record holds every step, so that no change to the search can alter it.
            order = replace(order, along=tuple(preview.path), via=(), cheapest=False)
        self._orders.append(Played(order, before))
        if self._pending and self._pending.decline is None:
            self._begun = plan
        self._advance(plan)
        return list(self._log.events[before:])

    def _rule(self, ruling: Ruling) -> list[Event]:
        scenario, log, decision = self.scenario, self._log, self._pending
        if decision is None:
            raise calls.refuse(scenario, "The game is over. Rewind it first.")
        played = Played(ruling, len(log.events))
        if isinstance(ruling, Assisted):
            plan = self._plan(ruling.order)
            if plan.preview.refusal and not ruling.waived:
                raise plan.preview.refusal
            if plan.preview.refusal:
                plan = waive(scenario, self.state, decision, plan.preview)
            self._orders.append(played)
            calls.type_dice(scenario, log, ruling.dice)
            self._begun = self._begun if decision.reaction else plan
            self._advance(plan)
            return list(log.events[played.event :])
        call = calls.call(scenario, self.state, ruling)
        self._orders.append(played)
        if decision.reaction or isinstance(ruling, Rewound):
            call.effect(log)
            actor = self._begun.preview.order.unit if self._begun else decision.unit
            if call.upsets({actor, decision.unit}):
                calls.tell(scenario, log, f"{actor}'s order is cut short.")
                self._cut_short()
        else:
            # The rules take it as an order that costs nothing, and so ask again from the new state.
            self._advance(Plan(Preview(Order(decision.unit, RULING), ""), call.effect))
        return list(log.events[played.event :])

    def _cut_short(self) -> None:
        try:
            self._pending, self._plans = self._turn.throw(CutShort(self._begun)), {}
        except (StopIteration, CutShort):
            self._advance(None)

    def _advance(self, plan: Plan | None) -> None:
        """Let the rules play on until they have a question or a result."""
        self._pending, self._plans = None, {}
        while True:
            try:
                self._pending = self._turn.send(plan) if plan else next(self._turn)
            except StopIteration:
                if self.state.outcome:
                    return
                self._turns.append(TurnStart(len(self._orders), len(self._log.events)))
                self._log.unanswered()  # As after a resumed game, nothing carries over.
                self._turn, plan = self.scenario.rules.play_turn(self._log), None
            else:
                return

    def _rewind(self, orders: int, events: int) -> None:
        """Stand just after the first `orders` orders, by playing that turn again up to there."""
        self._turns = [turn for turn in self._turns if turn.order <= orders]
        turn = self._turns[-1]
        again = [played.order for played in self._orders[turn.order : orders]]
        recorded = self._log.events[turn.event : events]
        self._restart_turn()
        if not again and not recorded:
            return
        try:
            for step in again:
                self._carry_out(step)
        except FootworkError:
            same = False
        else:
            same = _facts(self._log.events[turn.event :]) == _facts(recorded)
        if not same:
            self._set_aside.append(tuple(recorded))
            self._turns = self._turns[: self._turns.index(turn) + 1]
            self._undone.clear()
            self._restart_turn()
            self.notice = (
                "The rules have changed since this turn was played, so it starts again. "
                "What happened the first time is kept in the save."
            )

    def _restart_turn(self) -> None:
        turn = self._turns[-1]
        del self._orders[turn.order :]
        events = self._log.events[: turn.event]
        self._log = EventLog(fold(self.scenario.start, events), self._luck, events)
        self._turn = self.scenario.rules.play_turn(self._log)
        self._advance(None)


def record_of(match: Match) -> Record:
    events = match._log.events
    return Record(
        seed=match.seed,
        dice=match._luck.script,
        orders=tuple(match._orders),
        events=tuple(events),
        turns=tuple(match._turns),
        checkpoint=fold(match.scenario.start, events[: match._turns[-1].event]),
        undone=tuple(match._undone),
        set_aside=tuple(match._set_aside),
    )


def undoable(match: Match) -> Iterator[Order]:
    """The orders that one undo after another would take back, latest first."""
    events, end = match._log.events, None
    for order, start in reversed(match._orders):
        if not isinstance(order, Order) or any(event.rolls for event in events[start:end]):
            return
        yield order
        end = start


def rule(match: Match, ruling: Ruling) -> list[Event]:
    """As `Match.submit`, for the referee."""
    return match._take(ruling)


def rewind(match: Match, orders: int | None = None) -> bool:
    """The referee goes back to just after the first `orders`, or by one, and the log says so."""
    steps = [played.order for played in match._orders]
    real = [number for number, step in enumerate(steps) if not isinstance(step, Rewound)]
    taken = real[-1:] if orders is None else [number for number in real if number >= orders]
    if not taken:
        return False
    # Word of earlier rewinds is carried along, so that none can be hidden by another.
    kept = max((number + 1 for number in real if number < taken[0]), default=0)
    count = sum(step.orders if isinstance(step, Rewound) else 1 for step in steps[kept:])
    match._undone += [steps[number] for number in reversed(taken)]
    match._rewind(kept, match._orders[kept].event)
    match._rule(Rewound(count))
    return True


def resume(scenario: Scenario, record: Record) -> Match:
    """Carry on from a record. Only its unfinished turn is put to the rules again."""
    return fork(scenario, record, len(record.orders))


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


def _facts(events: Iterable[Event]) -> list[Event]:
    """Events without their wording, which may improve from one release to the next."""
    return [replace(event, text="", rules=()) for event in events]
