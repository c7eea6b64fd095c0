"""A creature's figures for its stat card. Speeds are feet in a round, indoors."""

import math
from itertools import cycle, islice

from game.engine.profiles import Blow, Profile
from game.engine.scenario import Scenario
from game.engine.state import Unit
from game.rules.adnd.notation import read_routine
from game.rules.adnd.sheet import Sheet

_LEVEL_HIT = 20
"""A bonus on a d20 is what it needs less than this to hit armour class 0."""


def profile(scenario: Scenario, unit: Unit) -> Profile:
    sheet: Sheet = scenario.sheets[unit.name]
    card = {speed.key: speed.value for speed in scenario.rules.speeds(unit)}
    keys = {"walk": "round"} | {
        mode: mode for mode in ("fly", "swim", "burrow") if getattr(sheet, mode)
    }
    speeds = {mode: float(str(card[key])) for mode, key in keys.items()}
    weapon = sheet.arm(sheet.weapon)
    bonus, more = _LEVEL_HIT - sheet.to_hit(), 0
    if not sheet.bow:
        bonus += sheet.by_strength("strength_hit")
        more = sheet.by_strength("strength_damage")
    count, name = math.ceil(sheet.blows_a_round(weapon)), sheet.weapon
    name = "blow" if sheet.damage and name == "unarmed" else name
    parts = islice(cycle(read_routine(weapon.damage)), count)
    blows = (Blow(part.name or name, bonus, part.dice.average + more) for part in parts)
    armour_class = sheet.worn.ac + sheet.defence if sheet.ac is None else sheet.ac
    return Profile(min(10, armour_class), speeds, tuple(blows), basis=sheet.basis)
