"""The steps that abilities and triggers are made of, and one use of them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, ClassVar, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from game.effects.amounts import Taking
from game.effects.durations import Duration
from game.effects.modifiers import Changes
from game.effects.predicates import Facts, When, slot_named
from game.effects.resolver import Resolver
from game.effects.targets import Area, Target
from game.effects.vocabulary import (
    Faculty,
    Figure,
    Roll,
    Score,
)
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.previews import Expected, Note
from game.engine.state import State, Zone
from game.engine.statuses import Casting, Status
from game.engine.unit import Unit
from game.engine.wording import run_together
from game.errors import BadInput, quoted, unknown
from game.grid.board import Board
from game.grid.squares import Square
from game.mechanics.arena import Arena, Size
from game.tables import key_of, read_table


class Known(NamedTuple):
    """What a step may name. Squares and units are not known until there is a scenario."""

    abilities: Collection[str]
    traits: Collection[str]
    python: Collection[str]
    board: Board | None = None
    units: Collection[str] | None = None
    waves: Collection[str] = ()
    sides: Collection[str] = ()
    triggers: Collection[str] | None = None
    """The names of the scenario's own."""


class Step(Struct, frozen=True, kw_only=True, dict=True):
    """One thing that an ability does. A file tells which by its leading key, such as `damage`."""

    when: When | None = None
    to_self: bool = False
    """It falls on the user, and not on each target."""

    KINDS: ClassVar[dict[str, type["Step"]]] = {}
    key: ClassVar[str]
    harmful: ClassVar[bool] = False
    once: ClassVar[bool] = False
    """It happens once, however many targets there are."""

    def __init_subclass__(cls) -> None:
        if "key" in vars(cls):
            Step.KINDS[cls.key] = cls

    @classmethod
    def read(cls, value: object) -> "Step":
        if not isinstance(value, dict) or not value:
            raise BadInput(f'{quoted(value)} is no step. Write one as {{ damage = "2d6 fire" }}.')
        named = [word for word in value if key_of(word) in cls.KINDS]
        if not named:
            raise unknown("step", next(iter(value)), cls.KINDS)
        if len(named) > 1:
            raise BadInput(
                f"one step has both {named[0]} and {named[1]}. Give each its own {{ }}. What "
                "follows an attack goes in hit = [...], and what follows a save in fail = [...]."
            ).about(named[1])
        return read_table(value, cls.KINDS[key_of(named[0])])

    @property
    def inner(self) -> tuple["Step", ...]:
        """The steps that it holds."""
        return ()

    @property
    def names(self) -> tuple[str, ...]:
        """The abilities and traits that it calls on."""
        return ()

    @property
    def happens_once(self) -> bool:
        return self.once

    @property
    def on_its_user(self) -> bool:
        return self.to_self

    @property
    def travel(self) -> int:
        """How far it takes the user toward a square that the order names, in millimetres."""
        return 0

    @property
    def needs_a_user(self) -> str:
        """Why a scenario's trigger cannot have it, if so."""
        return "to_self means the user" if self.to_self else ""

    def check(self, known: Known) -> None:
        """Refuse a name that means nothing."""

    def describe(self) -> str:
        """A clause of the rule's text."""
        raise NotImplementedError

    def share_for(self, state: State, use: "Use", name: str) -> "Step":
        """The part of it that one of several targets gets, where it is split among them."""
        return self

    def roll_ahead(self, log: EventLog, use: "Use") -> None:
        """Make the rolls that all the targets of an area share."""

    def run(self, log: EventLog, use: "Use", name: str) -> Script | None:
        """Do it to the unit of this name."""
        raise NotImplementedError

    def estimate(self, forecast: "Forecast", use: "Use", target: Unit, chance: float) -> None:
        """Add what it would do, given the chance that it comes to this step."""


def describe(steps: Sequence[Step]) -> str:
    parts = []
    for when, alike in groupby(steps, key=lambda step: step.when):
        clauses = run_together([_clause(step) for step in alike])
        parts += [f"if {when}, {', and '.join(clauses)}"] if when else clauses
    return ", then ".join(parts)


