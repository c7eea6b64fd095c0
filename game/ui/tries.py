"""Blows tried from other squares. Answers are kept, so a search can go on in the next frame."""

from collections.abc import Callable

from game.engine.foreseeing import after_move, preview_in, standing_at
from game.engine.offers import Decision
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.grid.squares import Square
from game.ui import pondering
from game.ui.pondering import Steps
from game.ui.ways import Previewer

Blows = tuple[Order, ...]
"""Orders at one target. From any square, the first that is allowed is meant."""
_BLOWS_A_STEP = 6
"""They take about as long as one move."""


class Tries:
    def __init__(self, scenario: Scenario, decision: Decision, preview_of: Previewer) -> None:
        self._scenario, self._decision, self._preview_of = scenario, decision, preview_of
        self._moves: dict[Order, Preview] = {}
        self._blows: dict[tuple[Blows, Square | Order], Preview | None] = {}
        self._found: dict[object, Preview | None] = {}
        self._gave_up_in: pondering.Frame | None = None
        self._searching = False
        self._step_left: int | None = None
        """Within `in_steps`, how many more blows may be tried before a pause."""

    @property
    def unfinished(self) -> bool:
        """Whether a search has run out of time in this frame."""
        return pondering.is_paced() and self._gave_up_in is pondering.this_frame()

    def search(self, look: Callable[[], Preview | None], key: object) -> Preview | None:
        """What it finds, which is kept. None, too, while it needs another frame."""
        if key not in self._found and not self.unfinished:
            self._searching = True
            try:
                self._found[key] = look()
            except pondering.OutOfTime:
                self._gave_up_in = pondering.this_frame()
            finally:
                self._searching = False
        return self._found.get(key)

    def in_steps(self, ask: Callable[[], object]) -> Steps[None]:
        """Ask over and over, getting a little further each time, until its search is done."""
        while True:
            self._step_left = _BLOWS_A_STEP
            try:
                ask()
            finally:
                stopped, self._gave_up_in, self._step_left = self.unfinished, None, None
            yield None
            if not stopped:
                return

    def move(self, order: Order) -> Preview:
        if order not in self._moves:
            self._moves[order] = self._preview_of(order)
            self._mind_the_time(_BLOWS_A_STEP)
        return self._moves[order]

    def from_square(self, blows: Blows, at: Square) -> Preview | None:
        """A first guess, which leaves out what getting there would spend."""
        if (blows, at) not in self._blows:
            self._keep((blows, at), standing_at(self._decision, at))
        return self._blows[blows, at]

    def after(self, blows: Blows, move: Preview) -> Preview | None:
        if (blows, move.order) not in self._blows:
            self._keep((blows, move.order), after_move(self._scenario, self._decision, move))
        return self._blows[blows, move.order]

    def _keep(self, key: tuple[Blows, Square | Order], there: Decision | None) -> None:
        previews = (preview_in(there, order) for order in key[0]) if there else ()
        # One that is a move itself, as a charge is, does not follow another.
        self._blows[key] = next(
            (preview for preview in previews if preview and not preview.route), None
        )
        self._mind_the_time(1)

    def _mind_the_time(self, spent: int) -> None:
        """Only after something new has been kept, so that every frame gets further."""
        if not (self._searching and pondering.is_paced()):
            return
        if self._step_left is None:
            pondering.mind_the_time()
            return
        self._step_left -= spent
        if self._step_left <= 0:
            raise pondering.OutOfTime
