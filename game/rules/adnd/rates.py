"""Scale inches, and the ground that they cover."""

from bisect import bisect_left
from dataclasses import dataclass

from game.effects.modifiers import Changes
from game.effects.traits import Feet, Gait
from game.grid.lengths import FOOT, YARD, in_feet, plain
from game.lazy import cached_property
from game.rules.adnd.sheet import Options, Sheet, inches_of

SEGMENTS = 10
ROUNDS_A_TURN = 10
PACES = {"cautious": 1, "standard": 5, "running": 10}
"""A turn of exploring covers this many rounds' distance."""

_LOADS = (35, 70, 105, 150)
_LOAD_CAPS = (None, 9, 6, 3, 0)
ENCUMBERED = 3
_PADDLE = 10 * FOOT


def in_inches(inches: float) -> str:
    return f'{plain(round(inches, 2))}"'


def in_segments(count: int) -> str:
    return "1 segment" if count == 1 else f"{count} segments"


def in_scale(millimetres: float, *, outdoors: bool) -> str:
    yards = round(millimetres / YARD, 6)
    return f"{plain(yards)} yd" if outdoors and yards == int(yards) else in_feet(millimetres)


@dataclass(frozen=True)
class Rates:
    """One unit's rates. Distances are millimetres a round."""

    sheet: Sheet
    options: Options
    outdoors: bool
    square: int
    traits: frozenset[str]
    speed: Changes
    """What its traits do to its rates."""
    exhaustion: int
    gained: float
    """Pounds picked up in play, less those put down."""
    granted: tuple[tuple[Gait, Feet], ...]
    """The speeds that its traits give."""

    @cached_property
    def load(self) -> float:
        return max(0, self.sheet.starting_load + self.gained)

    @cached_property
    def load_band(self) -> int:
        """From 0, for a load that does not slow, to 4, for one that cannot be moved."""
        return bisect_left(_LOADS, self.load)

    @property
    def inch(self) -> int:
        return 10 * (YARD if self.outdoors else FOOT)

    @cached_property
    def inches(self) -> float:
        sheet = self.sheet
        base = None if sheet.speed is None else inches_of(sheet.speed, self.inch, self.square)
        if "mounted" in self.traits:
            return self._hindered(18 if base is None else base)
        if base is None:
            slower = sheet.rows.race.short and self.options.short_races == "slower"
            base = 9 if slower else 12
        caps = (cap for cap in (sheet.worn.rate, _LOAD_CAPS[self.load_band]) if cap is not None)
        return self._hindered(min([base, *caps]))

    @cached_property
    def encumbered(self) -> bool:
        laden = self.load_band >= ENCUMBERED and "mounted" not in self.traits
        return laden or ("swimming" in self.traits and self.sheet.worn.metal)

    @property
    def round(self) -> float:
        return self.inches * self.inch

    @property
    def charge(self) -> float:
        return self.charging(self.round)

    def charging(self, distance: float) -> float:
        if not self.outdoors:
            return distance * 2
        on_four = "quadruped" in self.traits or "mounted" in self.traits
        return distance * 3 / 2 if on_four else distance * 4 / 3

    @property
    def crawl(self) -> float:
        return self.round / 4

    def falling_back(self, distance: float) -> float:
        return distance / (2 if self.options.fall_back == "half" else 3)

    def own(self, rate: str | float) -> float:
        """A creature's rate for flying, swimming, burrowing or webs."""
        return self._hindered(inches_of(rate, self.inch, self.square)) * self.inch

    @cached_property
    def fly(self) -> float:
        """Its own rate or the one that a trait gives, whichever is the faster."""
        speeds = (feet for gait, feet in self.granted if gait == "fly")
        given = (self.round if feet == "speed" else self.own(feet / 10) for feet in speeds)
        return max([self.own(self.sheet.fly), *given])

    def by_way(self, mode: str) -> float:
        return self.fly if mode == "fly" else self.own(getattr(self.sheet, mode))

    @property
    def sinks(self) -> bool:
        return "cannot swim" in self.traits or (
            self.sheet.worn.metal and "magic armour" not in self.traits
        )

    @property
    def swim(self) -> float:
        if self.sheet.swim:
            return self.own(self.sheet.swim)
        if self.sinks:
            return 0
        if self.sheet.worn.metal:
            return max(_PADDLE, self.square)
        return self.inches * 5 * (YARD if self.options.swim_unit == "yards" else FOOT)

    @property
    def underwater(self) -> float:
        if self.sheet.swim:
            return self.own(self.sheet.swim)
        return self.inches * (10 * YARD if "free action" in self.traits else 5 * FOOT)

    @property
    def gear(self) -> float:
        """Pounds carried besides armour."""
        return max(0, self.load - self.sheet.worn.weight)

    @property
    def walks_the_bottom(self) -> bool:
        sheet = self.sheet
        most = 20 + int(sheet.by_strength("strength_gp") / 100)
        return not (sheet.swim or "free action" in self.traits) and (self.sinks or self.gear > most)

    @property
    def drowning(self) -> int:
        """The percentage chance, each time that it is rolled."""
        if self.sheet.swim or "water breathing" in self.traits:
            return 0
        return min(100, (75 if self.options.high_winds else 5) + 2 * int(self.gear))

    def _hindered(self, inches: float) -> float:
        """Traits count ten feet of speed to the inch."""
        changed = self.speed.applied_to(inches * 10) / 10 if inches else 0
        return changed / (1 + self.exhaustion)
