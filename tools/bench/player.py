"""For `window`: someone who plays against the computer, and the time of each frame.

`python -m tools.bench.player 60 48 usual dark` plays one row. With `--why` it also names the
causes of the slow frames.
"""

import argparse
import json
import math
import os
import random
import resource
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import game  # isort: skip
import pygame
from pygame import Rect, Vector2
from pygame.event import Event

from game.engine.match import orders_given
from game.grid import kernel
from game.grid.squares import Square
from game.ui import saves
from game.ui.aim import Aim
from game.ui.app import App
from game.ui.ground import OVERLAYS
from game.ui.play import Play
from tools.bench import window as table
from tools.bench.causes import Causes

_TURNS, _SQUARES, _ENEMIES = 4, 20, 3
"""The player's own turns, and what it points at in each."""
_GLANCE, _LOOK = 2, 20
"""Frames for which the pointer stays on a square, and on an enemy."""
_DRAG_FRAMES, _DRAG_PIXELS = 20, 30
"""Pixels a frame: the width of the screen in a second."""
_NOTCHES, _NOTCH_FRAMES = (1, 1, -1), 6
_WATCHED = 240
"""Frames of the computer's turns at the end, after End side."""
_IDLE = 0.001
"""A frame that draws nothing, and takes fewer seconds than this, is not counted."""

Script = Iterator[tuple[str, list[Event]]]
"""For each frame, what the player is doing and its input."""


class Person:
    def __init__(self, screen: Play) -> None:
        self._screen, self._dice = screen, random.Random(1)

    def play(self) -> Script:
        for turn in range(_TURNS):
            yield from self._until_asked()
            yield from self._point()
            yield from self._drag(Vector2(_DRAG_PIXELS, 0).rotate(30 + 90 * turn))
            yield from self._zoom()
            yield from self._order(strikes=turn % 2 == 1)
        yield from self._until_asked()
        yield "watch", _key(pygame.K_SPACE, pygame.KMOD_SHIFT)
        for _ in range(_WATCHED):
            yield "watch", []

    @property
    def _aim(self) -> Aim:
        assert self._screen.aim
        return self._screen.aim

    def _until_asked(self) -> Script:
        while not self._screen.live.decision or self._screen.live.just_asked:
            yield "watch", []

    def _reach(self) -> list[Square]:
        offers = (offer for offer in self._aim.decision.offers if offer.quick)
        return sorted({at for offer in offers for at in offer.squares})

    def _enemies(self) -> list[Square]:
        """Nearest first."""
        unit = self._aim.unit
        squares = [enemy.at for enemy in self._aim.seen.enemies(unit)]
        return sorted(squares, key=lambda at: math.dist(at, unit.at))

    def _rest_on(self, doing: str, at: Square, frames: int) -> Script:
        yield doing, [_motion(self._screen.camera.view.centre(at))]
        yield from [(doing, [])] * (frames - 1)

    def _point(self) -> Script:
        reach = self._reach()
        for at in self._dice.choices(reach, k=_SQUARES) if reach else ():
            yield from self._rest_on("point", at, _GLANCE)
        for at in self._dice.sample(self._enemies()[:15], _ENEMIES):
            yield from self._rest_on("enemy", at, _LOOK)

    def _drag(self, step: Vector2) -> Script:
        pointer, button = Vector2(Rect(self._screen.camera.view.frame).center), pygame.BUTTON_MIDDLE
        yield "drag", [_motion(pointer), _button(pygame.MOUSEBUTTONDOWN, pointer, button)]
        for way in [step] * _DRAG_FRAMES + [-step] * _DRAG_FRAMES:
            pointer += way
            yield "drag", [_motion(pointer)]
        yield "drag", [_button(pygame.MOUSEBUTTONUP, pointer, button)]
        self._screen.camera.reveal(self._aim.unit.footprint.grown(6))

    def _zoom(self) -> Script:
        """In and out, and back to the very view that the row is for."""
        camera = self._screen.camera
        yield from self._rest_on("zoom", self._aim.unit.at, 1)
        view = camera.view
        for notch in _NOTCHES:
            yield "zoom", [Event(pygame.MOUSEWHEEL, y=notch)]
            yield from [("zoom", [])] * (_NOTCH_FRAMES - 1)
        camera.view = view
        yield from self._rest_on("zoom", self._aim.unit.at, _NOTCH_FRAMES)

    def _order(self, *, strikes: bool) -> Script:
        """Go for an enemy, or else make a long move. Then end the turn."""
        unit, live = self._aim.unit, self._screen.live
        far = sorted(self._reach(), key=lambda at: abs(math.dist(at, unit.at) - 4))
        at = far[0] if far and not strikes else self._enemies()[1]
        yield from self._rest_on("order", at, _LOOK)
        place = self._screen.camera.view.centre(at)
        presses = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        yield "order", [_button(press, place, pygame.BUTTON_LEFT) for press in presses]
        yield from self._until_asked()
        if live.decision and live.decision.unit == unit.name:
            yield "order", _key(pygame.K_SPACE)


