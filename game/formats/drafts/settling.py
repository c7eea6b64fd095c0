"""What the window asks about a scenario that `load` refuses, though it can be opened whole.

That is one with another system's words, or with a value that could mean several things.
"""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats import other_systems
from game.formats.scenario import assemble, gather, load, read
from game.formats.units import Unclear
from game.tables import by_key

# Editing is imported late, since most scenarios open with nothing to settle.
if TYPE_CHECKING:
    from game.formats.drafts.desk import Desk
    from game.formats.drafts.draft import Draft
    from game.formats.drafts.reading import Reading


class Answer(NamedTuple):
    label: str
    draft: "Draft"
    """The scenario with the matter settled that way."""


class Query(NamedTuple):
    title: str
    text: str
    answers: tuple[Answer, ...]


class Opened(NamedTuple):
    """A scenario that can be played as it is, and anything that its file leaves unsettled."""

    scenario: Scenario
    query: Query | None = None
    desk: "Desk | None" = None
    rules: str | None = None
    """What it is played under, if not the rules that its file names."""

    def settle(self, answer: Answer) -> "Opened":
        """Write the answer to the file. A map gets a scenario file beside it."""
        desk = self.desk
        assert desk
        if desk.changed_outside:
            raise BadInput("the file has changed since it was opened. Open it again.")
        desk.apply(answer.draft)
        desk.save(desk.file or _unused(desk.draft.home))
        if self.rules and desk.file:
            return _open_under(desk.file, self.rules)._replace(desk=desk)
        return Opened(desk.reading.scenario, query(desk.reading), desk)


def open_whole(path: str | os.PathLike[str], rules: str | None = None) -> Opened:
    """Raises `BadInput` only for a fault that no answer would put right."""
    if rules:
        return _open_under(path, rules)
    try:
        return Opened(load(path))
    except BadInput:
        desk = _desk(path)
        if desk.reading.faults or desk.reading.dropped or not (asked := query(desk.reading)):
            raise
    return Opened(desk.reading.scenario, asked, desk)


def _open_under(path: str | os.PathLike[str], rules: str) -> Opened:
    """Naming the rules allows any system's words, so only a value can be left to settle."""
    scenario, unclear, _ = read(path, rules=rules, guess=True)
    if not unclear:
        return Opened(scenario, rules=rules)
    desk = _desk(path)
    if desk.reading.faults or desk.reading.dropped:
        return Opened(load(path, rules=rules))  # It cannot be edited, so the value is refused.
    reading = replace(desk.reading, unclear=tuple(unclear))
    return Opened(scenario, _about_a_value(reading, unclear[0]), desk, rules)


def _desk(path: str | os.PathLike[str]) -> "Desk":
    from game.formats.drafts.desk import Desk

    return Desk(path)


def query(reading: "Reading") -> Query | None:
    """The first thing to settle, if there is any."""
    if reading.faults:
        return None
    if reading.unclear:
        return _about_a_value(reading, reading.unclear[0])
    return _about_words(reading)


def _about_a_value(reading: "Reading", first: Unclear) -> Query:
    alike = [value for value in reading.unclear if value[1:] == first[1:]]
    who = first.unit if len(alike) == 1 else f"{first.unit} and {len(alike) - 1} more"
    answers = (Answer(spelt, _respelt(reading, alike, spelt)) for spelt in first.readings)
    text = f"For {who}, {first.question}. Choose one, and it is written to the scenario."
    return Query(f"Which {first.key} is meant?", text, tuple(answers))


def _respelt(reading: "Reading", alike: list[Unclear], spelt: str) -> "Draft":
    """Where the value was typed, if that is in the scenario's own file."""
    from game.formats.drafts import cast

    draft, (_, key, value, _) = reading.draft, alike[0]
    kinds = {name.strip().casefold(): name for name in draft.table.get("kind", {})}
    for piece in reading.pieces:
        if not any(unclear.unit == piece.unit.name for unclear in alike):
            continue
        name = kinds.get(piece.unit.kind, "")
        table = by_key(reading.draft.table["kind"][name]) if name else {}
        if key not in piece.table and table.get(key) == value:
            draft = draft.set_in("kind", {name: table | {key: spelt}})
        else:
            draft = cast.with_values(reading, draft, piece, {key: spelt})
    return draft


def _about_words(reading: "Reading") -> Query | None:
    draft, scenario = reading.draft, reading.scenario
    if reading.parts.file.systems:
        return None
    try:
        parts = gather(draft.home, draft.table, read_map=reading.read_map)
        assemble(parts, list(parts.cast().values()), parts.goals())
    except BadInput as refusal:
        other = other_systems.asked_for(refusal)
    else:
        return None
    if other is None:
        return None
    words = list(dict.fromkeys(gap.what for gap in scenario.unplayed))
    listed = ", ".join(words[:4]) + (", …" if words[4:] else "")
    line = f'systems = ["{scenario.system.name}", "{other}"]'
    text = (
        f"{scenario.system.title} does not play all that this scenario says"
        f"{f' ({listed})' if listed else ''}. The line {line} lets it be played without those."
    )
    answer = Answer("Write that line", draft.set(systems=[scenario.system.name, other]))
    return Query("Words of another system", text, (answer,))


def _unused(path: Path) -> Path:
    number = 1
    free = path
    while free.exists():
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    return free
