"""Jumping across, up and down."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.grid.board import LEDGE_FEET
from game.grid.lengths import FOOT
from game.grid.sight import View, view
from game.grid.squares import WAYS, Box, Square, footprint, square, square_name
from game.grid.steps import Route, fits
from game.grid.terrain import Terrain
from game.rules.adnd.declaring import declare
from game.rules.adnd.falling import land, taken_by
from game.rules.adnd.moves import need_able_to_walk, walking
from game.rules.adnd.rates import Rates
from game.rules.adnd.sheet import Sheet
from game.rules.adnd.tasks import Task
from game.rules.adnd.turn import Turn
from game.rules.adnd.ways import WALKING

_LEAPT = (Terrain.GAP, Terrain.WATER)
_WIDEST = 8
"""Squares. Nobody's check could carry farther."""


def standing_long(sheet: Sheet) -> float:
    return sheet.stature / 2


def standing_high(sheet: Sheet) -> float:
    return max(0, sheet.stature / 2 - 1)


def running_long(sheet: Sheet) -> float:
    return sheet.stature


def strength_modifier(rates: Rates, extra_feet: int) -> int:
    return -2 * extra_feet - rates.load_band - rates.sheet.worn.bulk


@dataclass(frozen=True)
class Leap:
    turn: Turn
    to: Square
    over: tuple[Square, ...]
    feet: float
    free: float
    """The feet that need no check."""
    running: bool = False

    @property
    def extra(self) -> int:
        return max(0, math.ceil(self.feet - self.free))

    @property
    def chance(self) -> float:
        turn, modifier = self.turn, strength_modifier(self.turn.rates, self.extra)
        return (
            turn.fight.check_chance(turn.state, turn.unit, "strength", modifier)
            if self.extra
            else 1
        )

    @property
    def drop(self) -> int:
        return -_rise(self.turn, self.to)

    @property
    def may_stumble(self) -> bool:
        burdened = self.turn.sheet.worn.bulk or self.turn.rates.encumbered
        return bool(self.running and self.extra and burdened)

    def notes(self) -> Iterator[Note]:
        book, kind = self.turn.book, "running" if self.running else "standing"
        if self.feet:
            yield Note(f"A {kind} jump clears {self.free:g} ft with no check.", book.id("jump"))
        if self.extra:
            text = f"{self.extra} ft more: {percent(self.chance)} on Strength."
            yield Note(text, book.id("jump.longer"), "risk")
        if self.may_stumble:
            yield Note("Then a Dexterity check, or it lands prone.", book.id("jump.longer"), "risk")
        if self.drop >= 10:
            text = f"A drop of {self.drop} ft: {self.drop // 10}d6 damage."
            yield Note(text, book.id("fall"), "risk")

    def make(self, log: EventLog) -> None:
        fight, name = self.turn.fight, self.turn.name
        modifier = strength_modifier(self.turn.rates, self.extra)
        if self.extra and not fight.check(log, name, "strength", modifier, "jump.longer"):
            fight.halt(log, name, f"{name} falls short.", "jump.longer")
            to, cost = min(reversed(self.over), key=partial(_rise, self.turn), default=None), 0
        else:
            to, cost = self.to, len(self.over) + 1
        if to is None or not land(fight, log, name, to, "jumps" if cost else "drops", "jump", cost):
            return
        drop = -_rise(self.turn, to)
        if drop >= 10 and not fight.touches(log[name].footprint, Terrain.WATER):
            fight.fall(log, name, drop)
        elif (
            cost and self.may_stumble and not fight.check(log, name, "dexterity", 0, "jump.longer")
        ):
            log.gain(name, "prone", f"{name} lands prone.", fight.book.id("jump.longer"))


def _rise(turn: Turn, to: Square) -> int:
    return turn.fight.ground(footprint(to, turn.unit.span)) - turn.fight.ground(turn.unit.footprint)


def _leap(turn: Turn, way: Square) -> Leap | None:
    """The jump in one direction, if there is anything there to jump."""
    fight, unit, sheet = turn.fight, turn.unit, turn.sheet
    board, (x, y) = fight.scenario.board_in(turn.state), unit.at
    line = [
        at for n in range(1, _WIDEST + 2) if board.box.holds(at := (x + way[0] * n, y + way[1] * n))
    ]
    bodies = [footprint(at, unit.span) for at in line]
    # It is in the air for as long as any of its squares is over a gap or water.
    leapt = [any(fight.touches(body, kind) for kind in _LEAPT) for body in bodies]
    landing = None if all(leapt) else leapt.index(False)
    if landing is None:
        return None
    wide = max(1, landing - unit.span + 1) if landing else 0
    if not wide and unit.span <= len(line):
        landing = unit.span - 1  # All of a big unit must clear a ledge.
    to, rise = line[landing], _rise(turn, line[landing])
    firm = fits(board, to, unit.span) and all(
        board.terrain_at(at) in WALKING for at in bodies[landing].squares()
    )
    if not firm or view(board, Box(*unit.at), Box(*to)) >= View.COVER:
        return None
    if wide and rise <= LEDGE_FEET:
        run_up = walking(turn).walker(fight, turn.state, unit).trace([(x - way[0], y - way[1])])
        free = running_long(sheet) if run_up else standing_long(sheet)
        return Leap(
            turn, to, tuple(line[:landing]), wide * fight.scenario.square / FOOT, free, bool(run_up)
        )
    if not wide and abs(rise) > LEDGE_FEET:
        return Leap(turn, to, (), max(0, rise - sheet.stature), standing_high(sheet))
    return None


def _leaps(turn: Turn) -> dict[Square, Leap]:
    found = (_leap(turn, way) for way in WAYS[:4])
    return {leap.to: leap for leap in found if leap and leap.chance}


def _open_leaps(turn: Turn) -> dict[Square, Leap]:
    need_able_to_walk(turn)
    return {
        at: leap
        for at, leap in _leaps(turn).items()
        if not taken_by(turn.state, turn.unit, at) and at not in turn.crowded
    }


def _scope(turn: Turn) -> Scope:
    if not (leaps := _open_leaps(turn)):
        raise turn.refuse("jump", "has nowhere to jump to", "nowhere to land")
    best = percent(max(leap.chance for leap in leaps.values()))
    return Scope(
        f"{best} to make it", squares={at: len(leap.over) + 1 for at, leap in leaps.items()}
    )


def _jump(turn: Turn, order: Order) -> Plan:
    at, book = square(order.target or ""), turn.book
    if (leap := _open_leaps(turn).get(at)) is None:
        raise book.refuse(
            "jump", f"No jump that {turn.name} could make lands on {square_name(at)}."
        )
    route = Route(turn.unit.at, (at,), (len(leap.over) + 1,), (False,))
    preview = Preview(
        order,
        f"Jump to {order.target}",
        route,
        f"{leap.feet or abs(leap.drop):g} ft",
        marks=(str(turn.lost + 1),),
        chance=leap.chance,
        notes=tuple(leap.notes()),
    )
    if leap.drop >= 10:
        onto = footprint(at, turn.unit.span)
        fall = partial(turn.fight.expected_fall, turn.unit, onto, leap.drop, leap.chance)
        preview = replace(preview, estimate=fall)
    return declare(turn, Task("jump", delay=1, deed=lambda _: leap.make), preview)


JUMP = Action.named("jump", Shape.ROUTE, _scope, _jump, lambda turn: bool(_leaps(turn)), quick=True)
