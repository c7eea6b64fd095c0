"""Armour class, facing and the roll to hit."""

from dataclasses import dataclass
from functools import partial

from game.engine.dice import D20, Dice
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Modifier
from game.engine.previews import Note, percent
from game.engine.state import State, Unit
from game.grid.sight import View
from game.grid.squares import angle, bearing
from game.lazy import cached_property
from game.mechanics.strike import explain, fell_if_spent, told_sum, total
from game.rules.adnd import gear
from game.rules.adnd.fight import Fight, able, exhaustion
from game.rules.adnd.tables import Weapon

FRONT, FLANK, REAR_FLANK, REAR = range(1, 5)
COVER = {0: 0, 25: 2, 50: 4, 75: 7, 90: 10}
RANGE_STEPS = 5


def needed(to_hit: int, armour_class: int) -> int:
    """The table's roll. Past 20 it stays at 20 for five classes before it climbs again.

    >>> needed(20, 5), needed(20, -5), needed(20, -6)
    (15, 20, 21)
    """
    roll = to_hit - armour_class
    return roll if roll <= 20 else max(20, roll - 5)


def arc(target: Unit, attacker: Unit) -> int:
    """The side of `target` on which the attacker stands."""
    if target.facing is None:
        return FRONT
    return max(FRONT, angle(target.facing, bearing(target.footprint, attacker.footprint)))


def best_facing(fight: Fight, state: State, unit: Unit) -> int:
    """The facing that keeps most enemies in front, and then looks at the nearest."""
    enemies = list(filter(able, state.enemies(unit)))
    if not enemies:
        return unit.facing or 0
    body = unit.footprint
    nearest = min(
        (enemy.footprint for enemy in enemies), key=partial(fight.geometry.distance, body)
    )
    toward = bearing(body, nearest)
    foes = [bearing(body, foe.footprint) for foe in fight.melee(state, unit)]
    if all(angle(toward, foe) <= FRONT for foe in foes):
        return toward

    def exposure(facing: int) -> tuple[int, int, int]:
        angles = [angle(facing, foe) for foe in foes]
        return sum(turn > FRONT for turn in angles), angles.count(REAR), angle(facing, toward)

    return min(range(8), key=exposure)


def in_hand(fight: Fight, unit: Unit) -> tuple[str, Weapon]:
    """The weapon that it fights with in melee."""
    sheet = fight.sheets[unit.name]
    names = [sheet.sidearm] if sheet.bow else [sheet.weapon, sheet.sidearm]
    if unit.has("swimming") and not sheet.hit_dice:
        names = ["dagger"] if "dagger" in sheet.gear else []
    name = next((name for name in names if gear.has_ready(sheet, unit, name)), "unarmed")
    return name, sheet.arm(name)


def cover(fight: Fight, view: View, target: Unit) -> int:
    """As a percentage."""
    share = {View.CONCEALED: 25, View.COVER: fight.options.obstacle_cover}.get(view, 0)
    lying_low = share and target.has("prone")
    return min((step for step in COVER if step > share), default=share) if lying_low else share


