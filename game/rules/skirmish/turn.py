"""A unit at the moment of deciding: what it has left to spend, and how it spends it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from msgspec import structs

from game.effects.arena import EffectsArena
from game.effects.resolver import Resolver
from game.effects.vocabulary import Faculty
from game.engine.event_log import EventLog
from game.engine.previews import Note
from game.engine.scenario import Scenario
from game.engine.unit import Tally, Unit
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT, MILE
from game.grid.squares import Box, Square
from game.grid.steps import Mover
from game.grid.terrain import Going, Goings, Terrain, price_list
from game.lazy import cached_property
from game.mechanics.climb import Climber
from game.mechanics.flight import Flier
from game.mechanics.rough import doubly
from game.mechanics.unit_turn import Price, TwoMoveTurn
from game.rules.skirmish.sheet import DRAWN, POINT, Options, Sheet, Weapon
from game.rules.skirmish.speed import IN_FLIGHT, PRICES, speed
from game.tables import read_table

_FLAGS = ("stepped", "stuck", "drew", "sustained", "swam", "rose")
_FACES = Terrain.CLIMB, Terrain.LADDER


def is_journey(scenario: Scenario) -> bool:
    return scenario.square >= MILE


@dataclass(frozen=True, eq=False)
class Fight(EffectsArena):
    options: Options
    sheets: Mapping[str, Sheet]

    @classmethod
    def of(
        cls,
        scenario: Scenario,
        wording: Callable[[float], str],
        resolver: Callable[["Fight"], Resolver],
    ) -> "Fight":
        options = read_table(scenario.options, Options, "option")
        return cls(scenario, Geometry.of(options), wording, resolver, options, scenario.sheets)

    @property
    def round_word(self) -> str:
        return "day" if is_journey(self.scenario) else "round"

    def sheet(self, unit: Unit) -> Sheet:
        """With the weapon that it has drawn, if it has changed."""
        sheet, drawn = self.sheets[unit.sheet], unit.tally.get(DRAWN)
        if drawn and (weapon := sheet.kit.weapons[int(drawn) - 1].name) != sheet.weapon:
            return structs.replace(sheet, weapon=weapon, damage=None)
        return sheet

    def has_reaction(self, unit: Unit) -> bool:
        ready = unit.standing and unit.tally.get("reaction", 0) > 0
        return ready and not self.effects.cannot(unit, "react")

    def can_go_on(self, was: Unit, unit: Unit, at: Square) -> bool:
        """Whether a move has come as far as this square with nothing to stop it."""
        tripped = unit.has("prone") and not was.has("prone")
        there = unit.standing and unit.at == at
        return there and not tripped and not self.effects.cannot(unit, "move")

    def flies(self, unit: Unit) -> bool:
        return bool(self.sheets[unit.sheet].fly) and "prone" not in unit.conditions

    def airborne(self, unit: Unit) -> bool:
        return unit.elevation is not None and self.flies(unit)

    def in_the_way(self, other: Unit, mover: Unit) -> bool:
        """Only a flier, or whoever rides one, is passed under or passes over."""
        if mover.elevation is None and other.elevation is None:
            return True
        if self.airborne(mover):
            return self.bars_the_way(other, mover)
        if self.airborne(other) or other.has("mounted"):
            return self.bars_the_way(other, structs.replace(mover, elevation=None))
        return True

    def on_a_face(self, unit: Unit) -> bool:
        faces = self.under(unit.footprint, *_FACES)
        return bool(faces) and not self.flies(unit)

    def under(self, body: Box, *kinds: Terrain) -> list[Square]:
        """The squares of a footprint that are of these kinds."""
        if self.terrains.isdisjoint(kinds):
            return []
        return [at for at in body.squares() if self.scenario.board.terrain_at(at) in kinds]

    @cached_property
    def terrains(self) -> frozenset[Terrain]:
        """The kinds that the map has."""
        return frozenset(kind for kind in Terrain if kind in self.scenario.board.terrain)

    @cached_property
    def _speeds(self) -> dict[str, int]:
        """By a unit's make-up, before traits modify it."""
        return {}

    def speed(self, unit: Unit) -> int:
        key, flying = unit.make_up, self.flies(unit)
        if key not in self._speeds:
            sheet, traits = self.sheets[unit.sheet], self.effects.traits(unit).names
            self._speeds[key] = speed(
                sheet, traits, self.scenario.square, self.options, flying=flying
            )
        feet = self.effects.speed(unit, self._speeds[key] / FOOT, ("flying",) if flying else ())
        return round(feet * FOOT)

    def pace(self, unit: Unit, times: float = 1) -> int:
        """Squares in one move action."""
        if (pace := self._steady_paces.get((unit.make_up, times))) is None:
            pace = self.paces(self.speed(unit) * times)
            if self.effects.traits(unit).has_steady_speed:
                self._steady_paces[unit.make_up, times] = pace
        return pace

    @cached_property
    def _steady_paces(self) -> dict[tuple[str, float], int]:
        return {}

    def prices(self, unit: Unit) -> dict[Terrain, Going]:
        return dict(IN_FLIGHT) if self.flies(unit) else self.priced(PRICES)

    def goings(self, unit: Unit, times: int) -> Goings:
        """Its prices, so many times over."""
        key = self.flies(unit), times
        if key not in self._goings:
            self._goings[key] = _multiplied(price_list(self.prices(unit)), times)
        return self._goings[key]

    @cached_property
    def _goings(self) -> dict[tuple[bool, int], Goings]:
        return {}

    def reach(self, unit: Unit) -> int:
        return self.reach_with(self.sheet(unit).melee)

    def reach_with(self, weapon: Weapon) -> int:
        """In squares. On squares finer than 5 ft it is still one, or two with a polearm."""
        feet = weapon.reach
        return 1 if feet <= 5 else max(1, min(feet // 5, self.squares(feet * FOOT)))

    def carries(self, unit: Unit) -> float:
        """Its missiles' range in squares."""
        weapon = self.sheet(unit).missile
        return weapon.range * FOOT / self.scenario.square if weapon else 0

    def fresh_turn(self, unit: Unit) -> Tally:
        raised = dict.fromkeys(filter(unit.tally.get, _FLAGS), 0)
        return {"primary": 1, "move": 1, "allowance": self.pace(unit), **raised}


class Turn(TwoMoveTurn[Fight]):
    ACTION, ACTION_NAME = "primary", "the primary action"
    NO_ATTACK = "Spends the primary action, so no attack."

    @cached_property
    def sheet(self) -> Sheet:
        return self.fight.sheet(self.unit)

    @property
    def flies(self) -> bool:
        return self.fight.flies(self.unit)

    @cached_property
    def pace(self) -> int:
        return self.fight.pace(self.unit)

    @cached_property
    def has_action(self) -> bool:
        unit = self.unit
        return bool(unit.tally.get("primary")) and not self.fight.effects.cannot(unit, "act")

    @property
    def has_whole_move(self) -> bool:
        return bool(self.unit.count("move")) and not self.unit.moved

    def walker(self, *, times: int = 1, through: Unit | None = None) -> Flier | Climber:
        return self.new_walker(times, through) if through or times != 1 else self._walker.fresh()

    @cached_property
    def _walker(self) -> Flier | Climber:
        return self.new_walker()

    def new_walker(self, times: int = 1, through: Unit | None = None) -> Flier | Climber:
        fight, unit = self.fight, self.unit
        passed, grounded = through and through.name, self.state.census.all_grounded
        grounded = grounded and unit.elevation is None
        blocked = tuple(
            [
                enemy.footprint
                for enemy in self.state.enemies(unit)
                if enemy.name != passed and "yielding" not in enemy.conditions
                if grounded or fight.in_the_way(enemy, unit)
            ]
        )
        goings = fight.goings(unit, times)
        mover = Mover(fight.geometry, unit.span, goings, blocked, unit.diagonals)
        rough = doubly(fight.rough, goings)
        if self.flies:
            return Flier(fight, self.state, unit, mover, rough=rough)
        upright = "prone" not in unit.conditions
        return Climber(fight, self.state, unit, mover, rough=rough, stops_part_way=upright)

    def need(self, faculty: Faculty) -> None:
        self.fight.effects.need(self.unit, faculty)

    def need_primary(self) -> None:
        if not self.has_action:
            self.need("act")
            raise self.refuse("turn", "has already spent the primary action", "action spent")

    def need_both(self, rule: str) -> None:
        self.need("act")
        if not (self.has_whole_move and self.has_action):
            raise self.book.refuse(
                rule,
                f"That takes both actions, and {self.name} has used one.",
                "needs both actions",
            )

    def need_hands(self) -> None:
        if "hanging" in self.unit.conditions:
            raise self.refuse("ledge", "is hanging from a ledge", "hanging")

    def need_footing(self) -> None:
        self.need_hands()
        if "prone" in self.unit.conditions:
            raise self.refuse("prone", "is prone: stand or crawl", "prone")

    def need_ground(self, rule: str) -> None:
        if self.unit.elevation is not None:
            raise self.refuse(rule, "is off the ground", "off the ground")

    def need_freedom(self) -> None:
        """To leave its square."""
        self.fight.effects.need(self.unit, "move")
        self.need_hands()
        if "mounted" in self.unit.conditions:
            raise self.refuse("mount.ride", "goes where the steed goes", "mounted")
        if self.unit.tally.get("stuck"):
            raise self.refuse("climb.slip", "gets no farther this round", "stuck")
        if self.unit.tally.get("stepped"):
            raise self.refuse(
                "threat.step",
                "took a 5-ft step, and so makes no other move this round",
                "took a step",
            )

    def allowance(self) -> float:
        """The most that one move may cost."""
        self.need_freedom()
        if self.most < 1:
            raise self.refuse("move", "has no movement left", "no movement left")
        return self.longest_move

    def allowance_afoot(self) -> float:
        """Likewise, for any move but a crawl."""
        self.need_footing()
        return self.allowance()

    def primary(self) -> Price:
        self.need_primary()
        note = Note("Takes the primary action.", self.book.id("turn"))
        return Price("primary action", (note,), self.spend_primary)

    def whole_move(self) -> Price:
        """A move action, which the primary action pays for once the first is gone."""
        if self.has_whole_move:
            rule = "turn.whole-move"
            return Price(
                "move action",
                (Note("Takes the move action.", self.book.id(rule)),),
                lambda log: self.spend(log, "the move action", rule, move=0, allowance=0),
            )
        if self.unit.moved and not self.has_action:
            raise self.book.refuse(
                "turn.whole-move",
                f"That takes a whole move action, and {self.name} has spent both movement and "
                "the primary action.",
                "no whole action left",
            )
        self.need_primary()
        what = "the primary action on a second move action"
        return Price(
            "primary action",
            (self.no_attack(),),
            lambda log: self.spend(log, what, "turn.second-move", primary=0),
        )

    def one_point(self, rule: str) -> Price:
        """Five feet of movement."""
        self.need("act")
        self.need_hands()
        cost = POINT / self.fight.scenario.square
        if cost > self.most:
            raise self.refuse(rule, "has no movement left", "no movement left")
        hint = "costs 5 ft" if self.covers(cost) else "primary action"
        what = "5 ft of movement"
        return self.movement_price(cost, what, rule, hint, f"Costs {what}.")

    def spend_primary(self, log: EventLog) -> None:
        self.spend(log, "the primary action", primary=0)

    def spend_both(self, log: EventLog) -> None:
        self.spend(log, "both actions", primary=0, move=0, allowance=0)


@lru_cache(maxsize=64)
def _multiplied(goings: Goings, times: int) -> Goings:
    return tuple(going and going._replace(times=going.times * times) for going in goings)
