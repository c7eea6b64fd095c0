"""A game's events as each side was told them, worked out once and kept."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.engine.applying import apply, fold
from game.engine.events import Declared, Event
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.telling import as_told

_RECENT = 200


@dataclass
class _Account:
    state: State
    events: list[Event] = field(default_factory=list)
    told: list[Event | None] = field(default_factory=list)
    recent: deque[State] = field(default_factory=lambda: deque(maxlen=_RECENT))
    """The state before each of the last events."""


class Chronicle:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._accounts: dict[str, _Account] = {}

    def told(self, side: str | None, events: Sequence[Event]) -> Sequence[Event | None]:
        """For each of the game's first events, what the side learnt. With no side, all of it."""
        if side is None:
            return events
        account = self._accounts.get(side)
        shared = min(len(events), len(account.events)) if account else 0
        if not account or (shared and account.events[shared - 1] is not events[shared - 1]):
            account = self._accounts[side] = _Account(self._scenario.start)
        for event in events[len(account.events) :]:
            account.told.append(self._learnt(event, account.state, side))
            account.events.append(event)
            account.recent.append(account.state)
            account.state = apply(account.state, event)
        return account.told[: len(events)]

    def state_after(self, side: str, events: Sequence[Event]) -> State:
        """The whole state. It is at hand if the side has lately been told of them."""
        self.told(side, events)
        account = self._accounts[side]
        if (later := len(account.events) - len(events)) > len(account.recent):
            return fold(self._scenario.start, events)
        return account.recent[-later] if later else account.state

    def known(self, side: str | None, events: Sequence[Event]) -> list[Event]:
        """`told`, with no gaps."""
        return [event for event in self.told(side, events) if event]

    def _learnt(self, event: Event, before: State, side: str) -> Event | None:
        # On an open table, the log shows secret orders once they have been carried out.
        is_order = isinstance(event, Declared) and before.units[event.unit].is_known_to(side)
        return event if is_order and not self._scenario.fog else as_told(event, before, side)
