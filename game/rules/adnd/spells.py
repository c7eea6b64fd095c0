"""The steps of spells that the vocabulary of abilities cannot say."""

from collections.abc import Iterator, Sequence
from typing import cast

from game.effects import harm, healing
from game.effects.changes import Apply
from game.effects.resolver import PythonSteps
from game.effects.steps import Forecast, Use
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.previews import Expected
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.rules.adnd.fight import Fight, drained
from game.rules.adnd.turning import TurnUndead

_STRONGEST_SLEEPER = 4
_LULL = Apply(apply="asleep", until=("5 rounds",), per="level")


class _Sleep:
    def __call__(self, log: EventLog, use: Use, name: str) -> None:
        power = log.roll(use.user or name, "sleep", Dice(2, 4)).total
        log.note(use.user, f"It can lull {power} hit dice.", use.cited)
        caught = [log[target] for target in use.targets]
        for unit in _sleepers(use, caught, power):
            _LULL.run(log, use, unit.name)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        caught = (forecast.state.units[name] for name in use.targets)
        known = list(caught)
        for power in range(2, 9):
            share = (4 - abs(power - 5)) / 16
            for unit in _sleepers(use, known, power):
                # The totals exclude one another, so their chances add.
                had = forecast.outcomes.get(unit.name, Expected())
                asleep = had.statuses.get("asleep", 0) + chance * share
                statuses = {**had.statuses, "asleep": asleep}
                worth = use.effects.worth(forecast.state, unit, Status("asleep"))
                turns = had.turns + chance * share * worth.turns
                forecast.outcomes[unit.name] = had._replace(statuses=statuses, turns=turns)


def _sleepers(use: Use, caught: Sequence[Unit], power: int) -> Iterator[Unit]:
    sheets = use.effects.arena.scenario.sheets
    for unit in sorted(caught, key=lambda unit: sheets[unit.sheet].dice):
        dice = max(1, round(sheets[unit.sheet].dice))
        awake = unit.standing and not unit.has("asleep")
        immune = use.effects.is_immune(unit, "asleep")
        if awake and not immune and dice <= min(power, _STRONGEST_SLEEPER):
            power -= dice
            yield unit


def _tear_free(log: EventLog, use: Use, name: str) -> None:
    if cast(Fight, use.effects.arena).check(log, name, "strength", 0, use.rule):
        log.lose(name, "stuck", f"{name} tears free.", use.cited)


class _DrainLevel:
    def __call__(self, log: EventLog, use: Use, name: str) -> None:
        fight, unit = cast(Fight, use.effects.arena), log[name]
        fight.record(log, name, "loses a level", use.rule, drained=drained(unit) + 1)
        log.note(name, f"{name} is drained of a level.", use.cited)
        harm.deal(log, use, name, [(self._toll(use, unit), "")])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        forecast.add(target, Expected(chance * self._toll(use, target)))

    def _toll(self, use: Use, unit: Unit) -> int:
        """One level's share of its hit points; or all that it has, for its last level."""
        levels = int(use.effects.arena.scenario.sheets[unit.sheet].dice)
        return unit.hp if levels - drained(unit) <= 1 else unit.max_hp // levels


STEPS: PythonSteps = {
    **healing.STEPS,
    "sleep": _Sleep(),
    "tear free": _tear_free,
    "turn undead": TurnUndead(),
    "drain a level": _DrainLevel(),
}
