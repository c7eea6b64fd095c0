"""`expert` against `tactical`, in mirror matches on the random fields of `mirror`.

The two take each end of a field in turn, with the same dice. A game takes about a quarter of a
minute, so the totals so far are printed after each field. FOOTWORK_FIELDS says how many to play,
FOOTWORK_FIRST_SEED where to start, and FOOTWORK_SYSTEMS under which rules, as in "adnd,srd5".
The expert was tuned on seeds below 4,000.
"""

import os
import time
from collections import Counter

from game.ai.computer import EXPERT, Tactics
from game.engine.match import Match
from game.engine.previews import percent
from game.lab import intervals
from game.lab.games import Terms, play_out
from game.lab.summary import span
from tools.bench.mirror import SYSTEMS, field
from tools.bench.timing import heading, row


def both_ends(rules: str, seed: int) -> Counter[str]:
    """The expert's results, and the turns that its units had."""
    fight, counts = field(rules, seed), Counter[str]()
    for ours in "blue", "red":
        match = Match(fight, seed)
        asked = (step.decision for step in play_out(match, Terms(tactics=Tactics({ours: EXPERT}))))
        turns = {(one.state.round, one.unit) for one in asked if one.side == ours and one.state}
        winner = match.outcome and match.outcome.winner
        counts["won" if winner == ours else "lost" if winner else "drawn"] += 1
        counts.update(games=1, turns=len(turns))
    return counts


def main() -> None:
    first = int(os.environ.get("FOOTWORK_FIRST_SEED", 300_000))
    systems = os.environ.get("FOOTWORK_SYSTEMS", ",".join(SYSTEMS)).split(",")
    totals, seconds = {rules: Counter[str]() for rules in systems}, dict.fromkeys(systems, 0.0)
    heading("System", "Games", "Won", "Likely range", "Lost", "Drawn", "Seconds a turn")
    for seed in range(first, first + int(os.environ.get("FOOTWORK_FIELDS", 5))):
        for rules, counts in totals.items():
            began = time.process_time()
            counts.update(both_ends(rules, seed))
            seconds[rules] += time.process_time() - began
            games = counts["games"]
            won, lost, drawn = (percent(counts[end] / games) for end in ("won", "lost", "drawn"))
            likely = span(intervals.rate(counts["won"], games))
            pace = f"{seconds[rules] / counts['turns']:.2f}"
            row(rules, str(games), won, likely, lost, drawn, pace)
