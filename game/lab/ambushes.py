"""Findings about units that start hidden."""

from collections.abc import Iterator

from game.effects.arena import effects_of
from game.engine.scenario import Scenario
from game.engine.unit import HIDDEN
from game.grid.sight import View
from game.lab.problems import Problem, placed
from game.mechanics import seeing


def in_plain_sight(scenario: Scenario) -> Iterator[Problem]:
    """Those with nothing to hide behind: no cover, and no poor light."""
    state, units = scenario.start, scenario.start.standing()
    for hider in (unit for unit in units if unit.has(HIDDEN)):
        arena, bare = effects_of(scenario).arena, hider.without(HIDDEN)
        for enemy in (unit for unit in units if unit.side != hider.side):
            if not seeing.sees(arena, state, enemy, bare) or seeing.sees_dimly(
                arena, state, enemy, bare
            ):
                continue
            if arena.view(state, enemy, bare) == View.CLEAR:
                message = (
                    f"{placed(hider)} is hidden, but in plain sight of {placed(enemy)}. "
                    "Move it behind cover, or into the dark."
                )
                yield Problem("warning", "plain-sight", message, hider.name, (hider.at, enemy.at))
                break
