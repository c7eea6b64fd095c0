"""The sounds that no event has: a person's turn coming round, victory and defeat."""

from collections.abc import Collection

from game.engine.offers import Decision
from game.engine.state import State
from game.ui.sounds import speaker


class Announcer:
    def __init__(self, opening: State) -> None:
        self._over = opening.outcome is not None
        self._side: str | None = None
        """The last that was seen to play."""

    def follow(self, seen: State, decision: Decision | None, people: Collection[str]) -> None:
        """It goes by what is `seen`, so the turn of an unseen unit makes no sound."""
        if seen.outcome and not self._over:
            winner = seen.outcome.winner
            speaker.play("victory" if winner and (winner in people or not people) else "defeat")
        self._over = seen.outcome is not None
        if decision and not decision.reaction:
            if self._side not in (None, decision.side):
                speaker.play("turn")
            self._side = decision.side
        elif (active := seen.units.get(seen.active or "")) and active.side not in people:
            self._side = active.side
