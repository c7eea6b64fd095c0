"""Findings about units that wait or patrol, and about the ways out for those that flee."""

from collections.abc import Iterator

from game.effects import morale
from game.effects.arena import effects_of
from game.effects.ways_out import distances, way_out
from game.engine.scenario import Scenario
from game.engine.unit import HIDDEN
from game.engine.view import view
from game.grid.squares import square_name
from game.lab.problems import Problem, listed, placed
from game.mechanics.waking import perceives, waiters

_MOST_FLOODS = 60


def findings(scenario: Scenario) -> Iterator[Problem]:
    yield from _woken_at_once(scenario)
    yield from _broken_rounds(scenario)
    if scenario.options.get("morale") and scenario.habits.exits:
        yield from _without_an_exit(scenario)


def _woken_at_once(scenario: Scenario) -> Iterator[Problem]:
    state = scenario.start
    for unit in (unit for unit in waiters(state) if not unit.has(HIDDEN)):
        arena = effects_of(scenario).arena
        enemies = (other for other in state.standing() if other.side != unit.side)
        if enemy := next((one for one in enemies if perceives(arena, state, unit, one)), None):
            message = f"{placed(unit)} waits, but notices {placed(enemy)} as play begins."
            yield Problem("note", "wakes-at-once", message, unit.name, (unit.at, enemy.at))


def _broken_rounds(scenario: Scenario) -> Iterator[Problem]:
    for name, stops in list(scenario.habits.patrols.items())[:_MOST_FLOODS]:
        unit, arena = scenario.start.units[name], effects_of(scenario).arena
        reach = distances(arena, scenario.start, unit, unit.at, shuns=False)
        if missed := tuple(at for at in stops if at not in reach):
            message = (
                f"{placed(unit)} has no way to {listed([square_name(at) for at in missed])}, "
                "on its patrol. Move the stop, or open a way."
            )
            yield Problem("warning", "patrol-blocked", message, name, missed)


def _without_an_exit(scenario: Scenario) -> Iterator[Problem]:
    effects, state = effects_of(scenario), scenario.start
    shaky = [unit for unit in state.standing() if morale.can_break(effects, unit)][:_MOST_FLOODS]
    shut_in = [unit for unit in shaky if not way_out(effects.arena, view(state, unit.side), unit)]
    if shut_in:
        names = listed([unit.name for unit in shut_in])
        message = f"As play begins, {names} can get to no exit, and would yield rather than flee."
        yield Problem("note", "no-exit", message, None, tuple(unit.at for unit in shut_in))
