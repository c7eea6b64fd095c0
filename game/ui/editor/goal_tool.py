"""Choosing how each side can win."""

from functools import partial

from pygame import Surface

from game.errors import BadInput, choose
from game.formats.drafts import cast
from game.formats.drafts.draft import Table
from game.formats.drafts.fields import Field
from game.formats.drafts.reading import Goal
from game.grid.squares import Square, area_name
from game.render import shapes, theme
from game.render.view import View
from game.tables import read_words
from game.ui.buttons import Button
from game.ui.editor.tool import Stroke, Tool, stepped, whole
from game.ui.editor.workspace import Workspace
from game.ui.form import Form

_GOALS = "reach", "hold", "survive"
_MOST_ROUNDS = 9999
_USUAL_ROUNDS = {"hold": 3, "survive": 6}


class GoalTool(Tool):
    name = "Goals"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.number = 0

    @property
    def goal(self) -> Goal | None:
        goals = self.reading.goals
        self.number = max(0, min(self.number, len(goals) - 1))
        return goals[self.number] if goals else None

    @property
    def hint(self) -> str:
        if self._has_ground:
            return "Drag over the ground that counts. With Shift, add to it."
        return "Add an objective, or leave it to the last side standing."

    def fill(self, form: Form) -> None:
        form.note("The last side standing always wins. An objective is another way.")
        form.heading("Add an objective")
        form.buttons(
            [Button(word.capitalize(), partial(self._add, word)) for word in _GOALS], picks=True
        )
        goal, count = self.goal, len(self.reading.goals)
        if goal is None:
            return
        form.heading(f"Objective {self.number + 1} of {count}", "[  ]" if count > 1 else "")
        if count > 1:
            show = partial(setattr, self, "number")
            tabs = [
                Button(str(n + 1), partial(show, n), lit=n == self.number) for n in range(count)
            ]
            form.buttons(tabs, min(count, 6))
        text = goal.objective.describe() if goal.objective else goal.fault
        form.note(text, theme.INK if goal.objective else theme.RISK)
        state, table = self.reading.state, goal.table
        side, unit = str(table.get("side", "")).casefold(), str(table.get("unit", ""))
        ours = tuple(member.name for member in state.units.values() if member.side == side)
        self.field(form, Field("side", side, False, lambda: state.sides), self._set_side)
        who = Field("unit", unit or "any", bool(unit), lambda: ("any", *ours))
        self.field(form, who, lambda name: self._set({"unit": None if name == "any" else name}))
        if table.get("goal") != "reach":
            rounds = Field("rounds", str(table.get("rounds", 1)), False, tuple)
            self.field(form, rounds, self._set_rounds)
        form.buttons([Button("Remove this objective", self._remove, "Del")])

    def key(self, name: str, at: Square | None) -> None:
        if self.goal:
            self.number = stepped(self.number, name, len(self.reading.goals))
            if name == "delete":
                self._remove()

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        if self._has_ground:
            shapes.wash(surface, view.rect(stroke.box), theme.GOLD, 110)
        super().preview(surface, view, stroke)

    def use(self, stroke: Stroke) -> None:
        if self.goal and self._has_ground:
            kept = read_words(self.goal.table.get("squares", ())) if stroke.shift else ()
            self._set({"squares": [*kept, area_name(stroke.box)]})

    @property
    def _has_ground(self) -> bool:
        return self.goal is not None and self.goal.table.get("goal") != "survive"

    def _add(self, word: str) -> None:
        reading = self.reading
        if not reading.state.sides:
            raise BadInput("An objective belongs to a side. Place a unit first.")
        table = {"side": reading.state.sides[0], "goal": word, "rounds": _USUAL_ROUNDS.get(word)}
        self.desk.apply(cast.with_goal(reading, len(reading.goals), table))
        self.number = len(reading.goals)

    def _set_side(self, side: object) -> None:
        self._set({"side": choose("side", str(side), self.reading.state.sides), "unit": None})

    def _set_rounds(self, text: object) -> None:
        self._set({"rounds": whole(text, _MOST_ROUNDS)})

    def _set(self, values: Table) -> None:
        desk = self.desk
        draft = cast.with_goal(desk.reading, self.number, values)
        fault = desk.consider(draft).goals[self.number].fault
        if fault and self.goal and not self.goal.fault:
            raise BadInput(fault)
        desk.apply(draft)

    def _remove(self) -> None:
        self.desk.apply(cast.with_goal(self.reading, self.number, None))
