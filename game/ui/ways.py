"""Where a unit's moves let it stop, and which of those squares lie toward a place."""

import math
from collections.abc import Callable, Iterable, Sequence

from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.engine.state import State
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.terrain import SOLID
from game.lazy import cached_property

SMALL_BOARD = 128 * 128
"""On a larger one, looking for a way to a far square could take too long."""

Previewer = Callable[[Order], Preview]


class Ways:
    def __init__(self, scenario: Scenario, decision: Decision, seen: State | None = None) -> None:
        """`seen` is needed only for a reaction, which has no state of its own."""
        state = seen or decision.state
        assert state
        self._board, self._decision, self._seen = scenario.board, decision, state
        self._unit = state.units[decision.unit]

    @cached_property
    def walks(self) -> list[Offer]:
        """The moves that a plain click could mean, the usual one first."""
        return self.offered(action.name for action in self._decision.actions if action.quick)

    def offered(self, names: Iterable[str]) -> list[Offer]:
        """Those of these actions that are moves, and can be made now."""
        decision = self._decision
        actions = (decision.by_name.get(name) for name in dict.fromkeys(names))
        moves = [action for action in actions if action and action.shape is Shape.ROUTE]
        # The decision in hand has its offers already. One that is only supposed needs just these.
        known = {offer.action: offer for offer in vars(decision).get("offers", ())}
        offers = (
            known.get(move.name) or decision.offer(move) for move in moves if decision.applies(move)
        )
        return [offer for offer in offers if not offer.refusal]

    def ends(self, offers: Sequence[Offer], *, within_band: bool = False) -> dict[Square, float]:
        """The squares that it would have to itself, with their costs."""
        found: dict[Square, float] = {}
        for offer in reversed(offers):
            most = offer.band if within_band and offer.band is not None else math.inf
            found |= {at: cost for at, cost in offer.squares.items() if cost <= most}
        return {at: cost for at, cost in found.items() if at not in self._taken}

    def odds(self, at: Square) -> float:
        """Of getting there by the usual move, where dice set the distance."""
        odds = self.walks[0].odds if self.walks else {}
        return round(odds.get(at, 1), 6)

    @cached_property
    def _taken(self) -> set[Square]:
        unit = self._unit
        others = (other for other in self._seen.standing() if other.name != unit.name)
        return {unit.at} | {
            at for other in others for at in other.footprint.touched_by(unit.span).squares()
        }

    def nearest(self, squares: Iterable[Square], place: Box) -> list[Square]:
        """Nearest first, as the crow flies; and of equals, the nearest to the unit."""
        grown = (place.width - self._unit.span) / 2
        middle, start = (place.x + grown, place.y + grown), self._unit.at
        return sorted(squares, key=lambda at: (math.dist(at, middle), math.dist(at, start)))

    def nearer(self, squares: Iterable[Square], place: Box) -> list[Square]:
        """Likewise, but only those that are nearer than the unit is now."""
        ranked = self.nearest([*squares, self._unit.at], place)
        return ranked[: ranked.index(self._unit.at)]

    def around(self, place: Box, by: int) -> list[Square]:
        """The free squares that are just so far from a place, those nearest to the unit first."""
        span, board = self._unit.span, self._board
        ring = (
            at
            for at in place.grown(by).touched_by(span).clipped(board.box).squares()
            if footprint(at, span).apart(place) == by
            and (at not in self._taken or at == self._unit.at)
            and board.terrain_at(at) not in SOLID
        )
        return self.nearest(ring, self._unit.footprint)

    def toward(
        self, walks: Sequence[Offer], goals: Sequence[Square], place: Box, preview_of: Previewer
    ) -> list[Square]:
        """Where to stop, best first: along the way to one of the goals, if there is a way."""
        ends = self.ends(walks)
        if walks and self._board.box.area <= SMALL_BOARD:
            for goal in goals:
                route = preview_of(Order(self._unit.name, walks[0].action, square_name(goal))).route
                if route and (passed := [at for at in route.squares if at in ends]):
                    return self.nearest(ends, footprint(passed[-1], self._unit.span))
        return self.nearer(ends, place)

    def move_to(self, walks: Sequence[Offer], at: Square, preview_of: Previewer) -> Preview | None:
        """By the first of these moves that gets there without a gamble, such as a long jump."""
        name = self._unit.name
        orders = (Order(name, walk.action, square_name(at)) for walk in walks if at in walk.squares)
        moves = (move for move in map(preview_of, orders) if move.allowed)
        return next((move for move in moves if move.stops or move.chance in (None, 1)), None)
