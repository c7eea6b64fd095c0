"""The list that drops from the More button: what a player needs only now and then."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

import pygame
from pygame import Rect
from pygame.event import Event

from game.render import theme
from game.ui.buttons import Button, press
from game.ui.canvas import Act, Canvas
from game.ui.demos import recorder
from game.ui.focus import Focus
from game.ui.keyboard import COMMAND, key_name
from game.ui.options import show_options
from game.ui.playing import Playing
from game.ui.screen import Shell

LABEL = "More"
_WIDTH, _ROW, _GAP, _MARGIN = 260, 32, 11, 7
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


def show(play: Playing, demo: recorder.Recorder, show_keys: Act, *, lacking: bool) -> None:
    """`lacking` is whether there is anything in view that is not played."""
    shell, game = play.shell, [Button("Save a copy", play.live.save, "S")]
    if play.live.refereed:
        game += Button("Players", play.show_seats, "H"), Button("Referee", play.show_desk, "E")
    watching = [
        Button("Replay", play.show_replay, "P"),
        Button("Stop recording" if demo.is_on else "Record a demo", demo.toggle, recorder.KEY),
    ]
    rules = [
        Button("Rulebook", play.show_rules, "B"),
        Button("Compare rule systems", play.comparison.toggle, "X"),
    ]
    if lacking:
        rules.append(Button("Not played", play.show_unplayed, "W"))
    window = [Button("Options", partial(show_options, shell), "F2"), Button("Keys", show_keys, "?")]
    shell.show_dialog(MoreList(shell, (game, watching, rules, window)))


class MoreList:
    def __init__(self, shell: Shell, groups: Sequence[Sequence[Button]]) -> None:
        self._shell, self._groups = shell, groups
        self._focus = Focus(None)

    def _take(self, item: Button) -> None:
        self._shell.close_dialog()
        if item.act:
            item.act()

    def handle(self, event: Event) -> None:
        if self._focus.handle(event) or event.type != pygame.KEYDOWN or event.key in _MODIFIERS:
            return
        self._shell.close_dialog()
        name = f"Ctrl + {key_name(event)}" if event.mod & COMMAND else key_name(event)
        press(chain(*self._groups), name)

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

    def _draw_item(self, canvas: Canvas, row: Rect, item: Button) -> None:
        take = partial(self._take, item)
        focused = self._focus.add(item.label, row, take)
        if canvas.spot(item.label, row, take) or focused:
            canvas.card(row, theme.HOVER, theme.GOLD if focused else None)
        room = row.inflate(-canvas.px(20), 0)
        canvas.text(item.label, room.midleft, canvas.font(14), anchor="midleft")
        canvas.text(item.key, room.midright, canvas.font(12.5), theme.SOFT, "midright")
