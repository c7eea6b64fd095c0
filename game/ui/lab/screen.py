"""The screen that plays an encounter a thousand times, and lays the results over its board."""

import webbrowser
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.scenario import Scenario, side_name
from game.formats.drafts.draft import Draft
from game.grid.squares import Square, square_name
from game.lab.check import check
from game.render import heat, overlays, shapes, still, theme, tokens
from game.render.scenery import Scenery
from game.ui import bars
from game.ui.buttons import Button, press
from game.ui.camera import Camera
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import key_name
from game.ui.keys import LAB_KEYS, KeysDialog
from game.ui.lab.figures import Figures
from game.ui.lab.questions import Questions
from game.ui.lab.trial import Trial, as_it_is
from game.ui.opponent import ask_then_play
from game.ui.replay import Replay
from game.ui.screen import Screen, Shell
from game.ui.steering import Steering

_EXAMPLES = {"t": "Typical", "b": "Best", "w": "Worst"}


class LabScreen:
    """`back` is the screen to return to. With the scenario's `draft`, changes can be tried."""

    def __init__(
        self,
        shell: Shell,
        scenario: Scenario,
        back: Screen,
        draft: Callable[[], Draft] | None = None,
    ) -> None:
        self.trial = as_it_is(scenario)
        self._framed, self.camera = scenario.board.box, Camera(scenario.board.box)
        self.shown: int | None = 0
        """Which heat map is over the board."""
        self._shell, self._back = shell, back
        self._questions = Questions(shell, scenario, draft, self._begin)
        self._scenery, self._findings = lru_cache(4)(Scenery), lru_cache(16)(check)
        self._figures = Figures()
        self._steering = Steering(self.camera, self._figures)

    @property
    def _scenario(self) -> Scenario:
        """The one whose figures are shown."""
        return self.trial.summary.scenario

    def tick(self, seconds: float) -> bool:
        return self.trial.poll()

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            self._steering.mouse(event)
            return
        acts: dict[str, Act] = {
            **{str(number + 1): partial(self._toggle, number) for number in range(3)},
            **{key: partial(self._watch, number) for number, key in enumerate(_EXAMPLES)},
            "n": self._next_answer,
            "s": self.trial.stop,
        }
        if act := acts.get(event.unicode.lower()):
            act()
        elif not press(self._buttons(), key_name(event)):
            self._steering.key(event)

    def _buttons(self) -> Iterator[Button]:
        yield Button("What if?", self._questions.ask, "I")
        if draft := self.trial.answer.draft:
            yield Button("Save", lambda: self._questions.save(draft()), "V")
        yield Button("Report", self._report if self.trial.summary.games else None, "R")
        yield Button("Play", self._play, "P")
        yield Button("Keys", self._show_keys, "?")
        yield Button("Back", self._leave, "Esc")

    def _begin(self, trial: Trial) -> None:
        self.trial.stop()
        self.trial = trial
        self._figures.to_the_top()

    def _next_answer(self) -> None:
        labels = [answer.summary.label for answer in self.trial.answers]
        self.trial.chosen = labels[(labels.index(self.trial.summary.label) + 1) % len(labels)]

    def _show_keys(self) -> None:
        self._shell.show_dialog(KeysDialog(self._shell, LAB_KEYS))

    def _toggle(self, number: int) -> None:
        self.shown = None if self.shown == number else number

    def _watch(self, number: int) -> None:
        if examples := self.trial.summary.examples:
            shell, game = self._shell, self.trial.answer.game(examples[number].seed)
            replay = Replay(shell, game, partial(shell.show_screen, self))
            replay.run_or_pause()
            shell.show_screen(replay)
            shell.tell(f"{examples[number].name}: {examples[number].story}")

    def _report(self) -> None:
        path = self.trial.write_report()
        webbrowser.open(path.resolve().as_uri())
        self._shell.tell(f"The report is saved as {path}")

    def _play(self) -> None:
        self.trial.stop()
        ask_then_play(self._shell, self._scenario)

    def _leave(self) -> None:
        self.trial.stop()
        self._shell.show_screen(self._back)

    def draw(self, canvas: Canvas) -> None:
        px, scenario = canvas.px, self._scenario
        if scenario.board.box != self._framed:  # The fights of a day have maps of their own.
            self._framed, self.camera = scenario.board.box, Camera(scenario.board.box)
            self._steering = Steering(self.camera, self._figures)
        side, main = bars.lay_out(canvas, self.camera, scenario.board.box)
        frame = Rect(self.camera.view.frame)
        self._draw_side(canvas, side)
        under = canvas.pointer and frame.collidepoint(canvas.pointer) and canvas.pointer
        at = self.camera.view.square(under) if under else None
        at = at if at and scenario.board.box.holds(at) else None
        self._draw_board(canvas, at)
        about = bars.scale_and_rules(scenario)
        bars.draw_title(canvas, main, scenario.title, about, list(self._buttons()))
        self._draw_switches(canvas, Rect(main.x, main.bottom - px(38), main.width, px(28)), at)

    def _draw_board(self, canvas: Canvas, cursor: Square | None) -> None:
        surface, view = canvas.surface, self.camera.view
        board, start = self._scenario.board.box, self._scenario.start
        still.draw_position(surface, view, self._scenery(self._scenario), start)
        surface.set_clip(view.shown(board))
        if self.shown is not None and self.trial.summary.games:
            heat.draw(surface, view, board, self.trial.summary.heat[self.shown].counts)
            tokens.draw_units(surface, view, start, self._scenario)
        if problem := self._figures.pointed_at:
            overlays.region(surface, view, set(problem.squares), overlays.CURSOR)
        surface.set_clip(None)
        overlays.rulers(surface, view, board, canvas.font(12), cursor)

    def _draw_switches(self, canvas: Canvas, box: Rect, cursor: Square | None) -> None:
        px, summary, left = canvas.px, self.trial.summary, box.x
        for number, layer in enumerate(summary.heat):
            key = str(number + 1)
            place = Rect(left, box.y, canvas.button_width(layer.title, key), box.height)
            switch = partial(self._toggle, number)
            canvas.button(place, layer.title, switch, key=key, lit=number == self.shown)
            left = place.right + px(5)
        if self.shown is None or not summary.games:
            return
        shown, font = summary.heat[self.shown], canvas.font(13)
        if not shown.counts:
            canvas.text("None in any game", box.midright, font, theme.SOFT, "midright")
            return
        rare = canvas.text("Rare", (left + px(12), box.centery), font, theme.SOFT, "midleft")
        scale = Rect(rare.right + px(8), box.centery - px(5), px(70), px(10))
        heat.draw_scale(canvas.surface, scale)
        at = scale.right + px(8), box.centery
        canvas.text(summary.peak(shown), at, font, theme.SOFT, "midleft")
        if cursor:
            text = f"{square_name(cursor)}: {summary.a_game(shown.counts[cursor]):.2f}"
            canvas.text(text, box.midright, font, anchor="midright")

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        px, trial, runs = canvas.px, self.trial, self.trial.runs
        canvas.surface.fill(theme.PANEL, side)
        heading = Rect(side.x, 0, side.width, px(38))
        canvas.surface.fill(theme.RAISED, heading)
        planned = f" of {trial.planned:,}" if trial.planned else ""
        title = f"Testing: {runs:,}{planned}" if trial.running else f"{runs:,} games played"
        font = canvas.font(17, display=True)
        canvas.text(title, (side.x + px(18), heading.centery), font, theme.WHITE, "midleft")
        if trial.running:
            share = runs / trial.planned if trial.planned else 0
            done = Rect(side.x, heading.bottom - px(3), side.width * share, px(3))
            shapes.wash(canvas.surface, done, theme.GOLD, 255)
            stop = Rect(side.right - px(90), px(5), px(76), px(26))
            canvas.button(stop, "Stop", trial.stop, key="S", primary=True)
        room = Rect(side.x + px(18), px(52), side.width - px(36), side.height - px(126))
        self._figures.draw(canvas, room, trial, self._findings(self._scenario))
        first = side_name(trial.summary.party, 16)
        label = f"WATCH A GAME FOR {first.upper()}"
        canvas.text(label, (room.x, room.bottom + px(12)), canvas.font(12, bold=True), theme.SOFT)
        width = (room.width - px(12)) // 3
        for number, (key, name) in enumerate(_EXAMPLES.items()):
            place = Rect(room.x + number * (width + px(6)), room.bottom + px(34), width, px(30))
            watch = partial(self._watch, number) if trial.summary.games else None
            canvas.button(place, name, watch, key=key.upper())
