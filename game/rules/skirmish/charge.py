"""Charging, and bracing against a charge."""

from dataclasses import replace

from msgspec import structs

from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, Provocation
from game.engine.state import Unit
from game.engine.table import Table
from game.errors import Refused
from game.grid.lengths import FOOT
from game.grid.squares import Box, footprint
from game.grid.steps import Route
from game.mechanics.charge import lane
from game.mechanics.strike import count_targets
from game.mechanics.walk import Walker
from game.rules.skirmish import free_attacks, threat
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.moves import describe
from game.rules.skirmish.speed import CHARGE
from game.rules.skirmish.turn import Turn

SHORTEST = 10 * FOOT


def allowance(turn: Turn) -> int:
    """The longest charge in squares, if the unit can charge at all."""
    turn.need_footing()
    turn.need_freedom()
    turn.need_both("charge")
    return turn.fight.pace(turn.unit, CHARGE)


def lane_to(turn: Turn, walker: Walker, target: Box) -> Route | None:
    """The lane of a legal charge at whoever stands on `target`."""
    if turn.unit.footprint.apart(target) > allowance(turn) + turn.fight.reach(turn.unit):
        return None
    try:
        route = _lane(turn, walker, target)
    except Refused:
        return None
    return None if _wrong_length(turn, route) else route


def _lane(turn: Turn, walker: Walker, target: Box) -> Route:
    reach, body = turn.fight.reach(turn.unit), turn.unit.footprint
    if turn.fight.can_strike(turn.state, body, reach, target):
        raise turn.book.refuse("charge", "A charge needs a run-up, and the target is in reach.")
    radius = max(allowance(turn), body.apart(target)) + 2 * reach + body.width + target.width
    route = lane(walker, target, reach, walker.steps(radius))
    if isinstance(route, str):
        raise turn.book.refuse("charge", f"A charge needs a straight, clear line, and {route}.")
    return route


def _wrong_length(turn: Turn, route: Route) -> Refused | None:
    measure, most = turn.fight.measure, allowance(turn)
    if route.cost * turn.fight.scenario.square >= SHORTEST and round(route.cost, 9) <= most:
        return None
    limits = f"{turn.name} charges from {turn.fight.wording(SHORTEST)} to {measure(most)}"
    return turn.book.refuse("charge", f"That is {measure(route.cost)}, and {limits}.")


def _scope(turn: Turn) -> Scope:
    allowance(turn)
    walker = turn.walker()
    found = {it.name: lane_to(turn, walker, it.footprint) for it in turn.state.enemies(turn.unit)}
    lanes = {name: route for name, route in found.items() if route}
    if not lanes:
        raise turn.book.refuse(
            "charge",
            f"{turn.name} has no straight, clear line to an enemy in range.",
            "no clear lane",
        )
    ends = {route.end: route.cost for route in lanes.values()}
    return Scope(count_targets(tuple(lanes)), tuple(lanes), ends)


def _provokes(turn: Turn, target: Unit, route: Route) -> tuple[Provocation, ...]:
    """As for any move, but a braced target's blow takes the place of its free attack."""
    fight, unit = turn.fight, turn.unit
    charger = structs.replace(unit, conditions=(*unit.conditions, "charging"))
    braced = target.has("braced") and fight.sheet(target).melee.long
    zones = threat.zones(turn, but=target if braced else None)
    provokes = list(threat.provoked_by_route(turn, charger, route, zones))
    for step, (here, there) in enumerate(route.steps() if braced else ()):
        body = footprint(there, unit.span)
        if fight.can_strike(turn.state, target.footprint, fight.reach(target), body):
            why = "It is braced, and strikes first for double damage."
            provokes.append(
                threat.provocation(
                    turn, charger, target.name, step, here, there, "brace.strike", why
                )
            )
            break
    return tuple(sorted(provokes, key=lambda it: it.step))


def _plan(turn: Turn, order: Order) -> Plan:
    fight, name, book = turn.fight, turn.name, turn.book
    target = fight.enemy(turn.state, turn.unit, order.target, "charge")
    most, walker = allowance(turn), turn.walker()
    route = _lane(turn, walker, target.footprint)
    provokes = _provokes(turn, target, route)
    # The lane ends on nobody's square, so a charger that was crowded is so no longer.
    crowded = any(
        not turn.unit.footprint.apart(it.footprint) for it in turn.state.friends(turn.unit)
    )
    kept = tuple(it for it in turn.unit.conditions if not (crowded and it == "distracted"))
    charger = structs.replace(turn.unit, conditions=kept)
    blow = Blow(fight, charger, target, "charge", "charges into", charging=True)

    def set_blow(table: Table) -> Script:
        Blow(fight, target, table[name], "brace.strike", "meets the charge of", times=2).land(table)
        yield from ()

    def answer(table: Table, provocation: Provocation) -> Script | None:
        if provocation.rule == book.id("brace.strike"):
            return set_blow(table)
        return free_attacks.answer(turn, table, provocation)

    def effect(table: Table) -> Script:
        turn.spend_both(table)
        text = f"{name} charges {target.name}, at −2 defence until the next turn."
        table.gain(name, "charging", text, book.id("charge"))
        yield from walker.walk(table, route, "runs", "charge", provokes, answer)
        if table[name].standing:
            blow.land(table)

    exposed = Note("Takes both actions; −2 defence until the next turn.", book.id("charge"))
    preview = replace(
        describe(turn, walker, order, f"Charge {target.name}", route, *blow.notes(), exposed),
        allowance=fight.measure(most),
        provokes=provokes,
        excuses=lambda: threat.why_safe(turn, route),
        chance=blow.chance,
        refusal=_wrong_length(turn, route),
    )
    return Plan(preview, effect)


def _brace_scope(turn: Turn) -> Scope:
    if not turn.sheet.melee.long:
        raise turn.book.refuse("brace", "Only a spear or polearm can be braced.", "needs a spear")
    if turn.unit.has("braced"):
        raise turn.book.refuse("brace", f"{turn.name} is braced already.", "braced")
    turn.need_footing()
    price = turn.whole_move()
    return Scope("against a charge" if turn.has_whole_move else price.hint)


def _plan_brace(turn: Turn, order: Order) -> Plan:
    _brace_scope(turn)
    rule, price = turn.book.id("brace"), turn.whole_move()

    def effect(table: Table) -> None:
        price.pay(table)
        table.gain(turn.name, "braced", f"{turn.name} braces the {turn.sheet.weapon}.", rule)

    note = Note("Strikes a charger first, for double damage.", rule, "good")
    return Plan(Preview(order, "Brace", notes=(note, *price.notes)), effect)


CHARGING = Action("charge", "Charge", "charge", Shape.UNIT, _scope, _plan, quick=True)
BRACE = Action(
    "brace",
    "Brace",
    "brace",
    Shape.NONE,
    _brace_scope,
    _plan_brace,
    lambda turn: turn.sheet.melee.long,
)
