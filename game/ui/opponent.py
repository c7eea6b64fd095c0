"""The question before a game: friend or computer, how hard, and which side."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.ai import difficulties
from game.ai.computer import DEFAULT
from game.ai.difficulties import BY_TACTIC, DIFFICULTIES
from game.engine.match import Match
from game.engine.scenario import Scenario, side_name
from game.render import liveries, shapes, theme, tokens
from game.ui import preferences
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER
from game.ui.screen import Shell

FRIEND = "friend"
_ANSWERS = {
    FRIEND: ("Friend", "Take turns at this screen, with a side each."),
    **{level.tactic: (level.name, level.about) for level in DIFFICULTIES},
}
_GLYPHS = "person", "club", "sword", "crown"
_TURNS = {pygame.K_TAB: 1, pygame.K_DOWN: 1, pygame.K_UP: -1}
_STEPS = {pygame.K_RIGHT: 1, pygame.K_LEFT: -1}
_MOST_SIDES_SHOWN = 5
_NO_HARDER = "Not under these rules, where Normal is its best."


def ask_then_play(shell: Shell, scenario: Scenario) -> None:
    ask(shell, scenario, lambda seated: shell.play(Match(seated)))


def ask(shell: Shell, scenario: Scenario, begin: Callable[[Scenario], object]) -> None:
    """`begin` is given the scenario with its players. With one side there is nothing to ask."""
    if len(difficulties.sides_of(scenario)) < 2:
        begin(scenario)
    else:
        shell.show_dialog(Opponent(shell, scenario, begin))


def offer(scenario: Scenario) -> str:
    """For a game that starts with no question asked."""
    if scenario.computer or len(difficulties.sides_of(scenario)) < 2:
        return ""
    return "Playing alone? Press H to give a side to the computer."


def _usual_answer(scenario: Scenario) -> str:
    """As the scenario has it; or, where it does not say, as last time."""
    last = preferences.current().opponent
    if not scenario.computer:
        return last if last in _ANSWERS else FRIEND
    if difficulties.between_friends(scenario).computer:
        return FRIEND
    written = difficulties.tactic_of(scenario, scenario.computer[0])
    if written and written in BY_TACTIC and written != DEFAULT:
        return written
    return last if last in BY_TACTIC else DEFAULT


def _draw_about(canvas: Canvas, text: str, box: Rect, y: int, ink: theme.Colour) -> None:
    font = canvas.font(12.5)
    for line in font.wrap(text, box.width - canvas.px(20)):
        y = canvas.text(line, (box.centerx, y), font, ink, "midtop").bottom


class Opponent:
    def __init__(
        self, shell: Shell, scenario: Scenario, begin: Callable[[Scenario], object]
    ) -> None:
        self._shell, self._scenario, self._begin = shell, scenario, begin
        self._sides = [*difficulties.sides_of(scenario), None]
        self._answers = [answer for answer in _ANSWERS if difficulties.differs(scenario, answer)]
        usual = _usual_answer(scenario)
        self.answer = usual if usual in self._answers else DEFAULT
        choices = scenario.players, *self._sides
        self.side = next(side for side in choices if side not in scenario.computer)
        """The person's, against the computer. None only watches."""

    def _give(self, answer: str) -> None:
        preferences.change(opponent=answer)
        self._shell.close_dialog()
        if answer == FRIEND:
            self._begin(difficulties.between_friends(self._scenario))
        else:
            self._begin(difficulties.against_computer(self._scenario, self.side, answer))

    def _take(self, side: str | None) -> None:
        self.side = side
        if self.answer == FRIEND:
            self.answer = DEFAULT

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        answers, sides = self._answers, self._sides
        by_key = {_ANSWERS[answer][0][0]: answer for answer in answers}
        if event.key == pygame.K_ESCAPE:
            self._shell.close_dialog()
        elif event.key in ENTER:
            self._give(self.answer)
        elif event.key in _STEPS:
            self.answer = answers[(answers.index(self.answer) + _STEPS[event.key]) % len(answers)]
        elif event.key in _TURNS:
            self._take(sides[(sides.index(self.side) + _TURNS[event.key]) % len(sides)])
        elif event.unicode.upper() in by_key:
            self._give(by_key[event.unicode.upper()])

    def draw(self, canvas: Canvas) -> None:
        px, room = canvas.px, canvas.dialog(760, 384, self._shell.close_dialog)
        canvas.text("Friend or computer?", room.topleft, canvas.font(26, display=True))
        at, font = (room.x, room.y + px(38)), canvas.font(14)
        canvas.text(self._scenario.title, at, font, theme.SOFT, most=room.width)
        close = Rect(room.right - px(100), room.y, px(100), px(32))
        canvas.button(close, "Close", self._shell.close_dialog, key="Esc")
        width, top = (room.width - px(48)) // 4, room.y + px(98)
        lefts = room.x, *(room.right - n * width - (n - 1) * px(10) for n in (3, 2, 1))
        heading = canvas.font(11.5, bold=True)
        for text, x in ("AT ONE SCREEN", lefts[0]), ("AGAINST THE COMPUTER", lefts[1]):
            canvas.text(text, (x, top - px(6)), heading, theme.SOFT, "bottomleft")
        for answer, glyph, x in zip(_ANSWERS, _GLYPHS, lefts, strict=True):
            self._draw_answer(canvas, Rect(x, top, width, px(190)), answer, glyph)
        left = lefts[1] if len(self._sides) <= 3 else room.x
        self._draw_sides(canvas, Rect(left, room.bottom - px(36), room.right - left, px(36)))

    def _draw_answer(self, canvas: Canvas, box: Rect, answer: str, glyph: str) -> None:
        px, (name, about), chosen = canvas.px, _ANSWERS[answer], answer == self.answer
        if answer not in self._answers:
            canvas.card(box, theme.PANEL, theme.RAISED)
            at, large = (box.centerx, box.y + px(78)), canvas.font(22, display=True)
            y = canvas.text(name, at, large, theme.FAINT, "midtop").bottom + px(4)
            _draw_about(canvas, _NO_HARDER, box, y, theme.FAINT)
            return
        hovered = canvas.spot(name, box, partial(self._give, answer))
        canvas.card(
            box, theme.HOVER if hovered else theme.RAISED, theme.GOLD if chosen else None, 2
        )
        look = theme.LIVERIES["blue" if answer == FRIEND else "red"]
        shapes.stamp(
            canvas.surface, tokens.token(glyph, look, px(52)), (box.centerx, box.y + px(44))
        )
        font, corner = canvas.font(12.5), (box.right - px(10), box.y + px(8))
        canvas.text("Enter" if chosen else name[0], corner, font, theme.SOFT, "topright")
        at, ink = (box.centerx, box.y + px(78)), theme.GOLD if chosen else theme.INK
        y = canvas.text(name, at, canvas.font(22, display=True), ink, "midtop").bottom + px(4)
        _draw_about(canvas, about, box, y, theme.SOFT)

    def _draw_sides(self, canvas: Canvas, row: Rect) -> None:
        px = canvas.px
        label = canvas.text("You play", row.midleft, canvas.font(14), anchor="midleft")
        key = canvas.text("Tab", row.midright, canvas.font(12.5), theme.SOFT, "midright")
        first = max(0, self._sides.index(self.side) - _MOST_SIDES_SHOWN + 1)
        shown, left = self._sides[first : first + _MOST_SIDES_SHOWN], label.right + px(12)
        pitch = (key.left - px(4) - left) // len(shown)
        for number, side in enumerate(shown):
            box = Rect(left + number * pitch, row.y, pitch - px(6), row.height)
            name = side_name(side) if side else "Nobody"
            canvas.button(box, name, partial(self._take, side), lit=side == self.side)
            if side:
                stripe = Rect(box.x + px(12), box.bottom - px(7), box.width - px(24), px(3))
                look = liveries.worn_by(side, self._scenario, self._scenario.start)
                canvas.surface.fill(look.colour, stripe)
