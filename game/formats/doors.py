"""The barriers that a scenario file lists, with their locks and keys."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.engine.fixtures import Door
from game.engine.state import State
from game.errors import BadInput, choose, quoted, within
from game.formats.scenario_file import ScenarioFile
from game.grid.board import BARRIER_KEYS, DOORS, Barrier, Board
from game.grid.squares import Edge, edge, edge_name
from game.tables import read_table


class Details(Struct, frozen=True, kw_only=True):
    """What `[door."D1|E1"]` may say."""

    open: bool | None = None
    key: str = ""
    """The unit that has the key, or the square on which it lies. It locks the door."""
    dc: Annotated[int, Meta(ge=1, le=40)] | None = None
    known_to: tuple[str, ...] = ()


class Drawn(Details, frozen=True, kw_only=True):
    """What a door on a Tiled map may say."""

    locked: bool = False
    stuck: bool = False


DrawnDoor = tuple[str, Edge, Mapping[str, object]]
"""The place of a Tiled object, an edge that it hangs on, and its properties."""


def with_barriers(board: Board, file: ScenarioFile, cleared: Sequence[str]) -> Board:
    """A locked or stuck door need not be listed as a door too."""
    with within("edges"):
        board = board.with_barriers(Barrier.NONE, cleared)
    for kind, key in BARRIER_KEYS.items():
        with within(key):
            board = board.with_barriers(kind, getattr(file, key))
    for key in "locked_doors", "stuck_doors":
        with within(key):
            new = [name for name in getattr(file, key) if _kind(board, name) not in DOORS]
            if windows := [name for name in new if _kind(board, name) is Barrier.WINDOW]:
                raise BadInput(f"{windows[0]} is a window. Name a door.").about(windows[0])
            board = board.with_barriers(Barrier.DOOR, new)
    return board


def with_doors(start: State, board: Board, file: ScenarioFile, drawn: Sequence[DrawnDoor]) -> State:
    """With its doors open, locked and known as the map says, and then as the file says."""
    opened = dict.fromkeys(door for door in start.open_doors if board.barrier(door) in DOORS)
    doors = {at: Door(at, secret=True) for at in board.barriers(Barrier.SECRET_DOOR)}
    for place, at, said in _said(board, file, drawn):
        with within(place):
            doors[at] = door = _amended(doors.get(at, Door(at)), said, board, start)
            if said.open and (door.locked or door.stuck):
                raise BadInput("it is open, and locked or stuck. Make it one or the other.")
        if said.open:
            opened[at] = None
        elif said.open is False or door.locked or door.stuck:
            opened.pop(at, None)
    for at in opened:
        if board.barrier(at) is Barrier.SECRET_DOOR:
            doors[at] = structs.replace(doors[at], known_to=start.sides)
    notable = tuple(door for door in doors.values() if door != Door(door.at))
    return structs.replace(start, open_doors=tuple(opened), doors=notable)


def _said(
    board: Board, file: ScenarioFile, drawn: Sequence[DrawnDoor]
) -> Iterator[tuple[str, Edge, Drawn]]:
    for place, at, table in drawn:
        if board.barrier(at) in DOORS:
            with within(place):
                said = read_table(table, Drawn)
            yield place, at, said
    yield from (("locked_doors", edge(name), Drawn(locked=True)) for name in file.locked_doors)
    yield from (("stuck_doors", edge(name), Drawn(stuck=True)) for name in file.stuck_doors)
    for name, table in file.door.items():
        with within(place := f"door {quoted(name)}"):
            if _kind(board, name) not in DOORS:
                raise BadInput("there is no door there. List it in 'doors' too.").about(name)
            details = read_table(table, Details)
        yield place, edge(name), Drawn(**structs.asdict(details))


def _amended(door: Door, said: Drawn, board: Board, start: State) -> Door:
    with within("known_to"):
        sides = tuple(choose("side", side, start.sides) for side in said.known_to)
        if sides and board.barrier(door.at) is not Barrier.SECRET_DOOR:
            raise BadInput("only a secret door has to be known. List it in 'secret_doors'.")
    door = structs.replace(
        door,
        locked=door.locked or said.locked or bool(said.key),
        stuck=door.stuck or said.stuck,
        dc=said.dc or door.dc,
        known_to=sides or door.known_to,
    )
    if not said.key:
        return door
    with within("key"):
        try:
            holder = choose("unit", said.key, start.units)
        except BadInput:
            if " " in said.key.strip() or not said.key.strip()[-1:].isdigit():
                raise BadInput(
                    f"no unit is called {quoted(said.key)}. Name the unit that has the key, "
                    "or the square on which it lies."
                ).about("key") from None
            return structs.replace(door, key_holder=None, key_at=board.square(said.key))
    return structs.replace(door, key_holder=holder, key_at=None)


def _kind(board: Board, name: str) -> Barrier:
    between = edge(name)
    with within(edge_name(between)):
        board.square(between[1])
    return board.barrier(between)
