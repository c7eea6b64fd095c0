"""Saved games: one JSON file that holds the encounter and everything that has happened in it."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game import rules
from game.engine import match as matches
from game.engine.audit import audit
from game.engine.match import Match, Record
from game.engine.scenario import Scenario
from game.errors import BadInput, within
from game.formats.files import read_bytes, write_atomically
from game.formats.packed import Encounter, pack, tables_digest, unpack, unpack_for_viewing
from game.formats.viewing import viewer

FORMAT = "footwork-save"
VERSION = 2
"""Raised by any release whose saves an earlier one would misread."""
SUFFIX = ".footwork"
_DAMAGE = (
    *(msgspec.MsgspecError, ArithmeticError, LookupError, ValueError, RecursionError),
    *(TypeError, AttributeError),  # Format 1 is upgraded before its shape is checked.
)
_CORRECTED = (
    "The rules' tables have been corrected since this game was saved. "
    "It goes on with today's figures."
)


class _Header(Struct, frozen=True):
    format: str
    version: Annotated[int, Meta(ge=1)]


class _Save(_Header, frozen=True):
    encounter: Encounter
    record: Record


def save(match: Match, path: str | os.PathLike[str]) -> None:
    """Write the whole game to one file, which opens without the scenario or its art."""
    write_atomically(Path(path), as_bytes(match.scenario, matches.record_of(match)))


def as_bytes(scenario: Scenario, record: Record) -> bytes:
    # A game that can only be viewed is copied as it came, for a release that can play it.
    if isinstance(data := scenario.system.content, bytes):
        return data
    parts = {"format": FORMAT, "version": VERSION, "encounter": _packed(scenario), "record": record}
    return msgspec.json.encode(parts) + b"\n"


@lru_cache(maxsize=1)
def _packed(scenario: Scenario) -> msgspec.Raw:
    """The window saves after every order, and a large map is slow to pack."""
    return msgspec.Raw(msgspec.json.encode(pack(scenario)))


def is_only_to_view(scenario: Scenario) -> bool:
    return isinstance(scenario.system.content, bytes)


def resume(path: str | os.PathLike[str]) -> Match:
    """Open a saved game where it left off, even in the middle of a move."""
    return read_save(path)[0]


def read_save(path: str | os.PathLike[str]) -> tuple[Match, Record]:
    """The game, and its record as saved: with the last turn, even if that must be played again."""
    with within(path):
        return from_bytes(read_bytes(Path(path)))


def from_bytes(data: bytes) -> tuple[Match, Record]:
    try:
        header = msgspec.json.decode(data, type=_Header)
        if header.format != FORMAT:
            raise BadInput("its header is another program's")
        if header.version <= VERSION:
            return _open(data, header.version)
    except _DAMAGE as error:
        raise BadInput(
            f"this is not a whole saved game ({_cause(error)}). Open another copy of it."
        ) from error
    raise BadInput(
        f"it was saved by a newer Footwork, in format {header.version}; this one reads up to "
        f"{VERSION}. Upgrade to open it."
    )


def _open(data: bytes, version: int) -> tuple[Match, Record]:
    try:
        return _open_to_play(_decode(data, version, for_play=True))
    except _DAMAGE as error:
        why = f"Today's rules cannot play this game ({_cause(error)}). It is open for viewing."
    # If it is the record that is at fault and not the rules, this fails too.
    saved = _decode(data, version, for_play=False)
    scenario = unpack_for_viewing(saved.encounter, viewer(saved.encounter.rules, data))
    audit(scenario, saved.record)
    return matches.for_viewing(scenario, saved.record, why), saved.record


def _open_to_play(saved: _Save) -> tuple[Match, Record]:
    scenario, record = unpack(saved.encounter), saved.record
    audit(scenario, record)
    match = matches.resume(scenario, record)
    for unit in match.state.units.values():
        # A finished game has not yet put its units to the rules.
        scenario.rules.card(match.state, unit)
    corrected = saved.encounter.tables not in ("", tables_digest(scenario.system))
    if corrected and not match.outcome:
        match.notice = " ".join(filter(None, (_CORRECTED, match.notice)))
    return match, record


def _decode(data: bytes, version: int, *, for_play: bool) -> _Save:
    if version == 1:
        saved = msgspec.json.decode(data)
        _upgrade_from_1(saved, for_play=for_play)
        data = msgspec.json.encode(saved)
    return msgspec.json.decode(data, type=_Save)


def _upgrade_from_1(saved: dict[str, Any], *, for_play: bool) -> None:
    """Format 1 had conditions for statuses, and named gear without its figures."""
    encounter = saved["encounter"]
    units = encounter["start"]["units"]
    for unit in (*units.values(), *saved["record"]["checkpoint"]["units"].values()):
        unit["statuses"] = [{"id": word} for word in unit.pop("conditions", ())]
    if not for_play:
        return
    system = rules.system(encounter["rules"])
    for name, sheet in encounter["sheets"].items():
        kind = units[name]["kind"]
        respelt = system.upgrade(kind, sheet)
        typed = {key: value for key, value in respelt.items() if value is not None}
        encounter["sheets"][name] = system.muster(kind, typed, encounter["square"]).sheet
    system.upgrade_save(saved)


def _cause(error: Exception) -> str:
    return str(error).rstrip(".")


def is_save(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return path.suffix == SUFFIX or f'"{FORMAT}"'.encode() in file.read(100)
    except OSError:
        return path.suffix == SUFFIX
