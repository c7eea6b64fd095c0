"""The referee's desk: the whole board, with nothing hidden and play at a stand."""

from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.calls import need_room
from game.engine.rulings import Place
from game.engine.state import Unit
from game.errors import Refused
from game.grid.squares import Box, Square, footprint, square_name
from game.render import overlays, shapes, still, theme, tokens
from game.ui import bars, tooltip
from game.ui.canvas import Act, Canvas
from game.ui.keys import DESK_KEYS, KeysDialog
from game.ui.live_game import LiveGame
from game.ui.log import as_seen_by
from game.ui.playing import Playing
from game.ui.referee.prompts import ENTER
from game.ui.referee.sheet import Sheet
from game.ui.replay import Replay
from game.ui.screen import Shell
from game.ui.steering import ARROWS, CURSOR, Steering
from game.ui.tooltip import Line, Tip

_CHOSEN = overlays.Style(theme.GOLD, 0.07, fill=(theme.GOLD, 40))
_HELP = {
    "Rewind": "Take back the last order or ruling, dice and all.",
    "Timeline": "Rewind to any point of the game.",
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
        self.sheet = Sheet(play.live, first)

    def tick(self, seconds: float) -> bool:
        return False

    def leave(self) -> None:
        self._live.playback.skip()
        self._shell.show_screen(self._play)

    def handle(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._keyed = None
        if self._steering.mouse(event) and event.button == pygame.BUTTON_LEFT:
            self._confirm(sharing=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        elif event.type == pygame.KEYDOWN and not self.sheet.key(event):
            self._key(event)

    def draw(self, canvas: Canvas) -> None:
        px, scenario, state = canvas.px, self._play.scenario, self._live.match.state
        side, main = bars.lay_out(canvas, self.camera, self._board)
        view, cursor = self.camera.view, self._cursor if canvas.pointer or self._keyed else None
        rim = view.shown(self._board).inflate(2 * px(4), 2 * px(4))
        shapes.rounded(canvas.surface, rim, theme.GOLD, px(4))
        still.draw_position(canvas.surface, view, self._play.board.scenery, still.unveiled(state))
        canvas.surface.set_clip(view.frame)
        tokens.draw_absent(canvas.surface, view, state)
        canvas.surface.set_clip(None)
        overlays.rulers(canvas.surface, view, self._board, canvas.font(12), cursor)
        canvas.surface.set_clip(view.shown(self._board))
        overlays.region(canvas.surface, view, set(self.sheet.unit.footprint.squares()), _CHOSEN)
        if cursor:
            body = footprint(cursor, 1 if self._unit_at(cursor) else self.sheet.unit.span)
            overlays.region(canvas.surface, view, set(body.squares()), overlays.CURSOR)
        canvas.surface.set_clip(None)
        buttons: dict[str, Act | None] = {
            "Save": self._live.save,
            "Keys": self._show_keys,
            "Back to play": self.leave,
        }
        bars.draw_top(canvas, Rect(main.x, px(3), main.width, px(52)), scenario, state, buttons)
        anchored = self._draw_tools(canvas, Rect(main.x, main.bottom - px(38), main.width, px(28)))
        self._draw_side(canvas, side)
        if cursor:
            anchored = self._tip(cursor), view.rect(Box(*cursor))
        if anchored:
            tip, near = anchored
            avoid = [view.rect(unit.footprint) for unit in state.units.values()]
            inside = Rect(view.frame).inflate(px(24), px(8))
            tooltip.draw(
                canvas, tip, tooltip.place(tooltip.size_of(canvas, tip), near, inside, avoid)
            )

    @property
    def _cursor(self) -> Square | None:
        view, pointer = self.camera.view, self._steering.pointer
        over = view.shown(self._board).collidepoint(pointer) and not self._steering.dragging
        at = view.square(pointer)
        return self._keyed or (at if over and self._board.holds(at) else None)

    def _unit_at(self, at: Square) -> Unit | None:
        """Where several share the square, each click reaches the next."""
        units, chosen = self._live.match.state.units.values(), self.sheet.unit
        there = sorted(
            (unit for unit in units if unit.footprint.holds(at)), key=lambda unit: -unit.standing
        )
        after = there.index(chosen) + 1 if chosen in there else 0
        return there[after % len(there)] if there else None

    def _confirm(self, *, sharing: bool) -> None:
        if not (at := self._cursor):
            return
        if (unit := self._unit_at(at)) and not sharing:
            self.sheet.choose(unit.name)
        else:
            self._live.rule(Place(self.sheet.unit.name, square_name(at)))

    def _tip(self, at: Square) -> Tip:
        chosen, unit = self.sheet.unit, self._unit_at(at)
        if unit is chosen:
            return Tip(chosen.name).plus(tooltip.hint("Click another square to move it there."))
        try:
            need_room(self._play.scenario, self._live.match.state, chosen, at)
        except Refused as refusal:
            barred = Tip(square_name(at)).plus(Line(refusal.message, theme.RISK))
            return Tip(f"Choose {unit.name}") if unit else barred
        if unit:
            share = tooltip.hint(f"Shift-click moves {chosen.name} here.")
            return Tip(f"Choose {unit.name}").plus(share)
        return Tip(f"Move {chosen.name} to {square_name(at)}")

    def _key(self, event: Event) -> None:
        letter, shift = event.unicode.lower(), bool(event.mod & pygame.KMOD_SHIFT)
        acts = {key.lower(): act for key, act, _ in self._tools().values() if act}
        acts |= {"e": self.leave, "s": self._live.save, "?": self._show_keys}
        acts |= {"b": self._play.show_rules, "m": self._shell.show_menu}
        if way := CURSOR.get(letter) or (ARROWS.get(event.key) if shift else None):
            x, y = self._cursor or self.sheet.unit.at
            self._aim_at((x + way[0], y + way[1]))
        elif letter == "n":
            self.sheet.choose_next(-1 if shift else 1)
            self._aim_at(self.sheet.unit.at)
        elif event.key in ENTER:
            self._confirm(sharing=shift)
        elif event.key == pygame.K_ESCAPE:
            self.leave()
        elif act := acts.get(letter):
            act()
        else:
            self._steering.key(event)

    def _aim_at(self, at: Square) -> None:
        if self._board.holds(at):
            self._keyed = at
            self.camera.reveal(Box(*at))

    def _tools(self) -> dict[str, tuple[str, Act | None, bool]]:
        """By label: the key, what it does, and whether it is on."""
        live = self._live
        dice, waiving = live.real_dice, live.waiving
        return {
            "Rewind": ("Z", live.rewind, False),
            "Redo": ("Y", live.redo if live.match.can_redo else None, False),
            "Timeline": ("P", self._show_timeline, False),
            "Real dice": ("D", partial(setattr, live, "real_dice", not dice), dice),
            "Waivers": ("W", partial(setattr, live, "waiving", not waiving), waiving),
        }

    def _draw_tools(self, canvas: Canvas, box: Rect) -> tuple[Tip, Rect] | None:
        left, tip = box.x, None
        for label, (key, act, on) in self._tools().items():
            switch = label in ("Real dice", "Waivers")
            width = canvas.button_width(f"{label}: off" if switch else label, key)
            place, text = Rect(left, box.y, width, box.height), label
            text += f": {'on' if on else 'off'}" if switch else ""
            if canvas.button(place, text, act, key=key, lit=on) and label in _HELP:
                tip = Tip(label, "", (Line(_HELP[label]),)), place
            left = place.right + canvas.px(5)
        font, most = canvas.font(13), box.right - left
        canvas.text("Press ? for the keys", box.midright, font, theme.SOFT, "midright", most)
        return tip

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        px, match = canvas.px, self._live.match
        room = bars.draw_side(canvas, side, "Referee", theme.GOLD, theme.NIGHT)
        top = self.sheet.draw(canvas, room.move(0, px(50))) + px(10)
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
