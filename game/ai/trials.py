"""What an action usually does to a unit, found by previewing it once with the two alone.

The answers depend on the scenario and on nothing that happens in a game, so all its games share
them. They are guesses: the one order that looks best is previewed again where the units stand.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from statistics import mean

from msgspec import Struct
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


class Trial(Struct, frozen=True):
    expected: Expected
    """For its target."""
    chance: float | None
    most_targets: int


class Trials:
    """Units are named to it by their `part`."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._cast = dict(scenario.start.units)
        self.of: Callable[[str, str, str, int], Trial | None] = cache(self._try)
        self.attack: Callable[[str, str, int], tuple[float, float]] = cache(self._try_attack)
        self.accuracy: Callable[[str], float] = cache(self._try_accuracy)
        self.provokes: Callable[[str, str, bool], bool] = cache(self._try_walk)
        self._help = cache(self._try_help)

    def part(self, unit: Unit) -> str:
        """The name of the one that plays it. One that is new or has changed has a stand-in."""
        if not (unit.origin or unit.form or unit.home):
            return self.twins[unit.name]
        name, model = f"{unit.sheet} of {unit.side}", self._scenario.model_of(unit)
        origin, at = unit.origin or unit.name, next(iter(self._cast.values())).at
        self._cast[name] = replace(
            model, name=name, side=unit.side, origin=origin, form=unit.form, at=at, span=1
        )
        return name

    def _try_attack(self, user: str, target: str, gap: int) -> tuple[float, float]:
        """The chance to hit it with a weapon, and the share of the usual damage that it takes."""
        arms = self._scenario.rules.arms(self._cast[user])
        arms = arms.weapons or arms
        shot = gap > 1 and arms.range > arms.reach
        usual = arms.shot / arms.shots if shot else arms.blow / arms.blows
        for action in self._scenario.system.purposes.strike:
            trial = self._try(user, action, target, arms.reach + 1 if shot else gap)
            if trial and trial.chance and usual:
                return trial.chance, trial.expected.damage / trial.chance / usual
        return EVEN, 1

    def help(self, user: str, fallen: Unit) -> list[tuple[str, Expected]]:
        """Each way of tending a fallen friend, with what it would do."""
        # With the two alone, whoever gave it a status is not there.
        own = tuple([status.id for status in fallen.statuses if not status.source])
        return self._help(user, self.part(fallen), own)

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

    def _try_accuracy(self, user: str) -> float:
        """The share of its weapons' damage that tells, over the first few kinds of enemy."""
        units, unit = self._scenario.start.units, self._cast[user]
        kinds = dict.fromkeys(self.twins.values())
        enemies = islice((kind for kind in kinds if units[kind].side != unit.side), 3)
        gap = 2 if self._scenario.rules.arms(unit).shoots else 1
        return mean([math.prod(self.attack(user, enemy, gap)) for enemy in enemies] or [EVEN])

    def _try_walk(self, mover: str, other: str, toward: bool) -> bool:
        """Whether walking up to the other draws its blow, or else walking away from beside it."""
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

    def _try(self, user: str, name: str, target: str, gap: int) -> Trial | None:
        """An action, from `gap` squares away. None if it cannot be done just like that."""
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
