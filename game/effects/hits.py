"""The damage of an attack that hits: the weapon's, what traits add, and what the target resists."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.effects import amounts
from game.effects.amounts import Amount
from game.effects.in_play import Effects
from game.effects.modifiers import NO_CHANGES, Changes
from game.engine.dice import Dice, signed
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Modifier
from game.engine.previews import Note
from game.engine.state import State
from game.engine.unit import Unit
from game.mechanics.strike import total

_RULE = attrgetter("rule")


class Dealt(NamedTuple):
    damage: int
    kinds: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()


class Hit(Struct, frozen=True):
    effects: Effects
    by: Unit
    target: Unit
    parts: tuple[Amount, ...]
    """The attack's own first, with any plain bonus from traits in it."""
    changes: Changes
    blocks: Changes = NO_CHANGES
    """What the target does to lessen it."""
    least_face: int = 1
    """What each of its dice counts for at the least."""

    @classmethod
    def of(
        cls,
        effects: Effects,
        state: State,
        by: Unit,
        target: Unit,
        own: Sequence[Amount],
        about: Collection[str],
    ) -> "Hit":
        """An attack that has no damage of its own gains none from traits."""
        changes = effects.changes(state, by, "damage", target, about) if own else NO_CHANGES
        blocks = effects.changes(state, target, "blocked", by, about)
        if changes is NO_CHANGES:
            return cls(effects, by, target, tuple(own), changes, blocks)
        if changes.forgone:
            changes = _less_the_forgone(changes)
        first, *others = own
        first = first._replace(dice=amounts.scaled(first.dice, 1, total(changes.added)))
        extra = (Amount(one.amount.dice, one.amount.kind or first.kind) for one in changes.extra)
        return cls(effects, by, target, (first, *extra, *others), changes, blocks)

    def __str__(self) -> str:
        return " + ".join(str(part.dice) for part in self.parts) or "no damage"

    def notes(self) -> list[Note]:
        added = ((signed(one.value), one.why, one.rule) for one in self.changes.added)
        extra = ((f"+{one.amount}", one.why, one.rule) for one in self.changes.extra)
        return [
            Note(f"{more} damage: {why}.", rule, "good") for more, why, rule in (*added, *extra)
        ]

    def roll(
        self, log: EventLog, *, dice_times: int = 1, plus: int = 0, least: int = 0, times: int = 1
    ) -> Dealt:
        """`plus` and then `least` apply to the first part, and `times` to each."""
        by_kind: dict[str, int] = {}
        for place, part in enumerate(self.parts):
            dice = _adjusted(part.dice, dice_times, 0 if place else plus)
            rolled = max(0 if place else least, self._roll(log, dice))
            by_kind[part.kind] = by_kind.get(part.kind, 0) + rolled * times
        for less in self.changes.dice:
            kind, rolled = self.parts[0].kind, amounts.roll(log, self.by.name, "damage", less.dice)
            by_kind[kind] = max(min(1, by_kind[kind]), by_kind[kind] - rolled)
        if self.blocks is not NO_CHANGES:
            self._block(log, by_kind)
        effects, target = self.effects, log[self.target.name]
        log.chain.dealt[target.name] = by_kind
        damage, rules = 0, [*map(_RULE, (*self.changes.added, *self.changes.extra))]
        for kind, rolled in by_kind.items():
            damage += effects.suffered(target, rolled, kind)
            rules += effects.damage_rules(target, kind)
        return Dealt(damage, tuple(filter(None, by_kind)), tuple(rules))

    def _roll(self, log: EventLog, dice: Dice) -> int:
        if self.least_face == 1 or not dice.number:
            return amounts.roll(log, self.by.name, "damage", dice)
        faces = log.roll(self.by.name, "damage", dice).faces
        return max(0, sum(max(face, self.least_face) for face in faces) + dice.bonus)

    def _block(self, log: EventLog, by_kind: dict[str, int]) -> None:
        """Take from each kind in turn what the target turns aside."""
        rolls = (amounts.roll(log, self.target.name, "block", one.dice) for one in self.blocks.dice)
        left = total(self.blocks.added) + sum(rolls)
        if "halve" in self.blocks.does:
            left += (max(0, sum(by_kind.values()) - left) + 1) // 2
        for kind, rolled in by_kind.items():
            by_kind[kind], left = max(0, rolled - left), max(0, left - rolled)

    def mean(self, *, dice_times: int = 1, plus: int = 0, least: int = 0, times: int = 1) -> float:
        """Of `roll`."""
        mean = sum(
            amounts.mean_taken(
                _adjusted(part.dice, dice_times, 0 if place else plus),
                self.effects.taking(self.target, part.kind),
                least=0 if place else least,
                times=times,
            )
            for place, part in enumerate(self.parts)
        )
        if self.least_face > 1 and mean:
            raised = sum(range(self.least_face))
            mean += sum(dice_times * dice.number * raised / dice.sides for dice, _ in self.parts)
        for less in self.changes.dice:
            mean = max(min(1, mean), mean - less.dice.average)
        if self.blocks is NO_CHANGES:
            return mean
        mean -= total(self.blocks.added) + sum(one.dice.average for one in self.blocks.dice)
        return max(0, mean / 2 if "halve" in self.blocks.does else mean)

    def use_up(self, log: EventLog) -> None:
        """After the blow's own event: mark what adds its dice only once a turn."""
        self.changes.use_up(log)
        self.blocks.use_up(log)
        for extra in self.changes.extra:
            if extra.once and log.state.active in (self.by.name, None):
                self.effects.mark_used(log, self.by.name, extra.once)


def record_attack(
    log: EventLog,
    by: str,
    target: str,
    dealt: Dealt | None,
    text: str,
    rules: Sequence[str],
    modifiers: tuple[Modifier, ...] = (),
    *,
    missile: bool = False,
    blow: str = "",
    about: tuple[str, ...] = (),
    critical: bool = False,
    means: str = "",
) -> None:
    """`dealt` is None for a miss. The modifiers and the damage are cited after `rules`."""
    damage, kinds, more_rules = dealt or (0, (), ())
    cited = *rules, *map(_RULE, modifiers), *more_rules
    log.emit(
        Attacked(
            unit=by,
            target=target,
            hit=dealt is not None,
            damage=damage,
            hp=log[target].hp_after(damage),
            kinds=kinds,
            modifiers=modifiers,
            missile=missile,
            blow=blow,
            about=about,
            critical=critical and dealt is not None,
            means="" if kinds else means,
            text=text,
            rules=tuple(dict.fromkeys(cited)),
        )
    )


def _less_the_forgone(changes: Changes) -> Changes:
    extra, owed = [], changes.forgone
    for one in changes.extra:
        dice, kind = one.amount
        fewer = min(owed, dice.number) if one.once else 0
        extra.append(one._replace(amount=Amount(dice._replace(number=dice.number - fewer), kind)))
        owed -= fewer
    return replace(changes, extra=tuple(extra))


def _adjusted(dice: Dice, dice_times: int, plus: int) -> Dice:
    if dice_times == 1 and not plus:
        return dice
    return Dice(dice.number * dice_times, dice.sides, dice.bonus + plus)
