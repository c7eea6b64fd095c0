"""Questions in a dialog: one with buttons, and one to type in or pick from."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.errors import BadInput
from game.formats.files import printable
from game.render import shapes, theme, tokens
from game.ui.buttons import Button
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import ARROWS, COMMAND, ENTER
from game.ui.screen import Shell

_LONGEST = 4000
_ROWS = 10


class Question:
    """The first answer is the default. Cancel is added."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        answers: Sequence[Button],
        cancel: Act | None = None,
    ) -> None:
        self._shell, self.title, self.text = shell, title, text
        self._answers, self._focus = [*answers, Button("Cancel", cancel, "Esc")], 0
        shell.tell("")  # A message would lie over the buttons.

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        keys = [button.key.lower() for button in self._answers]
        if event.key in ENTER:
            self._answer(self._focus)
        elif event.key == pygame.K_ESCAPE:
            self._answer(-1)
        elif event.key in (*ARROWS, pygame.K_TAB):
            self._focus = (self._focus + sum(ARROWS.get(event.key, (1,)))) % len(keys)
        elif event.unicode and event.unicode.lower() in keys:
            self._answer(keys.index(event.unicode.lower()))

    def draw(self, canvas: Canvas) -> None:
        px, font = canvas.px, canvas.font(14.5)
        width = max(560, 190 * len(self._answers))
        lines = len(font.wrap(self.text, px(width - 54)))
        room = canvas.dialog(width, 148 + 20 * lines, partial(self._answer, -1))
        canvas.text(self.title, room.topleft, canvas.font(22, display=True), most=room.width)
        canvas.paragraph(self.text, room.move(0, px(42)), font, theme.SOFT)
        each = (room.width + px(8)) // len(self._answers)
        for number, button in enumerate(self._answers):
            box = Rect(room.x + number * each, room.bottom - px(38), each - px(8), px(38))
            answer = partial(self._answer, number)
            canvas.button(box, button.label, answer, key=button.key, primary=number == self._focus)

    def _answer(self, number: int) -> None:
        self._shell.close_dialog()
        if act := self._answers[number].act:
            act()


class Choice(NamedTuple):
    label: str
    value: str
    about: str = ""
    glyph: str = ""


def words(names: Sequence[str]) -> list[Choice]:
    return [Choice(name, name) for name in names]


