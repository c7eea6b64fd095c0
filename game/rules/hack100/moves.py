"""Moving freely, and the two ways of moving out of an engagement."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.effects import triggers
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, Provocation, Reprieve
from game.engine.state import State, Unit
from game.errors import Refused
from game.grid.steps import Route
from game.mechanics import reactions
from game.mechanics.actions import Act, untargeted
from game.mechanics.climb import Climber, Progress
from game.mechanics.passing import Excuse, Passing, reprieves
from game.mechanics.walk import Walker
from game.rules.hack100.blows import Blow
from game.rules.hack100.engagement import release
from game.rules.hack100.retreat import retreating, still_beside
from game.rules.hack100.turn import Turn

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
        if not ends:
            raise turn.refuse(self.rule, "has nowhere to go", "nowhere to go")
        band = turn.left if self is _MOVE else most
        hint = f"up to {turn.fight.measure(band)}" if band >= 1 else "a second move"
        return Scope(hint, squares=ends, band=band)

    def plan(self, turn: Turn, order: Order) -> Plan:
        walker, measure = self.walker(turn), turn.fight.measure
        try:
            most, refusal = self.allowance(turn), None
        except Refused as refused:
            most, refusal = 0, refused
        try:
            route = walker.route(order, (), most)
        except Refused as refused:
            raise refusal or refused from None
        if self.retreating and route.squares:
            refusal = refusal or still_beside(turn, walker, route.end)
        progress = walker.progress(route, most)
        preview = Preview(
            order,
            f"{self.label} to {order.target}",
            route,
            measure(route.cost),
            measure(most),
            walker.marks(route),
            notes=tuple(walker.notes(route)),
            excuses=lambda: _why_safe(turn, route),
            refusal=refusal or walker.overreach(route, most, self.rule),
        )
        if progress and not refusal:
            return _climb_part(
                turn, walker, walker.falling_short(preview, progress, most), progress
            )
        return Plan(preview) if refusal else self.finish(turn, walker, preview, route)


def move_allowance(turn: Turn) -> float:
    if turn.opponents:
        names = " and ".join(opponent.name for opponent in turn.opponents)
        ways = "withdraw, flee, or subdue the opponent by knocking it over or out"
        raise turn.refuse("engage.held", f"is Engaged with {names}: {ways}", "Engaged")
    turn.need_footing()
    if turn.most < 1:
        raise turn.refuse("move", "has no Movement left", "no Movement left")
    return max(turn.left, min(turn.pace, turn.most))


def _double_allowance(turn: Turn) -> float:
    move_allowance(turn)
    turn.need_action()
    return turn.most


def _walk(turn: Turn, walker: Walker, preview: Preview, route: Route) -> Plan:
    def effect(log: EventLog) -> Script:
        turn.afford(log, route.cost)
        return walker.walk(log, route, "moves", "move")

    price = () if preview.refusal else turn.second_move(route.cost)
    return Plan(replace(preview, notes=(*price, *preview.notes)), effect)


def _climb_part(turn: Turn, walker: Climber, preview: Preview, progress: Progress) -> Plan:
    if progress.route.squares:
        return _walk(turn, walker, preview, progress.route)
    change = walker.change_to(progress.feet)

    def effect(log: EventLog) -> None:
        turn.afford(log, change.cost)
        walker.go(log, change)

    return Plan(replace(preview, notes=(*turn.second_move(change.cost), *preview.notes)), effect)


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
        raise turn.book.refuse(rule, message, "needs the whole round")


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


_MOVE = Gait("move", "Move", "move", move_allowance, _walk)
MOVE = _MOVE.action()
DOUBLE_MOVE = Gait(
    "double-move", "Double move", "turn.second-move", _double_allowance, _walk
).action()
WITHDRAW = Gait(
    "withdraw", "Withdraw", "disengage.withdraw", _withdraw_allowance, _withdraw, True
).action()
FLEE = Gait("flee", "Flee", "disengage.flee", _flee_allowance, _flee, True).action()
STAND = untargeted("stand", "stand", _stand, lambda turn: turn.unit.has("prone"))
