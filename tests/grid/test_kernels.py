"""The kernels agree on boards big enough for every method, and numba loads only when it pays."""

import os
import random
import subprocess
import sys
import tracemalloc
from unittest.mock import patch

import numpy as np
import pytest

import game
from game.grid import kernel, kernel_numpy, search
from game.grid.geometry import Geometry
from game.grid.hazards import Hazard
from game.grid.squares import Box
from game.grid.steps import Mover
from game.grid.terrain import ON_FOOT, Going, Terrain, price_list
from tests.grid.plain_search import DIAGONALS, Plain
from tests.sweeps import every


def scatter(dice, width, height, letters="." * 14 + "~~~##w"):
    return ["".join(dice.choices(letters, k=width)) for _ in range(height)]


@pytest.mark.parametrize("seed", every(2, range(60)))
def test_both_kernels_give_the_same_costs_and_routes(numba_kernel, seed):
    dice, noise = random.Random(seed), np.random.default_rng(seed)
    width, height = dice.randint(15, 110), dice.randint(15, 110)
    rows = scatter(dice, width, height, "." * dice.choice([20, 200]) + "~~~##w")
    board = game.Board.from_text("\n".join(rows))
    places = [(x, y) for x, y in board.box.squares() if rows[y][x] == "."]
    start, *stops = dice.sample(places, dice.choice([2, 2, 3]))
    between = [at for at in places if Box.around(start, *stops).holds(at)]
    hazards = [
        Hazard(Box(*at).grown(3), noise.random((7, 7)) < 0.5, noise.random((7, 7, 8)) < 0.8)
        for at in dice.choices(between, k=dice.choice([0, 2, 5, 12]))
    ]
    geometry = Geometry(
        diagonal=DIAGONALS[seed % len(DIAGONALS)],
        corners=dice.choice(["block", "cut"]),
        difficult=dice.choice(["double", "plus-one", "d20"]),
    )
    goings = price_list({**ON_FOOT, Terrain.WATER: Going(dice.choice([1.3, 4, 5000]))})
    blocked = tuple(Box(*at) for at in dice.sample(places, 5))
    mover = Mover(geometry, dice.choice([1, 1, 1, 2]), goings, blocked, dice.randint(0, 1))
    allowance = dice.choice([None, 60, 150])

    def answers(chosen):
        search._direct.cache_clear()
        with patch.object(kernel, "active", chosen):
            costs = [search.reach(board, mover, start, it).costs() for it in (7, 24, 47.9, None)]
            return costs, search.safest(board, mover, [start, *stops], hazards, allowance)

    assert answers(kernel_numpy) == answers(numba_kernel)


@pytest.mark.parametrize("diagonal", ["alternating", "exact"])
def test_a_board_of_several_tiles_agrees_with_a_plain_dijkstra(ask_each_kernel, diagonal):
    dice = random.Random(diagonal)
    rows = scatter(dice, 140, 28)
    plain = Plain(rows, set(), diagonal)
    start = next((63, y) for y in range(14, 28) if rows[y][62:65] == "...")
    least = {at: cost for (at, _), cost in plain.search(start).items()}
    assert len(least) > 2000
    goals = dice.sample(sorted(least), 20)

    def answers():
        board = game.Board.from_text("\n".join(rows))
        floods = {it: game.reach(board, start, it, diagonal=diagonal) for it in (5, 20, 70, 1000)}
        return floods, {it: game.route(board, start, it, diagonal=diagonal) for it in goals}

    for floods, routes in ask_each_kernel(answers):
        for budget, flood in floods.items():
            expected = {at: cost for at, cost in least.items() if cost <= budget}
            assert flood.costs() == pytest.approx(expected)
        for goal, route in routes.items():
            assert route.cost == pytest.approx(least[goal])
            assert plain.price(start, route.squares) == pytest.approx(least[goal])


@pytest.mark.usefixtures("each_kernel")
def test_a_bounded_search_takes_no_memory_for_the_rest_of_the_map():
    board = game.Board.blank(2048, 2048)
    game.reach(board, (5, 5), 6)
    tracemalloc.start()
    try:
        assert len(game.reach(board, (1024, 1024), 12)) == 25 * 25
        assert game.route(board, (700, 700), (710, 705)).cost == 10
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < board.box.area / 4


def loads_numba(script, **environment):
    prelude = "import sys, game; from game.grid import kernel; board = game.Board.blank(9, 9)\n"
    ending = (
        "\nassert game.route(board, 'A1', 'I5').cost == 8; print(bool(sys.modules.get('numba')))"
    )
    done = subprocess.run(
        [sys.executable, "-c", prelude + script + ending],
        env={**os.environ, "FOOTWORK_KERNEL": "", **environment},
        capture_output=True,
        text=True,
        check=True,
    )
    return done.stdout == "True\n"


def test_a_few_searches_do_not_load_numba():
    assert not loads_numba("game.reach(board, 'A1', 6)")


def test_the_environment_can_forbid_numba():
    assert not loads_numba("assert not kernel.prepare_for_heavy_use()", FOOTWORK_KERNEL="numpy")


def test_heavy_use_needs_no_numba():
    assert not loads_numba("sys.modules['numba'] = None; assert not kernel.prepare_for_heavy_use()")


def test_long_searching_changes_to_numba_except_in_a_window(numba_kernel, monkeypatch):
    board = game.Board.blank(9, 9)
    seconds = iter(range(100))
    monkeypatch.setattr(kernel, "thread_time", lambda: next(seconds))
    for in_window, expected in (False, numba_kernel), (True, kernel_numpy):
        monkeypatch.setattr(kernel, "active", kernel._OnTrial(1.5))
        if in_window:
            kernel.never_pause()
        assert [game.reach(board, "A1")["I5"] for _ in range(3)] == [8, 8, 8]
        assert kernel.active is expected


def test_a_broken_numba_leaves_numpy_searching(numba_kernel, monkeypatch):
    monkeypatch.setattr(kernel, "active", kernel._OnTrial(0))
    monkeypatch.setitem(sys.modules, "game.grid.kernel_numba", None)
    with pytest.warns(UserWarning, match="without numba"):
        assert game.reach(game.Board.blank(9, 9), "A1")["I5"] == 8


@pytest.mark.usefixtures("each_kernel")
@pytest.mark.parametrize("side", [5, 90])
def test_odd_budgets_and_a_start_off_the_board_are_safe(side):
    board, mover = game.Board.blank(side, side), Mover(Geometry())
    assert search.reach(board, mover, (2, 2), -3).costs() == {(2, 2): 0}
    assert len(game.reach(board, "A1", 1e300)) == side * side
    assert game.route(board, "B2", "B2").squares == ()
    with pytest.raises(IndexError):
        search.reach(board, mover, (side, 0), 6)
    with pytest.raises(IndexError):
        search.cheapest(board, mover, [(-1, 0), (1, 1)])
