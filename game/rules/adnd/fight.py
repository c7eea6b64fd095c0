"""One encounter's ground rules."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from game.effects import amounts
from game.effects.arena import EffectsArena
from game.engine.dice import D20, Dice
from game.engine.event_log import EventLog
from game.engine.events import Modifier
from game.engine.previews import Expected
from game.engine.state import Item, State
from game.engine.unit import DOWN, Unit
from game.grid.lengths import FOOT
from game.grid.ruler import Space
from game.grid.sight import View
from game.grid.squares import Box, Square, footprint, overlapping
from game.grid.terrain import Terrain
from game.lazy import cached_property
from game.mechanics.arena import Place
from game.mechanics.strike import total
from game.rules.adnd import heights
from game.rules.adnd.heights import STRIKING_RANGE
from game.rules.adnd.rates import SEGMENTS, Rates
from game.rules.adnd.sheet import Options, Sheet

ADVANTAGE = 4
"""What it is worth on a d20."""
_ROOM = {"tiny": 1, "small": 1, "medium": 1, "large": 3, "huge": 3, "gargantuan": 3}


def exhaustion(unit: Unit) -> int:
    """How many levels it has."""
    return max(1, int(unit.count("exhaustion"))) if unit.has("exhausted") else 0


def drained(unit: Unit) -> float:
    """How many levels it has lost."""
    return unit.count("drained")


def now(state: State) -> int:
    """The round by the clock, which also counts the minutes of exploring."""
    return int(minute(state)) + 1


def minute(state: State) -> float:
    """The clock. A round is a minute."""
    return state.tally.get("minute", 0)


def round_length(state: State) -> int:
    """In segments. Those of surprise come before the round's own ten."""
    return SEGMENTS + int(state.tally.get("surprise", 0))


def chance_of(faces: int) -> float:
    """That a d20 shows one of so many faces."""
    return max(0, min(20, faces)) / 20


