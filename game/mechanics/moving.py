"""An order to move to a square: how far the unit may go, and how far along its route it gets."""

from collections.abc import Callable

from msgspec import Struct

from game.engine.orders import Order
from game.engine.previews import Preview
from game.errors import Refused
from game.grid.steps import Route
from game.mechanics.climb import Climber, Progress
from game.mechanics.flight import Change
from game.mechanics.walk import Walker


class Leg(Struct, frozen=True):
    walker: Walker
    route: Route
    """All that was asked for."""
    allowance: float
    barred: Refused | None
    """Why it cannot move at all. The route is shown even so."""
    progress: Progress | None
    """Where a face is too high for the allowance."""

    @classmethod
    def of(
        cls, walker: Walker, allowance: Callable[[], float], route_for: Callable[[float], Route]
    ) -> "Leg":
        """Both functions may refuse. The second is given what the first comes to."""
        try:
            most, barred = allowance(), None
        except Refused as refused:
            most, barred = 0, refused
        try:
            route = route_for(most)
        except Refused as refused:
            raise barred or refused from None
        progress = walker.progress(route, most) if isinstance(walker, Climber) else None
        return cls(walker, route, most, barred, progress)

    @property
    def taken(self) -> Route:
        """The part that this order covers."""
        return self.progress.route if self.progress else self.route

    @property
    def climb(self) -> Change | None:
        """The move straight up or down, where it gets no farther than its own square."""
        if self.progress and isinstance(self.walker, Climber) and not self.taken.squares:
            return self.walker.change_to(self.progress.feet)
        return None

    def refusal(self, rule: str) -> Refused | None:
        if self.progress:
            return None
        return self.barred or self.walker.overreach(self.route, self.allowance, rule)

    def preview(self, order: Order, title: str, rule: str) -> Preview:
        preview = self.walker.preview(order, title, self.route, self.allowance)
        preview.refusal = self.refusal(rule)
        return preview

    def cut_short(self, preview: Preview) -> Preview:
        """The finished preview, with where it leaves off if that is part of the way."""
        if self.progress and isinstance(self.walker, Climber):
            return self.walker.falling_short(preview, self.progress, self.allowance)
        return preview
