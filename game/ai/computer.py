"""A computer player: it watches one match, and gives the order for whoever must decide."""

import dataclasses
from collections import defaultdict, deque
from collections.abc import Generator, Iterator, Mapping
from copy import copy, deepcopy
from functools import partial
from random import Random
from typing import NamedTuple

from game.ai.courses import Course
from game.ai.expert import Verdict, is_worth_a_look, look_ahead
from game.ai.memory import Progress, Turn
from game.ai.reacting import Fork, react
from game.ai.rolling import ROLLED
from game.ai.situation import Situation
from game.ai.sizing_up import size_up
from game.ai.sparing import spare_itself
from game.ai.tactics import IN_PLACE, ideas_for
from game.engine.match import Match, position_as_known
from game.engine.offers import Decision, Shape
from game.engine.orders import Order
from game.engine.position import Position
from game.engine.scenario import Scenario
from game.engine.unit import Unit
from game.engine.view import view

DEFAULT = "tactical"
EXPERT = "expert"
RANDOM = "random"
"""Any legal order: a yardstick for the other tactics."""


class Tactics(NamedTuple):
    """Who plays how. A side named here outranks the scenario's choice, and that, the default."""

    sides: Mapping[str, str] = {}
    default: str = DEFAULT

    def of(self, scenario: Scenario, unit: Unit) -> str:
        return self.sides.get(unit.side) or scenario.tactics.get(unit.name, self.default)


