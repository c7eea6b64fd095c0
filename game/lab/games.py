"""Games between computer players, and the totals that any number of them add up to."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from game.ai import words
from game.ai.computer import Computer
from game.engine.events import Attacked, Event, Gained, Moved
from game.engine.match import Match
from game.engine.previews import Preview, Provocation
from game.engine.scenario import Scenario
from game.engine.state import DOWN, State
from game.grid.squares import Square

ROUND_CAP = 100
_ORDERS_A_UNIT = 60
"""A round, or a spell of exploring, that takes more orders than this is going nowhere."""


class Terms(NamedTuple):
    """How the games are played."""

    tactics: Mapping[str, str] = {}
    """By side, for the units to which the scenario gives none."""
    cap: int = ROUND_CAP


class Ending(NamedTuple):
    """How well a game went for the first side. A greater one is better."""

    result: int
    """1 for a win, 0 for a draw and −1 for a loss."""
    margin: int
    """Its percentage of health left, less its enemies'."""


@dataclass
class Totals:
    """Adding is the same in any order, so that results cannot depend on who played which game."""

    results: dict[int, str | None] = field(default_factory=dict)
    """The winner of each game, by its seed."""
    failures: dict[int, str] = field(default_factory=dict)
    capped: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    endings: Counter[Ending] = field(default_factory=Counter)
    examples: dict[Ending, int] = field(default_factory=dict)
    """The lowest seed with each ending."""
    downs: Counter[str] = field(default_factory=Counter)
    free_attacks: Counter[str] = field(default_factory=Counter)
    charges: Counter[str] = field(default_factory=Counter)
    cited: Counter[str] = field(default_factory=Counter)
    """The number of games in which each rule came up."""
    trodden: Counter[Square] = field(default_factory=Counter)
    fallen: Counter[Square] = field(default_factory=Counter)
    provoked: Counter[Square] = field(default_factory=Counter)

    @property
    def runs(self) -> int:
        return len(self.results) + len(self.failures)

    def add(self, other: "Totals") -> None:
        self.capped += other.capped
        for ending, seed in other.examples.items():
            self.examples[ending] = min(seed, self.examples.get(ending, seed))
        for name in {it.name for it in fields(self)} - {"capped", "examples"}:
            getattr(self, name).update(getattr(other, name))


def play_out(match: Match, terms: Terms) -> Iterator[tuple[Preview, list[Event]]]:
    """Each order's preview and events, until the game ends or reaches the cap."""
    computer, most = Computer(match, terms.tactics), _ORDERS_A_UNIT * len(match.state.units)
    number = orders = 0
    while match.pending and match.state.round <= terms.cap and orders < most:
        order = computer.order()
        yield match.preview(order), match.submit(order)
        orders = orders + 1 if match.state.round == number else 0
        number = match.state.round


def play_games(scenario: Scenario, terms: Terms, seeds: Sequence[int]) -> Totals:
    totals = Totals()
    for seed in seeds:
        try:
            totals.add(_play_game(scenario, terms, seed))
        except Exception as error:
            # A fault in one game must neither stop the rest nor pass unseen.
            totals.failures[seed] = f"{type(error).__name__}: {error}"
    return totals


def _play_game(scenario: Scenario, terms: Terms, seed: int) -> Totals:
    match, game = Match(scenario, seed), Totals()
    openings: dict[tuple[str, str], Provocation] = {}
    fell: set[str] = set()
    for preview, events in play_out(match, terms):
        order = preview.order
        for provocation in reversed(preview.provokes):
            openings[provocation.by, order.unit] = provocation
        if order.action in words.CHARGE:
            game.charges[scenario.system.rulebook.id("charge")] += 1
        for event in events:
            if isinstance(event, Moved):
                game.trodden.update(event.path)
            elif isinstance(event, Gained) and event.condition == DOWN:
                fell.add(event.unit)
                game.fallen[match.state.units[event.unit].at] += 1
            elif isinstance(event, Attacked):
                opening = openings.get((event.unit, event.target))
                if opening and opening.rule in event.rules:
                    game.free_attacks[opening.rule] += 1
                    game.provoked[opening.start] += 1
    state = match.state
    winner = state.outcome.winner if state.outcome else None
    ending = _ending(state, winner)
    game.results[seed], game.capped, game.examples[ending] = winner, int(not state.outcome), seed
    game.rounds[min(state.round, terms.cap)] = game.endings[ending] = 1
    game.downs.update(fell)
    game.cited.update({rule for event in match.events for rule in event.rules})
    return game


def _ending(state: State, winner: str | None) -> Ending:
    first = next(iter(state.sides), None)

    def health(ours: bool) -> float:
        units = [it for it in state.units.values() if (it.side == first) == ours]
        return sum(it.hp * it.standing for it in units) / (sum(it.max_hp for it in units) or 1)

    result = 0 if winner is None else 1 if winner == first else -1
    return Ending(result, round(100 * (health(True) - health(False))))
