"""The draft's board in the window."""

from copy import copy
from functools import partial

import numpy as np
from pygame import Surface

from game.engine.scenario import Scenario
from game.engine.view import view as known_to
from game.formats.drafts.reading import Reading
from game.grid.terrain import Terrain
from game.render import overlays, tokens
from game.render.barriers import draw_barriers
from game.render.devices import draw_devices, draw_notes
from game.render.fixtures import draw_webs
from game.render.scenery import Scenery
from game.render.shading import Shading
from game.render.still import draw_position, unveiled
from game.render.view import View
from game.ui.editor import marks


class DraftBoard:
    def __init__(self, reading: Reading) -> None:
        self.scenery = Scenery(reading.scenario)
        self.shows_terrain = False
        self.for_players = False
        """Whether it shows only what the players' side first knows."""
        self._tiled = reading.parts.tiled
        self._drawn: tuple[object, Surface] | None = None

    def toggle_terrain(self) -> None:
        self.shows_terrain = not self.shows_terrain

    def toggle_players(self) -> None:
        self.for_players = not self.for_players

    def draw(self, surface: Surface, view: View, reading: Reading) -> None:
        scenario, key = reading.scenario, (view, reading, self.shows_terrain, self.for_players)
        shown = view.shown(scenario.board.box).clip(surface.get_rect())
        if self._drawn and self._drawn[0] == key:
            surface.blit(self._drawn[1], shown)
            return
        was = self.scenery.scenario
        if reading.parts.tiled is not self._tiled or was.subdivide != scenario.subdivide:
            self.scenery, self._tiled = Scenery(scenario), reading.parts.tiled
        elif not _same_ground(was, scenario):
            self.scenery = Scenery(scenario, self.scenery)
        if self.for_players:
            self._draw_for_players(surface, view, scenario)
        else:
            surface.set_clip(shown)
            self._draw_whole(surface, view, reading)
        surface.set_clip(None)
        self._drawn = key, surface.subsurface(shown).copy()

    def _draw_for_players(self, surface: Surface, view: View, scenario: Scenario) -> None:
        start, side = scenario.start, scenario.players
        scenery = copy(self.scenery)  # It has the same ground, and an earlier edit's triggers.
        scenery.scenario = scenario
        fog = scenario.rules.fog(start, side) if side else None
        draw_position(surface, view, scenery, known_to(start, side), fog)

    def _draw_whole(self, surface: Surface, view: View, reading: Reading) -> None:
        scenario = reading.scenario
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
        marks.plans(surface, view, reading)
        tokens.draw_absent(surface, view, reading.state)
        tokens.draw_units(surface, view, unveiled(reading.state), scenario)
        draw_notes(surface, view, scenario, reading.state)


def _label(view: View, kind: Terrain) -> str:
    return "" if kind is Terrain.OPEN else kind.word if view.cell >= 46 else kind.word[:3]


def _same_ground(a: Scenario, b: Scenario) -> bool:
    """Cliffs are drawn with the ground, and where they show depends on the walls."""
    planes = [
        (scenario.board.terrain,)
        if scenario.board.level is None
        else (scenario.board.terrain, scenario.board.level, scenario.board.edges)
        for scenario in (a, b)
    ]
    return (
        a.outdoors == b.outdoors
        and len(planes[0]) == len(planes[1])
        and all(map(np.array_equal, *planes))
    )
