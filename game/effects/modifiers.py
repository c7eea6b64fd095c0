"""One change to a roll or a figure, and all those that bear on one roll."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from game.effects.amounts import Amount, read_amounts
from game.effects.predicates import When
from game.effects.vocabulary import DEEDS, FIGURES, ROLLS, Deed, Figure, Roll
from game.engine.dice import Dice, signed
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.names import short
from game.engine.statuses import Status
from game.errors import BadInput, quoted
from game.lazy import cached_property

_D20_ROLLS = ("attack", "attacked", "save", "check", "initiative")
_TAKE_DICE = ("damage", "blocked", "attack", "attacked", "save", "check")
OPERATIONS = {
    "add": tuple(roll for roll in ROLLS if roll != "critical"),
    "times": ("speed",),
    "set": ("speed", "critical"),
    "advantage": _D20_ROLLS,
    "disadvantage": _D20_ROLLS,
    "fail": ("save", "check"),
    "critical": ("attack", "attacked"),
    "least": ("defence",),
    "forgo": ("damage",),
    "does": tuple(dict.fromkeys(roll for _, rolls in DEEDS.values() for roll in rolls)),
}
"""The rolls to which each operation can be applied."""


class Modify(Struct, frozen=True, kw_only=True, dict=True):
    roll: Roll
    add: Annotated[int, Meta(ge=-999, le=999)] | str | None = None
    """A number, a figure or dice. Dice such as "-d4" are taken away."""
    per: Figure | None = None
    """What the dice are multiplied by."""
    times: Annotated[float, Meta(ge=0, le=100)] | None = None
    becomes: Annotated[int, Meta(ge=0, le=999)] | None = field(default=None, name="set")
    least: Annotated[int, Meta(ge=0, le=99)] = 0
    """An Armour Class that takes the place of a lower one."""
    plus: Figure | None = None
    """What is added to `least`."""
    advantage: bool = False
    disadvantage: bool = False
    fail: bool = False
    critical: bool = False
    """Any hit is a critical one."""
    does: Deed | None = None
    forgo: Annotated[int, Meta(ge=0, le=100)] = 0
    """Dice given up from damage that it adds once a turn."""
    from_source: bool = False
    """The figure that it adds is that of the unit that gave the status."""
    once: bool = False
    """For damage: only once a turn."""
    used_up: bool = False
    """The status ends with the first attack roll that this bears on; for damage, the first hit."""
    when: When | None = None
    why: str = ""
    """For the preview, in place of the trait's name. NAME stands for the unit that has it."""
    rule: str = ""

    def __post_init__(self) -> None:
        figures = {"add": self.add, "times": self.times, "set": self.becomes}
        given = [key for key, value in figures.items() if value is not None]
        given += [key for key in OPERATIONS if key not in figures and getattr(self, key)]
        allowed = ", ".join(key for key, rolls in OPERATIONS.items() if self.roll in rolls)
        if not given:
            raise BadInput(f"it changes nothing. Add one of: {allowed}.").about("roll")
        for key in given:
            if self.roll not in OPERATIONS[key]:
                raise BadInput(f"{self.roll} takes no {key}. Use one of: {allowed}.").about(key)
        if self.used_up and self.roll not in ("blocked", "attack", "attacked", "damage", "defence"):
            raise BadInput("only the rolls of an attack can be used up.").about("used_up")
        if self.does and self.roll not in DEEDS[self.does][1]:
            rolls = ", ".join(DEEDS[self.does][1])
            raise BadInput(f"{quoted(self.does)} is for these rolls: {rolls}.").about("does")
        if isinstance(self.add, str) and self.add not in FIGURES and self.roll not in _TAKE_DICE:
            number = "a bare number of feet" if self.roll == "speed" else "a whole number"
            raise BadInput(
                f"{quoted(self.add)} cannot be added to {self.roll}. "
                f"Give {number}, or one of: {', '.join(FIGURES)}."
            ).about("add")
        _ = self.dice

    @cached_property
    def dice(self) -> tuple[Amount, ...]:
        typed = isinstance(self.add, str) and self.add not in FIGURES
        return read_amounts(str(self.add).strip().lstrip("+-−")) if typed else ()

    @cached_property
    def takes_a_figure(self) -> bool:
        """Whether how much it does depends on the unit."""
        return self.per is not None or self.add in FIGURES

    @property
    def takes_away(self) -> bool:
        return isinstance(self.add, str) and self.add.strip().startswith(("-", "−"))

    def __str__(self) -> str:
        what, parts = ROLLS[self.roll], []
        if isinstance(self.add, int):
            parts.append(f"{signed(self.add)} to {what}")
        elif self.takes_away:
            parts.append(f"takes {' + '.join(map(str, self.dice))} from {what}")
        elif self.add:
            figure = next((text for word, text in FIGURES.items() if word == self.add), None)
            each = f", times {FIGURES[self.per]}," if self.per else ""
            parts.append(f"adds {figure or ' + '.join(map(str, self.dice))}{each} to {what}")
        phrases = (
            (self.times is not None, f"{what} is multiplied by {self.times}"),
            (self.becomes is not None, f"{what} is {self.becomes}"),
            (self.least, f"{what} is at least {self.least}"),
            (self.plus, f"{FIGURES[self.plus or 'level']} more"),
            (self.advantage, f"{what} have advantage"),
            (self.disadvantage, f"{what} have disadvantage"),
            (self.fail, f"{what} fail"),
            (self.from_source, "that figure is its source's"),
            (self.forgo, f"it gives up {self.forgo} of the dice that it adds once a turn"),
            (self.does, DEEDS[self.does][0].replace("ROLL", what) if self.does else ""),
            (self.critical, f"{what} are critical if they hit"),
        )
        parts += [phrase for given, phrase in phrases if given]
        text = " and ".join(parts) + (" once a turn" if self.once else "")
        text = f"{text} if {self.when}" if self.when else text
        return f"{text}, which uses it up" if self.used_up else text


