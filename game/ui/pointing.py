"""The decision and the point whose previews are on show. Each follows as soon as it is ready.

A click never asks here: it acts on the real decision, and on where the pointer really is.
"""

from collections.abc import Callable
from functools import partial

from game.render.view import Point
from game.ui import pondering, tooltip
from game.ui.abilities import is_usable
from game.ui.aim import Aim
from game.ui.canvas import Canvas
from game.ui.pondering import Pondering, Steps
from game.ui.tooltip import Tip


class Pointing:
    def __init__(self, tip_at: Callable[[Aim, Point], Tip | None]) -> None:
        self._tip_at = tip_at
        self._aim: Aim | None = None
        self._offers: Pondering[None] | None = None
        self._ready: Point | None = None
        self._work: Pondering[Point] | None = None

    def ready(self, aim: Aim | None) -> Aim | None:
        """None until its offers have been worked out."""
        if aim and not (self._offers and self._offers.about is aim):
            self._offers = Pondering(aim, _work_out_offers(aim), shown=True)
        return aim if aim and self._offers and self._offers.go_on() else None

    def follow(self, canvas: Canvas, aim: Aim | None, point: Point | None) -> Point | None:
        if aim is not self._aim:
            self._aim, self._ready, self._work = aim, None, None
        if not (aim and point and pondering.is_paced()) or point == self._ready:
            self._ready, self._work = point, None
            return point
        # One that has been begun is finished, or a moving pointer would never see any.
        work, self._work = self._work, None
        work = work or Pondering(point, self._prepare(canvas, aim, point), shown=True)
        if work.go_on():
            self._ready = work.result
        else:
            self._work = work
        if self._ready != point and not self._work:
            pondering.draw_again()
        return self._ready

    def _prepare(self, canvas: Canvas, aim: Aim, point: Point) -> Steps[Point]:
        for order in aim.orders(point):
            is_allowed = aim.preview_of(order).allowed
            yield None
            if is_allowed:
                break
        yield from aim.tries.in_steps(partial(aim.preview, point))
        if preview := aim.preview(point):
            aim.other_route(preview)
            yield None
        tip = self._tip_at(aim, point)
        if tip:
            yield None
            yield from tooltip.prepare(canvas, tip)
        return point


def _work_out_offers(aim: Aim) -> Steps[None]:
    for _ in aim.decision.each_offer():
        yield None
    for offer in aim.decision.offers:
        if offer.quick or offer.ability:
            is_usable(aim, offer)
            yield None
