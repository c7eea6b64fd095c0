"""Giving an order: its preview, its route, and putting it down for the round."""

import math
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import accumulate

from game.engine.event_log import EventLog
from game.engine.events import Declared
from game.engine.offers import Plan
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, Reprieve
from game.engine.state import Intent
from game.errors import Refused
from game.grid.squares import Box, Square, footprint, square, square_name
from game.grid.steps import Route, fits
from game.lazy import cached_property
from game.mechanics.passing import Excuse, Passing, reprieves
from game.mechanics.walk import Walker
from game.rules.adnd.combat import Blow
from game.rules.adnd.heights import touches
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import ELEMENT, Gait, with_heights

_DEEPEST_EXIT = 10
"""The feet of depth from which a diver can still come out on a bank."""


def declare(turn: Turn, task: Task, preview: Preview) -> Plan:
    """The plan that puts `task` down for the coming round."""

    def effect(log: EventLog) -> None:
        turn.tasks[turn.name] = task
        order = preview.order
        target = order.target if order.target in turn.state.units else None
        intent = Intent(preview.route.squares if preview.route else (), target, tuple(preview.area))
        text = f"{turn.name}'s order: {preview.title[:1].lower()}{preview.title[1:]}."
        secret, rules = turn.fight.options.declare == "secret", turn.book.ids("round.orders")
        log.emit(Declared(unit=turn.name, intent=intent, secret=secret, text=text, rules=rules))

    if preview.provokes:
        preview = replace(preview, estimate=partial(_with_free_attacks, turn, task, preview))
    return Plan(preview, effect)


def _with_free_attacks(turn: Turn, task: Task, preview: Preview) -> dict[str, Expected]:
    foes = (turn.state.units[provocation.by] for provocation in preview.provokes)
    blow = partial(Blow, turn.fight, turn.state, fleeing=task.kind != "shift")
    drawn = Expected(sum(blow(foe, turn.unit).expected for foe in foes))
    return {**preview.outcomes, turn.name: drawn.plus(preview.outcomes.get(turn.name, Expected()))}


def checked(check: Callable[[], object], plan: Callable[[], Plan]) -> Plan:
    """The plan; or, if `check` refuses, that refusal with whatever route there would have been."""
    try:
        check()
    except Refused as refusal:
        try:
            return Plan(replace(plan().preview, refusal=refusal))
        except Refused:
            raise refusal from None
    return plan()


