"""Everything under the route and the tokens, which a moving pointer does not change."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Surface

from game.engine.offers import Shape
from game.engine.scenario import Scenario
from game.engine.state import State
from game.lazy import cached_property
from game.render import liveries, overlays, theme
from game.render.barriers import draw_barriers
from game.render.danger import Range, draw_grades, draw_range
from game.render.devices import draw_devices
from game.render.shading import Shading
from game.render.view import View
from game.render.zones import draw_zones
from game.ui import offered
from game.ui.aim import Aim
from game.ui.lit_ground import LitGround
from game.ui.outlook import Outlook
from game.ui.pondering import Steps


class Overlay(NamedTuple):
    name: str
    key: str
    about: str


REACH = Overlay(
    "Reach",
    "R",
    "Solid: one move. Dashed: a double move. Gold: where a charge ends. "
    "With dice to roll, contours mark the chance of getting there, and green needs no roll.",
)
THREAT = Overlay("Threat", "T", "The squares that enemies threaten.")
DANGER = Overlay(
    "Danger", "D", "How badly this unit could be hurt on each square next round, and by whom."
)
LANES = Overlay("Charges", "C", "The lane of each charge that can be made now.")
SIGHT = Overlay("Sight", "V", "Dark squares are out of sight; hatched ones have cover or woods.")
TERRAIN = Overlay("Terrain", "G", "The ground as the rules read it, with what it costs to enter.")
OVERLAYS = (REACH, THREAT, DANGER, LANES, SIGHT, TERRAIN)


class Ranged(NamedTuple):
    """The enemy whose range is on show."""

    name: str
    colour: theme.Colour
    squares: Range


@dataclass
class Ground:
    lit: LitGround
    state: State
    shading: Shading
    referee: bool
    showing: frozenset[Overlay]
    outlook: Outlook | None
    aim: Aim | None
    ranged: Ranged | None

    @cached_property
    def key(self) -> object:
        """Equal for two that would paint the same."""
        state, aim, outlook = self.state, self.aim, self.outlook
        fittings = state.zones, state.doors, state.traps, state.fired, self.referee
        asked = aim and (aim, aim.chosen, aim.first, aim.picked, self.ranged, self.showing)
        graded = aim and outlook and DANGER in self.showing and outlook.danger.graded
        priced = outlook if aim or TERRAIN in self.showing else None
        art = self._scenario.board_in(state), self.lit.moment
        return art, fittings, self.shading.key, asked, graded, priced

    @property
    def _scenario(self) -> Scenario:
        return self.lit.scenery.scenario

    def sketch(self, surface: Surface, view: View) -> None:
        """Stand in for a moment, but not where that could show what is unknown."""
        if self.shading.is_plain:
            self.lit.scenery.draw_plan(surface, view)

    def paint(self, surface: Surface, view: View) -> Steps[None]:
        state, aim, outlook = self.state, self.aim, self.outlook
        board = self._scenario.board_in(state)
        yield from self.lit.paint(surface, view, state, self.shading)
        draw_zones(surface, view, state)
        draw_devices(surface, view, self._scenario, state, referee=self.referee)
        if outlook and TERRAIN in self.showing:
            yield from overlays.terrain_in_steps(surface, view, board, outlook.price)
        if aim and outlook and not aim.decision.reaction:
            yield from self._paint_outlook(surface, view, aim, outlook)
        elif aim and aim.chosen:
            offered.draw_reach(surface, view, aim, self._colour(aim), [], dark=self._is_dark)
            offered.draw_targets(surface, view, aim, state)
        yield None
        draw_barriers(surface, view, board, state, referee=self.referee)
        yield None
        self.shading.cover(surface, view)

    @property
    def _is_dark(self) -> bool:
        return not self._scenario.lighting.is_bright

    def _colour(self, aim: Aim) -> theme.Colour:
        return liveries.worn_by(aim.unit.side, self._scenario, self.state).colour

    def _paint_outlook(
        self, surface: Surface, view: View, aim: Aim, outlook: Outlook
    ) -> Steps[None]:
        colour, showing = self._colour(aim), self.showing
        if SIGHT in showing:
            yield from outlook.draw_sight(surface, view)
        yield None
        if self.ranged:
            # It stands in for the unit's own overlays, so that the two cannot be confused.
            draw_range(surface, view, self.ranged.squares, self.ranged.colour)
            offered.draw_targets(surface, view, aim, outlook.state)
            return
        if graded := DANGER in showing:
            draw_grades(surface, view, outlook.danger.graded)
            yield None
        if reach := REACH in showing or aim.chosen or aim.first:
            # A pale fill would wash the grades out.
            bands = offered.bands(aim)
            offered.draw_reach(surface, view, aim, colour, bands, dark=self._is_dark or graded)
            yield None
        # Its hatching would hide an area.
        if THREAT in showing and not (aim.chosen and aim.chosen.shape is Shape.SQUARE):
            yield from outlook.draw_threats(surface, view)
        if LANES in showing or aim.chosen:
            yield from offered.draw_lanes(surface, view, aim)
        offered.draw_targets(surface, view, aim, outlook.state)
        if reach:
            offered.name_contours(surface, view, aim, colour)
