"""What an ability is aimed at: some units, a square, or an area."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, field, structs

from game import limits
from game.effects import walls
from game.effects.predicates import When
from game.effects.vocabulary import FIGURES, Figure
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import BadInput, quoted, within
from game.grid import areas
from game.grid.lengths import FOOT, in_feet, length
from game.grid.ruler import Space
from game.grid.terrain import Terrain
from game.lazy import cached_property
from game.mechanics.arena import Arena
from game.tables import read_table

Length = str | float
"""Such as "15 ft". A bare number is in feet."""
Who = Literal["enemy", "ally", "any"]
AreaShape = Literal["sphere", "cone", "line", "cube", "emanation", "wall"]
_SHAPES: tuple[AreaShape, ...] = ("sphere", "cone", "line", "cube", "emanation", "wall")
_SPHERE_RANGE = 60 * FOOT


CANTRIP_LEVELS = 5, 11, 17
Area = walls.Part


@lru_cache(maxsize=256, typed=True)
def millimetres(typed: Length, most: int) -> int:
    """`most` is in feet."""
    found = length(typed, {"": FOOT, "squares": 5 * FOOT})
    if not 0 < found <= most * FOOT:
        raise BadInput(f"{quoted(typed)} will not do. Give a length up to {most:,} ft.").about(
            str(typed)
        )
    return found


class Target(Struct, frozen=True, kw_only=True, dict=True):
    itself: bool = field(default=False, name="self")
    reach: Length | None = None
    range: Length | None = None
    long: Length | None = None
    """Past its range, and up to this, an attack has disadvantage."""
    only: When | None = None
    a_level: Length | None = None
    """More range for each of the user's levels."""
    sphere: Length | None = None
    cone: Length | None = None
    line: Length | None = None
    cube: Length | None = None
    emanation: Length | None = None
    wall: Length | None = None
    width: Length | None = None
    ring: bool = False
    """It is a wall round its sphere."""
    tall: Length | None = None
    """Its sphere is a cylinder so high."""
    points: Annotated[int, Meta(ge=1, le=20)] = 1
    """How many squares an order may name: the area is at each, or a wall runs through them."""
    joined: bool = False
    """Each of its areas must touch an earlier one."""
    beside: str = ""
    """A terrain that must be within a square both of its user and of the square that it picks."""
    ground: str = ""
    """The terrain that a square must have for it to be aimed there."""
    doubles: bool = False
    """Its range doubles at levels 5, 11 and 17."""
    wider: Length | None = None
    """How much larger its area is for each higher slot."""
    count: Annotated[int, Meta(ge=1, le=limits.TARGETS)] | None = None
    upcast: Annotated[int, Meta(ge=0, le=10)] = 0
    """More units for each higher slot."""
    per: Figure | None = None
    """What `count` is multiplied by."""
    split: bool = False
    """The attacks or the dice of its steps are shared among the units named."""
    near_first: Length | None = field(default=None, name="within")
    zone: str = field(default="", name="from")
    """The user's zone from which its range is measured."""
    close: bool = False
    """Its attacks are melee ones, whatever its range."""
    dead: bool = False
    who: Who | None = None

    @classmethod
    def read(cls, value: object) -> "Target":
        table = {"self": True} if str(value).strip().casefold() == "self" else value
        if not isinstance(table, dict):
            raise BadInput(
                f'{quoted(value)} will not do. Write a table, as in {{ cone = "15 ft" }}.'
            )
        return read_table(table, cls)

    def __post_init__(self) -> None:
        given = [key for key in ("reach", *_SHAPES) if getattr(self, key) is not None]
        given += ["range"] if self.range is not None and not given else []
        if self.long is not None and self.range is None:
            raise BadInput('it has a long range alone. Add range = "30 ft".').about("long")
        if len(given) > 1 or (given and self.itself and not self.shape):
            other = given[1] if len(given) > 1 else "self"
            raise BadInput(f"it has both {given[0]} and {other}. Keep one.").about(other)
        if not given and not self.itself:
            raise BadInput(
                f"it has no shape. Add one of: self, reach, range, {', '.join(_SHAPES)}."
            )
        if (self.ring or self.tall) and self.shape != "sphere":
            raise BadInput('a ring or a cylinder needs a radius. Add sphere = "10 ft".')
        for word in filter(None, (self.beside, self.ground)):
            Terrain.named(word)
        if self.tall:
            millimetres(self.tall, limits.AREA)
        if self.shape in ("cone", "emanation") and self.range is not None:
            raise BadInput(f"its {self.shape} starts at the user. Remove its range.").about("range")
        if (self.width and self.shape != "line") or (self.wider and not self.shape):
            raise BadInput("only a line has a width, and only an area grows wider. Remove it.")
        for key in ("reach", "range", "long", "a_level", "width", "wider", "near_first", *_SHAPES):
            if (typed := getattr(self, key)) is not None:
                with within(key):
                    millimetres(typed, limits.RANGE if key in ("range", "long") else limits.AREA)

    @cached_property
    def shape(self) -> AreaShape | None:
        return next((shape for shape in _SHAPES if getattr(self, shape) is not None), None)

    @cached_property
    def size(self) -> int:
        """Of its area, in millimetres."""
        return millimetres(getattr(self, self.shape), limits.AREA) if self.shape else 0

    @property
    def only_a_direction(self) -> bool:
        return self.shape in ("cone", "line", "cube") and self.range is None

    @property
    def needs_no_aim(self) -> bool:
        return self.shape == "emanation" or (self.itself and not self.only_a_direction)

    @cached_property
    def distance(self) -> int:
        """How far off it may be aimed, in millimetres, before the user's levels count."""
        typed = self.long or self.range or self.reach
        if typed is not None:
            return millimetres(typed, limits.RANGE)
        return _SPHERE_RANGE if self.shape in ("sphere", "wall") and not self.itself else self.size

    def raised(self, upcast: int, times: int) -> "Target":
        """With a slot so many levels higher, and the value of its `per`."""
        grown: dict[str, float] = {}
        if self.count or self.upcast or self.per:
            grown["count"] = min(limits.TARGETS, (self.count or 1) * times + self.upcast * upcast)
        if self.wider and self.shape:
            size = self.size + upcast * millimetres(self.wider, limits.AREA)
            grown[self.shape] = min(limits.AREA, size / FOOT)
        return structs.replace(self, **grown)

    @property
    def melee(self) -> bool:
        """Whether it has a reach and no range."""
        return self.reach is not None and self.range is None

    @cached_property
    def reaches(self) -> int:
        """In millimetres, or 0."""
        return millimetres(self.reach, limits.AREA) if self.reach else 0

    @cached_property
    def normal_range(self) -> int:
        """In millimetres, or 0."""
        return millimetres(self.range, limits.RANGE) if self.range else 0

    def distance_at(self, level: int) -> int:
        more = 0 if self.a_level is None else millimetres(self.a_level, limits.AREA)
        doublings = sum(1 for rise in CANTRIP_LEVELS if level >= rise) if self.doubles else 0
        return (self.distance << doublings) + more * level

    def describe(self, who: Who | None) -> str:
        """With nobody to fall on, an area is described alone."""
        more = (
            (self.zone, f"measured from its {self.zone}"),
            (self.width, f"{self.width} wide"),
            (self.wider, f"{self.wider} larger for each higher slot"),
            (self.per, f"times {FIGURES[self.per or 'level']}"),
            (self.upcast, f"{self.upcast} more for each higher slot"),
            (self.split, "sharing it out"),
            (self.near_first and not self.shape, f"all within {self.near_first} of the first"),
            (self.dead, "if dead"),
            (self.ring, "as a wall round that"),
            (self.tall, f"as a cylinder {self.tall} high"),
            (self.points > 1, f"at up to {self.points} points"),
            (self.joined, "each touching another"),
            (self.near_first and self.shape, f"each within {self.near_first} of another"),
            (self.ground, f"on {self.ground}"),
            (self.beside, f"from beside {self.beside} to beside {self.beside}"),
            (self.doubles, "twice as far at each of levels 5, 11 and 17"),
            (self.only, f"only if {self.only}"),
        )
        return ", ".join((self._describe(who), *(text for given, text in more if given)))

    def _describe(self, who: Who | None) -> str:
        one, many = _WHO[who or "any"]
        units = f"up to {self.count} {many}" if self.count and self.count > 1 else one
        far = in_feet(self.distance)
        if self.long:
            far += f" (with disadvantage past {in_feet(self.normal_range)})"
        if self.reach and self.range:
            far = f"its reach of {in_feet(self.reaches)}, or at range within {far}"
        if self.a_level is not None:
            far += f" and {in_feet(self.distance_at(1) - self.distance)} a level"
        if not self.shape:
            return "itself" if self.itself else f"{units} within {far}"
        size = in_feet(self.size).replace(" ", "-")
        area = f"a {size}-radius sphere" if self.shape == "sphere" else f"a {size} {self.shape}"
        aimed = "" if self.needs_no_aim or self.only_a_direction else f" within {far}"
        if self.itself and self.shape == "sphere":
            aimed = " round the user"
        caught = f"{units if self.count else f'all {many}'} in " if who else ""
        return f"{caught}{area}{aimed}"


