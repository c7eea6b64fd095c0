"""Which doors a side knows of and a unit can get at, and swinging them."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.engine.event_log import EventLog
from game.engine.events import DoorMoved
from game.engine.fixtures import Door
from game.engine.learning import DoorChanged
from game.engine.scenario import side_name
from game.engine.state import State
from game.engine.unit import ABSENT, Unit
from game.grid.board import Barrier, Board
from game.grid.squares import Box, Edge, edge_name
from game.mechanics import seeing
from game.mechanics.arena import Arena


def knows(board: Board, state: State, side: str, door: Edge) -> bool:
    """It asks the board what is secret, since a side's view says nothing of such a door."""
    return board.barrier(door) is not Barrier.SECRET_DOOR or side in state.door(door).known_to


def known_doors(board: Board, state: State, side: str, inside: Box | None = None) -> list[Edge]:
    return [door for door in board.doors(inside) if knows(board, state, side, door)]


def easily_opened(board: Board, state: State, side: str, inside: Box) -> list[Edge]:
    """The shut doors that would take one of the side no more than a push."""
    shut = (
        door for door in known_doors(board, state, side, inside) if door not in state.open_doors
    )
    return [
        door
        for door in shut
        if board.barrier(door) is not Barrier.PORTCULLIS and not state.door(door).is_fastened
    ]


def doors_beside(arena: Arena, state: State, unit: Unit) -> list[Edge]:
    """Those that its side knows of."""
    board = arena.scenario.board
    doors = _doors_round(board, unit.footprint)
    if _has_doors_near(board, unit.footprint):
        doors = list(dict.fromkeys((*doors, *_over_the_fallen(arena, state, unit))))
    if not doors:
        return doors
    if unit.elevation is not None and arena.apart(unit, unit.footprint) > 1:
        return []
    return [door for door in doors if knows(board, state, unit.side, door)]


def _over_the_fallen(arena: Arena, state: State, unit: Unit) -> Iterator[Edge]:
    """It reaches over one who lies where it would have to stand."""
    for fallen in arena.fallen_in_the_way(state):
        for door in _doors_round(arena.scenario.board, fallen.footprint):
            before = next(at for at in door if fallen.footprint.holds(at))
            if arena.can_strike(state, unit, 1, Box(*before)):
                yield door


@lru_cache(maxsize=4096)
def _has_doors_near(board: Board, body: Box) -> bool:
    return bool(board.doors(body.grown(2)))


@lru_cache(maxsize=4096)
def _doors_round(board: Board, body: Box) -> list[Edge]:
    near = board.doors(body.grown(1))
    return [door for door in near if body.holds(door[0]) != body.holds(door[1])]


def in_doorway(state: State, door: Edge) -> Unit | None:
    return next((unit for unit in state.standing() if all(map(unit.footprint.holds, door))), None)


def called(arena: Arena, door: Edge) -> str:
    """Such as "the portcullis at D1|E1"."""
    return f"the {arena.scenario.board.barrier(door).word} at {edge_name(door)}"


def change(log: EventLog, name: str | None, door: Door, text: str, rule: str) -> None:
    if door != log.state.door(door.at):
        log.emit(DoorChanged(unit=name, door=door, text=text, rules=(rule,)))


def swing(
    arena: Arena, log: EventLog, name: str | None, door: Edge, *, opening: bool, rule: str = "door"
) -> None:
    """With no `name` it moves by itself. Whatever held it shut gives way."""
    cited, was = arena.book.id(rule), log.state.door(door)
    if opening and was.is_fastened:
        text = f"{_capital(called(arena, door))} comes free."
        change(log, name, replace(was, locked=False, stuck=False), text, cited)
    if opening and was.secret:
        show(arena, log, door)
    if arena.scenario.board.barrier(door) is Barrier.PORTCULLIS:
        verb = ("raises" if name else "rises") if opening else "drops"
    else:
        verb = "opens" if opening else "closes"
    what = called(arena, door)
    text = f"{name} {verb} {what}." if name else f"{_capital(what)} {verb}."
    log.emit(DoorMoved(unit=name, door=door, open=opening, text=text, rules=(cited,)))


def show(arena: Arena, log: EventLog, door: Edge) -> None:
    """A secret door is open, or is opening. Each side that has it in view learns of it."""
    for unit in log.state.standing():
        if unit.side in log.state.door(door).known_to:
            continue
        if not seeing.seen_squares(arena, log.state, unit).isdisjoint(door):
            text = f"{side_name(unit.side)} sees {called(arena, door)}."
            make_known(arena, log, unit, door, text)


def show_those_open(arena: Arena, log: EventLog) -> None:
    for door in log.state.doors:
        if door.secret and door.at in log.state.open_doors:
            show(arena, log, door.at)


def make_known(arena: Arena, log: EventLog, unit: Unit, door: Edge, text: str) -> None:
    was = log.state.door(door)
    found = replace(was, known_to=(*was.known_to, unit.side))
    change(log, unit.name, found, text, arena.book.id("door.secret"))


def keys_in_reach(arena: Arena, state: State, unit: Unit) -> list[Door]:
    """The doors whose keys lie by the unit, on the ground or on one who has fallen."""
    found = []
    for door in state.doors:
        holder, place = state.units.get(door.key_holder or ""), door.key_at and Box(*door.key_at)
        if holder and not holder.standing and not holder.has(ABSENT):
            place = holder.footprint
        if place and arena.can_strike(state, unit, 1, place):
            found.append(door)
    return found


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
