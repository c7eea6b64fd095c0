"""The two questions that a campaign asks: which improvement, and whether to give a battle up."""

from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.campaigns.company import Soldier
from game.formats.files import printable
from game.render import theme
from game.ui.campaign.ongoing import Ongoing
from game.ui.campaign.roster import draw_soldier
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import ENTER, is_key
from game.ui.screen import Shell
from game.ui.scrolling import Scroller

_MOST_ROWS, _PITCH = 6, 58


class Choosing:
    """Asks for each who is due in turn. Closing it leaves the rest for later."""

    def __init__(self, shell: Shell, ongoing: Ongoing, soldier: Soldier, changed: Act) -> None:
        self._shell, self._ongoing, self._soldier, self._changed = shell, ongoing, soldier, changed
        self._choices = soldier.choices(ongoing.campaign)
        self._focus, self._scroller = 0, Scroller()

    def _pick(self, name: str) -> None:
        ongoing = self._ongoing
        ongoing.pick(self._soldier, name)
        self._changed()
        self._shell.ignore_repeats()
        if soldier := ongoing.chooser:
            self._shell.show_dialog(Choosing(self._shell, ongoing, soldier, self._changed))
        else:
            self._shell.close_dialog()

    def handle(self, event: Event) -> None:
        numbered = {str(number): name for number, name in enumerate(self._choices[:9], 1)}
        if event.type != pygame.KEYDOWN:
            self._scroller.handle(event)
        elif event.key == pygame.K_ESCAPE:
            self._shell.close_dialog()
        elif event.key in ENTER:
            self._pick(self._choices[self._focus])
        elif event.unicode in numbered:
            self._pick(numbered[event.unicode])
        elif by := self._scroller.rows_for(event.key):
            self._focus = max(0, min(self._focus + by, len(self._choices) - 1))
            self._scroller.reveal(self._focus)

    def draw(self, canvas: Canvas) -> None:
        px, close = canvas.px, self._shell.close_dialog
        room = canvas.dialog(560, 190 + _PITCH * min(_MOST_ROWS, len(self._choices)), close)
        canvas.dialog_heading(room, "Choose an improvement", close, "Later")
        card = Rect(room.x, room.y + px(48), room.width, px(80))
        draw_soldier(canvas, card, self._ongoing.scenario, self._soldier)
        box = Rect(room.x, card.bottom + px(14), room.width, room.bottom - card.bottom - px(8))
        for number, row in self._scroller.rows(canvas, box, len(self._choices), px(_PITCH)):
            name, row = self._choices[number], row.inflate(0, -px(6))
            hovered = canvas.spot(name, row, partial(self._pick, name))
            rim = theme.GOLD if number == self._focus else None
            canvas.card(row, theme.HOVER if hovered else theme.RAISED, rim, 1.5)
            inside, small = row.inflate(-px(28), -px(12)), canvas.font(13)
            most, about = inside.width - px(20), self._ongoing.campaign.improvements[name].about
            canvas.text(name, inside.topleft, canvas.font(15, bold=True), most=most)
            canvas.text(printable(about), inside.bottomleft, small, theme.SOFT, "bottomleft", most)
            if number < 9:
                canvas.text(str(number + 1), inside.midright, small, theme.SOFT, "midright")


class GivingUp:
    def __init__(self, shell: Shell, give_up: Act) -> None:
        self._shell, self._give_up = shell, give_up

    def _agree(self) -> None:
        self._shell.close_dialog()
        self._give_up()

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.unicode.upper() == "Y":
            self._agree()
        elif is_key(event, pygame.K_ESCAPE, *ENTER):
            self._shell.close_dialog()

    def draw(self, canvas: Canvas) -> None:
        px, close = canvas.px, self._shell.close_dialog
        room = canvas.dialog(480, 190, close)
        canvas.text("Give this battle up?", room.topleft, canvas.font(24, display=True))
        text = "It counts as a defeat. Nobody in the company comes to harm."
        canvas.paragraph(text, room.move(0, px(48)), canvas.font(14.5), theme.SOFT)
        left = Rect(room.x, room.bottom - px(38), room.width // 2 - px(5), px(38))
        canvas.button(left, "Give it up", self._agree, key="Y")
        canvas.button(left.move_to(right=room.right), "Not yet", close, key="Esc", primary=True)
