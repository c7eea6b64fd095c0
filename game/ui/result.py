"""How the game ended, and how each unit fared."""

from collections import Counter
from collections.abc import Sequence

from pygame import Rect
from pygame.event import Event

from game.engine.events import Attacked
from game.engine.scenario import side_name
from game.engine.unit import ABSENT
from game.engine.wording import capitalised
from game.render import shapes, theme, tokens
from game.ui import rematch, words
from game.ui.buttons import Button, draw_across, press
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import key_name
from game.ui.live_game import LiveGame
from game.ui.screen import Shell
from game.ui.scrolling import Scroller

_MOST_ROWS = 13


class Result:
    def __init__(
        self,
        shell: Shell,
        live: LiveGame,
        replay: Act,
        onward: Sequence[Button] = (),
        note: str = "",
    ) -> None:
        """`onward` stands in for the rematches, and its first is gold. `note` goes above them."""
        if not onward:
            onward, note = rematch.offers(shell, live.match)
        self._shell, self._live, self._note = shell, live, note
        self._onward = onward
        self._others = (
            Button("Replay", replay, "R"),
            Button("See the board", shell.close_dialog, "Esc"),
            Button("Editor" if shell.keeper else "Menu", shell.show_menu, "M"),
        )
        self._scroller = Scroller()
        self._blows: Counter[str] = Counter()
        self._hits: Counter[str] = Counter()
        self._damage: Counter[str] = Counter()
        for event in live.match.events:
            if isinstance(event, Attacked):
                self._blows[event.unit] += 1
                self._hits[event.unit] += event.hit
                self._damage[event.unit] += event.damage

    def handle(self, event: Event) -> None:
        if not press((*self._onward, *self._others), key_name(event)):
            self._scroller.handle(event)

    def draw(self, canvas: Canvas) -> None:
        px, state = canvas.px, self._live.match.state
        winner, text = (state.outcome.winner, state.outcome.text) if state.outcome else (None, "")
        seen = self._live.playback.seen
        met = {*seen.units, *(mark.name for mark in seen.last_seen)}
        arrived = (
            unit
            for unit in state.units.values()
            if unit.fate or (unit.name in met and not unit.has(ABSENT))
        )
        units = sorted(arrived, key=lambda unit: (unit.side != winner, -self._damage[unit.name]))
        below = 124 if self._note else 94
        height = 175 + below + 31 * min(_MOST_ROWS, len(units))
        room = canvas.dialog(660, height, self._shell.close_dialog)
        title = f"{side_name(winner)} wins" if winner else "A draw"
        colour = self._live.livery(winner).light if winner else theme.INK
        canvas.text(title, room.midtop, canvas.font(38, display=True), colour, "midtop", room.width)
        why = text.partition(": ")[2]
        story = f"{capitalised(why)} It ended {words.when(self._live.match.scenario, state)}."
        at = room.centerx, room.y + px(56)
        canvas.text(story, at, canvas.font(14.5), theme.SOFT, "midtop", room.width)
        columns = room.right - px(220), room.right - px(110), room.right
        for heading, x in zip(("HEALTH", "HITS", "DAMAGE"), columns, strict=True):
            canvas.text(
                heading, (x, room.y + px(108)), canvas.font(11.5, bold=True), theme.SOFT, "midright"
            )
        table = Rect(room.x, room.y + px(121), room.width, room.height - px(121 + below))
        for number, row in self._scroller.rows(canvas, table, len(units), px(31)):
            unit = units[number]
            y, name = row.centery, unit.name
            look, ink = self._live.livery(unit.side), theme.INK if unit.standing else theme.FAINT
            shapes.stamp(
                canvas.surface, tokens.token_for(unit, look, px(13) * 2), (room.x + px(13), y)
            )
            canvas.text(name, (room.x + px(36), y), canvas.font(14.5), ink, "midleft", px(220))
            health = f"{unit.hp} / {unit.max_hp}" if unit.standing else unit.fate
            cells = health, f"{self._hits[name]} of {self._blows[name]}", str(self._damage[name])
            for cell, x in zip(cells, columns, strict=True):
                canvas.text(cell, (x, y), canvas.font(14.5), ink, "midright")
        at, font = (room.centerx, room.bottom - px(106)), canvas.font(15, bold=True)
        canvas.text(self._note, at, font, theme.GOLD, "center", room.width)
        onward = Rect(room.x, room.bottom - px(84), room.width, px(42))
        draw_across(canvas, onward, self._onward, primary=self._onward[0])
        draw_across(canvas, Rect(room.x, room.bottom - px(32), room.width, px(32)), self._others)
