"""Keeps the triggers, abilities, traits and locks that name a unit or a trigger in step with it."""

from collections.abc import Mapping
from typing import Any

from game.formats.drafts.draft import Draft, Row
from game.tables import key_of

_STEPS = "enter", "reveal", "wake"
_CUES = ("down",)
"""A cue's `enter` names squares."""


def _has_key(door: Mapping[str, Any], name: str) -> bool:
    return str(door.get("key", "")).strip().casefold() == name.casefold()


def renamed(draft: Draft, was: str, name: str) -> Draft:
    """For a unit."""
    return _followed(with_keys_passed(draft, was, name), was, name, _STEPS, _CUES)


def trigger_renamed(draft: Draft, was: str, name: str) -> Draft:
    return _followed(draft, was, name, ("trigger", "disarm"), ())


def with_keys_passed(draft: Draft, holder: str, to: str) -> Draft:
    """`to` is a unit or a square."""
    doors = draft.table.get("door", {}).items()
    return draft.set_in(
        "door", {at: {**said, "key": to} for at, said in doors if _has_key(said, holder)}
    )


def _followed(
    draft: Draft, was: str, name: str, steps: tuple[str, ...], cues: tuple[str, ...]
) -> Draft:
    def follow(value: Any, naming: tuple[str, ...], is_name: bool) -> Any:
        if isinstance(value, list):
            return [follow(part, naming, is_name) for part in value]
        if isinstance(value, Mapping):
            table = {
                key: follow(part, cues if key_of(key) == "when" else steps, key_of(key) in naming)
                for key, part in value.items()
            }
            return Row(table, value.origin) if isinstance(value, Row) else table
        if is_name and isinstance(value, str):
            words = [word.strip() for word in value.split(",")]
            after = [name if word.casefold() == was.casefold() else word for word in words]
            return value if after == words else ", ".join(after)
        return value

    keys = (key for key in ("trigger", "ability", "trait") if key in draft.table)
    return draft.set(**{key: follow(draft.table[key], (), False) for key in keys})
