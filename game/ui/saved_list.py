"""The list of every saved game."""

from functools import cache, partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.scenario import CampaignBattle
from game.formats.save import resume
from game.render import theme
from game.ui import saves
from game.ui.canvas import Act, Canvas
from game.ui.folders import home
from game.ui.keyboard import ENTER, searched
from game.ui.saves import SavedGame
from game.ui.screen import Shell
from game.ui.scrolling import Scroller


def is_decided(battle: CampaignBattle | None) -> bool:
    """Whether its campaign has gone on without this game, as when the battle was given up."""
    if not battle:
        return False
    from game.ui.campaign.ongoing import has_result

    return has_result(battle)


class SavedList:
    def __init__(self, shell: Shell, browse: Act) -> None:
        self._shell, self._browse = shell, browse
        self._games = saves.saved_games()
        self._summary = cache(_summary)
        self._words = {saved: saved.path.name for saved in self._games}
        """What a search looks through. The rest is added as each file is read."""
        self._unread = self._games[::-1]
        self._search, self._focus, self._scroller = "", 0, Scroller()

    def matches(self) -> list[SavedGame]:
        wanted = self._search.casefold().split()
        return [
            saved
            for saved, words in self._words.items()
            if all(word in words.casefold() for word in wanted)
        ]

    def tick(self, seconds: float) -> bool:
        """One file a frame, so that a long list is there at once."""
        if not self._unread:
            return False
        saved = self._unread.pop()
        summary = self._summary(saved)
        self._words[saved] += f" {summary.title} {summary.progress} {_place(saved)} {saved.when}"
        return bool(self._search)

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            self._scroller.handle(event)
            return
        games = self.matches()
        if event.key == pygame.K_ESCAPE:
            self._shell.show_menu()
        elif event.key in ENTER and games:
            self._open(games[self._focus])
        elif event.key == pygame.K_TAB:
            self._browse()
        elif by := self._scroller.rows_for(event.key):
            self._focus = max(0, min(self._focus + by, len(games) - 1))
        elif (search := searched(self._search, event)) is not None:
            self._search, self._focus = search, 0
        self._scroller.reveal(self._focus)

    def draw(self, canvas: Canvas) -> None:
        px, games = canvas.px, self.matches()
        room = Rect(0, px(22), min(canvas.box.width - px(64), px(1080)), canvas.box.height - px(36))
        room.centerx = canvas.box.centerx
        self._draw_heading(canvas, room)
        box = Rect(room.x, room.y + px(58), room.width, room.height - px(86))
        for number, row in self._scroller.rows(canvas, box, len(games), px(62)):
            self._draw_game(canvas, row.inflate(0, -px(6)), games[number], number == self._focus)
        if not games:
            text = "No saved game has those words." if self._games else "No game has been saved."
            canvas.text(text, box.center, canvas.font(16), theme.SOFT, "center")
        font = canvas.font(13)
        count = f"{len(games)} of {len(self._games)}" if self._search else f"{len(games)} in all"
        end = canvas.text(count, room.bottomright, font, theme.SOFT, "bottomright")
        most = end.x - room.x - px(16)
        canvas.text(f"Kept in {home()}", room.bottomleft, font, theme.SOFT, "bottomleft", most)

    def _open(self, saved: SavedGame) -> None:
        from game.ui.replay import Replay

        if is_decided(saves.summary(saved).battle):
            self._shell.show_screen(Replay(self._shell, resume(saved.path)))
        else:
            self._shell.open_file(saved.path)

    def _draw_heading(self, canvas: Canvas, room: Rect) -> None:
        px, right = canvas.px, room.right
        canvas.text("Saved games", room.topleft, canvas.font(30, display=True), theme.GOLD)
        buttons = ("Menu", "Esc", self._shell.show_menu), ("Another file", "Tab", self._browse)
        for label, key, act in buttons:
            width = canvas.button_width(label, key)
            canvas.button(Rect(right - width, room.y + px(4), width, px(32)), label, act, key=key)
            right -= width + px(8)
        field = Rect(right - px(280), room.y + px(4), px(280), px(32))
        canvas.search_field(field, self._search)

    def _draw_game(self, canvas: Canvas, box: Rect, saved: SavedGame, focused: bool) -> None:
        px, summary, small = canvas.px, self._summary(saved), canvas.font(13)
        hovered = canvas.spot(saved.path.name, box, partial(self._open, saved))
        rim = theme.GOLD if focused else theme.SOFT if hovered else theme.RAISED
        canvas.card(box, theme.RAISED if hovered else theme.PANEL, rim, 2)
        room = box.inflate(-px(32), -px(16))
        if not summary.damaged:
            verb, ink = ("Replay", theme.LINK) if summary.finished else ("Continue", theme.GOLD)
            canvas.text(verb, room.midright, canvas.font(14, bold=True), ink, "midright")
        room.width -= px(100)
        most = room.width // 2 - px(8)
        canvas.text(summary.title, room.topleft, canvas.font(15.5, bold=True), most=most)
        ink = theme.RISK if summary.damaged else theme.SOFT
        canvas.text(summary.progress, room.bottomleft, small, ink, "bottomleft", most)
        canvas.text(saved.when, room.topright, small, theme.INK, "topright")
        canvas.text(_place(saved), room.bottomright, small, theme.SOFT, "bottomright", most)


def _summary(saved: SavedGame) -> saves.Summary:
    summary = saves.summary(saved)
    if not is_decided(summary.battle):
        return summary
    return summary._replace(progress=f"{summary.clock}  ·  given up", finished=True)


def _place(saved: SavedGame) -> str:
    if saved.automatic:
        return "Autosave"
    text = f"{saved.path.name} in {saved.path.parent.name or saved.path.parent}"
    return "".join(letter if letter.isprintable() else "?" for letter in text)
