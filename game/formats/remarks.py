"""The referee's notes on squares and units. They are text, and no rule reads them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.engine.fixtures import Remark
from game.engine.state import State
from game.errors import within
from game.formats.files import printable
from game.formats.units import Entry
from game.grid.board import Board
from game.tables import by_key, read_table


class Written(Struct, frozen=True):
    at: str
    text: str
    name: str = ""


def remarks(
    notes: Sequence[Entry], units: Sequence[Entry], board: Board, start: State
) -> Iterator[Remark]:
    """`units` are the entries that `start` came from."""
    for place, table in notes:
        with within(place):
            note = read_table(table, Written)
            at = board.square(note.at)
        yield Remark(_plain(note.text), at, name=_plain(note.name))
    for entry, name in zip(units, start.units, strict=True):
        if text := _plain(str(by_key(entry.table).get("note", ""))):
            yield Remark(text, unit=name)


def _plain(text: str) -> str:
    return printable(" ".join(text.split()))
