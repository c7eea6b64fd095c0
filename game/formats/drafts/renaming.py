"""Keeps the triggers, abilities, traits and locks that name a unit in step with its name."""

from collections.abc import Mapping
from typing import Any

from game.formats.drafts.draft import Draft, Row
from game.tables import key_of

_STEPS = "enter", "reveal"
_CUES = ("down",)
"""A cue's `enter` names squares."""


def _has_key(door: Mapping[str, Any], name: str) -> bool:
    return str(door.get("key", "")).strip().casefold() == name.casefold()


def renamed(draft: Draft, was: str, name: str) -> Draft:
    def follow(value: Any, naming: tuple[str, ...], is_name: bool) -> Any:
        if isinstance(value, list):
            return [follow(part, naming, is_name) for part in value]
        if isinstance(value, Mapping):
            table = {
                key: follow(part, _CUES if key_of(key) == "when" else _STEPS, key_of(key) in naming)
                for key, part in value.items()
            }
            return Row(table, value.origin) if isinstance(value, Row) else table
        if is_name and isinstance(value, str):
            words = [word.strip() for word in value.split(",")]
            after = [name if word.casefold() == was.casefold() else word for word in words]
            return value if after == words else ", ".join(after)
        return value

    if "door" in draft.table:
        doors = draft.table["door"].items()
        held = {at: {**said, "key": name} for at, said in doors if _has_key(said, was)}
        draft = draft.set_in("door", held)
    keys = (key for key in ("trigger", "ability", "trait") if key in draft.table)
    return draft.set(**{key: follow(draft.table[key], (), False) for key in keys})
