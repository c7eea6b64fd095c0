"""The cost of trying an order on a copy of a game, late in that game."""

from statistics import median

import game
from game.ai.computer import Computer
from game.engine.dice import Luck
from game.engine.match import Match, position_of, record_of, resume
from game.engine.orders import Order
from tools.bench.timing import duration, heading, race, row

_SCENARIOS = "ford", "crypt", "chapel"
_DECISIONS = 12
"""How many of a game's last decisions are timed."""


def main() -> None:
    heading("Scenario", "Copy of the whole match", "Fork", "Fork and an order")
    for name in _SCENARIOS:
        whole = Match(game.load(name), 1)
        computer = Computer(whole)
        while whole.pending:
            whole.submit(computer.order())
        orders = [step for step, _ in record_of(whole).orders if isinstance(step, Order)]
        match, times = Match(whole.scenario, 1), []
        for number, order in enumerate(orders):
            if number >= len(orders) - _DECISIONS:
                times.append(_times(match, order))
            match.submit(order)
        row(name, *(duration(median(column)) for column in zip(*times, strict=True)))


def _times(match: Match, order: Order) -> tuple[float, ...]:
    record, position = record_of(match), position_of(match, Luck(2))
    taken = race(
        {
            "copy": lambda: resume(match.scenario, record),
            "fork": lambda: position.fork(Luck(3)),
            "order": lambda: position.fork(Luck(3)).play(order),
        },
        rounds=3,
    )
    return taken["copy"], taken["fork"], taken["order"]
