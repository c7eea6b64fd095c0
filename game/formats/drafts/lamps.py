"""The lights that a draft can have, and where they can hang."""

from contextlib import suppress

from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats import lights
from game.formats.drafts.draft import Table
from game.formats.units import Entry
from game.grid.board import Board
from game.grid.squares import Square, facing_named
from game.grid.terrain import Terrain
from game.mechanics.lamps import PORTABLE, light_kinds

__all__ = ["CARRIED", "PORTABLE", "drawn_at", "light_kinds", "walls_of"]

CARRIED = (*PORTABLE, *(f"unlit {name}" for name in PORTABLE))


def walls_of(board: Board, at: Square) -> list[str]:
    """The sides of an open square on which a light can hang."""
    if not board.box.holds(at) or board.terrain_at(at) is Terrain.WALL:
        return []
    sides = "north", "east", "south", "west"
    return [side for side in sides if lights.has_wall(board, at, facing_named(side))]


def drawn_at(scenario: Scenario, row: Table) -> Square | None:
    """One that is put on a solid wall is drawn on the square beside it."""
    with suppress(BadInput):
        _, placed = lights.read("dark", [Entry("", row)], {}, scenario.system, scenario.board)
        return placed[0].at if placed else None
    return None
