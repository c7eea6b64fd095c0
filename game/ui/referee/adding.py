"""The desk's page for adding a creature from the bestiary."""

from functools import partial

from game.ai.computer import seated
from game.engine.rulings import Add
from game.engine.scenario import side_name
from game.formats.improvising import house_of
from game.grid.squares import Box, Square, footprint, square_name
from game.grid.steps import fits
from game.lazy import cached_property
from game.render import overlays, shapes, theme, tokens
from game.render.view import View
from game.ui.bestiary.entries import Entries, Entry
from game.ui.bestiary.screen import Bestiary
from game.ui.canvas import Canvas
from game.ui.dialogs import Choice, Prompt
from game.ui.form import Form
from game.ui.live_game import LiveGame
from game.ui.referee.page import Page, Rule
from game.ui.tooltip import Line, Tip

_NEW_SIDES = "blue", "red", "green", "yellow"


class Adding(Page):
    def __init__(self, live: LiveGame, rule: Rule) -> None:
        super().__init__(live, rule)
        self._kind, self._name, self._span = "", "", 1
        self._side = (*self.state.sides, "red")[min(1, len(self.state.sides))]
        self._hidden, self._by_computer = False, True

    @cached_property
    def _entries(self) -> Entries:
        return Entries(house_of(self.scenario))

    def open(self) -> None:
        super().open()
        if not self._kind:
            self._show_bestiary()

    def fill(self, form: Form) -> None:
        form.heading("Add a creature", "Tab, then Enter")
        form.row("Creature", self._kind.capitalize(), self._show_bestiary)
        form.row("Side", side_name(self._side), self._ask_side)
        if self._side not in self.state.sides:
            player = "the computer" if self._by_computer else "a person"
            form.row(
                "Played by", player, partial(setattr, self, "_by_computer", not self._by_computer)
            )
        hidden = "yes" if self._hidden else "no"
        form.row("Hidden", hidden, partial(setattr, self, "_hidden", not self._hidden))
        form.row("Name", self._name or "by its kind", self._ask_name, own=bool(self._name))
        form.note("Click a square to add one there.")

    def mark(self, canvas: Canvas, view: View, at: Square | None) -> None:
        if not (at and self._kind and isinstance(entry := self._entries[self._kind], Entry)):
            return
        overlays.region(
            canvas.surface, view, set(footprint(at, self._span).squares()), overlays.CURSOR
        )
        look = self.live.livery(self._side)
        size = max(6, round(tokens.width(view, self._span, tiny=entry.token.tiny) / 2) * 2)
        ghost = tokens.token_for(entry.token, look, size)
        shapes.stamp_faintly(canvas.surface, ghost, view.centre(at, self._span), 170)

    def tip(self, at: Square) -> Tip | None:
        if not self._kind:
            return None
        body = footprint(at, self._span)
        tip = Tip(f"Add {self._name or self._kind}", square_name(at))
        is_free = all(body.apart(unit.footprint) for unit in self.state.standing())
        if is_free and fits(self.scenario.board_in(self.state), at, self._span):
            return tip
        return tip.plus(Line("There is no room for it here.", theme.RISK))

    def covers(self, at: Square) -> Box:
        return footprint(at, self._span)

    def click(self, at: Square, *, shift: bool) -> None:
        if not self._kind:
            self._show_bestiary()
            return
        live, sides = self.live, self.state.sides
        self.rule(Add(self._kind, square_name(at), self._side, self._hidden, self._name))
        self._name = ""
        for side in set(self.state.sides).difference(sides):
            seats = (
                live.computer_sides | {side} if self._by_computer else live.computer_sides - {side}
            )
            live.reseat(seated(self.scenario, dict.fromkeys(sorted(seats))))

    def _show_bestiary(self) -> None:
        shell = self.live.shell
        shell.show_screen(
            Bestiary(shell, self._take, self._entries, self._kind or None, fixed=True)
        )

    def _take(self, system: str, kind: str) -> None:
        self._span = self._entries.house.body(kind, {}, self.scenario.square).span
        self._kind, self.form.focus = kind, None

    def _ask_side(self) -> None:
        def take(side: str) -> None:
            self._side = " ".join(side.split()).casefold() or self._side

        shell, sides = self.live.shell, self.state.sides
        every = dict.fromkeys((*sides, *_NEW_SIDES))
        choices = [Choice(side_name(side), side, "" if side in sides else "new") for side in every]
        about = "Or type the name of a new side."
        shell.show_dialog(Prompt(shell, "Side", take, self._side, choices, about=about))

    def _ask_name(self) -> None:
        shell, about = self.live.shell, "With none, it is named for its kind, as Goblin 1 is."
        take = partial(setattr, self, "_name")
        shell.show_dialog(Prompt(shell, "Name", take, self._name, about=about))
