"""The order of play in every system whose units act one after another."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import Any, Generic, TypeVar

from game.effects import errands, moments, triggers
from game.effects.arena import EffectsArena
from game.effects.improvising import improvise
from game.engine.calls import Call
from game.engine.event_log import EventLog
from game.engine.offers import Action, Decision, Plan, Script
from game.engine.rulings import Improvised
from game.engine.state import State
from game.engine.unit import Tally, Unit
from game.mechanics import turns, victory
from game.mechanics.unit_turn import Actor
from game.mechanics.usual import UsualRules

Fight = TypeVar("Fight", bound=EffectsArena)
Turn = TypeVar("Turn", bound=Actor[Any])


class TurnLoop(UsualRules[Fight], Generic[Fight, Turn]):
    """Rounds, turns and orders. A system overrides the parts in which it differs."""

    def __init__(
        self,
        fight: Fight,
        turn: Callable[[Fight, State, Unit], Turn],
        actions: Sequence[Action[Any]],
    ) -> None:
        self._fight, self._effects, self._turn, self._actions = fight, fight.effects, turn, actions

    def play_turn(self, log: EventLog) -> Script:
        name = yield from self.next_turn(log)
        if name is None:
            return
        yield from self.start_turn(log, name)
        ended, led = False, 0
        while not self.is_decided(log):
            unit = log.state.units[name]
            if ended or not unit.standing:
                yield from self.end_turn(log, name)
                return
            decision = self.decision(log.state, name)
            if unit.statuses and errands.is_led(log.state, unit):
                plan, led = errands.order_for(self._effects, log, decision, led), led + 1
            else:
                plan = yield decision
            yield from self.play_order(log, plan)
            ended = self.ends_turn(log, plan)

    def next_turn(self, log: EventLog) -> Generator[Decision, Plan, str | None]:
        """Who plays now, if anybody does. It ends a round and starts the next where that is due."""
        fight = self._fight
        if victory.judge(fight, log):
            return None
        if not log.state.round:
            self.set_up(log)
        elif name := self.waiting(log.state):
            return name
        else:
            yield from moments.round_ends(self._effects, log)
            if victory.judge(fight, log) or self.judge_round(log):
                return None
        self.begin_round(log)
        yield from moments.round_starts(self._effects, log)
        return None if victory.judge(fight, log) else self.waiting(log.state)

    def play_order(self, log: EventLog, plan: Plan) -> Script:
        """Every order but a reaction comes through here, and so does a referee's ruling."""
        before = log.state
        yield from self.carry_out(log, plan)
        yield from self.settle(log, before)

    def improvise(self, state: State, ruling: Improvised) -> Call:
        return improvise(self._fight.effects, state, ruling, self.initiative)

    def rehearse(self, state: State, unit: str) -> Decision:
        return self.decision(self.as_if_starting(state, unit), unit)

    def as_if_starting(self, state: State, name: str) -> State:
        """The state as a unit's turn would find it, short of anything that takes dice."""
        log = EventLog(state)
        moments.expire(self._effects, log, "turn start", name)
        turns.begin_turn(self._fight, log, name, self.fresh_turn(log[name]))
        return log.state

    def turn_of(self, state: State, name: str) -> Turn:
        return self._turn(self._fight, state, state.units[name])

    def decision(self, state: State, name: str) -> Decision:
        return self._turn(self._fight, state, state.units[name]).decision(self._actions)

    def set_up(self, log: EventLog) -> None:
        """Before the first round. It sets the order of play."""
        self.roll_initiative(log)

    def roll_initiative(self, log: EventLog) -> dict[str, tuple[int, ...]]:
        """Gives each unit's score, or none where the option has them play as listed."""
        rolled = self._fight.scenario.options.get("initiative") == "rolled"
        units = log.state.units.values() if rolled else ()
        scores = {unit.name: self.initiative(log, unit) for unit in units}
        turns.set_order(self._fight, log, scores)
        return scores

    def initiative(self, log: EventLog, unit: Unit) -> tuple[int, ...]:
        """Its roll, and then whatever breaks a tie. For a system that has that option."""
        raise NotImplementedError

    def begin_round(self, log: EventLog) -> None:
        turns.begin_round(self._fight, log, {})

    def waiting(self, state: State) -> str | None:
        """The next unit that has yet to play this round."""
        return turns.waiting(state)

    def fresh_turn(self, unit: Unit) -> Tally:
        """What a unit has to spend as its turn begins."""
        return {}

    def start_turn(self, log: EventLog, name: str) -> Script:
        return moments.turn_starts(self._effects, log, name, self.fresh_turn)

    def carry_out(self, log: EventLog, plan: Plan) -> Script:
        return plan.carry_out(log)

    def settle(self, log: EventLog, before: State) -> Iterable[Decision]:
        """All that follows by itself from what has happened since `before`."""
        return triggers.answer(self._effects, log)

    def ends_turn(self, log: EventLog, plan: Plan) -> bool:
        return plan.preview.order.action == "end"

    def end_turn(self, log: EventLog, name: str) -> Script:
        return moments.turn_ends(self._effects, log, name)

    def is_decided(self, log: EventLog) -> bool:
        """Ends the game in the middle of a turn, if somebody has won."""
        return victory.judge(self._fight, log)

    def judge_round(self, log: EventLog) -> bool:
        """Likewise, as a round ends."""
        return victory.judge_round(self._fight, log)
