"""The author's own words, put over the board as a referee would read them out."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.events import Event, Narrated, RoundBegan
from game.render import theme
from game.ui.canvas import Act, Canvas

_WIDTH, _PAD, _MOST_LINES = 600, 18, 7


def among(events: Sequence[Event | None], *, for_a_round: bool) -> list[str]:
    """Where no order will come to put narration away, it lasts only `for_a_round`."""
    if for_a_round:
        rounds = (number for number, event in enumerate(events) if isinstance(event, RoundBegan))
        events = events[max(rounds, default=0) :]
    return [event.text for event in events if isinstance(event, Narrated)]


def draw(canvas: Canvas, board: Rect, texts: Sequence[str], close: Act, avoid: list[Rect]) -> Rect:
    """At the top of the board or at its foot, whichever hides less."""
    px, font = canvas.px, canvas.font(17)
    width = min(px(_WIDTH), board.width - px(24)) - 2 * px(_PAD)
    lines = [line for text in texts for line in font.wrap(text, width)]
    about = "Click here, or press Esc"
    if len(lines) > _MOST_LINES:
        lines, about = lines[:_MOST_LINES], "The rest is in the log"
    small = canvas.font(11.5)
    width = max(small.width(about), *map(font.width, lines))
    box = Rect(0, 0, width + 2 * px(_PAD), font.height * len(lines) + px(40))
    places = (
        box.move_to(midbottom=(board.centerx, board.bottom - px(12))),
        box.move_to(midtop=(board.centerx, board.top + px(12))),
    )
    box = min(places, key=lambda place: len(place.collidelistall(avoid)))
    canvas.spot("Narration", box, close)
    canvas.card(box, theme.mix(theme.NIGHT, theme.GOLD, 0.1), theme.GOLD, 1.5)
    y, ink = box.y + px(13), theme.mix(theme.INK, theme.GOLD, 0.45)
    for line in lines:
        y = canvas.text(line, (box.centerx, y), font, ink, "midtop").bottom
    canvas.text(about, (box.centerx, y + px(4)), small, theme.SOFT, "midtop")
    return box
