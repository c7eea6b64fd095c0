"""The referee's desk: the whole board, with nothing hidden and play at a stand."""

from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.rulings import Narrate, Ruling
from game.grid.squares import Box, Square
from game.render import overlays, still, theme, tokens
from game.render.devices import draw_notes
from game.ui import bars, tooltip
from game.ui.board import BoardView
from game.ui.buttons import Button
from game.ui.canvas import Act, Canvas
from game.ui.dialogs import Prompt
from game.ui.keyboard import ARROWS, CURSOR, ENTER
from game.ui.keys import DESK_KEYS, KeysDialog
from game.ui.live_game import LiveGame
from game.ui.log import as_seen_by
from game.ui.playing import Playing
from game.ui.referee.adding import Adding
from game.ui.referee.blasting import Blasting
from game.ui.referee.page import Page
from game.ui.referee.scene import Scene
from game.ui.referee.sheet import Sheet
from game.ui.replay import Replay
from game.ui.screen import Shell
from game.ui.steering import Steering
from game.ui.tooltip import Line, Tip

_HELP = {
    "Rewind": "Take back the last order or ruling, dice and all.",
    "Timeline": "Rewind to any point of the game.",
    "Say": "Put a line of narration in the log.",
    "Real dice": "While this is on, play stops at each roll for you to type it in.",
    "Waivers": "While this is on, a refused order asks whether to let it through.",
}


