"""The draft's board in the window."""

from functools import partial

import numpy as np
from pygame import Surface

from game.engine.scenario import Scenario
from game.formats.drafts.reading import Reading
from game.grid.terrain import Terrain
from game.render import overlays, tokens
from game.render.barriers import draw_barriers
from game.render.devices import draw_devices
from game.render.fixtures import draw_webs
from game.render.scenery import Scenery
from game.render.shading import Shading
from game.render.view import View


class DraftBoard:
    def __init__(self, reading: Reading) -> None:
        self.scenery = Scenery(reading.scenario)
        self.shows_terrain = False
        self._tiled = reading.parts.tiled
        self._drawn: tuple[object, Surface] | None = None

    def toggle_terrain(self) -> None:
        self.shows_terrain = not self.shows_terrain

    def draw(self, surface: Surface, view: View, reading: Reading) -> None:
        scenario, key = reading.scenario, (view, reading, self.shows_terrain)
        shown = view.shown(scenario.board.box).clip(surface.get_rect())
        if self._drawn and self._drawn[0] == key:
            surface.blit(self._drawn[1], shown)
            return
        was = self.scenery.scenario
        if reading.parts.tiled is not self._tiled or was.subdivide != scenario.subdivide:
            self.scenery, self._tiled = Scenery(scenario), reading.parts.tiled
        elif not _same_ground(was, scenario):
            self.scenery = Scenery(scenario, self.scenery)
        surface.set_clip(shown)
        self.scenery.draw(surface, view)
        draw_webs(surface, view, scenario.board)
        shading = Shading(scenario, reading.state)
        shading.shade(surface, view)
        if self.shows_terrain:
            overlays.terrain(surface, view, scenario.board, partial(_label, view))
        overlays.objectives(surface, view, scenario, reading.state)
        draw_devices(surface, view, scenario, scenario.start, referee=True)
        draw_barriers(surface, view, scenario.board, scenario.start, referee=True)
        shading.cover(surface, view)
        tokens.draw_absent(surface, view, reading.state)
        tokens.draw_units(surface, view, reading.state, scenario)
        surface.set_clip(None)
        self._drawn = key, surface.subsurface(shown).copy()


def _label(view: View, kind: Terrain) -> str:
    return "" if kind is Terrain.OPEN else kind.word if view.cell >= 46 else kind.word[:3]


def _same_ground(a: Scenario, b: Scenario) -> bool:
    """Cliffs are drawn with the ground, and where they show depends on the walls."""
    planes = [
        (one.board.terrain,)
        if one.board.level is None
        else (one.board.terrain, one.board.level, one.board.edges)
        for one in (a, b)
    ]
    return (
        a.outdoors == b.outdoors
        and len(planes[0]) == len(planes[1])
        and all(map(np.array_equal, *planes))
    )
