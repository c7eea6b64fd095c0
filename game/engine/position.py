"""A game at one decision, with no history but its own turn's. It takes orders, and it forks."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine import calls
from game.engine.checking import check
from game.engine.dice import Luck
from game.engine.event_log import EventLog
from game.engine.events import AnyEvent
from game.engine.imagining import imagined
from game.engine.offers import RULING, CutShort, Decision, Plan, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.rulings import Assisted, Rewound, Ruling, Step
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unseen import as_known
from game.engine.waivers import waive

_PLANS_KEPT = 32
_ORDER = Order, str


class Advance(Struct, frozen=True):
    """All that happened between one decision and the next."""

    events: list[AnyEvent]
    turns: list[int]
    """For each turn that began, how many of the events came before it."""


class _Forgetting(NamedTuple):
    """The step at which a fork loses all that a side does not know."""

    side: str


class _Past(Struct, frozen=True):
    """How a turn came to where it is. A fork changes the dice, so each step has its own."""

    start: State
    luck: Luck
    steps: tuple[tuple[Step | _Forgetting, Luck], ...] = ()


class Position:
    """The rules play a turn as a generator, which cannot be copied.

    So a fork shares the state and the decision, and plays the turn's orders again only when it
    is first given one of its own.
    """

    def __init__(self, scenario: Scenario, start: State, luck: Luck) -> None:
        """`start` is a state between turns. Nothing is played until `begin`."""
        self.scenario, self.luck = scenario, luck
        self.state = start
        self.pending: Decision | None = None
        self._past = _Past(start, luck)
        self._turn: _RunningTurn | None = None
        self._plans: dict[Order | str, Plan] = {}

    def begin(self) -> Advance:
        """Play up to the first decision."""
        turn = _RunningTurn(self.scenario, self.state, self.luck)
        turn.send(None)
        return self._play_on(turn, 0)

    def fork(self, luck: Luck) -> "Position":
        """The same position, in which every roll to come is from `luck`."""
        fork = Position(self.scenario, self.state, luck)
        fork.pending, fork._past = self.pending, self._past
        return fork

    def fork_as_known(self, luck: Luck) -> "Position":
        """A fork in which there is nothing that the deciding side does not know."""
        fork = self.fork(luck)
        if not self.pending:
            return fork
        step = _Forgetting(self.pending.side)
        if imagined(self.scenario, self.state, step.side) is not self.state:
            turn = fork._catch_up()
            turn.log.luck = luck
            turn.forget(step.side)
            fork._past = replace(fork._past, steps=(*fork._past.steps, (step, luck)))
            fork._play_on(turn, 0)
        return fork

    def preview(self, order: Order | str) -> Preview:
        return self.plan(order).preview

    def play(self, asked: Step | str) -> tuple[Step, Advance]:
        """Carry out all of it or none. Also gives the step in the form that is recorded."""
        turn, past = self._turn or self._catch_up(), self._past
        step, carry_out = turn.prepare(asked, self.plan)
        told, before = len(turn.log.events), (self.state, self.pending)
        try:
            turn.log.luck = self.luck
            carry_out()
            self._past = _Past(past.start, past.luck, (*past.steps, (step, self.luck)))
            return step, self._play_on(turn, told)
        except BaseException:
            # A wrong scripted die, or Ctrl-C, can stop an order halfway.
            self._past, self._turn, self._plans = past, None, {}
            self.state, self.pending = before
            raise

    def plan(self, order: Order | str) -> Plan:
        """An order is mostly given just after its preview, so the last few plans are kept."""
        if plan := self._plans.get(order):
            return plan
        if len(self._plans) >= _PLANS_KEPT:
            self._plans.clear()
        plan = self._plans[order] = check(self.scenario, self.state, self.pending, order)
        return plan

    def _play_on(self, turn: "_RunningTurn", told: int) -> Advance:
        """Begin turns until the rules have a question or a result."""
        advance = Advance(turn.log.events[told:], [])
        while turn.pending is None and not turn.log.state.outcome:
            self._past = _Past(turn.log.state, self.luck)
            turn = _RunningTurn(self.scenario, turn.log.state, self.luck)
            turn.send(None)
            advance.turns.append(len(advance.events))
            advance.events.extend(turn.log.events)
        self._turn, self._plans = turn, {}
        self.state, self.pending = turn.log.state, turn.pending
        return advance

    def _catch_up(self) -> "_RunningTurn":
        turn = _RunningTurn(self.scenario, self._past.start, self._past.luck)
        if self.pending:
            turn.send(None)
            for step, luck in self._past.steps:
                turn.log.luck = luck
                if isinstance(step, _Forgetting):
                    turn.forget(step.side)
                else:
                    _, carry_out = turn.prepare(step, turn.check)
                    carry_out()
        # Plans belong to the generator whose decision they answer.
        self._turn, self.pending, self._plans = turn, turn.pending, {}
        return turn


class _RunningTurn:
    """The rules' generator for one turn, and the way from an order to its events."""

    def __init__(self, scenario: Scenario, start: State, luck: Luck) -> None:
        self._scenario, self.log = scenario, EventLog(start, luck)
        self.log.watcher = scenario.rules.watcher(start)
        self.pending: Decision | None = None
        self._script: Script = scenario.rules.play_turn(self.log)
        self._begun: Plan | None = None
        """The last order that was not a reaction."""

    def check(self, order: Order | str) -> Plan:
        return check(self._scenario, self.log.state, self.pending, order)

    def prepare(
        self, asked: Step | str, plan_for: Callable[[Order | str], Plan]
    ) -> tuple[Step, Callable[[], None]]:
        """Raises `Refused`, having changed nothing."""
        scenario, state, decision = self._scenario, self.log.state, self.pending
        if isinstance(asked, _ORDER):
            plan = plan_for(asked)
            preview = plan.preview
            if preview.refusal:
                raise preview.refusal
            order = self._as_recorded(preview) if preview.route else preview.order
            return order, partial(self._answer, plan)
        if decision is None:
            raise calls.refuse(scenario, "The game is over. Rewind it first.")
        if not isinstance(asked, Assisted):
            call = calls.call(scenario, state, asked)
            if decision.reaction and not call.interrupts:
                why = "A reaction is awaited, and an order is half done. Let it be answered first."
                raise calls.refuse(scenario, why)
            return asked, partial(self._rule, decision, asked, call)
        plan = plan_for(asked.order)
        if plan.preview.refusal and not asked.waived:
            raise plan.preview.refusal
        if plan.preview.refusal:
            plan = waive(scenario, state, decision, plan.preview)
        return asked, partial(self._assist, asked, plan)

    def send(self, plan: Plan | None) -> None:
        self.pending = None
        try:
            asked = self._script.send(plan) if plan else next(self._script)
        except StopIteration:
            return
        self.pending = as_known(asked, self.log.state)

    def forget(self, side: str) -> None:
        """Go on from what the side knows. No event does this, so it is for forks alone."""
        decision, state = self.pending, self.log.state
        assert decision
        acting = [state.active] if decision.reaction and state.active else []
        self.log.state = imagined(self._scenario, state, side, acting)
        if not decision.reaction:
            self.send(Plan(Preview(Order(decision.unit, RULING), "")))
            self.pending = self.pending and self.pending.for_unit(decision.unit)

    def _as_recorded(self, preview: Preview) -> Order:
        """With every step of its route, so that no change to the search can alter it."""
        order, path = preview.order, preview.path
        action = path and self.pending and self.pending.action(order.action)
        if path and action and (action.shape is Shape.ROUTE or order.then):
            return replace(order, along=tuple(path), via=(), cheapest=False)
        return order

    def _answer(self, plan: Plan) -> None:
        if self.pending and self.pending.decline is None:
            self._begun = plan
        self.send(plan)

    def _assist(self, assisted: Assisted, plan: Plan) -> None:
        calls.type_dice(self._scenario, self.log, assisted.dice)
        self._answer(plan)

    def _rule(self, decision: Decision, ruling: Ruling, call: calls.Call) -> None:
        if not decision.reaction and not isinstance(ruling, Rewound):
            # The rules take it as an order that costs nothing, and so ask again from the new state.
            self.send(Plan(Preview(Order(decision.unit, RULING), ""), call.effect))
            return
        call.effect(self.log)
        actor = self._begun.preview.order.unit if self._begun else decision.unit
        if call.upsets({actor, decision.unit}):
            calls.tell(self._scenario, self.log, f"{actor}'s order is cut short.")
            self.pending = None
            with suppress(StopIteration, CutShort):
                self.pending = as_known(self._script.throw(CutShort(self._begun)), self.log.state)
