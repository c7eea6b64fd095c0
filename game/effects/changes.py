"""The steps that roll nothing: statuses, words, and calls on other abilities."""

from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.effects import amounts, saving
from game.effects.draining import Fell
from game.effects.durations import Duration, read_duration
from game.effects.resolver import SaveTerms
from game.effects.steps import Forecast, Known, Step, Use
from game.effects.vocabulary import DAMAGE_KINDS, FIGURES, Figure
from game.engine.event_log import EventLog
from game.engine.events import Narrated
from game.engine.names import short
from game.engine.offers import Script
from game.engine.state import State
from game.engine.statuses import Escape, Status, Until
from game.engine.unit import HIDDEN, Unit
from game.errors import BadInput, choose, within
from game.lazy import cached_property

_UNSEEN = (HIDDEN, "invisible", "unnoticed")
_USUAL_DC = 10


class Worsening(Struct, frozen=True):
    """What a status turns into when its save is failed again."""

    apply: str
    until: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{short(self.apply)} {read_duration(self.until)}".strip()


class Bond(Struct, frozen=True):
    """A web or a rope that keeps a status on, until attacks destroy it."""

    ac: Annotated[int, Meta(ge=1, le=99)]
    hp: Annotated[int, Meta(ge=1, le=9999)]
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()


