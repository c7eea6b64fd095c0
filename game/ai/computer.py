"""A computer player: it watches one match, and gives the order for whoever must decide."""

import dataclasses
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from game.ai.memory import Progress, Turn
from game.ai.reacting import react
from game.ai.rolling import ROLLED
from game.ai.situation import Situation
from game.ai.tactics import TACTICS
from game.engine.match import Match, position_of
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.engine.state import Unit
from game.engine.view import view

DEFAULT = "tactical"
RANDOM = "random"
"""Any legal order: a yardstick for the other tactics."""


class Tactics(NamedTuple):
    """Who plays how. A side named here outranks the scenario's choice, and that, the default."""

    sides: Mapping[str, str] = {}
    default: str = DEFAULT

    def of(self, scenario: Scenario, unit: Unit) -> str:
        return self.sides.get(unit.side) or scenario.tactics.get(unit.name, self.default)


class Computer:
    def __init__(self, match: Match, tactics: Tactics | None = None) -> None:
        self._match, self._tactics = match, tactics or Tactics()
        # The seed only keeps games apart. The dice come from it by another road.
        self._tie_breaker = Random(f"ties {match.seed}")
        purposes = match.scenario.system.purposes
        self._attacks = *purposes.strike, *purposes.charge, *purposes.run
        self._attacks += *purposes.wrestle, *purposes.tend
        self._progress = Progress()
        self._health: dict[str, int] = {}
        """Each unit's, as its last turn began."""
        self._turn = Turn(0, "")

    def order(self) -> Order:
        match, decision = self._match, self._match.pending
        if decision is None:
            raise ValueError("the game is over")
        state = match.state
        tactic = self._tactics.of(match.scenario, state.units[decision.unit])
        if tactic == RANDOM:
            offer = self._tie_breaker.choice(
                [offer for offer in decision.offers if not offer.refusal]
            )
            target = None if offer.shape is Shape.NONE else self._tie_breaker.choice(offer.targets)
            return Order(decision.unit, offer.action, target)
        if decision.reaction and not any(action.ability for action in decision.actions):
            return Order(decision.unit, decision.default)
        turn = self._turn
        if (turn.round, turn.unit) != (state.round, decision.unit) or decision.reaction:
            hp = state.units[decision.unit].hp
            turn = Turn(state.round, decision.unit, hp < self._health.get(decision.unit, 0))
            if not decision.reaction:
                self._health[decision.unit] = hp
            self._progress.note(state)
        now = Situation(
            match.scenario,
            view(state, decision.side),
            decision,
            match.preview,
            self._tie_breaker,
            self._progress,
            turn,
            wary=tactic != "reckless",
        )
        if decision.reaction:
            return react(now, partial(position_of, match))
        if not now.purposes.one_order:
            self._turn = turn
        ideas = () if now.mine.helpless else (ROLLED if now.mine.rolled else TACTICS)[tactic]
        for idea in ideas:
            if order := idea(now):
                self._note(now, order)
                return order
        self._turn = Turn(0, "")
        return Order(decision.unit, decision.default)

    def _note(self, now: Situation, order: Order) -> None:
        turn = now.turn
        if order.action in self._attacks:
            turn.has_struck = True
        if now.decision.by_name[order.action].shape is Shape.ROUTE:
            turn.passed.clear()
        for power in (power for power in now.mine.powers if power.action == order.action):
            if power.cost == "action" and power.share == 1:
                turn.has_struck = True
            elif power.cost == "bonus":
                turn.spent.add(power.cost)


def seated(scenario: Scenario, seats: Mapping[str, str | None]) -> Scenario:
    """With the computer playing these sides, each by the tactic given or else the scenario's."""
    units = scenario.start.units.values()
    chosen = {unit.name: tactic for unit in units if (tactic := seats.get(unit.side))}
    tactics = {**scenario.tactics, **chosen}
    return dataclasses.replace(scenario, computer=tuple(seats), tactics=tactics)
