"""The frame and the buttons that the screens of a quick battle share."""

from collections.abc import Hashable
from functools import lru_cache

from pygame import Rect

from game.battles.prices import PriceList
from game.render import theme
from game.ui.bestiary.entries import Entries
from game.ui.canvas import Act, Canvas
from game.ui.focus import Focus


def frame(canvas: Canvas, title: str) -> tuple[Rect, Rect, Rect]:
    """Draws the title. Returns the room beside it, the room below, and the foot."""
    px = canvas.px
    widest = Rect(0, 0, px(1500), px(900)).move_to(center=canvas.box.center)
    room = canvas.box.inflate(-px(48), -px(32)).clip(widest)
    at, font = (room.x, room.y + px(20)), canvas.font(30, display=True)
    left = canvas.text(title, at, font, theme.GOLD, "midleft").right + px(24)
    head = Rect(left, room.y + px(3), room.right - left, px(34))
    body = Rect(room.x, room.y + px(52), room.width, room.height - px(108))
    return head, body, Rect(room.x, room.bottom - px(44), room.width, px(44))


def draw_foot(
    canvas: Canvas, foot: Rect, back: tuple[str, Act] | None, hint: str, width: int
) -> Rect:
    """Returns the place of the gold button, which is `width` pixels wide."""
    px, font = canvas.px, canvas.font(13)
    left = foot.x
    if back:
        leave = Rect(foot.x, foot.y + px(4), px(120), foot.height - px(8))
        canvas.button(leave, *back, key="Esc")
        left = leave.right + px(16)
    onward = Rect(foot.right - width, foot.y, width, foot.height)
    lines = font.wrap(hint, onward.x - left - px(16))[:2]
    for number, line in enumerate(lines):
        y = foot.centery + (number - len(lines) / 2) * font.height
        canvas.text(line, (left, y), font, theme.SOFT)
    return onward


def heading(canvas: Canvas, text: str, at: tuple[int, int]) -> Rect:
    return canvas.text(text.upper(), at, canvas.font(11.5, bold=True), theme.SOFT, "midleft")


def across(row: Rect, count: int, gap: int) -> list[Rect]:
    pitch = (row.width + gap) / count
    return [Rect(row.x + round(n * pitch), row.y, pitch - gap, row.height) for n in range(count)]


def ring(canvas: Canvas, focus: Focus, name: Hashable, box: Rect, act: Act | None) -> None:
    """Before `box` is drawn: lets the keyboard reach it, and rings it if it is there."""
    if focus.add(name, box, act):
        canvas.card(box.inflate(2 * canvas.px(3), 2 * canvas.px(3)), theme.NIGHT, theme.INK, 1.5)


@lru_cache(maxsize=8)
def stat_entries(prices: PriceList) -> Entries:
    return Entries(prices.house, list(prices.recruits))
