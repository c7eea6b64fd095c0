"""An ability: what it costs, whom it is aimed at, and how often it can be used."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, NamedTuple, Protocol

from msgspec import Meta, Struct

from game import limits
from game.effects.predicates import When
from game.effects.steps import Step, all_steps, describe
from game.effects.targets import SELF, TOUCH, Target, Who
from game.effects.vocabulary import (
    COSTS,
    FIGURES,
    MOMENTS,
    Cost,
    Faculty,
    Figure,
    Moment,
)
from game.engine.names import short
from game.engine.wording import opening, sentence, sentences
from game.errors import BadInput, quoted
from game.lazy import cached_property


class Status(Protocol):
    """A trait that an ability may give."""

    @property
    def condition(self) -> bool: ...

    def describe(self) -> str: ...


class Uses(NamedTuple):
    """How often an ability can be used. With nothing set, there is no limit."""

    times: int = 0
    recharge: int = 0
    """The least d6 that brings it back, as its user's turn starts."""
    slot: int = 0
    text: str = ""
    each_round: bool = False
    """They come back as its user's turn starts."""

    @classmethod
    def read(cls, typed: str) -> "Uses":
        text = " ".join(re.sub("[–—−]", "-", typed.casefold()).split())
        if text in ("", "at will"):
            return cls()
        if found := re.fullmatch(r"recharge ([1-6])(?: ?- ?6)?", text):
            faces = "6" if found[1] == "6" else f"{found[1]} to 6"
            return cls(1, recharge=int(found[1]), text=f"recharges on a d6 of {faces}")
        if found := re.fullmatch(r"([1-9]) ?(?:/|a |per ) ?round", text):
            return cls(int(found[1]), text=f"{found[1]} a round", each_round=True)
        if found := re.fullmatch(r"slot ([1-9])", text):
            return cls(slot=int(found[1]), text=f"takes a slot of level {found[1]}")
        found = re.fullmatch(r"([0-9]{1,9}) ?(?:/|a |per ) ?(day|(?:short |long )?rest)", text)
        if found and 1 <= int(found[1]) <= limits.TARGETS:
            return cls(int(found[1]), text=f"{found[1]} a {found[2]}")
        raise BadInput(
            f'uses: {quoted(typed)} will not do. Write "recharge 5-6", "slot 2", or "3/day" or '
            f'"1/rest" with a count of up to {limits.TARGETS}.'
        ).about("uses")


