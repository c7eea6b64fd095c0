"""What play can change about doors and traps, and what the referee has written on the map."""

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
