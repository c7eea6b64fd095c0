"""What the rules play on: they read the state, roll dice and add what happens to the log."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from game.engine.applying import apply, counted
from game.engine.dice import Dice, Luck, Roll
from game.engine.events import AnyEvent, Event, Gained, Lapsed, Lost, Noted
from game.engine.state import State
from game.engine.statuses import SOMETHING, Status
from game.engine.unit import Unit
from game.grid.squares import Square


class Chain(Struct):
    """How far triggers have gone in setting each other off."""

    depth: int = 0
    fired: int = 0
    dealt: dict[str, dict[str, int]] = {}
    """For each unit, the last damage rolled against it, by kind and before any resistance."""


class Watcher(Protocol):
    """Adds the events by which each side's knowledge keeps up with play."""

    alert: bool
    """Whether anybody may be unknown to anybody."""

    def opening(self, state: State) -> State:
        """A scenario's first state, with what each side knows in it."""

    def before(self, log: "EventLog", event: AnyEvent) -> AnyEvent:
        """Gives the event as it is to be recorded."""

    def after(self, log: "EventLog", event: Event) -> None: ...

    def give_away(self, log: "EventLog", name: str, *targets: str) -> None:
        """The unit attacks, or makes as much noise."""

    def expose(self, log: "EventLog", name: str, side: str, rule: str) -> None:
        """The side learns where the unit is, and knows so until it moves."""

    def look_along(self, state: State, name: str, squares: Sequence[Square]) -> Iterator[None]:
        """Work out and keep, a little at a time, the views that such a move would call for."""

    def wary(self, stops: bool) -> AbstractContextManager[None]:
        """While this lasts, whether a move stops on coming in sight of a new enemy."""


class EventLog:
    def __init__(self, state: State, luck: Luck | None = None):
        self.state = state
        self.events: list[AnyEvent] = []
        self.luck = luck or Luck(0)
        self._untold: list[Roll] = []
        self.chain = Chain()
        self.watcher: Watcher | None = None
        """Only in real play: a rehearsal changes nobody's knowledge."""
        self._answered = state, 0

    def __getitem__(self, name: str) -> Unit:
        return self.state.units[name]

    def roll(self, by: str, purpose: str, dice: Dice, *, average: bool = False) -> Roll:
        """Roll dice. They go on the record with the next event."""
        rolled = counted(self.state.rolled, self._untold) if self._untold else self.state.rolled
        roll = self.luck.roll(by, purpose, dice, rolled, average=average)
        if self.state.typed and (faces := self.state.typed.get(sum(rolled.values()))):
            # The sizes differ only if the rules have changed since the dice were typed.
            fitting = len(faces) == dice.number and max(faces) <= dice.sides
            roll = replace(roll, faces=faces) if fitting else roll
        self._untold.append(roll)
        return roll

    def emit(self, event: AnyEvent) -> None:
        if self._untold:
            event = replace(event, rolls=tuple(self._untold))
            self._untold.clear()
        watcher = self.watcher
        if watcher and watcher.alert:
            event = watcher.before(self, event)
        self.state = apply(self.state, event)
        self.events.append(event)
        if watcher and (watcher.alert or type(event) is Gained):
            watcher.after(self, event)

    def unanswered(self) -> tuple[State, list[AnyEvent]]:
        """The events since this was last called, for triggers to answer, and the state before."""
        (before, count), self._answered = self._answered, (self.state, len(self.events))
        return before, self.events[count:]

    def note(self, name: str | None, text: str, *rules: str, minor: bool = False) -> None:
        self.emit(Noted(unit=name, text=text, rules=rules, minor=minor))

    def gain(self, name: str, condition: str, text: str, *rules: str) -> None:
        """A condition with no source, which lasts until the rules lift it."""
        self.give(name, Status(condition), text, *rules)

    def give(self, name: str, status: Status, text: str, *rules: str) -> None:
        if status not in self.state.units[name].statuses:
            self.emit(
                Gained(
                    unit=name,
                    condition=status.id,
                    source=status.source,
                    value=status.value,
                    until=status.until,
                    cast=status.cast,
                    text=text,
                    rules=rules,
                )
            )

    def end(self, name: str, status: Status, text: str, *rules: str, quietly: bool = False) -> None:
        """One status. The condition stays if it has another source."""
        status = self.in_truth(name, status)
        if status in self[name].statuses:
            kind = Lapsed if quietly else Lost
            self.emit(kind(unit=name, condition=status.id, only=status, text=text, rules=rules))

    def in_truth(self, name: str, seen: Status) -> Status:
        """The unit's own status, for one that was read from a view and may lack a name."""
        if seen.source != SOMETHING and not (seen.until and seen.until.unit == SOMETHING):
            return seen
        unknown = {other for other, unit in self.state.units.items() if not unit.is_public}
        wanted = seen.without_names(unknown)
        alike = (one for one in self[name].statuses if one.without_names(unknown) == wanted)
        return next(alike, seen)

    def lose(self, name: str, condition: str, text: str, *rules: str) -> None:
        if condition in self.state.units[name].conditions:
            self.emit(Lost(unit=name, condition=condition, text=text, rules=rules))

    def lapse(self, name: str, condition: str, *rules: str) -> None:
        if condition in self.state.units[name].conditions:
            text = f"{name} is no longer {condition}."
            self.emit(Lapsed(unit=name, condition=condition, text=text, rules=rules))
