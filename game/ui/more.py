"""The list that drops from the More button: what a player needs only now and then."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.render import theme
from game.ui.canvas import Act, Canvas
from game.ui.demos import recorder
from game.ui.focus import Focus
from game.ui.options import show_options
from game.ui.playing import Playing
from game.ui.screen import Shell

LABEL = "More"
_WIDTH, _ROW, _GAP, _MARGIN = 260, 32, 11, 7
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Item(NamedTuple):
    label: str
    key: str
    act: Act


def show(play: Playing, demo: recorder.Recorder, show_keys: Act, *, lacking: bool) -> None:
    """`lacking` is whether there is anything in view that is not played."""
    shell, refereed = play.shell, play.live.refereed
    players = [Item("Players", "H", play.show_seats), Item("Referee", "E", play.show_desk)]
    groups = (
        [Item("Save a copy", "S", play.live.save), *players * refereed],
        [
            Item("Replay", "P", play.show_replay),
            Item("Stop recording" if demo.is_on else "Record a demo", recorder.KEY, demo.toggle),
        ],
        [
            Item("Rulebook", "B", play.show_rules),
            Item("Compare rule systems", "X", play.comparison.toggle),
            *[Item("Not played", "W", play.show_unplayed)] * lacking,
        ],
        [Item("Options", "F2", partial(show_options, shell)), Item("Keys", "?", show_keys)],
    )
    shell.show_dialog(MoreList(shell, groups))


class MoreList:
    def __init__(self, shell: Shell, groups: Sequence[Sequence[Item]]) -> None:
        self._shell, self._groups = shell, groups
        self._focus = Focus(None)

    def _take(self, item: Item) -> None:
        self._shell.close_dialog()
        item.act()

    def handle(self, event: Event) -> None:
        if self._focus.handle(event) or event.type != pygame.KEYDOWN or event.key in _MODIFIERS:
            return
        self._shell.close_dialog()
        name = pygame.key.name(event.key).upper()
        pressed = event.unicode.upper() or name
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            pressed = f"Ctrl + {name}"
        for item in (item for group in self._groups for item in group if item.key == pressed):
            item.act()

    def draw(self, canvas: Canvas) -> None:
        px, rows = canvas.px, sum(map(len, self._groups))
        button = next((spot.box for spot in canvas.spots if spot.name == LABEL), canvas.box)
        height = rows * px(_ROW) + (len(self._groups) - 1) * px(_GAP) + 2 * px(_MARGIN)
        box = Rect(0, button.bottom + px(4), px(_WIDTH), height).move_to(right=button.right)
        box.clamp_ip(canvas.box)
        canvas.speak_as(None)
        canvas.spot("outside", canvas.box, self._shell.close_dialog)
        canvas.spot("dialog", box)
        canvas.card(box, theme.PANEL, theme.SOFT)
        row = Rect(box.x, box.y + px(_MARGIN), box.width, px(_ROW)).inflate(-2 * px(_MARGIN), 0)
        self._focus.clear()
        for number, group in enumerate(self._groups):
            if number:
                canvas.surface.fill(theme.LINE, (row.x, row.y + px(_GAP) // 2, row.width, 1))
                row.y += px(_GAP)
            for item in group:
                self._draw_item(canvas, Rect(row), item)
                row.y += row.height

    def _draw_item(self, canvas: Canvas, row: Rect, item: Item) -> None:
        take = partial(self._take, item)
        focused = self._focus.add(item.label, row, take)
        if canvas.spot(item.label, row, take) or focused:
            canvas.card(row, theme.HOVER, theme.GOLD if focused else None)
        room = row.inflate(-canvas.px(20), 0)
        canvas.text(item.label, room.midleft, canvas.font(14), anchor="midleft")
        canvas.text(item.key, room.midright, canvas.font(12.5), theme.SOFT, "midright")
