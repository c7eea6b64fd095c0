"""Units that wait, and what wakes them: a sight, a noise, a blow or a friend's call."""

from collections.abc import Iterable, Iterator

from game.engine.event_log import EventLog
from game.engine.events import AnyEvent, Event, Hurt, Moved, TurnBegan
from game.engine.habits import WAITING
from game.engine.learning import Vanished
from game.engine.scenario import side_name
from game.engine.state import State
from game.engine.statuses import Status
from game.engine.unit import HIDDEN, Unit
from game.grid.squares import square_name
from game.mechanics import seeing
from game.mechanics.arena import Arena
from game.mechanics.bumping import placed
from game.mechanics.hearing import in_earshot
from game.mechanics.noticing import CHANGES_SIGHT, Watcher, notices


def anybody_waits(state: State) -> bool:
    return any(unit.has(WAITING) for unit in state.units.values())


def waiters(state: State, *, unmet: bool = False) -> list[Unit]:
    """Those that are on the board. With `unmet`, also those whom explorers have yet to meet."""
    waiting = (unit for unit in state.units.values() if unit.statuses and unit.has(WAITING))
    return [unit for unit in waiting if unit.standing and (unmet or not unit.is_unmet)]


def _lurks(unit: Unit) -> bool:
    """Whether it hides, and is not merely unmet."""
    return any(status.id == HIDDEN and status.source for status in unit.statuses)


def sides_awake(state: State) -> set[str]:
    return {unit.side for unit in state.standing() if not (unit.is_unmet or unit.has(WAITING))}


def perceives(arena: Arena, state: State, viewer: Unit, enemy: Unit) -> bool:
    """By its own senses. With no fog its side knows of every enemy, which wakes nobody."""
    if not notices(arena, state, viewer, enemy):
        return False
    if arena.scenario.fog or seeing.feels(arena, viewer, enemy):
        return True
    is_beside = arena.can_strike(state, viewer, 1, enemy)
    return is_beside or seeing.sees(arena, state, viewer, enemy.without(HIDDEN))


def hear_of(log: EventLog, side: str, name: str, rule: str) -> None:
    """A side that cannot place an enemy learns where it was when it made a noise."""
    unit = log[name]
    known = any(
        (mark.by, mark.name, mark.at) == (side, name, unit.at) for mark in log.state.last_seen
    )
    if side in unit.unseen_by and not known:
        text = f"{side_name(side)} hears something at {square_name(unit.at)}."
        log.emit(Vanished(unit=name, side=side, path=(unit.at,), text=text, rules=(rule,)))


def _calls_for_a_look(log: EventLog, event: Event) -> bool:
    if isinstance(event, TurnBegan):
        return log[event.unit].has(WAITING)
    return isinstance(event, CHANGES_SIGHT)


