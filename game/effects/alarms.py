"""The step that wakes those who wait."""

from typing import ClassVar

from game.effects.steps import Known, Step, Use
from game.effects.waves import waves_in
from game.engine.event_log import EventLog
from game.engine.habits import WAITING
from game.engine.state import State
from game.errors import choose
from game.mechanics.waking import hear_of


def named(start: State, word: str) -> list[str]:
    """The unit of this name, or the units of this wave or side."""
    units = start.units.values()
    groups = {side: [unit.name for unit in units if unit.side == side] for side in start.sides}
    groups |= waves_in(start) | {name: [name] for name in start.units}
    return groups[choose("unit", word, groups)]


class Wake(Step, frozen=True, kw_only=True, dict=True):
    """Wakes waiting units, waves or sides, however far off. They learn where the target is."""

    key: ClassVar = "wake"
    once: ClassVar = True
    wake: tuple[str, ...]

    def check(self, known: Known) -> None:
        if known.units is not None:
            for word in self.wake:
                choose("unit, wave or side", word, (*known.units, *known.waves, *known.sides))

    def describe(self) -> str:
        return f"the alarm wakes {' and '.join(self.wake)}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        start = use.effects.arena.scenario.start
        for sleeper in (one for word in self.wake for one in named(start, word)):
            if log[sleeper].has(WAITING):
                log.lose(sleeper, WAITING, f"{sleeper} stirs at the alarm.", use.cited)
                if len(use.targets) == 1:
                    for culprit in use.targets:
                        hear_of(log, log[sleeper].side, culprit, use.cited)
