"""For `window`: someone who points at squares and drags the map, and the time of each frame."""

import json
import math
import random
import resource
import sys
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import game  # isort: skip
import pygame
from pygame import Rect, Vector2
from pygame.event import Event

from game.engine.orders import Order
from game.grid import kernel
from game.grid.squares import square_name
from game.ui.app import App
from game.ui.board import OVERLAYS
from game.ui.play import Play

_LOOK, _ROUNDS, _HOVERS, _DRAG_FRAMES = 180, 4, 60, 45
_DRAG_PIXELS = 30
"""A frame: the width of the screen in a second."""


def play(file: Path, zoom: int, *, all_overlays: bool, walk: bool) -> list[tuple[float, bool]]:
    """The CPU time of each frame after the first, and whether it previewed a move."""
    pygame.display.init()
    kernel.never_pause()
    window = pygame.Window("Footwork", (1920, 1080))
    app = App(game.Match(game.load(file), seed=1))
    screen = app.screen
    assert isinstance(screen, Play)
    screen.live.curtains = False
    app.draw(window.get_surface())
    if zoom:
        screen.camera.zoom(math.log((zoom + 0.5) / screen.camera.view.cell, 1.2))
    if all_overlays:
        screen.board.showing = set(OVERLAYS)
    # The player has had a look round, so Danger, which waits for the pointer to rest, is all there.
    for _ in range(_LOOK):
        app.update(1 / 60)
        app.draw(window.get_surface())
    frames = []
    for events in _walk(screen) if walk else _script(screen):
        for event in events:
            pygame.event.post(event)
        began = process_time()
        app.update(1 / 60)
        if app.draw(window.get_surface()):
            window.flip()
        frames.append((process_time() - began, screen.controls.point is not None))
        if app.message.startswith("Something went wrong"):
            raise SystemExit(app.message)
    return frames[1:]


def _script(screen: Play) -> Iterator[list[Event]]:
    """Each frame's input: preview routes, drag the map far away and back, and so on round."""
    dice, aim, button = random.Random(1), screen.aim, pygame.BUTTON_MIDDLE
    assert aim
    squares = sorted({at for offer in aim.decision.offers if offer.quick for at in offer.squares})
    yield [_motion(Vector2())]
    for number in range(_ROUNDS):
        for at in dice.choices(squares, k=_HOVERS):
            yield [_motion(screen.camera.view.centre(at))]
        step = Vector2(_DRAG_PIXELS, 0).rotate(30 + 90 * number)
        pointer = Vector2(Rect(screen.camera.view.frame).center)
        yield [_motion(pointer), Event(pygame.MOUSEBUTTONDOWN, pos=_pixel(pointer), button=button)]
        for way in [step] * _DRAG_FRAMES + [-step] * _DRAG_FRAMES:
            pointer += way
            yield [_motion(pointer)]
        yield [Event(pygame.MOUSEBUTTONUP, pos=_pixel(pointer), button=button)]
        screen.camera.reveal(aim.unit.footprint.grown(6))


def _walk(screen: Play) -> Iterator[list[Event]]:
    """The frames of the first unit's longest safe move, up to the next question."""
    aim = screen.aim
    assert aim
    assert aim.plain_move
    ends = sorted(aim.plain_move.squares, key=aim.plain_move.squares.__getitem__, reverse=True)
    moves = (Order(aim.unit.name, aim.plain_move.action, square_name(at)) for at in ends)
    yield []
    screen.live.give(next(order for order in moves if not aim.preview_of(order).provokes))
    while screen.live.playback.busy:
        yield []


def _motion(to: Vector2) -> Event:
    return Event(pygame.MOUSEMOTION, pos=_pixel(to))


def _pixel(at: Vector2) -> tuple[int, int]:
    return round(at.x), round(at.y)


if __name__ == "__main__":
    file, zoom, how = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
    times = play(file, zoom, all_overlays=how == "all", walk=how == "walk")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(
        json.dumps(
            {"frames": times, "megabytes": peak / (1e6 if sys.platform == "darwin" else 1e3)}
        )
    )