def _clause(step: Step) -> str:
    clause = step.describe()
    if not step.to_self:
        return clause
    return f"the user {clause[3:]}" if clause.startswith("it ") else f"{clause} (the user)"


def all_steps(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from all_steps(step.inner)


class Usable(Protocol):
    """The little that a step needs to know of an ability that it uses."""

    @property
    def steps(self) -> Sequence[Step]: ...

    @property
    def aim(self) -> Target: ...

    @property
    def spell(self) -> bool: ...

    @property
    def upcast(self) -> int: ...


class InPlay(Protocol):
    """The little that steps need to know of the effects in play."""

    @property
    def arena(self) -> Arena: ...

    @property
    def resolver(self) -> Resolver: ...

    @property
    def library(self) -> Any: ...

    @property
    def abilities(self) -> Mapping[str, Usable]: ...

    def facts(
        self, state: State, unit: Unit, target: Unit | None = None, about: Collection[str] = ()
    ) -> Facts: ...

    def attack_changes(
        self, state: State, by: Unit, target: Unit, about: Collection[str]
    ) -> Changes: ...

    def changes(
        self,
        state: State,
        unit: Unit,
        roll: Roll,
        target: Unit | None = None,
        about: Collection[str] = (),
    ) -> Changes: ...

    def figure(self, unit: Unit, figure: Figure) -> int: ...

    def sheet(self, unit: Unit) -> Any: ...

    def size(self, unit: Unit) -> Size: ...

    def cannot_toward(self, state: State, unit: Unit, faculty: Faculty, other: Unit) -> bool: ...

    def suffered(self, unit: Unit, damage: int, kind: str) -> int: ...

    def taking(self, unit: Unit, kind: str) -> Taking: ...

    def damage_rules(self, unit: Unit, kind: str) -> tuple[str, ...]: ...

    def status_named(self, word: str) -> str: ...

    def zone_step(self, zone: Zone) -> Step: ...

    def usual_duration(self, status: str) -> Duration: ...

    def is_immune(self, unit: Unit, status: str) -> bool: ...

    def cannot(self, unit: Unit, faculty: Faculty) -> Any: ...

    def rolls_changed(self, unit: Unit) -> Collection[str]: ...

    def evades(self, unit: Unit) -> bool: ...

    def saves_anyway(self, unit: Unit) -> int: ...

    def trait_named(self, status: str) -> Any: ...

    def set_spent(self, log: EventLog, name: str, word: str, count: int) -> None: ...

    def worth(self, state: State, unit: Unit, status: Status) -> Expected: ...

    def afflict(self, log: EventLog, name: str, status: Status, text: str, *rules: str) -> None: ...

    def uses_left(self, unit: Unit, name: str) -> float: ...

    def spend_use(self, log: EventLog, name: str, word: str) -> None: ...

    def run_python(self, step: str, log: EventLog, use: "Use", name: str) -> Script | None: ...


@dataclass
class Forecast:
    """What a use is expected to do, as its steps add it up."""

    state: State
    outcomes: dict[str, Expected] = field(default_factory=dict)
    chance: float | None = None
    """That the first attack hits, or the first save is failed."""
    notes: list[Note] = field(default_factory=list)
    moved_to: Unit | None = None
    """The user as it would be, once a step has teleported it."""
    explains: bool = True
    """Whether `notes` will be read. If not, a step may leave its own out."""

    def add(self, unit: Unit, more: Expected) -> None:
        so_far = self.outcomes.get(unit.name)
        self.outcomes[unit.name] = so_far.plus(more) if so_far else more


class Use(Struct, frozen=True):
    """One use of an ability or a trigger: who, at what, and what has been rolled for it."""

    effects: InPlay
    name: str
    rule: str
    """The key of the rule to cite."""
    user: str | None
    """None for a trap or the like."""
    targets: tuple[str, ...] = ()
    area: Area | None = None
    square: Square | None = None
    """The one that it is aimed at."""
    began: State | None = None
    """For an area, the state as it burst: whoever it fells first still shelters the others."""
    passed_over: tuple[Unit, ...] = ()
    """Those who are above or below its area."""
    ranged: bool = False
    aim: Target | None = None
    spell: bool = False
    concentration: bool = False
    upcast: int = 0
    """How many levels higher its slot is than it need be."""
    casting: tuple[str, ...] = ()
    """The predicates that hold of it as a spell."""
    level: int = 0
    """Of a spell, as it is cast."""
    shared_among: tuple[str, ...] = ()
    """The targets as they were named, if several share its attacks or its dice."""
    damage: int = 0
    """For a trigger: what the unit has just taken."""
    about: tuple[str, ...] = ()
    other: str | None = None
    """For a trigger: the other unit in the matter."""
    halved: bool = False
    save: tuple[Score, int | None] | None = None
    """The one that the target has just failed, and may make again."""
    rolled: dict[int, list[int]] = {}
    """The damage that an area's targets share, by the identity of the step."""
    stopped: set[str] = set()
    """The targets that its user has failed to get to."""

    @property
    def squares(self) -> tuple[Square, ...]:
        """Those of its area, less any whose unit it passes over or under."""
        squares = self.area.squares if self.area else ()
        for unit in self.passed_over:
            squares = tuple(at for at in squares if not unit.footprint.holds(at))
        return squares

    @property
    def cited(self) -> str:
        return self.effects.arena.book.id(self.rule)

    @property
    def cast(self) -> Casting | None:
        return Casting(self.level, self.upcast) if self.spell else None

    def as_cast(self, cast: Casting | None) -> "Use":
        """As a later part of a spell."""
        return replace(self, spell=True, level=cast.level, upcast=cast.upcast) if cast else self

    def share(self, name: str, whole: int) -> int:
        """They are dealt out in turn, in the order named."""
        each, over = divmod(whole, len(self.shared_among))
        return each * self.shared_among.count(name) + self.shared_among[:over].count(name)

    def _for_one(self, state: State, step: Step, name: str) -> tuple[Step, "Use"]:
        if not self.shared_among:
            return step, self
        return step.share_for(state, self, name), replace(self, shared_among=())

    def is_ranged(self, state: State, target: Unit) -> bool:
        """With both a reach and a range, it is so for a target that is out of reach."""
        if not (self.user and self.aim and self.aim.reach and self.aim.range):
            return self.ranged
        arena = self.effects.arena
        reach = arena.paces(self.aim.reaches)
        return not arena.can_strike(state, state.units[self.user], reach, target)

    def figure(self, state: State, figure: Figure) -> int:
        if figure == "damage":
            return self.damage
        return self.effects.figure(state.units[self.user], figure) if self.user else 1

    def multiplier(self, state: State, figure: Figure) -> int:
        """At least 1, so that a unit with no level does something."""
        return max(1, self.figure(state, figure))

    def run(self, log: EventLog, steps: Sequence[Step], targets: Sequence[str]) -> Script:
        """Each step in turn, on each target that is still there."""
        present = self.effects.resolver.is_present
        for step in steps:
            names = self._falls_on(step, targets)
            if self.area and (names or self.user):
                step.roll_ahead(log, self)
            for name in names:
                there = step.happens_once or present(log[name]) or (self.aim and self.aim.dead)
                if there and self.applies(log.state, step, name):
                    part, use = self._for_one(log.state, step, name)
                    yield from part.run(log, use, name) or ()

    def estimate(
        self, forecast: Forecast, steps: Sequence[Step], targets: Sequence[str], chance: float = 1
    ) -> None:
        for step in steps:
            for name in self._falls_on(step, targets):
                if name and self.applies(forecast.state, step, name):
                    part, use = self._for_one(forecast.state, step, name)
                    part.estimate(forecast, use, forecast.state.units[name], chance)

    def _falls_on(self, step: Step, targets: Sequence[str]) -> Sequence[str]:
        if step.on_its_user and self.user:
            return (self.user,)
        return (targets[:1] or (self.user or "",)) if step.happens_once else targets

    def applies(self, state: State, step: Step, name: str) -> bool:
        if name in self.stopped:
            return False
        if step.when is None:
            return True
        unit = state.units.get(self.user or name)
        target = state.units.get(self.other if self.other and name == self.user else name)
        about = (*self.about, slot_named(self.level)) if self.level else self.about
        return bool(unit and step.when.holds(self.effects.facts(state, unit, target, about)))
