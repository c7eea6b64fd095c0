"""Passing the seat: a banner for a new side's turn, and the question put to a reacting side."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.orders import Order
from game.engine.scenario import side_name
from game.engine.state import Unit
from game.render import shapes, theme, tokens
from game.ui import tooltip
from game.ui.aim import Aim
from game.ui.canvas import Canvas
from game.ui.sitting import Sitting
from game.ui.tooltip import Line

BANNER_SECONDS = 1.5


def draw_banner(
    canvas: Canvas, board: Rect, sitting: Sitting, unit: Unit, left: float, avoid: Rect
) -> Rect:
    """`left` is the seconds for which it will still show."""
    px, look, font = canvas.px, sitting.livery(unit.side), canvas.font(24, display=True)
    text = font.fit(f"{side_name(unit.side)} to play: {unit.name}", px(520))
    banner = shapes.blank(font.width(text) + px(96), px(58), look.colour)
    shapes.rounded(banner, banner.get_rect(), look.colour, px(12), theme.INK, px(2))
    shapes.stamp(banner, tokens.token(unit.glyph, look, px(20) * 2), (px(36), px(29)))
    font.draw(banner, text, (px(68), px(29)), theme.WHITE, "midleft")
    banner.set_alpha(round(255 * min(1, left / 0.3)))
    box = banner.get_rect(midtop=(board.centerx, board.top + px(16)))
    if box.colliderect(avoid):
        box.bottom = board.bottom - px(16)
    return canvas.surface.blit(banner, box)


def draw_reaction(
    canvas: Canvas, sitting: Sitting, aim: Aim, near: Rect, inside: Rect, avoid: Sequence[Rect]
) -> None:
    px, decision = canvas.px, aim.decision
    side, blow = (
        decision.side,
        tooltip.explain(aim.preview_of(Order(decision.unit, decision.default))),
    )
    tip = tooltip.Tip(f"{side_name(side)} may react").plus(Line(decision.prompt), *blow.lines)
    width, height = tooltip.size_of(canvas, tip)
    box = tooltip.place((max(width, px(340)), height + px(78)), near, inside, avoid)
    canvas.spot("reaction", box)
    tooltip.draw(canvas, tip, box, sitting.livery(side).light)
    row = Rect(box.x + px(13), box.y + height, box.width - px(26), px(32))
    half = row.width // 2 - px(4)
    for number, offer in enumerate(decision.offers[:2]):
        taking = offer.action == decision.default
        place = Rect(row.right - half if number else row.x, row.y, half, row.height)
        answer = partial(sitting.answer, offer.action)
        canvas.button(place, offer.label, answer, key=str(number + 1), primary=taking)
        habit = partial(sitting.set_habit, side, "always" if taking else "never")
        canvas.button(
            place.move(0, px(36)).inflate(0, -px(4)), "Always" if taking else "Never", habit
        )
