"""When a modifier, a trigger or a step applies: closed predicates under all, any and not."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from msgspec import Struct, field

from game.effects.vocabulary import DAMAGE_KINDS, PREDICATES
from game.engine.names import short
from game.engine.unit import Unit
from game.engine.wording import in_a_row
from game.errors import BadInput, choose, quoted, within
from game.grid.lengths import FOOT, in_feet, length
from game.lazy import cached_property
from game.mechanics.arena import SIZES, Size
from game.tables import read_table


class Facts(Protocol):
    """What is true of one unit, and of the other one in the matter if there is any."""

    @property
    def unit(self) -> Unit: ...

    @property
    def target(self) -> Unit | None: ...

    def holds(self, predicate: str) -> bool: ...

    def has(self, unit: Unit, word: str) -> bool: ...

    def size(self, unit: Unit) -> Size: ...

    def bears_out(self, when: "When") -> bool: ...


@lru_cache(maxsize=1024)
def blow_named(name: str) -> str:
    """The fact that holds of one blow of a routine."""
    return f"blow: {name.casefold()}"


def slot_named(level: int) -> str:
    """The fact that holds of a spell that is cast at this level."""
    return f"slot: {level}"


class When(Struct, frozen=True, kw_only=True, dict=True):
    """Everything that it says must hold. A file may give a word alone, or a list."""

    fact: str | None = field(default=None, name="is")
    has: str | None = None
    target_has: str | None = None
    target_size: Size | None = None
    """The largest."""
    type: tuple[str, ...] = ()
    target_type: tuple[str, ...] = ()
    target_immune: str | None = None
    hp: int | None = None
    """The most."""
    target_hp: int | None = None
    """The most."""
    charged: str | float | None = None
    gave: str | None = None
    keeps: str | None = None
    count: int = 1
    """For `keeps`, the fewest units; for `has` and `target_has`, the fewest levels."""
    slot: int = 0
    """The least level at which a spell is cast."""
    target_level: int = 0
    """The least level or challenge rating."""
    apart: str | float | None = None
    """The least distance to the target."""
    beside: str | None = None
    """The name of a zone of its own."""
    level: int = 0
    """The least."""
    used: str | None = None
    blow: str | None = None
    """The name that a blow has in a routine, such as "sting"."""
    every: tuple["When", ...] = field(default=(), name="all")
    some: tuple["When", ...] = field(default=(), name="any")
    none: tuple["When", ...] = field(default=(), name="not")

    @classmethod
    def read(cls, value: object) -> "When":
        if isinstance(value, str):
            value = {"is": value}
        elif isinstance(value, list):
            value = {"all": value}
        if not isinstance(value, Mapping) or not value:
            raise BadInput(f'{quoted(value)} will not do. Write a predicate, such as "bloodied".')
        if isinstance(word := value.get("is"), str):
            value = {**value, "is": choose("predicate", word, PREDICATES)}
        return read_table(value, cls)

    def __post_init__(self) -> None:
        _ = self.run, self.gap

    @cached_property
    def gap(self) -> int:
        """`apart`, in millimetres."""
        with within("apart"):
            return length(self.apart, {"": FOOT}) if self.apart else 0

    @cached_property
    def run(self) -> int:
        """The least charge, in millimetres."""
        with within("charged"):
            return length(self.charged, {"": FOOT}) if self.charged else 0

    @cached_property
    def asks_more(self) -> bool:
        keys = (
            self.type,
            self.target_type,
            self.target_immune,
            self.charged,
            self.gave,
            self.keeps,
            self.level,
            self.used,
        )
        more = self.target_level, self.apart, self.beside, self.count > 1
        return any(keys) or any(more) or self.target_hp is not None

    def parts(self) -> Iterator["When"]:
        """Itself, and all that it holds."""
        yield self
        for part in (*self.every, *self.some, *self.none):
            yield from part.parts()

    def holds(self, facts: Facts) -> bool:
        if self.asks_more and not facts.bears_out(self):
            return False
        if self.fact and not facts.holds(self.fact):
            return False
        if self.has and not facts.has(facts.unit, self.has):
            return False
        if (self.target_has or self.target_size) and not self._holds_of_target(facts):
            return False
        if self.blow and not facts.holds(blow_named(self.blow)):
            return False
        if self.hp is not None and facts.unit.hp > self.hp:
            return False
        if self.slot and not any(facts.holds(slot_named(level)) for level in range(self.slot, 10)):
            return False
        if self.some and not any(part.holds(facts) for part in self.some):
            return False
        if self.none and any(part.holds(facts) for part in self.none):
            return False
        return not self.every or all(part.holds(facts) for part in self.every)

    def _holds_of_target(self, facts: Facts) -> bool:
        target = facts.target
        if target is None or (self.target_has and not facts.has(target, self.target_has)):
            return False
        largest = SIZES.index(self.target_size or SIZES[-1])
        return SIZES.index(facts.size(target)) <= largest

    def statuses(self) -> Iterator[str]:
        """Those that it names."""
        immune = None if self.target_immune in DAMAGE_KINDS else self.target_immune
        yield from filter(None, (self.has, self.target_has, immune, self.gave, self.keeps))
        for part in (*self.every, *self.some, *self.none):
            yield from part.statuses()

    def __str__(self) -> str:
        return self._in_words

    @cached_property
    def _in_words(self) -> str:
        parts = [PREDICATES[self.fact]] if self.fact else []
        if self.has:
            parts.append(f"it is {short(self.has)}")
        if self.target_has:
            parts.append(f"the target is {short(self.target_has)}")
        if self.target_size:
            parts.append(f"the target is {self.target_size} or smaller")
        if self.blow:
            parts.append(f"the blow is its {self.blow}")
        phrases = (
            (self.type, f"it is {_one_of(self.type)}"),
            (self.target_type, f"the target is {_one_of(self.target_type)}"),
            (self.target_hp is not None, f"the target has at most {self.target_hp} hit points"),
            (self.hp is not None, f"it has at most {self.hp} hit points"),
            (self.run, f"it has just moved {in_feet(self.run)} straight at the target"),
            (self.target_immune, f"the target is immune to {self.target_immune}"),
            (self.level, f"its level is {self.level} or more"),
            (self.used, f"it has used {self.used} this turn"),
            (self.count > 1 and not self.keeps, f"that is so {self.count} times or more"),
            (self.slot, f"it is cast at level {self.slot}, or with a higher slot"),
            (self.target_level, f"the target's level or challenge is {self.target_level} or more"),
            (self.gap, f"the target is {in_feet(self.gap)} away or more"),
            (self.beside, f"it is beside its {self.beside}"),
            (self.gave, f"the target is {short(self.gave or '')} by it"),
            (
                self.keeps,
                f"it keeps at least {self.count} {short(self.keeps or '')}",
            ),
        )
        parts += [phrase for given, phrase in phrases if given]
        parts += map(str, self.every)
        if self.some:
            either = " or ".join(map(str, self.some))
            parts.append(f"either {either}" if parts else either)
        if self.none:
            parts += [_denied(str(part)) for part in self.none]
        return " and ".join(parts)


_DENIALS = {
    r"(its level) is (\d+) or more": r"\1 is below \2",
    r"it has (used \S+(?: \S+)? this turn)": r"it has not \1",
    r"no (wall or zone is (?:(?! or ).)+)": r"a \1",
    r"((?:it|the target|the weapon|the blow) is) ((?:(?! is | has |not | and ).)+)": r"\1 not \2",
}


def _denied(claim: str) -> str:
    for form, denial in _DENIALS.items():
        if found := re.fullmatch(form, claim):
            return found.expand(denial)
    return f"it is not so that {claim}"


def _one_of(types: Sequence[str]) -> str:
    """Such as "a beast or plant"."""
    words = in_a_row(types, "or")
    return f"{'an' if words.startswith(tuple('aeiou')) else 'a'} {words}"
