"""The playing screen: lays out the board, bars, panel and log, and keeps them in step."""

from pathlib import Path

from pygame import Rect
from pygame.event import Event

from game.engine.match import Match
from game.grid.squares import Box
from game.render import overlays, shapes
from game.ui import bars, hand_over, tooltip
from game.ui.aim import Aim
from game.ui.board import BoardView
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.log import Log
from game.ui.panel import Panel
from game.ui.result import Result
from game.ui.rulebook import RulebookDialog
from game.ui.screen import Shell
from game.ui.sitting import Sitting
from game.ui.square_tip import square_tip
from game.ui.tooltip import Tip


class Play:
    def __init__(self, shell: Shell, match: Match, opened_from: Path | None = None) -> None:
        self.shell = shell
        self.sitting = Sitting(shell, match, opened_from)
        self.scenario = match.scenario
        self.camera = Camera(self.scenario.board.box)
        self.board = BoardView(self.scenario)
        self.panel = Panel(self.sitting, self.show_result)
        self.log = Log(self.show_rules)
        self.controls = Controls(self)
        self._aim: Aim | None = None
        self.tip: Tip | None = None
        self._seated: str | None = None
        self._banner_left = 0.0
        self._result_shown = False
        if self.board.scenery.warning:
            shell.tell(self.board.scenery.warning, trouble=True)
        elif self.scenario.objectives and not match.notice:
            shell.tell(" ".join(objective.describe() for objective in self.scenario.objectives))

    @property
    def aim(self) -> Aim | None:
        """The order in the making, while the game is waiting for one."""
        decision = self.sitting.decision
        if decision is None:
            return None
        if self._aim is None or self._aim.decision is not decision:
            self._aim = Aim(self.sitting.match, decision)
            self.camera.reveal(self._aim.unit.footprint)
            self.controls.begin_decision()
            if not decision.reaction and decision.side != self._seated:
                self._seated, self._banner_left = decision.side, hand_over.BANNER_SECONDS
        return self._aim

    def handle(self, event: Event) -> None:
        self.controls.handle(event)

    def tick(self, seconds: float) -> bool:
        playback = self.sitting.playback
        moving = playback.busy or self._banner_left > 0
        playback.tick(seconds)
        self._banner_left -= seconds
        over = playback.state.outcome is not None
        if over and not self._result_shown:
            self.show_result()
        self._result_shown = over
        return moving

    def show_rules(self, rule: str | None = None) -> None:
        """Open the rulebook at `rule`, or else at the one that the tooltip cites."""
        rule = rule or (self.tip.rule if self.tip else None)
        self.shell.show_dialog(RulebookDialog(self.shell, self.scenario.system, rule))

    def show_result(self) -> None:
        self.shell.show_dialog(Result(self.shell, self.sitting))

    def draw(self, canvas: Canvas) -> None:
        px, sitting = canvas.px, self.sitting
        side = Rect(canvas.box.right - px(340), 0, px(340), canvas.box.height)
        main = Rect(px(16), 0, side.x - px(32), canvas.box.height)
        ruler = canvas.font(12).width(str(self.scenario.board.height)) + px(4)
        frame = Rect(main.x + ruler, px(80), main.width - ruler, main.height - px(132))
        self.camera.set_frame(frame, canvas.scale)
        aim, view, state = self.aim, self.camera.view, sitting.playback.state
        point = self.controls.point if canvas.pointer or self.controls.by_keys else None
        cursor = (int(point[0]), int(point[1])) if point else None
        preview = aim.preview(point) if aim and point else None

        shown = view.shown(self.scenario.board.box)
        playing = aim.unit if aim else state.units.get(state.active or "")
        if playing and not state.outcome:
            rim = sitting.livery(playing.side).colour
            shapes.rounded(canvas.surface, shown.inflate(2 * px(4), 2 * px(4)), rim, px(4))
        covered = self.board.draw(canvas.surface, view, sitting.playback, aim, preview, cursor)
        overlays.rulers(canvas.surface, view, self.scenario.board.box, canvas.font(12), cursor)

        match = sitting.match
        buttons = {
            "Undo": sitting.undo if match.can_undo else None,
            "Redo": sitting.redo if match.can_redo else None,
            "Save": sitting.save,
            "Rules": self.show_rules,
            "Keys": self.controls.show_keys,
            "Menu": self.shell.show_menu,
        }
        bars.draw_top(
            canvas, Rect(main.x, px(3), main.width, px(52)), self.scenario, state, buttons
        )
        strip = Rect(main.x, main.bottom - px(46), main.width, px(44))
        bar_tip = bars.draw_bottom(canvas, strip, self.scenario, self.board, cursor)
        under = [it for it in state.units.values() if cursor and it.footprint.holds(cursor)]
        looked_at = max(under, key=lambda unit: unit.standing, default=None)
        self.log.draw(canvas, self.panel.draw(canvas, side, aim, looked_at), sitting.playback.told)
        if pointed := self.panel.pointed_at:
            canvas.surface.set_clip(shown)
            overlays.region(canvas.surface, view, set(pointed.footprint.squares()), overlays.CURSOR)
            canvas.surface.set_clip(None)

        self.tip, near, inside = None, Rect(0, 0, 0, 0), frame.inflate(px(24), px(8))
        if aim and aim.decision.reaction:
            hand_over.draw_reaction(
                canvas, sitting, aim, view.rect(aim.unit.footprint), inside, covered
            )
        elif aim and self._banner_left > 0:
            body = view.rect(aim.unit.footprint)
            covered.append(
                hand_over.draw_banner(canvas, frame, sitting, aim.unit, self._banner_left, body)
            )
        if found := self.panel.tip or bar_tip:
            self.tip, near = found
            near = near if bar_tip else Rect(side.x + px(20), near.y, 1, near.height)
        elif aim and point and cursor and not aim.decision.reaction:
            self.tip, near = square_tip(self.board, aim, point), view.rect(Box(*cursor))
        if self.tip:
            box = tooltip.place(tooltip.size_of(canvas, self.tip), near, inside, covered)
            tooltip.draw(canvas, self.tip, box)
