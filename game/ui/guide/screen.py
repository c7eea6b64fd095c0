"""The playing screen with a coach, who gives one instruction at a time."""

from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.checking import understand
from game.grid.squares import Box, square
from game.lessons.guide import GuidedMatch, first_fight
from game.ui import menu_entries, preferences
from game.ui.aim import Aim
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.guide.card import CoachCard, Target, point_at
from game.ui.keyboard import is_key
from game.ui.play import Play
from game.ui.result import Result
from game.ui.screen import Shell
from game.ui.tooltip import Tip

_LOOK = 0.5
"""Seconds for which the pointer must stay on a square for the player to have seen its route."""
_TAKING_IN = 0.8
"""Seconds between the end of a wrong order and its being taken back."""
_BOBBING = 2.0
_ONWARD = "Quick battle", "Campaigns"


class GuidedFight(Play):
    def __init__(self, shell: Shell, match: GuidedMatch | None = None) -> None:
        self.match = match or GuidedMatch(first_fight())
        super().__init__(shell, self.match)
        self.goals = self.card = CoachCard(self.match.guide)
        self.live.autosaves = self.live.refereed = self.live.curtains = False
        self.card.number, self._waited, self._bobbing = self.match.number, 0.0, _BOBBING
        self._follow_the_match()

    def handle(self, event: Event) -> None:
        if is_key(event, pygame.K_F1):
            self._do_it()
        else:
            super().handle(event)

    def tick(self, seconds: float) -> bool:
        moving = super().tick(seconds) or self._bobbing > 0
        self._bobbing = max(0, self._bobbing - seconds)
        match, slipped = self.match, self.match.slip is not None
        waiting = not self.live.playback.busy if slipped else self._is_looking()
        self._waited = self._waited + seconds if waiting else 0
        if slipped and self._waited > _TAKING_IN:
            self.card.remark, self._bobbing = match.slip or "", _BOBBING
            self.live.undo()
            self.controls.forget()
        elif not slipped and self._waited > _LOOK:
            match.go_on()
        return self._follow_the_match() or moving or waiting

    def _draw_on_top(
        self,
        canvas: Canvas,
        aim: Aim | None,
        anchored: tuple[Tip, Rect] | None,
        covered: list[Rect],
    ) -> None:
        if target := self.pointed_at(canvas):
            seconds = 0 if preferences.current().reduced_motion else self._bobbing
            covered.append(point_at(canvas, target, seconds))
        super()._draw_on_top(canvas, aim, anchored, covered)

    def pointed_at(self, canvas: Canvas) -> Target | None:
        """What the player is to click next."""
        aim, units = self.aim, self.match.state.units
        if not aim or self.match.slip is not None or self.card.number != self.match.number:
            return None
        chosen = aim.chosen.label if aim.chosen else None
        name = next((name for name in self.match.step.point if name != chosen), None)
        if name is None:
            return None
        if name in units or name[-1].isdigit():
            box = units[name].footprint if name in units else Box(*square(name))
            place = self.camera.view.rect(box)
            crowded = any(unit.at == (box.x, box.bottom) for unit in units.values())
            target = Target(place, side=(1, 0) if crowded else (0, 1))
            return target if place.colliderect(self.camera.view.frame) else None
        return next((Target(spot.box, True) for spot in canvas.spots if spot.name == name), None)

    def show_result(self) -> None:
        outcome, shell = self.match.outcome, self.shell
        if not outcome or not self.match.is_free:
            return
        if outcome.winner in self.live.people:
            entries = (entry for entry in menu_entries.ENTRIES if entry.label in _ONWARD)
            onward = [
                Button(entry.label, partial(self._go_to, entry), entry.key) for entry in entries
            ]
            note = "That is the heart of it. What next?"
        else:
            onward, note = [], "The dice were unkind. Take up the fight again after the charge."
        onward = onward or [Button("Try again", self._try_again, "P")]
        shell.show_dialog(Result(shell, self.live, self.show_replay, onward, note))

    def _go_to(self, entry: menu_entries.Entry) -> None:
        self.shell.show_menu()
        entry.open(self.shell)

    def _try_again(self) -> None:
        self.match.start_step_again()
        self.match.change_luck()
        self.shell.show_screen(GuidedFight(self.shell, self.match))

    def _is_looking(self) -> bool:
        look, aim, point = self.match.step.look, self.aim, self.controls.point
        preview = aim.preview(point) if look and aim and point else None
        return bool(look and preview and look.is_shown_by(preview))

    def _do_it(self) -> None:
        match = self.match
        if not self.aim or match.slip is not None or match.is_free:
            return
        if match.step.look:
            x, y = square(match.step.look.at)
            self.controls.aim_at((x + 0.5, y + 0.5))
        else:
            self.live.give(understand(self.scenario, match.step.answer))

    def _follow_the_match(self) -> bool:
        """The card goes on once all that led to the next step has been shown. Says if it did."""
        card, match, was = self.card, self.match, (self.card.number, self.card.is_done)
        if card.number != match.number and self.aim and match.slip is None:
            card.number, card.remark, self._bobbing = match.number, "", _BOBBING
        outcome = self.live.playback.state.outcome
        has_won = bool(outcome and outcome.winner in self.live.people)
        card.is_done = card.number < match.number or (match.is_free and has_won)
        if card.is_done:
            card.remark = ""
        self.hinting.offered = match.is_free
        helping = Button("Do it for me", self._do_it, "F1")
        if match.is_free:
            helping = Button("Hint", self.show_hint, "Q")
        leaving = Button("Leave", self.shell.show_menu, "M")
        card.buttons = (leaving,) if match.is_free and has_won else (helping, leaving)
        return was != (card.number, card.is_done)
