"""The first screen: scenarios as pictures, and games to carry on."""

import time
from collections import Counter
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.engine.match import Match
from game.engine.scenario import Scenario, side_name
from game.formats.scenario import bundled_scenarios, load
from game.render import shapes, still, theme
from game.render.scenery import Scenery
from game.ui import shelf
from game.ui.bars import scale_and_rules
from game.ui.canvas import Act, Canvas
from game.ui.keys import KeysDialog
from game.ui.rulebook import RulebookDialog
from game.ui.screen import Shell
from game.ui.shelf import Kept

_ACROSS = 3
_MOVES = {
    pygame.K_LEFT: -1,
    pygame.K_RIGHT: 1,
    pygame.K_UP: -_ACROSS,
    pygame.K_DOWN: _ACROSS,
}


class Menu:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._groups: dict[str, list[Scenario]] = {}
        for scenario in map(_bundled, bundled_scenarios().values()):
            self._groups.setdefault(scenario.system.title, []).append(scenario)
        self._kept = list(islice(shelf.unfinished(), _ACROSS))
        self._scenarios: list[Scenario]
        self._show(next(iter(self._groups)))
        self._focus = len(self._scenarios) if self._kept else 0

    def _show(self, group: str) -> None:
        self._group, self._scenarios, self._focus = group, self._groups[group], 0
        self._acts: list[Act] = [
            *(partial(self._begin, scenario) for scenario in self._scenarios),
            *(partial(self._shell.play, kept.match, kept.path) for kept in self._kept),
        ]

    def tick(self, seconds: float) -> bool:
        return False

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        letter = event.unicode.lower()
        if event.key in _MOVES:
            self._focus = max(0, min(self._focus + _MOVES[event.key], len(self._acts) - 1))
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._acts[self._focus]()
        elif event.key == pygame.K_TAB:
            groups = list(self._groups)
            self._show(groups[(groups.index(self._group) + 1) % len(groups)])
        elif letter == "c" and self._kept:
            self._acts[len(self._scenarios)]()
        elif act := {"b": self._show_rules, "?": self._show_keys, "q": self._shell.quit}.get(
            letter
        ):
            act()

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        gap = px(22)
        room = Rect(0, 0, min(canvas.box.width - px(64), px(1320)), canvas.box.height)
        room.centerx = canvas.box.centerx
        width = (room.width - (_ACROSS - 1) * gap) // _ACROSS
        picture, words = width * 15 // 22, px(122 if width > px(400) else 136)
        needed = px(160) + picture + words + px(96) * bool(self._kept)
        y = max(px(8), (room.height - px(60) - needed) // 2)
        canvas.text(
            "Footwork", (room.centerx, y), canvas.font(54, display=True), theme.GOLD, "midtop"
        )
        motto = "Every move checked and explained. Pick a fight for two at one screen."
        canvas.text(motto, (room.centerx, y + px(74)), canvas.font(16), theme.SOFT, "midtop")
        x = room.centerx - (len(self._groups) * px(138) - px(8)) // 2
        for number, group in enumerate(self._groups):
            tab = Rect(x + number * px(138), y + px(112), px(130), px(34))
            canvas.button(tab, group, partial(self._show, group), lit=group == self._group)
        y += px(160)
        for number, scenario in enumerate(self._scenarios):
            box = Rect(room.x + number * (width + gap), y, width, picture + words)
            self._draw_scenario(canvas, box, picture, scenario, number)
        for number, kept in enumerate(self._kept):
            box = Rect(room.x + number * (width + gap), y + picture + words + gap, width, px(64))
            self._draw_kept(canvas, box, kept, len(self._scenarios) + number)
        self._draw_footer(canvas, Rect(room.x, room.bottom - px(52), room.width, px(32)))

    def _begin(self, scenario: Scenario) -> None:
        self._shell.play(Match(scenario))

    def _show_rules(self) -> None:
        scenario = self._scenarios[self._focus if self._focus < len(self._scenarios) else 0]
        self._shell.show_dialog(RulebookDialog(self._shell, scenario.system))

    def _show_keys(self) -> None:
        self._shell.show_dialog(KeysDialog(self._shell))

    def _frame(self, canvas: Canvas, name: str, box: Rect, number: int) -> None:
        hovered = canvas.spot(name, box, self._acts[number])
        rim = theme.GOLD if number == self._focus else theme.SOFT if hovered else theme.RAISED
        canvas.card(box, theme.RAISED if hovered else theme.PANEL, rim, 2)

    def _draw_scenario(
        self, canvas: Canvas, box: Rect, picture: int, scenario: Scenario, number: int
    ) -> None:
        px = canvas.px
        self._frame(canvas, scenario.title, box, number)
        size = box.width - 2 * px(8), picture - px(8)
        canvas.surface.blit(_picture(scenario, size, px(5)), (box.x + px(8), box.y + px(8)))
        room = Rect(box.x + px(16), box.y + picture + px(8), box.width - px(32), 0)
        canvas.text(scenario.title, room.topleft, canvas.font(21, display=True), most=room.width)
        sides = " v ".join(
            map(str, Counter(it.side for it in scenario.start.units.values()).values())
        )
        about = f"{scale_and_rules(scenario)}  ·  {sides}"
        canvas.text(
            about, (room.x, room.y + px(30)), canvas.font(12.5), theme.GOLD, most=room.width
        )
        canvas.paragraph(scenario.summary, room.move(0, px(52)), canvas.font(13), theme.SOFT)

    def _draw_kept(self, canvas: Canvas, box: Rect, kept: Kept, number: int) -> None:
        px, match = canvas.px, kept.match
        label = "Continue" if kept.automatic else "Open"
        self._frame(canvas, label, box, number)
        room = box.inflate(-px(32), -px(20))
        title = f"{label}: {match.scenario.title}"
        canvas.text(title, room.topleft, canvas.font(15.5, bold=True), most=room.width)
        when = time.strftime("%d %b, %H:%M", time.localtime(kept.changed))
        side = side_name(match.pending.side) if match.pending else ""
        about = f"{match.scenario.referee.clock(match.state)}  ·  {side} to play  ·  {when}"
        canvas.text(about, room.bottomleft, canvas.font(13), theme.SOFT, "bottomleft", room.width)

    def _draw_footer(self, canvas: Canvas, box: Rect) -> None:
        right = box.right
        for label, key, act in (
            ("Quit", "Q", self._shell.quit),
            ("Keys", "?", self._show_keys),
            ("Rules", "B", self._show_rules),
        ):
            width = canvas.button_width(label, key)
            canvas.button(Rect(right - width, box.y, width, box.height), label, act, key=key)
            right -= width + canvas.px(8)
        text = "Drop a Tiled map, a scenario or a saved game on this window to open it."
        canvas.text(text, box.midleft, canvas.font(14), theme.SOFT, "midleft", right - box.x)


@lru_cache(maxsize=64)
def _bundled(path: Path) -> Scenario:
    return load(path)


@lru_cache(maxsize=32)
def _picture(scenario: Scenario, size: tuple[int, int], radius: int) -> Surface:
    picture = shapes.blank(*size, theme.WHITE)
    shapes.rounded(picture, picture.get_rect(), theme.WHITE, radius)
    thumbnail = still.thumbnail(_scenery(scenario), scenario.start, size)
    picture.blit(thumbnail, special_flags=pygame.BLEND_RGB_MIN)
    return picture


_scenery = lru_cache(maxsize=32)(Scenery)
