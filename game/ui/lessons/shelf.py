"""The lessons, by topic, each with its picture."""

import math
from functools import cache, lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.engine.events import Moved
from game.errors import BadInput
from game.grid.squares import Box
from game.lessons import library
from game.lessons.file import Lesson, read_lesson
from game.lessons.slides import Slide, slides
from game.render import theme
from game.render.view import View
from game.ui import folders
from game.ui.buttons import Button, draw_buttons
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER, tab_step
from game.ui.lessons import stage
from game.ui.lessons.player import open_lesson
from game.ui.screen import Shell

_ACROSS = 4
_MOST_ROWS = 8
_MINE = "Mine"
_NONE_YET = (
    "Your own lessons go here. Press Record in any game, or mark a stretch of a replay. "
    "Add captions and arrows, and save it as a lesson."
)
_MOVES = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -_ACROSS, pygame.K_DOWN: _ACROSS}


class LessonShelf:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._topic, self._focus = next(iter(library.topics())), 0
        self._offset, self._notch = 0.0, 80
        self._follow = False
        """Whether to scroll to the focus at the next drawing."""
        self._pictured: set[Lesson] = set()
        self._wanted: list[Lesson] = []
        self._lessons = library.topics()[self._topic]

    def tick(self, seconds: float) -> bool:
        # A picture means playing its lesson, so they come one a frame and the window stays live.
        if not self._wanted:
            return False
        self._pictured.add(self._wanted.pop(0))
        return True

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._offset -= event.y * self._notch
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key in _MOVES:
            self._focus = max(0, min(self._focus + _MOVES[event.key], len(self._lessons) - 1))
            self._follow = True
        elif event.key in ENTER and self._lessons:
            self._open(self._focus)
        elif event.key == pygame.K_TAB:
            topics, way = [*library.topics(), _MINE], tab_step(event)
            self._turn_to(topics[(topics.index(self._topic) + way) % len(topics)])
        elif event.key in (pygame.K_ESCAPE, pygame.K_m):
            self._shell.show_menu()

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        room = Rect(0, px(16), min(canvas.box.width - px(64), px(1320)), px(40))
        room.centerx = canvas.box.centerx
        title = canvas.text(
            "Lessons", room.midleft, canvas.font(34, display=True), theme.GOLD, "midleft"
        )
        motto = "Each is played by the real rules. Step through one, or take it over."
        beside = title.right + px(20), room.centery + px(3)
        canvas.text(motto, beside, canvas.font(15), theme.SOFT, "midleft")
        draw_buttons(
            canvas, room.inflate(0, -px(8)), [Button("Menu", self._shell.show_menu, "Esc")]
        )
        topics = [*library.topics(), _MINE]
        left, widths = room.x, [canvas.button_width(topic) for topic in topics]
        spare = (room.width + px(6) - sum(widths)) // len(topics)
        for topic, width in zip(topics, widths, strict=True):
            tab = Rect(left, room.bottom + px(12), width + spare - px(6), px(34))
            left = tab.right + px(6)
            canvas.button(tab, topic, partial(self._turn_to, topic), lit=topic == self._topic)
        top = room.bottom + px(60)
        if not self._lessons:
            place = Rect(room.x, top + px(16), min(room.width, px(700)), 0)
            canvas.paragraph(_NONE_YET, place, canvas.font(16), theme.SOFT)
        self._draw_cards(canvas, Rect(room.x, top, room.width, canvas.box.bottom - top - px(10)))

    def _draw_cards(self, canvas: Canvas, box: Rect) -> None:
        px, gap = canvas.px, canvas.px(16)
        width = (box.width + gap) // _ACROSS - gap
        picture = width * 5 // 10
        pitch = picture + px(96) + gap
        total = math.ceil(len(self._lessons) / _ACROSS) * pitch - gap
        if self._follow:
            top = self._focus // _ACROSS * pitch
            self._offset = max(top + pitch - gap - box.height, min(self._offset, top))
        self._offset = max(0, min(self._offset, total - box.height))
        self._follow, self._notch, self._wanted = False, pitch // 3, []
        canvas.surface.set_clip(box)
        for number, lesson in enumerate(self._lessons):
            row, column = divmod(number, _ACROSS)
            y = box.y + row * pitch - round(self._offset)
            card = Rect(box.x + column * (width + gap), y, width, pitch - gap)
            if not card.colliderect(box):
                continue
            hovered = canvas.spot(lesson.title, card, partial(self._open, number))
            rim = theme.GOLD if number == self._focus else theme.SOFT if hovered else theme.RAISED
            canvas.card(card, theme.RAISED if hovered else theme.PANEL, rim, 2)
            if lesson in self._pictured:
                size = width - 2 * px(8), picture
                canvas.surface.blit(_picture(lesson, size), (card.x + px(8), card.y + px(8)))
            else:
                self._wanted.append(lesson)
            text = Rect(card.x + px(12), card.y + picture + px(14), width - px(24), 0)
            canvas.text(lesson.title, text.topleft, canvas.font(15.5, bold=True), most=text.width)
            font = canvas.font(12.5)
            summary = " ".join(font.wrap(lesson.summary, text.width)[:3])
            canvas.paragraph(summary, text.move(0, px(23)), font, theme.SOFT)
        canvas.surface.set_clip(None)
        canvas.scrollbar(box, self._offset, total)

    def _turn_to(self, topic: str) -> None:
        self._topic, self._focus, self._offset = topic, 0, 0
        self._take_stock()

    def _take_stock(self) -> None:
        """The user's own may have changed since they were last shown. The latest come first."""
        if self._topic != _MINE:
            self._lessons = library.topics()[self._topic]
            return
        found = []
        for path in (folders.home() / folders.LESSONS).glob("*.toml"):
            try:
                found.append((path.stat().st_mtime_ns, _read(path, path.stat().st_mtime_ns)))
            except (BadInput, OSError) as error:
                self._shell.tell(str(error), trouble=True)
        self._lessons = tuple(lesson for _, lesson in sorted(found, key=lambda pair: -pair[0]))
        self._focus = min(self._focus, max(0, len(found) - 1))

    def _come_back(self) -> None:
        self._shell.show_screen(self)
        self._take_stock()

    def _open(self, number: int) -> None:
        self._focus = number
        leave = Button("Lessons", self._come_back, "Esc")
        self._shell.show_screen(open_lesson(self._shell, self._lessons[number], leave))


