"""The coach's card, which stands over the board in the place of the goals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.engine.state import State
from game.lessons.guide import Guide
from game.render import shapes, theme
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.goal_bar import GoalBar
from game.ui.lessons import drawn
from game.ui.lessons.words import draw_caption

_HEIGHT = 92
_WON = "You have won. Try a Quick battle next, or a campaign. Both are in the menu."


class CoachCard(GoalBar):
    def __init__(self, guide: Guide) -> None:
        super().__init__(guide.scenario)
        self._guide = guide
        self.number = 0
        self.remark = ""
        """On an order that has been taken back."""
        self.is_done = False
        self.buttons: Sequence[Button] = ()

    def height(self, canvas: Canvas, width: int, seen: State) -> int:
        return canvas.px(_HEIGHT)

    @property
    def words(self) -> str:
        steps = self._guide.steps
        return _WON if self.is_done and self.number == len(steps) - 1 else steps[self.number].say

    def draw(self, canvas: Canvas, box: Rect) -> None:
        px, step = canvas.px, self._guide.steps[self.number]
        box = Rect(box.x, box.y, box.width, box.height - px(4))
        canvas.spot("coach", box)
        canvas.card(box, theme.RAISED, drawn.INK, 2)
        room, width = box.inflate(-px(28), -px(14)), px(150)
        for row, button in enumerate(self.buttons):
            place = Rect(room.right - width, room.y + px(4 + 36 * row), width, px(30))
            canvas.card(place.inflate(2, 2), theme.LINE)
            button.draw(canvas, place)
        room.width -= width + px(14)
        heading = Rect(room.topleft, (room.width, px(20)))
        if self.remark or self.is_done:
            text, ink = (self.remark, theme.GOLD) if self.remark else ("Well done.", theme.GOOD)
            font = canvas.font(14.5, bold=True)
            canvas.text(text, heading.midleft, font, ink, "midleft", room.width)
        else:
            self._draw_topics(canvas, heading, step.topic)
        words = Rect(room.x, heading.bottom, room.width, room.bottom - heading.bottom)
        draw_caption(canvas, words, self.words, 18)

    def _draw_topics(self, canvas: Canvas, box: Rect, now: str) -> None:
        left, ink, font = box.x, theme.GOOD, canvas.font(11.5, bold=True)
        for topic in dict.fromkeys(step.topic for step in self._guide.steps):
            colour, ink = (drawn.INK, theme.FAINT) if topic == now else (ink, ink)
            used = canvas.text(topic.upper(), (left, box.centery), font, colour, "midleft")
            left = used.right + canvas.px(16)


class Target(NamedTuple):
    box: Rect
    is_button: bool = False
    side: tuple[int, int] = 0, 1
    """From which the arrow comes."""


def point_at(canvas: Canvas, target: Target, seconds: float) -> Rect:
    """A ring round it, and an arrow that bobs as `seconds` run down. Returns what they cover."""
    px, surface, way = canvas.px, canvas.surface, Vector2(target.side)
    ring = target.box.inflate(px(8), px(8))
    for rim, width in (theme.NIGHT, px(6)), (drawn.INK, px(4)):
        outline = ring.inflate(width, width)
        if target.is_button:
            pygame.draw.rect(surface, rim, outline, width, px(13))
        else:
            shapes.stamp(surface, shapes.badge(outline.width, 0, rim, 255, width), ring.center)
    edge = ring.center + way.elementwise() * Vector2(ring.size) / 2
    tip = edge + way * px(8 + 9 * abs(math.sin(seconds * math.pi * 1.5)))
    tail = tip + way * px(40)
    shapes.arrow(surface, tail + way * px(2), tip - way * px(4), theme.NIGHT, px(9))
    shapes.arrow(surface, tail, tip, drawn.INK, px(7))
    return ring.union(ring.move(way * px(60)))
