"""The questions that a player puts to the rules at one decision, each as cheaply as it can."""

from collections.abc import Callable, Iterator, Sequence

from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.grid.squares import Square, square_name


class Choices:
    def __init__(self, decision: Decision, preview: Callable[[Order], Preview]) -> None:
        self.decision, self.preview = decision, preview
        self._offers: dict[str, Offer | None] = {}

    def offers(self, names: Sequence[str], *shapes: Shape) -> Iterator[Offer]:
        """Those that can be taken up, in the order of `names`. Each is worked out when reached."""
        by_name, turn = self.decision.by_name, self.decision.turn
        for name in names:
            action = by_name.get(name)
            if action and (not shapes or action.shape in shapes):
                if name not in self._offers:
                    is_open = action.has_time(turn) and action.applies(turn)
                    self._offers[name] = self.decision.offer(action) if is_open else None
                if (offer := self._offers[name]) and not offer.refusal:
                    yield offer

    def may(self, names: Sequence[str]) -> bool:
        """Whether any of these might be taken up, at a glance. It may still have no target."""
        by_name, turn = self.decision.by_name, self.decision.turn
        for name in names:
            if (action := by_name.get(name)) and action.has_time(turn) and action.applies(turn):
                return True
        return False

    def can(self, name: str) -> bool:
        return any(self.offers([name]))

    def knows(self, names: Sequence[str]) -> bool:
        """Whether any of these is among its actions, though it may be refused just now."""
        return any(map(self.knows_how_to, names)) if names else False

    def knows_how_to(self, name: str) -> bool:
        action = self.decision.by_name.get(name)
        return action is not None and action.applies(self.decision.turn)

    def order(self, action: str, target: str | Square | None = None) -> Order:
        name = square_name(target) if isinstance(target, tuple) else target
        return Order(self.decision.unit, action, name)

    def try_order(self, action: str, target: str | Square | None = None) -> Preview | None:
        """Its preview, if it is allowed."""
        known = self.decision.by_name.get(action)
        if not (known and known.has_time(self.decision.turn)):
            return None
        preview = self.preview(self.order(action, target))
        return preview if preview.allowed else None