def _motion(to: Vector2) -> Event:
    return Event(pygame.MOUSEMOTION, pos=(round(to.x), round(to.y)))


def _button(kind: int, at: Vector2, button: int) -> Event:
    return Event(kind, pos=(round(at.x), round(at.y)), button=button)


def _key(key: int, mod: int = 0) -> list[Event]:
    return [Event(kind, key=key, mod=mod, unicode=" ") for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def play(file: Path, zoom: int, overlays: str, causes: Causes | None) -> table.Played:
    """The first frame of all is timed elsewhere, with the start of the program."""
    pygame.display.init()
    kernel.never_pause()
    window = pygame.Window("Footwork", (1920, 1080))
    app = App(game.Match(game.load(file), seed=1))
    screen = app.screen
    assert isinstance(screen, Play)
    screen.live.set_habit("blue", "always")
    app.first_frame(window)
    if zoom:
        screen.camera.zoom(math.log((zoom + 0.5) / screen.camera.view.cell, 1.2))
    if overlays == "all":
        screen.board.showing = set(OVERLAYS)
    frames = []
    for doing, events in Person(screen).play():
        for event in events:
            pygame.event.post(event)
        if causes:
            causes.begin()
        began = process_time()
        drawn = app.frame(window, 1 / 60)
        if (seconds := process_time() - began) > _IDLE or drawn:
            frames.append((doing, seconds))
        if causes and seconds > table.SMOOTH:
            print(f"{seconds * 1000:4.0f} ms, {doing}: {causes.keep()}", file=sys.stderr)
        if app.trouble:
            raise SystemExit(app.message)
    saves.finish_writing()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    return table.Played(frames, orders_given(screen.live.match), megabytes)


def _one_row() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.player", description=__doc__)
    parser.add_argument("side", type=int, help="of the map, in squares")
    parser.add_argument("zoom", type=int, help="pixels a square, or 0 to fit the map")
    parser.add_argument("overlays", choices=("usual", "all"))
    parser.add_argument("light", choices=("day", "dark"))
    parser.add_argument("--why", action="store_true", help="name the causes of slow frames")
    parser.add_argument("--json", action="store_true", help="print every frame's time")
    asked = parser.parse_args()
    case = table.Case(asked.side, asked.zoom, asked.overlays, asked.light)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ["FOOTWORK_HOME"] = folder
        file = table.write_scenario(Path(folder), case.side, dark=case.light == "dark")
        causes = Causes() if asked.why else None
        played = play(file, case.zoom, case.overlays, causes)
    if causes:
        causes.print()
    if asked.json:
        print(json.dumps(played))
    else:
        table.print_parts(played)


if __name__ == "__main__":
    _one_row()
