"""Record and Stop, on the playing screen."""

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.history import History
from game.engine.match import record_of
from game.render import shapes, theme
from game.ui.buttons import Button
from game.ui.canvas import Act, Canvas
from game.ui.demos.stretch import Stretch
from game.ui.dialogs import Question
from game.ui.keyboard import COMMAND, is_key
from game.ui.live_game import LiveGame

KEY = "Ctrl + R"


class Recorder:
    def __init__(self, live: LiveGame, back: Act) -> None:
        """`back` returns to the game."""
        self._live, self._shell, self._back = live, live.shell, back
        self._start: int | None = None
        """How many events there had been when Record was pressed."""

    @property
    def is_on(self) -> bool:
        return self._start is not None

    def toggle(self) -> None:
        if self.is_on:
            self._stop()
        elif self._live.match.outcome:
            self._shell.tell("The game is over. Open its replay (P) to make a demo of any stretch.")
        else:
            self._start, self._shell.before_leaving = len(self._live.playback.told), self._ask
            self._shell.tell("Recording. Play on, and press Stop to add captions and arrows.")

    def handle(self, event: Event) -> bool:
        """Says whether it was the recorder's key."""
        is_ours = is_key(event, pygame.K_r) and event.mod & COMMAND
        if is_ours:
            self.toggle()
        return bool(is_ours)

    def tick(self) -> bool:
        """Says whether the end of the game has stopped it."""
        if self._start is None:
            return False
        # Undo and the referee may go back past the start.
        self._start = min(self._start, len(self._live.match.events))
        if self._live.playback.state.outcome and not self._live.playback.busy:
            self._stop()
        return not self.is_on

    def draw(self, canvas: Canvas, board: Rect) -> None:
        if not self.is_on:
            return
        px, font = canvas.px, canvas.font(13, bold=True)
        rim = board.inflate(2 * px(7), 2 * px(7))
        pygame.draw.rect(canvas.surface, theme.THREAT, rim, px(3), px(6))
        text = f"Recording  ·  {KEY} stops"
        box = Rect(0, 0, font.width(text) + px(42), px(24))
        box.topright = rim.right, rim.y
        canvas.spot("Recording", box, self.toggle)
        canvas.card(box, theme.THREAT)
        dot = shapes.badge(2 * px(5), 0, theme.WHITE)
        shapes.stamp(canvas.surface, dot, (box.x + px(16), box.centery))
        canvas.text(text, (box.x + px(29), box.centery), font, theme.WHITE, "midleft")

    def _stop(self) -> None:
        assert self._start is not None
        live, start = self._live, self._start
        history = History(live.match.scenario, record_of(live.match))
        self._discard()
        if start >= len(history.events):
            self._shell.tell("Nothing happened, so nothing was recorded.")
            return
        # Whoever has the seat now is who will see it.
        side, fixed = live.playback.side, not live.is_spectacle
        stretch = Stretch(history, start, len(history.events), side, fixed, is_recorded=True)
        self._shell.edit_demo(stretch, self._back)

    def _discard(self) -> None:
        self._start = self._shell.before_leaving = None

    def _ask(self, then: Act) -> None:
        def discard() -> None:
            self._discard()
            then()

        if self._start == len(self._live.match.events):
            discard()
            return
        answers = [Button("Edit the demo", self._stop, "E"), Button("Discard", discard, "D")]
        text = "Stop, and make a demo of what has been recorded?"
        self._shell.show_dialog(Question(self._shell, "You are still recording", text, answers))
