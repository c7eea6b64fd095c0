"""Games between computer players, and the totals that any number of them add up to."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from game import limits
from game.ai.computer import Computer, Tactics
from game.engine.events import BOOKKEEPING, Attacked, Event, Gained, Moved
from game.engine.habits import BROKEN
from game.engine.match import Match
from game.engine.offers import Decision
from game.engine.previews import Preview, Provocation
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import DOWN
from game.grid.squares import Square
from game.lab import losses
from game.lab.deeds import Chronicle, Deeds

_ORDERS_A_UNIT = 60
"""A round, or a spell of exploring, that takes more orders than this is going nowhere."""
_SURVEYED = 3
"""Only so many of a simulation's games note all that is on offer, which is slow to work out."""


class Terms(NamedTuple):
    """How the games are played."""

    tactics: Tactics = Tactics()
    cap: int = limits.ROUNDS
    party: str | None = None
    """The side whose fortunes are followed, if not the first."""
    day: Literal["short", "none"] | None = None
    """If the encounters are one party's day: the rest that it takes between them."""

    def party_in(self, scenario: Scenario) -> str:
        return self.party or scenario.start.sides[0]


class Ending(NamedTuple):
    """How well a game went for the party. A greater one is better."""

    result: int
    """1 for a win, 0 for a draw and −1 for a loss."""
    margin: int
    """Its percentage of health left, less its enemies'. A unit that has not arrived is unhurt,
    and one that has fled or yielded has none."""

    def story(self, side: str) -> str:
        lead = f"{abs(self.margin)} points {'ahead' if self.margin >= 0 else 'behind'}"
        verb = {1: "wins", 0: "draws", -1: "loses"}[self.result]
        return f"{side} {verb}, {lead} in health left."


@dataclass
class Totals:
    """Adding is the same in any order, so that results cannot depend on who played which game."""

    wins: Counter[str | None] = field(default_factory=Counter)
    """By side. Draws are under None."""
    failures: dict[int, str] = field(default_factory=dict)
    """What went wrong, by seed."""
    capped: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    endings: Counter[Ending] = field(default_factory=Counter)
    examples: dict[Ending, int] = field(default_factory=dict)
    """The lowest seed with each ending."""
    downs: Counter[str] = field(default_factory=Counter)
    broken: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By unit, and by whether it fled or yielded."""
    free_attacks: Counter[str] = field(default_factory=Counter)
    charges: Counter[str] = field(default_factory=Counter)
    orders: Counter[str] = field(default_factory=Counter)
    """By action."""
    deeds: Deeds = field(default_factory=Deeds)
    losses: Counter[str] = field(default_factory=Counter)
    """The party's, as `losses.of_game` counts them."""
    offered: set[str] = field(default_factory=set)
    """Actions that some unit could have taken."""
    cited: Counter[str] = field(default_factory=Counter)
    """The number of games in which each rule came up."""
    trodden: Counter[Square] = field(default_factory=Counter)
    fallen: Counter[Square] = field(default_factory=Counter)
    provoked: Counter[Square] = field(default_factory=Counter)

    @property
    def runs(self) -> int:
        return self.wins.total() + len(self.failures)

    @classmethod
    def failed(cls, seeds: Iterable[int], error: BaseException) -> "Totals":
        return cls(failures=dict.fromkeys(seeds, _fault(error)))

    def add(self, other: "Totals") -> None:
        self.capped += other.capped
        for ending, seed in other.examples.items():
            self.examples[ending] = min(seed, self.examples.get(ending, seed))
        for name in {one.name for one in fields(self)} - {"capped", "examples"}:
            getattr(self, name).update(getattr(other, name))


class Step(NamedTuple):
    decision: Decision
    preview: Preview
    events: list[Event]


