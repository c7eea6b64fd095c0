"""The order of play: initiative, turns, and the death saves that the dying make in theirs."""

from collections.abc import Collection, Generator, Mapping
from functools import partial

from game.effects import glancing, moments, triggers
from game.effects.actions import Ready, ability_actions, at_once
from game.effects.freeing import free_action
from game.effects.library import library_of
from game.effects.turn_loop import TurnLoop
from game.engine.arms import Arms, Way
from game.engine.cards import Card, Speed
from game.engine.event_log import EventLog
from game.engine.offers import Decision, Plan, Script
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import SURPRISED, Tally, Unit
from game.grid.lengths import in_feet
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import contact, turns
from game.rules.srd5 import (
    attacks,
    burrowing,
    d20,
    falling,
    first_aid,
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
from game.rules.srd5.stealth import passive_perception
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
    *(burrowing.BURROW, free_action()),
    *(*minor.CHORES, first_aid.STABILISE, jump.JUMP, minor.DODGE),
    *(wrestling.RELEASE, wrestling.GRAPPLE, wrestling.SHOVE, wrestling.TRIP),
    *(ready.READY, first_aid.HELP, attacks.FINISH),
    *(attacks.SHOOT, minor.DROP, minor.CHARGE, minor.END),
)


class Rules(TurnLoop[Fight, Turn]):
    def __init__(self, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        library = library_of(scenario.system)
        assert library
        creatures = {
            name: Creature(sheet, scenario.square, strikes=strike_arms.strikes_of(library, sheet))
            for name, sheet in scenario.sheets.items()
        }
        fight = Fight(scenario, scenario.geometry, in_feet, Resolver, options, creatures)
        abilities = ability_actions(fight.effects, _commit)
        actions = (*FIRST_ACTIONS, *abilities, *LAST_ACTIONS)
        if any(creature.strikes for creature in creatures.values()):
            actions = strikes.with_named_attacks(actions, abilities)
        super().__init__(fight, Turn, actions)
        self._keenness = partial(passive_perception, fight)

    def next_turn(self, log: EventLog) -> Generator[Decision, Plan, str | None]:
        if falling.may_follow(log.state):
            yield from self.settle(log, log.state)
        return (yield from super().next_turn(log))

    def waiting(self, state: State) -> str | None:
        """The dying have a turn too, if only to make a death save."""
        return turns.waiting(state, DYING)

    def fresh_turn(self, unit: Unit) -> Tally:
        return FRESH_TURN

    def start_turn(self, log: EventLog, name: str) -> Script:
        before = log.state
        yield from moments.turn_starts(self._effects, log, name, self.fresh_turn)
        answered = log.state
        glancing.glance(self._fight, log, name, self._keenness)
        if DYING in log[name].conditions:
            wounds.death_save(self._fight, log, name)
        if log.state is not answered or falling.may_follow(answered):
            yield from self.settle(log, before)

    def carry_out(self, log: EventLog, plan: Plan) -> Script:
        before, name = log.state, plan.preview.order.unit
        if before.units[name].statuses:
            mastery.let_lapse(log, name, self._fight.book.id("turn"))
        yield from plan.carry_out(log)
        if ready.is_anybody_ready(log.state) and log[name].steps == before.units[name].steps:
            # It may have teleported, or opened a door. A move is watched step by step.
            yield from ready.spring(self._fight, log, before, name)

    def after_ruling(self, log: EventLog, was: Unit) -> None:
        if log[was.name].standing != was.standing:
            wounds.as_ruled(self._fight, log, was.name)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        if self._effects.cannot(unit, "react"):
            return ()
        return self._fight.reached_from(state, unit, self._fight.reach(state, unit))

    def danger(self, state: State, unit: Unit) -> Mapping[Square, Way]:
        return danger(self.turn_of(self.as_if_starting(state, unit.name), unit.name))

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        fight = self._fight
        return fight.entry_cost(prices(fight, fight.of(unit), "walk").get(terrain))

    def card(self, state: State, unit: Unit) -> Card:
        return card(Turn(self._fight, state, unit))

    def arms(self, unit: Unit) -> Arms:
        return strike_arms.whole(self._fight, unit, arms(self._fight, unit))

    def speeds(self, unit: Unit) -> list[Speed]:
        return movement_card(self._fight, unit)

    def settle(self, log: EventLog, before: State) -> Script:
        """Triggers, lost holds and falls, until none of them leads to another."""
        yield from triggers.answer(self._effects, log)
        while falling.may_follow(answered := log.state):
            falling.settle(self._fight, log)
            if log.state is answered:
                return
            yield from triggers.answer(self._effects, log)

    def roll_initiative(self, log: EventLog) -> dict[str, tuple[int, ...]]:
        rolled, rule = self._fight.options.initiative == "rolled", self._fight.book.id("surprise")
        for name, unit in log.state.units.items():
            if rolled and d20.is_surprised(log.state, unit):
                contact.note(
                    log, name, f"{name} is surprised.", rule, secret=not unit.has(SURPRISED)
                )
        return super().roll_initiative(log)

    def initiative(self, log: EventLog, unit: Unit) -> tuple[int, ...]:
        test = d20.initiative(self._fight, log.state, unit)
        return test.roll(log).face + test.bonus, self._fight.of(unit).sheet.dexterity


def _commit(turn: Turn, ready: Ready) -> Plan:
    """Damage that is aimed at a unit, with no roll before it, is shown as certain."""
    if ready.aiming.ability.steps[0].key == "damage" and not ready.use.area:
        ready.preview.chance = 1
    return at_once(turn, ready)
