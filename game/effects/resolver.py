"""What a rule system supplies so that abilities can be played under it. The dice are its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from game.effects.amounts import Amount
from game.effects.feats import HIDE, SEARCH, Feat
from game.effects.routines import Routine
from game.effects.targets import Area, Target, usual_area, usual_range
from game.effects.vocabulary import Cost, Score
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.offers import Asking, Script
from game.engine.previews import Note
from game.engine.state import State
from game.engine.statuses import Escape
from game.engine.unit import Unit
from game.grid.ruler import Space
from game.grid.sight import View
from game.mechanics.arena import Arena
from game.mechanics.strike import told_sum
from game.mechanics.unit_turn import Price

PythonSteps = Mapping[str, Callable[[EventLog, Any, str], Script | None]]

STEALTH = "stealth"
"""In a unit's tally: the total of the roll with which it hid."""


class Figures(NamedTuple):
    """The numbers of a unit that an ability may grow with."""

    level: int
    proficiency: int = 0
    casting: int = 0
    slots: tuple[int, ...] = ()
    """Of each spell level, from the first."""
    modifiers: tuple[int, ...] = (0,) * 6
    """Of the six scores, in their usual order."""


class Rank(NamedTuple):
    """What a unit counts for, when an encounter is weighed."""

    hero: bool = False
    """Whether it is a character, with a class and a level."""
    xp: int = 0
    budget: tuple[int, int, int] | None = None
    """For a character: the experience of a low, a moderate and a high challenge to it."""


class Recovery(NamedTuple):
    """What short rests can do for a unit in one day."""

    times: int
    heals: int
    """Each time."""
    slots: bool = False
    """Whether its spell slots come back."""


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

    @property
    def kind(self) -> str:
        """Of its first damage, if it has any."""
        return self.damage[0].kind if self.damage else ""


class SaveTerms(NamedTuple):
    """What a saving throw is made against."""

    score: Score
    dc: int | None
    """With none, it is as against a spell of `by`'s."""
    by: Unit | None = None
    origin: Space | None = None
    """Cover counts from here."""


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
    total: int = 0
    """What it came to, where another roll may have to beat it."""


class Test(Protocol):
    """A roll that passes or fails."""

    @property
    def chance(self) -> float: ...

    @property
    def terms(self) -> str:
        """Such as "d20+2 against DC 13"."""

    def attempt(self, log: EventLog) -> Result:
        """Its dice go on the record with the next event."""


class AtLeast(NamedTuple):
    """A test of one die, which must show `needs` or more."""

    by: str
    purpose: str
    die: Dice
    needs: int
    terms: str
    rules: tuple[str, ...]
    against: int
    bonus: int = 0
    """This and `against` are only told: `needs` allows for both."""

    @property
    def chance(self) -> float:
        return max(0, min(self.die.sides, self.die.sides + 1 - self.needs)) / self.die.sides

    def attempt(self, log: EventLog) -> Result:
        face = log.roll(self.by, self.purpose, self.die).total
        text = f"{told_sum(face, self.bonus)} against {self.against}"
        return Result(face >= self.needs, text, self.rules)


class AtMost(NamedTuple):
    """A test of one die, which must show `most` or less."""

    by: str
    purpose: str
    die: Dice
    most: int

    @property
    def chance(self) -> float:
        return max(0, min(self.die.sides, self.most)) / self.die.sides

    @property
    def terms(self) -> str:
        return f"{max(0, self.most)} or less on a d{self.die.sides}"

    def attempt(self, log: EventLog) -> Result:
        face = log.roll(self.by, self.purpose, self.die).total
        return Result(face <= self.most, f"{face}, needing {self.terms}")


class Doomed(NamedTuple):
    """A test that a trait makes fail, with no roll."""

    reason: Modifier
    chance: float = 0

    @property
    def terms(self) -> str:
        return f"no roll: {self.reason.why}"

    def attempt(self, log: EventLog) -> Result:
        return Result(False, self.terms, (self.reason.rule,))


_UNABLE = Doomed(Modifier(0, "it does not know how", ""))


class Struggle(NamedTuple):
    """A try at ending a status."""

    price: Price
    test: Test | None
    damage: tuple[Amount, ...] = ()
    """What a success does to a web or a rope. With none, a success is enough."""


