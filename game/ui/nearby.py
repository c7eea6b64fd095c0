"""What is about a unit, as far as choosing its order goes."""

from game.engine.offers import Offer, Shape
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.board import Board
from game.grid.squares import Square
from game.grid.terrain import SOLID

_NEIGHBOURS = 9


def is_at_hand(offer: Offer) -> bool:
    """Whether it is done to a door, a lever or a trap beside the unit."""
    if offer.refusal or offer.ability:
        return False
    is_local = len(offer.squares) <= _NEIGHBOURS and not any(offer.squares.values())
    return offer.shape is Shape.DOOR or (offer.shape is Shape.SQUARE and is_local)


def suspects_an_enemy(scenario: Scenario, seen: State, unit: Unit) -> bool:
    """Whether its side's own view gives cause to strike at an empty square."""
    alone = not seen.enemies(unit) and len(scenario.start.sides) > 1
    return scenario.fog or bool(seen.last_seen) or alone


def free_beside(board: Board, seen: State, unit: Unit) -> list[Square]:
    near = unit.footprint.grown(1).clipped(board.box).squares()
    return [at for at in near if board.terrain_at(at) not in SOLID and not seen.standing_on(at)]
