"""What an action usually does to a unit, found by previewing it once with the two alone.

The answers depend on the scenario and on nothing that happens in a game, so all its games share
them. They are guesses: the one order that looks best is previewed again where the units stand.
"""

import math
from collections.abc import Iterator
from functools import cache
from itertools import islice
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.offers import Shape
from game.engine.orders import Order
from game.engine.previews import Expected
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.grid.squares import COMPASS, WAYS, Square, bearing, square_name
from game.grid.steps import fits
from game.lazy import cached_property

EVEN = 0.5
"""The chance to hit that is assumed where no preview gives one."""


class Trial(NamedTuple):
    expected: Expected
    """For its target."""
    chance: float | None
    most_targets: int


class Trials:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._cast = dict(scenario.start.units)
        self._known: dict[tuple[str, str, str, int], Trial | None] = {}
        self._provoking: dict[tuple[str, str, bool], bool] = {}
        self._accuracy: dict[str, float] = {}
        self._attacks: dict[tuple[str, str, str, str, int], tuple[float, float]] = {}
        self._attack = cache(self._try_attack)
        self._help = cache(self._try_help)

    def of(self, user: Unit, action: str, target: Unit, gap: int = 1) -> Trial | None:
        """From `gap` squares away. None if it cannot be done just like that."""
        key = self._part(user), action, self._part(target), gap
        if key not in self._known:
            self._known[key] = self._run(*key)
        return self._known[key]

    def _part(self, unit: Unit) -> str:
        """The name of the one that plays it. One that is new or has changed has a stand-in."""
        if not (unit.origin or unit.form or unit.home):
            return self.twins[unit.name]
        name, model = f"{unit.sheet} of {unit.side}", self._scenario.model_of(unit)
        origin, at = unit.origin or unit.name, next(iter(self._cast.values())).at
        self._cast[name] = replace(
            model, name=name, side=unit.side, origin=origin, form=unit.form, at=at, span=1
        )
        return name

    def chance(self, user: Unit, target: Unit, gap: int = 1) -> float:
        """To hit it with a weapon."""
        return self.attack(user, target, gap)[0]

    def attack(self, user: Unit, target: Unit, gap: int = 1) -> tuple[float, float]:
        """The chance to hit it with a weapon, and the share of the usual damage that it takes."""
        key = user.sheet, user.side, target.sheet, target.side, gap
        if (found := self._attacks.get(key)) is None:
            found = self._attacks[key] = self._attack(self._part(user), self._part(target), gap)
        return found

    def _try_attack(self, user: str, target: str, gap: int) -> tuple[float, float]:
        arms = self._scenario.rules.arms(self._cast[user])
        arms = arms.weapons or arms
        shot = gap > 1 and arms.range > arms.reach
        usual = arms.shot / arms.shots if shot else arms.blow / arms.blows
        for action in self._scenario.system.purposes.strike:
            trial = self._run(user, action, target, arms.reach + 1 if shot else gap)
            if trial and trial.chance and usual:
                return trial.chance, trial.expected.damage / trial.chance / usual
        return EVEN, 1

    def help(self, user: Unit, fallen: Unit) -> list[tuple[str, Expected]]:
        """Each way of tending a fallen friend, with what it would do."""
        # With the two alone, whoever gave it a status is not there.
        own = tuple([status.id for status in fallen.statuses if not status.source])
        return self._help(self._part(user), self._part(fallen), own)

    def _try_help(self, user: str, name: str, own: tuple[str, ...]) -> list[tuple[str, Expected]]:
        if name == user:  # One unit cannot play both.
            name = next((one for one, twin in self.twins.items() if one != twin == user), name)
        found = []
        for state in islice(self._stagings(user, name, 1), 1):
            patient = replace(state.units[name], hp=0, statuses=tuple(map(Status, own)))
            units = {**state.units, name: patient}
            decision = self._scenario.rules.rehearse(replace(state, units=units), user)
            for way in self._scenario.system.purposes.tend:
                if (action := decision.by_name.get(way)) and decision.applies(action):
                    preview = decision.plan(action, Order(user, way, name)).preview
                    if preview.allowed and name in preview.outcomes:
                        found.append((way, preview.outcomes[name]))
        return found

    def accuracy(self, user: Unit) -> float:
        """The share of its weapons' damage that tells, over the first few kinds of enemy."""
        name = self._part(user)
        if name not in self._accuracy:
            units = self._scenario.start.units
            kinds = (units[twin] for twin in dict.fromkeys(self.twins.values()))
            enemies = list(islice((unit for unit in kinds if unit.side != user.side), 3))
            gap = 2 if self._scenario.rules.arms(self._cast[name]).shoots else 1
            shares = [math.prod(self.attack(user, enemy, gap)) for enemy in enemies]
            self._accuracy[name] = mean(shares or [EVEN])
        return self._accuracy[name]

    def provokes(self, mover: Unit, other: Unit, *, toward: bool) -> bool:
        """Whether walking up to the other draws its blow, or else walking away from beside it."""
        key = self._part(mover), self._part(other), toward
        if key not in self._provoking:
            self._provoking[key] = self._walk(*key)
        return self._provoking[key]

    def _walk(self, mover: str, other: str, toward: bool) -> bool:
        steps = 2 if toward else -2
        for state in self._stagings(mover, other, 3 if toward else 1):
            (x, y), body = state.units[mover].at, state.units[mover].footprint
            dx, dy = COMPASS[bearing(body, state.units[other].footprint)]
            if self._scenario.board.box.holds(to := (x + steps * dx, y + steps * dy)):
                decision = self._scenario.rules.rehearse(state, mover)
                for name in self._scenario.system.purposes.walk:
                    if (action := decision.by_name.get(name)) and decision.applies(action):
                        preview = decision.plan(action, Order(mover, name, square_name(to))).preview
                        if preview.allowed:
                            return bool(preview.provokes)
        return not toward

    @cached_property
    def twins(self) -> dict[str, str]:
        """For each unit, the first on its side that is just like it."""
        firsts: dict[object, list[str]] = {}
        sheets, twins = self._scenario.sheets, {}
        for name, unit in self._scenario.start.units.items():
            alike = firsts.setdefault((unit.side, unit.kind, unit.statuses), [])
            twins[name] = next((other for other in alike if sheets[other] == sheets[name]), name)
            if twins[name] == name:
                alike.append(name)
        return twins

    def _run(self, user: str, name: str, target: str, gap: int) -> Trial | None:
        for state in islice(self._stagings(user, target, gap), 3):
            decision = self._scenario.rules.rehearse(state, user)
            action = decision.by_name.get(name)
            if action is None or not decision.applies(action):
                return None
            order = Order(user, name, None if action.shape is Shape.NONE else target)
            if (preview := decision.plan(action, order).preview).allowed:
                several = action.shape is Shape.UNIT and action.most_targets > 1
                most = decision.offer(action).most_targets if several else 1
                return Trial(preview.outcomes.get(target, Expected()), preview.chance, most)
        return None

    def _stagings(self, user: str, target: str, gap: int) -> Iterator[State]:
        """The user on its starting square, and the target on each side of it in turn."""
        start = self._scenario.start
        first, second = _on_stage(self._cast[user]), _on_stage(self._cast[target])
        if first.side == second.side:
            second = replace(second, hp=max(1, second.hp // 3))
        for at in [first.at] if user == target else self._round(first, second, gap):
            units = {**self._off_stage, user: first, target: replace(second, at=at)}
            yield replace(start, units=units, links=(), zones=())

    def _round(self, user: Unit, target: Unit, gap: int) -> Iterator[Square]:
        board, (x, y) = self._scenario.board, user.at
        ruler = self._scenario.ruler(self._scenario.start)
        steps = {-1: 1 - gap - target.span, 0: 0, 1: user.span - 1 + gap}
        squares = [(x + steps[dx], y + steps[dy]) for dx, dy in WAYS]
        spaces = {
            at: ruler.on_ground(replace(target, at=at).footprint)
            for at in squares
            if board.box.holds(at) and fits(board, at, target.span)
        }
        eye = ruler.on_ground(user.footprint)
        return iter(sorted(spaces, key=lambda at: ruler.view(eye, spaces[at])))

    @cached_property
    def _off_stage(self) -> dict[str, Unit]:
        units = self._scenario.start.units
        return {name: replace(unit, statuses=(Status(ABSENT),)) for name, unit in units.items()}


def _on_stage(unit: Unit) -> Unit:
    return replace(unit.without(HIDDEN, ABSENT), elevation=None, facing=None)
