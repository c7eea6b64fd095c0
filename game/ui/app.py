"""The window's loop: it draws the screen in front, passes it input, and sleeps when it can.

Here and in the menu a screen is imported when it is opened, so that the first frame comes soon.
"""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.engine.match import Match
from game.errors import FootworkError
from game.formats.save import is_save, read_save
from game.render import theme
from game.ui import folders, options, pondering, preferences, saves, window_size
from game.ui.buttons import Button
from game.ui.canvas import Act, Canvas
from game.ui.double_taps import DoubleTaps
from game.ui.keyboard import is_key
from game.ui.menu import Menu
from game.ui.screen import Dialog, Keeper, Screen, Shell
from game.ui.sounds import speaker

if TYPE_CHECKING:
    from game.lessons.file import Lesson
    from game.ui.demos.stretch import Stretch

_FRAME = 1 / 60
_MESSAGE_SECONDS = 5
_SIZE_SETTLES = 1
"""Seconds between writes of the size, while the window is being dragged to another."""
_REPEATING = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE),
    *(pygame.K_i, pygame.K_j, pygame.K_k, pygame.K_l, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_EQUALS, pygame.K_MINUS),
}


def _is_a_game(front: Dialog) -> bool:
    from game.ui.play import Play

    return isinstance(front, Play)


