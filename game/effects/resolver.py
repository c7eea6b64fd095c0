"""What a rule system supplies so that abilities can be played under it. The dice are its own."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from game.effects.amounts import Amount
from game.effects.targets import Area, Target
from game.effects.vocabulary import Cost, Score
from game.engine.event_log import EventLog
from game.engine.offers import Asking, Script
from game.engine.previews import Note
from game.engine.state import State, Unit
from game.grid.ruler import Space
from game.mechanics.unit_turn import Price

PythonSteps = Mapping[str, Callable[[EventLog, Any, str], Script | None]]
NO_PYTHON: PythonSteps = {}


class Figures(NamedTuple):
    """The numbers of a unit that an ability may grow with."""

    level: int
    proficiency: int = 0
    casting: int = 0
    slots: tuple[int, ...] = ()
    """Of each spell level, from the first."""
    modifiers: tuple[int, ...] = (0,) * 6
    """Of the six scores, in their usual order."""


class Strike(NamedTuple):
    """An attack that an ability makes."""

    name: str
    rule: str
    """The key of the rule to cite."""
    bonus: int | Literal["spell", "weapon"]
    """On a d20; or the unit's own, with a spell. With "weapon" it is the unit's usual attack."""
    damage: tuple[Amount, ...]
    """On a hit. It adds to a weapon's."""
    ranged: bool
    spell: bool
    in_passing: bool = False
    """It is an opportunity attack."""
    unarmed: bool = False


class AttackRoll(Protocol):
    @property
    def chance(self) -> float: ...

    @property
    def expected(self) -> float:
        """The mean damage, with misses, criticals and resistance counted."""

    def notes(self) -> Sequence[Note]: ...

    def land(self, log: EventLog) -> Asking:
        """Roll it and deal its damage. Says whether it hit."""


class Result(NamedTuple):
    passed: bool
    text: str
    """The figures, such as "12 + 2 against 13"."""
    rules: tuple[str, ...] = ()
    short_by: int = 0
    """Of a failure, in points of a d20, where the system can tell."""


class Test(Protocol):
    """A roll that passes or fails."""

    @property
    def chance(self) -> float: ...

    @property
    def terms(self) -> str:
        """Such as "d20+2 against DC 13"."""

    def attempt(self, log: EventLog) -> Result:
        """Its dice go on the record with the next event."""


class Resolver(Protocol):
    @property
    def pauses(self) -> bool:
        """Whether play can stop to ask. If not, optional triggers and reactions are unplayed."""

    @property
    def python(self) -> PythonSteps:
        """Its named steps. Each is given the `Use`, and the name of its target.

        One that has an `estimate` method, like that of any step, shows in previews.
        """

    def figures(self, unit: Unit) -> Figures: ...

    def now(self, state: State) -> float:
        """The time in rounds."""

    def price(self, turn: Any, cost: Cost, slot: int | None) -> Price:
        """Refuses a cost that cannot be paid. `slot` is given for a spell: 0 for a cantrip."""

    def has_reaction(self, unit: Unit) -> bool: ...

    def spend_reaction(self, log: EventLog, name: str) -> None: ...

    def range(self, unit: Unit, target: Target) -> float:
        """In squares. `targets.usual_range` serves most systems."""

    def area(self, state: State, unit: Unit, target: Target, aim: Space) -> Area:
        """`targets.usual_area` serves most systems."""

    def is_present(self, unit: Unit) -> bool:
        """Whether it can be caught, healed or hurt, as the dying can."""

    def attack(self, state: State, by: Unit, target: Unit, strike: Strike) -> AttackRoll:
        """Raises `Refused` only for a weapon that cannot get at the target."""

    def trap_attack(self, state: State, target: Unit, bonus: int) -> Test:
        """An attack that no unit makes. It passes if it hits."""

    def save(
        self,
        state: State,
        unit: Unit,
        score: Score,
        dc: int | None,
        *,
        by: Unit | None,
        origin: Space | None,
    ) -> Test:
        """With no `dc`, as against a spell of `by`'s. Cover counts from `origin`."""

    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        """What follows the event that took `damage` from a unit. `about` has its kinds."""

    def healed(self, log: EventLog, before: Unit, rule: str) -> None:
        """What follows the event that gave a unit hit points, such as coming round."""

    def displaced(self, log: EventLog, was: Unit) -> None:
        """What follows when a unit is pushed, teleported or brought onto the board."""
