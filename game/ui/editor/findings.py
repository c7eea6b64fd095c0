"""What `check` makes of the draft. It works in the background, so that editing never waits."""

import logging
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.formats.drafts.reading import Reading
from game.lab.check import check
from game.lab.problems import Problem
from game.render import overlays, shapes, theme
from game.render.view import View
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

_COLOURS = {"error": theme.RISK, "warning": theme.GOLD, "note": theme.LINK}
_LINES = 3


class Findings:
    def __init__(self, editor: "Editor") -> None:
        self._editor = editor
        self.box = Rect()
        self.lit: Problem | None = None
        """The one that was last picked, whose squares are marked."""
        self._hovered: Problem | None = None
        self._checked: tuple[Reading | None, list[Problem]] = None, []
        self._work: Thread | None = None
        self._top = 0

    @property
    def problems(self) -> list[Problem]:
        """While a check runs, the last one's findings stand, so that the list does not flicker."""
        desk = self._editor.desk
        reading, whole = desk.reading, (desk.trouble, desk.reading.fault)
        faults = [
            *(Problem("error", "file", it) for it in whole if it),
            *(
                Problem("error", "unit", it.fault, it.unit.name, (it.unit.at,))
                for it in reading.pieces
                if it.fault
            ),
            *(Problem("error", "objective", it.fault) for it in reading.goals if it.fault),
        ]
        unplayed = (
            Problem("warning", "unplayed", f"Not played: {gap.what}. {gap.why}", gap.unit)
            for gap in {gap[1:]: gap for gap in reading.scenario.unplayed}.values()
        )
        return [*faults, *unplayed, *self._checked[1]]

    def tick(self, seconds: float) -> bool:
        """Says whether there is news."""
        if self._work is None:
            if self._checked[0] is self._editor.reading:
                return False
            self._work = Thread(target=self._check, args=(self._editor.reading,), daemon=True)
            self._work.start()
        self._work.join(seconds / 2)
        if self._work.is_alive():
            return False
        self._work = None
        return True

    def scroll(self, notches: int) -> None:
        self._top = max(0, min(self._top - notches, len(self.problems) - 1))

    def step(self) -> None:
        """Go to the next one."""
        if problems := self.problems:
            self._top = (problems.index(self.lit) + 1 if self.lit in problems else 0) % len(
                problems
            )
            self._pick(problems[self._top])

    def mark(self, surface: Surface, view: View) -> None:
        problems, state = self.problems, self._editor.reading.state
        for it in reversed(problems):
            colour = _COLOURS[it.severity]
            if it in (self.lit, self._hovered):
                overlays.region(
                    surface,
                    view,
                    set(it.squares),
                    overlays.Style(colour, 0.07, hatch=(colour, 200, 1)),
                )
            if it.unit in state.units and it.severity != "note" and view.cell >= 12:
                corner = (
                    view.rect(state.units[it.unit].footprint)
                    .move(-view.cell * 0.14, view.cell * 0.14)
                    .topright
                )
                shapes.stamp(
                    surface,
                    shapes.warning_sign(
                        round(min(34, view.cell * 0.56)), theme.mix(colour, theme.BLACK, 0.25)
                    ),
                    corner,
                )

    def draw(self, canvas: Canvas, box: Rect) -> None:
        px, font, problems = canvas.px, canvas.font(12.5), self.problems
        self.box, self._hovered = box, None
        self.scroll(0)
        canvas.text("FINDINGS", box.topleft, canvas.font(11.5, bold=True), theme.SOFT)
        counts = {word: sum(it.severity == word for it in problems) for word in _COLOURS}
        tally = ", ".join(f"{n} {word}{'s' * (n > 1)}" for word, n in counts.items() if n)
        settled = self._checked[0] is self._editor.reading
        aside = tally or ("" if settled else "checking…")
        canvas.text(
            aside, box.topright, canvas.font(12), theme.SOFT if settled else theme.FAINT, "topright"
        )
        room = Rect(box.x, box.y + px(22), box.width, box.height - px(22))
        if settled and not problems:
            canvas.text("Nothing is wrong.", room.topleft, canvas.font(13.5), theme.GOOD)
        canvas.surface.set_clip(room)
        y, width = room.y, room.width - px(18)
        for it in problems[self._top :]:
            if y >= room.bottom:
                break
            lines = list(font.wrap(it.message, width))
            if len(lines) > _LINES:
                lines[_LINES - 1 :] = [font.fit(" ".join(lines[_LINES - 1 :]), width)]
            row = Rect(room.x, y, room.width, len(lines) * font.height + px(6))
            if canvas.spot(it.message, row, partial(self._pick, it)):
                self._hovered = it
            if it in (self.lit, self._hovered):
                shapes.rounded(canvas.surface, row, theme.RAISED, px(5))
            shapes.rounded(
                canvas.surface,
                Rect(row.x, y + px(4), px(4), row.height - px(8)),
                _COLOURS[it.severity],
                px(2),
            )
            for number, line in enumerate(lines):
                canvas.text(line, (row.x + px(12), y + px(3) + number * font.height), font)
            y = row.bottom
        canvas.surface.set_clip(None)
        if self._top or y > room.bottom:
            canvas.scrollbar(room, self._top * px(40), room.height + (len(problems) - 1) * px(40))

    def _pick(self, problem: Problem) -> None:
        self.lit = problem
        self._editor.point_out(problem.unit, problem.squares)
        self._editor.shell.tell(problem.message)

    def _check(self, reading: Reading) -> None:
        found: list[Problem] = []
        assumed = () if reading.on_a_picture else reading.parts.drawn.assumed
        try:
            # With units set aside, the check would be of some other encounter.
            found = (
                [] if any(it.fault for it in reading.pieces) else check(reading.scenario, assumed)
            )
        except Exception as error:
            logging.getLogger("footwork").exception("the check failed")
            found = [Problem("warning", "failed", f"The check failed: {error}")]
        self._checked = reading, found
