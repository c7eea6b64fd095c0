"""The ways of walking: move, fly, double move, hustle, sneak and crawl."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from game.effects.strides import Stride
from game.effects.striding import Trip, Ways
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, Provocation
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.sight import View
from game.grid.squares import footprint
from game.grid.steps import Route
from game.lazy import Later
from game.mechanics.climb import Climber
from game.mechanics.flight import Flier
from game.mechanics.moving import Leg
from game.mechanics.walk import Walker
from game.rules.skirmish import climbing, free_attacks, heights, swimming, threat, vigour
from game.rules.skirmish.checks import Check, Result
from game.rules.skirmish.speed import HUSTLE, SNEAK_COST
from game.rules.skirmish.turn import Fight, Turn

QUIETLY = 6


@dataclass(frozen=True, eq=False)
class Gait:
    """One way of walking. Its `scope` and `plan` make an action."""

    title: str
    verb: str
    rule: str
    allowance: Callable[[Turn], float]
    """The most that one order may cost. Raises `Refused` if there can be no such order."""
    pay: Callable[[Turn, EventLog, float], None] = Turn.afford
    price: Callable[[Turn, float], list[Note]] = Turn.second_move
    """What it takes besides movement."""
    times: int = 1
    prone: bool = False

    def walker(self, turn: Turn) -> Flier | Climber:
        if self.prone:
            down = turn.unit.with_condition("prone")
            return Turn(turn.fight, turn.state, down).walker(times=turn.fight.options.crawl_cost)
        return turn.walker(times=self.times)

    def plan(self, turn: Turn, order: Order) -> Plan:
        walker = self.walker(turn)
        expected = threat.course(turn, walker)
        zones = threat.zones(turn, expected)
        find = partial(walker.route, order, [zone.hazard for zone in zones.values()])
        leg = Leg.of(walker, partial(_allowance, self, turn), find)
        route, refusal = leg.taken, leg.refusal(self.rule)
        if (course := threat.course(turn, walker, route)) != expected:
            zones = threat.zones(turn, course)
        provokes = threat.provoked_by_route(turn, walker.unit, route, zones)
        cost, change = route.cost, None
        if climb := leg.climb:
            change = heights.OnTheSpot(turn, walker, climb)
            cost, provokes = change.cost, change.provokes
        notes = () if refusal else self.price(turn, cost)
        title, shown = self.title, leg.allowance
        if not refusal and self.pay is Turn.afford:
            # Show it against what is left of the actions that it really spends.
            shown = turn.left if turn.covers(cost) else turn.most
            title = "Double move" if title == "Move" and shown > turn.left else title
        preview = describe(turn, walker, order, f"{title} to {order.target}", leg.route, *notes)
        preview.allowance, preview.refusal = turn.fight.measure(shown), refusal
        preview.provokes, preview.excuses = provokes, partial(threat.why_safe, turn, route)

        def effect(log: EventLog) -> Script:
            self.pay(turn, log, cost)
            if change:
                yield from change.carry_out(log)
                return
            if self.prone:
                log.gain(turn.name, "prone", f"{turn.name} drops prone.", turn.book.id("prone"))
            flying = turn.flies and self.verb == "moves"
            verb, rule = ("flies", "fly") if flying else (self.verb, self.rule)
            yield from travel(turn, log, walker, route, verb, rule, provokes)

        return Plan(leg.cut_short(preview), effect)


@lru_cache(maxsize=4)
def _allowance(gait: Gait, turn: Turn) -> float:
    """An offer and the previews of each of its squares all need this."""
    return gait.allowance(turn)


def travel(
    turn: Turn,
    log: EventLog,
    walker: Walker,
    route: Route,
    verb: str,
    rule: str,
    provokes: tuple[Provocation, ...] = (),
) -> Script:
    """Walk a route, with whatever its enemies, faces and currents have to say about it."""
    name, pitch = turn.name, climbing.pitch(turn, walker, route)
    if rule != "sneak":
        log.lapse(name, "unnoticed", turn.book.id("sneak"))

    def stretch(first: int, last: int, log: EventLog) -> Script:
        met = [one._replace(step=one.step - first) for one in provokes if first <= one.step < last]
        answer = partial(free_attacks.answer, turn)
        yield from walker.walk(log, route.part(first, last), verb, rule, met, answer)

    steps, was = len(route.squares), log[name]
    yield from stretch(0, pitch.step if pitch else steps, log)
    if pitch and turn.fight.can_go_on(was, log[name], route.part(0, pitch.step).end):
        yield from climbing.attempt(turn, log, pitch, partial(stretch, pitch.step, steps))
    if log[name].at == route.end and _strained_by_current(turn, route):
        turn.spend(log, "its strength against the current", "swim.current", swam=1)
        vigour.strain(turn.fight, log, name, "swim.current")


def _strained_by_current(turn: Turn, route: Route) -> bool:
    return not turn.unit.count("swam") and swimming.against_the_current(turn, route)


def describe(
    turn: Turn, walker: Walker, order: Order, title: str, route: Route, *notes: Note
) -> Preview:
    """The part of a preview that every move has."""
    pitch = climbing.pitch(turn, walker, route)
    return Preview(
        order,
        title,
        route,
        turn.fight.measure(route.cost),
        marks=walker.marks(route),
        chance=pitch.check.chance if pitch else None,
        notes=Later(lambda: (*notes, *walker.notes(route), *_risks(turn, walker, route, pitch))),
    )


def _risks(turn: Turn, walker: Walker, route: Route, pitch: climbing.Pitch | None) -> list[Note]:
    body, book = footprint(route.end, turn.unit.span), turn.book
    sharing = [
        friend
        for friend in turn.state.friends(turn.unit)
        if not body.apart(friend.footprint) and not friend.has("mounted")
    ]
    risks = [
        Note(
            f"Sharing a square with {friend.name} distracts both.", book.id("space.shared"), "risk"
        )
        for friend in sharing
        if not turn.fight.apart(walker.space_at(route.end), friend)
    ]
    if _strained_by_current(turn, route):
        risks.append(
            Note("Swimming against the current adds strain.", book.id("swim.current"), "risk")
        )
    if pitch:
        risks.append(pitch.check.note()._replace(tone="risk"))
    return risks


def ways(fight: Fight, state: State, unit: Unit, step: Stride, rule: str) -> Ways | None:
    """For the move that an ability gives."""
    if fight.effects.cannot(unit, "move") or any(map(unit.has, ("prone", "hanging", "mounted"))):
        return None
    turn, allowance = Turn(fight, state, unit), fight.squares(step.distance)
    walker = turn.new_walker()
    if isinstance(walker, Climber):
        walker.stops_part_way = False

    def trip(order: Order) -> Trip:
        zones = threat.zones(turn, threat.course(turn, walker)) if step.provoke else {}
        route = walker.route(order, [zone.hazard for zone in zones.values()], allowance)
        met = threat.provoked_by_route(turn, unit, route, zones)
        return Trip(
            route.end, met, lambda log: travel(turn, log, walker, route, "moves", rule, met)
        )

    return Ways(walker.ends(allowance), trip)


def _crawl_allowance(turn: Turn) -> float:
    if not turn.unit.has("prone"):
        turn.need_ground("crawl")
    return turn.allowance()


def _fly_allowance(turn: Turn) -> float:
    if not turn.sheet.fly:
        raise turn.refuse("fly", "cannot fly")
    return turn.allowance_afoot()


def _double_allowance(turn: Turn) -> float:
    turn.allowance_afoot()
    turn.need_primary()
    return turn.most


def _hustle_allowance(turn: Turn) -> float:
    turn.need_footing()
    turn.need_freedom()
    if not turn.has_whole_move:
        turn.need_primary()
    if turn.unit.has("exhausted"):
        raise turn.refuse("hustle", "is too exhausted to hustle", "exhausted")
    return turn.fight.pace(turn.unit, HUSTLE)


def _hustle_price(turn: Turn, cost: float) -> list[Note]:
    count = f"{turn.unit.count('strain') + 1:g} of {vigour.STRAIN_A_LEVEL}"
    strain = Note(f"Adds strain: {count} to a level of fatigue.", turn.book.id("hustle"), "risk")
    return [strain, *([] if turn.has_whole_move else turn.second_move(turn.left + 1))]


def _pay_for_hustle(turn: Turn, log: EventLog, cost: float) -> None:
    # As a second move action, it leaves what remains of the first.
    earlier = 0 if turn.has_whole_move else turn.unit.count("allowance")
    allowance = earlier + turn.fight.pace(turn.unit, HUSTLE)
    primary = turn.unit.count("primary") if turn.has_whole_move else 0
    turn.spend(log, "a move action", "hustle", allowance=allowance, primary=primary)
    vigour.strain(turn.fight, log, turn.name, "hustle")


def _stealth(turn: Turn) -> Check:
    modifier = QUIETLY + turn.sheet.kit.armour.stealth
    return Check(turn, "agl", "keep quiet", "sneak", modifier)


def _watched(turn: Turn) -> bool:
    fight, unit = turn.fight, turn.unit
    return any(
        fight.effects.sees(turn.state, enemy, unit)
        and fight.view(turn.state, enemy, unit) == View.CLEAR
        for enemy in turn.state.enemies(unit)
    )


def _sneak_price(turn: Turn, cost: float) -> list[Note]:
    rule = turn.book.id("sneak.unnoticed")
    gain = Note("If quiet, it is unnoticed: +2 on its next attack.", rule, "good")
    seen = Note("An enemy has it in plain sight, so quiet gains nothing.", rule, "risk")
    return [_stealth(turn).note(), seen if _watched(turn) else gain, *turn.second_move(cost)]


def _pay_for_sneaking(turn: Turn, log: EventLog, cost: float) -> None:
    turn.afford(log, cost)
    name, rule, result = turn.name, turn.book.id("sneak.unnoticed"), _stealth(turn).roll(log)
    if result >= Result.SUCCESS and not _watched(turn):
        log.gain(name, "unnoticed", f"{name} goes unnoticed.", rule)
    else:
        log.lose(name, "unnoticed", f"{name} is noticed.", rule)
    if result is Result.BLUNDER:
        log.gain(name, "loud", f"{name} makes a noise that nobody can miss.", turn.book.id("sneak"))


def _action(name: str, gait: Gait, hint: Callable[[Turn], str]) -> Action[Turn]:
    def scope(turn: Turn) -> Scope:
        ends = turn.somewhere(gait.walker(turn).ends(_allowance(gait, turn)), gait.rule)
        band = turn.most if gait is _DOUBLE else turn.left if gait in (_MOVE, _FLY) else None
        return Scope(hint(turn), squares=ends, band=band)

    rule = "turn.second-move" if gait is _DOUBLE else gait.rule
    return Action(name, gait.title, rule, Shape.ROUTE, scope, gait.plan)


def _up_to(turn: Turn) -> str:
    return f"up to {turn.fight.measure(turn.left)}" if turn.left >= 1 else "a second move"


_MOVE = Gait("Move", "moves", "move", Turn.allowance_afoot)
_FLY = Gait("Fly", "flies", "fly", _fly_allowance)
_DOUBLE = Gait("Double move", "moves", "move", _double_allowance)
_HUSTLE = Gait("Hustle", "hustles", "hustle", _hustle_allowance, _pay_for_hustle, _hustle_price)
_SNEAK = Gait(
    "Sneak", "sneaks", "sneak", Turn.allowance_afoot, _pay_for_sneaking, _sneak_price, SNEAK_COST
)
_CRAWL = Gait("Crawl", "crawls", "crawl", _crawl_allowance, prone=True)

MOVE = replace(_action("move", _MOVE, _up_to), quick=True, applies=lambda turn: not turn.flies)
FLY = replace(_action("fly", _FLY, _up_to), quick=True, applies=lambda turn: turn.flies)
DOUBLE_MOVE = replace(
    _action("double-move", _DOUBLE, lambda turn: f"{turn.fight.measure(turn.most)}, no attack"),
    quick=True,
)
HUSTLING = _action(
    "hustle", _HUSTLE, lambda turn: f"{turn.fight.measure(_hustle_allowance(turn))}, adds strain"
)
SNEAK = _action("sneak", _SNEAK, lambda turn: "half speed, quietly")
CRAWL = _action(
    "crawl",
    _CRAWL,
    lambda turn: f"prone, {turn.fight.measure(turn.fight.options.crawl_cost)} a square",
)
