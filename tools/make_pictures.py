"""Takes the docs' pictures of the game itself: `python -m tools.make_pictures [NAME]...`."""

import os
import sys
import tempfile
import time
from collections.abc import Callable

import pygame
from pygame import Surface
from pygame.event import Event

import game
from game import bundled
from game.ai.computer import seated
from game.battles.choosing import handy_choices
from game.battles.objectives import LAST_STANDING
from game.battles.places import Place
from game.battles.prices import USUAL_POINTS, price_list
from game.engine.orders import Order
from game.grid.squares import square
from game.lessons import library
from game.lessons.compare import answer, systems
from game.lessons.slides import slides
from game.ui import preferences
from game.ui.app import App
from game.ui.battle.screen import QuickBattle
from game.ui.compare import picture
from game.ui.lab import LabScreen
from game.ui.lessons.export import export
from game.ui.lessons.shelf import LessonShelf
from game.ui.play import Play
from tools.make_docs import DOCS

_SIZE = 1280, 760
_FRAMES = 120
"""Enough for what a screen works out a little at a time."""
_OPENING_LESSON = "crossing"
_OPENING = (
    "Cato: move G9",
    "Cato: end",
    "Orc: move K8",
    "Orc: end",
    "Snag: move N8",
    "Snag: end",
    "Brin: attack Orc",
    "Brin: end",
    "Nettle: move P9",
    "Nettle: end",
    "Wolf: double-move L12",
    "Wolf: end",
)


def _shown(app: App, *events: Event, size: tuple[int, int] = _SIZE) -> Surface:
    """Once it has taken these, and settled."""
    surface = Surface(size)
    app.draw(surface)
    for event in events:
        pygame.event.post(event)
    for _ in range(_FRAMES):
        app.update(0.1)
        app.draw(surface)
    return surface


def _key(letter: str) -> Event:
    return Event(pygame.KEYDOWN, key=ord(letter), mod=0, unicode=letter)


def _pointing_at(app: App, name: str) -> Event:
    assert isinstance(app.screen, Play)
    x, y = app.screen.camera.view.centre(square(name))
    return Event(pygame.MOUSEMOTION, pos=(int(x), int(y)))


def _at_the_ford() -> App:
    """In the first round, with Ada to play."""
    match = game.Match(seated(game.load("ford"), {"red": None}), seed=3)
    for order in _OPENING:
        match.submit(order)
    app = App(match)
    _shown(app)
    return app


def ford() -> Surface:
    """With a risky move under the pointer."""
    app = _at_the_ford()
    assert isinstance(app.screen, Play)
    assert app.screen.aim
    app.screen.aim.waypoints += map(square, ("J9", "K9"))
    app.screen.aim.cheapest = True
    return _shown(app, _pointing_at(app, "M10"))


def danger() -> Surface:
    app = _at_the_ford()
    return _shown(app, _key("d"), _pointing_at(app, "J11"))


def battle() -> Surface:
    app = App(screen=QuickBattle)
    assert isinstance(app.screen, QuickBattle)
    prices, place = price_list("skirmish"), Place("river", 4)
    app.screen.choices = handy_choices(prices, place, USUAL_POINTS, LAST_STANDING, 4)
    return _shown(app)


def campaign() -> Surface:
    app = App()
    app.open_file(bundled.CAMPAIGNS / "salt-road.toml")
    return _shown(app)


def odds() -> Surface:
    """A regiment on a road, pointing across country."""
    app = App(game.Match(game.load("crossroads"), seed=1))
    app.tell("")
    _shown(app)
    return _shown(app, _pointing_at(app, "G6"))


def lessons() -> Surface:
    return _shown(App(screen=LessonShelf), _key("\t"), size=(1280, 660))


def lab() -> Surface:
    """The ford, once its thousand games have been played."""
    app = App()
    screen = LabScreen(app, game.load("ford"), app.screen)
    app.show_screen(screen)
    while screen.trial.running:
        app.update(0)
        time.sleep(0.02)
    return _shown(app)


def compare() -> Surface:
    """The README's lesson again, under each system."""
    lesson = library.find(_OPENING_LESSON)
    order = Order("Ada", "move", "G3", along=("D3", "E3", "F3"))
    return picture([answer(lesson.scenario({"rules": one.name}), order) for one in systems()])


_STILLS: list[Callable[[], Surface]] = [ford, danger, battle, campaign, odds, lessons, lab, compare]


def main() -> None:
    wanted, folder = sys.argv[1:], DOCS / "pictures"
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", FOOTWORK_HOME=home)
        pygame.display.init()
        preferences.change(sound=False)
        for still in _STILLS:
            if not wanted or still.__name__ in wanted:
                pygame.image.save(still(), folder / f"{still.__name__}.png")
    if not wanted or "provoke" in wanted:
        lesson = library.find(_OPENING_LESSON)
        export(lesson.title, list(slides(lesson)), folder / "provoke.gif")


if __name__ == "__main__":
    main()
