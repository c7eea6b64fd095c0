"""The first screen: scenarios as pictures, and games to carry on."""

from collections import Counter
from functools import lru_cache, partial
from pathlib import Path
from typing import Literal

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.engine.match import Match
from game.engine.scenario import Scenario
from game.engine.state import ABSENT
from game.engine.view import view
from game.formats import catalogue
from game.formats.save import SUFFIX
from game.formats.scenario import load
from game.render import shapes, still, theme
from game.render.scenery import Scenery
from game.ui import saves, tooltip
from game.ui.bars import scale_and_rules
from game.ui.canvas import Act, Canvas
from game.ui.keys import EVERY_SCREEN, KeysDialog
from game.ui.rulebook import RulebookDialog
from game.ui.saves import SavedGame
from game.ui.screen import Shell
from game.ui.tooltip import Line, Tip

_ACROSS = 3
_MOVES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -_ACROSS, pygame.K_DOWN: _ACROSS}
_PICTURES_KEPT = 32
_READ_AT_ONCE = 6

_Wanted = tuple[Scenario, tuple[int, int], int]
"""A picture's scenario, size and the radius of its corners."""
_pictures: dict[_Wanted, Surface] = {}


class Menu:
    def __init__(self, shell: Shell, family: str | None = None) -> None:
        self._shell = shell
        self._families = catalogue.by_family()
        self._saved = saves.saved_games()
        self._unread = self._saved[::-1]
        self._unfinished: list[SavedGame] = []
        for _ in range(_READ_AT_ONCE):
            self._read_a_save()
        self._paths: list[Path]
        self._unpainted: list[_Wanted] = []
        self._cut_short: tuple[Tip, Rect] | None = None
        self._cards: Literal["unread", "blank", "read"] = "read"
        """As the program starts, they are drawn blank once, before any map is read."""
        if not _bundled.cache_info().currsize:
            self._cards = "unread"
        self._show(family or next(iter(self._families)))
        self._focus = len(self._paths) if self._unfinished else 0
        self._buttons: dict[str, tuple[str, Act]] = {
            "l": ("Lessons", self._show_lessons),
            "e": ("New encounter", partial(self._edit, None)),
            "y": ("Bestiary", self._show_bestiary),
            "g": ("Saved games", self._show_saved),
            "o": ("Open", self._browse),
            "b": ("Rules", self._show_rules),
            "?": ("Keys", lambda: shell.show_dialog(KeysDialog(shell, EVERY_SCREEN))),
            "q": ("Quit", shell.quit),
        }

    def _show(self, family: str) -> None:
        self.family, self._paths, self._focus = family, self._families[family], 0

    @property
    def _acts(self) -> list[Act]:
        """What each card does."""
        acts: list[Act] = [partial(self._begin, path) for path in self._paths]
        acts += [partial(self._continue, number) for number in range(len(self._unfinished))]
        return [*acts, self._show_saved] if self._saved else acts

    def _read_a_save(self) -> bool:
        """Look for a game to continue, while there is room for one. Says whether it looked."""
        if not self._unread or len(self._unfinished) == _ACROSS - 1:
            return False
        summary = saves.summary(saved := self._unread.pop())
        if not (summary.finished or summary.damaged):
            self._unfinished.append(saved)
        return True

    def _continue(self, number: int) -> None:
        """The file is read afresh, since another window may have played on in it, or moved it."""
        while not self._unfinished and self._read_a_save():
            pass
        if self._unfinished and SavedGame.at(self._unfinished[number].path):
            self._shell.open_file(self._unfinished[number].path)
        else:
            self._show_saved()

    def _show_lessons(self) -> None:
        from game.ui.lessons.shelf import LessonShelf

        self._shell.show_screen(LessonShelf(self._shell))

    def _show_bestiary(self) -> None:
        from game.ui.bestiary.screen import Bestiary

        self._shell.show_screen(Bestiary(self._shell, self._edit_with))

    def _show_saved(self) -> None:
        from game.ui.saved_list import SavedList

        self._shell.show_screen(SavedList(self._shell, self._browse))

    @property
    def _chosen(self) -> Path:
        return self._paths[self._focus if self._focus < len(self._paths) else 0]

    def tick(self, seconds: float) -> bool:
        """Pictures are painted one a frame, so that the menu is there at once."""
        if self._cards == "blank":
            self._cards = "read"
            return True
        if not self._unpainted:
            return self._read_a_save()
        wanted = self._unpainted[0]
        self._unpainted, _pictures[wanted] = [], _paint(*wanted)
        while len(_pictures) > _PICTURES_KEPT:
            del _pictures[next(iter(_pictures))]
        return True

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        letter = event.unicode.lower()
        if event.key in _MOVES:
            self._focus = max(0, min(self._focus + _MOVES[event.key], len(self._acts) - 1))
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._acts[self._focus]()
        elif event.key == pygame.K_TAB:
            families, way = list(self._families), -1 if event.mod & pygame.KMOD_SHIFT else 1
            self._show(families[(families.index(self.family) + way) % len(families)])
        elif letter == "c":
            self._continue(0)
        elif letter == "s":
            self._set_up(self._chosen)
        elif letter in self._buttons:
            self._buttons[letter][1]()

    def _begin(self, path: Path) -> None:
        self._shell.play(Match(_bundled(path)))

    def _set_up(self, path: Path) -> None:
        from game.ui.setup import Setup

        self._focus = self._paths.index(path)
        self._shell.show_dialog(Setup(self._shell, path, _bundled(path), partial(self._edit, path)))

    def _edit(self, path: Path | None) -> None:
        from game.ui.editor.screen import Editor

        self._shell.show_screen(Editor(self._shell, path))

    def _edit_with(self, system: str, kind: str) -> None:
        from game.formats.drafts.desk import Desk
        from game.ui.editor.screen import Editor

        editor = Editor(self._shell, Desk())
        self._shell.show_screen(editor)
        editor.units.recruiting.take(system, kind)

    def _browse(self) -> None:
        from game.ui.editor.browser import Browser
        from game.ui.editor.filing import OPENS

        shell = self._shell
        shell.show_dialog(Browser(shell, "Open", shell.open_file, Path.cwd(), {*OPENS, SUFFIX}))

    def _show_rules(self) -> None:
        self._shell.show_dialog(RulebookDialog(self._shell, _bundled(self._chosen).system))

    def draw(self, canvas: Canvas) -> None:
        px, gap, self._cut_short = canvas.px, canvas.px(18), None
        room = Rect(0, 0, min(canvas.box.width - px(64), px(1320)), canvas.box.height)
        room.centerx = canvas.box.centerx
        width = (room.width - (_ACROSS - 1) * gap) // _ACROSS
        # The heading stays where it is, whichever family is shown.
        below, heading = px(134 if self._saved else 60), px(156)
        cards = Rect(room.x, 0, room.width, min(px(540), room.height - below - heading - px(16)))
        cards.y = (room.height - below - cards.height + heading) // 2
        self._draw_heading(canvas, room.centerx, cards.y - heading)
        rows = -(-len(self._paths) // _ACROSS)
        height = min((cards.height + px(10)) // rows - px(10), width * 15 // 22 + px(140))
        left = room.centerx - (min(len(self._paths), _ACROSS) * (width + gap) - gap) // 2
        for number, path in enumerate(self._paths):
            row, column = divmod(number, _ACROSS)
            box = Rect(
                left + column * (width + gap), cards.y + row * (height + px(10)), width, height
            )
            self._draw_scenario(canvas, box, path, number)
        top = cards.y + rows * (height + px(10)) + px(4)
        for number, words in enumerate(self._saved_cards()):
            box = Rect(room.x + number * (width + gap), top, width, px(62))
            self._draw_saved(canvas, box, len(self._paths) + number, *words)
        self._draw_footer(canvas, Rect(room.x, room.bottom - px(48), room.width, px(32)))
        self._draw_tip(canvas)

    def _draw_tip(self, canvas: Canvas) -> None:
        if self._cut_short:
            tip, card = self._cut_short
            tooltip.draw(canvas, tip, tooltip.place(tooltip.size_of(canvas, tip), card, canvas.box))

    def _draw_heading(self, canvas: Canvas, middle: int, y: int) -> None:
        px = canvas.px
        canvas.text("Footwork", (middle, y), canvas.font(54, display=True), theme.GOLD, "midtop")
        motto = "Every move checked and explained. Play a friend or the computer."
        canvas.text(motto, (middle, y + px(72)), canvas.font(16), theme.SOFT, "midtop")
        x = middle - (len(self._families) * px(138) - px(8)) // 2
        for number, family in enumerate(self._families):
            tab = Rect(x + number * px(138), y + px(108), px(130), px(34))
            canvas.button(tab, family, partial(self._show, family), lit=family == self.family)

    def _frame(self, canvas: Canvas, name: str, box: Rect, number: int) -> bool:
        hovered = canvas.spot(name, box, self._acts[number])
        rim = theme.GOLD if number == self._focus else theme.SOFT if hovered else theme.RAISED
        canvas.card(box, theme.RAISED if hovered else theme.PANEL, rim, 2)
        return hovered

    def _draw_scenario(self, canvas: Canvas, box: Rect, path: Path, number: int) -> None:
        """A tall card has its picture on top; a low one, at its side."""
        if self._cards != "read":
            self._cards = "blank"
            self._frame(canvas, path.stem, box, number)
            return
        px, scenario = canvas.px, _bundled(path)
        hovered = self._frame(canvas, scenario.title, box, number)
        picture, tall = box.inflate(-2 * px(7), -2 * px(7)), box.height > px(280)
        if tall:
            picture.height -= px(130)
            words = Rect(box.x + px(16), picture.bottom + px(8), box.width - px(32), px(120))
        else:
            picture.width = px(124)
            words = Rect(picture.right + px(10), picture.y, box.width - px(152), picture.height)
        if painted := _pictures.get(wanted := (scenario, picture.size, px(5))):
            canvas.surface.blit(painted, picture)
        else:
            self._unpainted.append(wanted)
            shapes.rounded(canvas.surface, picture, theme.RAISED, px(5))
        key = "S" if number == self._focus else ""
        set_up = Rect(0, 0, canvas.button_width("Set up", key), px(28))
        set_up.bottomright = picture.move(-px(5), -px(5)).bottomright
        if tall or key or hovered:
            canvas.button(set_up, "Set up", partial(self._set_up, path), key=key)
        title, small = canvas.font(21 if tall else 17, display=True), canvas.font(12.5)
        y = canvas.text(scenario.title, words.topleft, title, most=words.width).bottom
        known = view(scenario.start, scenario.players).units.values()
        sides = Counter(unit.side for unit in known if not unit.has(ABSENT)).values()
        rules = scale_and_rules(scenario) if tall else scenario.system.title.split(": ")[-1]
        numbers = " v ".join(map(str, (*sides, "?") if len(sides) == 1 else sides))
        numbers = "unexplored" if _to_explore(scenario) else numbers
        about = f"{rules}  ·  {numbers}"
        y = canvas.text(about, (words.x, y), small, theme.GOLD, most=words.width).bottom + px(4)
        font = canvas.font(13 if tall else 12)
        lines, room = font.wrap(scenario.summary, words.width), (words.bottom - y) // font.height
        if hovered and len(lines) > room:
            self._cut_short = Tip(scenario.title, "", (Line(scenario.summary),)), box
        for line in (*lines[: room - 1], " ".join(lines[room - 1 :])):
            y = canvas.text(line, (words.x, y), font, theme.SOFT, most=words.width).bottom

    def _saved_cards(self) -> list[tuple[str, str, str]]:
        """The name, the title and the second line of each."""
        cards = []
        for saved in self._unfinished:
            summary = saves.summary(saved)
            cards.append(("Continue", f"Continue: {summary.title}", summary.progress))
        if self._saved:
            about = f"{len(self._saved)} in all, finished or not"
            cards.append(("All saved games", "All saved games", about))
        return cards

    def _draw_saved(
        self, canvas: Canvas, box: Rect, number: int, name: str, title: str, about: str
    ) -> None:
        self._frame(canvas, name, box, number)
        room = box.inflate(-canvas.px(32), -canvas.px(20))
        canvas.text(title, room.topleft, canvas.font(15.5, bold=True), most=room.width)
        canvas.text(about, room.bottomleft, canvas.font(13), theme.SOFT, "bottomleft", room.width)

    def _draw_footer(self, canvas: Canvas, box: Rect) -> None:
        right = box.right
        for key, (label, act) in reversed(self._buttons.items()):
            width = canvas.button_width(label, key)
            place = Rect(right - width, box.y, width, box.height)
            canvas.button(place, label, act, key=key.upper())
            right -= width + canvas.px(8)
        text = "Or drop a file here."
        canvas.text(text, box.midleft, canvas.font(14), theme.SOFT, "midleft", right - box.x)


@lru_cache(maxsize=64)
def _bundled(path: Path) -> Scenario:
    return load(path)


@lru_cache(maxsize=64)
def _to_explore(scenario: Scenario) -> bool:
    return scenario.rules.fog(scenario.start) is not None


def _paint(scenario: Scenario, size: tuple[int, int], radius: int) -> Surface:
    picture = shapes.blank(*size, theme.WHITE)
    shapes.rounded(picture, picture.get_rect(), theme.WHITE, radius)
    # What lurks in a dungeon is for the party to find, and the rules hide it as the game begins.
    state = Match(scenario, 0).state if _to_explore(scenario) else scenario.start
    thumbnail = still.thumbnail(_scenery(scenario), view(state, scenario.players), size)
    picture.blit(thumbnail, special_flags=pygame.BLEND_RGB_MIN)
    return picture


_scenery = lru_cache(maxsize=32)(Scenery)
