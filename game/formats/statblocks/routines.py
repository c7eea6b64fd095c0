"""Writes the entries that only use others: Multiattack, and many legendary actions."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.engine.names import short
from game.formats.statblocks.actions import IN_PART
from game.formats.statblocks.blocks import Entry
from game.formats.statblocks.casting import spell_named
from game.formats.statblocks.draft import Draft, Table, usage
from game.formats.statblocks.parts import Replacement, Use

Slots = list[tuple[str, ...]]
"""For each use in a routine, the abilities that it may be."""
_MOST_USES = 12
_LEVEL = re.compile(r"(?i) ?\(level (\d) version\)")


def write_multiattack(draft: Draft, entry: Entry) -> None:
    read = entry.reading.multiattack
    assert read
    routines = [_slots(draft, routine) for routine in read.routines]
    for replacement in read.replacements:
        routines = [new for old in routines for new in _replaced(draft, old, replacement)]
    texts = [_text(slots) for slots in routines if 1 < len(slots) <= _MOST_USES]
    if texts:
        draft.add("multiattack", *texts)
    if entry.reading.left_over or any(len(slots) > _MOST_USES for slots in routines):
        draft.leave_out(entry.name, [IN_PART] if texts else [])
    elif not texts and any(sum(use.count for use in uses) > 1 for uses in read.routines):
        draft.leave_out(entry.name)


def names_for(draft: Draft, use: Use) -> tuple[str, ...]:
    """What it may be, of all that is played. The rest is listed under its own name."""
    if use.spell:
        spells = _LEVEL.sub("", use.spell).lower().split(" or ")
        had = {row["spell"] for row in draft.kind.get("innate", ())}
        return tuple(
            name for spell in spells if (name := spell_named(draft, spell)) in had and name
        )
    return tuple(name for entry in use.names for name in draft.written.get(entry, ()))


def _slots(draft: Draft, uses: Sequence[Use]) -> Slots:
    return [names for use in uses if (names := names_for(draft, use)) for _ in range(use.count)]


def _replaced(draft: Draft, slots: Slots, replacement: Replacement) -> Iterator[Slots]:
    old = set(names_for(draft, Use(1, replacement.of)) or draft.kind.get("strikes", ()))
    places = [place for place, names in enumerate(slots) if old.intersection(names)]
    options = [_slots(draft, [option]) for option in replacement.options]
    singles = tuple(name for option in options if len(option) == 1 for name in option[0])
    # Where the attacks differ, any sort of them may be the one that is given up.
    lasts = {slots[place]: place for place in places}.values()
    if replacement.count > 1 or not places:
        yield slots
    elif replacement.any_number:
        yield [names + singles if place in places else names for place, names in enumerate(slots)]
    else:
        for last in lasts:
            yield [*slots[:last], slots[last] + singles, *slots[last + 1 :]]
    given_up = places[-replacement.count :]
    kept = [names for place, names in enumerate(slots) if place not in given_up]
    for option in options:
        if option and len(given_up) == replacement.count and (given_up[1:] or option[1:]):
            yield kept + option


def _text(slots: Slots) -> str:
    counted = (
        (len(list(same)), " or ".join(dict.fromkeys(map(short, names))))
        for names, same in groupby(slots)
    )
    return " + ".join(f"{count} {names}" if count > 1 else names for count, names in counted)


def write_use(draft: Draft, entry: Entry) -> None:
    """An entry such as "makes one Tail attack", at another cost than the attack's own."""
    read = entry.reading.multiattack
    assert read
    tables: dict[str, Table] = {}
    if not entry.reading.left_over and all(len(routine) == 1 for routine in read.routines):
        for (use,) in read.routines:
            for name in names_for(draft, use):
                tables[name] = _another_way(draft, name, use, usage(entry))
    added = [
        draft.add_ability(called(entry, name, len(tables)), table) for name, table in tables.items()
    ]
    if not added or not all(added):
        draft.leave_out(entry.name)


def called(entry: Entry, name: str, among: int) -> str:
    """An entry that offers several things is an ability for each."""
    return entry.name if among == 1 else f"{entry.name} {short(name)}"


def _another_way(draft: Draft, name: str, use: Use, terms: Table) -> Table:
    if use.spell:
        own = next(row for row in draft.kind["innate"] if row["spell"] == name)
        level = int(found[1]) if (found := _LEVEL.search(use.spell)) else own.get("level")
        table = {"like": name, "uses": own.get("uses", "at will"), **terms}
        return table | ({"level": level} if level else {})
    own = draft.abilities.get(name, {})
    if "target" in own and (use.count > 1 or "uses" in own):
        # A use step spends the other ability's own uses.
        return {**terms, "target": own["target"], "steps": [{"use": name}] * use.count}
    return {"like": name, **terms}
