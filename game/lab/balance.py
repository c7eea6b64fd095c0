"""Finds the number of one kind of unit that brings the party nearest to a share of wins."""

from collections.abc import Generator

from game.engine.scenario import Scenario
from game.formats.drafts import variations
from game.formats.drafts.draft import Draft
from game.lab import intervals
from game.lab.games import Terms, Totals
from game.lab.intervals import Estimate
from game.lab.pools import Pool
from game.lab.simulate import seeds_for, simulate
from game.lab.summary import Summary

MOST = 100
_GLANCE = 20
"""Games, before a count can be seen to be far off."""
_SEARCH = 200
"""The most games that any count is given in the search."""

_Playing = Generator[None, None, None]


class Balance:
    """The search plays on one set of seeds, and its answer is measured on another."""

    def __init__(self, draft: Draft, kind: str, wanted: float, terms: Terms) -> None:
        self._draft, self._kind, self.wanted = draft, kind, wanted
        scenario = variations.load(draft).scenario
        units = variations.of_kind(scenario, kind)
        self.kind, self.count = units[0].kind, len(units)
        self._terms, self._party = terms, terms.party_in(scenario)
        self._friendly = units[0].side == self._party
        others = [unit for unit in scenario.start.units.values() if unit.side == units[0].side]
        self.fewest, self.most = int(len(others) == len(units)), max(MOST, self.count)
        self.tried = {self.count: self._blank(self.count, scenario)}
        """By count."""
        self.confirmed: Summary | None = None

    def draft(self, count: int) -> Draft:
        return variations.counted(self._draft, self._kind, count)

    def wins(self, summary: Summary) -> Estimate:
        return intervals.rate(summary.totals.wins[self._party], summary.games)

    @property
    def is_out_of_reach(self) -> bool:
        """Whether the answer is only the fewest or the most that there can be."""
        wins = self.wins(self.tried[self.count])
        far = not wins.low <= self.wanted <= wins.high
        return far and self.count == (self.most if self._are_too_few(self.count) else self.fewest)

    def play(self, seed: int, runs: int, pool: Pool, *, hurried: bool = False) -> _Playing:
        """Yields after each batch of games, and keeps `tried` and `confirmed` up to date."""
        seeds = seeds_for(seed, _SEARCH + runs)
        too_few, too_many, count = self.fewest - 1, self.most + 1, self.count
        while too_many - too_few > 1:
            try:
                scenario = variations.load(self.draft(count)).scenario
            except variations.NoRoom as full:
                self.most, too_many, count = full.most, full.most + 1, full.most
                continue
            self.tried[count] = summary = self._blank(count, scenario)
            for _ in self._games(summary, seeds[:_SEARCH], pool, hurried):
                yield
                wins = self.wins(summary)
                if summary.games >= _GLANCE and not wins.low <= self.wanted <= wins.high:
                    break
            if self._are_too_few(count):
                too_few = count
            else:
                too_many = count
            # Large fights are slow, so the count doubles until it is known to be too many.
            doubled = min(self.most, max(1, 2 * too_few))
            count = doubled if too_many > self.most else (too_few + too_many) // 2
        rivals = [count for count in (too_few, too_many) if count in self.tried]
        for count in rivals:
            summary = self.tried[count]
            yield from self._games(summary, seeds[summary.totals.runs : _SEARCH], pool, hurried)
        self.count = min(rivals, key=lambda n: abs(self.wins(self.tried[n]).value - self.wanted))
        self.confirmed = self._blank(self.count, self.tried[self.count].scenario)
        yield from self._games(self.confirmed, seeds[_SEARCH:], pool, hurried)

    def _are_too_few(self, count: int) -> bool:
        too_easy = self.wins(self.tried[count]).value >= self.wanted
        return too_easy != self._friendly

    def _blank(self, count: int, scenario: Scenario) -> Summary:
        return Summary(f"{count} × {self.kind}", scenario, self._terms, Totals())

    def _games(self, summary: Summary, seeds: range, pool: Pool, hurried: bool) -> _Playing:
        for batch in simulate([summary.scenario], self._terms, seeds, pool, hurried=hurried):
            summary.totals.add(batch.totals[0])
            yield
