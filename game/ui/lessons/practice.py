"""The playing screen as a learner has it: a strip below gives the task, and the way back."""

from collections.abc import Sequence

from pygame import Rect

from game.lessons.practice import Attempt, Practice, Verdict
from game.render import theme
from game.ui.buttons import Button, draw_buttons
from game.ui.canvas import Canvas
from game.ui.lessons.words import draw_caption
from game.ui.play import Play
from game.ui.screen import Shell


class PracticeScreen(Play):
    def __init__(self, shell: Shell, match: Practice, task: str, buttons: Sequence[Button]) -> None:
        super().__init__(shell, match)
        self.live.autosaves = self.live.refereed = self.live.curtains = False
        self.live.ends_turns = False  # The task may be what happens when the learner ends a turn.
        self.live.computer_sides.clear()
        # The expert plays to win, which is seldom the task.
        self.unplayed_due = self.hinting.offered = False
        shell.tell("")  # The strip gives the goal.
        self._task, self._ways_out = task, buttons
        self._attempt = match if isinstance(match, Attempt) else None

    @property
    def verdict(self) -> Verdict | None:
        """On a puzzle, once the player has seen what led to it."""
        return self._attempt.verdict if self._attempt and not self.live.playback.busy else None

    def show_result(self) -> None:
        if self._attempt:
            self.shell.tell("")  # The strip gives the verdict, which a win alone does not decide.
        else:
            super().show_result()

    def draw(self, canvas: Canvas) -> None:
        canvas.rule_ids = True  # The rule is the point of a lesson.
        px, whole, verdict = canvas.px, canvas.box, self.verdict
        strip = Rect(0, whole.bottom - px(58), whole.width, px(58))
        canvas.box = Rect(0, 0, whole.width, strip.y)
        super().draw(canvas)
        canvas.box, text, ground = whole, self._task, theme.RAISED
        if verdict:
            failed = f"Not solved. {verdict.why} Undo, or start again."
            text = f"Solved! {verdict.why}" if verdict.solved else failed
            ground = theme.mix(theme.NIGHT, theme.GOOD if verdict.solved else theme.THREAT, 0.4)
        canvas.spot("task", strip)
        canvas.surface.fill(theme.mix(ground, theme.NIGHT, 0.35), strip)
        canvas.surface.fill(theme.GOLD, Rect(strip.topleft, (strip.width, max(1, px(1.5)))))
        room = strip.inflate(-px(32), -px(8))
        room.width = draw_buttons(canvas, room.inflate(0, -px(16)), self._ways_out) - room.x
        draw_caption(canvas, room, text, 17)
