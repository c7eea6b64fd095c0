"""The rule systems. Each folder here holds one, or a family, and names them in `SYSTEMS`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from game.engine.scenario import RuleSystem
from game.errors import choose

DEFAULT = "skirmish"


def system(name: str) -> RuleSystem:
    known = {one.name: one for one in systems()}
    return known[choose("rule system", name, known)]


@cache
def systems() -> tuple[RuleSystem, ...]:
    """All of them, the default first."""
    folders = sorted(module.name for module in iter_modules(__path__))
    folders.sort(key=lambda name: name != DEFAULT)
    return tuple(one for name in folders for one in import_module(f"{__name__}.{name}").SYSTEMS)
