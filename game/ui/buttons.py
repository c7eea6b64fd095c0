"""Buttons as values, so that one list gives both what is drawn and what each key does."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.canvas import Act, Canvas


class Button(NamedTuple):
    label: str
    act: Act | None
    """Without one, it is greyed."""
    key: str = ""
    """As `keyboard.key_name` spells it."""
    lit: bool = False
    icon: Surface | None = None

    def draw(self, canvas: Canvas, box: Rect, *, primary: bool = False) -> bool:
        """Says whether the pointer is over it."""
        return canvas.button(box, self.label, self.act, key=self.key, primary=primary, lit=self.lit)


def press(buttons: Iterable[Button], key: str) -> bool:
    """Do what the button with this key does. Says whether there is one."""
    pressed = next((button for button in buttons if key and button.key == key), None)
    if pressed and pressed.act:
        pressed.act()
    return pressed is not None


def draw_buttons(
    canvas: Canvas, box: Rect, buttons: Sequence[Button], primary: Button | None = None
) -> int:
    """A row that ends at the right of `box`. Returns where the room to its left ends."""
    right = box.right
    for button in reversed(buttons):
        width = canvas.button_width(button.label, button.key)
        if button is primary:
            width += canvas.px(8)
        button.draw(
            canvas, Rect(right - width, box.y, width, box.height), primary=button is primary
        )
        right -= width + canvas.px(6)
    return right - canvas.px(6)


def draw_across(
    canvas: Canvas, row: Rect, buttons: Sequence[Button], primary: Button | None = None
) -> None:
    """All of one width, to fill `row`."""
    gap = canvas.px(10)
    pitch = (row.width + gap) // len(buttons)
    for number, button in enumerate(buttons):
        box = Rect(row.x + number * pitch, row.y, pitch - gap, row.height)
        button.draw(canvas, box, primary=button is primary)
