"""How a token looks at one instant of an animation."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.render import theme


class Pose(NamedTuple):
    flash: float = 0
    """How far it is washed with `colour`, from 0 to 1."""
    colour: theme.Colour = theme.WHITE
    turn: float = 0
    """Degrees anticlockwise."""
    scale: float = 1
    opacity: float = 1
    hp: float | None = None
    """What its health bar shows, if not its health."""
    lost: float = 0
    """Hit points beyond that, which are draining from the bar."""


STILL = Pose()


def posed(picture: Surface, pose: Pose) -> Surface:
    if pose[:5] == STILL[:5]:
        return picture
    picture = picture.copy()
    if pose.flash:
        kept = theme.mix(theme.WHITE, theme.BLACK, pose.flash)
        picture.fill(kept, special_flags=pygame.BLEND_RGB_MULT)
        added = theme.mix(theme.BLACK, pose.colour, pose.flash)
        picture.fill(added, special_flags=pygame.BLEND_RGB_ADD)
    if pose.turn or pose.scale != 1:
        picture = pygame.transform.rotozoom(picture, pose.turn, pose.scale)
    picture.set_alpha(round(255 * pose.opacity))
    return picture
