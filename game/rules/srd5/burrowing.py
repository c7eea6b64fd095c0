"""Moving under the ground, where nothing can touch a unit and it can touch nothing."""

from functools import partial

from game.effects.places import has_room
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Note
from game.engine.unit import BURROWED
from game.grid.squares import Square, square
from game.grid.steps import Mover
from game.grid.terrain import SOLID, Going, Terrain, price_list
from game.mechanics.walk import Walker
from game.rules.srd5 import opportunity
from game.rules.srd5.turn import Turn

_RULE = "move.burrow"
_NO_EARTH = (*SOLID, Terrain.WATER, Terrain.GAP)
_EARTH = price_list({kind: Going() for kind in Terrain if kind not in _NO_EARTH})


def _walker(turn: Turn) -> Walker:
    fight, unit = turn.fight, turn.unit
    mover = Mover(fight.geometry, unit.span, _EARTH, (), unit.diagonals)
    return Walker(fight, turn.state, unit, mover, fight.scenario.board_in(turn.state).flat, False)


def _allowance(turn: Turn, *, surfaces: bool) -> float:
    turn.need_speed()
    if turn.unit.elevation is not None or not turn.creature.speeds["burrow"]:
        raise turn.refuse(_RULE, "cannot dig in from here", "cannot dig")
    if surfaces and not turn.unit.has(BURROWED):
        raise turn.refuse(_RULE, "is not under the ground")
    if (left := turn.remaining("burrow")) < 1:
        raise turn.refuse("move", "has no movement left", "no movement left")
    return left


def _is_free(turn: Turn, at: Square) -> bool:
    return has_room(turn.fight, turn.state, turn.unit, at)


def _scope(turn: Turn, *, surfaces: bool) -> Scope:
    allowance = _allowance(turn, surfaces=surfaces)
    ends = {at: cost for at, cost in _walker(turn).ends(allowance).items() if _is_free(turn, at)}
    turn.somewhere(ends, _RULE)
    return Scope(f"up to {turn.fight.measure(allowance)}", squares=ends, band=allowance)


def _plan(turn: Turn, order: Order, *, surfaces: bool) -> Plan:
    fight, name, book = turn.fight, turn.name, turn.book
    allowance, walker = _allowance(turn, surfaces=surfaces), _walker(turn)
    if not _is_free(turn, square(order.target or "")):
        raise book.refuse("space.end", f"{name} has no room at {order.target}.")
    route = walker.route(order, (), allowance)
    provokes = () if turn.unit.has(BURROWED) else opportunity.vanishing(turn, "Digging in")

    def effect(log: EventLog) -> Script:
        for provocation in provokes:
            if log[name].standing:
                yield from opportunity.offer(fight, log, name, provocation)
        unit = log[name]
        if unit.standing and unit.at == turn.unit.at and not fight.effects.cannot(unit, "move"):
            log.gain(name, BURROWED, f"{name} digs in.", book.id(_RULE))
            walker.advance(log, route, "burrows", _RULE)
            if surfaces:
                log.lose(name, BURROWED, f"{name} breaks out of the ground.", book.id(_RULE))

    text = "It comes up there." if surfaces else "It stays under, out of everyone's reach."
    preview = walker.preview(order, "Surface at" if surfaces else "Burrow to", route, allowance)
    preview.provokes, preview.notes = provokes, (Note(text, book.id(_RULE)),)
    preview.refusal = walker.overreach(route, allowance, _RULE)
    return Plan(preview, effect)


def _action(name: str, *, surfaces: bool) -> Action[Turn]:
    return Action.named(
        name,
        Shape.ROUTE,
        partial(_scope, surfaces=surfaces),
        partial(_plan, surfaces=surfaces),
        lambda turn: turn.unit.has(BURROWED) if surfaces else bool(turn.creature.speeds["burrow"]),
        rule=_RULE,
        quick=surfaces,
    )


SURFACE, BURROW = _action("surface", surfaces=True), _action("burrow", surfaces=False)
