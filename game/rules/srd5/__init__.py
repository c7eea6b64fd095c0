"""Fifth edition, from the System Reference Document 5.2.1. The rule "source" is its attribution."""

from pathlib import Path

from game.engine.offers import words_for
from game.engine.purposes import Purposes
from game.engine.rulebook import Rulebook
from game.engine.scenario import RuleSystem
from game.mechanics.arena import SHARED_RULES
from game.mechanics.climb import CLIMB_RULES
from game.mechanics.flight import FLIGHT_RULES
from game.mechanics.walk import CROSSINGS
from game.rules.srd5 import muster, opportunity, play, sheet, tables

SYSTEMS = (
    RuleSystem(
        name="srd5",
        title="Fifth edition",
        summary="Split moves, bonus actions, and opportunity attacks on leaving reach.",
        purposes=Purposes.beside(__file__),
        rulebook=Rulebook(
            "srd5", Path(__file__).with_name("rules.toml"), SHARED_RULES, FLIGHT_RULES, CLIMB_RULES
        ),
        options=sheet.Options,
        sheet=sheet.Sheet,
        statistics=sheet.STATISTICS,
        vocabulary=sheet.VOCABULARY,
        kinds=tables.ROSTER.kind,
        actions=words_for(play.ACTIONS, opportunity.ANSWERS),
        crossings=CROSSINGS,
        muster=muster.muster,
        rules=play.Rules,
        reactions=True,
        stand_ins=tables.stand_ins(),
        surfaces=("difficult",),
        new_kind={"level": 0},
        overlay=muster.overlay,
        upgrade=muster.upgrade,
    ),
)
