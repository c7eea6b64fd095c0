"""A quick battle as it is being set up. A change makes a new one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.battles.deployment import Piece, deploy
from game.battles.fields import Field
from game.battles.naming import unit_names
from game.battles.objectives import LAST_STANDING, OBJECTIVES, SIDES, marked_ground
from game.battles.prices import PriceList
from game.battles.warbands import Warband
from game.battles.zones import at
from game.errors import BadInput, choose
from game.grid.squares import Box, Square, footprint

_SQUARES_A_SQUARE_FILLED = 2
"""A zone grows until it is no more than half full."""


class Placed(NamedTuple):
    """A unit, and where it starts."""

    name: str
    side: str
    kind: str
    at: Square
    span: int

    @property
    def footprint(self) -> Box:
        return footprint(self.at, self.span)


@dataclass(frozen=True, eq=False)
class Battle:
    prices: PriceList
    field: Field
    warbands: tuple[Warband, Warband]
    """Blue's and red's."""
    objective: str
    units: tuple[Placed, ...]

    def zone(self, side: str) -> frozenset[Square]:
        """The squares on which the side may set up."""
        return self._zones[SIDES.index(side)]

    @cached_property
    def _zones(self) -> list[frozenset[Square]]:
        return _zones(self.field, [_pieces(self.prices, self.field, w) for w in self.warbands])

    def unit(self, name: str) -> Placed:
        units = {unit.name: unit for unit in self.units}
        return units[choose("unit", name, units)]

    def unit_at(self, square: Square) -> Placed | None:
        return next((unit for unit in self.units if unit.footprint.holds(square)), None)

    def refusal(self, name: str, square: Square) -> str | None:
        """Why the unit may not start with its top-left corner there, if it may not."""
        unit = self.unit(name)
        body = footprint(square, unit.span)
        if not self.zone(unit.side).issuperset(body.squares()):
            return f"{unit.name} must start inside {unit.side}'s zone."
        if not at(self.field.ends.standing_room(unit.span), square):
            return f"{unit.name} is too big to stand there and get out."
        others = (other for other in self.units if other is not unit)
        if there := next((other for other in others if not other.footprint.apart(body)), None):
            return f"{there.name} is already there."
        return None

    def moved(self, name: str, square: Square) -> "Battle":
        """Raises `BadInput` with the `refusal`, if there is one."""
        if refusal := self.refusal(name, square):
            raise BadInput(refusal)
        mover = self.unit(name)
        units = (unit._replace(at=square) if unit is mover else unit for unit in self.units)
        return replace(self, units=tuple(units))

    def exchanged(self, name: str, other: str) -> "Battle":
        """Two units of one side and size change places."""
        first, second = self.unit(name), self.unit(other)
        if (first.side, first.span) != (second.side, second.span):
            raise BadInput(f"{first.name} and {second.name} cannot change places.")
        places = {first: second.at, second: first.at}
        units = (unit._replace(at=places.get(unit, unit.at)) for unit in self.units)
        return replace(self, units=tuple(units))

    def deployed(self, side: str) -> "Battle":
        """With that side set up as the computer would."""
        end = SIDES.index(side)
        pieces = _pieces(self.prices, self.field, self.warbands[end])
        squares = iter(deploy(self.field.ends, end, self.zone(side), pieces))
        units = (u._replace(at=next(squares)) if u.side == side else u for u in self.units)
        return replace(self, units=tuple(units))

    def swapped(self) -> "Battle":
        """For a rematch: each player takes over the other's warband, where it stands."""
        units = [unit._replace(side=SIDES[1 - SIDES.index(unit.side)]) for unit in self.units]
        units.sort(key=lambda unit: SIDES.index(unit.side))
        field, warbands = self.field.swapped(), self.warbands[::-1]
        return replace(self, field=field, warbands=warbands, units=tuple(units))


def new_battle(
    prices: PriceList,
    field: Field,
    warbands: Sequence[Warband],
    objective: str = LAST_STANDING,
    seed: int = 0,
) -> Battle:
    """With both sides deployed. The seed names the units. Raises `BadInput` if they do not fit."""
    objective = choose("objective", objective, OBJECTIVES)
    blue, red = warbands
    fitting = kinds_that_fit(prices, field)
    for warband in warbands:
        if not warband.kinds:
            raise BadInput(f"{warband.name} has no units. Recruit at least one.")
        if big := next((kind for kind in warband.kinds if kind not in fitting), None):
            raise BadInput(
                f"no {big} could get across this map and to its middle. Choose another unit or map."
            )
    pieces = [_pieces(prices, field, warband) for warband in warbands]
    names = iter(unit_names(prices, (*blue.kinds, *red.kinds), seed))
    units = []
    for end, zone in enumerate(_zones(field, pieces)):
        squares = deploy(field.ends, end, zone, pieces[end])
        for kind, square, piece in zip(warbands[end].kinds, squares, pieces[end], strict=True):
            units.append(Placed(next(names), SIDES[end], kind, square, piece.span))
    return Battle(prices, field, (blue, red), objective, tuple(units))


def kinds_that_fit(prices: PriceList, field: Field) -> tuple[str, ...]:
    """The recruits that are not too big for the field's doors and passages."""
    spans = {kind: prices.span(kind, field.square) for kind in prices.recruits}
    fitting = {span for span in set(spans.values()) if _gets_to_every_goal(field, span)}
    return tuple(kind for kind, span in spans.items() if span in fitting)


def _gets_to_every_goal(field: Field, span: int) -> bool:
    """Under any objective, since a player may change that once the warbands are chosen."""
    room, board = field.ends.standing_room(span), field.ends.board.box
    goals = (box for name in OBJECTIVES for box in marked_ground(name, field).values())
    return all(room[box.touched_by(span).clipped(board).slices(board)].any() for box in goals)


def _pieces(prices: PriceList, field: Field, warband: Warband) -> list[Piece]:
    return [
        Piece(prices.span(kind, field.square), prices.recruits[kind].stays_back)
        for kind in warband.kinds
    ]


def _zones(field: Field, sides: Sequence[Sequence[Piece]]) -> list[frozenset[Square]]:
    filled = max(sum(piece.span**2 for piece in pieces) for pieces in sides)
    return [field.ends.zone(end, _SQUARES_A_SQUARE_FILLED * filled) for end in (0, 1)]
