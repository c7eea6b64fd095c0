"""Finding the door that a unit means, and swinging it."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.engine.event_log import EventLog
from game.engine.events import DoorMoved
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.state import State, Unit
from game.grid.board import Barrier, Board
from game.grid.squares import Box, Edge, edge_name, square_name
from game.mechanics.arena import Arena
from game.mechanics.unit_turn import AnyTurn, Price


def doors_beside(arena: Arena, unit: Unit) -> list[Edge]:
    doors = _doors_round(arena.scenario.board, unit.footprint)
    return doors if unit.elevation is None or arena.apart(unit, unit.footprint) <= 1 else []


@lru_cache(maxsize=4096)
def _doors_round(board: Board, body: Box) -> list[Edge]:
    near = board.barriers(Barrier.DOOR, body.grown(1))
    return [door for door in near if body.holds(door[0]) != body.holds(door[1])]


def movable_doors(arena: Arena, state: State, unit: Unit, *, opening: bool) -> list[Edge]:
    return [
        door
        for door in doors_beside(arena, unit)
        if (door in state.open_doors) != opening and not in_doorway(state, door)
    ]


def names(arena: Arena, state: State, unit: Unit, *, opening: bool) -> tuple[str, ...]:
    return tuple(map(edge_name, movable_doors(arena, state, unit, opening=opening)))


def door_named(arena: Arena, state: State, unit: Unit, name: str, *, opening: bool) -> Edge:
    """The door at this edge, or before this square, if the unit can move it that way."""
    for door in doors_beside(arena, unit):
        beyond = next(at for at in door if not unit.footprint.holds(at))
        if name not in (edge_name(door), square_name(beyond)):
            continue
        if (door in state.open_doors) == opening:
            raise arena.book.refuse(
                "door", f"That door is {'open' if opening else 'shut'} already."
            )
        if blocker := in_doorway(state, door):
            raise arena.book.refuse("grid.big", f"{blocker.name} is standing in the doorway.")
        return door
    raise arena.book.refuse("door", f"{unit.name} is not beside a door at {name}.")


def swing(arena: Arena, log: EventLog, unit: Unit, door: Edge, *, opening: bool) -> None:
    text = f"{unit.name} {'opens' if opening else 'closes'} the door at {edge_name(door)}."
    rules = arena.book.ids("door")
    log.emit(DoorMoved(unit=unit.name, door=door, open=opening, text=text, rules=rules))


def door_action(name: str, price: Callable[[AnyTurn], Price], *, opening: bool) -> Action[AnyTurn]:
    """Opening or closing a door as an action of its own. `price` may refuse."""

    def targets(turn: AnyTurn) -> tuple[str, ...]:
        return names(turn.fight, turn.state, turn.unit, opening=opening)

    def scope(turn: AnyTurn) -> Scope:
        if not targets(turn):
            raise turn.book.refuse("door", f"{turn.name} is not beside such a door.")
        return Scope(price(turn).hint, targets(turn))

    def plan(turn: AnyTurn, order: Order) -> Plan:
        door = door_named(turn.fight, turn.state, turn.unit, order.target or "", opening=opening)
        cost = price(turn)
        move = partial(swing, turn.fight, unit=turn.unit, door=door, opening=opening)
        return Plan(Preview(order, f"{verb} the door", notes=cost.notes), cost.then(move))

    verb = name.capitalize()
    return Action(
        name,
        f"{verb} door",
        "door",
        Shape.DOOR,
        scope,
        plan,
        lambda turn: bool(targets(turn)),
        quick=True,
    )


def in_doorway(state: State, door: Edge) -> Unit | None:
    return next((unit for unit in state.standing() if all(map(unit.footprint.holds, door))), None)
