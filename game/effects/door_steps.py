"""The steps that work doors and portcullises from afar, as a lever or a trap does."""

from typing import ClassVar

from msgspec.structs import replace

from game.effects.steps import Known, Step, Use
from game.engine.event_log import EventLog
from game.errors import BadInput
from game.grid.board import DOORS, Board
from game.grid.squares import Edge, edge
from game.mechanics import doors


def check_door(board: Board, name: str, key: str) -> None:
    between = edge(name)
    if not board.box.holds(between[1]) or board.barrier(between) not in DOORS:
        raise BadInput(f"there is no door at {name}. Name one.").about(key)


class _OnDoors(Step, frozen=True, kw_only=True, dict=True):
    once: ClassVar = True
    told: ClassVar[str]

    @property
    def doors(self) -> tuple[str, ...]:
        names: tuple[str, ...] = getattr(self, self.key)
        return names

    def check(self, known: Known) -> None:
        if known.board:
            for name in self.doors:
                check_door(known.board, name, self.key)

    def describe(self) -> str:
        return f"the door at {' and at '.join(self.doors).upper()} {self.told}"

    def run(self, log: EventLog, use: Use, name: str) -> None:
        for door in self.doors:
            self.work(log, use, edge(door))

    def work(self, log: EventLog, use: Use, door: Edge) -> None:
        raise NotImplementedError


def _swing(log: EventLog, use: Use, door: Edge, *, opening: bool) -> None:
    """A big unit in the doorway holds it open."""
    if (door in log.state.open_doors) != opening and not doors.in_doorway(log.state, door):
        doors.swing(use.effects.arena, log, None, door, opening=opening, rule=use.rule)


def _turn_lock(log: EventLog, use: Use, door: Edge, *, locked: bool) -> None:
    what = doors.called(use.effects.arena, door)
    text = f"The lock of {what} {'snaps shut' if locked else 'springs open'}."
    doors.change(log, None, replace(log.state.door(door), locked=locked), text, use.cited)


class Open(_OnDoors, frozen=True, kw_only=True, dict=True):
    """Opens doors and raises portcullises, locked or not."""

    key: ClassVar = "open"
    told: ClassVar = "opens"
    open: tuple[str, ...]

    def work(self, log: EventLog, use: Use, door: Edge) -> None:
        _swing(log, use, door, opening=True)


class Close(_OnDoors, frozen=True, kw_only=True, dict=True):
    """Closes doors and drops portcullises."""

    key: ClassVar = "close"
    told: ClassVar = "closes"
    close: tuple[str, ...]

    def work(self, log: EventLog, use: Use, door: Edge) -> None:
        _swing(log, use, door, opening=False)


class Toggle(_OnDoors, frozen=True, kw_only=True, dict=True):
    """Opens those that are shut, and closes those that are open."""

    key: ClassVar = "toggle"
    told: ClassVar = "opens or closes"
    toggle: tuple[str, ...]

    def work(self, log: EventLog, use: Use, door: Edge) -> None:
        _swing(log, use, door, opening=door not in log.state.open_doors)


class Lock(_OnDoors, frozen=True, kw_only=True, dict=True):
    """Closes doors, and locks them."""

    key: ClassVar = "lock"
    told: ClassVar = "closes and locks"
    lock: tuple[str, ...]

    def work(self, log: EventLog, use: Use, door: Edge) -> None:
        _swing(log, use, door, opening=False)
        if door not in log.state.open_doors:
            _turn_lock(log, use, door, locked=True)


class Unlock(_OnDoors, frozen=True, kw_only=True, dict=True):
    """Unlocks doors, and leaves them shut."""

    key: ClassVar = "unlock"
    told: ClassVar = "unlocks"
    unlock: tuple[str, ...]

    def work(self, log: EventLog, use: Use, door: Edge) -> None:
        _turn_lock(log, use, door, locked=False)
