"""What each enemy could do to one unit on its next turn, square by square.

The figures are the rules' own previews of the enemy's best attack, made with the two of them alone
on the board. So they count armour, statuses, range, cover and charging, but not flanking.
"""

from collections.abc import Generator, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.arms import BLOWS, HAND_TO_HAND, Way
from game.engine.offers import Offer, Shape
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.engine.view import without
from game.grid.squares import Box, Square
from game.lazy import Gradual, cached_property

GRADES = {"mild": 0.0, "serious": 1 / 3, "deadly": 2 / 3}
"""Each begins at this share of the health that the unit has left."""

_MOST_POWERS, _MOST_TRIES = 2, 4


class Attack(NamedTuple):
    by: str
    how: str
    """A `Way`, or the name of an ability."""
    damage: float
    """On average, misses included."""


def grade(damage: float, health: int) -> str:
    """Of a square that can be attacked.

    >>> [grade(damage, 12) for damage in (0, 3.9, 4, 8, 30)]
    ['mild', 'mild', 'serious', 'deadly', 'deadly']
    """
    return [word for word, least in GRADES.items() if damage >= least * max(1, health)][-1]


class Harm:
    """`state` is the view of the unit's side."""

    def __init__(self, scenario: Scenario, state: State, unit: Unit) -> None:
        self.scenario, self.state, self.unit = scenario, state, unit
        self._ranges: dict[str, Mapping[Square, Way]] = {}

    @cached_property
    def _vacated(self) -> State:
        """The unit will have moved by then, so it must not shield the squares behind it."""
        return without(self.state, {self.unit.name})

    def range_of(self, enemy: Unit) -> Mapping[Square, Way]:
        """The squares that it could attack, and how."""
        if enemy.name not in self._ranges:
            self._ranges[enemy.name] = self.scenario.rules.danger(self._vacated, enemy)
        return self._ranges[enemy.name]

    def range_in_steps(self, enemy: Unit) -> Generator[None, None, Mapping[Square, Way]]:
        if isinstance(squares := self.range_of(enemy), Gradual):
            yield from squares.in_steps()
            return squares.whole
        return squares

    def moves_of(self, enemy: Unit) -> set[Square]:
        """The squares that it could cover with one ordinary move."""
        ends = {enemy.at}
        for offer in self._walks(enemy):
            most = offer.band
            ends.update(at for at, cost in offer.squares.items() if not most or cost <= most)
        return {at for end in ends for at in Box(*end, enemy.span, enemy.span).squares()}

    def _walks(self, enemy: Unit) -> Iterator[Offer]:
        decision = self.scenario.rules.rehearse(self._vacated, enemy.name)
        for name in self.scenario.system.purposes.walk:
            if (action := decision.by_name.get(name)) and decision.applies(action):
                yield decision.offer(action)

    def _chances_to_close(self, enemy: Unit) -> dict[Square, float]:
        """Where dice set how far it goes: of getting beside each square."""
        odds = {at: chance for offer in self._walks(enemy) for at, chance in offer.odds.items()}
        ends = sorted((odds | {enemy.at: 1.0}).items(), key=lambda end: end[1]) if odds else []
        span = enemy.span
        return {
            at: chance for end, chance in ends for at in Box(*end, span, span).grown(1).squares()
        }

    def attacks_by(self, enemy: Unit) -> Generator[None, None, dict[Square, Attack]]:
        """It pauses often, so that the window can share the work among frames."""
        squares = yield from self.range_in_steps(enemy)
        yield
        if not squares:
            return {}
        duel, found = _Duel(self, enemy), {}
        beside = yield from duel.beside(squares)
        afar = yield from duel.from_afar(squares)
        # For a shot that it must first move to make, which no preview from here can show.
        weakest = min((attack.damage for attack in afar.values()), default=beside.damage)
        usual = {how: Attack(enemy.name, how, weakest) for how in set(squares.values())}
        for how in BLOWS:
            usual[how] = beside._replace(how=how) if beside.how in HAND_TO_HAND else beside
        chances = self._chances_to_close(enemy) if self.scenario.rules.arms(enemy).rolled else {}
        for at, how in squares.items():
            attack, direct = usual[how], afar.get(at)
            if how in HAND_TO_HAND and at in chances:
                attack = attack._replace(damage=attack.damage * chances[at])
            walks_up = how in HAND_TO_HAND and (not direct or attack.damage >= direct.damage)
            found[at] = attack if walks_up or not direct else direct
        return found

    @cached_property
    def off_stage(self) -> dict[str, Unit]:
        """Everybody as if absent, but for those who light the scene."""
        bearers, away = {light.holder for light in self.state.lights}, (Status(ABSENT),)
        units = self.state.units.items()
        return {
            name: one if name in bearers else replace(one, statuses=away) for name, one in units
        }


