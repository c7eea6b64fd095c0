"""The steps that roll dice: attack, save, damage and heal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, structs

from game import limits
from game.effects import amounts, casting, runs, saving
from game.effects.abilities import Forecast, Step, Use, describe
from game.effects.amounts import Amount, read_amounts
from game.effects.predicates import When
from game.effects.resolver import AttackRoll, SaveTerms, Strike, Test, for_abilities
from game.effects.vocabulary import FIGURES, SCORES, Figure, Score
from game.engine.dice import Dice, signed
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Bolstered, Healed, Hurt
from game.engine.offers import Asking, Script
from game.engine.previews import Expected, Note, percent
from game.engine.state import State, Unit
from game.errors import BadInput, Refused, quoted
from game.lazy import cached_property

Bonus = Annotated[int, Meta(ge=-99, le=99)]
_BASE_DC = 8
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
        text += f", times {FIGURES[self.per]}" if self.per else ""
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
        def taken(kind: str, total: int) -> int:
            halved = use.halved or self.half
            return use.effects.suffered(target, total // 2 if halved else total, kind)

        parts = self.parts(forecast.state, use)
        mean = sum(amounts.mean(part.dice, partial(taken, part.kind)) for part in parts)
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

    def run(self, log: EventLog, use: Use, name: str) -> None:
        before, dice = log[name], self.parts(log.state, use)[0].dice
        if before.hp == before.max_hp and not dice.number:
            return
        restore(log, use, name, amounts.roll(log, use.user or name, "healing", dice))
        shares = "heal the user" in casting.changes(log.state, use, "healing").does
        if shares and use.user and use.user != name and id(self) not in use.rolled:
            use.rolled[id(self)] = []
            restore(log, use, use.user, _HEALERS_SHARE + use.level)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        dice, lost = self.parts(forecast.state, use)[0].dice, target.max_hp - target.hp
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


class Attack(Step, frozen=True, kw_only=True, dict=True):
    """An attack roll, with a bonus on a d20, or the user's own with a "spell" or its "weapon"."""

    key: ClassVar = "attack"
    harmful: ClassVar = True
    attack: Bonus | Literal["spell", "weapon"]
    hit: tuple[Step, ...] = ()
    miss: tuple[Step, ...] = ()
    per: Figure | None = None
    """What `times` is multiplied by."""
    advantage: When | None = None
    unarmed: bool = False
    """With "weapon": its fist, where the rules tell that from its usual attack."""
    times: Annotated[int, Meta(ge=1, le=limits.TARGETS)] = 1
    upcast: Annotated[int, Meta(ge=0, le=10)] = 0
    """More attacks for each level by which the slot is higher than it need be."""

    def __post_init__(self) -> None:
        if not self.hit and self.attack != "weapon":
            raise BadInput('a hit would do nothing. Add hit = [{ damage = "d6" }].').about("attack")

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.hit + self.miss

    @property
    def needs_a_user(self) -> str:
        return (
            super().needs_a_user if isinstance(self.attack, int) else "the attack is the user's own"
        )

    @cached_property
    def _blow(self) -> tuple[Damage, ...]:
        """The damage that leads `hit` is the attack's own, which a critical may double."""
        leading = takewhile(lambda step: isinstance(step, Damage) and not step.to_self, self.hit)
        return tuple(step for step in leading if isinstance(step, Damage))

    def describe(self) -> str:
        number = "an attack" if self.times == 1 else f"{self.times} attacks"
        how = (
            f"at {signed(self.attack)}"
            if isinstance(self.attack, int)
            else f"with its {self.attack}"
        )
        more = f", {self.upcast} more for each higher slot" if self.upcast else ""
        more += f", times {FIGURES[self.per]}" if self.per else ""
        more += f", with advantage if {self.advantage}" if self.advantage else ""
        outcomes = (("hit", self.hit), ("miss", self.miss))
        told = "; ".join(f"on a {word}, {describe(steps)}" for word, steps in outcomes if steps)
        return f"{number} {how}{more}" + (f" ({told})" if told else "")

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        alone, stood = replace(use, area=None), log[name].standing
        for _ in range(self._count(log.state, use)):
            if log[name].standing != stood or not use.effects.resolver.is_present(log[name]):
                return
            if use.user is None:
                hit, steps = self._as_a_trap(log, use, name), self.hit
            else:
                steps = self.hit[len(self._blow) :]
                if any(step.when for step in steps):
                    alone = replace(alone, about=self._about(log.state, use, log[name]))
                hit = yield from self._land(log, use, name)
                if not hit and casting.half_anyway(log.state, use):
                    yield from replace(alone, halved=True).run(log, self._blow, [name])
                use.rolled[casting.ADDED] = []
            yield from alone.run(log, steps if hit else self.miss, [name])
            if use.user:
                runs.end(log, use.user, use.cited)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if not (attack := self._attack(forecast.state, use, target)):
            return
        if forecast.chance is None:
            forecast.chance = attack.chance
            forecast.notes += attack.notes()
        count = self._count(forecast.state, use)
        forecast.add(target, Expected(damage=chance * count * attack.expected))
        if casting.half_anyway(forecast.state, use):
            missing = chance * count * (1 - attack.chance)
            replace(use, halved=True).estimate(forecast, self._blow, [target.name], missing)
        for _ in range(count):
            use.estimate(
                forecast, self.hit[len(self._blow) :], [target.name], chance * attack.chance
            )
            use.estimate(forecast, self.miss, [target.name], chance * (1 - attack.chance))

    def _count(self, state: State, use: Use) -> int:
        times = self.times * (use.multiplier(state, self.per) if self.per else 1)
        return min(limits.TARGETS, times + self.upcast * use.upcast)

    def share_for(self, state: State, use: Use, name: str) -> Step:
        times = use.share(name, self._count(state, use))
        return structs.replace(self, times=times, per=None, upcast=0)

    def _attack(self, state: State, use: Use, target: Unit) -> AttackRoll | None:
        user = state.units[use.user or ""]
        if user.name == target.name:
            return None
        blow = self._blow
        if any(step.when for step in blow):
            told = replace(use, about=self._about(state, use, target))
            blow = tuple(step for step in blow if told.applies(state, step, target.name))
        damage = tuple(part for step in blow for part in step.parts(state, use))
        return self._roll(state, use, target, damage)

    def _about(self, state: State, use: Use, target: Unit) -> tuple[str, ...]:
        """The predicates that hold of the roll."""
        about = (*use.about, "ranged" if use.is_ranged(state, target) else "melee")
        edge = getattr(self._roll(state, use, target, ()), "edge", None)
        if edge is None:
            user = self._placed(state, use, target)
            edge = use.effects.attack_changes(state, user, target, about).edge
        return *about, *edge

    def _placed(self, state: State, use: Use, target: Unit) -> Unit:
        """The user, with what helps and hinders this one attack as traits that any system plays."""
        user, arena, aim = state.units[use.user or ""], use.effects.arena, use.aim
        if self.advantage and self.advantage.holds(use.effects.facts(state, user, target)):
            user = user.with_condition("pressing")
        far = aim and aim.long and arena.distance(user, target) > arena.paces(aim.normal_range)
        return user.with_condition("at long range") if far else user

    def _roll(
        self, state: State, use: Use, target: Unit, damage: tuple[Amount, ...]
    ) -> AttackRoll | None:
        user, ranged = self._placed(state, use, target), use.is_ranged(state, target)
        strike = Strike(use.name, use.rule, self.attack, damage, ranged, use.spell)
        strike = strike._replace(unarmed=self.unarmed, in_passing="opportunity" in use.about)
        try:
            return for_abilities(use.effects.resolver).attack(state, user, target, strike)
        except Refused:
            return None

    def _land(self, log: EventLog, use: Use, name: str) -> Asking:
        if attack := self._attack(log.state, use, log[name]):
            return (yield from attack.land(log))
        log.note(use.user, f"{use.user} cannot get at {name}.", use.cited)
        return False

    def _as_a_trap(self, log: EventLog, use: Use, name: str) -> bool:
        bonus = self.attack if isinstance(self.attack, int) else 0
        result = use.effects.resolver.trap_attack(log.state, log[name], bonus).attempt(log)
        verdict = "hits" if result.passed else "misses"
        text = f"{use.name.capitalize()} attacks {name}: {result.text} {verdict}."
        log.note(name, text, *dict.fromkeys((use.cited, *result.rules)))
        return result.passed


