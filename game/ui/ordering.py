"""From a click or a key to the orders that it means."""

from game.engine.orders import Order
from game.engine.previews import Preview
from game.ui.aim import Aim
from game.ui.live_game import LiveGame
from game.ui.move_and_blow import MoveAndBlow
from game.ui.plans import Planned


def carry_out(live: LiveGame, aim: Aim, preview: Preview) -> None:
    is_a_blow = preview.order.target in aim.seen.units and not (aim.chosen or aim.first)
    live.planner.last_blow = preview.order if is_a_blow else None
    if isinstance(preview, MoveAndBlow):
        live.give(preview.move.order, Planned.of(preview.blow, aim.seen))
    else:
        propose(live, aim, preview.order)


def propose(live: LiveGame, aim: Aim, order: Order, *, complete: bool = False) -> None:
    """Unless the order is `complete`, it waits for any more targets that it could take."""
    if not complete and aim.await_more_targets(order):
        return
    if settled := aim.settle(order):
        live.give(settled)


def answer(live: LiveGame, aim: Aim, action: str, target: str | None = None) -> None:
    if aim.decision.reaction:
        live.shell.ignore_repeats()  # Its buttons lie over the board.
    propose(live, aim, Order(aim.unit.name, action, target))


def move_on(live: LiveGame, aim: Aim) -> None:
    """What the space bar does: let the order stand as it is, or take the default."""
    if live.just_asked:
        live.shell.ignore_repeats()
    elif live.unconfirmed:
        live.confirm()
    elif order := aim.order_so_far:
        propose(live, aim, order, complete=True)
    elif ended := live.late.take_the_end():
        live.shell.ignore_repeats()
        live.shell.tell(f"{ended} had nothing left to do, so that turn has already ended.")
    else:
        live.give(aim.first.order if aim.first else Order(aim.unit.name, aim.decision.default))


def end_side(live: LiveGame, aim: Aim) -> None:
    if live.just_asked or live.unconfirmed:
        move_on(live, aim)
    elif not aim.decision.reaction:
        live.shell.ignore_repeats()
        live.planner.end_side(live.match, aim.decision)
        live.follow_plans()