@dataclass(frozen=True)
class Resolver(ABC):
    """Enough for a scenario's triggers. What is not abstract is as most systems have it."""

    fight: Arena
    pauses: ClassVar[bool] = False
    """Whether play can stop to ask. If not, optional triggers and reactions are unplayed."""
    morale_dice: ClassVar[Dice | None] = None
    """These must not exceed a unit's morale. With none, a test of morale is a Wisdom save."""
    python: ClassVar[PythonSteps] = {}
    """Its named steps. Each is given the `Use`, and the name of its target.

    One that has an `estimate` method, like that of any step, shows in previews.
    """

    @abstractmethod
    def figures(self, unit: Unit) -> Figures: ...

    @abstractmethod
    def trap_attack(self, state: State, target: Unit, bonus: int) -> Test:
        """An attack that no unit makes. It passes if it hits."""

    @abstractmethod
    def save(self, state: State, unit: Unit, against: SaveTerms) -> Test: ...

    @abstractmethod
    def wounded(self, log: EventLog, before: Unit, damage: int, about: Collection[str]) -> None:
        """What follows the event that took `damage` from a unit. `about` has its kinds."""

    def hiding(self, state: State, unit: Unit) -> Test:
        return self.feat(state, unit, HIDE, HIDE.dc) or _UNABLE

    def searching(self, state: State, unit: Unit) -> Test:
        return self.feat(state, unit, SEARCH, SEARCH.dc) or _UNABLE

    def finds(self, state: State, search: Result, hider: Unit) -> bool:
        return search.passed

    def spots(self, state: State, viewer: Unit, hider: Unit) -> bool:
        """Whether it finds one that is hiding in its sight, without searching."""
        return False

    def is_screened(self, state: State, viewer: Unit, unit: Unit) -> bool:
        """Whether it has cover enough to hide from one that sees it."""
        return self.fight.view(state, viewer, unit) != View.CLEAR

    def is_stealthy(self, unit: Unit) -> bool:
        """Whether hiding is part of its trade."""
        return unit.kind == "thief"

    def feat(self, state: State, unit: Unit, feat: Feat, dc: int) -> Test | None:
        """The roll for a try at a door or a trap. None for a unit that lacks the training."""
        return self.save(state, unit, SaveTerms(feat.score, dc))

    def healed(self, log: EventLog, before: Unit, rule: str) -> None:
        """What follows the event that gave a unit hit points, such as coming round."""
        return

    def displaced(self, log: EventLog, was: Unit) -> None:
        """What follows when a unit is pushed, teleported or brought onto the board."""
        return

    def now(self, state: State) -> float:
        """The time in rounds."""
        return state.round

    def is_present(self, unit: Unit) -> bool:
        """Whether it can be caught, healed or hurt, as the dying can."""
        return unit.standing

    def range(self, unit: Unit, target: Target) -> float:
        """In squares."""
        return usual_range(self.fight, target, self.figures(unit).level)

    def area(self, state: State, unit: Unit, target: Target, aim: Space) -> Area:
        return usual_area(self.fight, state, unit, target, aim)

    def rank(self, unit: Unit) -> Rank:
        return Rank()

    def recovery(self, unit: Unit) -> Recovery:
        return Recovery(times=2, heals=max(1, unit.max_hp // 4))

    def has_reaction(self, unit: Unit) -> bool:
        return False

    def spend_reaction(self, log: EventLog, name: str) -> None:
        """For a system in which `has_reaction` can hold."""
        raise NotImplementedError


class AbilityResolver(Resolver):
    """For a system whose units have abilities of their own."""

    @abstractmethod
    def price(self, turn: Any, cost: Cost, slot: int | None) -> Price:
        """Refuses a cost that cannot be paid. `slot` is given for a spell: 0 for a cantrip."""

    @abstractmethod
    def attack(self, state: State, by: Unit, target: Unit, strike: Strike) -> AttackRoll:
        """Raises `Refused` only for a weapon that cannot get at the target."""

    def need_in_hand(self, turn: Any, ability: str) -> None:
        """Refuses a unit that has dropped the weapon which this ability stands for."""
        return

    def routines(self, unit: Unit) -> tuple[Routine, ...]:
        """Those of its Multiattack."""
        known: tuple[Routine, ...] = self.fight.scenario.sheets[unit.sheet].routines
        return known if self.pauses else ()

    def struggle(self, turn: Any, escape: Escape) -> Struggle:
        """Refuses a unit that cannot pay. Most systems let a save stand for any check."""
        scores: dict[str, Score] = {"acrobatics": "dexterity", "medicine": "wisdom"}
        against = SaveTerms(scores.get(escape.skill, "strength"), escape.dc or escape.ac)
        test = self.save(turn.state, turn.unit, against) if against.dc else None
        return Struggle(
            self.price(turn, "action", None)._replace(hint="the action", notes=()), test
        )


def for_abilities(resolver: Resolver) -> AbilityResolver:
    """Only a system that has one lets its units be given abilities."""
    assert isinstance(resolver, AbilityResolver)
    return resolver
