"""Plays encounters many times on the same seeds, in batches that can be played anywhere."""

from collections import Counter, deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Future, wait
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from game import limits
from game.ai.computer import EXPERT
from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats.packed import as_bytes, from_bytes
from game.lab import day, intervals
from game.lab.games import Terms, Totals, count_game
from game.lab.pools import Pool

BATCH = 10
_AHEAD = 4
"""A slow batch may hold up so many poolfuls of later ones."""


@dataclass
class Results:
    """Its size does not grow with the number of games."""

    totals: list[Totals]
    """For each encounter."""
    together: Counter[tuple[str | None, ...]] = field(default_factory=Counter)
    """How many seeds gave each row of winners, one an encounter."""

    def is_within(self, points: float) -> bool:
        """Whether every side's share of wins is known to so many points in a hundred."""
        rates = (
            intervals.rate(count, totals.wins.total())
            for totals in self.totals
            for count in totals.wins.values() or [0]
        )
        return all(100 * rate.doubt <= points for rate in rates)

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
) -> Generator[Results, None, None]:
    """Each batch in the order of its seeds, so that stopping early gives the same answer anywhere.

    A `hurried` caller is never kept waiting: it gets empty results until a batch is ready.
    """
    packed = tuple(map(as_bytes, scenarios))
    size = 1 if any(_has_an_expert(scenario, terms) for scenario in scenarios) else BATCH
    batches = (seeds[first : first + size] for first in range(0, len(seeds), size))
    playing: deque[tuple[range, Future[Results]]] = deque()
    try:
        while True:
            busy = [future for _, future in playing if not future.done()]
            if len(playing) < _AHEAD * pool.width:
                for batch in islice(batches, pool.width - len(busy)):
                    playing.append((batch, _begin(pool, packed, terms, batch)))
                    busy.append(playing[-1][1])
            if not playing:
                return
            if playing[0][1].done():
                yield _results(*playing.popleft(), len(packed))
            elif hurried:
                yield Results.empty(len(packed))
            else:
                wait(busy, return_when=FIRST_COMPLETED)
    finally:
        for _, future in playing:
            future.cancel()


def _has_an_expert(scenario: Scenario, terms: Terms) -> bool:
    """Its games are so slow that each is worth reporting."""
    return any(terms.tactics.of(scenario, unit) == EXPERT for unit in scenario.cast)


def _begin(pool: Pool, packed: tuple[bytes, ...], terms: Terms, seeds: range) -> Future[Results]:
    try:
        return pool.executor.submit(play_batch, packed, terms, seeds)
    except BrokenExecutor as error:
        failed: Future[Results] = Future()
        failed.set_exception(error)
        return failed


def _results(seeds: range, future: Future[Results], encounters: int) -> Results:
    try:
        return future.result()
    except (Exception, CancelledError) as error:
        return Results([Totals.failed(seeds, error) for _ in range(encounters)])


def play_batch(packed: tuple[bytes, ...], terms: Terms, seeds: range) -> Results:
    results, scenarios = Results.empty(len(packed)), _unpacked(packed)
    for seed in seeds:
        if terms.day:
            games = _play(scenarios, terms, seed)
        else:
            games = [game for scenario in scenarios for game in _play([scenario], terms, seed)]
        results.add(Results(games))
        if not any(game.failures for game in games):
            results.together[tuple(next(iter(game.wins)) for game in games)] += 1
    return results


def _play(scenarios: Sequence[Scenario], terms: Terms, seed: int) -> list[Totals]:
    """One after another, with the same party."""
    games: list[Totals] = []
    try:
        for match in day.matches(scenarios, terms, seed):
            games.append(count_game(match, terms, scenarios[0]))
            games[-1].examples = dict.fromkeys(games[-1].endings, seed)
    except Exception as error:
        # A fault in one game must neither stop the rest nor pass unseen.
        games += [Totals.failed([seed], error) for _ in scenarios[len(games) :]]
    return games


# Searches are remembered by scenario, so every batch must be given the very same ones.
@lru_cache(maxsize=2)
def _unpacked(packed: tuple[bytes, ...]) -> tuple[Scenario, ...]:
    return tuple(map(from_bytes, packed))