_WHO = {"enemy": ("an enemy", "enemies"), "ally": ("an ally", "allies"), "any": ("a unit", "units")}
SELF, TOUCH = Target(itself=True), Target(reach="5 ft")


def usual_range(arena: Arena, target: Target, level: int) -> float:
    """In squares, and never less than one."""
    squares = target.distance_at(level) / arena.scenario.square
    return max(1, int(squares) if target.melee else squares)


def usual_area(arena: Arena, state: State, unit: Unit, target: Target, aim: Space) -> Area:
    ruler, source = arena.scenario.ruler(state), arena.space(unit)
    size = target.size / arena.scenario.square
    match target.shape:
        case "sphere" if target.ring:
            return walls.ring(areas.sphere(ruler, aim, size))
        case "sphere" if target.tall:
            tall = arena.paces(millimetres(target.tall, limits.AREA))
            return walls.cylinder(areas.sphere(ruler, aim, size), tall)
        case "sphere":
            return areas.sphere(ruler, aim, size)
        case "cone":
            return areas.cone(ruler, source, aim, size)
        case "line":
            wide = arena.paces(millimetres(target.width, limits.AREA)) if target.width else 1
            return areas.line(ruler, source, aim, size, wide)
        case "wall":
            return walls.across(ruler, source.box, aim, arena.paces(target.size))
        case "cube" if target.only_a_direction:
            return areas.cube_from(ruler, source, aim, size)
        case "cube":
            return areas.cube(ruler, aim, size)
    return areas.emanation(ruler, source, size)
