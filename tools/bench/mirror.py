"""Today's `tactical` against the first release's, in mirror matches on random fields.

Each seed draws a field and a band, and the two players take each end of it in turn.
FOOTWORK_FIRST_SEED starts from other seeds. The players were tuned on seeds below 200,000.
"""

import os
from collections import Counter
from random import Random

from game import limits
from game.ai.computer import Computer
from game.engine.match import Match
from game.engine.previews import percent
from game.engine.scenario import Scenario
from game.lab import intervals
from game.lab.summary import span
from tools.bench import first_player
from tools.bench.fights import encounter
from tools.bench.timing import heading, row

SYSTEMS = "skirmish", "adnd", "hack100", "srd5"
_FIELDS, _GAMES_A_FIELD = 50, 8
_FRONT = "fighter", "knight", "spearman", "thief", "dwarf", "orc", "goblin", "skeleton", "wolf"
_BACK = "archer", "archer", "mage"
_FEATURES = "#to~"


def field(rules: str, seed: int) -> Scenario:
    """The same from both ends, with three to six units a side."""
    random = Random(seed)
    half, height = random.randint(7, 12), random.randint(8, 13)
    rows = [["."] * half for _ in range(height)]
    for _ in range(random.randint(0, half * height // 10)):
        rows[random.randrange(height)][random.randrange(3, half)] = random.choice(_FEATURES)
    band = [(random.choice(_FRONT), random.randint(1, 2)) for _ in range(random.randint(3, 4))]
    band += [(random.choice(_BACK), 0) for _ in range(random.randint(0, 2))]
    ranks = random.sample(range(height), len(band))
    blue = [("blue", kind, (x, y)) for (kind, x), y in zip(band, ranks, strict=True)]
    red = [("red", kind, (2 * half - 1 - x, y)) for _, kind, (x, y) in blue]
    return encounter(rules, "\n".join("".join(line + line[::-1]) for line in rows), blue + red)


def play(fight: Scenario, seed: int, ours: str) -> Match:
    match = Match(fight, seed)
    new, old = Computer(match), first_player.computer()(match)
    while match.pending and match.state.round <= limits.ROUNDS:
        match.submit((new if match.pending.side == ours else old).order())
    return match


def results(rules: str, fields: range, games: int = _GAMES_A_FIELD) -> Counter[str]:
    """For today's player."""
    counts: Counter[str] = Counter()
    for number in fields:
        fight = field(rules, number)
        for game in range(games):
            ours = ("blue", "red")[game % 2]
            outcome = play(fight, number * games + game // 2, ours).outcome
            winner = outcome and outcome.winner
            counts["won" if winner == ours else "lost" if winner else "drawn"] += 1
    return counts


def main() -> None:
    first = int(os.environ.get("FOOTWORK_FIRST_SEED", 200_000))
    heading("System", "Games", "Won", "Likely range", "Lost", "Drawn")
    for rules in SYSTEMS:
        counts = results(rules, range(first, first + _FIELDS))
        games = counts.total()
        won, lost, drawn = (percent(counts[end] / games) for end in ("won", "lost", "drawn"))
        row(rules, str(games), won, span(intervals.rate(counts["won"], games)), lost, drawn)
