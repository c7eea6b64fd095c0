"""What the menu offers beside the scenarios. Each is imported only when it is chosen."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import NamedTuple

from game.ui.screen import Shell

Opener = Callable[[Shell], object]


class Entry(NamedTuple):
    label: str
    key: str
    open: Opener
    about: str = ""
    glyph: str = ""


def screen(name: str) -> Opener:
    """`name` is "module:Class", of a screen that is made from the shell alone."""
    return lambda shell: shell.show_screen(resolve_name(name)(shell))


def dialog(name: str) -> Opener:
    return lambda shell: shell.show_dialog(resolve_name(name)(shell))


def call(name: str) -> Opener:
    return lambda shell: resolve_name(name)(shell)


FIRST_FIGHT = Entry(
    "First fight",
    "F",
    screen("game.ui.guide.screen:GuidedFight"),
    "Learn by playing, with a coach, in five minutes",
    "shield",
)

WAYS_TO_PLAY: tuple[Entry, ...] = (
    Entry(
        "Quick battle",
        "N",
        screen("game.ui.battle.screen:QuickBattle"),
        "A new map, two warbands, and a friend or the computer",
        "sword",
    ),
    Entry(
        "Campaigns",
        "A",
        screen("game.ui.campaign.shelf:Shelf"),
        "Lead a company through five battles, and watch it grow",
        "crown",
    ),
    FIRST_FIGHT,
)
"""The large buttons, below Continue. Only these have an `about` and a `glyph`."""

TOOLS = (
    Entry("Lessons", "L", screen("game.ui.lessons.shelf:LessonShelf")),
    Entry("Editor", "E", call("game.ui.menu_tools:edit")),
    Entry("Bestiary", "Y", call("game.ui.menu_tools:show_bestiary")),
    Entry("Saved games", "G", call("game.ui.menu_tools:show_saved")),
    Entry("Open", "O", call("game.ui.menu_tools:browse")),
)

WINDOW = (
    Entry("Options", "P", dialog("game.ui.options:OptionsDialog")),
    Entry("Keys", "?", call("game.ui.menu_tools:show_keys")),
    Entry("Quit", "Q", lambda shell: shell.quit()),
)

ENTRIES = *WAYS_TO_PLAY, *TOOLS, *WINDOW
