"""Charging, and bracing against a charge."""

from functools import lru_cache
from operator import attrgetter, itemgetter

from game.effects import triggers
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Provocation
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.lengths import FOOT
from game.grid.squares import Box
from game.grid.steps import Route
from game.lazy import Later
from game.mechanics.actions import Act, untargeted
from game.mechanics.charge import lane
from game.mechanics.strike import count_targets
from game.mechanics.walk import Walker
from game.rules.skirmish import free_attacks, threat
from game.rules.skirmish.combat import Blow
from game.rules.skirmish.moves import describe
from game.rules.skirmish.speed import CHARGE
from game.rules.skirmish.turn import Turn

SHORTEST = 10 * FOOT


@lru_cache(maxsize=1)
def allowance(turn: Turn) -> int:
    """The longest charge in squares, if the unit can charge at all."""
    turn.need_footing()
    turn.need_freedom()
    turn.need_both("charge")
    if not turn.flies:
        turn.need_ground("charge")
    return turn.fight.pace(turn.unit, CHARGE)


def can_charge(turn: Turn, walker: Walker, target: Box) -> bool:
    """Whether it could charge whoever stood there."""
    try:
        _legal_lane(turn, walker, target, "it")
    except Refused:
        return False
    return True


def _legal_lane(turn: Turn, walker: Walker, target: Unit | Box, name: str) -> Route:
    body = target.footprint if isinstance(target, Unit) else target
    least = turn.unit.footprint.apart(body) - turn.fight.reach(turn.unit)
    if least > allowance(turn):
        raise _too_far(turn, name, least)
    route = _lane(turn, walker, target, name)
    if refusal := _wrong_length(turn, route, name):
        raise refusal
    return route


def _lane(turn: Turn, walker: Walker, target: Unit | Box, name: str) -> Route:
    fight, unit, reach = turn.fight, turn.unit, turn.fight.reach(turn.unit)
    if fight.can_strike(turn.state, unit, reach, target):
        raise _too_near(turn, name, "is in reach already")
    route = lane(walker, target, reach)
    if isinstance(route, str):
        message = f"A charge at {name} needs a straight, clear line, and {route}."
        raise turn.book.refuse("charge", message, "no clear lane")
    return route


def _wrong_length(turn: Turn, route: Route, name: str) -> Refused | None:
    if route.cost * turn.fight.scenario.square < SHORTEST:
        return _too_near(turn, name, f"would be in reach after {turn.fight.measure(route.cost)}")
    return _too_far(turn, name, route.cost) if round(route.cost, 9) > allowance(turn) else None


def _too_near(turn: Turn, name: str, why: str) -> Refused:
    needs = f"a charge needs a run of {turn.fight.wording(SHORTEST)}"
    return turn.book.refuse("charge", f"Too near to charge: {name} {why}, and {needs}.", "too near")


def _too_far(turn: Turn, name: str, squares: float) -> Refused:
    run, most = turn.fight.measure(squares), turn.fight.measure(allowance(turn))
    message = f"Too far to charge: the run to {name} is {run}, and {turn.name} has {most}."
    return turn.book.refuse("charge", message, "too far")


def _scope(turn: Turn) -> Scope:
    allowance(turn)
    walker, lanes, refusals = turn.walker(), {}, []
    for enemy in turn.state.enemies(turn.unit):
        try:
            lanes[enemy.name] = _legal_lane(turn, walker, enemy, enemy.name)
        except Refused as refusal:
            refusals.append((turn.unit.footprint.apart(enemy.footprint), refusal))
    if not lanes and refusals:
        raise min(refusals, key=itemgetter(0))[1]
    if not lanes:
        raise turn.refuse("charge", "has no enemy to charge", "no enemy")
    ends = {route.end: route.cost for route in lanes.values()}
    return Scope(count_targets(tuple(lanes)), tuple(lanes), ends)


def _is_braced(turn: Turn, unit: Unit) -> bool:
    able = unit.standing and not turn.fight.effects.cannot(unit, "act")
    return able and unit.has("braced") and turn.fight.sheet(unit).melee.long


