"""A unit's statuses in words: where each came from, how long it lasts, and what it does."""

from game.engine.names import short
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import ABSENT, DOWN, Unit
from game.engine.wording import opening
from game.render import theme
from game.ui.tooltip import Line, hint

_MOST_EXPLAINED = 4


def told(scenario: Scenario, state: State, unit: Unit) -> dict[Status, str]:
    """Such as "Paralysed until its turn ends, from Ghoul". The latest comes first."""
    found = {}
    for status in reversed(unit.statuses):
        if status.id in (DOWN, ABSENT):
            continue
        until = status.until or scenario.system.explain(status.id, unit.name)[1]
        source = f"from {status.source}" if status.source not in (None, unit.name) else ""
        ends = until.describe(unit.name, scenario.system.now(state)) if until else ""
        name = status.label.replace(status.id, short(status.id)).capitalize()
        found[status] = ", ".join(filter(None, (f"{name} {ends}".strip(), source)))
    return found


def lines(scenario: Scenario, state: State, unit: Unit, *, rules: bool = True) -> list[Line]:
    """For a tooltip. With `rules`, the first few are followed by what they do."""
    found, explained = [], set[str]()
    for status, text in told(scenario, state, unit).items():
        found.append(Line(f"{text}.", theme.GOLD))
        wanted = rules and status.id not in explained and len(explained) < _MOST_EXPLAINED
        if wanted and (rule := scenario.system.explain(status.id, unit.name)[0]):
            explained.add(status.id)
            found.append(hint(opening(rule)))
    return found
