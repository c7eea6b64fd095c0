"""One attack roll: what helps and hinders it, its damage, and what else a hit does."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from msgspec import structs

from game.effects import amounts, triggers
from game.effects.amounts import Amount
from game.effects.harm import deal
from game.effects.hits import Hit, record_attack
from game.effects.modifiers import Changes
from game.effects.predicates import blow_named
from game.effects.resolver import Strike
from game.effects.steps import Forecast, Use
from game.engine.dice import signed
from game.engine.event_log import EventLog
from game.engine.events import Concealed, Modifier
from game.engine.offers import Asking
from game.engine.previews import Expected, Note, percent
from game.engine.state import State
from game.engine.unit import Unit
from game.lazy import cached_property
from game.mechanics import reactions
from game.mechanics.strike import explain, total
from game.rules.srd5 import holds, wounds
from game.rules.srd5.cover import cover
from game.rules.srd5.creature import Arm
from game.rules.srd5.d20 import D20Test, d20_test
from game.rules.srd5.tables import Weapon
from game.rules.srd5.turn import Fight, captives

_NO_WEAPON = Weapon("", "")
FOLLOW_UPS = {"cleave": "cleaving", "push": "driving back"}
"""For a mastery that is a choice, the status that a hit leaves its wielder with."""
_GREAT_WEAPON_FACE = 3
_NEEDING_DAMAGE = ("slow", "vex")


@dataclass
class Blow:
    fight: Fight
    state: State
    by: Unit
    target: Unit
    arm: Arm
    ranged: bool = False
    rule: str = "attack"
    verb: str = "attacks"
    spell: bool = False
    occasion: tuple[str, ...] = ()
    """The ids of the rules that gave the chance to strike."""

    @classmethod
    def of_an_ability(
        cls, fight: Fight, state: State, by: Unit, target: Unit, strike: Strike
    ) -> "Blow":
        to_hit = strike.bonus if isinstance(strike.bonus, int) else fight.of(by).spell_attack
        arm = Arm(strike.name, to_hit, strike.damage, _NO_WEAPON)
        verb = f"casts {strike.name} at" if strike.spell else f"uses {strike.name} on"
        spell = strike.spell or strike.bonus == "spell"
        blow = cls(fight, state, by, target, arm, strike.ranged, strike.rule, verb, spell)
        if strike.in_passing:
            blow.verb = f"makes an opportunity attack ({strike.name}) on"
            blow.occasion = fight.book.ids("threat.leave", reactions.RULE)
        return blow

    @property
    def edge(self) -> tuple[str, ...]:
        return self.test.changes.edge

    def with_more(self, strike: Strike) -> "Blow":
        """As an ability makes it, which may add to its damage."""
        arm = self.arm._replace(damage=self.arm.damage + strike.damage)
        return replace(self, arm=arm, occasion=self.fight.book.ids(strike.rule))

    @cached_property
    def test(self) -> D20Test:
        fight, by, target = self.fight, self.by, self.target
        changes = fight.effects.attack_changes(self.state, by, target, self._about)
        if self.ranged and (hinders := tuple(self._hinders())):
            changes = changes.joined(Changes(hinders=hinders))
        if fight.options.flanking and not self.ranged and self._flanks():
            changes = changes.joined(Changes(helps=(self._reason("flanking", "flanking"),)))
        armour = fight.of(target).armour_class + total(self._guards)
        about = "attack", *self._about
        test = d20_test(fight, by, "attack", self.arm.to_hit, armour, changes, self.state, about)
        keen = fight.effects.changes(self.state, by, "critical", target, self._about).becomes
        return _as_an_attack(test, max(2, min(20, keen)) if keen else 20)

    @property
    def chance(self) -> float:
        return self.test.chance

    @property
    def expected(self) -> float:
        test, hit = self.test, self._hit
        critical = test.chance if test.changes.critical else test.chance_of(self._critical_face)
        on_a_hit = critical * hit.mean(dice_times=2) + (test.chance - critical) * hit.mean()
        if not self._graze:
            return on_a_hit
        grazed = self.fight.effects.suffered(self.target, self._graze, self.arm.weapon.type)
        return on_a_hit + (1 - test.chance) * grazed

    @property
    def _graze(self) -> int:
        return max(0, self.arm.modifier) if self.arm.weapon.mastered == "graze" else 0

    def outcomes(self) -> dict[str, Expected]:
        forecast = Forecast(self.state)
        forecast.add(self.target, Expected(self.expected))
        self._use.estimate(forecast, self.arm.weapon.riders, [self.target.name], self.chance)
        return forecast.outcomes

    def notes(self) -> list[Note]:
        test, book = self.test, self.fight.book
        odds = f"d20{signed(test.bonus)} against AC {test.against}"
        text = f"{percent(self.chance)} to hit for {self._hit}: {odds}."
        notes = [Note(text, book.id(self.rule)), *test.notes()]
        if test.changes.helps and test.changes.hinders:
            notes.append(Note("They cancel out: one die.", book.id("advantage")))
        notes += (explain(guard, helps=guard.value < 0) for guard in self._guards)
        if mastery := self.arm.weapon.mastered:
            notes.append(Note(f"Mastery: {mastery}.", book.id(self.arm.weapon.rule), "good"))
        if not self.target.standing:
            text = "Damage is a failed death save, and a critical hit two."
            notes.append(Note(text, book.id("attack.dying")))
        return notes + self._hit.notes()

    def land(self, log: EventLog) -> Asking:
        """Says whether it hit."""
        effects, by, target = self.fight.effects, self.by.name, self.target.name
        if self.arm.weapon.grabs:
            for held in captives(log.state, self.by):
                if held.name != target:
                    holds.let_go(self.fight, log, by, held.name, f"{by} lets go of {held.name}.")
        blow, ((face, hit, told), more) = self, self.test.roll_all(log)
        if hit and triggers.may_interrupt(effects, log[target]):
            about = *self._about, *(part.kind for part in self.arm.damage)
            yield from triggers.interrupt(effects, log, by, target, told, about)
            blow = replace(self, state=log.state, by=log[by], target=log[target])
            late = [one for one in blow.test.changes.dice if one not in self.test.changes.dice]
            for extra in late:
                rolled = extra.sign * amounts.roll(log, target, "extra die", extra.dice)
                more, told = more + rolled, f"{signed(rolled)} for {extra.why}, on {told}"
            hit = triggers.still_stands(log, self.by, self.target)
            hit = hit and face >= blow.test.needs_with(more)
            told = f"{told.rpartition(' ')[0]} {blow.test.against}"
        damage, weapon = blow._deal(log, face, told, hit=hit), self.arm.weapon
        bites = hit and (damage or weapon.mastered not in _NEEDING_DAMAGE)
        if bites and weapon.riders and log[target].standing:
            yield from self._use.run(log, weapon.riders, [target])
        if hit and weapon.mastered in FOLLOW_UPS:
            self._offer_to_follow_up(log, weapon.mastered)
        if not hit and self._graze and triggers.still_stands(log, self.by, self.target):
            deal(
                log, structs.replace(self._use, name="graze"), target, [(self._graze, weapon.type)]
            )
        return hit

    def _offer_to_follow_up(self, log: EventLog, mastery: str) -> None:
        by, word = log[self.by.name], FOLLOW_UPS[mastery]
        if log.state.active == by.name and mastery not in by.used:
            text, rules = f"{by.name} is {word}.", self.fight.book.ids(self.arm.weapon.rule)
            told = Concealed(unit=by.name, condition=word, text=text, rules=rules)
            log.emit(structs.replace(told, source=self.target.name))

    def _deal(self, log: EventLog, face: int, told: str, *, hit: bool) -> int:
        test, book, weapon = self.test, self.fight.book, self.arm.weapon
        target = log[self.target.name]
        critical = hit and (face >= self._critical_face or bool(test.changes.critical))
        dealt = self._hit.roll(log, dice_times=2 if critical else 1) if hit else None
        damage, kinds = dealt[:2] if dealt else (0, ())
        rules = [*self.occasion, book.id(self.rule), *test.cited]
        if test.changes.edge:
            rules.append(book.id("advantage"))
        if critical:
            rules.append(book.id("attack.critical"))
        if hit and weapon.more_damage:
            rules.append(book.id(weapon.rule))
        result = f"hits{' critically' if critical else ''} for {damage}" if hit else "misses"
        text = f"{self.by.name} {self.verb} {target.name}: {told} {result}."
        record_attack(
            log,
            self.by.name,
            target.name,
            dealt,
            text,
            rules,
            test.changes.added + self._guards,
            missile=self.ranged,
            about=self._told_to_triggers(critical=critical),
            critical=critical,
            means=self.arm.damage[0].kind if self.arm.damage else "",
        )
        if hit:
            about = (*kinds, "critical") if critical else kinds
            wounds.aftermath(self.fight, log, target, damage, about)
        test.changes.use_up(log)
        if target.statuses:
            effects = self.fight.effects
            effects.changes(self.state, target, "defence", self.by, self._about).use_up(log)
        if hit:
            self._hit.use_up(log)
        return damage

    def _told_to_triggers(self, *, critical: bool) -> tuple[str, ...]:
        responses = self.fight.effects.traits(self.by).responses
        if "hits" not in responses and "attacks" not in responses:
            return ()
        return *self._about, *self.edge, *(("critical",) if critical else ())

    @cached_property
    def _about(self) -> tuple[str, ...]:
        arm = self.arm
        about = ["ranged" if self.ranged else "melee", blow_named(arm.name)]
        if arm.score:
            about += "weapon", arm.score
        if arm.name == "unarmed":
            about.append("unarmed")
        in_passing = self.occasion and self.fight.book.id(reactions.RULE) in self.occasion
        if in_passing or self.rule == reactions.RULE:
            about.append("opportunity")
        if self.spell:
            about.append("spell")
        if arm.weapon.by != "strength":
            about.append("finesse")
        return tuple(about)

    @cached_property
    def _guards(self) -> tuple[Modifier, ...]:
        """All that adds to the target's Armour Class."""
        fight, state, target = self.fight, self.state, self.target
        added = fight.effects.changes(state, target, "defence", self.by, self._about).added
        screen = cover(fight, state, fight.space(self.by), target)
        return (*added, screen) if screen else added

    @cached_property
    def _hit(self) -> Hit:
        parts: tuple[Amount, ...] = self.arm.damage + self.arm.weapon.more_damage
        about = (*self._about, *self.test.changes.edge)
        hit = Hit.of(self.fight.effects, self.state, self.by, self.target, parts, about)
        if "great weapon fighting" not in self.fight.of(self.by).sheet.style or self.ranged:
            return hit
        heaved = self.fight.armed(self.state, self.by).in_two_hands(self.arm)
        return structs.replace(hit, least_face=_GREAT_WEAPON_FACE) if heaved else hit

    @property
    def _critical_face(self) -> int:
        return self.test.sure or 20

    @property
    def _use(self) -> Use:
        """For the steps that ride on the weapon's hit."""
        effects, arm, targets = self.fight.effects, self.arm, (self.target.name,)
        return Use(effects, arm.name, arm.weapon.rule, self.by.name, targets, ranged=self.ranged)

    def _reason(self, why: str, rule: str) -> Modifier:
        return Modifier(0, why, self.fight.book.id(rule))

    def _hinders(self) -> Iterator[Modifier]:
        """A shot."""
        fight, by, feet = self.fight, self.by, self.arm.weapon.range
        if feet and fight.distance(by, self.target) > max(1, fight.in_squares(feet[0])):
            yield self._reason("long range", "attack.range")
        for enemy in by.near(self.state.enemies(by), 1):
            if self._menaces(enemy, by) and fight.effects.sees(self.state, enemy, by):
                yield self._reason(f"shooting beside {enemy.name}", "attack.close")
                return

    def _menaces(self, unit: Unit, other: Unit) -> bool:
        fight = self.fight
        return fight.touches(self.state, unit, other) and not fight.incapacitated(unit)

    def _flanks(self) -> bool:
        target = self.target
        x, y = self.by.footprint.side_of(target.footprint)
        return self.fight.apart(self.by, target) <= 1 and any(
            friend.footprint.side_of(target.footprint) == (-x, -y) and self._menaces(friend, target)
            for friend in self.state.friends(self.by)
        )


def trap_attack(fight: Fight, state: State, target: Unit, bonus: int) -> D20Test:
    changes = fight.effects.changes(state, target, "attacked")
    bonus, armour = bonus + total(changes.added), fight.armour_class(state, target)
    return _as_an_attack(D20Test(target.name, "trap", bonus, armour, armour - bonus, changes), 20)


def _as_an_attack(test: D20Test, critical_face: int) -> D20Test:
    """A 1 always misses, and a critical always hits."""
    needs = max(2, min(critical_face, test.needs))
    return structs.replace(test, needs=needs, sure=critical_face)
