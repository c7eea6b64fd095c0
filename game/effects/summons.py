"""The steps that add a unit to the fight, or take one out of it for good."""

from itertools import count
from typing import ClassVar

from msgspec.structs import replace

from game import limits
from game.effects import shapes
from game.effects.places import Company, nearest_room
from game.effects.steps import Forecast, Known, Step, Use
from game.engine.event_log import EventLog
from game.engine.events import Drained, Joined
from game.engine.names import short
from game.engine.previews import Expected
from game.engine.statuses import Status
from game.engine.unit import ABSENT, Unit
from game.errors import choose
from game.grid.squares import square_name

_A_HELPER = 2
"""What one more unit is reckoned to be worth, in turns of the user's."""
_TURNS_LOST = 3


class Summon(Step, frozen=True, kw_only=True, dict=True):
    """A new unit of this kind joins the user's side, at the target or on each square aimed at."""

    key: ClassVar = "summon"
    once: ClassVar = True
    summon: str
    gives: str = ""
    """A status that it has from the user."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.gives,) if self.gives else ()

    @property
    def needs_a_user(self) -> str:
        return 'what is summoned takes the user\'s side; { enter = "NAME" } brings on a unit'

    def check(self, known: Known) -> None:
        for word in self.names:
            choose("condition or trait", word, known.traits)

    def describe(self) -> str:
        marked = f", and is {short(self.gives)}" if self.gives else ""
        return f"a new {self.summon} joins the user's side{marked}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        key = shapes.spare(self.summon)
        given = [Status(use.effects.status_named(word), use.user) for word in self.names]
        model = use.effects.arena.scenario.spares[key]
        model = replace(model, statuses=(*model.statuses, *given))
        for at in use.squares or (use.square or log[name].at,):
            _join(log, use, replace(model, origin=key, at=at))

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        forecast.add(forecast.state.units[use.user or ""], Expected(turns=chance * _A_HELPER))


class Split(Step, frozen=True, kw_only=True, dict=True):
    """The user becomes two, each with half the hit points that it has, and with this status."""

    key: ClassVar = "split"
    split: str

    @property
    def on_its_user(self) -> bool:
        return True

    @property
    def names(self) -> tuple[str, ...]:
        return (self.split,)

    @property
    def needs_a_user(self) -> str:
        return "it is the user that splits"

    def check(self, known: Known) -> None:
        choose("condition or trait", self.split, known.traits)

    def describe(self) -> str:
        return f"it becomes two, each with half its hit points and one more {short(self.split)}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        unit, word = log[name], use.effects.status_named(self.split)
        if not (half := unit.hp // 2):
            return
        mark = Status(word, value=unit.levels(word) + 1)
        log.give(name, mark, f"{name} splits.", use.cited)
        text = f"Each half has {half} hit points."
        log.emit(Drained(unit=name, max_hp=half, text=text, rules=(use.cited,)))
        shapes.fit(use.effects, log, name)
        twin = replace(log[name], origin=unit.origin or name, statuses=(mark,), temp_hp=0)
        _join(log, use, replace(twin, tally={}, uses_spent={}, used=()))

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        forecast.add(target, Expected(turns=chance * _A_HELPER))


def _join(log: EventLog, use: Use, newcomer: Unit) -> None:
    """It is named for its kind, and plays next after the user."""
    state, user = log.state, log[use.user or ""]
    taken = {name.casefold() for name in state.units}
    names = (f"{newcomer.kind.capitalize()} {number}" for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    newcomer = replace(newcomer, name=name, side=user.side, home="")
    at = nearest_room(use.effects.arena, state, newcomer, newcomer.at)
    if at is None or len(state.units) >= limits.UNITS:
        log.note(user.name, f"There is no room for another {newcomer.kind}.", use.cited)
        return
    order = list(state.order)
    if user.name in order:
        order.insert(order.index(user.name) + 1, name)
    text, rules = f"{name} appears at {square_name(at)}.", (use.cited,)
    newcomer = replace(newcomer, at=at, elevation=None)
    log.emit(Joined(newcomer=newcomer, order=tuple(order), text=text, rules=rules))


class Leave(Company, frozen=True, kw_only=True, dict=True):
    """The target is out of the fight for good, alive."""

    key: ClassVar = "leave"
    leave: bool

    def describe(self) -> str:
        return f"it leaves the fight{self.with_whom}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        for unit in log[name], *self.companions(log.state, use, log[name]):
            log.gain(unit.name, ABSENT, f"{unit.name} leaves the fight.", use.cited)
            use.effects.resolver.displaced(log, unit)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        for unit in target, *self.companions(forecast.state, use, target):
            forecast.add(unit, Expected(turns=-_TURNS_LOST).likely(ABSENT, chance))