@dataclass(frozen=True)
class Blow:
    fight: Fight
    by: Unit
    target: Unit
    rule: str = "attack"
    verb: str = "attacks"
    missile: Weapon | None = None
    view: View = View.CLEAR
    charging: bool = False
    fleeing: bool = False
    """Whether the target has turned to run."""
    times: int = 1

    @property
    def weapon(self) -> Weapon:
        return self.missile or in_hand(self.fight, self.by)[1]

    @cached_property
    def side(self) -> int:
        if self.fleeing:
            return REAR
        side = arc(self.target, self.by)
        return max(FLANK, side) if self.target.has("underwater") else side

    @cached_property
    def backstab(self) -> int:
        """The multiple of damage."""
        sheet = self.fight.sheets[self.by.name]
        sly = sheet.calling == "thief" and self.side == REAR and not self.missile
        return sheet.by_score("backstab", sheet.level) if sly else 1

    @cached_property
    def to_hit(self) -> list[Modifier]:
        fight, target, sheet = self.fight, self.target, self.fight.sheets[self.by.name]
        helpless = any(map(target.has, ("prone", "stunned", "asleep", "stuck")))
        # These are all the same advantage, so only the best counts.
        position = self._modifiers(
            (4 * self.fleeing, "as it flees", "flee"),
            (4 * (self.backstab > 1), "backstab", "backstab"),
            (4 * helpless, "against the prone or helpless", "facing"),
            (2 * (self.side == REAR), "from the rear", "facing"),
        )[:1]
        steps = 0.0
        if self.missile:
            distance = fight.distance(self.by, target)
            steps = -(-round(distance / fight.ranged(self.missile.step), 9) // 1)
        strength = 0 if self.missile else sheet.by_score("strength_hit", sheet.strength)
        return position + self._modifiers(
            (2 * self.charging, "charging", "charge"),
            (strength, "Strength", "abilities"),
            (-2 * max(0, int(steps) - 1), "range", "shoot"),
            (-2 * exhaustion(self.by), "exhausted", "exhausted"),
        )

    @cached_property
    def armour_class(self) -> tuple[int, list[Modifier]]:
        """The class to be hit, and how far each circumstance has moved it."""
        sheet, target, side = self.fight.sheets[self.target.name], self.target, self.side
        dexterity = sheet.by_score("dexterity_ac", sheet.dexterity)
        usual = usual_class(self.fight, target)
        rushing = target.has("charging") or target.has("running")
        flat_footed = rushing or side >= REAR_FLANK
        why = "flee" if self.fleeing else "facing"
        lost_shield = int(gear.has_shield_up(sheet, target) and side >= FLANK)
        changes = self._modifiers(
            (lost_shield, "AC: no shield", why),
            (
                -dexterity * (flat_footed and dexterity < 0),
                "AC: no Dexterity",
                "charge" if rushing else why,
            ),
            (rushing and dexterity >= 0 and usual + lost_shield < 10, "AC: in a rush", "charge"),
            (-COVER[cover(self.fight, self.view, target)], "AC: cover", "cover"),
        )
        return usual + total(changes), changes

    @cached_property
    def needs(self) -> int:
        """On the die."""
        log = needed(self.fight.sheets[self.by.name].to_hit, self.armour_class[0])
        return log - total(self.to_hit)

    @property
    def chance(self) -> float:
        return max(0, min(20, 21 - self.needs)) / 20

    @property
    def damage(self) -> Dice:
        sheet, dice = self.fight.sheets[self.by.name], Dice.read(self.weapon.damage)
        strength = 0 if self.missile else sheet.by_score("strength_damage", sheet.strength)
        return dice._replace(bonus=dice.bonus + strength)

    def notes(self) -> list[Note]:
        armour_class, changes = self.armour_class
        times = self.times * self.backstab
        damage = f"{self.damage}{f' × {times}' if times > 1 else ''}"
        roll = f"needs {self.needs} against AC {armour_class}"
        odds = f"{percent(self.chance)} to hit for {damage}: {roll}."
        return [Note(odds, self.fight.book.id("to-hit")), *map(explain, (*self.to_hit, *changes))]

    def land(self, log: EventLog) -> None:
        by, target, book = self.by.name, self.target.name, self.fight.book
        (armour_class, changes), bonus = self.armour_class, total(self.to_hit)
        thrown = self.missile and self.missile.length is not None
        for _ in range(1 if thrown else self.fight.sheets[by].attacks):
            face = log.roll(by, "attack", D20).total
            hit = face >= self.needs
            damage = max(1, log.roll(by, "damage", self.damage).total) if hit else 0
            damage *= self.times * self.backstab
            modifiers = (*self.to_hit, *changes)
            result = f"hits for {damage}" if hit else "misses"
            log.emit(
                Attacked(
                    unit=by,
                    target=target,
                    hit=hit,
                    damage=damage,
                    hp=max(0, log[target].hp - damage),
                    modifiers=modifiers,
                    missile=self.missile is not None,
                    text=f"Segment {log.state.segment}: {by} {self.verb} {target}. "
                    f"{told_sum(face, bonus)} against AC {armour_class} {result}.",
                    rules=tuple(
                        dict.fromkeys(
                            (
                                *book.ids(self.rule, "to-hit"),
                                *(modifier.rule for modifier in modifiers),
                            )
                        )
                    ),
                )
            )
        fell_if_spent(self.fight, log, target)

    def _modifiers(self, *cases: tuple[int, str, str]) -> list[Modifier]:
        return [
            Modifier(int(value), why, self.fight.book.id(rule))
            for value, why, rule in cases
            if value
        ]


def usual_class(fight: Fight, unit: Unit) -> int:
    sheet = fight.sheets[unit.name]
    whole = sheet.worn.ac + sheet.defence if sheet.ac is None else sheet.ac
    without_shield = sheet.shield and not gear.has_shield_up(sheet, unit)
    return min(10, whole + without_shield)
