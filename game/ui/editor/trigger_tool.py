"""Traps, alarms, levers and waves: what sets each off, and the steps that follow."""

from functools import partial

from pygame import Surface

from game.errors import BadInput, choose
from game.formats.drafts import features, steps, triggers
from game.formats.drafts.draft import Table, revised
from game.formats.drafts.fields import Field
from game.formats.drafts.renaming import trigger_renamed
from game.grid.squares import Square
from game.render import theme
from game.render.overlays import Style
from game.render.view import View
from game.ui.buttons import Button
from game.ui.dialogs import Choice, Prompt
from game.ui.editor import marks
from game.ui.editor.feature_tool import required
from game.ui.editor.step_page import StepPage
from game.ui.editor.tool import Stroke, Tool, is_set, stepped
from game.ui.editor.workspace import Marking, Workspace
from game.ui.form import Form

_ANYBODY = "anybody"
_CUE_LABELS = {"enter": "Area", "round": "Round", "open": "Door", "pull": "Lever", "down": "Who"}
_SHIFT = " With Shift, add to it."


class TriggerTool(Tool):
    name = "Triggers"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._page = StepPage(workspace)
        self._number: int | None = None
        self._step: int | None = None

    @property
    def rows(self) -> list[Table]:
        return features.rows(self.desk.draft, self.reading.parts, "trigger")

    @property
    def selected(self) -> Table | None:
        rows = self.rows
        return rows[self._number] if self._number is not None and self._number < len(rows) else None

    @property
    def hint(self) -> str:
        if self.selected:
            return "Click a setting or a step to change it. Click elsewhere to go back."
        return "Choose a trigger to start from, or click one on the board."

    def select(self, number: int | None, step: int | None = None) -> None:
        self._number, self._step = number, step
        self.workspace.form.reset()

    def deselect(self) -> None:
        self._number = self._step = None

    def fill(self, form: Form) -> None:
        trigger = self.selected
        if trigger is None:
            self._fill_list(form)
        elif self._step is not None and self._step < len(steps.of(trigger)):
            self._fill_step(form, trigger, self._step)
        else:
            self._step = None
            self._fill_trigger(form, trigger)

    def key(self, name: str, at: Square | None) -> None:
        if name == "escape":
            self.select(None if self._step is None else self._number)
        elif name in ("[", "]") and self.rows:
            first = self._number is None
            self.select(0 if first else stepped(self._number or 0, name, len(self.rows)))
        elif self.selected and name == "a":
            self._page.ask_for_new(self._add_step)
        elif self.selected and name == "c":
            self._copy(self.selected)
        elif self.selected and name == "delete":
            if self._step is None:
                self._delete()
            else:
                self._remove_step(self._step)

    def mark(self, surface: Surface, view: View) -> None:
        if not (trigger := self.selected):
            return
        marks.area(surface, view, features.areas(trigger.get("area")), "falls on", theme.RISK)
        for step in map(features.table_of, steps.of(trigger)):
            if "terrain" in step:
                ground = features.areas(step.get("at"))
                marks.area(surface, view, ground, str(step["terrain"]), theme.LINK)
            for key in steps.DOOR_STEPS:
                for door in triggers.edges(step.get(key)):
                    marks.door(surface, view, door)
        marks.outline(surface, view, triggers.ground(trigger), Style(theme.GOLD))

    def use(self, stroke: Stroke) -> None:
        """Of several on a square, each click takes the next."""
        there = [
            number
            for number, trigger in enumerate(self.rows)
            if any(box.holds(stroke.last) for box in triggers.ground(trigger))
        ]
        later = [number for number in there if self._number is None or number > self._number]
        self.select(next(iter(later or there), None))

    def _fill_list(self, form: Form) -> None:
        form.heading("Add a trigger")
        starters = [Button(name, partial(self._start, name)) for name in triggers.STARTERS]
        form.buttons([*starters, Button("At a round", self._start_timed)], 2, picks=True)
        if rows := self.rows:
            form.heading("Triggers", "[  ]")
        for number, trigger in enumerate(rows):
            cue, when = triggers.cue(trigger), features.table_of(trigger.get("when"))
            where = "round " if cue == "round" else ""
            where += ", ".join(features.words(str(when[cue]) if cue == "round" else when.get(cue)))
            label = f"{number + 1}. {trigger.get('name') or 'unnamed'}"
            form.row(label, where, partial(self.select, number), own=False)

    def _fill_trigger(self, form: Form, trigger: Table) -> None:
        buttons = [
            Button("Back", partial(self.select, None), "Esc"),
            Button("Copy", partial(self._copy, trigger), "C"),
            Button("Delete", self._delete, "Del"),
        ]
        form.buttons(buttons, picks=True)
        self.note_flaw(form, "trigger", self._number or 0)
        name = Field("name", trigger.get("name", ""), False, tuple, prose=True)
        self.field(form, name, self._rename, "For the log, and for other triggers.")
        self._fill_cue(form, trigger)
        form.heading("Steps")
        for number, step in enumerate(steps.of(trigger)):
            form.entry(steps.described(step), partial(self.select, self._number, number))
        form.buttons([Button("Add a step", partial(self._page.ask_for_new, self._add_step), "A")])
        form.heading("How it fires")
        area = features.words(trigger.get("area"))
        usual = "everybody" if triggers.cue(trigger) == "round" else "who sets it off"
        ask = partial(self._mark_victims, area)
        form.row("Falls on", f"all in {', '.join(area)}" if area else usual, ask, own=bool(area))
        if area:
            form.buttons([Button(f"Let it fall on {usual}", partial(self._set, "area", None))])
        self._switch(form, "Repeats", "repeat", usual=False)
        if triggers.cue(trigger) == "enter":
            self._switch(form, "Stops a move", "stops", usual=True)
        if triggers.cue(trigger) in ("enter", "open"):
            self._fill_trap(form, trigger)

    def _fill_cue(self, form: Form, trigger: Table) -> None:
        cue, when = triggers.cue(trigger), features.table_of(trigger.get("when"))
        choices = [Choice(text, text) for text in triggers.CUES.values()]

        def picked(text: str) -> None:
            keys = {text: key for key, text in triggers.CUES.items()}
            self._ask_cue(keys[choose("cue", text, keys)])

        def ask() -> None:
            self.shell.show_dialog(Prompt(self.shell, "When", picked, triggers.CUES[cue], choices))

        form.row("When", triggers.CUES[cue], ask, own=False)
        if cue:
            shown = Field("", when[cue], False, tuple).text
            form.row(_CUE_LABELS[cue], shown, partial(self._ask_cue, cue), own=False)
            sides = _ANYBODY, *self.reading.state.sides
            label = "Falls on the side" if cue == "round" else "Set off by"
            side = Field(label, when.get("side") or _ANYBODY, "side" in when, lambda: sides)
            self.field(form, side, partial(self._set_side, when))

    def _fill_trap(self, form: Form, trigger: Table) -> None:
        is_trap = triggers.is_trap(trigger)
        self.field(form, Field("Can be found", is_trap, "trap" in trigger, tuple), self._set_trap)
        if is_trap:
            dc = Field("DC to find it", trigger.get("dc"), "dc" in trigger, tuple)
            about = "And to disarm it, on a d20: 10 is easy, 15 usual and 20 hard."
            self.field(form, dc, partial(self._set, "dc"), about)
            sides = features.words(trigger.get("known_to"))
            known = Field("Known to", sides, bool(sides), lambda: self.reading.state.sides)
            self.field(form, known, partial(self._set, "known_to"))

    def _fill_step(self, form: Form, trigger: Table, number: int) -> None:
        every = steps.of(trigger)
        earlier = partial(self._move_step, number, number - 1) if number else None
        later = partial(self._move_step, number, number + 1) if every[number + 1 :] else None
        back = Button("Back", partial(self.select, self._number), "Esc")
        form.buttons([back, Button("Delete", partial(self._remove_step, number), "Del")])
        form.heading(f"Step {number + 1} of {len(every)}")
        self._page.fill_step(form, every[number], partial(self._set_step, number))
        if len(every) > 1:
            form.buttons([Button("Earlier", earlier), Button("Later", later)])

    def _switch(self, form: Form, label: str, key: str, *, usual: bool) -> None:
        trigger = self.selected or {}
        field = Field(label, is_set(trigger.get(key, usual)), key in trigger, tuple)
        self.field(form, field, lambda on: self._set(key, None if on == usual else on))

    def _start(self, starter: str) -> None:
        def take(names: list[str]) -> None:
            self._add(triggers.started(self.reading, starter, features.areas(names)[0]))

        # What it lacks is said before the author has marked anything.
        triggers.started(self.reading, starter, self.reading.scenario.board.box)
        hint, is_lever = triggers.STARTERS[starter].hint, starter == "Lever"
        self.workspace.ask_on_board(Marking(starter, hint, "square" if is_lever else "area", take))

    def _start_timed(self) -> None:
        def take(number: object) -> None:
            self._add({"when": {"round": required(number)}, "steps": [triggers.FIRST_STEP]})

        self.ask(Field("Round", 3, False, tuple), take, "It fires as this round starts.")

    def _add(self, trigger: Table) -> None:
        number = len(self.desk.draft.rows("trigger"))
        self.desk.apply(features.added(self.desk.draft, "trigger", trigger), strict=True)
        self.select(number)

    def _copy(self, trigger: Table) -> None:
        name = trigger.get("name")
        self._add({**trigger, "name": triggers.unused(self.reading, name) if name else None})

    def _delete(self) -> None:
        self._change(None)
        self.select(None)

    def _change(self, values: Table | None) -> None:
        draft, parts = self.desk.draft, self.reading.parts
        if self._number is not None:
            draft = features.changed(draft, parts, "trigger", self._number, values)
            self.desk.apply(draft, strict=values is not None)

    def _set(self, key: str, value: object) -> None:
        self._change({key: value})

    def _rename(self, name: object) -> None:
        was, reading = (self.selected or {}).get("name"), self.reading
        draft = features.changed(
            reading.draft, reading.parts, "trigger", self._number or 0, {"name": name}
        )
        # Others that call this name may mean a namesake too.
        if was and name and [row.get("name") for row in self.rows].count(was) == 1:
            draft = trigger_renamed(draft, str(was), str(name))
        self.desk.apply(draft, strict=True)

    def _set_side(self, when: Table, side: object) -> None:
        self._set("when", dict(revised(when, {"side": None if side == _ANYBODY else side})))

    def _set_trap(self, on: object) -> None:
        plain = dict.fromkeys(("trap", "dc", "known_to"))
        usual = triggers.is_trap(revised(self.selected or {}, plain))
        self._change(plain | {"trap": None if on == usual else on})

    def _ask_cue(self, key: str) -> None:
        trigger = self.selected or {}
        now = features.table_of(trigger.get("when")).get(key)

        def take(value: object) -> None:
            value = required(value) if key else None
            if isinstance(value, list) and key != "enter":
                value = value[-1]
            self._change(triggers.with_cue(self.reading, trigger, key, value))

        if key == "enter":
            hint = "Drag over the ground that sets it off." + (_SHIFT if now else "")
            self.workspace.ask_on_board(Marking("Area", hint, "area", take, features.words(now)))
        elif key == "open":
            self.workspace.ask_on_board(Marking("Door", "Click the door.", "door", take))
        elif key == "pull":
            self.workspace.ask_on_board(Marking("Lever", "Click its square.", "square", take))
        elif key == "round":
            self.ask(Field("Round", now or 3, False, tuple), take, "It fires as this round starts.")
        elif key == "down":
            fallers = partial(steps.choices, self.reading, "fallers")
            self.ask(Field("Who falls", now or "", False, fallers), take, "Of a wave, the last.")
        else:
            take(None)

    def _mark_victims(self, area: list[str]) -> None:
        hint = "Drag over the ground on which its steps fall." + (_SHIFT if area else "")
        take = partial(self._set, "area")
        self.workspace.ask_on_board(Marking("Falls on", hint, "area", take, area))

    def _add_step(self, step: object) -> None:
        every = [other for other in steps.of(self.selected or {}) if other != triggers.FIRST_STEP]
        self._set("steps", [*every, step])
        has_more = len(steps.form(step)) > 1 or "damage" in features.table_of(step)
        self.select(self._number, len(every) if has_more else None)

    def _set_step(self, number: int, step: object) -> None:
        every = steps.of(self.selected or {})
        self._set("steps", [*every[:number], step, *every[number + 1 :]])

    def _move_step(self, number: int, to: int) -> None:
        every = steps.of(self.selected or {})
        every.insert(to, every.pop(number))
        self._set("steps", every)
        self._step = to

    def _remove_step(self, number: int) -> None:
        every = steps.of(self.selected or {})
        if len(every) == 1:
            raise BadInput("A trigger needs a step. Add another first, or delete the trigger.")
        self._set("steps", every[:number] + every[number + 1 :])
        self.select(self._number)