class Ability(Struct, frozen=True, kw_only=True, dict=True):
    steps: tuple[Step, ...] = ()
    cost: Cost = "action"
    uses: str = ""
    more_at: tuple[int, ...] = ()
    """The levels at which it has one use more."""
    uses_per: Figure | None = None
    """What the count of its uses is multiplied by."""
    pool: str = ""
    """Abilities that name the same pool share their uses."""
    points: Annotated[int, Meta(ge=1, le=limits.TARGETS)] = 1
    """How many of its uses it takes."""
    upcast: Annotated[int, Meta(ge=0, le=9)] = 0
    """For a spell that takes no slot: how many levels above its own it is cast at."""
    actions: Annotated[int, Meta(ge=1, le=limits.TARGETS)] = 1
    """How many legendary actions it takes."""
    target: Target | None = None
    on: Moment | None = None
    """For a reaction, what it answers."""
    when: When | None = None
    spell: bool = False
    once: bool = False
    """For one that answers a moment: only once a turn."""
    school: str = ""
    spell_level: Annotated[int, Meta(ge=0, le=9)] = 0
    """For a spell that takes no slot."""
    concentration: bool = False
    forms: tuple[str, ...] = ()
    """Other abilities that come with it, as the other choices of a spell."""
    by_source: bool = False
    """Where a status gives it, the steps are those of whoever caused the status."""
    unplayed: tuple[str, ...] = ()
    """What its source has that is left out. With no steps, it is not played at all."""
    ruling: str = ""
    """How it is played, where its source leaves that open or the board cannot follow it."""
    picks: bool = False
    """For one that answers a moment: its player chooses the target."""
    wordless: bool = False
    """A spell that can be cast in silence."""
    peaceful: bool = False
    """It has no steps, since it bears on no fight."""
    segments: Annotated[int, Meta(ge=0, le=100)] = 1
    """How long it takes, where a round has segments."""
    unlisted: bool = False
    """Among a system's own: only its rules can use it."""
    order: tuple[str, ...] = ()
    """Words for it in an order, in place of `use NAME`, which always works."""
    rule: str = ""
    """A rule of the system's to cite, in place of the one that is written from its steps."""
    area_rule: str = ""
    """A rule of the system's to cite for the shape of its area."""

    FORMS: ClassVar = {"uses": 'Write "3/day", "1/rest", "recharge 5-6" or "slot 2".'}

    def __post_init__(self) -> None:
        _ = self.limit
        if not (self.steps or self.unplayed or self.peaceful):
            raise BadInput('it has no steps. Add steps = [{ damage = "d6" }].').about("steps")
        if (self.pool or self.uses_per or self.points > 1) and not self.limit.times:
            raise BadInput('it has no count of uses. Add uses = "2/rest".').about("uses")
        follows_a_hit = (self.cost, self.on) == ("bonus", "hits")
        if self.on and self.cost in ("action", "bonus", "move") and not follows_a_hit:
            raise BadInput(
                'only a reaction answers a moment. Write cost = "reaction", or make it a trigger.'
            ).about("on")
        if self.on == "drops" and self.cost != "free":
            raise BadInput('nothing can be asked as a unit drops. Use "down".').about("drops")

    @cached_property
    def limit(self) -> Uses:
        return Uses.read(self.uses)

    @property
    def supply(self) -> str:
        """How often it can be used, in words."""
        text = self.limit.text + (f", times {FIGURES[self.uses_per]}" if self.uses_per else "")
        if self.more_at:
            *first, last = map(str, self.more_at)
            levels = f"each of levels {', '.join(first)} and {last}" if first else f"level {last}"
            text += f", and one more at {levels}"
        return f"takes {self.points} of its {self.pool} ({text})" if self.pool else text

    @cached_property
    def answers(self) -> Moment | None:
        """The moment at which it is offered, if not in its user's turn."""
        usual: dict[str, Moment] = {"reaction": "hit", "legendary": "other turn end"}
        return self.on or usual.get(self.cost)

    @cached_property
    def harmful(self) -> bool:
        return any(step.harmful and not step.to_self for step in all_steps(self.steps))

    @property
    def level(self) -> int:
        return self.limit.slot or self.spell_level

    @cached_property
    def attacks(self) -> bool:
        return any(step.key == "attack" for step in self.steps[:1])

    @cached_property
    def needs(self) -> tuple[Faculty, ...]:
        """What its user must be able to do, besides acting."""
        teleports = any(step.key == "teleport" and step.on_its_user for step in self.steps)
        needs: dict[Faculty, bool] = {"cast": self.spell, "teleport": teleports}
        needs["speak"] = self.spell and not self.wordless
        return tuple(faculty for faculty, needed in needs.items() if needed)

    @cached_property
    def travel(self) -> int:
        """How far it takes its user toward a square that it picks, in millimetres."""
        return max((step.travel for step in all_steps(self.steps)), default=0)

    @cached_property
    def blind(self) -> bool:
        """Whether the square that it takes its user to may be out of sight."""
        return any(getattr(step, "blind", False) for step in all_steps(self.steps))

    @cached_property
    def kinds(self) -> frozenset[str]:
        """Of the damage that it deals, but for that of a zone of its that catches fire."""
        steps = list(all_steps(self.steps))
        later = list(all_steps([one for step in steps for one in getattr(step, "burns", ())]))
        dealing = (step for step in steps if step.key == "damage" and step not in later)
        return frozenset(part.kind for step in dealing for part in getattr(step, "written", ()))

    @cached_property
    def only_heals(self) -> bool:
        return all(step.key == "heal" for step in self.steps)

    @cached_property
    def aim(self) -> Target:
        return self.target or (TOUCH if self.harmful else SELF)

    @property
    def who(self) -> Who:
        if self.aim.who or self.aim.shape:
            return self.aim.who or "any"
        if self.only_heals:
            return "ally"
        return "enemy" if self.harmful and not self.aim.itself else "any"

    def describe(self, statuses: Mapping[str, Status] | None = None) -> str:
        """With `statuses`, it says what each one that it gives does."""
        left_out = f"Not played: {'; '.join(self.unplayed)}." if self.unplayed else ""
        if not self.steps:
            return left_out or "It has no bearing on a fight."
        ruling = f"Ruling: {self.ruling}" if self.ruling else ""
        played = self._played()
        for name in dict.fromkeys(getattr(step, "apply", "") for step in all_steps(self.steps)):
            status, word = (statuses or {}).get(name), short(name)
            # A common condition that falls on an enemy is known by its name.
            if status and not (status.condition and self.harmful):
                meaning, just_named = opening(status.describe()), played.endswith(f" is {word}.")
                lead = played[:-1] if just_named else f"{played} {word.capitalize()}"
                played = f"{lead}: {meaning[0].lower()}{meaning[1:]}"
        return " ".join(filter(None, (played, ruling, left_out)))

    def _played(self) -> str:
        terms = [COSTS[self.cost], re.sub("^1 a (?!.*,)", "once a ", self.supply)]
        if self.actions > 1:
            terms.append(f"counts as {self.actions}")
        if self.upcast:
            terms.append(f"cast {self.upcast} above its level")
        if self.concentration:
            terms.append("needs concentration")
        if self.answers:
            terms.insert(1, MOMENTS[self.answers])
        if self.when:
            terms.append(f"only if {self.when}")
        price = "; ".join(filter(None, terms))
        lays_a_zone = self.aim.shape and self.steps[0].key == "zone"
        on_the_ground = lays_a_zone and all(step.happens_once for step in self.steps)
        whom = self.aim.describe(None if on_the_ground else self.who)
        lead = "" if whom == "itself" else f"on {whom}: "
        return f"{sentence(price)} {sentences(lead + describe(self.steps))}"
