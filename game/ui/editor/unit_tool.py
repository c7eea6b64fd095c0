"""Placing, moving, copying and changing units."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Surface

from game.engine.scenario import TACTICS, side_name
from game.errors import BadInput
from game.formats.drafts import cast, fields, kinds
from game.formats.drafts.cast import Party
from game.formats.drafts.draft import Table
from game.formats.drafts.fields import Field
from game.formats.drafts.reading import Piece
from game.formats.tokens import KEY, Token, token_of
from game.grid.squares import Square, square_name
from game.render import shapes, theme, tokens
from game.render.view import View
from game.ui.browser import Browser
from game.ui.buttons import Button
from game.ui.editor import marks
from game.ui.editor.kind_tool import KindTool
from game.ui.editor.recruiting import Recruiting
from game.ui.editor.rules_tool import RulesTool
from game.ui.editor.tool import Stroke, Tool, stepped
from game.ui.editor.unit_part import UnitPart
from game.ui.editor.workspace import TOML, Workspace
from game.ui.form import Form

_SIDES = "blue", "red", "green", "purple"


class UnitTool(Tool):
    name = "Units"

    def __init__(self, workspace: Workspace, rules: RulesTool) -> None:
        super().__init__(workspace)
        self.recruiting = Recruiting(workspace, rules, self._make_ready)
        self._kinds, self._editing_kind = KindTool(workspace), False
        self._part = UnitPart(workspace)
        self._looks: tuple[object, dict[str, tuple[Token, int]]] = None, {}
        self.side = next(iter(self.reading.state.sides), _SIDES[0])
        self.party = Party((), {}, {})
        self._chosen: Table = {}
        self._selected: int | None = None

    @property
    def selected(self) -> Piece | None:
        return self.reading.piece(self._selected)

    @property
    def to_place(self) -> Table:
        """What a click on an empty square places."""
        known = self.reading.parts.house.kinds
        kind = str(self._chosen.get("kind", "human")).strip().casefold()
        if self._chosen and (kind in known or kind in self.party.kinds):
            return self._chosen
        return {"kind": next(iter(known))}

    @property
    def kind(self) -> str:
        """Of the unit that is selected, or else of what a click places."""
        table = piece.table if (piece := self.selected) else self.to_place
        return kinds.plain(str(table.get("kind", "human")))

    @property
    def hint(self) -> str:
        if piece := self.selected:
            return f"Drag {piece.unit.name} to move it. Click an empty square to go back."
        return f"Click to place {_called(self.to_place)}. Click a unit to edit it; drag to move it."

    def select(self, piece: Piece | None) -> None:
        self._selected, self._editing_kind = piece.number if piece else None, False
        self.workspace.form.reset()

    def deselect(self) -> None:
        self.select(None)

    def bring_party(self, path: Path) -> None:
        self.party = cast.party(self.reading, path)
        self.workspace.show_tab(self.name)
        self._choose(self.party.members[0])

    def fill(self, form: Form) -> None:
        if self._editing_kind and self.kind in self.reading.parts.house.kinds:
            self._kinds.fill_kind(form, self.kind, partial(self.select, None), self._find_kind)
            return
        if piece := self.selected:
            self._fill_unit(form, piece)
            return
        size = 2 * form.canvas.px(12)
        form.heading(f"Side: {self.side}", "R")
        sides = [
            Button(
                side_name(side),
                partial(setattr, self, "side", side),
                "",
                side == self.side,
                self._token({}, side, size),
            )
            for side in self._sides()
        ]
        form.buttons(sides, max(4, min(6, len(sides))))
        form.heading("Place", "[  ]")
        sources = [
            Button("Bestiary", self._find_kind, "E"),
            Button("Paste", self.recruiting.paste, "V"),
            Button("Party file…", self._browse),
        ]
        form.buttons(sources)
        form.buttons(
            [Button("Change kind", self._edit_kind, "U"), Button("New kind", self._new_kind, "A")]
        )
        roster = [
            Button(
                _called(table),
                partial(self._choose, table),
                "",
                table == self.to_place,
                self._token(table, self.side, size),
            )
            for table in self._roster()
        ]
        form.buttons(roster, 2, picks=True)

    def key(self, name: str, at: Square | None) -> None:
        piece = self.selected or self._under(at)
        if name == "escape":
            self.select(None)
        elif name in ("[", "]"):
            roster = self._roster()
            self._choose(roster[stepped(roster.index(self.to_place), name, len(roster))])
        elif name == "r":
            sides = self._sides()
            self.side = sides[stepped(sides.index(self.side), "]", len(sides))]
        elif name == "e":
            self._find_kind()
        elif name == "u":
            self._edit_kind()
        elif name == "a":
            self._new_kind()
        elif name == "c" and piece:
            self._copy(piece)
        elif name == "delete" and piece:
            self._delete(piece)

    def mark(self, surface: Surface, view: View) -> None:
        if piece := self.selected:
            marks.outline(surface, view, [piece.unit.footprint], *marks.PICKED)
            marks.patrol(surface, view, piece, theme.GOLD, numbered=True)

    def preview(self, surface: Surface, view: View, stroke: Stroke) -> None:
        piece = self._under(stroke.first)
        if piece and stroke.first != stroke.last:
            table, side, at = piece.table, piece.unit.side, self._landing(piece, stroke)
        elif not piece and not self.selected:
            table, side, at = self.to_place, self.side, stroke.last
        else:
            super().preview(surface, view, stroke)
            return
        token, span = self._look(table)
        ghost = self._token(table, side, round(tokens.width(view, span, tiny=token.tiny)))
        shapes.stamp_faintly(surface, ghost, view.centre(at, span), 170)
        super().preview(surface, view, stroke)

    def use(self, stroke: Stroke) -> None:
        piece = self._under(stroke.first)
        if piece and stroke.first == stroke.last:
            self.select(piece)
        elif piece and stroke.shift:
            self._place(piece.table, self._landing(piece, stroke))
        elif piece:
            at = square_name(self._landing(piece, stroke))
            self.desk.apply(cast.changed(self.reading, piece, {"at": at}), strict=True)
        elif self.selected:
            self.select(None)
        elif not self._under(stroke.last):
            placed, members = self.to_place, self.party.members
            self._place({**placed, "side": self.side}, stroke.last)
            if placed in members[:-1]:
                self._choose(members[members.index(placed) + 1])

    def _fill_unit(self, form: Form, piece: Piece) -> None:
        reading, unit = self.reading, piece.unit
        form.buttons(
            [
                Button("Back", partial(self.select, None), "Esc"),
                Button("Copy", partial(self._copy, piece), "C"),
                Button("Delete", partial(self._delete, piece)),
                Button("Kind…", self._edit_kind, "U"),
            ],
            picks=True,
        )
        if piece.fault:
            form.note(piece.fault, theme.RISK)
        tactic = str(piece.table.get("tactic", ""))
        identity = (
            Field("name", unit.name, False, tuple),
            Field("side", unit.side, False, self._sides),
            Field("kind", unit.kind, False, lambda: tuple(reading.parts.house.kinds)),
            Field("at", str(piece.table.get("at", "")), False, tuple),
            Field("tactic", tactic or None, bool(tactic), lambda: TACTICS),
        )
        abouts = {"side": "Or type a new name.", "tactic": "How the computer plays it."}
        change = partial(self._change, piece)
        statistics = {field.key: field for field in fields.statistics(reading, piece)}
        for field in identity[:3]:
            self.field(form, field, partial(change, field.key), abouts.get(field.key, ""))
        self._part.fill_part(form, piece, change, statistics.pop("light", None))
        form.heading("On the board")
        for field in identity[3:]:
            self.field(form, field, partial(change, field.key), abouts.get(field.key, ""))
        token = str(piece.table.get("token", ""))
        self._kinds.token_row(form, token, partial(self._change, piece, "token"), own=bool(token))
        form.heading("Statistics", "gold: not its kind's")
        for field in statistics.values():
            self.field(form, field, partial(change, field.key))

    def _change(self, piece: Piece, key: str, value: object) -> None:
        if value is None and key in ("name", "side", "kind", "at"):
            raise BadInput("this cannot be left blank. Type something, or cancel.")
        value = value.upper() if key == "at" and isinstance(value, str) else value
        value = int(str(value)) if key == "arrives" and str(value).isdecimal() else value
        # The map may have been reloaded while the prompt was up.
        if now := self.reading.piece(piece.number):
            self.desk.apply(cast.changed(self.reading, now, {key: value}), strict=True)

    def _place(self, table: Table, at: Square) -> None:
        draft = cast.placed(self.reading, table, at, self.party.kinds)
        self.desk.apply(cast.with_definitions(draft, self.party), strict=True)

    def _choose(self, table: Table) -> None:
        self._chosen, self.side = table, str(table.get("side", self.side)).strip().casefold()
        if self._selected is not None:
            self.select(None)

    def _copy(self, piece: Piece) -> None:
        self._choose({**piece.table, "side": piece.unit.side})

    def _delete(self, piece: Piece) -> None:
        self.desk.apply(cast.removed(self.reading, piece))
        self.select(None)

    def _find_kind(self) -> None:
        self.recruiting.show_bestiary(self.kind)

    def _make_ready(self, kind: str) -> None:
        self.workspace.show_tab(self.name)
        self.select(None)
        self._choose({"kind": kind})

    def _edit_kind(self) -> None:
        self._editing_kind = True
        self.workspace.form.reset()

    def _new_kind(self) -> None:
        def edit(kind: str) -> None:
            self._make_ready(kind)
            self._edit_kind()

        self._kinds.ask_for_new(self.kind, edit)

    def _browse(self) -> None:
        folder = self.workspace.folder
        self.shell.show_dialog(Browser(self.shell, "Party file", self.bring_party, folder, TOML))

    def _sides(self) -> tuple[str, ...]:
        sides = tuple(dict.fromkeys((*self.reading.state.sides, self.side)))
        named = [side for side in sides if side not in _SIDES]
        # A side with a name of its own is drawn in one of the colours, which is then not on offer.
        taken = {theme.livery(side, sides) for side in sides}
        spare = [side for side in _SIDES if theme.livery(side, sides) not in taken]
        spare = spare[: max(0, len(_SIDES) - len(sides))]
        return *named, *(side for side in _SIDES if side in sides or side in spare)

    def _roster(self) -> list[Table]:
        """A party, the encounter's own kinds, and the system's few. The bestiary has the rest."""
        house, members = self.reading.parts.house, self.party.members
        used = (piece.unit.kind for piece in self.reading.pieces if not piece.fault)
        names = sorted(dict.fromkeys((*house.roster, *used)), key=house.system.kinds.__contains__)
        roster = [*members, *({"kind": name} for name in names if {"kind": name} not in members)]
        return roster if self.to_place in roster else [self.to_place, *roster]

    def _under(self, at: Square | None) -> Piece | None:
        """Of several on a square, the one that is selected or else the last."""
        there = [piece for piece in self.reading.pieces if at and piece.unit.footprint.holds(at)]
        return max(reversed(there), key=lambda piece: piece.number == self._selected, default=None)

    def _landing(self, piece: Piece, stroke: Stroke) -> Square:
        (x, y), (from_x, from_y), (to_x, to_y) = piece.unit.at, stroke.first, stroke.last
        return max(0, x + to_x - from_x), max(0, y + to_y - from_y)

    def _look(self, table: Table) -> tuple[Token, int]:
        """Its token, and its squares a side. These are kept until the next edit."""
        parts, kind = self.reading.parts, str(table.get("kind", "human"))
        if self._looks[0] != (self.reading, self.party):
            self._looks = (self.reading, self.party), {}
        looks, wanted = self._looks[1], repr(table)
        if wanted not in looks:
            looks[wanted] = Token("person"), 1
            keys = (*parts.house.system.statistics, KEY)
            own = {key: value for key, value in table.items() if key in keys}
            with suppress(BadInput):
                house = parts.house.with_kinds(self.party.kinds)
                body = house.body(kind, own, parts.square)
                chosen = house.laid_over(house.kind(kind), own).token
                looks[wanted] = token_of(kind, chosen, body), body.span
        return looks[wanted]

    def _token(self, table: Table, side: str, size: int) -> Surface:
        sides = dict.fromkeys((*self.reading.state.sides, self.side, side))
        return tokens.token_for(self._look(table)[0], theme.livery(side, [*sides]), size)


def _called(table: Table) -> str:
    return str(table.get("name") or str(table.get("kind", "human")).capitalize())
