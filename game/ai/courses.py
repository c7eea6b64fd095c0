"""A course of action: what a unit, or a whole side, means to do this round."""

from typing import NamedTuple

from game.ai.situation import Situation
from game.engine.orders import Order


class Course(NamedTuple):
    """Whatever it leaves unsaid is played as `tactical` would."""

    orders: tuple[Order, ...] = ()
    staying: frozenset[str] = frozenset()
    """The units that make no move but those in `orders`."""

    def take(self, now: Situation) -> tuple[Order | None, "Course"]:
        """The unit's next order that is still allowed, and what is then left."""
        left = list(self.orders)
        for order in self.orders:
            if order.unit == now.unit.name:
                left.remove(order)
                if order.action in now.decision.by_name and now.preview(order).allowed:
                    return order, self._replace(orders=tuple(left))
        return None, self._replace(orders=tuple(left))

    def before(self, other: "Course") -> "Course":
        """With the other's orders for the units that this one says nothing of."""
        named = self.staying.union(order.unit for order in self.orders)
        rest = (order for order in other.orders if order.unit not in named)
        return Course((*self.orders, *rest), self.staying | (other.staying - named))
