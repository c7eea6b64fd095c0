"""How the time grows with the units of an AD&D battle, beside the first release."""

from tools.bench import baseline, fights
from tools.bench.timing import duration, heading, row

_SIZES = 100, 200, 400
# It runs under both versions, so it uses only what both have. The small battle loads numba.
_PROGRAM = """
import sys, time, game
from game.ai.computer import Computer
for path in sys.argv[2:]:
    scenario = game.load(path)
    began = time.process_time()
    match = game.Match(scenario, 1)
    set_up, computer = time.process_time(), Computer(match)
    match.submit(computer.order())
    ordered = time.process_time()
    while sys.argv[1] == "round" and match.state.round == 1:
        match.submit(computer.order())
print(set_up - began, ordered - set_up, time.process_time() - set_up)
"""


def main() -> None:
    with baseline.checked_out() as first:
        small, battle = first / "small.toml", first / "battle.toml"
        small.write_text(fights.crowd(8))
        then = f"The computer's first order at {baseline.COMMIT}"
        heading("Units", then, "Now", "Starting the match, now", "The whole first round, now")
        for units in _SIZES:
            battle.write_text(fights.crowd(units))
            _, before, _ = baseline.figures(first, _PROGRAM, "order", small, battle)
            start, order, whole = baseline.figures(baseline.TODAY, _PROGRAM, "round", small, battle)
            row(str(units), *map(duration, (before, order, start, whole)))
