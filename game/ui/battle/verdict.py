"""The line that says whether a battle is even. Its trial games are played between frames."""

import time
from collections.abc import Callable

from pygame import Rect

from game.battles.choosing import Choices
from game.battles.judging import Judge
from game.render import theme
from game.ui import pondering
from game.ui.battle import parts
from game.ui.canvas import Act, Canvas
from game.ui.focus import Focus

_EVEN_IT = "Even it out"
_SHARE = 0.012
"""Seconds of each frame that go on the games."""
_FEWEST_GAMES = 8


class Verdict:
    def __init__(self, choices: Choices, take: Callable[[Choices], None]) -> None:
        self._choices, self._take = choices, take
        self._judge, self._said = Judge(choices.battle), ""
        self._evened: Choices | None = None

    def tick(self, choices: Choices) -> bool:
        """Says whether its words have changed."""
        if choices is not self._choices:
            self._choices, self._judge = choices, Judge(choices.battle)
        end, played = time.monotonic() + _SHARE, self._judge.played
        while time.monotonic() < end and self._judge.go_on() and not pondering.is_drawing():
            pass
        if self._judge.played != played:
            self._evened = choices.evened(self._judge.edge) if self._favoured else None
        said, self._said = self._said, self.words
        return said != self._said

    @property
    def _favoured(self) -> str | None:
        judge = self._judge
        return judge.favoured if judge.played >= min(_FEWEST_GAMES, judge.games) else None

    @property
    def words(self) -> str:
        judge = self._judge
        if not judge.games:
            return "" if judge.favoured else "The sides are matched by points."
        games = f"{judge.played} trial games"
        if side := self._favoured:
            return f"{side.title()} is favoured, going by {games}."
        if judge.played < judge.games:
            return f"Trying it out for fairness: game {judge.played + 1} of {judge.games}…"
        return f"An even match, going by {games}."

    @property
    def even_out(self) -> Act | None:
        return self._even_out if self._favoured and self._evened else None

    def _even_out(self) -> None:
        if evened := self._evened:
            self._choices, self._evened = evened, None
            self._judge.consider(evened.battle)
            self._take(evened)

    def draw(self, canvas: Canvas, focus: Focus, row: Rect) -> None:
        most, side = row.width, self._favoured if self._judge.games else None
        if act := self.even_out:
            button = Rect(row.right - canvas.px(130), row.y, canvas.px(130), row.height)
            parts.ring(canvas, focus, _EVEN_IT, button, act)
            canvas.button(button, _EVEN_IT, act, key="E")
            most -= button.width + canvas.px(6)
        ink = theme.GOLD if side else theme.SOFT
        canvas.text(self.words, row.midleft, canvas.font(13.5), ink, "midleft", most)
