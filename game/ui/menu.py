"""The first screen: the ways to play, the tools, and the scenarios as pictures."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.scenario import Scenario
from game.engine.unit import ABSENT
from game.engine.view import view
from game.formats import catalogue
from game.formats.scenario import load
from game.render import shapes, theme, tokens
from game.ui import menu_tools, saves, tooltip
from game.ui.bars import scale_and_rules
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.guide.offer import GuideOffer
from game.ui.keyboard import tab_step
from game.ui.menu_entries import TOOLS, WAYS_TO_PLAY, WINDOW, Entry
from game.ui.pictures import Pictures, first_seen, is_to_explore
from game.ui.saved_list import is_decided
from game.ui.saves import SavedGame
from game.ui.screen import Shell
from game.ui.tooltip import Line, Tip

_CONTINUE = "Continue"
_READ_AT_ONCE = 6


class Menu:
    def __init__(self, shell: Shell, family: str | None = None) -> None:
        self._shell = shell
        self._families = catalogue.by_family()
        self.family = family or next(iter(self._families))
        self._unread = saves.saved_games()[::-1]
        self._unfinished: SavedGame | None = None
        for _ in range(_READ_AT_ONCE):
            self._read_a_save()
        self._focus = Focus(_CONTINUE if self._unfinished else self._paths[0])
        self._pictures, self._offer = Pictures(at_once=True), GuideOffer(shell)
        self._cut_short: tuple[Tip, Rect] | None = None
        self._tools = *TOOLS, Entry("Rulebook", "B", lambda _: self._show_rules())

    @property
    def _paths(self) -> list[Path]:
        return self._families[self.family]

    @property
    def _chosen(self) -> Path:
        return next((path for path in self._paths if path == self._focus.on), self._paths[0])

    def _show(self, family: str) -> None:
        self.family = family
        self._focus.on = self._paths[0]

    def _read_a_save(self) -> bool:
        """Look for a game to continue, until one is found. Says whether it looked."""
        if self._unfinished or not self._unread:
            return False
        summary = saves.summary(saved := self._unread.pop())
        if not (summary.finished or summary.damaged or is_decided(summary.battle)):
            self._unfinished = saved
        return True

    def _continue(self) -> None:
        """The file is read afresh, since another window may have played on in it, or moved it."""
        while self._read_a_save():
            pass
        if self._unfinished and SavedGame.at(self._unfinished.path):
            self._shell.open_file(self._unfinished.path)
        else:
            menu_tools.show_saved(self._shell)

    def tick(self, seconds: float) -> bool:
        return self._pictures.tick() or self._read_a_save()

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN or self._focus.handle(event):
            return
        letter = event.unicode.upper()
        entries = {entry.key: entry for entry in (*WAYS_TO_PLAY, *self._tools, *WINDOW)}
        if event.key == pygame.K_TAB:
            families, way = list(self._families), tab_step(event)
            self._show(families[(families.index(self.family) + way) % len(families)])
        elif event.key == pygame.K_ESCAPE:
            self._offer.close()
        elif letter == "C":
            self._continue()
        elif letter == "S":
            self._set_up(self._chosen)
        elif letter in entries:
            entries[letter].open(self._shell)

    def _begin(self, path: Path) -> None:
        from game.ui.opponent import ask_then_play

        self._focus.on = path
        ask_then_play(self._shell, _bundled(path))

    def _click(self, path: Path) -> None:
        """The second half of a double click must not answer the question that follows."""
        self._begin(path)
        self._shell.ignore_repeats()

    def _set_up(self, path: Path) -> None:
        from game.ui.setup import Setup

        self._focus.on = path
        self._shell.show_dialog(Setup(self._shell, path, _bundled(path)))

    def _show_rules(self) -> None:
        from game.formats.spoilers import without_spoilers
        from game.ui.rulebook import RulebookDialog

        scenario = _bundled(self._chosen)
        system = without_spoilers(scenario, first_seen(scenario), ())
        self._shell.show_dialog(RulebookDialog(self._shell, system))

    def draw(self, canvas: Canvas) -> None:
        px, self._cut_short = canvas.px, None
        self._focus.clear()
        room = canvas.box.inflate(-px(56), -px(48)).clip(
            Rect(0, 0, px(1440), px(860)).move_to(center=canvas.box.center)
        )
        column = Rect(room.topleft, (px(300), room.height))
        self._draw_column(canvas, column)
        left = column.right + px(32)
        rest = self._offer.draw(canvas, Rect(left, room.y, room.right - left, room.height))
        self._draw_scenarios(canvas, rest)
        if self._cut_short:
            tooltip.show(canvas, *self._cut_short, canvas.box)

    def _draw_column(self, canvas: Canvas, room: Rect) -> None:
        px, font = canvas.px, canvas.font(13.5)
        title = canvas.font(50, display=True)
        y = canvas.text("Footwork", room.midtop, title, theme.GOLD, "midtop").bottom
        motto = "Grid tactics, for friends or alone"
        y = canvas.text(motto, (room.centerx, y), font, theme.SOFT, "midtop").bottom + px(18)
        ways = list(WAYS_TO_PLAY)
        if self._unfinished:
            summary = saves.summary(self._unfinished)
            about = f"{summary.title}  ·  {summary.progress}"
            ways.insert(0, Entry(_CONTINUE, "C", lambda _: self._continue(), about, "flag"))
        top = self._draw_buttons(canvas, room, room.bottom, WINDOW, len(WINDOW)) - px(12)
        top = self._draw_buttons(canvas, room, top, self._tools, 2)
        heading = canvas.font(11.5, bold=True)
        top = canvas.text("STUDY AND BUILD", (room.x, top), heading, theme.SOFT, "bottomleft").top
        pitch = min(px(92), (top - y - px(8)) // max(1, len(ways)))
        for number, entry in enumerate(ways):
            box = Rect(room.x, y + number * pitch, room.width, pitch - px(10))
            self._draw_way(canvas, box, entry, primary=not number)

    def _draw_way(self, canvas: Canvas, box: Rect, entry: Entry, *, primary: bool) -> None:
        px, act = canvas.px, partial(entry.open, self._shell)
        hovered = canvas.spot(entry.label, box, act)
        focused = self._focus.add(entry.label, box, act)
        ground = theme.GOLD if primary else theme.RAISED
        ink = theme.NIGHT if primary else theme.INK
        quiet = theme.mix(ink, ground, 0.25)
        if hovered:
            ground = theme.mix(ground, theme.WHITE, 0.25 if primary else 0.09)
        rim = theme.INK if primary else theme.GOLD
        canvas.card(box, ground, rim if focused else None, 2)
        badge = tokens.token(entry.glyph, theme.Livery(theme.HOVER, 0), px(42))
        shapes.stamp(canvas.surface, badge, (box.x + px(34), box.centery))
        x, right, small = box.x + px(66), box.right - px(12), canvas.font(12.5)
        title, lines = canvas.font(21, display=True), small.wrap(entry.about, right - x)
        if len(lines) > 2:
            lines = lines[0], " ".join(lines[1:])
        y = box.centery - (title.height + len(lines) * small.height) // 2
        line = canvas.text(entry.label, (x, y), title, ink)
        canvas.text(entry.key, (right, line.centery), small, quiet, "midright")
        y = line.bottom
        for text in lines:
            y = canvas.text(text, (x, y), small, quiet, most=right - x).bottom

    def _draw_buttons(
        self, canvas: Canvas, room: Rect, bottom: int, entries: Sequence[Entry], across: int
    ) -> int:
        """Small ones, in rows that end at `bottom`. Returns where the space above them ends."""
        gap, height = canvas.px(6), canvas.px(32)
        width = (room.width + gap) // across - gap
        top = bottom - math.ceil(len(entries) / across) * (height + gap)
        for number, entry in enumerate(entries):
            row, column = divmod(number, across)
            box = Rect(
                room.x + column * (width + gap), top + gap + row * (height + gap), width, height
            )
            act = partial(entry.open, self._shell)
            focused = self._focus.add(entry.label, box, act)
            canvas.button(box, entry.label, act, key=entry.key, lit=focused)
        return top

    def _draw_scenarios(self, canvas: Canvas, room: Rect) -> None:
        px, gap = canvas.px, canvas.px(12)
        middle = room.y + px(25)
        canvas.text("Scenarios", (room.x, middle), canvas.font(22, display=True), anchor="midleft")
        width = min(px(130), (room.width - px(140)) // len(self._families))
        for number, family in enumerate(reversed(self._families), 1):
            tab = Rect(room.right - number * width + px(6), middle - px(17), width - px(6), px(34))
            canvas.button(tab, family, partial(self._show, family), lit=family == self.family)
        hint = "Or drop a map, a scenario or a saved game on the window."
        canvas.text(hint, room.bottomright, canvas.font(13), theme.FAINT, "bottomright")
        across = 2 if len(self._paths) <= 4 else 3 if len(self._paths) <= 9 else 4
        rows = max(2, math.ceil(len(self._paths) / across))
        width, height = (room.width + gap) // across, (room.height - px(82) + gap) // rows
        for number, path in enumerate(self._paths):
            row, column = divmod(number, across)
            corner = room.x + column * width, room.y + px(56) + row * height
            self._draw_scenario(canvas, Rect(corner, (width - gap, height - gap)), path, across < 4)

    def _draw_scenario(self, canvas: Canvas, box: Rect, path: Path, roomy: bool) -> None:
        px, click = canvas.px, partial(self._click, path)
        scenario = _bundled(path)
        hovered = canvas.spot(scenario.title, box, click)
        focused = self._focus.add(path, box, partial(self._begin, path))
        rim = theme.GOLD if focused else theme.SOFT if hovered else theme.RAISED
        canvas.card(box, theme.RAISED if hovered else theme.PANEL, rim, 2)
        picture = box.inflate(-2 * px(7), -2 * px(7))
        picture.height -= px(92 if roomy else 44)
        self._pictures.draw(canvas, picture, scenario)
        if focused or hovered:
            key = "S" if focused else ""
            set_up = Rect(0, 0, canvas.button_width("Set up", key), px(28))
            # Any lower, it would take a click on the middle of a small card.
            set_up.topright = picture.move(-px(5), px(5)).topright
            canvas.button(set_up, "Set up", partial(self._set_up, path), key=key)
        x, width = box.x + px(14 if roomy else 9), box.width - px(28 if roomy else 18)
        title, small = canvas.font(20 if roomy else 14.5, display=True), canvas.font(12.5)
        y = canvas.text(scenario.title, (x, picture.bottom + px(6)), title, most=width).bottom
        rules = scale_and_rules(scenario) if roomy else scenario.system.title.split(": ")[-1]
        about = f"{_numbers(scenario)}  ·  {rules}"
        y = canvas.text(about, (x, y), small, theme.GOLD, most=width).bottom + px(3)
        lines = small.wrap(scenario.summary, width)
        if hovered and (not roomy or len(lines) > 2):
            self._cut_short = Tip(scenario.title, "", (Line(scenario.summary),)), box
        if roomy:
            for line in (*lines[:1], " ".join(lines[1:])):
                y = canvas.text(line, (x, y), small, theme.SOFT, most=width).bottom


@lru_cache(maxsize=64)
def _bundled(path: Path) -> Scenario:
    return load(path)


def _numbers(scenario: Scenario) -> str:
    """How many a side has, as far as the players know."""
    if is_to_explore(scenario):
        return "Unexplored"
    known = view(scenario.start, scenario.players).units.values()
    sides = Counter(unit.side for unit in known if not unit.has(ABSENT)).values()
    return " v ".join(map(str, (*sides, "?") if len(sides) == 1 else sides))
