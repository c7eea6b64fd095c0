"""Which orders went with one click, so that Undo and Redo treat them as one."""

from collections.abc import Collection, Sequence

from game.engine.events import Event
from game.engine.match import Match, orders_given
from game.engine.orders import Order
from game.lessons.practice import Practice
from game.ui.habits import Habits
from game.ui.plans import Plans


class Clicks:
    def __init__(self) -> None:
        self._unasked: set[int] = set()
        """The places in the record of the orders that followed from an earlier click."""
        self._plans: dict[int, Plans] = {}
        """What was still planned, by the number of orders given."""

    def note(self, match: Match, *, unasked: bool) -> None:
        """Before an order is given. It outdates whatever had been undone."""
        place = orders_given(match)
        self._unasked = {earlier for earlier in self._unasked if earlier < place}
        self._plans = {count: plans for count, plans in self._plans.items() if count <= place}
        if unasked:
            self._unasked.add(place)

    def keep(self, match: Match, plans: Plans) -> None:
        if plans == Plans():
            self._plans.pop(orders_given(match), None)
        else:
            self._plans[orders_given(match)] = plans

    def plans_at(self, match: Match) -> Plans:
        return self._plans.get(orders_given(match), Plans())

    def undo(
        self, match: Match, undoable: Sequence[Order], people: Collection[str], habits: Habits
    ) -> None:
        """Back to the last question that a person answered, or as near to it as is allowed."""
        sides = (match.state.units[order.unit].side for order in undoable)
        most = max((count for count, side in enumerate(sides, 1) if side in people), default=1)
        for _ in range(orders_given(match) if isinstance(match, Practice) else most):
            # The side may undo dice that it knows nothing of. They would fall the same again.
            if not match.undo(referee=True) or not (pending := match.pending):
                return
            was_asked = pending.side in people and not habits.answer(pending)
            if was_asked and orders_given(match) not in self._unasked:
                return

    def redo(self, match: Match) -> list[Event]:
        events = match.redo()
        while match.can_redo and orders_given(match) in self._unasked:
            events += match.redo()
        return events
