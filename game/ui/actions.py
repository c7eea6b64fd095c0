"""The numbered action buttons. One that cannot be used stays in its place and says why."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.render import theme
from game.ui import tooltip
from game.ui.abilities import AbilitiesDialog, caption, draw_button, is_usable, rule_text
from game.ui.aim import Aim
from game.ui.canvas import Act, Canvas
from game.ui.live_game import LiveGame
from game.ui.nearby import is_at_hand
from game.ui.tooltip import Line, Tip, cite, hint

SLOTS = 6
_USUAL = 2
"""Buttons that come before a unit's abilities, if there is room: mostly Move and Attack."""


class Slot(NamedTuple):
    label: str
    hint: str
    act: Act
    offer: Offer | None = None
    preview: Preview | None = None
    """For one of a list of choices, what it would do."""


class Hover(NamedTuple):
    """What to show for the button under the pointer."""

    tip: Tip
    button: Rect
    preview: Preview | None
    """What a click would do, if it needs no aiming."""


def answers(decision: Decision) -> list[Offer]:
    """A reaction's offers: the usual answer, the way to pass, and then the rest."""
    return sorted(
        decision.offers,
        key=lambda offer: (offer.action != decision.default, offer.action != decision.decline),
    )


def slots(live: LiveGame, aim: Aim) -> dict[int, Slot]:
    """The buttons by number. If there are too many, the last one turns the page."""
    if aim.chosen and aim.chosen.shape is Shape.CHOICE:
        every = [_choice(live, aim, aim.chosen.action, target) for target in aim.chosen.targets]
    elif aim.decision.reaction:
        every = [_slot(live, aim, offer) for offer in answers(aim.decision)]
    else:
        every = _in_turn(live, aim)
    each = SLOTS if len(every) <= SLOTS else SLOTS - 1
    pages = [every[first : first + each] for first in range(0, len(every), each)] or [[]]
    found = dict(enumerate(pages[aim.page % len(pages)], 1))
    if len(pages) > 1:
        following = (aim.page + 1) % len(pages)
        names = ", ".join(slot.label.lower() for slot in pages[following])
        turn = partial(setattr, aim, "page", following)
        found[SLOTS] = Slot("More…" if following else "Back", names, turn)
    return found


def _in_turn(live: LiveGame, aim: Aim) -> list[Slot]:
    """A unit's own abilities are on the first page; or, if they are many, some and a list."""
    decision, slot = aim.decision, partial(_slot, live, aim)
    offers = [offer for offer in decision.offers if offer.action != decision.default]
    # One that a plain click gives has the least need of a button.
    own = sorted((offer for offer in offers if offer.ability), key=lambda offer: offer.quick)
    plain = [offer for offer in offers if not offer.ability]
    # What can be done to a door or a lever here is why the unit came.
    rest = sorted(plain[_USUAL:], key=lambda offer: offer.quick or not is_at_hand(offer))
    usual = [slot(offer) for offer in (*plain[:_USUAL], *rest)]
    if (spare := SLOTS - 1 - len(own)) >= 0:
        lead = min(_USUAL, spare)
        return [*usual[:lead], *map(slot, own), *usual[lead:]]
    shown = own[: SLOTS - 3]
    if aim.chosen and aim.chosen in own[len(shown) :]:
        shown[-1] = aim.chosen
    whole = Slot("Abilities…", f"all {len(own)}", partial(_show_list, live, aim, "Abilities", own))
    return [*usual[:1], *map(slot, shown), whole, *usual[1:]]


def show_all(live: LiveGame, aim: Aim) -> None:
    if not aim.decision.reaction:
        offers = [offer for offer in aim.decision.offers if offer.action != aim.decision.default]
        _show_list(live, aim, "All actions", offers)


def _show_list(live: LiveGame, aim: Aim, title: str, offers: list[Offer]) -> None:
    take = partial(choose, live, aim)
    live.shell.show_dialog(AbilitiesDialog(live.shell, aim, title, offers, take))


def _slot(live: LiveGame, aim: Aim, offer: Offer) -> Slot:
    return Slot(offer.label, caption(aim, offer), partial(choose, live, aim, offer), offer)


def _choice(live: LiveGame, aim: Aim, action: str, target: str) -> Slot:
    preview = aim.preview_of(Order(aim.unit.name, action, target))
    return Slot(target, preview.title, partial(live.answer, aim, action, target), preview=preview)


