"""A plain picture of a battle map: finds the grid that is drawn on it."""

import math
import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.engine.scenario import Fit
from game.errors import BadInput
from game.formats.importers.sketch import Backdrop, Sketch, upright
from game.grid.board import Board

Profile = NDArray[np.float64]

_USUAL_PITCHES = (70, 100, 140, 72, 50, 150, 200, 256, 300)
"""Pixels a square in the virtual tabletops and map makers, commonest first."""
_SMALLEST_PITCH = 14
_SAMPLES = 1500
_SURE = 4.2
"""How many standard deviations a grid must stand out by."""
_RETRY = "If that is wrong, import it with --columns."


class _Grid(NamedTuple):
    pitch: float
    corner: tuple[float, float] = (0, 0)


def read(data: bytes, name: str, fit: Fit | None) -> Sketch:
    image = upright(data)
    width, height = image.size
    guesses = []
    if fit is not None:
        columns, corner = fit
        if not 0 < columns <= width:
            raise BadInput(
                f"it is {width:,} pixels wide, which cannot be {columns:,g} squares. "
                "Give --columns the number of squares across."
            )
        if not all(0 <= offset < side for offset, side in zip(corner, image.size, strict=True)):
            raise BadInput(f"the corner is off the picture. Keep it within {width} by {height}.")
        grid = _Grid(width / columns, corner)
    else:
        grid, why = _guess(image, name)
        guesses.append(f"A square is taken as {grid.pitch:.5g} pixels, {why}. {_RETRY}")
    spans = [
        (side - offset) / grid.pitch for side, offset in zip(image.size, grid.corner, strict=True)
    ]
    across, down = (max(1, math.floor(span + 0.5)) for span in spans)
    board = Board.blank(across, down)
    pitch = grid.pitch, grid.pitch
    if max(abs(spans[0] - across), abs(spans[1] - down), *grid.corner) > 0.1:
        guesses.append(
            f"The picture holds part squares at its edges, and is fitted to {across} by {down}."
        )
    else:
        pitch = width / across, height / down
    guesses.append("A picture does not say where walls or water are, so every square is open.")
    backdrop = Backdrop(data, pitch, across, down, grid.corner)
    return Sketch("a picture", board, tuple(guesses), backdrop)


def _guess(image: Image.Image, name: str) -> tuple[_Grid, str]:
    width, height = image.size
    for across, down in re.findall(r"(?<![0-9])([0-9]{1,3}) ?[x×X] ?([0-9]{1,3})(?![0-9])", name):
        pitch = width / max(1, int(across))
        if pitch >= _SMALLEST_PITCH and int(across) and abs(height / pitch - int(down)) < 0.2:
            return _Grid(pitch), f"since the file's name says {across} by {down}"
    if grid := _find_grid(image):
        return grid, "going by the lines on the picture"
    even = (pitch for pitch in _USUAL_PITCHES if width % pitch == height % pitch == 0)
    return _Grid(next(even, min(70, width, height))), "a usual size, since no grid was found"


def _find_grid(image: Image.Image) -> _Grid | None:
    """The spacing at which a comb, laid over the picture, meets the most lines."""
    grey = np.asarray(image.convert("L"))
    if min(grey.shape) < 3 * _SMALLEST_PITCH:
        return None
    fine = [_lines(grey), _lines(grey.T)]
    shrink = math.ceil(max(grey.shape) / _SAMPLES)
    rough = [
        _levelled(np.maximum.reduceat(profile, range(0, len(profile), shrink))) for profile in fine
    ]
    # From one pitch to the next, the comb's last tooth moves by less than a sample.
    step = 1 + 1 / max(map(len, rough))
    short, long = sorted(map(len, rough))
    least, most = max(4, _SMALLEST_PITCH / shrink), min(short / 2, long / 5)
    pitches = least * step ** np.arange(max(0, math.log(most / least, step)))
    scores = [_comb(rough, pitch)[0] for pitch in pitches]
    if max(scores, default=0) < _SURE:
        return None
    near = pitches[np.argmax(scores)] * shrink * step ** np.linspace(-6, 6, 49 * shrink)
    pitch = float(max(near, key=lambda guess: _comb(fine, guess)[0]))
    x, y = _comb(fine, pitch)[1]
    slack, columns = max(3, pitch / 16), round(image.width / pitch)
    x, y = (0 if min(offset, pitch - offset) <= slack else offset for offset in (x, y))
    if not (x and y) and abs(columns * pitch - image.width) <= 2 * slack:
        x, pitch = 0, image.width / columns
    return _Grid(pitch, (x, y))


def _lines(grey: NDArray[np.uint8]) -> Profile:
    """How much more each column of pixels looks like a line than its neighbours do."""
    rows = grey[:: max(1, len(grey) // 700)].astype(np.int16)
    edges = np.minimum(abs(np.diff(rows, axis=1, prepend=rows[:, :1])), 24).mean(axis=0)
    for start in range(8):  # JPEG leaves a faint line every 8 pixels.
        edges[start::8] -= np.median(edges[start::8])
    sharp = np.convolve(edges, np.array([1, 2, 3, 2, 1]) / 9, "same")
    broad = np.convolve(np.pad(edges, 7, "edge"), np.full(15, 1 / 15), "valid")
    return np.asarray(sharp - broad, float)


def _levelled(profile: Profile) -> Profile:
    """In standard deviations, capped so that a few bold walls do not outvote a faint grid."""
    capped = np.clip(profile, *np.quantile(profile, (0.05, 0.995)))
    scaled = (capped - capped.mean()) / (capped.std() or 1)
    return np.asarray(np.minimum(scaled, 3), float)


def _comb(profiles: list[Profile], pitch: float) -> tuple[float, list[int]]:
    """How well lines this far apart fit both ways, and where the first of each lies."""
    scores, starts = [], []
    for profile in profiles:
        lines = np.rint(np.arange(0, len(profile), pitch)).astype(int)
        met = profile.take(lines[:, None] + np.arange(math.ceil(pitch)), mode="clip").sum(axis=0)
        starts.append(int(met.argmax()))
        scores.append(max(0, met.max()) / math.sqrt(len(lines)))
    # The product, since floorboards run only one way.
    return math.sqrt(math.prod(scores)), starts
