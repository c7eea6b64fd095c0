"""Simulated games a second, beside the first release."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.bench import baseline, fights
from tools.bench.timing import heading, row

_LAPS, _GAMES = 3, 40
# It runs under both versions, so it uses only what both have.
_LAP = """
import sys, time, game
from game.ai.computer import Tactics
from game.lab import games, pools
if sys.argv[4:]:
    from tools.bench import first_player
    games.Computer = first_player.computer()
name, terms = sys.argv[1], games.Terms(Tactics(default=sys.argv[2]))
scenario = game.resume(name).scenario if name.endswith(".footwork") else game.load(name)
def play(seeds):
    return sum(1 for seed in seeds for _ in games.play_out(game.Match(scenario, seed), terms))
pools.collect_seldom()
play(range(5))
began = time.process_time()
orders = play(range(1000, 1000 + int(sys.argv[3])))
print(time.process_time() - began, orders)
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
    def lap(root: Path, scenario: str | Path, *players: str) -> list[float]:
        return baseline.figures(root, _LAP, scenario, work.tactic, _GAMES, *players)

    laps = [
        (lap(first, work.instead or work.scenario), lap(baseline.TODAY, work.scenario, *players))
        for _ in range(_LAPS)
    ]
    (then, orders_then), (now, orders) = (
        map(median, zip(*version, strict=True)) for version in zip(*laps, strict=True)
    )
    rates = f"{_GAMES / then:.1f}", f"{_GAMES / now:.1f}"
    row(work.title, *rates, f"{then / now:.2f}", f"{now / orders / (then / orders_then):.2f}")
