"""The encounters that the simulation benchmarks play."""

import json
import tempfile
from collections.abc import Iterable
from itertools import product
from pathlib import Path

import game
from game.engine.scenario import Scenario
from game.grid.squares import square_name
from game.lab import pools
from game.lab.games import Terms, Totals
from game.lab.simulate import seeds_for, simulate

Roster = Iterable[tuple[str, str, tuple[int, int]]]
"""Each unit's side, kind and square."""


def goblins() -> str:
    """Four fighters against six goblins, on an open field."""
    fighters = (("blue", "fighter", (2, 7 + number)) for number in range(4))
    band = (("red", "goblin", (17, 6 + number)) for number in range(6))
    return written("srd5", _field(20, 20), [*fighters, *band])


def dragon() -> str:
    """A party of the fifth level against a young green dragon."""
    classes = "fighter", "cleric", "rogue", "wizard"
    party = (("blue", f"{word} 5", (2, 7 + number)) for number, word in enumerate(classes))
    return written("srd5", _field(20, 20), [*party, ("red", "young green dragon", (15, 8))])


def crowd(units: int) -> str:
    """AD&D fighters against as many orcs, two ranks deep and too far apart to charge."""
    files, width = units // 4, 44
    places = list(product(range(2), range(files)))
    fighters = (("blue", "fighter", (1 - rank, file)) for rank, file in places)
    orcs = (("red", "orc", (width - 2 + rank, file)) for rank, file in places)
    return written("adnd", _field(width, files), [*fighters, *orcs])


def _field(width: int, height: int) -> str:
    return "\n".join(["." * width] * height)


def encounter(rules: str, grid: str, roster: Roster) -> Scenario:
    return loaded(written(rules, grid, roster))


def written(rules: str, grid: str, roster: Roster) -> str:
    """The text of a scenario file."""
    lines = [f"rules = {json.dumps(rules)}", f"grid = '''\n{grid}\n'''"]
    for number, (side, kind, at) in enumerate(roster):
        keys = {"name": f"{kind} {number}", "side": side, "kind": kind, "at": square_name(at)}
        lines += ["[[unit]]", *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]
    return "\n".join(lines)


def loaded(text: str) -> Scenario:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fight.toml")
        path.write_text(text)
        return game.load(path)


def totals_of(scenario: Scenario, terms: Terms, runs: int, pool: pools.Pool) -> Totals:
    totals = Totals()
    for batch in simulate([scenario], terms, seeds_for(0, runs), pool):
        totals.add(batch.totals[0])
    if totals.failures:
        raise RuntimeError(f"games of {scenario.title} failed: {totals.failures}")
    return totals
