"""Musters the statistics that play may call for: of units that are summoned, and of forms."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from game.effects.library import Library, equipped, library_of
from game.effects.shapes import blend, spare
from game.effects.summons import Split, Summon
from game.engine.scenario import Scenario
from game.engine.unit import Unit
from game.errors import quoted
from game.formats import units
from game.formats.house import House
from game.grid.board import Board

_ROOM = 64


def with_spares(scenario: Scenario, house: House) -> Scenario:
    """A kind that is mustered may call for others in its turn."""
    library, system = library_of(scenario.system), scenario.system
    if not library or not library.changes_units:
        return scenario
    sheets, spares = dict(scenario.sheets), dict(scenario.spares)
    while kinds := [kind for kind in _kinds(library) if spare(kind) not in spares]:
        for kind in dict.fromkeys(kinds):
            entry = units.Entry(f"the form or summons {quoted(kind)}", {"kind": kind})
            spares[spare(kind)], sheets[spare(kind)] = muster_alone(entry, house, scenario.square)
        system = equipped(system, sheets.values())
        library = library_of(system) or library
    # A blend, whose key has a colon after its owner's, owns no forms itself.
    owners = {key: sheet for key, sheet in sheets.items() if ":" not in key[1:]}
    for status, trait in library.traits.items():
        if trait.form:
            for key, own in owners.items():
                model = sheets[spare(trait.form.kind)]
                sheets[blend(key, status)] = _keeping(model, own, trait.form.keeps)
    if any(isinstance(step, Split) for step in library.all_steps):
        spares |= scenario.start.units
    return replace(scenario, system=system, sheets=sheets, spares=spares)


def muster_alone(entry: units.Entry, house: House, square: int) -> tuple[Unit, Any]:
    """A unit that has no square yet, and its statistics."""
    room = Board.from_text("\n".join(["." * _ROOM] * _ROOM))
    one = units.muster([entry._replace(table={**entry.table, "at": "A1"})], house, room, square)
    (unit,) = one.start.units.values()
    return unit, one.sheets[unit.name]


def _kinds(library: Library) -> list[str]:
    summoned = (step.summon for step in library.all_steps if isinstance(step, Summon))
    return [*summoned, *(trait.form.kind for trait in library.traits.values() if trait.form)]


def _keeping(model: Any, own: Any, keeps: tuple[str, ...]) -> Any:
    """A key that this system's units lack is passed over, so that one form serves under all."""
    fields = (field for field in structs.fields(own) if field.encode_name in keeps)
    return structs.replace(model, **{field.name: getattr(own, field.name) for field in fields})