class ExtraDice(NamedTuple):
    """Dice that a trait adds to a d20, or takes from it."""

    dice: Dice
    sign: int
    why: str
    rule: str

    def __str__(self) -> str:
        return f"{'+' if self.sign > 0 else '−'}{self.dice}"


class UsedUp(NamedTuple):
    """A status that one roll ends."""

    unit: str
    status: Status
    rule: str


class ExtraDamage(NamedTuple):
    """Dice that a trait adds to a hit."""

    amount: Amount
    """With no kind of its own, it is of the weapon's."""
    why: str
    rule: str
    once: str | None
    """The trait to mark as used for this turn."""


class Changes(Struct, frozen=True):
    """All that traits do to one roll. The rule system says how they stack."""

    added: tuple[Modifier, ...] = ()
    helps: tuple[Modifier, ...] = ()
    """The reasons for advantage."""
    hinders: tuple[Modifier, ...] = ()
    fails: Modifier | None = None
    critical: Modifier | None = None
    extra: tuple[ExtraDamage, ...] = ()
    times: float = 1
    becomes: int | None = None
    """The lowest figure that any sets it to."""
    dice: tuple[ExtraDice, ...] = ()
    used_up: tuple[UsedUp, ...] = ()
    does: tuple[Deed, ...] = ()
    forgone: int = 0

    def joined(self, other: "Changes") -> "Changes":
        if self is NO_CHANGES or other is NO_CHANGES:
            return other if self is NO_CHANGES else self
        figures = [changes.becomes for changes in (self, other) if changes.becomes is not None]
        return Changes(
            self.added + other.added,
            self.helps + other.helps,
            self.hinders + other.hinders,
            self.fails or other.fails,
            self.critical or other.critical,
            self.extra + other.extra,
            self.times * other.times,
            min(figures, default=None),
            self.dice + other.dice,
            self.used_up + other.used_up,
            self.does + other.does,
            self.forgone + other.forgone,
        )

    def use_up(self, log: EventLog) -> None:
        """After the roll's own event: end the statuses that served only for it."""
        for name, status, rule in self.used_up:
            log.end(name, status, f"{name} is no longer {short(status.id)}.", rule)

    @property
    def edge(self) -> tuple[str, ...]:
        """The predicate that holds of the roll, once any advantage and disadvantage cancel."""
        if not self.helps:
            return ("disadvantage",) if self.hinders else ()
        return () if self.hinders or "no advantage" in self.does else ("advantage",)

    def as_points(self, advantage: int, scale: int = 1) -> list[Modifier]:
        """For a system with no second die, where advantage is worth so many points of a d20.

        Any advantage and any disadvantage cancel. Dice count as their average, rounded down.
        `scale` turns points into the system's own.
        """
        if self is NO_CHANGES:
            return []
        found = [Modifier(part.value * scale, part.why, part.rule) for part in self.added]
        for dice, sign, why, rule in self.dice:
            found.append(Modifier(sign * int(dice.average) * scale, why, rule))
        if self.edge:
            reason, points = (self.helps or self.hinders)[0], advantage * scale
            found.append(Modifier(points if self.helps else -points, reason.why, reason.rule))
        return found

    def applied_to(self, figure: float) -> float:
        """For a speed: additions first, then multipliers, and never below nothing."""
        if self.becomes is not None:
            return self.becomes
        return max(0, (figure + sum(part.value for part in self.added)) * self.times)


NO_CHANGES = Changes()
