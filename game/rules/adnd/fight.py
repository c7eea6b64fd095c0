"""One encounter's ground rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.dice import D20, Dice, signed
from game.engine.event_log import EventLog
from game.engine.events import Hurt, Spent
from game.engine.state import DOWN, HIDDEN, State, Unit
from game.grid.lengths import FOOT
from game.grid.ruler import Space
from game.grid.sight import View
from game.grid.squares import Box, Square, footprint
from game.grid.terrain import Terrain
from game.lazy import cached_property
from game.mechanics.arena import Arena, Place
from game.mechanics.strike import fell_if_spent
from game.rules.adnd import heights
from game.rules.adnd.heights import STRIKING_RANGE
from game.rules.adnd.rates import SEGMENTS, Rates
from game.rules.adnd.sheet import Options, Sheet

HELPLESS = ("asleep", "stunned", "stuck")
_UNABLE = frozenset((*HELPLESS, HIDDEN, DOWN))
_ROOM = {"small": 1, "medium": 1, "large": 3, "huge": 3}


def able(unit: Unit) -> bool:
    """Whether it can take orders, and so holds its neighbours in melee."""
    return _UNABLE.isdisjoint(unit.conditions)


def helpless(unit: Unit) -> bool:
    return not unit.standing or any(map(unit.has, HELPLESS))


def exhaustion(unit: Unit) -> int:
    """How many levels it has."""
    return max(1, int(unit.count("exhaustion"))) if unit.has("exhausted") else 0


def minute(state: State) -> float:
    """The clock. A round is a minute."""
    return state.tally.get("minute", 0)


def round_length(state: State) -> int:
    """In segments. Those of surprise come before the round's own ten."""
    return SEGMENTS + int(state.tally.get("surprise", 0))


def check_chance(score: int) -> float:
    return max(0, min(20, score)) / 20


@dataclass(frozen=True, eq=False)
class Fight(Arena):
    options: Options
    sheets: Mapping[str, Sheet]
    _rates: dict[tuple[str, int, bool, float], Rates] = field(default_factory=dict, repr=False)

    def rates(self, unit: Unit) -> Rates:
        key = unit.name, exhaustion(unit), unit.has("swimming"), unit.count("load")
        if key not in self._rates:
            sheet, scenario = self.sheets[unit.name], self.scenario
            self._rates[key] = Rates(
                sheet, self.options, scenario.outdoors, scenario.square, *key[1:]
            )
        return self._rates[key]

    def ranged(self, feet: float) -> float:
        """A range in squares. Outdoors, its feet become yards."""
        return feet * FOOT * (3 if self.scenario.outdoors else 1) / self.scenario.square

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

    def in_range(self, state: State, one: Place, other: Place) -> bool:
        ruler = self.scenario.ruler(state)
        return heights.in_striking_range(ruler, self.reach, self.space(one), self.space(other))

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
        return list(filter(able, self.within_range(state, unit)))

    def crowded(self, state: State, unit: Unit, friends: Mapping[str, Box]) -> set[Square]:
        """Where it may pass but has no room to stop, with its friends on these footprints."""
        room = 3 * (self.scenario.square // STRIKING_RANGE) ** 2 - self._bulk[unit.name]
        taken: dict[Square, int] = {}
        for name, body in friends.items():
            for at in body.touched_by(unit.span).squares():
                taken[at] = taken.get(at, 0) + self._bulk[name]
        full = {at for at, bulk in taken.items() if bulk > room}
        for enemy in state.enemies(unit):
            full.update(enemy.footprint.touched_by(unit.span).squares())
        return full

    def check(self, log: EventLog, name: str, ability: str, modifier: int, rule: str) -> bool:
        """Roll d20 at or under an ability."""
        score = getattr(self.sheets[name], ability)
        face = log.roll(name, ability, D20).total
        against = f"{score}{signed(modifier) if modifier else ''}"
        verdict = "passes" if face <= score + modifier else "fails"
        text = f"{name} {verdict} a {ability.capitalize()} check: {face} against {against}."
        log.note(name, text, *self.book.ids(rule, "check"))
        return bool(face <= score + modifier)

    def hurt(self, log: EventLog, name: str, damage: int, text: str, rule: str) -> None:
        hp = max(0, log[name].hp - damage)
        log.emit(Hurt(unit=name, damage=damage, hp=hp, text=text, rules=self.book.ids(rule)))
        fell_if_spent(self, log, name)

    def fall(self, log: EventLog, name: str, feet: float) -> None:
        if tens := min(20, int(feet // 10)):
            damage = log.roll(name, "fall", Dice(tens, 6)).total
            self.hurt(log, name, damage, f"{name} falls {feet:g} ft and takes {damage}.", "fall")
        if log[name].standing:
            log.gain(name, "prone", f"{name} lands prone.", self.book.id("fall"))

    def record(self, log: EventLog, name: str, what: str, rule: str, **tally: float) -> None:
        text = f"{name} {what}."
        log.emit(Spent(unit=name, tally=tally, text=text, rules=self.book.ids(rule)))

    @cached_property
    def _bulk(self) -> dict[str, int]:
        return {
            name: 3 if sheet.can("mounted") else _ROOM[sheet.size]
            for name, sheet in self.sheets.items()
        }
