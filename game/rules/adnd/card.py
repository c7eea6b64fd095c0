"""A unit as the panel, its movement card and its stat card show it, and how it fights."""

import math
from itertools import cycle, islice

from game.engine.arms import Arms
from game.engine.cards import Card, Gauge, Speed
from game.engine.profiles import Blow, Profile
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.lengths import FOOT, YARD, in_feet, plain
from game.mechanics.strike import total
from game.mechanics.usual import unit_card
from game.rules.adnd import climbing, faces, gear, jumping, routines
from game.rules.adnd.combat import RANGE_STEPS, in_hand, usual_class
from game.rules.adnd.fight import Fight, drained
from game.rules.adnd.notation import read_routine
from game.rules.adnd.rates import PACES, SEGMENTS, in_inches, in_segments
from game.rules.adnd.sheet import Sheet
from game.rules.adnd.tables import TABLES


def movement_card(fight: Fight, unit: Unit) -> list[Speed]:
    rates, sheet = fight.rates(unit), fight.sheets[unit.sheet]

    def line(key: str, label: str, distance: float, text: str = "") -> Speed:
        return Speed(key, label, plain(round(distance / FOOT, 2)), text or fight.wording(distance))

    cannot_charge = rates.encumbered or rates.exhaustion or not rates.inches
    yards = fight.options.swim_unit == "yards" and not sheet.swim and not sheet.worn.metal
    swim = f"{plain(round(rates.swim / YARD, 1))} yd" if yards else in_feet(rates.swim)
    bottom = ", walking the bottom" if rates.walks_the_bottom else ""
    card = [
        Speed("inches", "Rate", plain(round(rates.inches, 2)), in_inches(rates.inches)),
        Speed("load", "Load", plain(rates.load), f"{rates.load:g} lb"),
        line("round", "A round", rates.round),
        line("segment", "A segment", rates.round / SEGMENTS),
        Speed("charge", "Charge", None, "cannot")
        if cannot_charge
        else line("charge", "Charge", rates.charge),
        *(line(pace, f"A turn, {pace}", rates.round * times) for pace, times in PACES.items()),
        line("crawl", "Crawl", rates.crawl),
        line("swim", "Swim", rates.swim, swim if rates.swim else "cannot"),
        line("underwater", "Under water", rates.underwater, in_feet(rates.underwater) + bottom),
        Speed("drowning_chance", "Drowning", rates.drowning, f"{rates.drowning}% an hour"),
    ]
    for mode in "fly", "burrow", "web":
        if getattr(sheet, mode) or rates.by_way(mode):
            card.append(line(mode, mode.capitalize(), rates.by_way(mode)))
    for surface in TABLES.thief_climbs:
        speeds = [faces.feet_a_round(rates, surface, slip) for slip in range(len(faces.SLIPS))]
        told = ", ".join(
            f"{feet} ft {slip}" for feet, slip in zip(speeds, faces.SLIPS, strict=True)
        )
        key = f"climb_{surface.replace(' ', '_')}"
        card.append(Speed(key, f"Climb: {surface}", speeds, told if any(speeds) else "cannot"))
    chance = climbing.chance(fight, unit)
    card.append(Speed("climb_chance", "Climbing chance", chance, f"{chance}%"))
    for key, label, feet in (
        ("jump_standing", "Standing jump", jumping.standing_long(sheet)),
        ("jump_high", "High jump", jumping.standing_high(sheet)),
        ("jump_running", "Running jump", jumping.running_long(sheet)),
    ):
        card.append(line(key, label, feet * FOOT, in_feet(feet * FOOT)))
    return card


def arms(fight: Fight, unit: Unit) -> Arms:
    bow = gear.bow(fight, unit)
    return Arms(
        reach=fight.reach,
        blow=routines.average(fight, unit, in_hand(fight, unit)[1]),
        stride=0,
        charge=fight.rates(unit).charge / fight.scenario.square,
        range=fight.ranged(bow.step * RANGE_STEPS) if bow else 0,
        shot=routines.average(fight, unit, bow) if bow else 0,
    )


def panel_card(fight: Fight, state: State, unit: Unit) -> Card:
    sheet, rates = fight.sheets[unit.sheet], fight.rates(unit)
    weapon = sheet.weapon if gear.bow(fight, unit) else in_hand(fight, unit)[0]
    kit = [weapon] if sheet.armour == "none" else [weapon, sheet.armour]
    standing = f"{sheet.hit_dice} HD" if sheet.hit_dice else f"level {sheet.level}"
    segments = int(unit.count("surprise")) if state.tally.get("surprise") else 0
    status = list(unit.conditions)
    if segments:
        status.append(f"surprised for {in_segments(segments)}")
    if rates.exhaustion > 1:
        status.append(f"{rates.exhaustion} levels of exhaustion")
    if drained(unit):
        status.append(f"levels lost: {drained(unit):g}")
    if rates.encumbered:
        status.append("encumbered")
    status += [item.name for item in state.items if item.holder == unit.name]
    status += [name for name in sheet.abilities if name not in fight.effects.abilities]
    inches = 0 if fight.effects.cannot(unit, "move") else rates.inches
    rate = f"{in_inches(inches)} · {fight.wording(inches * rates.inch)}"
    armour_class = usual_class(fight, unit) - total(
        fight.effects.changes(state, unit, "defence").added
    )
    to_hit = sheet.to_hit(drained(unit)) - total(fight.effects.changes(state, unit, "attack").added)
    facts = [f"AC {armour_class}", f"hits AC 0 on {to_hit}", standing]
    if rates.load:
        facts.append(f"{rates.load:g} lb")
    return unit_card(unit, kit, facts, status, Gauge("Rate", inches, max(12, rates.inches), rate))


_LEVEL_HIT = 20
"""A bonus on a d20 is what it needs less than this to hit armour class 0."""


def profile(scenario: Scenario, unit: Unit) -> Profile:
    """Speeds are feet in a round, indoors."""
    sheet: Sheet = scenario.sheets[unit.sheet]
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
    blows = (Blow(part.name or name, bonus, part.average + more) for part in parts)
    armour_class = sheet.worn.ac + sheet.defence if sheet.ac is None else sheet.ac
    return Profile(min(10, armour_class), speeds, tuple(blows), basis=sheet.basis)
