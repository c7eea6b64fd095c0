"""The order that the player is putting together, and so what a click would do."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from game.engine.match import Match
from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.unit import Unit
from game.engine.view import view
from game.grid.squares import Square, edge, square_name
from game.render.sightings import lost
from game.render.tokens import has_acted, in_view
from game.render.view import Point, square_at
from game.ui.approach import Approaches
from game.ui.icons import Icon, icon_for
from game.ui.meanings import corner_for, is_on_the_doorstep, middle_of, most_telling, up_to_the_best
from game.ui.move_and_blow import side_of
from game.ui.nearby import free_beside, is_at_hand, suspects_an_enemy
from game.ui.prospects import Prospects
from game.ui.ways import SMALL_BOARD


class Aim:
    """It lasts for one decision."""

    def __init__(self, match: Match, decision: Decision) -> None:
        self.decision = decision
        self.seen = view(match.state, decision.side)
        self.unit = self.seen.units[decision.unit]
        self.chosen: Offer | None = None
        """With none chosen, a click means whichever quick action suits what is under it."""
        self.waypoints: list[Square] = []
        self.picked: tuple[str, ...] = ()
        """The targets so far, of an action that takes several."""
        self.slot = 0
        """The level of the slot that the chosen spell is to spend, if not the lowest."""
        self.cheapest = False
        self.first: Preview | None = None
        """An order that is settled but for the move that may follow it."""
        self.onward: Mapping[Square, float] = {}
        self.grouped = False
        """Whether friends have been picked, so that a plain click moves them all."""
        self.page = 0
        """Of the action buttons."""
        self._board, self._ways_in = match.scenario.board, match.scenario.system.purposes.open
        self._scenario = match.scenario
        self._guesses: dict[str, bool] = {}
        self._icons: dict[str, Icon] = {}
        self._suspects = suspects_an_enemy(match.scenario, self.seen, self.unit)
        pending = match.pending or decision
        waiting = (match.state.units[name] for name in (pending.unit, *pending.others))
        self._others = {unit.name for unit in waiting if unit.side == self.unit.side}
        self._others.discard(decision.unit)
        self.preview_of = lru_cache(maxsize=256)(match.preview)
        self._approaches = Approaches(match.scenario, decision, self.seen, self.preview_of)
        self._prospects = Prospects(match.scenario, decision, self.seen, self.preview_of)
        self.tries = self._approaches.tries
        self.waiving: Callable[[], bool] = lambda: False
        """Whether the referee may allow a refused order, so that no move should stand in for it."""

    def offers(self, shape: Shape) -> list[Offer]:
        """The offers of this shape that a click could mean."""
        quick = [offer for offer in self.decision.offers if offer.quick]
        if shape is Shape.DOOR:
            # A door that will not simply open is picked, forced or lifted.
            harder = {offer.action: offer for offer in self.decision.offers if not offer.quick}
            quick += [harder[action] for action in self._ways_in if action in harder]
        offers = [self.chosen] if self.chosen else quick
        return [offer for offer in offers if offer.shape is shape and not self.first]

    def may_guess(self, offer: Offer) -> bool:
        """Whether it can be aimed at an empty square, in the hope that an enemy is there."""
        if not self._suspects or offer.shape is not Shape.UNIT or self.decision.reaction:
            return False
        if not offer.refusal:
            return any(self.seen.units[name].side != self.unit.side for name in offer.targets)
        if offer.action not in self._guesses:
            near = free_beside(self._board, self.seen, self.unit)
            tries = (Order(self.unit.name, offer.action, square_name(at)) for at in near)
            self._guesses[offer.action] = any(self.preview_of(order).allowed for order in tries)
        return self._guesses[offer.action]

    def icon(self, offer: Offer) -> Icon:
        if offer.action not in self._icons:
            purposes, arms = self._scenario.system.purposes, self._approaches.arms
            self._icons[offer.action] = icon_for(self.decision, offer, purposes, arms)
        return self._icons[offer.action]

    def needs_a_move(self, offer: Offer) -> bool:
        """Whether it has no target here, but would have one after a move."""
        return bool(offer.refusal) and self._prospects.would_serve(offer)

    def only_order(self, offer: Offer) -> Order | None:
        """The order, if there is no more to say than the action: it has one door, say, or none."""
        if offer.shape is Shape.NONE:
            return Order(self.unit.name, offer.action, slot=self._slot_for(offer))
        if is_at_hand(offer) and len(offer.targets) == 1:
            return Order(self.unit.name, offer.action, offer.targets[0])
        return None

    def choose(self, offer: Offer) -> None:
        again = offer is self.chosen
        self.chosen = None if again or offer is self.plain_move else offer
        self.first, self.picked, self.slot = None, (), 0
        self.waypoints.clear()
        if offer.shape is Shape.CHOICE:
            self.page = 0

    @property
    def levels(self) -> list[int]:
        """Of the slots that the chosen spell could spend, if there is a choice."""
        levels = list(self.chosen.slots()) if self.chosen else []
        return levels if len(levels) > 1 else []

    def next_slot(self, step: int = 1) -> None:
        levels = self.levels
        at = (levels.index(self.slot or levels[0]) + step) % len(levels)
        self.slot, self.picked = levels[at] if at else 0, ()

    def most_targets(self, offer: Offer) -> int:
        return offer.slots()[self.slot] if self._slot_for(offer) else offer.most_targets

    def _slot_for(self, offer: Offer) -> int:
        return self.slot if offer is self.chosen else 0

    @property
    def order_so_far(self) -> Order | None:
        if self.chosen and (order := self.only_order(self.chosen)):
            return order
        return self._order_at(self.chosen, self.picked) if self.chosen and self.picked else None

    def await_more_targets(self, order: Order) -> bool:
        """Keep the order's targets if it could take more, and say whether it could."""
        offer = next(
            (offer for offer in self.decision.offers if offer.action == order.action), None
        )
        if self.first or not offer or offer.shape is not Shape.UNIT or not order.targets:
            return False
        if order.target not in self.seen.units:
            return False
        if len(order.targets) >= min(self.most_targets(offer), len(offer.targets)):
            return False
        self.chosen, self.picked = offer, order.targets
        return True

    def leave_out(self, point: Point) -> bool:
        """Drop a target that was picked there, and say whether there was one."""
        unit, before = self.target_at(point), self.picked
        self.picked = tuple(name for name in before if not unit or name != unit.name)
        return self.picked != before

    def target_at(self, point: Point) -> Unit | None:
        """Whom a click there means. Only a chosen action is aimed at a friend or the fallen."""
        at = square_at(point)
        if not (self.chosen and self.chosen.shape is Shape.UNIT):
            enemies = self.seen.enemies(self.unit)
            return next((enemy for enemy in enemies if enemy.footprint.holds(at)), None)
        legal = self.chosen.targets
        there = [unit for unit in in_view(self.seen) if unit.footprint.holds(at)]
        # Of two on a square, the one who lies there cannot be reached in any other way.
        fitting = sorted(
            (unit for unit in there if unit.name in legal), key=lambda unit: unit.standing
        )
        fallen = [unit for unit in there if unit.side == self.unit.side]
        return next(iter(fitting or [unit for unit in there if unit.standing] or fallen), None)

    def _order_at(self, offer: Offer, names: tuple[str, ...]) -> Order:
        return Order(
            self.unit.name, offer.action, names[0], also=names[1:], slot=self._slot_for(offer)
        )

    def settle(self, order: Order) -> Order | None:
        """The order to give; or None, if the player must first say where to move after it."""
        preview = self.preview_of(order)
        if self.first or not preview.onward or not (onward := preview.onward()):
            return order
        self.first, self.onward, self.chosen, self.page = preview, onward, None, 0
        self.picked = ()
        return None

    @property
    def plain_move(self) -> Offer | None:
        """The offer that stands for choosing none."""
        return next(
            (offer for offer in self.decision.offers if offer.quick and offer.shape is Shape.ROUTE),
            None,
        )

    def cancel(self) -> None:
        """Drop the waypoints or the targets, or else the chosen action."""
        if self.waypoints:
            self.waypoints.clear()
        elif self.picked:
            self.picked = ()
        else:
            self.chosen, self.first, self.page, self.slot = None, None, 0, 0

    def start_again(self) -> None:
        self.chosen, self.waypoints, self.picked, self.page, self.slot = None, [], (), 0, 0

    def mark_waypoint(self, point: Point) -> None:
        """Or, for a wall, its first end."""
        at = square_at(point)
        if any(offer.most_targets > 1 for offer in self.offers(Shape.SQUARE)):
            self.waypoints = [at]
            return
        if self.chosen and self.chosen.shape is Shape.UNIT:
            # The square to use it from.
            self.waypoints = [] if at in self.waypoints or self.seen.standing_on(at) else [at]
            return
        preview = self.preview(point)
        if preview and preview.route and preview.route.squares and self._on_route(preview):
            if preview.route.end in self.waypoints:
                self.waypoints.remove(preview.route.end)
            else:
                self.waypoints.append(preview.route.end)

    def targets(self) -> list[Point]:
        """The middle of each unit, door, lever and so on that a click could be aimed at."""
        names = (name for offer in self.offers(Shape.UNIT) for name in offer.targets)
        units = [self.seen.units[name] for name in dict.fromkeys(names)]
        units += self._farther_off(units)
        doors = (middle_of(name) for offer in self.offers(Shape.DOOR) for name in offer.targets)
        squares = [unit.at for unit in units]
        squares += (
            at for offer in self.offers(Shape.SQUARE) if is_at_hand(offer) for at in offer.squares
        )
        if self.chosen and self.may_guess(self.chosen):
            squares += (mark.at for mark in lost(self.seen))
        return [*((x + 0.5, y + 0.5) for x, y in squares), *dict.fromkeys(doors)]

    def _farther_off(self, but: list[Unit]) -> list[Unit]:
        """Those that it would have to walk to, nearest first."""
        if self.decision.reaction or self.picked or not self.offers(Shape.UNIT):
            return []
        others = self.seen.enemies(self.unit)
        if self.chosen and self.chosen.ability:
            friends = self.seen.friends(self.unit)
            others += [friend for friend in friends if self._approaches.suits(self.chosen, friend)]
        others = [unit for unit in others if unit not in but]
        return sorted(others, key=lambda unit: self.unit.footprint.apart(unit.footprint))

    def preview(self, point: Point) -> Preview | None:
        """What a click on this point of the board, in squares, would do."""
        preview = None if self.grouped and not self.chosen else most_telling(self.candidates(point))
        if not preview or self.first or self.picked or self.waiving():
            return preview
        direct = preview if preview.allowed else None
        if self.chosen and direct and not self.waypoints:
            return direct
        if self.chosen and self.chosen.shape is Shape.SQUARE:
            aimed_afar = self.chosen.ability and not (direct or self.waypoints)
            return self._or(
                self._approaches.within_range(preview.order) if aimed_afar else None, preview
            )
        target = self.target_at(point)
        if not target or target is self.unit or preview.order.target != target.name:
            return preview
        blows, side = tuple(self.orders(point)), side_of(target, point)
        best = self._approaches.best(blows, direct, side, self.waypoints, cheapest=self.cheapest)
        return self._or(best, preview)

    def _or(self, better: Preview | None, plain: Preview) -> Preview | None:
        """A refusal is not shown while a way round it may yet be found."""
        return better or (None if self.tries.unfinished and not plain.allowed else plain)

    def friend_at(self, point: Point) -> str | None:
        """A unit there that could be given its order first."""
        there = self.seen.standing_on(square_at(point))
        return next((unit.name for unit in there if unit.name in self._others), None)

    def finished_at(self, point: Point) -> Unit | None:
        """A friend there that has had its turn, or has been given its order."""
        for unit in self.seen.standing_on(square_at(point)):
            friend = unit.side == self.unit.side and unit.name != self.unit.name
            if friend and (has_acted(unit) or unit.name in self.seen.intents):
                return unit
        return None

    def candidates(self, point: Point) -> list[Preview]:
        """Each meaning that a click could have, up to the first that is allowed."""
        return up_to_the_best(map(self.preview_of, self.orders(point)), self._is_a_gamble)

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

    def orders(self, point: Point) -> list[Order]:
        name, at = self.unit.name, square_at(point)
        via = tuple(map(square_name, self.waypoints))
        if self.first:
            after = corner_for(at, self.unit.span, self.onward) or at
            stay = self.unit.footprint.holds(at)
            return [
                self.first.order
                if stay
                else replace(self.first.order, then=square_name(after), via=via)
            ]
        for offer in self.offers(Shape.DOOR):
            for door in offer.targets:
                if is_on_the_doorstep(point, door) or (self.chosen and at in edge(door)):
                    return [Order(name, offer.action, door)]
        target = self.target_at(point)
        if offers := self.offers(Shape.SQUARE):
            where = target.name if target and not via else square_name(at)
            return [self._order_at(offers[0], tuple(dict.fromkeys((*via, where))))]
        if self.chosen and self.chosen.shape is Shape.NONE:
            return [Order(name, self.chosen.action, slot=self.slot)]
        if target and (offers := self.offers(Shape.UNIT)):
            names = tuple(dict.fromkeys((*self.picked, target.name)))
            return [self._order_at(offer, names) for offer in offers]
        if self.chosen and not self.picked and self.may_guess(self.chosen):
            return [self._order_at(self.chosen, (square_name(at),))]
        offers = self.offers(Shape.ROUTE)
        offers = [offer for offer in offers if not offer.refusal] or offers[:1]
        if not offers or (at == self.unit.at and not self.waypoints):
            return []
        goal = next(
            filter(None, (corner_for(at, self.unit.span, offer.squares) for offer in offers)), None
        )
        if goal is None and self._board.box.area > SMALL_BOARD:
            return []  # Looking for a way to a far square could take a whole-map search.
        end = square_name(goal or at)
        return [Order(name, offer.action, end, via, cheapest=self.cheapest) for offer in offers]
