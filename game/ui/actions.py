"""The numbered action buttons. One that cannot be used stays in its place and says why."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.render import theme
from game.ui import tooltip
from game.ui.aim import Aim
from game.ui.canvas import Act, Canvas
from game.ui.live_game import LiveGame
from game.ui.tooltip import Line, Tip, cite

SLOTS = 6


class Slot(NamedTuple):
    label: str
    hint: str
    act: Act
    offer: Offer | None = None
    preview: Preview | None = None
    """For one of a list of choices, what it would do."""


def slots(live: LiveGame, aim: Aim) -> dict[int, Slot]:
    """The buttons by number. If there are too many, the last one turns the page."""
    decision = aim.decision
    offers = [it for it in decision.offers if decision.reaction or it.action != decision.default]
    if aim.chosen and aim.chosen.shape is Shape.CHOICE:
        every = [_choice(live, aim, aim.chosen.action, target) for target in aim.chosen.targets]
    else:
        every = [Slot(it.label, it.hint, partial(_choose, live, aim, it), it) for it in offers]
    each = SLOTS if len(every) <= SLOTS else SLOTS - 1
    pages = [every[first : first + each] for first in range(0, len(every), each)] or [[]]
    found = dict(enumerate(pages[aim.page % len(pages)], 1))
    if len(pages) > 1:
        following = (aim.page + 1) % len(pages)
        names = ", ".join(slot.label.lower() for slot in pages[following])
        turn = partial(setattr, aim, "page", following)
        found[SLOTS] = Slot("More…" if following else "Back", names, turn)
    return found


def _choice(live: LiveGame, aim: Aim, action: str, target: str) -> Slot:
    preview = aim.preview_of(Order(aim.unit.name, action, target))
    return Slot(target, preview.title, partial(live.answer, aim, action, target), preview=preview)


def draw(
    canvas: Canvas, box: Rect, footer: Rect, live: LiveGame, aim: Aim
) -> tuple[Tip, Rect] | None:
    """Returns the tip for the button under the pointer."""
    px, decision, tip = canvas.px, aim.decision, None
    asked = live.decision is decision
    width, pitch = (box.width - px(8)) // 2, box.height // 3
    if asked and (aim.first or (aim.chosen and aim.chosen.shape is Shape.CHOICE)):
        # The action buttons are out of sight, so none of them can lead back.
        canvas.button(Rect(footer.topleft, (width, footer.height)), "Cancel", aim.cancel, key="Esc")
        footer = Rect(footer.right - width, footer.y, width, footer.height)
    if aim.first and asked:
        text = f"{aim.first.title}. Now pick a square to move to afterwards, or stay."
        canvas.paragraph(text, box, canvas.font(14.5))
        canvas.button(footer, "Stay", partial(live.move_on, aim), key="Space", primary=True)
        return None
    for number, slot in slots(live, aim).items():
        row, column = divmod(number - 1, 2)
        place = Rect(
            box.x + column * (box.width - width), box.y + row * pitch, width, pitch - px(7)
        )
        usable = asked and (live.waiving or not (slot.offer and slot.offer.refusal))
        lit = usable and slot.offer is not None and slot.offer is (aim.chosen or aim.plain_move)
        if _button(canvas, place, number, slot, usable=usable, lit=lit) and asked:
            tip = _explain(live, aim, slot), place
    default = next(offer for offer in decision.offers if offer.action == decision.default)
    answer = partial(live.move_on, aim)
    canvas.button(footer, default.label, answer if asked else None, key="Space", primary=True)
    return tip


def _choose(live: LiveGame, aim: Aim, offer: Offer) -> None:
    if offer.refusal and not (live.waiving and offer.shape not in (Shape.CHOICE, Shape.DOOR)):
        raise offer.refusal
    if offer.shape is Shape.NONE:
        live.answer(aim, offer.action)
    else:
        aim.choose(offer)


def _explain(live: LiveGame, aim: Aim, slot: Slot) -> Tip:
    offer, tip = slot.offer, Tip(slot.label)
    if slot.preview:
        return tooltip.explain(slot.preview)
    if offer is None:
        return tip.plus(Line(f"{slot.hint.capitalize()}."))
    if offer.refusal:
        return tip.plus(Line(offer.refusal.message, theme.RISK), cite(offer.refusal.rule))
    if offer.shape is Shape.NONE:
        return tooltip.explain(aim.preview_of(Order(aim.unit.name, offer.action)))
    rule = next(it for it in live.scenario.system.rulebook if it.id == offer.rule)
    return tip.plus(Line(rule.text), cite(rule.id))


def _button(canvas: Canvas, box: Rect, number: int, slot: Slot, *, usable: bool, lit: bool) -> bool:
    px, hovered = canvas.px, canvas.spot(slot.label, box, slot.act if usable else None)
    canvas.card(
        box, theme.HOVER if hovered and usable else theme.RAISED, theme.GOLD if lit else None, 2
    )
    room = box.inflate(-px(20), -px(10))
    ink, quiet = (theme.INK, theme.SOFT) if usable else (theme.FAINT, theme.FAINT)
    canvas.text(slot.label, room.topleft, canvas.font(14.5), ink, most=room.width - px(12))
    canvas.text(str(number), room.topright, canvas.font(12), quiet, "topright")
    canvas.text(
        slot.hint, room.bottomleft, canvas.font(12), quiet, "bottomleft", room.width + px(4)
    )
    return hovered
