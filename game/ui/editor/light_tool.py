"""The lighting of the map and of its areas, fog, and the lights that stand and hang about."""

from functools import partial
from typing import ClassVar, get_args

from pygame import Surface

from game.errors import choose
from game.formats import lights
from game.formats.drafts.draft import Table
from game.formats.drafts.fields import Field
from game.formats.drafts.lamps import PORTABLE, drawn_at, light_kinds, walls_of
from game.grid.squares import Box, Square, square_name
from game.render import theme
from game.render.view import View
from game.ui.editor import marks
from game.ui.editor.feature_tool import Feature, FeatureTool, dragged, required
from game.ui.editor.tool import Stroke, is_set
from game.ui.form import Form

_LEVELS: tuple[str, ...] = get_args(lights.Ambient)
_FOGS = {"as usual": None, "on": True, "off": False}
_FLOOR = "the floor"
_BESIDE = 0.27
"""How near a wall, in squares, a click must be to hang a light on it."""
_HUNG = "Click a square for a {}; close to a wall, it hangs there."


class LightTool(FeatureTool):
    name = "Lights"
    keys = ("light",)
    picks: ClassVar = {
        **{
            name.capitalize(): _HUNG.format(name) for name in ("torch", "lantern", "lamp", "candle")
        },
        "Brazier": "Click a square for a brazier.",
        "Fire": "Click a square for a campfire.",
        "Glow": "Click a square for a dim glow, with nothing drawn.",
        "Area": "Drag over ground that has a lighting of its own.",
    }
    area_picks = ("Area",)

    def fill_list(self, form: Form) -> None:
        reading = self.reading
        file, table = reading.parts.file, reading.draft.table
        form.heading("The whole map")
        lighting = Field("lighting", file.lighting, "lighting" in table, lambda: _LEVELS)
        self.field(form, lighting, self._set_lighting, "Lights show only where it is not bright.")
        said = next(word for word, value in _FOGS.items() if value is file.fog)
        fog = Field("Fog", said, "fog" in table, lambda: tuple(_FOGS))
        about = (
            "Under fog, a side knows only of the enemies that it sees. It is usual "
            "where the light is not bright, or where a unit waits or patrols."
        )
        shown = (
            said if file.fog is not None else f"{said}: {'on' if reading.scenario.fog else 'off'}"
        )
        form.row("Fog", shown, partial(self.ask, fog, self._set_fog, about), own=fog.own)
        super().fill_list(form)

    def called(self, feature: Feature) -> str:
        row = feature.row
        name = f"{row.get('lighting')} area" if feature.is_area else row.get("kind", "torch")
        return str(name).capitalize()

    def place(self, stroke: Stroke) -> None:
        if self.pick == "Area":
            level = "dim" if self.reading.parts.file.lighting == "dark" else "dark"
            self.add("light", {"squares": dragged(stroke), "lighting": level}, selects=True)
            return
        kind = "campfire" if self.pick == "Fire" else self.pick.casefold()
        (x, y), (column, row) = stroke.points[-1], stroke.last
        apart = {"north": y - row, "south": row + 1 - y, "west": x - column, "east": column + 1 - x}
        near = [side for side in self._walls(stroke.last) if apart[side] < _BESIDE]
        wall = min(near, key=apart.__getitem__) if near and kind in PORTABLE else None
        self.add("light", {"at": square_name(stroke.last), "kind": kind, "wall": wall})
        if self.reading.scenario.lighting.is_bright:
            self.shell.tell("The map is bright all over. Make it dim or dark to see this light.")

    def moved(self, feature: Feature, to: Square) -> Table:
        wall = feature.row.get("wall")
        return {"at": square_name(to), "wall": wall if wall in self._walls(to) else None}

    def ground(self, feature: Feature) -> list[Box]:
        boxes = super().ground(feature)
        at = None if feature.is_area else drawn_at(self.reading.scenario, feature.row)
        return [*boxes, Box(*at)] if at else boxes

    def mark(self, surface: Surface, view: View) -> None:
        for feature in self.features():
            if feature.is_area:
                level = str(feature.row.get("lighting"))
                marks.area(surface, view, self.ground(feature), level, theme.SOFT)
        super().mark(surface, view)

    def fill_feature(self, form: Form, feature: Feature) -> None:
        row, setting = feature.row, partial(self.setting, form, feature)
        if feature.is_area:
            level = Field("lighting", row.get("lighting"), False, lambda: _LEVELS)
            setting(level, "A later area lies over an earlier one.", required)
            return
        kind = str(row.get("kind", "torch")).casefold()
        kinds = Field("kind", kind, False, lambda: tuple(light_kinds()))
        self.field(form, kinds, partial(self._set_kind, feature))
        walls = [side for box in super().ground(feature) for side in self._walls(box[:2])]
        if walls or "wall" in row:
            hung = Field("Wall", row.get("wall", _FLOOR), "wall" in row, lambda: (_FLOOR, *walls))
            self.field(form, hung._replace(key="Hangs on"), partial(self._hang, feature))
        if kind in PORTABLE:
            lit = Field("Burning", is_set(row.get("lit", True)), "lit" in row, tuple)
            self.field(form, lit, lambda on: self.change(feature, {"lit": None if on else False}))
        form.heading("In place of its kind's")
        abouts = {
            "bright": "How far it gives bright light, as in 20 ft.",
            "dim": "How much farther it gives dim light.",
            "colour": "Such as blue or #ffb060. It changes only the picture.",
        }
        for key, about in abouts.items():
            setting(Field(key, row.get(key), key in row, tuple, prose=key == "colour"), about)
        sun = Field("sunlight", is_set(row.get("sunlight")), "sunlight" in row, tuple)
        setting(sun, "", lambda on: on or None)

    def _walls(self, at: Square) -> list[str]:
        return walls_of(self.reading.scenario.board, at)

    def _hang(self, feature: Feature, side: object) -> None:
        self.change(feature, {"wall": None if side == _FLOOR else side})

    def _set_kind(self, feature: Feature, kind: object) -> None:
        self.change(feature, {"kind": kind} | ({} if kind in PORTABLE else {"lit": None}))

    def _set_lighting(self, level: object) -> None:
        self.desk.apply(self.desk.draft.set(lighting=level))

    def _set_fog(self, word: object) -> None:
        self.desk.apply(
            self.desk.draft.set(fog=_FOGS[choose("fog", str(word or "as usual"), _FOGS)])
        )
