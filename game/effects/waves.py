"""Units that arrive late, singly or as a named wave."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta

from game.effects.places import nearest_room
from game.effects.steps import Known, Step, Use, all_steps
from game.engine.event_log import EventLog
from game.engine.events import Concealed, Pushed
from game.engine.habits import FLED
from game.engine.state import State
from game.engine.statuses import Status, Until
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.errors import choose
from game.grid.squares import square_name
from game.mechanics.arena import Arena


def waves_in(start: State) -> dict[str, list[str]]:
    """The units of each wave, whose name is the source of their absence."""
    found: dict[str, list[str]] = {}
    for unit in start.units.values():
        for status in unit.statuses:
            if status.id == ABSENT and status.source:
                found.setdefault(status.source, []).append(unit.name)
    return found


def members(start: State, word: str) -> list[str]:
    """The unit of this name, or the units of this wave."""
    groups = {name: [name] for name in start.units} | waves_in(start)
    return groups[choose("unit", word, groups)]


def check_name(word: str, known: Known) -> None:
    if known.units is not None:
        choose("unit or wave" if known.waves else "unit", word, (*known.units, *known.waves))


class Enter(Step, frozen=True, kw_only=True, dict=True):
    """Brings on units or waves that have not arrived, each at its square or the nearest free."""

    key: ClassVar = "enter"
    once: ClassVar = True
    enter: tuple[str, ...]
    after: Annotated[int, Meta(ge=0, le=9999)] = 0
    """They come as the round starts that is this many later."""

    def check(self, known: Known) -> None:
        for word in self.enter:
            check_name(word, known)

    def describe(self) -> str:
        later = f" after {self.after} round{'s' if self.after > 1 else ''}" if self.after else ""
        return f"{' and '.join(self.enter)} arrive{'' if self.enter[1:] else 's'}{later}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        arena, resolver = use.effects.arena, use.effects.resolver
        for called in called_by(arena.scenario.start, [self]):
            was = log.state.units.get(called)
            if not was or not was.has(ABSENT) or was.has(FLED):
                continue
            if not self.after and arrive(arena, log, was, use.cited):
                resolver.displaced(log, was)
            else:
                _make_due(log, was, int(resolver.now(log.state)) + max(1, self.after), use.cited)


def called_by(start: State, steps: Sequence[Step]) -> Iterator[str]:
    """The names of the units that these steps may bring on."""
    for step in all_steps(steps):
        if isinstance(step, Enter):
            yield from (name for word in step.enter for name in members(start, word))


def _make_due(log: EventLog, unit: Unit, number: int, rule: str) -> None:
    """Unless it is due sooner."""
    if 0 < unit.due <= number:
        return
    was = next(status for status in unit.statuses if status.id == ABSENT)
    text, until = f"{unit.name} will arrive in round {number}.", Until(round=number)
    log.emit(
        Concealed(
            unit=unit.name,
            condition=ABSENT,
            source=was.source,
            until=until,
            text=text,
            rules=(rule,),
        )
    )
    log.end(unit.name, was, text, rule, quietly=True)


def arrive(arena: Arena, log: EventLog, unit: Unit, rule: str) -> bool:
    """Says whether there was room."""
    name, at = unit.name, nearest_room(arena, log.state, unit, unit.at)
    if at is None:
        return False
    if at != unit.at:
        text = "A square is taken, so an arrival comes in at another."
        log.emit(Pushed(unit=name, path=(at,), text=text, rules=(rule,)))
    log.end(name, Status(HIDDEN), f"{name} is here.", rule, quietly=True)
    log.lose(name, ABSENT, f"{name} arrives at {square_name(at)}.", rule)
    return True
