"""The computer plays a campaign through, so that its author can see how hard each battle is."""

from collections import Counter
from dataclasses import dataclass, field, fields
from random import Random

from game.campaigns.checking import Opened
from game.campaigns.outcome import result_of, seed_of
from game.campaigns.run import Happening, Pick, progress
from game.engine.match import Match
from game.errors import FootworkError
from game.lab.games import Terms, finish

MOST_DEFEATS = 10
"""After this many, the computer gives a run up."""


@dataclass
class Figures:
    """Of one battle. All but the first two are counted over the company's victories."""

    wins: Counter[str | None] = field(default_factory=Counter)
    """By side. Draws are under None."""
    rounds: Counter[int] = field(default_factory=Counter)
    fallen: Counter[str] = field(default_factory=Counter)
    medals: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Figures") -> None:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))


def play_through(opened: Opened, terms: Terms, seed: int) -> dict[str, Figures]:
    """One run, with improvements chosen at random."""
    campaign, chooser = opened.campaign, Random(f"picks {seed}")
    figures = {name: Figures() for name in campaign.battles}
    log: list[Happening] = []
    while not (now := progress(campaign, log)).is_over:
        if sum(not result.won for result in now.results) >= MOST_DEFEATS:
            break
        company = now.company(campaign)
        if due := next((soldier for soldier in company if soldier.choices(campaign)), None):
            log.append(Pick(due.member.name, chooser.choice(due.choices(campaign))))
            continue
        match = Match(opened.scenario(now.battle, company), seed_of(seed, len(now.results)))
        if fault := finish(match, terms):
            raise FootworkError(f"{now.battle} went wrong in the run with seed {seed}: {fault}")
        result, counted = result_of(opened, now.battle, match), figures[now.battle]
        counted.wins[match.outcome.winner if match.outcome else None] += 1
        counted.rounds[result.rounds] += 1
        if result.won:
            counted.fallen.update(result.fallen)
            counted.medals.update(result.medals)
        log.append(result)
    return figures
