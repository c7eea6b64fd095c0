"""The editing screen: the board, the tabs beside it, the findings, and the ways out."""

import re
from functools import partial
from pathlib import Path

from pygame import Rect
from pygame.event import Event

from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats.drafts import features
from game.formats.drafts.desk import Desk
from game.formats.drafts.flaws import Flaw
from game.formats.drafts.reading import Reading
from game.grid.squares import square_name
from game.lab.problems import Problem
from game.render import overlays, theme
from game.ui import bars
from game.ui.buttons import Button
from game.ui.camera import Camera
from game.ui.canvas import Act, Canvas
from game.ui.editor.board import DraftBoard
from game.ui.editor.controls import Controls
from game.ui.editor.filing import Filing
from game.ui.editor.findings import Findings
from game.ui.editor.goal_tool import GoalTool
from game.ui.editor.light_tool import LightTool
from game.ui.editor.map_tool import MapTool
from game.ui.editor.marking_tool import MarkingTool
from game.ui.editor.rules_tool import RulesTool
from game.ui.editor.terrain_tool import TerrainTool
from game.ui.editor.thing_tool import ThingTool
from game.ui.editor.tool import Tool
from game.ui.editor.trigger_tool import TriggerTool
from game.ui.editor.unit_tool import UnitTool
from game.ui.editor.wall_tool import WallTool
from game.ui.editor.workspace import Workspace
from game.ui.keys import EDITOR_KEYS, KeysDialog
from game.ui.lab import LabScreen
from game.ui.opponent import ask_then_play
from game.ui.screen import Shell

_WATCH_SECONDS = 0.5
_MOST_NAMED = 6


