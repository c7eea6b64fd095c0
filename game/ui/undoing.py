"""How far a player may undo: never past a roll, or past anything that the side found out."""

from collections.abc import Collection, Sequence

from game.engine import events as happenings
from game.engine import learning
from game.engine.events import Event
from game.engine.match import Match, record_of
from game.engine.orders import Order
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import ABSENT
from game.engine.view import view
from game.ui.chronicle import Chronicle

_DISCOVERIES = (
    learning.Noticed,
    learning.Vanished,
    learning.Mapped,
    happenings.Narrated,
    learning.TrapChanged,
    learning.DoorChanged,
)


class Undoable:
    """The answer is wanted in every frame, so the last is kept."""

    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle = chronicle
        self._last: tuple[object, list[Order]] | None = None

    def orders(self, match: Match, side: str | None, barred: Collection[str]) -> list[Order]:
        key = side, barred, match.events
        if not self._last or self._last[0] != key:
            self._last = key, undoable(match, self._chronicle, side, barred)
        return self._last[1]


def undoable(
    match: Match, chronicle: Chronicle, side: str | None, barred: Collection[str]
) -> list[Order]:
    """The orders that could be taken back, latest first. None is of a side in `barred`.

    Only what the side was told counts, or a grey button would give the rest away.
    """
    record, scenario = record_of(match), match.scenario
    told, end, after = chronicle.told(side, record.events), len(record.events), match.state
    orders: list[Order] = []
    for order, start in reversed(record.orders):
        if not isinstance(order, Order) or match.state.units[order.unit].side in barred:
            break
        if any(event and _is_final(event) for event in told[start:end]):
            break
        if _springs_something(record.events[start:end], told[start:end]):
            break
        if scenario.fog and side and match.state.units[order.unit].side == side:
            before = chronicle.state_after(side, record.events[:start])
            if _sees_more(scenario, side, before, after):
                break
            after = before
        orders.append(order)
        end = start
    return orders


def _is_final(event: Event) -> bool:
    arrives = isinstance(event, happenings.Lost) and event.condition == ABSENT
    return bool(event.rolls) or arrives or isinstance(event, _DISCOVERIES)


def _springs_something(events: Sequence[Event], told: Sequence[Event | None]) -> bool:
    """Whether one of the scenario's triggers was seen to do anything."""
    fired = (event for event in events if isinstance(event, happenings.Fired))
    rules = {rule for event in fired for rule in event.rules}
    return any(known and not rules.isdisjoint(known.rules) for known in told)


def _sees_more(scenario: Scenario, side: str, before: State, after: State) -> bool:
    """To find that a room is still empty is to find something out."""
    was, now = (scenario.rules.fog(view(state, side), side) for state in (before, after))
    return bool(was and now and not now.visible <= was.visible)
