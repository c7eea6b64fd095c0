"""A slide's words: the teacher's caption, and the game's own account beside it."""

from collections.abc import Sequence
from itertools import chain

from pygame import Rect

from game.engine.events import Declared, Event, OrderSet, RoundBegan, SegmentBegan
from game.engine.plurals import as_read
from game.engine.telling import events_for
from game.engine.wording import capitalised
from game.lessons.slides import Slide
from game.render import theme, tokens
from game.render.text import Font
from game.ui.canvas import Canvas
from game.ui.lessons.stage import as_shown
from game.ui.tooltip import Line, explain

_SHRINKING = 1.08, 1.0, 0.92, 0.85
_MOST_INTRODUCED = 4


def draw_caption(canvas: Canvas, box: Rect, text: str, size: int) -> None:
    """As large as will fit, up to `size`."""
    for font in map(canvas.font, range(size, 9, -1)):
        lines = font.wrap(text, box.width)
        if len(lines) * font.height <= box.height:
            break
    room = box.move(0, (box.height - len(lines) * font.height) // 2)
    # Narrower, where that saves a last word from standing on a line by itself.
    if lines[1:] and font.width(lines[-1]) < box.width / 6:
        narrower = box.width * 5 // 6
        room.width = narrower if len(font.wrap(text, narrower)) == len(lines) else box.width
    canvas.paragraph(text, room, font)


def draw_account(
    canvas: Canvas, box: Rect, slide: Slide, told: Sequence[Event] | None = None
) -> None:
    """What the game itself says. `told` is the part of the slide's events that has been played."""
    paragraphs = _account(slide, slide.events)
    if introducing := not paragraphs:
        paragraphs, told = _cast(slide), None
    for scale in _SHRINKING:
        if _height(canvas, paragraphs, box.width, scale) <= box.height:
            break
    if told is not None:
        paragraphs = _account(slide, told)[: -1 if slide.preview else None]
    # The newest words matter most.
    while paragraphs[1:] and _height(canvas, paragraphs, box.width, scale) > box.height:
        del paragraphs[-1 if introducing else 0]
    y = box.y
    for paragraph in paragraphs:
        for line in paragraph:
            font = _font(canvas, line, scale)
            if y + len(font.wrap(line.text, box.width)) * font.height > box.bottom:
                return
            y = canvas.paragraph(line.text, Rect(box.x, y, box.width, 0), font, line.colour)
        y += canvas.px(7)


def _account(slide: Slide, events: Sequence[Event]) -> list[list[Line]]:
    """A paragraph for each event, and one for the order that is shown."""
    ink = theme.SOFT if slide.preview else theme.INK
    if slide.side:
        events = list(events_for(slide.side, slide.before, events))
    loud = [
        event
        for event in events
        if not event.quiet and (event.rolls or not isinstance(event, OrderSet))
    ]
    if any(isinstance(event, SegmentBegan) for event in slide.events):
        # What came of the orders says more than the orders do.
        loud = [event for event in loud if not isinstance(event, Declared)] or loud
    # A round's heading is worth its line only above something, and after the first.
    while loud and isinstance(loud[-1], RoundBegan):
        loud.pop()
    paragraphs = []
    for event in loud:
        text = as_read(event, slide.scenario.plurals)
        if not isinstance(event, RoundBegan):
            paragraphs.append([Line(text, ink)])
        elif event.number > 1:
            paragraphs.append([Line(text, theme.SOFT)])
    if preview := slide.preview:
        tip = explain(preview)
        verdict = " · ".join(filter(None, (tip.aside, "" if preview.allowed else "not allowed")))
        heading = [Line(f"{preview.order.unit}: {tip.title}", theme.INK, 15.5)]
        paragraphs.append([*heading, Line(verdict, theme.GOLD, 14.5), *tip.lines])
    if slide.dispute:
        heading = [Line("The game disagrees", theme.RISK, 15.5)]
        paragraphs.append([*heading, Line(capitalised(slide.dispute))])
    return paragraphs


def _cast(slide: Slide) -> list[list[Line]]:
    """Who is on the board, for a slide in which nothing has happened yet."""
    units = tokens.in_view(as_shown(slide, slide.state))[:_MOST_INTRODUCED]
    cards = ((unit.name, slide.scenario.rules.card(slide.state, unit)) for unit in units)
    return [
        [Line(name, theme.INK, 15.5), Line(card.subtitle, theme.SOFT), Line(card.facts, theme.SOFT)]
        for name, card in cards
    ]


def _height(canvas: Canvas, paragraphs: list[list[Line]], width: int, scale: float) -> int:
    height = canvas.px(7) * len(paragraphs)
    for line in chain(*paragraphs):
        font = _font(canvas, line, scale)
        height += len(font.wrap(line.text, width)) * font.height
    return height


def _font(canvas: Canvas, line: Line, scale: float) -> Font:
    return canvas.font(line.size * scale, bold=line.size > 15)
