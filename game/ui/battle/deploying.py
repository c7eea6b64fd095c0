"""Placing the units in their zones, and then starting the fight."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import count, takewhile

import msgspec
import pygame
from pygame import Rect, Vector2
from pygame.event import Event

from game.ai.computer import seated
from game.ai.difficulties import tactic_of
from game.battles.battle import Battle, Placed
from game.battles.choosing import Choices, Stored, restored, stored
from game.battles.objectives import OBJECTIVES, SIDES
from game.battles.writing import write_battle
from game.engine.match import Match
from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats.scenario import load
from game.grid.squares import Square, footprint
from game.render import overlays, theme
from game.render.view import View
from game.ui.battle import ground, parts
from game.ui.bestiary.stat_card import StatCard
from game.ui.canvas import Act, Canvas
from game.ui.folders import make_room_for, unused
from game.ui.keyboard import ARROWS, ENTER, tab_step
from game.ui.screen import Shell
from game.ui.series import Series, keep

Seats = Mapping[str, str | None]
"""The computer's sides, each with its tactic."""

_HINT = "Drag a unit within its zone, or click it and then a square. Or use Tab and the arrows."
_REFUSED = overlays.Style(theme.THREAT, 0.06, fill=(theme.THREAT, 70))


def computer_seats(scenario: Scenario) -> Seats:
    return {side: tactic_of(scenario, side) for side in scenario.computer if side in SIDES}


def rematch(shell: Shell, match: Match, series: Series) -> None:
    """Each player keeps a colour, and takes over the other's warband and end."""
    try:
        choices = restored(msgspec.json.decode(series.battle, type=Stored)).rematch()
    except (BadInput, msgspec.MsgspecError) as error:
        raise BadInput(f"This battle cannot be set up again ({error}). Start a new one.") from None
    back = "Back", partial(shell.show_screen, shell.screen)
    shell.show_screen(Deploying(shell, choices, computer_seats(match.scenario), back, series))


