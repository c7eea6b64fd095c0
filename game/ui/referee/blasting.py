"""The desk's page for dropping an area of damage, with a preview of whom it catches."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame.event import Event

from game.engine.calls import Caught, call
from game.engine.previews import percent
from game.engine.rulings import AIMED_SHAPES, SHAPES, Blast
from game.engine.state import State
from game.errors import BadInput, FootworkError
from game.formats.improvising import SAVES, prepared, statuses
from game.grid.lengths import FOOT
from game.grid.squares import Box, Square, square_name
from game.render import overlays, theme
from game.render.view import View
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.dialogs import Prompt
from game.ui.form import Form
from game.ui.live_game import LiveGame
from game.ui.referee.deeds import ask_duration
from game.ui.referee.page import Page, Rule
from game.ui.tooltip import Line, Tip, hint

_AREA = overlays.Style(theme.RISK, 0.06, fill=(theme.RISK, 70))
_NONE = "none"
_MOST_LINES = 10


class Blasting(Page):
    HEIGHT = 350

    def __init__(self, live: LiveGame, rule: Rule) -> None:
        super().__init__(live, rule)
        size = f"{min(60, 3 * self.scenario.square / FOOT):g} ft"
        self._draft = Blast("sphere", size, "A1", "", "2d6 fire", "dexterity", 13, half=True)
        self._start: Square | None = None
        """Of a cone or a line, once it has been clicked."""
        self._seen: tuple[State, Blast, Sequence[Square], Sequence[Caught], str] | None = None

    def fill(self, form: Form) -> None:
        draft = self._draft
        form.heading("Drop an area", "Tab, then Enter")
        form.buttons(
            [
                Button(
                    shape.capitalize(), partial(self._set, shape=shape), lit=shape == draft.shape
                )
                for shape in SHAPES
            ]
        )
        measure = {"sphere": "Radius", "cube": "Side"}.get(draft.shape, "Length")
        form.row(measure, draft.size, partial(self._ask, measure, "size", "Such as 20 ft."))
        about = "Such as 8d6 fire, or 2d6 piercing + d4 poison. Leave it empty for none."
        form.row("Damage", draft.damage, partial(self._ask, "Damage", "damage", about))
        form.row("Save", draft.save.capitalize(), partial(self._pick, "Save", "save", SAVES))
        if draft.save:
            form.row("DC", str(draft.dc), partial(self._ask, "DC", "dc", "On a d20."))
            outcome = "half damage" if draft.half else "no damage"
            form.row("On a save", outcome, partial(self._set, half=not draft.half))
        form.row("Status", draft.status, self._ask_status)
        if draft.status:
            again = {"it saves": "again, as each of its turns ends"} if draft.save else {}
            lasts = partial(ask_duration, self, self._taking("until"), again)
            form.row("Lasts", draft.until or "as usual", lasts)
        if draft.shape in AIMED_SHAPES:
            form.note("Click where it comes from, and then where it points.")
        else:
            form.note("Click a square to drop it there.")

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_ESCAPE and self._start:
            self._start = None
            return True
        return super().key(event)

    def mark(self, canvas: Canvas, view: View, at: Square | None) -> None:
        ends = {end for end in (self._start, at) if end}
        area, caught, _ = self._foresee(at) if at else ((), (), "")
        overlays.region(canvas.surface, view, set(area), _AREA)
        overlays.region(canvas.surface, view, ends, overlays.CURSOR)
        for victim in caught:
            unit = self.state.units[victim.unit]
            text = "hit" if victim.saves is None else f"saves {percent(victim.saves)}"
            below = view.centre(unit.at, unit.span) + pygame.Vector2(0, view.cell * unit.span / 2.4)
            overlays.label(
                canvas.surface, view._replace(cell=view.cell * 0.8), text, below, theme.NIGHT
            )

    def tip(self, at: Square) -> Tip:
        draft = self._draft
        if self._wants_a_start(at):
            return Tip(f"Start the {draft.shape} from {square_name(at)}")
        _, caught, trouble = self._foresee(at)
        tip = Tip(f"{draft.shape.capitalize()} of {draft.size}", square_name(at))
        if trouble:
            return tip.plus(Line(trouble, theme.RISK))
        for victim in caught[:_MOST_LINES]:
            saves = "has no save" if victim.saves is None else f"saves {percent(victim.saves)}"
            hurt = f", and takes {victim.damage:.1f} on average" if draft.damage else ""
            tip = tip.plus(Line(f"{victim.unit} {saves}{hurt}."))
        if len(caught) > _MOST_LINES:
            return tip.plus(hint(f"And {len(caught) - _MOST_LINES} more."))
        return tip if caught else tip.plus(hint("It catches nobody."))

    def covers(self, at: Square) -> Box:
        return Box.around(at, *self._foresee(at)[0])

    def click(self, at: Square, *, shift: bool) -> None:
        if self._wants_a_start(at):
            self._start = at
        else:
            self.rule(self._aimed(at))
            self._start = None

    def _wants_a_start(self, at: Square) -> bool:
        return self._draft.shape in AIMED_SHAPES and self._start in (None, at)

    def _aimed(self, at: Square) -> Blast:
        if self._start:
            return replace(self._draft, square=square_name(self._start), toward=square_name(at))
        return replace(self._draft, square=square_name(at))

    def _foresee(self, at: Square) -> tuple[Sequence[Square], Sequence[Caught], str]:
        """The area and those in it, or else what is wrong."""
        if self._wants_a_start(at):
            return (), (), ""
        state, ruling = self.state, self._aimed(at)
        if not self._seen or self._seen[0] is not state or self._seen[1] != ruling:
            try:
                checked = call(prepared(self.scenario, ruling, ())[0], state, ruling)
                self._seen = state, ruling, checked.area, checked.caught(), ""
            except FootworkError as error:
                self._seen = state, ruling, (), (), str(error)
        return self._seen[2:]

    def _set(self, **changes: object) -> None:
        """Raises `BadInput` for a value that cannot be read."""
        draft = replace(self._draft, **changes)
        if draft.until == "it saves" and not draft.save:
            draft = replace(draft, until="")
        trial = replace(draft, shape="cube", damage=draft.damage.strip() or "1")
        call(prepared(self.scenario, trial, ())[0], self.state, trial)
        self._draft, self._start = draft, None

    def _taking(self, key: str) -> Callable[[str], None]:
        def take(typed: str) -> None:
            typed = "" if typed == _NONE else typed.strip()
            if key == "dc" and not typed.isdecimal():
                raise BadInput("Type a number, such as 13.")
            if key == "size" and typed.isdecimal():
                typed += " ft"
            self._set(**{key: int(typed) if key == "dc" else typed})

        return take

    def _ask(self, title: str, key: str, about: str) -> None:
        shell, now = self.live.shell, str(getattr(self._draft, key))
        shell.show_dialog(Prompt(shell, title, self._taking(key), now, about=about))

    def _pick(self, title: str, key: str, known: Sequence[str]) -> None:
        self.pick(
            title, dict.fromkeys((_NONE, *known), ""), self._taking(key), getattr(self._draft, key)
        )

    def _ask_status(self) -> None:
        known = {_NONE: "", **statuses(self.scenario)}
        self.pick("Status", known, self._taking("status"), self._draft.status)
