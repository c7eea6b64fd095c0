"""The battle's ground rules, and one unit at the moment of deciding."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import get_args

from game.effects import triggers
from game.effects.arena import EffectsArena
from game.engine.event_log import EventLog
from game.engine.events import Turned
from game.engine.previews import Note
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.grid.lengths import plain
from game.grid.squares import Box, Square
from game.grid.steps import Mover, Route
from game.grid.terrain import ON_FOOT, Going, Terrain, price_list
from game.lazy import cached_property
from game.mechanics.unit_turn import Actor
from game.mechanics.walk import Walker
from game.rules.wargame.sheet import PRONE, ROUTING, Options, Sheet, Wind
from game.rules.wargame.throws import Throw

HEADINGS: tuple[str, ...] = get_args(Wind)


def in_inches(inches: float) -> str:
    return f'{plain(round(inches, 1))}"'


@dataclass(frozen=True, eq=False)
class Fight(EffectsArena):
    options: Options
    sheets: Mapping[str, Sheet]
    preset: str

    @property
    def rule(self) -> str:
        """The one that gives this preset's dice."""
        return f"{self.preset}.dice"

    @property
    def sailing(self) -> bool:
        """Whether the dice are rolled against a ship's Speed, and not for inches."""
        return self.preset == "ships"

    @cached_property
    def speeds(self) -> dict[str, float]:
        scale = self.scenario.square, self.options.squares_per_inch
        return {name: sheet.inches(*scale) for name, sheet in self.sheets.items()}

    @cached_property
    def throws(self) -> dict[str, tuple[Throw, ...]]:
        return {name: sheet.throws(self.speeds[name]) for name, sheet in self.sheets.items()}

    @cached_property
    def roads_count(self) -> bool:
        """Whether keeping to a road could change anybody's dice."""
        rolls = (
            text
            for own in self.sheets.values()
            for text in (*own.dice, own.rout_dice, own.fire_dice)
        )
        return self.options.road_picks or any("road" in text.casefold() for text in rolls)

    @cached_property
    def roll_numbers(self) -> dict[str, int]:
        """For each unit that shares a roll, that roll's number among those of its side."""
        leaders = {sheet.leader.casefold() for sheet in self.sheets.values()}
        keys = {unit.name: self._in_common(unit, leaders) for unit in self.scenario.cast}
        counts: Counter[str] = Counter()
        numbers = {}
        for key, sharers in Counter(keys.values()).items():
            if key and sharers > 1:
                counts[key[0]] += 1
                numbers[key] = counts[key[0]]
        return {name: numbers[key] for name, key in keys.items() if key in numbers}

    def _in_common(self, unit: Unit, leaders: set[str]) -> tuple[str, ...]:
        """What the units that move on this one's roll have in common, their side first."""
        sheet = self.sheets[unit.name]
        group = (sheet.group or sheet.leader).casefold()
        if self.options.shared_roll == "leader" and not group:
            return (unit.side, unit.name.casefold()) if unit.name.casefold() in leaders else ()
        return {
            "none": (),
            "side": (unit.side,),
            "type": (unit.side, group, *sheet.dice),
        }.get(self.options.shared_roll, (unit.side, group))

    def inches(self, squares: float) -> float:
        return squares / self.options.squares_per_inch

    def in_squares(self, inches: float) -> float:
        return inches * self.options.squares_per_inch

    def inches_apart(self, a: Square, b: Square) -> float:
        """Between figures on these squares, counting any difference in height."""
        return self.inches(self.distance(Box(*a), Box(*b)))

    def prices(self, unit: Unit) -> dict[Terrain, Going]:
        sheet, options = self.sheets[unit.name], self.options
        # Ground that takes inches off the dice costs nothing more.
        slow = Going(difficult=not options.slow_ground)
        prices = {**ON_FOOT, Terrain.WOODS: slow, Terrain.CLIMB: slow}
        prices[Terrain.LADDER] = Going(max(1, self.in_squares(options.ladder_cost)))
        if not sheet.climbs:
            del prices[Terrain.CLIMB], prices[Terrain.LADDER]
        if sheet.afloat:
            # A map with no water drawn on it is all sea.
            berth = self.scenario.board.terrain_at(self.scenario.model_of(unit).at)
            prices = ({} if berth is Terrain.WATER else prices) | {Terrain.WATER: Going()}
        return self.priced(prices)

    def afflict(self, log: EventLog, name: str, word: str, text: str, rule: str) -> None:
        """Give a unit a condition that it lacks, for as long as that usually lasts."""
        state, duration = log.state, self.effects.usual_duration(word)
        if not log[name].has(word):
            until = duration.from_now(state, state.round, name, None) if duration.phrase else None
            log.give(name, Status(word, until=until), text, self.book.id(rule))

    def face(self, log: EventLog, name: str, facing: int) -> None:
        if self.options.headings and log[name].facing != facing:
            text, rules = f"{name} faces {HEADINGS[facing]}.", self.book.ids("heading")
            log.emit(Turned(unit=name, facing=facing, text=text, rules=rules))


