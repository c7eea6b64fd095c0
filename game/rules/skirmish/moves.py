"""The ways of walking: move, double move, hustle and crawl."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from msgspec import structs

from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.table import Table
from game.errors import Refused
from game.grid.squares import Square, footprint
from game.grid.steps import Route
from game.mechanics.walk import Walker
from game.rules.skirmish import free_attacks, threat
from game.rules.skirmish.sheet import FATIGUE
from game.rules.skirmish.speed import HUSTLE
from game.rules.skirmish.turn import Turn

STRAIN_A_LEVEL = 3


@dataclass(frozen=True)
class Gait:
    """One way of walking. Its `scope` and `plan` make an action."""

    title: str
    verb: str
    rule: str
    allowance: Callable[[Turn], float]
    """The most that one order may cost. Raises `Refused` if there can be no such order."""
    pay: Callable[[Turn, Table, float], None] = Turn.afford
    price: Callable[[Turn, float], list[Note]] = lambda turn, cost: second_move(turn, cost)
    """What it takes besides movement."""
    prone: bool = False

    def walker(self, turn: Turn) -> Walker:
        return turn.walker(times=turn.fight.options.crawl_cost if self.prone else 1)

    def ends(self, turn: Turn) -> dict[Square, float]:
        ends = self.walker(turn).ends(self.allowance(turn))
        if not ends:
            raise turn.book.refuse(self.rule, f"{turn.name} has nowhere to go.", "nowhere to go")
        return ends

    def plan(self, turn: Turn, order: Order) -> Plan:
        try:
            allowance, refusal = self.allowance(turn), None
        except Refused as refused:
            allowance, refusal = 0, refused
        walker, zones = self.walker(turn), threat.zones(turn)
        try:
            route = walker.route(order, [zone.hazard for zone in zones.values()], allowance)
        except Refused as refused:
            raise refusal or refused from None
        mover = turn.unit
        if self.prone:
            mover = structs.replace(mover, conditions=(*mover.conditions, "prone"))
        provokes = threat.provoked_by_route(turn, mover, route, zones)
        refusal = refusal or _too_far(turn, route, allowance, self.rule)
        notes = [] if refusal else self.price(turn, route.cost)
        title = self.title
        if not refusal and self.pay is Turn.afford:
            # Show it against what is left of the actions that it really spends.
            allowance = turn.left if turn.covers(route.cost) else turn.most
            title = "Double move" if title == "Move" and allowance > turn.left else title
        preview = replace(
            describe(turn, walker, order, f"{title} to {order.target}", route, *notes),
            allowance=turn.fight.measure(allowance),
            provokes=provokes,
            refusal=refusal,
        )
        if route.squares and not provokes:
            preview = replace(preview, notes=(*threat.why_safe(turn), *preview.notes))

        def effect(table: Table) -> Script:
            self.pay(turn, table, route.cost)
            if self.prone:
                table.gain(turn.name, "prone", f"{turn.name} drops prone.", turn.book.id("prone"))
            answer = partial(free_attacks.answer, turn)
            yield from walker.walk(table, route, self.verb, self.rule, provokes, answer)

        return Plan(preview, effect)


def describe(
    turn: Turn, walker: Walker, order: Order, title: str, route: Route, *notes: Note
) -> Preview:
    """The part of a preview that every move has."""
    body, rule = footprint(route.end, turn.unit.span), turn.book.id("space.shared")
    crowded = [
        Note(f"Sharing a square with {friend.name} distracts both.", rule, "risk")
        for friend in turn.state.friends(turn.unit)
        if not body.apart(friend.footprint)
    ]
    return Preview(
        order,
        title,
        route,
        turn.fight.measure(route.cost),
        marks=walker.marks(route),
        notes=(*notes, *walker.notes(route), *crowded),
    )


def _too_far(turn: Turn, route: Route, allowance: float, rule: str) -> Refused | None:
    measure = turn.fight.measure
    if not route.squares:
        return turn.book.refuse(rule, f"{turn.name} is there already.")
    if round(route.cost, 9) > allowance:
        has = f"{turn.name} has {measure(allowance)}"
        return turn.book.refuse(rule, f"That costs {measure(route.cost)}, and {has}.")
    return None


def second_move(turn: Turn, cost: float) -> list[Note]:
    if turn.covers(cost):
        return []
    return [
        Note("Spends the primary action, so no attack.", turn.book.id("turn.second-move"), "risk")
    ]


def _crawl_allowance(turn: Turn) -> float:
    turn.need_freedom()
    if turn.most < 1:
        raise turn.book.refuse("move", f"{turn.name} has no movement left.", "no movement left")
    return max(turn.left, min(turn.pace, turn.most))


def move_allowance(turn: Turn) -> float:
    turn.need_footing()
    return _crawl_allowance(turn)


def _double_allowance(turn: Turn) -> float:
    move_allowance(turn)
    turn.need_primary()
    return turn.most


def _hustle_allowance(turn: Turn) -> float:
    turn.need_footing()
    turn.need_freedom()
    if not turn.has_whole_move:
        turn.need_primary()
    if turn.unit.has("exhausted"):
        raise turn.book.refuse("hustle", f"{turn.name} is too exhausted to hustle.", "exhausted")
    return turn.fight.pace(turn.unit, HUSTLE)


def _hustle_price(turn: Turn, cost: float) -> list[Note]:
    strain = (
        f"Adds strain: {turn.unit.count('strain') + 1:g} of {STRAIN_A_LEVEL} to a level of fatigue."
    )
    second = [] if turn.has_whole_move else second_move(turn, turn.left + 1)
    return [Note(strain, turn.book.id("hustle"), "risk"), *second]


def _pay_for_hustle(turn: Turn, table: Table, cost: float) -> None:
    unit, name, rule = turn.unit, turn.name, turn.book.id("fatigue")
    allowance = unit.moved + turn.fight.pace(unit, HUSTLE)
    strain = (unit.count("strain") + 1) % STRAIN_A_LEVEL
    primary = turn.has_primary and turn.has_whole_move
    what = "a move action and one strain"
    turn.spend(table, what, "hustle", allowance=allowance, strain=strain, primary=int(primary))
    if not strain:
        was = max((FATIGUE.index(it) for it in FATIGUE if unit.has(it)), default=-1)
        table.gain(name, FATIGUE[was + 1], f"{name} is {FATIGUE[was + 1]}.", rule)
        for lighter in FATIGUE[: was + 1]:
            table.lose(name, lighter, f"{name} is past being {lighter}.", rule)


def _move_scope(turn: Turn) -> Scope:
    ends, measure = _MOVE.ends(turn), turn.fight.measure
    hint = f"up to {measure(turn.left)}" if turn.left >= 1 else "a second move"
    return Scope(hint, squares=ends, band=turn.left)


def _double_scope(turn: Turn) -> Scope:
    ends = _DOUBLE.ends(turn)
    return Scope(f"{turn.fight.measure(turn.most)}, no attack", squares=ends, band=turn.most)


def _hustle_scope(turn: Turn) -> Scope:
    return Scope(
        f"{turn.fight.measure(_hustle_allowance(turn))}, adds strain", (), _HUSTLE.ends(turn)
    )


def _crawl_scope(turn: Turn) -> Scope:
    cost = turn.fight.measure(turn.fight.options.crawl_cost)
    return Scope(f"prone, {cost} a square", squares=_CRAWL.ends(turn))


_MOVE = Gait("Move", "moves", "move", move_allowance)
_DOUBLE = Gait("Double move", "moves", "move", _double_allowance)
_HUSTLE = Gait("Hustle", "hustles", "hustle", _hustle_allowance, _pay_for_hustle, _hustle_price)
_CRAWL = Gait("Crawl", "crawls", "crawl", _crawl_allowance, prone=True)

MOVE = Action("move", "Move", "move", Shape.ROUTE, _move_scope, _MOVE.plan, quick=True)
DOUBLE_MOVE = Action(
    "double-move",
    "Double move",
    "turn.second-move",
    Shape.ROUTE,
    _double_scope,
    _DOUBLE.plan,
    quick=True,
)
HUSTLING = Action("hustle", "Hustle", "hustle", Shape.ROUTE, _hustle_scope, _HUSTLE.plan)
CRAWL = Action("crawl", "Crawl", "crawl", Shape.ROUTE, _crawl_scope, _CRAWL.plan)
