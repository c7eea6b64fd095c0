"""The replay screen: any game's record on a timeline, to watch or to play on from."""

import math
from bisect import bisect_right
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect
from pygame.event import Event

from game.engine import match as matches
from game.engine.history import History
from game.engine.match import Match, Record
from game.engine.unit import Unit
from game.render import liveries, overlays, shapes, theme, token_marks, tokens
from game.ui import bars, rulebook, tooltip, viewpoints
from game.ui.animation import Playback
from game.ui.board import BoardView
from game.ui.buttons import Button
from game.ui.camera import Camera
from game.ui.canvas import Act, Canvas
from game.ui.chronicle import Chronicle
from game.ui.demos.stretch import Stretch
from game.ui.goal_bar import GoalBar
from game.ui.keyboard import ENTER
from game.ui.keys import REPLAY_KEYS, KeysDialog
from game.ui.log import Log, as_seen_by
from game.ui.screen import Shell
from game.ui.scrolling import Scroller
from game.ui.steering import Steering
from game.ui.timeline import Timeline

_SPEEDS = 1, 2, 4
_PAUSE = 0.3
"""Seconds between one order and the next."""
_MOST_UNITS = 14


class Replay:
    """`back` leaves the screen; without it, that leads to the menu. `match` is never changed.

    `record` is the match as it was saved, which may hold a last turn that it has set aside.
    """

    PLAY_ON = "Play on from here"

    def __init__(
        self,
        shell: Shell,
        match: Match,
        back: Act | None = None,
        record: Record | None = None,
        side: str | None = None,
        *,
        fixed: bool = False,
    ) -> None:
        """With a `side`, it shows only what that side knew. If `fixed`, it offers no other view."""
        self.shell, self.scenario, self._back = shell, match.scenario, back
        self.history = History(match.scenario, record or matches.record_of(match))
        self._chronicle = Chronicle(match.scenario)
        self._fixed = fixed
        self._marked: tuple[int, int] | None = None
        """The points between which a demo is to be made."""
        self._offers_views = not fixed and viewpoints.matter(self.scenario, self.history.events)
        self._show_to(side)
        self.camera = Camera(self.scenario.board.box)
        self.board = BoardView(self.scenario)
        self.goals = GoalBar(self.scenario)
        self.log = Log(self.show_rules)
        self._steering = Steering(self.camera, self.log)
        self._speed, self._rest = 1, 0.0
        self._dragging = ""
        """On the timeline: the first mark, the last mark, or the point in view."""
        self._scroller, self._units_box = Scroller(), Rect(0, 0, 0, 0)
        self._only_to_view = None if match.pending else match.notice
        """Why the rules cannot play this game, if they cannot."""
        self._warning = self._only_to_view or self.board.scenery.warning
        self.go_to(0)

    @property
    def point(self) -> int:
        return self.timeline.stops[self.stop]

    def _show_to(self, side: str | None) -> None:
        self._side = side
        self.timeline = Timeline(self.history, self._chronicle.told(side, self.history.events))

    def next_view(self) -> None:
        if self._offers_views:
            point = self.point
            self._show_to(viewpoints.after(self._side, self.playback.state))
            self.go_to(self._stop_of(point))

    def _stop_of(self, point: int) -> int:
        return max(0, bisect_right(self.timeline.stops, point) - 1)

    def go_to(self, stop: int) -> None:
        self.stop, self.running = max(0, min(stop, self.timeline.last)), False
        state, events = self.history.state_at(self.point), self.history.events[: self.point]
        self.playback = Playback.of(self.scenario, state, events, self._side)

    def step(self, by: int) -> None:
        self.running = False
        if by > 0:
            self._show_next()
        else:
            self.go_to(self.stop - 1)

    def skip_round(self, by: int) -> None:
        starts = (0, *self.timeline.rounds, self.timeline.last)
        beyond = (start for start in starts[::by] if (start - self.stop) * by > 0)
        self.go_to(next(beyond, self.stop))

    def run_or_pause(self) -> None:
        if not self.running and self.stop == self.timeline.last:
            self.go_to(0)
        self.running = not self.running

    def play_on(self) -> None:
        if self._only_to_view:
            self.shell.tell(self._only_to_view, trouble=True)
        elif self.history.state_at(self.point).outcome:
            self.shell.tell("The game is over here. Step back to play on.", trouble=True)
        else:
            self.shell.play(self.history.play_on(self.point))

    def mark(self, end: str) -> None:
        """Put the "first" or the "last" mark here. One that is in the way goes back to its end."""
        whole = self.timeline.stops[0], self.timeline.stops[-1]
        (first, last), here = self._marked or whole, self.point
        if end == "first":
            self._marked = here, last if last >= here else whole[1]
        else:
            self._marked = first if first <= here else whole[0], here

    def make_demo(self) -> None:
        first, last = self._marked or (self.timeline.stops[0], self.timeline.stops[-1])
        stretch = Stretch(self.history, first, last, self._side, self._fixed)
        self.running = False
        self.shell.edit_demo(stretch, partial(self.shell.show_screen, self))

    def leave(self) -> None:
        back = self._back or self.shell.show_menu
        back()

    def show_rules(self, rule: str | None = None) -> None:
        shown = self.playback
        known = self._chronicle.known(self._side, shown.told)
        self.shell.show_dialog(rulebook.for_player(self.shell, self.scenario, shown, known, rule))

    def show_keys(self) -> None:
        self.shell.show_dialog(KeysDialog(self.shell, REPLAY_KEYS))

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.MOUSEWHEEL:
            if self._units_box.collidepoint(self._steering.pointer):
                self._scroller.handle(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self.timeline.box.collidepoint(event.pos):
                self._dragging = self.timeline.end_at(event.pos[0]) or "point"
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = ""
        if self._dragging and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            self.go_to(self.timeline.stop_at(event.pos[0], self._dragging))
            if self._dragging != "point":
                self.mark(self._dragging)
        elif self._steering.mouse(event):
            self.playback.skip()

    def tick(self, seconds: float) -> bool:
        if self._warning:
            self.shell.tell(self._warning, trouble=True)
            self._warning = None
        moving = self.board.animate(seconds) or self.playback.busy or self.running
        if self.playback.busy:
            self.playback.play(seconds * self._speed)
        elif self.running:
            self._rest -= seconds * self._speed
            self.running = self.stop < self.timeline.last
            if self._rest <= 0:
                self._show_next()
        return moving

    def draw(self, canvas: Canvas) -> None:
        px, board, state = canvas.px, self.scenario.board.box, self.playback.seen
        canvas.speak_as(self.scenario.system.rulebook)
        canvas.plurals = self.scenario.plurals
        above = self.goals.height(canvas, bars.columns(canvas)[1].width, state)
        side, main = bars.lay_out(canvas, self.camera, board, px(54), above)
        self.goals.draw(canvas, Rect(main.x, px(60), main.width, above))
        view = self.camera.view
        bars.draw_rim(canvas, view.shown(board))
        self.board.draw(canvas.surface, view, self.playback, None, None, None)
        overlays.rulers(canvas.surface, view, board, canvas.font(12))
        buttons = [Button("Rules", self.show_rules), Button("Keys", self.show_keys)]
        buttons.append(Button("Back" if self._back else "Menu", self.leave))
        if self._offers_views:
            buttons.insert(0, Button(viewpoints.label(self._side), self.next_view))
        bars.draw_top(canvas, main, self.scenario, state, buttons)
        strip = Rect(main.x, main.bottom - px(98), main.width, px(48))
        marks = self._marked and (self._stop_of(self._marked[0]), self._stop_of(self._marked[1]))
        self.timeline.draw(canvas, strip, self.stop, marks)
        self._draw_transport(canvas, Rect(main.x, main.bottom - px(42), main.width, px(32)))
        self._draw_side(canvas, side)
        if anchored := tooltip.with_term(canvas, self.log.tip):
            tooltip.show(canvas, *anchored, main)

    def _show_next(self) -> None:
        self.playback.skip()
        if self.stop < self.timeline.last:
            events = self.history.events[self.point : self.timeline.stops[self.stop + 1]]
            self.stop += 1
            self.playback.add(events)
            self._rest = _PAUSE * any(not event.quiet for event in events)

    def _next_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _key(self, event: Event) -> None:
        by_key: dict[int, Act] = {
            pygame.K_SPACE: self.run_or_pause,
            pygame.K_LEFT: partial(self.step, -1),
            pygame.K_RIGHT: partial(self.step, 1),
            pygame.K_UP: partial(self.skip_round, -1),
            pygame.K_DOWN: partial(self.skip_round, 1),
            pygame.K_HOME: partial(self.go_to, 0),
            pygame.K_END: partial(self.go_to, self.timeline.last),
            **dict.fromkeys(ENTER, self.play_on),
            pygame.K_ESCAPE: self.leave,
            pygame.K_TAB: self._next_speed,
        }
        by_letter: dict[str, Act] = {
            "b": self.show_rules,
            "o": self.next_view,
            "[": partial(self.mark, "first"),
            "]": partial(self.mark, "last"),
            "d": self.make_demo,
            "m": self.shell.show_menu,
            "?": self.show_keys,
        }
        act = None if event.mod & pygame.KMOD_SHIFT else by_key.get(event.key)
        if act := act or by_letter.get(event.unicode.lower()):
            act()
        else:
            self._steering.key(event)

    def _draw_transport(self, canvas: Canvas, box: Rect) -> None:
        px, left, last = canvas.px, box.x, self.timeline.last
        earlier, later = self.stop > 0, self.stop < last
        for label, key, act, usable in (
            ("Start", "Home", partial(self.go_to, 0), earlier),
            ("Previous", "←", partial(self.step, -1), earlier),
            ("Pause" if self.running else "Watch", "Space", self.run_or_pause, last > 0),
            ("Next", "→", partial(self.step, 1), later),
            ("Last", "End", partial(self.go_to, last), later),
            (f"Speed {self._speed}×", "Tab", self._next_speed, True),
        ):
            wide = "Watch" if key == "Space" else "Speed 4×" if key == "Tab" else label
            place = Rect(left, box.y, canvas.button_width(wide, key), box.height)
            canvas.button(place, label, act if usable else None, key=key)
            left = place.right + px(5)
        done = f"{self.history.orders_before(self.point)} of {len(self.history.record.orders)}"
        what = "Order"
        if self._side:  # A count of the orders would take in those of the unseen.
            what, done = "Step", f"{self.stop} of {last}"
        font, room = canvas.font(13), box.right - left
        text = f"{what} {done}" if font.width(f"{what} {done}") <= room else done
        canvas.text(text, box.midright, font, theme.SOFT, "midright", room)

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        px, state = canvas.px, self.playback.seen
        title = "Replay, for viewing only" if self._only_to_view else "Replay"
        room = bars.draw_side(canvas, side, title, theme.RAISED, theme.WHITE)
        units = tokens.in_view(state)
        if len(units) > _MOST_UNITS:
            # Too many to see at once, so those whose turns are nearest come first.
            names = list(state.order or state.units)
            first = names.index(state.active) if state.active in names else 0
            rank = {name: (n - first) % len(names) for n, name in enumerate(names)}
            units = sorted(units, key=lambda unit: (not unit.standing, rank.get(unit.name, 0)))
        width = (room.width - px(12)) // 2
        rows, pitch = (min(len(state.units), _MOST_UNITS) + 1) // 2, px(34)
        self._units_box = Rect(room.x, px(50), room.width, rows * pitch)
        pairs = math.ceil(len(units) / 2)
        for number, row in self._scroller.rows(canvas, self._units_box, pairs, pitch):
            pair = units[2 * number : 2 * number + 2]
            for unit, x in zip(pair, (row.x, row.right - width), strict=False):
                self._draw_unit(canvas, Rect(x, row.y, width, px(30)), unit)
        button = Rect(room.x, self._units_box.bottom + px(8), room.width, px(36))
        act = None if state.outcome or self._only_to_view else self.play_on
        canvas.button(button, self.PLAY_ON, act, key="Enter", primary=True)
        top = self._draw_marking(canvas, button.move(0, px(42))) + px(14)
        canvas.text("LOG", (room.x, top), canvas.font(12, bold=True), theme.SOFT)
        top += px(24)
        # Secret orders that were never carried out belong to a game that is still going on.
        live = self.history.record.turns[-1].event <= len(self.playback.told)
        whole = self.playback.state if live else replace(self.playback.state, intents={})
        told = as_seen_by(self._side, whole, self._chronicle.known(self._side, self.playback.told))
        self.log.draw(canvas, Rect(room.x, top, room.width, room.bottom - top - px(6)), told)

    def _draw_marking(self, canvas: Canvas, box: Rect) -> int:
        """Returns where it ends."""
        gap, height = canvas.px(6), canvas.px(30)
        first = Rect(box.x, box.y, (box.width - gap) // 2, height)
        canvas.button(first, "Mark first", partial(self.mark, "first"), key="[")
        last = first.move(box.width - first.width, 0)
        canvas.button(last, "Mark last", partial(self.mark, "last"), key="]")
        whole = Rect(box.x, first.bottom + gap, box.width, height)
        label = f"Lesson or GIF of {'this stretch' if self._marked else 'the game'}"
        canvas.button(whole, label, self.make_demo, key="D", lit=bool(self._marked))
        return whole.bottom

    def _draw_unit(self, canvas: Canvas, box: Rect, unit: Unit) -> None:
        px, state, font = canvas.px, self.playback.seen, canvas.font(12.5)
        look = liveries.worn_by(unit.side, self.scenario, state)
        centre = (box.x + px(14), box.centery)
        if not unit.standing:
            look = look._replace(colour=theme.RAISED)
        elif unit.name == state.active:
            shapes.stamp(canvas.surface, shapes.badge(px(15) * 2, look.corners, theme.GOLD), centre)
        shapes.stamp(canvas.surface, tokens.token_for(unit, look, px(12) * 2), centre)
        bar = Rect(box.x + px(34), box.bottom - px(8), box.width - px(34), px(4))
        health = str(unit.hp) if unit.standing else unit.fate or "down"
        value = canvas.text(health, box.topright, font, theme.SOFT, "topright")
        ink = theme.INK if unit.standing else theme.FAINT
        canvas.text(unit.name, (bar.x, box.y), font, ink, most=value.x - bar.x - px(4))
        share = min(1, max(0, unit.hp) * unit.standing / max(1, unit.max_hp))
        canvas.meter(bar, share, token_marks.health_colour(share), 2)
