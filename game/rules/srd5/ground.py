"""What each square costs a mover. The extra costs add up, and difficult terrain counts once."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from game.engine.previews import Note
from game.engine.state import State, Unit
from game.grid.board import Board
from game.grid.squares import Square, footprint
from game.grid.steps import Mover, Route
from game.grid.terrain import ON_FOOT, SOLID, Going, Goings, Terrain, price_list
from game.mechanics.rough import Rough
from game.mechanics.walk import Walker
from game.rules.srd5 import holds
from game.rules.srd5.conditions import incapacitated
from game.rules.srd5.creature import Creature
from game.rules.srd5.sheet import Mode
from game.rules.srd5.turn import Fight, others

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
    return Going(1, going.difficult) if times == 1 else Going(times + going.difficult)


class Footing(NamedTuple):
    """One unit's way across the ground, and through the crowd."""

    walker: Walker
    crowd: list[Unit]
    """Those whose squares are difficult terrain to it."""
    bodies: list[Unit]
    landing: Goings

    @property
    def aloft(self) -> bool:
        return self.walker.mover.goings[Terrain.GAP] is not None

    def ends(self, allowance: float) -> dict[Square, float]:
        ends, span = self.walker.ends(allowance), self.walker.unit.span
        for other in self.bodies:
            for at in other.footprint.touched_by(span).squares():
                ends.pop(at, None)
        if self.aloft:
            return {at: cost for at, cost in ends.items() if self.can_land(at)}
        return ends

    def can_land(self, at: Square) -> bool:
        under, board = footprint(at, self.walker.unit.span).squares(), self.walker.board
        return all(board.box.holds(it) and self.landing[board.terrain_at(it)] for it in under)

    def occupant(self, at: Square) -> Unit | None:
        body = footprint(at, self.walker.unit.span)
        return next((it for it in self.bodies if not body.apart(it.footprint)), None)

    def notes(self, route: Route) -> list[Note]:
        book, span = self.walker.arena.book, self.walker.unit.span
        return [
            *self.walker.notes(route),
            *(
                Note(
                    f"{it.name}'s square is difficult terrain.",
                    book.id("space.ally" if it.side == self.walker.unit.side else "space.enemy"),
                )
                for it in self.crowd
                if any(map(it.footprint.touched_by(span).holds, route.squares))
            ),
        ]


def footing(fight: Fight, state: State, unit: Unit, manner: Manner) -> Footing:
    creature, bodies = fight.of(unit), others(state, unit)
    blocked, crowd = [], []
    for other in bodies:
        if other.side == unit.side:
            crowd += [other] * (fight.options.ally_squares == "difficult")
        elif incapacitated(other) or abs(fight.of(other).size - creature.size) >= 2:
            crowd.append(other)
        else:
            blocked.append(other.footprint)
    extra = (manner == "crawl") + bool(holds.burden(fight, state, unit))
    goings, dearer = _price_list(fight, creature, manner, extra)
    board = fight.scenario.board_in(state)
    board = _flat(board) if manner == "fly" and board.level is not None else board
    mover = Mover(fight.geometry, unit.span, goings, tuple(blocked), unit.diagonals)
    areas = (*(() if manner in ("fly", "jump") else fight.rough), *(it.footprint for it in crowd))
    walker = Walker(fight, state, unit, mover, board, rough=Rough(areas, dearer) if areas else None)
    return Footing(walker, crowd, bodies, _price_list(fight, creature, "walk", 0)[0])


@lru_cache(maxsize=512)
def _price_list(
    fight: Fight, creature: Creature, manner: Manner, extra: int
) -> tuple[Goings, Goings]:
    """As the ground is, and where something else makes it difficult."""
    table = prices(fight, creature, manner).items()
    return (
        price_list({kind: _summed(it, extra) for kind, it in table}),
        price_list({kind: _summed(it._replace(difficult=True), extra) for kind, it in table}),
    )


@lru_cache(maxsize=16)
def _flat(board: Board) -> Board:
    return replace(board, level=None)
