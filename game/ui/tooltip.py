"""The card that says what a click will do. It finds a place where it hides nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.previews import Note, Preview, percent
from game.render import theme
from game.render.theme import Colour
from game.ui.canvas import Canvas

_WIDTH, _PAD = 330, 13
_MOST_STRIKERS = 4


class Line(NamedTuple):
    text: str
    colour: Colour = theme.INK
    size: float = 13.5


def cite(rule: str) -> Line:
    return Line(rule, theme.LINK, 12)


def hint(text: str) -> Line:
    return Line(text, theme.SOFT, 12.5)


class Tip(NamedTuple):
    title: str
    aside: str = ""
    lines: tuple[Line, ...] = ()

    @property
    def rule(self) -> str | None:
        """The first rule that it cites."""
        return next((line.text for line in self.lines if line == cite(line.text)), None)

    def plus(self, *lines: Line) -> "Tip":
        return self._replace(lines=(*self.lines, *lines))


def explain(preview: Preview) -> Tip:
    aside = preview.distance or ""
    if aside and preview.allowance and preview.allowed:
        unit = preview.allowance.split()[-1]
        aside = f"{aside.removesuffix(f' {unit}')} of {preview.allowance}"
    if preview.refusal:
        lines = Line(preview.refusal.message, theme.RISK), cite(preview.refusal.rule)
        return Tip(preview.title, aside, lines)
    tip = Tip(preview.title, aside)
    firsts = list({it.by: it for it in reversed(preview.provokes)}.values())[::-1]
    for it in firsts[:_MOST_STRIKERS]:
        strikes = Line(f"{it.by} gets a free attack, {percent(it.chance)} to hit.", theme.RISK)
        tip = tip.plus(strikes, Line(it.why), cite(it.rule))
    if more := firsts[_MOST_STRIKERS:]:
        tip = tip.plus(Line(f"So do {', '.join(it.by for it in more)}.", theme.RISK))
    safe = preview.safe_from[: max(1, _MOST_STRIKERS - 1 - len(firsts))]
    notes = [Note(it.why, it.rule, "good") for it in safe]
    if others := preview.safe_from[len(safe) :]:
        notes.append(Note(f"Also safe from {', '.join(it.by for it in others)}.", None, "good"))
    notes += preview.notes
    for note, following in zip(notes, (*notes[1:], None), strict=False):
        tip = tip.plus(Line(note.text, theme.TONES[note.tone]))
        if note.rule and not (following and following.rule == note.rule):
            tip = tip.plus(cite(note.rule))
    return tip


def size_of(canvas: Canvas, tip: Tip) -> tuple[int, int]:
    title, room = canvas.font(15.5, bold=True), canvas.px(_WIDTH)
    widths = [
        title.width(tip.title) + canvas.font(14).width(tip.aside) + canvas.px(24 * bool(tip.aside))
    ]
    height = title.height + canvas.px(4) * bool(tip.lines)
    for line in tip.lines:
        font = canvas.font(line.size)
        widths += map(font.width, font.wrap(line.text, room))
        height += font.height * len(font.wrap(line.text, room))
    return min(room, max(widths)) + 2 * canvas.px(_PAD), height + 2 * canvas.px(_PAD - 3)


def place(size: tuple[int, int], near: Rect, inside: Rect, avoid: Sequence[Rect] = ()) -> Rect:
    """The place nearest to `near` that covers least of `avoid`."""

    def badness(box: Rect) -> float:
        under = [avoid[it] for it in box.collidelistall(avoid)]
        hidden = sum(part.width * part.height for part in map(box.clip, (*under, near, near, near)))
        gap = Vector2(Rect(near.center, (1, 1)).clamp(box).center).distance_to(near.center)
        return gap + hidden + 200 * bool(hidden)

    options = []
    for away in range(1, 12, 2):
        ring = near.inflate(size[1] * away / 3, size[1] * away / 3)
        lefts = ring.right, ring.left - size[0], near.centerx - size[0] // 2
        tops = ring.top - size[1], ring.bottom, near.centery - size[1] // 2
        options += [Rect((left, top), size).clamp(inside) for left in lefts for top in tops]
    return min(options, key=badness)


def draw(canvas: Canvas, tip: Tip, box: Rect, rim: Colour = theme.LINE) -> None:
    canvas.card(box, theme.NIGHT, rim, 1.5)
    room = box.inflate(-2 * canvas.px(_PAD), -2 * canvas.px(_PAD - 3))
    title = canvas.font(15.5, bold=True)
    aside = canvas.text(
        tip.aside, (room.right, room.y + title.height / 2), canvas.font(14), theme.GOLD, "midright"
    )
    most = room.width - aside.width - canvas.px(12 * bool(tip.aside))
    room.y = canvas.text(tip.title, room.topleft, title, most=most).bottom + canvas.px(4)
    for line in tip.lines:
        room.y = canvas.paragraph(line.text, room, canvas.font(line.size), line.colour)
