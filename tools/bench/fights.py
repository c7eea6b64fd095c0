"""The encounters that the simulation benchmarks play."""

import json
import tempfile
from collections.abc import Iterable
from pathlib import Path

import game
from game.engine.scenario import Scenario
from game.grid.squares import square_name
from game.lab import pools
from game.lab.games import Terms, Totals
from game.lab.simulate import seeds_for, simulate

Roster = Iterable[tuple[str, str, tuple[int, int]]]
"""Each unit's side, kind and square."""


def encounter(rules: str, grid: str, roster: Roster) -> Scenario:
    lines = [f"rules = {json.dumps(rules)}", f"grid = '''\n{grid}\n'''"]
    for number, (side, kind, at) in enumerate(roster):
        keys = {"name": f"{kind} {number}", "side": side, "kind": kind, "at": square_name(at)}
        lines += ["[[unit]]", *(f"{key} = {json.dumps(it)}" for key, it in keys.items())]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fight.toml")
        path.write_text("\n".join(lines))
        return game.load(path)


def totals_of(scenario: Scenario, terms: Terms, runs: int, pool: pools.Pool) -> Totals:
    totals = Totals()
    for batch in simulate([scenario], terms, seeds_for(0, runs), pool):
        totals.add(batch.totals[0])
    if totals.failures:
        raise RuntimeError(f"games of {scenario.title} failed: {totals.failures}")
    return totals
