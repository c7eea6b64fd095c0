"""A player's choices for a battle. Changing one keeps as much of the others as can be kept."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from msgspec import Struct

from game.battles.battle import Battle, Placed, kinds_that_fit, new_battle
from game.battles.evening import lead
from game.battles.objectives import SIDES
from game.battles.pairing import fair_battle
from game.battles.places import Place
from game.battles.prices import USUAL_POINTS, PriceList, price_list
from game.battles.warbands import Warband, ready_warbands
from game.errors import BadInput

BUDGETS = 100, 150, 200, 250, 300, 400, 500
"""All of these are fought on maps of one size."""
_HANDY, _DRAWS = 8, 10
"""The most units a side in a short fight at the usual points, and the pairs drawn to find one."""


@dataclass(frozen=True)
class Choices:
    battle: Battle
    place: Place
    points: int
    seed: int
    swapped: bool = False
    """Whether blue has the end at which red started."""

    def warband(self, side: str) -> Warband:
        return self.battle.warbands[SIDES.index(side)]

    def ready(self) -> list[Warband]:
        """One that the map has no room for is raised on a smaller budget."""
        prices, field = self.battle.prices, self.battle.field
        found: dict[str, Warband | None] = {}
        for points in (self.points, *(less for less in reversed(BUDGETS) if less < self.points)):
            for warband in ready_warbands(prices, points, self.recruits()):
                filled = sum(prices.span(kind, field.square) ** 2 for kind in warband.kinds)
                fitting = warband if filled <= field.ends.room else None
                found[warband.name] = found.get(warband.name) or fitting
            if all(found.values()):
                break
        return [warband for warband in found.values() if warband]

    def recruits(self) -> tuple[str, ...]:
        return kinds_that_fit(self.battle.prices, self.battle.field)

    def is_ready_made(self, warband: Warband) -> bool:
        return any(theme.name == warband.name for theme in self.battle.prices.themes)

    def can_field(self, warband: Warband) -> bool:
        known = set(warband.kinds) <= set(self.recruits())
        return known and warband.points(self.battle.prices) <= self.points

    def with_warband(self, side: str, warband: Warband) -> "Choices":
        return self._with([warband if other == side else self.warband(other) for other in SIDES])

    def with_objective(self, objective: str) -> "Choices":
        return replace(self, battle=replace(self.battle, objective=objective))

    def with_ground(self, place: Place, points: int) -> "Choices":
        """A warband that the map or the budget does not allow gives way to a ready one."""
        was, prices = self.battle, self.battle.prices
        names = [warband.name for warband in was.warbands]
        spare = (theme for theme in prices.themes if theme.name not in names)
        themes = [
            prices.theme(warband.name) if self.is_ready_made(warband) else next(spare)
            for warband in was.warbands
        ]
        try:
            battle = fair_battle(prices, place.field, points, self.seed, was.objective, themes)
        except BadInput:  # These may be too many for the map, where others are not.
            battle = fair_battle(prices, place.field, points, self.seed, was.objective)
        fresh = Choices(battle, place, points, self.seed)
        if points == self.points and all(map(fresh.can_field, was.warbands)):
            with suppress(BadInput):
                return fresh._with(was.warbands)
        for side, warband in zip(SIDES, was.warbands, strict=True):
            if not self.is_ready_made(warband) and fresh.can_field(warband):
                fresh = fresh.with_warband(side, warband)
        return fresh

    def evened(self, edge: float) -> "Choices | None":
        """Given blue's `edge`, an evener pair of the same ready warbands, if there is one."""
        was, prices = self.battle, self.battle.prices
        if not all(map(self.is_ready_made, was.warbands)):
            return None
        themes = [prices.theme(warband.name) for warband in was.warbands]
        with suppress(BadInput):  # A small budget may have nothing to give up.
            new = fair_battle(
                prices, was.field, self.points, self.seed, was.objective, themes, edge
            )
            if abs(lead(new) + edge) < abs(lead(was) + edge):
                return replace(self, battle=new)
        return None

    def rematch(self) -> "Choices":
        return replace(self, battle=self.battle.swapped(), swapped=not self.swapped)

    def _with(self, warbands: Sequence[Warband]) -> "Choices":
        was = self.battle
        battle = new_battle(was.prices, was.field, warbands, was.objective, self.seed)
        return replace(self, battle=battle)


def fair_choices(
    prices: PriceList, place: Place, points: int, objective: str, seed: int
) -> Choices:
    return Choices(fair_battle(prices, place.field, points, seed, objective), place, points, seed)


def handy_choices(
    prices: PriceList, place: Place, points: int, objective: str, seed: int
) -> Choices:
    """Fair ones with few enough units for a short fight, so no hordes."""
    drawn = []
    for number in range(_DRAWS):
        drawn.append(fair_choices(prices, place, points, objective, seed + number))
        if _most_units(drawn[-1]) * USUAL_POINTS <= _HANDY * max(points, USUAL_POINTS):
            break
    return min(drawn, key=_most_units)


def _most_units(choices: Choices) -> int:
    return max(len(warband.kinds) for warband in choices.battle.warbands)


def own_warband(prices: PriceList, kinds: Sequence[str]) -> Warband:
    """One that a player has recruited. The dearest unit leads."""
    listed = sorted(kinds, key=lambda kind: (-prices.price(kind), kind))
    name = f"The {listed[0].title()}'s Company" if listed else "A new warband"
    return Warband(name, "Your own choice of recruits.", tuple(listed))


class Stored(Struct, frozen=True):
    """`Choices` as plain data."""

    rules: str
    place: Place
    points: int
    seed: int
    swapped: bool
    objective: str
    warbands: tuple[Warband, Warband]
    units: tuple[Placed, ...]


def stored(choices: Choices) -> Stored:
    battle = choices.battle
    about = choices.place, choices.points, choices.seed, choices.swapped, battle.objective
    return Stored(battle.prices.system.name, *about, battle.warbands, battle.units)


def restored(plain: Stored) -> Choices:
    """Raises `BadInput` if its rules, map or recruits are no longer to be had."""
    field = plain.place.field.swapped() if plain.swapped else plain.place.field
    battle = new_battle(price_list(plain.rules), field, plain.warbands, plain.objective, plain.seed)
    as_placed = replace(battle, units=plain.units)
    same = [unit.kind for unit in plain.units] == [unit.kind for unit in battle.units]
    if same and not any(as_placed.refusal(unit.name, unit.at) for unit in plain.units):
        battle = as_placed
    return Choices(battle, plain.place, plain.points, plain.seed, plain.swapped)
