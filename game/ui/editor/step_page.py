"""Adding a step to a trigger, and changing one. It is a page of the Triggers tab."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.errors import BadInput, choose
from game.formats.drafts import features, steps, triggers
from game.formats.drafts.fields import Field
from game.formats.drafts.steps import Part
from game.render import theme
from game.ui.dialogs import Choice, Prompt
from game.ui.editor.tool import Tool
from game.ui.editor.workspace import Marking
from game.ui.form import Form

_MISSING = {
    "arrivals": "Nobody is waiting to arrive. In Units, give a unit a wave first.",
    "sleepers": "There is nobody to wake. Place some units first.",
    "unit": "There is nobody to reveal. Place some units first.",
    "trigger": "No trigger has a name. Give one a name first.",
    "door": "There is no door on the map. Put one in with Walls first.",
}


class StepPage(Tool):
    def fill_step(self, form: Form, step: object, take: Callable[[object], None]) -> None:
        form.note(steps.described(step), theme.INK)
        if not (parts := steps.form(step)):
            form.note("This step has no form. It is kept just as the file has it.")
        for part in (part for part in parts if steps.applies(step, part)):
            field = self._field(step, part)
            ask = partial(self._ask, step, part, take)
            form.row(part.label, field.text, ask, own=field.value not in (None, False))

    def ask_for_new(self, take: Callable[[object], None]) -> None:
        def begin(label: str) -> None:
            start = steps.MENU[choose("step", label, steps.MENU)][1]
            blank = next((key for key, value in start.items() if value is None), None)
            if blank:
                self._ask(start, next(p for p in steps.form(start) if p.key == blank), take)
            else:
                take(start)

        choices = [Choice(label, label, about) for label, (about, _) in steps.MENU.items()]
        self.shell.show_dialog(Prompt(self.shell, "Add a step", begin, "", choices))

    def _field(self, step: object, part: Part) -> Field:
        value: Any = steps.value(step, part)
        can_go = value is not None and (bool(part.inside) or part.key in ("until", "after"))
        if part.takes == "half":
            value = value == "half"
        elif part.takes in (*steps.SEVERAL, "area", "door", "span"):
            value = features.words(value)
        choices = partial(steps.choices, self.reading, part.takes)
        return Field(part.label, value, can_go, choices, prose=part.takes == "text")

    def _ask(self, step: object, part: Part, take: Callable[[object], None]) -> None:
        def answered(value: object) -> None:
            if part.takes == "half":
                value = "half" if value else None
            take(steps.with_value(step, part, None if value == [] else value))

        field = self._field(step, part)
        doors = part.takes == "door" and any(triggers.doors(self.reading))
        if part.takes in _MISSING and not (doors or field.choices()):
            raise BadInput(_MISSING[part.takes])
        if part.takes in ("door", "area"):
            kept = features.words(field.value)
            hint = "Click the door." if doors else "Drag over the ground that changes."
            if kept:
                hint += " With Shift, add to what it has."
            shape: Any = part.takes
            self.workspace.ask_on_board(Marking(part.label, hint, shape, answered, kept))
        else:
            self.ask(field, answered, part.about)
