"""A lesson's recording: a saved game, as text that stands in the lesson's own file."""

import json

from game.engine.history import History
from game.formats import save

_LISTS = "grid", "orders", "events"
"""These get a line for each entry."""


def as_text(history: History, point: int) -> str:
    """The game as far as the first decision at or after `point`."""
    orders = history.orders_before(point)
    record = history.up_to(orders)
    if len(record.events) < point:
        record = history.up_to(orders + 1)
    text = _laid_out(json.loads(save.as_bytes(history.scenario, record), parse_float=_number))
    # Three in a row would end the TOML text that holds it.
    return text.replace("''", "'\\u0027")


def read(text: str) -> History:
    match, record = save.from_bytes(text.encode())
    return History(match.scenario, record)


def _number(text: str) -> float:
    """Whole numbers have one spelling, so that a game is written alike each time."""
    return int(number) if (number := float(text)).is_integer() else number


def _laid_out(table: dict[str, object], depth: int = 0) -> str:
    lines = []
    for key, value in table.items():
        if isinstance(value, dict) and not depth:
            text = _laid_out(value, depth + 1)
        elif isinstance(value, list) and key in _LISTS:
            text = "[\n" + ",\n".join(f"  {json.dumps(entry)}" for entry in value) + "]"
        else:
            text = json.dumps(value)
        lines.append(f"{json.dumps(key)}: {text}")
    return "{\n" + ",\n".join(lines) + "}"
