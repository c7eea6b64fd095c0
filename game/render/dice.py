"""Dice as they tumble and lie: pips on a d6 or an average die, and numbers on the rest."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.dice import AVERAGE_FACES, Roll
from game.render import shapes, theme
from game.render.text import BOLD, Font
from game.render.theme import Colour

_ROW, _MOST = 6, 18
_CORNERS = {4: 3, 6: 4, 8: 6, 10: 5, 12: 5, 20: 6, 100: 8}
_PIPS = {1: "e", 2: "ai", 3: "aei", 4: "acgi", 5: "acegi", 6: "acdfgi"}
"""Places in a three-by-three grid that is lettered along its rows."""
_AVERAGE = (176, 206, 244)


class Die(NamedTuple):
    sides: int
    face: int
    average: bool = False

    def tumbled(self, frame: int) -> "Die":
        faces = AVERAGE_FACES if self.average else range(1, self.sides + 1)
        return self._replace(face=faces[(self.face + 7 * frame + frame**2) % len(faces)])


class Tray(NamedTuple):
    """One roller's dice, side by side."""

    dice: tuple[Die, ...]
    size: int
    good: Collection[int] = ()
    bad: Collection[int] = ()

    @classmethod
    def of(cls, rolls: Sequence[Roll], size: int) -> "Tray":
        dice = [Die(roll.sides, face, roll.average) for roll in rolls for face in roll.faces]
        return cls(tuple(dice[:_MOST]), round(size * (0.75 if len(dice) > 4 else 1)))

    @property
    def box(self) -> Rect:
        rows, pitch = math.ceil(len(self.dice) / _ROW), self.size * 1.14
        return Rect(0, 0, (min(len(self.dice), _ROW) + 0.2) * pitch, (rows + 0.2) * pitch)

    def draw(self, surface: Surface, box: Rect, settled: float) -> None:
        """`settled` runs from 0, as they are thrown, to 1 when they lie still."""
        shapes.rounded(surface, box, theme.NIGHT, self.size // 4, theme.LINE)
        for number, die in enumerate(self.dice):
            row, column = divmod(number, _ROW)
            centre = box.topleft + Vector2(column + 0.6, row + 0.6) * self.size * 1.14
            if settled < 1:
                left, rolling = 1 - settled, die.tumbled(int(settled * 9) + number)
                spin = left**2 * 400 * (-1) ** number
                centre.y -= abs(math.sin(settled * 2 * math.pi + number)) * left * self.size / 3
                picture = pygame.transform.rotozoom(_picture(rolling, self.size, None), spin, 1)
            else:
                lit = theme.GOOD if die.face in self.good else None
                picture = _picture(die, self.size, theme.RISK if die.face in self.bad else lit)
            shapes.stamp(surface, picture, centre)


@lru_cache(maxsize=256)
def _picture(die: Die, size: int, colour: Colour | None) -> Surface:
    colour = colour or (_AVERAGE if die.average else theme.INK)
    picture = shapes.badge(size, _CORNERS.get(die.sides, 0), colour).copy()
    middle = Vector2(size / 2)
    if die.sides != 6:
        text = str(die.face)
        font = Font(round(size * (0.5 if len(text) < 3 and die.sides != 4 else 0.38)), BOLD)
        font.draw(picture, text, (middle.x, middle.y), theme.NIGHT, "center")
        return picture
    for place in _PIPS[die.face]:
        row, column = divmod(ord(place) - ord("a"), 3)
        pip = shapes.badge(max(3, round(size * 0.19)), 0, theme.NIGHT)
        shapes.stamp(picture, pip, middle + Vector2(column - 1, row - 1) * size * 0.24)
    return picture
