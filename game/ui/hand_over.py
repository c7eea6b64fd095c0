"""Passing the seat: a banner, a curtain, and the question put to a reacting side."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import side_name
from game.engine.unit import Unit
from game.render import shapes, theme, tokens
from game.ui import actions, tooltip
from game.ui.action_bar import SLOTS
from game.ui.aim import Aim
from game.ui.canvas import Act, Canvas
from game.ui.habits import HABITS
from game.ui.keyboard import ENTER, is_key
from game.ui.live_game import LiveGame
from game.ui.tooltip import Line

BANNER_SECONDS = 1.5


def draw_banner(
    canvas: Canvas, board: Rect, live: LiveGame, unit: Unit, left: float, avoid: Rect
) -> Rect:
    """`left` is the seconds for which it will still show."""
    px, look, font = canvas.px, live.livery(unit.side), canvas.font(24, display=True)
    doing = f"to play: {unit.name}"
    if live.decision and live.decision.secret:
        alone = live.computer_sides.issuperset({*live.match.state.sides} - {unit.side})
        doing = "gives orders" if alone else "gives orders in secret"
    text = font.fit(f"{side_name(unit.side, 16)} {doing}", px(520))
    banner = shapes.blank(font.width(text) + px(96), px(58), look.colour)
    shapes.rounded(banner, banner.get_rect(), look.colour, px(12), theme.INK, px(2))
    shapes.stamp(banner, tokens.token_for(unit, look, px(20) * 2), (px(36), px(29)))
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


def usual_ability(aim: Aim) -> Preview | None:
    """What a reaction's usual answer would do, if it is an ability."""
    decision = aim.decision
    usual = actions.answers(decision)[0]
    return aim.preview_of(Order(decision.unit, usual.action)) if usual.ability else None


def draw_reaction(
    canvas: Canvas, live: LiveGame, aim: Aim, near: Rect, inside: Rect, avoid: Sequence[Rect]
) -> None:
    px, decision, offers = canvas.px, aim.decision, actions.answers(aim.decision)
    # Two long names do not fit side by side.
    widest = max(canvas.button_width(offer.label, "1") for offer in offers)
    least = max(px(340), min(2 * widest + px(34), inside.width * 2 // 3))
    below_text = px(78) + px(36) * math.ceil(len(offers[2:]) / 2)
    tip = tooltip.fitted(canvas, _question(live, aim, offers[0]), inside.height - below_text)
    width, height = tooltip.size_of(canvas, tip)
    box = tooltip.place((max(width, least), height + below_text), near, inside, avoid)
    canvas.spot("reaction", box)
    tooltip.draw(canvas, tip, box, live.livery(decision.side).light)
    row = Rect(box.x + px(13), box.y + height, box.width - px(26), px(32))
    half = row.width // 2 - px(4)
    for number, offer in enumerate(offers):
        line, column = divmod(number, 2)
        top = row.y + px(36 + 36 * line) if line else row.y
        place = Rect(row.right - half if column else row.x, top, half, row.height)
        act = None if offer.refusal else partial(actions.choose, live, aim, offer)
        key = str(number + 1) if len(offers) <= SLOTS or number < SLOTS - 1 else ""
        canvas.button(place, offer.label, act, key=key, primary=not number)
    _draw_habits(canvas, live, decision, row.move(0, px(36)).inflate(0, -px(4)), half)


def _question(live: LiveGame, aim: Aim, usual: Offer) -> tooltip.Tip:
    decision = aim.decision
    tip = tooltip.Tip(f"{side_name(decision.side, 16)} {asked_to(decision)}")
    tip = tip.plus(Line(decision.prompt))
    if usual.ability:
        tip = tip.plus(Line(f"{usual.label} ({usual.terms()})", theme.LINK, 14.5))
    preview = aim.preview_of(Order(decision.unit, usual.action))
    return tip.plus(*tooltip.explain(preview, aim.seen).lines)


def _draw_habits(canvas: Canvas, live: LiveGame, decision: Decision, row: Rect, half: int) -> None:
    always, never = (partial(live.set_habit, decision.side, habit) for habit in HABITS[1:])
    if decision.decline == decision.default:
        # There is no passing on a parry or a dodge, so the one habit is not to be asked.
        canvas.button(row, "Always choose for me", always)
    else:
        canvas.button(Rect(row.topleft, (half, row.height)), "Always", always)
        canvas.button(Rect(row.right - half, row.y, half, row.height), "Never", never)


def draw_aiming(
    canvas: Canvas, live: LiveGame, aim: Aim, board: Rect, avoid: Sequence[Rect]
) -> Rect:
    """In place of the question, while its answer is being aimed."""
    assert aim.chosen
    what = "a target" if aim.chosen.shape is Shape.UNIT else "a square"
    tip = tooltip.Tip(aim.chosen.label).plus(Line(f"Click {what}. Esc goes back."))
    box = Rect((0, 0), tooltip.size_of(canvas, tip))
    box.midtop = board.centerx, board.top + canvas.px(8)
    if box.collidelist(avoid) >= 0:
        box.bottom = board.bottom - canvas.px(8)
    tooltip.draw(canvas, tip, box, live.livery(aim.decision.side).light)
    return box


class Curtain:
    """Hides the board, with one side's secrets on it, while the seat changes."""

    def __init__(self, live: LiveGame, lift: Act, choose_players: Act | None) -> None:
        self._choose_players = choose_players
        side, seating = live.playback.side or "", live.seating
        self._lift, self._side, self._look = lift, side_name(side, 24), live.livery(side)
        self._about = "Orders are secret. Everyone else, look away."
        if seating.is_private:
            self._about = "Each side sees only what it knows. Everyone else, look away."
        elif seating.catching_up and not (live.match.pending and live.match.pending.secret):
            self._about = "Nothing is hidden now, so everyone may watch."

    def handle(self, event: Event) -> None:
        if is_key(event, *ENTER):
            self._lift()
        elif is_key(event, pygame.K_h) and self._choose_players:
            self._choose_players()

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
        canvas.text(self._about, (x, y + px(22)), canvas.font(17), theme.SOFT, "center")
        button = Rect(x - px(130), y + px(62), px(260), px(44))
        canvas.button(button, "Ready", self._lift, key="Enter", primary=True)
        if self._choose_players:
            # So that one who plays alone need never look at the other side's secrets.
            below = button.move(0, px(56)).inflate(0, -px(10))
            canvas.button(below, "Give a side to the computer", self._choose_players, key="H")
