"""Hiding, and searching for those who hide. Each system supplies only its rolls."""

from functools import partial
from typing import Any, ClassVar, Literal

from game.effects.resolver import STEALTH, Result, Test
from game.effects.steps import InPlay, Step, Use
from game.engine.event_log import EventLog
from game.engine.events import Spent
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import HIDDEN, Unit
from game.grid.lengths import FOOT
from game.grid.light import Level
from game.grid.sight import View
from game.mechanics import seeing
from game.mechanics.chores import Chore, Labour

EARSHOT = 60 * FOOT
"""How far a search finds one that the searcher could not see."""


def watcher_of(effects: InPlay, state: State, unit: Unit) -> Unit | None:
    """An enemy that it knows of, and that sees it too well for it to hide."""
    arena, resolver = effects.arena, effects.resolver
    seeing_it = (one for one in state.enemies(unit) if seeing.sees(arena, state, one, unit))
    return next((one for one in seeing_it if not resolver.is_screened(state, one, unit)), None)


def _try_to_hide(effects: InPlay, name: str, log: EventLog, *, in_shadow: bool = False) -> None:
    state, unit, rule = log.state, log[name], effects.arena.book.id("hide")
    if not unit.standing or unit.has(HIDDEN):
        return
    is_dim = in_shadow and seeing.light_at(effects.arena, state, unit) <= Level.DIM
    if not is_dim and (watcher := watcher_of(effects, state, unit)):
        log.note(name, f"{name} cannot hide from {watcher.name}.", rule)
        return
    result = effects.resolver.hiding(state, unit).attempt(log)
    if not result.passed:
        log.note(name, f"{name} fails to hide: {result.text}.", rule, *result.rules)
        return
    text = f"{name} keeps still."
    log.emit(Spent(unit=name, tally={STEALTH: result.total}, text=text, rules=(rule,)))
    log.give(name, Status(HIDDEN, name), f"{name} hides: {result.text}.", rule, *result.rules)


def find_hiders(effects: InPlay, name: str, log: EventLog) -> None:
    """One roll serves for all of them, so that the dice do not tell how many there are."""
    arena, rule = effects.arena, effects.arena.book.id("search")
    result = effects.resolver.searching(log.state, log[name]).attempt(log)
    log.note(name, f"{name} searches: {result.text}.", rule, *result.rules)
    for other in log.state.standing():
        if log.watcher and _is_found(effects, log.state, log[name], other, result):
            log.watcher.expose(log, other.name, log[name].side, arena.book.id("search"))


def _is_found(effects: InPlay, state: State, unit: Unit, other: Unit, result: Result) -> bool:
    arena = effects.arena
    if other.is_known_to(unit.side) or other.is_unmet or other.is_enclosed:
        return False
    if arena.view(state, unit, other) == View.BLOCKED:
        return False
    is_near = arena.distance(unit, other) <= arena.paces(EARSHOT)
    if not (is_near or seeing.sees(arena, state, unit, other.without(HIDDEN))):
        return False
    return effects.resolver.finds(state, result, other)


def _odds(test: Test, aim: str, rule: str) -> Note:
    return Note(f"{percent(test.chance)} to {aim}: {test.terms}.", rule)


def hide(labour: Labour) -> Action[Any]:
    def need_cover(turn: Any) -> None:
        if turn.unit.has(HIDDEN):
            raise turn.refuse("hide", "is hidden already", "hidden")
        if watcher := watcher_of(turn.fight.effects, turn.state, turn.unit):
            raise turn.refuse("hide", f"is in plain sight of {watcher.name}", "in plain sight")

    def scope(turn: Any) -> Scope:
        hint = labour.hint(turn, True)
        need_cover(turn)
        return Scope(hint)

    def plan(turn: Any, order: Order) -> Plan:
        scope(turn)
        effects = turn.fight.effects
        test = effects.resolver.hiding(turn.state, turn.unit)
        notes = (_odds(test, "hide", turn.book.id("hide")),)
        preview = Preview(order, "Hide", chance=test.chance, notes=notes)
        return labour.commit(turn, Chore(preview, partial(_try_to_hide, effects, turn.name), True))

    def applies(turn: Any) -> bool:
        """It is offered to those who are good at it, and to all under fog. Anyone may order it."""
        effects, unit = turn.fight.effects, turn.unit
        is_apt = turn.fight.scenario.fog or effects.resolver.is_stealthy(unit)
        return is_apt and not (unit.has(HIDDEN) or watcher_of(effects, turn.state, unit))

    return Action("hide", "Hide", "hide", Shape.NONE, scope, plan, applies)


class Hide(Step, frozen=True, kw_only=True, dict=True):
    """The target tries to hide, as with the action. "in shadow" makes dim light cover enough."""

    key: ClassVar = "hide"
    hide: Literal["in shadow"] | bool

    def describe(self) -> str:
        shadow = ", for which dim light is enough" if self.hide == "in shadow" else ""
        return f"it tries to hide{shadow}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        if self.hide:
            _try_to_hide(use.effects, name, log, in_shadow=self.hide == "in shadow")
