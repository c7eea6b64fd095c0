"""The order that the player is putting together, and so what a click would do."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from game.engine.match import Match
from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.state import Unit
from game.grid.squares import Box, Square, edge, square_name
from game.render.tokens import has_acted

_DOORSTEP = 0.24
"""Within this part of a square of a door, the pointer means the door."""
_SMALL_BOARD = 128 * 128


class Aim:
    """It lasts for one decision."""

    def __init__(self, match: Match, decision: Decision) -> None:
        self.decision = decision
        self.unit = match.state.units[decision.unit]
        self.chosen: Offer | None = None
        """With none chosen, a click means whichever quick action suits what is under it."""
        self.waypoints: list[Square] = []
        self.cheapest = False
        self.first: Preview | None = None
        """An order that is settled but for the move that may follow it."""
        self.onward: Mapping[Square, float] = {}
        self.page = 0
        """Of the action buttons."""
        self._state, self._board = match.state, match.scenario.board
        pending = match.pending or decision
        waiting = (match.state.units[name] for name in (pending.unit, *pending.others))
        self._others = {unit.name for unit in waiting if unit.side == self.unit.side}
        self._others.discard(decision.unit)
        self.preview_of = lru_cache(maxsize=256)(match.preview)

    def offers(self, shape: Shape) -> list[Offer]:
        """The offers of this shape that a click could mean."""
        offers = [self.chosen] if self.chosen else [it for it in self.decision.offers if it.quick]
        return [offer for offer in offers if offer.shape is shape and not self.first]

    def choose(self, offer: Offer) -> None:
        again = offer is self.chosen
        self.chosen = None if again or offer is self.plain_move else offer
        self.first = None
        self.waypoints.clear()
        if offer.shape is Shape.CHOICE:
            self.page = 0

    def settle(self, order: Order) -> Order | None:
        """The order to give; or None, if the player must first say where to move after it."""
        preview = self.preview_of(order)
        if self.first or not preview.onward or not (onward := preview.onward()):
            return order
        self.first, self.onward, self.chosen, self.page = preview, onward, None, 0
        return None

    @property
    def plain_move(self) -> Offer | None:
        """The offer that stands for choosing none."""
        return next(
            (it for it in self.decision.offers if it.quick and it.shape is Shape.ROUTE), None
        )

    def cancel(self) -> None:
        """Drop the waypoints, or else the chosen action."""
        if self.waypoints:
            self.waypoints.clear()
        else:
            self.chosen, self.first, self.page = None, None, 0

    def mark_waypoint(self, point: tuple[float, float]) -> None:
        preview = self.preview(point)
        if preview and preview.route and preview.route.squares and self._on_route(preview):
            if preview.route.end in self.waypoints:
                self.waypoints.remove(preview.route.end)
            else:
                self.waypoints.append(preview.route.end)

    def targets(self) -> list[tuple[float, float]]:
        """The middle of each unit and door that a click could be aimed at."""
        names = (name for offer in self.offers(Shape.UNIT) for name in offer.targets)
        units = (self._state.units[name] for name in dict.fromkeys(names))
        doors = (_middle(name) for offer in self.offers(Shape.DOOR) for name in offer.targets)
        return [*((it.at[0] + 0.5, it.at[1] + 0.5) for it in units), *doors]

    def preview(self, point: tuple[float, float]) -> Preview | None:
        """What a click on this point of the board, in squares, would do."""
        previews = self.candidates(point)
        if not previews or previews[-1].allowed:
            return previews[-1] if previews else None
        # Of the refusals, the most telling is for the longest allowance along the same route.
        first = next((it for it in previews if it.route), previews[0])
        return next(
            it for it in reversed(previews) if it is first or (it.route and it.route == first.route)
        )

    def friend_at(self, point: tuple[float, float]) -> str | None:
        """A unit there that could be given its order first."""
        there = self._state.standing_on((int(point[0]), int(point[1])))
        return next((it.name for it in there if it.name in self._others), None)

    def finished_at(self, point: tuple[float, float]) -> Unit | None:
        """A friend there that has had its turn, or has been given its order."""
        for unit in self._state.standing_on((int(point[0]), int(point[1]))):
            friend = unit.side == self.unit.side and unit.name != self.unit.name
            if friend and (has_acted(unit) or unit.name in self._state.intents):
                return unit
        return None

    def candidates(self, point: tuple[float, float]) -> list[Preview]:
        """Each meaning that a click could have, up to the first that is allowed."""
        previews: list[Preview] = []
        later = map(self.preview_of, self._orders(point))
        for preview in later:
            if self._is_a_gamble(preview):
                ways = (preview, *(it for it in later if it.allowed))
                return [*previews, max(ways, key=lambda it: 1 if it.chance is None else it.chance)]
            if preview.allowed and preview.short:
                # Such as a charge or a climb that falls short, where another order would not.
                whole = (other for other in later if other.allowed and not other.short)
                sure = (other for other in whole if not self._is_a_gamble(other))
                return [*previews, next(sure, preview)]
            previews.append(preview)
            if preview.allowed:
                break
        return previews

    def _is_a_gamble(self, preview: Preview) -> bool:
        """A long jump, say, which a plain click should not mean where there is a surer way."""
        doubtful = preview.chance is not None and preview.chance < 1 and not preview.stops
        return preview.allowed and doubtful and not self.first and self._on_route(preview)

    def other_route(self, preview: Preview) -> Preview | None:
        """The route that Tab would switch to, if it is a different one."""
        if not self._on_route(preview) or not preview.allowed:
            return None
        other = self.preview_of(replace(preview.order, cheapest=not self.cheapest))
        return other if other.route != preview.route else None

    def _on_route(self, preview: Preview) -> bool:
        return bool(preview.order.then) or any(
            offer.action == preview.order.action for offer in self.offers(Shape.ROUTE)
        )

    def _orders(self, point: tuple[float, float]) -> list[Order]:
        name, at = self.unit.name, (int(point[0]), int(point[1]))
        via = tuple(map(square_name, self.waypoints))
        if self.first:
            after = self._corner(at, self.onward) or at
            stay = self.unit.footprint.holds(at)
            return [
                self.first.order
                if stay
                else replace(self.first.order, then=square_name(after), via=via)
            ]
        for offer in self.offers(Shape.DOOR):
            for door in offer.targets:
                across, along = sorted(
                    abs(a - b) for a, b in zip(point, _middle(door), strict=True)
                )
                if (across <= _DOORSTEP and along < 0.4) or (self.chosen and at in edge(door)):
                    return [Order(name, offer.action, door)]
        enemy = next((it for it in self._state.enemies(self.unit) if it.footprint.holds(at)), None)
        if offers := self.offers(Shape.SQUARE):
            return [Order(name, offers[0].action, enemy.name if enemy else square_name(at))]
        if enemy and (offers := self.offers(Shape.UNIT)):
            return [Order(name, offer.action, enemy.name) for offer in offers]
        offers = self.offers(Shape.ROUTE)
        offers = [offer for offer in offers if not offer.refusal] or offers[:1]
        if not offers or (at == self.unit.at and not self.waypoints):
            return []
        goal = next(filter(None, (self._corner(at, offer.squares) for offer in offers)), None)
        if goal is None and self._board.box.area > _SMALL_BOARD:
            return []  # Looking for a way to a far square could take a whole-map search.
        target = square_name(goal or at)
        return [Order(name, it.action, target, via, cheapest=self.cheapest) for it in offers]

    def _corner(self, at: Square, ends: Mapping[Square, float]) -> Square | None:
        """Where to stand so as to be on `at`: a big unit may put any part of itself there."""
        corners = reversed(list(Box(*at).touched_by(self.unit.span).squares()))
        return next((corner for corner in corners if corner in ends), None)


def _middle(door: str) -> tuple[float, float]:
    (x, y), (other_x, other_y) = edge(door)
    return (x + other_x + 1) / 2, (y + other_y + 1) / 2
