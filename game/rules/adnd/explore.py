"""Exploring: the party moves as one, the clock runs, and monsters wander."""

from dataclasses import dataclass, replace
from functools import partial

from game.effects import dungeon, searching
from game.effects.roaming import roam
from game.effects.triggers import without_asking
from game.engine.event_log import EventLog
from game.engine.events import Scored, Stepped, Turned
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import State
from game.engine.unit import Unit
from game.grid import search
from game.grid.lengths import plain
from game.grid.squares import Box, Square, bearing, square, square_name
from game.grid.steps import Route
from game.mechanics import bumping, mapping, seeing
from game.mechanics.chores import Chore, Labour
from game.mechanics.walk import Walker
from game.rules.adnd import exertion, meeting, stamina, timed, traps
from game.rules.adnd.clock import pass_time
from game.rules.adnd.fight import Fight
from game.rules.adnd.handling import DROP, PICK_UP, handling_for
from game.rules.adnd.moves import walking
from game.rules.adnd.rates import PACES, ROUNDS_A_TURN
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import footprints

_VERBS = {"cautious": "cautiously", "standard": "briskly", "running": "at a run"}
_HASTE = (
    "The party maps what it sees.",
    "No mapping, and it is surprised on 1 to 3.",
    "No mapping, and it is surprised on 1 to 4.",
)


@dataclass(frozen=True)
class Pace:
    label: str
    verb: str
    rule: str
    times: float
    """As a multiple of the rate in combat."""
    haste: int
    """How much likelier it makes the party to be surprised."""

    @property
    def strenuous(self) -> bool:
        return self.times >= exertion.JOG

    @property
    def about(self) -> str:
        if self.strenuous:
            return "tires" if self.times == exertion.JOG else "checks"
        return "no map" if self.haste else "maps"

    def squares_a_round(self, turn: Turn, times: float | None = None) -> float:
        members = turn.unit, *filter(turn.fight.able, turn.state.friends(turn.unit))
        slowest = min(turn.fight.rates(unit).round for unit in members)
        return slowest * (times or self.times) / turn.fight.scenario.square

    def allowance(self, turn: Turn) -> float:
        rounds: float = ROUNDS_A_TURN
        if self.strenuous:
            exertion.need_light(turn, int(self.times))
            rounds = exertion.rounds_left(turn.fight, turn.state, int(self.times))
        speed = self.squares_a_round(turn)
        return max(1, round(speed * rounds, 6)) if speed else 0

    def scope(self, turn: Turn) -> Scope:
        allowance = self.allowance(turn)
        if not (ends := _leading(turn).ends(allowance)):
            raise turn.book.refuse(self.rule, "The party has nowhere to go.", "nowhere to go")
        return Scope(f"{turn.fight.measure(allowance)}, {self.about}", squares=ends, band=allowance)

    def plan(self, turn: Turn, order: Order) -> Plan:
        fight, allowance, walker = turn.fight, self.allowance(turn), _leading(turn)
        for name in *order.via, order.target or "":
            if fight.options.explore and square(name) not in _known(turn):
                raise turn.book.refuse("explore.meeting", f"The party knows nothing of {name}.")
        route = walker.route(order, (), allowance)
        minutes = plain(round(route.cost / (self.squares_a_round(turn) or 1), 1))
        takes = "Takes a minute" if minutes == 1 else f"Takes {minutes} minutes"
        note = Note(f"{takes}. {_HASTE[self.haste]}", turn.book.id(self.rule))
        preview = Preview(
            order,
            f"Go {self.verb} to {order.target}",
            route,
            fight.measure(route.cost),
            fight.measure(allowance),
            walker.marks(route),
            notes=(note, *walker.notes(route)),
        )
        if route.end == turn.unit.at or round(route.cost, 6) > allowance:
            far = f"That is {preview.distance}, and this pace covers {preview.allowance}."
            message = "The party is there already." if route.end == turn.unit.at else far
            preview = replace(preview, refusal=turn.book.refuse(self.rule, message))
        return Plan(preview, partial(self._go, turn, walker, route))

    def _go(self, turn: Turn, walker: Walker, route: Route, log: EventLog) -> None:
        fight, times = turn.fight, self.times
        if not self.strenuous:
            exertion.stop_hurrying(fight, log)
        elif not (times := exertion.set_off(fight, log, int(self.times)) or 0):
            fight.halt(log, turn.name, "The party has to stop and rest.", self.rule)
            return
        seen = set(mapping.seen_by(fight, log.state, turn.unit.side))
        taken, noticed, sprung = 0, None, None
        for start, at in route.steps():
            trap = traps.ahead(fight, log.state, turn.unit, start, at)
            finding = searching.trap_ahead(fight, log.state, turn.unit, at)
            if trap:
                finding = partial(
                    searching.uncover, name=turn.name, item=trap, rule=fight.book.id(traps.RULE)
                )
            if finding and traps.notices(log, turn.name, self.haste):
                noticed = finding
                break
            taken += 1
            sprung = trap if trap and traps.springs(log, turn.name, self.haste) else None
            then = bumping.placed(log.state, log[turn.name], at, None)
            seen |= seeing.seen_squares(fight, then, then.units[turn.name])
            if sprung or meeting.come_upon(fight, then, [then.units[turn.name]]):
                break
        if noticed and not taken:
            noticed(log)
            return
        for unit in meeting.party(fight, log.state):
            if fight.able(unit):
                log.lose(unit.name, "prone", f"{unit.name} stands up.", turn.book.id("stand"))
        part = self._lead(walker, route.part(0, taken), log)
        if len(part.squares) < taken:
            noticed = sprung = None
        _bring_up_the_rest(turn, log, part)
        text, rules = f"{turn.name} looks ahead.", turn.book.ids("facing.turn")
        log.emit(Turned(unit=turn.name, facing=_heading(part), text=text, rules=rules))
        if noticed:
            noticed(log)
        elif taken < len(route.squares) and not sprung:
            fight.halt(log, turn.name, "The party halts at what it sees.", "explore.meeting")
        if not self.haste:
            _map(turn, log, seen)
        rounds = part.cost / self.squares_a_round(turn, times)
        if self.strenuous:
            exertion.spend(fight, log, int(self.times), rounds)
        pass_time(fight, log, rounds, self.haste)
        if sprung and log[turn.name].standing:
            traps.go_off(fight, log, turn.name, sprung)

    def _lead(self, walker: Walker, route: Route, log: EventLog) -> Route:
        """Gives the part that is walked: a trigger may stop the leader, or bring an enemy."""
        name, verb, walked = walker.unit.name, f"leads the party {self.verb}", 0

        def go(leg: Route) -> None:
            nonlocal walked
            if not walked or not log.state.enemies(log[name]):
                walker.advance(log, leg, verb, self.rule)
                walked += len(leg.squares)

        without_asking(walker.arena.travel(log, name, route, go))
        return route.part(0, walked)