class App:
    def __init__(
        self, match: Match | None = None, screen: Callable[[Shell], Screen] = Menu
    ) -> None:
        self.running = True
        self.dialog: Dialog | None = None
        self.keeper: Keeper | None = None
        self.before_leaving: Callable[[Act], None] | None = None
        self.message = ""
        self.canvas = Canvas(Surface((1, 1)), None)
        self.trouble, self._message_seen, self._message_left = False, False, 0.0
        self._pointer: tuple[int, int] | None = None
        self._held: set[int] = set()
        self._double_taps, self._ignoring_repeats = DoubleTaps(), False
        self._family: str | None = None
        """The menu's tab, to come back to."""
        self._stale, self._thinking = True, False
        self._inputs = 0
        self._awaited: list[pondering.Pondering[Any]] = []
        folders.clear_drafts()
        self.screen: Screen = self._screen_for(match) if match else screen(self)

    def run(self, window: pygame.Window) -> None:
        then, size = time.monotonic(), window.size
        resized = 0.0
        self.first_frame(window)
        while self.running:
            now = time.monotonic()
            self.frame(window, min(now - then, 0.1))
            if preferences.current().sound:
                speaker.open()
            if window.size != size and (now > resized + _SIZE_SETTLES or not self.running):
                size, resized = window.size, now
                window_size.remember(size)
            then = now
            if not self._thinking:
                time.sleep(max(0, now + _FRAME - time.monotonic()))

    def first_frame(self, window: pygame.Window) -> None:
        """It is drawn whole, however long that takes."""
        self.update(0)
        self.draw(window.get_surface())
        window.flip()
        pondering.collect_little_and_often()

    def frame(self, window: pygame.Window, seconds: float) -> bool:
        """Says whether it drew anything."""
        with pondering.frame() as frame:
            self.update(seconds)
            # Asked for after the events, since a resize among them replaces the surface.
            if drawn := self.draw(window.get_surface()):
                window.flip()
                pondering.note_drawing()
                self._awaited = frame.awaited.copy()
            with self._guarded():
                self._awaited = [work for work in self._awaited if not work.done]
                pondering.catch_up(self._awaited)
        self._stale |= frame.incomplete
        self._thinking = frame.unfinished and not drawn
        return drawn

    def update(self, seconds: float) -> None:
        """Take input, and let time pass."""
        for event in pygame.event.get():
            self._stale = True
            self._inputs += event.type != pygame.MOUSEMOTION
            with self._guarded(), pondering.at_once():
                self._take(event)
        self._double_taps.tick(seconds)
        if self._stale or self._awaited:
            pondering.expect_drawing()
        with self._guarded():
            self._stale |= self.screen.tick(seconds)
        if self.message and not self.trouble:
            self._message_left -= seconds
            if self._message_left <= 0:
                self.tell("")

    def draw(self, surface: Surface) -> bool:
        """Draw, if anything has changed, and say whether it had."""
        if not self._stale:
            return False
        canvas = self.canvas = Canvas(surface, None if self.dialog else self._pointer)
        canvas.inputs = self._inputs
        if not getattr(self.screen, "fills_the_window", False):
            surface.fill(theme.NIGHT)
        with self._guarded():
            self.screen.draw(canvas)
            if self.dialog:
                canvas.pointer = self._pointer
                self.dialog.draw(canvas)
        surface.set_clip(None)
        if self.message:
            self._draw_message(canvas)
            self._message_seen = True
        self._stale = False
        return True

    def play(self, match: Match, file: Path | None = None) -> None:
        self._leaving(lambda: self.show_screen(self._screen_for(match, file)))

    def _leaving(self, then: Act) -> None:
        if self.before_leaving:
            self.before_leaving(then)
        else:
            then()

    def _screen_for(self, match: Match, file: Path | None = None) -> Screen:
        """A game that the rules cannot resume can only be watched, so nothing saves over it."""
        from game.ui.play import Play
        from game.ui.replay import Replay

        only_to_view = match.notice and not match.pending
        return Replay(self, match) if only_to_view else Play(self, match, file)

    def open_file(self, path: Path) -> None:
        from game.campaigns.campaign import find_campaign
        from game.formats.drafts.desk import Desk
        from game.formats.drafts.settling import open_whole
        from game.lessons.file import is_lesson, read_lesson
        from game.ui.campaign.screen import show_campaign
        from game.ui.editor.recruiting import STAT_BLOCKS
        from game.ui.editor.screen import Editor
        from game.ui.opponent import ask_then_play
        from game.ui.replay import Replay
        from game.ui.settling import settle_then

        if campaign := find_campaign(path):
            show_campaign(self, campaign)
            return
        if is_lesson(path):
            self.show_lesson(read_lesson(path))
            return
        if path.suffix.casefold() in STAT_BLOCKS and not is_save(path):
            Editor(self, Desk()).take_file(path)
            return
        if not is_save(path):
            if (opened := open_whole(path)).scenario.start.units:
                settle_then(self, opened, lambda settled: ask_then_play(self, settled.scenario))
            else:
                self.show_screen(Editor(self, path))
            return
        match, record = read_save(path)
        saves.remember(path)
        if not match.pending:
            self.show_screen(Replay(self, match, record=record))
        else:
            self.play(match, path)

    def show_lesson(self, lesson: "Lesson", step: int = 0) -> None:
        from game.ui.lessons.player import open_lesson

        leave = Button("Return", partial(self.show_screen, self.screen), "Esc")
        self.show_screen(open_lesson(self, lesson, leave, step))

    def edit_demo(self, source: "Stretch | Lesson", back: Act) -> None:
        from game.ui.demos.screen import DemoEditor

        self.show_screen(DemoEditor(self, source, back))

    def show_menu(self) -> None:
        self._leaving(lambda: self.show_screen(self.keeper or Menu(self, self._family)))

    def show_screen(self, screen: Screen) -> None:
        if isinstance(self.screen, Menu):
            self._family = self.screen.family
        if self._message_seen:  # Otherwise it is what the new screen said as it was made.
            self.tell("")
        self.screen, self.dialog, self._stale = screen, None, True

    def show_dialog(self, dialog: Dialog) -> None:
        if self._message_seen and not self.trouble:
            self.tell("")
        self.dialog, self._stale = dialog, True

    def close_dialog(self) -> None:
        self.dialog = None

    def ignore_repeats(self) -> None:
        self._ignoring_repeats = True

    def tell(self, message: str, *, trouble: bool = False) -> None:
        """Show a message for a while; or, if it is trouble, until the next click or key."""
        self.message, self.trouble, self._message_left = message, trouble, _MESSAGE_SECONDS
        self._stale, self._message_seen = True, False

    def quit(self) -> None:
        if self.before_leaving:
            self.before_leaving(self.quit)
        elif self.keeper:
            self.keeper.leave(self.quit)
        else:
            self.running = False

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except FootworkError as error:
            self.tell(str(error), trouble=True)
        except Exception as error:
            # A fault of ours should not take the players' game with it.
            logging.getLogger("footwork").exception("unexpected error")
            self.tell(f"Something went wrong: {error!r}. The game is unchanged.", trouble=True)

    def _take(self, event: Event) -> None:
        """Pass input on, unless it is a held key or the second half of a double tap."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            # Leaning on the space bar must not end everybody's turn.
            if event.key in self._held and event.key not in _REPEATING:
                return
            self._held.add(event.key)
        if self._double_taps.swallows(event):
            return
        front, self._ignoring_repeats = self.dialog or self.screen, False
        self._handle(event)
        uncovered = self.dialog is None and self.screen is not front
        if self._ignoring_repeats or (uncovered and _is_a_game(self.screen)):
            self._double_taps.ignore_repeats_of(event)

    def _handle(self, event: Event) -> None:
        if self.trouble and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.tell("")
            space = is_key(event, pygame.K_SPACE)
            if space and _is_a_game(self.dialog or self.screen):
                self.ignore_repeats()
                return  # It would also end the turn.
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._pointer = event.pos
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer = None
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            take = self.keeper.take_file if self.keeper else self.open_file
            self._leaving(partial(take, Path(event.file)))
        elif clicked and (spot := self.canvas.spot_at(event.pos)):
            # The spots are those of the last frame, and this click may outdate them all.
            self.canvas.spots.clear()
            if spot.act:
                spot.act()
        elif not options.take_key(self, event):
            (self.dialog or self.screen).handle(event)

    def _draw_message(self, canvas: Canvas) -> None:
        font, pad = canvas.font(14), canvas.px(14)
        text = "".join(letter if letter.isprintable() else " " for letter in self.message[:600])
        lines = font.wrap(canvas.worded(text), canvas.px(600))
        box = Rect(0, 0, max(map(font.width, lines)), font.height * len(lines))
        box.midbottom = canvas.box.centerx - canvas.px(100), canvas.box.bottom - canvas.px(84)
        rim = theme.RISK if self.trouble else theme.LINE
        canvas.card(box.inflate(2 * pad, 1.5 * pad), theme.NIGHT, rim, 1.5)
        canvas.spot("message", box.inflate(2 * pad, 1.5 * pad), self._dismiss_message)
        canvas.paragraph(text, box, font)

    def _dismiss_message(self) -> None:
        self.tell("")
        self.ignore_repeats()
