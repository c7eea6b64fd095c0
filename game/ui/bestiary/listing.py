"""A list of kinds, beside the card of the one that is lit."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.wording import capitalised
from game.render import shapes, theme, tokens
from game.ui.bestiary.entries import Entries, Entry
from game.ui.bestiary.stat_card import StatCard, livery, nature
from game.ui.canvas import Canvas
from game.ui.scrolling import Scroller

_CARD_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_NOTCH = 60


class Listing:
    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self.names: Sequence[str] = entries.names
        self.lit = next(iter(self.names), None)
        self._scroller, self._card = Scroller(), StatCard()
        self._over_card = False
        self._to_reveal = True

    def show(self, names: Sequence[str], lit: str | None = None) -> None:
        """The first is lit, unless `lit` is among them."""
        self.names, was = names, self.lit
        self.lit = lit if lit in names else next(iter(names), None)
        self._to_reveal |= lit is None or self.lit != was

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self._over_card:
            self._card.offset -= event.y * _NOTCH
        elif event.type == pygame.MOUSEWHEEL:
            self._scroller.top -= 3 * event.y
        elif event.type != pygame.KEYDOWN or self.lit is None:
            return
        elif event.key in _CARD_KEYS and not event.mod & pygame.KMOD_SHIFT:
            self._card.offset += _CARD_KEYS[event.key] * self._card.box.height // 2
        elif step := self._scroller.rows_for(event.key):
            row = max(0, min(self.names.index(self.lit) + step, len(self.names) - 1))
            self.lit, self._to_reveal = self.names[row], True

    def draw(self, canvas: Canvas, box: Rect) -> None:
        px = canvas.px
        rows = Rect(box.x, box.y, min(px(440), box.width * 0.37), box.height)
        card = Rect(rows.right + px(22), box.y, box.width - rows.width - px(22), box.height)
        self._over_card = bool(canvas.pointer and card.collidepoint(canvas.pointer))
        if self.lit is None:
            return
        if self._to_reveal:
            self._scroller.fitting = max(1, rows.height // px(44))
            self._scroller.reveal(self.names.index(self.lit))
            self._to_reveal = False
        for number, row in self._scroller.rows(canvas, rows, len(self.names), px(44)):
            self._draw_row(canvas, row.inflate(0, -px(4)).move(0, -px(2)), self.names[number])
        self._card.draw(canvas, card, self.entries, self.lit)

    def _draw_row(self, canvas: Canvas, box: Rect, name: str) -> None:
        px, entry, small = canvas.px, self.entries[name], canvas.font(11.5)
        hovered = canvas.spot(capitalised(name), box, partial(setattr, self, "lit", name))
        rim = theme.GOLD if name == self.lit else None
        canvas.card(box, theme.HOVER if hovered else theme.RAISED, rim, 1.5)
        left, right, most = box.x + px(44), box.right - px(12), box.width - px(130)
        canvas.text(capitalised(name), (left, box.y + px(3)), canvas.font(14), most=most)
        if not isinstance(entry, Entry):
            return
        card, low = entry.card, box.bottom - px(3)
        picture = tokens.token_for(entry.token, livery(name), 2 * px(15))
        shapes.stamp(canvas.surface, picture, (box.x + px(22), box.centery))
        canvas.text(nature(card), (left, low), small, theme.SOFT, "bottomleft", most)
        rank = f"CR {card.cr}" if card.cr else f"{card.hp} hp"
        canvas.text(rank, (right, box.y + px(4)), canvas.font(12.5), theme.INK, "topright", px(70))
        if card.unplayed:
            canvas.text(
                f"{len(card.unplayed)} unplayed", (right, low), small, theme.RISK, "bottomright"
            )
