"""The steps that pick among others: by a die, or by a predicate."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from game.effects.predicates import When
from game.effects.steps import Forecast, Known, Step, Use, describe
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput, choose
from game.lazy import cached_property


class Chance(Step, frozen=True, kw_only=True, dict=True):
    """Does `then` so many times in a hundred, and else `otherwise`."""

    key: ClassVar = "chance"
    chance: Annotated[int, Meta(ge=1, le=99)]
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.then + self.otherwise

    def describe(self) -> str:
        other = f"; otherwise {describe(self.otherwise)}" if self.otherwise else ""
        return f"a d100 (on {self.chance} or less, {describe(self.then)}{other})"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        face = log.roll(name, "chance", Dice(1, 100)).total
        log.note(name, f"{use.name.capitalize()}: {face} against {self.chance}.", use.cited)
        yield from use.run(log, self.then if face <= self.chance else self.otherwise, [name])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        use.estimate(forecast, self.then, [target.name], chance * self.chance / 100)
        use.estimate(forecast, self.otherwise, [target.name], chance * (1 - self.chance / 100))


class Face(Struct, frozen=True, kw_only=True):
    steps: tuple[Step, ...]


class OneOf(Step, frozen=True, kw_only=True, dict=True):
    """Rolls a die to pick one of several lists of steps."""

    key: ClassVar = "one_of"
    one_of: Annotated[tuple[Face, ...], Meta(min_length=2, max_length=20)]

    @property
    def inner(self) -> tuple[Step, ...]:
        return tuple(step for face in self.one_of for step in face.steps)

    def describe(self) -> str:
        faces = (f"{number}: {describe(face.steps)}" for number, face in enumerate(self.one_of, 1))
        return f"a d{len(self.one_of)} ({'; '.join(faces)})"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        face = log.roll(name, "chance", Dice(1, len(self.one_of))).total
        log.note(name, f"{use.name.capitalize()}: a {face} for {name}.", use.cited)
        yield from use.run(log, self.one_of[face - 1].steps, [name])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        for face in self.one_of:
            use.estimate(forecast, face.steps, [target.name], chance / len(self.one_of))


class Row(Struct, frozen=True, kw_only=True):
    up_to: int
    steps: tuple[Step, ...]


class Table(Step, frozen=True, kw_only=True, dict=True):
    """Rolls dice, and does the steps of the first of its `rows` that goes `up_to` the roll."""

    key: ClassVar = "table"
    table: str
    rows: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=100)]

    def __post_init__(self) -> None:
        if self.die.number != 1 or self.die.bonus:
            raise BadInput('a table takes one die. Write table = "d10".').about("table")

    @cached_property
    def die(self) -> Dice:
        return Dice.read(self.table)

    @property
    def inner(self) -> tuple[Step, ...]:
        return tuple(step for row in self.rows for step in row.steps)

    def describe(self) -> str:
        rows = (f"up to {row.up_to}: {describe(row.steps) or 'nothing'}" for row in self.rows)
        return f"a {self.table} ({'; '.join(rows)})"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        face = log.roll(name, "chance", self.die).total
        log.note(name, f"{use.name.capitalize()}: a {face} for {name}.", use.cited)
        steps = next((row.steps for row in self.rows if face <= row.up_to), ())
        yield from use.run(log, steps, [name])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        sides, done = self.die.sides, 0
        for row in self.rows:
            faces = max(0, min(sides, row.up_to) - done)
            use.estimate(forecast, row.steps, [target.name], chance * faces / sides)
            done += faces


class Either(Step, frozen=True, kw_only=True, dict=True):
    """Does `then` if a predicate holds, and else `otherwise`."""

    key: ClassVar = "either"
    either: When
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...]

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.then + self.otherwise

    def check(self, known: Known) -> None:
        for word in self.either.statuses():
            choose("condition or trait", word, known.traits)

    def describe(self) -> str:
        return f"if {self.either}, {describe(self.then)}; otherwise {describe(self.otherwise)}"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        yield from use.run(log, self._branch(log.state, use, name), [name])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        use.estimate(
            forecast, self._branch(forecast.state, use, target.name), [target.name], chance
        )

    def _branch(self, state: State, use: Use, name: str) -> tuple[Step, ...]:
        return self.then if use.applies(state, Step(when=self.either), name) else self.otherwise
