"""Moving freely, climbing, and the two ways of moving out of an engagement."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.effects import triggers
from game.effects.strides import Stride
from game.effects.striding import Trip, Ways
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, Provocation, Reprieve
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.lengths import FOOT
from game.grid.steps import Route
from game.mechanics import climb, reactions
from game.mechanics.actions import Act, rise_and_descend, untargeted
from game.mechanics.climb import Climber
from game.mechanics.flight import Change
from game.mechanics.moving import Leg
from game.mechanics.passing import Excuse, Passing, reprieves
from game.mechanics.walk import Walker
from game.rules.hack100.blows import Blow
from game.rules.hack100.engagement import loosen, release
from game.rules.hack100.retreat import retreating, still_beside
from game.rules.hack100.turn import Fight, Turn

EASY = 20


@dataclass(frozen=True)
class Gait:
    name: str
    label: str
    rule: str
    allowance: Callable[[Turn], float]
    """Raises `Refused` if there can be no such order."""
    finish: Callable[[Turn, Walker, Preview, Route], Plan]
    """Adds what is special to it to the preview of a route."""
    retreating: bool = False

    def action(self) -> Action[Turn]:
        action = Action(self.name, self.label, self.rule, Shape.ROUTE, self.scope, self.plan)
        if self.retreating:
            return replace(action, applies=lambda turn: bool(turn.opponents))
        return replace(action, quick=True)

    def walker(self, turn: Turn) -> Climber:
        return retreating(turn) if self.retreating and turn.opponents else turn.walker()

    def scope(self, turn: Turn) -> Scope:
        most = self.allowance(turn)
        walker = self.walker(turn)
        ends = walker.ends(most)
        if self.retreating:
            ends = {at: cost for at, cost in ends.items() if not still_beside(turn, walker, at)}
        band = turn.left if self is _MOVE else most
        hint = f"up to {turn.fight.measure(band)}" if band >= 1 else "a second move"
        return Scope(hint, squares=turn.somewhere(ends, self.rule), band=band)

    def plan(self, turn: Turn, order: Order) -> Plan:
        walker = self.walker(turn)
        leg = Leg.of(walker, partial(self.allowance, turn), partial(walker.route, order, ()))
        preview, route = leg.preview(order, f"{self.label} to", self.rule), leg.route
        preview.notes, preview.excuses = walker.notes(route), partial(_why_safe, turn, route)
        if leg.barred:
            return Plan(preview)
        if self.retreating and route.squares and (beside := still_beside(turn, walker, route.end)):
            return Plan(replace(preview, refusal=beside))
        if change := leg.climb:
            return _climb(turn, walker, leg.cut_short(preview), change)
        return self.finish(turn, walker, leg.cut_short(preview), leg.taken)


def _move_allowance(turn: Turn) -> float:
    if turn.opponents:
        names = " and ".join(opponent.name for opponent in turn.opponents)
        ways = "withdraw, flee, or subdue the opponent by knocking it over or out"
        raise turn.refuse("engage.held", f"is Engaged with {names}: {ways}", "Engaged")
    turn.need_footing()
    if turn.most < 1:
        raise turn.refuse("move", "has no Movement left", "no Movement left")
    return turn.longest_move


def _double_allowance(turn: Turn) -> float:
    _move_allowance(turn)
    turn.need_action()
    return turn.most


def _walk(turn: Turn, walker: Walker, preview: Preview, route: Route) -> Plan:
    def effect(log: EventLog) -> Script:
        turn.afford(log, route.cost)
        return walker.walk(log, route, "moves", "move")

    price = () if preview.refusal else turn.second_move(route.cost)
    return Plan(replace(preview, notes=(*price, *preview.notes)), effect)


def _climb(turn: Turn, walker: Climber, preview: Preview, change: Change) -> Plan:
    """Straight up or down the face that it is on."""

    def effect(log: EventLog) -> None:
        turn.afford(log, change.cost)
        walker.go(log, change)

    return Plan(replace(preview, notes=(*turn.second_move(change.cost), *preview.notes)), effect)


def _has_a_face(turn: Turn, *, up: bool) -> bool:
    return turn.fight.scenario.board.level is not None and turn.walker().room(up=up) > 0


def _heights(turn: Turn, *, up: bool) -> tuple[str, ...]:
    return turn.walker().choices(_move_allowance(turn), up=up)


def _plan_climb(turn: Turn, order: Order, *, up: bool) -> Plan:
    walker, allowance, fight = turn.walker(), _move_allowance(turn), turn.fight
    change = walker.change(order.target, allowance, up=up)
    turn.need_movement(change.cost, allowance, climb.RULE)
    title = f"{order.action.capitalize()} {fight.wording(abs(change.feet) * FOOT)}"
    return _climb(turn, walker, Preview(order, title, distance=fight.measure(change.cost)), change)


def ways(fight: Fight, state: State, unit: Unit, step: Stride, rule: str) -> Ways | None:
    """For the move that an ability gives. Only one that provokes nobody leaves an engagement."""
    turn, allowance = Turn(fight, state, unit), fight.squares(step.distance)
    if fight.effects.cannot(unit, "move") or unit.has("prone") or (turn.opponents and step.provoke):
        return None
    walker = replace(turn.walker(), stops_part_way=False)

    def trip(order: Order) -> Trip:
        route = walker.route(order, (), allowance)

        def go(log: EventLog) -> Script:
            yield from walker.walk(log, route, "moves", rule)
            loosen(fight, log)

        return Trip(route.end, (), go)

    return Ways(walker.ends(allowance), trip)


def _why_safe(turn: Turn, route: Route) -> tuple[Reprieve, ...]:
    def excuse(passing: Passing) -> Excuse:
        if passing.enemy in turn.opponents:
            return f"Withdrawing does not provoke {passing.enemy.name}.", "disengage.withdraw"
        return f"Not Engaged with {passing.enemy.name}, so nothing is provoked.", "engage"

    return reprieves(turn.fight, turn.state, turn.unit, route, lambda enemy: 1, excuse)


def _need_whole_round(turn: Turn, rule: str) -> None:
    if not turn.opponents:
        raise turn.refuse(rule, "is not Engaged, and can move", "not Engaged")
    turn.need_footing()
    if turn.unit.moved or not turn.has_action:
        message = f"That takes both Movement and Action, and {turn.name} has used some."
        raise turn.book.refuse(rule, message, "takes all round")


def _withdraw_allowance(turn: Turn) -> float:
    _need_whole_round(turn, "disengage.withdraw")
    return turn.pace // 2


def _withdraw(turn: Turn, walker: Walker, preview: Preview, route: Route) -> Plan:
    rule = "disengage.withdraw"

    def effect(log: EventLog) -> Script:
        turn.spend(log, "both Movement and Action", rule, action=0, allowance=route.cost)
        release(turn.fight, log, turn.name, rule)
        return walker.walk(log, route, "withdraws", rule)

    note = Note(
        "Draws no free attack, but is both Movement and Action.", turn.book.id(rule), "good"
    )
    return Plan(replace(preview, notes=(note, *preview.notes)), effect)


def _flee_allowance(turn: Turn) -> float:
    _need_whole_round(turn, "disengage.flee")
    return 2 * turn.pace


def _parting_blow(turn: Turn, state: State, by: Unit) -> Blow:
    easy = Modifier(EASY, "at a fleeing back", turn.book.id("disengage.flee"))
    verb = "takes a free attack on"
    return Blow(turn.fight, state, by, state.units[turn.name], "disengage.flee", verb, (easy,))


def _flee(turn: Turn, walker: Walker, preview: Preview, route: Route) -> Plan:
    rule, why = "disengage.flee", "Fleeing gives a free attack that cannot be opposed."
    effects, cited = turn.fight.effects, turn.book.id(rule)

    def may_strike(enemy: Unit) -> bool:
        able = enemy.standing and not effects.cannot(enemy, "react")
        return able and not effects.cannot(turn.unit, "provoke")

    provokes = tuple(
        Provocation(foe.name, 0, *step, cited, why, _parting_blow(turn, turn.state, foe).chance())
        for step in route.steps()[:1]
        for foe in filter(may_strike, turn.opponents)
    )

    def answer(log: EventLog, provocation: Provocation) -> Script | None:
        if not may_strike(log[provocation.by]):
            return None
        blow = _parting_blow(turn, log.state, log[provocation.by])

        def strike(log: EventLog) -> Script:
            yield from blow.land(log)
            yield from triggers.answer(effects, log)

        opening = reactions.Opening(
            turn.book,
            turn.name,
            provocation,
            blow.chance(),
            blow.notes(),
            strike,
            estimate=lambda: {turn.name: Expected(blow.expected())},
        )
        return reactions.ask(log, opening)

    def effect(log: EventLog) -> Script:
        turn.spend(log, "both Movement and Action", rule, action=0, allowance=0)
        release(turn.fight, log, turn.name, rule)
        yield from walker.walk(log, route, "flees", rule, provokes, answer)

    return Plan(replace(preview, provokes=provokes), effect)


def _stand(turn: Turn) -> Act:
    if not turn.unit.has("prone"):
        raise turn.refuse("stand", "is on its feet")
    price, text = turn.price(turn.pace // 2, "stand"), f"{turn.name} stands up."
    rise = price.then(lambda log: log.lose(turn.name, "prone", text, turn.book.id("stand")))
    return Act(price.hint, "Stand up", rise, price.notes)


_MOVE = Gait("move", "Move", "move", _move_allowance, _walk)
MOVE = _MOVE.action()
DOUBLE_MOVE = Gait(
    "double-move", "Double move", "turn.second-move", _double_allowance, _walk
).action()
WITHDRAW = Gait(
    "withdraw", "Withdraw", "disengage.withdraw", _withdraw_allowance, _withdraw, True
).action()
FLEE = Gait("flee", "Flee", "disengage.flee", _flee_allowance, _flee, True).action()
STAND = untargeted("stand", "stand", _stand, lambda turn: turn.unit.has("prone"))
RISE, DESCEND = rise_and_descend(climb.RULE, _heights, _plan_climb, _has_a_face)
