"""A unit at the moment of being given its order."""

from dataclasses import dataclass, field, replace

from msgspec import structs

from game.engine.unit import Unit
from game.grid.squares import Square, footprint
from game.lazy import cached_property
from game.mechanics.unit_turn import Actor
from game.rules.adnd.fight import Fight, round_length
from game.rules.adnd.rates import SEGMENTS, Rates
from game.rules.adnd.sheet import Sheet
from game.rules.adnd.tasks import Task


@dataclass(eq=False)
class Turn(Actor[Fight]):
    tasks: dict[str, Task] = field(default_factory=dict)
    """The round's orders so far. Giving one adds to it."""

    def supposing(self, **changes: object) -> "Turn":
        """The same moment, with the unit as it will be."""
        return replace(self, unit=structs.replace(self.unit, **changes))

    @property
    def sheet(self) -> Sheet:
        return self.fight.sheets[self.unit.sheet]

    @property
    def rates(self) -> Rates:
        return self.fight.rates(self.unit)

    @property
    def lost(self) -> int:
        """Segments lost to surprise."""
        return int(self.unit.count("surprise"))

    @property
    def segments(self) -> int:
        """Those that it has to act in."""
        return round_length(self.state) - self.lost

    @cached_property
    def melee(self) -> list[Unit]:
        return self.fight.melee(self.state, self.unit)

    @cached_property
    def crowded(self) -> set[Square]:
        """Where there will be no room for it, going by the orders that its friends have."""
        ends = {name: intent.path[-1] for name, intent in self.state.intents.items() if intent.path}
        friends = self.state.friends(self.unit)
        bodies = {
            friend.name: footprint(ends.get(friend.name, friend.at), friend.span)
            for friend in friends
        }
        return self.fight.crowded(self.state, self.unit, bodies)

    def allowance(self, distance: float, delay: int = 0) -> float:
        """The squares that a round's `distance` comes to, in the segments that are left."""
        segments = max(0, self.segments - delay)
        return round(distance * segments / SEGMENTS / self.fight.scenario.square, 9)

    def need_able(self) -> None:
        if why := self.fight.effects.cannot(self.unit, "act"):
            raise self.refuse("helpless", f"is {why.name}", why.name)

    def need_mobility(self) -> None:
        self.fight.effects.need(self.unit, "move")

    def is_free(self) -> bool:
        return not self.melee

    def need_free(self) -> None:
        self.need_able()
        if foes := self.melee:
            raise self.book.refuse(
                "melee.bound",
                f"{self.name} is in melee with {foes[0].name}, and can leave only by fleeing, "
                "falling back or parting by consent.",
                "in melee",
            )

    def need_melee(self, rule: str) -> list[Unit]:
        self.need_able()
        if not (foes := self.melee):
            raise self.refuse(rule, "is not in melee", "not in melee")
        return foes

    def need_footing(self) -> None:
        if self.unit.has("climbing"):
            raise self.refuse(
                "climb.height", "is on a face, and must climb up or down first", "climbing"
            )

    def need_landed(self) -> None:
        if self.fight.airborne(self.unit):
            raise self.refuse(
                "flight", f"is {self.fight.altitude(self.unit)} ft up: fly or descend", "in the air"
            )

    def need_upright(self) -> None:
        self.need_footing()
        self.need_mobility()
        if self.unit.has("prone"):
            raise self.refuse("stand", "is prone: stand or crawl", "prone")

    def need_dry(self, rule: str) -> None:
        if self.unit.has("swimming") or self.unit.has("underwater"):
            raise self.refuse(rule, "cannot do that in the water", "in the water")
