"""Prints a kind as TOML that a person can read: a heading for each definition, a step a line."""

import json
import re
from collections.abc import Mapping
from typing import Any

Tables = Mapping[str, Mapping[str, Any]]
_WIDTH = 100


def as_toml(name: str, kind: Mapping[str, Any], abilities: Tables, traits: Tables) -> str:
    tables = [("kind", name, kind)]
    tables += [("ability", *item) for item in abilities.items()]
    tables += [("trait", *item) for item in traits.items()]
    return "\n".join(_table(f"{sort}.{_key(name)}", table) for sort, name, table in tables)


def _table(heading: str, table: Mapping[str, Any]) -> str:
    lines = [f"[{heading}]"]
    for key, value in table.items():
        opening = f"{_key(key)} = "
        lines.append(opening + wrapped(value, len(opening), ""))
    return "\n".join(lines) + "\n"


def wrapped(value: object, used: int, indent: str) -> str:
    """Only a list may be broken over lines."""
    flat = _flat(value)
    if used + len(flat) <= _WIDTH:
        return flat
    if isinstance(value, Mapping):
        last = [key for key, part in value.items() if isinstance(part, list)][-1:]
        longest = max(value, key=lambda key: len(_flat(value[key])))
        broken = longest if isinstance(value[longest], list) else next(iter(last), None)
        pairs = (
            f"{_key(key)} = {wrapped(part, _WIDTH, indent) if key == broken else _flat(part)}"
            for key, part in value.items()
        )
        return f"{{ {', '.join(pairs)} }}"
    if not isinstance(value, list):
        return flat
    if len(value) == 1 and isinstance(value[0], Mapping):
        return f"[{wrapped(value[0], used + 1, indent)}]"
    inner = indent + "    "
    rows = "".join(f"{inner}{wrapped(part, len(inner) + 1, inner)},\n" for part in value)
    return f"[\n{rows}{indent}]"


def _flat(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{_key(key)} = {_flat(part)}' for key, part in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flat, value))}]"
    if isinstance(value, str):
        value = "".join(filter(str.isprintable, value))
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[a-z0-9_-]+", key) else _flat(key)