@dataclass(frozen=True)
class Journey:
    """One unit's movement to a square of its player's choosing."""

    turn: Turn
    gait: Gait
    delay: int = 0
    unfit: Callable[[Square], str | None] = lambda at: None
    """Why this order may not end on a square, if it may not."""
    halts: frozenset[Square] = frozenset()
    """Squares that end it, besides those that end any move."""

    @property
    def allowance(self) -> float:
        return self.turn.allowance(self.gait.distance, self.delay)

    @cached_property
    def walker(self) -> Walker:
        # A copy, since a flier remembers the heights of its last route.
        return copy(_walker(self.turn, self.gait, self.halts))

    def ends(self) -> dict[Square, float]:
        ends = self.walker.ends(self.allowance)
        return {at: cost for at, cost in ends.items() if not self._cannot_end(at)}

    def scope_ends(self) -> dict[Square, float]:
        if not (ends := self.ends()):
            message = f"{self.turn.name} has nowhere to go that way."
            raise self.turn.book.refuse(self.gait.rule, message, "nowhere to go")
        return ends

    def preview(self, order: Order, title: str, *notes: Note) -> Preview:
        try:
            route = with_heights(self.walker, self.walker.route(order, (), self.allowance))
        except Refused as refusal:
            # Where it may not go at all, that says more than that it would be stopped.
            reason = self.unfit(square(order.then or order.target or ""))
            if reason and refusal.rule == self.turn.book.id("move.halt"):
                raise self.turn.book.refuse(self.gait.rule, reason) from None
            raise
        return replace(self.describe(order, title, route, *notes), refusal=self._refusal(route))

    def describe(self, order: Order, title: str, route: Route, *notes: Note) -> Preview:
        turn, fight = self.turn, self.turn.fight
        segments = self.segments(route)
        if segments:
            notes += (Note(f"Arrives in segment {segments[-1]}.", turn.book.id("round.segments")),)
        return Preview(
            order,
            title,
            route,
            fight.measure(route.cost),
            fight.measure(self.allowance),
            tuple(map(str, segments)) if segments else ("–",) * len(route.squares),
            notes=(*notes, *self.walker.notes(route)),
            excuses=lambda: why_safe(turn, self.gait, route),
        )

    def segments(self, route: Route) -> list[int]:
        """The segment in which each square is reached."""
        if not self.gait.distance:
            return []
        start, size = self.turn.lost + self.delay, self.turn.fight.scenario.square
        return [
            start + math.ceil(round(self.gait.segments(cost, size), 6))
            for cost in accumulate(route.costs)
        ]

    def _refusal(self, route: Route) -> Refused | None:
        turn, rule = self.turn, self.gait.rule
        if route.end == turn.unit.at:
            return turn.refuse(rule, "is there already")
        too_dear = turn.fight.too_dear(turn.unit, route.cost, self.allowance, rule)
        return too_dear or self._cannot_end(route.end)

    def _cannot_end(self, at: Square) -> Refused | None:
        turn, unit, mode = self.turn, self.turn.unit, self.gait.mode
        if at in turn.crowded:
            return turn.book.refuse("melee.sharing", f"There will be no room on {square_name(at)}.")
        if mode in ("fly", "burrow") and not fits(turn.board, at, unit.span):
            return turn.book.refuse("modes", f"{unit.name} cannot stop inside {square_name(at)}.")
        if mode in ELEMENT and not touches(turn.board, footprint(at, unit.span), ELEMENT[mode]):
            element, depth = ELEMENT[mode], -turn.fight.altitude(unit)
            if Box(*at).apart(Box(*unit.at)) <= 1 and not touches(
                turn.board, unit.footprint, element
            ):
                return turn.book.refuse(self.gait.rule, f"There is no {element.word} on the way.")
            if mode == "swim" and self.gait.under and depth > _DEEPEST_EXIT:
                message = f"{unit.name} is {depth} ft down, and must rise before leaving the water."
                return turn.book.refuse("underwater.depth", message)
        reason = self.unfit(at)
        return turn.book.refuse(self.gait.rule, reason) if reason else None


@lru_cache(maxsize=4)
def _walker(turn: Turn, gait: Gait, halts: frozenset[Square]) -> Walker:
    """An offer asks for the same one for each enemy."""
    return gait.walker(turn.fight, turn.state, turn.unit, halts)


_IN_MELEE = {"shift": "So short a shift", "fall-back": "Falling back", "part": "Parting"}


def why_safe(turn: Turn, gait: Gait, route: Route) -> tuple[Reprieve, ...]:
    fight, end = turn.fight, turn.fight.space_at(turn.unit, route.end)

    def excuse(passing: Passing) -> Excuse | None:
        enemy = passing.enemy
        if not fight.able(enemy):
            return f"{enemy.name} is helpless, and holds nobody.", "melee.range"
        if enemy.name in gait.excused and not fight.strikes_freely(enemy, turn.unit):
            return f"{enemy.name} can make no free attack on it.", "effects"
        if enemy.name in gait.excused:
            way = _IN_MELEE.get(gait.rule, "This")
            return f"{way} gives {enemy.name} no free attack.", gait.rule
        if not fight.in_range(turn.state, end, enemy):
            return f"The way stays just out of {enemy.name}'s striking range.", "melee.range"
        if gait.rule == "charge":
            return None
        return f"Ends in melee with {enemy.name}; neither strikes this round.", "move.halt"

    return reprieves(fight, turn.state, turn.unit, route, lambda enemy: fight.reach, excuse)
