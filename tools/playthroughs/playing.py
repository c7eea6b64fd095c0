"""Making new games: the computer's orders, mixed with random ones that reach the rare actions."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from game.ai.computer import Computer
from game.engine.match import Match
from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.grid.squares import square_name
from tools.playthroughs.recordings import Line, Pen, Recording, opening, replay, scenario_of
from tools.playthroughs.subjects import HERO, Subject

SEEDS = range(1, 6)
_TRIES = 40
_LAST_ROUND = 40
"""Sides that cannot get at each other would play for ever."""
_MOST_ORDERS = 600
"""Explorers who rest pass no round."""
_KEEN = 0.85
"""How often the hero takes a favoured action that is on offer."""


def record(subject: Subject, *, whole: bool) -> tuple[Recording, bool]:
    """Seeds are tried until a game really turns on the subject. Also says whether one did."""
    scenario = scenario_of(subject.head)
    control = scenario_of(subject.control) if subject.control else None

    def play(seed: int) -> list[Line]:
        lines = _lines(scenario, subject, seed)
        return list(islice(lines, None if whole else subject.lines + 1))

    def telling(seed: int, lines: list[Line]) -> bool:
        given = (order.split(": ")[-1] for line in lines for order in line.orders)
        if subject.favours and not any(order.startswith(subject.favours) for order in given):
            return False
        if not any(re.search(subject.shows, str(line)) for line in lines):
            return False
        if control is None:
            return True
        return list(replay(control, seed, lines))[1:] != lines[1:]

    games = {seed: play(seed) for seed in SEEDS} if whole or subject.bundled else {}
    if any(telling(seed, lines) for seed, lines in games.items()):
        return Recording(subject.head, games), True
    # Fights on one seed would all begin with the same dice.
    first = Random(subject.name).randrange(10, 1000)
    for seed in range(first, first + _TRIES):
        if telling(seed, lines := play(seed)):
            return Recording(subject.head, games | {seed: lines}), True
    return Recording(subject.head, games or {1: play(1)}), False


def _lines(scenario: Scenario, subject: Subject, seed: int) -> Iterator[Line]:
    match = Match(scenario, seed)
    player, pen = _Player(match, subject), Pen(match)
    yield opening(match)
    for _ in range(_MOST_ORDERS):
        decision = match.pending
        if decision is None or match.state.round > _LAST_ROUND:
            return
        order = player.order(decision)
        plain = order == Order(decision.unit, decision.default)
        pen.give(order.action if plain else str(order))
        line = pen.line()
        if not plain or any(rest for word, rest in line.facts.items() if word != "cites"):
            yield line
            pen = Pen(match)


class _Player:
    def __init__(self, match: Match, subject: Subject) -> None:
        self._match, self._subject, self._computer = match, subject, Computer(match)
        self._random = Random(f"{subject.name} {match.seed}")
        self._taken: Counter[str] = Counter()

    def order(self, decision: Decision) -> Order:
        subject, chance = self._subject, self._random.random
        order = None
        if subject.favours and decision.unit == HERO and chance() < _KEEN:
            order = self._any(decision, subject.favours)
        if not order and chance() < subject.idle:
            order = Order(decision.unit, decision.default)
        if not order and chance() < subject.random:
            order = self._any(decision, ("",))
        order = order or self._computer.order()
        self._taken[order.action] += 1
        return order

    def _any(self, decision: Decision, beginnings: tuple[str, ...]) -> Order | None:
        """A legal order, for one of the actions that this game has seen least of."""
        offers = [offer for offer in decision.offers if offer.action.startswith(beginnings)]
        offers.sort(key=lambda offer: (self._taken[offer.action], self._random.random()))
        for offer in offers:
            if not offer.refusal:
                order = Order(decision.unit, offer.action, self._target(decision, offer))
                if self._match.preview(str(order)).allowed:
                    return order
        return None

    def _target(self, decision: Decision, offer: Offer) -> str | None:
        if offer.shape is Shape.NONE:
            return None
        targets = sorted(offer.targets)
        if offer.shape is Shape.SQUARE:
            # An area is aimed at somebody, who may be a friend or lie dying.
            others = (
                unit for unit in self._match.state.units.values() if unit.name != decision.unit
            )
            targets = [
                square_name(unit.at) for unit in others if unit.at in offer.squares
            ] or targets
        return self._random.choice(targets)
