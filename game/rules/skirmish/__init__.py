"""Skirmish: five-foot squares with threat zones."""

from pathlib import Path

from game.effects.library import EFFECTS_RULES, Library
from game.engine.offers import words_for
from game.engine.purposes import Purposes
from game.engine.rulebook import Rulebook
from game.engine.scenario import Rules, RuleSystem, Scenario
from game.mechanics import reactions
from game.mechanics.arena import SHARED_RULES
from game.mechanics.climb import CLIMB_RULES
from game.mechanics.flight import FLIGHT_RULES
from game.rules.skirmish import (
    climbing,
    journey_play,
    old_saves,
    play,
    sheet,
    swimming,
    typed,
)
from game.rules.skirmish.cards import profile
from game.rules.skirmish.resolver import Resolver
from game.rules.skirmish.turn import is_journey
from game.tables import keys


def _rules(scenario: Scenario) -> Rules:
    if is_journey(scenario):
        return journey_play.JourneyRules(scenario)
    return play.Rules(scenario)


_SYSTEM = RuleSystem(
    name="skirmish",
    title="Skirmish",
    summary="Five-foot squares with threat zones, charges and set spears.",
    purposes=Purposes.beside(__file__),
    rulebook=Rulebook(
        "skirmish",
        Path(__file__).with_name("rules.toml"),
        SHARED_RULES,
        CLIMB_RULES,
        FLIGHT_RULES,
        EFFECTS_RULES,
    ),
    options=sheet.Options,
    sheet=sheet.Sheet,
    statistics=tuple(key for key in keys(sheet.Sheet) if key != "kit"),
    vocabulary={},
    kinds=sheet.ROSTER.kind,
    actions=words_for(play.ACTIONS, reactions.ANSWERS, climbing.ANSWERS),
    muster=typed.muster,
    rules=_rules,
    profile=profile,
    reactions=True,
    items=(*sheet.PORTABLE, sheet.LEVER),
    unplayed=journey_play.unplayed,
    surfaces=(*climbing.FACES, "rough", "rope", "difficult", *swimming.CURRENTS),
    new_kind={"size": "medium"},
    overlay=typed.overlay,
    upgrade=typed.upgrade,
    upgrade_save=old_saves.upgrade_save,
    tables={"country": sheet.ROSTER.country},
    readings=typed.readings,
)
_LIBRARY = Library.bundled(Path(__file__).with_name("effects.toml"), Resolver.python)
SYSTEMS = (_LIBRARY.installed(_SYSTEM),)
