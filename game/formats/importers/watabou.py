"""Watabou's One Page Dungeon: rooms as rectangles, with a square of its own for each door."""

from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct

from game.errors import BadInput
from game.formats.importers.sketch import Note, Sketch, owned_up
from game.formats.tiled.art import Plan
from game.grid.board import Barrier, Board, Mask
from game.grid.squares import Box, Edge, edge_between, edge_name
from game.grid.terrain import Terrain
from game.tables import read_export

_Whole = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
_Side = Annotated[int, Meta(ge=1, le=1_000_000)]
_Place = Annotated[float, Meta(ge=-1e6, le=1e6)]

_OPENINGS, _STAIRS = (0, 2), (3, 8, 9)
_KINDS = {4: Barrier.PORTCULLIS, 6: Barrier.SECRET_DOOR}
_STEEL = 7


class _Square(Struct):
    x: _Whole
    y: _Whole


class _Point(Struct):
    x: _Place
    y: _Place


class _Room(_Square):
    w: _Side
    h: _Side
    rotunda: bool = False


class _Door(_Square):
    dir: _Square
    type: int = 1


class _Note(Struct):
    pos: _Point
    text: str = ""
    ref: str | int = ""


class _Dungeon(Struct):
    rects: list[_Room]
    doors: list[_Door] = []
    columns: list[_Point] = []
    water: list[_Square] = []
    notes: list[_Note] = []
    title: str | None = None
    story: str | None = None


def read(document: Mapping[str, Any]) -> Sketch:
    dungeon = read_export(document, _Dungeon)
    if not dungeon.rects:
        raise BadInput("it has no rooms. Export the dungeon again as JSON.")
    rooms = [(Box(rect.x, rect.y, rect.w, rect.h), rect.rotunda) for rect in dungeon.rects]
    rooms += [(Box(door.x, door.y), False) for door in dungeon.doors]
    corners = (at for box, _ in rooms for at in ((box.x, box.y), (box.right - 1, box.bottom - 1)))
    whole = Box.around(*corners).grown(1)
    board = Board.blank(whole.width, whole.height)
    floor, pools, stairs = (np.zeros(board.terrain.shape, bool) for _ in range(3))
    for room, is_round in rooms:
        floor[room.slices(whole)] |= _round_room(room, dungeon.doors) if is_round else True
    for at in dungeon.water:
        pools[Box(at.x, at.y).slices(whole)] = True
    hung: dict[Barrier, list[str]] = {}
    locked: list[Edge] = []
    for door in dungeon.doors:
        x, y = door.x - whole.x, door.y - whole.y
        stairs[y, x] = door.type in _STAIRS
        if door.type not in (*_OPENINGS, *_STAIRS):
            # It hangs on the side that is come to first, so that a secret one lies in its wall.
            way = (int(np.sign(door.dir.x)), 0) if door.dir.x else (0, 1 if door.dir.y > 0 else -1)
            between = edge_between((x - way[0], y - way[1]), (x, y))
            hung.setdefault(_KINDS.get(door.type, Barrier.DOOR), []).append(edge_name(between))
            locked += [between] if door.type == _STEEL else []
    pools &= floor & ~stairs
    board.terrain[~floor], board.terrain[pools] = Terrain.WALL, Terrain.DIFFICULT
    for kind, names in hung.items():
        board = board.with_barriers(kind, names)
    pillars = tuple((column.x - whole.x, column.y - whole.y) for column in dungeon.columns)
    notes = (
        Note(str(note.ref), note.text, (note.pos.x - whole.x, note.pos.y - whole.y))
        for note in dungeon.notes
    )
    return Sketch(
        "a Watabou dungeon",
        board,
        tuple(_guesses(dungeon, wet=int(pools.sum()))),
        plan=Plan(floor, pools, stairs, pillars),
        title=dungeon.title or "",
        summary=dungeon.story or "",
        notes=tuple(notes),
        locked=tuple(locked),
    )


def _round_room(room: Box, doors: list[_Door]) -> Mask:
    """The squares inside the circle, with a straight way in from each door."""
    ys, xs = np.ogrid[: room.height, : room.width]
    across, down = (2 * xs + 1) / room.width - 1, (2 * ys + 1) / room.height - 1
    inside: Mask = across**2 + down**2 <= 1
    for door in doors:
        x, y = door.x - room.x, door.y - room.y
        if x in (-1, room.width) and 0 <= y < room.height:
            inside[y] |= across[0] * x >= 0
        elif y in (-1, room.height) and 0 <= x < room.width:
            inside[:, x] |= down[:, 0] * y >= 0
    return inside


def _guesses(dungeon: _Dungeon, wet: int) -> list[str]:
    types = [door.type for door in dungeon.doors]
    counts = [
        (wet, "flooded square", "taken as shallow, which is difficult ground"),
        (len(dungeon.columns), "column", "drawn between the squares, blocking nothing"),
        (sum(rect.rotunda for rect in dungeon.rects), "round room", "fitted to whole squares"),
        (sum(kind in _STAIRS for kind in types), "stairway", "taken as level ground"),
        (types.count(_STEEL), "steel door", "taken as locked, with no key"),
        (sum(not 0 <= kind <= 9 for kind in types), "unknown door", "taken as a plain door"),
    ]
    return owned_up(counts)
