"""The part of a game that has been recorded, or marked in its replay."""

from typing import NamedTuple

from game.engine.history import History


class Stretch(NamedTuple):
    history: History
    start: int
    end: int
    side: str | None
    """Whose view was being shown. None is the referee's."""
    fixed: bool
    """Whether any other view would give a secret away."""
    is_recorded: bool = False
    """If so, it is work that could be lost, even before anything is added to it."""
