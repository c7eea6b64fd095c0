"""Features that can save a failed d20. The first that could succeed is used without asking."""

from collections.abc import Collection
from typing import NamedTuple

from game.effects.changes import title
from game.effects.retries import Retry
from game.effects.unit_traits import Response
from game.engine.event_log import EventLog
from game.engine.state import State
from game.engine.unit import Unit
from game.rules.srd5.turn import Fight


class SecondChance(NamedTuple):
    fight: Fight
    by: str
    response: Response
    step: Retry
    plus: int

    @property
    def name(self) -> str:
        return title(self.response.name)

    @property
    def rule(self) -> str:
        return self.fight.book.id(self.response.rule)

    def is_left(self, log: EventLog) -> bool:
        """An area's saves are all reckoned before the first is rolled."""
        effects, (word, _, ability, _) = self.fight.effects, self.response
        return (
            effects.has(log[self.by], word) and effects.uses_left(log[self.by], word, ability) > 0
        )

    def spend(self, log: EventLog) -> None:
        """A use, or else the status that gave it."""
        word, _, ability, _ = self.response
        self.fight.effects.spend_use(log, self.by, word, ability)
        log.lapse(self.by, word, self.rule)


def of(fight: Fight, state: State, unit: Unit, about: Collection[str]) -> tuple[SecondChance, ...]:
    effects, found = fight.effects, []
    for response in effects.traits(unit).responses.get("fails", ()):
        ability, facts = response.ability, effects.facts(state, unit, None, about)
        allowed = not ability.when or ability.when.holds(facts)
        if not allowed or not effects.uses_left(unit, response.name, ability):
            continue
        for step in ability.steps:
            if isinstance(step, Retry) and (not step.when or step.when.holds(facts)):
                plus = effects.figure(unit, step.plus) if step.plus else 0
                found.append(SecondChance(fight, unit.name, response, step, plus))
    return tuple(found)
