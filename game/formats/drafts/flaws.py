"""Finds which lights, notes, items, doors and triggers are wrong, so that the rest still show."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats import definitions, doors, lights, units
from game.formats.drafts import features
from game.formats.drafts.draft import Draft, Table
from game.formats.remarks import remarks
from game.formats.scenario import Parts
from game.formats.units import Entry

_PLACED = "light", "note", "item"


class Flaw(NamedTuple):
    key: str
    """Such as "light" or "trigger"."""
    number: int
    """Among the `features.rows` of that key, or the tables under `door`."""
    message: str


def bare(parts: Parts) -> Parts:
    """With only the ground and the rules."""
    file = replace(parts.file, tactics={}, door={}, trigger=(), light=(), note=(), item=())
    return parts._replace(
        file=file, drawn=parts.drawn._replace(doors=(), lights=(), notes=(), items=())
    )


def find(draft: Draft, parts: Parts, scenario: Scenario) -> tuple[Flaw, ...]:
    """`scenario` is a bare one, whose start has every unit."""
    found = []
    for key, number, attempt in _attempts(draft, parts, scenario):
        try:
            attempt()
        except BadInput as error:
            found.append(Flaw(key, number, str(error)))
    return tuple(found)


def without(draft: Draft, parts: Parts, flaws: tuple[Flaw, ...]) -> Iterator[Parts]:
    """The parts that are sound: ever more of them, since the later ones may need a unit."""
    wrong = {flaw[:2] for flaw in flaws}
    sound = bare(parts)
    placed = {
        key: tuple(
            dict(row)
            for number, row in enumerate(features.rows(draft, parts, key))
            if (key, number) not in wrong
        )
        for key in _PLACED
    }
    yield (sound := sound._replace(file=replace(sound.file, **placed)))
    listed = enumerate(parts.file.door.items())
    said = {name: table for number, (name, table) in listed if ("door", number) not in wrong}
    drawn = sound.drawn._replace(doors=parts.drawn.doors)
    yield (sound := sound._replace(file=replace(sound.file, door=said), drawn=drawn))
    triggers = tuple(
        _idle(table) if ("trigger", number) in wrong else table
        for number, table in enumerate(parts.file.trigger)
    )
    yield sound._replace(file=replace(sound.file, trigger=triggers))


def _attempts(
    draft: Draft, parts: Parts, scenario: Scenario
) -> Iterator[tuple[str, int, Callable[[], object]]]:
    board, start, house = scenario.board, scenario.start, parts.house

    def read_placed(key: str, entry: Entry) -> None:
        items, lamps = lights.among([entry]) if key == "item" else ([], [entry])
        if key == "note":
            list(remarks([entry], (), board, replace(start, units={})))
        else:
            units.items(items, house, board)
            lights.read("bright", lamps, {}, house.system, board)

    def read_triggers(tables: list[Any]) -> None:
        system = definitions.with_triggers(scenario.system, tables)
        definitions.check_on_the_board(dataclasses.replace(scenario, system=system))

    for key in _PLACED:
        for number, row in enumerate(features.rows(draft, parts, key)):
            yield key, number, partial(read_placed, key, Entry(f"{key} {number + 1}", row))
    for number, (name, table) in enumerate(parts.file.door.items()):
        file = replace(parts.file, door={name: table})
        yield "door", number, partial(doors.with_doors, start, board, file, ())
    idle = [_idle(table) for table in parts.file.trigger]
    try:
        read_triggers(idle)
    except BadInput:
        return  # The mistake is in an ability or a trait.
    for number, table in enumerate(parts.file.trigger):
        yield (
            "trigger",
            number,
            partial(read_triggers, [*idle[:number], table, *idle[number + 1 :]]),
        )


def _idle(trigger: Table) -> dict[str, Any]:
    """One that never fires, and keeps the trigger's name and number for the others' sake."""
    name = str(features.table_of(trigger).get("name") or "unnamed")
    return {"name": name[:40], "steps": [{"say": "Nothing happens."}]}
