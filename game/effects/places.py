"""The steps that change where units are or what they stand on."""

import re
from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta, structs

from game import limits
from game.effects import amounts, harm
from game.effects.steps import Forecast, Known, Step, Use
from game.effects.targets import Length, millimetres
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import Burst, Pushed
from game.engine.previews import Expected, Note
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import Unit
from game.errors import BadInput, within
from game.grid.board import LEDGE_FEET
from game.grid.geometry import Geometry
from game.grid.lengths import FOOT, in_feet
from game.grid.squares import (
    COMPASS,
    Box,
    Square,
    bearing,
    facing_named,
    footprint,
    square,
    square_name,
)
from game.grid.steps import Mover, fits, survey
from game.grid.terrain import SOLID, Going, Terrain, price_list
from game.lazy import cached_property
from game.mechanics.arena import Arena

_FIRM = price_list({kind: Going() for kind in Terrain if kind not in (*SOLID, Terrain.GAP)})
NOT_COVERED = (*SOLID, Terrain.WATER, Terrain.GAP, Terrain.CLIMB, Terrain.LADDER)
"""An area lays no terrain over these."""
FARTHEST_ROOM = 12
_FEET_A_DIE, _MOST_DICE = 10, 20
_WORTH_OF_A_PULL = 0.1
"""As a share of the target's turn."""


class Push(Step, frozen=True, kw_only=True, dict=True):
    """Moves the target straight away from the user, until something stops it. It may fall."""

    key: ClassVar = "push"
    harmful: ClassVar = True
    push: Length
    pull: bool = False
    """Toward the user instead."""
    way: str | None = None
    """A compass direction, for a trap."""

    def __post_init__(self) -> None:
        with within("push"):
            millimetres(self.push, limits.AREA)
        if self.way:
            _ = self._heading

    @cached_property
    def _heading(self) -> int:
        return facing_named(self.way or "")

    @property
    def needs_a_user(self) -> str:
        return "" if self.way else 'a push with no way = "north" is away from the user'

    def describe(self) -> str:
        far = in_feet(millimetres(self.push, limits.AREA))
        return f"it is {'pulled' if self.pull else 'pushed'} {far} {self.way or ''}".strip()

    def run(self, log: EventLog, use: Use, name: str) -> None:
        was, path = log[name], tuple(self._path(log.state, use, log[name]))
        if not path:
            return
        arena, verb = use.effects.arena, "pulled" if self.pull else "pushed"
        end, feet = arena.space_at(was, path[-1]), self._drop(arena, was, path)
        elevation = None if was.elevation is None else arena.off_ground(end.box, end.base)
        text = f"{name} is {verb} to {square_name(path[-1])}."
        log.emit(Pushed(unit=name, path=path, elevation=elevation, text=text, rules=(use.cited,)))
        _fall(log, use, name, feet)
        use.effects.resolver.displaced(log, was)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if path := tuple(self._path(forecast.state, use, target)):
            text = f"{target.name} would be moved to {square_name(path[-1])}."
            forecast.notes.append(Note(text))
            if self.pull:
                forecast.add(target, Expected(turns=-chance * _WORTH_OF_A_PULL))
            feet = self._drop(use.effects.arena, target, path)
            _estimate_fall(forecast, use, target, chance, feet)

    def _drop(self, arena: Arena, unit: Unit, path: tuple[Square, ...]) -> int:
        before = footprint((unit.at, *path)[-2], unit.span)
        feet = arena.space(before).base - arena.space_at(unit, path[-1]).base
        return 0 if unit.elevation is not None else feet

    def _path(self, state: State, use: Use, unit: Unit) -> Iterator[Square]:
        arena, source = use.effects.arena, self._source(state, use)
        if self.way:
            dx, dy = COMPASS[self._heading]
        elif source and source.apart(unit.footprint):
            dx, dy = COMPASS[(bearing(source, unit.footprint) + 4 * self.pull) % 8]
        elif source and use.user not in (None, unit.name) and not self.pull:
            # From inside the user's space, it goes out by the nearest side.
            gaps = source.right - unit.at[0], unit.footprint.right - source.x
            dx, dy = 1 if gaps[0] <= gaps[1] else -1, 0
        else:
            return
        others = (other.footprint for other in state.standing())
        bodies = tuple(body for body in others if body.apart(unit.footprint))
        mover = Mover(Geometry(corners=arena.geometry.corners), unit.span, _FIRM, bodies)
        board, here = arena.scenario.board_in(state).flat, unit.at
        for _ in range(arena.paces(millimetres(self.push, limits.AREA))):
            there = here[0] + dx, here[1] + dy
            if not survey(board, mover, Box.around(here, there)).allows(here, there):
                return
            rise = arena.space_at(unit, there).base - arena.space_at(unit, here).base
            if rise > LEDGE_FEET:
                return
            yield (here := there)
            if rise < -LEDGE_FEET:
                return

    def _source(self, state: State, use: Use) -> Box | None:
        if use.area:
            return use.area.origin.box
        return state.units[use.user].footprint if use.user else None


