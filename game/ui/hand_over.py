"""Passing the seat: a banner, a curtain, and the question put to a reacting side."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.offers import Decision
from game.engine.orders import Order
from game.engine.scenario import side_name
from game.engine.state import Unit
from game.render import shapes, theme, tokens
from game.ui import tooltip
from game.ui.aim import Aim
from game.ui.canvas import Canvas
from game.ui.live_game import LiveGame
from game.ui.screen import Shell
from game.ui.tooltip import Line

BANNER_SECONDS = 1.5


def draw_banner(
    canvas: Canvas, board: Rect, live: LiveGame, unit: Unit, left: float, avoid: Rect
) -> Rect:
    """`left` is the seconds for which it will still show."""
    px, look, font = canvas.px, live.livery(unit.side), canvas.font(24, display=True)
    secret = live.decision and live.decision.secret
    alone = live.computer_sides.issuperset({*live.match.state.sides} - {unit.side})
    doing = f"gives orders{' in secret' * (not alone)}" if secret else f"to play: {unit.name}"
    text = font.fit(f"{side_name(unit.side, 16)} {doing}", px(520))
    banner = shapes.blank(font.width(text) + px(96), px(58), look.colour)
    shapes.rounded(banner, banner.get_rect(), look.colour, px(12), theme.INK, px(2))
    shapes.stamp(banner, tokens.token(unit.glyph, look, px(20) * 2), (px(36), px(29)))
    font.draw(banner, text, (px(68), px(29)), theme.WHITE, "midleft")
    banner.set_alpha(round(255 * min(1, left / 0.3)))
    box = banner.get_rect(midtop=(board.centerx, board.top + px(16)))
    if box.colliderect(avoid):
        box.bottom = board.bottom - px(16)
    return canvas.surface.blit(banner, box)


def asked_to(decision: Decision) -> str:
    if not decision.reaction:
        return "to play"
    return "must choose" if decision.decline == decision.default else "may react"


def draw_reaction(
    canvas: Canvas, live: LiveGame, aim: Aim, near: Rect, inside: Rect, avoid: Sequence[Rect]
) -> None:
    px, decision = canvas.px, aim.decision
    side, blow = (
        decision.side,
        tooltip.explain(aim.preview_of(Order(decision.unit, decision.default))),
    )
    tip = tooltip.Tip(f"{side_name(side, 16)} {asked_to(decision)}").plus(
        Line(decision.prompt), *blow.lines
    )
    width, height = tooltip.size_of(canvas, tip)
    rarer = decision.offers[2:]
    below_text = px(78) + px(36) * math.ceil(len(rarer) / 2)
    box = tooltip.place((max(width, px(340)), height + below_text), near, inside, avoid)
    canvas.spot("reaction", box)
    tooltip.draw(canvas, tip, box, live.livery(side).light)
    row = Rect(box.x + px(13), box.y + height, box.width - px(26), px(32))
    half = row.width // 2 - px(4)
    for number, offer in enumerate(decision.offers[:2]):
        taking = offer.action == decision.default
        place = Rect(row.right - half if number else row.x, row.y, half, row.height)
        answer = partial(live.answer, aim, offer.action)
        canvas.button(place, offer.label, answer, key=str(number + 1), primary=taking)
        below = place.move(0, px(36)).inflate(0, -px(4))
        if decision.decline != decision.default:
            habit = partial(live.set_habit, side, "always" if taking else "never")
            canvas.button(below, "Always" if taking else "Never", habit)
        elif taking:
            # There is no passing on a parry or a dodge, so the one habit is not to be asked.
            habit = partial(live.set_habit, side, "always")
            canvas.button(
                Rect(row.x, below.y, row.width, below.height), "Always choose for me", habit
            )
    for number, offer in enumerate(rarer):
        line, column = divmod(number, 2)
        left = row.right - half if column else row.x
        place = Rect(left, row.y + px(72 + 36 * line), half, row.height)
        act = None if offer.refusal else partial(live.answer, aim, offer.action)
        canvas.button(place, offer.label, act, key=str(number + 3))


class Curtain:
    """Hides the board, with one side's secret orders on it, while the seat changes."""

    def __init__(self, shell: Shell, live: LiveGame, side: str) -> None:
        self._shell, self._side, self._look = shell, side_name(side, 24), live.livery(side)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._shell.close_dialog()

    def draw(self, canvas: Canvas) -> None:
        px, (x, y) = canvas.px, canvas.box.center
        canvas.spots.clear()
        canvas.spot("curtain", canvas.box)
        canvas.surface.fill(theme.mix(theme.NIGHT, self._look.colour, 0.22))
        shapes.stamp(
            canvas.surface, tokens.token("crown", self._look, px(48) * 2), (x, y - px(120))
        )
        title = f"Pass the seat to {self._side}"
        canvas.text(title, (x, y - px(26)), canvas.font(38, display=True), theme.INK, "center")
        about = "Orders are secret. Everyone else, look away."
        canvas.text(about, (x, y + px(22)), canvas.font(17), theme.SOFT, "center")
        button = Rect(x - px(130), y + px(62), px(260), px(44))
        canvas.button(button, "Ready", self._shell.close_dialog, key="Enter", primary=True)
