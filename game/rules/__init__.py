"""The rule systems, one folder each."""

from functools import cache
from importlib import import_module

from game.engine.scenario import RuleSystem
from game.errors import choose

NAMES = ("skirmish", "adnd")
DEFAULT = NAMES[0]


def system(name: str) -> RuleSystem:
    return _load(choose("rule system", name, NAMES))


def systems() -> list[RuleSystem]:
    return [_load(name) for name in NAMES]


@cache
def _load(name: str) -> RuleSystem:
    found: RuleSystem = import_module(f"game.rules.{name}").SYSTEM
    return found
