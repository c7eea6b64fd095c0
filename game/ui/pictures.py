"""Small pictures of scenarios, painted a little each frame so that a screen is there at once."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.engine.match import Match
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.view import view
from game.render import shapes, still, theme
from game.render.scenery import Scenery
from game.ui.canvas import Canvas
from game.ui.kept_pictures import recall
from game.ui.pondering import LONG, Pondering, Steps, finish

_KEPT = 32

_Wanted = tuple[Scenario, tuple[int, int], int]
"""A picture's scenario, size and the radius of its corners."""
_painted: dict[_Wanted, Surface] = {}


class Pictures:
    def __init__(self, *, at_once: bool = False) -> None:
        """With `at_once`, the first frame of the program has all of its pictures."""
        self._at_once = at_once and not _painted
        self._next: _Wanted | None = None
        self._work: Pondering[Surface] | None = None

    def draw(self, canvas: Canvas, box: Rect, scenario: Scenario) -> None:
        wanted = scenario, box.size, canvas.px(5)
        if self._at_once and scenario.picture and wanted not in _painted:
            _painted[wanted] = recall(scenario.picture, box.size, lambda: finish(_paint(*wanted)))
        if painted := _painted.get(wanted):
            canvas.surface.blit(painted, box)
        else:
            self._next = self._next or wanted
            shapes.rounded(canvas.surface, box, theme.RAISED, canvas.px(5))

    def tick(self) -> bool:
        """Get on with the first that the last frame lacked. Says whether it is now ready."""
        wanted, self._next = self._next, None
        work, self._work = self._work, None
        self._at_once &= not _painted
        if wanted is None:
            return False
        work = work if work and work.about == wanted else Pondering(wanted, _paint(*wanted))
        if not work.go_on() or not work.result:
            self._next, self._work = wanted, work
            return False
        _painted[wanted] = work.result
        while len(_painted) > _KEPT:
            del _painted[next(iter(_painted))]
        return True


@lru_cache(maxsize=64)
def is_to_explore(scenario: Scenario) -> bool:
    return scenario.rules.fog(scenario.start) is not None


def first_seen(scenario: Scenario) -> State:
    """What lurks in a dungeon is for the party to find, and the rules hide it as play begins."""
    state = Match(scenario, 0).state if is_to_explore(scenario) else scenario.start
    return view(state, scenario.players)


def _paint(scenario: Scenario, size: tuple[int, int], radius: int) -> Steps[Surface]:
    picture = shapes.blank(*size, theme.WHITE)
    shapes.rounded(picture, picture.get_rect(), theme.WHITE, radius)
    seen = first_seen(scenario)
    yield LONG
    scenery = scenery_of(scenario)
    yield from scenery.prepare(still.thumbnail_view(scenario, seen, size))
    yield LONG
    thumbnail = still.thumbnail(scenery, seen, size)
    picture.blit(thumbnail, special_flags=pygame.BLEND_RGB_MIN)
    return picture


scenery_of = lru_cache(maxsize=32)(Scenery)
