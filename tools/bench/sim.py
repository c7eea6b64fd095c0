"""Games a second, beside dnd5e-engine: four fighters against six goblins, all reckless.

The peer needs Python 3.12. If this is an older one, FOOTWORK_PEER_PYTHON names one that has it.
"""

import itertools
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from game.ai.computer import Tactics
from game.engine.scenario import Scenario
from game.formats.packed import as_bytes
from game.lab import pools
from game.lab.games import Terms
from game.lab.simulate import play_batch
from tools.bench.fights import goblins, loaded, totals_of
from tools.bench.timing import heading, row

_TERMS = Terms(Tactics(default="reckless"))
_LAPS = 7
_OURS, _THEIRS = 100, 5
"""Games a lap."""


def main() -> None:
    fight = loaded(goblins())
    _race(fight)
    print()
    _scale(fight)


def _race(fight: Scenario) -> None:
    pools.collect_seldom()
    packed, firsts = (as_bytes(fight),), itertools.count(0, _OURS)
    python = os.environ.get("FOOTWORK_PEER_PYTHON", sys.executable)
    # -P, or the modules beside the script would hide the standard library's.
    command = [python, "-P", str(Path(__file__).with_name("sim_peer.py"))]
    laps: dict[str, list[tuple[float, ...]]] = {"Footwork": [], "dnd5e-engine": []}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:
        assert peer.stdout
        for first in itertools.islice(firsts, _LAPS + 1):
            print(_THEIRS, file=peer.stdin, flush=True)
            if not (answer := peer.stdout.readline()):
                raise ModuleNotFoundError("dnd5e-engine did not run under " + python)
            laps["dnd5e-engine"].append(tuple(float(figure) / _THEIRS for figure in answer.split()))
            began = process_time()
            (totals,) = play_batch(packed, _TERMS, range(first, first + _OURS)).totals
            sums = process_time() - began, sum(totals.rounds.elements()), totals.wins["blue"]
            laps["Footwork"].append(tuple(total / _OURS for total in sums))
    heading("One core", "Games a second", "Rounds a game", "Fighters win")
    rates = []
    for name, figures in laps.items():
        # The first lap loads numba and the peer's data.
        seconds, rounds, wins = zip(*figures[1:], strict=True)
        rates.append(1 / median(seconds))
        row(name, f"{rates[-1]:.1f}", f"{sum(rounds) / _LAPS:.1f}", f"{sum(wins) / _LAPS:.0%}")
    print(f"\nFootwork plays {rates[0] / rates[1]:.1f} times as many.")


def _scale(fight: Scenario) -> None:
    heading("Processes", "Seconds for 3,000 games, by the clock", "Speed-up")
    taken = []
    for jobs in 1, 2:
        began = perf_counter()
        with pools.processes(jobs) as pool:
            totals_of(fight, _TERMS, 3000, pool)
        taken.append(perf_counter() - began)
        row(str(jobs), f"{taken[-1]:.1f}", f"{taken[0] / taken[-1]:.2f}")
