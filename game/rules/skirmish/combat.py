"""Attacks and opposed checks: the odds beforehand and the roll itself, from one reckoning."""

from dataclasses import dataclass, replace

from msgspec import Struct, structs

from game.effects import triggers
from game.effects.hits import Hit, record_attack
from game.effects.modifiers import Changes
from game.effects.resolver import Strike
from game.engine.dice import D20, signed
from game.engine.event_log import EventLog
from game.engine.events import Contested, Modifier
from game.engine.offers import Asking
from game.engine.previews import Expected, Note, percent
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.grid.sight import View
from game.lazy import cached_property
from game.mechanics.arena import SIZES
from game.mechanics.strike import explain, told_sum, total
from game.rules.skirmish.checks import ADVANTAGE, Check, check_changes, lowest_face
from game.rules.skirmish.sheet import Weapon
from game.rules.skirmish.turn import Fight, Turn

PINPOINT, SPOTTED = -6, 6


class _Odds(Struct, frozen=True):
    changes: Changes
    to_hit: list[Modifier]
    to_defence: list[Modifier]
    bonus: int
    defence: int
    needs: int
    """The lowest face that hits."""
    pinpoint: Check | None
    """The check to find an unseen target's square, without which the blow is wasted."""


@dataclass
class Blow:
    fight: Fight
    state: State
    by: Unit
    target: Unit
    rule: str = "attack"
    verb: str = "attacks"
    shot: View | None = None
    """For a missile, how well the target shows."""
    charging: bool = False
    times: int = 1
    """The damage is multiplied by this."""
    strike: Strike | None = None
    """For an attack that an ability makes."""
    occasion: tuple[str, ...] = ()
    """Cites what gave the chance to strike."""

    @property
    def _weapon(self) -> Weapon | None:
        if self.strike and self.strike.bonus != "weapon":
            return None
        sheet = self.fight.sheet(self.by)
        return sheet.missile if self.shot is not None and sheet.missile else sheet.melee

    @property
    def _about(self) -> tuple[str, ...]:
        if self.strike and self.strike.spell:
            return "melee" if self.shot is None else "ranged", "spell"
        return ("melee",) if self.shot is None else ("ranged",)

    @cached_property
    def _odds(self) -> _Odds:
        fight, state, by, target, about = self.fight, self.state, self.by, self.target, self._about
        changes = fight.effects.attack_changes(state, by, target, about)
        to_hit = changes.as_points(ADVANTAGE)
        to_defence = fight.effects.changes(state, target, "defence", by, about).as_points(ADVANTAGE)
        if self.charging:
            to_hit.append(Modifier(2, "charging", fight.book.id("charge")))
        if self.shot and self.shot == View.CONCEALED:
            to_hit.append(Modifier(-2, "through woods", fight.book.id("attack.concealed")))
        elif self.shot and self.shot == View.COVER:
            to_defence.append(Modifier(4, "defence from cover", fight.book.id("attack.cover")))
        given = self.strike and self.strike.bonus
        bonus = (given if isinstance(given, int) else fight.sheets[by.sheet].attack) + total(to_hit)
        defence = fight.sheets[target.sheet].guard + total(to_defence)
        needs = lowest_face(bonus, defence)
        return _Odds(changes, to_hit, to_defence, bonus, defence, needs, self._pinpoint())

    @property
    def _critical_from(self) -> int:
        """The lowest face of a critical hit, which only a trait can give."""
        if self._odds.changes.critical:
            return self._odds.needs
        keen = self.fight.effects.changes(self.state, self.by, "critical", self.target, self._about)
        return 21 if keen.becomes is None else max(self._odds.needs, min(21, keen.becomes))

    def _hit(self, *, critical: bool = False) -> Hit:
        parts = list(self.strike.damage if self.strike else ())
        if weapon := self._weapon:
            parts.insert(0, weapon.amount)
        about = [*self._about, *self._odds.changes.edge]
        if critical:
            about.append("critical")
        return Hit.of(self.fight.effects, self.state, self.by, self.target, parts, about)

    def _pinpoint(self) -> Check | None:
        unseen = self.fight.effects.why_unseen(self.state, self.by, self.target)
        if not unseen or self.target.has("loud"):
            return None
        modifier = PINPOINT + (SPOTTED if self.by.has("spotting") else 0)
        turn, aim = (
            Turn(self.fight, self.state, self.by),
            f"pinpoint {self.target.name} ({unseen.why})",
        )
        return Check(turn, "perception", aim, "invisible", modifier)

    @property
    def chance(self) -> float:
        odds = self._odds
        return (21 - odds.needs) / 20 * (odds.pinpoint.chance if odds.pinpoint else 1)

    @property
    def expected(self) -> float:
        mean = self._hit().mean(times=self.times)
        if critical := (21 - self._critical_from) / (21 - self._odds.needs):
            doubled = self._hit(critical=True).mean(dice_times=2, times=self.times)
            mean += critical * (doubled - mean)
        return self.chance * mean

    def outcomes(self) -> dict[str, Expected]:
        return {self.target.name: Expected(self.expected)}

    def notes(self) -> list[Note]:
        cited, hit = self.fight.book.id(self.rule), self._hit()
        odds = f"d20{signed(self._odds.bonus)} against defence {self._odds.defence}"
        return [
            Note(f"{percent(self.chance)} to hit for {hit}: {odds}.", cited),
            *([self._odds.pinpoint.note()] if self._odds.pinpoint else []),
            *map(explain, self._odds.to_hit),
            *(explain(modifier, helps=modifier.value < 0) for modifier in self._odds.to_defence),
            *hit.notes(),
        ]

    def land(self, log: EventLog) -> Asking:
        """Roll it, and say whether it hit."""
        name, book, weapon, hit = self.by.name, self.fight.book, self._weapon, False
        log.lapse(name, "unnoticed", book.id("sneak.unnoticed"))
        if not self._odds.pinpoint or self._odds.pinpoint.passes(log):
            hit = yield from self._roll(log)
        if weapon and weapon.needs == "reload":
            log.gain(name, "unloaded", f"{name}'s {weapon.name} is unloaded.", book.id("reload"))
        return hit

    def _roll(self, log: EventLog) -> Asking:
        by, target, effects = self.by.name, self.target.name, self.fight.effects
        face = log.roll(by, "attack", D20).total
        blow, hit = self, face >= self._odds.needs
        if hit and triggers.may_interrupt(effects, log[target]):
            was, had = log[by], log[by].statuses
            yield from triggers.interrupt(effects, log, by, target, self._told(face), self._about)
            # It keeps what the attack itself used up, such as being unnoticed.
            gained = (status for status in log[by].statuses if status not in had)
            attacker = structs.replace(log[by], statuses=(*self.by.statuses, *gained))
            blow = replace(self, state=log.state, by=attacker, target=log[target])
            hit = triggers.still_stands(log, was, self.target) and face >= blow._odds.needs
        blow._record(log, face, hit=hit)
        return hit

    def _told(self, face: int) -> str:
        return f"{told_sum(face, self._odds.bonus)} against {self._odds.defence}"

    def _record(self, log: EventLog, face: int, *, hit: bool) -> None:
        by, target, critical = self.by.name, self.target.name, hit and face >= self._critical_from
        damage, dealt, result = self._hit(critical=critical) if hit else None, None, "misses"
        if damage:
            dealt = damage.roll(log, dice_times=2 if critical else 1, times=self.times)
            result = f"hits{' critically' if critical else ''} for {dealt.damage}"
        cited = *self.occasion, self.fight.book.id(self.rule)
        modifiers, missile = (*self._odds.to_hit, *self._odds.to_defence), self.shot is not None
        text = f"{by} {self.verb} {target}: {self._told(face)} {result}."
        means = self.strike.kind if self.strike else ""
        told = dealt, text, cited, modifiers
        record_attack(log, by, target, *told, missile=missile, critical=critical, means=means)
        self._odds.changes.use_up(log)
        if damage and dealt:
            damage.use_up(log)
            about = (*dealt.kinds, "critical") if critical else dealt.kinds
            self.fight.fell_if_spent(log, target, dealt.damage, about)


