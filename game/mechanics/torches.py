"""Lighting, dousing, dropping, taking and throwing the lights that can be carried."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from game.engine.event_log import EventLog
from game.engine.events import LightChanged
from game.engine.lights import Light
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.state import State
from game.engine.unit import ABSENT, Unit
from game.grid.lengths import FOOT
from game.grid.squares import Box, Square, square, square_name
from game.grid.terrain import SOLID, Terrain
from game.mechanics.arena import Arena
from game.mechanics.chores import Chore, Labour
from game.mechanics.lamps import PORTABLE, describe
from game.mechanics.unit_turn import Actor

RULE = "light.carried"
THROW = 30 * FOOT

Verb = Literal["light", "douse", "drop", "pick-up", "throw"]
_TOLD: dict[Verb, str] = {
    "light": "lights",
    "douse": "douses",
    "drop": "drops",
    "pick-up": "picks up",
    "throw": "throws",
}
_QUENCHING = (Terrain.WATER, Terrain.GAP)

_EFFORTS = ("light", "throw")


def actions(labour: Labour) -> tuple[Action[Any], ...]:
    """One for each verb and each kind of light, so that an order reads `Ada: drop torch`."""
    return tuple(
        _action(verb, name, labour.for_verb(verb))
        for verb in _TOLD
        for name in PORTABLE
        if verb != "throw" or name == "torch"
    )


def _action(verb: Verb, name: str, labour: Labour) -> Action[Any]:
    label = f"{verb.replace('-', ' ').capitalize()} {name}"

    def find(turn: Actor[Arena]) -> Light | None:
        return _meant(turn.fight, turn.state, turn.unit, verb, name)

    def applies(turn: Actor[Arena]) -> bool:
        return bool(turn.state.lights and find(turn))

    def need(turn: Actor[Arena]) -> Light:
        if (light := find(turn)) is None:
            raise turn.refuse(RULE, f"has no {name} to {verb.replace('-', ' ')}")
        return light

    def scope(turn: Actor[Arena]) -> Scope:
        need(turn)
        squares = _throws(turn.fight, turn.state, turn.unit) if verb == "throw" else {}
        return Scope(labour.hint(turn, verb in _EFFORTS), squares=squares)

    def plan(turn: Actor[Arena], order: Order) -> Plan:
        arena, light, to = turn.fight, need(turn), None
        if verb == "throw":
            word = order.target or ""
            to = turn.state.units[word].at if word in turn.state.units else square(word)
            if to not in _throws(arena, turn.state, turn.unit):
                far = arena.wording(THROW)
                raise turn.refuse(RULE, f"can throw it only to open ground in view within {far}")
        after = _after(arena, turn.state, turn.unit, light, verb, to)
        gives = f"It gives {describe(light.glow)}." if after.lit else "It gives no light."
        title = f"{label} to {square_name(to)}" if to else label
        preview = Preview(order, title, notes=(Note(gives, arena.book.id(RULE)),))
        deed = partial(_carry_out, arena, turn.name, verb, name, to)
        return labour.commit(turn, Chore(preview, deed, verb in _EFFORTS))

    shape = Shape.SQUARE if verb == "throw" else Shape.NONE
    time = labour.leaves_time and verb not in _EFFORTS
    return Action(f"{verb}-{name}", label, RULE, shape, scope, plan, applies, leaves_time=time)


def _meant(arena: Arena, state: State, unit: Unit, verb: Verb, name: str) -> Light | None:
    """Its own before one that is only near, and a lit one before an unlit."""
    lights = sorted((one for one in state.lights if one.name == name), key=lambda one: not one.lit)
    own = [light for light in lights if light.holder == unit.name]
    if verb in ("drop", "throw"):
        return next(iter(own), None)
    near = [light for light in lights if light.at and _in_reach(arena, state, unit, light.at)]
    if verb == "pick-up":
        return next(iter(near), None)
    return next((light for light in (*own, *near) if light.lit == (verb == "douse")), None)


def _in_reach(arena: Arena, state: State, unit: Unit, at: Square) -> bool:
    return arena.can_strike(state, unit, arena.paces(5 * FOOT), Box(*at))


def _throws(arena: Arena, state: State, unit: Unit) -> dict[Square, float]:
    board, squares = arena.scenario.board_in(state), arena.paces(THROW)
    in_view = arena.squares_in_range(state, unit, squares)
    return {
        at: arena.distance(unit, Box(*at)) for at in in_view if board.terrain_at(at) not in SOLID
    }


def _after(
    arena: Arena, state: State, unit: Unit, light: Light, verb: Verb, to: Square | None = None
) -> Light:
    if verb in ("light", "douse"):
        return replace(light, lit=verb == "light")
    if verb == "pick-up":
        return replace(light, at=None, wall=None, holder=unit.name)
    at = to or unit.at
    quenched = arena.scenario.board_in(state).terrain_at(at) in _QUENCHING
    return replace(light, at=at, holder=None, lit=light.lit and not quenched)


def _carry_out(
    arena: Arena, who: str, verb: Verb, name: str, to: Square | None, log: EventLog
) -> None:
    """The light is looked for again, since under some rules time has passed."""
    if light := _meant(arena, log.state, log[who], verb, name):
        after = _after(arena, log.state, log[who], light, verb, to)
        text = f"{who} {_TOLD[verb]} the {name}{f' to {square_name(to)}' if to else ''}."
        if light.lit and not after.lit and verb != "douse":
            text += " It goes out."
        log.emit(LightChanged(unit=who, light=after, text=text, rules=arena.book.ids(RULE)))


def let_fall(arena: Arena, log: EventLog) -> None:
    """Those that are down drop their lights, which burn on."""
    for light in _in_fallen_hands(log.state):
        _carry_out(arena, light.holder or "", "drop", light.name, None, log)


def _in_fallen_hands(state: State) -> Iterator[Light]:
    for light in state.lights:
        holder = state.units.get(light.holder or "")
        if holder and not holder.standing and not holder.has(ABSENT):
            yield light