class _Duel:
    """The enemy where it stands, and the unit on one square after another."""

    def __init__(self, harm: Harm, enemy: Unit) -> None:
        scenario, state = harm.scenario, harm.state
        self._scenario, self._state, self._enemy = scenario, state, enemy
        self._target = replace(harm.unit.without(HIDDEN), elevation=None, span=1)
        self._links = tuple(
            link
            for link in state.links
            if enemy.name in (link.unit, link.other)
            if state.units[link.unit].side == state.units[link.other].side
        )
        crew = {name: state.units[name] for link in self._links for name in (link.unit, link.other)}
        self._others = harm.off_stage | crew
        self._arms = scenario.rules.arms(enemy)
        powers = [one for one in self._arms.powers if one.damage and one.cost == "action"]
        strongest = sorted(powers, key=lambda one: -one.damage)[:_MOST_POWERS]
        farthest = sorted(powers, key=lambda one: -one.range - one.size)[:1]
        self._powers = {power.action: power for power in (*strongest, *farthest)}

    def _gap(self, at: Square) -> int:
        return self._enemy.footprint.apart(Box(*at))

    def beside(self, squares: Mapping[Square, Way]) -> Generator[None, None, Attack]:
        """What it does at close quarters, having come down if it is in the air."""
        enemy = replace(self._enemy, elevation=None)
        near = enemy.footprint.grown(self._arms.reach).squares()
        places = [at for at in near if at in squares and self._gap(at)]
        places = sorted(places, key=self._gap)
        for at in [*places[:_MOST_TRIES], *places[_MOST_TRIES:][-1:]]:
            if attack := (yield from self._best(enemy, at, Way.MELEE)):
                return attack
        # The rules allow no trial, so the odds are taken to be even.
        return Attack(enemy.name, Way.MELEE, self._arms.blow / 2)

    def from_afar(
        self, squares: Mapping[Square, Way]
    ) -> Generator[None, None, dict[Square, Attack]]:
        """Its shots and charges. Squares in the same cover at the same distance fare alike."""
        enemy, arms, scenario = self._enemy, self._arms, self._scenario
        shoots = bool(arms.range or self._powers)
        gaps = {at: self._gap(at) for at, how in squares.items() if shoots or how == Way.CHARGE}
        if not gaps:
            return {}
        ruler = scenario.ruler(self._state)
        views = ruler.in_sight(scenario.space(enemy), max(gaps.values())) if shoots else {}
        alike: dict[object, dict[float, list[Square]]] = {}
        for at, gap in gaps.items():
            if gap > arms.reach and (at in views or squares[at] == Way.CHARGE):
                key = squares[at] == Way.CHARGE, views.get(at), scenario.board.level_at(at)
                far = scenario.geometry.distance(enemy.footprint, Box(*at))
                alike.setdefault(key, {}).setdefault(far, []).append(at)
        yield
        found: dict[Square, Attack] = {}
        for by_distance in alike.values():
            rings = [by_distance[far] for far in sorted(by_distance)]
            attacks = yield from self._along([ring[0] for ring in rings], squares)
            for ring, attack in zip(rings, attacks, strict=True):
                found |= dict.fromkeys(ring, attack) if attack else {}
        return found

    def _along(
        self, places: list[Square], squares: Mapping[Square, Way]
    ) -> Generator[None, None, list[Attack | None]]:
        """For squares in order of distance. Between two that agree, the rest are not tried."""
        tried: dict[int, Attack | None] = {}
        stretches = [(0, len(places) - 1)]
        while stretches:
            first, last = stretches.pop()
            for number in {first, last} - tried.keys():
                how = squares[places[number]]
                how = Way.SHOT if how in HAND_TO_HAND else how
                tried[number] = yield from self._best(self._enemy, places[number], how)
            if tried[first] == tried[last]:
                tried |= dict.fromkeys(range(first, last), tried[first])
            elif last - first > 1:
                stretches += [(first, (first + last) // 2), ((first + last) // 2, last)]
        return [tried[number] for number in range(len(places))]

    def _best(self, enemy: Unit, at: Square, how: Way) -> Generator[None, None, Attack | None]:
        name, arms = self._target.name, self._arms
        units = {**self._others, enemy.name: enemy, name: replace(self._target, at=at)}
        state = replace(self._state, units=units, links=self._links, intents={})
        decision = self._scenario.rules.rehearse(state, enemy.name)
        attacks = []
        for word in self._actions(how):
            action = decision.by_name.get(word)
            if not action or not decision.applies(action):
                continue
            order = Order(enemy.name, word, None if action.shape is Shape.NONE else name)
            preview = decision.plan(action, order).preview
            if preview.allowed and (expected := preview.outcomes.get(name)):
                if word in self._powers:
                    attacks.append(Attack(enemy.name, action.label.lower(), expected.damage))
                else:
                    times = arms.blows if how in HAND_TO_HAND else arms.shots
                    attacks.append(Attack(enemy.name, how, expected.damage * times))
            yield
        return max(attacks, key=lambda attack: attack.damage, default=None)

    def _actions(self, how: Way) -> Iterator[str]:
        purposes = self._scenario.system.purposes
        yield from purposes.strike
        yield from purposes.charge if how == Way.CHARGE else ()
        yield from self._powers
