"""A creature's figures for its stat card."""

from game.engine.profiles import Blow, Profile
from game.engine.scenario import Scenario
from game.engine.state import Unit
from game.grid.lengths import FOOT
from game.rules.skirmish.sheet import Sheet


def profile(scenario: Scenario, unit: Unit) -> Profile:
    sheet: Sheet = scenario.sheets[unit.name]
    feet = scenario.square / FOOT
    speeds = {"walk": scenario.rules.arms(unit).stride * feet}
    if sheet.fly:
        speeds["fly"] = sheet.base_move(scenario.square, flying=True) / FOOT
    weapons = filter(None, (sheet.melee, sheet.missile))
    blows = (Blow(weapon.name, sheet.attack, weapon.amount.dice.average) for weapon in weapons)
    return Profile(sheet.guard, speeds, tuple(blows))
