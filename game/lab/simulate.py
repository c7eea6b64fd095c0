"""Plays encounters many times on the same seeds, in batches that can be played anywhere."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Future, wait
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from game import limits
from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats.packed import as_bytes, from_bytes
from game.lab.games import Terms, Totals, play_game
from game.lab.pools import Pool

BATCH = 10


@dataclass
class Results:
    """Its size does not grow with the number of games."""

    totals: list[Totals]
    """For each encounter."""
    together: Counter[tuple[str | None, ...]] = field(default_factory=Counter)
    """How many seeds gave each row of winners, one an encounter."""

    @classmethod
    def empty(cls, encounters: int) -> "Results":
        return cls([Totals() for _ in range(encounters)])

    def add(self, other: "Results") -> None:
        for mine, theirs in zip(self.totals, other.totals, strict=True):
            mine.add(theirs)
        self.together.update(other.together)


def seeds_for(seed: int, runs: int) -> range:
    """No two simulations with different seeds share a game."""
    return range(seed * limits.RUNS, seed * limits.RUNS + runs)


def need_a_contest(scenario: Scenario) -> None:
    if len(scenario.start.sides) < 2 and not scenario.objectives:
        raise BadInput("there is nothing to win. Add units of two sides, or an objective.")


def simulate(
    scenarios: Sequence[Scenario], terms: Terms, seeds: range, pool: Pool, *, hurried: bool = False
) -> Iterator[Results]:
    """Each batch as it is finished. Added up in any order, they come to the same.

    A `hurried` caller is never kept waiting: it gets empty results until a batch is ready.
    """
    packed = tuple(map(as_bytes, scenarios))
    batches = (seeds[first : first + BATCH] for first in range(0, len(seeds), BATCH))
    playing: dict[Future[Results], range] = {}
    while True:
        for batch in islice(batches, pool.width - len(playing)):
            try:
                playing[pool.executor.submit(play_batch, packed, terms, batch)] = batch
            except BrokenExecutor as error:
                yield Results([Totals.failed(batch, error) for _ in packed])
                break
        else:
            if not playing:
                return
        done = wait(playing, 0 if hurried else None, FIRST_COMPLETED).done
        if not done:
            yield Results.empty(len(packed))
        for future in done:
            batch = playing.pop(future)
            try:
                results = future.result()
            except (Exception, CancelledError) as error:
                results = Results([Totals.failed(batch, error) for _ in packed])
            yield results


def play_batch(packed: tuple[bytes, ...], terms: Terms, seeds: range) -> Results:
    results = Results.empty(len(packed))
    for seed in seeds:
        games = [play_game(scenario, terms, seed) for scenario in _unpacked(packed)]
        results.add(Results(games))
        if not any(game.failures for game in games):
            results.together[tuple(next(iter(game.wins)) for game in games)] += 1
    return results


# Searches are remembered by scenario, so every batch must be given the very same ones.
@lru_cache(maxsize=2)
def _unpacked(packed: tuple[bytes, ...]) -> tuple[Scenario, ...]:
    return tuple(map(from_bytes, packed))
