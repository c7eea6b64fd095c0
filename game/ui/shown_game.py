"""A game as those at the window see it: who plays, who is in the seat, and what has been shown."""

from collections.abc import Sequence

from game.engine.applying import fold
from game.engine.events import Event
from game.engine.match import Match
from game.render import liveries
from game.render.theme import Livery
from game.ui import narration
from game.ui.animation import Playback
from game.ui.chronicle import Chronicle
from game.ui.seating import Seating


class ShownGame:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.scenario = match.scenario
        self.computer_sides = set(match.scenario.computer)
        self.chronicle = Chronicle(match.scenario)
        self.seating = Seating(match)
        self.playback = self._from_now(match.pending.side if match.pending else None)
        self.curtains = True

    @property
    def thinking(self) -> str | None:
        """The side for which the computer is about to give an order, if its unit is in view."""
        pending = self.match.pending
        if not pending or not self._computers_move or self.playback.busy:
            return None
        return pending.side if pending.unit in self.playback.seen.units else None

    @property
    def people(self) -> list[str]:
        """The sides that the computer does not play."""
        return [side for side in self.match.state.sides if side not in self.computer_sides]

    @property
    def is_spectacle(self) -> bool:
        """Whether nobody has a secret to keep, so that any view may be chosen."""
        return not self.people or self.playback.state.outcome is not None

    @property
    def _computers_move(self) -> bool:
        return bool(self.match.pending and self.match.pending.side in self.computer_sides)

    @property
    def computers_turn(self) -> bool:
        """A round of orders given together is everyone's to watch, so it has no one's turn."""
        state = self.playback.seen
        return bool(state.active and state.units[state.active].side in self.computer_sides)

    def livery(self, side: str) -> Livery:
        return liveries.worn_by(side, self.scenario, self.match.state)

    def _from_now(self, side: str | None) -> Playback:
        """For this side if a person plays it, or else for another. Where nobody plays, for all."""
        side = side if side in self.people else next(iter(self.people), None)
        return Playback.of(self.scenario, self.match.state, self.match.events, side)

    def _pass_the_seat(self) -> None:
        """Show the view of the person who must decide, from where that side last looked."""
        pending, events = self.match.pending, self.playback.told
        if not pending or self.playback.busy or self._computers_move:
            return
        if self.curtains and (missed := self.seating.ask(pending, self.match, self.people)):
            seen, start = events[:-missed], self.scenario.start
            self.playback = Playback.of(self.scenario, fold(start, seen), seen, pending.side)
            self.playback.add(events[-missed:])
        elif self.playback.side != pending.side:
            self.playback.show_to(pending.side)

    def known(self, playback: Playback) -> Sequence[Event]:
        """The events that it has shown, as the side in the seat knows them."""
        return self.chronicle.known(playback.side, playback.told)

    @property
    def narration(self) -> list[str]:
        """What has been read out to the side in the seat since it last gave an order."""
        shown = self.playback
        told = self.chronicle.told(shown.side, shown.told)
        first = self.seating.heard.get(shown.side or "", self.seating.opened_at)
        return narration.among([*told[first:], shown.event], for_a_round=not self.people)

    def dismiss_narration(self) -> None:
        self.seating.heard[self.playback.side or ""] = len(self.playback.told)