@lru_cache(maxsize=256)
def _read(path: Path, changed: int) -> Lesson:
    return read_lesson(path)


@cache
def _cover(lesson: Lesson) -> Slide:
    """The first slide with a route in it. A puzzle's bare position, which gives nothing away."""
    if lesson.puzzle:
        scenario = lesson.scenario()
        return Slide("", scenario, scenario.start, (), (), threat=True)
    for slide in slides(lesson, strict=False):
        moves = any(isinstance(event, Moved) for event in slide.events)
        if moves or (slide.preview and slide.preview.route):
            break
    return slide


@lru_cache(maxsize=64)
def _picture(lesson: Lesson, size: tuple[int, int]) -> Surface:
    large = Surface((size[0] * 2, size[1] * 2))
    large.fill(theme.NIGHT)
    try:
        slide = _cover(lesson)
    except BadInput:  # Opening it will say what is wrong.
        return pygame.transform.smoothscale(large, size)
    board = slide.scenario.board.box
    # Of a long board, only the stretch where things happen.
    scene = (None if lesson.puzzle else stage.scene_of([slide], 10, margin=1)) or board
    tall = min(board.height, max(scene.height, _MOST_ROWS))
    least = max(8, 2 * tall) if tall < board.height else 8
    part = Box(0, 0, min(board.width, max(scene.width, least)), tall)
    view = View.fitting(large.get_rect(), part, 200)
    left = max(0, min(scene.x - (part.width - scene.width) // 2, board.width - part.width))
    top = max(0, min(scene.y - (part.height - scene.height) // 2, board.height - part.height))
    x, y = view.point(-left, -top)
    stage.draw_board(large, view._replace(origin=(round(x), round(y))), slide)
    return pygame.transform.smoothscale(large, size)
