"""The strip under a replay: its rounds, who fell when, and the point in view."""

from bisect import bisect_left

from pygame import Rect

from game.engine.events import Gained, Joined, RoundBegan
from game.engine.history import History
from game.engine.state import DOWN
from game.render import shapes, theme
from game.ui.canvas import Canvas


class Timeline:
    """Stops are evenly spaced along it, and are known by their numbers."""

    def __init__(self, history: History) -> None:
        self.box = Rect(0, 0, 0, 0)
        self.last = len(history.stops) - 1
        self.rounds: dict[int, int] = {}
        """The round that begins at a stop."""
        self._falls: list[tuple[int, theme.Livery]] = []
        self._track = self.box
        start = history.scenario.start
        units = dict(start.units)
        for index, event in enumerate(history.events):
            if isinstance(event, RoundBegan):
                self.rounds[bisect_left(history.stops, index + 1)] = event.number
            elif isinstance(event, Joined):
                units[event.newcomer.name] = event.newcomer
            elif isinstance(event, Gained) and event.condition == DOWN:
                look = theme.livery(units[event.unit].side, start.sides)
                self._falls.append((bisect_left(history.stops, index + 1), look))

    def stop_at(self, x: int) -> int:
        share = (x - self._track.x) / max(1, self._track.width)
        return max(0, min(self.last, round(share * self.last)))

    def draw(self, canvas: Canvas, box: Rect, stop: int) -> None:
        px, surface, font = canvas.px, canvas.surface, canvas.font(11.5)
        self.box = box
        track = self._track = Rect(box.x + px(10), box.y + px(20), box.width - px(20), px(8))
        shapes.rounded(surface, track, theme.HOVER, px(4))
        past = Rect(track.topleft, (self._x(stop) - track.x, track.height))
        shapes.rounded(surface, past, theme.mix(theme.GOLD, theme.NIGHT, 0.3), px(4))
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
