"""What each square costs a mover. The extra costs add up, and difficult terrain counts once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.previews import Note
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.board import LEDGE_FEET
from game.grid.ends import without
from game.grid.squares import Square, footprint
from game.grid.steps import Mover, Route
from game.grid.terrain import ON_FOOT, SOLID, Going, Goings, Terrain, price_list
from game.mechanics.climb import Climber
from game.mechanics.flight import Flier
from game.mechanics.rough import Rough
from game.mechanics.walk import Walker, taken_by
from game.rules.srd5 import holds, passage
from game.rules.srd5.creature import Creature
from game.rules.srd5.sheet import Mode
from game.rules.srd5.turn import Fight, Turn, others

Manner = Literal["walk", "crawl", "fly", "swim", "climb", "jump"]

_ELEMENT: dict[Mode, tuple[Terrain, ...]] = {
    "swim": (Terrain.WATER,),
    "climb": (Terrain.CLIMB, Terrain.LADDER),
}
_ALOFT = {kind: Going() for kind in Terrain if kind not in SOLID} | {Terrain.WEB: Going(1, True)}


def prices(fight: Fight, creature: Creature, manner: Manner) -> dict[Terrain, Going]:
    """Before crawling and dragging, and with difficult terrain not yet added in."""
    if manner in ("fly", "jump"):
        return _ALOFT
    if manner in ("swim", "climb"):
        element = _ELEMENT["swim" if manner == "swim" else "climb"]
        priced = fight.priced(dict.fromkeys(element, Going()))
        return {kind: going for kind, going in priced.items() if kind in element}
    table, speeds = dict(ON_FOOT), creature.speeds
    for mode, kinds in _ELEMENT.items():
        # A special speed that keeps up with its Speed can take over at any point of a move.
        table |= dict.fromkeys(kinds, Going(1 if 0 < speeds[mode] >= speeds["speed"] else 2))
    return fight.priced(table)


def _summed(going: Going, extra: int) -> Going:
    """The grid multiplies a going's two parts, so where both apply they are added here."""
    times = going.times + extra
    if times == 1:
        return Going(1, going.difficult)
    return Going(times + 1 if going.difficult else times)


@dataclass
class Jumper(Walker):
    """It keeps the height that it took off at, over any ground too low to step down to."""

    def elevation_at(self, at: Square) -> int | None:
        level = self.arena.space(self.unit).base
        drop = level - self.arena.space(footprint(at, self.unit.span)).base
        return level if drop > LEDGE_FEET else None


class Footing(Struct, frozen=True):
    """One unit's way across the ground, and through the crowd."""

    walker: Walker
    crowd: list[Unit]
    """Those whose squares are difficult terrain to it."""
    taken: Mapping[Square, Unit]
    """Where it may not stop, and on whose account."""
    landing: Goings
    bars: tuple[passage.Bar, ...] = ()

    def carried_on(self, unit: Unit) -> bool:
        """Whether it is in the middle of a jump, with no ground to stop on."""
        in_the_air = unit.elevation is not None or not self.can_land(unit.at)
        return isinstance(self.walker, Jumper) and in_the_air

    def ends(self, allowance: float) -> Mapping[Square, float]:
        ends = without(self.walker.ends(allowance), self.taken)
        for bar in self.bars:
            ends = {at: cost for at, cost in ends.items() if not bar(at)}
        return ends

    def can_land(self, at: Square) -> bool:
        under, board = footprint(at, self.walker.unit.span).squares(), self.walker.board
        return all(board.box.holds(one) and self.landing[board.terrain_at(one)] for one in under)

    def notes(self, route: Route) -> list[Note]:
        book, span = self.walker.arena.book, self.walker.unit.span
        return [
            *self.walker.notes(route),
            *(
                Note(
                    f"{other.name}'s square is difficult terrain.",
                    book.id("space.ally" if other.side == self.walker.unit.side else "space.enemy"),
                )
                for other in self.crowd
                if any(map(other.footprint.touched_by(span).holds, route.squares))
            ),
        ]


