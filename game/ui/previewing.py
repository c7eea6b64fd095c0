"""Which order the playing screen previews."""

from game.engine.previews import Preview
from game.render.view import Point
from game.ui import hand_over
from game.ui.aim import Aim
from game.ui.hinting import Hinting
from game.ui.nearby import is_at_hand


def on_the_board(
    aim: Aim, point: Point | None, offered: Preview | None, hinting: Hinting
) -> Preview | None:
    """The order under the pointer, or else the one that is waiting. `offered` is a button's."""
    if offered and (offered.area or offered.outcomes or offered.order.target):
        return offered
    if not point and (advised := hinting.preview(aim)):
        return advised
    if aim.decision.reaction and not aim.chosen:
        return hand_over.usual_ability(aim)
    preview = aim.preview(point) if point else None
    waiting = aim.order_so_far
    return aim.preview_of(waiting) if waiting and not (preview and preview.allowed) else preview


def waiting_at_hand(aim: Aim, point: Point | None) -> Preview | None:
    """What Space would do to the one door or lever, unless the pointer is on that."""
    if not (aim.chosen and is_at_hand(aim.chosen) and (order := aim.order_so_far)):
        return None
    pointed = aim.preview(point) if point else None
    return None if pointed and pointed.allowed else aim.preview_of(order)