class Prompt:
    """A line of text. With choices, it searches them; Enter takes the one that is lit.

    If `take` raises `BadInput`, the prompt stays up and says why.
    """

    def __init__(
        self,
        shell: Shell,
        title: str,
        take: Callable[[str], object],
        text: str = "",
        choices: Sequence[Choice] = (),
        *,
        about: str = "",
        extra: Button | None = None,
    ) -> None:
        self.title, self.about, self.error = title, about, ""
        self._shell, self._take, self._choices, self._extra = shell, take, choices, extra
        self._rows = min(_ROWS, len(choices))
        self._top, self._shown = 0, False
        shell.tell("")
        self._start(text if not choices else "")
        self._light(next((n for n, choice in enumerate(choices) if choice.value == text), 0))

    def matches(self) -> list[Choice]:
        wanted = self.text.casefold().strip()
        found = [choice for choice in self._choices if wanted in choice.label.casefold()]
        return sorted(found, key=lambda choice: choice.label.casefold() != wanted)

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._top = max(0, min(self._top - event.y * 2, len(self.matches()) - self._rows))
        # The key that opened the prompt arrives as text too, before the prompt is drawn.
        elif event.type == pygame.TEXTINPUT and self._shown:
            self._type(event.text)
        elif event.type == pygame.KEYDOWN:
            self._key(event)

    def draw(self, canvas: Canvas) -> None:
        px, small, self._shown = canvas.px, canvas.font(13), True
        height = 232 + 32 * self._rows
        room = canvas.dialog(620 if self._rows else 540, height, self._shell.close_dialog)
        canvas.text(self.title, room.topleft, canvas.font(22, display=True), most=room.width)
        field = Rect(room.x, room.y + px(42), room.width, px(36))
        self._draw_field(canvas, field)
        listing = Rect(room.x, field.bottom + px(8), room.width, px(32) * self._rows)
        self._draw_choices(canvas, listing)
        remark = small.wrap(self.error or self.about, room.width)
        for number, line in enumerate(remark[:3]):
            at = room.x, listing.bottom + px(2) + number * small.height
            canvas.text(line, at, small, theme.RISK if self.error else theme.SOFT)
        box = Rect(room.right - px(120), room.bottom - px(36), px(120), px(36))
        canvas.button(box, "OK", self.confirm, key="Enter", primary=True)
        canvas.button(box.move(-px(128), 0), "Cancel", self._shell.close_dialog, key="Esc")
        if extra := self._extra:
            box = Rect(room.x, box.y, canvas.button_width(extra.label, extra.key), box.height)
            canvas.button(box, extra.label, self._do_extra, key=extra.key)

    def confirm(self) -> None:
        found = self.matches()
        self.pick(found[self._lit].value if 0 <= self._lit < len(found) else self.text)

    def pick(self, value: str) -> None:
        self._attempt(partial(self._take, value))

    def _attempt(self, act: Act) -> None:
        self._shell.close_dialog()
        try:
            act()
        except BadInput as error:
            self.error = str(error)
            self._shell.show_dialog(self)

    def _do_extra(self) -> None:
        if self._extra and self._extra.act:
            self._attempt(self._extra.act)

    def _start(self, text: str) -> None:
        """With this text, all selected."""
        self.text, self._caret, self._selected = text, len(text), bool(text)

    def _light(self, number: int) -> None:
        self._lit = max(0, min(number, len(self.matches()) - 1))
        self._top = max(0, min(self._top, self._lit), self._lit - self._rows + 1)

    def _key(self, event: Event) -> None:
        key, command = event.key, event.mod & COMMAND
        rows = {
            pygame.K_UP: -1,
            pygame.K_DOWN: 1,
            pygame.K_PAGEUP: -_ROWS,
            pygame.K_PAGEDOWN: _ROWS,
        }
        carets = {
            pygame.K_LEFT: self._caret - 1,
            pygame.K_RIGHT: self._caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in ENTER:
            self.confirm()
        elif key == pygame.K_ESCAPE:
            self._shell.close_dialog()
        elif key in rows:
            self._light(self._lit + rows[key])
        elif key in carets:
            self._caret, self._selected = max(0, min(carets[key], len(self.text))), False
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._type("", before=key == pygame.K_BACKSPACE, after=key == pygame.K_DELETE)
        elif command and key == pygame.K_a:
            self._start(self.text)
        elif command and key == pygame.K_r:
            self._do_extra()
        elif command and key == pygame.K_v:
            with suppress(pygame.error):
                self._type(pygame.scrap.get_text().strip())

    def _type(self, text: str, *, before: int = 0, after: int = 0) -> None:
        old = "" if self._selected else self.text
        typed = " ".join(map(printable, re.split(r"\s+", text)))
        head = old[: max(0, self._caret - before)] + typed
        whole = head + old[self._caret + after :]
        if typed and len(whole) > _LONGEST:
            self.error = f"That would be {len(whole):,} characters. Use at most {_LONGEST:,}."
            return
        self.text, self._caret, self._selected, self.error = whole, len(head), False, ""
        self._top = 0
        self._light(0)

    def _draw_field(self, canvas: Canvas, box: Rect) -> None:
        font, room = canvas.font(14.5), box.inflate(-canvas.px(24), -canvas.px(12))
        canvas.card(box, theme.NIGHT, theme.GOLD, 1.5)
        caret = font.width(self.text[: self._caret])
        x = room.x - max(0, caret - room.width)
        canvas.surface.set_clip(room.inflate(4, 0))
        if self._selected:
            canvas.surface.fill(theme.REACH, Rect(x, room.y, caret, room.height).clip(room))
        if self.text:
            canvas.text(self.text, (x, room.centery), font, anchor="midleft")
        elif self._rows:
            canvas.text("Type to search", (x + 3, room.centery), font, theme.FAINT, "midleft")
        canvas.surface.fill(theme.GOLD, (x + caret, room.y, 2, room.height))
        canvas.surface.set_clip(None)

    def _draw_choices(self, canvas: Canvas, box: Rect) -> None:
        px, found = canvas.px, self.matches()
        for number, choice in list(enumerate(found))[self._top : self._top + self._rows]:
            row = Rect(box.x, box.y + (number - self._top) * px(32), box.width, px(30))
            hovered = canvas.spot(choice.label, row, partial(self.pick, choice.value))
            rim = theme.GOLD if number == self._lit else None
            canvas.card(row, theme.HOVER if hovered else theme.RAISED, rim, 1.5)
            room = row.inflate(-px(24), 0)
            if choice.glyph:
                token = tokens.token(choice.glyph, theme.livery("blue", ()), 2 * px(13))
                shapes.stamp(canvas.surface, token, (room.x + px(8), room.centery))
                room.x, room.width = room.x + px(30), room.width - px(30)
            used = canvas.text(
                choice.label, room.midleft, canvas.font(14), theme.INK, "midleft", room.width
            )
            if (most := room.right - used.right - px(20)) > px(40):
                canvas.text(
                    choice.about, room.midright, canvas.font(12.5), theme.SOFT, "midright", most
                )
        canvas.scrollbar(box, self._top * px(32), len(found) * px(32))


class Ticks(Prompt):
    """Any number of words from a list. Picking one ticks it, or takes its tick away."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        take: Callable[[str], object],
        ticked: Sequence[str],
        known: Sequence[str],
        extra: Button | None,
    ) -> None:
        self._known, self._ticked = list(dict.fromkeys((*ticked, *known))), list(ticked)
        about = "Click a word, or press Tab, to add it or take it away."
        super().__init__(shell, title, take, "", self._listed(), about=about, extra=extra)

    def pick(self, value: str) -> None:
        if value in self._ticked:
            self._ticked = [word for word in self._ticked if word != value]
        else:
            self._ticked.append(value)
        self._choices, self.error = self._listed(), ""
        self._start("")
        self._light(self._known.index(value))

    def confirm(self) -> None:
        if self.text and self.matches():
            super().confirm()
        else:
            super().pick(", ".join([*self._ticked, self.text]))

    def _key(self, event: Event) -> None:
        if event.key != pygame.K_TAB:
            super()._key(event)
        elif self.matches():
            super().confirm()

    def _listed(self) -> list[Choice]:
        return [Choice(word, word, "✓" if word in self._ticked else "") for word in self._known]
