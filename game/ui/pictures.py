"""Small pictures of scenarios. They are painted one a frame, so that a screen is there at once."""

from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface

from game.engine.match import Match
from game.engine.scenario import Scenario
from game.engine.view import view
from game.render import shapes, still, theme
from game.render.scenery import Scenery
from game.ui.canvas import Canvas
from game.ui.kept_pictures import recall

_KEPT = 32

_Wanted = tuple[Scenario, tuple[int, int], int]
"""A picture's scenario, size and the radius of its corners."""
_painted: dict[_Wanted, Surface] = {}


class Pictures:
    def __init__(self, *, at_once: bool = False) -> None:
        """With `at_once`, the first frame of the program has all of its pictures."""
        self._at_once = at_once and not _painted
        self._next: _Wanted | None = None

    def draw(self, canvas: Canvas, box: Rect, scenario: Scenario) -> None:
        wanted = scenario, box.size, canvas.px(5)
        if self._at_once and scenario.picture and wanted not in _painted:
            _painted[wanted] = recall(scenario.picture, box.size, partial(_paint, *wanted))
        if painted := _painted.get(wanted):
            canvas.surface.blit(painted, box)
        else:
            self._next = self._next or wanted
            shapes.rounded(canvas.surface, box, theme.RAISED, canvas.px(5))

    def tick(self) -> bool:
        """Paint the first that the last frame lacked. Says whether there was one."""
        wanted, self._next = self._next, None
        self._at_once &= not _painted
        if wanted is None:
            return False
        _painted[wanted] = _paint(*wanted)
        while len(_painted) > _KEPT:
            del _painted[next(iter(_painted))]
        return True


@lru_cache(maxsize=64)
def is_to_explore(scenario: Scenario) -> bool:
    return scenario.rules.fog(scenario.start) is not None


def _paint(scenario: Scenario, size: tuple[int, int], radius: int) -> Surface:
    picture = shapes.blank(*size, theme.WHITE)
    shapes.rounded(picture, picture.get_rect(), theme.WHITE, radius)
    # What lurks in a dungeon is for the party to find, and the rules hide it as the game begins.
    state = Match(scenario, 0).state if is_to_explore(scenario) else scenario.start
    thumbnail = still.thumbnail(_scenery(scenario), view(state, scenario.players), size)
    picture.blit(thumbnail, special_flags=pygame.BLEND_RGB_MIN)
    return picture


_scenery = lru_cache(maxsize=32)(Scenery)
