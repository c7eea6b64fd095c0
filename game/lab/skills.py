"""The other ways in which a party may play, to show how much a verdict rests on its skill."""

from typing import NamedTuple

from game.engine.scenario import TACTICS
from game.lab.games import Terms
from game.lab.summary import Summary

_SHARES = {"reckless": 1 / 5, "expert": 1 / 25}
"""Of the games that were played. An expert's are slow."""
_FEWEST = 10


class Skill(NamedTuple):
    tactic: str
    terms: Terms
    games: int


def worth_trying(summary: Summary, *, wanted: bool, shown: bool = True) -> list[Skill]:
    """Both, if they are `wanted`. Else the quick one, under a party's verdict that is `shown`."""
    terms, runs = summary.terms, summary.totals.runs
    if wanted:
        tactics = [tactic for tactic in _SHARES if tactic in TACTICS]
    elif shown and summary.is_for_a_party and terms.tactics == Terms().tactics:
        tactics = ["reckless"]
    else:
        return []
    return [_skill(terms, summary.party, tactic, _SHARES[tactic] * runs) for tactic in tactics]


def side_by_side(terms: Terms, party: str, runs: int) -> list[Skill]:
    """From the worst play to the best."""
    games = {"reckless": runs, "tactical": runs, "expert": runs / 10}
    return [_skill(terms, party, tactic, games[tactic]) for tactic in games if tactic in TACTICS]


def _skill(terms: Terms, party: str, tactic: str, games: float) -> Skill:
    tactics = terms.tactics._replace(sides={**terms.tactics.sides, party: tactic})
    return Skill(tactic, terms._replace(tactics=tactics), max(_FEWEST, round(games)))
