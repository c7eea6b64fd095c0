"""A move and a blow in one click: which square to strike from, and how to get there."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.engine.arms import Arms
from game.engine.offers import Decision, Offer
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Box, Square, footprint, square, square_name
from game.lazy import cached_property
from game.ui.move_and_blow import joined
from game.ui.tries import Blows, Tries
from game.ui.ways import Previewer, Ways

_MOST_GUESSED, _MOST_WALKED = 48, 10
"""Squares from which the blow is tried, and those of them to which a route is then found."""
_LEAST_ODDS = 0.1
"""Of a rolled move that is worth planning a blow after."""
_SAME_SIDE = math.cos(math.radians(35))
_MOST_COMPARED = 3
"""Of the moves toward an enemy, for the safest."""


class _Guess(NamedTuple):
    at: Square
    blow: Preview


class Approaches:
    """It lasts for one decision, and keeps all that it works out."""

    def __init__(
        self, scenario: Scenario, decision: Decision, seen: State, preview_of: Previewer
    ) -> None:
        self._scenario, self._decision, self._seen = scenario, decision, seen
        self._unit, self._purposes = seen.units[decision.unit], scenario.system.purposes
        self._ways = Ways(scenario, decision, seen)
        self.tries = Tries(scenario, decision, preview_of)
        self._two_orders = not (decision.reaction or self._purposes.one_order)
        self._guesses: dict[Blows, list[_Guess]] = {}
        self._too_far: dict[tuple[Blows, str], float] = {}
        """The least cost of each kind of move that has been found to leave no time for the blow."""

    def best(
        self,
        blows: Blows,
        direct: Preview | None,
        side: Square | None,
        via: Sequence[Square],
        *,
        cheapest: bool,
    ) -> Preview | None:
        """`direct` is what one order can do. `side` is a step from the target, toward a side."""
        key = blows, direct and direct.order, side, tuple(via), cheapest
        return self.tries.search(partial(self._choose, blows, direct, side, via, cheapest), key)

    def suits(self, offer: Offer, other: Unit) -> bool:
        """Whether the action could be aimed at that unit, from nearby."""
        return self._only_too_far((Order(self._unit.name, offer.action, other.name),), other)

    def within_range(self, order: Order) -> Preview | None:
        """The shortest safe move after which an order aimed at a square would be allowed."""
        if not self._two_orders or not order.target:
            return None
        aimed = self._seen.units.get(order.target)
        place = aimed.footprint if aimed else Box(*square(order.target))

        def search() -> Preview | None:
            guesses = self._try_from((order,), self._in_range((order,), place, set()))
            return self._first_safe((order,), guesses, cheapest=False)

        return self.tries.search(search, order)

    def _choose(
        self,
        blows: Blows,
        direct: Preview | None,
        side: Square | None,
        via: Sequence[Square],
        cheapest: bool,
    ) -> Preview | None:
        target = self._seen.units[blows[0].target or ""]
        if not self._two_orders:
            return direct or self._sidle(blows, target) or self._toward(blows, target)
        if via:
            return self._from_waypoint(blows, via, cheapest) or direct
        if direct and not (side or self._could_do_better(direct, target)):
            return direct
        best = direct
        if not direct or self._could_do_better(direct, target):
            walked = self._first_safe(blows, self._guessed(blows, target), cheapest)
            if walked and (not direct or self._beats(walked, direct, target)):
                best = walked
        if best and side and self._is_close(best.route.end if best.route else None, target):
            return self._from_side(blows, target, side, best, cheapest) or best
        if best and self._throws(best, target):
            return self._closing_in(blows, target, best) or best
        return best or self._toward(blows, target)

    def _throws(self, way: Preview, target: Unit) -> bool:
        """Whether it is a shot by one that would rather fight hand to hand."""
        afar = not self._is_close(way.route.end if way.route else None, target)
        return afar and self._fights_close and way.order.action in self._purposes.strike

    def _closing_in(self, blows: Blows, target: Unit, throw: Preview) -> Preview | None:
        """The throw after as long a move toward the target as costs it nothing."""
        for at in self._stops_toward(self._ways.walks[:1], target):
            found = self._walk(blows, at, (), cheapest=False)
            safe = found and found.free_attacks <= throw.free_attacks
            if found and safe and _chance(found) >= _chance(throw):
                stay = () if throw.route else (Note("To stay where it is, choose Attack first."),)
                return replace(found, notes=(*found.notes, *stay))
        return None

    def _could_do_better(self, direct: Preview, target: Unit) -> bool:
        """A charge, or a throw by one that is better hand to hand."""
        if direct.route:
            return not direct.stops or bool(direct.short)
        return self._fights_close and not self._is_close(None, target)

    def _beats(self, walked: Preview, direct: Preview, target: Unit) -> bool:
        def merit(way: Preview) -> tuple[bool, int, float, float]:
            damage = way.outcomes[target.name].damage if target.name in way.outcomes else 0
            chance = _chance(way) if direct.route else 0
            return not way.short, -way.free_attacks, chance, round(damage, 6)

        # A walk leaves more of the turn than a charge does, and less than a throw.
        return merit(walked) >= merit(direct) if direct.route else merit(walked) > merit(direct)

    def _from_waypoint(self, blows: Blows, via: Sequence[Square], cheapest: bool) -> Preview | None:
        """From the last one if it will do, and otherwise by way of them all."""
        if found := self._walk(blows, via[-1], via[:-1], cheapest):
            return found
        guesses = self._guessed(blows, self._seen.units[blows[0].target or ""])
        onward = sorted(guesses, key=lambda guess: math.dist(guess.at, via[-1]))
        ways = (self._walk(blows, guess.at, via, cheapest) for guess in onward[:_MOST_WALKED])
        return next(filter(None, ways), None)

    def _from_side(
        self, blows: Blows, target: Unit, side: Square, best: Preview, cheapest: bool
    ) -> Preview | None:
        """A slip of the pointer must not cost a free attack, so it takes a waypoint to risk one."""

        def aligned(at: Square) -> float:
            dx, dy = (at[n] - target.at[n] + (self._unit.span - target.span) / 2 for n in (0, 1))
            return (dx * side[0] + dy * side[1]) / (math.hypot(dx, dy) * math.hypot(*side) or 1)

        if aligned(best.route.end if best.route else self._unit.at) >= _SAME_SIDE:
            return best
        guesses = [
            guess
            for guess in self._guessed(blows, target)
            if aligned(guess.at) >= _SAME_SIDE and self._is_close(guess.at, target)
        ]
        found = self._first_safe(blows, guesses, cheapest)
        return found if found and found.free_attacks <= best.free_attacks else None

    def _guessed(self, blows: Blows, target: Unit) -> list[_Guess]:
        """The squares that the blow could come from, with the likeliest and cheapest first."""
        if blows not in self._guesses:
            costs = self._ends
            close = [at for at in costs if self._is_close(at, target)]
            found = self._try_from(blows, close)
            if not (found and self._fights_close):
                found += self._try_from(blows, self._in_range(blows, target.footprint, {*close}))
            found.sort(
                key=lambda guess: (
                    guess.at not in self._within_one_move,
                    -_chance(guess.blow) * self._ways.odds(guess.at),
                    costs[guess.at],
                    math.dist(guess.at, self._unit.at),
                )
            )
            self._guesses[blows] = found
        return self._guesses[blows]

    def _in_range(self, blows: Blows, place: Box, but: set[Square]) -> list[Square]:
        """A fair sample of the squares, if there are many: the nearest, and some of the rest."""
        arms, names = self.arms, {blow.action for blow in blows}
        ranges = [power.range for power in arms.powers if power.action in names]
        if not all(self._decision.by_name[name].ability for name in names) or not ranges:
            ranges.append(math.inf if arms.range else 0)
        squares = [
            at
            for at in sorted(self._within_one_move, key=self._ends.__getitem__)
            if at not in but and self._body(at).apart(place) <= max(ranges)
        ]
        half = _MOST_GUESSED // 2
        rest = self._ways.nearest(squares[half:], place)
        return [*squares[:half], *rest[: half // 2], *rest[half // 2 :: len(rest) // half * 2 + 1]]

    def _try_from(self, blows: Blows, squares: Sequence[Square]) -> list[_Guess]:
        tried = ((at, self.tries.from_square(blows, at)) for at in squares)
        return [_Guess(at, blow) for at, blow in tried if blow]

    def _first_safe(self, blows: Blows, guesses: list[_Guess], cheapest: bool) -> Preview | None:
        if cheapest:
            guesses = sorted(guesses, key=lambda guess: self._ends[guess.at])
        # A step that never provokes may be the one safe way, however poor its chance.
        steps = self._ways.ends(self._ways.offered(self._purposes.shift))
        more = (guess for guess in guesses[_MOST_WALKED:] if guess.at in steps)
        best = None
        for guess in (*guesses[:_MOST_WALKED], *more):
            found = self._walk(blows, guess.at, (), cheapest)
            if found and (not best or found.free_attacks < best.free_attacks):
                best = found
            if best and (cheapest or not best.free_attacks):
                break
        return best

    def _walk(
        self, blows: Blows, at: Square, via: Sequence[Square], cheapest: bool
    ) -> Preview | None:
        """By the first kind of move that is safe and leaves the blow; or else by the safest."""
        best = None
        for move, cost in self._moves_to(blows, at, via, cheapest):
            if best and move.free_attacks >= best.free_attacks:
                continue
            if blow := self.tries.after(blows, move):
                best = joined(move, blow)
                if not best.free_attacks:
                    break
            elif not (via or move.provokes) and self.tries.from_square(blows, at):
                self._too_far[blows, move.order.action] = cost
        return best

    def _moves_to(
        self, blows: Blows, at: Square, via: Sequence[Square], cheapest: bool
    ) -> Iterator[tuple[Preview, float]]:
        for offer in self._moves:
            cost = offer.squares.get(at, math.inf)
            if cost < self._too_far.get((blows, offer.action), math.inf):
                stops = tuple(map(square_name, via))
                order = Order(self._unit.name, offer.action, square_name(at), stops, (), cheapest)
                move = self.tries.move(order)
                if move.allowed and move.route and not move.short:
                    yield move, cost

    def _sidle(self, blows: Blows, target: Unit) -> Preview | None:
        """Where one order is both a short move and a blow."""
        moves = self._ways.offered(self._purposes.sidle)
        ends = self._ways.ends(moves)
        close = sorted((at for at in ends if self._is_close(at, target)), key=ends.__getitem__)
        for guess in self._try_from(blows, close):
            if move := self._ways.move_to(moves, guess.at, self.tries.move):
                return replace(move, notes=(Note(f"Brings {target.name} in reach."), *move.notes))
        return None

    def _toward(self, blows: Blows, target: Unit) -> Preview | None:
        """Only if distance is all that stops it, or a second click on an enemy would move it."""
        if self._decision.reaction or not self._only_too_far(blows, target):
            return None
        walks = [walk for walk in self._ways.walks if walk.action not in self._purposes.sidle]
        walks = walks if self._fights_close else walks[:1]
        ends = self._stops_toward(walks, target)
        moves = (self._ways.move_to(walks, at, self.tries.move) for at in ends)
        found = list(islice(filter(None, moves), _MOST_COMPARED))
        if not (move := min(found, key=lambda move: move.free_attacks, default=None)):
            return None
        can = "is unlikely to" if move.stops else "cannot"
        why = Note(f"{target.name} {can} be reached this turn.")
        return replace(move, title=f"Move toward {target.name}", notes=(why, *move.notes))

    def _stops_toward(self, walks: Sequence[Offer], target: Unit) -> list[Square]:
        around = self._ways.around(target.footprint, 1) or self._ways.around(target.footprint, 2)
        ends = self._ways.toward(walks, around[:2], target.footprint, self.tries.move)
        return ends[:_MOST_WALKED]

    def _only_too_far(self, blows: Blows, target: Unit) -> bool:
        around = (at for by in (1, 3) for at in self._ways.around(target.footprint, by)[:4])
        return any(self.tries.from_square(blows, at) for at in around)

    @cached_property
    def _moves(self) -> list[Offer]:
        """A step comes before a run, which would spend what a step leaves."""
        walks, purposes = self._ways.walks, self._purposes
        others = self._ways.offered((*purposes.shift, *purposes.move_and_fire))
        return [*walks[:1], *others, *walks[1:]]

    @cached_property
    def _ends(self) -> dict[Square, float]:
        ends = self._ways.ends(self._moves)
        return {at: cost for at, cost in ends.items() if self._ways.odds(at) >= _LEAST_ODDS}

    @cached_property
    def _within_one_move(self) -> dict[Square, float]:
        moves = [offer for offer in self._moves if offer.action not in self._purposes.run]
        ends = self._ways.ends(moves, within_band=True)
        return {at: cost for at, cost in ends.items() if at in self._ends}

    @cached_property
    def arms(self) -> Arms:
        return self._scenario.rules.arms(self._unit)

    @cached_property
    def _fights_close(self) -> bool:
        return not self.arms.shoots

    @cached_property
    def _reach(self) -> int:
        return max(1, self.arms.reach)

    def _is_close(self, at: Square | None, target: Unit) -> bool:
        return self._body(at or self._unit.at).apart(target.footprint) <= self._reach

    def _body(self, at: Square) -> Box:
        return footprint(at, self._unit.span)


def _chance(preview: Preview) -> float:
    return 1 if preview.chance is None else round(preview.chance, 6)
