"""Other libraries' searches, each in its best set-up. Whatever a map alone decides is built ahead.

A set-up gives a search, which is timed, and a way to read its answer, which is not.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import dijkstra3d
import numpy as np
import tcod.path
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array
from w9_pathfinding import envs, pf

from game.grid.squares import WAYS, Square

Floats = NDArray[np.float64]

_TCOD_SQUARE = 5741
"""tcod adds integers. 8119/5741 is within 2e-8 of the square root of 2."""
_VOXEL_BITS = (0, 2, 1, 3, 6, 7, 9, 8)
"""dijkstra3d's bit for each of `WAYS`."""


class Setup(NamedTuple):
    library: str
    search: Callable[..., Any]
    read: Callable[..., Any]
    """From the search's result and its arguments, the costs [y, x] or the squares of the route."""


@dataclass
class Field:
    weights: Floats
    """[y, x]: the cost of entering, or 0 for a wall."""
    diagonal: float

    @cached_property
    def steps(self) -> Floats:
        """[y, x, way]: the cost of each step, which may cut no corner."""
        (height, width), padded = self.weights.shape, np.pad(self.weights, 1)

        def beside(dx: int, dy: int) -> Floats:
            return padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]

        steps = np.empty((height, width, len(WAYS)))
        for way, (dx, dy) in enumerate(WAYS):
            clear = self.weights * beside(dx, dy) * beside(dx, 0) * beside(0, dy) > 0
            length = self.diagonal if dx and dy else 1
            steps[..., way] = np.where(clear, beside(dx, dy) * length, np.inf)
        return steps

    @cached_property
    def matrix(self) -> Any:
        width, cells = self.weights.shape[1], self.weights.size
        steps = self.steps.reshape(cells, -1)
        left, way = np.nonzero(np.isfinite(steps))
        entered = left + np.array([dy * width + dx for dx, dy in WAYS])[way]
        ends = left.astype(np.int32), entered.astype(np.int32)
        return csr_array((steps[left, way], ends), shape=(cells, cells))

    @cached_property
    def voxels(self) -> NDArray[np.uint32]:
        """dijkstra3d's legal steps, [x, y, z]."""
        bits = np.isfinite(self.steps) @ (1 << np.array(_VOXEL_BITS))
        return np.asfortranarray(bits.T[..., None], np.uint32)

    @cached_property
    def w9_grid(self) -> Any:
        return envs.Grid(
            np.where(self.weights > 0, self.weights, -1).tolist(),
            diagonal_movement=envs.DiagonalMovement.only_when_no_obstacle,
            diagonal_movement_cost_multiplier=self.diagonal,
        )

    def tcod_graph(self, weights: NDArray[np.int8], legal: NDArray[np.bool_]) -> Any:
        """`legal` is [way, y, x]. The graph reads both arrays as they are at each search."""
        graph, slant = tcod.path.CustomGraph(weights.shape), round(self.diagonal * _TCOD_SQUARE)
        for way, (dx, dy) in enumerate(WAYS):
            length = slant if dx and dy else _TCOD_SQUARE
            graph.add_edge((dy, dx), length, cost=weights, condition=legal[way])
        graph.set_heuristic(cardinal=_TCOD_SQUARE, diagonal=slant)
        return graph

    @cached_property
    def tcod_arrays(self) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        legal = np.moveaxis(np.isfinite(self.steps), 2, 0)
        return self.weights.astype(np.int8), np.ascontiguousarray(legal)

    def placed(self, window: Floats, centre: Square) -> Floats:
        """The costs in a square window, laid on the whole map."""
        side, (x, y) = len(window), centre
        whole = np.pad(np.full(self.weights.shape, np.inf), side // 2)
        whole[y : y + side, x : x + side] = window
        return whole[side // 2 : -(side // 2), side // 2 : -(side // 2)]


def floods(field: Field, budget: int | None) -> Iterator[Setup]:
    """Searches that take a start, and give the cost of every square within the budget."""
    shape, limit = field.weights.shape, budget or np.inf

    def with_scipy(start: Square, min_only: bool) -> Any:
        cell = start[1] * shape[1] + start[0]
        return csgraph.dijkstra(field.matrix, indices=cell, limit=limit, min_only=min_only)

    for min_only in False, True:
        yield Setup(
            "scipy", partial(with_scipy, min_only=min_only), lambda costs, _: costs.reshape(shape)
        )
    if budget:
        yield _scipy_cropped(field, budget)
    if budget and (2 * budget + 1) ** 2 < field.weights.size:
        yield _tcod_cropped(field, budget)
    else:
        graph = field.tcod_graph(*field.tcod_arrays)
        yield Setup("tcod", partial(_tcod_flood, graph), lambda costs, _: _tcod_costs(costs))
    yield from _dijkstra3d_floods(field, budget)
    yield _w9_flood(field, budget)


def _scipy_cropped(field: Field, budget: int) -> Setup:
    """One graph for a window of this size, with new weights for each search."""
    side = 2 * budget + 1
    steps = np.pad(
        field.steps, ((budget, budget), (budget, budget), (0, 0)), constant_values=np.inf
    )
    y, x = np.divmod(np.arange(side * side)[:, None], side)
    dx, dy = np.array(WAYS).T
    inside = (np.minimum(x + dx, y + dy) >= 0) & (np.maximum(x + dx, y + dy) < side)
    entered = (y * side + x + inside * (dy * side + dx)).ravel().astype(np.int32)
    rows = np.arange(0, entered.size + 1, len(WAYS), dtype=np.int32)
    matrix = csr_array((np.ones(entered.size), entered, rows))

    def search(start: Square) -> Any:
        matrix.data = steps[start[1] : start[1] + side, start[0] : start[0] + side].ravel()
        return csgraph.dijkstra(matrix, indices=side * side // 2, limit=budget, min_only=True)

    return Setup(
        "scipy", search, lambda costs, start: field.placed(costs.reshape(side, side), start)
    )


def _tcod_cropped(field: Field, budget: int) -> Setup:
    side, (weights, legal) = 2 * budget + 1, field.tcod_arrays
    weights, legal = np.pad(weights, budget), np.pad(legal, ((0, 0), *[(budget, budget)] * 2))
    our_weights, our_legal = weights[:side, :side].copy(), legal[:, :side, :side].copy()
    graph = field.tcod_graph(our_weights, our_legal)

    def search(start: Square) -> Any:
        rows, columns = slice(start[1], start[1] + side), slice(start[0], start[0] + side)
        our_weights[:], our_legal[:] = weights[rows, columns], legal[:, rows, columns]
        return _tcod_flood(graph, (budget, budget))

    return Setup("tcod", search, lambda costs, start: field.placed(_tcod_costs(costs), start))


def _tcod_flood(graph: Any, start: Square) -> Any:
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(start[::-1])
    finder.resolve()
    return finder.distance


def _tcod_costs(distance: NDArray[np.int32]) -> Floats:
    return np.where(distance < np.iinfo(np.int32).max, distance / _TCOD_SQUARE, np.inf)


def _dijkstra3d_floods(field: Field, budget: int | None) -> Iterator[Setup]:
    """One of its floods takes weights but cuts corners; the other takes legal steps alone."""
    weights = np.asfortranarray(np.where(field.weights > 0, field.weights, np.inf).T[..., None])
    weights, floor = weights.astype(np.float32), np.isfinite(weights)

    def weighted(start: Square) -> Any:
        return dijkstra3d.distance_field(weights, (*start, 0))

    def by_ruler(start: Square) -> Any:
        return dijkstra3d.euclidean_distance_field(floor, (*start, 0), voxel_graph=field.voxels)

    for search in weighted, by_ruler:
        yield Setup("dijkstra3d", search, lambda costs, _: costs.squeeze().T)


def _w9_flood(field: Field, budget: int | None) -> Setup:
    """It gives costs one square at a time. It is told for nothing which squares to ask for."""
    wanted: dict[Square, list[Square]] = {}

    def search(start: Square) -> Any:
        if start not in wanted:
            cell = start[1] * field.weights.shape[1] + start[0]
            costs = csgraph.dijkstra(field.matrix, indices=cell, limit=budget or np.inf)
            ys, xs = np.nonzero(np.isfinite(costs).reshape(field.weights.shape))
            wanted[start] = list(zip(xs.tolist(), ys.tolist(), strict=True))
        return list(map(pf.ResumableDijkstra(field.w9_grid, start).distance, wanted[start]))

    def read(found: list[float], start: Square) -> Floats:
        costs, (xs, ys) = np.full(field.weights.shape, np.inf), np.array(wanted[start]).T
        costs[ys, xs] = found
        return costs

    return Setup("w9", search, read)


def routers(field: Field) -> Iterator[Setup]:
    """Searches that take a start and a goal, on a map with no difficult ground."""
    width = field.weights.shape[1]

    def with_scipy(start: Square, goal: Square) -> list[Square]:
        first, cell = start[1] * width + start[0], goal[1] * width + goal[0]
        _, before = csgraph.dijkstra(field.matrix, indices=first, return_predecessors=True)
        cells = [cell]
        while cells[-1] != first:
            cells.append(before.item(cells[-1]))
        return [(cell % width, cell // width) for cell in reversed(cells)]

    yield Setup("scipy", with_scipy, lambda path, *_: path)
    graph = field.tcod_graph(*field.tcod_arrays)

    def with_tcod(start: Square, goal: Square) -> Any:
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start[::-1])
        return finder.path_to(goal[::-1])

    yield Setup("tcod", with_tcod, lambda path, *_: path[:, ::-1])
    floor = np.asfortranarray(field.weights.T[..., None] > 0)
    weights = np.asfortranarray(np.where(floor, 1, np.inf), np.float32)

    def binary(start: Square, goal: Square) -> Any:
        ends = (*start, 0), (*goal, 0)
        return dijkstra3d.binary_dijkstra(
            floor, *ends, euclidean_metric=True, voxel_graph=field.voxels
        )

    def weighted(start: Square, goal: Square, **how: bool) -> Any:
        ends = (*start, 0), (*goal, 0)
        return dijkstra3d.dijkstra(
            weights, *ends, voxel_graph=field.voxels, anisotropy=(1, 1, 1), **how
        )

    for search in binary, weighted, partial(weighted, compass=True):
        yield Setup("dijkstra3d", search, lambda path, *_: path[:, :2])
    for finder in pf.AStar, pf.BiAStar, pf.BiDijkstra:
        yield Setup("w9", finder(field.w9_grid).find_path, lambda path, *_: path)
