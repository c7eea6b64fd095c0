"""A map made for another game has no `terrain`, but its names and flags follow habits."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.formats.tiled.reader import Layer

_BLOCKS = r"(?:walls?|collisions?|colliders?|collidables?|obstacles?|solids?|blocked|blocking)"
_PASSES = r"(?:walkable|passable)"
_NOT = r"(?:no|non|not|never|without|un|im) ?"
_SAYS_BLOCKED = re.compile(rf"\b{_NOT}{_PASSES}\b")
_SAYS_OPEN = re.compile(
    rf"\b(?:{_NOT}(?:{_BLOCKS}|collide|colliding|clip|block)|{_PASSES}|(?:pass|walk) ?through"
    rf"|{_BLOCKS} ?(?:free|less|off|none|false|disabled))\b"
)
_NAMES_WALLS = re.compile(rf"\b{_BLOCKS}\b")
_FLAGS = ("collides", "collision", "collidable", "solid", "blocked", "impassable")


class Hint(NamedTuple):
    blocks: bool
    why: str


def name_blocks(name: str) -> bool | None:
    """None where the name does not say.

    >>> [name_blocks(name) for name in ("CollisionLayer", "Walls (no collision)", "Wallpaper")]
    [True, False, None]
    """
    words = " ".join(re.findall("[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))
    for pattern, blocks in (_SAYS_BLOCKED, True), (_SAYS_OPEN, False), (_NAMES_WALLS, True):
        if pattern.search(words):
            return blocks
    return None


def blocking_flag(properties: Mapping[str, str]) -> str | None:
    return _flag(properties, ("true", "1"))


def layer_hint(layer: Layer) -> Hint | None:
    """Its flags count for more than its name, and that for more than its groups' names."""
    if flag := blocking_flag(layer.properties):
        return Hint(True, f"since it is marked {flag!r}")
    if flag := _flag(layer.properties, ("false", "0")):
        return Hint(False, f"since {flag!r} is off")
    for name in (layer.name, *reversed(layer.groups)):
        if (blocks := name_blocks(name)) is not None:
            return Hint(blocks, "going by the name")
    return None


def _flag(properties: Mapping[str, str], values: tuple[str, ...]) -> str | None:
    return next((key for key in _FLAGS if properties.get(key, "").casefold() in values), None)
