"""A unit as the panel, its movement card and its stat card show it, and how it fights."""

from game.effects import routines
from game.effects.amounts import scaled
from game.engine.arms import Arms
from game.engine.cards import Card, Gauge, Speed
from game.engine.dice import signed
from game.engine.names import short
from game.engine.profiles import Blow, Profile
from game.engine.scenario import Scenario
from game.engine.unit import Unit
from game.grid.lengths import plain
from game.mechanics.strike import total
from game.rules.srd5.creature import Creature
from game.rules.srd5.tables import ROSTER
from game.rules.srd5.turn import DYING, Fight, Turn


def card(turn: Turn) -> Card:
    fight, unit, creature = turn.fight, turn.unit, turn.creature
    sheet, arm, playing = creature.sheet, turn.armed.main, turn.state.active == unit.name
    mode = fight.best_mode(unit)
    pace = fight.in_squares(fight.speed(unit, mode))
    left = turn.remaining(mode) if playing else pace
    weapon = arm.name.removeprefix(f"{unit.kind} ")
    kit = weapon if sheet.armour == "none" else f"{weapon}, {sheet.armour}"
    blows = dict.fromkeys(map(routines.key, creature.strikes), 1)
    count = (
        max((int(routines.total(one, blows)) for one in creature.routines), default=0)
        or sheet.attacks
    )
    times = f"{count} × " if count > 1 else ""
    effects, state = fight.effects, turn.state
    to_hit = arm.to_hit + total(effects.changes(state, unit, "attack").added)
    dice = scaled(arm.dice, 1, total(effects.changes(state, unit, "damage").added))
    damage = dice if dice.number else max(0, dice.bonus)
    facts = [f"AC {fight.armour_class(state, unit)}", f"{times}{signed(to_hit)} for {damage}"]
    abilities = (effects.abilities[name] for name in effects.traits(unit).abilities)
    if creature.figures.slots and any(one.spell or one.limit.slot for one in abilities):
        facts.append("Slots " + "/".join(map(str, effects.slots_left(unit))))
    return Card(
        f"{unit.kind.capitalize()}  ·  {kit}",
        "  ·  ".join(facts),
        _status(unit, playing=playing, goes_on=bool(routines.left(unit, creature.routines))),
        (
            Gauge("Hit points", unit.hp, unit.max_hp, unit.health),
            Gauge(
                "Flight" if mode == "fly" else "Speed", left, max(pace, left), fight.measure(left)
            ),
        ),
    )


def _status(unit: Unit, *, playing: bool, goes_on: bool) -> str:
    if unit.has(DYING):
        return f"dying: {unit.count('successes'):g} saved, {unit.count('failures'):g} failed"
    if not unit.standing:
        return unit.conditions[-1]
    if not playing:
        reaction = "reaction spent" if unit.count("reacted") else "reaction ready"
        return ", ".join((*map(short, unit.conditions), reaction))
    words = ("actions", "action"), ("attacks", "attack"), ("bonus", "bonus action")
    has = (word for key, word in words if unit.count(key) or (goes_on and key == "attacks"))
    left = " and ".join(has) or "no action"
    return ", ".join((*map(short, unit.conditions), f"{left} left"))


def movement_card(fight: Fight, unit: Unit) -> list[Speed]:
    speed, jump = fight.speed(unit), fight.of(unit).jump
    lines = [
        ("move", "Speed", speed),
        ("dash", "With a Dash", 2 * speed),
        ("crawl", "Crawling", speed // 2),
        ("climb", "Climbing", max(speed // 2, fight.speed(unit, "climb"))),
        ("swim", "Swimming", max(speed // 2, fight.speed(unit, "swim"))),
        ("fly", "Flying", fight.speed(unit, "fly")),
        ("stand", "Cost of standing up", speed // 2),
        ("long_jump", "Long jump", jump(running=True)),
        ("standing_jump", "Standing long jump", jump(running=False)),
    ]
    rounded = ((key, label, plain(round(feet, 1))) for key, label, feet in lines)
    return [Speed(key, label, feet, f"{feet} ft") for key, label, feet in rounded]


def arms(fight: Fight, unit: Unit) -> Arms:
    creature = fight.of(unit)
    attacks, missile = creature.sheet.attacks, creature.missile
    feet = missile.weapon.range[0] if missile and missile.weapon.range else 0
    return Arms(
        reach=fight.reach_of(creature),
        blow=creature.melee.dice.average * attacks,
        stride=fight.in_squares(fight.speed(unit, "fly" if fight.flying(unit) else "speed")),
        range=fight.in_squares(feet),
        shot=missile.dice.average * attacks if missile else 0,
        blows=attacks,
        shots=attacks,
    )


def profile(scenario: Scenario, unit: Unit) -> Profile:
    sheet = scenario.sheets[unit.sheet]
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
