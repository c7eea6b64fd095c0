"""`game.reach` and `game.route` with each kernel, beside scipy, tcod, dijkstra3d and w9.

FOOTWORK_TEST_DATA names a folder with `movingai/` in it. Without it, those rows are left out.
"""

import math
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

import game
from game.grid import kernel, kernel_numpy
from game.grid.geometry import Diagonal
from game.grid.squares import WAYS, Square
from game.grid.terrain import Terrain
from tools.bench import peers
from tools.bench.peers import Field, Floats, Setup
from tools.bench.timing import duration, heading, race, row

Question = tuple[Square, ...]

_LENGTHS: dict[Diagonal, float] = {"equal": 1, "exact": math.sqrt(2)}
_PEERS = "scipy", "tcod", "dijkstra3d", "w9"
MAPS = "arena", "den520d", "AR0011SR", "16room_000", "maze512-8-0"
_ROUTES_A_MAP = 20
_ALSO_RAN = 2
"""A peer's set-up that takes this many times as long as its best is not timed again."""


def main() -> None:
    heading("Work", "Diagonal", *_PEERS, "numpy", "ratio", "numba", "ratio")
    for side in 40, 512:
        for budget in 12, 24:
            _flood(f"Reach {budget} on {side}x{side}", scattered(side), budget, 40)
    for side in 256, 512, 1024:
        _flood(f"Whole map, {side}x{side}", scattered(side), None, 1)
    if folder := published():
        _flood("Whole map, maze512-8-0", read_map(folder, "maze512-8-0"), None, 1)
        _routes(folder)
    print("\nA ratio is the fastest exact peer's time over ours. A dash is a wrong answer.")


def published() -> Path | None:
    folder = Path(os.environ.get("FOOTWORK_TEST_DATA", "")) / "movingai"
    if folder.is_dir():
        return folder
    print("\nFOOTWORK_TEST_DATA names no folder with movingai/ in it, so those maps are left out.")
    return None


def scattered(side: int) -> game.Board:
    """15% walls and 15% difficult ground."""
    letters = np.random.default_rng(side).choice(list(".#~"), (side, side), p=[0.7, 0.15, 0.15])
    return game.Board.from_text("\n".join(map("".join, letters.tolist())))


def read_map(folder: Path, name: str) -> game.Board:
    rows = (folder / f"{name}.map").read_text().split("map\n")[1]
    return game.Board.from_text(rows.translate(str.maketrans("G@OT", ".###")))


def read_routes(folder: Path, name: str) -> list[tuple[float, Square, Square]]:
    """Each published length, start and goal, shortest first."""
    lines = (folder / f"{name}.map.scen").read_text().strip().splitlines()[1:]
    fields = (line.split()[4:] for line in lines)
    return sorted(
        (float(length), (int(x), int(y)), (int(u), int(v))) for x, y, u, v, length in fields
    )


def kernels() -> dict[str, kernel.Kernel]:
    if compiled := kernel.compiled():
        return {"numpy": kernel_numpy, "numba": compiled}
    raise ModuleNotFoundError("numba is missing or broken")


def _field(board: game.Board, diagonal: Diagonal) -> Field:
    weights = (board.terrain != Terrain.WALL) + 1.0 * (board.terrain == Terrain.DIFFICULT)
    return Field(weights, _LENGTHS[diagonal])


def _flood(work: str, board: game.Board, budget: int | None, starts: int) -> None:
    for diagonal in _LENGTHS:
        field = _field(board, diagonal)
        roomy = np.argwhere(np.isfinite(field.steps).all(axis=2))
        questions = [((x, y),) for y, x in np.random.default_rng(1).choice(roomy, starts).tolist()]
        setups = list(peers.floods(field, budget))
        truths = {
            question: setups[0].read(setups[0].search(*question), *question)
            for question in questions
        }

        def right(costs: Floats, question: Question, truths: Any = truths) -> bool:
            within = np.where(costs <= (budget or np.inf) + 1e-4, costs, np.inf)
            return np.allclose(within, truths[question], rtol=1e-4)

        def read(reach: Any, _: Square) -> Floats:
            costs, found = np.full(board.terrain.shape, np.inf), reach.costs()
            xs, ys = np.array(list(found)).T
            costs[ys, xs] = list(found.values())
            return costs

        search = partial(game.reach, board, budget=budget, diagonal=diagonal)
        _report(work, diagonal, _contest(setups, search, read, questions, right))


