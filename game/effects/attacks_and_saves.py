"""The steps whose roll decides what follows: an attack and a save."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from game import limits
from game.effects import casting, runs, saving
from game.effects.amounts import Amount
from game.effects.harm import Damage
from game.effects.predicates import When
from game.effects.resolver import AttackRoll, SaveTerms, Strike, Test, for_abilities
from game.effects.steps import Forecast, Step, Use, describe
from game.effects.vocabulary import FIGURES, SCORES, Figure, Score, times
from game.engine.dice import signed
from game.engine.event_log import EventLog
from game.engine.offers import Asking, Script
from game.engine.previews import Expected, Note, percent
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.errors import BadInput, Refused
from game.lazy import cached_property

Bonus = Annotated[int, Meta(ge=-99, le=99)]
_BASE_DC = 8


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
        if isinstance(self.attack, int):
            one, noun, bonus = "an", "attack", f" at {signed(self.attack)}"
        else:
            one, noun, bonus = "a", f"{self.attack} attack", ""
        number = f"{one} {noun}" if self.times == 1 else f"{self.times} {noun}s"
        more = f", {self.upcast} more for each higher slot" if self.upcast else ""
        more += times(self.per)
        more += f", with advantage if {self.advantage}" if self.advantage else ""
        outcomes = (("hit", self.hit), ("miss", self.miss))
        told = "; ".join(f"on a {word}, {describe(steps)}" for word, steps in outcomes if steps)
        return f"{number}{bonus}{more}" + (f" ({told})" if told else "")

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
        to_hit = attack.chance
        if forecast.chance is None:
            forecast.chance = to_hit
            forecast.notes += attack.notes() if forecast.explains else ()
        count = self._count(forecast.state, use)
        forecast.add(target, Expected(damage=chance * count * attack.expected))
        if casting.half_anyway(forecast.state, use):
            missing = chance * count * (1 - to_hit)
            replace(use, halved=True).estimate(forecast, self._blow, [target.name], missing)
        for _ in range(count):
            use.estimate(forecast, self.hit[len(self._blow) :], [target.name], chance * to_hit)
            use.estimate(forecast, self.miss, [target.name], chance * (1 - to_hit))

    def _count(self, state: State, use: Use) -> int:
        times = self.times * (use.multiplier(state, self.per) if self.per else 1)
        return min(limits.TARGETS, times + self.upcast * use.upcast)

    def share_for(self, state: State, use: Use, name: str) -> Step:
        times = use.share(name, self._count(state, use))
        return replace(self, times=times, per=None, upcast=0)

    def _attack(self, state: State, use: Use, target: Unit) -> AttackRoll | None:
        user = state.units[use.user or ""]
        if user.name == target.name and "reflected" not in use.about:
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
        about = use.name, use.rule, self.attack, damage, ranged, use.spell
        strike = Strike(*about, unarmed=self.unarmed, in_passing="opportunity" in use.about)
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
    immune_after: bool | str = False
    """Whoever succeeds is safe from it, as this user has it, for the rest of the fight.

    Saves that give the same word here count as one.
    """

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
    def _at_stake(self) -> tuple[str, ...]:
        """The statuses that it is made to avoid, or to end."""
        ended = (getattr(step, "remove", "") for step in self._on_success)
        return tuple(filter(None, (*(getattr(step, "apply", "") for step in self.fail), *ended)))

    @cached_property
    def _on_success(self) -> tuple[Step, ...]:
        if self.success == "half":
            return tuple(step for step in self.fail if isinstance(step, Damage))
        return self.success

    def describe(self) -> str:
        against = "the spell" if self.dc == "spell" else f"DC {self.dc}"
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
            proof = self._proof(use)
            log.give(name, proof, f"{name} is {proof.id}.", use.cited)
        if result.short_by >= 5:
            after = replace(after, about=(*after.about, "failed by 5"))
        yield from after.run(log, steps, [name])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if self._is_proof(use, target):
            return
        test = self._test(forecast.state, use, target)
        to_save = test.chance
        if forecast.chance is None and not use.area:
            forecast.chance = 1 - to_save
        if forecast.explains:
            user = forecast.state.units[use.user or target.name]
            text = f"{target.name} saves {percent(test.chance)} of the time: {test.terms}."
            forecast.notes.append(Note(text, None, "risk" if target.side == user.side else "good"))
        for passed, share in (False, 1 - to_save), (True, to_save):
            steps, after = self._branch(forecast.state, use, target, passed=passed)
            after.estimate(forecast, steps, [target.name], chance * share)

    def chance(self, state: State, use: Use, target: Unit) -> float:
        """That the target saves."""
        return self._test(state, use, target).chance

    def _is_proof(self, use: Use, target: Unit) -> bool:
        return bool(self.immune_after) and self._proof(use) in target.statuses

    def _proof(self, use: Use) -> Status:
        return saving.proof(
            use.name if self.immune_after is True else str(self.immune_after), use.user
        )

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
        if "save" in use.effects.rolls_changed(target):
            target = target.with_condition(saving.FACING_A_SPELL) if use.spell else target
            target = saving.facing(use.effects, target, self._at_stake)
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
