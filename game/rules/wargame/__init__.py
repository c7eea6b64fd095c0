"""Dice movement: one set of parts, and a rule system for each game that is made from them."""

import tomllib
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import defstruct

from game.effects.library import EFFECTS_RULES, Library
from game.engine.purposes import Purposes
from game.engine.rulebook import Rulebook
from game.engine.scenario import Rules, RuleSystem, Scenario
from game.mechanics.arena import SHARED_RULES
from game.rules.wargame import sheet, unplayed
from game.rules.wargame.sheet import NOT_TYPED, TABLES, Options, Preset
from game.rules.wargame.upgrade import upgrade_save
from game.tables import keys

_BOOK = Rulebook("wargame", Path(__file__).with_name("rules.toml"), SHARED_RULES, EFFECTS_RULES)
_ABILITY_RULES = {
    "uses",
    "attack.extra",
    "free",
    "damage",
    "concentration",
    "light.carried",
    "senses",
    "attack.unseen",
}
_CONDITIONS = tomllib.loads(Path(__file__).with_name("effects.toml").read_text("utf-8"))["trait"]


def _rules(preset: str, scenario: Scenario) -> Rules:
    # Late, since loading any scenario at all imports every system.
    from game.rules.wargame import play

    return play.Rules(preset, scenario)


def _system(name: str, preset: Preset) -> RuleSystem:
    defaults = [(key, Options.__annotations__[key], value) for key, value in preset.options.items()]
    # The family's own name prints every preset's rules.
    others = set() if name == "plain" else TABLES.preset.keys() - {name}
    idle = [TABLES.idle[part] for part in preset.idle]
    idle_keys = NOT_TYPED.union(*(part.keys for part in idle))
    book = _BOOK.only(lambda key: "." not in key or key.split(".")[0] not in others)
    system = RuleSystem(
        name="wargame" if name == "plain" else f"wargame/{name}",
        title=preset.title,
        summary=preset.summary,
        purposes=Purposes.beside(__file__),
        rulebook=book.only(lambda key: key not in _ABILITY_RULES),
        options=defstruct("Options", defaults, bases=(Options,), frozen=True, kw_only=True),
        sheet=sheet.Sheet,
        statistics=tuple(key for key in keys(sheet.Sheet) if key not in idle_keys),
        vocabulary={},
        kinds=preset.kinds(),
        actions=preset.orders or TABLES.orders,
        muster=sheet.muster,
        rules=partial(_rules, name),
        idle_options=tuple(option for part in idle for option in part.options),
        surfaces=(),
        vet=sheet.vet,
        unplayed=partial(unplayed.find, name),
        upgrade_save=upgrade_save,
        tables=TABLES.figures,
    )
    library = Library(for_units=False).plus(
        {}, {word: _CONDITIONS[word] for word in preset.conditions}
    )
    return replace(library, users=frozenset()).installed(system)


SYSTEMS = tuple(_system(name, preset) for name, preset in TABLES.preset.items())
