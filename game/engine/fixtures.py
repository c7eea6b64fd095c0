"""Doors, traps and things as play has left them, and the notes on the map."""

from msgspec import Struct

from game.grid.squares import Edge, Square, edge_name, square_name


class Door(Struct, frozen=True, omit_defaults=True):
    """A door or a portcullis about which there is more to say than where it is."""

    at: Edge
    secret: bool = False
    locked: bool = False
    stuck: bool = False
    dc: int | None = None
    """How hard it is to find, pick and force, on a d20, if not as hard as usual."""
    key_holder: str | None = None
    key_at: Square | None = None
    """Where its key lies, while nobody has it."""
    known_to: tuple[str, ...] = ()
    """Of a secret door: the sides that know of it."""

    @property
    def is_fastened(self) -> bool:
        return self.locked or self.stuck

    def is_known_to(self, side: str) -> bool:
        return not self.secret or side in self.known_to


class Item(Struct, frozen=True, omit_defaults=True):
    """A thing that lies on a square, or that a unit has about it."""

    name: str
    at: Square | None = None
    holder: str | None = None
    place: str = ""
    """Where its holder keeps it, in the rule system's own word; or `HIDDEN`, on the ground."""
    weight: float | None = None
    """In pounds, if not the usual for a thing of its name."""

    @property
    def label(self) -> str:
        return self.name if self.weight is None else f"{self.name} ({self.weight:g} lb)"


class Remark(Struct, frozen=True, omit_defaults=True):
    """A note for the referee alone, on a square or on a unit."""

    text: str
    at: Square | None = None
    unit: str | None = None
    name: str = ""


class Trap(Struct, frozen=True, omit_defaults=True):
    """One of the scenario's triggers, once a side has found it."""

    number: int
    name: str
    squares: tuple[Square, ...] = ()
    door: Edge | None = None
    known_to: tuple[str, ...] = ()
    armed: bool = True

    @property
    def place(self) -> str:
        return edge_name(self.door) if self.door else square_name(self.squares[0])


class Device(Struct, frozen=True):
    """One of the scenario's triggers, as a map shows it."""

    place: Trap
    is_trap: bool
    lever: Square | None
    text: str
