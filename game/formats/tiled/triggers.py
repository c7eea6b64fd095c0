"""Objects of class `trigger` and `lever`, as the tables that a scenario file would have."""

import tomllib
from collections.abc import Mapping

from game.errors import BadInput, unknown

_SHORT_STEPS = ("say", "damage", "enter")
"""A property that stands for the step of its name."""
_CUES = ("round", "down", "open")
_KEPT = ("repeat", "trap", "dc", "known_to", "stops", "area")
KEYS = (*_SHORT_STEPS, "steps", *_CUES, "side", *_KEPT)


def has_steps(said: Mapping[str, str]) -> bool:
    return any(key in said for key in (*_SHORT_STEPS, "steps"))


def as_table(
    kind: str, name: str, said: Mapping[str, str], corners: tuple[str, str]
) -> dict[str, object]:
    """A trigger that has no other cue is set off by entering its shape."""
    for key in said:
        if key not in KEYS:
            raise unknown("property", key, KEYS)
    when: dict[str, object] = {key: said[key] for key in (*_CUES, "side") if key in said}
    if kind == "lever":
        when["pull"] = corners[0]
    elif when.keys().isdisjoint(_CUES):
        when["enter"] = [":".join(dict.fromkeys(corners))]
    short = {key: {key: said[key]} for key in _SHORT_STEPS if key in said}
    first = (short[key] for key in ("say", "damage") if key in short)
    steps = [*first, *_steps(said.get("steps", "")), *([short["enter"]] if "enter" in said else [])]
    kept = {key: said[key] for key in _KEPT if key in said}
    return {"name": name, "when": when, "steps": steps, **kept}


def _steps(text: str) -> list[object]:
    listed = text if text.lstrip().startswith("[") else f"[{text}\n]"
    try:
        table = tomllib.loads(f"steps = {listed}")
    except (tomllib.TOMLDecodeError, RecursionError):
        table = {}
    if table.keys() != {"steps"}:
        raise BadInput(
            'its steps cannot be read. Write them as { damage = "2d6" }, { apply = "prone" }.'
        )
    return list(table["steps"])
