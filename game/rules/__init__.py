"""The rule systems. Each folder here holds one, or a family, and names them in `SYSTEMS`."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from game.engine.scenario import RuleSystem
from game.errors import choose

DEFAULT = "skirmish"
_TITLES = {
    "skirmish": "Skirmish",
    "adnd": "AD&D",
    "hack100": "Hack100",
    "srd5": "Fifth edition",
    "wargame": "Wargame",
}
"""So that the menu need not import them all. A folder that is not here is asked for its own."""


def system(name: str) -> RuleSystem:
    if found := next((one for one in likeliest_first(name) if one.name == name), None):
        return found
    known = {one.name: one for one in systems()}
    return known[choose("rule system", name, known)]


def families() -> dict[str, str]:
    """The title of each folder's first system, the default first."""
    return {folder: _TITLES.get(folder) or system(folder).title for folder in _folders()}


def likeliest_first(name: str) -> Iterator[RuleSystem]:
    """All of them, from those of that name's folder on. Each is imported when it is reached."""
    for folder in sorted(_folders(), key=lambda folder: folder != name.partition("/")[0]):
        yield from _in(folder)


@cache
def systems() -> tuple[RuleSystem, ...]:
    """All of them, the default first."""
    return tuple(one for folder in _folders() for one in _in(folder))


@cache
def _folders() -> tuple[str, ...]:
    folders = sorted(module.name for module in iter_modules(__path__))
    return tuple(sorted(folders, key=lambda name: name != DEFAULT))


def _in(folder: str) -> tuple[RuleSystem, ...]:
    return tuple(import_module(f"{__name__}.{folder}").SYSTEMS)