def _provokes(turn: Turn, walker: Walker, target: Unit, route: Route) -> tuple[Provocation, ...]:
    """As for any move, but a braced target's blow takes the place of its free attack."""
    fight, unit = turn.fight, turn.unit
    charger = unit.with_condition("charging")
    course = threat.course(turn, walker, route)
    if not _is_braced(turn, target):
        return threat.provoked_by_route(turn, charger, route, threat.zones(turn, course))
    zones = threat.zones(turn, course, but=target.name)
    provokes = list(threat.provoked_by_route(turn, charger, route, zones))
    for step, (here, there) in enumerate(route.steps()):
        if fight.can_strike(turn.state, target, fight.reach(target), walker.space_at(there)):
            why = "It is braced, and strikes first for double damage."
            provokes.append(
                threat.provocation(
                    turn, charger, target.name, step, here, there, "brace.strike", why
                )
            )
            break
    return tuple(sorted(provokes, key=attrgetter("step")))


def _plan(turn: Turn, order: Order) -> Plan:
    fight, name, book = turn.fight, turn.name, turn.book
    target = turn.enemy(order.target, "charge")
    most, walker = allowance(turn), turn.walker()
    route = _lane(turn, walker, target, target.name)
    provokes = _provokes(turn, walker, target, route)
    # The lane ends on nobody's square, so a charger that was crowded is so no longer.
    crowded = any(not fight.apart(turn.unit, friend) for friend in turn.state.friends(turn.unit))

    def blow_in(state: State) -> Blow:
        charger, foe = state.units[name], state.units[target.name]
        charger = charger.without("distracted") if crowded else charger
        return Blow(fight, state, charger, foe, "charge", "charges into", charging=True)

    def set_blow(log: EventLog) -> Script:
        spear, verb = log[target.name], "meets the charge of"
        if _is_braced(turn, spear):
            blow = Blow(fight, log.state, spear, log[name], "brace.strike", verb, times=2)
            yield from blow.land(log)
            yield from triggers.answer(fight.effects, log)

    def answer(log: EventLog, provocation: Provocation) -> Script | None:
        if provocation.rule == book.id("brace.strike"):
            return set_blow(log)
        return free_attacks.answer(turn, log, provocation)

    def effect(log: EventLog) -> Script:
        turn.spend_both(log)
        text = f"{name} charges {target.name}, at −2 defence until the next turn."
        log.gain(name, "charging", text, book.id("charge"))
        yield from walker.walk(log, route, "runs", "charge", provokes, answer)
        unit, foe = log[name], log[target.name]
        arrived = fight.can_go_on(turn.unit, unit, route.end)
        if (
            arrived
            and foe.standing
            and foe.at == target.at
            and not fight.effects.cannot(unit, "act")
        ):
            yield from blow_in(log.state).land(log)

    blow = blow_in(turn.state)
    exposed = Note("Takes both actions; −2 defence until the next turn.", book.id("charge"))
    preview = describe(turn, walker, order, f"Charge {target.name}", route)
    on_the_way = preview.notes
    preview.notes = Later(lambda: (*blow.notes(), exposed, *on_the_way))
    preview.allowance, preview.refusal = (
        fight.measure(most),
        _wrong_length(turn, route, target.name),
    )
    preview.provokes, preview.excuses = provokes, lambda: threat.why_safe(turn, route)
    preview.chance, preview.estimate = blow.chance, blow.outcomes
    return Plan(preview, effect)


def _brace(turn: Turn) -> Act:
    if not turn.sheet.melee.long:
        raise turn.book.refuse("brace", "Only a spear or polearm can be braced.", "needs a spear")
    if turn.unit.has("braced"):
        raise turn.refuse("brace", "is braced already", "braced")
    turn.need("act")
    turn.need_footing()
    rule, price = turn.book.id("brace"), turn.whole_move()
    text = f"{turn.name} braces the {turn.sheet.weapon}."
    effect = price.then(lambda log: log.gain(turn.name, "braced", text, rule))
    note = Note("Strikes a charger first, for double damage.", rule, "good")
    hint = "against a charge" if turn.has_whole_move else price.hint
    return Act(hint, "Brace", effect, (note, *price.notes))


CHARGING = Action.named(
    "charge",
    Shape.UNIT,
    _scope,
    _plan,
    quick=True,
    has_time=lambda turn: turn.has_whole_move and turn.has_action,
)
BRACE = untargeted("brace", "brace", _brace, lambda turn: turn.sheet.melee.long)
