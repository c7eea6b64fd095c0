"""Hack100: metres, d100 rolls, and engagement that begins with a blow."""

from functools import partial
from pathlib import Path

from game.effects.library import EFFECTS_RULES, Library
from game.effects.unheeded import unheeded
from game.engine.offers import words_for
from game.engine.purposes import Purposes
from game.engine.rulebook import Rulebook
from game.engine.scenario import RuleSystem
from game.mechanics import reactions
from game.mechanics.arena import SHARED_RULES
from game.mechanics.climb import CLIMB_RULES
from game.rules.hack100 import attacks, engagement, play, sheet
from game.rules.hack100.resolver import Resolver
from game.tables import keys

_SYSTEM = RuleSystem(
    name="hack100",
    title="Hack100",
    summary="Metres and opposed d100 rolls. Nothing holds a unit until blows are traded.",
    purposes=Purposes.beside(__file__),
    rulebook=Rulebook(
        "hack100", Path(__file__).with_name("rules.toml"), SHARED_RULES, CLIMB_RULES, EFFECTS_RULES
    ),
    options=sheet.Options,
    sheet=sheet.Sheet,
    statistics=tuple(key for key in keys(sheet.Sheet) if key != "kit"),
    vocabulary={},
    kinds=sheet.ROSTER.kind,
    actions=words_for(play.ACTIONS, attacks.DEFENCES, reactions.ANSWERS),
    stand_ins=dict.fromkeys(("weapon", "sidearm"), sheet.ROSTER.classes),
    muster=sheet.muster,
    rules=play.Rules,
    profile=play.profile,
    reactions=True,
    overlay=sheet.overlay,
    surfaces=("difficult",),
    unplayed=partial(unheeded, rolls=("check", "critical"), pauses=True),
    vet=engagement.vet,
)
_LIBRARY = Library.bundled(Path(__file__).with_name("effects.toml"), Resolver.python)
SYSTEMS = (_LIBRARY.installed(_SYSTEM),)
