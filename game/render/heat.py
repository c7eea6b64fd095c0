"""Heat maps: how often something happens on each square."""

import math
from collections.abc import Mapping

from pygame import Rect, Surface

from game.grid.squares import Box, Square
from game.render import shapes, theme
from game.render.theme import Colour
from game.render.view import View

RAMP: tuple[Colour, ...] = ((70, 40, 130), (176, 50, 110), (240, 112, 44), (255, 232, 130))
"""It gets lighter all the way, so it reads in grey and to colour-blind eyes."""


def shade(share: float) -> Colour:
    """`share` runs from 0 to 1 along the ramp."""
    stage = min(int(share * (len(RAMP) - 1)), len(RAMP) - 2)
    return theme.mix(RAMP[stage], RAMP[stage + 1], share * (len(RAMP) - 1) - stage)


def draw(surface: Surface, view: View, board: Box, counts: Mapping[Square, int]) -> None:
    shapes.wash(surface, view.shown(board), theme.NIGHT, 150)
    most, window = max(counts.values(), default=1), view.visible(board)
    for at in filter(window.holds, counts):
        # By the square root, or one busy doorway would leave all the rest dark.
        share = round(math.sqrt(counts[at] / most), 2)
        box = view.rect(Box(*at))
        inset = -(box.width // 20) * 2
        shapes.wash(
            surface, box.inflate(inset, inset), shade(share), round(min(235, 30 + 400 * share))
        )


def draw_scale(surface: Surface, box: Rect) -> None:
    for x in range(box.width):
        surface.fill(shade(x / box.width), (box.x + x, box.y, 1, box.height))
