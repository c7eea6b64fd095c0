"""Small pictures of the maps to choose from: a new one of each landscape, or the scenarios'."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial

from pygame import Rect

from game.battles.places import Place, bundled_places, generated_places
from game.render import theme
from game.ui import pondering
from game.ui.battle import ground, parts
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.pictures import Pictures, scenery_of

_ROWS = 2
_maker = ThreadPoolExecutor(1)
"""A map takes a third of a second to make, from nothing but its name and seed."""


def _make(place: Place) -> Place:
    scenery_of(ground.ground_of(place))
    return place


class MapShelf:
    def __init__(
        self, focus: Focus, take: Callable[[Place], None], seed: Callable[[], int]
    ) -> None:
        self._focus, self._hand_over, self._seed = focus, take, seed
        self._tabs = {"Landscapes": generated_places(seed()), "Scenario maps": bundled_places()}
        self._tab = "Landscapes"
        self._pictures, self._made = Pictures(), set[Place]()
        self._making: Future[Place] | None = None

    @property
    def places(self) -> list[Place]:
        return self._tabs[self._tab]

    def renew(self, chosen: Place) -> None:
        """Another map of the chosen landscape, or else of the first."""
        self._tab = "Landscapes"
        names = [place.name for place in self.places]
        number = names.index(chosen.name) if chosen in self.places else 0
        self.places[number] = Place(names[number], self._seed())
        self._take(self.places[number])

    @property
    def is_busy(self) -> bool:
        return self._making is not None

    def _take(self, place: Place) -> None:
        if self._making:
            wait([self._making])  # It may be this very map, half written.
        self._hand_over(place)

    def tick(self) -> bool:
        """Get on with making the maps and painting them. Says whether one is now ready."""
        if self._pictures.tick():
            return True
        place = next((place for place in self.places if place not in self._made), None)
        if place and not self._making:
            self._making = _maker.submit(_make, place)
        if not self._making or (pondering.is_paced() and not self._making.done()):
            return False
        making, self._making = self._making, None
        self._made.add(making.result())
        return True

    def draw(self, canvas: Canvas, room: Rect, chosen: Place) -> int:
        """At the foot of `room`. Returns where it begins."""
        px, gap = canvas.px, canvas.px(8)
        columns = math.ceil(max(map(len, self._tabs.values())) / _ROWS)
        pitch = min(room.width // columns * 2 // 5 + px(32), room.height // 6)
        top = room.bottom + gap - _ROWS * pitch
        for number, place in enumerate(self.places):
            row = Rect(room.x, top + number // columns * pitch, room.width, pitch - gap)
            box = parts.across(row, columns, gap)[number % columns]
            self._draw_place(canvas, box, number, place == chosen)
        bar = Rect(room.x, top - px(40), px(280), px(32))
        for tab, box in zip(self._tabs, parts.across(bar, 2, gap), strict=True):
            show = partial(setattr, self, "_tab", tab)
            parts.ring(canvas, self._focus, tab, box, show)
            canvas.button(box, tab, show, lit=tab == self._tab)
        new = Rect(room.right - px(136), bar.y, px(136), bar.height)
        renew = partial(self.renew, chosen)
        parts.ring(canvas, self._focus, "New map", new, renew)
        canvas.button(new, "New map", renew, key="N")
        return bar.y

    def _draw_place(self, canvas: Canvas, box: Rect, number: int, chosen: bool) -> None:
        px, place = canvas.px, self.places[number]
        name, act = place.name.replace("-", " ").capitalize(), partial(self._take, place)
        parts.ring(canvas, self._focus, ("place", number), box, act)
        hovered = canvas.spot(name, box, act)
        rim = theme.GOLD if chosen else theme.SOFT if hovered else None
        canvas.card(box, theme.PANEL, rim, 2)
        picture = box.inflate(-2 * px(4), -2 * px(4))
        picture.height -= px(17)
        if place in self._made:
            self._pictures.draw(canvas, picture, ground.ground_of(place))
        at, ink = (box.centerx, box.bottom - px(12)), theme.GOLD if chosen else theme.INK
        canvas.text(name, at, canvas.font(12.5), ink, "center", picture.width)
