"""Generates many maps, and checks each as the rules read it from its file.

It shares no code with the generator's own checks: routes come from each system's step costs.
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

import game
from game.battles.terrain import LANDSCAPES, Battlefield, generate
from game.engine.scenario import Scenario
from game.grid import search
from game.grid.board import Board
from game.grid.squares import Box, square_name
from game.grid.steps import Mover
from game.grid.terrain import ON_FOOT, Going, Terrain

WALKERS = {"skirmish": "fighter", "srd5": "fighter 3", "adnd": "fighter", "hack100": "fighter"}


def _scenario(field: Battlefield, map_file: Path, system: str) -> Scenario:
    unit = f'side = "blue", kind = "{WALKERS[system]}", at = "{square_name(field.zones[0][0])}"'
    path = map_file.with_suffix(".toml")
    path.write_text(f'map = "{map_file.name}"\nrules = "{system}"\nunit = [{{ {unit} }}]\n')
    return game.load(path)


def _walker(scenario: Scenario) -> Mover:
    """One that will neither swim nor climb."""
    (unit,) = scenario.start.units.values()
    costs = (scenario.rules.entry_cost(unit, kind) if kind in ON_FOOT else 0 for kind in Terrain)
    return Mover(scenario.geometry, 1, tuple(Going(cost) if cost else None for cost in costs))


def faults(field: Battlefield, map_file: Path, system: str) -> Iterator[str]:
    """`map_file` is where the field has been written."""
    scenario = _scenario(field, map_file, system)
    shut = replace(scenario.board, scalable=())
    board, walker = shut.with_open(shut.doors()), _walker(scenario)
    west, east = field.zones
    yield from _unfairness(board, field)
    on_foot = {at for at in board.box.squares() if board.terrain_at(at) in ON_FOOT}
    for zone in field.zones:
        if lost := on_foot - search.reach(board, walker, zone[0], None).costs().keys():
            yield f"no way from {square_name(zone[0])} to {square_name(min(lost))}"
    if not on_foot.issuperset(field.prize):
        yield "part of the prize cannot be stood on"
    if any(board.terrain_at(at) not in (Terrain.OPEN, Terrain.ROAD) for at in west + east):
        yield "a zone is not clear"
    if east[0] not in search.reach(shut, walker._replace(span=2), west[0], None):
        yield "a Large unit cannot cross"
    blocked = board.with_terrain(Terrain.WALL, [Box.around(*field.prize).grown(1)])
    if east[0] not in search.reach(blocked, walker, west[0], None):
        yield "the only way across is by the prize"


def _unfairness(board: Board, field: Battlefield) -> Iterator[str]:
    planes: dict[str, NDArray[np.generic]] = {
        "terrain": board.terrain,
        "heights": board.levels(board.box),
        "walls and doors": board.edges[0, :, :-1],
        "walls and doors across": board.edges[1, :-1],
    }
    for name, plane in planes.items():
        if not np.array_equal(plane, plane[::-1, ::-1]):
            yield f"the halves differ in their {name}"
    for name, one, other in ("zones", *field.zones), ("prize", field.prize, field.prize):
        if {(board.width - 1 - x, board.height - 1 - y) for x, y in one} != set(other):
            yield f"the halves differ in their {name}"


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.survey_terrain", description=__doc__)
    parser.add_argument("--maps", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--size", type=int, nargs=2)
    asked, times, faulty = parser.parse_args(), [], 0
    with TemporaryDirectory() as folder:
        path = Path(folder, "field.tmx")
        for seed in range(asked.seed, asked.seed + asked.maps):
            landscape, began = list(LANDSCAPES)[seed % len(LANDSCAPES)], time.process_time()
            field = generate(seed, landscape, asked.size and tuple(asked.size))
            times.append(time.process_time() - began)
            field.write(path)
            found = [f"{name}: {fault}" for name in WALKERS for fault in faults(field, path, name)]
            if found:
                faulty += 1
                print(f"{landscape} {seed}: {'; '.join(found)}")
    print(f"{faulty} of {asked.maps} maps have a fault.")
    print(f"Generating took {median(times):.3f} s at the median, and {max(times):.3f} s at most.")


if __name__ == "__main__":
    main()