class Apply(Step, frozen=True, kw_only=True, dict=True):
    """Gives the target a condition or a trait, as a status that lasts `until` something."""

    key: ClassVar = "apply"
    apply: str
    until: tuple[str, ...] = ()
    per: Figure | None = None
    """What a number of rounds is multiplied by."""
    plus: Figure | None = None
    """What is added to a number of rounds."""
    escape: Annotated[int, Meta(ge=0, le=99)] | Literal["spell"] | None = None
    """The DC of the check by which an action ends it. With 0 there is no check."""
    escape_with: Literal["athletics", "acrobatics", "medicine", "strength"] | None = None
    helped: bool = False
    levels: str | int = 1
    """Of a status that stacks: a number, dice, or a kind for that much of the damage just taken."""
    levels_of: str = ""
    """In place of `levels`: another status that it has, or "damage" for all that it just took."""
    bond: Bond | None = None
    most: Annotated[int, Meta(ge=1, le=100)] | None = None
    """How many can have it from one user at once."""
    then: Worsening | None = None

    FORMS: ClassVar = {"until": 'Write a time such as "3 rounds" or "end of its next turn".'}

    def __post_init__(self) -> None:
        _ = (
            self.duration,
            str(self.then),
            self.levels in DAMAGE_KINDS or amounts.read_amounts(self.levels),
        )
        if (self.per or self.plus) and not self.duration.rounds:
            key = "per" if self.per else "plus"
            raise BadInput(f'{key} needs a number of rounds. Write until = "1 round".').about(key)

    @cached_property
    def duration(self) -> Duration:
        with within("until"):
            return read_duration(self.until)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.apply, self.then.apply) if self.then else (self.apply,)

    def check(self, known: Known) -> None:
        counted = "" if self.levels_of == "damage" else self.levels_of
        for word in filter(None, (*self.names, self.duration.during, counted)):
            choose("condition or trait", word, known.traits)

    def describe(self) -> str:
        # "It" is the target here, and the figures are the user's.
        per, plus = (
            FIGURES[figure].replace("its ", "the user's ") if figure else ""
            for figure in (self.per, self.plus)
        )
        terms = (
            (isinstance(self.escape, int) and self.escape, f"escape DC {self.escape}"),
            (self.escape == "spell", "escape against the user's spell"),
            (self.escape == 0, "an action ends it"),
            (self.levels != 1, f"{self.levels} levels"),
            (self.levels_of, f"a level for each of its {short(self.levels_of)}"),
            (self.helped, "a neighbour may free it"),
            (
                self.bond,
                self.bond and f"held by a thing of AC {self.bond.ac} and {self.bond.hp} hp",
            ),
            (self.most, f"up to {self.most} at once"),
            (self.then, f"if it fails again, it is {self.then}"),
        )
        more = "; ".join(str(text) for given, text in terms if given)
        status = f"it is {short(self.apply)} {self.duration.describe(per, plus)}".strip()
        return f"{status} ({more})" if more else status

    def _has_no_room(self, state: State, use: Use, name: str, word: str) -> bool:
        if not self.most:
            return False
        others = (unit for unit in state.standing() if unit.name != name)
        statuses = (status for unit in others for status in unit.statuses)
        return sum(1 for one in statuses if (one.id, one.source) == (word, use.user)) >= self.most

    def _stack(self, log: EventLog, use: Use, name: str, word: str) -> None:
        trait, kind = use.effects.trait_named(word), str(self.levels)
        if self.levels_of:
            counted = use.effects.status_named(self.levels_of)
            more = use.damage if counted == "damage" else log[name].levels(counted)
        elif kind in DAMAGE_KINDS:
            more = min(use.damage, log.chain.dealt.get(name, {}).get(kind, use.damage))
        else:
            dice = amounts.read_amounts(self.levels)[0].dice
            more = amounts.roll(log, use.user or name, "levels", dice)
        level = min(trait.stacks, more + log[name].levels(word))
        if level:
            log.give(
                name, Status(word, value=level), f"{name} has {level} {short(word)}.", use.cited
            )
        if trait.fatal and level == trait.stacks:
            Fell(fell="dead").run(log, use, name)

    def _way_out(self, state: State, use: Use, name: str) -> Escape | None:
        escape = _spell_dc(state, use, name) if self.escape == "spell" else self.escape
        if self.bond:
            bond = self.bond
            return Escape(escape or 0, "", True, bond.hp, bond.ac, bond.immune, bond.vulnerable)
        trait = use.effects.trait_named(use.effects.status_named(self.apply))
        dc = trait.escape if escape is None and trait else escape
        return None if dc is None else Escape(dc, self.escape_with or "", self.helped or not dc)

    def _is_proof(self, state: State, use: Use, unit: Unit, word: str) -> bool:
        effects, user = use.effects, state.units.get(use.user or "")
        if (
            user
            and effects.cannot_toward(state, unit, "be swayed", user)
            and saving.sways(effects, word)
        ):
            return True
        return effects.is_immune(unit, word)

    def run(self, log: EventLog, use: Use, name: str) -> None:
        word = use.effects.status_named(self.apply)
        if self._is_proof(log.state, use, log[name], word):
            log.note(name, f"{name} cannot be {short(word)}.", use.cited)
            return
        if self._has_no_room(log.state, use, name, word):
            return
        if (trait := use.effects.trait_named(word)) and trait.stacks:
            self._stack(log, use, name, word)
            return
        status = Status(
            word, use.user or use.name, until=self._until(log.state, use, name), cast=use.cast
        )
        now = use.effects.resolver.now(log.state)
        lasts = f" {status.until.describe(name, now)}" if status.until else ""
        use.effects.afflict(log, name, status, f"{name} is {short(word)}{lasts}.", use.cited)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        word = use.effects.status_named(self.apply)
        full = self._has_no_room(forecast.state, use, target.name, word)
        if not full and not self._is_proof(forecast.state, use, target, word):
            status = Status(word, until=self._until(forecast.state, use, target.name))
            worth = use.effects.worth(forecast.state, target, status)
            forecast.add(target, worth.likely(word, chance))

    def _until(self, state: State, use: Use, name: str) -> Until | None:
        usual = use.effects.usual_duration(use.effects.status_named(self.apply))
        duration = self.duration if self.until else usual
        if usual.damage and not duration.damage:
            duration = duration._replace(damage=True)
        if self.per:
            duration = duration._replace(rounds=duration.rounds * use.multiplier(state, self.per))
        if self.plus and duration.rounds:
            more = max(0, use.figure(state, self.plus))
            duration = duration._replace(rounds=duration.rounds + more)
        until = duration.from_now(state, use.effects.resolver.now(state), name, use.user)
        save = use.save if duration.saves else None
        until = replace(until, save=save, concentration=use.concentration, held=duration.held)
        during = duration.during and use.effects.status_named(duration.during)
        then = (self.then.apply, *self.then.until) if self.then else ()
        until = replace(until, during=during, escape=self._way_out(state, use, name), then=then)
        return None if until == Until() else until


def _spell_dc(state: State, use: Use, name: str) -> int:
    """That of a save against the user's spell, where the system's saves have a DC."""
    user, usual = state.units.get(use.user or ""), _USUAL_DC + use.figure(state, "casting")
    test = use.effects.resolver.save(state, state.units[name], SaveTerms("strength", None, user))
    return int(getattr(test, "against", usual))