class Sentry(Watcher):
    """A watcher that also wakes those who wait."""

    def __init__(self, arena: Arena, state: State) -> None:
        super().__init__(arena, state)
        self.alert = True
        self._noises: list[tuple[str, ...]] = []
        """For each that is yet to be heard: who made it, and at whom it was aimed."""
        self._holds_noises = self._is_waking = False

    def before(self, log: EventLog, event: AnyEvent) -> AnyEvent:
        # A blow is told first, and then who wakes at it.
        was, self._holds_noises = self._holds_noises, True
        try:
            return super().before(log, event)
        finally:
            self._holds_noises = was

    def give_away(self, log: EventLog, name: str, *targets: str) -> None:
        super().give_away(log, name, *targets)
        self._noises.append((name, *targets))
        self._attend(log, None)

    def after(self, log: EventLog, event: Event) -> None:
        super().after(log, event)
        forcer = getattr(event, "unit", None)
        if forcer and event.rules and event.rules[0].endswith(".door.force"):
            self._noises.append((forcer,))
        if self._noises or isinstance(event, Hurt) or _calls_for_a_look(log, event):
            self._attend(log, event)

    def _attend(self, log: EventLog, event: Event | None) -> None:
        if self._holds_noises or self._is_waking or self._busy:
            return
        noises, self._noises, self._is_waking = self._noises, [], True
        try:
            for maker, *targets in noises:
                self._hear(log, maker, targets)
            if isinstance(event, Hurt) and event.hp:
                self._wake(log, event.unit, "is hurt", "waits")
            elif event and _calls_for_a_look(log, event):
                self._look(log, event)
        finally:
            self._is_waking = False

    def _hear(self, log: EventLog, maker: str, targets: list[str]) -> None:
        arena, rule = self._arena, self._arena.book.id("waits.noise")
        for name in targets:
            if log[name].side != log[maker].side and log[name].hp:
                self._wake(log, name, "is attacked", "waits")
        loud = [log[name] for name in (maker, *targets) if not arena.lacks(log[name], "be heard")]
        for unit in waiters(log.state, unmet=True):
            if _lurks(unit) or unit.has("deafened") or not unit.hp:
                continue
            if heard := next(
                (one for one in loud if in_earshot(arena, log.state, unit, one)), None
            ):
                self._wake(log, unit.name, "hears a noise", "waits.noise")
                enemy = next((one for one in (heard, *loud) if one.side != unit.side), None)
                if enemy and not log[unit.name].has(WAITING):
                    hear_of(log, unit.side, enemy.name, rule)

    def _look(self, log: EventLog, event: Event) -> None:
        waiting = waiters(log.state)
        for unit in waiting:
            if log[unit.name].has(WAITING) and (enemy := self._quarry(log.state, unit, event)):
                rule = "waits.ambush" if unit.has(HIDDEN) else "waits"
                self._wake(log, unit.name, f"notices {enemy.name}", rule)
        sides = {unit.side for unit in waiting}
        for unit in log.state.standing():
            is_up = unit.side in sides and not unit.has(WAITING) and not unit.has(HIDDEN)
            if (
                is_up
                and any(self._hearers(log.state, unit))
                and self._quarry(log.state, unit, event)
            ):
                self._call(log, unit)

    def _quarry(self, state: State, unit: Unit, event: Event) -> Unit | None:
        """An enemy that it notices now, or did during a move. An ambusher wants a near one."""
        arena, mover = self._arena, event.unit if isinstance(event, Moved) else None
        enemies = [other.name for other in state.standing() if other.side != unit.side]
        if mover and mover != unit.name and mover not in enemies and not state.lights:
            return None
        moments: list[tuple[State, Iterable[str]]] = [(state, enemies)]
        if isinstance(event, Moved) and (mover == unit.name or mover in enemies):
            passing = (
                placed(state, state.units[event.unit], at, event.elevation)
                for at in event.path[:-1]
            )
            moments += [(then, enemies if mover == unit.name else [event.unit]) for then in passing]
        for then, names in moments:
            viewer = then.units[unit.name]
            for enemy in map(then.units.__getitem__, names):
                if perceives(arena, then, viewer, enemy) and self._is_ripe(viewer, enemy):
                    return enemy
        return None

    def _is_ripe(self, unit: Unit, enemy: Unit) -> bool:
        if not unit.has(HIDDEN):
            return True
        arms = self._arena.scenario.rules.arms(unit)
        return self._arena.distance(unit, enemy) <= max(
            (arms.stride or arms.charge) + arms.reach, arms.range
        )

    def _wake(self, log: EventLog, name: str, why: str, rule: str) -> None:
        unit = log[name]
        if unit.has(WAITING) and unit.standing and not self._is_senseless(unit):
            self._stir(log, unit, f"{name} {why}, and stirs.", self._arena.book.id(rule))
            self._call(log, unit)

    def _stir(self, log: EventLog, unit: Unit, text: str, rule: str) -> None:
        if unit.is_unmet:
            log.end(unit.name, Status(HIDDEN), f"{unit.name} joins the fight.", rule)
        log.lose(unit.name, WAITING, text, rule)

    def _is_senseless(self, unit: Unit) -> bool:
        return unit.has("unconscious") or unit.has("petrified")

    def _call(self, log: EventLog, caller: Unit) -> None:
        """Those that it wakes do not call in their turn, until they notice something themselves."""
        if self._is_senseless(caller) or self._arena.lacks(caller, "be heard"):
            return
        rule = self._arena.book.id("waits.call")
        for friend in list(self._hearers(log.state, caller)):
            self._stir(log, friend, f"{friend.name} stirs at {caller.name}'s call.", rule)

    def _hearers(self, state: State, caller: Unit) -> Iterator[Unit]:
        """An ambusher heeds only the signal of another."""
        for friend in waiters(state, unmet=True):
            heeds = _lurks(caller) or not _lurks(friend)
            can_hear = not friend.has("deafened") and not self._is_senseless(friend)
            listens = friend.side == caller.side and heeds and can_hear and friend.hp
            if listens and in_earshot(self._arena, state, friend, caller):
                yield friend
