"""The search over faces that cost their height, against a plain Dijkstra."""

import heapq
import math
import random

import pytest

from game.grid import search
from game.grid.board import Board
from game.grid.geometry import Geometry
from game.grid.squares import WAYS, Box
from game.grid.steps import Mover, survey
from game.grid.terrain import ON_FOOT, Going, Terrain, price_list
from game.grid.tolls import Climbs

GOINGS = price_list({**ON_FOOT, Terrain.CLIMB: Going(2)})
CLIMBER = Mover(Geometry(), goings=GOINGS, climbs=Climbs(1500))


def crags(seed, side):
    dice = random.Random(seed)
    rows = ("".join(dice.choice("..^") for _ in range(side)) for _ in range(side))
    board = Board.from_text("\n".join(rows))
    for at in board.box.squares():
        board = board.with_level(dice.choice([0, 0, 5, 20, 35]), [Box(*at)])
    return board


def plain_costs(board, start):
    steps, best, queue = survey(board, CLIMBER, board.box), {}, [(0, start)]
    while queue:
        cost, here = heapq.heappop(queue)
        if here in best:
            continue
        best[here] = cost
        for there in ((here[0] + dx, here[1] + dy) for dx, dy in WAYS):
            if steps.allows(here, there):
                faces = [board.terrain_at(at) is Terrain.CLIMB for at in (here, there)]
                rise = math.ceil(abs(board.level_at(here) - board.level_at(there)) / 5)
                more = 2 * max(0, rise - 1) if any(faces) else 0
                heapq.heappush(queue, (cost + (2 if faces[1] else 1) + more, there))
    return best


@pytest.mark.parametrize(("seed", "side"), [(1, 7), (2, 7), (3, 9), (4, 24)])
def test_floods_and_routes_pay_for_height(each_kernel, seed, side):
    board = crags(seed, side)
    start = next(at for at in board.box.squares() if board.terrain_at(at) is Terrain.CLIMB)
    expected = plain_costs(board, start)
    assert len(expected) > side
    assert search.reach(board, CLIMBER, start, None).costs() == expected
    near = {at: cost for at, cost in expected.items() if cost <= 12}
    assert search.reach(board, CLIMBER, start, 12).costs() == near
    for goal in list(expected)[1::5]:
        assert search.cheapest(board, CLIMBER, [start, goal]).cost == expected[goal]