class Remove(Step, frozen=True, kw_only=True, dict=True):
    """Ends a status on the target, whatever its source."""

    key: ClassVar = "remove"
    remove: str

    def check(self, known: Known) -> None:
        choose("condition or trait", self.remove, known.traits)

    def describe(self) -> str:
        return f"it is no longer {short(self.remove)}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        word = use.effects.status_named(self.remove)
        text = f"{name} is no longer {short(word)}."
        log.lose(name, word, text, use.cited)
        for stacked in (status for status in log[name].statuses if status.id == word):
            log.end(name, stacked, text, use.cited)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if target.has(word := use.effects.status_named(self.remove)):
            status = next(one for one in target.statuses if one.label == word)
            worth = use.effects.worth(forecast.state, target.without(word), status)
            forecast.add(target, worth.likely(word, -chance))


class Reveal(Step, frozen=True, kw_only=True, dict=True):
    """The target, or the unit that is named, is no longer hidden or invisible."""

    key: ClassVar = "reveal"
    reveal: bool | str

    def check(self, known: Known) -> None:
        if isinstance(self.reveal, str) and known.units is not None:
            choose("unit", self.reveal, known.units)

    def describe(self) -> str:
        return f"{self.reveal if isinstance(self.reveal, str) else 'it'} is revealed"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        if isinstance(self.reveal, str):
            name = choose("unit", self.reveal, log.state.units)
        if self.reveal and log[name].standing:
            for word in _UNSEEN:
                log.lose(name, word, f"{name} is revealed.", use.cited)


class Say(Step, frozen=True, kw_only=True, dict=True):
    """Puts a line of narration in the log."""

    key: ClassVar = "say"
    once: ClassVar = True
    say: Annotated[str, Meta(min_length=1, max_length=500)]

    @property
    def _line(self) -> str:
        return "".join(filter(str.isprintable, " ".join(self.say.split())))

    def describe(self) -> str:
        return f"“{self._line}”"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        log.emit(Narrated(text=self._line, rules=(use.cited,)))


class UseAbility(Step, frozen=True, kw_only=True, dict=True):
    """Does another ability's steps to the same target, and spends one of its uses."""

    key: ClassVar = "use"
    harmful: ClassVar = True
    use: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.use,)

    def check(self, known: Known) -> None:
        choose("ability", self.use, known.abilities)

    def describe(self) -> str:
        return f"it uses {short(self.use)}"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        word = choose("ability", self.use, use.effects.abilities)
        # Its use is spent on the first target, and serves for the others.
        if use.user and id(self) not in use.rolled:
            if not use.effects.uses_left(log[use.user], word):
                return
            use.effects.spend_use(log, use.user, word)
            use.rolled[id(self)] = []
        yield from self._as(use, word).run(log, use.effects.abilities[word].steps, [name])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        word = choose("ability", self.use, use.effects.abilities)
        if not use.user or use.effects.uses_left(forecast.state.units[use.user], word):
            steps = use.effects.abilities[word].steps
            self._as(use, word).estimate(forecast, steps, [target.name], chance)

    def _as(self, use: Use, word: str) -> Use:
        ability = use.effects.abilities[word]
        # Outside an area, each call rolls its own dice.
        rolled = use.rolled if use.area else {}
        ranged = ability.aim.reach is None
        called = replace(use, name=title(word), ranged=ranged, aim=ability.aim, rolled=rolled)
        return replace(called, spell=ability.spell, upcast=use.upcast or ability.upcast)


class Python(Step, frozen=True, kw_only=True, dict=True):
    """Something that the vocabulary cannot say, which the rule system does by name."""

    key: ClassVar = "python"
    python: str
    text: str
    """What it does, as a clause of the rule's text."""
    heals: bool = False
    together: bool = False
    """It is run once, and deals with all the targets itself."""

    @property
    def happens_once(self) -> bool:
        return self.together

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if estimate := getattr(use.effects.resolver.python[self.python], "estimate", None):
            estimate(forecast, use, target, chance)

    def check(self, known: Known) -> None:
        choose("step of this system's", self.python, known.python)

    def describe(self) -> str:
        return self.text

    def run(self, log: EventLog, use: Use, name: str) -> Script | None:
        if self.together:
            if id(self) in use.rolled:
                return None
            use.rolled[id(self)] = []
        return use.effects.run_python(self.python, log, use, name)


@lru_cache(maxsize=4096)
def title(name: str) -> str:
    """An ability's name as a sentence has it."""
    return short(name).replace("-", " ").replace("_", " ")
