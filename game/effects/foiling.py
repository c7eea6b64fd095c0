"""The steps that thwart a unit: they foil its blow, or disarm, confuse or throw it."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from game import limits
from game.effects.changes import Apply, Remove
from game.effects.places import nearest_room
from game.effects.steps import Forecast, Known, Step, Use, describe
from game.effects.strides import Move
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Concealed, ItemMoved, Pushed
from game.engine.names import short
from game.engine.offers import Script
from game.engine.previews import Expected
from game.engine.state import Item, State
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.errors import choose
from game.grid.lengths import FOOT
from game.grid.squares import COMPASS, square_name
from game.mechanics.arena import SIZES, Size

FOILED, REFLECTED = "foiled", "reflected"


def dropped(name: str) -> str:
    """What a unit's weapon is called, while it lies on the ground."""
    return f"weapon of {name}"


class Foil(Step, frozen=True, kw_only=True, dict=True):
    """On "hit", "targeted" or "releases": the attack or spell fails, or rebounds `back`."""

    key: ClassVar = "foil"
    once: ClassVar = True
    foil: bool
    back: bool = False

    def describe(self) -> str:
        return "the spell turns on its caster" if self.back else "it comes to nothing"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        by, word = use.other or name, REFLECTED if self.back else FOILED
        log.note(by, f"{by} is {word} by {use.name}.", use.cited)
        log.emit(Concealed(unit=by, condition=word, text=f"{by} is {word}.", rules=(use.cited,)))

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        forecast.add(forecast.state.units[use.other or target.name], Expected(turns=-chance))


class Drop(Step, frozen=True, kw_only=True, dict=True):
    """The weapon that the target holds falls on its square, and it gains this status."""

    key: ClassVar = "drop"
    harmful: ClassVar = True
    drop: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.drop,)

    def check(self, known: Known) -> None:
        choose("condition or trait", self.drop, known.traits)

    def describe(self) -> str:
        return f"it drops any weapon that it holds, and is {short(self.drop)}"

    def _can(self, state: State, use: Use, unit: Unit) -> bool:
        had = unit.has(use.effects.status_named(self.drop))
        return not had and use.effects.arena.vouches(state, unit, "holds a weapon")

    def run(self, log: EventLog, use: Use, name: str) -> None:
        if self._can(log.state, use, log[name]):
            item, text = Item(dropped(name), log[name].at), f"{name} drops its weapon."
            log.emit(ItemMoved(unit=name, now=item, text=text, rules=(use.cited,)))
            word = use.effects.status_named(self.drop)
            log.gain(name, word, f"{name} is {short(word)}.", use.cited)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if self._can(forecast.state, use, target):
            Apply(apply=self.drop, until=("1 round",)).estimate(forecast, use, target, chance)


class PickUp(Step, frozen=True, kw_only=True, dict=True):
    """The weapon that the target has dropped leaves the ground."""

    key: ClassVar = "pick_up"
    pick_up: bool

    def describe(self) -> str:
        return "it picks up its weapon"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        for item in log.state.items:
            if item.name == dropped(name):
                text = f"{name} picks up its weapon."
                log.emit(ItemMoved(unit=name, was=item, text=text, rules=(use.cited,)))


class Wander(Step, frozen=True, kw_only=True, dict=True):
    """The user goes as far as it can in one of 4 or 8 directions, counted clockwise from north."""

    key: ClassVar = "wander"
    once: ClassVar = True
    wander: Literal[4, 8]

    @property
    def needs_a_user(self) -> str:
        return "it is the user that moves"

    def describe(self) -> str:
        return f"it spends its movement in the direction of a d{self.wander}"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        unit, scenario = log[use.user or name], use.effects.arena.scenario
        face = log.roll(unit.name, "chance", Dice(1, self.wander)).total
        log.note(unit.name, f"{unit.name} wanders: a {face}.", use.cited)
        dx, dy = COMPASS[(face - 1) * len(COMPASS) // self.wander]
        if far := int(scenario.rules.arms(replace(unit, statuses=())).stride):
            goal = unit.at[0] + far * dx, unit.at[1] + far * dy
            stride = Move(move=min(limits.AREA, far * scenario.square / FOOT))
            yield from stride.run(log, replace(use, square=goal), unit.name)


class AtRandom(Step, frozen=True, kw_only=True, dict=True):
    """Does these steps to one unit within the user's reach, friend or foe, which a die picks."""

    key: ClassVar = "at_random"
    once: ClassVar = True
    at_random: tuple[Step, ...]

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.at_random

    @property
    def needs_a_user(self) -> str:
        return "it is the user's reach that counts"

    def describe(self) -> str:
        return f"on a random unit within its reach, {describe(self.at_random)}"

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        unit, arena = log[use.user or name], use.effects.arena
        reach = max(1, arena.scenario.rules.arms(unit).reach)
        others = (other for other in log.state.standing() if other.name != unit.name)
        near = [
            other.name
            for other in others
            if not unit.kept_from(other) and arena.can_strike(log.state, unit, reach, other)
        ]
        if near:
            face = log.roll(unit.name, "chance", Dice(1, len(near))).total if near[1:] else 1
            log.note(unit.name, f"{unit.name} turns on {near[face - 1]}.", use.cited)
            yield from use.run(log, self.at_random, [near[face - 1]])


class Throw(Step, frozen=True, kw_only=True, dict=True):
    """Throws the nearest unit that has this status from the user at the area, and ends the status.

    Its `steps` fall on that unit, and on those in the area.
    """

    key: ClassVar = "throw"
    once: ClassVar = True
    throw: str
    largest: Size = "gargantuan"
    steps: tuple[Step, ...]

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.steps

    @property
    def needs_a_user(self) -> str:
        return "it is the user that throws"

    def check(self, known: Known) -> None:
        choose("condition or trait", self.throw, known.traits)

    def describe(self) -> str:
        whom = f"one that is {short(self.throw)} by the user, and {self.largest} or smaller,"
        return f"{whom} lands there; on it and on those there, {describe(self.steps)}"

    def _thrown(self, state: State, use: Use) -> Unit | None:
        effects, user = use.effects, state.units[use.user or ""]
        given = Status(effects.status_named(self.throw), user.name)
        held = (
            unit
            for unit in state.units.values()
            if any((one.id, one.source) == (given.id, given.source) for one in unit.statuses)
            if SIZES.index(effects.size(unit)) <= SIZES.index(self.largest)
        )
        return min(held, key=lambda unit: effects.arena.distance(user, unit), default=None)

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        if not (unit := self._thrown(log.state, use)):
            return
        Remove(remove=self.throw).run(log, use, unit.name)
        if at := nearest_room(use.effects.arena, log.state, unit, use.square or unit.at):
            text = f"{unit.name} is thrown to {square_name(at)}."
            log.emit(Pushed(unit=unit.name, path=(at,), text=text, rules=(use.cited,)))
            use.effects.resolver.displaced(log, unit)
        yield from use.run(log, self.steps, list(dict.fromkeys((unit.name, *use.targets))))

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if unit := self._thrown(forecast.state, use):
            names = list(dict.fromkeys((unit.name, *use.targets)))
            use.estimate(forecast, self.steps, names, chance)
