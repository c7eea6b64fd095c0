"""The screen on which a stretch of a game becomes a lesson or a GIF."""

from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

import pygame
from pygame import Rect
from pygame.event import Event

from game.lessons.demo import Demo
from game.lessons.drawing import Drawing
from game.lessons.file import LONGEST_CAPTION, REFEREE, Lesson
from game.render import theme
from game.ui import bars, viewpoints
from game.ui.buttons import Button, draw_buttons, press
from game.ui.canvas import Act, Canvas
from game.ui.chronicle import Chronicle
from game.ui.demos.desk import HOLDS_SECRETS, DemoDesk
from game.ui.demos.pen import Change, Pen
from game.ui.demos.stretch import Stretch
from game.ui.dialogs import Prompt
from game.ui.form import Form
from game.ui.keyboard import key_name
from game.ui.keys import DEMO_KEYS, KeysDialog
from game.ui.lessons import exporting, stage, words
from game.ui.lessons.export import reading_time
from game.ui.lessons.player import LessonPlayer
from game.ui.screen import Shell
from game.ui.timeline import Timeline

_HOW_TO_DRAW = "Drag on the board for an arrow. Click to mark a square. Right-click removes either."


class DemoEditor:
    def __init__(self, shell: Shell, source: Stretch | Lesson, back: Act) -> None:
        self.desk = DemoDesk(shell, source)
        self._shell, self._back = shell, back
        self._outer_keeper, shell.keeper = shell.keeper, self
        self._form = Form()
        self.pen = Pen(self.demo.history.scenario.board.box, self._draw_with)
        self._running, self._rest = False, 0.0
        self._dragging = ""
        """On the timeline: the first end, the last end, or the step in view."""
        self._before_drag = self.demo
        self._lay_out()
        self.go_to(0)

    @property
    def demo(self) -> Demo:
        return self.desk.demo

    def go_to(self, index: int, *, watch: bool = False) -> None:
        self.index, self._running = max(0, min(index, len(self.demo.steps) - 1)), False
        self.slide = self.demo.slide(self.index)
        self._moving = stage.replay(self.slide)
        if not watch:
            self._moving.skip()

    def leave(self, then: Act) -> None:
        def go() -> None:
            self._shell.keeper = self._outer_keeper
            then()

        self._shell.show_screen(self)
        self.desk.save_or_discard(go)

    def take_file(self, path: Path) -> None:
        def open_it() -> None:
            self._back()
            keeper = self._shell.keeper
            take = keeper.take_file if keeper else self._shell.open_file
            take(path)

        self.leave(open_it)

    def tick(self, seconds: float) -> bool:
        if self._shell.dialog:
            return exporting.tick(self._shell)
        if self._moving.busy:
            self._moving.play(seconds)
            return True
        self._rest -= seconds
        if not self._running or self._rest > 0:
            return False
        self._running = self.index < self.demo.kept[-1]
        if self._running:
            self._run_from(self.index + 1)
        return True

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            if not self._form.handle_key(event) and not self.pen.key(event):
                self._key(event)
        elif event.type == pygame.MOUSEWHEEL:
            self._form.scroll(event.y)
        else:
            self._drag(event)
            self.pen.mouse(event)

    def draw(self, canvas: Canvas) -> None:
        px, demo = canvas.px, self.demo
        side = Rect(canvas.box.right - px(300), 0, px(300), canvas.box.height)
        main = Rect(px(20), 0, side.x - px(40), canvas.box.height)
        about = f"{bars.scale_and_rules(self.slide.scenario)}  ·  {self._filed()}"
        bars.draw_title(canvas, main, demo.title, about, self._top_buttons())
        footer = Rect(main.x, main.bottom - px(42), main.width, px(32))
        strip = Rect(main.x, footer.y - px(54), main.width, px(48))
        caption = Rect(main.x, strip.y - px(80), main.width, px(76))
        board = Rect(main.x, px(62), main.width, caption.y - px(72))
        moving = self._moving if self._moving.busy else None
        self.pen.draw(canvas.surface, stage.draw(canvas, board, self.slide, moving, self._scene))
        hovered = canvas.spot("caption", caption, self._ask_caption)
        canvas.card(caption, theme.HOVER if hovered else theme.RAISED)
        words.draw_caption(canvas, caption.inflate(-px(32), -px(10)), self.slide.caption, 19)
        self.timeline.draw(canvas, strip, self.index, (demo.kept[0], demo.kept[-1]))
        left = draw_buttons(canvas, footer, self._transport())
        trimmed = self.index not in demo.kept
        count = f"Step {self.index - demo.kept[0] + 1} of {len(demo.kept)}"
        text, ink = ("This step is trimmed away", theme.RISK) if trimmed else (count, theme.SOFT)
        canvas.text(text, footer.midleft, canvas.font(14), ink, "midleft", left - footer.x)
        room = bars.draw_side(canvas, side, "Demo", theme.RAISED, theme.WHITE)
        self._draw_form(canvas, Rect(room.x, px(46), room.width, room.height - px(56)))

    def _draw_form(self, canvas: Canvas, box: Rect) -> None:
        form, groups = self._form, self._groups()
        form.begin(canvas, box)
        for heading, buttons in groups.items():
            form.heading(heading)
            form.buttons(buttons, across=1 if heading == "Finish" else 2)
            if heading == "This step":
                form.note(_HOW_TO_DRAW)
            elif heading == "Trim":
                form.note("Or drag the ends of the timeline.")
            elif heading == "Finish" and self.demo.viewer:
                form.note(HOLDS_SECRETS, theme.GOLD)
        form.end()

    def _groups(self) -> dict[str, list[Button]]:
        demo, change = self.demo, self._change
        clear = partial(self._draw_with, lambda _: Drawing())
        whole = [
            Button("Title", self._ask_title, "N"),
            Button(
                "Threat", lambda: change(replace(demo, threat=not demo.threat)), "T", demo.threat
            ),
        ]
        if self.desk.offers_views:
            whole.append(Button(viewpoints.label(self.slide.side), self._next_view, "O"))
        return {
            "This step": [
                Button("Caption", self._ask_caption, "Enter"),
                Button("Clear drawing", clear if self.slide.drawing.squares else None, "C"),
            ],
            "Trim": [
                Button("Start here", lambda: change(demo.trimmed(first=self.index)), "["),
                Button("End here", lambda: change(demo.trimmed(last=self.index)), "]"),
            ],
            "The whole demo": whole,
            "Finish": [
                Button("Preview", self._preview, "P"),
                Button("Save as a lesson", self.desk.save, "S", self.desk.unsaved),
                Button("Export a GIF", self._export, "G"),
            ],
        }

    def _top_buttons(self) -> list[Button]:
        desk, shell = self.desk, self._shell
        return [
            Button("Undo", (lambda: self._show(desk.undo())) if desk.can_undo else None, "Z"),
            Button("Redo", (lambda: self._show(desk.redo())) if desk.can_redo else None, "Y"),
            Button("Keys", lambda: shell.show_dialog(KeysDialog(shell, DEMO_KEYS)), "?"),
            Button("Back", partial(self.leave, self._back), "Esc"),
        ]

    def _transport(self) -> list[Button]:
        index, later = self.index, self.index < len(self.demo.steps) - 1
        return [
            Button("Previous", partial(self.go_to, index - 1) if index else None, "←"),
            Button("Pause" if self._running else "Watch", self._run_or_pause, "Space"),
            Button("Next", partial(self.go_to, index + 1, watch=True) if later else None, "→"),
        ]

    def _key(self, event: Event) -> None:
        if event.key == pygame.K_HOME:
            self.go_to(self.demo.kept[0])
        elif event.key == pygame.K_END:
            self.go_to(self.demo.kept[-1])
        else:
            buttons = chain(*self._groups().values(), self._top_buttons(), self._transport())
            press(buttons, key_name(event))

    def _drag(self, event: Event) -> None:
        """On the timeline. A whole drag of one end is one change to undo."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self.timeline.box.collidepoint(event.pos):
                self._dragging = self.timeline.end_at(event.pos[0]) or "step"
                self._before_drag = self.demo
        elif event.type == pygame.MOUSEBUTTONUP and self._dragging:
            dragged, self.desk.demo, self._dragging = self.demo, self._before_drag, ""
            self._change(dragged)
        if self._dragging and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            index = self.timeline.stop_at(event.pos[0], self._dragging)
            if self._dragging != "step":
                self.desk.demo = self._before_drag.trimmed(**{self._dragging: index})
            self.go_to(index)

    def _lay_out(self) -> None:
        demo, history = self.demo, self.demo.history
        shown = [demo.slide(index) for index in range(len(demo.steps))]
        told = Chronicle(history.scenario).told(shown[0].side, history.events)
        self.timeline = Timeline(history, told, [step.until for step in demo.steps])
        self._scene, self._viewer = stage.scene_of(shown), demo.viewer

    def _change(self, demo: Demo) -> None:
        self.desk.change(demo, self.index)
        self._show(self.index)

    def _show(self, index: int) -> None:
        if self.demo.viewer != self._viewer:
            self._lay_out()
        self.go_to(index)

    def _draw_with(self, change: Change) -> None:
        self._change(self.demo.drawn(self.index, change(self.slide.drawing)))

    def _run_or_pause(self) -> None:
        if self._running:
            self._running = False
        else:
            kept = self.demo.kept
            self._run_from(self.index + 1 if self.index in kept[:-1] else kept[0])

    def _run_from(self, index: int) -> None:
        self.go_to(index, watch=True)
        self._running, self._rest = True, reading_time(self.slide)

    def _ask_caption(self) -> None:
        def take(text: str) -> None:
            self._change(self.demo.captioned(self.index, text))

        about = f"Up to {LONGEST_CAPTION} characters. Leave it empty for the words of the log."
        self._shell.show_dialog(
            Prompt(self._shell, "Caption", take, self.slide.caption, about=about)
        )

    def _ask_title(self) -> None:
        def take(text: str) -> None:
            self._change(self.demo.titled(text))

        self._shell.show_dialog(Prompt(self._shell, "Title", take, self.demo.title))

    def _next_view(self) -> None:
        side = viewpoints.after(self.slide.side, self.slide.before)
        self._change(self.demo.seen_by(side or REFEREE))

    def _preview(self) -> None:
        shell, title = self._shell, self.demo.title
        leave = Button("Edit", partial(shell.show_screen, self), "Esc")
        shell.show_screen(LessonPlayer(shell, title, title, self.demo.slides(), leave))

    def _export(self) -> None:
        shell, title = self._shell, self.demo.title
        shell.show_dialog(exporting.Exporting(shell, title, title, self.demo.slides(), ".gif"))

    def _filed(self) -> str:
        file = self.desk.file
        return "not saved" if self.desk.unsaved or not file else f"saved as {file.name}"