@dataclass(frozen=True)
class Contest:
    """Opposed strength checks. The defender wins a tie."""

    turn: Turn
    target: Unit
    rule: str

    def _changes(self, unit: Unit) -> Changes:
        return check_changes(replace(self.turn, unit=unit), "strength_bonus")

    @property
    def modifiers(self) -> list[Modifier]:
        turn, theirs = self.turn, self.turn.fight.sheets[self.target.sheet]
        sizes = SIZES.index(turn.sheet.size) - SIZES.index(theirs.size)
        by_size = [Modifier(4 * sizes, "for size", turn.book.id(self.rule))] if sizes else []
        return [*by_size, *self._changes(turn.unit).as_points(ADVANTAGE)]

    @property
    def bonuses(self) -> tuple[int, int]:
        theirs = self.turn.fight.sheets[self.target.sheet].strength_bonus
        return (
            self.turn.sheet.strength_bonus + total(self.modifiers),
            theirs + total(self._changes(self.target).as_points(ADVANTAGE)),
        )

    @property
    def _foregone(self) -> bool | None:
        """Whether it is won, where a trait makes one of the two fail."""
        if self._changes(self.turn.unit).fails:
            return False
        return True if self._changes(self.target).fails else None

    @property
    def chance(self) -> float:
        if self._foregone is not None:
            return 1 if self._foregone else 0
        ours, theirs = self.bonuses
        return sum(min(20, max(0, face + ours - theirs - 1)) for face in range(1, 21)) / 400

    def outcomes(self, status: str) -> dict[str, Expected]:
        """For a contest whose winning gives the target this."""
        if self.turn.fight.effects.is_immune(self.target, status):
            return {}
        worth = self.turn.fight.effects.worth(self.turn.state, self.target, Status(status))
        return {self.target.name: worth.likely(status, self.chance)}

    def notes(self, effect: str) -> list[Note]:
        ours, theirs = map(signed, self.bonuses)
        odds = f"{percent(self.chance)} to {effect}: d20{ours} against d20{theirs}."
        return [Note(odds, self.turn.book.id(self.rule)), *map(explain, self.modifiers)]

    def settle(self, log: EventLog) -> bool:
        by, target, won, figures = (
            self.turn.name,
            self.target.name,
            self._foregone,
            "no roll, and it",
        )
        if won is None:
            ours, theirs = self.bonuses
            face, against = (log.roll(name, "strength", D20).total for name in (by, target))
            won = face + ours > against + theirs
            figures = f"{told_sum(face, ours)} against {told_sum(against, theirs)}"
        text = f"{by} tries to {self.rule} {target}: {figures} {'succeeds' if won else 'fails'}."
        modifiers, rules = tuple(self.modifiers), self.turn.book.ids(self.rule)
        log.emit(
            Contested(unit=by, target=target, won=won, modifiers=modifiers, text=text, rules=rules)
        )
        return won