def _falling(feet: float) -> Dice:
    return Dice(min(20, int(feet // 10)), 6)


@dataclass(frozen=True, eq=False)
class Fight(EffectsArena):
    options: Options
    sheets: Mapping[str, Sheet]
    _rates: dict[tuple[object, ...], Rates] = field(default_factory=dict, repr=False)

    def able(self, unit: Unit) -> bool:
        """Whether it can take orders, and so holds its neighbours in melee."""
        return unit.standing and not unit.is_unmet and not self.effects.cannot(unit, "act")

    @property
    def remembers_ground(self) -> bool:
        """An exploring party must map it."""
        return not self.options.explore

    def helpless(self, unit: Unit) -> bool:
        return unit.has(DOWN) or bool(self.effects.cannot(unit, "act"))

    def strikes_freely(self, unit: Unit, mover: Unit) -> bool:
        """Whether it could make a free attack on the mover."""
        cannot = self.effects.cannot
        return self.able(unit) and not cannot(unit, "react") and not cannot(mover, "provoke")

    def rates(self, unit: Unit) -> Rates:
        scenario, effects = self.scenario, self.effects
        speed = effects.changes(scenario.start, unit, "speed")
        key = unit.sheet, unit.conditions, speed, exhaustion(unit), unit.count("load")
        if key not in self._rates:
            sheet, traits = self.sheets[unit.sheet], frozenset(effects.traits(unit).names)
            granted = effects.traits(unit).speeds
            self._rates[key] = Rates(
                sheet, self.options, scenario.outdoors, scenario.square, traits, *key[2:], granted
            )
        return self._rates[key]

    def flies(self, unit: Unit) -> bool:
        return bool(self.sheets[unit.sheet].fly) or "fly" in dict(self.effects.traits(unit).speeds)

    def pounds(self, item: Item) -> float:
        return self._weights[item.name] if item.weight is None else item.weight

    def ranged(self, feet: float) -> float:
        """A range in squares. Outdoors, its feet become yards."""
        return feet * FOOT * (3 if self.scenario.outdoors else 1) / self.scenario.square

    @cached_property
    def horizon(self) -> float:
        """A party that explores a map with no `lighting` sees as far as the option `light` says."""
        if self.options.explore and self.scenario.lighting.is_bright:
            return self.ranged(self.options.light)
        return math.inf

    @cached_property
    def reach(self) -> int:
        """Striking range, in squares."""
        return max(1, self.squares(STRIKING_RANGE))

    def space_at(self, unit: Unit, at: Square) -> Space:
        return heights.space_at(self._ruler, footprint(at, unit.span), unit.elevation)

    def ground(self, body: Box) -> int:
        """The level at which a footprint stands or floats."""
        return self._ruler.on_ground(body).base

    def bed(self, body: Box) -> int:
        return heights.bed(self._ruler, body)

    def touches(self, body: Box, terrain: Terrain) -> bool:
        """Any square of a footprint counts."""
        return heights.touches(self.scenario.board, body, terrain)

    def airborne(self, unit: Unit) -> bool:
        return unit.elevation is not None and self.altitude(unit) > 0 and not unit.has("climbing")

    def view(self, state: State, viewer: Place, target: Place) -> View:
        return heights.view(self.scenario.ruler(state), self.space(viewer), self.space(target))

    def can_strike(self, state: State, striker: Place, reach: int, target: Place) -> bool:
        if reach > self.reach:
            return self.in_range(state, striker, target) or super().can_strike(
                state, striker, reach, target
            )
        ruler = self.scenario.ruler(state)
        return heights.in_striking_range(ruler, reach, self.space(striker), self.space(target))

    def in_range(self, state: State, one: Place, other: Place) -> bool:
        return self.can_strike(state, one, self.reach, other)

    def ring(
        self, state: State, enemy: Place, span: int = 1, elevation: int | None = None
    ) -> frozenset[Square]:
        """Where a unit of this span and elevation would be within striking range of `enemy`."""
        ruler = self.scenario.ruler(state)
        return heights.ring(ruler, self.reach, self.space(enemy), span, elevation)

    def within_range(self, state: State, unit: Unit) -> list[Unit]:
        apart, reach = unit.footprint.apart, self.reach
        return [
            enemy
            for enemy in state.enemies(unit)
            if apart(enemy.footprint) <= reach and self.in_range(state, unit, enemy)
        ]

    def melee(self, state: State, unit: Unit) -> list[Unit]:
        """The enemies that it is in melee with."""
        return list(filter(self.able, self.within_range(state, unit)))

    def crowded(self, state: State, unit: Unit, friends: Mapping[str, Box]) -> set[Square]:
        """Where it may pass but has no room to stop, with its friends on these footprints."""
        room = 3 * (self.scenario.square // STRIKING_RANGE) ** 2 - self._bulk[unit.sheet]
        taken: dict[Square, int] = {}
        for name, body in friends.items():
            for at in overlapping(body, unit.span):
                taken[at] = taken.get(at, 0) + self._bulk[state.units[name].sheet]
        full = {at for at, bulk in taken.items() if bulk > room}
        for enemy in state.enemies(unit):
            full |= overlapping(enemy.footprint, unit.span)
        return full

    def check_chance(self, state: State, unit: Unit, ability: str, modifier: int = 0) -> float:
        return chance_of(self._check_score(state, unit, ability, modifier)[0])

    def check(self, log: EventLog, name: str, ability: str, modifier: int, rule: str) -> bool:
        """Roll d20 at or under an ability."""
        score, reasons = self._check_score(log.state, log[name], ability, modifier)
        face = log.roll(name, ability, D20).total
        verdict = "passes" if face <= score else "fails"
        text = f"{name} {verdict} a {ability.capitalize()} check: {face} against {score}."
        log.note(name, text, *self.book.ids(rule, "check"), *(reason.rule for reason in reasons))
        return face <= score

    def _check_score(
        self, state: State, unit: Unit, ability: str, modifier: int
    ) -> tuple[int, list[Modifier]]:
        changes = self.effects.changes(state, unit, "check", None, (ability,))
        if changes.fails:
            return 0, [changes.fails]
        reasons = changes.as_points(ADVANTAGE)
        return self.sheets[unit.sheet].score(ability) + modifier + total(reasons), reasons

    def expected_fall(
        self, unit: Unit, onto: Box, feet: float, chance: float
    ) -> dict[str, Expected]:
        if self.touches(onto, Terrain.WATER):
            return {}
        taken = partial(self.effects.suffered, unit, kind="bludgeoning")
        damage = chance * amounts.mean(_falling(feet), taken)
        return {unit.name: Expected(damage, statuses={"prone": chance})}

    def fall(self, log: EventLog, name: str, feet: float) -> None:
        if (dice := _falling(feet)).number:
            rolled = log.roll(name, "fall", dice).total
            damage = self.effects.suffered(log[name], rolled, "bludgeoning")
            text = f"{name} falls {feet:g} ft and takes {damage}."
            self.hurt(log, name, damage, text, self.book.id("fall"), kind="bludgeoning")
        if log[name].standing:
            log.gain(name, "prone", f"{name} lands prone.", self.book.id("fall"))

    @cached_property
    def _weights(self) -> dict[str, float]:
        """Of all that could come to lie on the map."""
        found: dict[str, float] = {}
        for sheet in self.sheets.values():
            found |= sheet.rows.item | {name: row.weight for name, row in sheet.rows.weapon.items()}
        return found

    @cached_property
    def _bulk(self) -> dict[str, int]:
        return {
            name: 3 if "mounted" in sheet.abilities else _ROOM[sheet.size]
            for name, sheet in self.sheets.items()
        }
