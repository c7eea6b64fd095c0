"""Where an enemy could attack on its next turn."""

from collections.abc import Generator, Mapping

from msgspec import structs

from game.engine.arms import Way
from game.errors import Refused
from game.grid.squares import Box, Square
from game.lazy import Gradual
from game.mechanics import flight
from game.mechanics.danger import shots_and_blows
from game.rules.skirmish import charge
from game.rules.skirmish.sheet import POINT
from game.rules.skirmish.turn import Turn


def danger(turn: Turn) -> Mapping[Square, Way]:
    return Gradual(_find(turn))


def _find(turn: Turn) -> Generator[None, None, dict[Square, Way]]:
    fight, unit, walker = turn.fight, turn.unit, turn.walker()
    if fight.effects.cannot(unit, "act"):
        return {}
    reach, door = fight.reach(unit), POINT / fight.scenario.square
    left = 0 if any(map(unit.has, ("prone", "hanging", "mounted"))) else turn.left
    squares = shots_and_blows(walker, left, reach, fight.carries(unit), door)
    yield
    if fight.airborne(unit) and (dive := flight.swoop(fight, unit, reach)):
        low = Turn(fight, turn.state, structs.replace(unit, elevation=dive.elevation))
        if dive.cost <= left:
            squares |= shots_and_blows(low.walker(), left - dive.cost, reach, 0, door)
    try:
        farthest = charge.allowance(turn) + reach
    except Refused:
        return squares
    # A charge needs its target in sight, and that is far quicker to ask of all squares at once.
    for at in fight.scenario.ruler(turn.state).in_sight(fight.space(unit), farthest):
        yield
        standable = walker.mover.goings[walker.board.terrain_at(at)]
        if standable and at not in squares and charge.can_charge(turn, walker, Box(*at)):
            squares[at] = Way.CHARGE
    return squares
