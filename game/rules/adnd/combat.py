"""Armour class, facing and the roll to hit."""

import math
from dataclasses import dataclass
from functools import partial

from msgspec import structs

from game.effects.amounts import Amount, scaled
from game.effects.hits import Dealt, Hit, record_attack
from game.effects.modifiers import Changes
from game.effects.predicates import blow_named
from game.effects.resolver import Strike
from game.effects.steps import Forecast
from game.engine.dice import D20
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.offers import Asking
from game.engine.previews import Expected, Note, percent
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.sight import View
from game.grid.squares import angle, bearing
from game.lazy import cached_property
from game.mechanics.strike import explain, told_sum, total
from game.rules.adnd import gear, routines
from game.rules.adnd.fight import ADVANTAGE, Fight, chance_of, drained, exhaustion
from game.rules.adnd.notation import Stroke, read_routine
from game.rules.adnd.sheet import Sheet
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
    enemies = list(filter(fight.able, state.enemies(unit)))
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
        return (
            len([turn for turn in angles if turn > FRONT]),
            angles.count(REAR),
            angle(facing, toward),
        )

    return min(range(8), key=exposure)


def in_hand(fight: Fight, unit: Unit) -> tuple[str, Weapon]:
    """The weapon that it fights with in melee."""
    sheet = fight.sheets[unit.sheet]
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
    state: State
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
    strike: Strike | None = None
    """For an attack that an ability makes."""

    @property
    def _with_weapon(self) -> bool:
        return self.strike is None or self.strike.bonus == "weapon"

    @property
    def _swings_a_weapon(self) -> bool:
        return self._with_weapon and not self.missile

    @property
    def _sheet(self) -> Sheet:
        return self.fight.sheets[self.by.sheet]

    @cached_property
    def _about(self) -> tuple[str, ...]:
        if self.missile:
            return "ranged", "finesse"
        if self.strike is None:
            return ("melee",)
        how = "ranged" if self.strike.ranged and not self._with_weapon else "melee"
        return (how, "spell") if self.strike.spell else (how,)

    @cached_property
    def _changes(self) -> Changes:
        return self.fight.effects.attack_changes(self.state, self.by, self.target, self._about)

    @cached_property
    def side(self) -> int:
        if self.fleeing:
            return REAR
        side = arc(self.target, self.by)
        return max(FLANK, side) if self.target.has("underwater") else side

    @cached_property
    def backstab(self) -> int:
        """The multiple of damage."""
        sly = self._sheet.calling == "thief" and self.side == REAR and self._swings_a_weapon
        return self._sheet.by_score("backstab", self._sheet.level) if sly else 1

    @cached_property
    def to_hit(self) -> list[Modifier]:
        fight, sheet, changes = self.fight, self._sheet, self._changes
        # These are all the same advantage, so only the best counts.
        positions = [
            *self._modifiers(
                (self.fleeing, 4, "as it flees", "flee"),
                (self.backstab > 1, 4, "backstab", "backstab"),
            ),
            *(Modifier(ADVANTAGE, reason.why, reason.rule) for reason in changes.helps),
            *self._modifiers((self.side == REAR, 2, "from the rear", "facing")),
        ]
        hindrances = [Modifier(-ADVANTAGE, reason.why, reason.rule) for reason in changes.hinders]
        steps = 1
        if self.missile:
            distance = fight.distance(self.by, self.target)
            steps = math.ceil(round(distance / fight.ranged(self.missile.step), 9))
        strength = sheet.by_strength("strength_hit")
        might = "strength.exceptional" if isinstance(sheet.strength, str) else "abilities"
        circumstances = self._modifiers(
            (self.charging, 2, "charging", "charge"),
            (self._swings_a_weapon, strength, "Strength", might),
            (steps > 1, -2 * (steps - 1), "range", "shoot"),
            (self.by.has("exhausted"), -2 * exhaustion(self.by), "exhausted", "exhausted"),
        )
        return [*positions[:1], *circumstances, *hindrances[:1], *changes.added]

    @cached_property
    def armour_class(self) -> tuple[int, list[Modifier]]:
        """The class to be hit, and how far each circumstance has moved it."""
        fight, target, side = self.fight, self.target, self.side
        sheet, usual = fight.sheets[target.sheet], usual_class(fight, target)
        dexterity = sheet.by_score("dexterity_ac", sheet.dexterity)
        rushing = target.has("charging") or target.has("running")
        flat_footed = rushing or side >= REAR_FLANK
        why = "flee" if self.fleeing else "facing"
        shieldless = gear.has_shield_up(sheet, target) and side >= FLANK
        changes = self._modifiers((shieldless, 1, "AC: no shield", why))
        changes += self._modifiers(
            (flat_footed, max(0, -dexterity), "AC: no Dexterity", "charge" if rushing else why),
            (
                rushing and dexterity >= 0 and usual + total(changes) < 10,
                1,
                "AC: in a rush",
                "charge",
            ),
            (
                self.view != View.CLEAR,
                -COVER[cover(fight, self.view, target)],
                "AC: cover",
                "cover",
            ),
        )
        guard = fight.effects.changes(self.state, target, "defence", self.by, self._about)
        changes += guard.as_points(ADVANTAGE, scale=-1)
        return usual + total(changes), changes

    @cached_property
    def needs(self) -> int:
        """On the die."""
        bonus = self.strike.bonus if self.strike else None
        to_hit = 20 - bonus if isinstance(bonus, int) else self._sheet.to_hit(drained(self.by))
        return needed(to_hit, self.armour_class[0]) - total(self.to_hit)

    @property
    def chance(self) -> float:
        return 0 if self._proof else chance_of(21 - self.needs)

    @cached_property
    def _proof(self) -> str | None:
        """The trait that keeps such an attack from harming the target, if it has one."""
        if self.strike and self.strike.spell:
            return None
        return routines.proof_against(self.fight, self.by, self.target)

    @cached_property
    def _weapon(self) -> Weapon:
        return self.missile or in_hand(self.fight, self.by)[1]

    @cached_property
    def strokes(self) -> tuple[Stroke, ...]:
        """This round's routine. A throw or an ability's attack is a single blow."""
        if self.strike or (self.missile and self.missile.length is not None):
            return read_routine(self._weapon.damage)[:1]
        return routines.this_round(self.fight, self.state, self.by, self._weapon)

    def _hit(self, by: Unit, stroke: Stroke) -> Hit:
        parts = list(self.strike.damage if self.strike else ())
        if self._with_weapon:
            strength = 0 if self.missile else self._sheet.by_strength("strength_damage")
            kind = stroke.kind or self._weapon.kind
            own = Amount(scaled(stroke.dice, 1, strength), kind)
            parts = [own, *(Amount(*part) for part in stroke.more), *parts]
        about = (*self._about, *self._changes.edge, blow_named(stroke.name))
        return Hit.of(self.fight.effects, self.state, by, self.target, parts, about)

    def _damage_terms(self, stroke: Stroke) -> dict[str, int]:
        return {
            "dice_times": 2 if self._changes.critical else 1,
            "least": 1 if self._with_weapon and stroke.dice.average else 0,
            "times": self.times * self.backstab,
        }

    @property
    def expected(self) -> float:
        """The mean damage of the whole routine. Dice that add once a turn add to its first hit."""
        mean, none_yet = 0.0, 1.0
        for stroke in self.strokes:
            hit, terms = self._hit(self.by, stroke), self._damage_terms(stroke)
            first = later = hit.mean(**terms)
            if once := [extra.once for extra in hit.changes.extra if extra.once]:
                spent = structs.replace(self.by, used=(*self.by.used, *once))
                later = self._hit(spent, stroke).mean(**terms)
            mean += self.chance * (later + none_yet * (first - later))
            none_yet *= 1 - self.chance
        return mean

    @cached_property
    def _riders(self) -> Forecast:
        hits = [(*self._about, blow_named(stroke.name)) for stroke in self.strokes]
        return routines.riders(self.fight, self.state, self.by, self.target, hits, self.chance)

    def outcomes(self) -> dict[str, Expected]:
        more, name = self._riders.outcomes, self.target.name
        return {**more, name: Expected(self.expected).plus(more.get(name, Expected()))}

    def notes(self) -> list[Note]:
        if self._proof:
            text = f"It cannot harm {self.target.name}, which is {self._proof}."
            return [Note(text, self.fight.book.id("weapon.proof"), "risk")]
        if not self.strokes:
            return [Note("It has no blow this round.", self.fight.book.id("routine"), "risk")]
        (armour_class, changes), times = self.armour_class, self.times * self.backstab
        hits = [self._hit(self.by, stroke) for stroke in self.strokes]
        damage = "/".join(f"{hit} × {times}" if times > 1 else str(hit) for hit in hits)
        roll = f"needs {self.needs} against AC {armour_class}"
        odds = f"{percent(self.chance)} to hit for {damage}: {roll}."
        reasons = map(explain, (*self.to_hit, *changes))
        more = (*(note for hit in hits for note in hit.notes()), *self._riders.notes)
        return [Note(odds, self.fight.book.id("to-hit")), *reasons, *dict.fromkeys(more)]

    def land(self, log: EventLog) -> bool:
        """Says whether any of the routine hit."""
        by, book = self.by.name, self.fight.book
        if self._proof:
            log.note(by, f"{by} cannot harm {self.target.name}.", book.id("weapon.proof"))
            return False
        if not self.strokes:
            log.note(by, f"{by} has no blow this round.", book.id("routine"))
        hits = [dealt for stroke in self.strokes if (dealt := self._swing(log, stroke))]
        last = hits[-1] if hits else Dealt(0)
        about = (*last.kinds, "critical") if self._changes.critical else last.kinds
        self.fight.fell_if_spent(log, self.target.name, last.damage, about)
        return bool(hits)

    def _swing(self, log: EventLog, stroke: Stroke) -> Dealt | None:
        by, target, book = self.by.name, self.target.name, self.fight.book
        armour_class, changes = self.armour_class
        face, modifiers = log.roll(by, "attack", D20).total, (*self.to_hit, *changes)
        hit = self._hit(log[by], stroke) if face >= self.needs else None
        dealt = hit.roll(log, **self._damage_terms(stroke)) if hit else None
        how = f" with its {stroke.name}" if stroke.name else ""
        result = f"hits for {dealt.damage}" if dealt else "misses"
        text = f"Segment {log.state.segment}: {by} {self.verb} {target}{how}. "
        text += f"{told_sum(face, total(self.to_hit))} against AC {armour_class} {result}."
        cited, shot = book.ids(self.rule, "to-hit"), "ranged" in self._about
        critical, means = bool(self._changes.critical), self.strike.kind if self.strike else ""
        record = partial(record_attack, missile=shot, critical=critical, means=means)
        record(log, by, target, dealt, text, cited, modifiers, blow=stroke.name)
        self._changes.use_up(log)
        if hit:
            hit.use_up(log)
        return dealt

    def _modifiers(self, *cases: tuple[bool, int, str, str]) -> list[Modifier]:
        book = self.fight.book
        return [
            Modifier(value, why, book.id(rule))
            for holds, value, why, rule in cases
            if holds and value
        ]


class OneBlow:
    """A blow as the steps of an ability ask for it. It never stops to ask anything."""

    def __init__(self, blow: Blow) -> None:
        self._blow, self.chance, self.notes = blow, blow.chance, blow.notes

    @property
    def expected(self) -> float:
        return self._blow.expected

    def land(self, log: EventLog) -> Asking:
        yield from ()
        return self._blow.land(log)


def usual_class(fight: Fight, unit: Unit) -> int:
    sheet = fight.sheets[unit.sheet]
    whole = sheet.worn.ac + sheet.defence if sheet.ac is None else sheet.ac
    without_shield = sheet.shield and not gear.has_shield_up(sheet, unit)
    return min(10, whole + 1 if without_shield else whole)
