"""Attacks and opposed checks: the odds beforehand and the roll itself, from one reckoning."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.dice import D20, Dice, signed
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Contested, Modifier
from game.engine.previews import Note, percent
from game.engine.state import Unit
from game.grid.sight import View
from game.mechanics.arena import SIZES
from game.mechanics.strike import explain, fell_if_spent, told_sum, total
from game.rules.skirmish.checks import Check, hindrances
from game.rules.skirmish.turn import Fight


@dataclass
class Blow:
    fight: Fight
    by: Unit
    target: Unit
    rule: str = "attack"
    verb: str = "attacks"
    shot: View | None = None
    """For a missile, how well the target shows."""
    charging: bool = False
    times: int = 1
    """The damage is multiplied by this."""

    @property
    def damage(self) -> Dice:
        sheet = self.fight.sheet(self.by)
        return Dice.read(((self.shot is not None and sheet.missile) or sheet.melee).damage)

    @property
    def to_hit(self) -> list[Modifier]:
        return [
            *hindrances(self.fight, self.by),
            *self._modifiers(
                (self.charging, 2, "charging", "charge"),
                (self.by.has("prone"), -4, "attacking while prone", "prone"),
                (self.by.has("sickened"), -2, "sickened", "sickened"),
                (self.by.has("unnoticed"), 2, "unnoticed", "sneak.unnoticed"),
                (
                    self.by.has("mounted") > self.target.has("mounted"),
                    1,
                    "from the saddle",
                    "mount.ride",
                ),
                (self.shot == View.CONCEALED, -2, "through woods", "attack.concealed"),
            ),
        ]

    @property
    def to_defence(self) -> list[Modifier]:
        target = self.target
        return list(
            self._modifiers(
                (target.has("charging"), -2, "defence after a charge", "charge"),
                (target.has("prone") and self.shot is None, -4, "defence while prone", "prone"),
                (target.has("warded"), 4, "defence from a ward", "ward"),
                (self.shot == View.COVER, 4, "defence from cover", "attack.cover"),
            )
        )

    @property
    def bonus(self) -> int:
        return self.fight.sheets[self.by.name].attack + total(self.to_hit)

    @property
    def defence(self) -> int:
        return self.fight.sheets[self.target.name].guard + total(self.to_defence)

    @property
    def needs(self) -> int:
        """The lowest face that hits: a 20 always does, and a 1 never."""
        return max(2, min(20, self.defence - self.bonus))

    @property
    def pinpoint(self) -> Check | None:
        """The check to find an invisible target's square, without which the blow is wasted."""
        if not self.target.has("invisible") or self.target.has("loud"):
            return None
        modifier = -6 + 6 * self.by.has("spotting")
        aim = f"pinpoint {self.target.name}"
        return Check(self.fight, self.by, "perception", aim, "invisible", modifier)

    @property
    def chance(self) -> float:
        return (21 - self.needs) / 20 * (self.pinpoint.chance if self.pinpoint else 1)

    def notes(self) -> list[Note]:
        cited = self.fight.book.id(self.rule)
        odds = f"d20{signed(self.bonus)} against defence {self.defence}"
        return [
            Note(f"{percent(self.chance)} to hit for {self.damage}: {odds}.", cited),
            *([self.pinpoint.note()] if self.pinpoint else []),
            *map(explain, self.to_hit),
            *(explain(it, helps=it.value < 0) for it in self.to_defence),
        ]

    def land(self, log: EventLog, *occasion: str) -> None:
        """Roll it. `occasion` cites what gave the chance to strike."""
        by, target = self.by.name, self.target.name
        log.lapse(by, "unnoticed", self.fight.book.id("sneak.unnoticed"))
        if self.pinpoint and not self.pinpoint.passes(log):
            return
        face = log.roll(by, "attack", D20).total
        hit = face >= self.needs
        damage = max(0, log.roll(by, "damage", self.damage).total) * self.times if hit else 0
        result = f"hits for {damage}" if hit else "misses"
        cited, modifiers = self.fight.book.id(self.rule), (*self.to_hit, *self.to_defence)
        log.emit(
            Attacked(
                unit=by,
                target=target,
                hit=hit,
                damage=damage,
                hp=max(0, log[target].hp - damage),
                modifiers=modifiers,
                missile=self.shot is not None,
                text=f"{by} {self.verb} {target}: {told_sum(face, self.bonus)} "
                f"against {self.defence} {result}.",
                rules=tuple(dict.fromkeys((*occasion, cited, *(it.rule for it in modifiers)))),
            )
        )
        fell_if_spent(self.fight, log, target)

    def _modifiers(self, *cases: tuple[bool, int, str, str]) -> Iterator[Modifier]:
        book = self.fight.book
        return (Modifier(value, why, book.id(rule)) for holds, value, why, rule in cases if holds)


@dataclass(frozen=True)
class Contest:
    """Opposed strength checks. The defender wins a tie."""

    fight: Fight
    by: Unit
    target: Unit
    rule: str

    @property
    def modifiers(self) -> list[Modifier]:
        ours, theirs = (self.fight.sheets[it.name].size for it in (self.by, self.target))
        sizes = SIZES.index(ours) - SIZES.index(theirs)
        by_size = [Modifier(4 * sizes, "for size", self.fight.book.id(self.rule))] if sizes else []
        return [*by_size, *hindrances(self.fight, self.by)]

    @property
    def bonuses(self) -> tuple[int, int]:
        sheets = self.fight.sheets
        return (
            sheets[self.by.name].strength_bonus + total(self.modifiers),
            sheets[self.target.name].strength_bonus + total(hindrances(self.fight, self.target)),
        )

    @property
    def chance(self) -> float:
        ours, theirs = self.bonuses
        return sum(min(20, max(0, face + ours - theirs - 1)) for face in range(1, 21)) / 400

    def notes(self, effect: str) -> list[Note]:
        ours, theirs = map(signed, self.bonuses)
        odds = f"{percent(self.chance)} to {effect}: d20{ours} against d20{theirs}."
        return [Note(odds, self.fight.book.id(self.rule)), *map(explain, self.modifiers)]

    def settle(self, log: EventLog) -> bool:
        by, target = self.by.name, self.target.name
        ours, theirs = self.bonuses
        face, against = (log.roll(name, "strength", D20).total for name in (by, target))
        won = face + ours > against + theirs
        log.emit(
            Contested(
                unit=by,
                target=target,
                won=won,
                modifiers=tuple(self.modifiers),
                text=f"{by} tries to {self.rule} {target}: {told_sum(face, ours)} against "
                f"{told_sum(against, theirs)} {'succeeds' if won else 'fails'}.",
                rules=self.fight.book.ids(self.rule),
            )
        )
        return won