class Computer:
    def __init__(self, match: Match, tactics: Tactics | None = None) -> None:
        self._game: Match | Position = match
        self._fork: Fork = partial(position_as_known, match)
        self._tactics = tactics or Tactics()
        # The seed only keeps games apart. The dice come from it by another road.
        self._tie_breaker = Random(f"ties {match.seed}")
        self._progress: defaultdict[str, Progress] = defaultdict(Progress)
        """As each side sees it."""
        self._turn: Turn | None = None
        self._courses: dict[str, tuple[int, Course]] = {}
        """What each side's experts have settled on, with the round that it is for."""
        self._ties = ""
        """On a fork: the seed from which each turn's ties are broken, so that tries stay alike."""

    def order(self, *, looking: bool = True) -> Order:
        """For whoever must decide. It takes it that the order will be given.

        An expert that is not `looking` ahead keeps to the course that it has.
        """
        decision, tactic = self._asked()
        if tactic == EXPERT and looking:
            deque(self.ponder(), maxlen=0)
        if tactic == RANDOM:
            draw = self._tie_breaker.choice
            offer = draw([offer for offer in decision.offers if not offer.refusal])
            target = None if offer.shape is Shape.NONE else draw(offer.targets)
            return Order(decision.unit, offer.action, target)
        if decision.reaction and not any(action.ability for action in decision.actions):
            return Order(decision.unit, decision.default)
        now = self._situation(decision, tactic)
        order = self._first_thought(now, tactic)
        self._note(now, order)
        return order

    def size_up(self) -> Iterator[None]:
        """Try out, in short steps, how the unit and those near it fare against each other.

        The answers are kept, so that its next `order` is the same and comes sooner.
        """
        decision, tactic = self._asked()
        if not decision.reaction:
            yield from size_up(self._situation(decision, tactic))

    def ponder(self) -> Generator[None, None, Verdict | None]:
        """An expert's look ahead, in short steps. After it, ask for an `order` without looking."""
        decision, tactic = self._asked()
        if tactic != EXPERT or decision.reaction:
            return None
        if not is_worth_a_look(now := self._situation(decision, tactic)):
            return None
        stand_in = partial(self._stand_in, decision.side)
        verdict = yield from look_ahead(now, self._course_now(now), self._fork, stand_in)
        self._courses[decision.side] = now.state.round, verdict.best.course
        return verdict

    def note(self, order: Order) -> None:
        """Before an order of another's choosing is given, so that it can play on from there."""
        self._note(self._situation(*self._asked()), order)

    def on(self, position: Position) -> "Computer":
        """A player with the same memory, for a fork of its game."""
        twin = copy(self)
        twin._game, twin._fork = position, position.fork_as_known
        twin._turn, twin._progress = deepcopy(self._turn), defaultdict(Progress)
        twin._progress.update({side: progress.copy() for side, progress in self._progress.items()})
        twin._tie_breaker = Random(f"ties {position.luck.seed}")
        twin._courses = dict(self._courses)
        return twin

    def _stand_in(self, side: str, position: Position, course: Course) -> "Computer":
        """Plays every side of a fork as `tactical`, remembering only what this side does."""
        twin, sides = self.on(position), position.state.sides
        twin._tactics = Tactics(dict.fromkeys(sides, DEFAULT))
        twin._progress = defaultdict(self._progress[side].copy)
        twin._courses = dict.fromkeys(sides, (position.state.round, course))
        twin._ties = repr(position.luck)
        return twin

    def _course_now(self, now: Situation) -> Course:
        number, course = self._courses.get(now.decision.side, (None, Course()))
        return course if number == now.state.round else Course()

    def _asked(self) -> tuple[Decision, str]:
        """With the tactic that answers it."""
        game = self._game
        if (decision := game.pending) is None:
            raise ValueError("the game is over")
        return decision, self._tactics.of(game.scenario, game.state.units[decision.unit])

    def _situation(self, decision: Decision, tactic: str) -> Situation:
        game = self._game
        state, turn = view(game.state, decision.side), self._turn
        progress = self._progress[decision.side]
        if decision.reaction:
            turn = Turn(state.round, decision.unit)
        elif not turn or (turn.round, turn.unit) != (state.round, decision.unit):
            turn = self._turn = progress.begin(state, decision.unit)
            if self._ties:
                self._tie_breaker.seed(f"{self._ties} {state.round} {decision.unit}")
        about = game.scenario, state, decision, game.preview
        return Situation(*about, self._tie_breaker, progress, turn, wary=tactic != "reckless")

    def _first_thought(self, now: Situation, tactic: str) -> Order:
        if now.decision.reaction:
            return react(now, self._fork)
        if now.mine.helpless:
            return now.order(now.decision.default)
        if now.mine.rolled:
            ideas = ROLLED[tactic]
        else:
            ideas = ideas_for(now.scenario, tactic, now.has_struck, now.me.shoots)
        if self._courses:
            order, course = self._course_now(now).take(now)
            self._courses[now.decision.side] = now.state.round, course
            if order:
                return order
            if now.unit.name in course.staying:
                ideas, now.turn.settled = IN_PLACE, True
        for idea in ideas:
            if order := idea(now):
                return spare_itself(now, order) or order
        return now.order(now.decision.default)

    def _note(self, now: Situation, order: Order) -> None:
        turn, purposes, action = now.turn, now.purposes, order.action
        if now.decision.reaction:
            return
        if purposes.one_order or action == now.decision.default:
            self._turn = None
            return
        if action in purposes.strike:
            turn.has_struck = True
            return
        if action in purposes.charge + purposes.run + purposes.wrestle + purposes.tend:
            turn.has_struck = True
        used = [power for power in now.mine.powers if power.action == action]
        if not used or used[0].travel:
            turn.passed.clear()
        for power in used:
            if power.cost == "action" and power.share == 1:
                turn.has_struck = True
            elif power.cost == "bonus":
                turn.spent.add(power.cost)


def seated(scenario: Scenario, seats: Mapping[str, str | None]) -> Scenario:
    """With the computer playing these sides, each by the tactic given or else the scenario's."""
    chosen = {unit.name: tactic for unit in scenario.cast if (tactic := seats.get(unit.side))}
    tactics = {**scenario.tactics, **chosen}
    return dataclasses.replace(scenario, computer=tuple(seats), tactics=tactics)