def _routes(folder: Path) -> None:
    total, count = dict.fromkeys([*_PEERS, "best", *kernels()], 0.0), 0
    for name in MAPS:
        board, routes = read_map(folder, name), read_routes(folder, name)
        field, gap = _field(board, "exact"), len(routes) // _ROUTES_A_MAP
        lengths = {(start, goal): length for length, start, goal in routes[gap // 2 :: gap]}

        def right(
            path: Any, question: Question, field: Any = field, lengths: Any = lengths
        ) -> bool:
            squares = [(x, y) for x, y in np.array(path, int).tolist()]
            if not squares or {squares[0], squares[-1]} != set(question):
                return False
            steps = ((y, x, WAYS.index((u - x, v - y))) for (x, y), (u, v) in pairwise(squares))
            return bool(abs(sum(field.steps[step] for step in steps) - lengths[question]) <= 0.01)

        search = partial(game.route, board, diagonal="exact")
        times = _contest(peers.routers(field), search, _squares, list(lengths), right)
        _report(f"Routes, {name}", "exact", times)
        times["best"] = min(times[peer] for peer in _PEERS)
        total = {name: total[name] + times[name] * len(routes) for name in total}
        count += len(routes)
    _report(
        f"Routes, mean of all {count:,}", "exact", {name: total[name] / count for name in total}
    )


def _squares(route: Any, start: Square, _: Square) -> list[Square]:
    return [start, *route.squares]


def _contest(
    setups: Iterable[Setup],
    search: Callable[..., Any],
    read: Callable[..., Any],
    questions: Sequence[Any],
    right: Callable[[Any, Question], bool],
) -> dict[str, float]:
    """Each library's mean time for a question, at its best. Answers are checked first."""
    runners: dict[str, Callable[[], object]] = {}
    for name, chosen in kernels().items():
        kernel.active = chosen
        if not all(right(read(search(*question), *question), question) for question in questions):
            raise SystemExit(f"Footwork's {name} kernel gave a wrong answer.")
        runners[name] = partial(_run, search, questions, chosen)
    for number, setup in enumerate(_front_runners(setups, questions, right)):
        runners[f"{setup.library} {number}"] = partial(_run, setup.search, questions)
    times = dict.fromkeys([*_PEERS, *kernels()], math.inf)
    for name, seconds in race(runners).items():
        library = name.split()[0]
        times[library] = min(times[library], seconds / len(questions))
    return times


def _front_runners(
    setups: Iterable[Setup], questions: Sequence[Any], right: Callable[[Any, Question], bool]
) -> Iterator[Setup]:
    tried = []
    for setup in setups:
        if all(
            right(setup.read(setup.search(*question), *question), question)
            for question in questions
        ):
            began = process_time()
            _run(setup.search, questions[::4])
            tried.append((process_time() - began, setup))
    for seconds, setup in tried:
        if seconds <= _ALSO_RAN * min(it for it, other in tried if other.library == setup.library):
            yield setup


def _run(
    search: Callable[..., Any], questions: Sequence[Any], chosen: kernel.Kernel | None = None
) -> None:
    kernel.active = chosen or kernel.active
    for question in questions:
        search(*question)


def _report(work: str, diagonal: str, times: dict[str, float]) -> None:
    best = times.get("best") or min(times[peer] for peer in _PEERS)
    theirs = (duration(times[peer]) if times[peer] < math.inf else "–" for peer in _PEERS)
    ours = (
        (duration(times[kernel]), f"{best / times[kernel]:.2f}x") for kernel in ("numpy", "numba")
    )
    row(work, diagonal, *theirs, *(cell for cells in ours for cell in cells))
