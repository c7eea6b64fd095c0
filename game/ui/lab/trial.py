"""A question about an encounter. Its games are played in other processes, as the window draws."""

import shlex
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.engine.match import Match
from game.engine.scenario import Scenario
from game.formats.drafts import variations
from game.formats.drafts.draft import Draft
from game.formats.files import write_atomically
from game.formats.save import SUFFIX, save
from game.lab import day, pools, skills
from game.lab.balance import Balance
from game.lab.games import Terms
from game.lab.simulate import Results, need_a_contest, seeds_for, simulate
from game.lab.summary import Summary, summarise
from game.ui import folders

RUNS = 1000
COMPARED = 400
"""Games for each of several encounters."""


class Answer(NamedTuple):
    summary: Summary
    earlier: Sequence[Scenario] = ()
    """The fights before it in its day."""
    draft: Callable[[], Draft] | None = None
    """Where it is a changed encounter, which can be saved."""

    def game(self, seed: int) -> Match:
        return day.last_game([*self.earlier, self.summary.scenario], self.summary.terms, seed)[0]


class Trial:
    """`answers` gives the figures so far, and `play` yields as each batch adds to them."""

    def __init__(
        self,
        title: str,
        answers: Callable[[], list[Answer]],
        play: Callable[[pools.Pool], Iterator[object]],
        planned: int | None = None,
    ) -> None:
        self.title, self.planned, self._answers = title, planned, answers
        self.answers = answers()
        self.chosen: str | None = None
        """The label of the answer that has been picked. Until then, the last is shown."""
        self._batches = self._in_processes(play)
        self.running = True

    @staticmethod
    def _in_processes(
        play: Callable[[pools.Pool], Iterator[object]],
    ) -> Generator[object, None, None]:
        with pools.processes(pools.cores()) as pool:
            yield from play(pool)

    @property
    def answer(self) -> Answer:
        picked = (answer for answer in self.answers if answer.summary.label == self.chosen)
        return next(picked, self.answers[-1])

    @property
    def summary(self) -> Summary:
        return self.answer.summary

    @property
    def runs(self) -> int:
        return sum(answer.summary.totals.runs for answer in self.answers)

    def poll(self) -> bool:
        """Count a batch if one is ready, and say whether anything has changed."""
        if not self.running:
            return False
        before = self.runs, len(self.answers)
        try:
            next(self._batches)
        except StopIteration:
            self.running = False
        self.answers = self._answers()
        return not self.running or (self.runs, len(self.answers)) != before

    def stop(self) -> None:
        self._batches.close()
        self.running = False

    def write_report(self) -> Path:
        """The encounter may have no file, so the games that the page names are saved beside it."""
        from game.lab.report import Chapter, page

        path = folders.unused("reports", self.summary.scenario.title[:40], ".html")
        folders.make_room_for(path)

        def chapter(answer: Answer) -> Chapter:
            def replay(seed: int) -> str:
                saved = folders.unused("reports", f"{path.stem} game {seed}", SUFFIX)
                save(answer.game(seed), saved)
                return shlex.join(["footwork", "replay", str(saved)])

            return Chapter(answer.summary, replay)

        played = (answer for answer in self.answers if answer.summary.games)
        write_atomically(path, page(list(map(chapter, played))).encode())
        return path


class _Games:
    """Some encounters on the same seeds."""

    def __init__(self, labelled: Sequence[tuple[str, Scenario]], terms: Terms, runs: int) -> None:
        for _, scenario in labelled:
            need_a_contest(scenario)
        self._labelled, self._terms, self.runs = labelled, terms, runs
        self._results = Results.empty(len(labelled))

    def summaries(self) -> list[Summary]:
        return summarise(self._labelled, self._terms, self._results)

    def play(self, pool: pools.Pool) -> Iterator[None]:
        scenarios, seeds = [scenario for _, scenario in self._labelled], seeds_for(0, self.runs)
        for batch in simulate(scenarios, self._terms, seeds, pool, hurried=True):
            self._results.add(batch)
            yield


def as_it_is(scenario: Scenario) -> Trial:
    games = _Games([(scenario.title, scenario)], Terms(), RUNS)
    return Trial("", lambda: list(map(Answer, games.summaries())), games.play, RUNS)


def comparing(title: str, drafts: dict[str, Draft], terms: Terms) -> Trial:
    """`drafts` are by label."""
    labelled = [(label, variations.load(draft).scenario) for label, draft in drafts.items()]
    games = _Games(labelled, terms, COMPARED)

    def answers() -> list[Answer]:
        return [
            Answer(summary, draft=partial(drafts.__getitem__, summary.label))
            for summary in games.summaries()
        ]

    return Trial(title, answers, games.play, COMPARED * len(drafts))


def by_skill(scenario: Scenario, terms: Terms) -> Trial:
    ways = skills.side_by_side(terms, terms.party_in(scenario), COMPARED)
    games = [_Games([(way.tactic.capitalize(), scenario)], way.terms, way.games) for way in ways]
    return Trial(
        "The players' skill",
        lambda: [Answer(summary) for level in games for summary in level.summaries()],
        lambda pool: (batch for level in games for batch in level.play(pool)),
        sum(way.games for way in ways),
    )


def a_day(scenarios: Sequence[Scenario], terms: Terms) -> Trial:
    labelled = [
        (f"{number}. {scenario.title}", scenario) for number, scenario in enumerate(scenarios, 1)
    ]
    games = _Games(labelled, terms, COMPARED)
    return Trial(
        f"A day, with {'short rests' if terms.day == 'short' else 'no rest'}",
        lambda: [Answer(summary, scenarios[:n]) for n, summary in enumerate(games.summaries())],
        games.play,
        COMPARED * len(scenarios),
    )


def balancing(search: Balance) -> Trial:
    def answers() -> list[Answer]:
        found = [(count, search.tried[count]) for count in sorted(search.tried)]
        if confirmed := search.confirmed:
            found.append((search.count, replace(confirmed, label=f"Best: {confirmed.label}")))
        return [Answer(summary, draft=partial(search.draft, count)) for count, summary in found]

    title = f"How many for {search.wanted:.0%} of wins?"
    return Trial(title, answers, lambda pool: search.play(0, COMPARED, pool, hurried=True))
