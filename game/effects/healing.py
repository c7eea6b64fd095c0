"""The named steps, which every system has, for healing that is measured out by the point."""

from collections.abc import Mapping
from typing import cast

from game.effects.harm import restore
from game.effects.in_play import Effects
from game.effects.resolver import PythonSteps
from game.effects.steps import Forecast, Use
from game.engine.event_log import EventLog
from game.engine.previews import Expected
from game.engine.state import State
from game.engine.unit import Unit

_SHARED_A_LEVEL = 5


class _FromThePool:
    """Its ability has spent one use already, which pays for the first hit point."""

    def __call__(self, log: EventLog, use: Use, name: str) -> None:
        effects, user, word = cast(Effects, use.effects), log[use.user or name], self._ability(use)
        amount = int(min(log[name].max_hp - log[name].hp, effects.uses_left(user, word) + 1))
        pool = effects.abilities[word].pool or word
        effects.set_spent(log, user.name, pool, user.uses_spent.get(pool, 1) + amount - 1)
        restore(log, use, name, amount)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        user = forecast.state.units[use.user or target.name]
        left = use.effects.uses_left(user, self._ability(use))
        forecast.add(target, Expected(healing=chance * min(target.max_hp - target.hp, left)))

    def _ability(self, use: Use) -> str:
        return cast(Effects, use.effects).library.granted(use.name)[0]


class _SharedOut:
    def __call__(self, log: EventLog, use: Use, name: str) -> None:
        for patient, amount in self._shares(log.state, use).items():
            restore(log, use, patient, amount)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        for patient, amount in self._shares(forecast.state, use).items():
            forecast.add(forecast.state.units[patient], Expected(healing=chance * amount))

    def _shares(self, state: State, use: Use) -> Mapping[str, int]:
        """A point at a time, to whoever then has the fewest."""
        health = {name: state.units[name].hp for name in filter(None, (*use.targets, use.user))}
        for _ in range(_SHARED_A_LEVEL * use.multiplier(state, "level")):
            needy = [name for name, hp in health.items() if hp < state.units[name].max_hp // 2]
            if needy:
                health[min(needy, key=health.__getitem__)] += 1
        gains = {name: hp - state.units[name].hp for name, hp in health.items()}
        return {name: gain for name, gain in gains.items() if gain}


STEPS: PythonSteps = {"heal from the pool": _FromThePool(), "share out healing": _SharedOut()}
