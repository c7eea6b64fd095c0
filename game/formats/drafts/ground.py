"""Edits to the ground: terrain, height, thin walls, doors, and the grid itself."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from game.errors import BadInput
from game.formats.drafts.draft import Draft
from game.formats.drafts.reading import Reading
from game.formats.drafts.tidying import rewritten, with_places
from game.grid.board import Board, Mask, check_size
from game.grid.lengths import height
from game.grid.squares import Box, Square, area, area_name, edge, edge_name, square, square_name
from game.grid.terrain import SOLID, Terrain
from game.tables import read_words

Plane = NDArray[np.integer]


def mask(board: Board, areas: Iterable[Box]) -> Mask:
    found = np.zeros(board.terrain.shape, bool)
    for box in areas:
        found[box.slices(board.box)] = True
    return found


def boxes(where: Mask) -> list[Box]:
    """A few rectangles that cover these squares and no others.

    >>> [area_name(box) for box in boxes(np.array([[1, 1, 0], [1, 1, 1]], bool))]
    ['A1:B2', 'C2']
    """
    return min(list(_blocks(where)), [_turned(block) for block in _blocks(where.T)], key=len)


def patch(board: Board, start: Square) -> list[Box]:
    """The squares of one terrain that join this one, with no wall or door between."""
    alike = board.terrain == board.terrain_at(start)
    found, fronts = np.zeros_like(alike), [start]
    while fronts:
        x, y = fronts.pop()
        if found[y, x]:
            continue
        # A whole run of a row at a time, since a map may have millions of squares.
        ends = np.flatnonzero(~(alike[y, :-1] & alike[y, 1:]) | (board.edges[0, y, :-1] > 0)) + 1
        run = slice(
            int(ends[ends <= x].max(initial=0)), int(ends[ends > x].min(initial=board.width))
        )
        found[y, run] = True
        for other in (beside for beside in (y - 1, y + 1) if 0 <= beside < board.height):
            way = alike[other, run] & ~found[other, run] & (board.edges[1, min(y, other), run] == 0)
            joined = np.append(False, way[:-1] & (board.edges[0, other, run][:-1] == 0))
            fronts += [
                (run.start + offset, other) for offset in np.flatnonzero(way & ~joined).tolist()
            ]
    return boxes(found)


def painted(reading: Reading, kind: Terrain, areas: Iterable[Box]) -> Draft:
    """Solid ground goes round the units, and does not bury them."""
    draft, board, base = reading.draft, reading.scenario.board, reading.parts.drawn.board.terrain
    where = mask(board, areas)
    if kind in SOLID:
        where &= ~mask(board, (piece.unit.footprint for piece in reading.pieces))
    wanted = np.where(where, np.uint8(kind), board.terrain)
    if (wanted == board.terrain).all():
        return draft
    if "grid" in draft.table and reading.scenario.subdivide == 1:
        base = np.where(where, np.uint8(kind), base)
        draft = draft.set(grid=_lettered(draft.table["grid"], where, kind.letter))
    return _laid(draft, "paint", base, wanted, Terrain.named, lambda code: Terrain(code).word)


def raised(reading: Reading, feet: int, areas: Iterable[Box]) -> Draft:
    board = reading.scenario.board
    base, now, wanted = map(
        _levels, (reading.parts.drawn.board, board, board.with_level(feet, areas))
    )
    if (wanted == now).all():
        return reading.draft
    return _laid(reading.draft, "level", base, wanted, height, "{} ft".format)


def with_cost(draft: Draft, kind: Terrain, cost: object) -> Draft:
    """What entering it costs, in plain steps. None gives it back to the rules."""
    written = draft.table.get("terrain", {})
    word = next((word for word in written if Terrain.named(word) is kind), kind.word)
    return draft.set_in("terrain", {word: cost})


def resized(reading: Reading, columns: int, rows: int) -> Draft:
    """A text grid, grown or cut at its right and its foot."""
    check_size(columns, rows)
    lines = Board.from_text(reading.draft.table["grid"]).to_text().split()[:rows]
    lines += [""] * (rows - len(lines))
    return reading.draft.set(grid="".join(f"{line[:columns]:.<{columns}}\n" for line in lines))


def subdivided(reading: Reading, parts: int) -> Draft:
    """With each tile cut into `parts` by `parts`, and everything still where it was."""
    before = reading.scenario.subdivide

    def low(n: int) -> int:
        return n * parts // before

    def high(n: int) -> int:
        return -(-n * parts // before)

    def scaled_area(name: str) -> list[str]:
        box = area(name)
        corners = (low(box.x), low(box.y)), (high(box.right) - 1, high(box.bottom) - 1)
        return [area_name(Box.around(*corners))]

    def scaled_edge(name: str) -> list[str]:
        (x, y), (next_x, next_y) = edge(name)
        line, along = (next_y, x) if next_y > y else (next_x, y)
        across = max(1, low(line))
        pairs = (((across - 1, n), (across, n)) for n in range(low(along), high(along + 1)))
        return [edge_name((a[::-1], b[::-1]) if next_y > y else (a, b)) for a, b in pairs]

    def scaled_place(at: object) -> dict[str, str]:
        with suppress(BadInput):
            x, y = square(str(at))
            return {"at": square_name((low(x), low(y)))}
        return {}

    def scaled_square(name: str) -> list[str]:
        return [scaled_place(name).get("at", name)]

    draft = rewritten(reading.draft, scaled_area, scaled_edge).set(subdivide=parts)
    draft = with_places(draft, scaled_area, scaled_edge, scaled_square)
    for key in "unit", "item", "note", "light":
        for number, row in enumerate(draft.rows(key)):
            draft = draft.set_row(key, number, scaled_place(row.get("at")))
    changes = draft.table.get("change", {})
    return draft.set(change={a: b | scaled_place(b.get("at")) for a, b in changes.items()})


def _levels(board: Board) -> Plane:
    return np.zeros(board.terrain.shape, np.int16) if board.level is None else board.level


def _laid(
    draft: Draft,
    key: str,
    base: Plane,
    wanted: Plane,
    value_of: Callable[[str], int],
    word_for: Callable[[int], str],
) -> Draft:
    """With the areas under `key` that turn `base` into `wanted`."""
    whole = Box(0, 0, base.shape[1], base.shape[0])
    left, lists, words = wanted != base, dict[str, list[str]](), dict[int, str]()
    # The author's own areas stay as written for as long as they are true.
    for word, names in draft.source.table.get(key, {}).items():
        words[value := value_of(word)] = word
        inside = (name for name in read_words(names) if area(name).clipped(whole) == area(name))
        lists[word] = [name for name in inside if (wanted[area(name).slices(whole)] == value).all()]
        for name in lists[word]:
            left[area(name).slices(whole)] = False
    for value in np.unique(wanted[left]).tolist():
        names = map(area_name, sorted(boxes(left & (wanted == value))))
        lists.setdefault(words.get(value) or word_for(value), []).extend(names)
    return draft.set(**{key: {word: names for word, names in lists.items() if names}})


def _lettered(grid: str, where: Mask, letter: str) -> str:
    """The grid with these squares changed, and its indents and spaces as they were."""
    lines = grid.replace("…", "...").splitlines(keepends=True)
    rows = [number for number, line in enumerate(lines) if line.strip()]
    for y in np.flatnonzero(where.any(axis=1)).tolist():
        cells = re.split(r"(\S)", lines[rows[y]])
        cells[1::2] = [
            letter if wanted else old for old, wanted in zip(cells[1::2], where[y], strict=True)
        ]
        lines[rows[y]] = "".join(cells)
    return "".join(lines)


def _blocks(where: Mask) -> Iterator[Box]:
    left = where.copy()
    for y in np.flatnonzero(left.any(axis=1)).tolist():
        ends = np.flatnonzero(np.diff(left[y], prepend=False, append=False)).tolist()
        for x, right in zip(ends[::2], ends[1::2], strict=True):
            tall = 1
            while y + tall < len(left) and left[y + tall, x:right].all():
                tall += 1
            left[y : y + tall, x:right] = False
            yield Box(x, y, right - x, tall)


def _turned(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)
