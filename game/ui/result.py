"""How the game ended, and how each unit fared."""

from collections import Counter

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.events import Attacked
from game.engine.match import Match
from game.engine.scenario import side_name
from game.engine.state import ABSENT
from game.render import shapes, theme, tokens
from game.ui import words
from game.ui.canvas import Act, Canvas
from game.ui.live_game import LiveGame
from game.ui.screen import Shell
from game.ui.scrolling import Scroller

_MOST_ROWS = 13


class Result:
    def __init__(self, shell: Shell, live: LiveGame, replay: Act) -> None:
        self._shell, self._live, self._replay = shell, live, replay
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
        acts: dict[int, Act] = {
            pygame.K_ESCAPE: self._shell.close_dialog,
            pygame.K_p: self._play_again,
            pygame.K_r: self._replay,
            pygame.K_m: self._shell.show_menu,
        }
        if event.type == pygame.KEYDOWN and event.key in acts:
            acts[event.key]()
        else:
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
        room = canvas.dialog(660, 244 + 31 * min(_MOST_ROWS, len(units)), self._shell.close_dialog)
        title = f"{side_name(winner)} wins" if winner else "A draw"
        colour = self._live.livery(winner).light if winner else theme.INK
        canvas.text(title, room.midtop, canvas.font(38, display=True), colour, "midtop", room.width)
        why = text.partition(": ")[2]
        story = (
            f"{why[:1].upper()}{why[1:]} It ended {words.when(self._live.match.scenario, state)}."
        )
        canvas.text(
            story,
            (room.centerx, room.y + px(56)),
            canvas.font(14.5),
            theme.SOFT,
            "midtop",
            room.width,
        )
        columns = room.right - px(220), room.right - px(110), room.right
        for heading, x in zip(("HEALTH", "HITS", "DAMAGE"), columns, strict=True):
            canvas.text(
                heading, (x, room.y + px(108)), canvas.font(11.5, bold=True), theme.SOFT, "midright"
            )
        table = Rect(room.x, room.y + px(121), room.width, room.height - px(164))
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
        width = (room.width - px(30)) // 4
        for number, (label, key, act) in enumerate(
            (
                ("Play again", "P", self._play_again),
                ("Replay", "R", self._replay),
                ("See the board", "Esc", self._shell.close_dialog),
                ("Editor" if self._shell.keeper else "Menu", "M", self._shell.show_menu),
            )
        ):
            place = Rect(room.x + number * (width + px(10)), room.bottom - px(38), width, px(38))
            canvas.button(place, label, act, key=key, primary=not number)

    def _play_again(self) -> None:
        self._shell.play(Match(self._live.match.scenario))