def draw(canvas: Canvas, box: Rect, footer: Rect, live: LiveGame, aim: Aim) -> Hover | None:
    px, decision, hover = canvas.px, aim.decision, None
    asked = live.decision is decision
    width, pitch = (box.width - px(8)) // 2, box.height // 3
    listing = aim.chosen and aim.chosen.shape is Shape.CHOICE
    if asked and (aim.first or aim.picked or listing):
        # The action buttons are out of sight, so none of them can lead back.
        canvas.button(Rect(footer.topleft, (width, footer.height)), "Cancel", aim.cancel, key="Esc")
        footer = Rect(footer.right - width, footer.y, width, footer.height)
    elif asked and aim.levels:
        label = f"Level {aim.slot or aim.levels[0]} slot"
        place = Rect(footer.topleft, (width, footer.height))
        canvas.button(place, label, aim.next_slot, key="Tab", lit=bool(aim.slot))
        footer = Rect(footer.right - width, footer.y, width, footer.height)
    elif len(decision.offers) > SLOTS + 1 and not decision.reaction:
        place, act = Rect(footer.topleft, (width, footer.height)), partial(show_all, live, aim)
        canvas.button(place, "All actions", act if asked else None, key="0")
        footer = Rect(footer.right - width, footer.y, width, footer.height)
    if aim.first and asked:
        text = f"{aim.first.title}. Now pick a square to move to afterwards, or stay."
        canvas.paragraph(text, box, canvas.font(14.5))
        canvas.button(footer, "Stay", partial(live.move_on, aim), key="Space", primary=True)
        return None
    if aim.picked and aim.chosen and asked:
        _draw_picks(canvas, box, aim, aim.chosen)
        canvas.button(footer, "Confirm", partial(live.move_on, aim), key="Enter", primary=True)
        return None
    for number, slot in slots(live, aim).items():
        row, column = divmod(number - 1, 2)
        place = Rect(
            box.x + column * (box.width - width), box.y + row * pitch, width, pitch - px(7)
        )
        usable = asked and (live.waiving or not slot.offer or is_usable(aim, slot.offer))
        lit = usable and slot.offer is not None and slot.offer is (aim.chosen or aim.plain_move)
        hovered = canvas.spot(slot.label, place, slot.act if usable else None)
        words = slot.label, slot.hint, str(number)
        draw_button(canvas, place, words, usable=usable, lit=lit, hot=hovered)
        if hovered and asked:
            hover = _explain(live, aim, slot, place)
    default = next(offer for offer in decision.offers if offer.action == decision.default)
    answer = partial(live.move_on, aim)
    label = default.label
    if aim.chosen and aim.order_so_far:
        label = "Cast" if aim.chosen.ability else aim.chosen.label.split()[0]
    canvas.button(footer, label, answer if asked else None, key="Space", primary=True)
    return hover


def _draw_picks(canvas: Canvas, box: Rect, aim: Aim, offer: Offer) -> None:
    title = f"{offer.label}: {len(aim.picked)} of up to {aim.most_targets(offer)}"
    canvas.surface.set_clip(box)
    y = canvas.paragraph(title, box, canvas.font(15.5, bold=True)) + canvas.px(4)
    advice = "Click another target, or confirm. Click one again to leave it out."
    for text, ink in (advice, theme.SOFT), (", ".join(aim.picked), theme.GOLD):
        y = canvas.paragraph(text, box.move(0, y - box.y), canvas.font(14), ink) + canvas.px(6)
    canvas.surface.set_clip(None)


def choose(live: LiveGame, aim: Aim, offer: Offer) -> None:
    """Give the order, or begin to aim it."""
    waived = live.waiving and offer.shape not in (Shape.CHOICE, Shape.DOOR)
    if offer.refusal and not (waived or aim.may_guess(offer)):
        raise offer.refusal
    at_once = offer.shape is Shape.NONE and len(offer.slots()) < 2
    if at_once or (aim.decision.reaction and not offer.ability):
        live.answer(aim, offer.action)
        return
    if aim.decision.reaction:
        live.shell.ignore_repeats()  # Its buttons lie over the board.
    aim.choose(offer)


def _explain(live: LiveGame, aim: Aim, slot: Slot, button: Rect) -> Hover:
    offer, preview, tip = slot.offer, slot.preview, Tip(slot.label)
    if offer and not offer.refusal and (order := aim.only_order(offer)):
        preview = aim.preview_of(order)
    if preview:
        return Hover(tooltip.explain(preview, aim.seen), button, preview)
    if offer is None:
        return Hover(tip.plus(Line(f"{slot.hint.capitalize()}.")), button, None)
    if offer.ability:
        tip = tip.plus(hint(f"{offer.terms().capitalize()}."))
    if aim.may_guess(offer):
        tip = tip.plus(
            Line("It can be aimed at a square where an unseen enemy may be.", theme.GOLD)
        )
    if offer.refusal:
        tip = tip.plus(Line(offer.refusal.message, theme.RISK), cite(offer.refusal.rule))
    if offer.ability or not offer.refusal:
        tip = tip.plus(Line(rule_text(aim.decision.book, offer)), cite(offer.rule))
    return Hover(tip, button, None)