_WALKERS: dict[Manner, type[Walker]] = {"fly": Flier, "jump": Jumper}


def climber(turn: Turn) -> Climber:
    walker = setting_out(turn, "walk").walker
    assert isinstance(walker, Climber)
    return walker


def setting_out(turn: Turn, manner: Manner) -> Footing:
    """With a walker of its own, since a walker remembers the heights of its last route."""
    way = _in_turn(turn, manner)
    return replace(way, walker=way.walker.fresh())


@lru_cache(maxsize=4)
def ends_of(turn: Turn, manner: Manner, allowance: float) -> Mapping[Square, float]:
    """Several offers need the same search."""
    return _in_turn(turn, manner).ends(allowance)


@lru_cache(maxsize=4)
def _in_turn(turn: Turn, manner: Manner) -> Footing:
    return footing(turn.fight, turn.state, turn.unit, manner)


def footing(fight: Fight, state: State, unit: Unit, manner: Manner) -> Footing:
    creature, bodies = fight.of(unit), others(state, unit)
    blocked, crowd = [], []
    if shared := passage.may_share(fight, unit, bodies):
        bodies = [other for other in bodies if other.name not in shared]
    traits = fight.effects.traits(unit).names
    ghostly = "incorporeal movement" in traits
    level = unit.elevation if manner == "fly" else None
    if manner == "jump" and fight.scenario.board.level is not None:
        level = fight.space(unit).base
    passing = unit if level == unit.elevation else replace(unit, elevation=level)
    for other in bodies:
        if other.side == unit.side and fight.options.ally_squares != "difficult":
            continue
        aloft = other.elevation is not None or level is not None
        if aloft and not fight.bars_the_way(other, passing):
            continue
        larger = fight.of(other).size - creature.size
        if larger < 0 and "overrunning" in traits:
            continue
        if other.side == unit.side or ghostly or abs(larger) >= 2 or _is_no_bar(fight, other):
            crowd.append(other)
        else:
            blocked.append(other.footprint)
    extra = 1 if manner == "crawl" else 0
    if holds.burden(fight, state, unit):
        extra += 1
    goings, dearer = _price_list(fight, creature, manner, extra)
    if fight.is_unhindered(unit):
        table = prices(fight, creature, manner).items()
        goings = dearer = price_list({kind: Going(going.times + extra) for kind, going in table})
    board, bars = fight.scenario.board_in(state), passage.bars(fight, state, unit)
    board = passage.without_walls(board) if ghostly else board
    board = passage.without_webs(board) if "web walker" in traits else board
    if shared:
        rest = {name: other for name, other in state.units.items() if name not in shared}
        state = replace(state, units=rest)
    mover = Mover(fight.geometry, unit.span, goings, tuple(blocked), unit.diagonals)
    areas = () if manner in ("fly", "jump") else fight.rough
    if crowd:
        areas += tuple(other.footprint for other in crowd)
    rough = Rough(areas, dearer) if areas else None
    walker = _WALKERS.get(manner, Climber)(
        fight,
        state,
        unit,
        mover,
        board.flat if manner == "jump" else board,
        shares=False,
        rough=rough,
    )
    if isinstance(walker, Climber):
        walker.stops_part_way = manner != "crawl" and not creature.speeds["fly"]
    landing = _price_list(fight, creature, "walk", 0)[0]
    return Footing(walker, crowd, taken_by(bodies, unit.span), landing, bars)


def _is_no_bar(fight: Fight, enemy: Unit) -> bool:
    traits = fight.effects.traits(enemy)
    return traits.size == "tiny" or ("act" in traits.lacks and fight.incapacitated(enemy))


@lru_cache(maxsize=512)
def _price_list(
    fight: Fight, creature: Creature, manner: Manner, extra: int
) -> tuple[Goings, Goings]:
    """As the ground is, and where something else makes it difficult."""
    table = prices(fight, creature, manner).items()
    return (
        price_list({kind: _summed(going, extra) for kind, going in table}),
        price_list({kind: _summed(going._replace(difficult=True), extra) for kind, going in table}),
    )
