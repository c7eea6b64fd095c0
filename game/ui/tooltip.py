"""The card that says what a click will do. It finds a place where it hides nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.engine.glossary import Term
from game.engine.previews import Expected, Note, Preview, likelihood, percent
from game.engine.state import State
from game.render import outcomes, theme
from game.render.theme import Colour
from game.ui.canvas import Canvas
from game.ui.pondering import Steps

_WIDTH, _PAD = 330, 13
_MOST_STRIKERS, _MOST_AFFECTED, _MOST_TERMS = 4, 8, 2
_EDGES = (0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)
_GLOSS = theme.mix(theme.SOFT, theme.LINK, 0.4)


class Line(NamedTuple):
    text: str
    colour: Colour = theme.INK
    size: float = 13.5
    detail: bool = False
    """Whether it is shown only when rule ids are."""


def cite(rule: str) -> Line:
    return Line(rule, theme.LINK, 12, detail=True)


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


def explain(preview: Preview, state: State | None = None) -> Tip:
    """With `state`, it also says what to expect for each unit."""
    aside = preview.distance or ""
    if aside and preview.allowance and preview.allowed:
        unit = preview.allowance.split()[-1]
        aside = f"{aside.removesuffix(f' {unit}')} of {preview.allowance}"
    if preview.refusal:
        lines = Line(preview.refusal.message, theme.RISK), cite(preview.refusal.rule)
        return Tip(preview.title, aside, lines)
    tip = Tip(preview.title, aside)
    if state:
        tip = tip.plus(*_expectations(state, preview))
    firsts = list({step.by: step for step in reversed(preview.provokes)}.values())[::-1]
    for step in firsts[:_MOST_STRIKERS]:
        strikes = Line(f"{step.by} gets a free attack, {percent(step.chance)} to hit.", theme.RISK)
        why = hint(step.why)._replace(detail=step is not firsts[0])
        tip = tip.plus(strikes, why, cite(step.rule))
    if more := firsts[_MOST_STRIKERS:]:
        tip = tip.plus(Line(f"So do {', '.join(step.by for step in more)}.", theme.RISK))
    safe = preview.safe_from[: max(1, _MOST_STRIKERS - 1 - len(firsts))]
    notes = [Note(reprieve.why, reprieve.rule, "good") for reprieve in safe]
    if others := preview.safe_from[len(safe) :]:
        notes.append(
            Note(f"Also safe from {', '.join(other.by for other in others)}.", None, "good")
        )
    # Beside a free attack, the reasons why others get none are only noise.
    asides = notes[0 if firsts else 1 :]
    notes += preview.notes
    for note, following in zip(notes, (*notes[1:], None), strict=False):
        tip = tip.plus(Line(note.text, theme.TONES[note.tone], detail=note in asides))
        if note.rule and not (following and following.rule == note.rule):
            tip = tip.plus(cite(note.rule))
    return tip


def _expectations(state: State, preview: Preview) -> list[Line]:
    affected, lines = outcomes.affected(state, preview), []
    for unit, expected in affected[:_MOST_AFFECTED]:
        if outcomes.at_risk(state, preview, unit):
            who = unit.name if unit.name == preview.order.unit else f"{unit.name}, a friend"
            lines.append(Line(f"{who}: {_in_words(expected)}.", theme.RISK))
        else:
            lines.append(Line(f"{unit.name}: {_in_words(expected)}.", theme.GOLD))
    if more := affected[_MOST_AFFECTED:]:
        lines.append(hint(f"And {len(more)} more."))
    return lines


def _in_words(expected: Expected) -> str:
    parts = [f"{outcomes.amount(expected.damage)} damage on average"] if expected.damage else []
    if expected.healing:
        parts.append(f"heals {outcomes.amount(expected.healing)} on average")
    for status, chance in expected.statuses.items():
        if chance:
            what = status if chance > 0 else f"no longer {status}"
            parts.append(what if abs(chance) == 1 else f"{likelihood(abs(chance))} {what}")
    return ", ".join(parts)


def with_term(canvas: Canvas, anchored: tuple[Tip, Rect] | None) -> tuple[Tip, Rect] | None:
    """The tip, which also explains the word under the pointer. Failing a tip, that alone."""
    if not canvas.term:
        return anchored
    term, place = canvas.term
    if not anchored:
        return Tip(term.word, "", (Line(term.means),)), place
    tip, near = anchored
    return (tip if tip.title.casefold() == term.word.casefold() else tip.plus(_gloss(term))), near


def _gloss(term: Term) -> Line:
    return Line(f"{term.word}: {term.means[0].lower()}{term.means[1:]}", _GLOSS, 12.5)


def _as_shown(canvas: Canvas, tip: Tip) -> Tip:
    lines = (line for line in tip.lines if canvas.rule_ids or not line.detail)
    return tip._replace(lines=tuple(line._replace(text=canvas.worded(line.text)) for line in lines))


def fitted(canvas: Canvas, tip: Tip, height: int) -> Tip:
    """With its jargon explained, and without the last lines if it would be taller than `height`."""
    tip = _as_shown(canvas, tip)
    said = (line.text for line in tip.lines if line.colour not in (_GLOSS, theme.LINK))
    terms = canvas.glossary.used_in((tip.title, tip.aside, *said)) if canvas.glossary else []
    rare = [
        _gloss(term) for term in terms if not term.everyday and Line(term.means) not in tip.lines
    ]
    tip = tip.plus(*(line for line in rare[:_MOST_TERMS] if line not in tip.lines))
    whole, kept = tip, len(tip.lines)
    while kept and size_of(canvas, tip)[1] > height:
        kept -= 1
        tip = whole._replace(lines=(*whole.lines[:kept], hint("…")))
    return tip


def size_of(canvas: Canvas, tip: Tip) -> tuple[int, int]:
    tip, title, room = _as_shown(canvas, tip), canvas.font(15.5, bold=True), canvas.px(_WIDTH)
    widths = [
        title.width(tip.title) + canvas.font(14).width(tip.aside) + canvas.px(24 * bool(tip.aside))
    ]
    height = title.height * len(_title_lines(canvas, tip)) + canvas.px(4) * bool(tip.lines)
    for line in tip.lines:
        font = canvas.font(line.size)
        widths += map(font.width, font.wrap(line.text, room))
        height += font.height * len(font.wrap(line.text, room))
    return min(room, max(widths)) + 2 * canvas.px(_PAD), height + 2 * canvas.px(_PAD - 3)


def _title_lines(canvas: Canvas, tip: Tip) -> tuple[str, ...]:
    """A long title wraps, unless a figure stands beside it."""
    wrapped = canvas.font(15.5, bold=True).wrap(tip.title, canvas.px(_WIDTH))
    return wrapped if len(wrapped) > 1 and not tip.aside else (tip.title,)


def place(size: tuple[int, int], near: Rect, inside: Rect, avoid: Sequence[Rect] = ()) -> Rect:
    """The place nearest to `near` that covers least of `avoid`."""

    def badness(box: Rect) -> float:
        under = [avoid[index] for index in box.collidelistall(avoid)]
        hidden = sum(part.width * part.height for part in map(box.clip, (*under, near, near, near)))
        gap = Vector2(Rect(near.center, (1, 1)).clamp(box).center).distance_to(near.center)
        return gap + hidden + 200 * bool(hidden)

    options = []
    for away in range(1, 12, 2):
        ring = near.inflate(size[1] * away / 3, size[1] * away / 3)
        lefts = ring.right, ring.left - size[0], near.centerx - size[0] // 2
        tops = ring.top - size[1], ring.bottom, near.centery - size[1] // 2
        options += [Rect((left, top), size).clamp(inside) for left in lefts for top in tops]
    best = min(options, key=badness)
    if best.collidelist(avoid) < 0:
        return best
    # Nowhere near is clear, so the corners and the middles of the edges are tried too.
    across, down = inside.width - size[0], inside.height - size[1]
    corners = ((inside.x + x * across // 2, inside.y + y * down // 2) for x, y in _EDGES)
    return min((best, *(Rect(corner, size).clamp(inside) for corner in corners)), key=badness)


def draw(canvas: Canvas, tip: Tip, box: Rect, rim: Colour = theme.LINE) -> None:
    # Nothing in a tooltip can be pointed at, so nothing in it is marked.
    tip, glossary, canvas.glossary = _as_shown(canvas, tip), canvas.glossary, None
    canvas.card(box, theme.NIGHT, rim, 1.5)
    room = box.inflate(-2 * canvas.px(_PAD), -2 * canvas.px(_PAD - 3))
    title = canvas.font(15.5, bold=True)
    aside = canvas.text(
        tip.aside, (room.right, room.y + title.height / 2), canvas.font(14), theme.GOLD, "midright"
    )
    most = room.width - aside.width - canvas.px(12 * bool(tip.aside))
    for text in _title_lines(canvas, tip):
        room.y = canvas.text(text, room.topleft, title, most=most).bottom
    room.y += canvas.px(4)
    for line in tip.lines:
        room.y = canvas.paragraph(line.text, room, canvas.font(line.size), line.colour)
    canvas.glossary = glossary


def prepare(canvas: Canvas, tip: Tip) -> Steps[None]:
    """Set its words, one at a time, so that drawing it will be quick."""
    nowhere, lines = Surface((0, 0)), _as_shown(canvas, tip).lines
    parts = [(tip.title, canvas.font(15.5, bold=True), theme.INK)]
    parts.append((tip.aside, canvas.font(14), theme.GOLD))
    parts += [(line.text, canvas.font(line.size), line.colour) for line in lines]
    for text, font, ink in parts:
        for word in text.split():
            font.draw(nowhere, word, (0, 0), ink)
            yield None


def show(canvas: Canvas, tip: Tip, near: Rect, inside: Rect, avoid: Sequence[Rect] = ()) -> None:
    tip = fitted(canvas, tip, inside.height)
    draw(canvas, tip, place(size_of(canvas, tip), near, inside, avoid))
