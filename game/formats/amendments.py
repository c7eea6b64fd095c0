"""What a scenario file changes in the map and the parties that it borrows from."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from game.errors import BadInput, choose, quoted, within
from game.formats.unit_names import Namer
from game.formats.units import Entry
from game.tables import by_key, key_of


class Removals(Struct, frozen=True, kw_only=True):
    units: tuple[str, ...] = ()
    edges: tuple[str, ...] = ()
    objectives: bool = False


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
    numbers = {name_of(it): number for number, it in enumerate(entries)}
    found = dict(enumerate(entries))
    for name, table in changes.items():
        with within("change"):
            number = numbers[choose("unit", name, numbers)]
        place, own = found[number]
        blanks = {key_of(word) for word, it in table.items() if it == ""}
        with within(f"change {quoted(name)}"):
            merged = {key: it for key, it in {**own, **by_key(table)}.items() if key not in blanks}
        found[number] = Entry(f"{place}, as changed", {"name": own["name"], **merged})
    for name in removed:
        with within("remove"):
            found.pop(numbers[choose("unit", name, numbers)], None)
    return found
