"""The lab's side panel: what is not played, the odds, who goes down, and what `check` found."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.previews import percent
from game.engine.scenario import side_name
from game.lab import caveats
from game.lab.problems import Problem
from game.lab.summary import Summary, span
from game.render import shapes, theme
from game.render.theme import Colour
from game.ui.canvas import Canvas

_INK = {"error": theme.RISK, "warning": theme.GOLD, "note": theme.SOFT}
_LINE = 40
"""Pixels scrolled by a notch of the wheel."""


class Figures:
    def __init__(self, summary: Summary, problems: Sequence[Problem]) -> None:
        self.box = Rect(0, 0, 0, 0)
        self.pointed_at: Problem | None = None
        self._summary, self._problems = summary, problems
        self._unplayed = caveats.by_heading(summary.scenario)
        self._offset = self._height = 0

    def scroll(self, entries: int) -> None:
        self._offset = max(0, min(self._offset - entries * _LINE, self._height - self.box.height))

    def draw(self, canvas: Canvas, box: Rect) -> None:
        self.box, self.pointed_at = box, None
        canvas.surface.set_clip(box)
        top = y = box.y - self._offset
        y = self._draw_unplayed(canvas, y)
        if self._summary.games:
            y = self._draw_downs(canvas, self._draw_odds(canvas, y))
        self._height = self._draw_findings(canvas, y) - top
        canvas.surface.set_clip(None)
        canvas.scrollbar(box, self._offset, self._height)

    def _draw_unplayed(self, canvas: Canvas, y: int) -> int:
        for heading, lines in self._unplayed.items():
            y = self._words(canvas, y, f"{heading}:", 13, theme.RISK) + canvas.px(4)
            for line in lines:
                y = self._words(canvas, y, line, 13, theme.SOFT) + canvas.px(4)
            y += canvas.px(10)
        return y

    def _draw_odds(self, canvas: Canvas, y: int) -> int:
        summary, sides = self._summary, self._summary.scenario.start.sides
        y = self._words(canvas, y, summary.verdict, 17, theme.GOLD) + canvas.px(8)
        for side, rate in summary.wins.items():
            figure = f"{percent(rate.value)}  ({span(rate)})"
            colour = theme.livery(side, sides).colour
            y = self._bar(canvas, y, side_name(side), rate.value, colour, figure)
        if draws := summary.draws.value:
            y = self._bar(canvas, y, "Drawn", draws, theme.FAINT, percent(draws))
        y = self._words(canvas, y + canvas.px(4), f"Games take {summary.length}.", 13, theme.SOFT)
        if failures := summary.totals.failures:
            text = f"{len(failures)} failed, the first with seed {min(failures)}. See the report."
            y = self._words(canvas, y, text, 13, theme.RISK)
        return y

    def _draw_downs(self, canvas: Canvas, y: int) -> int:
        start, y = self._summary.scenario.start, self._heading(canvas, y, "WHO GOES DOWN")
        for name, chance in self._summary.downs.items():
            colour = theme.livery(start.units[name].side, start.sides).colour
            y = self._bar(canvas, y, name, chance, colour, percent(chance))
        return y

    def _draw_findings(self, canvas: Canvas, y: int) -> int:
        y = self._heading(canvas, y, "FINDINGS") if self._problems else y
        for problem in self._problems:
            bottom = self._words(canvas, y, problem.message, 13, _INK[problem.severity])
            if canvas.spot(problem.message, Rect(self.box.x, y, self.box.width, bottom - y)):
                self.pointed_at = problem
            y = bottom + canvas.px(7)
        return y

    def _heading(self, canvas: Canvas, y: int, text: str) -> int:
        at = self.box.x, y + canvas.px(16)
        return canvas.text(text, at, canvas.font(12, bold=True), theme.SOFT).bottom + canvas.px(6)

    def _words(self, canvas: Canvas, y: int, text: str, size: float, ink: Colour) -> int:
        return canvas.paragraph(
            text, Rect(self.box.x, y, self.box.width, 0), canvas.font(size), ink
        )

    def _bar(
        self, canvas: Canvas, y: int, label: str, share: float, colour: Colour, figure: str
    ) -> int:
        px, font, middle = canvas.px, canvas.font(13), y + canvas.px(11)
        canvas.text(label, (self.box.x, middle), font, anchor="midleft", most=px(84))
        canvas.text(figure, (self.box.right, middle), font, anchor="midright")
        left = self.box.x + px(90)
        width = self.box.right - left - px(116 if "(" in figure else 46)
        for part, ink in (1, theme.NIGHT), (share, colour):
            shapes.rounded(
                canvas.surface, Rect(left, middle - px(5), width * part, px(10)), ink, px(3)
            )
        return y + px(22)
