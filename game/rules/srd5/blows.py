"""One attack roll: what helps and hinders it, its damage, and what else a hit does."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Modifier
from game.engine.previews import Note, percent
from game.engine.state import State, Unit
from game.grid.squares import Box
from game.lazy import cached_property
from game.mechanics.arena import SIZES
from game.mechanics.strike import explain
from game.rules.srd5 import holds, wounds
from game.rules.srd5.conditions import dodging, helpless, incapacitated, limp, sees
from game.rules.srd5.cover import cover
from game.rules.srd5.creature import Arm, told
from game.rules.srd5.d20 import D20Test, Reason, d20_test
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import Fight, captive

_SNEAK = "feature.sneak-attack"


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

    @cached_property
    def cover(self) -> Modifier | None:
        return cover(self.fight, self.state, self.fight.space(self.by), self.target)

    @cached_property
    def test(self) -> D20Test:
        armour = self.fight.of(self.target).armour_class + (self.cover.value if self.cover else 0)
        helps, hinders = self._conditions()
        test = d20_test(
            self.fight,
            self.by,
            "attack",
            self.arm.to_hit,
            armour,
            helps=(*helps, *self._helps()),
            hinders=(*hinders, *self._hinders()),
        )
        # A 1 always misses, and a critical always hits.
        needs = max(2, min(self._critical_face, test.needs))
        return test if needs == test.needs else test._replace(needs=needs)

    @property
    def chance(self) -> float:
        return self.test.chance

    def notes(self) -> list[Note]:
        test, book = self.test, self.fight.book
        damage = " + ".join(told(dice) for dice, _, _ in self._damage())
        odds = f"{test.odds} against AC {test.against}"
        notes = [Note(f"{percent(self.chance)} to hit for {damage}: {odds}.", book.id(self.rule))]
        notes += test.notes()
        if test.helps and test.hinders:
            notes.append(Note("They cancel out: one die.", book.id("advantage")))
        if self.cover:
            notes.append(explain(self.cover, helps=False))
        if self._sneaks:
            notes.append(Note("Sneak Attack adds its dice.", book.id(_SNEAK), "good"))
        return notes

    def land(self, log: EventLog, *occasion: str) -> None:
        """Roll it. `occasion` cites what gave the chance to strike."""
        fight, by, target, book = self.fight, self.by.name, log[self.target.name], self.fight.book
        held = captive(log.state, self.by)
        if held and held.name != target.name and self.arm.weapon.grabs:
            holds.let_go(fight, log, by, held.name, f"{by} lets go of {held.name}.")
        face, hit, rolled = self.test.roll(log)
        critical = hit and (face >= self._critical_face or bool(self._beside and limp(target)))
        rules = [*occasion, book.id(self.rule), *self.test.cited]
        rules += map(book.id, ["advantage"] * abs(self.test.edge) + ["attack.critical"] * critical)
        dealt: dict[str, int] = {}
        for dice, kind, rule in self._damage() if hit else ():
            doubled = dice._replace(number=2 * dice.number) if critical else dice
            amount = log.roll(by, "damage", doubled).total if dice.number else dice.bonus
            dealt[kind] = dealt.get(kind, 0) + amount
            rules += book.id(rule), *wounds.damage_rules(fight, target, kind)
        damage = sum(wounds.suffered(fight, target, it, kind) for kind, it in dealt.items())
        result = f"hits{' critically' * critical} for {damage}" if hit else "misses"
        shelter = (self.cover,) if self.cover else ()
        log.emit(
            Attacked(
                unit=by,
                target=target.name,
                hit=hit,
                damage=damage,
                hp=max(0, target.hp - damage),
                modifiers=(*self.test.modifiers, *shelter),
                missile=self.ranged,
                text=f"{by} {self.verb} {target.name}: {rolled} {result}.",
                rules=tuple(dict.fromkeys((*rules, *(it.rule for it in shelter)))),
            )
        )
        wounds.aftermath(fight, log, target, damage, self.arm.weapon.type, critical=critical)
        if hit and self._sneaks and self.state.active == by:
            fight.count(log, by, f"{by} has used Sneak Attack.", _SNEAK, {"sneaked": 1})
        if hit and log[target.name].standing:
            self._riders(log)

    @property
    def _critical_face(self) -> int:
        keen = self.fight.of(self.by).can("improved critical") and not self.arm.spell
        return 19 if keen else 20

    @property
    def _beside(self) -> bool:
        return self.fight.apart(self.by, self.target) <= 1

    @cached_property
    def _helpers(self) -> list[Unit]:
        """The attacker's allies who are beside the target and able to fight."""
        return [
            it
            for it in self.state.friends(self.by)
            if self.fight.touches(self.state, it, self.target) and not incapacitated(it)
        ]

    def _conditions(self) -> tuple[list[Reason], list[Reason]]:
        """What helps and what hinders, in the state that the two are in."""
        by, target, name = self.by, self.target, self.target.name
        if not by.conditions and not target.conditions:
            return [], []
        held = by.has("grappled") and all(it.name != name for it in holds.holders(self.state, by))
        return [
            (target.has("prone") and self._beside, f"{name} is prone", "prone"),
            (helpless(target), f"{name} is {helpless(target)}", "condition"),
            (target.has("restrained"), f"{name} is restrained", "condition"),
            (not sees(target, by), f"unseen by {name}", "attack.unseen"),
        ], [
            (by.has("prone"), "attacking while prone", "prone"),
            (target.has("prone") and not self._beside, f"{name} is prone and far", "prone"),
            (dodging(target) and sees(target, by), f"{name} is dodging", "dodge"),
            (not sees(by, target), f"{name} is unseen", "attack.unseen"),
            (by.has("poisoned"), "poisoned", "condition"),
            (by.has("restrained"), "restrained", "condition"),
            (held, "grappled by another", "grapple"),
        ]

    def _helps(self) -> Iterator[Reason]:
        if self.fight.of(self.by).can("pack tactics"):
            yield self._helpers, "Pack Tactics", "feature.pack-tactics"
        if self.fight.options.flanking and not self.ranged:
            yield self._flanks(), "flanking", "flanking"

    def _hinders(self) -> Iterator[Reason]:
        if self.ranged:
            crowder = self._crowded_by()
            yield self._is_long_shot(), "long range", "attack.range"
            yield crowder, f"shooting beside {crowder}", "attack.close"

    def _is_long_shot(self) -> bool:
        distance = self.fight.distance(self.by, self.target)
        normal, _ = self.arm.weapon.range or (0, 0)
        return distance > max(1, self.fight.in_squares(normal))

    def _crowded_by(self) -> str | None:
        near = (
            it.name
            for it in self.state.enemies(self.by)
            if self.fight.touches(self.state, it, self.by)
            and sees(it, self.by)
            and not incapacitated(it)
        )
        return next(near, None)

    def _flanks(self) -> bool:
        body = self.target.footprint
        x, y = _side(self.by.footprint, body)
        across = (_side(it.footprint, body) == (-x, -y) for it in self._helpers)
        return self._beside and any(across)

    @cached_property
    def _sneaks(self) -> bool:
        if not self.fight.of(self.by).can("sneak attack"):
            return False
        weapon, edge = self.arm.weapon, self.test.edge
        used = self.state.active == self.by.name and self.by.count("sneaked")
        suits = weapon.by != "strength" and not self.arm.spell
        return suits and not used and (edge > 0 or (edge == 0 and bool(self._helpers)))

    def _damage(self) -> list[tuple[Dice, str, str]]:
        """Each part's dice, kind of damage and rule."""
        creature, weapon = self.fight.of(self.by), self.arm.weapon
        parts = [(self.arm.dice, weapon.type, self.rule)]
        if self._sneaks:
            number = max(1, (creature.sheet.level + 1) // 2)
            dice = Dice.read(FIGURES.sneak_attack)._replace(number=number)
            parts.append((dice, weapon.type, _SNEAK))
        if creature.can("sly strike") and self.test.edge > 0:
            parts.append((Dice.read(FIGURES.sly_strike), weapon.type, "feature.sly-strike"))
        if weapon.poison:
            parts.append((Dice.read(weapon.poison), "poison", "attack.rider"))
        return parts

    def _riders(self, log: EventLog) -> None:
        fight, weapon, name = self.fight, self.arm.weapon, self.target.name
        size, rule = fight.of(self.target).size, fight.book.id("attack.rider")
        if weapon.topples and size <= SIZES.index(weapon.topples):
            log.gain(name, "prone", f"{name} is knocked prone.", rule)
        if weapon.grabs and size <= SIZES.index(weapon.grabs):
            holds.seize(fight, log, self.by.name, name)


def _side(body: Box, of: Box) -> tuple[int, int]:
    """Which side or corner of one footprint another lies on."""
    return (
        (body.x >= of.right) - (body.right <= of.x),
        (body.y >= of.bottom) - (body.bottom <= of.y),
    )
