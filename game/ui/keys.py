"""The list of keys."""

from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.render import theme
from game.ui.canvas import Canvas
from game.ui.ground import OVERLAYS
from game.ui.menu_entries import ENTRIES
from game.ui.screen import Shell

Columns = tuple[dict[str, tuple[tuple[str, str], ...]], ...]
_TURNS = {pygame.K_TAB: 1, pygame.K_RIGHT: 1, pygame.K_LEFT: -1}

PLAY_KEYS: Columns = (
    {
        "Orders": (
            ("Click, Enter", "Do what the tooltip says"),
            ("I J K L", "Aim (or Shift + arrows)"),
            ("N", "Aim at the next target or door"),
            ("1 to 8, 0", "Choose an action; list them all"),
            ("Shift-click", "Set a waypoint (or Shift + Enter)"),
            ("Backspace", "Drop a waypoint, or standing orders"),
            ("Tab", "Safest or cheapest route; a higher slot"),
            ("Esc, right-click", "Cancel; skip an animation"),
            ("Space", "End the turn; confirm orders or targets"),
            ("Shift + Space", "End side: pass the rest of its turns"),
            ("Ctrl-click, -drag", "Pick a group (or Ctrl + Enter)"),
            ("Ctrl + A", "Pick the whole side"),
            ("A", "Reactions: ask, always, never"),
            ("Q", "Hint: the expert's move, and why"),
        ),
        "Game": (
            ("Z, Y", "Undo, redo"),
            ("S", "Save a copy"),
            ("H", "Players: a person or the computer"),
            ("E", "Referee"),
            ("M", "Menu"),
        ),
    },
    {
        "Overlays": tuple((overlay.key, overlay.name) for overlay in OVERLAYS),
        "Looking": (
            ("Wheel, + −", "Zoom"),
            ("Drag, arrows", "Pan"),
            ("F", "Fit the map"),
            ("PgUp, PgDn", "Scroll the log"),
            ("[  ]", "Look back through a round"),
            ("P", "Replay"),
            ("Ctrl + R", "Record a demo; stop"),
            ("W", "What is not played"),
            ("X", "Compare rule systems"),
            ("O", "Whose view, if nobody plays"),
            ("B", "Rulebook, at the rule in view"),
            ("F2, F3, Ctrl + M", "Options; rule ids; mute"),
            ("?", "This list"),
        ),
    },
)

MENU_KEYS: Columns = (
    {
        "Scenarios": (
            ("Tab", "The next family of rules"),
            ("Arrows", "Choose a scenario or a button"),
            ("Enter", "Play it"),
            ("S", "Set it up: rules, options, players"),
            ("C", "Continue the latest game"),
            ("B", "The rulebook of the chosen one"),
        ),
        "Set up": (
            ("↑ ↓", "Choose a setting"),
            ("← →", "Change it (Shift: by ten)"),
            ("Enter, T, E", "Play, test or edit"),
        ),
    },
    {
        "Elsewhere": tuple((entry.key, entry.label) for entry in ENTRIES),
        "On every screen": (("F2", "Options"), ("Ctrl + M", "Mute")),
    },
)

LAB_KEYS: Columns = (
    {
        "Testing": (
            ("1 to 3", "Show or hide a heat map"),
            ("T, B, W", "Watch a typical, best or worst game"),
            ("I", "Ask what if: counts, figures, a day"),
            ("N, V", "Show the next answer; save it"),
            ("R", "Write the report"),
            ("S", "Stop, and keep the games so far"),
            ("P", "Play the encounter"),
            ("Esc", "Back"),
        ),
    },
    {
        "Looking": (
            ("Wheel, + −", "Zoom"),
            ("Drag, arrows", "Pan"),
            ("F", "Fit the map"),
            ("PgUp, PgDn", "Scroll the figures"),
        ),
    },
)

REPLAY_KEYS: Columns = (
    {
        "Replay": (
            ("Space", "Watch, or pause"),
            ("← →", "One step back or on"),
            ("↑ ↓", "One round back or on"),
            ("Home, End", "The start, the end"),
            ("Tab", "Change the speed"),
            ("O", "The referee's view, or a side's"),
            ("[  ]", "Mark the first or the last point"),
            ("D", "Make a lesson or a GIF of it"),
            ("Enter", "Play on from here"),
            ("Esc", "Leave"),
        ),
    },
    {
        "Looking": (
            ("Wheel, + −", "Zoom"),
            ("Drag", "Pan (or Shift + arrows)"),
            ("F", "Fit the map"),
            ("PgUp, PgDn", "Scroll the log"),
            ("B", "Rulebook"),
            ("M", "Menu"),
            ("?", "This list"),
        ),
    },
)

LESSON_KEYS: Columns = (
    {
        "Steps": (
            ("→, Space, Enter", "The next step"),
            ("←, Backspace", "The step before"),
            ("R, Home", "The first step"),
            ("T", "Try it yourself, from here"),
        ),
    },
    {
        "The lesson": (
            ("G, P", "Export a GIF, or a PNG"),
            ("E", "Edit it, if it was recorded"),
            ("W", "What is not played, if anything"),
            ("B", "Rulebook"),
            ("Esc", "Leave it"),
        ),
    },
)

