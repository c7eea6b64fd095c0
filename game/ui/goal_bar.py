"""The strip over the board that shows each side's goal and its progress."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from pygame import Rect, Vector2

from game.engine.goals import Goal, goals
from game.engine.scenario import Scenario
from game.engine.state import State
from game.render import liveries, shapes, theme
from game.ui.canvas import Canvas
from game.ui.tooltip import Line, Tip

_ROW, _GAP, _MARK, _PAD = 27, 6, 26, 9
_MOST_ROWS = 3
_STROKES = {
    "done": [[(-0.4, 0.0), (-0.12, 0.32), (0.42, -0.32)]],
    "failed": [[(-0.32, -0.32), (0.32, 0.32)], [(-0.32, 0.32), (0.32, -0.32)]],
}


class GoalBar:
    def __init__(self, scenario: Scenario) -> None:
        self.more: Callable[[State], Sequence[Goal]] = lambda seen: ()
        """Further goals to show, such as bonuses. It is asked once for each state that is seen."""
        self.shown: list[Goal] = []
        self._scenario = scenario
        self._state = scenario.start
        self._asked: object = None
        self._rows: dict[int, int] = {}
        """By the strip's width. They never get fewer, so that the board keeps still."""

    def height(self, canvas: Canvas, width: int, seen: State) -> int:
        """Take in the state that is about to be drawn, and say how much room its goals need."""
        if seen is not self._state or self.more is not self._asked:
            self._state, self._asked = seen, self.more
            self.shown = [*goals(self._scenario, seen), *self.more(seen)]
        rows = max(self._rows.get(width, 0), len(self._in_rows(canvas, width)))
        self._rows[width] = rows
        return rows * canvas.px(_ROW)

    def draw(self, canvas: Canvas, box: Rect) -> tuple[Tip, Rect] | None:
        """Returns the tip for the goal under the pointer."""
        px, tip = canvas.px, None
        for number, row in enumerate(self._in_rows(canvas, box.width)):
            left, widths = box.x, [_width(canvas, goal) for goal in row]
            squeeze = min(1, (box.width - px(_GAP) * (len(row) - 1)) / sum(widths))
            for goal, width in zip(row, widths, strict=True):
                place = Rect(left, box.y + number * px(_ROW), width * squeeze, px(_ROW - 3))
                self._draw_goal(canvas, place, goal)
                if canvas.spot(goal.text, place):
                    lines = (Line(goal.about),) if goal.about else ()
                    tip = Tip(goal.text, goal.progress, lines), place
                left = place.right + px(_GAP)
        return tip

    def _in_rows(self, canvas: Canvas, width: int) -> list[list[Goal]]:
        rows: list[list[Goal]] = []
        left = 0
        for goal in self.shown:
            if not rows or (_width(canvas, goal) > left and len(rows) < _MOST_ROWS):
                rows.append([])
                left = width
            rows[-1].append(goal)
            left -= _width(canvas, goal) + canvas.px(_GAP)
        return rows

    def _draw_goal(self, canvas: Canvas, box: Rect, goal: Goal) -> None:
        px, surface = canvas.px, canvas.surface
        look = liveries.worn_by(goal.side, self._scenario, self._state) if goal.side else None
        colour, failed = look.colour if look else theme.GOLD, goal.status == "failed"
        shapes.rounded(surface, box, theme.RAISED, px(6))
        if goal.share > 0 and not failed:
            filled = Rect(box.topleft, (max(px(12), box.width * min(1, goal.share)), box.height))
            shapes.rounded(surface, filled, theme.mix(theme.RAISED, colour, 0.3), px(6))
        mark = Vector2(box.x + px(_MARK) / 2 + 1, box.centery)
        for stroke in _STROKES.get(goal.status, ()):
            for start, end in pairwise(mark + Vector2(corner) * px(13) for corner in stroke):
                shapes.stroke(surface, start, end, theme.RISK if failed else theme.GOOD, px(2.4))
        if goal.status == "open" and look:
            shapes.stamp(surface, shapes.badge(px(7) * 2, look.corners, theme.INK), mark)
            shapes.stamp(surface, shapes.badge(px(7) * 2 - 2, look.corners, colour), mark)
        elif goal.status == "open":
            shapes.stamp(surface, shapes.badge(px(6) * 2, 0, colour, 255, px(2)), mark)
        right = box.right - px(_PAD), box.centery
        font, ink = canvas.font(13, bold=True), theme.FAINT if failed else theme.GOLD
        progress = canvas.text(goal.progress, right, font, ink, "midright", box.width * 0.7)
        left, ink = box.x + px(_MARK), theme.FAINT if failed else theme.INK
        room = max(1, progress.x - left)
        canvas.text(goal.text, (left, box.centery), canvas.font(13), ink, "midleft", room)


def _width(canvas: Canvas, goal: Goal) -> int:
    words = canvas.font(13).width(goal.text) + canvas.font(13, bold=True).width(goal.progress)
    return words + canvas.px(_MARK + _PAD + 8 * bool(goal.progress))
