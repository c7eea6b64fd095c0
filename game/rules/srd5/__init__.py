"""Fifth edition, from the System Reference Document 5.2.1. The rule "source" is its attribution."""

from pathlib import Path

from game.engine.offers import words_for
from game.engine.rulebook import Rulebook
from game.engine.scenario import RuleSystem
from game.mechanics import reactions
from game.mechanics.arena import SHARED_RULES
from game.mechanics.walk import CROSSINGS
from game.rules.srd5 import referee, sheet, tables
from game.tables import keys

SYSTEMS = (
    RuleSystem(
        name="srd5",
        title="Fifth edition",
        summary="Split moves, bonus actions, and opportunity attacks on leaving reach.",
        rulebook=Rulebook("srd5", Path(__file__).with_name("rules.toml"), SHARED_RULES),
        options=sheet.Options,
        statistics=keys(sheet.Sheet),
        vocabulary=sheet.VOCABULARY,
        kinds=tables.ROSTER.kind,
        actions=words_for(referee.ACTIONS, reactions.ANSWERS),
        crossings=CROSSINGS,
        muster=sheet.muster,
        referee=referee.Referee,
        reactions=True,
        stand_ins=tables.stand_ins(),
    ),
)