class Save(Step, frozen=True, kw_only=True, dict=True):
    """The target saves with one of the six scores. A "half" success halves `fail`'s damage."""

    key: ClassVar = "save"
    harmful: ClassVar = True
    save: Score
    dc: Annotated[int, Meta(ge=-99, le=999)] | Literal["spell", Score] = "spell"
    """A score stands for 8, the user's proficiency bonus and its modifier in that score."""
    plus: Figure | None = None
    advantage: When | None = None
    disadvantage: When | None = None
    fails: bool = False
    """There is no first roll. It names the save that `until = "it saves"` then makes."""
    harder: Annotated[int, Meta(ge=0, le=99)] = 0
    """How much the DC rises with each use that has gone before."""
    fail: tuple[Step, ...] = ()
    success: tuple[Step, ...] | Literal["half"] = ()
    immune_after: bool = False
    """Whoever succeeds is safe from it, as this user has it, for the rest of the fight."""

    def __post_init__(self) -> None:
        if not self.inner:
            raise BadInput('nothing hangs on the save. Add fail = [{ damage = "d6" }].').about(
                "save"
            )
        if self.success == "half" and not self._on_success:
            raise BadInput("there is no damage to halve. Put some in fail.").about("half")

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.fail + (() if self.success == "half" else self.success)

    @property
    def needs_a_user(self) -> str:
        if self.dc == "spell":
            return "a save with no dc is against the user's spell"
        return "" if isinstance(self.dc, int) else "the dc is the user's own"

    @cached_property
    def _on_success(self) -> tuple[Step, ...]:
        if self.success == "half":
            return tuple(step for step in self.fail if isinstance(step, Damage))
        return self.success

    def describe(self) -> str:
        against = "the user's spell" if self.dc == "spell" else f"DC {self.dc}"
        if self.dc in SCORES:
            against = f"the user's {self.dc.capitalize()} DC"
        against += f" plus {FIGURES[self.plus]}" if self.plus else ""
        against += f", with advantage if {self.advantage}" if self.advantage else ""
        against += f", with disadvantage if {self.disadvantage}" if self.disadvantage else ""
        against += ", failed with no roll" if self.fails else ""
        against += f", and {self.harder} more each time" if self.harder else ""
        success = "half damage" if self.success == "half" else describe(self.success)
        outcomes = (("failure", describe(self.fail)), ("success", success))
        told = "; ".join(f"on a {word}, {text}" for word, text in outcomes if text)
        told += "; whoever succeeds is safe from it thereafter" if self.immune_after else ""
        article = "an" if self.save == "intelligence" else "a"
        return f"{article} {self.save.capitalize()} save against {against} ({told})"

    def roll_ahead(self, log: EventLog, use: Use) -> None:
        for step in self.inner:
            step.roll_ahead(log, use)

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        if self._is_proof(use, log[name]):
            return
        test = self._test(use.began or log.state, use, log[name])
        grave = self._is_grave(log.state, use, log[name])
        result = saving.attempt(use.effects, log, name, test, grave=grave)
        verdict = "saves" if result.passed else "fails to save"
        text = f"{name} {verdict} against {use.name}: {result.text}."
        log.note(name, text, *dict.fromkeys((use.cited, *result.rules)))
        steps, after = self._branch(log.state, use, log[name], passed=result.passed)
        if result.passed and self.immune_after:
            proof = saving.proof(use.name, use.user)
            log.give(name, proof, f"{name} is {proof.id}.", use.cited)
        if result.short_by >= 5:
            after = replace(after, about=(*after.about, "failed by 5"))
        yield from after.run(log, steps, [name])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if self._is_proof(use, target):
            return
        test = self._test(forecast.state, use, target)
        if forecast.chance is None and not use.area:
            forecast.chance = 1 - test.chance
        user = forecast.state.units[use.user or target.name]
        text = f"{target.name} saves {percent(test.chance)} of the time: {test.terms}."
        forecast.notes.append(Note(text, None, "risk" if target.side == user.side else "good"))
        for passed, share in (False, 1 - test.chance), (True, test.chance):
            steps, after = self._branch(forecast.state, use, target, passed=passed)
            after.estimate(forecast, steps, [target.name], chance * share)

    def _is_proof(self, use: Use, target: Unit) -> bool:
        return self.immune_after and saving.proof(use.name, use.user) in target.statuses

    def _is_grave(self, state: State, use: Use, target: Unit) -> bool:
        """Whether a unit that may succeed regardless would."""
        if not use.effects.saves_anyway(target):
            return False
        forecast = Forecast(state)
        use.estimate(forecast, self.fail, [target.name])
        expected = forecast.outcomes.get(target.name, Expected())
        return bool(expected.statuses) or expected.damage >= target.hp

    def _dc(self, state: State, use: Use) -> int | None:
        if self.dc == "spell":
            return None
        more = use.figure(state, self.plus) if self.plus else 0
        if self.harder and use.user:
            more += self.harder * (state.units[use.user].uses_spent.get(use.name, 1) - 1)
        if isinstance(self.dc, int):
            return self.dc + more
        return _BASE_DC + use.figure(state, "proficiency") + use.figure(state, self.dc) + more

    def _test(self, state: State, use: Use, target: Unit) -> Test:
        by, origin = state.units.get(use.user or ""), use.area.origin if use.area else None
        dc = self._dc(state, use)
        if use.spell and "save" in use.effects.rolls_changed(target):
            target = target.with_condition(saving.FACING_A_SPELL)
        for when, status in (self.advantage, "resisting"), (self.disadvantage, "susceptible"):
            if when and when.holds(use.effects.facts(state, by or target, target, use.about)):
                target = target.with_condition(status)
        target = target.with_condition("overwhelmed") if self.fails else target
        return use.effects.resolver.save(state, target, SaveTerms(self.save, dc, by, origin))

    def _branch(
        self, state: State, use: Use, target: Unit, *, passed: bool
    ) -> tuple[Sequence[Step], Use]:
        if self.save == "dexterity" and self.success == "half" and use.effects.evades(target):
            return () if passed else self.fail, replace(use, halved=True)
        if passed and not self.success and casting.half_anyway(state, use):
            damage = [step for step in self.fail if isinstance(step, Damage)]
            return damage, replace(use, halved=True)
        if passed:
            return self._on_success, replace(use, halved=self.success == "half")
        return self.fail, replace(use, save=(self.save, self._dc(state, use)))
