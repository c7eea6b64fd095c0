"""Simulated games a second, beside the first release."""

from pathlib import Path
from subprocess import Popen
from typing import NamedTuple

from tools.bench import baseline, fights
from tools.bench.timing import heading, row

_LAPS, _GAMES = 40, 5
"""The versions take turns at short laps, since a shared machine's speed changes by the second."""
# It runs under both versions, so it uses only what both have.
_PLAYER = """
import sys, time, game
from game.ai.computer import Tactics
from game.lab import games, pools
if sys.argv[3:]:
    from tools.bench import first_player
    games.Computer = first_player.computer()
name, terms = sys.argv[1], games.Terms(Tactics(default=sys.argv[2]))
scenario = game.resume(name).scenario if name.endswith(".footwork") else game.load(name)
def play(seeds):
    return sum(1 for seed in seeds for _ in games.play_out(game.Match(scenario, seed), terms))
pools.collect_seldom()
play(range(5))
for line in sys.stdin:
    began = time.process_time()
    orders = play(range(*map(int, line.split())))
    print(time.process_time() - began, orders, flush=True)
"""
_SAVE = "import sys, game; game.save(game.Match(game.load(sys.argv[1]), 1), sys.argv[2])"
_BUNDLED = "ford", "crypt", "chapel"


class _Work(NamedTuple):
    title: str
    scenario: str | Path
    tactic: str = "tactical"
    instead: Path | None = None
    """What the first release plays, if it cannot play this."""


def main() -> None:
    with baseline.checked_out() as first:
        goblins, dragon = first / "goblins.toml", first / "dragon.toml"
        goblins.write_text(fights.goblins())
        dragon.write_text(fights.dragon())
        of_goblins = (
            _Work("Four fighters, six goblins, `reckless`", goblins, "reckless"),
            _Work("The same, `tactical`", goblins),
        )
        title = "A level-5 party, a young green dragon (then: the goblins)"
        _heading("Each with its own players")
        for work in *of_goblins, *(_Work(f"`{name}`", name) for name in _BUNDLED):
            _compare(first, work)
        _compare(first, _Work(title, dragon, instead=goblins))
        # This tells what the engine alone costs.
        _heading("Both with the first release's players and units")
        for work in *of_goblins, *(_as_it_was(first, name) for name in _BUNDLED):
            _compare(first, work, "the first release's players")


def _as_it_was(first: Path, name: str) -> _Work:
    """By way of a save, whose units have only the abilities that they had then."""
    save = first / f"{name}.footwork"
    baseline.figures(first, _SAVE, name, save)
    return _Work(f"`{name}`", save)


def _heading(title: str) -> None:
    then = f"Games a second at {baseline.COMMIT}"
    heading(title, then, "Now", "Times as many", "Time an order, now over then")


def _compare(first: Path, work: _Work, *players: str) -> None:
    then = baseline.running(first, _PLAYER, work.instead or work.scenario, work.tactic)
    now = baseline.running(baseline.TODAY, _PLAYER, work.scenario, work.tactic, *players)
    with then, now:
        seeds = range(1000, 1000 + _LAPS * _GAMES, _GAMES)
        laps = [(*_lap(then, seed), *_lap(now, seed)) for seed in seeds]
    before, orders_before, after, orders = map(sum, zip(*laps, strict=True))
    rates = (f"{_LAPS * _GAMES / seconds:.1f}" for seconds in (before, after))
    an_order = after / orders / (before / orders_before)
    row(work.title, *rates, f"{before / after:.2f}", f"{an_order:.2f}")


def _lap(version: Popen[str], seed: int) -> list[float]:
    """Its seconds and its orders."""
    assert version.stdout
    print(seed, seed + _GAMES, file=version.stdin, flush=True)
    return list(map(float, version.stdout.readline().split()))