def _falling(feet: int) -> Dice | None:
    return Dice(min(feet // _FEET_A_DIE, _MOST_DICE), 6) if feet >= _FEET_A_DIE else None


def _fall(log: EventLog, use: Use, name: str, feet: int) -> None:
    if dice := _falling(feet):
        log.note(name, f"{name} falls {feet} ft.", use.cited)
        harm.deal(log, use, name, [(amounts.roll(log, name, "fall", dice), "bludgeoning")])
        if "prone" in use.effects.library.traits:
            use.effects.afflict(log, name, Status("prone"), f"{name} lands prone.", use.cited)


def _estimate_fall(forecast: Forecast, use: Use, unit: Unit, chance: float, feet: int) -> None:
    if dice := _falling(feet):
        mean = amounts.mean(dice, lambda total: use.effects.suffered(unit, total, "bludgeoning"))
        forecast.add(unit, Expected(chance * mean, statuses={"prone": chance}))


class Company(Step, frozen=True, kw_only=True, dict=True):
    """A step that may take some of the target's allies along."""

    brings: Annotated[int, Meta(ge=0, le=20)] = 0
    within: Length = "5 ft"

    def __post_init__(self) -> None:
        with within("within"):
            millimetres(self.within, limits.AREA)

    @property
    def with_whom(self) -> str:
        return f", with up to {self.brings} allies within {self.within}" if self.brings else ""

    def companions(self, state: State, use: Use, unit: Unit) -> list[Unit]:
        """Those with the fewest hit points go first."""
        if not self.brings:
            return []
        arena, present = use.effects.arena, use.effects.resolver.is_present
        far = arena.paces(millimetres(self.within, limits.AREA))
        allies = (
            one for one in state.units.values() if one.side == unit.side and one.name != unit.name
        )
        near = (one for one in allies if present(one) and arena.can_strike(state, unit, far, one))
        free = (one for one in near if not one.is_enclosed)
        return sorted(free, key=lambda one: one.hp)[: self.brings]


class Teleport(Company, frozen=True, kw_only=True, dict=True):
    """Sends the target to a named square; or, given a length, the user to one that it picks."""

    key: ClassVar = "teleport"
    teleport: Length
    blind: bool = False
    """The square need not be in sight."""

    def __post_init__(self) -> None:
        super().__post_init__()
        _ = self.distance

    @property
    def travel(self) -> int:
        return self.distance or 0

    @cached_property
    def distance(self) -> int | None:
        """In millimetres. None where it names a square."""
        if re.fullmatch(r"\s*[A-Za-z]{1,4}[0-9]+\s*", str(self.teleport)):
            return None
        with within("teleport"):
            return millimetres(self.teleport, limits.RANGE)

    @property
    def on_its_user(self) -> bool:
        return self.to_self or self.distance is not None

    @property
    def needs_a_user(self) -> str:
        return "a teleport by a length is the user's own" if self.distance else ""

    def check(self, known: Known) -> None:
        if self.distance is None and known.board:
            known.board.square(str(self.teleport))

    def describe(self) -> str:
        if self.distance:
            where = "any free square" if self.blind else "a free square in sight"
            return f"it teleports up to {in_feet(self.distance)}, to {where}{self.with_whom}"
        return f"it is teleported to {str(self.teleport).upper()}"

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if self.distance and use.square:
            forecast.moved_to = structs.replace(target, at=use.square, elevation=None)

    def run(self, log: EventLog, use: Use, name: str) -> None:
        goal = use.square if self.distance else square(str(self.teleport))
        for was in log[name], *self.companions(log.state, use, log[name]):
            at = goal and nearest_room(use.effects.arena, log.state, was, goal)
            if at and at != was.at:
                text = f"{was.name} appears at {square_name(at)}."
                log.emit(Pushed(unit=was.name, path=(at,), text=text, rules=(use.cited,)))
                use.effects.resolver.displaced(log, was)


class Fall(Step, frozen=True, kw_only=True, dict=True):
    """The target falls so far where it stands, as into a pit: d6 for each 10 ft, and prone."""

    key: ClassVar = "fall"
    harmful: ClassVar = True
    fall: Length

    def __post_init__(self) -> None:
        _ = self.feet

    @cached_property
    def feet(self) -> int:
        with within("fall"):
            return millimetres(self.fall, limits.RANGE) // FOOT

    def describe(self) -> str:
        return f"it falls {self.feet} ft"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        if log[name].elevation is None:
            _fall(log, use, name, self.feet)

    def estimate(self, forecast: Forecast, use: Use, target: Unit, chance: float) -> None:
        if target.elevation is None:
            _estimate_fall(forecast, use, target, chance, self.feet)


def has_room(arena: Arena, state: State, unit: Unit, at: Square) -> bool:
    board, body = arena.scenario.board_in(state), footprint(at, unit.span)
    if not board.box.holds(at) or not fits(board, at, unit.span):
        return False
    others = (other for other in state.standing() if other.name != unit.name)
    firm = Terrain.GAP not in board.ground(body)
    return firm and all(body.apart(other.footprint) for other in others)


def nearest_room(arena: Arena, state: State, unit: Unit, goal: Square) -> Square | None:
    """Within a dozen squares, and by preference on its own ground and not behind a wall."""
    if has_room(arena, state, unit, goal):
        return goal
    centre, board = Box(*goal), arena.scenario.board_in(state)
    seen = arena.scenario.ruler(state).in_sight(arena.space(centre), FARTHEST_ROOM)

    barred = {kind for kind in Terrain if arena.scenario.rules.entry_cost(unit, kind) is None}

    def remoteness(at: Square) -> tuple[bool, bool, int]:
        return (
            at not in seen,
            board.terrain_at(at) in barred,
            sum(gap * gap for gap in centre.gap(Box(*at))),
        )

    near = sorted(centre.grown(FARTHEST_ROOM).clipped(board.box).squares(), key=remoteness)
    return next((at for at in near if has_room(arena, state, unit, at)), None)


class Lay(Step, frozen=True, kw_only=True, dict=True):
    """Lays terrain over the ability's area, or on the squares that `at` names."""

    key: ClassVar = "terrain"
    once: ClassVar = True
    terrain: str
    at: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        Terrain.named(self.terrain)

    @property
    def clears(self) -> bool:
        """Whether what it lays can be entered."""
        return Terrain.named(self.terrain) not in (*SOLID, Terrain.GAP)

    def check(self, known: Known) -> None:
        if known.board and sum(known.board.area(name).area for name in self.at) > limits.LAID:
            raise BadInput(f"it lays over {limits.LAID:,} squares. Name fewer.").about("at")

    def describe(self) -> str:
        where = " and ".join(self.at).upper() or "the ground"
        return f"{where} becomes {Terrain.named(self.terrain).word} terrain"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        state, kind = log.state, Terrain.named(self.terrain)
        board = use.effects.arena.scenario.board_in(state)
        if self.at:
            squares = [at for word in self.at for at in board.area(word).squares()]
        else:
            under = (at for target in use.targets for at in log[target].footprint.squares())
            aimed = use.area.squares if use.area else [use.square] if use.square else under
            squares = [at for at in aimed if board.terrain_at(at) not in NOT_COVERED]
        collapses = kind is Terrain.GAP and self.at
        if not self.clears and not collapses:
            squares = [at for at in squares if not state.standing_on(at)]
        if squares and state.units:
            unit, text = (
                name or next(iter(state.units)),
                f"{use.name.capitalize()}: {self.describe()}.",
            )
            area = tuple(squares)
            log.emit(Burst(unit=unit, area=area, leaves=kind, text=text, rules=(use.cited,)))
        if collapses:
            _climb_out(log, use, set(squares))


def _climb_out(log: EventLog, use: Use, hole: set[Square]) -> None:
    """Nobody is left standing on a floor that has gone."""
    for was in list(log.state.units.values()):
        over = was.elevation is None and not hole.isdisjoint(was.footprint.squares())
        if not over or not use.effects.resolver.is_present(was):
            continue
        if at := nearest_room(use.effects.arena, log.state, was, was.at):
            text = f"{was.name} scrambles to {square_name(at)}."
            log.emit(Pushed(unit=was.name, path=(at,), text=text, rules=(use.cited,)))
            use.effects.resolver.displaced(log, was)