class _Marcher(Walker):
    def notes(self, route: Route) -> list[Note]:
        """The price of a diagonal, and of water to a ship, go without saying."""
        usual = self.arena.book.ids("grid.diagonal", "terrain.water")
        return [note for note in super().notes(route) if note.rule not in usual]


class Turn(Actor[Fight]):
    @property
    def options(self) -> Options:
        return self.fight.options

    @property
    def sheet(self) -> Sheet:
        return self.fight.sheets[self.name]

    @property
    def roll_number(self) -> int:
        """0 if it shares no roll."""
        return self.fight.roll_numbers.get(self.name, 0)

    @property
    def speed(self) -> float:
        return self.fight.speeds[self.name]

    @cached_property
    def enemies(self) -> list[Unit]:
        """Nearest first."""
        return sorted(self.state.enemies(self.unit), key=lambda enemy: self.inches_to(enemy.at))

    @cached_property
    def taken(self) -> frozenset[Square]:
        """Where others stand."""
        return frozenset(unit.at for unit in self.state.standing() if unit.name != self.name)

    @cached_property
    def in_contact(self) -> list[Unit]:
        beside = self.fight.reached_from(self.state, self.unit, 1)
        return [enemy for enemy in self.enemies if enemy.at in beside]

    @cached_property
    def walker(self) -> Walker:
        fight, blocked = self.fight, tuple(enemy.footprint for enemy in self.enemies)
        holding = blocked if self.options.melee_locks else ()
        halts = frozenset(at for body in holding for at in fight.reached_from(self.state, body, 1))
        prices = price_list(fight.prices(self.unit))
        mover = Mover(fight.geometry, 1, prices, blocked, halts=halts - {self.unit.at})
        return _Marcher(fight, self.state, self.unit, mover)

    def now(self, log: EventLog, name: str | None = None) -> "Turn":
        """For this unit, or the one named, as play has left it."""
        return Turn(self.fight, log.state, log[name or self.name])

    def advance(self, log: EventLog, route: Route, verb: str, rule: str) -> bool:
        """Follow a route, springing any traps. Says whether the unit is on its feet at the end."""
        go = partial(self.walker.advance, log, verb=verb, rule=rule)
        triggers.without_asking(self.fight.travel(log, self.name, route, go))
        unit = log[self.name]
        return unit.standing and unit.at == route.end and not unit.has(PRONE)

    def inches_to(self, at: Square) -> float:
        return self.fight.inches_apart(self.unit.at, at)

    def need_move(self) -> None:
        if self.unit.count("moved"):
            raise self.refuse("turn", "has moved this turn", "already moved")
        if self.unit.has(PRONE):
            raise self.refuse("fall", "is still getting up", "fallen")

    def need_action(self) -> None:
        if self.unit.count("fought"):
            raise self.refuse("turn", "has attacked this turn", "already attacked")

    def need_freedom(self) -> None:
        if self.options.melee_locks and self.in_contact and not self.unit.has(ROUTING):
            raise self.refuse(
                "move.halt", f"cannot move out of melee with {self.in_contact[0].name}", "in melee"
            )

    def need_nerve(self) -> None:
        if self.unit.has(ROUTING):
            raise self.refuse("rout", "is routing", "routing")

    def spend(self, log: EventLog, what: str, **tally: float) -> None:
        self.fight.record(log, self.name, what, "turn", **tally)
