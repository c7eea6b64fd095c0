"""The tokens in the window. Each is kept as one picture, with all its marks, until it changes."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.scenario import Scenario
from game.engine.state import State
from game.render import belongings, names, shapes, tokens
from game.render.poses import STILL, Pose
from game.render.text import Blits
from game.render.tokens import Shown
from game.render.view import View
from game.ui.pondering import Pondering, Steps


class _Sprite(NamedTuple):
    shown: Shown
    cell: float
    picture: Surface
    corner: Vector2
    """From the middle of the token."""


class _Plan(NamedTuple):
    """What to draw, for as long as the view is still and the same tokens are moving."""

    about: tuple[View, set[str]]
    centres: dict[str, Vector2]
    runs: list[tuple[Blits, Shown | None]]
    """Kept pictures, and then a token that must be drawn afresh."""
    plates: Blits


class Crowd:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._asked: tuple[State, float, str | None] | None = None
        self._line_up: list[Shown] = []
        self._from_below: list[Shown] = []
        self._plates: Mapping[str, names.Plate] | None = None
        self._plan: _Plan | None = None
        self._sprites: dict[str, _Sprite] = {}
        self._zooming: Pondering[None] | None = None
        """After a zoom the old pictures are scaled, and have no names, until this is done."""

    def draw(
        self,
        surface: Surface,
        view: View,
        state: State,
        active: str | None,
        shifted: Mapping[str, Vector2],
        poses: Mapping[str, Pose],
    ) -> None:
        self._take_in(view, state, active)
        moving = {*shifted, *poses}
        if not self._plan or self._plan.about != (view, moving):
            self._plan = self._make_plan(view, moving)
        plan, named = self._plan, []
        centres = plan.centres | {
            name: plan.centres[name] + shift * view.cell
            for name, shift in shifted.items()
            if name in plan.centres
        }
        for blits, shown in plan.runs:
            surface.fblits(blits)
            if shown and tokens.is_near(view, centre := centres[shown.unit.name], shown.size):
                pose = poses.get(shown.unit.name, STILL)
                tokens.draw_token(surface, view, self._scenario, shown, centre, pose)
                if tokens.has_plate(shown, pose):
                    named.append(shown)
        belongings.draw_links(surface, view, state, centres)
        belongings.draw_items(surface, view, state)
        if not self._zooming:
            plates = self._laid_out(view.cell)
            surface.fblits(plan.plates + tokens.plate_blits(view.cell, plates, named, centres))

    def _make_plan(self, view: View, moving: set[str]) -> _Plan:
        centres, runs, named = {}, [], []
        blits: Blits = []
        for shown in self._from_below:
            centre = centres[shown.unit.name] = Vector2(shown.centre) + view.origin
            # A flame's halo brightens the ground, which no picture could.
            if shown.unit.name in moving or shown.light:
                runs.append((blits, shown))
                blits = []
            elif tokens.is_near(view, centre, shown.size):
                sprite = self._sprite(shown, view.cell, roughly=bool(self._zooming))
                x, y = centre + sprite.corner
                blits.append((sprite.picture, (round(x), round(y))))
                if shown.unit.standing:
                    named.append(shown)
        laid_out = {} if self._zooming else self._laid_out(view.cell)
        plates = tokens.plate_blits(view.cell, laid_out, named, centres)
        return _Plan((view, moving), centres, [*runs, (blits, None)], plates)

    def _take_in(self, view: View, state: State, active: str | None) -> None:
        if self._asked != (state, view.cell, active):
            zoomed = self._zooming or (self._asked and self._asked[1] != view.cell)
            self._asked, self._plates, self._plan = (state, view.cell, active), None, None
            self._line_up = tokens.line_up(view.cell, state, self._scenario, active)
            self._from_below = tokens.from_below(self._line_up)
            self._zooming = Pondering(view, self._sharpen(view), shown=True) if zoomed else None
        if self._zooming and self._zooming.go_on():
            self._zooming = self._plan = None

    def _sharpen(self, view: View) -> Steps[None]:
        near = [
            shown
            for shown in self._line_up
            if tokens.is_near(view, Vector2(shown.centre) + view.origin, shown.size)
        ]
        for shown in near:
            self._sprite(shown, view.cell, roughly=False)
            yield None
        plates = self._laid_out(view.cell)
        for shown in near:
            yield None
            tokens.plate_blits(view.cell, plates, [shown], {shown.unit.name: Vector2()})

    def _laid_out(self, cell: float) -> Mapping[str, names.Plate]:
        if self._plates is None:
            self._plates = tokens.lay_out_plates(cell, self._scenario, self._line_up)
        return self._plates

    def _sprite(self, shown: Shown, cell: float, *, roughly: bool) -> _Sprite:
        sprite = self._sprites.get(shown.unit.name)
        if sprite and sprite.cell == cell and sprite.shown == shown:
            return sprite
        if sprite and roughly and sprite.shown.unit == shown.unit:
            ratio = shown.size / sprite.shown.size
            picture = pygame.transform.scale_by(sprite.picture, ratio)
            return _Sprite(shown, cell, picture, sprite.corner * ratio)
        sprite = self._sprites[shown.unit.name] = self._paint(shown, cell)
        return sprite

    def _paint(self, shown: Shown, cell: float) -> _Sprite:
        half = shown.size + 24
        left, top = (math.floor(along) - half for along in shown.centre)
        picture = shapes.blank(2 * half, 2 * half)
        view = View((0, 0, *picture.size), (-left, -top), cell)
        centre = Vector2(shown.centre) + view.origin
        tokens.draw_token(picture, view, self._scenario, shown, centre)
        inked: Rect = picture.get_bounding_rect()
        return _Sprite(shown, cell, picture.subsurface(inked).copy(), inked.topleft - centre)
