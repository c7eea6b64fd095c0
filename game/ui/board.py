"""The board in the window, with whichever overlays are switched on."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect, Surface

from game.engine.offers import Shape
from game.engine.previews import Preview
from game.engine.scenario import Fog, Scenario
from game.engine.state import State, Unit
from game.grid.squares import Box, Square, edge
from game.render import liveries, odds, outcomes, overlays, routes, shapes, still, theme, tokens
from game.render.barriers import draw_barriers
from game.render.danger import Range, draw_grades, draw_range
from game.render.devices import draw_devices, draw_notes
from game.render.fixtures import draw_laid, draw_webs
from game.render.scenery import Scenery
from game.render.shading import Shading
from game.render.sightings import draw_last_seen
from game.render.view import DETAILED, View
from game.render.zones import draw_zones
from game.ui import offered
from game.ui.aim import Aim
from game.ui.animation import Playback
from game.ui.backdrop import Backdrop
from game.ui.chronicle import Chronicle
from game.ui.lit_ground import Fade, LitGround
from game.ui.outlook import Outlook
from game.ui.segments import trails

_PAINTING = 0.002
"""Seconds of each frame that may go on art that is not yet painted."""
_REST = 4
"""Ticks for which the pointer must be still to count as resting."""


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


class BoardView:
    def __init__(self, scenario: Scenario) -> None:
        self.scenery = Scenery(scenario)
        self.showing = {REACH, THREAT}
        self._side: str | None = None
        self._chronicle = Chronicle(scenario)
        levers = (one for one in scenario.system.devices(scenario.board) if one.lever)
        self._levers = {lever.place.number for lever in levers}
        self.outlook: Outlook | None = None
        self.pointed_at: Unit | None = None
        """A unit that the pointer is on, away from the board."""
        self.ranged: Ranged | None = None
        self._enemy: Unit | None = None
        """The one under the pointer. Its range is shown once the pointer rests."""
        self._scenario, self._dark = scenario, not scenario.lighting.is_bright
        self._ground: Backdrop | None = None
        self._lit, self._shadings = LitGround(), deque[Shading](maxlen=2)
        self._fade: Fade | None = None
        self._bands: list[overlays.Patch] = []
        self._painted: list[Rect] = []
        """Where the backdrop lacks art that is now ready, in pixels from the corner of A1."""
        self._looking: tuple[View, Square | None] | None = None
        self._ticked = False
        self._rested = 0
        """Ticks since the view or the cursor moved."""

    def toggle(self, overlay: Overlay) -> None:
        self.showing ^= {overlay}

    def animate(self, seconds: float) -> bool:
        """Move animated tiles on, and say whether any in view has changed."""
        if changed := self.scenery.advance(seconds):
            self._lit.forget()
            self._ground = None
        return changed

    def tick(self) -> bool:
        """Get on with the art and the slow overlays, and say whether there is more to show."""
        self._rested, self._ticked = self._rested + 1, True
        # A frame that previews a new route has enough to do.
        if self._looking and (self._rested > 1 or not self._looking[1]):
            view = self._looking[0]
            ready = self.scenery.catch_up(view, _PAINTING)
            self._painted += [box.move(-view.origin[0], -view.origin[1]) for box in ready]
        outlook, enemy = self.outlook, self._enemy
        # These can take longer than a frame, so they wait for a lull.
        if outlook and enemy and not self.ranged and self._rested > _REST:
            colour = self._colour(enemy, outlook.state)
            self.ranged = Ranged(enemy.name, colour, outlook.danger.range_of(enemy))
            return True
        if outlook and DANGER in self.showing and self._rested > 1 and outlook.danger.weigh():
            self._ground = None
            return True
        return bool(self._painted)

    def _note_enemy(self, aim: Aim | None, cursor: Square | None) -> None:
        enemy = None
        if aim and not (aim.chosen or aim.first or aim.decision.reaction):
            there = aim.seen.standing_on(cursor) if cursor else filter(None, [self.pointed_at])
            enemy = next((unit for unit in there if unit.side != aim.unit.side), None)
        if enemy != self._enemy:
            self._enemy, self.ranged, self._rested = enemy, None, 0

    def draw(
        self,
        surface: Surface,
        view: View,
        playback: Playback,
        aim: Aim | None,
        preview: Preview | None,
        cursor: Square | None,
        unconfirmed: Preview | None = None,
    ) -> list[Rect]:
        """Returns what a tooltip should keep clear of."""
        state, board = playback.seen, self._scenario.board
        if playback.side != self._side:
            self._side, self.outlook = playback.side, None
        shown = view.shown(board.box)
        surface.set_clip(shown)
        if self._looking != (view, cursor):
            self._looking, self._rested = (view, cursor), 0
        current = (
            self.outlook and aim and (self.outlook.state, self.outlook.unit) == (state, aim.unit)
        )
        if aim and not aim.decision.reaction and not current:
            self.outlook, self.ranged = Outlook(self._scenario, state, aim.unit), None
        self._note_enemy(aim, cursor)
        self._draw_ground(surface, view, playback, aim)
        draw_last_seen(surface, view, self._scenario, state)
        if cursor:
            overlays.region(surface, view, {cursor}, overlays.CURSOR)
        for name, squares in trails(self._scenario.start, playback, self._chronicle).items():
            if unit := state.units.get(name):
                routes.draw_trail(surface, view, squares, unit.span, self._colour(unit, state))
        for name in state.intents:
            if aim and (state.units[name].side == aim.unit.side or not aim.decision.secret):
                routes.draw_intent(surface, view, self._scenario, state, name)
        if unconfirmed:
            routes.draw_lines(surface, view, state, unconfirmed)
        elif aim and aim.first:
            routes.draw_lines(surface, view, state, aim.first)
        if preview:
            routes.draw_lines(surface, view, state, preview)
            if "|" in (preview.order.target or "") and preview.order.target not in state.units:
                ends = view.ends(edge(preview.order.target or ""))
                shapes.stroke(surface, *ends, theme.GOLD, view.cell * 0.2)
        if aim:
            offered.draw_sharers(surface, view, state, self._scenario, aim.unit)
        active = aim.unit.name if aim else state.active
        self._draw_units(surface, view, state, active, playback)
        covered = [view.rect(unit.footprint) for unit in tokens.in_view(state) if unit.standing]
        covered += [view.rect(Box(*at)) for at in preview.area] if preview else []
        if preview and preview.route and preview.allowed:
            route = preview.route.start, *preview.route.squares
            covered += odds.draw_stops(surface, view, preview.stops, route)
        if preview:
            covered += routes.draw_marks(
                surface, view, state, preview, aim.waypoints if aim else ()
            )
            covered += outcomes.draw(surface, view, state, preview)
        if aim and cursor and (REACH in self.showing or aim.chosen):
            for offer in aim.offers(Shape.ROUTE):
                if cursor in offer.odds and cursor not in offer.unrolled:
                    covered.append(odds.draw_chance(surface, view, cursor, offer.odds[cursor]))
                    break
        if aim and aim.decision.provocation and state.active:
            span = state.units[state.active].span
            covered.append(routes.draw_provocation(surface, view, aim.decision.provocation, span))
        surface.set_clip(view.frame)
        playback.draw(surface, view)
        surface.set_clip(None)
        return covered

    def _colour(self, unit: Unit, state: State) -> theme.Colour:
        return liveries.worn_by(unit.side, self._scenario, state).colour

    def _fog(self, state: State) -> Fog | None:
        return self._scenario.rules.fog(state, self._side) if self._side else None

    def _draw_units(
        self,
        surface: Surface,
        view: View,
        state: State,
        active: str | None,
        playback: Playback,
    ) -> None:
        if self._side is None:
            tokens.draw_absent(surface, view, state)
            draw_notes(surface, view, self._scenario, state)
            state = still.unveiled(state)
        elif state.items:
            state = still.within(self._fog(state), state)
        shifted, poses = playback.shifted(), playback.poses()
        tokens.draw_units(surface, view, state, self._scenario, active, shifted, poses)

    def _draw_ground(
        self, surface: Surface, view: View, playback: Playback, aim: Aim | None
    ) -> None:
        """Everything under the route and the tokens, which a moving pointer does not change."""
        shown = view.shown(self._scenario.board.box).clip(surface.get_rect())
        # A lever's place is there for all to see, like a door's.
        pulled = tuple(number for number in playback.state.fired if number in self._levers)
        state, shading = replace(playback.seen, fired=pulled), self._shading(playback.seen)
        asked = aim and (aim, aim.chosen, aim.first, aim.picked, self.ranged)
        fittings = state.zones, state.doors, state.traps, pulled, self._side is None
        board = self._scenario.board_in(state)
        key = board, fittings, shading.key, asked, frozenset(self.showing), self.outlook

        def paint(surface: Surface, view: View) -> None:
            # Unless it is being ticked, nothing would come back for what was left out.
            self.scenery.draw_more(surface, view, hurry=self._ticked)
            self._paint_laid(surface, view, state)
            shading.shade(surface, view)
            self._paint_over(surface, view, state, shading, aim)

        if self._painted:
            self._lit.forget()
        if self._ground and self._ground.serves(key, view, shown):
            outdated = [box.move(view.origin) for box in self._painted]
            self._ground.draw(surface, view, shown, paint, outdated)
        else:
            self._bands = offered.bands(aim) if aim and not aim.decision.reaction else []
            if shading.is_plain or view.cell < DETAILED:
                self.scenery.draw(surface, view)
                self._paint_laid(surface, view, state)
                shading.shade(surface, view)
            else:
                list(self._relight(surface, view, state, shading))
                surface.blit(self._lit.picture, shown, shown)
            self._paint_over(surface, view, state, shading, aim)
            self._ground, self._fade = Backdrop(key, surface, view, shown), None
        self._painted, self._ticked = [], False
        if not shading.is_plain and view.cell >= DETAILED and (ahead := playback.after_the_move):
            self._fade_to(ahead, pulled, surface, view, shading)
            if self._fade:
                self._fade.draw(surface, shown, playback.progress)
        overlays.objectives(surface, view, self._scenario, state)

    def _shading(self, state: State) -> Shading:
        """The last two are kept, with what they have worked out: a move's start, and its end."""
        fresh = Shading(self._scenario, state, self._fog(state))
        shading = next((kept for kept in self._shadings if kept.key == fresh.key), fresh)
        if shading is fresh:
            self._shadings.append(fresh)
        return shading

    def _fade_to(
        self, ahead: State, pulled: tuple[int, ...], like: Surface, view: View, now: Shading
    ) -> None:
        if self._fade and self._fade.key == (ahead, view):
            return
        state, shading = replace(ahead, fired=pulled), self._shading(ahead)

        def finish() -> Surface:
            picture = self._lit.picture.copy()
            picture.set_clip(view.shown(self._scenario.board.box))
            self._paint_over(picture, view, state, shading, None)
            return picture

        work = self._relight(like, view, state, shading)
        self._fade = None if shading.key == now.key else Fade((ahead, view), work, finish)

    def _relight(self, like: Surface, view: View, state: State, shading: Shading) -> Iterator[Rect]:
        art, board = partial(self._paint_art, state), self._scenario.board_in(state)
        return self._lit.relight(like, view, shading, art, board)

    def _paint_art(self, state: State, surface: Surface, view: View) -> None:
        self.scenery.draw_more(surface, view, hurry=False)
        self._paint_laid(surface, view, state)

    def _paint_laid(self, surface: Surface, view: View, state: State) -> None:
        draw_webs(surface, view, self._scenario.board_in(state))
        draw_laid(surface, view, state.ground)

    def _paint_over(
        self, surface: Surface, view: View, state: State, shading: Shading, aim: Aim | None
    ) -> None:
        """All that light does not change, and then the veil over what is unknown."""
        board, outlook, referee = self._scenario.board_in(state), self.outlook, self._side is None
        draw_zones(surface, view, state)
        draw_devices(surface, view, self._scenario, state, referee=referee)
        if outlook and TERRAIN in self.showing:
            overlays.terrain(surface, view, board, outlook.price)
        if aim and outlook and not aim.decision.reaction:
            self._draw_outlook(surface, view, aim, outlook)
        elif aim and aim.chosen:
            colour = self._colour(aim.unit, state)
            offered.draw_reach(surface, view, aim, colour, [], dark=self._dark)
            offered.draw_targets(surface, view, aim, state)
        draw_barriers(surface, view, board, state, referee=referee)
        shading.cover(surface, view)

    def _draw_outlook(self, surface: Surface, view: View, aim: Aim, outlook: Outlook) -> None:
        colour = self._colour(aim.unit, outlook.state)
        if SIGHT in self.showing:
            overlays.sight(surface, view, self._scenario.board, outlook.seen)
        if self.ranged:
            # It stands in for the unit's own overlays, so that the two cannot be confused.
            draw_range(surface, view, self.ranged.squares, self.ranged.colour)
            offered.draw_targets(surface, view, aim, outlook.state)
            return
        if graded := DANGER in self.showing:
            draw_grades(surface, view, outlook.danger.graded)
        if reach := REACH in self.showing or aim.chosen or aim.first:
            # A pale fill would wash the grades out.
            offered.draw_reach(surface, view, aim, colour, self._bands, dark=self._dark or graded)
        # Its hatching would hide an area.
        if THREAT in self.showing and not (aim.chosen and aim.chosen.shape is Shape.SQUARE):
            outlook.draw_threats(surface, view)
        if LANES in self.showing or aim.chosen:
            offered.draw_lanes(surface, view, aim)
        offered.draw_targets(surface, view, aim, outlook.state)
        if reach:
            offered.name_contours(surface, view, aim, colour)
