"""The playing screen: lays out the board, bars, panel and log, and keeps them in step."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.event import Event

from game.engine.match import Match
from game.engine.scenario import Unplayed
from game.grid.squares import Box
from game.render import overlays, theme
from game.render.view import Point, square_at
from game.ui import (
    bars,
    hand_over,
    marching,
    more,
    narration,
    pondering,
    previewing,
    rulebook,
    tooltip,
    viewpoints,
)
from game.ui.aim import Aim
from game.ui.animation import Playback
from game.ui.board import BoardView
from game.ui.buttons import Button
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.compare import Comparison
from game.ui.controls import Controls
from game.ui.demos.recorder import Recorder
from game.ui.goal_bar import GoalBar
from game.ui.hinting import Hinting
from game.ui.live_game import LiveGame
from game.ui.log import Log
from game.ui.panel import Panel
from game.ui.pointing import Pointing
from game.ui.referee.desk import Desk
from game.ui.replay import Replay
from game.ui.result import Result
from game.ui.screen import Shell
from game.ui.seats import SeatsDialog
from game.ui.segments import SegmentBar
from game.ui.side_column import SideColumn
from game.ui.square_tip import square_tip
from game.ui.tooltip import Tip
from game.ui.unplayed import UnplayedDialog, met_so_far

if TYPE_CHECKING:
    from game.ui.campaign.in_battle import InBattle

_NO_UNITS = (
    "This map has no units. Place some with 'footwork edit', "
    "or add objects of class 'unit' in Tiled."
)


class Play:
    fills_the_window = True
    """So it need not be cleared first, which would take a fifth of the drawing's time."""

    def __init__(self, shell: Shell, match: Match, opened_from: Path | None = None) -> None:
        self.shell = shell
        self.live = LiveGame(shell, match, opened_from)
        self.scenario = match.scenario
        self.camera = Camera(self.scenario.board.box)
        self.board = BoardView(self.scenario)
        self.goals = GoalBar(self.scenario)
        self.campaign = self._join_campaign()
        self.log = Log(self.show_rules)
        self.segments = SegmentBar(self.scenario.start)
        self.panel = Panel(self.live, self.show_result, self.back_to_the_present)
        self.comparison = Comparison(shell)
        self.hinting = Hinting(self.live)
        self.controls = Controls(self)
        self.recorder = Recorder(self.live, partial(shell.show_screen, self))
        self._side = SideColumn(self, self.panel)
        self._pointing = Pointing(self._tip_at)
        self._aim: Aim | None = None
        self.tip: Tip | None = None
        self._seated: object = None
        self._followed: object = None
        self._banner_left = 0.0
        self.unplayed_due = not (self.campaign and self.campaign.lacks_only_the_usual)
        # A map with nobody on it has a result at once, but not one worth announcing.
        self._result_shown = not match.state.units
        if not match.state.units:
            shell.tell(_NO_UNITS, trouble=True)
        if self.board.scenery.warning:
            shell.tell(self.board.scenery.warning, trouble=True)

    @property
    def aim(self) -> Aim | None:
        """The order in the making, while the game is waiting for one."""
        decision = self.live.decision
        if decision is None:
            return None
        if self._aim is None or self._aim.decision is not decision:
            self._aim = Aim(self.live.match, decision)
            if not self.live.seating.curtained:
                self.camera.reveal(self._aim.unit.footprint)
            self.controls.begin_decision(self._aim)
            seat = decision.side, decision.secret and self.live.match.state.round
            if not decision.reaction and seat != self._seated:
                self._seated = seat
                self._banner_left = 0 if self.live.seating.curtained else hand_over.BANNER_SECONDS
        return self._aim

    def _join_campaign(self) -> "InBattle | None":
        if not self.scenario.campaign:
            return None
        from game.ui.campaign.in_battle import InBattle

        campaign = InBattle(self.shell, self.live, self.scenario.campaign)
        self.goals.more = campaign.goals
        return campaign

    def _close_the_curtain(self) -> bool:
        """If the seat is changing. The next player finds no trace of where the last one looked."""
        live, _ = self.live, self.aim  # Asking for the decision is what passes the seat.
        if not live.seating.curtained:
            return False
        if not self.shell.dialog:
            seats = self.show_seats if live.refereed else None
            self.shell.show_dialog(hand_over.Curtain(live, self._lift_the_curtain, seats))
        return True

    def _lift_the_curtain(self) -> None:
        self.live.seating.curtained = False
        self.shell.close_dialog()
        self.controls.forget()
        self.comparison.forget()
        if self.live.seating.is_private or self.live.seating.catching_up:
            self.camera.hand_to(self.live.playback.side or "")
        if aim := self.aim:
            self.camera.reveal(aim.unit.footprint)

    def handle(self, event: Event) -> None:
        if not self.recorder.handle(event):
            self.controls.handle(event)

    def tick(self, seconds: float) -> bool:
        if not self._close_the_curtain() and self.unplayed_due and not self.shell.dialog:
            self.unplayed_due = False
            if self._unplayed():
                self.show_unplayed()
        moving = self.live.playback.busy or self._banner_left > 0 or self.board.tick()
        if moving:
            pondering.expect_drawing()
        moving |= self.board.animate(seconds) | self.live.tick(seconds) | self.hinting.tick()
        self._banner_left -= seconds
        if not self.live.seating.curtained:
            self._follow(self.live.playback)
        if self.campaign:
            self.campaign.tick()
        over = self.live.playback.state.outcome is not None
        if self.recorder.tick():
            return True
        if over and not self._result_shown:
            self.show_result()
        self._result_shown = over
        return moving

    def _follow(self, playback: Playback) -> None:
        """Keep in view what has just been found out, or else the unit that another plays."""
        unit, cues = playback.seen.units.get(playback.seen.active or ""), playback.cues
        if self.live.computers_turn:
            self._seated = None
        elif not self.live.seating.catching_up:
            unit = None
        place = cues[-1].place if cues else unit.footprint if unit else None
        if place and place != self._followed:
            self._followed = place
            self.camera.reveal(place)

    def show_rules(self, rule: str | None = None) -> None:
        """Open the rulebook at `rule`, or else at the one that the tooltip cites."""
        rule = rule or (self.tip.rule if self.tip else None)
        shown = self.live.playback
        known = self.live.known(shown)
        self.shell.show_dialog(rulebook.for_player(self.shell, self.scenario, shown, known, rule))

    def show_hint(self) -> None:
        # The pointer's own preview would stand in the hint's place.
        self.controls.forget()
        self.hinting.toggle()

    def show_result(self) -> None:
        onward, note = (self.campaign.onward, self.campaign.note) if self.campaign else ((), "")
        self.shell.show_dialog(Result(self.shell, self.live, self.show_replay, onward, note))

    def show_replay(self) -> None:
        back = partial(self.shell.show_screen, self)
        live = self.live
        self.shell.show_screen(
            Replay(
                self.shell, live.match, back, side=live.playback.side, fixed=not live.is_spectacle
            )
        )

    def next_view(self) -> None:
        if self.live.is_spectacle:
            playback = self.live.playback
            playback.show_to(viewpoints.after(playback.side, playback.state))

    def show_seats(self) -> None:
        if self.live.refereed:
            self.shell.show_dialog(SeatsDialog(self.shell, self.live))

    def show_desk(self) -> None:
        if self.live.refereed:
            self.shell.show_screen(Desk(self))

    def _unplayed(self) -> list[Unplayed]:
        return met_so_far(self.scenario, self.live.playback.seen)

    def show_unplayed(self) -> None:
        if entries := self._unplayed():
            self.shell.show_dialog(UnplayedDialog(self.shell, self.scenario.system, entries))
        else:
            self.shell.tell("Everything in view is played.")

    def back_to_the_present(self) -> None:
        self.segments.unpin()
        self.shell.ignore_repeats()

    def draw(self, canvas: Canvas) -> None:
        if self._close_the_curtain():
            canvas.surface.fill(theme.NIGHT)
            return
        canvas.speak_as(self.scenario.system.rulebook)
        canvas.plurals = self.scenario.plurals
        px, present = canvas.px, self.live.playback
        below = self.comparison.height(canvas)
        above = self.goals.height(canvas, bars.columns(canvas)[1].width, present.seen)
        side, main = bars.lay_out(canvas, self.camera, self.scenario.board.box, below, above)
        frame = Rect(self.camera.view.frame)
        bars.clear_around(canvas, self.camera.view.shown(self.scenario.board.box))
        shown = self.segments.looking_at(canvas.pointer, present)
        aim = self._pointing.ready(self.aim) if shown is present else None
        shown.side = present.side
        point = self.controls.point if canvas.pointer or self.controls.by_keys else None
        point = self._pointing.follow(canvas, aim, point)
        cursor = square_at(point) if point else None

        # First, since the board shows what the button under the pointer would do.
        self._side.draw(canvas, side, shown, aim, cursor)
        covered = self._draw_board(canvas, shown, aim, point)
        self.comparison.follow(self.live.match, aim, point)
        self.comparison.draw(canvas, Rect(main.x, frame.bottom + px(14), main.width, below))
        bars.draw_top(canvas, main, self.scenario, shown.seen, list(self._buttons()))
        strip = Rect(main.x, main.bottom - px(46), main.width, px(44))
        skip = self.live.skip if present.busy or self.live.thinking else None
        ground = bars.ground(self.scenario, shown, aim, cursor) if cursor else ""
        anchored = bars.draw_bottom(canvas, strip, self.board, ground, skip)
        anchored = self.goals.draw(canvas, Rect(main.x, px(60), main.width, above)) or anchored
        if beside_the_panel := self.panel.tip or self.log.tip:
            tip, button = beside_the_panel
            anchored = tip, Rect(side.x + px(20), button.y, 1, button.height)
        elif aim and (waiting := previewing.waiting_at_hand(aim, point)):
            near = self.camera.view.rect(aim.unit.footprint.grown(1))
            anchored = tooltip.explain(waiting, aim.seen), near
        elif aim and point and cursor and (found := self._tip_at(aim, point)):
            anchored = found, self.camera.view.rect(Box(*cursor))
        if shown is present:
            march = marching.draw(canvas, self.camera.view, self.live, self.controls, covered)
            anchored = march or anchored
        self._draw_on_top(canvas, aim, anchored, covered)

    def _tip_at(self, aim: Aim, point: Point) -> Tip | None:
        if aim.decision.reaction and not aim.chosen:
            return None
        return square_tip(self.scenario, self.live.playback.seen, self.board, aim, point)

    def _buttons(self) -> Iterator[Button]:
        live = self.live
        yield Button("Undo", live.undo if live.can_undo else None, "Z")
        yield Button("Redo", live.redo if live.match.can_redo else None, "Y")
        if self.hinting.offered:
            yield Button("Hint", self.show_hint if self.aim else None, "Q")
        if self.recorder.is_on:
            yield Button("Stop", self.recorder.toggle)
        yield Button(more.LABEL, self._show_more)
        yield Button("Editor" if self.shell.keeper else "Menu", self.shell.show_menu, "M")

    def _show_more(self) -> None:
        lacking = bool(self._unplayed())
        more.show(self, self.recorder, self.controls.show_keys, lacking=lacking)

    def _draw_board(
        self, canvas: Canvas, shown: Playback, aim: Aim | None, point: Point | None
    ) -> list[Rect]:
        view, board, state = self.camera.view, self.scenario.board.box, shown.seen
        playing = aim.unit if aim else state.units.get(state.active or "")
        rim = theme.RAISED
        if playing and not state.outcome:
            rim = self.live.livery(playing.side).colour
        bars.draw_rim(canvas, view.shown(board), rim)
        cursor = square_at(point) if point else None
        offered = self.panel.preview
        preview = previewing.on_the_board(aim, point, offered, self.hinting) if aim else None
        held = self.live.unconfirmed if aim else None
        self.board.pointed_at = self.panel.pointed_at
        covered = self.board.draw(canvas.surface, view, shown, aim, preview, cursor, held)
        overlays.rulers(canvas.surface, view, board, canvas.font(12), cursor)
        if pointed := self.panel.pointed_at:
            canvas.surface.set_clip(view.frame)
            overlays.region(canvas.surface, view, set(pointed.footprint.squares()), overlays.CURSOR)
            canvas.surface.set_clip(None)
        return covered

    def _draw_on_top(
        self,
        canvas: Canvas,
        aim: Aim | None,
        anchored: tuple[Tip, Rect] | None,
        covered: list[Rect],
    ) -> None:
        frame = Rect(self.camera.view.frame)
        inside = frame.inflate(canvas.px(24), canvas.px(8))
        self.recorder.draw(canvas, self.camera.view.shown(self.scenario.board.box))
        if texts := self.live.narration:
            covered.append(
                narration.draw(canvas, frame, texts, self.live.dismiss_narration, covered)
            )
        if aim:
            body = self.camera.view.rect(aim.unit.footprint)
            if aim.decision.reaction and aim.chosen:
                covered.append(hand_over.draw_aiming(canvas, self.live, aim, frame, covered))
            elif aim.decision.reaction:
                hand_over.draw_reaction(canvas, self.live, aim, body, inside, covered)
            elif self._banner_left > 0 and not texts:
                covered.append(
                    hand_over.draw_banner(
                        canvas, frame, self.live, aim.unit, self._banner_left, body
                    )
                )
            covered += self.hinting.draw(canvas, body.inflate(body.size), inside, covered)
        inside = canvas.box if canvas.term and not anchored else inside
        anchored = tooltip.with_term(canvas, anchored)
        self.tip = anchored[0] if anchored else None
        if anchored:
            tooltip.show(canvas, *anchored, inside, covered)
