"""The other ways in which a party may play, to show how much a verdict rests on its skill."""

from typing import NamedTuple

from game.engine.scenario import TACTICS
from game.lab.games import Terms
from game.lab.summary import Summary

_SHARES = {"reckless": 1 / 5, "expert": 1 / 25}
"""Of the games that were played. An expert's are slow."""
_FEWEST = 10


class Trial(NamedTuple):
    tactic: str
    terms: Terms
    games: int


def worth_trying(summary: Summary, *, wanted: bool, shown: bool = True) -> list[Trial]:
    """Both, if they are `wanted`. Else the quick one, under a party's verdict that is `shown`."""
    terms, party = summary.terms, summary.party
    if wanted:
        tactics = [tactic for tactic in _SHARES if tactic in TACTICS]
    elif shown and summary.is_for_a_party and terms.tactics == Terms().tactics:
        tactics = ["reckless"]
    else:
        return []
    return [
        Trial(
            tactic,
            terms._replace(
                tactics=terms.tactics._replace(sides={**terms.tactics.sides, party: tactic})
            ),
            max(_FEWEST, round(_SHARES[tactic] * summary.totals.runs)),
        )
        for tactic in tactics
    ]
