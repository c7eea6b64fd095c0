"""Slides as a captioned GIF or a PNG strip. Nothing here needs a display."""

import math
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import pygame
from PIL import Image
from pygame import Rect, Surface

from game.errors import BadInput
from game.formats import outputs
from game.formats.files import write_atomically
from game.formats.maps import read_map
from game.lessons.slides import Slide
from game.lessons.story import caption_for
from game.render import still, theme
from game.ui.animation import Playback
from game.ui.bars import scale_and_rules
from game.ui.canvas import Canvas
from game.ui.lessons import drawn, gif, stage, words

MOST_SLIDES = {".gif": 120, ".png": 24}
"""For a saved game, which may be of any length."""

_WIDTH, _ACCOUNT, _MARGIN, _HEADING, _CAPTION = 960, 270, 20, 58, 104
_FRAME = 0.08
_MOST_MOVING_FRAMES = 400
_IN_A_COLUMN = 6
_SAMPLES = 8
_FIRST_LOOK = 1.0
"""Seconds for the opening position, if the first step moves."""


def format_of(path: Path) -> str:
    if path.suffix.casefold() not in MOST_SLIDES:
        raise BadInput(f"{path}: the picture is a GIF or a PNG. End its name in .gif or .png.")
    return path.suffix.casefold()


def export(title: str, slides: Sequence[Slide], path: Path) -> None:
    for _ in exporting(title, slides, path):
        pass


def exporting(title: str, slides: Sequence[Slide], path: Path) -> Iterator[float]:
    """Does it a frame at a time, and gives the share that is done. The file is written last."""
    moving = format_of(path) == ".gif"
    with outputs.sparing_inputs():
        # A save or an open lesson knows only its map. Reading that names the rest of its art.
        for picture in filter(None, {slide.scenario.picture for slide in slides}):
            with suppress(BadInput):
                read_map(picture.path, picture.fit)
        outputs.check_output(path, outputs.GIF if moving else outputs.PNG)
    film = Film(title, slides)
    write_atomically(path, (yield from film.gif() if moving else film.strip()))


class Film:
    def __init__(self, title: str, slides: Sequence[Slide]) -> None:
        self._title, self._slides = title, slides
        width = _WIDTH - _ACCOUNT - 3 * _MARGIN
        self._scene = stage.scene_of(slides)
        boards = (self._scene or slide.scenario.board.box for slide in slides)
        tallest = max(board.height * min(72, width / board.width) for board in boards)
        self._stage = Rect(_MARGIN, _HEADING, width, max(290, min(500, tallest + 30)))
        self._size = _WIDTH, self._stage.bottom + _CAPTION + 2 * 14

    def frame(self, index: int, moving: Playback | None = None) -> Surface:
        slide, canvas = self._slides[index], Canvas(Surface(self._size), None)
        canvas.scale, right = 1, _WIDTH - _MARGIN
        canvas.surface.fill(theme.NIGHT)
        about = f"{scale_and_rules(slide.scenario)}  ·  {index + 1} of {len(self._slides)}"
        room = (
            canvas.text(about, (right, 31), canvas.font(14), theme.SOFT, "midright").x - 2 * _MARGIN
        )
        canvas.text(
            self._title, (_MARGIN, 30), canvas.font(24, display=True), theme.GOLD, "midleft", room
        )
        stage.draw(canvas, self._stage, slide, moving, self._scene)
        account = Rect(right - _ACCOUNT, _HEADING, _ACCOUNT, self._stage.height)
        canvas.card(account, theme.PANEL)
        told = moving.told[len(slide.told) :] if moving else None
        words.draw_account(canvas, account.inflate(-26, -20), slide, told)
        caption = Rect(_MARGIN, self._stage.bottom + 14, right - _MARGIN, _CAPTION)
        canvas.card(caption)
        words.draw_caption(canvas, caption.inflate(-36, -12), slide.caption, 22)
        return canvas.surface

    def strip(self) -> Generator[float, None, bytes]:
        """Read down each column in turn."""
        count, (width, height) = len(self._slides), self._size
        columns = min(4, math.ceil(count / _IN_A_COLUMN))
        rows = math.ceil(count / columns)
        sheet = Surface((columns * (width + 2) - 2, rows * (height + 2) - 2))
        sheet.fill(theme.LINE)
        for index in range(columns * rows):
            box = Rect(index // rows * (width + 2), index % rows * (height + 2), width, height)
            if index < count:
                sheet.blit(self.frame(index), box)
            else:
                sheet.fill(theme.NIGHT, box)
            yield min(1, index / count)
        return still.as_png(sheet)

    def gif(self) -> Generator[float, None, bytes]:
        file = gif.Gif((yield from self._palette()))
        for index in range(len(self._slides)):
            for frame, seconds in self._frames(index):
                file.add(_image(frame), seconds)
                yield (index + 0.5) / len(self._slides)
        return file.as_bytes()

    def _frames(self, index: int) -> Iterator[tuple[Surface, float]]:
        slide = self._slides[index]
        moving, length = stage.replay(slide), _length(slide)
        count = min(_MOST_MOVING_FRAMES // len(self._slides), int(length / _FRAME))
        for number in range(count):
            seconds = max(_FRAME, min(0.2, length / count))
            yield self.frame(index, moving), seconds if index or number else _FIRST_LOOK
            moving.tick(length / (count + 0.5))
        yield self.frame(index), reading_time(slide)

    def _palette(self) -> Generator[float, None, Image.Image]:
        """From some of the slides, each at rest and in the middle of its effects."""
        samples = range(0, len(self._slides), math.ceil(len(self._slides) / _SAMPLES))
        half = _WIDTH // 2, self._size[1] // 2
        sheet = Image.new("RGB", (_WIDTH, half[1] * len(samples)))
        for row, index in enumerate(samples):
            moving = stage.replay(self._slides[index])
            moving.tick(_length(self._slides[index]) * 0.6)
            for column, playback in enumerate((None, moving)):
                sample = _image(self.frame(index, playback)).resize(half, Image.Resampling.NEAREST)
                sheet.paste(sample, (column * half[0], row * half[1]))
                yield 0
        # The flat colours are kept exactly, or whole panels would take on a tint.
        flat = theme.NIGHT, theme.PANEL, theme.RAISED, theme.INK, theme.GOLD, drawn.INK
        palette = sheet.quantize(gif.COLOURS - len(flat), Image.Quantize.MAXCOVERAGE)
        palette.putpalette(
            [*(part for colour in flat for part in colour), *(palette.getpalette() or ())]
        )
        return palette


def reading_time(slide: Slide) -> float:
    """In seconds. A teacher's words take longer than the log's."""
    logged = caption_for(slide.scenario, [event for event, _ in slide.known]) == slide.caption
    return 0.6 + len(slide.caption) / 40 if logged else 1.2 + len(slide.caption) / 20


def _length(slide: Slide) -> float:
    """Of its animation, in seconds."""
    playback, ticks = stage.replay(slide), 0
    while playback.busy:
        playback.tick(_FRAME)
        ticks += 1
    return max(0, ticks - 1) * _FRAME


def _image(surface: Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
