"""What a scenario file changes in the map and the parties that it borrows from."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from game.errors import BadInput, choose, quoted, within
from game.formats.tiled.encounter import Encounter
from game.formats.unit_names import Namer
from game.formats.units import Entry
from game.grid.squares import edge
from game.tables import by_key, key_of


class Removals(Struct, frozen=True, kw_only=True):
    units: tuple[str, ...] = ()
    edges: tuple[str, ...] = ()
    objectives: bool = False
    lights: bool = False
    notes: bool = False
    items: bool = False
    surfaces: bool = False
    triggers: bool = False
    encounter: bool = False
    """All that happens on the map: everything but its ground, its walls and its lights."""


def without_removed(drawn: Encounter, removed: Removals) -> Encounter:
    """The map, less each sort of thing that the file removes all of."""
    if removed.encounter:
        drawn = Encounter(drawn.board, drawn.open_doors, drawn.assumed, lights=drawn.lights)
    return drawn._replace(
        lights=() if removed.lights else drawn.lights,
        notes=() if removed.notes else drawn.notes,
        items=() if removed.items else drawn.items,
        surfaces=() if removed.surfaces else drawn.surfaces,
        triggers=() if removed.triggers else drawn.triggers,
    )


def without_edges(drawn: Encounter, names: Sequence[str]) -> Encounter:
    """A door that is hung where the map's was removed starts shut, and has no lock of the map's."""
    gone = set(map(edge, names))
    return drawn._replace(
        open_doors=tuple(at for at in drawn.open_doors if at not in gone),
        doors=[door for door in drawn.doors if door[1] not in gone],
    )


def named(entries: Sequence[Entry], kinds: Collection[str]) -> list[Entry]:
    """Each with its name written in, so that taking one away does not renumber the rest."""
    namer = Namer()
    found = []
    for place, table in entries:
        with within(place):
            own = by_key(table)
        if isinstance(name := own.get("name", ""), str) and not name.strip():
            kind = str(own.get("kind", "human"))
            with suppress(BadInput):  # Mustering it will complain.
                kind = choose("kind", kind, kinds)
            own["name"] = namer.name(kind)
        found.append(Entry(place, own))
    return found


def name_of(entry: Entry) -> str:
    return " ".join(str(entry.table["name"]).split())


def amended(
    entries: Sequence[Entry], changes: Mapping[str, Mapping[str, object]], removed: Sequence[str]
) -> dict[int, Entry]:
    """The named entries that remain, as changed, by their place in `entries`."""
    numbers = {name_of(entry): number for number, entry in enumerate(entries)}
    found = dict(enumerate(entries))
    for name, table in changes.items():
        with within("change"):
            number = numbers[choose("unit", name, numbers)]
        place, own = found[number]
        blanks = {key_of(word) for word, value in table.items() if value == ""}
        with within(f"change {quoted(name)}"):
            merged = {
                key: value for key, value in {**own, **by_key(table)}.items() if key not in blanks
            }
        found[number] = Entry(f"{place}, as changed", {"name": own["name"], **merged})
    for name in removed:
        with within("remove"):
            found.pop(numbers[choose("unit", name, numbers)], None)
    return found
