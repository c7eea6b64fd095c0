"""Simulated games a second, beside the first release, which it takes from git's history.

FOOTWORK_BASELINE names another commit to compare with.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from tools.bench.timing import heading, row

_ROOT = Path(__file__).parents[2]
_FIRST_RELEASE = "e940d78"
_SCENARIOS = "ford", "crypt", "chapel"
_LAPS, _GAMES = 3, 20
# It runs under both versions, so it uses only what both have.
_LAP = """
import sys, time, game
from game.lab.games import Terms, play_out
scenario, games = game.load(sys.argv[1]), int(sys.argv[2])
def play(seeds):
    return sum(len(list(play_out(game.Match(scenario, seed), Terms()))) for seed in seeds)
play(range(3))
began = time.process_time()
orders = play(range(1000, 1000 + games))
print(time.process_time() - began, orders)
"""


def main() -> None:
    commit = os.environ.get("FOOTWORK_BASELINE", _FIRST_RELEASE)
    archive = subprocess.check_output(["git", "archive", commit], cwd=_ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        heading("Scenario", f"Games a second at {commit}", "Now", "Time an order, now over then")
        for name in _SCENARIOS:
            laps = [[_lap(root, name) for root in (Path(folder), _ROOT)] for _ in range(_LAPS)]
            then, now = (median(version) for version in zip(*laps, strict=True))
            each = (now[0] / now[1]) / (then[0] / then[1])
            row(name, f"{_GAMES / then[0]:.1f}", f"{_GAMES / now[0]:.1f}", f"{each:.2f}")


def _lap(root: Path, scenario: str) -> tuple[float, float]:
    """The seconds taken, and the orders given."""
    command = [sys.executable, "-c", _LAP, scenario, str(_GAMES)]
    environment = os.environ | {"PYTHONPATH": str(root), "FOOTWORK_KERNEL": "numba"}
    seconds, orders = subprocess.check_output(command, cwd=root, env=environment).split()
    return float(seconds), float(orders)
