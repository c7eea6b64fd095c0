"""A fifth-edition creature as its stat block gives it. Lengths are in feet."""

from msgspec import Struct

from game.formats.statblocks.parts import Reading


class Uses(Struct, frozen=True):
    """What the brackets after an entry's name say."""

    recharge: int | None = None
    """The least roll of a d6 that brings it back."""
    count: int | None = None
    per: str | None = None
    """Day, turn, round, short rest (which a long one includes) or long rest."""
    in_lair: int | None = None
    cost: int = 1
    """In legendary actions."""
    note: str = ""
    """Whatever else stood there, such as "Wolf Form Only"."""


class Entry(Struct, frozen=True):
    name: str
    """Empty for text that opens a section."""
    section: str
    """Traits, actions, bonus actions, reactions, legendary actions, or another heading."""
    text: str
    line: int
    uses: Uses = Uses()
    option_of: str | None = None
    """The entry, such as "Breath Weapons", whose uses this one shares with its fellows."""
    reading: Reading = Reading()


class Speed(Struct, frozen=True):
    mode: str
    feet: int
    hover: bool = False
    only: str = ""
    """When it applies, such as "in bear form"."""


class Defence(Struct, frozen=True):
    """One group on a line of vulnerabilities, resistances or immunities."""

    damage: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    qualifier: str = ""
    """Such as "from nonmagical attacks", or all the words where no kind is named."""


class Sense(Struct, frozen=True):
    name: str
    feet: int
    note: str = ""


class StatBlock(Struct, frozen=True, kw_only=True):
    name: str
    line: int
    sizes: tuple[str, ...]
    """Usually one; "Medium or Small" gives two."""
    type: str
    swarm_of: str | None
    """The size of a swarm's members."""
    tags: tuple[str, ...]
    alignment: str
    ac: int
    ac_note: str
    hp: int
    hit_dice: str | None
    speeds: tuple[Speed, ...]
    initiative: int | None
    scores: dict[str, int]
    modifiers: dict[str, int]
    """Only where the block prints them with no score."""
    saves: dict[str, int]
    skills: dict[str, int]
    vulnerable: tuple[Defence, ...]
    resistant: tuple[Defence, ...]
    immune: tuple[Defence, ...]
    senses: tuple[Sense, ...]
    passive_perception: int | None
    languages: str
    cr: str | None
    xp: int | None
    proficiency: int | None
    gear: tuple[str, ...]
    left_over: tuple[str, ...]
    """Whatever was not understood above the entries, each with its line's label."""
    entries: tuple[Entry, ...] = ()
    legendary_uses: int | None = None
    legendary_uses_in_lair: int | None = None
    notes: tuple[str, ...] = ()
    """Descriptions and other lines round the block that hold no rule."""

    def speed(self, mode: str = "walk") -> int | None:
        """The speed that it always has in that mode."""
        usual = (speed for speed in self.speeds if speed.mode == mode and not speed.only)
        return next((speed.feet for speed in usual), None)

    def section(self, name: str) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.section == name)
