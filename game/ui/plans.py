"""The orders that the window gives for a player: a blow after a move, a standing move, an end.

Each is an ordinary order, and the save records it as one.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.match import Match
from game.engine.offers import Decision
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.state import State
from game.engine.unit import Unit
from game.engine.view import view
from game.grid.squares import Square
from game.render.tokens import has_acted
from game.ui.aim import Aim
from game.ui.spent_turns import BLOW_ENDS_IT, has_nothing_left, is_locked_in_melee


class Planned(NamedTuple):
    """An order to come, with what the player knew in choosing it."""

    preview: Preview
    side: str
    start: Square
    enemies: frozenset[str]
    beside: frozenset[str]

    @classmethod
    def of(cls, preview: Preview, seen: State) -> "Planned":
        unit = seen.units[preview.order.unit]
        return cls(preview, unit.side, unit.at, _enemies(seen, unit), _beside(seen, unit))

    def news(self, seen: State) -> str:
        unit = seen.units[self.preview.order.unit]
        new = sorted(_enemies(seen, unit) - self.enemies)
        return f"{new[0]} has come into view" if new else ""


class Plans(Struct, frozen=True):
    blow: Planned | None = None
    """For the unit whose move is under way."""
    moves: Mapping[str, Planned] = {}
    """By unit."""
    passing: frozenset[str] = frozenset()
    """The units that will give up their turns in `round`."""
    round: int = 0


class Planner:
    def __init__(self, plans: Plans | None = None, *, explained: bool = False) -> None:
        self.plans = plans or Plans()
        self.notices: list[tuple[str | None, str]] = []
        """What to tell which side, or with None anybody, once it has seen what led to it."""
        self.last_blow: Order | None = None
        """One that a plain click on an enemy gave, which may be the end of a turn."""
        self.explained = explained
        """Whether the players have been told that it may."""
        self.to_aim: Order | None = None
        """A blow that could take more targets, and so goes back to the player."""
        self.ended: list[str] = []
        """The units whose turns have ended by themselves since anybody last gave an order."""

    @property
    def unsaved(self) -> str:
        """What to add to word of a save."""
        waiting = self.plans.moves or self.plans.passing
        return ". Standing orders are not saved: those units will ask again." if waiting else ""

    def follow_with(self, blow: Planned | None) -> None:
        self.plans = replace(self.plans, blow=blow)

    def keep_moves(self, moves: Iterable[Preview], seen: State) -> None:
        planned = {move.order.unit: Planned.of(move, seen) for move in moves}
        passing = self.plans.passing - planned.keys()
        self.plans = replace(self.plans, moves={**self.plans.moves, **planned}, passing=passing)

    def end_side(self, match: Match, decision: Decision) -> None:
        state, plans = match.state, self.plans
        passing = plans.passing if plans.round == state.round else frozenset()
        names = yet_to_act(match, decision.side)
        self.plans = replace(plans, passing=passing | {decision.unit, *names}, round=state.round)

    def cancel(self, side: str | None) -> None:
        kept = {name: move for name, move in self.plans.moves.items() if move.side != side}
        self.plans = replace(self.plans, moves=kept, passing=frozenset())

    def take_notices(self, side: str | None) -> str:
        own = [text for told, text in self.notices if told in (side, None)]
        self.notices = []
        return " ".join(own)

    def next_order(
        self, match: Match, people: Collection[str], last_ordered: str, may_end: bool
    ) -> Order | None:
        decision = match.pending
        self._forget_the_stale(match.state)
        if not decision or decision.reaction:
            return None
        if blow := self._blow(match, decision):
            return blow
        struck, self.last_blow = self.last_blow, None
        if decision.side not in people or self.to_aim:
            return None
        end = Order(decision.unit, decision.default)
        # Where all are helpless, play must still stop. And where units go in any order, one that
        # can do nothing yet may be able to once its friends have moved.
        may_end &= decision.unit not in self.ended
        may_end &= decision.unit == last_ordered or not decision.others
        if may_end and self._is_spent(match, decision, struck) and match.preview(end).allowed:
            self.ended.append(decision.unit)
            self._done_with(decision.unit)
            return end
        if move := self._move(match, decision):
            return move
        if decision.unit in self.plans.passing:
            self._done_with(decision.unit)
            return end if match.preview(end).allowed else None
        return None

    def _is_spent(self, match: Match, decision: Decision, struck: Order | None) -> bool:
        if has_nothing_left(match, decision):
            return True
        locked = bool(struck and is_locked_in_melee(match, decision, struck))
        if locked and not self.explained:
            self.explained = True
            self.notices.append((None, BLOW_ENDS_IT))
        return locked

    def _forget_the_stale(self, state: State) -> None:
        plans = self.plans
        if plans.moves or plans.passing:
            standing = set() if state.outcome else {unit.name for unit in state.standing()}
            moves = {name: move for name, move in plans.moves.items() if name in standing}
            passing = plans.passing & standing if plans.round == state.round else frozenset()
            self.plans = replace(plans, moves=moves, passing=passing)

    def _done_with(self, name: str) -> None:
        self.plans = replace(self.plans, passing=self.plans.passing - {name})

    def _blow(self, match: Match, decision: Decision) -> Order | None:
        planned, self.plans = self.plans.blow, replace(self.plans, blow=None)
        if not planned or planned.preview.order.unit != decision.unit:
            return None
        was, seen = planned.preview, view(match.state, planned.side)
        if not (why := planned.news(seen) or _why_not_strike(match, was, seen)):
            if not Aim(match, decision).await_more_targets(was.order):
                return was.order
            self.to_aim = was.order
            return None
        self.last_blow = None
        self.notices.append((planned.side, f"{decision.unit} holds back: {why}."))
        return None

    def _move(self, match: Match, decision: Decision) -> Order | None:
        waiting = {decision.unit, *decision.others}
        for name, planned in self.plans.moves.items():
            if name not in waiting or planned.side != decision.side:
                continue
            kept = {other: move for other, move in self.plans.moves.items() if other != name}
            self.plans = replace(self.plans, moves=kept)
            if not (why := _why_not_move(match, planned)):
                return planned.preview.order
            self.notices.append((planned.side, f"{name} waits for a new order: {why}."))
            self._done_with(name)
        return None


def yet_to_act(match: Match, side: str) -> list[str]:
    """Its units that have a turn to come in this round, or an order to give."""
    state, pending = match.state, match.pending
    if pending and (pending.others or match.scenario.system.purposes.one_order):
        names = [pending.unit, *pending.others]
    else:
        first = state.order.index(state.active) if state.active in state.order else 0
        names = list(state.order[first:])
    units = (state.units[name] for name in names)
    return [
        unit.name for unit in units if unit.side == side and unit.standing and not has_acted(unit)
    ]


def _why_not_strike(match: Match, was: Preview, seen: State) -> str:
    if gone := next((name for name in was.order.targets if name not in seen.units), None):
        return f"{gone} is out of sight"
    now = match.preview(was.order)
    if now.refusal:
        return now.refusal.message.rstrip(".")
    if now.free_attacks > was.free_attacks:
        return "the blow would now draw a free attack"
    if now.chance is not None and now.chance < (was.chance or 0) - 1e-6:
        return f"the chance has fallen to {now.chance:.0%}"
    if set(now.outcomes) - set(was.outcomes):
        return "the blow would now catch others"
    return ""


def _why_not_move(match: Match, planned: Planned) -> str:
    seen, order = view(match.state, planned.side), planned.preview.order
    unit, now = seen.units[order.unit], match.preview(order)
    if news := planned.news(seen):
        return news
    if near := sorted(_beside(seen, unit) - planned.beside):
        return f"{near[0]} has come close"
    if unit.at != planned.start:
        return "it has been moved"
    if now.refusal:
        return now.refusal.message.rstrip(".")
    if now.provokes:
        return f"the move would give {now.provokes[0].by} a free attack"
    # Where all move at once, whoever stands there may be about to leave.
    at_once = match.scenario.system.purposes.one_order
    there = seen.standing_on(now.route.end) if now.route and not at_once else ()
    return next((f"{other.name} is on its square" for other in there if other is not unit), "")


def _enemies(seen: State, unit: Unit) -> frozenset[str]:
    return frozenset(other.name for other in seen.standing() if other.side != unit.side)


def _beside(seen: State, unit: Unit) -> frozenset[str]:
    body = unit.footprint
    return frozenset(enemy.name for enemy in seen.enemies(unit) if body.apart(enemy.footprint) <= 1)
