"""The lab's side panel: the encounters compared, the verdict, its figures, and `check`'s finds."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.previews import percent
from game.engine.scenario import side_name
from game.lab import caveats, intervals
from game.lab.intervals import Estimate
from game.lab.problems import Problem
from game.lab.summary import Summary, points, span
from game.render import shapes, theme
from game.render.theme import Colour
from game.ui.canvas import Canvas
from game.ui.lab.trial import Trial

_INK = {"error": theme.RISK, "warning": theme.GOLD, "note": theme.SOFT}
_LINE = 40
"""Pixels scrolled by a notch of the wheel."""
_USES_SHOWN = 12
_LINES_IN_FULL = 2


class Figures:
    def __init__(self) -> None:
        self.box = Rect(0, 0, 0, 0)
        self.pointed_at: Problem | None = None
        self._offset = self._height = 0
        self._in_full = False
        """Whether a long list of what is not played is opened out."""

    def scroll(self, entries: int) -> None:
        self._offset = max(0, min(self._offset - entries * _LINE, self._height - self.box.height))

    def to_the_top(self) -> None:
        self._offset = 0

    def draw(self, canvas: Canvas, box: Rect, trial: Trial, problems: Sequence[Problem]) -> None:
        self.box, self.pointed_at, summary = box, None, trial.summary
        canvas.surface.set_clip(box)
        top = y = box.y - self._offset
        y = self._draw_unplayed(canvas, y, summary)
        if trial.title:
            y = self._draw_answers(canvas, y, trial)
        if summary.games:
            y = self._draw_odds(canvas, y, summary)
            if summary.is_for_a_party:
                y = self._draw_costs(canvas, y, summary)
            y = self._draw_uses(canvas, self._draw_downs(canvas, y, summary), summary)
        self._height = self._draw_findings(canvas, y, problems) - top
        canvas.surface.set_clip(None)
        canvas.scrollbar(box, self._offset, self._height)

    def _draw_unplayed(self, canvas: Canvas, y: int, summary: Summary) -> int:
        sections, top = caveats.by_heading(summary.scenario), y
        if not self._in_full and len(sections.get(caveats.HEADING, ())) > _LINES_IN_FULL:
            brief = caveats.unplayed_in_brief(summary.scenario)
            sections[caveats.HEADING] = [f"{brief}. Click for all of it."]
        for heading, lines in sections.items():
            y = self._words(canvas, y, f"{heading}:", 13, theme.RISK) + canvas.px(4)
            for line in lines:
                y = self._words(canvas, y, line, 13, theme.SOFT) + canvas.px(4)
            y += canvas.px(10)
        box = Rect(self.box.x, top, self.box.width, y - top).clip(self.box)
        canvas.spot("unplayed", box, partial(setattr, self, "_in_full", not self._in_full))
        return y

    def _draw_answers(self, canvas: Canvas, y: int, trial: Trial) -> int:
        """A row for each encounter, with the party's wins. A click shows that one in full."""
        px, font = canvas.px, canvas.font(13)
        y = self._heading(canvas, y - px(16), trial.title.upper())
        for summary in (answer.summary for answer in trial.answers):
            row = Rect(self.box.x, y, self.box.width, px(46))
            pick = partial(setattr, trial, "chosen", summary.label)
            hovered = canvas.spot(summary.label, row.clip(self.box), pick)
            shown = theme.GOLD if summary.label == trial.summary.label else None
            canvas.card(row, theme.HOVER if hovered else theme.RAISED, shown)
            room, wins = row.inflate(-px(20), -px(12)), summary.wins[summary.party]
            figure = f"wins {percent(wins.value)}  ({span(wins)})" if summary.games else "…"
            left = canvas.text(figure, room.topright, font, anchor="topright").left
            canvas.text(summary.label, room.topleft, font, most=left - room.x - px(8))
            colour = theme.livery(summary.party, summary.scenario.start.sides).colour
            self._track(
                canvas, Rect(room.x, room.bottom - px(11), room.width, px(10)), wins, colour
            )
            y = row.bottom + px(4)
        return y + px(10)

    def _draw_odds(self, canvas: Canvas, y: int, summary: Summary) -> int:
        sides = summary.scenario.start.sides
        y = self._words(canvas, y, summary.verdict, 17, theme.GOLD) + canvas.px(8)
        if summary.budget:
            y = self._words(canvas, y, summary.budget, 13, theme.SOFT) + canvas.px(8)
        for side, rate in summary.wins.items():
            y = self._bar(canvas, y, side_name(side), rate, theme.livery(side, sides).colour)
        if draws := summary.draws.value:
            y = self._bar(canvas, y, "Drawn", draws, theme.FAINT)
        y = self._words(canvas, y + canvas.px(4), f"Games take {summary.length}.", 13, theme.SOFT)
        if change := summary.changes.get(summary.party):
            y = self._words(canvas, y, f"Against the first: {points(change)}.", 13, theme.SOFT)
        if failures := summary.totals.failures:
            text = f"{len(failures)} failed, the first with seed {min(failures)}. See the report."
            y = self._words(canvas, y, text, 13, theme.RISK)
        return y

    def _draw_costs(self, canvas: Canvas, y: int, summary: Summary) -> int:
        y = self._heading(canvas, y, f"WHAT IT COSTS {side_name(summary.party, 16).upper()}")
        for label, loss in ("A wipe", "wipe"), ("A death", "death"), ("One down", "down"):
            rate = intervals.rate(summary.totals.losses[loss], summary.games)
            y = self._bar(canvas, y, label, rate, theme.RISK)
        y = self._bar(canvas, y, "Health spent", summary.losses.hp_spent, theme.GOLD)
        if summary.has_spells:
            y = self._bar(canvas, y, "Slots spent", summary.losses.slots_spent, theme.GOLD)
        return y

    def _draw_downs(self, canvas: Canvas, y: int, summary: Summary) -> int:
        start, y = summary.scenario.start, self._heading(canvas, y, "WHO GOES DOWN, AND TO WHAT")
        for name, chance in summary.downs.items():
            colour = theme.livery(start.units[name].side, start.sides).colour
            y = self._bar(canvas, y, name, chance, colour)
            for means, share in summary.felled_by(name)[:1]:
                at, text = (self.box.x, y - canvas.px(3)), f"{percent(share)} to the {means}"
                y = canvas.text(text, at, canvas.font(12), theme.SOFT, most=self.box.width).bottom
                y += canvas.px(2)
        return y

    def _draw_uses(self, canvas: Canvas, y: int, summary: Summary) -> int:
        uses = sorted(summary.uses, key=lambda use: -use.damage - use.healing)[:_USES_SHOWN]
        y, font = self._heading(canvas, y, "IN AN AVERAGE GAME") if uses else y, canvas.font(13)
        for use in uses:
            did = {"damage": use.damage, "healed": use.healing, "statuses": use.statuses}
            what = max(did, key=did.__getitem__)
            figure = canvas.text(
                f"{did[what]:.1f} {what}", (self.box.right, y), font, theme.SOFT, "topright"
            )
            room = figure.left - self.box.x - canvas.px(8)
            y = canvas.text(use.label, (self.box.x, y), font, most=room).bottom + canvas.px(3)
        return y

    def _draw_findings(self, canvas: Canvas, y: int, problems: Sequence[Problem]) -> int:
        y = self._heading(canvas, y, "FINDINGS") if problems else y
        for problem in problems:
            bottom = self._words(canvas, y, problem.message, 13, _INK[problem.severity])
            row = Rect(self.box.x, y, self.box.width, bottom - y)
            if canvas.spot(problem.message, row.clip(self.box)):
                self.pointed_at = problem
            y = bottom + canvas.px(7)
        return y

    def _heading(self, canvas: Canvas, y: int, text: str) -> int:
        at, font = (self.box.x, y + canvas.px(16)), canvas.font(12, bold=True)
        return canvas.text(text, at, font, theme.SOFT, most=self.box.width).bottom + canvas.px(6)

    def _words(self, canvas: Canvas, y: int, text: str, size: float, ink: Colour) -> int:
        return canvas.paragraph(
            text, Rect(self.box.x, y, self.box.width, 0), canvas.font(size), ink
        )

    def _bar(
        self, canvas: Canvas, y: int, label: str, share: Estimate | float, colour: Colour
    ) -> int:
        px, font, middle = canvas.px, canvas.font(13), y + canvas.px(11)
        if isinstance(share, Estimate):
            figure, room = f"{percent(share.value)}  ({span(share)})", px(116)
        else:
            figure, room, share = percent(share), px(46), Estimate(share, share, share)
        canvas.text(label, (self.box.x, middle), font, anchor="midleft", most=px(84))
        canvas.text(figure, (self.box.right, middle), font, anchor="midright")
        left = self.box.x + px(90)
        self._track(
            canvas, Rect(left, middle - px(5), self.box.right - left - room, px(10)), share, colour
        )
        return y + px(22)

    def _track(self, canvas: Canvas, box: Rect, share: Estimate, colour: Colour) -> None:
        """A bar, with its interval as a line that shortens as games come in."""
        canvas.meter(box, share.value, colour)
        line = Rect(
            box.x + box.width * share.low, 0, box.width * (share.high - share.low), canvas.px(2)
        )
        line.centery = box.centery
        shapes.wash(canvas.surface, line, theme.WHITE, 220)
