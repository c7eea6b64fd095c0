"""The scrolling log. Only the lines that show are laid out, so a long game costs no more."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten

from pygame import Rect

from game.engine.calls import is_referees
from game.engine.events import (
    Declared,
    Event,
    Finished,
    Narrated,
    OrderSet,
    RoundBegan,
    SegmentBegan,
)
from game.engine.state import State
from game.render import shapes, theme
from game.ui.canvas import Act, Canvas
from game.ui.tooltip import Line, Tip, hint

_MOST_RULES, _LONGEST_RULE = 3, 220


def as_seen_by(side: str | None, state: State, told: Sequence[Event]) -> Sequence[Event]:
    """The record, less other sides' secret orders that have yet to be carried out."""
    past = len(told)
    while state.intents and past and not isinstance(told[past - 1], RoundBegan | SegmentBegan):
        past -= 1
    seen = (
        event
        for event in told[past:]
        if not (isinstance(event, Declared) and event.secret)
        or state.units[event.unit].side == side
    )
    return [*told[:past], *seen]


def draw_link(canvas: Canvas, label: str, midleft: tuple[int, int], act: Act) -> None:
    font = canvas.font(12)
    box = Rect(0, 0, font.width(label), canvas.px(20))
    box.midleft = midleft
    ink = theme.INK if canvas.spot(label, box, act) else theme.LINK
    canvas.text(label, midleft, font, ink, "midleft")


def _narration(canvas: Canvas, text: str, box: Rect, top: int | None) -> int:
    """The author's own words, on a card. Returns its height."""
    px, font = canvas.px, canvas.font(14)
    room = Rect(box.x + px(14), (top or 0) + px(6), box.width - px(22), 0)
    height = len(font.wrap(text, room.width)) * font.height + px(12)
    if top is not None:
        card = Rect(box.x, top, box.width, height)
        shapes.rounded(canvas.surface, card, theme.mix(theme.PANEL, theme.GOLD, 0.14), px(5))
        shapes.rounded(canvas.surface, Rect(card.topleft, (px(4), height)), theme.GOLD, px(2))
        canvas.paragraph(text, room, font, theme.mix(theme.INK, theme.GOLD, 0.45))
    return height + px(8)


def _rules_tip(canvas: Canvas, event: Event) -> Tip:
    lines = [Line(event.text)] if isinstance(event, OrderSet) else []
    for rule in map(_general, event.rules[:_MOST_RULES]):
        key = rule.partition(".")[2]
        text = canvas.book.text(key) if canvas.book and key in canvas.book else ""
        opening = re.split(r"(?<=\.) ", text, maxsplit=1)[0]
        lines += [Line(rule, theme.LINK, 12), Line(shorten(opening, _LONGEST_RULE))]
    title = "The rules behind it" if event.rules[1:] else "The rule behind it"
    return Tip(title, "", (*lines, hint("Click to open the rulebook.")))


def _general(rule: str) -> str:
    """A scenario's triggers are numbered, which tells a player nothing."""
    return re.sub(r"(?<=\.trigger)\.[0-9]+$", "", rule)


class Log:
    def __init__(self, open_rule: Callable[[str], None]) -> None:
        self.box = Rect(0, 0, 0, 0)
        self.tip: tuple[Tip, Rect] | None = None
        """The rules behind the line under the pointer."""
        self._open_rule = open_rule
        self._back = 0
        """How many of the newest entries are scrolled out of sight."""
        self._known = 0
        self._at_top = True

    def scroll(self, entries: int) -> None:
        if entries < 0 or not self._at_top:
            self._back = max(0, self._back + entries)

    def draw(self, canvas: Canvas, box: Rect, events: Sequence[Event]) -> None:
        self.box, self.tip = box, None
        entries = [
            event for event in events if not event.quiet and (canvas.rule_ids or not event.minor)
        ]
        if len(events) != self._known:
            self._back, self._known = 0, len(events)
        self._back = min(self._back, max(0, len(entries) - 1))
        shown: list[Event] = []
        height = 0
        for event in reversed(entries[: len(entries) - self._back]):
            height += self._entry(canvas, event, box, None)
            if height > box.height and shown:
                break
            shown.append(event)
        # An entry too tall to show whole still shows its end.
        spare = box.height - sum(self._entry(canvas, event, box, None) for event in shown)
        older = (
            entries[: len(entries) - self._back - len(shown)][-1:] if spare > box.height / 3 else []
        )
        self._at_top = len(shown) + self._back >= len(entries)
        canvas.surface.set_clip(box)
        y = box.y
        for event in older:
            self._entry(canvas, event, box, y + spare - self._entry(canvas, event, box, None))
            y += spare
        for event in reversed(shown):
            y += self._entry(canvas, event, box, y)
        canvas.surface.set_clip(None)
        if shown:
            each = box.height / len(shown)
            canvas.scrollbar(
                box, (len(entries) - self._back - len(shown)) * each, len(entries) * each
            )

    def _entry(self, canvas: Canvas, event: Event, box: Rect, top: int | None) -> int:
        """Its height. It is drawn too, if `top` is given."""
        if isinstance(event, Narrated):
            return _narration(canvas, event.text, box, top)
        heading = isinstance(event, RoundBegan | Finished)
        font, small = canvas.font(13.5, bold=heading), canvas.font(11.5)
        cited = " ".join(event.rules) if canvas.rule_ids and not heading else ""
        # The turn strip shows the order, and the tooltip has the whole line.
        told = canvas.worded(event.text)
        text = font.fit(told, box.width) if isinstance(event, OrderSet) else told
        links, lines = small.wrap(cited, box.width - canvas.px(16)), font.wrap(text, box.width)
        if top is not None:
            place = Rect(box.x, top, box.width, len(lines) * font.height)
            rule = _general(event.rules[0]) if event.rules else None
            if pointed := rule and canvas.spot(told, place, partial(self._open_rule, rule)):
                shapes.rounded(canvas.surface, place, theme.RAISED, canvas.px(4))
            gilded = heading or is_referees(event)
            room = Rect(box.x, top, box.width, 0)
            y = canvas.paragraph(text, room, font, theme.GOLD if gilded else theme.INK)
            if pointed and not canvas.term:
                self.tip = _rules_tip(canvas, event), place
            for line in links:
                x = box.x
                for rule in line.split():
                    link = Rect(x, y, small.width(rule), small.height)
                    hovered = canvas.spot(rule, link, partial(self._open_rule, rule))
                    canvas.text(rule, link.topleft, small, theme.INK if hovered else theme.LINK)
                    x = link.right + canvas.px(9)
                y += small.height
        return len(lines) * font.height + len(links) * small.height + canvas.px(6)
