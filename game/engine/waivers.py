"""Carrying out a refused order, under rules of which the engine knows nothing.

It supposes the unit to be in better and better circumstances until the rules allow the order:
with nothing spent, free of its conditions and ties, and standing nearer. The rules then
resolve it as they would any other.
"""

import dataclasses
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.engine import calls
from game.engine.event_log import EventLog
from game.engine.events import Declared, Spent
from game.engine.offers import Decision, Plan, Script, Shape
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.engine.state import State
from game.errors import BadInput, Refused
from game.grid.squares import Box, Square, edge, square

_AROUND = 3
"""How many squares from its target the unit may be supposed, off the straight way there."""


class _Case(NamedTuple):
    """What the unit is supposed to be."""

    at: Square
    fresh: bool = True
    """With nothing spent."""
    free: bool = True
    """With no statuses, and tied to nobody."""


def waive(scenario: Scenario, state: State, decision: Decision, refused: Preview) -> Plan:
    """The plan for an order that has this refusal. Raises `Refused` if there can be none."""
    order = refused.order
    decision = decision.for_unit(order.unit)
    action = decision.action(order.action)
    if decision.supposing and action and decision.unit == order.unit:
        waiver = _Waiver(scenario, state, decision, refused)
        if plan := waiver.by_the_rules(action.shape):
            return plan
        if action.shape is Shape.ROUTE and order.target:
            return waiver.by_hand(square(order.target))
    raise calls.refuse(
        scenario,
        f"{refused.refusal} Waiving that leaves the rules nothing to carry out. "
        "Set the outcome by hand.",
    )


class _Waiver:
    def __init__(
        self, scenario: Scenario, state: State, decision: Decision, refused: Preview
    ) -> None:
        self._scenario, self._state, self._decision = scenario, state, decision
        self._refused, self._order = refused, refused.order
        self._unit = unit = state.units[decision.unit]
        rested = (scenario.rules.rehearse(state, unit.name).state or state).units[unit.name]
        self._fresh = {key: full for key, full in rested.tally.items() if full != unit.count(key)}

    def by_the_rules(self, shape: Shape) -> Plan | None:
        case = next(filter(self._plan, map(_Case, self._squares(shape))), None)
        if case is None:
            return None
        if self._plan(spent := case._replace(fresh=False)):
            case = spent
        if self._plan(bound := case._replace(free=False)):
            case = bound
        plan = self._plan(case)
        return plan and Plan(plan.preview, lambda log: self._carry_out(log, case, plan))

    def by_hand(self, at: Square) -> Plan:
        calls.need_room(self._scenario, self._state, self._unit, at)

        def effect(log: EventLog) -> None:
            self._announce(log)
            if at != self._unit.at:
                calls.place(self._scenario, log, self._unit.name, at)

        return Plan(dataclasses.replace(self._refused, refusal=None), effect)

    def _announce(self, log: EventLog) -> None:
        refusal = self._refused.refusal
        assert refusal
        # The reason would give a secret order away.
        why = "" if self._decision.secret else f" {refusal.message}"
        calls.tell(self._scenario, log, f"a refusal is waived for {self._unit.name}.{why}")

    def _carry_out(self, log: EventLog, case: _Case, plan: Plan) -> Script:
        unit = self._unit
        self._announce(log)
        # A blow can be struck from where it stands, but a route must start where it was planned.
        if case.at != unit.at and (plan.preview.path or self._is_declared(case)):
            calls.place(self._scenario, log, unit.name, case.at)
        if case.fresh:
            self._count(log, self._fresh, 0)
        yield from plan.carry_out(log)
        if case.fresh:
            as_it_was = {key: unit.count(key) for key in (*unit.tally, *self._fresh)}
            self._count(log, as_it_was, unit.moved)

    def _count(self, log: EventLog, tally: dict[str, float], moved: float) -> None:
        name, rules = self._unit.name, self._scenario.system.rulebook.ids(calls.RULE)
        text = f"{calls.MARK} what {name} has spent is set aside for the waiver."
        movement = moved - log[name].moved
        log.emit(Spent(unit=name, tally=tally, movement=movement, text=text, rules=rules))

    def _is_declared(self, case: _Case) -> bool:
        """Whether the order is for later, when the rules will look at where the unit really is."""
        state = self._supposed(case)
        scratch, rehearsal = EventLog(state), self._scenario.rules.rehearse(state, self._unit.name)
        if action := rehearsal.action(self._order.action):
            next(rehearsal.plan(action, self._order).carry_out(scratch), None)
        return any(isinstance(event, Declared) for event in scratch.events)

    def _supposed(self, case: _Case) -> State:
        state, name = self._state, self._unit.name
        unit = replace(self._unit, at=case.at)
        if case.fresh:
            unit = replace(unit, tally=unit.tally | self._fresh, moved=0, steps=0)
            unit = replace(unit, used=(), uses_spent={}, slots_spent=())
        if case.free:
            unit = replace(unit, statuses=())
            links = tuple(link for link in state.links if name not in (link.unit, link.other))
            state = replace(state, links=links)
        return replace(state, units=state.units | {name: unit})

    def _plan(self, case: _Case) -> Plan | None:
        assert self._decision.supposing
        decision = self._decision.supposing(self._supposed(case))
        order = self._order if case.at == self._unit.at else replace(self._order, via=(), along=())
        if not (action := decision.action(order.action)):
            return None
        plan = decision.plan(action, order)
        return plan if plan.preview.allowed and not plan.preview.short else None

    def _squares(self, shape: Shape) -> Iterator[Square]:
        """Where to suppose it, nearest first."""
        unit, route = self._unit, self._refused.route
        yield unit.at
        if (target := self._target(shape)) is None:
            return
        way = route.squares if route and route.squares else _line(unit.at, (target.x, target.y))
        around = () if shape is Shape.ROUTE else target.grown(_AROUND).squares()
        by_distance = sorted(around, key=lambda at: (sum(Box(*at).gap(unit.footprint)), at))
        for at in dict.fromkeys((*way, *by_distance)):
            with suppress(Refused):
                calls.need_room(self._scenario, self._state, unit, at)
                yield at

    def _target(self, shape: Shape) -> Box | None:
        word = self._order.then or self._order.target
        if not word or (shape is Shape.CHOICE and not self._order.then):
            return None
        if word in self._state.units:
            return self._state.units[word].footprint
        with suppress(BadInput):
            return Box(*(edge(word)[0] if "|" in word else square(word)))
        return None


def _line(start: Square, end: Square) -> tuple[Square, ...]:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy))
    return tuple((x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(1, steps))
