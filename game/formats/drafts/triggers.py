"""A trigger's cue, and the ready-made triggers that an author starts from."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from game.effects.scenario_triggers import ScenarioTrigger
from game.errors import BadInput
from game.formats.drafts import features, steps
from game.formats.drafts.draft import Table, revised
from game.formats.drafts.reading import Reading
from game.grid.board import DOORS, Barrier
from game.grid.squares import Box, Edge, area_name, edge, edge_name
from game.tables import read_table

CUES = {
    "enter": "A unit enters an area",
    "round": "A round starts",
    "open": "A door is opened",
    "pull": "A lever is pulled",
    "down": "A unit or a wave falls",
    "": "Another trigger sets it off",
}
FIRST_STEP = {"say": "Something stirs."}
"""What a new trigger does until it is given a step of its own."""
_TRAP_KEYS = "trap", "dc", "known_to"


class Starter(NamedTuple):
    name: str
    hint: str
    """How to put it on the board."""


STARTERS = {
    "Pit trap": Starter("the pit", "Drag over the pit."),
    "Dart trap": Starter("the darts", "Drag over the pressure plate."),
    "Alarm": Starter("the alarm", "Drag over the tripwire."),
    "Lever": Starter("the lever", "Click the lever's square. It works the nearest door."),
    "Collapsing floor": Starter("the weak floor", "Drag over the floor that gives way."),
    "A wave enters": Starter("the signal", "Drag over the ground that calls the wave."),
    "Narration": Starter("the scene", "Drag over the ground on which it is read."),
}


def started(reading: Reading, starter: str, box: Box) -> Table:
    """Only the players set off what lies on the ground, since monsters know their own lair."""
    ground, players = [area_name(box)], reading.scenario.players
    when = dict(revised({}, {"enter": ground, "side": players or None}))
    table: dict[str, object] = {"name": unused(reading, STARTERS[starter].name), "when": when}
    falls = {"save": "dexterity", "dc": 13, "fail": [{"fall": "10 ft"}]}
    if starter == "Pit trap":
        return table | {"dc": 13, "steps": [falls]}
    if starter == "Dart trap":
        darts = {"attack": 5, "hit": [{"damage": "d4 piercing + d6 poison"}]}
        return table | {"dc": 15, "repeat": True, "steps": [darts]}
    if starter == "Collapsing floor":
        told = [{"say": "The floor gives way."}, falls, {"terrain": "gap", "at": ground}]
        return table | {"area": ground, "steps": told}
    if starter == "Alarm":
        others = [side for side in reading.state.sides if side != players]
        if not others:
            raise BadInput("An alarm wakes the other side. Place its units first.")
        return table | {"trap": True, "steps": [{"say": "A bell rings."}, {"wake": others}]}
    if starter == "A wave enters":
        if not (waves := steps.choices(reading, "arrivals")):
            raise BadInput("Nobody is waiting to arrive. In Units, give a unit a wave first.")
        return table | {"steps": [{"enter": [waves[0]]}]}
    if starter == "Lever":
        board = reading.scenario.board
        gates = list(board.barriers(Barrier.PORTCULLIS)) or list(doors(reading))
        door = min(gates, key=lambda at: box.apart(Box.around(*at)), default=None)
        works = {"toggle": [edge_name(door)]} if door else {"say": "Something clicks."}
        lever = {"pull": area_name(Box(box.x, box.y))}
        return table | {"when": lever, "repeat": True, "steps": [works]}
    return table | {"steps": [FIRST_STEP]}


def cue(trigger: Table) -> str:
    """One of `CUES`."""
    when = features.table_of(trigger.get("when"))
    return next((key for key in CUES if when.get(key)), "")


def with_cue(reading: Reading, trigger: Table, key: str, value: object) -> Table:
    """The keys to change so that this sets it off instead."""
    when = features.table_of(trigger.get("when"))
    side = None if key in ("", "round", "down") and key != cue(trigger) else when.get("side")
    values: dict[str, object] = {"when": dict(revised({}, {key: value, "side": side})) or None}
    if key not in ("enter", "open"):
        values |= dict.fromkeys(_TRAP_KEYS)
    if not key and not trigger.get("name"):
        values["name"] = unused(reading, "the event")
    return values


def is_trap(trigger: Table) -> bool:
    with suppress(BadInput):
        return read_table(trigger, ScenarioTrigger).is_trap
    return False


def ground(trigger: Table) -> list[Box]:
    """The squares of its cue."""
    when = features.table_of(trigger.get("when"))
    door = [Box.around(*at) for at in edges(when.get("open"))]
    return [*features.areas(when.get("enter")), *features.areas(when.get("pull")), *door]


def edges(value: object) -> Iterator[Edge]:
    """Those of its words that name edges."""
    for name in features.words(value):
        with suppress(BadInput):
            yield edge(name)


def doors(reading: Reading, near: Box | None = None) -> Iterator[Edge]:
    board = reading.scenario.board
    return (at for kind in DOORS for at in board.barriers(kind, near or board.box))


def unused(reading: Reading, name: str) -> str:
    rows = features.rows(reading.draft, reading.parts, "trigger")
    taken = {str(row.get("name", "")).casefold() for row in rows}
    tries = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(attempt for attempt in tries if attempt.casefold() not in taken)