def play_out(match: Match, terms: Terms) -> Iterator[Step]:
    """Order by order, until the game ends or reaches the cap."""
    computer, most = Computer(match, terms.tactics), _ORDERS_A_UNIT * len(match.state.units)
    number = orders = 0
    now = match.state.round
    while (decision := match.pending) and now <= terms.cap and orders < most:
        order = computer.order()
        yield Step(decision, match.preview(order), match.submit(order))
        now = match.state.round
        orders, number = orders + 1 if now == number else 0, now


def played(scenario: Scenario, terms: Terms, seed: int) -> tuple[Match, str | None]:
    """The very game that a simulation plays with this seed, and any fault that stopped it."""
    match = Match(scenario, seed)
    return match, finish(match, terms)


def finish(match: Match, terms: Terms) -> str | None:
    """Play it out. Gives any fault that stopped it."""
    try:
        deque(play_out(match, terms), maxlen=0)
    except Exception as error:
        return _fault(error)
    return None


def count_game(match: Match, terms: Terms, first: Scenario) -> Totals:
    """Play it out. The party's losses count from the start of the `first` encounter of its day."""
    game = Totals()
    openings: dict[tuple[str, str], Provocation] = {}
    chronicle = Chronicle(match.scenario)
    chronicle.note_events(match.events, match.state.units)
    surveyed = match.seed % limits.RUNS < _SURVEYED
    if surveyed:
        _note_offers(match.pending, game.offered)
    charging = match.scenario.system.purposes.charge
    trodden: list[Square] = []
    for decision, preview, events in play_out(match, terms):
        order, units = preview.order, match.state.units
        action = decision.by_name[order.action]
        game.orders[order.action] += 1
        chronicle.note_order(units[order.unit], action.ability or order.action)
        if surveyed:
            _note_offers(match.pending, game.offered)
        for provocation in reversed(preview.provokes):
            openings[provocation.by, order.unit] = provocation
        if order.action in charging:
            game.charges[decision.book.id(action.rule)] += 1
        if not (telling := [event for event in events if type(event) not in BOOKKEEPING]):
            continue
        chronicle.note_events(telling, units)
        for event in telling:
            if isinstance(event, Moved):
                trodden += event.path
            elif isinstance(event, Gained) and event.condition == DOWN:
                game.fallen[units[event.unit].at] += 1
            elif isinstance(event, Attacked):
                opening = openings.get((event.unit, event.target))
                if opening and opening.rule in event.rules:
                    game.free_attacks[opening.rule] += 1
                    game.provoked[opening.start] += 1
    game.trodden.update(trodden)
    state = match.state
    winner = state.outcome.winner if state.outcome else None
    ending = _ending(state, winner, terms.party_in(first))
    game.capped = int(not state.outcome)
    game.wins[winner] = game.endings[ending] = 1
    if game.orders:  # A party that was lost earlier in its day fights no rounds.
        game.rounds[min(state.round, terms.cap)] = 1
    game.deeds = chronicle.deeds()
    game.downs.update({name for name, _ in game.deeds.felled})
    game.broken.update(
        (unit.name, unit.fate) for unit in state.units.values() if unit.fate in BROKEN
    )
    game.losses = losses.of_game(first, match, terms.party_in(first), game.downs)
    game.cited.update({rule for event in match.events for rule in event.rules})
    return game


def _note_offers(decision: Decision | None, offered: set[str]) -> None:
    if decision is None:
        return
    for action in decision.actions:
        new = action.name not in offered and decision.applies(action)
        if new and not decision.offer(action).refusal:
            offered.add(action.name)


def _ending(state: State, winner: str | None, party: str) -> Ending:
    def health(ours: bool) -> float:
        units = [unit for unit in state.units.values() if (unit.side == party) == ours]
        left = sum(unit.hp for unit in units if not unit.fate)
        return left / (sum(unit.max_hp for unit in units) or 1)

    result = 0 if winner is None else 1 if winner == party else -1
    return Ending(result, round(100 * (health(True) - health(False))))


def _fault(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
