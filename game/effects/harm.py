"""The steps that take and give hit points."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Annotated, ClassVar

from msgspec import Meta, structs

from game.effects import amounts, casting
from game.effects.amounts import Amount, read_amounts
from game.effects.steps import Forecast, Step, Use
from game.effects.vocabulary import FIGURES, Figure, times
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Bolstered, Healed, Hurt
from game.engine.previews import Expected
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput, quoted
from game.lazy import cached_property

_HEALERS_SHARE = 2


class _Rolled(Step, frozen=True, kw_only=True, dict=True):
    """A step with an amount, which may grow with its user."""

    per: Figure | None = None
    """What the amount is multiplied by."""
    plus: Figure | None = None
    upcast: str | int | None = None
    """More for each level by which the slot is higher than it need be."""

    def __post_init__(self) -> None:
        first = self.written[0].dice
        if self.more and self.more.number and self.more.sides != first.sides:
            raise BadInput(f"upcast adds dice of the same size. Write d{first.sides}.").about(
                "upcast"
            )

    @cached_property
    def written(self) -> tuple[Amount, ...]:
        return read_amounts(getattr(self, self.key))

    @cached_property
    def more(self) -> Dice | None:
        return None if self.upcast is None else read_amounts(self.upcast)[0].dice

    def parts(self, state: State, use: Use) -> tuple[Amount, ...]:
        """As this user rolls them. Only the first grows."""
        first, *others = self.written
        times = use.multiplier(state, self.per) if self.per else 1
        dice = amounts.scaled(first.dice, times, use.figure(state, self.plus) if self.plus else 0)
        if self.more:
            more = amounts.scaled(self.more, use.upcast)
            dice = Dice(dice.number + more.number, dice.sides, dice.bonus + more.bonus)
        return first._replace(dice=dice), *others

    def share_for(self, state: State, use: Use, name: str) -> Step:
        """Each die goes with its part of what is added, as a dart does."""
        (dice, kind), *_ = _Rolled.parts(self, state, use)
        whole = dice.number or max(1, dice.bonus)
        share = use.share(name, whole)
        own = Dice(share if dice.number else 0, dice.sides, dice.bonus * share // whole)
        written = f"{own if own.number else own.bonus} {kind}"
        return structs.replace(self, per=None, plus=None, upcast=None, **{self.key: written})

    def _told(self, noun: str) -> str:
        text = f"{' + '.join(map(str, self.written))} {noun}"
        text += times(self.per)
        text += f", plus {FIGURES[self.plus]}" if self.plus else ""
        return text + (f" ({self.more} more for each higher slot)" if self.more else "")


class Damage(_Rolled, frozen=True, kw_only=True, dict=True):
    """Deals damage: a number, dice, or several with their kinds, as in "2d6 piercing + d4 fire"."""

    key: ClassVar = "damage"
    harmful: ClassVar = True
    damage: str | int
    half: bool = False
    purpose: Annotated[str, Meta(pattern="^[a-z ]{1,20}$")] = "damage"
    """What the record calls its dice."""

    def describe(self) -> str:
        return self._told("damage") + (", halved" if self.half else "")

    def parts(self, state: State, use: Use) -> tuple[Amount, ...]:
        parts = super().parts(state, use)
        if not use.spell:
            return parts
        if "critical" in use.about:
            # A spell that rides on a critical hit is a part of it.
            parts = tuple(
                Amount(dice._replace(number=2 * dice.number), kind) for dice, kind in parts
            )
        return casting.improved(state, use, "spell damage", parts)

    def roll_ahead(self, log: EventLog, use: Use) -> None:
        if id(self) not in use.rolled:
            totals = use.rolled[id(self)] = self._roll(log, use, use.user or use.targets[0])
            log.note(use.user, f"{use.name.capitalize()}: {sum(totals)} damage.", use.cited)

    def run(self, log: EventLog, use: Use, name: str) -> None:
        totals = use.rolled.get(id(self)) or self._roll(log, use, name)
        kinds = [part.kind for part in self.written]
        rolled = [total // 2 if use.halved or self.half else total for total in totals]
        deal(log, use, name, list(zip(rolled, kinds, strict=True)))

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        halved = use.halved or self.half
        mean = sum(
            amounts.mean_taken(dice, use.effects.taking(target, kind), halved=halved)
            for dice, kind in self.parts(forecast.state, use)
        )
        forecast.add(target, Expected(damage=chance * mean))

    def _roll(self, log: EventLog, use: Use, name: str) -> list[int]:
        parts = self.parts(log.state, use)
        use.rolled[casting.ADDED] = []
        return [amounts.roll(log, use.user or name, self.purpose, part.dice) for part in parts]


def leading_damage(steps: Sequence[Step]) -> tuple[Damage, ...]:
    """The steps, from the first, that do nothing but damage the target."""
    leading = takewhile(lambda step: not step.when and not step.to_self, steps)
    damage = takewhile(lambda step: isinstance(step, Damage), leading)
    return tuple(step for step in damage if isinstance(step, Damage))


def deal(log: EventLog, use: Use, name: str, rolled: Sequence[tuple[int, str]]) -> None:
    """Damage that has been rolled, each part with its kind."""
    before, rules = log[name], use.effects
    damage = sum(rules.suffered(before, total, kind) for total, kind in rolled)
    changed = (rule for _, kind in rolled for rule in rules.damage_rules(before, kind))
    hp, cited = before.hp_after(damage), tuple(dict.fromkeys((use.cited, *changed)))
    kinds = tuple(kind for _, kind in rolled if kind)
    log.chain.dealt[name] = {
        kind: sum(total for total, other in rolled if other == kind) for _, kind in rolled
    }
    if use.user in (None, name):
        text = f"{name} takes {' '.join((str(damage), *kinds[:1]))} damage from {use.name}."
        log.emit(Hurt(unit=name, damage=damage, hp=hp, kinds=kinds, text=text, rules=cited))
    else:
        text = f"{use.user}'s {use.name} deals {damage} to {name}."
        event = partial(Attacked, hit=True, damage=damage, hp=hp, missile=True, unerring=True)
        log.emit(event(unit=use.user or "", target=name, kinds=kinds, text=text, rules=cited))
    rules.resolver.wounded(log, before, damage, kinds)


def restore(log: EventLog, use: Use, name: str, rolled: int) -> None:
    """Healing that has been rolled."""
    before = log[name]
    if use.effects.cannot(before, "heal"):
        log.note(name, f"{name} cannot regain hit points.", use.cited)
        return
    amount = min(rolled, before.max_hp - before.hp)
    points = f"{amount} hit point{'' if amount == 1 else 's'}"
    text, hp = f"{use.name.capitalize()}: {name} regains {points}.", before.hp + amount
    log.emit(Healed(unit=name, amount=amount, hp=hp, text=text, rules=(use.cited,)))
    use.effects.resolver.healed(log, before, use.cited)


class Heal(_Rolled, frozen=True, kw_only=True, dict=True):
    """Restores hit points, up to the target's full health."""

    key: ClassVar = "heal"
    heal: str | int

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.written) > 1 or self.written[0].kind:
            raise BadInput(f'heal: {quoted(self.heal)} will not do. Write 10 or "2d4+2".').about(
                "heal"
            )

    def describe(self) -> str:
        return f"it regains {self._told('hit points')}"

    def parts(self, state: State, use: Use) -> tuple[Amount, ...]:
        return casting.improved(state, use, "healing", super().parts(state, use))

    def _dice(self, state: State, use: Use, target: Unit) -> Dice:
        dice, given = self.parts(state, use)[0].dice, use.effects.changes(state, target, "healed")
        dice = dice._replace(bonus=dice.bonus + sum(more.value for more in given.added))
        return (
            Dice(0, 1, dice.number * dice.sides + dice.bonus) if "highest" in given.does else dice
        )

    def run(self, log: EventLog, use: Use, name: str) -> None:
        before, dice = log[name], self._dice(log.state, use, log[name])
        if before.hp == before.max_hp and not dice.number:
            return
        restore(log, use, name, amounts.roll(log, use.user or name, "healing", dice))
        shares = "heal the user" in casting.changes(log.state, use, "healing").does
        if shares and use.user and use.user != name and id(self) not in use.rolled:
            use.rolled[id(self)] = []
            restore(log, use, use.user, _HEALERS_SHARE + use.level)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        dice, lost = self._dice(forecast.state, use, target), target.max_hp - target.hp
        lost = 0 if use.effects.cannot(target, "heal") else lost
        forecast.add(target, Expected(healing=chance * amounts.mean(dice, partial(min, lost))))


class Bolster(_Rolled, frozen=True, kw_only=True, dict=True):
    """Gives temporary hit points, which damage takes first. The larger of two lots is kept."""

    key: ClassVar = "temp_hp"
    temp_hp: str | int

    def describe(self) -> str:
        return f"it gains {self._told('temporary hit points')}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        dice = self.parts(log.state, use)[0].dice
        points = amounts.roll(log, use.user or name, "healing", dice)
        if points > log[name].temp_hp:
            text = f"{use.name.capitalize()}: {name} has {points} temporary hit points."
            log.emit(Bolstered(unit=name, temp_hp=points, text=text, rules=(use.cited,)))
        else:
            log.note(name, f"{name} keeps the temporary hit points that it has.", use.cited)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        dice = self.parts(forecast.state, use)[0].dice
        gain = amounts.mean(dice, lambda points: max(0, points - target.temp_hp))
        # As a share of its health, they lengthen its fighting by so much.
        forecast.add(target, Expected(turns=chance * min(1, 2 * gain / target.max_hp)))
