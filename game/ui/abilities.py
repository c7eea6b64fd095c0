"""A unit's abilities, or all its actions, in one list, for when the buttons cannot hold them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.offers import Offer
from game.engine.rulebook import Rulebook
from game.render import shapes, theme
from game.ui import icons
from game.ui.aim import Aim
from game.ui.canvas import Canvas
from game.ui.icons import Icon
from game.ui.keyboard import ENTER, searched
from game.ui.screen import Shell
from game.ui.scrolling import Scroller

_ACROSS, _MOST_ROWS, _PITCH, _ABOUT = 4, 6, 54, 130
_LONG_CAPTION = 18
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -_ACROSS, pygame.K_DOWN: _ACROSS}


def rule_text(book: Rulebook, offer: Offer) -> str:
    """An ability may cite a general rule, as spells do, so its own words come first."""
    return offer.describe() or next(rule.text for rule in book if rule.id == offer.rule)


def is_usable(aim: Aim, offer: Offer) -> bool:
    return not offer.refusal or aim.may_guess(offer) or aim.needs_a_move(offer)


def caption(aim: Aim, offer: Offer) -> str:
    """What a button says under its name."""
    if aim.needs_a_move(offer):
        return "after a move"
    if offer.refusal:
        return "guess a square" if aim.may_guess(offer) else offer.hint
    terms = offer.terms()
    if len(terms) > _LONG_CAPTION:  # The icon bears the number too.
        return terms.removesuffix(f", {uses_left(aim, offer)} left")
    return terms or offer.hint


def uses_left(aim: Aim, offer: Offer) -> str:
    """Nothing, if there is no end to them."""
    action = aim.decision.by_name.get(offer.action) if offer.terms() else None
    left = action.uses(aim.decision.turn) if action else math.inf
    return f"{left:g}" if left < math.inf else ""


def draw_button(
    canvas: Canvas,
    box: Rect,
    words: tuple[str, str, str],
    picture: tuple[Icon | None, str],
    *,
    usable: bool,
    lit: bool,
    hot: bool,
) -> None:
    """`words` are its name, its caption and its key; `picture` its icon and the uses left."""
    px, (label, under, key), (icon, uses) = canvas.px, words, picture
    ground = theme.HOVER if hot and usable else theme.RAISED
    canvas.card(box, ground, theme.GOLD if lit else None, 2)
    ink, quiet = (theme.INK, theme.SOFT) if usable else (theme.FAINT, theme.FAINT)
    left, right, middle = box.x + px(34 if icon else 10), box.right - px(4), box.centery
    if icon:
        drawn = icons.picture(icon if usable else Icon(icon.name, theme.FAINT), px(24))
        shapes.stamp(canvas.surface, drawn, (box.x + px(18), middle))
    if uses:
        corner = box.x + px(25), middle + px(9)
        shapes.stamp(canvas.surface, shapes.badge(px(15), 0, theme.NIGHT), corner)
        gold = theme.GOLD if uses != "0" else theme.FAINT
        canvas.text(uses, corner, canvas.font(10.5, bold=True), gold, "center")
    canvas.text(key, (right - px(3), middle - px(8)), canvas.font(11.5), quiet, "midright")
    # A long name shrinks, and then runs on into the caption.
    most = right - left - px(13) * bool(key)
    font = canvas.largest_fitting(label, most, (14, 13, 12, 11))
    label, *rest = font.wrap(label, most) or ("",)
    if rest:
        under = f"{' '.join(rest)} · {under}"
    canvas.text(label, (left, middle - px(8) * bool(under)), font, ink, "midleft", most)
    small = canvas.largest_fitting(under, right - left, (11.5, 10.5, 10))
    canvas.text(under, (left, middle + px(9)), small, quiet, "midleft", right - left)


class AbilitiesDialog:
    def __init__(
        self,
        shell: Shell,
        aim: Aim,
        title: str,
        offers: Sequence[Offer],
        take: Callable[[Offer], None],
    ) -> None:
        self._shell, self._aim, self._offers, self._take = shell, aim, offers, take
        self._title = title
        self._search, self._focus, self._scroller = "", 0, Scroller()
        self._pointer: tuple[int, int] | None = None

    def _matches(self) -> list[Offer]:
        """By name, or failing that by cost, as with "bonus" or "slot 3"."""
        named = [offer for offer in self._offers if self._search in offer.label.casefold()]
        return named or [offer for offer in self._offers if self._search in offer.terms()]

    def _choose(self, offer: Offer) -> None:
        self._shell.close_dialog()
        self._take(offer)

    def handle(self, event: Event) -> None:
        found = self._matches()
        if event.type != pygame.KEYDOWN:
            self._scroller.handle(event)
            return
        if event.key == pygame.K_ESCAPE:
            self._shell.close_dialog()
        elif event.key in ENTER and found:
            self._choose(found[self._focus])
        elif event.key in _STEPS:
            self._focus = max(0, min(self._focus + _STEPS[event.key], len(found) - 1))
        elif (search := searched(self._search, event)) is not None:
            self._search, self._focus = search.casefold(), 0
        self._scroller.reveal(self._focus // _ACROSS)

    def draw(self, canvas: Canvas) -> None:
        px, found = canvas.px, self._matches()
        rows = min(_MOST_ROWS, math.ceil(len(self._offers) / _ACROSS))
        room = canvas.dialog(860, 100 + rows * _PITCH + _ABOUT, self._shell.close_dialog)
        field = canvas.dialog_heading(room, self._title, self._shell.close_dialog)
        canvas.search_field(field, self._search)
        table = Rect(room.x, room.y + px(48), room.width, rows * px(_PITCH))
        self._draw_table(canvas, table, found)
        about = Rect(room.x, table.bottom + px(6), room.width, px(_ABOUT))
        canvas.surface.set_clip(about)
        if found:
            self._draw_about(canvas, about, found[self._focus])
        else:
            canvas.text("Nothing has that name.", about.topleft, canvas.font(14), theme.SOFT)
        canvas.surface.set_clip(None)

    def _draw_table(self, canvas: Canvas, table: Rect, found: Sequence[Offer]) -> None:
        gap, pitch = canvas.px(7), (table.width + canvas.px(7)) // _ACROSS
        # A pointer at rest leaves the choice to the keys.
        moved, self._pointer = self._pointer not in (None, canvas.pointer), canvas.pointer
        rows = self._scroller.rows(
            canvas, table, math.ceil(len(found) / _ACROSS), canvas.px(_PITCH)
        )
        places = {
            row * _ACROSS + column: Rect(line.x + column * pitch, line.y, pitch - gap, line.h - gap)
            for row, line in rows
            for column in range(min(_ACROSS, len(found) - row * _ACROSS))
        }
        for number, box in places.items():
            hovered = canvas.spot(found[number].label, box, partial(self._choose, found[number]))
            if hovered and moved:
                self._focus = number
        for number, box in places.items():
            offer, lit = found[number], number == self._focus
            words = offer.label, caption(self._aim, offer), ""
            usable = is_usable(self._aim, offer)
            picture = self._aim.icon(offer), uses_left(self._aim, offer)
            draw_button(canvas, box, words, picture, usable=usable, lit=lit, hot=lit)

    def _draw_about(self, canvas: Canvas, box: Rect, offer: Offer) -> None:
        font = canvas.font(13.5)
        name = canvas.text(offer.label, box.topleft, canvas.font(15, bold=True))
        canvas.text(
            offer.terms(), name.move(canvas.px(12), 0).midright, font, theme.SOFT, "midleft"
        )
        y = name.bottom
        if offer.refusal:
            why = canvas.worded(offer.refusal.message)
            y = canvas.paragraph(why, box.move(0, y - box.y), font, theme.RISK)
        elif not offer.ability and (order := self._aim.only_order(offer)):
            notes = " ".join(note.text for note in self._aim.preview_of(order).notes)
            y = canvas.paragraph(notes, box.move(0, y - box.y), font, theme.GOLD)
        canvas.paragraph(rule_text(self._aim.decision.book, offer), box.move(0, y - box.y), font)
