"""The table at which the rules play: they read the state, roll dice and tell what happens."""

from collections.abc import Iterable
from functools import reduce

from msgspec.structs import replace

from game.engine.dice import Dice, Luck, Roll
from game.engine.events import AnyEvent, Gained, Lapsed, Lost, Noted, apply, counted
from game.engine.state import State, Unit


class Table:
    def __init__(self, state: State, luck: Luck | None = None, events: Iterable[AnyEvent] = ()):
        self.state = state
        self.events = list(events)
        self._luck = luck or Luck(0)
        self._untold: list[Roll] = []

    def __getitem__(self, name: str) -> Unit:
        return self.state.units[name]

    def roll(self, by: str, purpose: str, dice: Dice, *, average: bool = False) -> Roll:
        """Roll dice. They go on the record with the next event."""
        rolled = reduce(counted, self._untold, self.state.rolled)
        roll = self._luck.roll(by, purpose, dice, rolled, average=average)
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
        self.state = apply(self.state, event)
        self.events.append(event)

    def note(self, name: str | None, text: str, *rules: str) -> None:
        self.emit(Noted(unit=name, text=text, rules=rules))

    def gain(self, name: str, condition: str, text: str, *rules: str) -> None:
        if not self[name].has(condition):
            self.emit(Gained(unit=name, condition=condition, text=text, rules=rules))

    def lose(self, name: str, condition: str, text: str, *rules: str) -> None:
        if self[name].has(condition):
            self.emit(Lost(unit=name, condition=condition, text=text, rules=rules))

    def lapse(self, name: str, condition: str, *rules: str) -> None:
        if self[name].has(condition):
            text = f"{name} is no longer {condition}."
            self.emit(Lapsed(unit=name, condition=condition, text=text, rules=rules))