class Editor:
    def __init__(self, shell: Shell, start: Path | Desk | None = None) -> None:
        """With nothing to start from, it asks. Raises `BadInput` for a file it cannot open."""
        self.shell = shell
        self._on_next_tick: Act | None
        self.begin(start if isinstance(start, Desk) else Desk(start))
        if start is None:
            self._on_next_tick = self.filing.offer_starts
        shell.keeper = self

    def begin(self, desk: Desk) -> None:
        self.workspace = workspace = Workspace(self.shell, desk)
        self.desk, self._seen = desk, desk.reading
        self.board = DraftBoard(desk.reading)
        self.rules = RulesTool(workspace)
        self.units = UnitTool(workspace, self.rules)
        self.filing = Filing(workspace, self.units, self.rules, self.begin)
        self.walls = WallTool(workspace)
        self.lights, self.things = LightTool(workspace), ThingTool(workspace)
        self.triggers, self._marker = TriggerTool(workspace), MarkingTool(workspace)
        tools = (
            MapTool(workspace, self.filing),
            TerrainTool(workspace),
            self.walls,
            self.units,
            self.rules,
            GoalTool(workspace),
            self.lights,
            self.triggers,
            self.things,
        )
        self.tools = {tool.name: tool for tool in tools}
        self.findings = Findings(workspace, self._point_out)
        self.controls = Controls(workspace, lambda: self.tool, self.findings, self.commands)
        self._until_watch = _WATCH_SECONDS
        # Coming to the front clears messages and dialogs, so these wait for the first tick.
        if desk.reading.on_a_picture and not desk.file:
            workspace.show_tab(TerrainTool.name)
            self._on_next_tick = workspace.fit_grid
        else:
            workspace.show_tab(UnitTool.name if desk.reading.parts.tiled else TerrainTool.name)
            self._on_next_tick = self._after_opening

    @property
    def reading(self) -> Reading:
        return self.desk.reading

    @property
    def camera(self) -> Camera:
        return self.workspace.camera

    @property
    def tool(self) -> Tool:
        return self._marker if self.workspace.marking else self.tools[self.workspace.tab]

    def commands(self, shift: bool = False) -> dict[str, Act]:
        """By their keys."""
        undo, redo = partial(self._step, self.desk.undo), partial(self._step, self.desk.redo)
        tabs = {
            str(number): partial(self.workspace.show_tab, name)
            for number, name in enumerate(self.tools, 1)
        }
        return {
            **tabs,
            "z": redo if shift else undo,
            "y": redo,
            "s": self.filing.save_as if shift else self.filing.save,
            "o": self.filing.offer_starts,
            "p": lambda: ask_then_play(self.shell, self._playable()),
            "t": self._test,
            "v": self.units.recruiting.paste,
            "b": self.rules.show_book,
            "m": partial(self.leave, self.shell.show_menu),
            "n": self.findings.step,
            "f": self.camera.fit,
            "g": self.board.toggle_terrain,
            "w": self.board.toggle_players,
            "?": lambda: self.shell.show_dialog(KeysDialog(self.shell, EDITOR_KEYS)),
        }

    def leave(self, then: Act) -> None:
        def go() -> None:
            self.shell.keeper = None
            then()

        self.filing.save_or_discard(go)

    def take_file(self, path: Path) -> None:
        self.shell.show_screen(self)
        self.filing.take(path)

    def handle(self, event: Event) -> None:
        self.controls.handle(event)

    def tick(self, seconds: float) -> bool:
        pending, self._on_next_tick = self._on_next_tick, None
        if pending:
            pending()
        self._until_watch -= seconds
        if self._until_watch <= 0:
            self._until_watch = _WATCH_SECONDS
            if changed := self.desk.refresh():
                self.workspace.stop_marking()
                self.shell.tell(self.desk.trouble or f"{changed.name} has been reloaded.")
        was, self._seen = self._seen, self.reading
        if was.scenario.board.box != self.reading.scenario.board.box:
            self.workspace.camera = Camera(self.reading.scenario.board.box)
            self.controls.cancel()
        if was is not self.reading:
            self._report_dropped()
        return self.findings.tick(seconds) or was is not self.reading or bool(pending)

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        side, main = bars.lay_out(canvas, self.camera, self.reading.scenario.board.box)
        self._draw_side(canvas, side)
        self._draw_board(canvas)
        self._draw_top(canvas, main)
        self._draw_bottom(canvas, Rect(main.x, main.bottom - px(46), main.width, px(44)))

    def _step(self, step: Act) -> None:
        counts, marking = _counts(self.reading), self.workspace.marking
        step()
        renumbered = _counts(self.reading) != counts
        if renumbered or (marking and not marking.goes_on):
            self.workspace.stop_marking()
        if renumbered:
            for tool in self.tools.values():
                tool.deselect()

    def _test(self) -> None:
        draft = self.desk.draft
        self.shell.show_screen(LabScreen(self.shell, self._playable(), self, lambda: draft))

    def _playable(self) -> Scenario:
        if faults := self.reading.faults:
            raise BadInput(f"Fix this first. {faults[0]}")
        if not self.reading.pieces:
            self.workspace.show_tab(UnitTool.name)
            raise BadInput("There is nobody on the map yet. Place some units first.")
        return self.reading.scenario

    def _point_out(self, problem: Problem) -> None:
        for piece in self.reading.pieces:
            if piece.unit.name == problem.unit:
                self.workspace.show_tab(UnitTool.name)
                self.units.select(piece)
                self.controls.go_to(piece.unit.at)
                return
        flaw = next((flaw for flaw in self.reading.flaws if flaw.message == problem.message), None)
        if numbered := re.match(r"Trigger (\d+)", problem.message):
            flaw = Flaw("trigger", int(numbered[1]) - 1, problem.message)
        if flaw:
            self._show(flaw)
        if problem.squares:
            self.controls.go_to(problem.squares[0])

    def _show(self, flaw: Flaw) -> None:
        if flaw.key == "trigger":
            self.workspace.show_tab(TriggerTool.name)
            self.triggers.select(flaw.number)
        elif flaw.key == "door":
            self.workspace.show_tab(WallTool.name)
            self.walls.select(list(self.reading.parts.file.door)[flaw.number])
        else:
            tool = self.lights if flaw.key == "light" else self.things
            self.workspace.show_tab(tool.name)
            tool.select(flaw.key, flaw.number)

    def _report_dropped(self) -> None:
        if dropped := self.reading.dropped:
            names = ", ".join(dropped[:_MOST_NAMED])
            if len(dropped) > _MOST_NAMED:
                names += ", …"
            self.shell.tell(f"Left out, since the map has no place for them now: {names}.")

    def _after_opening(self) -> None:
        self.workspace.offer_to_settle()
        self._report_dropped()

    def _draw_board(self, canvas: Canvas) -> None:
        px, surface, view = canvas.px, canvas.surface, self.camera.view
        board = self.reading.scenario.board.box
        bars.draw_rim(canvas, view.shown(board))
        self.board.draw(surface, view, self.reading)
        surface.set_clip(view.shown(board).inflate(px(8), px(8)))
        if not self.board.for_players:
            self.tools[self.workspace.tab].mark(surface, view)
            self.findings.mark(surface, view)
        pointed = canvas.pointer or self.controls.by_keys
        if stroke := self.controls.stroke if pointed else None:
            self.tool.preview(surface, view, stroke)
        surface.set_clip(None)
        overlays.rulers(surface, view, board, canvas.font(12), stroke.last if stroke else None)

    def _draw_top(self, canvas: Canvas, main: Rect) -> None:
        desk, acts = self.desk, self.commands()
        buttons = (
            Button("Undo", acts["z"] if desk.can_undo else None),
            Button("Redo", acts["y"] if desk.can_redo else None),
            Button("Open", acts["o"]),
            Button("Keys", acts["?"]),
            Button("Menu", acts["m"]),
        )
        state = "not saved" if desk.unsaved or not desk.file else "saved"
        about = f"{state.capitalize()}  ·  {bars.scale_and_rules(self.reading.scenario)}"
        bars.draw_title(canvas, main, self.reading.scenario.title, about, buttons)

    def _draw_bottom(self, canvas: Canvas, box: Rect) -> None:
        px, font, controls = canvas.px, canvas.font(13), self.controls
        switch = Rect(box.x, box.centery - px(14), canvas.button_width("Ground", "G"), px(28))
        lit = self.board.shows_terrain
        canvas.button(switch, "Ground", self.board.toggle_terrain, key="G", lit=lit)
        switch = Rect(switch.right + px(6), switch.y, canvas.button_width("Players", "W"), px(28))
        canvas.button(
            switch, "Players", self.board.toggle_players, key="W", lit=self.board.for_players
        )
        facts = []
        if at := controls.square:
            here = [
                piece.unit.name for piece in self.reading.pieces if piece.unit.footprint.holds(at)
            ]
            here = here or [self.reading.scenario.board.terrain_at(at).word]
            facts = [square_name(at)] if self.board.for_players else [square_name(at), *here]
        used = canvas.text(" · ".join(facts), box.midright, font, theme.INK, "midright", px(150))
        hint = self.tool.hint
        if self.board.for_players:
            side = self.reading.scenario.players or "a side"
            hint = f"This is the map as {side} will first see it."
        elif controls.by_keys and controls.drawing:
            hint = "Move with the arrows. Space or Enter ends the drag, and Esc drops it."
        elif controls.by_keys and self.tool.on_lines:
            hint = "Enter begins a line at this crossing."
        left = switch.right + px(12)
        most = min(used.x, box.right - px(90)) - left - px(8)
        first, *rest = font.wrap(hint, most)
        lines = [first, " ".join(rest)] if rest else [first]
        for number, line in enumerate(lines):
            y = box.centery + (number - (len(lines) - 1) / 2) * font.height
            canvas.text(line, (left, y), font, theme.SOFT, "midleft", most)

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        px, acts, form = canvas.px, self.commands(), self.workspace.form
        canvas.surface.fill(theme.PANEL, side)
        room = side.inflate(-px(36), -px(24))
        third = (room.width + px(4)) // 3
        for number, tool in enumerate(self.tools.values()):
            tab = Rect(
                room.x + number % 3 * third, room.y + number // 3 * px(32), third - px(4), px(28)
            )
            key = str(number + 1)
            canvas.button(tab, tool.name, acts[key], key=key, lit=tool.name == self.workspace.tab)
        foot = Rect(room.x, room.bottom - px(40), third - px(4), px(40))
        for number, label in enumerate(("Save", "Test", "Play")):
            place, key = foot.move(number * third, 0), label[0]
            canvas.button(place, label, acts[key.lower()], key=key, primary=label == "Play")
        height = max(px(116), (room.height - px(500)) // 2)
        found = Rect(room.x, foot.y - px(8) - height, room.width, height)
        for y in room.y + px(100), found.y - px(8):
            canvas.surface.fill(theme.RAISED, (side.x, y, side.width, max(1, px(1.5))))
        self.findings.draw(canvas, found)
        form.begin(canvas, Rect(room.x, room.y + px(108), room.width, found.y - room.y - px(122)))
        self.tool.fill(form)
        form.end()


def _counts(reading: Reading) -> list[int]:
    keys = *LightTool.keys, *ThingTool.keys, "trigger"
    rows = (features.rows(reading.draft, reading.parts, key) for key in keys)
    return [len(reading.pieces), *map(len, rows)]