class Deploying:
    def __init__(
        self,
        shell: Shell,
        choices: Choices,
        seats: Seats,
        back: tuple[str, Act],
        series: Series | None = None,
    ) -> None:
        self._shell, self._choices, self._seats, self._back = shell, choices, seats, back
        self._series = series or Series()
        self._title = "Rematch" if series else "Deploy"
        self.battle = choices.battle
        for side in seats:
            self.battle = self.battle.deployed(side)
        self._movable = [unit.name for unit in self.battle.units if unit.side not in seats]
        self.chosen: str | None = None
        self._dragging, self._pointer = False, (0, 0)
        self._by_keys = False
        self.view = View((0, 0, 0, 0), (0, 0), 1)
        self._card = StatCard()

    def _fight(self) -> None:
        path = make_room_for(unused("battles", self.battle.field.title, ".toml"))
        try:
            write_battle(self.battle, path)
            scenario, fault = load(path), ""
        except BadInput as error:
            fault = f"The battle can be played, but has not been kept. {error}"
            scenario = ground.unwritten(self.battle, self._choices.place)
        match = Match(seated(scenario, self._seats))
        plain = msgspec.json.encode(stored(replace(self._choices, battle=self.battle)))
        keep(match, msgspec.structs.replace(self._series, battle=msgspec.Raw(plain)))
        self._shell.play(match)
        if fault:
            self._shell.tell(fault, trouble=True)

    def _reset(self) -> None:
        for side in SIDES:
            self.battle = self.battle.deployed(side)

    def _corner(self, unit: Placed) -> Square:
        """Where a unit would stand with its middle at the pointer."""
        x, y = Vector2(self._pointer) - Vector2((unit.span - 1) * self.view.cell / 2)
        return self.view.square((x, y))

    def _put(self, unit: Placed, square: Square) -> Battle:
        """Onto a friend, the two change places. Raises `BadInput` if it may not go there."""
        there = self.battle.unit_at(square)
        if there and there != unit and (there.side, there.span) == (unit.side, unit.span):
            return self.battle.exchanged(unit.name, there.name)
        return self.battle.moved(unit.name, square)

    def _drop(self, unit: Placed) -> None:
        try:
            self.battle, self.chosen = self._put(unit, self._corner(unit)), None
        except BadInput as refusal:
            self._shell.tell(str(refusal))

    def _press(self) -> None:
        square = self.view.square(self._pointer)
        if not self.battle.field.ends.board.box.holds(square):
            return
        there = self.battle.unit_at(square)
        if there and there.name in self._movable:
            self.chosen, self._dragging = there.name, True
        elif there:
            self._shell.tell("The computer places its own units.")
        elif self.chosen:
            self._drop(self.battle.unit(self.chosen))

    def _release(self) -> None:
        dragging, self._dragging = self._dragging, False
        if dragging and self.chosen:
            unit = self.battle.unit(self.chosen)
            if not unit.footprint.holds(self.view.square(self._pointer)):
                self._drop(unit)

    def _choose_next(self, by: int) -> None:
        if names := self._movable:
            now = names.index(self.chosen) if self.chosen else -1 if by > 0 else 0
            self.chosen = names[(now + by) % len(names)]

    def _nudge(self, across: int, down: int) -> None:
        """To the first square that way which will take it."""
        if not self.chosen:
            self._choose_next(1)
            return
        unit, board = self.battle.unit(self.chosen), self.battle.field.ends.board.box
        ahead = ((unit.at[0] + across * n, unit.at[1] + down * n) for n in count(1))
        for square in takewhile(board.holds, ahead):
            if not self.battle.refusal(unit.name, square):
                self.battle = self.battle.moved(unit.name, square)
                return

    def tick(self, seconds: float) -> bool:
        return False

    def handle(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer, self._by_keys = event.pos, False
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.chosen, self._dragging = None, False
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release()
        elif event.type == pygame.MOUSEWHEEL:
            self._card.offset -= event.y * 60
        elif event.type == pygame.KEYDOWN:
            self._key(event)

    def _key(self, event: Event) -> None:
        self._by_keys, self._dragging = True, False
        acts: dict[int, Act] = {
            **dict.fromkeys((*ENTER, pygame.K_SPACE), self._fight),
            **{key: partial(self._nudge, *way) for key, way in ARROWS.items()},
            pygame.K_TAB: partial(self._choose_next, tab_step(event)),
            pygame.K_a: self._reset,
            pygame.K_ESCAPE: self._cancel,
        }
        if event.key in acts:
            acts[event.key]()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._card.offset += 200 if event.key == pygame.K_PAGEDOWN else -200

    def _cancel(self) -> None:
        if self.chosen:
            self.chosen = None
        else:
            self._back[1]()

    def draw(self, canvas: Canvas) -> None:
        px, battle = canvas.px, self.battle
        head, body, foot = parts.frame(canvas, self._title)
        right = Rect(body.right - px(340), body.y, px(340), body.height)
        hint = _HINT if self._movable else "The computer has placed both sides."
        fight = parts.draw_foot(canvas, foot, self._back, hint, right.width)
        canvas.button(fight, "Fight", self._fight, key="Enter", primary=True)
        reset = Rect(head.right - px(170), head.y, px(170), head.height)
        canvas.button(reset, "Place them for me", self._reset if self._movable else None, key="A")
        goal = f"{battle.field.title}  ·  {OBJECTIVES[battle.objective].summary}"
        most = reset.x - head.x - px(12)
        canvas.text(goal, head.move(0, px(2)).midleft, canvas.font(14), theme.SOFT, "midleft", most)
        frame = Rect(body.x, body.y + px(26), right.x - body.x - px(20), body.height - px(26))
        self.view = ground.draw_ground(canvas, frame, battle, self._choices.place)
        self._draw_sides(canvas)
        pointing = canvas.pointer is not None and not self._by_keys
        pointed = battle.unit_at(self.view.square(self._pointer)) if pointing else None
        chosen = battle.unit(self.chosen) if self.chosen else None
        first = battle.unit(self._movable[0]) if self._movable else battle.units[0]
        shown = (chosen if self._dragging else pointed) or chosen or first
        self._draw_units(canvas, chosen, shown, pointing)
        entries = parts.stat_entries(battle.prices)
        self._card.draw(canvas, right, entries, shown.kind, shown.side, shown.name)

    def _draw_sides(self, canvas: Canvas) -> None:
        """Each warband's name, over its own end of the board."""
        board = self.view.rect(self.battle.field.ends.board.box)
        order = sorted(SIDES, key=lambda side: self.battle.field.ends.centres[SIDES.index(side)])
        for side, x, anchor in zip(order, (board.x, board.right), ("left", "right"), strict=True):
            name = self.battle.warbands[SIDES.index(side)].name
            who = "computer" if side in self._seats else "you" if self._seats else side
            at, font = (x, board.y - canvas.px(4)), canvas.font(15, display=True)
            ink = theme.LIVERIES[side].light
            canvas.text(f"{name} ({who})", at, font, ink, f"bottom{anchor}", board.width // 2 - 4)

    def _draw_units(
        self, canvas: Canvas, chosen: Placed | None, shown: Placed, pointing: bool
    ) -> None:
        view, battle = self.view, self.battle
        board = battle.field.ends.board.box
        if chosen and pointing and board.holds(corner := self._corner(chosen)):
            try:
                self._put(chosen, corner)
                style = overlays.CURSOR
            except BadInput:
                style = _REFUSED
            squares = footprint(corner, chosen.span).clipped(board).squares()
            overlays.region(canvas.surface, view, list(squares), style)
        if shown != chosen:
            overlays.region(canvas.surface, view, list(shown.footprint.squares()), overlays.CURSOR)
        for unit in sorted(battle.units, key=lambda unit: unit == chosen):
            carried = self._dragging and unit == chosen
            centre = Vector2(self._pointer) if carried else None
            ground.draw_unit(canvas, view, battle, unit, ringed=unit == chosen, centre=centre)
        ground.label_goals(canvas, view, battle)
        ground.draw_names(canvas, view, battle, chosen if self._dragging else None)
