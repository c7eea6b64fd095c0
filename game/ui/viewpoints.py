"""The choice of view that an onlooker has: the referee's, or any side's."""

from collections.abc import Iterable

from game.engine.events import Event
from game.engine.learning import Vanished
from game.engine.scenario import Scenario, side_name
from game.engine.state import State
from game.engine.view import view


def matter(scenario: Scenario, events: Iterable[Event]) -> bool:
    """Whether the game has kept anything from anybody."""
    start = scenario.start
    if scenario.fog or scenario.notes or scenario.system.devices(scenario.board):
        return True
    secrets = any(view(start, side) is not start for side in start.sides)
    return secrets or any(isinstance(event, Vanished) for event in events)


def after(side: str | None, state: State) -> str | None:
    """The next in turn. None is the referee's."""
    views = (None, *state.sides)
    return views[(views.index(side) + 1) % len(views)]


def label(side: str | None) -> str:
    return f"View: {side_name(side, 12) if side else 'referee'}"
