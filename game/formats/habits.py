"""Reads the keys `patrol` and `leads` of units, and a scenario's `exits`."""

from collections.abc import Sequence

from game.engine.habits import Habits
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput, within
from game.formats.units import Entry
from game.grid.board import Board
from game.grid.squares import Square, square_name
from game.grid.steps import fits
from game.tables import by_key, read_flag, read_words


def read(entries: Sequence[Entry], exits: Sequence[str], board: Board, start: State) -> Habits:
    """`entries` are those that `start` came from."""
    patrols, leaders = {}, []
    for (place, table), unit in zip(entries, start.units.values(), strict=True):
        said = by_key(table)
        if "patrol" in said and (names := read_words(said["patrol"])):
            with within(place), within("patrol"):
                patrols[unit.name] = _round(unit, [board.square(name) for name in names], board)
        if "leads" in said and read_flag(said["leads"]):
            leaders.append(unit.name)
    with within("exits"):
        return Habits(patrols, tuple(leaders), tuple(map(board.area, exits)))


def _round(unit: Unit, stops: Sequence[Square], board: Board) -> tuple[Square, ...]:
    """With one stop, it goes to and fro between that and its own square."""
    for at in stops:
        if not fits(board, at, unit.span):
            name = square_name(at)
            raise BadInput(f"it cannot stand on {name}. Name open ground.").about(name)
    return (*stops, unit.at) if len(stops) == 1 else tuple(stops)
