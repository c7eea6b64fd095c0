"""How well the computer plays, how fair the bundled scenarios are, and the lab's memory."""

import resource

import game
from game.ai.computer import Tactics
from game.engine.previews import percent
from game.engine.scenario import Scenario
from game.formats.locating import bundled_scenarios
from game.lab import intervals, pools
from game.lab.games import Terms
from game.lab.summary import span
from tools.bench.fights import encounter, totals_of
from tools.bench.timing import heading, row

_SYSTEMS = "skirmish", "adnd", "hack100", "srd5"
_HALF = (".........", "......t..", "...~.....", ".........", "......o..", ".........")
"""The top left quarter of a field that is the same from both ends."""
_BAND = {"fighter": (2, 5), "spearman": (2, 6), "archer": (0, 4), "thief": (1, 7)}
_RUNS = 400


def mirror(rules: str) -> Scenario:
    rows = [half + half[::-1] for half in (*_HALF, *_HALF[::-1])]
    blue = [("blue", kind, at) for kind, at in _BAND.items()]
    red = [("red", kind, (len(rows[0]) - 1 - x, y)) for _, kind, (x, y) in blue]
    return encounter(rules, "\n".join(rows), blue + red)


def main() -> None:
    with pools.processes(pools.cores()) as pool:
        _tactics(pool)
        print()
        _scenarios(pool)
        duel = encounter("hack100", "..", [("blue", "human", (0, 0)), ("red", "human", (1, 0))])
        rounds = intervals.mean(totals_of(duel, Terms(), 2000, pool).rounds)
        print(f"\nHack100's unarmed duel lasts {rounds:.2f} rounds on average, over 2,000.\n")
    _memory()


def _tactics(pool: pools.Pool) -> None:
    heading("Mirror match", "Tactical beats random", "Beats reckless", "Blue wins, both tactical")
    for rules in _SYSTEMS:
        fight, cells = mirror(rules), []
        for other, runs in ("random", _RUNS // 4), ("reckless", _RUNS):
            # Half the games from each end of the field.
            ends = (("blue", "red"), ("red", "blue"))
            wins = sum(
                totals_of(fight, Terms(Tactics({theirs: other})), runs // 2, pool).wins[ours]
                for ours, theirs in ends
            )
            cells.append(_share(wins, runs))
        row(
            fight.system.title,
            *cells,
            _share(totals_of(fight, Terms(), _RUNS, pool).wins["blue"], _RUNS),
        )


def _scenarios(pool: pools.Pool) -> None:
    heading("Scenario", "Wins", "At the round cap", "Rounds")
    for name in bundled_scenarios():
        scenario = game.load(name)
        totals = totals_of(scenario, Terms(), _RUNS, pool)
        wins = (f"{side} {percent(totals.wins[side] / _RUNS)}" for side in scenario.start.sides)
        rounds = intervals.mean(totals.rounds)
        row(name, ", ".join(wins), f"{totals.capped / _RUNS:.1%}", f"{rounds:.1f}")


def _memory() -> None:
    heading("Games of two against two, in one process", "Peak memory")
    roster = [(side, "orc", (x, y)) for side, x in (("blue", 0), ("red", 9)) for y in (2, 3)]
    fight = encounter("srd5", "\n".join(["." * 10] * 6), roster)
    for runs in 1000, 10_000:
        with pools.here() as pool:
            totals_of(fight, Terms(), runs, pool)
        row(f"{runs:,}", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def _share(wins: int, runs: int) -> str:
    return f"{percent(wins / runs)} ({span(intervals.rate(wins, runs))})"
