"""The colour and shape that each side wears in a game."""

from game.engine.scenario import Scenario
from game.engine.state import State
from game.render import theme


def sides(scenario: Scenario, state: State) -> tuple[str, ...]:
    """A view may lack a whole side, and the others must not change colour for that."""
    return tuple(dict.fromkeys((*scenario.start.sides, *state.sides)))


def worn_by(side: str, scenario: Scenario, state: State) -> theme.Livery:
    if side in theme.LIVERIES:
        return theme.LIVERIES[side]
    return theme.livery(side, (*sides(scenario, state), side))
