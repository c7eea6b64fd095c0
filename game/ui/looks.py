"""Which sounds and effects an event has: `assets/looks.toml` chooses by what the event says."""

import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from game.bundled import ASSETS
from game.engine.events import Attacked, Burst, DoorMoved, Event, Hurt, Moved
from game.render.particles import Element


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    element: Element
    motion: str = ""
    begins: str = ""
    lands: str = ""
    steps: str = ""
    shake: float = 0
    """In squares."""


@cache
def table() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "looks.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=512)
def look_for(words: frozenset[str]) -> Look:
    found = {"element": "steel"}
    for row in reversed(table()["look"]):
        if words.issuperset(row.get("when", ())) and words.intersection(row.get("any", words)):
            found |= {key: value for key, value in row.items() if key not in ("when", "any")}
    return msgspec.convert(found | {"element": table()["element"][found["element"]]}, Look)


def words_of(event: Event) -> Iterator[str]:
    """Those that need nothing but the event."""
    yield event.type
    yield from (f"rule {rule.split('.')[1]}" for rule in event.rules if "." in rule)
    yield from [f"roll {roll.purpose}" for roll in event.rolls] or ["no dice"]
    if isinstance(event, Attacked | Hurt | Burst):
        yield from event.kinds
    if isinstance(event, Attacked):
        yield "missile" if event.missile else "melee"
        yield "hit" if event.hit else "miss"
        yield from (event.means, f"with {event.means}")
        if event.critical:
            yield "critical"
        if event.hit and not event.damage:
            yield "unharmed"
    elif isinstance(event, Moved) and event.elevation is not None:
        yield "aloft"
    elif isinstance(event, DoorMoved) and event.open:
        yield "open"