def _leading(turn: Turn) -> Walker:
    walker = walking(turn).walker(turn.fight, turn.state, turn.unit)
    fight, side = turn.fight, turn.unit.side
    ground = mapping.known_ground(fight, turn.state, side) if fight.options.explore else None
    return replace(walker, mover=walker.mover._replace(diagonals=0), ground=ground)


def patrol(fight: Fight, log: EventLog, rounds: int) -> None:
    def legs(state: State, unit: Unit) -> tuple[Walker, float]:
        gait = walking(turn := Turn(fight, state, unit))
        return gait.walker(fight, state, unit), turn.allowance(gait.distance)

    roam(
        fight,
        log,
        rounds,
        legs,
        lambda now: meeting.come_upon(fight, now, meeting.party(fight, now)),
    )


def _known(turn: Turn) -> frozenset[Square]:
    return mapping.known_to(turn.fight, turn.state, turn.unit.side)


def _map(turn: Turn, log: EventLog, seen: set[Square] | frozenset[Square]) -> None:
    mapping.remember(log, turn.unit.side, seen, turn.book.id("explore.cautious"))


def _bring_up_the_rest(turn: Turn, log: EventLog, led: Route) -> None:
    """Each in marching order takes the foremost place behind the leader that has room."""
    fight, placed = turn.fight, footprints([log[turn.name]])
    trail = [*reversed(led.squares), led.start]
    for member in meeting.party(fight, log.state):
        unit = log[member.name]
        if unit.name in placed or not fight.able(unit) or fight.effects.cannot(unit, "move"):
            continue
        walker = walking(turn).walker(fight, log.state, unit)
        crowded = fight.crowded(log.state, unit, placed)
        places = (at for at in (*trail, unit.at) if at not in crowded)
        routes = (search.cheapest(walker.board, walker.mover, [unit.at, at]) for at in places)
        if (route := next(filter(None, routes), None)) and route.squares:
            without_asking(
                fight.travel(log, unit.name, route, partial(_follow, fight, log, unit.name))
            )
        placed[unit.name] = log[unit.name].footprint
        trail.append(unit.at)


