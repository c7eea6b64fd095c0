"""A creature's named attacks: choosing one for a plain order, or for a free attack."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from msgspec import structs

from game.effects import routines
from game.effects.aiming import Aiming
from game.effects.carrying_out import carry_out
from game.effects.steps import Forecast, Use
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script
from game.engine.orders import Order
from game.engine.previews import Expected, Note
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.mechanics.strike import count_targets, legal_targets
from game.rules.srd5.attacks import FINISH, enemy_or_fallen, fallen_enemies
from game.rules.srd5.turn import Fight, Turn

T = TypeVar("T")

_A_TURN = 8
"""The damage that taking a turn from an enemy is reckoned to be worth."""


def _worth(outcomes: Mapping[str, Expected], target: str) -> float:
    expected = outcomes.get(target, Expected())
    return expected.damage - expected.later - _A_TURN * expected.turns


def with_named_attacks(
    actions: Sequence[Action[Turn]], abilities: Sequence[Action[Turn]]
) -> tuple[Action[Turn], ...]:
    return tuple(
        _Chooser(action, abilities, ranged=action.name == "shoot").action()
        if action.name in ("attack", "shoot", FINISH.name)
        else action
        for action in actions
    )


@dataclass(frozen=True)
class _Chooser:
    """Stands in for `attack` or `shoot` where a creature has named attacks."""

    usual: Action[Turn]
    abilities: Sequence[Action[Turn]]
    ranged: bool = False

    def action(self) -> Action[Turn]:
        chosen = replace(self.usual, scope=self.scope, plan=self.plan, applies=self.applies)
        return replace(chosen, has_time=self.has_time)

    def has_time(self, turn: Turn) -> object:
        """What is left of a routine is not in the tally."""
        return turn.creature.strikes or self.usual.has_time(turn)

    def applies(self, turn: Turn) -> bool:
        if not turn.creature.strikes:
            return self.usual.applies(turn)
        if self.usual is FINISH:
            return bool(self._dying(turn))
        return not self.ranged

    def _dying(self, turn: Turn) -> tuple[str, ...]:
        """The fallen enemies that it could strike now."""
        return legal_targets(
            fallen_enemies(turn),
            lambda unit: self.plan(turn, Order(turn.name, "attack", unit.name)),
        )

    def scope(self, turn: Turn) -> Scope:
        if not turn.creature.strikes:
            return self.usual.scope(turn)
        if self.usual is FINISH:
            if not (dying := self._dying(turn)):
                raise turn.refuse(FINISH.rule, "cannot strike anybody who lies dying")
            return Scope(count_targets(dying), dying)
        scopes = self._each(turn, lambda action: action.scope(turn))
        found = {name for scope in scopes.values() for name in scope.targets}
        targets = tuple(name for name in turn.state.units if name in found)
        rests = routines.left(turn.unit, turn.creature.routines) or turn.creature.routines
        left, hint = max(map(len, rests), default=0), count_targets(targets)
        return Scope(f"{left} left, {hint}" if left else hint, targets)

    def plan(self, turn: Turn, order: Order) -> Plan:
        if not turn.creature.strikes:
            return self.usual.plan(turn, order)
        target = enemy_or_fallen(turn, order.target, self.usual.rule)
        if self.usual is FINISH and target.standing:
            raise turn.refuse(FINISH.rule, f"cannot do that to {target.name}")
        plans = self._each(turn, lambda action: action.plan(turn, order))
        worths = {key: _worth(plan.preview.outcomes, target.name) for key, plan in plans.items()}
        choices = routines.left(turn.unit, turn.creature.routines) or [
            *turn.creature.routines,
            *((frozenset({key}),) for key in plans),
        ]
        usable = (one for one in choices if any(slot & plans.keys() for slot in one))
        best = max(usable, key=partial(routines.total, worths=worths), default=())
        first = next((slot for slot in best if slot & plans.keys()), plans.keys())
        return plans[max((key for key in plans if key in first), key=worths.__getitem__)]

    def _each(self, turn: Turn, attempt: Callable[[Action[Turn]], T]) -> dict[str, T]:
        """For the attacks that it can make. With none, the one that carries farthest says why."""
        strikes, found, refusals = turn.creature.strikes, {}, []
        rests = routines.left(turn.unit, turn.creature.routines)
        for action in self.abilities:
            strike = strikes.get(action.ability or "")
            if strike and (strike.aim.range or not self.ranged):
                key = routines.key(action.ability or "")
                try:
                    found[key] = attempt(action)
                except Refused as refused:
                    refusals.append(
                        (bool(routines.after(rests, key)), strike.aim.distance, refused)
                    )
        if found:
            return found
        if refusals:
            raise max(refusals, key=lambda entry: entry[:2])[2]
        raise turn.refuse("attack.range", "has nothing to shoot or throw")


@dataclass(frozen=True)
class PassingStrike:
    """An opportunity attack, or a readied one, that is made with a named attack."""

    aiming: Aiming
    use: Use
    forecast: Forecast

    @property
    def chance(self) -> float:
        return self.forecast.chance or 0

    def notes(self) -> list[Note]:
        return self.forecast.notes

    def outcomes(self) -> dict[str, Expected]:
        return self.forecast.outcomes

    def land(self, log: EventLog) -> Script:
        aiming = self.aiming
        aiming.effects.spend_use(log, aiming.unit.name, aiming.name)
        return carry_out(log, aiming.ability, self.use)


def in_passing(fight: Fight, state: State, by: Unit, target: Unit) -> PassingStrike | None:
    """Its best melee attack that can get at the target."""
    return best_strike(fight, state, by, target, ("opportunity",), ranged=False)


def best_strike(
    fight: Fight, state: State, by: Unit, target: Unit, about: tuple[str, ...], *, ranged: bool
) -> PassingStrike | None:
    """Out of its turn. A ranged one must be within its normal range."""
    strikes = _in_reach(fight, state, by, target, about, ranged=ranged)
    return max(strikes, key=lambda one: _worth(one.outcomes(), target.name), default=None)


def _in_reach(
    fight: Fight, state: State, by: Unit, target: Unit, about: tuple[str, ...], *, ranged: bool
) -> Iterator[PassingStrike]:
    effects = fight.effects
    for name in fight.of(by).strikes:
        ability = effects.own(by, name)
        barred = ability.when and not ability.when.holds(effects.facts(state, by))
        if barred or not effects.uses_left(by, name):
            continue
        aiming = Aiming(effects, state, by, name, ability, effects.library.rule_of(name, ability))
        with suppress(Refused):
            use = structs.replace(aiming.at([target.name]), about=about)
            far = ranged and fight.distance(by, target) > fight.paces(ability.aim.normal_range)
            if use.is_ranged(state, target) == ranged and not far:
                yield PassingStrike(aiming, use, aiming.forecast(use))
