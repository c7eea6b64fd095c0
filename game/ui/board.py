"""The board in the window, with whichever overlays are switched on."""

from collections import deque

from msgspec.structs import replace
from pygame import Rect, Surface

from game.engine.offers import Shape
from game.engine.previews import Preview
from game.engine.scenario import Fog, Scenario
from game.engine.state import State
from game.engine.unit import Unit
from game.grid.squares import Box, Square, edge
from game.render import liveries, odds, outcomes, overlays, routes, shapes, still, theme, tokens
from game.render.devices import draw_notes
from game.render.scenery import Scenery
from game.render.shading import Shading
from game.render.sightings import draw_last_seen
from game.render.view import View
from game.ui import offered, pondering
from game.ui.aim import Aim
from game.ui.animation import Playback
from game.ui.backdrop import Backdrop
from game.ui.chronicle import Chronicle
from game.ui.crowd import Crowd
from game.ui.ground import DANGER, REACH, THREAT, Ground, Overlay, Ranged
from game.ui.lit_ground import LitGround
from game.ui.outlook import Outlook
from game.ui.pondering import Pondering
from game.ui.segments import trails

_AHEAD = 256
"""Pixels beyond the frame that are painted before a pan asks for them."""
_REST = 4
"""Ticks for which the pointer must be still to count as resting."""


class BoardView:
    def __init__(self, scenario: Scenario) -> None:
        self.scenery = Scenery(scenario)
        self.showing = {REACH, THREAT}
        self._side: str | None = None
        self._chronicle = Chronicle(scenario)
        levers = (device for device in scenario.system.devices(scenario.board) if device.lever)
        self._levers = {lever.place.number for lever in levers}
        self.outlook: Outlook | None = None
        self._asked = False
        """Whether the outlook is for a decision that is still in hand."""
        self.pointed_at: Unit | None = None
        """A unit that the pointer is on, away from the board."""
        self.ranged: Ranged | None = None
        self._enemy: Unit | None = None
        """The one under the pointer. Its range is shown once the pointer rests."""
        self._scenario = scenario
        self._backdrop, self._crowd = Backdrop(), Crowd(scenario)
        self._lit, self._shadings = LitGround(self.scenery), deque[Shading](maxlen=2)
        self._asked_of = deque[tuple[State, str | None, Shading]](maxlen=2)
        """The same states come up frame after frame, and fogs are slow to compare."""
        self._ahead: Pondering[None] | None = None
        """The painting of the ground just beyond the frame."""
        self._looking: tuple[View, Square | None] | None = None
        self._rested = 0
        """Ticks since the view or the cursor moved."""

    def toggle(self, overlay: Overlay) -> None:
        self.showing ^= {overlay}

    def animate(self, seconds: float) -> bool:
        """Move animated tiles on, and say whether any in view has changed."""
        # While the last change is being painted they wait, or it might never be finished.
        if changed := not self._backdrop.is_busy and self.scenery.advance(seconds):
            self._lit.moment += 1
        return changed

    def tick(self) -> bool:
        """Get on with the art and the slow overlays, and say whether there is more to show."""
        self._rested += 1
        # A frame that is to be drawn has enough to do.
        if self._rested < 2 or pondering.is_drawing():
            return False
        outlook, enemy = self.outlook if self._asked else None, self._enemy
        if outlook and enemy and not self.ranged and self._rested > _REST:
            if squares := outlook.danger.range_of(enemy):
                self.ranged = Ranged(enemy.name, self._colour(enemy, outlook.state), squares)
            return bool(squares)
        if self._ahead and not self._ahead.go_on():
            return False
        return bool(outlook and DANGER in self.showing and outlook.danger.weigh())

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
            # Nothing of another side's picture may stand in, even for a frame.
            self._side, self.outlook = playback.side, None
            self._backdrop.forget()
        shown = view.shown(board.box)
        surface.set_clip(shown)
        if self._looking != (view, cursor):
            self._looking, self._rested = (view, cursor), 0
        current = (
            self.outlook and aim and (self.outlook.state, self.outlook.unit) == (state, aim.unit)
        )
        if aim and not aim.decision.reaction and not current:
            self.outlook, self.ranged = Outlook(self._scenario, state, aim.unit), None
        self._asked = aim is not None
        self._note_enemy(aim, cursor)
        idle = aim and not aim.chosen and preview and preview.refusal
        if idle and cursor and state.standing_on(cursor):
            preview = None  # The pointer is there to look at the unit, which a route would hide.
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
        if preview:
            covered += [view.rect(Box(*at)) for at in preview.area]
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
            state = still.without_unseen_items(self._fog(state), state)
        self._crowd.draw(surface, view, state, active, playback.shifted(), playback.poses())

    def _draw_ground(
        self, surface: Surface, view: View, playback: Playback, aim: Aim | None
    ) -> None:
        shown = view.shown(self._scenario.board.box).clip(surface.get_rect())
        ground, moved = self._ground(playback.seen, playback, aim), None
        if not ground.shading.is_plain and (ahead := playback.after_the_move):
            # The light at the end of a move is painted as the token sets out, and then fades in.
            later, backdrop = self._ground(ahead, playback, None), self._backdrop
            if backdrop.shows(ground) or backdrop.is_painting(later) or backdrop.shows(later):
                ground, moved = later, playback.progress
        self._backdrop.draw(surface, view, shown, ground, moved)
        overlays.objectives(surface, view, self._scenario, playback.seen)
        if not self._ahead or self._ahead.about != (view, ground.shading):
            wider = Rect(view.frame).inflate(2 * _AHEAD, 2 * _AHEAD)
            around = view._replace(frame=(*wider.topleft, *wider.size))
            steps = self._lit.prepare(around, ground.state, ground.shading)
            self._ahead = Pondering((view, ground.shading), steps)

    def _ground(self, seen: State, playback: Playback, aim: Aim | None) -> Ground:
        # A lever's place is there for all to see, like a door's.
        pulled = tuple(number for number in playback.state.fired if number in self._levers)
        state, showing = replace(seen, fired=pulled), frozenset(self.showing)
        shading, referee = self._shading(seen), self._side is None
        return Ground(self._lit, state, shading, referee, showing, self.outlook, aim, self.ranged)

    def _shading(self, state: State) -> Shading:
        """The last two are kept, with what they have worked out: a move's start, and its end."""
        for asked, side, shading in self._asked_of:
            if asked is state and side == self._side:
                return shading
        fresh = Shading(self._scenario, state, self._fog(state))
        shading = next((kept for kept in self._shadings if kept.key == fresh.key), fresh)
        if shading is fresh:
            self._shadings.append(fresh)
        self._asked_of.append((state, self._side, shading))
        return shading
