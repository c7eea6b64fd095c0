"""What the referee is asked during play: whether to waive a refusal, and how real dice fell."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect
from pygame.event import Event

from game.engine.match import Match
from game.engine.previews import Preview
from game.engine.real_dice import Wanted, next_roll
from game.engine.rulings import Assisted
from game.errors import BadInput
from game.render import theme
from game.ui.buttons import Button, draw_across, press
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import ENTER, key_name
from game.ui.screen import Shell


def draw_field(canvas: Canvas, box: Rect, text: str, hint: str = "", *, lit: bool = True) -> None:
    """A box for typing in. A long text shows its end."""
    font, room = canvas.font(16), box.inflate(-canvas.px(20), 0)
    canvas.card(box, theme.NIGHT, theme.GOLD if lit else theme.LINE, 1.5)
    while font.width(text) > room.width:
        text = text[1:]
    end = canvas.text(text, room.midleft, font, anchor="midleft").right
    if not text:
        at = room.x + canvas.px(6), room.centery
        canvas.text(hint, at, canvas.font(14), theme.FAINT, "midleft", room.width)
    if lit:
        caret = Rect(end + 1, box.centery - canvas.px(9), max(1, canvas.px(1.5)), canvas.px(18))
        canvas.surface.fill(theme.GOLD, caret)


class WaiverPrompt:
    def __init__(self, shell: Shell, preview: Preview, waive: Act) -> None:
        self._shell, self._preview, self._waive = shell, preview, waive
        self._buttons = (
            Button("Waive", self._agree, "Enter"),
            Button("Keep the rule", shell.close_dialog, "Esc"),
        )

    def handle(self, event: Event) -> None:
        press(self._buttons, key_name(event))

    def draw(self, canvas: Canvas) -> None:
        px, preview, font = canvas.px, self._preview, canvas.font(14.5)
        assert preview.refusal
        why = font.wrap(preview.refusal.message, px(468))[:6]
        room = canvas.dialog(520, 200 + 20 * len(why), self._shell.close_dialog)
        canvas.text("Waive this refusal?", room.topleft, canvas.font(24, display=True))
        order = f"{preview.order.unit}: {preview.title}"
        canvas.text(order, (room.x, room.y + px(42)), canvas.font(15, bold=True), most=room.width)
        y = canvas.paragraph(" ".join(why), room.move(0, px(70)), font, theme.RISK)
        canvas.text(preview.refusal.rule, (room.x, y + px(2)), canvas.font(12), theme.SOFT)
        foot = Rect(room.x, room.bottom - px(38), room.width, px(38))
        draw_across(canvas, foot, self._buttons, primary=self._buttons[0])

    def _agree(self) -> None:
        self._shell.close_dialog()
        self._waive()


class DicePrompt:
    """Asks for each roll that an order comes to, and then gives the order to `done`.

    Without `cancel`, the order cannot be called off, as it was no player's doing.
    """

    def __init__(
        self,
        shell: Shell,
        match: Match,
        order: Assisted,
        first: Wanted,
        done: Callable[[Assisted], None],
        cancel: Act | None,
    ) -> None:
        self.wanted, self.text, self.complaint = first, "", ""
        self._shell, self._match, self._order = shell, match, order
        self._done, self._cancel = done, cancel

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if event.key in ENTER:
            self._take()
        elif event.key == pygame.K_ESCAPE:
            self._call_off()
        elif event.key == pygame.K_TAB:
            self._take(last=True)
        elif event.key == pygame.K_BACKSPACE:
            self.text, self.complaint = self.text[:-1], ""
        elif event.unicode and event.unicode in "0123456789 ,+":
            self.text, self.complaint = self.text + event.unicode, ""

    def draw(self, canvas: Canvas) -> None:
        px, roll, small = canvas.px, self.wanted.roll, canvas.font(13.5)
        room = canvas.dialog(600, 268, lambda: None)
        canvas.text(f"Roll {roll.dice}", room.topleft, canvas.font(24, bold=True))
        what = f"{roll.by}'s {roll.purpose}"
        canvas.text(what, (room.x, room.y + px(40)), canvas.font(16), theme.GOLD, most=room.width)
        # Secret orders are told here no sooner than in the log.
        told = [
            event.text
            for event in self.wanted.story
            if not event.quiet and event.type != "declared"
        ]
        last = told[-1] if told else "Type the faces alone. The rules add any modifiers."
        canvas.text(last, (room.x, room.y + px(68)), small, theme.SOFT, most=room.width)
        count = len(roll.faces)
        hint = "The face rolled" if count == 1 else f"{count} faces, with spaces between"
        draw_field(canvas, Rect(room.x, room.y + px(100), room.width, px(42)), self.text, hint)
        note = self.complaint or "Leave it empty, and the game makes this roll."
        ink = theme.RISK if self.complaint else theme.SOFT
        canvas.text(note, (room.x, room.y + px(150)), small, ink, most=room.width)
        buttons = [
            Button("Next", self._take, "Enter"),
            Button("Roll the rest", partial(self._take, last=True), "Tab"),
        ]
        if self._cancel:
            buttons.append(Button("Cancel", self._call_off, "Esc"))
        foot = Rect(room.x, room.bottom - px(38), room.width, px(38))
        draw_across(canvas, foot, buttons, primary=buttons[0])

    def _take(self, *, last: bool = False) -> None:
        position = self.wanted.position
        if self.text.strip():
            try:
                dice = (*self._order.dice, (position, self.wanted.typed(self.text)))
            except BadInput as error:
                self.complaint = str(error)
                return
            self._order = replace(self._order, dice=dice)
        if not last and (wanted := next_roll(self._match, self._order, position)):
            self.wanted, self.text = wanted, ""
        else:
            self._finish()

    def _finish(self) -> None:
        self._shell.close_dialog()
        self._done(self._order)

    def _call_off(self) -> None:
        if self._cancel:
            self._shell.close_dialog()
            self._cancel()
        else:
            self._finish()
