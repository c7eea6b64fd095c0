"""A trait: what a condition or a feature does to the unit that has it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game import limits
from game.effects.abilities import Ability
from game.effects.durations import Duration, read_duration
from game.effects.modifiers import Modify
from game.effects.predicates import When
from game.effects.routines import Routine, read_routine
from game.effects.steps import Step, describe
from game.effects.targets import SELF, Length, Target, Who, millimetres
from game.effects.vocabulary import DAMAGE_KINDS, FACULTIES, MOMENTS, Faculty, Figure, Moment
from game.engine.names import short
from game.engine.wording import in_a_row, sentences
from game.errors import BadInput, choose, within
from game.grid.geometry import Geometry
from game.grid.lengths import in_feet
from game.lazy import cached_property
from game.mechanics.arena import Size
from game.mechanics.lamps import Shining
from game.mechanics.senses import Senses
from game.tables import read_table

_OTHER = Target(range=limits.RANGE, who="any")


Gait = Literal["walk", "fly", "swim", "climb"]
Feet = Annotated[int, Meta(ge=1, le=999)] | Literal["speed"]
"""A number, or as many as it walks."""
Ranges = dict[str, Annotated[float, Meta(ge=0, le=limits.RANGE)]]
"""Of senses, in feet."""


class Trigger(Struct, frozen=True, kw_only=True, dict=True):
    on: Moment
    steps: tuple[Step, ...]
    when: When | None = None
    optional: bool = False
    """Whether the unit's player is asked."""
    picks: bool = False
    """Whether the player who is asked also chooses the target."""
    by_source: bool = False
    """In a status, the steps are those of whoever caused it."""
    once: bool = False
    """Only once a turn."""
    uses: str = ""
    more_at: tuple[int, ...] = ()
    uses_per: Figure | None = None
    pool: str = ""
    points: Annotated[int, Meta(ge=1, le=limits.TARGETS)] = 1
    target: Target | None = None
    """By default the unit itself, or on "hits" the one that it has hit."""

    def __post_init__(self) -> None:
        _ = self.ability
        if self.optional and self.on == "drops":
            raise BadInput('nothing can be asked as a unit drops. Use "down".').about("drops")

    @cached_property
    def ability(self) -> Ability:
        target = self.target or (_OTHER if self.on in ("hits", "attacks") else SELF)
        return Ability(
            steps=self.steps,
            by_source=self.by_source,
            picks=self.picks,
            cost="free",
            once=self.once,
            uses=self.uses,
            more_at=self.more_at,
            uses_per=self.uses_per,
            pool=self.pool,
            points=self.points,
            target=target,
            on=self.on,
            when=self.when,
        )

    def __str__(self) -> str:
        terms = [MOMENTS[self.on], f"if {self.when}" if self.when else "", self.ability.supply]
        if self.once:
            terms.append("once a turn")
        if self.optional:
            terms.append("if it chooses")
        if self.target:
            terms.append(f"on {self.target.describe(self.ability.who)}")
        return f"{', '.join(filter(None, terms))}: {describe(self.steps)}"


class Lack(Struct, frozen=True, kw_only=True):
    """Something that a unit cannot do. A file may give the word alone."""

    faculty: Faculty = field(name="do")
    when: When | None = None

    @classmethod
    def read(cls, value: object) -> "Lack":
        return read_table(value if isinstance(value, dict) else {"do": value}, cls)

    def __str__(self) -> str:
        return FACULTIES[self.faculty] + (f" if {self.when}" if self.when else "")


class Aura(Struct, frozen=True, kw_only=True, dict=True):
    """A status that those near a unit have, for as long as they are near it."""

    gives: str
    within: Length
    who: Who = "ally"
    when: When | None = None

    def __post_init__(self) -> None:
        _ = self.size

    @cached_property
    def size(self) -> int:
        return millimetres(self.within, limits.AREA)

    def __str__(self) -> str:
        whom = {"ally": "it and its allies", "enemy": "enemies", "any": "all units"}[self.who]
        text = f"{whom} within {in_feet(self.size)} are {short(self.gives)}"
        return f"{text} if {self.when}" if self.when else text


