"""Every published Moving AI route, checked against its length. This takes a minute or so."""

import game
from game.grid import kernel
from tools.bench.search import MAPS, kernels, published, read_map, read_routes
from tools.bench.timing import heading, row

_COMPARED = 25
"""One route in this many is found with numpy too, which is slower."""


def main() -> None:
    if not (folder := published()):
        return
    heading("Map", "Routes", "Optimal", "Largest difference", "The same with numpy")
    both, faults = kernels(), 0
    for name in MAPS:
        board, errors, same = read_map(folder, name), [], []
        for number, (length, start, goal) in enumerate(read_routes(folder, name)):
            kernel.active = both["numba"]
            route = game.route(board, start, goal, diagonal="exact")
            errors.append(abs(route.cost - length) if route else length)
            if number % _COMPARED == 0:
                kernel.active = both["numpy"]
                same.append(game.route(board, start, goal, diagonal="exact") == route)
        optimal = sum(error <= 0.01 for error in errors)
        faults += len(errors) - optimal + same.count(False)
        agreed = f"{sum(same)} of {len(same)}"
        row(name, f"{len(errors):,}", f"{optimal:,}", f"{max(errors):.4f}", agreed)
    if faults:
        raise SystemExit(f"{faults} routes are wrong.")
