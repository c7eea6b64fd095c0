"""The order of play: initiative, turns, and the death saves that the dying make in theirs."""

from collections.abc import Collection, Mapping

from game.engine.event_log import EventLog
from game.engine.offers import Decision, Script
from game.engine.scenario import Arms, Card, Scenario, Speed
from game.engine.state import State, Unit
from game.grid.geometry import Geometry
from game.grid.lengths import in_feet
from game.grid.squares import Square
from game.grid.terrain import Terrain
from game.mechanics import turns, victory
from game.rules.srd5 import (
    attacks,
    falling,
    features,
    height,
    holds,
    jump,
    minor,
    moves,
    spells,
    wounds,
    wrestling,
)
from game.rules.srd5.card import arms, card, movement_card
from game.rules.srd5.conditions import DYING, incapacitated
from game.rules.srd5.creature import Creature
from game.rules.srd5.d20 import d20_test
from game.rules.srd5.danger import danger
from game.rules.srd5.ground import prices
from game.rules.srd5.sheet import Options
from game.rules.srd5.turn import FRESH_TURN, Fight, Turn
from game.tables import read_table

ACTIONS = (
    *(minor.STAND, wrestling.ESCAPE),
    *(moves.MOVE, moves.CRAWL, moves.FLY, moves.SWIM, moves.CLIMB, height.RISE, height.DESCEND),
    *(attacks.ATTACK, attacks.OFF_HAND, moves.DASH, moves.DISENGAGE),
    *(features.SECOND_WIND, features.ACTION_SURGE, *spells.SPELLS),
    *(minor.OPEN, minor.CLOSE, features.STABILISE, jump.JUMP, minor.DODGE),
    *(wrestling.RELEASE, wrestling.GRAPPLE, wrestling.SHOVE, wrestling.TRIP),
    *(attacks.SHOOT, minor.DROP, minor.CHARGE, minor.END),
)


class Rules:
    def __init__(self, scenario: Scenario) -> None:
        options = read_table(scenario.options, Options, "option")
        creatures = {
            name: Creature(stats, scenario.square) for name, stats in scenario.sheets.items()
        }
        self._fight = Fight(scenario, Geometry.of(options), in_feet, options, creatures)

    def play_turn(self, log: EventLog) -> Script:
        fight = self._fight
        _settle(fight, log)
        if victory.judge(fight, log):
            return
        if not _due(log.state) and not turns.next_turn(fight, log, self._roll_initiative, {}):
            return
        name = _due(log.state)
        assert name
        self._begin_turn(log, name)
        if log[name].has(DYING):
            wounds.death_save(fight, log, name)
        while log[name].standing:
            plan = yield self._decision(log.state, name)
            yield from plan.carry_out(log)
            _settle(fight, log)
            if victory.judge(fight, log) or plan.preview.order.action == minor.END.name:
                break
        if not log.state.outcome:
            log.lapse(name, "disengaged", fight.book.id("disengage"))

    def rehearse(self, state: State, unit: str) -> Decision:
        log = EventLog(state)
        self._begin_turn(log, unit)
        return self._decision(log.state, unit)

    def after_ruling(self, log: EventLog, was: Unit) -> None:
        if log[was.name].standing != was.standing:
            wounds.as_ruled(self._fight, log, was.name)

    def threatened(self, state: State, unit: Unit) -> Collection[Square]:
        if incapacitated(unit):
            return ()
        return self._fight.reached_from(state, unit, self._fight.reach(state, unit))

    def danger(self, state: State, unit: Unit) -> Mapping[Square, str]:
        log = EventLog(state)
        self._begin_turn(log, unit.name)
        return danger(Turn(self._fight, log.state, log[unit.name]))

    def entry_cost(self, unit: Unit, terrain: Terrain) -> float | None:
        fight = self._fight
        return fight.entry_cost(prices(fight, fight.of(unit), "walk").get(terrain))

    def measure(self, squares: float) -> str:
        return self._fight.measure(squares)

    def clock(self, state: State) -> str:
        return f"Round {state.round}"

    def fog(self, state: State) -> None:
        return None

    def card(self, state: State, unit: Unit) -> Card:
        return card(Turn(self._fight, state, unit))

    def arms(self, unit: Unit) -> Arms:
        return arms(self._fight, unit)

    def speeds(self, unit: Unit) -> list[Speed]:
        return movement_card(self._fight, unit)

    def _decision(self, state: State, name: str) -> Decision:
        turn = Turn(self._fight, state, state.units[name])
        prompt = f"{name} is to play."
        return Decision(turn.unit.side, name, prompt, ACTIONS, turn, turn.book, minor.END.name)

    def _begin_turn(self, log: EventLog, name: str) -> None:
        turns.begin_turn(self._fight, log, name, FRESH_TURN)
        for condition, rule in ("dodging", "dodge"), ("disengaged", "disengage"):
            log.lapse(name, condition, self._fight.book.id(rule))

    def _roll_initiative(self, log: EventLog) -> None:
        fight, scores = self._fight, {}
        for unit in log.state.units.values() if fight.options.initiative == "rolled" else ():
            creature = fight.of(unit)
            test = d20_test(
                fight,
                unit,
                "initiative",
                creature.modifier("dexterity") + creature.proficiency * creature.can("alert"),
                0,
                helps=[(unit.has("invisible"), "invisible", "condition")],
                hinders=[(incapacitated(unit) or unit.has("poisoned"), "unready", "condition")],
            )
            scores[unit.name] = test.roll(log).face + test.bonus, creature.sheet.dexterity
        turns.set_order(fight, log, scores)


def _settle(fight: Fight, log: EventLog) -> None:
    """What follows from any change. Holds end first, which may free a flier's wings in time."""
    holds.loosen(fight, log)
    falling.drop_the_unsupported(fight, log)
    holds.loosen(fight, log)


def _due(state: State) -> str | None:
    """The next unit to have a turn this round, if only to make a death save."""
    played = state.order.index(state.active) + 1 if state.active else 0
    later = (state.units[name] for name in state.order[played:])
    return next((it.name for it in later if it.standing or it.has(DYING)), None)
