"""The strip under a replay: its rounds, who fell when, and the point in view."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace
from pygame import Rect

from game.engine.events import Event, Gained, Joined, Moved, RoundBegan
from game.engine.history import History
from game.engine.unit import DOWN
from game.render import shapes, theme
from game.ui.canvas import Canvas


class Timeline:
    """Stops are evenly spaced along it, and are known by their numbers."""

    def __init__(
        self, history: History, told: Sequence[Event | None], stops: Sequence[int] = ()
    ) -> None:
        """`told` is what the viewer learnt of each event. With no `stops`, it has them all."""
        self.box = Rect(0, 0, 0, 0)
        self._ends: dict[str, Rect] = {}
        self._beside = 0
        self.stops = list(stops) or _worth_stopping_at(history.stops, told)
        self.last = len(self.stops) - 1
        self.rounds: dict[int, int] = {}
        """The round that begins at a stop."""
        self._falls: list[tuple[int, theme.Livery]] = []
        self._track = self.box
        start = history.scenario.start
        joined = (event.newcomer for event in history.events if isinstance(event, Joined))
        units = start.units | {unit.name: unit for unit in joined}
        for index, event in enumerate(told[: self.stops[-1]]):
            if isinstance(event, RoundBegan):
                self.rounds[bisect_left(self.stops, index + 1)] = event.number
            elif isinstance(event, Gained) and event.condition == DOWN and index >= self.stops[0]:
                look = theme.livery(units[event.unit].side, replace(start, units=units).sides)
                self._falls.append((bisect_left(self.stops, index + 1), look))

    def stop_at(self, x: int, held: str = "") -> int:
        """If an end is `held`, the pointer is on its handle, which stands beside the stop."""
        x += {"first": self._beside, "last": -self._beside}.get(held, 0)
        share = (x - self._track.x) / max(1, self._track.width)
        return max(0, min(self.last, round(share * self.last)))

    def end_at(self, x: int) -> str | None:
        """Whose handle is here: that of the "first" or the "last" end of the stretch, or none."""
        return next((end for end, box in self._ends.items() if box.left <= x <= box.right), None)

    def draw(
        self, canvas: Canvas, box: Rect, stop: int, stretch: tuple[int, int] | None = None
    ) -> None:
        """A `stretch` is picked out between two handles."""
        px, surface, font = canvas.px, canvas.surface, canvas.font(11.5)
        self.box = box
        track = self._track = Rect(box.x + px(22), box.y + px(20), box.width - px(44), px(8))
        shapes.rounded(surface, track, theme.HOVER, px(4))
        left, right = map(self._x, stretch or (0, stop))
        reach = px(15) if stretch else 0
        lit = theme.LINK if stretch else theme.mix(theme.GOLD, theme.NIGHT, 0.3)
        bar = Rect(left - reach, track.y, right - left + 2 * reach, track.height)
        shapes.rounded(surface, bar, lit, px(4))
        self._ends, self._beside = {}, reach
        if stretch:
            for end, x in ("first", left - self._beside), ("last", right + self._beside):
                handle = Rect(x - px(6), track.centery - px(12), px(12), px(24))
                shapes.rounded(surface, handle, theme.LINK, px(4))
                surface.fill(theme.NIGHT, handle.inflate(-px(10), -px(12)))
                self._ends[end] = handle.inflate(px(6), 0)
        clear = box.x
        for at, number in self.rounds.items():
            x, label = self._x(at), f"Round {number}" if clear == box.x else str(number)
            if x >= clear:
                surface.fill(theme.SOFT, (x, track.bottom + px(2), max(1, px(1)), px(15)))
                place = x + px(4), track.bottom + px(3)
                clear = canvas.text(label, place, font, theme.SOFT).right + px(8)
        for at, look in self._falls:
            for size, colour in (px(7) * 2, theme.INK), (px(5.5) * 2, look.colour):
                mark = shapes.badge(size, look.corners, colour)
                shapes.stamp(surface, mark, (self._x(at), track.y - px(11)))
        for size, colour in (px(10) * 2, theme.NIGHT), (px(8) * 2, theme.GOLD):
            shapes.stamp(surface, shapes.badge(size, 0, colour), (self._x(stop), track.centery))

    def _x(self, stop: int) -> int:
        return self._track.x + self._track.width * stop // max(1, self.last)


def _worth_stopping_at(stops: Sequence[int], told: Sequence[Event | None]) -> list[int]:
    """A step in which the viewer would see nothing new is made part of the one before."""
    kept = [stops[0]]
    for start, end in pairwise(stops):
        events = told[start:end]
        shows = any(event and (not event.quiet or isinstance(event, Moved)) for event in events)
        if shows or all(events):
            kept.append(end)
        else:
            kept[-1] = end
    return kept
