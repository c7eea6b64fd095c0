"""The order of play: initiative, turns, and the death saves that the dying make in theirs."""

from collections.abc import Collection, Mapping

from game.effects import moments, triggers
from game.effects.actions import Ready, ability_actions, at_once
from game.effects.library import library_of
from game.engine.arms import Arms
from game.engine.event_log import EventLog
from game.engine.offers import Decision, Plan, Script
from game.engine.scenario import Card, Scenario, Speed
from game.engine.state import State, Tally, Unit
from game.grid.lengths import in_feet
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import turns, victory
from game.mechanics.usual import UsualRules
from game.rules.srd5 import (
    attacks,
    burrowing,
    d20,
    falling,
    first_aid,
    freeing,
    height,
    jump,
    mastery,
    minor,
    moves,
    ready,
    strike_arms,
    strikes,
    wounds,
    wrestling,
)
from game.rules.srd5.card import arms, card, movement_card
from game.rules.srd5.creature import Creature
from game.rules.srd5.danger import danger
from game.rules.srd5.ground import prices
from game.rules.srd5.resolver import Resolver
from game.rules.srd5.sheet import Options
from game.rules.srd5.turn import DYING, FRESH_TURN, Fight, Turn
from game.tables import read_table

# A unit's abilities are offered between these two groups.
FIRST_ACTIONS = (
    *(minor.STAND, wrestling.ESCAPE, burrowing.SURFACE),
    *(moves.MOVE, moves.CRAWL, moves.FLY, moves.SWIM, moves.CLIMB, height.RISE, height.DESCEND),
    *(attacks.ATTACK, attacks.OFF_HAND, mastery.CLEAVE, mastery.PUSH),
    *(moves.DASH, moves.DISENGAGE),
)
LAST_ACTIONS = (
    *(burrowing.BURROW, freeing.FREE),
    *(minor.OPEN, minor.CLOSE, first_aid.STABILISE, jump.JUMP, minor.DODGE),
    *(wrestling.RELEASE, wrestling.GRAPPLE, wrestling.SHOVE, wrestling.TRIP),
    *(ready.READY, first_aid.HELP, attacks.FINISH),
    *(attacks.SHOOT, minor.DROP, minor.CHARGE, minor.END),
)


class Rules(UsualRules[Fight]):
    def __init__(self, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        library = library_of(scenario.system)
        assert library
        creatures = {
            name: Creature(sheet, scenario.square, strikes=strike_arms.strikes_of(library, sheet))
            for name, sheet in scenario.sheets.items()
        }
        self._fight = Fight(scenario, scenario.geometry, in_feet, Resolver, options, creatures)
        self._effects = self._fight.effects
        abilities = ability_actions(self._effects, _commit, price=strikes.price)
        self._actions = (*FIRST_ACTIONS, *abilities, *LAST_ACTIONS)
        if any(creature.strikes for creature in creatures.values()):
            self._actions = strikes.with_named_attacks(self._actions, abilities)

    def play_turn(self, log: EventLog) -> Script:
        fight, effects = self._fight, self._effects
        yield from self._settle(log)
        name = yield from moments.next_turn(effects, log, self._roll_initiative, {}, _due)
        if name is None:
            return
        yield from moments.turn_starts(effects, log, name, _fresh_turn)
        if log[name].has(DYING):
            wounds.death_save(fight, log, name)
        yield from self._settle(log)
        ended = False
        while not victory.judge(fight, log):
            if ended or not log[name].standing:
                yield from moments.turn_ends(effects, log, name)
                return
            plan = yield self._decision(log.state, name)
            before = log.state
            mastery.let_lapse(log, name, fight.book.id("turn"))
            yield from plan.carry_out(log)
            if log[name].steps == before.units[name].steps:
                # It may have teleported, or opened a door. A move is watched step by step.
                yield from ready.spring(fight, log, before, name)
            yield from self._settle(log)
            ended = plan.preview.order.action == minor.END.name

    def rehearse(self, state: State, unit: str) -> Decision:
        return self._decision(moments.as_if_starting(self._effects, state, unit, _fresh_turn), unit)

    def after_ruling(self, log: EventLog, was: Unit) -> None:
        if log[was.name].standing != was.standing:
            wounds.as_ruled(self._fight, log, was.name)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        if self._effects.cannot(unit, "react"):
            return ()
        return self._fight.reached_from(state, unit, self._fight.reach(state, unit))

    def danger(self, state: State, unit: Unit) -> Mapping[Square, str]:
        state = moments.as_if_starting(self._effects, state, unit.name, _fresh_turn)
        return danger(Turn(self._fight, state, state.units[unit.name]))

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        fight = self._fight
        return fight.entry_cost(prices(fight, fight.of(unit), "walk").get(terrain))

    def card(self, state: State, unit: Unit) -> Card:
        return card(Turn(self._fight, state, unit))

    def arms(self, unit: Unit) -> Arms:
        return strike_arms.whole(self._fight, unit, arms(self._fight, unit))

    def speeds(self, unit: Unit) -> list[Speed]:
        return movement_card(self._fight, unit)

    def _decision(self, state: State, name: str) -> Decision:
        return Turn(self._fight, state, state.units[name]).decision(self._actions)

    def _settle(self, log: EventLog) -> Script:
        """Triggers, lost holds and falls, until none of them leads to another."""
        while True:
            yield from triggers.answer(self._effects, log)
            before = log.state
            falling.settle(self._fight, log)
            if log.state is before:
                return

    def _roll_initiative(self, log: EventLog) -> None:
        fight, scores = self._fight, {}
        if fight.options.initiative == "listed":
            turns.set_order(fight, log, None)
            return
        for unit in log.state.units.values():
            test = d20.initiative(fight, log.state, unit)
            scores[unit.name] = test.roll(log).face + test.bonus, fight.of(unit).sheet.dexterity
        turns.set_order(fight, log, scores)


def _commit(turn: Turn, ready: Ready) -> Plan:
    """Damage that is aimed at a unit, with no roll before it, is shown as certain."""
    if ready.aiming.ability.steps[0].key == "damage" and not ready.use.area:
        ready.preview.chance = 1
    return at_once(turn, ready)


def _fresh_turn(unit: Unit) -> Tally:
    return FRESH_TURN


def _due(state: State) -> str | None:
    """The next unit to have a turn this round, if only to make a death save."""
    played = state.order.index(state.active) + 1 if state.active else 0
    later = (state.units[name] for name in state.order[played:])
    return next((unit.name for unit in later if unit.standing or unit.has(DYING)), None)
