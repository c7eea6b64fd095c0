"""The numbered action buttons. One that cannot be used stays in its place and says why."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.offers import Decision, Offer, Shape
from game.engine.orders import Order
from game.engine.previews import Preview
from game.render import theme
from game.ui import ordering, tooltip
from game.ui.abilities import AbilitiesDialog, caption, draw_button, is_usable, rule_text, uses_left
from game.ui.action_bar import SLOTS
from game.ui.aim import Aim
from game.ui.canvas import Act, Canvas
from game.ui.icons import Icon
from game.ui.live_game import LiveGame
from game.ui.plans import yet_to_act
from game.ui.tooltip import Line, Tip, cite, hint

_ROWS = SLOTS // 2


class Slot(NamedTuple):
    label: str
    hint: str
    act: Act
    offer: Offer | None = None
    preview: Preview | None = None
    """For one of a list of choices, what it would do."""
    icon: Icon | None = None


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
    """The buttons by number. If a list of choices is too long, the last one turns the page."""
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
    offers = live.bars.offers(aim.decision, aim.unit.kind, live.scenario.system, aim.chosen)
    own = [offer for offer in aim.decision.offers if offer.ability]
    show = partial(_show_list, live, aim, "Abilities", own)
    whole = Slot("Abilities…", f"all {len(own)}", show, icon=Icon("choice", theme.GOLD))
    return [_slot(live, aim, offer) if offer else whole for offer in offers]


def show_all(live: LiveGame, aim: Aim) -> None:
    if not aim.decision.reaction:
        offers = [offer for offer in aim.decision.offers if offer.action != aim.decision.default]
        _show_list(live, aim, "All actions", offers)


def _show_list(live: LiveGame, aim: Aim, title: str, offers: list[Offer]) -> None:
    take = partial(choose, live, aim)
    live.shell.show_dialog(AbilitiesDialog(live.shell, aim, title, offers, take))


def _slot(live: LiveGame, aim: Aim, offer: Offer) -> Slot:
    act = partial(choose, live, aim, offer)
    return Slot(offer.label, caption(aim, offer), act, offer, icon=aim.icon(offer))


def _choice(live: LiveGame, aim: Aim, action: str, target: str) -> Slot:
    preview = aim.preview_of(Order(aim.unit.name, action, target))
    return Slot(
        target, preview.title, partial(ordering.answer, live, aim, action, target), preview=preview
    )


def draw(canvas: Canvas, box: Rect, footer: Rect, live: LiveGame, aim: Aim) -> Hover | None:
    px, decision, hover = canvas.px, aim.decision, None
    asked = live.decision is decision
    width, pitch = (box.width - px(8)) // 2, box.height // _ROWS
    in_turn = not (decision.reaction or aim.first or aim.picked)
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
    elif in_turn:
        hover = _draw_side_buttons(canvas, Rect(footer.topleft, (width, footer.height)), live, aim)
        footer = Rect(footer.right - width, footer.y, width, footer.height)
    if aim.first and asked:
        text = f"{aim.first.title}. Now pick a square to move to afterwards, or stay."
        canvas.paragraph(text, box, canvas.font(14.5))
        canvas.button(
            footer, "Stay", partial(ordering.move_on, live, aim), key="Space", primary=True
        )
        return None
    if aim.picked and aim.chosen and asked:
        _draw_picks(canvas, box, aim, aim.chosen)
        canvas.button(
            footer, "Confirm", partial(ordering.move_on, live, aim), key="Enter", primary=True
        )
        return None
    for number, slot in slots(live, aim).items():
        row, column = divmod(number - 1, 2)
        place = Rect(
            box.x + column * (box.width - width), box.y + row * pitch, width, pitch - px(4)
        )
        usable = asked and (live.waiving or not slot.offer or is_usable(aim, slot.offer))
        lit = usable and slot.offer is not None and slot.offer is (aim.chosen or aim.plain_move)
        hovered = canvas.spot(slot.label, place, slot.act if usable else None)
        words = slot.label, slot.hint, str(number)
        picture = slot.icon, uses_left(aim, slot.offer) if slot.offer else ""
        draw_button(canvas, place, words, picture, usable=usable, lit=lit, hot=hovered)
        if hovered and asked:
            hover = _explain(live, aim, slot, place)
    default = next(offer for offer in decision.offers if offer.action == decision.default)
    answer = partial(ordering.move_on, live, aim)
    label = default.label
    if aim.chosen and aim.order_so_far:
        label = "Cast" if aim.chosen.ability else aim.chosen.label.split()[0]
    canvas.button(footer, label, answer if asked else None, key="Space", primary=True)
    return hover


def _draw_side_buttons(canvas: Canvas, box: Rect, live: LiveGame, aim: Aim) -> Hover | None:
    asked, first = live.decision is aim.decision, Rect(box.topleft, (canvas.px(54), box.height))
    second = Rect(first.right + canvas.px(6), box.y, box.width - canvas.px(60), box.height)
    listing = canvas.button(first, "All", partial(show_all, live, aim) if asked else None, key="0")
    ending = canvas.button(
        second, "End side", partial(ordering.end_side, live, aim) if asked else None
    )
    if listing:
        return Hover(Tip("All actions", "0", (Line("The rarer ones too."),)), first, None)
    if not (ending and asked):
        return None
    count = len(yet_to_act(live.match, aim.unit.side))
    who = f"{aim.unit.name} does" if count < 2 else f"All {count} that have yet to act do"
    about = (
        Line(f"{who} nothing more this round."),
        hint("Standing moves and reactions go ahead."),
        hint("To move them together first, press Ctrl + A and click a square."),
    )
    return Hover(Tip("End side", "Shift + Space", about), second, None)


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
    if offer.refusal and not (waived or is_usable(aim, offer)):
        raise offer.refusal
    at_once = offer.shape is Shape.NONE and len(offer.slots()) < 2
    if at_once or (aim.decision.reaction and not offer.ability):
        ordering.answer(live, aim, offer.action)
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
    if offer.terms():
        tip = tip.plus(hint(f"{offer.terms().capitalize()}."))
    if aim.may_guess(offer):
        tip = tip.plus(
            Line("It can be aimed at a square where an unseen enemy may be.", theme.GOLD)
        )
    if aim.needs_a_move(offer):
        tip = tip.plus(Line("Choose it and click a target: it moves first.", theme.GOLD))
    elif offer.refusal:
        tip = tip.plus(Line(offer.refusal.message, theme.RISK), cite(offer.refusal.rule))
    if offer.ability or not offer.refusal:
        tip = tip.plus(Line(rule_text(aim.decision.book, offer)), cite(offer.rule))
    return Hover(tip, button, None)
