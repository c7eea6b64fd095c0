"""The steps that mostly serve spells: bursts, cures, banishing, countering and dispelling."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from game import limits
from game.effects.amounts import mean_taken, read_amounts
from game.effects.changes import Remove
from game.effects.durations import read_duration
from game.effects.endings import end_concentration, end_zone
from game.effects.harm import Heal, deal
from game.effects.steps import Forecast, Known, Step, Use, describe
from game.effects.targets import Length, Target, millimetres
from game.effects.vocabulary import FIGURES, Figure
from game.effects.zones import at_work
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Attacked, Healed, MaximumRaised
from game.engine.names import short
from game.engine.offers import Script
from game.engine.previews import Expected
from game.engine.state import State, Zone
from game.engine.statuses import Casting, Status, Until
from game.engine.unit import ABSENT, Unit
from game.errors import BadInput, choose, within

COUNTERED = "countered"
_DISPEL_DC = 10
_ROUNDS_AWAY = 3
"""What being banished is counted as."""


class Around(Step, frozen=True, kw_only=True, dict=True):
    """Does `steps` to the target and to all within this length of it."""

    key: ClassVar = "around"
    around: Length
    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        with within("around"):
            millimetres(self.around, limits.AREA)

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.steps

    def describe(self) -> str:
        return f"on it and all within {self.around} of it, {describe(self.steps)}"

    @property
    def happens_once(self) -> bool:
        """So that it bursts even where the target has just died."""
        return True

    def run(self, log: EventLog, use: Use, name: str) -> Script:
        burst = self._burst(log.state, use, log[name])
        yield from burst.run(log, self.steps, burst.targets)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if forecast.moved_to and self.to_self:
            target = forecast.moved_to
            units = forecast.state.units | {target.name: target}
            forecast.state = replace(forecast.state, units=units)
        burst = self._burst(forecast.state, use, target)
        known = [unit.name for unit in forecast.state.standing()]
        burst.estimate(forecast, self.steps, [one for one in burst.targets if one in known], chance)

    def _burst(self, state: State, use: Use, centre: Unit) -> Use:
        space, shape = use.effects.arena.space, Target(emanation=self.around)
        area = use.effects.resolver.area(state, centre, shape, space(centre))
        others = (unit for unit in state.units.values() if unit.name != centre.name)
        near = (
            unit.name
            for unit in others
            if not unit.is_enclosed
            if area.catches(space(unit)) or not use.effects.arena.apart(centre, unit)
        )
        return replace(use, area=area, targets=(centre.name, *near), rolled={})


class Cure(Step, frozen=True, kw_only=True, dict=True):
    """Ends the first of these statuses that the target has."""

    key: ClassVar = "cure"
    cure: Annotated[tuple[str, ...], Meta(min_length=1)]

    def check(self, known: Known) -> None:
        for word in self.cure:
            choose("condition or trait", word, known.traits)

    def describe(self) -> str:
        return f"it loses the first that it has of: {', '.join(self.cure)}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        self._removal(use, log[name]).run(log, use, name)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        self._removal(use, target).estimate(forecast, use, target, chance)

    def _removal(self, use: Use, unit: Unit) -> Remove:
        had = (word for word in self.cure if unit.has(use.effects.status_named(word)))
        return Remove(remove=next(had, self.cure[0]))


class Leech(Step, frozen=True, kw_only=True, dict=True):
    """After a hit: the user regains this share of its damage, rounded down."""

    key: ClassVar = "leech"
    once: ClassVar = True
    leech: Annotated[float, Meta(gt=0, le=10)]

    @property
    def needs_a_user(self) -> str:
        return "it heals the user"

    def describe(self) -> str:
        return f"the user regains {self.leech:.0%} of the damage"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        user = log[use.user or name]
        blows = (event for event in reversed(log.events) if isinstance(event, Attacked))
        dealt = next((blow.damage for blow in blows if blow.unit == user.name), 0)
        if user.standing and (amount := min(int(dealt * self.leech), user.max_hp - user.hp)):
            text, hp = f"{use.name.capitalize()}: {user.name} regains {amount}.", user.hp + amount
            log.emit(Healed(unit=user.name, amount=amount, hp=hp, text=text, rules=(use.cited,)))

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        user = forecast.state.units[use.user or target.name]
        dealt = forecast.outcomes.get(target.name, Expected()).damage
        forecast.add(user, Expected(healing=min(dealt * self.leech, user.max_hp - user.hp)))


class Surge(Step, frozen=True, kw_only=True, dict=True):
    """After a hit: each of its dice that showed its highest face adds another such die."""

    key: ClassVar = "surge"
    harmful: ClassVar = True
    surge: str
    most: Figure = "casting"

    def __post_init__(self) -> None:
        read_amounts(self.surge)

    def describe(self) -> str:
        return f"each highest face adds {self.surge}, up to {FIGURES[self.most]} times"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        (die, kind), *_ = read_amounts(self.surge)
        blow = next((one for one in reversed(log.events) if isinstance(one, Attacked)), None)
        rolls = [roll for roll in blow.rolls if roll.purpose == "damage"] if blow else []
        due, faces = sum(roll.faces.count(die.sides) for roll in rolls), list[int]()
        while len(faces) < min(due + faces.count(die.sides), use.figure(log.state, self.most)):
            faces.append(log.roll(use.user or name, "damage", Dice(1, die.sides)).total)
        if faces:
            deal(log, use, name, [(sum(faces), kind)])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        (die, kind), *_ = read_amounts(self.surge)
        dice = use.figure(forecast.state, "cantrip") / (die.sides - 1)
        dice = max(0, min(dice, use.figure(forecast.state, self.most)))
        mean = mean_taken(die, use.effects.taking(target, kind))
        forecast.add(target, Expected(damage=chance * dice * mean))


class RaiseHealth(Step, frozen=True, kw_only=True, dict=True):
    """Raises the target's hit point maximum and its hit points, for the rest of the fight."""

    key: ClassVar = "raise_hp"
    raise_hp: Annotated[int, Meta(ge=1, le=999)]
    upcast: Annotated[int, Meta(ge=0, le=999)] = 0

    def describe(self) -> str:
        more = f" ({self.upcast} more for each higher slot)" if self.upcast else ""
        return f"its hit points and their maximum rise by {self.raise_hp}{more}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        points = self.raise_hp + self.upcast * use.upcast
        most = log[name].max_hp + points
        text = f"{name}'s hit point maximum rises to {most}."
        log.emit(MaximumRaised(unit=name, max_hp=most, text=text, rules=(use.cited,)))
        Heal(heal=points).run(log, use, name)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        forecast.add(target, Expected(healing=chance * (self.raise_hp + self.upcast * use.upcast)))


