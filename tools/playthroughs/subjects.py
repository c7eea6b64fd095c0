"""What is recorded: the bundled scenarios, and a small fight for each thing that a unit can be."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import game
from game.effects.library import library_of
from game.engine.scenario import RuleSystem, Stats
from game.formats.locating import bundled_scenarios
from tools.playthroughs.recordings import bundled_head, toml_head

HERO = "A"
_FIGHTS = tomllib.loads((files(__package__) / "fights.toml").read_text("utf-8"))
_RIDERS = {"topples", "grabs", "restrains", "poison", "needs", "sets", "long"}
_LISTS = {"abilities": "ability", "conditions": "condition"}


class Subject(NamedTuple):
    name: str
    head: list[str]
    control: list[str] | None = None
    """The same fight without the word under test."""
    favours: tuple[str, ...] = ()
    """How the names of the actions begin that the hero takes when it can."""
    idle: float = 0
    """The share of other decisions that are passed up."""
    random: float = 0.3
    """The share of the rest that are left to chance."""
    lines: int = 12
    """The most that a capped game has."""
    shows: str = ""
    """A pattern that some line must match, for the game to be of use."""
    bundled: bool = False


def subjects(system: RuleSystem, *, whole: bool) -> Iterator[Subject]:
    for name in bundled_scenarios():
        if _system_of(name) == system.name:
            yield Subject(f"scenario-{name}", bundled_head(name), random=0, lines=14, bundled=True)
    if system.name not in _FIGHTS["system"]:
        return
    for kind in system.kinds:
        yield _fight(system, f"kind {kind}", {"A": {"kind": kind}, "favours": ["attack", "shoot"]})
    hero = _FIGHTS["system"][system.name]["hero"]
    for key, label in _LISTS.items():
        for word in _usual(system, key):
            yield _fight(system, f"{label} {word}", {"A": hero}, {key: [word]})
    for weapon, row in _weapons(system).items():
        if whole or _RIDERS & row.keys():
            armed = {"A": hero | {"weapon": weapon}, "favours": ["attack", "shoot", "set", "brace"]}
            yield _fight(system, f"weapon {weapon}", armed)
    for spell in _usual(system, "spells"):
        for label, fight in _FIGHTS["system"][system.name]["casting"].items():
            caster = fight["A"] | {"spells": [spell] * fight.get("castings", 1)}
            casting = fight | {"A": caster, "favours": ["cast"]}
            yield _fight(system, f"spell {spell} {label}", casting)
    for name, fight in _FIGHTS["system"][system.name].get("play", {}).items():
        yield _fight(system, f"play {name}", fight | {"A": hero | fight.get("A", {})})


@cache
def _system_of(scenario: str) -> str:
    return game.load(scenario).system.name


def _usual(system: RuleSystem, key: str) -> list[str]:
    """The words for a key, less those that are read on demand, which are too many to record."""
    library = library_of(system)
    shelves = library.shelves if library else ()
    shelved = {name for shelf in shelves for name in (*shelf.abilities, *shelf.traits)}
    left_out = {*shelved, *_FIGHTS["unrecorded"]}
    return [word for word in system.vocabulary.get(key, ()) if word not in left_out]


def _weapons(system: RuleSystem) -> dict[str, Stats]:
    folder = files(f"game.rules.{system.name}")
    paths = sorted((path for path in folder.iterdir() if path.name.endswith(".toml")), key=str)
    tables = (tomllib.loads(path.read_text("utf-8")).get("weapon", {}) for path in paths)
    return {name: row for table in tables for name, row in table.items()}


def _fight(system: RuleSystem, name: str, fight: Stats, word: Stats | None = None) -> Subject:
    """The usual fight, under what this one changes and what `fights.toml` adds for its name."""
    own = _FIGHTS["system"][system.name]
    layers = _FIGHTS["usual"], own.get("usual", {}), fight, own.get("for", {}).get(name, {})
    plain: dict[str, Any] = {}
    for layer in layers:
        plain = _merged(plain, layer)
    added = {key: [*plain[HERO].get(key, ()), *words] for key, words in (word or {}).items()}
    manner = {key: plain[key] for key in ("idle", "random", "lines", "shows") if key in plain}
    return Subject(
        re.sub(r"\W+", "-", name),
        _head(system, _merged(plain, {HERO: added})),
        _head(system, plain) if word else None,
        tuple(plain.get("favours", ())),
        **manner,
    )


def _merged(under: Stats, over: Stats) -> dict[str, Any]:
    both = {key for key in over if isinstance(over[key], dict) and key in under}
    return {**under, **over} | {key: _merged(under[key], over[key]) for key in both}


def _head(system: RuleSystem, fight: Stats) -> list[str]:
    units = [{"name": name} | fight[name] for name in fight if name.isupper()]
    settings = {"rules": system.name, **fight["file"], "unit": units}
    return toml_head("\n".join(f"{key}={_toml(value)}" for key, value in settings.items()))


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{key}={_toml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_toml, value)) + "]"
    return json.dumps(value)