class Disgorging(Struct, frozen=True):
    damage: Annotated[int, Meta(ge=1, le=9999)]
    dc: Annotated[int, Meta(ge=1, le=99)]

    def __str__(self) -> str:
        return (
            f"after {self.damage} damage from inside in one turn, it throws up all that it has "
            f"swallowed unless it makes a Constitution save against DC {self.dc}"
        )


class Form(Struct, frozen=True, kw_only=True):
    """Another kind's statistics, which a unit has in place of its own."""

    kind: str
    keeps: tuple[str, ...] = ()
    """The unit keys that stay its own."""
    health: Literal["own", "temporary", "maximum"] = "own"
    """That kind's hit points may come as temporary ones, or be its new maximum."""

    def __str__(self) -> str:
        kept = f", but for its own {', '.join(self.keeps)}" if self.keeps else ""
        health = {"own": "", "temporary": " as temporary ones", "maximum": " as its maximum"}
        gained = health[self.health] and f", and that kind's hit points{health[self.health]}"
        return f"it has the statistics of the kind {self.kind}{kept}{gained}"


class Trait(Struct, frozen=True, kw_only=True, dict=True):
    modify: tuple[Modify, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    cannot: tuple[Lack, ...] = ()
    resistant: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    """To kinds of damage, and to conditions."""
    abilities: tuple[str, ...] = ()
    """Abilities and other traits that come with it."""
    speeds: dict[Gait, Feet] = {}
    """Those that it gains."""
    senses: Ranges = {}
    light: Shining | None = None
    aura: Aura | None = None
    absorbs: tuple[str, ...] = ()
    """Kinds of damage that heal it instead."""
    saves_anyway: Annotated[int, Meta(ge=0, le=limits.TARGETS)] = 0
    evasion: bool = False
    stacks: Annotated[int, Meta(ge=0, le=30)] = 0
    """As a status: the most levels. Each application is one, and its modifiers count for each."""
    fatal: bool = False
    """Its last level kills."""
    escape: Annotated[int, Meta(ge=0, le=99)] | None = None
    carried: bool = False
    """As a status: the unit stays in its source's space."""
    clings: bool = False
    """As a status: its source is carried along, and lets go by moving."""
    disgorges: Disgorging | None = None
    form: Form | None = None
    size: Size | None = None
    grows: int = 0
    """By so many sizes. It may be negative."""
    serves: Literal["for now", "for good"] | None = None
    """As a status: it fights for its source's side; "for now" ends when the source falls."""
    inhabited: bool = False
    """As a status: its source is inside it, off the board, until this ends or it falls."""
    as_bonus: tuple[str, ...] = ()
    """The system's own actions that it may take as a bonus action."""
    legendary: Annotated[int, Meta(ge=1, le=limits.TARGETS)] | None = None
    """Legendary actions a round, if not three."""
    until: tuple[str, ...] = ()
    """How long it lasts as a status, unless the step that applies it says."""
    ends_if: When | None = None
    """As a status, it ends when a status that the unit gains or loses makes this hold."""
    ending: str | None = None
    """What the log says as its time runs out, with NAME for the unit. If empty, nothing."""
    worth: Annotated[float, Meta(ge=-9, le=9)] = 0
    """For the computer: a share of a turn to add to what the rest of it seems to be worth."""
    leaves: str = ""
    """A status that a unit gains when this one ends."""
    brings: tuple[str, ...] = ()
    """Conditions that a unit gains with it, and keeps after it."""
    text: str = ""
    """What the rule system's own code does about it."""
    rule: str = ""
    condition: bool = False
    """Among a system's own: it is a condition, and not a feature."""
    unlisted: bool = False
    """Among a system's own: only its rules can give it."""
    also: tuple[str, ...] = ()
    """Other spellings."""

    def __post_init__(self) -> None:
        _ = self.duration
        with within("senses"):
            for word in self.senses:
                choose("sense", word, Senses._fields)
        for key in "resistant", "vulnerable", "absorbs":
            with within(key):
                for word in getattr(self, key):
                    choose("kind of damage", word, DAMAGE_KINDS)

    @cached_property
    def duration(self) -> Duration:
        with within("until"):
            return read_duration(self.until)

    @property
    def asks(self) -> bool:
        return any(trigger.optional for trigger in self.triggers)

    def describe(self) -> str:
        lists = {
            "it cannot": map(str, self.cannot),
            "it takes half damage from": self.resistant,
            "it takes double damage from": self.vulnerable,
            "it is immune to": self.immune,
            "it is healed, and not hurt, by": self.absorbs,
            "it also has:": self.abilities,
            "it may take as a bonus action:": self.as_bonus,
            "it also leaves a unit": self.brings,
        }
        clauses = [
            f"{lead} {told}"
            for lead, words in lists.items()
            if (told := in_a_row([*words], "or" if lead == "it cannot" else "and"))
        ]
        for gait, feet in self.speeds.items():
            clauses.append(
                f"it can {gait} {'as far as it walks' if feet == 'speed' else f'{feet} ft'}"
            )
        clauses += [f"it has {sense} for {feet:g} ft" for sense, feet in self.senses.items()]
        clauses += map(str, (*self.modify, *self.triggers))
        more = (
            (self.light, f"it gives {self.light}"),
            (self.aura, str(self.aura)),
            (self.form, str(self.form)),
            (self.size, f"it is {self.size}"),
            (self.grows, f"its size changes by {self.grows:+}"),
            (self.serves, "it fights for the side of the one that caused it"),
            (self.inhabited, "the one that caused it is inside it"),
            (self.disgorges, str(self.disgorges)),
            (self.saves_anyway, f"{self.saves_anyway} a day of its failed saves succeed instead"),
            (self.evasion, "where a Dexterity save halves damage, it takes half or none"),
            (self.stacks, f"all this counts once for each level, up to {self.stacks}"),
            (self.fatal, "the last level kills"),
            (self.escape is not None, "an action can end it"),
            (self.carried, "it stays in the space of the one that caused it"),
            (self.clings, "the one that caused it goes where it goes, and lets go by moving"),
        )
        clauses += [text for given, text in more if given]
        if self.legendary:
            clauses.append(f"it has {self.legendary} legendary actions a round")
        if self.leaves:
            clauses.append(f"when it ends, the unit is {self.leaves}")
        if self.ends_if:
            clauses.append(f"it ends if {self.ends_if}")
        if self.until:
            clauses.append(f"it lasts {self.duration}")
        return " ".join(filter(None, (*map(sentences, clauses), self.text))) or "It is only a mark."


class CommonOptions(Geometry, frozen=True, kw_only=True):
    """The options that every role-playing system has."""

    morale: bool = False


class TraitKeys(Struct, frozen=True, kw_only=True):
    """The unit keys that the effects layer reads, which every role-playing system's sheet has."""

    size: Size = "medium"
    type: str = ""
    """Of creature, such as "undead"."""
    morale: Annotated[int, Meta(ge=2, le=20)] | None = None
    """How steady it is: 10 is usual, and 20 never breaks."""
    senses: Ranges = {}
    light: tuple[str, ...] = ()
    """What it carries as play begins, such as "torch" or "unlit lantern"."""
    abilities: tuple[str, ...] = ()
    multiattack: tuple[str, ...] = ()
    """The routines of abilities, such as "2 claw + bite", of which an action buys one."""
    conditions: tuple[str, ...] = ()
    resistant: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _ = self.routines

    @property
    def routines(self) -> tuple[Routine, ...]:
        return tuple(map(read_routine, self.multiattack)) if self.multiattack else ()

    @property
    def granted(self) -> tuple[str, ...]:
        """The abilities and traits that it always has. One listed twice has twice the uses."""
        return self.abilities

    def is_of(self, types: tuple[str, ...]) -> bool:
        """A unit with no type is taken for a humanoid."""
        words = (self.type or "humanoid").casefold().split()
        return any(word.casefold() in words for word in types)

    def as_used(self, name: str, ability: Ability) -> Ability:
        """One of its abilities, as its other keys change it."""
        return ability
