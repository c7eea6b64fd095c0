"""Which of a unit's actions that have no target now would have one after a move."""

from game.engine.foreseeing import after_move, standing_at
from game.engine.offers import Decision, Offer, Shape
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Square
from game.lazy import cached_property
from game.ui.ways import Previewer, Ways

_NEAREST = 3
"""Of enemies, and of friends, to see whether an action would have a target after a move."""


class Prospects:
    """It lasts for one decision."""

    def __init__(
        self, scenario: Scenario, decision: Decision, seen: State, preview_of: Previewer
    ) -> None:
        self._scenario, self._decision, self._seen = scenario, decision, seen
        self._unit, self._purposes = seen.units[decision.unit], scenario.system.purposes
        self._ways, self._preview_of = Ways(scenario, decision, seen), preview_of
        self._two_orders = not (decision.reaction or self._purposes.one_order)
        self._serves: dict[str, bool] = {}
        self._arrivals: dict[Square, Decision | None] = {}

    def would_serve(self, offer: Offer) -> bool:
        if (
            offer.shape is not Shape.UNIT
            or offer.action in self._purposes.charge
            or not self._two_orders
        ):
            return False
        if offer.action not in self._serves:
            self._serves[offer.action] = any(
                self._has_target(offer, there) and self._has_target(offer, self._after(at))
                for at, there in self._near_others.items()
            )
        return self._serves[offer.action]

    def _has_target(self, offer: Offer, there: Decision | None) -> bool:
        action = self._decision.by_name.get(offer.action)
        return bool(action and there and there.applies(action) and not there.offer(action).refusal)

    def _after(self, at: Square) -> Decision | None:
        if at not in self._arrivals:
            move = self._ways.move_to(self._ways.walks[:1], at, self._preview_of)
            self._arrivals[at] = after_move(self._scenario, self._decision, move) if move else None
        return self._arrivals[at]

    @cached_property
    def _near_others(self) -> dict[Square, Decision]:
        ends, unit = self._ways.ends(self._ways.walks[:1], within_band=True), self._unit
        friends = [
            other
            for other in self._seen.units.values()
            if other.side == unit.side and other != unit
        ]
        groups = (
            self._seen.enemies(unit),
            [friend for friend in friends if friend.hp < friend.max_hp] or friends,
        )
        others = (other for group in groups for other in sorted(group, key=self._apart)[:_NEAREST])
        squares = (self._ways.nearest(ends, other.footprint)[:1] for other in others)
        found = dict.fromkeys(at for nearest in squares for at in nearest)
        return {at: standing_at(self._decision, at) for at in found}

    def _apart(self, other: Unit) -> int:
        return self._unit.footprint.apart(other.footprint)
