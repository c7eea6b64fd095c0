"""Stands in for a rule system that can no longer play a saved game, so that it can be viewed."""

from collections.abc import Collection, Mapping
from typing import NoReturn

from msgspec import Struct

from game.engine.arms import Arms, Way
from game.engine.cards import Card, Gauge, Speed
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.rulebook import Rulebook
from game.engine.scenario import RuleSystem, Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput
from game.grid.lengths import in_feet
from game.grid.squares import Square
from game.grid.terrain import Terrain


def viewer(name: str, content: object) -> RuleSystem:
    """It keeps the save's name for its rules and its `content`, so that a copy loses neither."""
    return RuleSystem(
        name=name,
        title=name,
        summary="For viewing only.",
        rulebook=Rulebook(name),
        options=Struct,
        sheet=Struct,
        statistics=(),
        vocabulary={},
        kinds={},
        actions=(),
        muster=_refuse,
        rules=_Viewing,
        content=content,
    )


def _refuse(*asked: object) -> NoReturn:
    raise BadInput("this game can only be viewed.")


class _Viewing:
    """What the state alone can say."""

    def __init__(self, scenario: Scenario) -> None:
        self._square = scenario.square

    def play_turn(self, log: EventLog) -> Script:
        _refuse()

    def rehearse(self, state: State, unit: str) -> NoReturn:
        _refuse()

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        return ()

    def danger(self, state: State, unit: Unit) -> Mapping[Square, Way]:
        return {}

    def entry_cost(self, unit: Unit, terrain: Terrain) -> None:
        return None

    def measure(self, squares: float) -> str:
        return in_feet(squares * self._square)

    def clock(self, state: State) -> str:
        return f"Round {state.round}"

    def fog(self, state: State, side: str | None = None) -> None:
        return None

    def watcher(self, state: State) -> None:
        return None

    def card(self, state: State, unit: Unit) -> Card:
        health = Gauge("Health", unit.hp, unit.max_hp, f"{unit.hp} / {unit.max_hp}")
        return Card(unit.kind.capitalize(), "", ", ".join(unit.conditions), (health,))

    def arms(self, unit: Unit) -> Arms:
        return Arms(reach=1, blow=0, stride=0)

    def speeds(self, unit: Unit) -> list[Speed]:
        return []
