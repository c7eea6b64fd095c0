"""A unit as the panel shows it, and its movement card."""

from game.engine.dice import Dice, signed
from game.engine.previews import percent
from game.engine.scenario import Arms, Card, Gauge, Speed
from game.engine.state import DOWN, Unit
from game.grid.lengths import FOOT, plain
from game.rules.skirmish.checks import Check
from game.rules.skirmish.sheet import POINT, ROSTER
from game.rules.skirmish.speed import CHARGE, CLIMB_COST, HUSTLE, SNEAK_COST, SWIM_COST
from game.rules.skirmish.turn import Fight, Turn

MILES_A_POINT, SEARCHING = 4, 2 / 3


def unit_card(turn: Turn) -> Card:
    unit, sheet, left = turn.unit, turn.sheet, float(turn.pace)
    if turn.state.active == unit.name:
        left = 0 if unit.count("stepped") or unit.count("stuck") else max(0, turn.left)
    kit = sheet.weapon if sheet.armour == "none" else f"{sheet.weapon}, {sheet.armour}"
    damage = (sheet.missile or sheet.melee).damage
    reaction = "reaction ready" if unit.count("reaction") else "reaction spent"
    things = [f"{it.name} {it.place}" for it in turn.state.items if it.holder == unit.name]
    strain = [f"strain {unit.count('strain'):g}"] * bool(unit.count("strain"))
    status = *unit.conditions, *strain, reaction, *things, *sheet.abilities
    return Card(
        f"{unit.kind.capitalize()}  ·  {kit}",
        f"Attack {signed(sheet.attack)} for {damage}  ·  Defence {sheet.guard}",
        ", ".join(status) if unit.standing else DOWN,
        (
            Gauge("Health", unit.hp, unit.max_hp, f"{unit.hp} / {unit.max_hp}"),
            Gauge("Movement", left, max(turn.pace, left), turn.fight.measure(left)),
        ),
    )


def arms(fight: Fight, unit: Unit) -> Arms:
    sheet = fight.sheet(unit)
    blow, shot = (Dice.read(it.damage).average if it else 0 for it in (sheet.melee, sheet.missile))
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
    overland = MILES_A_POINT * ROSTER.country[fight.options.country]
    for key, label, miles_a_point in (
        ("miles_per_day", f"A day's travel ({fight.options.country})", overland),
        ("miles_foraging", "A day, foraging", overland * SEARCHING),
        ("miles_exploring", "A day, exploring", overland * SEARCHING),
        ("miles_underground", "A day underground", 1),
        ("miles_underground_foraging", "Underground, foraging", SEARCHING),
        ("miles_underground_hustling", "Underground, hustling", HUSTLE),
    ):
        miles = plain(round(fight.speed(unit) / POINT * miles_a_point, 2))
        card.append(Speed(key, label, miles, f"{miles} miles"))
    find = Check(fight, unit, "perception", "discover something", "travel").chance
    return [*card, Speed("discovery", "A find, exploring", find, f"{percent(find)} a hex")]