def _follow(fight: Fight, log: EventLog, name: str, route: Route) -> None:
    if route.squares:
        text, rules = (
            f"{name} follows to {square_name(route.end)}.",
            fight.book.ids("explore.party"),
        )
        step = partial(Stepped, unit=name, path=route.squares, cost=route.cost)
        log.emit(step(facing=_heading(route), text=text, rules=rules))


def _heading(route: Route) -> int:
    here, there = route.steps()[-1]
    return bearing(Box(*here), Box(*there))


def _rest(turn: Turn, order: Order) -> Plan:
    fight = turn.fight

    def rest(log: EventLog) -> None:
        exertion.stop_hurrying(fight, log, resting=True)
        log.note(turn.name, "The party rests for a turn.", turn.book.id("explore.clock"))
        _map(turn, log, mapping.seen_by(fight, log.state, turn.unit.side))
        for unit in meeting.party(fight, log.state):
            stamina.rest(fight, log, unit.name, ROUNDS_A_TURN)
        pass_time(fight, log, ROUNDS_A_TURN)

    return Plan(Preview(order, "Rest for a turn"), rest)


def _scout(turn: Turn, order: Order) -> Plan:
    def split(log: EventLog) -> None:
        text, rules = "The party splits up for a round.", turn.book.ids("explore.scout")
        log.emit(Scored(tally={"scouting": 1}, text=text, rules=rules))

    about = "For a minute, each takes an order of its own: to scout, climb, jump, swim or cast."
    note = Note(about, turn.book.id("explore.scout"))
    return Plan(Preview(order, "Split up for a round", notes=(note,)), split)


def _spend_a_minute(turn: Turn, chore: Chore) -> Plan:
    """The leader does it, with no round of orders."""

    def effect(log: EventLog) -> None:
        timed.do(chore, log)
        pass_time(turn.fight, log, 1)

    notes = *chore.preview.notes, Note("Takes a minute.", turn.book.id("explore.clock"))
    return Plan(replace(chore.preview, notes=notes), effect)


def _handle(turn: Turn, order: Order, *, taking: bool) -> Plan:
    handling = handling_for(turn, order.target, taking=taking)
    preview = Preview(order, handling.title, notes=(handling.note(),))
    return _spend_a_minute(turn, Chore(preview, handling.carry_out, effort=False))


_PACES = {
    **{
        name: Pace(name.capitalize(), verb, f"explore.{name}", PACES[name] / ROUNDS_A_TURN, haste)
        for haste, (name, verb) in enumerate(_VERBS.items())
    },
    "jog": Pace("Jog", "at a jog", "explore.jog", exertion.JOG, traps.RUNNING),
    **{
        f"sprint-{times}": Pace(
            f"Sprint ×{times}", "at a sprint", "explore.sprint", times, traps.RUNNING
        )
        for times in (3, 4, 5)
    },
}
_GOING = [
    Action(name, pace.label, pace.rule, Shape.ROUTE, pace.scope, pace.plan, quick=not pace.haste)
    for name, pace in _PACES.items()
]
_GOING[0] = replace(_GOING[0], aliases=("move",))
WALKS, SPURTS = _GOING[:3], _GOING[3:]
ACTIONS = (
    *WALKS,
    Action("scout", "Split up", "explore.scout", Shape.NONE, lambda _: Scope("one round"), _scout),
    *dungeon.actions(Labour(lambda turn, effort: "a minute", _spend_a_minute), close="shut"),
    replace(PICK_UP, plan=partial(_handle, taking=True), leaves_time=False),
    replace(DROP, plan=partial(_handle, taking=False), leaves_time=False),
    *SPURTS,
    Action.named(
        "rest",
        Shape.NONE,
        lambda _: Scope(""),
        _rest,
        rule="explore.clock",
        label="Rest a turn",
        aliases=("end",),
    ),
)
