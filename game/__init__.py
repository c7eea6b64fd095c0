"""Footwork: a tactical board game that enforces tabletop movement rules and explains each move.

The names in `__all__` are the public API. Everything else may change between releases.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

from game.errors import BadInput, FootworkError, Refused

if TYPE_CHECKING:
    from game.engine.match import Match
    from game.formats.save import resume, save
    from game.formats.scenario import load
    from game.grid.api import reach, route
    from game.grid.board import Board

__all__ = [
    "BadInput",
    "Board",
    "FootworkError",
    "Match",
    "Refused",
    "load",
    "reach",
    "resume",
    "route",
    "save",
]

# pygame, which pytmx imports too, would print a banner among our JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

# Imported on first use, so that `footwork --help` does not wait for numpy.
_HOMES = {
    "Board": "game.grid.board",
    "Match": "game.engine.match",
    "load": "game.formats.scenario",
    "reach": "game.grid.api",
    "resume": "game.formats.save",
    "route": "game.grid.api",
    "save": "game.formats.save",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name]), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
