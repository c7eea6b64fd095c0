"""What the controls and the referee's desk may ask of the playing screen."""

from typing import Protocol

from game.engine.scenario import Scenario
from game.ui.aim import Aim
from game.ui.board import BoardView
from game.ui.camera import Camera
from game.ui.compare import Comparison
from game.ui.live_game import LiveGame
from game.ui.log import Log
from game.ui.screen import Screen, Shell
from game.ui.segments import SegmentBar


class Playing(Screen, Protocol):
    shell: Shell
    live: LiveGame
    scenario: Scenario
    camera: Camera
    board: BoardView
    log: Log
    segments: SegmentBar
    comparison: Comparison

    @property
    def aim(self) -> Aim | None: ...

    def show_rules(self, rule: str | None = None) -> None: ...

    def show_hint(self) -> None: ...

    def show_result(self) -> None: ...

    def show_replay(self) -> None: ...

    def next_view(self) -> None: ...

    def show_seats(self) -> None: ...

    def show_desk(self) -> None: ...

    def show_unplayed(self) -> None: ...

    def back_to_the_present(self) -> None: ...
