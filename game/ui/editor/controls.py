"""What the mouse and the keys do in the editor."""

from collections.abc import Callable, Mapping

import pygame
from pygame import Rect, Vector2
from pygame.event import Event

from game.grid.squares import Box, Square
from game.render.view import Point
from game.ui.canvas import Act
from game.ui.editor.findings import Findings
from game.ui.editor.tool import Stroke, Tool
from game.ui.editor.workspace import Workspace
from game.ui.keyboard import ARROWS, CURSOR, ENTER, ZOOMS

Commands = Callable[[bool], Mapping[str, Act]]
"""What each key does, given whether Shift is held."""

_STEPS = ARROWS | {ord(letter): way for letter, way in CURSOR.items()}
_NAMES = {pygame.K_ESCAPE: "escape", pygame.K_DELETE: "delete", pygame.K_BACKSPACE: "delete"}
_STRIDE = 5
_SLACK = 6


class Controls:
    def __init__(
        self,
        workspace: Workspace,
        tool: Callable[[], Tool],
        findings: Findings,
        commands: Commands,
    ) -> None:
        self._workspace, self._tool_in_use = workspace, tool
        self._findings, self._commands = findings, commands
        self._pointer = -1, -1
        self._keyed: Square | None = None
        self._last: Square | None = None
        self._drawn: list[Point] = []
        self._grabbed: tuple[int, int] | None = None
        self._shift = False

    @property
    def by_keys(self) -> bool:
        return self._keyed is not None

    @property
    def drawing(self) -> bool:
        return bool(self._drawn)

    @property
    def stroke(self) -> Stroke | None:
        """The one under way, or else what a click would make."""
        point = self._point()
        points = self._drawn or ([point] if point else [])
        return Stroke(points, self._board, self._shift, self.by_keys) if points else None

    @property
    def square(self) -> Square | None:
        return stroke.last if (stroke := self.stroke) else None

    def cancel(self) -> None:
        self._drawn = []

    def go_to(self, at: Square) -> None:
        """Put the keyboard's cursor here."""
        # There is one more grid line than there are squares.
        inset = 0 if self._tool.on_lines else 1
        x = max(0, min(at[0], self._board.width - inset))
        y = max(0, min(at[1], self._board.height - inset))
        self._keyed = self._last = x, y
        self._workspace.camera.reveal(Box(x, y))
        self._extend()

    def handle(self, event: Event) -> None:
        form, camera = self._workspace.form, self._workspace.camera
        self._shift = bool(getattr(event, "mod", pygame.key.get_mods()) & pygame.KMOD_SHIFT)
        if event.type == pygame.MOUSEMOTION:
            if self._grabbed:
                camera.pan(*(Vector2(event.pos) - self._pointer))
            self._pointer = event.pos
            if not (self._drawn and self._keyed):
                self._keyed = None
                self._extend()
                self._last = self.square or self._last
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._finish()
        elif event.type == pygame.MOUSEBUTTONUP and self._grabbed:
            if Vector2(event.pos).distance_to(self._grabbed) < _SLACK:
                self._escape()
            self._grabbed = None
        elif event.type == pygame.MOUSEWHEEL:
            if form.box.collidepoint(self._pointer):
                form.scroll(event.y)
            elif self._findings.box.collidepoint(self._pointer):
                self._findings.scroll(event.y)
            elif Rect(camera.view.frame).collidepoint(self._pointer):
                camera.zoom(event.y, self._pointer)
        elif event.type == pygame.KEYDOWN and not form.handle_key(event):
            self._key(event)

    @property
    def _tool(self) -> Tool:
        return self._tool_in_use()

    @property
    def _board(self) -> Box:
        return self._workspace.reading.scenario.board.box

    def _point(self) -> Point | None:
        view, board = self._workspace.camera.view, self._board
        # A stroke may begin just off the board, as a wall that starts at its very edge does.
        in_reach = view.shown(board).inflate(2 * _SLACK, 2 * _SLACK)
        if self._keyed:
            middle = 0 if self._tool.on_lines else 0.5
            x, y = self._keyed[0] + middle, self._keyed[1] + middle
        elif self._drawn or in_reach.collidepoint(self._pointer):
            x, y = view.place(self._pointer)
        else:
            return None
        return max(0, min(x, board.width)), max(0, min(y, board.height))

    def _press(self, event: Event) -> None:
        self._pointer, self._keyed, self._workspace.form.focus = event.pos, None, None
        self._drawn = []
        if event.button == pygame.BUTTON_LEFT:
            self._begin()
        elif event.button <= pygame.BUTTON_RIGHT:
            self._grabbed = event.pos

    def _begin(self) -> None:
        self._drawn = [point] if (point := self._point()) else []

    def _extend(self) -> None:
        if self._drawn and (point := self._point()):
            self._drawn.append(point)

    def _finish(self) -> None:
        stroke = self.stroke if self._drawn else None
        self._drawn = []
        if stroke:
            self._tool.use(stroke)

    def _escape(self) -> None:
        self._findings.lit = None
        if self._drawn:
            self.cancel()
        else:
            self._tool.key("escape", self.square)

    def _key(self, event: Event) -> None:
        form, camera, board = self._workspace.form, self._workspace.camera, self._board
        # With Ctrl held, a letter arrives as a control character.
        letter = chr(event.key) if pygame.K_a <= event.key <= pygame.K_z else event.unicode
        if event.key in _STEPS or event.key in (*ENTER, pygame.K_SPACE):
            form.focus = None
            seen = self._keyed or self.square
            x, y = seen or self._last or (board.width // 2, board.height // 2)
            if seen:  # Otherwise this key only shows the cursor.
                across, down = _STEPS.get(event.key, (0, 0))
                stride = _STRIDE if self._shift else 1
                x, y = x + across * stride, y + down * stride
            self.go_to((x, y))
            if event.key in _STEPS or not seen:
                return
            if not self._drawn:
                self._begin()
                if event.key == pygame.K_SPACE or self._tool.on_lines:
                    return
            self._finish()
        elif event.key == pygame.K_ESCAPE:
            self._escape()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            form.scroll(4 if event.key == pygame.K_PAGEUP else -4)
        elif letter in ZOOMS:
            about = camera.view.centre(self._keyed or (0, 0))
            camera.zoom(ZOOMS[letter], (about.x, about.y) if self._keyed else None)
        elif act := self._commands(self._shift).get(letter):
            self.cancel()
            act()
        else:
            self._tool.key(_NAMES.get(event.key, letter), self.square)
