"""The screen that steps through a lesson."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect
from pygame.event import Event

from game.engine.scenario import Unplayed
from game.lessons import library
from game.lessons.file import Lesson, read_lesson
from game.lessons.practice import Attempt, Practice
from game.lessons.slides import Slide, slides
from game.render import shapes, theme
from game.ui.animation import Playback
from game.ui.bars import scale_and_rules
from game.ui.buttons import Button, draw_buttons, press
from game.ui.canvas import Act, Canvas
from game.ui.chronicle import Chronicle
from game.ui.keyboard import key_name
from game.ui.keys import LESSON_KEYS, KeysDialog
from game.ui.lessons import exporting, stage, words
from game.ui.lessons.practice import PracticeScreen
from game.ui.rulebook import BASIS_COLOURS, RulebookDialog, for_player
from game.ui.screen import Screen, Shell
from game.ui.unplayed import UnplayedDialog, met_so_far

_SAME_AS = {"Space": "→", "Enter": "→", "PgDn": "→", "Backspace": "←", "PgUp": "←", "Home": "R"}
"""More keys for Next, Back and Reset."""
_MOST_DOTS = 16


def open_lesson(shell: Shell, lesson: Lesson, leave: Button, step: int = 0) -> Screen:
    """A lesson at one of its steps; or a puzzle, with its solution out of sight."""
    shown = list(slides(lesson, strict=False))
    following = _following(shell, lesson, leave)
    player = LessonPlayer(shell, lesson.name, lesson.title, shown, leave, following)
    if lesson.history:
        player.edit = partial(shell.edit_demo, lesson, partial(_reopen, shell, lesson, leave))
    if lesson.puzzle is None:
        player.go_to(step)
        return player

    def attempt() -> Screen:
        solution = Button("Solution", partial(player.show, 0))
        buttons = [again, solution, *([following] if following else []), leave._replace(key="")]
        return PracticeScreen(shell, Attempt.at(lesson), lesson.summary, buttons)

    again = Button("Start again", lambda: shell.show_screen(attempt()))
    player.try_it = again.act
    return attempt()


def _following(shell: Shell, lesson: Lesson, leave: Button) -> Button | None:
    for lessons in library.topics().values():
        if lesson in lessons[:-1]:
            after = lessons[lessons.index(lesson) + 1]
            label = "Next puzzle" if after.puzzle else "Next lesson"
            return Button(label, partial(_open, shell, after, leave))
    return None


def _open(shell: Shell, lesson: Lesson, leave: Button) -> None:
    shell.show_screen(open_lesson(shell, lesson, leave))


def _reopen(shell: Shell, lesson: Lesson, leave: Button) -> None:
    """As its file now has it. If that will not open, the way out is taken all the same."""
    if leave.act:
        leave.act()
    _open(shell, read_lesson(lesson.path), leave)


class LessonPlayer:
    def __init__(
        self,
        shell: Shell,
        name: str,
        title: str,
        shown: Sequence[Slide],
        leave: Button,
        following: Button | None = None,
    ) -> None:
        self._shell, self._name, self._title = shell, name, title
        self._slides, self._leave, self._following = shown, leave, following
        self.try_it: Act | None = self._take_over if all(slide.record for slide in shown) else None
        self.edit: Act | None = None
        self.index, self._scene = 0, stage.scene_of(shown)
        self._moving: Playback = stage.replay(self.slide)

    @property
    def slide(self) -> Slide:
        return self._slides[self.index]

    def go_to(self, index: int, *, watch: bool = True) -> None:
        self.index, self._moving = index, stage.replay(self._slides[index])
        if not watch:
            self._moving.skip()

    def show(self, index: int) -> None:
        self.go_to(index, watch=False)
        self._shell.show_screen(self)

    def tick(self, seconds: float) -> bool:
        busy = self._moving.busy
        self._moving.play(seconds)
        return busy | exporting.tick(self._shell)

    def handle(self, event: Event) -> None:
        name, (steps, others) = key_name(event), self._buttons()
        if name == "?":
            self._shell.show_dialog(KeysDialog(self._shell, LESSON_KEYS))
        else:
            press((*steps, *others), _SAME_AS.get(name, name))

    def draw(self, canvas: Canvas) -> None:
        px, slide = canvas.px, self.slide
        moving = self._moving if self._moving.busy else None
        side = Rect(canvas.box.right - px(340), 0, px(340), canvas.box.height)
        main = Rect(px(20), 0, side.x - px(40), canvas.box.height)
        steps, others = self._buttons()
        most = draw_buttons(canvas, Rect(main.x, px(14), main.width, px(30)), others) - main.x
        canvas.text(self._title, (main.x, px(6)), canvas.font(22, display=True), most=most)
        about = scale_and_rules(slide.scenario)
        canvas.text(about, (main.x, px(35)), canvas.font(13), theme.SOFT, most=most)
        footer = Rect(main.x, main.bottom - px(54), main.width, px(38))
        caption = Rect(main.x, footer.y - px(136), main.width, px(122))
        stage.draw(
            canvas, Rect(main.x, px(62), main.width, caption.y - px(78)), slide, moving, self._scene
        )
        canvas.card(caption)
        words.draw_caption(canvas, caption.inflate(-px(40), -px(14)), slide.caption, 22)
        footer.width = draw_buttons(canvas, footer, steps, primary=steps[-1]) - footer.x
        self._draw_progress(canvas, footer)
        canvas.surface.fill(theme.PANEL, side)
        room = side.inflate(-px(36), -px(32))
        room.height = self._draw_rules(canvas, room) - room.y - px(10)
        canvas.text("THE GAME SAYS", room.topleft, canvas.font(12, bold=True), theme.SOFT)
        told = moving.told[len(slide.told) :] if moving else None
        words.draw_account(
            canvas, Rect(room.x, room.y + px(26), room.width, room.height - px(26)), slide, told
        )

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        def go(index: int, *, watch: bool = False) -> Act | None:
            real = index != self.index and 0 <= index < len(self._slides)
            return partial(self.go_to, index, watch=watch) if real else None

        forward = Button("Next", go(self.index + 1, watch=True), "→")
        if not forward.act and self._following:
            forward = self._following._replace(key="→")
        steps = [
            Button("Try it yourself", self.try_it, "T"),
            Button("Reset", go(0), "R"),
            Button("Back", go(self.index - 1), "←"),
            forward,
        ]
        exports = [
            Button(kind, partial(self._export, kind.lower()), kind[0]) for kind in ("GIF", "PNG")
        ]
        if self.edit:
            exports.insert(0, Button("Edit", self.edit, "E"))
        if self._unplayed():
            exports.insert(0, Button("Not played", self._show_unplayed, "W"))
        return steps, [*exports, Button("Rules", self._show_rules, "B"), self._leave]

    def _draw_progress(self, canvas: Canvas, box: Rect) -> None:
        px, count = canvas.px, len(self._slides)
        text = f"{self.index + 1} of {count}"
        canvas.text(text, box.midleft, canvas.font(14), theme.SOFT, "midleft")
        pitch = min(px(22), (box.width - px(70)) // count)
        for index in range(count if count <= _MOST_DOTS else 0):
            spot = Rect(box.x + px(62) + index * pitch, box.y, pitch, box.height)
            hovered = canvas.spot(f"Step {index + 1}", spot, partial(self.go_to, index))
            colour = theme.GOLD if index == self.index else theme.INK if hovered else theme.LINE
            shapes.stamp(canvas.surface, shapes.badge(px(10), 0, colour), spot.center)

    def _draw_rules(self, canvas: Canvas, room: Rect) -> int:
        """From the foot of `room`, in no more than half of it. Returns where they begin."""
        px, font, top = canvas.px, canvas.font(13), room.bottom
        width, fitting = room.width - px(24), []
        for rule in self.slide.rules:
            height = len(font.wrap(rule.text, width)) * font.height + px(40)
            if top - height >= room.centery - px(30):
                top -= height + px(8)
                fitting.append((rule, height))
        y = top + px(8)
        for rule, height in fitting:
            card = Rect(room.x, y, room.width, height)
            hovered = canvas.spot(rule.id, card, partial(self._show_rules, rule.id))
            canvas.card(card, theme.HOVER if hovered else theme.RAISED)
            inside = card.inflate(-px(24), -px(18))
            basis = canvas.text(
                rule.basis, inside.topright, canvas.font(12), BASIS_COLOURS[rule.basis], "topright"
            )
            most = width - basis.width - px(6)
            canvas.text(
                rule.id, inside.topleft, canvas.font(12.5, bold=True), theme.LINK, most=most
            )
            canvas.paragraph(rule.text, inside.move(0, px(21)), font)
            y = card.bottom + px(8)
        return top

    def _show_rules(self, rule: str | None = None) -> None:
        rule = rule or next((cited.id for cited in self.slide.rules), None)
        shell, scenario, shown = self._shell, self.slide.scenario, self._moving
        if shown.side and not self.slide.record:
            known = Chronicle(scenario).known(shown.side, shown.told)
            shell.show_dialog(for_player(shell, scenario, shown, known, rule))
        else:
            shell.show_dialog(RulebookDialog(shell, scenario.system, rule))

    def _unplayed(self) -> list[Unplayed]:
        return met_so_far(self.slide.scenario, stage.as_shown(self.slide, self.slide.state))

    def _show_unplayed(self) -> None:
        scenario = self.slide.scenario
        self._shell.show_dialog(UnplayedDialog(self._shell, scenario.system, self._unplayed()))

    def _take_over(self) -> None:
        buttons = [
            Button("Start again", self._take_over),
            Button("Back to the lesson", partial(self.show, self.index)),
        ]
        text = "You play every side, with real dice. Undo takes back anything, even a roll."
        self._shell.show_screen(
            PracticeScreen(self._shell, Practice.taking_over(self.slide), text, buttons)
        )

    def _export(self, suffix: str) -> None:
        names = self._name, self._title
        self._shell.show_dialog(
            exporting.Exporting(self._shell, *names, self._slides, f".{suffix}")
        )
