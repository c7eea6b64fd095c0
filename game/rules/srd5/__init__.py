"""Fifth edition, from the System Reference Document 5.2.1. The rule "source" is its attribution."""

from pathlib import Path

from game.effects.library import EFFECTS_RULES, Library
from game.effects.shelf import Shelf
from game.engine.offers import words_for
from game.engine.purposes import Purposes
from game.engine.rulebook import Rulebook
from game.engine.scenario import RuleSystem
from game.lazy import Joined
from game.mechanics.arena import SHARED_RULES
from game.mechanics.climb import CLIMB_RULES
from game.mechanics.flight import FLIGHT_RULES
from game.mechanics.walk import CROSSINGS
from game.rules.srd5 import heroes, muster, opportunity, play, resolver, sheet, tables, upgrade
from game.rules.srd5.card import profile

_HERE = Path(__file__).parent
_RULES = _HERE / "rules.toml"
_SHELVED = ("traits.toml", "spells.toml", "classes.toml", "classes/*.toml", "bestiary/*.toml")
_SHELF = Shelf(*(file for pattern in _SHELVED for file in sorted(_HERE.glob(pattern))))
_SYSTEM = RuleSystem(
    name="srd5",
    title="Fifth edition",
    summary="Split moves, bonus actions, and opportunity attacks on leaving reach.",
    rulebook=Rulebook("srd5", _RULES, SHARED_RULES, FLIGHT_RULES, CLIMB_RULES, EFFECTS_RULES),
    options=sheet.Options,
    sheet=sheet.Sheet,
    statistics=sheet.STATISTICS,
    vocabulary=sheet.VOCABULARY,
    kinds=Joined(tables.ROSTER.kind, heroes.IN_THE_ROSTER),
    more_kinds=Joined(heroes.ALL, _SHELF.kinds),
    actions=words_for(play.FIRST_ACTIONS, play.LAST_ACTIONS, opportunity.ANSWERS),
    crossings=CROSSINGS,
    purposes=Purposes.beside(__file__),
    muster=muster.muster,
    rules=play.Rules,
    profile=profile,
    reactions=True,
    stand_ins=tables.stand_ins(heroes.stand_ins()),
    surfaces=("difficult",),
    new_kind={"level": 0},
    overlay=muster.overlay,
    upgrade=upgrade.upgrade_sheet,
    upgrade_save=upgrade.upgrade_save,
    unplayed=muster.unplayed,
    tables=(
        tables.FIGURES,
        tables.TABLES.slots,
        tables.TABLES.pact_slots,
        tables.TABLES.proficiency,
    ),
)
_LIBRARY = Library.bundled(_HERE / "effects.toml", resolver.PYTHON_STEPS, [_SHELF])
SYSTEMS = (_LIBRARY.installed(_SYSTEM),)
