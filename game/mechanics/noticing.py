"""Who notices whom. It watches the events of play, and adds those that change what a side knows."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from msgspec.structs import replace

from game.engine.event_log import EventLog
from game.engine.events import (
    BOOKKEEPING,
    AnyEvent,
    Attacked,
    Changed,
    ChangedHeight,
    Contested,
    DoorMoved,
    Event,
    Gained,
    Halted,
    ItemMoved,
    Joined,
    LightChanged,
    Linked,
    Lost,
    Moved,
    Pushed,
    Relit,
    RoundBegan,
)
from game.engine.learning import Noticed, Unmet, Vanished
from game.engine.offers import Asking
from game.engine.scenario import side_name
from game.engine.state import State
from game.engine.statuses import REFEREE, Status
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.engine.zone_events import ZoneEnded, ZoneLaid
from game.grid.light import Level
from game.grid.sight import View
from game.grid.squares import Square, square_name
from game.grid.steps import Route
from game.mechanics import seeing, witnessing
from game.mechanics.arena import Arena
from game.mechanics.bumping import in_the_way, is_free, landed_on, last_free, placed
from game.mechanics.mapping import lookouts, remember, seen_by

CHANGES_SIGHT = (
    *(Moved, Pushed, ChangedHeight, Gained, Lost, Changed, Joined),
    *(DoorMoved, ZoneLaid, ZoneEnded, ItemMoved, LightChanged, Relit, RoundBegan),
)

_FEW = 8
"""Of more viewers than this, the nearest are asked first."""
_RULED_HIDDEN = Status(HIDDEN, REFEREE)

Travel = Callable[[Route], Asking]


def hidden_from(side: str) -> str:
    """The condition of a unit that the referee has hidden from this side alone."""
    return f"{HIDDEN} from {side}"


def notices(arena: Arena, state: State, viewer: Unit, target: Unit) -> bool:
    """Whether one can tell where the other is, without looking for it."""
    if target.is_unmet or target.has(ABSENT):
        return False
    if seeing.feels(arena, viewer, target) or arena.is_tracked(state, target, viewer):
        return True
    # No keen eye undoes the referee's ruling at once: it takes a search.
    if target.statuses and (
        _RULED_HIDDEN in target.statuses or target.has(hidden_from(viewer.side))
    ):
        return False
    if target.has(HIDDEN):
        if arena.lacks(target, "be seen") and seeing.sees(arena, state, viewer, target):
            return True
        in_sight = seeing.sees(arena, state, viewer, target.without(HIDDEN))
        return in_sight and arena.spots(state, viewer, target)
    if arena.can_strike(state, viewer, 1, target):
        return True
    if arena.lacks(target, "be heard") and arena.view(state, viewer, target) != View.CLEAR:
        return False
    if arena.scenario.fog:
        return seeing.sees(arena, state, viewer, target)
    return not arena.lacks(target, "be seen") or seeing.sees(arena, state, viewer, target)


def is_elusive(arena: Arena, unit: Unit) -> bool:
    """Whether it may go unnoticed even on an open table."""
    for status in unit.statuses:
        if status.source == REFEREE and status.id.startswith(HIDDEN):
            return True
    return HIDDEN in unit.conditions or arena.lacks(unit, "be seen", "be heard")


def _may_hold_secrets(arena: Arena, state: State) -> bool:
    census = state.census
    for name in census.affected:
        if is_elusive(arena, state.units[name]):
            return True
    return not census.all_public


def is_ambushed(state: State, side: str) -> bool:
    """Whether it knows of no enemy, while one lies hidden."""
    if HIDDEN not in state.census.statuses:
        return False
    enemies = [unit for unit in state.standing() if unit.side != side and not unit.is_unmet]
    lurking = any(unit.has(HIDDEN) for unit in enemies)
    return lurking and not any(unit.is_known_to(side) for unit in enemies)


class Watcher:
    """Keeps every side's knowledge up to date as events are added to a log."""

    def __init__(self, arena: Arena, state: State) -> None:
        self._arena, self._fog = arena, arena.scenario.fog
        self.alert = self._fog or _may_hold_secrets(arena, state)
        self._busy = self._is_wary = False
        self._collision: tuple[Event, Unit, str] | None = None
        """A move that ends on an unseen unit: the mover as it set out, and that unit's name."""

    def opening(self, state: State) -> State:
        """A scenario's first state, with what each side knows in it."""
        if not self.alert:
            return state
        for side in state.sides:
            viewers = lookouts(state, side)
            for unit in state.units.values():
                if unit.side != side and not self._is_placed(state, viewers, unit):
                    unseen = replace(unit, unseen_by=(*unit.unseen_by, side))
                    state = replace(state, units=state.units | {unit.name: unseen})
        return state

    def before(self, log: EventLog, event: AnyEvent) -> AnyEvent:
        if type(event) in BOOKKEEPING:
            return event
        if isinstance(event, Attacked | Contested):
            self.give_away(log, event.unit, event.target)
        elif isinstance(event, Linked):
            self.give_away(log, event.link.unit, event.link.other)
        elif isinstance(event, Moved | Pushed):
            self._watch_it_go(log, event)
            if other := landed_on(self._arena, log.state, event):
                self._collision = event, log[event.unit], other.name
        elif self._fog and isinstance(event, witnessing.CHANGES_THE_MAP):
            witnessing.note_who_misses(self._arena, log, event)
        elif isinstance(event, Joined):
            unit = replace(event.newcomer, unseen_by=())
            then = self.opening(replace(log.state, units=log.state.units | {unit.name: unit}))
            return replace(event, newcomer=then.units[unit.name])
        return event

    def after(self, log: EventLog, event: Event) -> None:
        if type(event) in BOOKKEEPING:
            return
        if not self.alert:
            self.alert = isinstance(event, Gained) and is_elusive(self._arena, log[event.unit])
        if self._collision and self._collision[0] is event:
            (_, was, other), self._collision = self._collision, None
            self._rebound(log, event, was, other)
        if self.alert and isinstance(event, CHANGES_SIGHT) and not self._busy:
            self._busy = True
            try:
                witnessing.look_over(self._arena, log)
                self._look_round(log)
                if self._fog and self._arena.remembers_ground:
                    self._remember_ground(log, event)
            finally:
                self._busy = False

    def give_away(self, log: EventLog, name: str, *targets: str) -> None:
        """It attacks, or makes as much noise. Under fog only the sides that it aims at can tell."""
        unit, rule = log[name], self._arena.book.id("unseen.attack")
        aimed_at = {log[target].side for target in targets}
        for side in unit.unseen_by:
            if side in aimed_at or not self._fog:
                self.expose(log, name, side, rule)
        self._unhide(log, name, rule)

    def expose(self, log: EventLog, name: str, side: str, rule: str) -> None:
        """The side learns where it is, and knows so until it moves."""
        if log[name].is_known_to(side):
            return
        with self._adding():
            log.lapse(name, HIDDEN, rule)
            log.lapse(name, hidden_from(side), rule)
            self._notice(log, log[name], side, rule, heard=True)
        if not self._busy:
            with self._adding():
                self._look_round(log)

    def look_along(self, state: State, name: str, squares: Sequence[Square]) -> Iterator[None]:
        unit, then = state.units[name], state
        for at in squares:
            then = placed(state, unit, at, unit.elevation)
            seeing.seen_squares(self._arena, then, then.units[name])
            yield
        # A light that it carries changes what everybody sees.
        if any(light.holder == name for light in state.lights):
            for other in then.standing():
                seeing.seen_squares(self._arena, then, other)
                yield

    @contextmanager
    def wary(self, stops: bool) -> Iterator[None]:
        """While this lasts, whether a move stops on coming in sight of a new enemy."""
        was, self._is_wary = self._is_wary, stops
        try:
            yield
        finally:
            self._is_wary = was

    def travel(self, log: EventLog, name: str, route: Route, go: Travel) -> Asking:
        """Cover as much of a route as the unseen allow. Says whether the unit can go on."""
        state, unit, book = log.state, log[name], self._arena.book
        unseen = [other for other in state.standing() if not other.is_known_to(unit.side)]
        steps, blocker, seen = len(route.squares), None, False
        change = None
        if not (unseen or state.missed):
            return (yield from go(route))
        for step, at in enumerate(route.squares):
            if change := witnessing.obstacle(state, unit, at):
                steps = last_free(state, unit, route, step)
                break
            if blocker := in_the_way(self._arena, unseen, unit, at):
                steps = last_free(state, unit, route, step)
                break
            if self._is_wary and step + 1 < steps and self._sights(state, unit, at, unseen):
                seen, steps = True, step + 1
                break
        if not (yield from go(route.part(0, steps))):
            return False
        where = square_name(log[name].at)
        if blocker:
            self.bump(log, name, blocker.name)
        elif seen:
            text = f"{name} stops at {where}, on noticing an enemy."
            log.emit(Halted(unit=name, text=text, rules=book.ids("unseen.sighting")))
        elif change:
            if change in log.state.missed:
                witnessing.learn(self._arena, log, change)
            text = f"{name} stops at {where}, since the way has changed."
            log.emit(Halted(unit=name, text=text, rules=book.ids("unseen.map")))
        return not (blocker or seen or change)

    def _rebound(self, log: EventLog, event: Event, was: Unit, other: str) -> None:
        """Back to the last free square on its way, after a jump, a burrow or a shove."""
        assert isinstance(event, Moved | Pushed)
        name, rule = was.name, self._arena.book.id("unseen.bump")
        way = (at for at in reversed(event.path) if is_free(log.state, log[name], at))
        at = next(way, was.at)
        elevation = was.elevation if at == was.at else event.elevation
        for side in (side for side in log.state.sides if log[name].is_known_to(side)):
            with self._adding():
                self.expose(log, other, side, rule)
        text = f"{name} comes up against {other}, and ends on {square_name(at)}."
        log.emit(Pushed(unit=name, path=(at,), elevation=elevation, text=text, rules=(rule,)))

    def bump(self, log: EventLog, name: str, other: str) -> None:
        rule = self._arena.book.id("unseen.bump")
        self.expose(log, other, log[name].side, rule)
        text = f"{name} runs into {other}, and stops at {square_name(log[name].at)}."
        log.emit(Halted(unit=name, text=text, rules=(rule,)))
        self.expose(log, name, log[other].side, rule)

    def _sights(self, state: State, unit: Unit, at: Square, unseen: Sequence[Unit]) -> bool:
        """Whether on this square, where it could stop, it would notice a new enemy."""
        if not is_free(state, unit, at):
            return False
        there = placed(state, unit, at, unit.elevation)
        old = {mark.name for mark in state.last_seen if mark.by == unit.side}
        new = (other for other in unseen if other.name not in old)
        if not self._fog:
            # It knew that the invisible were about.
            new = (other for other in new if other.has(HIDDEN))
        return any(notices(self._arena, there, there.units[unit.name], other) for other in new)

    @contextmanager
    def _adding(self) -> Iterator[None]:
        """Its own events need no looking round."""
        was, self._busy = self._busy, True
        try:
            yield
        finally:
            self._busy = was

    def _unhide(self, log: EventLog, name: str, rule: str) -> None:
        if log[name].has(HIDDEN):
            log.lapse(name, HIDDEN, rule)

    def _is_placed(self, state: State, viewers: Sequence[Unit], unit: Unit) -> bool:
        if not self._fog and not (unit.statuses and is_elusive(self._arena, unit)):
            return True
        asked = self._worth_asking(state, viewers, unit) if len(viewers) > _FEW else viewers
        return any(notices(self._arena, state, viewer, unit) for viewer in asked)

    def _worth_asking(self, state: State, viewers: Sequence[Unit], unit: Unit) -> Iterable[Unit]:
        """Nearest first, and without those too far off to make it out in the dark."""
        arena, apart = self._arena, unit.footprint.apart
        viewers = sorted(viewers, key=lambda viewer: math.dist(viewer.at, unit.at))
        if not self._fog or seeing.light_at(arena, state, unit) > Level.DARK:
            return viewers
        return (
            viewer
            for viewer in viewers
            if apart(viewer.footprint) <= max(1, *arena.senses(viewer))
            or arena.is_tracked(state, unit, viewer)
        )

    def _look_round(self, log: EventLog) -> None:
        for side in log.state.sides:
            viewers = lookouts(log.state, side)
            for name in log.state.units:
                unit = log.state.units[name]
                # On an open table, a unit with no status that is known stays so.
                if unit.side != side and (self._fog or unit.statuses or unit.unseen_by):
                    self._look_for(log, side, viewers, unit)

    def _look_for(self, log: EventLog, side: str, viewers: Sequence[Unit], unit: Unit) -> None:
        book, was_known = self._arena.book, side not in unit.unseen_by
        if unit.has(ABSENT):
            return
        if unit.has(HIDDEN) and not unit.standing:
            log.lapse(unit.name, HIDDEN, book.id("hide"))
            unit = log[unit.name]
        stays = not self._fog or unit.heard_at == unit.at or not unit.standing or not viewers
        if was_known and stays and not unit.has(HIDDEN):
            return
        if not self._is_placed(log.state, viewers, unit):
            if was_known:
                self._lose(log, unit, side, () if unit.is_unmet else (unit.at,))
            return
        rule = book.id("search" if unit.has(HIDDEN) else "unseen")
        if unit.has(HIDDEN):
            log.lose(unit.name, HIDDEN, f"{unit.name} is found.", rule)
        if not was_known:
            log.lapse(unit.name, hidden_from(side), rule)
            self._notice(log, unit, side, rule)

    def _watch_it_go(self, log: EventLog, event: Moved | Pushed) -> None:
        """A side is told of a move only if it sees all of it. Else it learns the part it saw."""
        state, unit = log.state, log[event.unit]
        if unit.has(ABSENT) or not (self._fog or is_elusive(self._arena, unit)):
            return
        steps = [placed(state, unit, at, event.elevation) for at in event.path]
        for side in state.sides:
            if side == unit.side or not (viewers := lookouts(state, side)):
                continue
            seen = [self._is_placed(then, viewers, then.units[unit.name]) for then in steps]
            was_known = side not in unit.unseen_by
            path = tuple(at for at, shows in zip(event.path, seen, strict=True) if shows)
            if was_known and not all(seen):
                self._lose(log, unit, side, (unit.at, *path))
            elif path and not seen[-1]:
                self._lose(log, unit, side, path)
            if path and unit.has(HIDDEN):
                with self._adding():
                    log.lose(
                        unit.name, HIDDEN, f"{unit.name} is found.", self._arena.book.id("search")
                    )

    def _lose(self, log: EventLog, unit: Unit, side: str, path: tuple[Square, ...]) -> None:
        where = f", last seen at {square_name(path[-1])}" if path else ""
        verb = "glimpses" if side in unit.unseen_by else "loses sight of"
        text, rules = (
            f"{side_name(side)} {verb} {unit.name}{where}.",
            self._arena.book.ids("unseen"),
        )
        kind = Vanished if path else Unmet
        log.emit(kind(unit=unit.name, side=side, path=path, text=text, rules=rules))

    def _notice(self, log: EventLog, unit: Unit, side: str, rule: str, heard: bool = False) -> None:
        text = f"{side_name(side)} notices {unit.name} at {square_name(unit.at)}."
        log.emit(Noticed(unit=unit.name, side=side, heard=heard, text=text, rules=(rule,)))

    def _remember_ground(self, log: EventLog, event: Event) -> None:
        state = log.state
        for side in state.sides:
            seen = seen_by(self._arena, state, side)
            if isinstance(event, Moved) and (unit := log[event.unit]).side == side:
                look = partial(seeing.seen_squares, self._arena)
                passed = (placed(state, unit, at, unit.elevation) for at in event.path[:-1])
                seen = seen.union(*(look(then, then.units[unit.name]) for then in passed))
            remember(log, side, seen, self._arena.book.id("unseen"))
