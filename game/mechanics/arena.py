"""The ground rules of one encounter: what every shared mechanic needs to know."""

import math
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from game.engine.event_log import EventLog
from game.engine.events import ChangedHeight, Halted, Pushed, Spent
from game.engine.lights import Glow
from game.engine.offers import Asking, Decision, Plan
from game.engine.previews import Note
from game.engine.rulebook import Rulebook
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.errors import Refused
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT
from game.grid.light import LightMap
from game.grid.ruler import Ruler, Space
from game.grid.sight import View
from game.grid.squares import Box, Square, footprint
from game.grid.steps import Route
from game.grid.terrain import Going, Terrain
from game.lazy import cached_property
from game.mechanics.senses import NO_SENSES, Faculty, Senses

SHARED_RULES = Path(__file__).with_name("rules.toml")

Place = Unit | Space | Box
"""A unit where it really is, a space, or the space of whoever stands on the ground in a box."""

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
SIZES: tuple[Size, ...] = ("tiny", "small", "medium", "large", "huge", "gargantuan")
_SPACE = {"large": 10 * FOOT, "huge": 15 * FOOT, "gargantuan": 20 * FOOT}

Aloft = Callable[[Square], int | None]
"""A mover's `Unit.elevation` on each square of its route."""


def span_of(size: Size, square: int) -> int:
    """Squares a side. Anyone up to a man's size takes one square, however small squares are."""
    return max(1, _SPACE.get(size, 0) // square)


@dataclass(frozen=True, eq=False)
class Arena:
    scenario: Scenario
    geometry: Geometry
    wording: Callable[[float], str]
    """Says a length, given in millimetres, as this system's players do."""

    @cached_property
    def book(self) -> Rulebook:
        return self.scenario.system.rulebook

    @cached_property
    def _ruler(self) -> Ruler:
        """For measuring alone, which doors and the like do not affect."""
        return self.scenario.ruler(self.scenario.start)

    @cached_property
    def rough(self) -> tuple[Box, ...]:
        """The water and the faces that the map calls difficult."""
        return tuple(one.area for one in self.scenario.surfaces if "difficult" in one.words)

    @property
    def round_word(self) -> str:
        """What its players call a round."""
        return "round"

    def squares(self, length: float) -> int:
        """The whole squares in a length."""
        return int(length // self.scenario.square)

    def paces(self, length: float) -> int:
        """Likewise, but never none: a slow unit on coarse squares must not be rooted."""
        return max(self.squares(length), 1) if length else 0

    def measure(self, squares: float) -> str:
        return self.wording(squares * self.scenario.square)

    def priced(self, prices: Mapping[Terrain, Going]) -> dict[Terrain, Going]:
        """A system's terrain prices, with the house's laid over them."""
        house = {Terrain.named(word): cost for word, cost in self.scenario.terrain_costs.items()}
        changed = {**prices, **{kind: Going(cost) for kind, cost in house.items()}}
        return {kind: going for kind, going in changed.items() if going.times}

    def entry_cost(self, going: Going | None) -> float | None:
        return self.geometry.price(going, diagonal=False)[0] if going else None

    def space(self, place: Place) -> Space:
        if isinstance(place, Unit):
            if place.elevation is None:
                return self.scenario.on_ground(place.footprint)
            return Space(place.footprint, place.elevation)
        return place if isinstance(place, Space) else self.scenario.on_ground(place)

    def space_at(self, unit: Unit, at: Square) -> Space:
        """Where it would be on another square: a flier keeps its height if the ground allows."""
        return self._ruler.at_height(footprint(at, unit.span), unit.elevation)

    def altitude(self, unit: Unit) -> int:
        return self.scenario.altitude(unit)

    def off_ground(self, body: Box, feet: int) -> int | None:
        """The `Unit.elevation` of one whose feet are at this level."""
        return None if feet == self._ruler.on_ground(body).base else feet

    def apart(self, a: Place, b: Place) -> int:
        return self._ruler.apart(self.space(a), self.space(b))

    def distance(self, a: Place, b: Place) -> float:
        return self._ruler.distance(self.space(a), self.space(b))

    def bars_the_way(self, other: Unit, mover: Unit) -> bool:
        """Whether it fills its square for this mover, who cannot pass over or under it."""
        if other.elevation is None and mover.elevation is None:
            return True
        return not self._ruler.rise(self.space_at(mover, other.at), self.space(other))

    def reached_from(
        self, state: State, striker: Place, reach: int, span: int = 1, elevation: int | None = None
    ) -> frozenset[Square]:
        """Where it could strike one of this `span`, on the ground or flying at `elevation`."""
        return self.scenario.ruler(state).within_reach(self.space(striker), reach, span, elevation)

    def can_strike(self, state: State, striker: Place, reach: int, target: Place) -> bool:
        return self.scenario.ruler(state).can_strike(self.space(striker), reach, self.space(target))

    def view(self, state: State, viewer: Place, target: Place) -> View:
        return self.scenario.ruler(state).view(self.space(viewer), self.space(target))

    def squares_in_range(self, state: State, viewer: Place, most: float) -> list[Square]:
        return self.scenario.ruler(state).in_range(self.space(viewer), most)

    def line_of_fire(
        self, state: State, unit: Unit, target: Unit, weapon: str, carries: float, rule: str = ""
    ) -> View:
        """How well a target shows to a missile that `carries` so many squares."""
        distance = self.distance(unit, target)
        if distance > carries:
            why = f"{self.how_far(unit, target)}, and the {weapon} carries {self.measure(carries)}."
            raise self.book.refuse(rule or "attack.missile", why)
        view = self.view(state, unit, target)
        if view == View.BLOCKED:
            raise self.book.refuse("grid.sight", f"{unit.name} cannot see {target.name}.")
        return view

    def out_of_reach(self, unit: Unit, target: Unit, reach: int) -> Refused:
        if self.apart(unit, target) <= reach:
            return self.book.refuse("grid.wall", f"A wall or corner shields {target.name}.")
        rule = "height" if unit.footprint.apart(target.footprint) <= reach else "attack"
        return self.book.refuse(rule, f"{self.how_far(unit, target)}, out of {unit.name}'s reach.")

    def too_dear(self, unit: Unit, cost: float, allowance: float, rule: str) -> Refused | None:
        """The refusal for a move that costs more than the allowance."""
        if round(cost, 9) <= allowance:
            return None
        has = f"{unit.name} has {self.measure(allowance)}"
        return self.book.refuse(rule, f"That costs {self.measure(cost)}, and {has}.")

    def how_far(self, unit: Unit, target: Unit) -> str:
        """Such as "Orc is 60 ft away (60 ft higher)"."""
        away = f"{target.name} is {self.measure(self.distance(unit, target))} away"
        if feet := self.space(target).base - self.space(unit).base:
            return f"{away} ({self.wording(abs(feet) * FOOT)} {'higher' if feet > 0 else 'lower'})"
        return away

    def record(self, log: EventLog, name: str, what: str, rule: str, **tally: float) -> None:
        """Set some of a unit's counters. `what` follows its name, here and in `put`."""
        log.emit(Spent(unit=name, tally=tally, text=f"{name} {what}.", rules=self.book.ids(rule)))

    def halt(self, log: EventLog, name: str, text: str, rule: str) -> None:
        """Tell of a move that ends short."""
        log.emit(Halted(unit=name, text=text, rules=self.book.ids(rule)))

    def put(
        self, log: EventLog, name: str, at: Square, what: str, rule: str, height: int | None = None
    ) -> None:
        """Bring a unit, at no cost to it, to a square or to another elevation on its own."""
        text, rules = f"{name} {what}.", self.book.ids(rule)
        if at == log[name].at:
            log.emit(ChangedHeight(unit=name, elevation=height, text=text, rules=rules))
        else:
            log.emit(Pushed(unit=name, path=(at,), elevation=height, text=text, rules=rules))

    def plain_armour(self, unit: Unit) -> int:
        """Its Armour Class on a d20, before traits. Where there is none, an average human's."""
        return 10

    def is_unhindered(self, unit: Unit) -> bool:
        return False

    def senses(self, unit: Unit) -> Senses:
        return NO_SENSES

    def lacks(self, unit: Unit, *faculties: Faculty) -> bool:
        """Any of them."""
        return False

    def is_tracked(self, state: State, unit: Unit, by: Unit) -> bool:
        """Whether something tells the other where it is, though it hide or be invisible."""
        return False

    def glows(self, unit: Unit) -> Sequence[Glow]:
        """The light that it gives of itself, apart from any that it carries."""
        return ()

    @property
    def horizon(self) -> float:
        """The squares beyond which nobody sees, whatever the light."""
        return math.inf

    @cached_property
    def last_light(self) -> list[tuple[State, LightMap]]:
        """The last state whose light was asked for, and the answer."""
        return []

    @property
    def remembers_ground(self) -> bool:
        """Whether under fog a side remembers all the ground that it sees, with no mapping."""
        return True

    def spots(self, state: State, viewer: Unit, hider: Unit) -> bool:
        """Whether it finds one that is hiding in its sight, without searching."""
        return False

    def zone_notes(
        self, state: State, unit: Unit, route: Route, elevation: int | None
    ) -> list[Note]:
        """What zones would do to a unit that goes this way."""
        return []

    def fallen_in_the_way(self, state: State) -> list[Unit]:
        """Those who have fallen, and on whose squares nobody may stop."""
        return []

    def expected(self, state: State) -> list[Unit]:
        """The absent units that have no round of their own, but that a timed trigger will call."""
        return []

    def countered(self, log: EventLog, name: str, *, attacks: bool) -> Asking:
        """A unit begins a spell. Says whether another stops it."""
        yield from ()
        return False

    def released(self, log: EventLog, ability: Any, use: Any) -> Generator[Decision, Plan, Any]:
        """A spell is about to take effect. Gives its use as it then is, or None if it fails."""
        yield from ()
        return use

    def vouches(self, state: State, unit: Unit, predicate: str) -> bool:
        """For what only a rule system can tell of a unit, such as whether its armour is heavy."""
        return False

    def has_bonus(self, state: State, unit: Unit, *, slot: bool) -> bool:
        """Whether it could follow a hit with a bonus action, and perhaps spend a slot on that."""
        return False

    def spend_bonus(self, log: EventLog, name: str, *, slot: bool) -> None:
        """Only for a system whose `has_bonus` allows it."""
        raise NotImplementedError

    def travel(
        self,
        log: EventLog,
        name: str,
        route: Route,
        go: Callable[[Route], None],
        aloft: Aloft | None = None,
    ) -> Asking:
        """Cover a route by calling `go`. Says whether the unit got to the end, and can go on."""
        go(route)
        yield from ()
        return True

    def enemy(self, state: State, unit: Unit, name: str | None, rule: str) -> Unit:
        """The standing enemy that an order names."""
        target = state.units.get(name or "")
        if target is None or not target.is_known_to(unit.side):
            raise self.book.refuse(rule, f"{unit.name} sees no enemy at {name}.")
        if target.side == unit.side:
            raise self.book.refuse(rule, f"{target.name} is not an enemy of {unit.name}.")
        if not target.standing:
            raise self.book.refuse(rule, f"{target.name} is already down.")
        if why := unit.kept_from(target):
            raise self.book.refuse(rule, f"{why}.")
        return target
