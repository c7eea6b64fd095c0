"""One page of the referee's desk: its controls, and what it does with the board."""

from collections.abc import Callable, Mapping

from pygame import Rect
from pygame.event import Event

from game.engine.rulings import Ruling
from game.engine.scenario import Scenario
from game.engine.state import State
from game.errors import choose
from game.grid.squares import Box, Square
from game.render.view import View
from game.ui.canvas import Canvas
from game.ui.dialogs import Choice, Prompt
from game.ui.form import Form
from game.ui.live_game import LiveGame
from game.ui.tooltip import Tip

Rule = Callable[[Ruling], None]


class Page:
    HEIGHT = 230
    """The most room that its controls take from the log."""

    def __init__(self, live: LiveGame, rule: Rule) -> None:
        self.live, self.rule, self.form = live, rule, Form()

    @property
    def scenario(self) -> Scenario:
        return self.live.match.scenario

    @property
    def state(self) -> State:
        return self.live.match.state

    def open(self) -> None:
        self.form.focus = None

    def fill(self, form: Form) -> None:
        """Lay out its controls."""

    def draw(self, canvas: Canvas, room: Rect) -> int:
        """Draws at the top of `room`, and returns where it ends."""
        box = Rect(
            room.x, room.y, room.width, min(canvas.px(self.HEIGHT), room.height - canvas.px(140))
        )
        self.form.begin(canvas, box)
        self.fill(self.form)
        self.form.end()
        return box.bottom

    def key(self, event: Event) -> bool:
        """Says whether it was one of the page's."""
        return self.form.handle_key(event)

    def mark(self, canvas: Canvas, view: View, at: Square | None) -> None:
        """Show on the board what a click on this square would do."""

    def tip(self, at: Square) -> Tip | None:
        return None

    def covers(self, at: Square) -> Box:
        """The part of the board that its tip keeps clear of."""
        return Box(*at)

    def click(self, at: Square, *, shift: bool) -> None:
        raise NotImplementedError

    def pick(
        self, title: str, known: Mapping[str, str], take: Callable[[str], object], lit: str = ""
    ) -> None:
        """Ask for one of these words, each shown with a few more about it."""
        choices = [Choice(word, word, about) for word, about in known.items()]
        shell = self.live.shell
        shell.show_dialog(
            Prompt(shell, title, lambda word: take(choose("choice", word, known)), lit, choices)
        )
