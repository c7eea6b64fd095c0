"""An encounter under test: its games are played in other processes while the window stays live."""

import shlex
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from game.engine.match import Match
from game.engine.scenario import Scenario
from game.formats.files import write_atomically
from game.formats.save import SUFFIX, save
from game.lab import pools
from game.lab.games import Terms, played
from game.lab.simulate import Results, need_a_contest, seeds_for, simulate
from game.lab.summary import Summary
from game.ui import folders

RUNS = 1000


class Trial:
    def __init__(self, scenario: Scenario) -> None:
        need_a_contest(scenario)
        self._results = Results.empty(1)
        self.summary = Summary(scenario.title, scenario, Terms(), self._results.totals[0])
        self._batches = self._play()
        self.running = True

    def _play(self) -> Generator[Results, None, None]:
        with pools.processes(pools.cores()) as pool:
            scenarios, seeds = [self.summary.scenario], seeds_for(0, RUNS)
            yield from simulate(scenarios, self.summary.terms, seeds, pool, hurried=True)

    def poll(self) -> bool:
        """Count a batch if one is ready, and say whether anything has changed."""
        if not self.running:
            return False
        batch = next(self._batches, None)
        if batch is None:
            self.running = False
            return True
        self._results.add(batch)
        return batch.totals[0].runs > 0

    def stop(self) -> None:
        self._batches.close()
        self.running = False

    def game(self, seed: int) -> Match:
        return played(self.summary.scenario, self.summary.terms, seed)[0]

    def write_report(self) -> Path:
        """The encounter may have no file, so the games that the page names are saved beside it."""
        from game.lab.report import Chapter, page

        path = folders.unused("reports", self.summary.scenario.title[:40], ".html")
        with suppress(OSError):  # Writing says what is wrong with the folder.
            path.parent.mkdir(parents=True, exist_ok=True)

        def replay(seed: int) -> str:
            saved = folders.unused("reports", f"{path.stem} game {seed}", SUFFIX)
            save(self.game(seed), saved)
            return shlex.join(["footwork", "replay", str(saved)])

        write_atomically(path, page([Chapter(self.summary, replay)]).encode())
        return path
