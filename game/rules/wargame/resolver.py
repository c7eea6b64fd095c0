"""How a scenario's triggers are played on a d6. No unit here has abilities of its own."""

from collections.abc import Collection

from game.effects import resolver
from game.effects.resolver import AtLeast, Figures, SaveTerms, Test
from game.engine.event_log import EventLog
from game.engine.state import State
from game.engine.unit import Unit
from game.mechanics import strike
from game.rules.wargame import crews, disorder
from game.rules.wargame.combat import D6
from game.rules.wargame.turn import Fight, Turn

_EVEN = 11
"""What a d20 comes to half the time."""


def _on_a_d6(d20_needs: int) -> int:
    """The face with the nearest chance. Nothing is certain, and nothing is hopeless."""
    return max(2, min(6, 7 - round(6 * (21 - d20_needs) / 20)))


def _d6(by: str, purpose: str, needs: int, rules: tuple[str, ...]) -> Test:
    return AtLeast(by, purpose, D6, needs, f"d6, needing {needs}", rules, needs)


class Resolver(resolver.Resolver):
    fight: Fight

    def figures(self, unit: Unit) -> Figures:
        return Figures(level=1)

    def trap_attack(self, state: State, target: Unit, bonus: int) -> Test:
        return _d6(target.name, "trap", _on_a_d6(_EVEN - bonus), self.fight.book.ids("effects"))

    def save(self, state: State, unit: Unit, against: SaveTerms) -> Test:
        dc = _EVEN if against.dc is None else against.dc
        needs = min(6, _on_a_d6(dc) + disorder.points(unit))
        return _d6(unit.name, "save", needs, self.fight.book.ids("effects"))

    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        strike.fell_if_spent(self.fight, log, before.name)
        self.displaced(log, before)

    def displaced(self, log: EventLog, was: Unit) -> None:
        crews.release(Turn(self.fight, log.state, log[was.name]), log)