class Banish(Step, frozen=True, kw_only=True, dict=True):
    """Takes the target off the board for this long. It comes back where it was, or nearby."""

    key: ClassVar = "banish"
    harmful: ClassVar = True
    banish: str

    def __post_init__(self) -> None:
        if not read_duration([self.banish]).rounds:
            raise BadInput('give a time, as in banish = "1 minute".').about("banish")

    def describe(self) -> str:
        return f"it is off the board for {self.banish}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        if log[name].standing:
            back = use.effects.resolver.now(log.state) + read_duration([self.banish]).rounds
            until = Until(round=back, concentration=use.concentration)
            log.give(name, Status(ABSENT, use.user, until=until), f"{name} vanishes.", use.cited)
            use.effects.resolver.displaced(log, log[name])

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        forecast.add(target, Expected(turns=-_ROUNDS_AWAY).likely(ABSENT, chance))


class Distract(Step, frozen=True, kw_only=True, dict=True):
    """The target stops concentrating."""

    key: ClassVar = "distract"
    harmful: ClassVar = True
    distract: bool

    def describe(self) -> str:
        return "it loses concentration"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        end_concentration(use.effects, log, name)


class Counter(Step, frozen=True, kw_only=True, dict=True):
    """On "other casts": the spell does nothing, and spends its action but no slot."""

    key: ClassVar = "counter"
    harmful: ClassVar = True
    counter: bool

    def describe(self) -> str:
        return "the spell that it is casting does nothing"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        log.gain(name, COUNTERED, f"{name}'s spell is countered.", use.cited)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        forecast.add(target, Expected(turns=-1).likely(COUNTERED, chance))


class Dispel(Step, frozen=True, kw_only=True, dict=True):
    """Ends the spells on the targets and over the area. One above its own level takes a check."""

    key: ClassVar = "dispel"
    once: ClassVar = True
    dispel: bool

    def describe(self) -> str:
        return (
            "each spell there ends; one of a higher level than this needs a d20, plus the user's "
            f"casting modifier, of {_DISPEL_DC} plus its level"
        )

    def run(self, log: EventLog, use: Use, name: str) -> None:
        for zone in self._zones(log.state, use):
            if self._works(log, use, zone.name, zone.cast):
                end_zone(use.effects, log, zone, f"{zone.title} is dispelled.")
        for target in use.targets:
            for status in log[target].statuses:
                if self._works(log, use, status.id, status.cast):
                    log.end(target, status, f"{target} is no longer {short(status.id)}.", use.cited)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        state = forecast.state
        for zone in self._zones(state, use):
            step, own = at_work(use.effects, zone)
            step.foresee_staying(forecast, own, zone, -chance * self._odds(state, use, zone.cast))
        for unit in map(state.units.__getitem__, use.targets):
            for status in unit.statuses:
                if odds := self._odds(state, use, status.cast):
                    worth = use.effects.worth(state, unit, status)
                    forecast.add(unit, worth.likely(status.id, -chance * odds))

    def _zones(self, state: State, use: Use) -> list[Zone]:
        return [zone for zone in state.zones if not zone.filled.isdisjoint(use.squares)]

    def _needs(self, state: State, use: Use, cast: Casting) -> int:
        return _DISPEL_DC + cast.level - use.figure(state, "casting")

    def _odds(self, state: State, use: Use, cast: Casting | None) -> float:
        if cast is None or cast.level <= use.level:
            return 1 if cast else 0
        return max(0, min(1, (21 - self._needs(state, use, cast)) / 20))

    def _works(self, log: EventLog, use: Use, what: str, cast: Casting | None) -> bool:
        if cast is None or cast.level <= use.level:
            return cast is not None
        face = log.roll(use.user or use.name, "dispel", Dice(1, 20)).total
        needs = self._needs(log.state, use, cast)
        log.note(use.user, f"Dispelling {what}: {face}, and it needs {needs}.", use.cited)
        return face >= needs
