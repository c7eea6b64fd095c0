"""Who plays each side: chosen before a game, and changed at any point of it."""

from functools import partial

import pygame
from pygame.event import Event

from game.ai.computer import seated
from game.ai.difficulties import BY_TACTIC, differs, sides_of, tactic_of
from game.ai.tactics import MANNERS
from game.engine.scenario import TACTICS, Scenario, side_name
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER, is_key
from game.ui.live_game import LiveGame
from game.ui.rows import Row, Rows
from game.ui.screen import Shell

_PERSON, _AS_WRITTEN = "a person", "as written"
_MOST_ROWS = 8
_ABOUT = {
    _PERSON: "Someone at this screen gives this side's orders. Use the arrows to give it to the "
    "computer.",
    _AS_WRITTEN: "Each unit plays by the tactic that the scenario gives it.",
    **{tactic: f"It {MANNERS[tactic]}." for tactic in TACTICS},
    **{
        tactic: f'{level.about} Scenarios and the terminal call this tactic "{tactic}".'
        for tactic, level in BY_TACTIC.items()
    },
}


class Seats:
    def __init__(self, scenario: Scenario) -> None:
        self._choices = {side: _choices(scenario, side) for side in sides_of(scenario)}
        self._chosen = {side: int(side in scenario.computer) for side in self._choices}

    def at(self, scenario: Scenario) -> Scenario:
        tactics = {}
        for side, number in self._chosen.items():
            if (player := self._choices[side][number]) != _PERSON:
                tactics[side] = player if player in TACTICS else None
        return seated(scenario, tactics)

    def rows(self) -> list[Row]:
        rows = []
        for side, number in self._chosen.items():
            player, label = self._choices[side][number], f"{side_name(side, 16)} is played by"
            level = BY_TACTIC[player].name if player in BY_TACTIC else player
            who = f"the computer, {level}" if number else player
            rows.append(Row(label, who, partial(self._step, side), bool(number), _ABOUT[player]))
        return rows

    def _step(self, side: str, by: int) -> None:
        self._chosen[side] = (self._chosen[side] + (1 if by > 0 else -1)) % len(self._choices[side])


def _choices(scenario: Scenario, side: str) -> tuple[str, ...]:
    """A person, then the computer as the scenario would have it, then its other tactics."""
    own = tactic_of(scenario, side) or _AS_WRITTEN
    others = (tactic for tactic in (*BY_TACTIC, *TACTICS) if differs(scenario, tactic))
    return tuple(dict.fromkeys((_PERSON, own, *others)))


class SeatsDialog:
    """However it is closed, what it shows is what holds."""

    def __init__(self, shell: Shell, live: LiveGame) -> None:
        self._shell, self._live = shell, live
        self._seats = Seats(live.match.scenario)
        self._rows = Rows(self._seats.rows, min(_MOST_ROWS, len(self._seats.rows())))

    def _done(self) -> None:
        self._shell.close_dialog()
        self._live.reseat(self._seats.at(self._live.match.scenario))

    def handle(self, event: Event) -> None:
        if is_key(event, pygame.K_ESCAPE, *ENTER, pygame.K_h):
            self._done()
        else:
            self._rows.handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._rows.draw_as_dialog(canvas, "Players", self._done)
