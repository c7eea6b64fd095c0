"""A scenario file's table as it stands between edits. An edit makes a new one."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game import bundled
from game.engine.scenario import Fit
from game.errors import within
from game.formats import maps
from game.formats.files import read_bytes, read_toml_text, within_toml
from game.formats.locating import is_map, locate, map_file
from game.formats.names import beside
from game.formats.tokens import rebased
from game.tables import by_key, read_words

Table = Mapping[str, Any]


class Row(dict[str, Any]):
    """A `[[unit]]` or the like. It knows which one it was in the file, and so its comments."""

    def __init__(self, table: Table, origin: int | None = None) -> None:
        super().__init__(table)
        self.origin = origin


@dataclass(frozen=True)
class Source:
    """The file as it was opened."""

    text: str = ""
    table: Table = field(default_factory=dict)
    newline: str = "\n"


@dataclass(frozen=True)
class Draft:
    table: Table
    home: Path
    """The file, which need not exist, to which the file names in the table are relative."""
    source: Source = Source()

    def set(self, **values: object) -> "Draft":
        """With these keys changed. None or an empty list takes a key out."""
        return replace(self, table=revised(self.table, values))

    def set_in(self, key: str, values: Table) -> "Draft":
        """Likewise inside one of its tables."""
        return self.set(**{key: revised(self.table.get(key, {}), values)})

    def rows(self, key: str) -> list[Table]:
        return list(self.table.get(key, ()))

    def set_row(self, key: str, number: int, values: Table | None) -> "Draft":
        """Change a `[[key]]`, or with None remove it."""
        rows = self.rows(key)
        rows[number : number + 1] = [] if values is None else [revised(rows[number], values)]
        return self.set(**{key: rows})

    def add_rows(self, key: str, rows: Sequence[Table]) -> "Draft":
        return self.set(**{key: [*self.rows(key), *map(Row, rows)]})

    def name_for(self, file: Path) -> str:
        """What the table should call a file."""
        try:
            return Path(os.path.relpath(file, self.home.parent)).as_posix()
        except ValueError:  # On another drive.
            return file.absolute().as_posix()

    def fitted(self, fit: Fit) -> "Draft":
        columns, corner = _short(fit.columns, 3), [_short(offset, 1) for offset in fit.corner]
        return self.set(columns=columns, corner=corner if any(corner) else None)

    def moved_to(self, home: Path) -> "Draft":
        """The same scenario, as a file in another place must put it."""
        moved = replace(self, home=home)
        if home.parent == self.home.parent:
            return moved
        table, values = self.table, dict[str, object]()
        if "map" in table:
            file = map_file(self.home, table["map"])
            if file == beside(self.home, table["map"]):  # A bundled map's name holds anywhere.
                values["map"] = moved.name_for(file)
        if table.get("rules", "").strip().casefold().endswith(".toml"):
            values["rules"] = moved.name_for(beside(self.home, table["rules"]))
        if parties := read_words(table.get("include", ())):
            values["include"] = [moved.name_for(beside(self.home, party)) for party in parties]
        if "unit" in table:
            values["unit"] = [
                revised(row, rebased(row, self.home, home)) for row in self.rows("unit")
            ]
        for key in {"kind", "change"} & table.keys():
            values[key] = {name: rebased(row, self.home, home) for name, row in table[key].items()}
        return moved.set(**values)


def revised(table: Table, values: Table) -> Row:
    gone = {
        key
        for key, value in values.items()
        if value is None or (value in ([], {}) and table.get(key))
    }
    merged = {**table, **{key: value for key, value in values.items() if value not in ([], {})}}
    kept = {key: value for key, value in merged.items() if key not in gone}
    return Row(kept, table.origin if isinstance(table, Row) else None)


def blank(folder: Path, columns: int = 20, rows: int = 14) -> Draft:
    table = {"title": "New encounter", "grid": ("." * columns + "\n") * rows}
    return Draft(table, folder / "new-encounter.toml")


def begin(start: str | os.PathLike[str], folder: Path) -> tuple[Draft, Path | None]:
    """A draft of a scenario, a map or a picture, and the file to save it to if it has one.

    A bundled scenario's draft is at home in `folder`.
    """
    named = locate(start)
    path = Path(os.path.abspath(named))  # noqa: PTH100 (a link's neighbours are its own)
    ours = path.parent == bundled.MAPS
    with within_toml(named):
        if not is_map(path):
            draft = _opened(path)
            return (draft.moved_to(folder / path.name), None) if ours else (draft, path)
    if ours:
        return Draft({"map": path.stem}, folder / f"{path.stem}.toml"), None
    draft = Draft({"map": path.name}, path.with_suffix(".toml"))
    if path.suffix.casefold() in maps.PICTURE_SUFFIXES:
        # The guess is written down, so that a better guesser never shifts the grid.
        with within(named):
            backdrop = maps.read_sketch(path).backdrop
        assert backdrop
        draft = draft.fitted(backdrop.fit)
    return draft, None


def _opened(path: Path) -> Draft:
    table, text = read_toml_text(path)
    table = by_key(table)
    for key, value in table.items():
        if isinstance(value, list) and all(isinstance(row, dict) for row in value):
            table[key] = [Row(by_key(row), number) for number, row in enumerate(value)]
        elif key in ("options", "remove") and isinstance(value, dict):
            table[key] = by_key(value)
        elif key == "change" and isinstance(value, dict):
            table[key] = {a: by_key(b) if isinstance(b, dict) else b for a, b in value.items()}
    return Draft(table, path, Source(text, table, "\r\n" if b"\r\n" in read_bytes(path) else "\n"))


def _short(number: float, places: int) -> float:
    number = round(float(number), places)
    return int(number) if number.is_integer() else number
