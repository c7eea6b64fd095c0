"""Sailing ships: one roll for the side, and then a square ahead or a turn."""

from contextlib import suppress

from game.engine.event_log import EventLog
from game.engine.events import Spent
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.errors import BadInput, Refused
from game.grid.squares import COMPASS, Box, Square, angle, bearing, facing_named, square
from game.grid.steps import Route
from game.mechanics.actions import Act, untargeted
from game.rules.wargame import combat, minor, rolls
from game.rules.wargame.sheet import CAPTAIN_POINTS, TABLES
from game.rules.wargame.throws import Cast, chance_of
from game.rules.wargame.turn import HEADINGS, Turn

_HELM = {"port": -1, "starboard": 1}


def target_number(turn: Turn) -> int:
    """Its Speed, as damage has left it."""
    unit, sheet = turn.unit, turn.sheet
    hull = sheet.hull_damage + unit.max_hp - unit.hp
    return int(
        turn.speed + sheet.damage_cards + unit.count("cards") + hull // TABLES.figures.hull_a_point
    )


def captain_points(turn: Turn) -> int:
    return turn.sheet.captain_points - turn.unit.uses_spent.get(CAPTAIN_POINTS, 0)


def move_chance(turn: Turn) -> float:
    return 1 if turn.unit.count("captain") else chance_of(_cast(turn), target_number(turn))


def _cast(turn: Turn) -> Cast:
    return rolls.cast(turn, rolls.own_throws(turn)[-1], frozenset())


def _ahead(turn: Turn, facing: int | None) -> dict[Square, Route]:
    """A ship that was given no heading takes one from its first move."""
    steps, (x, y) = turn.walker.steps(1), turn.unit.at
    ways = (step for way, step in enumerate(COMPASS) if facing is None or angle(way, facing) <= 1)
    routes = (steps.trace((x, y), [(x + dx, y + dy)]) for dx, dy in ways)
    return {route.end: route for route in routes if route and route.end not in turn.taken}


def _need(turn: Turn, this: str, other: str) -> None:
    unit = turn.unit
    if unit.count(this):
        raise turn.refuse("ships.dice", f"has {this}", f"already {this}")
    if unit.count(other) and not unit.count("captain"):
        raise turn.refuse(
            "ships.dice",
            f"has {other}, and only its captain can have it both move and turn",
            f"{other} instead",
        )


def _too_slow(turn: Turn) -> Refused:
    needs = target_number(turn)
    message = f"The roll is under {turn.name}'s Speed of {needs}, so it may only turn."
    return turn.book.refuse("ships.dice", message, f"needs {needs} or more")


def _move_scope(turn: Turn) -> Scope:
    _need(turn, "moved", "turned")
    chance, needs = move_chance(turn), target_number(turn)
    if not chance:
        raise _too_slow(turn)
    if not (ahead := _ahead(turn, turn.unit.facing)):
        raise turn.refuse("ships.dice", "has no sea room", "no sea room")
    sure = _cast(turn).settled or turn.unit.count("captain")
    return Scope(
        "one square" if sure else f"{percent(chance)}, on {needs} or more",
        squares={at: route.cost for at, route in ahead.items()},
        odds=dict.fromkeys(ahead, chance),
        unrolled=frozenset(ahead if sure else ()),
    )


def _move(turn: Turn, order: Order) -> Plan:
    _need(turn, "moved", "turned")
    name, rule, needs = turn.name, turn.book.id("ships.dice"), target_number(turn)
    route = _ahead(turn, turn.unit.facing).get(square(order.target or ""))
    if route is None or {*order.via, *order.along} - {order.target}:
        message = f"{name} moves one clear square, forward or diagonally forward."
        raise turn.book.refuse("ships.dice", message)
    chance, cast = move_chance(turn), _cast(turn)
    stops = {route.end: chance, route.start: 1 - chance}
    preview = Preview(
        order,
        f"Sail to {order.target}",
        route,
        turn.fight.measure(route.cost),
        marks=("1",),
        chance=chance,
        notes=(Note(f"{percent(chance)} to make way: its Speed is {needs}.", rule),),
        stops={at: share for at, share in stops.items() if share},
        short=None if chance else _too_slow(turn),
    )

    def effect(log: EventLog) -> None:
        if not turn.unit.count("captain") and rolls.roll(turn, log, cast).inches < needs:
            text = f"{name} needs {needs} and makes no way. It may still turn."
            turn.fight.halt(log, name, text, "ships.dice")
            return
        turn.spend(log, "makes way", moved=1)
        turn.advance(log, route, "sails", "ships.dice")
        if turn.unit.facing is None:
            turn.fight.face(log, name, bearing(turn.unit.footprint, Box(*route.end)))

    return Plan(preview, effect)


def _turn_scope(turn: Turn) -> Scope:
    _need(turn, "turned", "moved")
    if turn.unit.facing is None:
        raise turn.refuse("heading", "takes its heading from its first move", "no heading yet")
    return Scope("45°, needs no roll", tuple(_HELM))


def _turn(turn: Turn, order: Order) -> Plan:
    _turn_scope(turn)
    word = (order.target or "").casefold()
    side = {"left": "port", "right": "starboard"}.get(word, word)
    with suppress(BadInput):
        eighths = (facing_named(word) - (turn.unit.facing or 0)) % 8
        side = {7: "port", 1: "starboard"}.get(eighths, "")
    if side not in _HELM:
        raise turn.refuse("ships.dice", "turns 45°, to port or starboard")
    facing, name = ((turn.unit.facing or 0) + _HELM[side]) % 8, turn.name

    def effect(log: EventLog) -> None:
        turn.spend(log, "turns", turned=1)
        log.note(name, f"{name} turns to {side}.", turn.book.id("ships.dice"))
        turn.fight.face(log, name, facing)

    return Plan(Preview(order, f"Head {HEADINGS[facing]}", facing=facing), effect)


def _captain(turn: Turn) -> Act:
    unit, price, points = turn.unit, TABLES.figures.captain_price, captain_points(turn)
    if unit.count("captain"):
        raise turn.book.refuse("ships.captain", "The captain has given his order.", "in hand")
    if points < price:
        message = f"That takes {price} Captain Points, and {turn.name} has {points}."
        raise turn.book.refuse("ships.captain", message, f"{points} of {price} points")
    name, rule = turn.name, turn.book.id("ships.captain")
    uses = {CAPTAIN_POINTS: turn.unit.uses_spent.get(CAPTAIN_POINTS, 0) + price}

    def effect(log: EventLog) -> None:
        text = f"{name} calls on its captain."
        log.emit(Spent(unit=name, tally={"captain": 1}, uses=uses, text=text, rules=(rule,)))
        log.note(name, f"{name} spends {price} Captain Points to both move and turn.", rule)

    note = Note("It may both move and turn, whatever the roll.", rule, "good")
    return Act(f"costs {price} points", f"Spend {price} Captain Points", effect, (note,))


ACTIONS: tuple[Action[Turn], ...] = (
    Action("move", "Sail", "ships.dice", Shape.ROUTE, _move_scope, _move, quick=True),
    Action.named("turn", Shape.CHOICE, _turn_scope, _turn, rule="ships.dice"),
    combat.ATTACK,
    minor.ROLL,
    untargeted("captain", "ships.captain", _captain),
    minor.END,
)
