"""What an entry does: attacks, saves and their effects. Lengths are in feet, words in lower case.

An `until` lists endings, of which the first to come counts: "start of its next turn", "end of its
next turn", the same of "the user's next turn", "end of this turn", a time such as "1 minute"
or "1d4 rounds", "it saves" (again, as each of its turns ends), "it takes damage", "it is woken",
"the grapple ends" or "no longer poisoned" (or another condition). It is empty where the text gives
no end.
"""

from typing import Literal

from msgspec import Struct


class Circumstance(Struct, frozen=True):
    """Something that must hold, such as `Circumstance("size at most", "large")`."""

    what: Literal[
        "size at most",
        "target is",  # of a creature type, or any of several with " or " between
        "target is not",
        "target has",  # a condition, likewise
        "given by user",  # likewise
        "target hurt",
        "target bloodied",
        "hit points at most",
        "hit points above",
        "first round",
        "grappled by user",
        "charged",  # at least so many feet, straight at the target
        "two hands",
        "melee",
        "ranged",
        "advantage",
        "user bloodied",
        "fails by",
        "drops to 0",
        "sees user",
        "hears user",
    ]
    value: str | int | None = None


class Effect(Struct, frozen=True, kw_only=True, tag=True):
    """Something that befalls the target, if all of `when` holds."""

    when: tuple[Circumstance, ...] = ()


class Damage(Effect, frozen=True):
    average: int | None
    dice: str | None
    """Such as "2d6+3". None for a flat amount."""
    kinds: tuple[str, ...]
    """More than one is the user's choice. There are none where the text names none."""
    instead: bool = False
    """Replaces the last Damage before it that is no such alternative."""


class Lasting(Effect, frozen=True, kw_only=True):
    until: tuple[str, ...] = ()


class Ongoing(Lasting, frozen=True):
    damage: Damage
    at: str
    """Such as "start of its turn" or "end of the user's turn"."""


class Condition(Lasting, frozen=True):
    name: str
    escape_dc: int | None = None


class SpeedChange(Lasting, frozen=True):
    change: Literal["reduced", "halved", "zero"]
    feet: int | None = None


class Forbid(Lasting, frozen=True):
    what: Literal["reactions", "healing", "breathing", "both action and bonus", "teleporting"]


class Change(Lasting, frozen=True):
    """A change to one of the target's rolls, such as "attack", or to the user's if `to_user`."""

    roll: str
    by: str
    """Advantage, disadvantage, or what is added, such as "-2" or "-1d6"."""
    only_next: bool = False
    to_user: bool = False


class Fell(Effect, frozen=True):
    """The target is "dead", or "down" at 0 hit points, or there and "stable"."""

    how: str


class Push(Effect, frozen=True):
    feet: int
    pull: bool = False


class Drain(Effect, frozen=True):
    """The hit point maximum falls by the damage taken, or by that of one kind.

    It lasts beyond the fight, and a maximum of 0 is death.
    """

    kind: str | None = None
    heals_user: bool = False


class Target(Struct, frozen=True):
    shape: str | None = None
    """Cone, line, sphere, cube, cylinder or emanation. None for creatures picked one by one."""
    size: int | None = None
    """A length, a radius or a side."""
    width: int | None = None
    """Of a line, or a cylinder's height."""
    range: int | None = None
    count: int | None = None
    who: Literal["any", "enemy", "chosen"] = "any"
    only: tuple[Circumstance, ...] = ()


class Save(Effect, frozen=True):
    score: str
    dc: int
    target: Target | None = None
    """None after a hit, where it falls on whoever was hit."""
    failure: tuple[Effect, ...] = ()
    half: bool = False
    """Success halves the damage in `failure`, and spares the rest."""
    success: tuple[Effect, ...] = ()
    either: tuple[Effect, ...] = ()
    second_failure: tuple[Effect, ...] = ()
    immune_after: bool = False
    """Whoever succeeds is safe from it for the rest of the fight."""
    put_off: bool = False
    """It waits for something, such as a creature's entering a cloud."""


class Attack(Struct, frozen=True):
    bonus: int
    melee: bool
    ranged: bool
    spell: bool = False
    reach: int | None = None
    range: int | None = None
    long_range: int | None = None
    count: int = 1
    only: tuple[Circumstance, ...] = ()
    advantage: tuple[Circumstance, ...] = ()
    hit: tuple[Effect, ...] = ()
    holds: int | None = None
    """How many it can grapple at once with this attack, where the text says."""


class Use(Struct, frozen=True):
    """`count` uses, each of any one of the named entries."""

    count: int
    names: tuple[str, ...]
    spell: str | None = None
    """What is cast, where the entry is a spell list."""


class Replacement(Struct, frozen=True):
    count: int
    of: tuple[str, ...]
    """The entries whose uses may be given up. Empty for any attack."""
    options: tuple[Use, ...]
    any_number: bool = False


class Multiattack(Struct, frozen=True):
    routines: tuple[tuple[Use, ...], ...]
    """The user picks one."""
    replacements: tuple[Replacement, ...] = ()


class Spell(Struct, frozen=True):
    name: str
    level: int | None = None
    """The level that it is cast at, where the list raises it."""
    note: str = ""


class SpellGroup(Struct, frozen=True):
    """With neither `slots` nor `per_day`, these are cast at will."""

    spells: tuple[Spell, ...]
    level: int | None = None
    slots: int | None = None
    per_day: int | None = None
    each: bool = False


class Spellcasting(Struct, frozen=True):
    ability: str | None = None
    dc: int | None = None
    attack: int | None = None
    caster_level: int | None = None
    groups: tuple[SpellGroup, ...] = ()


class Reading(Struct, frozen=True):
    """All that was understood of an entry's text, and all that was not."""

    attack: Attack | None = None
    saves: tuple[Save, ...] = ()
    """Those that follow no attack. The others are in `attack.hit`."""
    multiattack: Multiattack | None = None
    """Also for any entry that only uses others, as legendary actions do."""
    spellcasting: Spellcasting | None = None
    once_a_round: bool = False
    flavour: tuple[str, ...] = ()
    """Sentences that only say how a save's cause looks, or that bear on no fight."""
    left_over: tuple[str, ...] = ()
    """Sentences and clauses that were not understood. With any, the rest is not the whole story."""
