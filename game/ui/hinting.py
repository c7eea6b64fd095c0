"""The Hint button: the expert's move, shown on the board with its reasons."""

from pygame import Rect

from game.ai.hints import Hint, hint
from game.engine.previews import Preview
from game.render import theme
from game.ui import tooltip
from game.ui.aim import Aim
from game.ui.canvas import Canvas
from game.ui.live_game import LiveGame
from game.ui.pondering import Pondering
from game.ui.tooltip import Line, Tip


class Hinting:
    """A hint lasts as long as the decision that it was asked about."""

    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self.offered = True
        self._thought: Pondering[Hint] | None = None

    @property
    def advice(self) -> Hint | None:
        return self._thought.result if self._thought else None

    def toggle(self) -> None:
        decision = self._live.decision
        if self._thought or not (decision and self.offered):
            self._thought = None
        else:
            self._thought = Pondering(decision, hint(self._live.match, decision.unit))

    def tick(self) -> bool:
        """Says whether there is anything new to show."""
        # It is put back only if all goes well, so that a fault leaves no card thinking for ever.
        thought, self._thought = self._thought, None
        if not thought or thought.about is not self._live.decision:
            return thought is not None
        is_news = not thought.done and thought.go_on()
        self._thought = thought
        return is_news

    def preview(self, aim: Aim) -> Preview | None:
        current = self._thought and self._thought.about is aim.decision
        return aim.preview_of(self.advice.order) if current and self.advice else None

    def draw(self, canvas: Canvas, near: Rect, inside: Rect, avoid: list[Rect]) -> list[Rect]:
        """Returns the room that it has taken."""
        if not self._thought:
            return []
        tip = tooltip.fitted(canvas, self._tip(), inside.height)
        box = tooltip.place(tooltip.size_of(canvas, tip), near, inside, avoid)
        tooltip.draw(canvas, tip, box, theme.GOLD)
        return [box]

    def _tip(self) -> Tip:
        if not (advice := self.advice):
            return Tip("Hint", "", (tooltip.hint("The expert is thinking…"),))
        then = [Line(f"Then: {advice.then}", theme.GOLD)] if advice.then else []
        lines = *then, *map(Line, advice.reasons), tooltip.hint("Q hides this.")
        return Tip(f"Hint: {advice.title}", "", lines)
