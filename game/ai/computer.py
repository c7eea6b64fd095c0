"""A computer player: it watches one match, and gives the order for whoever must decide."""

import dataclasses
import math
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.ai import abilities
from game.ai.rolling import ROLLED
from game.ai.situation import Situation
from game.ai.tactics import TACTICS
from game.engine.match import Match
from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.engine.state import DOWN, HIDDEN, State, Unit

DEFAULT = "tactical"
RANDOM = "random"
"""Any legal order: a yardstick for the other tactics."""
_MOST_WASTED = 10
"""Rounds, after which healing and hindering are seen to win nothing."""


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
        self._progress = _Progress()
        self._struck: tuple[int, str] | None = None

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
        turn = state.round, decision.unit
        self._progress.note(state)
        now = Situation(
            match.scenario,
            _as_seen_by(decision.side, state),
            decision,
            match.preview,
            self._tie_breaker,
            lull=self._progress.lull,
            dragging=self._progress.dragging,
            has_struck=self._struck == turn and not match.scenario.system.purposes.one_order,
        )
        if decision.reaction:
            return abilities.react(now)
        ideas = () if now.mine.helpless else (ROLLED if now.mine.rolled else TACTICS)[tactic]
        for idea in ideas:
            if order := idea(now):
                if order.action in self._attacks or _takes_the_action(now, order):
                    self._struck = turn
                return order
        return Order(decision.unit, decision.default)


def _takes_the_action(now: Situation, order: Order) -> bool:
    whole = (power for power in now.mine.powers if power.cost == "action" and power.share == 1)
    return any(power.action == order.action for power in whole)


class _Progress:
    """Whether a fight is getting anywhere."""

    def __init__(self) -> None:
        self.lull = self._round = self._last_blood = self._wasted = 0
        self._health = -1
        self._lowest = self._fewest = math.inf

    def note(self, state: State) -> None:
        health = sum([unit.hp for unit in state.units.values() if HIDDEN not in unit.conditions])
        if health != self._health or state.round < self._last_blood:
            self._health, self._last_blood = health, state.round
        self.lull = state.round - self._last_blood
        if state.round != self._round:
            self._round = state.round
            self._note_round(state)

    def _note_round(self, state: State) -> None:
        """A round is wasted unless health reaches a new low. A fall starts the count afresh."""
        standing = state.standing()
        present = {unit.side for unit in standing if HIDDEN not in unit.conditions}
        left = sum(1 for unit in state.units.values() if not unit.has(DOWN))
        if left < self._fewest or len(present) < 2:
            self._fewest, self._lowest, self._wasted = left, self._health, 0
        elif self._health < self._lowest:
            self._lowest = self._health
        else:
            self._wasted += 1

    @property
    def dragging(self) -> bool:
        return self._wasted > _MOST_WASTED


def seated(scenario: Scenario, seats: Mapping[str, str | None]) -> Scenario:
    """With the computer playing these sides, each by the tactic given or else the scenario's."""
    units = scenario.start.units.values()
    chosen = {unit.name: tactic for unit in units if (tactic := seats.get(unit.side))}
    tactics = {**scenario.tactics, **chosen}
    return dataclasses.replace(scenario, computer=tuple(seats), tactics=tactics)


def _as_seen_by(side: str, state: State) -> State:
    if not state.intents:
        return state
    own = {name: intent for name, intent in state.intents.items() if state.units[name].side == side}
    return replace(state, intents=own)
