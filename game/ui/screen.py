"""What a screen is, and what it may ask of the window round it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from pygame.event import Event

from game.engine.match import Match
from game.lessons.file import Lesson
from game.ui.canvas import Act, Canvas
from game.ui.demos.stretch import Stretch


class Dialog(Protocol):
    def draw(self, canvas: Canvas) -> None: ...

    def handle(self, event: Event) -> None:
        """Any input but a click on one of the canvas's spots."""


class Screen(Dialog, Protocol):
    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether anything is moving."""


class Keeper(Screen, Protocol):
    """A screen that holds unsaved work, even while others are in front of it."""

    def leave(self, then: Act) -> None:
        """Do `then`, once the work has been saved or given up."""

    def take_file(self, path: Path) -> None: ...


class Shell(Protocol):
    screen: Screen
    dialog: Dialog | None
    keeper: Keeper | None
    """While there is one, it is asked before quitting, and stands in for the menu."""
    before_leaving: Callable[[Act], None] | None
    """While it is set, it is handed whatever would leave the game in front, to do or not."""

    def play(self, match: Match, file: Path | None = None) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def show_lesson(self, lesson: Lesson, step: int = 0) -> None:
        """Leaving it comes back to the screen that is now in front."""

    def edit_demo(self, source: Stretch | Lesson, back: Act) -> None: ...

    def show_menu(self) -> None: ...

    def show_screen(self, screen: Screen) -> None: ...

    def show_dialog(self, dialog: Dialog) -> None: ...

    def close_dialog(self) -> None: ...

    def ignore_repeats(self) -> None:
        """Drop the key or click in hand if it is made again at once."""

    def tell(self, message: str, *, trouble: bool = False) -> None: ...

    def quit(self) -> None: ...