DEMO_KEYS: Columns = (
    {
        "Steps": (
            ("← →", "One step back or on"),
            ("Home, End", "The first step, the last"),
            ("Space", "Watch, or pause"),
            ("Enter", "Write this step's caption"),
            ("[  ]", "Start here; end here"),
        ),
        "Drawing": (
            ("I J K L", "Aim (or Shift + arrows)"),
            ("A, or drag", "Begin an arrow; again to end it"),
            ("M, or click", "Mark a square"),
            ("Del, right-click", "Remove what is there"),
            ("C", "Clear this step's drawing"),
        ),
    },
    {
        "The whole demo": (
            ("N", "Its title"),
            ("T", "Show threatened squares"),
            ("O", "The referee's view, or a side's"),
            ("Z, Y", "Undo, redo"),
            ("P", "Preview"),
            ("S", "Save as a lesson"),
            ("G", "Export a GIF"),
            ("Esc", "Back"),
        ),
    },
)

DESK_KEYS: Columns = (
    {
        "Units": (
            ("Click, Enter", "Choose a unit, or move it there"),
            ("Shift-click", "Move it to a square that is taken"),
            ("I J K L", "Aim (or Shift + arrows)"),
            ("N", "Choose the next unit"),
            ("0 to 9, Enter", "Set its health"),
            ("Tab, Space", "Pick a condition, and switch it"),
            ("G", "Give it any status, for a time"),
            ("H", "Hide it, or reveal it"),
        ),
    },
    {
        "Improvise": (
            ("A", "Add a creature"),
            ("X", "Drop an area of damage"),
            ("T", "Triggers, doors, light, notes"),
            ("U", "Back to the chosen unit"),
            ("V", "Say a line"),
        ),
        "Game": (
            ("Z, Y", "Rewind, redo"),
            ("P", "Rewind on the timeline"),
            ("D", "Real dice, on or off"),
            ("W", "Waivers, on or off"),
            ("S", "Save a copy"),
            ("Esc, E", "Back to play"),
        ),
    },
)

EDITOR_KEYS: Columns = (
    {
        "On the board": (
            ("Arrows", "Move the cursor (Shift: five squares)"),
            ("Enter", "Click"),
            ("Space", "Begin a drag; again to end it"),
            ("Shift-drag", "A rectangle, or a copy of a unit"),
            ("C, Del", "Copy or delete what is selected"),
            ("Esc, right-click", "Cancel"),
        ),
        "In the panel": (
            ("1 to 9", "Choose a tab"),
            ("Tab, arrows", "Go through it; Esc leaves it"),
            ("[  ]", "The last or the next thing to place"),
            ("R", "The next shape or side"),
            ("E, U, A", "Bestiary; change the kind, add one"),
            ("A", "In Triggers: add a step"),
            ("N", "Go to the next finding"),
        ),
    },
    {
        "The encounter": (
            ("Z, Y", "Undo, redo"),
            ("S, Shift + S", "Save, save as"),
            ("O", "Open, or start afresh"),
            ("Ctrl + V", "Paste stat blocks"),
            ("P, T", "Play it, test it"),
            ("B", "Rulebook"),
            ("M", "Menu"),
        ),
        "Looking": (
            ("Wheel, + −", "Zoom"),
            ("Right-drag", "Pan"),
            ("F", "Fit the map"),
            ("W", "What the players first see"),
            ("G", "Terrain as the rules read it"),
            ("PgUp, PgDn", "Scroll the panel"),
        ),
    },
)

CAMPAIGN_KEYS: Columns = (
    {
        "Campaign": (
            ("Enter", "The gold button"),
            ("D", "Change the difficulty"),
            ("B", "The battle's rule, in the rulebook"),
            ("G", "Give up the battle that is under way"),
            ("N", "Begin another run, and keep this one"),
            ("Esc", "The list of campaigns"),
        ),
    },
    {
        "Looking": (("↑ ↓", "Scroll the story"), ("PgUp, PgDn", "Scroll the company")),
        "Improvements": (("1 to 9", "Choose one"), ("↑ ↓, Enter", "The same")),
    },
)

EVERY_SCREEN = {
    "Menu": MENU_KEYS,
    "Playing": PLAY_KEYS,
    "Referee": DESK_KEYS,
    "Replay": REPLAY_KEYS,
    "Editor": EDITOR_KEYS,
    "Testing": LAB_KEYS,
}


class KeysDialog:
    """One screen's keys; or several screens', each under its name."""

    def __init__(self, shell: Shell, pages: Columns | dict[str, Columns] = PLAY_KEYS) -> None:
        self._shell, self._pages = shell, pages if isinstance(pages, dict) else {"": pages}
        self.page = next(iter(self._pages))

    def draw(self, canvas: Canvas) -> None:
        columns = (column for page in self._pages.values() for column in page)
        tallest = max(sum(40 + 27 * len(rows) for rows in column.values()) for column in columns)
        px, room = canvas.px, canvas.dialog(800, 84 + tallest, self._shell.close_dialog)
        canvas.dialog_heading(room, "Keys", self._shell.close_dialog)
        for number, name in enumerate(filter(None, self._pages)):
            tab = Rect(room.x + px(126 + 84 * number), room.y, px(79), px(32))
            canvas.button(tab, name, partial(setattr, self, "page", name), lit=name == self.page)
        for number, column in enumerate(self._pages[self.page]):
            x, y = room.x + number * px(400), room.y + px(40)
            for heading, rows in column.items():
                canvas.text(
                    heading.upper(), (x, y + px(14)), canvas.font(12, bold=True), theme.SOFT
                )
                y += px(40)
                for key, meaning in rows:
                    canvas.text(key, (x, y), canvas.font(14), theme.GOLD)
                    canvas.text(meaning, (x + px(126), y), canvas.font(14))
                    y += px(27)

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if event.key in _TURNS and self.page:
            names = list(self._pages)
            self.page = names[(names.index(self.page) + _TURNS[event.key]) % len(names)]
        elif event.unicode == "?" or event.key == pygame.K_ESCAPE:
            self._shell.close_dialog()
