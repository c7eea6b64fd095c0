"""Laying a grid over a picture, by its column count or by two clicks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.engine.scenario import Fit
from game.errors import BadInput
from game.formats.files import read_bytes
from game.formats.importers.sketch import upright
from game.grid.squares import Box
from game.limits import SQUARES_A_SIDE
from game.render import shapes, theme
from game.ui.buttons import Button
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.dialogs import Prompt
from game.ui.form import Form
from game.ui.keyboard import ARROWS, ENTER, ZOOMS
from game.ui.screen import Shell

_SHOWN_AT_MOST = 3072
_FINEST = 4
"""Pixels a square."""
_INK = (0, 235, 255)


def by_clicks(width: int, first: Vector2, second: Vector2, squares: float) -> Fit:
    """The grid that crosses at both pixels, with this many squares along their longer side.

    >>> by_clicks(1000, Vector2(130, 45), Vector2(430, 145), 3)
    Fit(columns=10.0, corner=(30.0, 45.0))
    """
    pitch = max(map(abs, second - first)) / squares
    slack, whole = max(2, pitch / 16), max(1, round(width / pitch))
    # Most maps end on a grid line, and their width is a better ruler than a hand.
    pixels = *first, *second
    misses = (abs(pixel - round(pixel * whole / width) * width / whole) for pixel in pixels)
    if max(misses) <= slack and abs(squares * width / whole - squares * pitch) <= 2 * slack:
        return Fit(whole)
    x, y = (0 if pitch - pixel % pitch <= slack else pixel % pitch for pixel in first)
    return Fit(width / pitch, (x, y))


class Fitting:
    def __init__(self, shell: Shell, path: Path, fit: Fit, take: Callable[[Fit], object]) -> None:
        self._shell, self._take, self.fit = shell, take, fit
        image = upright(read_bytes(path)).convert("RGB")
        self._whole = Box(0, 0, *image.size)
        image.thumbnail((_SHOWN_AT_MOST,) * 2)
        self._picture = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
        self._scaled: tuple[object, Surface] | None = None
        self.camera, self.form = Camera(self._whole), Form()
        self._pointer, self._cursor = Vector2(-1), Vector2(self._whole[2:]) / 2
        self._by_keys = False
        self._clicks: list[Vector2] = []
        self._between = 1

    def tick(self, seconds: float) -> bool:
        return False

    def handle(self, event: Event) -> None:
        view = self.camera.view
        if event.type == pygame.MOUSEMOTION:
            if any(getattr(event, "buttons", ())[1:]):
                self.camera.pan(*(event.pos - self._pointer))
            self._pointer, self._by_keys = Vector2(event.pos), False
            self._cursor = Vector2(self.camera.view.place(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if view.shown(self._whole).collidepoint(event.pos):
                self._click(Vector2(view.place(event.pos)))
        elif event.type == pygame.MOUSEWHEEL:
            self.camera.zoom(event.y, (self._pointer.x, self._pointer.y))
        elif event.type == pygame.KEYDOWN and not self.form.handle_key(event):
            self._key(event)

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        side = Rect(canvas.box.right - px(340), 0, px(340), canvas.box.height)
        self.camera.set_frame(
            Rect(px(16), px(60), side.x - px(32), side.height - px(76)), canvas.scale
        )
        canvas.text("Fit the grid", (px(16), px(14)), canvas.font(22, display=True))
        self._draw_picture(canvas)
        canvas.surface.fill(theme.PANEL, side)
        room, form = side.inflate(-px(36), -px(32)), self.form
        form.begin(canvas, room)
        form.note(
            "Make the blue grid lie on the picture's own. If it does already, carry on.", theme.INK
        )
        form.heading("By counting")
        clicked = len(self._clicks) == 2
        self._draw_count("Squares across", self.fit.columns, self._count, keyed=not clicked)
        form.heading("Or by two clicks")
        if clicked:
            across, down = map(abs, self._clicks[1] - self._clicks[0])
            way = "across" if across >= down else "down"
            form.note(f"Count the picture's squares {way}, from mark to mark.", theme.GOLD)
            self._draw_count("Squares between", self._between, self._space, keyed=True)
        elif self._clicks:
            form.note("Now click another crossing. The farther, the better the fit.", theme.GOLD)
        else:
            form.note("Click where two of the picture's lines cross.")
        form.note("The wheel zooms, and the right button drags.")
        form.note("From the keyboard: aim with the arrows (Shift for fast), and press Space.")
        form.end()
        box = Rect(room.x, room.bottom - px(42), room.width // 2 - px(4), px(42))
        canvas.button(box, "Cancel", self._shell.show_menu, key="Esc")
        canvas.button(
            box.move(box.width + px(8), 0), "Use it", self._done, key="Enter", primary=True
        )

    @property
    def _pitch(self) -> float:
        return self._whole.width / self.fit.columns

    def _key(self, event: Event) -> None:
        if event.key in ARROWS:
            step = (24 if event.mod & pygame.KMOD_SHIFT else 1) / self.camera.view.cell
            x, y = self._cursor + Vector2(ARROWS[event.key]) * step
            self._cursor.update(
                max(0, min(x, self._whole.width)), max(0, min(y, self._whole.height))
            )
            self._by_keys = True
            self.camera.reveal(Box(int(self._cursor.x), int(self._cursor.y)).grown(20))
        elif event.key == pygame.K_SPACE:
            self._click(self._cursor.copy())
        elif event.key in ENTER:
            self._done()
        elif event.key == pygame.K_ESCAPE and len(self._clicks) == 1:
            self._clicks = []
        elif event.key == pygame.K_ESCAPE:
            self._shell.show_menu()
        elif event.unicode in ZOOMS:
            x, y = self.camera.view.point(*self._cursor)
            self.camera.zoom(ZOOMS[event.unicode], (x, y))
        elif event.unicode in ("[", "]"):
            step = 1 if event.unicode == "]" else -1
            if len(self._clicks) == 2:
                self._space(max(1, self._between + step))
            else:
                self._count(max(1, round(self.fit.columns) + step))
        elif event.unicode == "f":
            self.camera.fit()

    def _click(self, pixel: Vector2) -> None:
        if len(self._clicks) != 1:
            self._clicks = [pixel]
        elif (apart := max(map(abs, pixel - self._clicks[0]))) >= _FINEST:
            self._clicks.append(pixel)
            self._space(max(1, round(apart / self._pitch)))

    def _count(self, columns: float) -> None:
        self._set(Fit(columns))
        self._clicks = []

    def _space(self, squares: float) -> None:
        first, second = self._clicks
        self._set(by_clicks(self._whole.width, first, second, round(squares)))
        self._between = round(squares)

    def _draw_count(
        self, label: str, count: float, take: Callable[[float], None], *, keyed: bool
    ) -> None:
        def ask() -> None:
            self._shell.show_dialog(
                Prompt(self._shell, label, lambda typed: take(_number(typed)), text)
            )

        text = f"{round(count, 2):g}"
        fewer, more = (partial(take, max(1, round(count) + step)) for step in (-1, 1))
        self.form.row(label, text, ask)
        down, up = ("[", "]") if keyed else ("", "")
        self.form.buttons([Button("Fewer", fewer, down), Button("More", more, up)])

    def _set(self, fit: Fit) -> None:
        pitch = self._whole.width / fit.columns
        if pitch < _FINEST or max(self._whole[2:]) / pitch > SQUARES_A_SIDE:
            raise BadInput("the squares would be too small. Give fewer.")
        self.fit = fit

    def _done(self) -> None:
        self._take(self.fit)
        self._shell.show_menu()

    def _draw_picture(self, canvas: Canvas) -> None:
        view, surface = self.camera.view, canvas.surface
        shown = view.shown(self._whole)
        if not self._scaled or self._scaled[0] != view:
            whole, zoom = view.rect(self._whole), view.rect(self._whole).width / self._picture.width
            part = Rect(
                (Vector2(shown.topleft) - whole.topleft) / zoom,
                Vector2(shown.size) / zoom + Vector2(2),
            ).clip(self._picture.get_rect())
            scaled = pygame.transform.smoothscale(
                self._picture.subsurface(part), Vector2(part.size) * zoom
            )
            kept = Surface(shown.size)
            kept.blit(scaled, Vector2(part.topleft) * zoom + whole.topleft - shown.topleft)
            self._scaled = view, kept
        surface.blit(self._scaled[1], shown)
        surface.set_clip(shown)
        for number in range(int(max(self._whole[2:]) / self._pitch) + 1):
            x, y = view.point(*(Vector2(self.fit.corner) + Vector2(number * self._pitch)))
            shapes.wash(surface, Rect(round(x), shown.y, 1, shown.height), _INK, 210)
            shapes.wash(surface, Rect(shown.x, round(y), shown.width, 1), _INK, 210)
        aiming = self._by_keys or shown.collidepoint(self._pointer)
        for pixel in *self._clicks, self._cursor if aiming else None:
            if pixel is not None:
                x, y = map(round, view.point(*pixel))
                for colour, half in (theme.NIGHT, 2), (theme.GOLD, 1):
                    arm = canvas.px(16)
                    pygame.draw.rect(surface, colour, (x - arm, y - half, 2 * arm, 1 + 2 * half))
                    pygame.draw.rect(surface, colour, (x - half, y - arm, 1 + 2 * half, 2 * arm))
        surface.set_clip(None)


def _number(text: str) -> float:
    try:
        if 1 <= (number := float(text.replace(",", "."))) <= SQUARES_A_SIDE:
            return number
    except ValueError:
        pass
    raise BadInput(f"that will not do. Type a number from 1 to {SQUARES_A_SIDE:,}.")
