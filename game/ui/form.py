"""A scrolling column of controls, which the keyboard can walk through."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.render import shapes, theme
from game.render.theme import Colour
from game.ui.buttons import Button
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import ARROWS, ENTER, tabbed


class _Stop(NamedTuple):
    box: Rect
    """Measured from the top of the column, however it is scrolled."""
    act: Act
    keeps_focus: bool


class Form:
    def __init__(self) -> None:
        self.box = Rect()
        self.focus: int | None = None
        self.canvas = Canvas(Surface((1, 1)), None)
        self._stops: list[_Stop] = []
        self._offset = self._height = 0

    def reset(self) -> None:
        """For new contents."""
        self._offset, self.focus = 0, None if self.focus is None else 0

    def scroll(self, notches: float) -> None:
        offset = self._offset - round(notches * self.canvas.px(48))
        self._offset = max(0, min(offset, self._height - self.box.height))

    def handle_key(self, event: Event) -> bool:
        """Says whether the key was the form's."""
        if event.key == pygame.K_TAB and self._stops:
            self._focus_on(tabbed(self.focus, len(self._stops), event))
        elif self.focus is None or self.focus >= len(self._stops):
            return False
        elif event.key in ARROWS:
            self._focus_on(self._towards(self.focus, Vector2(ARROWS[event.key])))
        elif event.key in (*ENTER, pygame.K_SPACE):
            stop = self._stops[self.focus]
            self.focus = self.focus if stop.keeps_focus else None
            stop.act()
        elif event.key == pygame.K_ESCAPE:
            self.focus = None
        else:
            return False
        return True

    def begin(self, canvas: Canvas, box: Rect) -> None:
        self.canvas, self.box = canvas, box
        self.scroll(0)
        self._stops, self._height = [], 0
        canvas.surface.set_clip(box.inflate(canvas.px(8), canvas.px(6)))

    def end(self) -> None:
        px = self.canvas.px
        if self.focus is not None and self._stops:
            self.focus = min(self.focus, len(self._stops) - 1)
            ring = self._stops[self.focus].box.move(0, self.box.y - self._offset)
            pygame.draw.rect(
                self.canvas.surface, theme.WHITE, ring.inflate(px(4), px(4)), 2, px(10)
            )
        self.canvas.surface.set_clip(None)
        self.canvas.scrollbar(self.box, self._offset, self._height)

    def heading(self, text: str, keys: str = "") -> None:
        box, canvas = self._next(28 if self._height else 20, 2), self.canvas
        font = canvas.font(11.5, bold=True)
        canvas.text(text.upper(), box.bottomleft, font, theme.SOFT, "bottomleft", box.width * 0.85)
        canvas.text(keys, box.bottomright, canvas.font(12), theme.FAINT, "bottomright")
        self._height += canvas.px(3)

    def note(self, text: str, colour: Colour = theme.SOFT) -> None:
        top, font = self._next(0, 2), self.canvas.font(13)
        self._height += self.canvas.paragraph(text, top, font, colour) - top.y + self.canvas.px(5)

    def row(self, label: str, value: str, act: Act, *, own: bool = True) -> None:
        """A setting and its value, which is dim unless it is the draft's `own`."""
        canvas, box = self.canvas, self._next(30)
        hovered = self._stop(label, box, act)
        canvas.card(box, theme.HOVER if hovered else theme.RAISED)
        room, font = box.inflate(-canvas.px(22), 0), canvas.font(13.5)
        used = canvas.text(label, room.midleft, font, theme.SOFT, "midleft", room.width * 0.7)
        most, ink = room.right - used.right - canvas.px(12), theme.GOLD if own else theme.INK
        canvas.text(
            value or "—", room.midright, font, ink if value else theme.FAINT, "midright", most
        )

    def entry(self, text: str, act: Act) -> None:
        """A sentence to click on, of up to three lines."""
        canvas, font = self.canvas, self.canvas.font(13)
        width = self.box.width - canvas.px(22)
        lines = list(font.wrap(text, width))
        lines[2:] = [font.fit(" ".join(lines[2:]), width)] if lines[2:] else []
        box = self._next(12 + len(lines) * font.height / canvas.scale)
        canvas.card(box, theme.HOVER if self._stop(text, box, act) else theme.RAISED)
        for number, line in enumerate(lines):
            top = box.y + canvas.px(6) + number * font.height
            canvas.text(line, (box.x + canvas.px(11), top), font)

    def buttons(self, buttons: Sequence[Button], across: int = 0, *, picks: bool = False) -> None:
        """If they are `picks` of what to put on the board, the keyboard goes back there after."""
        canvas, across = self.canvas, across or len(buttons)
        gap, font = canvas.px(4), canvas.font(13.5)
        for first in range(0, len(buttons), across):
            line = self._next(34)
            width = (line.width + gap) / across
            for number, button in enumerate(buttons[first : first + across]):
                box = Rect(line.x + round(number * width), line.y, width - gap, line.height)
                hovered = self._stop(button.label, box, button.act, keeps_focus=not picks)
                if not button.icon:
                    button.draw(canvas, box)
                    continue
                ground = theme.HOVER if hovered else theme.RAISED
                canvas.card(box, ground, theme.GOLD if button.lit else None, 1.5)
                x = box.x + canvas.px(19) if across <= 3 else box.centerx
                icon = shapes.stamp(canvas.surface, button.icon, (x, box.centery))
                left = icon.right + canvas.px(7)
                if across <= 3:
                    most = box.right - left - gap
                    canvas.text(button.label, (left, box.centery), font, theme.INK, "midleft", most)

    def _next(self, height: float, gap: float = 4) -> Rect:
        top = self.box.y + self._height - self._offset
        self._height += self.canvas.px(height) + self.canvas.px(gap)
        return Rect(self.box.x, top, self.box.width, self.canvas.px(height))

    def _stop(self, name: str, box: Rect, act: Act | None, *, keeps_focus: bool = True) -> bool:
        if act:
            self._stops.append(_Stop(box.move(0, self._offset - self.box.y), act, keeps_focus))
        gap = self.canvas.px(4)
        return self.canvas.spot(name, box.inflate(gap, gap), act)

    def _towards(self, start: int, way: Vector2) -> int:
        def distance(number: int) -> tuple[float, float]:
            apart = Vector2(self._stops[number].box.center) - self._stops[start].box.center
            along, aside = apart.dot(way), abs(apart.cross(way))
            ahead = along > 1 and (bool(way.y) or not aside)
            return (along, aside) if ahead else (float("inf"), number != start)

        return min(range(len(self._stops)), key=distance)

    def _focus_on(self, number: int) -> None:
        self.focus, box = number, self._stops[number].box.inflate(0, self.canvas.px(80))
        self._offset = max(min(self._offset, box.top), box.bottom - self.box.height)
        self.scroll(0)
