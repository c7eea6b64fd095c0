"""The order of play: initiative, rounds and turns."""

from collections.abc import Collection, Mapping

from game.effects import moments
from game.effects.actions import ability_actions
from game.effects.arms import with_abilities
from game.engine.arms import Arms
from game.engine.dice import D20
from game.engine.event_log import EventLog
from game.engine.offers import Decision, Script
from game.engine.scenario import Card, Scenario, Speed
from game.engine.state import State, Tally, Unit
from game.grid.lengths import in_feet
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import turns, victory
from game.mechanics.strike import total
from game.mechanics.usual import UsualRules
from game.rules.skirmish import (
    attacks,
    cards,
    charge,
    climbing,
    force,
    gear,
    heights,
    journey,
    minor,
    moves,
    riding,
    step,
    troubles,
    upkeep,
)
from game.rules.skirmish.checks import ADVANTAGE
from game.rules.skirmish.danger import danger
from game.rules.skirmish.resolver import Resolver
from game.rules.skirmish.turn import Fight, Turn

_BEFORE_ABILITIES = (
    minor.STAND,
    minor.STAND_SAFELY,
    climbing.PULL_UP,
    moves.MOVE,
    moves.FLY,
    step.STEP,
    attacks.ATTACK,
    charge.CHARGING,
)
_AFTER_ABILITIES = (
    heights.RISE,
    heights.DESCEND,
    minor.OPEN,
    minor.CLOSE,
    *troubles.ACTIONS,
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
    minor.LET_BY,
    journey.NOT_IN_A_FIGHT,
    minor.END,
)
ACTIONS = (*_BEFORE_ABILITIES, *_AFTER_ABILITIES)

_EACH_ROUND: Tally = {"reaction": 1}


class Rules(UsualRules[Fight]):
    def __init__(self, scenario: Scenario) -> None:
        self._fight = Fight.of(scenario, in_feet, Resolver)
        abilities = ability_actions(self._fight.effects)
        self._actions = (*_BEFORE_ABILITIES, *abilities, *_AFTER_ABILITIES)

    def play_turn(self, log: EventLog) -> Script:
        fight, before = self._fight, log.state
        name = yield from moments.next_turn(fight.effects, log, self._set_up, _EACH_ROUND)
        if not log.state.outcome:
            yield from upkeep.follow_up(fight, log, before)
        if name is None or not log[name].standing:
            return
        yield from upkeep.begin_turn(fight, log, name)
        while log[name].standing and not victory.judge(fight, log):
            before = log.state
            plan = yield self._decision(before, name)
            yield from plan.carry_out(log)
            if plan.preview.order.action == minor.END.name:
                break
            yield from upkeep.follow_up(fight, log, before)
        if not victory.judge(fight, log):
            yield from upkeep.end_turn(fight, log, name)

    def rehearse(self, state: State, unit: str) -> Decision:
        return self._decision(self._as_if_starting(state, unit), unit)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        if self._fight.effects.cannot(unit, "react"):
            return ()
        return self._fight.reached_from(state, unit, self._fight.reach(unit))

    def danger(self, state: State, unit: Unit) -> Mapping[Square, str]:
        state = self._as_if_starting(state, unit.name)
        return danger(Turn(self._fight, state, state.units[unit.name]))

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        return self._fight.entry_cost(self._fight.prices(unit).get(terrain))

    def card(self, state: State, unit: Unit) -> Card:
        return cards.card(Turn(self._fight, state, unit))

    def arms(self, unit: Unit) -> Arms:
        return with_abilities(self._fight.effects, unit, cards.arms(self._fight, unit))

    def speeds(self, unit: Unit) -> list[Speed]:
        return cards.movement_card(self._fight, unit)

    def _decision(self, state: State, name: str) -> Decision:
        return Turn(self._fight, state, state.units[name]).decision(self._actions)

    def _as_if_starting(self, state: State, name: str) -> State:
        log = EventLog(state)
        if not state.round:
            upkeep.settle(self._fight, log, None)
            turns.begin_round(self._fight, log, _EACH_ROUND)
        return moments.as_if_starting(self._fight.effects, log.state, name, self._fight.fresh_turn)

    def _set_up(self, log: EventLog) -> None:
        fight, scores = self._fight, {}
        if fight.options.initiative == "rolled":
            for name, unit in log.state.units.items():
                agility, changes = (
                    fight.sheets[name].agl,
                    fight.effects.changes(log.state, unit, "initiative"),
                )
                d20 = D20._replace(bonus=agility + total(changes.as_points(ADVANTAGE)))
                scores[name] = log.roll(name, "initiative", d20).total, agility
        turns.set_order(fight, log, scores)
        upkeep.settle(fight, log, None)
