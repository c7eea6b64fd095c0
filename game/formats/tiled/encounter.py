"""What a Tiled map means to the rules: its terrain, walls, doors, units and objectives."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import NamedTuple

from game.effects.reading import check_depth
from game.effects.scenario_triggers import ScenarioTrigger
from game.errors import BadInput, quoted, within
from game.formats.lights import Placed
from game.formats.tiled import triggers
from game.formats.tiled.objects import Shape
from game.formats.tiled.reader import TiledMap
from game.formats.tiled.spelling import is_near, is_surface
from game.formats.tiled.survey import survey
from game.formats.units import Entry, item_names
from game.grid.board import Board
from game.grid.squares import Edge, square_name
from game.tables import keys, read_table

_DOOR_KEYS = ("locked", "stuck", "key", "dc", "known_to")


class Encounter(NamedTuple):
    board: Board
    open_doors: Sequence[Edge] = ()
    assumed: Sequence[str] = ()
    units: Sequence[Entry] = ()
    items: Sequence[Entry] = ()
    lights: Sequence[Entry] = ()
    objectives: Sequence[Entry] = ()
    notes: Sequence[Entry] = ()
    triggers: Sequence[Entry] = ()
    surfaces: Sequence[tuple[str, str, str]] = ()
    """Each shape that describes a face to climb: its place, its words, and its area."""
    doors: Sequence[tuple[str, Edge, Mapping[str, object]]] = ()
    """Each door that says more than whether it is open: its place, its edge, and what it says."""


def board(tiled: TiledMap, parts: int) -> Board:
    """The board, with each tile cut into `parts` by `parts` squares."""
    return survey(tiled, parts).board


def read(tiled: TiledMap, parts: int, named_as: str = "") -> Encounter:
    """`named_as` is how complaints name the map, where it is not the scenario itself."""

    def place(shape: Shape) -> str:
        return f"{named_as}: {shape.place}" if named_as else shape.place

    def entries(kind: str) -> Iterator[Entry]:
        for shape in _shapes(tiled, kind):
            corners = _corners(shape, parts)
            where = {"squares": [":".join(corners)]} if kind == "objective" else {"at": corners[0]}
            name = {"name": shape.name} if shape.name or kind != "objective" else {}
            yield Entry(place(shape), {**name, **shape.said, **where})

    def devices() -> Iterator[Entry]:
        for shape in (*_shapes(tiled, "trigger"), *_shapes(tiled, "lever")):
            if triggers.has_steps(shape.said):
                corners = _corners(shape, parts)
                with within(shape.place):
                    table = triggers.as_table(shape.kind, shape.name, shape.said, corners)
                    check_depth(table)
                    read_table(table, ScenarioTrigger)
                yield Entry(place(shape), table)

    shapes = (shape for layer in tiled.layers for shape in layer.shapes)
    faces = ((shape, words) for shape in shapes if (words := shape.said.get("surface")))
    missing = [f"The terrain is drawn plain, since {trouble}" for trouble in tiled.troubles]
    with within(named_as) if named_as else nullcontext():
        found = survey(tiled, parts)
        return Encounter(
            found.board.with_open(()),
            open_doors=tuple(sorted(found.board.open_doors)),
            assumed=[*missing, *tiled.guesses, *found.assumed, *_passed_over(tiled)],
            units=list(entries("unit")),
            items=list(entries("item")),
            lights=[
                Entry(place(shape), _light(shape, parts))
                for shape in _shapes(tiled, "light")
                if tiled.ours and not _foreign_keys(shape)
            ],
            objectives=list(entries("objective")),
            notes=[
                Entry(place(shape), {"at": at, "name": shape.name, "text": text})
                for shape in _shapes(tiled, "note")
                if (text := shape.said.get("text")) and (at := _spot(shape, parts, found.board))
            ],
            triggers=list(devices()) if tiled.ours else (),
            surfaces=[
                (place(shape), words, ":".join(_corners(shape, parts)))
                for shape, words in faces
                if tiled.ours or is_surface(words)
            ],
            doors=[
                (place(shape), at, said)
                for at, shape in found.doors.items()
                # Another game's door may say anything under these names.
                if tiled.ours
                if (said := {key: shape.said[key] for key in _DOOR_KEYS if key in shape.said})
            ],
        )


def _light(light: Shape, parts: int) -> dict[str, object]:
    if "lighting" in light.said:
        return {"squares": [":".join(_corners(light, parts))], "lighting": light.said["lighting"]}
    return {**light.said, "at": _corners(light, parts)[0]}


def _foreign_keys(light: Shape) -> list[str]:
    """Another program may have lights of its own on the same map."""
    return [key for key in light.said if key not in (*keys(Placed), "lighting")]


def _passed_over(tiled: TiledMap) -> Iterator[str]:
    if tiled.ours:
        for light in _shapes(tiled, "light"):
            for key in _foreign_keys(light)[:1]:
                yield f"Passed over {light.place}: a light has no property {quoted(key)}."
    for layer in tiled.layers:
        kinds = {
            shape.kind for shape in layer.shapes if not tiled.ours and _is_another_games(shape)
        }
        for kind in sorted(kinds):
            yield f"Layer {quoted(layer.name)}: an {kind} of another game's is passed over."
        if tiled.ours:
            for shape in layer.shapes:
                if shape.kind in ("trigger", "lever") and not triggers.has_steps(shape.said):
                    yield f"Passed over {shape.place}: it does nothing. Give it 'steps' or 'say'."


def _is_another_games(shape: Shape) -> bool:
    if shape.kind == "item":
        return not is_near(shape.properties.get("name") or shape.name, item_names())
    return shape.kind == "objective" and "goal" not in shape.properties


def _shapes(tiled: TiledMap, kind: str) -> Iterator[Shape]:
    shapes = (shape for layer in tiled.layers for shape in layer.shapes if shape.kind == kind)
    return (shape for shape in shapes if tiled.ours or not _is_another_games(shape))


def _spot(shape: Shape, parts: int, on: Board) -> str | None:
    """The square of a note, unless it is written in the margin."""
    x, y = (
        math.floor((min(along) + max(along)) * parts / 2)
        for along in zip(*shape.outline, strict=True)
    )
    return square_name((x, y)) if on.box.holds((x, y)) else None


def _corners(shape: Shape, parts: int) -> tuple[str, str]:
    """The top-left and bottom-right squares that a shape stands on."""
    first, last = [], []
    for along in zip(*shape.outline, strict=True):
        low, high = min(along) * parts, max(along) * parts
        # Anything up to a square across is where its middle is; a bigger one, by its sides.
        start = math.floor((low + high) / 2 if high - low <= 1 else low + 0.5)
        first.append(start)
        last.append(max(start, math.floor(high + 0.5) - 1))
    if min(first) < 0:
        raise BadInput(f"{shape.place}: it is off the map. Move it onto the map in Tiled.")
    return square_name((first[0], first[1])), square_name((last[0], last[1]))
