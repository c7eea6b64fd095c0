"""What can be set on a unit or in the options, for any rule system, and to what."""

import math
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.effects.library import library_of
from game.errors import BadInput
from game.formats.drafts.draft import Draft, Table
from game.formats.drafts.reading import Piece, Reading
from game.formats.drafts.writer import inline
from game.formats.house import house_rules
from game.formats.names import as_typed
from game.tables import as_table, by_key, read_flag, read_words

_NONSENSE = "\N{REPLACEMENT CHARACTER}"


class Field(NamedTuple):
    key: str
    value: object
    own: bool
    """Whether the draft sets it, as opposed to a kind or the rules."""
    choices: Callable[[], tuple[str, ...]]
    """The words that it may be. None at all, if it is a number or free text."""
    prose: bool = False
    """Whether it is always text, even if it begins as a number or a list would."""

    @property
    def label(self) -> str:
        if not self.key.islower():  # It is a label already.
            return self.key
        initials = len(self.key) <= 3 and self.key not in ("at", "fly", "web")
        return self.key.upper() if initials else self.key.replace("_", " ").capitalize()

    @property
    def many(self) -> bool:
        return isinstance(self.value, tuple | list) and not self.nested

    @property
    def nested(self) -> bool:
        """Whether commas alone cannot set its parts apart, so that it is typed as in the file."""
        if isinstance(self.value, tuple | list) and any("," in str(part) for part in self.value):
            return True
        parts = self.value if isinstance(self.value, tuple | list) else [self.value]
        return any(isinstance(part, Mapping | Struct) for part in parts)

    @property
    def text(self) -> str:
        if self.nested:
            return inline(msgspec.to_builtins(self.value)) if self.value else ""
        if isinstance(self.value, tuple | list):
            return ", ".join(map(str, self.value))
        if isinstance(self.value, bool):
            return "yes" if self.value else "no"
        if isinstance(self.value, float):
            return f"{self.value:g}"
        return "" if self.value is None else str(self.value)

    def read(self, text: str) -> object:
        """What typing `text` means, as the file should hold it. A blank is None."""
        if not (text := text.strip()):
            return None
        if self.prose:
            return text
        if self.nested or text[0] in "[{":
            try:
                return tomllib.loads(f"value = {text}")["value"]
            except tomllib.TOMLDecodeError:
                raise BadInput("that is no table. Write one as in { darkvision = 60 }.") from None
        if isinstance(self.value, bool):
            return read_flag(text)
        if self.many:
            return list(read_words(text))
        if isinstance(self.value, str):
            return text
        for number in int, float:
            with suppress(ValueError, OverflowError):
                if math.isfinite(value := number(text)):
                    return value
        return text


def with_rules(draft: Draft, name: str) -> Draft:
    """`name` is a system's, or a house-rules file's as the user would type it."""
    system, file = house_rules(name, across=True).system, as_typed(name).absolute()
    is_file = file.suffix.casefold() == ".toml"
    return draft.set(rules=draft.name_for(file) if is_file else system.name)


def with_options(reading: Reading, values: Table) -> Draft:
    """Numbers and switches are written as such. None gives an option back to the rules."""
    given = {key: value for key, value in values.items() if value is not None}
    checked = reading.parts.house.with_options(given).options
    typed = {a: None if b is None else checked.get(a, b) for a, b in by_key(values).items()}
    return reading.draft.set_in("options", typed)


def statistics(reading: Reading, piece: Piece) -> list[Field]:
    house = reading.parts.house
    kind = piece.unit.kind if piece.unit.kind in house.kinds else "human"
    mustered = reading.scenario.sheets.get(piece.unit.name)
    if mustered and not piece.fault:
        sheet = as_table(mustered)
    else:
        sheet = _sheet(reading, kind) | dict(piece.table)
    others = tuple(other.unit.name for other in reading.pieces if other is not piece)
    return _statistics(reading, kind, sheet, piece.table, others)


def of_kind(reading: Reading, kind: str, own: Table) -> list[Field]:
    """`own` is the draft's table for it."""
    every = _statistics(reading, kind, _sheet(reading, kind) or own, own, ())
    return [field for field in every if field.key != "engaged"]


def _sheet(reading: Reading, kind: str) -> dict[str, object]:
    with suppress(BadInput):
        return as_table(reading.parts.house.body(kind, {}, reading.parts.square).sheet)
    return {}


def _statistics(
    reading: Reading, kind: str, sheet: Table, own: Table, others: tuple[str, ...]
) -> list[Field]:
    house, square = reading.parts.house, reading.parts.square

    def muster(own: dict[str, str]) -> dict[str, object]:
        return as_table(house.body(kind, own, square).sheet)

    def field(key: str) -> Field:
        def choices() -> tuple[str, ...]:
            words = house.system.vocabulary.get(key) or _accepted(lambda: muster({key: _NONSENSE}))
            if key == "engaged":
                return others
            if key in ("abilities", "spells") and (library := library_of(house.system)):
                # The scenario's own would be lost among hundreds.
                return tuple(sorted(words, key=lambda word: word not in library.users))
            # Each facing has an abbreviation as well.
            return words[:8] if key == "facing" else words

        return Field(key, sheet.get(key), key in own, choices)

    return [field(key) for key in house.system.statistics]


def options(reading: Reading) -> list[Field]:
    house, own = reading.parts.house, reading.draft.table.get("options", {})

    def field(key: str, value: object) -> Field:
        def choices() -> tuple[str, ...]:
            return _accepted(lambda: house.with_options({key: _NONSENSE}))

        return Field(key, value, key in own, choices)

    return [
        field(key, value)
        for key, value in house.options.items()
        if key in house.system.played_options
    ]


def _accepted(attempt: Callable[[], object]) -> tuple[str, ...]:
    """The words that the rules suggest for a nonsense one, so that no list is kept twice."""
    try:
        attempt()
    except BadInput as error:
        cause: BaseException | None = error
        while isinstance(cause, BadInput):
            if cause.known:
                return cause.known
            cause = cause.__cause__
    return ()
