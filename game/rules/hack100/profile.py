"""A creature's figures for its stat card. Armour stops damage here, so there is no armour class."""

from game.engine.profiles import Blow, Profile
from game.engine.scenario import Scenario
from game.engine.state import Unit
from game.grid.lengths import FOOT
from game.rules.hack100.sheet import Sheet


def profile(scenario: Scenario, unit: Unit) -> Profile:
    sheet: Sheet = scenario.sheets[unit.sheet]
    arms = scenario.rules.arms(unit)
    arms = arms.weapons or arms
    blows = [Blow(sheet.sidearm if sheet.missile else sheet.weapon, None, arms.blow)]
    if sheet.missile:
        blows.append(Blow(sheet.weapon, None, arms.shot))
    return Profile(None, {"walk": arms.stride * scenario.square / FOOT}, tuple(blows))
