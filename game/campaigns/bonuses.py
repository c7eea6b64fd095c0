"""Bonus objectives: what each one asks, and how far a game has come with it."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.campaigns.file import Bonus
from game.engine.events import Attacked, Event, Gained, Moved
from game.engine.goals import Goal
from game.engine.match import Played
from game.engine.orders import Order
from game.engine.rulings import Assisted
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import DOWN
from game.errors import BadInput, choose, quoted, spelt, unknown, within
from game.formats.files import printable
from game.grid.squares import Square, footprint
from game.lab.problems import listed
from game.mechanics.reactions import RULE as FREE_ATTACK


class Game(NamedTuple):
    """A battle up to some moment."""

    state: State
    events: Sequence[Event | None]
    """None for each that the company was not told of, since the orders count all of them."""
    orders: Sequence[Played]


class BonusGoal:
    """A bonus objective, with its names looked up in one scenario. Raises `BadInput`."""

    def __init__(
        self, bonus: Bonus, scenario: Scenario, side: str, names: Mapping[str, str]
    ) -> None:
        """`names` are those of the units that now stand in the members' places."""
        self.written, self.medal, self._side = bonus, printable(bonus.medal), side
        units, book = scenario.start.units, scenario.system.rulebook
        ours = {name: name for name in units if units[name].side == side} | dict(names)
        theirs = [name for name in units if units[name].side != side]
        with within(f"medal {quoted(bonus.medal)}"):
            self._by = ours[choose("member", bonus.by, ours)] if bonus.by else ""
            self._doers = {self._by} if self._by else set(ours.values())
            self._protected = [ours[choose("friend", name, ours)] for name in bonus.protect]
            self._quarry = [choose("enemy", name, theirs) for name in bonus.down]
            self.areas = tuple(map(scenario.board.area, bonus.reach))
            self._actions = _actions(scenario, bonus.use, self._doers) if bonus.use else set()
            self._rule = rule_id(scenario, bonus.rule) if bonus.rule else ""
            if bonus.free_attacks is not None:
                if FREE_ATTACK not in book:
                    raise BadInput(
                        f"{scenario.system.name} has no free attacks. Ask for something else."
                    ).about("free_attacks")
                self._rule = book.id(FREE_ATTACK)
            if bonus.reach and bonus.times > len(self._doers):
                raise BadInput(f"only {len(self._doers)} could reach it. Lower 'times'.").about(
                    "times"
                )

    @property
    def text(self) -> str:
        return printable(self.written.text) or self._described()

    def _described(self) -> str:
        bonus = self.written
        if bonus.within:
            return f"Win by the end of round {bonus.within}"
        if bonus.nobody_falls:
            return "Let nobody fall"
        if bonus.protect:
            return f"Keep {listed(self._protected)} from falling"
        if bonus.free_attacks is not None:
            words = {0: "no free attack", 1: "at most one free attack"}
            most = bonus.free_attacks
            return "Draw " + words.get(most, f"at most {most} free attacks")
        if bonus.down:
            return f"Bring down {listed(self._quarry)}"
        who = f" with {self._by}" if self._by else ""
        if bonus.reach:
            many = f" with {bonus.times} of the company" if bonus.times > 1 else ""
            return f"Reach {listed(bonus.reach, last='or')}{who}{many}"
        often = {1: "", 2: " twice"}.get(bonus.times, f" {bonus.times} times")
        what = bonus.use or f"the rule {self._rule}"
        return f"Use {printable(what)}{often}{who}"

    def progress(self, game: Game) -> Goal:
        """What is still open when the battle ends has been settled by it."""
        bonus, state = self.written, game.state
        if bonus.within:
            return self._limit(game, state.round, bonus.within, "")
        if bonus.nobody_falls or bonus.protect:
            gains = (event for event in game.events if isinstance(event, Gained))
            fallen = {event.unit for event in gains if event.condition == DOWN}
            return self._limit(game, len(fallen & {*(self._protected or self._doers)}), 0, "")
        if bonus.free_attacks is not None:
            drawn = sum(
                isinstance(event, Attacked)
                and event.target in self._doers
                and self._rule in event.rules
                for event in game.events
            )
            return self._limit(game, drawn, bonus.free_attacks, f"{drawn} so far" if drawn else "")
        if bonus.down:
            felled = [name for name in self._quarry if name in state.units]
            done = sum(state.units[name].has(DOWN) for name in felled)
            return self._count(game, done, len(self._quarry))
        if bonus.reach:
            return self._count(game, len(set(self._arrivals(game))), bonus.times)
        return self._count(
            game, self._uses(game) if bonus.use else self._citations(game), bonus.times
        )

    def _limit(self, game: Game, count: int, most: int, words: str) -> Goal:
        if count > most:
            return Goal(self.text, status="failed")
        return Goal(self.text, status="done") if game.state.outcome else Goal(self.text, words)

    def _count(self, game: Game, done: int, wanted: int) -> Goal:
        if done >= wanted:
            return Goal(self.text, status="done", share=1)
        count = f"{done} of {wanted}" if wanted > 1 else ""
        return Goal(
            self.text, count, "failed" if game.state.outcome else "open", None, done / wanted
        )

    def _arrivals(self, game: Game) -> Iterator[str]:
        for event in game.events:
            if isinstance(event, Moved) and event.unit in self._doers:
                span = game.state.units[event.unit].span
                if any(self._is_there(at, span) for at in event.path):
                    yield event.unit

    def _is_there(self, at: Square, span: int) -> bool:
        return any(not footprint(at, span).apart(area) for area in self.areas)

    def _uses(self, game: Game) -> int:
        steps = (played.order for played in game.orders if played.event < len(game.events))
        orders = (step.order if isinstance(step, Assisted) else step for step in steps)
        return sum(
            isinstance(order, Order) and order.unit in self._doers and order.action in self._actions
            for order in orders
        )

    def _citations(self, game: Game) -> int:
        """Once for each unit and order, since one deed may make several events."""
        starts = [played.event for played in game.orders]
        deeds = set()
        for number, event in enumerate(game.events):
            unit = getattr(event, "unit", None)
            if event and self._rule in event.rules and unit in self._doers:
                deeds.add((bisect_right(starts, number), unit))
        return len(deeds)


def rule_id(scenario: Scenario, word: str) -> str:
    """The system's name may be left off the front."""
    ids = {rule.id.partition(".")[2]: rule.id for rule in scenario.system.rulebook}
    return spelt(word, ids.values()) or ids[choose("rule", word, ids)]


def _actions(scenario: Scenario, word: str, units: set[str]) -> set[str]:
    """Each name under which an order for it may be recorded."""
    typed, known = "-".join(word.casefold().split()), scenario.system.actions
    names = {name for name in (typed, f"use-{typed}", f"cast-{typed}") if name in known}
    if not names:
        raise unknown("action", word, known)
    for unit in units:
        decision = scenario.rules.rehearse(scenario.start, unit)
        names |= {action.name for name in names if (action := decision.action(name))}
    return names
