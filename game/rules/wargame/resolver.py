"""How a scenario's triggers are played on a d6. No unit here has abilities of its own."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, NoReturn

from game.effects.resolver import NO_PYTHON, Figures, Result
from game.effects.vocabulary import Score
from game.engine.event_log import EventLog
from game.engine.state import State, Unit
from game.grid.ruler import Space
from game.mechanics import strike
from game.rules.wargame import crews, disorder
from game.rules.wargame.combat import D6
from game.rules.wargame.turn import Fight, Turn

_EVEN = 11
"""What a d20 comes to half the time."""


def _on_a_d6(d20_needs: int) -> int:
    """The face with the nearest chance. Nothing is certain, and nothing is hopeless."""
    return max(2, min(6, 7 - round(6 * (21 - d20_needs) / 20)))


class _Test(NamedTuple):
    by: str
    purpose: str
    needs: int
    rules: tuple[str, ...]

    @property
    def chance(self) -> float:
        return (7 - self.needs) / 6

    @property
    def terms(self) -> str:
        return f"d6, needing {self.needs}"

    def attempt(self, log: EventLog) -> Result:
        face = log.roll(self.by, self.purpose, D6).total
        return Result(face >= self.needs, f"{face} against {self.needs}", self.rules)


@dataclass(frozen=True)
class Resolver:
    fight: Fight
    pauses = False
    python = NO_PYTHON

    def figures(self, unit: Unit) -> Figures:
        return Figures(level=1)

    def now(self, state: State) -> float:
        return state.round

    def is_present(self, unit: Unit) -> bool:
        return unit.standing

    def trap_attack(self, state: State, target: Unit, bonus: int) -> _Test:
        return _Test(target.name, "trap", _on_a_d6(_EVEN - bonus), self.fight.book.ids("effects"))

    def save(
        self,
        state: State,
        unit: Unit,
        score: Score,
        dc: int | None,
        *,
        by: Unit | None,
        origin: Space | None,
    ) -> _Test:
        needs = min(6, _on_a_d6(_EVEN if dc is None else dc) + disorder.points(unit))
        return _Test(unit.name, "save", needs, self.fight.book.ids("effects"))

    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        strike.fell_if_spent(self.fight, log, before.name)
        self.displaced(log, before)

    def healed(self, log: EventLog, before: Unit, rule: str) -> None:
        """Nothing follows, since only those still standing are healed."""

    def displaced(self, log: EventLog, was: Unit) -> None:
        crews.release(Turn(self.fight, log.state, log[was.name]), log)

    def _for_abilities(self, *asked: object, **named: object) -> NoReturn:
        raise AssertionError("a wargame's units have no abilities")

    price = has_reaction = spend_reaction = range = area = attack = _for_abilities
