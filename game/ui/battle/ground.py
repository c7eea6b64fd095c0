"""Draws a battle that is still being set up: its ground, zones, goals and units."""

from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import Rect, Surface, Vector2

from game.battles.battle import Battle, Placed
from game.battles.objectives import SIDES, marked_ground
from game.battles.places import Place
from game.battles.prices import PriceList, scenario_of
from game.battles.writing import as_draft
from game.engine.scenario import Scenario
from game.formats.scenario import load
from game.grid.squares import Box
from game.render import names, overlays, shapes, still, theme, tokens
from game.render.scenery import Scenery
from game.render.view import View
from game.ui.canvas import Canvas

_LARGEST_SQUARE = 90
_GOAL = overlays.Style(theme.GOLD, 0.08, dashes=1, fill=(theme.GOLD, 50))


@cache
def _folder() -> TemporaryDirectory[str]:
    """For maps that are only looked at. It goes when the program ends."""
    return TemporaryDirectory(prefix="footwork-")


def _map_file(place: Place) -> Path | None:
    if not place.field.generated:
        return None
    path = Path(_folder().name, f"{place.name}-{place.seed}.tmx")
    if not path.exists():
        place.field.generated.write(path)
    return path


@lru_cache(maxsize=32)
def ground_of(place: Place) -> Scenario:
    """With nobody on it."""
    path = _map_file(place)
    return load(path) if path else scenario_of(place.field.draft)


def unwritten(battle: Battle, place: Place) -> Scenario:
    """The scenario that the battle will be."""
    return scenario_of(as_draft(battle, Path(_folder().name, "battle.toml"), _map_file(place)))


def token(prices: PriceList, kind: str, side: str, size: int) -> Surface:
    return tokens.token_for(prices.specimens.start.units[kind], theme.LIVERIES[side], size)


@lru_cache(maxsize=4)
def _painted(place: Place, cell: float) -> Surface:
    ground = ground_of(place)
    board = ground.board.box
    picture = Surface((board.width * cell, board.height * cell))
    view = View((0, 0, *picture.size), (0, 0), cell)
    still.draw_position(picture, view, Scenery(ground), ground.start)
    return picture


def draw_ground(canvas: Canvas, frame: Rect, battle: Battle, place: Place) -> View:
    board = battle.field.ends.board.box
    view = View.fitting(frame, board, canvas.px(_LARGEST_SQUARE))
    canvas.surface.blit(_painted(place, view.cell), view.origin)
    canvas.surface.set_clip(view.rect(board))
    for side in SIDES:
        colour = theme.LIVERIES[side].colour
        style = overlays.Style(colour, 0.07, fill=(theme.mix(colour, theme.WHITE, 0.3), 70))
        overlays.region(canvas.surface, view, battle.zone(side), style)
    for area in _goals(battle):
        overlays.region(canvas.surface, view, list(area.squares()), _GOAL)
    canvas.surface.set_clip(None)
    return view


def label_goals(canvas: Canvas, view: View, battle: Battle) -> None:
    """After the units, which may stand all round a camp."""
    canvas.surface.set_clip(view.rect(battle.field.ends.board.box))
    for area, sides in _goals(battle).items():
        text = "HOLD" if len(sides) > 1 else f"{sides[0].upper()}'S GOAL"
        overlays.label(canvas.surface, view, text, view.rect(area).midtop, theme.NIGHT)
    canvas.surface.set_clip(None)


def _goals(battle: Battle) -> dict[Box, list[str]]:
    goals: dict[Box, list[str]] = {}
    for side, area in marked_ground(battle.objective, battle.field).items():
        goals.setdefault(area, []).append(side)
    return goals


def draw_names(canvas: Canvas, view: View, battle: Battle, but: Placed | None) -> None:
    if view.cell < names.LEAST_CELL:
        return
    centres = {unit: view.centre(unit.at, unit.span) for unit in battle.units if unit != but}
    named = tuple(
        names.Named(unit.name, round(x), round(y), round(tokens.width(view, unit.span)))
        for unit, centre in centres.items()
        for x, y in [centre - view.origin]
    )
    plates = names.lay_out(named, view.cell, view.rect(battle.field.ends.board.box).size)
    for unit, centre in centres.items():
        if plate := plates.get(unit.name):
            font, colour = names.font_for(view.cell), theme.LIVERIES[unit.side].colour
            picture = names.plate(plate.text, plate.box.size, font, colour)
            canvas.surface.blit(picture, plate.box.move(centre))


def draw_unit(
    canvas: Canvas,
    view: View,
    battle: Battle,
    unit: Placed,
    *,
    ringed: bool = False,
    centre: Vector2 | None = None,
) -> None:
    centre, corners = centre or view.centre(unit.at, unit.span), theme.LIVERIES[unit.side].corners
    size = round(tokens.width(view, unit.span) / 2) * 2
    shadow = shapes.badge(size, corners, theme.BLACK, 90)
    shapes.stamp(canvas.surface, shadow, centre + Vector2(size / 20))
    if ringed:
        ring = shapes.badge(size + 2 * round(view.cell * 0.1), corners, theme.GOLD)
        shapes.stamp(canvas.surface, ring, centre)
    shapes.stamp(canvas.surface, token(battle.prices, unit.kind, unit.side, size), centre)
