"""Dice movement: one set of parts, and a rule system for each game that is made from them."""

from functools import partial
from pathlib import Path

from msgspec import defstruct

from game.engine.offers import words_for
from game.engine.rulebook import Rulebook
from game.engine.scenario import RuleSystem
from game.mechanics.arena import SHARED_RULES
from game.rules.wargame import referee, sheet
from game.rules.wargame.sheet import TABLES, Options, Preset
from game.tables import keys

_BOOK = Rulebook("wargame", Path(__file__).with_name("rules.toml"), SHARED_RULES)


def _system(name: str, preset: Preset) -> RuleSystem:
    actions = referee.OWN_ACTIONS.get(name, referee.ACTIONS)
    defaults = [(key, Options.__annotations__[key], it) for key, it in preset.options.items()]
    others = TABLES.preset.keys() - {name}
    return RuleSystem(
        name="wargame" if name == "plain" else f"wargame/{name}",
        title=preset.title,
        summary=preset.summary,
        rulebook=_BOOK.only(lambda key: "." not in key or key.split(".")[0] not in others),
        options=defstruct("Options", defaults, bases=(Options,), frozen=True, kw_only=True),
        statistics=keys(sheet.Sheet),
        vocabulary=sheet.VOCABULARY,
        kinds=preset.kinds(),
        actions=words_for(actions),
        muster=sheet.muster,
        referee=partial(referee.Referee, name, actions),
    )


SYSTEMS = tuple(_system(name, preset) for name, preset in TABLES.preset.items())