class Desk:
    def __init__(self, play: Playing) -> None:
        self._play, self._shell, self._live = play, play.shell, play.live
        self.camera, self._board = play.camera, play.scenario.board.box
        self._steering = Steering(play.camera, play.log)
        self._keyed: Square | None = None
        match = play.live.match
        first = match.pending.unit if match.pending else next(iter(match.state.units))
        self.sheet = Sheet(play.live, self._rule, first)
        self.page: Page = self.sheet
        self._pages: dict[str, tuple[str, Page]] = {
            "Unit": ("U", self.sheet),
            "Add": ("A", Adding(play.live, self._rule)),
            "Area": ("X", Blasting(play.live, self._rule)),
            "Scene": ("T", Scene(play.live, self._rule)),
        }

    def tick(self, seconds: float) -> bool:
        return False

    def leave(self) -> None:
        self._live.playback.skip()
        self._shell.show_screen(self._play)

    def handle(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._keyed = None
        form = self.page.form
        if event.type == pygame.MOUSEWHEEL and form.box.collidepoint(self._steering.pointer):
            form.scroll(event.y)
        elif self._steering.mouse(event) and event.button == pygame.BUTTON_LEFT:
            self._confirm(shift=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        elif event.type == pygame.KEYDOWN and not self.page.key(event):
            self._key(event)

    def draw(self, canvas: Canvas) -> None:
        px, scenario, state = canvas.px, self._play.scenario, self._live.match.state
        side, main = bars.lay_out(canvas, self.camera, self._board)
        view, cursor = self.camera.view, self._cursor if canvas.pointer or self._keyed else None
        bars.draw_rim(canvas, view.shown(self._board), theme.GOLD)
        scenery, truth = self._play.board.scenery, still.unveiled(state)
        still.draw_position(canvas.surface, view, scenery, truth, referee=True)
        canvas.surface.set_clip(view.frame)
        tokens.draw_absent(canvas.surface, view, state)
        draw_notes(canvas.surface, view, scenario, state)
        canvas.surface.set_clip(None)
        overlays.rulers(canvas.surface, view, self._board, canvas.font(12), cursor)
        canvas.surface.set_clip(view.shown(self._board))
        self.page.mark(canvas, view, cursor)
        canvas.surface.set_clip(None)
        buttons = (
            Button("Save", self._live.save),
            Button("Keys", self._show_keys),
            Button("Back to play", self.leave),
        )
        bars.draw_top(canvas, main, scenario, state, buttons)
        anchored = self._draw_tools(canvas, Rect(main.x, main.bottom - px(38), main.width, px(28)))
        self._draw_side(canvas, side)
        if cursor and not self._shell.dialog and (told := self.page.tip(cursor)):
            anchored = told, view.rect(self.page.covers(cursor))
        if anchored:
            tip, near = anchored
            avoid = [view.rect(unit.footprint) for unit in state.units.values()]
            inside = Rect(view.frame).inflate(px(24), px(8))
            tooltip.show(canvas, tip, near, inside, avoid)

    @property
    def _cursor(self) -> Square | None:
        view, pointer = self.camera.view, self._steering.pointer
        over = view.shown(self._board).collidepoint(pointer) and not self._steering.dragging
        at = view.square(pointer)
        return self._keyed or (at if over and self._board.holds(at) else None)

    def _confirm(self, *, shift: bool) -> None:
        if at := self._cursor:
            self.page.click(at, shift=shift)

    def _rule(self, ruling: Ruling) -> None:
        play = self._play
        self._live.rule(ruling)
        if play.scenario is not self._live.scenario:
            # The ruling has brought in statistics that the board must now draw by.
            play.scenario, showing = self._live.scenario, play.board.showing
            play.board = BoardView(play.scenario)
            play.board.showing = showing

    def _turn_to(self, page: Page) -> None:
        self.page = page
        page.open()

    def _ask_for_a_line(self) -> None:
        about = "It goes in the log, for every side to read."
        self._shell.show_dialog(
            Prompt(self._shell, "Say", lambda text: self._rule(Narrate(text)), about=about)
        )

    def _key(self, event: Event) -> None:
        letter, shift = event.unicode.lower(), bool(event.mod & pygame.KMOD_SHIFT)
        acts = {tool.key.lower(): tool.act for tool in self._tools()}
        acts |= {"e": self.leave, "s": self._live.save, "?": self._show_keys}
        acts |= {"b": self._play.show_rules, "m": self._shell.show_menu}
        acts |= {key.lower(): partial(self._turn_to, page) for key, page in self._pages.values()}
        if way := CURSOR.get(letter) or (ARROWS.get(event.key) if shift else None):
            x, y = self._cursor or self.sheet.unit.at
            self._aim_at((x + way[0], y + way[1]))
        elif letter == "n":
            self.page = self.sheet
            self.sheet.choose_next(-1 if shift else 1)
            self._aim_at(self.sheet.unit.at)
        elif event.key in ENTER:
            self._confirm(shift=shift)
        elif event.key == pygame.K_ESCAPE:
            self.leave()
        elif act := acts.get(letter):
            act()
        else:
            self._steering.key(event)

    def _aim_at(self, at: Square) -> None:
        if self._board.holds(at):
            self._keyed, self.page.form.focus = at, None
            self.camera.reveal(Box(*at))

    def _tools(self) -> list[Button]:
        live = self._live
        dice, waiving = live.real_dice, live.waiving
        return [
            Button("Rewind", live.rewind, "Z"),
            Button("Redo", live.redo if live.match.can_redo else None, "Y"),
            Button("Timeline", self._show_timeline, "P"),
            Button("Say", self._ask_for_a_line, "V"),
            Button("Real dice", partial(setattr, live, "real_dice", not dice), "D", lit=dice),
            Button("Waivers", partial(setattr, live, "waiving", not waiving), "W", lit=waiving),
        ]

    def _draw_tools(self, canvas: Canvas, box: Rect) -> tuple[Tip, Rect] | None:
        left, tip = box.x, None
        for label, act, key, on, _ in self._tools():
            switch = label in ("Real dice", "Waivers")
            width = canvas.button_width(f"{label}: off" if switch else label, key)
            place, text = Rect(left, box.y, width, box.height), label
            if switch:
                text += f": {'on' if on else 'off'}"
            if canvas.button(place, text, act, key=key, lit=on) and label in _HELP:
                tip = Tip(label, "", (Line(_HELP[label]),)), place
            left = place.right + canvas.px(5)
        font, most = canvas.font(13), box.right - left
        if font.width(hint := "Press ? for the keys") <= most:
            canvas.text(hint, box.midright, font, theme.SOFT, "midright")
        return tip

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        px, match = canvas.px, self._live.match
        room = bars.draw_side(canvas, side, "Referee", theme.GOLD, theme.NIGHT)
        pitch = (room.width + px(4)) / len(self._pages)
        for number, (label, (key, page)) in enumerate(self._pages.items()):
            tab = Rect(room.x + round(number * pitch), room.y + px(44), pitch - px(4), px(30))
            turn = partial(self._turn_to, page)
            canvas.button(tab, label, turn, key=key, lit=page is self.page)
        below = Rect(room.x, room.y + px(84), room.width, room.height - px(84))
        top = self.page.draw(canvas, below) + px(10)
        canvas.text("LOG", (room.x, top), canvas.font(12, bold=True), theme.SOFT)
        box = Rect(room.x, top + px(24), room.width, room.bottom - top - px(30))
        self._play.log.draw(canvas, box, as_seen_by(None, match.state, match.events))

    def _show_timeline(self) -> None:
        back = partial(self._shell.show_screen, self)
        self._shell.show_screen(Rewinding(self._shell, self._live, back))

    def _show_keys(self) -> None:
        self._shell.show_dialog(KeysDialog(self._shell, DESK_KEYS))


class Rewinding(Replay):
    """The timeline as the referee has it: this same game goes back, and its log says so."""

    PLAY_ON = "Rewind to here"

    def __init__(self, shell: Shell, live: LiveGame, back: Act) -> None:
        super().__init__(shell, live.match, back)
        self._live = live
        self.go_to(self.timeline.last)

    def play_on(self) -> None:
        self.leave()
        if self.stop < self.timeline.last:
            self._live.rewind(self.history.orders_before(self.point))
