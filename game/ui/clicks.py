"""Which orders went with one click, so that Undo and Redo treat them as one."""

from collections.abc import Callable

from game.engine.events import Event
from game.engine.match import Match, orders_given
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
        self._unasked = {one for one in self._unasked if one < place}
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

    def undo(self, match: Match, most: int, nobody_is_asked: Callable[[], object]) -> None:
        """Back to the last question that a person answered, or by `most` orders."""
        for _ in range(most):
            # The side may undo dice that it knows nothing of. They would fall the same again.
            if not match.undo(referee=True):
                return
            if orders_given(match) not in self._unasked and not nobody_is_asked():
                return

    def redo(self, match: Match) -> list[Event]:
        events = match.redo()
        while match.can_redo and orders_given(match) in self._unasked:
            events += match.redo()
        return events
