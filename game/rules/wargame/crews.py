"""Guns that need a crew: who is at the gun, hauling it, serving it and leaving it."""

from game.engine.event_log import EventLog
from game.engine.events import Linked, Unlinked
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import Link
from game.engine.unit import ABSENT, Unit
from game.errors import BadInput, choose
from game.grid.squares import Box, Square, square_name
from game.rules.wargame.sheet import CREW, PRONE, ROUTING
from game.rules.wargame.turn import Turn


def at_the_gun(gun: Turn) -> list[Unit]:
    """Those of its crew who are beside it and fit to work it."""
    return [
        figure
        for figure in gun.state.linked(CREW, gun.name)
        if figure.standing and not figure.has(ROUTING) and _beside(gun, figure)
    ]


def haulers(turn: Turn) -> list[Unit]:
    """Who would move with it. Raises `Refused` for a gun that has nobody to move it."""
    if not turn.sheet.crew:
        return []
    fresh = [
        figure
        for figure in _need_crew(turn, "crew")
        if not figure.count("moved") and not figure.has(PRONE)
    ]
    if not fresh:
        raise turn.book.refuse("crew", f"{turn.name}'s crew has no move left.", "crew has moved")
    if free := [figure for figure in fresh if not _in_melee(turn, figure)]:
        return free
    raise turn.book.refuse("crew", f"{turn.name}'s crew is in melee.", "crew in melee")


def gunner(turn: Turn) -> Unit | None:
    """Whose attack it would use. Raises `Refused` for a gun that has nobody to serve it."""
    if not turn.sheet.crew:
        return None
    fresh = [figure for figure in _need_crew(turn, "crew.serve") if not figure.count("fought")]
    if not fresh:
        message = f"{turn.name}'s crew has attacked this turn."
        raise turn.book.refuse("crew.serve", message, "crew has attacked")
    if free := [figure for figure in fresh if not _in_melee(turn, figure)]:
        return free[0]
    if turn.in_contact:
        return fresh[0]
    raise turn.book.refuse("crew.serve", f"{turn.name}'s crew is in melee.", "crew in melee")


def notes(turn: Turn) -> list[Note]:
    """What its move means for a crew."""
    if names := [figure.name for figure in haulers(turn)]:
        return [Note(f"It takes the move of {' and '.join(names)}.", turn.book.id("crew"))]
    return [
        Note(f"Moving away from {gun.name} leaves its crew.", turn.book.id("crew.serve"))
        for gun in turn.state.linked(CREW, turn.name)
    ]


def status(turn: Turn) -> list[str]:
    if not turn.sheet.crew:
        return [f"mans {gun.name}" for gun in turn.state.linked(CREW, turn.name)]
    names = [figure.name for figure in at_the_gun(turn)]
    return [f"manned by {' and '.join(names)}" if names else "no crew"]


def after_moving(turn: Turn, log: EventLog, inches: float) -> None:
    """A gun's crew keeps up with it. `turn` is from before the move, which had `inches`."""
    (x, y), (end_x, end_y) = turn.unit.at, log[turn.name].at
    allowance = turn.fight.in_squares(inches / min(1, turn.sheet.pace))
    # Those in front go first, to leave room for the rest.
    for figure in sorted(haulers(turn), key=lambda unit: unit.footprint.apart(Box(end_x, end_y))):
        own = turn.now(log, figure.name)
        if not own.unit.standing:
            continue
        own.spend(log, f"hauls {turn.name}", moved=1)
        post = figure.at[0] + end_x - x, figure.at[1] + end_y - y
        _follow(own, log, log[turn.name], post, allowance)
    release(turn.now(log), log)


def release(turn: Turn, log: EventLog) -> None:
    """Ends its ties to a gun or a crew where one of the two has fallen or gone away."""
    for link in turn.state.links:
        if link.kind == CREW and turn.name in (link.unit, link.other):
            gun, figure = turn.now(log, link.unit), log[link.other]
            if gun.unit.has(ABSENT) or figure.has(ABSENT):
                continue
            if not (gun.unit.standing and figure.standing and _beside(gun, figure)):
                text, rules = (
                    f"{figure.name} no longer mans {gun.name}.",
                    turn.book.ids("crew.serve"),
                )
                log.emit(Unlinked(link=link, text=text, rules=rules))


def _follow(turn: Turn, log: EventLog, gun: Unit, post: Square, allowance: float) -> None:
    """To its old place at the gun, or as near to that as it can get."""
    beside = turn.fight.reached_from(turn.state, gun, 1)
    ends = [at for at in (turn.unit.at, *turn.walker.ends(allowance)) if at not in turn.taken]
    end = min(
        ends,
        key=lambda at: (at not in beside, turn.fight.inches_apart(at, post)),
        default=turn.unit.at,
    )
    if end != turn.unit.at:
        route = turn.walker.route(Order(turn.name, "move", square_name(end)), (), allowance)
        turn.advance(log, route, "follows", "crew")


def _need_crew(gun: Turn, rule: str) -> list[Unit]:
    if crew := at_the_gun(gun):
        return crew
    raise gun.refuse(rule, "has no crew. A friend beside it can man it", "no crew")


def _beside(turn: Turn, other: Unit) -> bool:
    return turn.fight.can_strike(turn.state, turn.unit, 1, other)


def _in_melee(gun: Turn, figure: Unit) -> bool:
    return bool(Turn(gun.fight, gun.state, figure).in_contact)


def _guns_to_man(turn: Turn) -> tuple[str, ...]:
    if turn.sheet.crew or turn.state.linked(CREW, turn.name):
        return ()
    guns = (unit for unit in turn.state.friends(turn.unit) if turn.fight.sheets[unit.name].crew)
    return tuple(gun.name for gun in guns if _beside(turn, gun))


def _man_scope(turn: Turn) -> Scope:
    turn.need_nerve()
    if turn.sheet.crew:
        raise turn.refuse("crew.serve", "needs a crew itself")
    if manned := turn.state.linked(CREW, turn.name):
        raise turn.refuse("crew.serve", f"mans {manned[0].name} already")
    if guns := _guns_to_man(turn):
        return Scope("costs nothing", guns)
    raise turn.refuse("crew.serve", "is not beside a gun that takes a crew")


def _man(turn: Turn, order: Order) -> Plan:
    guns, rules = _man_scope(turn).targets, turn.book.ids("crew.serve")
    try:
        gun = choose("gun", order.target or "", guns)
    except BadInput:
        raise turn.refuse("crew.serve", f"can man only {' or '.join(guns)}") from None

    def effect(log: EventLog) -> None:
        text = f"{turn.name} mans {gun}."
        log.emit(Linked(link=Link(CREW, gun, turn.name), text=text, rules=rules))

    note = Note(f"{gun} may then use {turn.name}'s move and attack.", rules[0])
    return Plan(Preview(order, f"Man {gun}", notes=(note,)), effect)


MAN = Action.named(
    "man",
    Shape.CHOICE,
    _man_scope,
    _man,
    lambda turn: bool(_guns_to_man(turn)),
    rule="crew.serve",
    label="Man the gun",
)
