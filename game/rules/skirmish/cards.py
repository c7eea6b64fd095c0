"""A unit as the panel, its movement card and its stat card show it, and how it fights."""

from game.effects.vocabulary import Roll
from game.engine.arms import Arms
from game.engine.cards import Card, Gauge, Speed
from game.engine.dice import signed
from game.engine.previews import percent
from game.engine.profiles import Blow, Profile
from game.engine.scenario import Scenario
from game.engine.unit import Unit
from game.grid.lengths import FOOT, plain
from game.mechanics.usual import unit_card
from game.rules.skirmish import travel
from game.rules.skirmish.sheet import ROSTER, Sheet
from game.rules.skirmish.speed import CHARGE, CLIMB_COST, HUSTLE, SNEAK_COST, SWIM_COST
from game.rules.skirmish.turn import Fight, Turn


def card(turn: Turn) -> Card:
    unit, sheet, left = turn.unit, turn.sheet, float(turn.pace)
    if turn.state.active == unit.name:
        left = 0 if unit.count("stepped") or unit.count("stuck") else max(0, turn.left)
    kit = [sheet.weapon] if sheet.armour == "none" else [sheet.weapon, sheet.armour]
    damage = (sheet.missile or sheet.melee).damage
    reaction = "reaction ready" if unit.count("reaction") else "reaction spent"
    things = [f"{item.name} {item.place}" for item in turn.state.items if item.holder == unit.name]
    strain = [f"strain {unit.count('strain'):g}"] if unit.count("strain") else []
    status = *unit.conditions, *strain, reaction, *things, *sheet.abilities
    attack, defence = sheet.attack + _always(turn, "attack"), sheet.guard + _always(turn, "defence")
    facts = f"Attack {signed(attack)} for {damage}", f"Defence {defence}"
    movement = Gauge("Movement", left, max(turn.pace, left), turn.fight.measure(left))
    return unit_card(unit, kit, facts, status, movement)


def _always(turn: Turn, roll: Roll) -> int:
    """What its traits add to a roll, whoever the other unit is."""
    modifiers = turn.fight.effects.traits(turn.unit).modifiers.get(roll, ())
    return sum(one.add for _, one in modifiers if isinstance(one.add, int) and not one.when)


def arms(fight: Fight, unit: Unit) -> Arms:
    sheet = fight.sheet(unit)
    blow = sheet.melee.amount.dice.average
    shot = sheet.missile.amount.dice.average if sheet.missile else 0
    return Arms(
        fight.reach(unit),
        blow,
        fight.pace(unit),
        fight.pace(unit, CHARGE),
        fight.carries(unit),
        shot,
    )


def movement_card(fight: Fight, unit: Unit) -> list[Speed]:
    move, card = fight.pace(unit), []
    for key, squares in {
        "move": move,
        "hustle": fight.pace(unit, HUSTLE),
        "charge": fight.pace(unit, CHARGE),
        "sneak": move // SNEAK_COST,
        "swim": move // SWIM_COST,
        "climb": move // CLIMB_COST,
        "crawl": move // fight.options.crawl_cost,
    }.items():
        feet = plain(round(squares * fight.scenario.square / FOOT, 2))
        card.append(Speed(key, key.capitalize(), feet, f"{feet} ft"))
    return [*card, *travel_card(fight, unit)]


def travel_card(fight: Fight, unit: Unit) -> list[Speed]:
    country, card = fight.options.country, []
    here = travel.miles_a_day(fight, unit) * ROSTER.country[country]
    below = travel.points(fight, unit) * travel.MILES_UNDERGROUND
    for key, label, exactly in (
        ("miles_per_day", f"A day's travel ({country})", here),
        ("miles_foraging", "A day, foraging", here * travel.SEARCHING),
        ("miles_exploring", "A day, exploring", here * travel.SEARCHING),
        ("miles_underground", "A day underground", below),
        ("miles_underground_foraging", "Underground, foraging", below * travel.SEARCHING),
        ("miles_underground_hustling", "Underground, hustling", below * HUSTLE),
    ):
        miles = plain(round(exactly, 2))
        card.append(Speed(key, label, miles, f"{miles} miles"))
    find = travel.discovery(fight, fight.scenario.start, unit).chance
    return [*card, Speed("discovery", "A find, exploring", find, f"{percent(find)} a hex")]


def profile(scenario: Scenario, unit: Unit) -> Profile:
    sheet: Sheet = scenario.sheets[unit.sheet]
    feet = scenario.square / FOOT
    speeds = {"walk": scenario.rules.arms(unit).stride * feet}
    if sheet.fly:
        speeds["fly"] = sheet.base_move(scenario.square, flying=True) / FOOT
    weapons = filter(None, (sheet.melee, sheet.missile))
    blows = (Blow(weapon.name, sheet.attack, weapon.amount.dice.average) for weapon in weapons)
    return Profile(sheet.guard, speeds, tuple(blows))
