"""The order of play: initiative, rounds and turns."""

from collections.abc import Collection, Generator, Mapping

from game.effects import dungeon, moments
from game.effects.actions import ability_actions
from game.effects.arms import with_abilities
from game.effects.freeing import free_action
from game.effects.turn_loop import TurnLoop
from game.engine.arms import Arms, Way
from game.engine.cards import Card, Speed
from game.engine.dice import D20
from game.engine.event_log import EventLog
from game.engine.offers import Action, Decision, Plan, Script
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Tally, Unit
from game.grid.lengths import in_feet
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import turns
from game.mechanics.chores import paid_at_once
from game.mechanics.strike import total
from game.mechanics.unit_turn import end_action
from game.rules.skirmish import (
    attacks,
    cards,
    charge,
    climbing,
    force,
    gear,
    heights,
    journey,
    moves,
    riding,
    step,
    troubles,
    upkeep,
)
from game.rules.skirmish.checks import ADVANTAGE
from game.rules.skirmish.danger import danger
from game.rules.skirmish.deeds import written
from game.rules.skirmish.resolver import Resolver
from game.rules.skirmish.turn import Fight, Turn

_BEFORE_ABILITIES = (
    *written("stand", "stand-safely"),
    climbing.PULL_UP,
    moves.MOVE,
    moves.FLY,
    step.STEP,
    attacks.ATTACK,
    charge.CHARGING,
)
_AFTER_ABILITIES: tuple[Action[Turn], ...] = (
    heights.RISE,
    heights.DESCEND,
    *dungeon.actions(paid_at_once(lambda turn: turn.one_point("door"), dungeon.an_action)),
    *written("extinguish", "drop-and-roll", "retch", "spot"),
    troubles.SUSTAIN,
    free_action(),
    charge.BRACE,
    *riding.ACTIONS,
    *gear.ACTIONS,
    force.OVERRUN,
    force.SHOVE,
    moves.DOUBLE_MOVE,
    moves.HUSTLING,
    moves.SNEAK,
    moves.CRAWL,
    troubles.RECOVER,
    *written("let-by"),
    journey.NOT_IN_A_FIGHT,
    end_action("primary", "move"),
)
ACTIONS = (*_BEFORE_ABILITIES, *_AFTER_ABILITIES)


class Rules(TurnLoop[Fight, Turn]):
    def __init__(self, scenario: Scenario) -> None:
        fight = Fight.of(scenario, in_feet, Resolver)
        abilities = ability_actions(fight.effects)
        super().__init__(fight, Turn, (*_BEFORE_ABILITIES, *abilities, *_AFTER_ABILITIES))

    def next_turn(self, log: EventLog) -> Generator[Decision, Plan, str | None]:
        before = log.state
        name = yield from super().next_turn(log)
        if log.state is not before and not log.state.outcome:
            yield from self.settle(log, before)
        return name if name and log[name].standing else None

    def begin_round(self, log: EventLog) -> None:
        turns.begin_round(self._fight, log, {"reaction": 1})

    def fresh_turn(self, unit: Unit) -> Tally:
        return self._fight.fresh_turn(unit)

    def start_turn(self, log: EventLog, name: str) -> Script:
        return upkeep.begin_turn(self._fight, log, name)

    def settle(self, log: EventLog, before: State) -> Script:
        return upkeep.follow_up(self._fight, log, before)

    def end_turn(self, log: EventLog, name: str) -> Script:
        if log.state.items:
            gear.let_fall(self.turn_of(log.state, name), log)
        before = log.state
        yield from moments.turn_ends(self._effects, log, name)
        if log.state is not before:
            yield from self.settle(log, before)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        if self._fight.effects.cannot(unit, "react"):
            return ()
        return self._fight.reached_from(state, unit, self._fight.reach(unit))

    def danger(self, state: State, unit: Unit) -> Mapping[Square, Way]:
        return danger(self.turn_of(self.as_if_starting(state, unit.name), unit.name))

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        return self._fight.entry_cost(self._fight.prices(unit).get(terrain))

    def card(self, state: State, unit: Unit) -> Card:
        return cards.card(Turn(self._fight, state, unit))

    def arms(self, unit: Unit) -> Arms:
        return with_abilities(self._fight.effects, unit, cards.arms(self._fight, unit))

    def speeds(self, unit: Unit) -> list[Speed]:
        return cards.movement_card(self._fight, unit)

    def as_if_starting(self, state: State, name: str) -> State:
        log = EventLog(state)
        if not state.round:
            upkeep.settle(self._fight, log, None)
            self.begin_round(log)
        return super().as_if_starting(log.state, name)

    def set_up(self, log: EventLog) -> None:
        self.roll_initiative(log)
        upkeep.settle(self._fight, log, None)

    def initiative(self, log: EventLog, unit: Unit) -> tuple[int, ...]:
        changes = self._effects.changes(log.state, unit, "initiative")
        agility = self._fight.sheets[unit.sheet].agl
        d20 = D20._replace(bonus=agility + total(changes.as_points(ADVANTAGE)))
        return log.roll(unit.name, "initiative", d20).total, agility
