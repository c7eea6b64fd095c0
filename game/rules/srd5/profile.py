"""A creature's figures for its stat card."""

from game.engine.profiles import Blow, Profile
from game.engine.scenario import Scenario
from game.engine.state import Unit
from game.rules.srd5.creature import Creature
from game.rules.srd5.tables import ROSTER


def profile(scenario: Scenario, unit: Unit) -> Profile:
    sheet = scenario.sheets[unit.name]
    creature = Creature(sheet, scenario.square)
    speeds = {"walk" if mode == "speed" else mode: feet for mode, feet in creature.speeds.items()}
    speeds["burrow"] = sheet.feet("burrow", scenario.square)
    arms = () if sheet.strikes and sheet.weapon == "unarmed" else (creature.melee, creature.missile)
    blows = (
        Blow(
            ROSTER.printed.get(arm.name, arm.name),
            arm.to_hit,
            sum(part.dice.average for part in (*arm.damage, *arm.weapon.more_damage)),
        )
        for arm in arms
        if arm
    )
    return Profile(
        creature.armour_class,
        speeds,
        tuple(dict.fromkeys(blows)),
        str(sheet.cr) or None,
        creature.spell_attack,
        creature.spell_dc,
    )
