"""Skirmish: five-foot squares with threat zones."""

from pathlib import Path

from game.engine.offers import words_for
from game.engine.rulebook import Rulebook
from game.engine.scenario import Referee, RuleSystem, Scenario
from game.mechanics import reactions
from game.mechanics.arena import SHARED_RULES
from game.mechanics.climb import CLIMB_RULES
from game.mechanics.flight import FLIGHT_RULES
from game.rules.skirmish import climbing, journey_referee, referee, sheet, swimming, typed
from game.tables import keys


def _referee(scenario: Scenario) -> Referee:
    if journey_referee.is_journey(scenario):
        return journey_referee.JourneyReferee(scenario)
    return referee.Referee(scenario)


_SYSTEM = RuleSystem(
    name="skirmish",
    title="Skirmish",
    summary="Five-foot squares with threat zones, charges and set spears.",
    rulebook=Rulebook(
        "skirmish", Path(__file__).with_name("rules.toml"), SHARED_RULES, CLIMB_RULES, FLIGHT_RULES
    ),
    options=sheet.Options,
    sheet=sheet.Sheet,
    statistics=keys(sheet.Sheet),
    vocabulary=sheet.VOCABULARY,
    kinds=sheet.ROSTER.kind,
    actions=words_for(referee.ACTIONS, reactions.ANSWERS, climbing.ANSWERS),
    muster=typed.muster,
    referee=_referee,
    reactions=True,
    items=(*sheet.PORTABLE, sheet.LEVER),
    unplayed=journey_referee.unplayed,
    surfaces=(*climbing.FACES, "rough", "rope", "difficult", *swimming.CURRENTS),
    new_kind={"size": "medium"},
    overlay=typed.overlay,
    upgrade=typed.upgrade,
    readings=typed.readings,
)
SYSTEMS = (_SYSTEM,)
