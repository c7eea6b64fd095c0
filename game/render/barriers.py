"""Thin walls, doors, portcullises and windows."""

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.fixtures import Door
from game.engine.state import State
from game.grid.board import Barrier, Board
from game.grid.squares import Box, Square
from game.render import shapes
from game.render.text import BOLD, Font
from game.render.view import DETAILED, View

_STONE, MORTAR = (104, 100, 102), (38, 35, 38)
_WOOD, _WOOD_EDGE, _PLANK = (196, 128, 58), (62, 36, 16), (122, 78, 38)
_IRON, _GLASS, _BRASS = (186, 194, 204), (150, 208, 236), (250, 208, 84)
SECRET = (196, 140, 250)
"""The colour of what the referee alone is shown."""


def draw_barriers(
    surface: Surface, view: View, board: Board, state: State, *, referee: bool = False
) -> None:
    """They go over the overlays, since they explain their shapes.

    A secret door is a wall, unless it is open, or `state` has it found, or this is for the referee.
    """
    if view.cell < DETAILED:
        return
    squares, pen = view.visible(board.box).grown(1), _Pen(surface, view)
    secret = list(board.barriers(Barrier.SECRET_DOOR, squares))
    shown = [at for at in secret if referee or at in state.open_doors or state.door(at).known_to]
    walls = [*board.barriers(Barrier.WALL, squares), *(at for at in secret if at not in shown)]
    pen.walls([view.ends(wall) for wall in walls])
    for window in board.barriers(Barrier.WINDOW, squares):
        pen.window(*view.ends(window))
    for gate in board.barriers(Barrier.PORTCULLIS, squares):
        pen.portcullis(*view.ends(gate), is_open=gate in state.open_doors)
    for at in board.barriers(Barrier.DOOR, squares):
        pen.door(*view.ends(at), _WOOD, _WOOD_EDGE, is_open=at in state.open_doors)
    for at in shown:
        pen.secret_door(*view.ends(at), is_open=at in state.open_doors)
    for door in state.doors:
        if squares.holds(door.at[0]) and (door.at not in secret or door.at in shown):
            pen.fastening(door, beside=door.at in secret)
        if door.key_at and squares.holds(door.key_at):
            pen.key(door.key_at)


class _Pen:
    def __init__(self, surface: Surface, view: View) -> None:
        self.surface, self.view = surface, view
        self.thick = max(3, round(view.cell * 0.15))
        self.rim = max(1, self.thick // 5)

    def walls(self, ends: list[tuple[Vector2, Vector2]]) -> None:
        slabs = [_slab(start, end, self.thick) for start, end in ends]
        for colour, inset in (MORTAR, 0), (_STONE, self.rim):
            for slab in slabs:
                pygame.draw.rect(self.surface, colour, slab.inflate(-2 * inset, -2 * inset))

    def door(
        self,
        hinge: Vector2,
        latch: Vector2,
        face: tuple[int, int, int],
        edge: tuple[int, int, int],
        *,
        is_open: bool,
    ) -> None:
        surface, thick, rim = self.surface, self.thick, self.rim
        if is_open:
            tip = hinge + (latch - hinge).rotate(-72) * 0.62
            shapes.stroke(surface, hinge, tip, edge, thick)
            shapes.stroke(surface, hinge, hinge.lerp(tip, 0.95), face, thick - 2 * rim)
        else:
            leaf = _slab(hinge.lerp(latch, 0.12), hinge.lerp(latch, 0.88), thick + 2 * rim)
            knob = hinge.move_towards(latch, round(self.view.cell * 0.7))
            shapes.rounded(surface, leaf, face, rim, edge, rim)
            shapes.stamp(surface, shapes.badge(thick // 2, 0, edge), knob)
        self._posts(hinge, latch)

    def secret_door(self, hinge: Vector2, latch: Vector2, *, is_open: bool) -> None:
        self.door(hinge, latch, _STONE, SECRET, is_open=is_open)
        if not is_open:
            middle, size = hinge.lerp(latch, 0.5), round(self.view.cell * 0.36)
            disc = Rect(0, 0, size, size).move_to(center=middle)
            shapes.rounded(self.surface, disc, MORTAR, size // 2, SECRET, self.rim)
            font = Font(max(7, round(size * 0.72)), BOLD)
            corner = round(middle.x - font.width("S") / 2), round(middle.y - font.height / 2)
            font.draw(self.surface, "S", corner, SECRET)

    def window(self, start: Vector2, end: Vector2) -> None:
        self.walls([(start, end)])
        pane = _slab(start.lerp(end, 0.22), start.lerp(end, 0.78), self.thick)
        shapes.rounded(self.surface, pane, _GLASS, 0, MORTAR, self.rim)
        middle = start.lerp(end, 0.5)
        across = (end - start).normalize().rotate(90) * (self.thick / 2 - 1)
        pygame.draw.line(self.surface, MORTAR, middle - across, middle + across, self.rim)

    def portcullis(self, start: Vector2, end: Vector2, *, is_open: bool) -> None:
        """Its bars are seen end on. Raised, it leaves their sockets in the floor."""
        if not is_open:
            pygame.draw.rect(self.surface, MORTAR, _slab(start, end, max(1, self.thick // 3)))
        size = max(2, self.thick // 2) if is_open else self.thick
        for part in 0.23, 0.41, 0.59, 0.77:
            bar = Rect(0, 0, size, size).move_to(center=start.lerp(end, part))
            face = MORTAR if is_open else _IRON
            shapes.rounded(self.surface, bar, face, size // 2, MORTAR, self.rim)
        self._posts(start, end)

    def fastening(self, door: Door, *, beside: bool) -> None:
        """A padlock, or planks across. On a secret door they leave room for its letter."""
        hinge, latch = self.view.ends(door.at)
        cell, surface = self.view.cell, self.surface
        if door.stuck:
            middle = hinge.lerp(latch, 0.2 if beside or door.locked else 0.5)
            for turn in 50, -50:
                arm = (latch - hinge).rotate(turn) * 0.2
                shapes.stroke(surface, middle - arm, middle + arm, _WOOD_EDGE, self.thick * 3 // 4)
                arm *= 0.92
                shapes.stroke(surface, middle - arm, middle + arm, _PLANK, max(1, self.thick // 3))
        if door.locked:
            middle, size = hinge.lerp(latch, 0.84 if beside else 0.5), round(cell * 0.28)
            body = Rect(0, 0, size, size * 0.8).move_to(center=middle + Vector2(0, size * 0.15))
            for colour, more in (MORTAR, 1), (_IRON, 0):
                radius, width = size * 0.34 + more, max(1, size // 7) + 2 * more
                pygame.draw.aacircle(surface, colour, body.midtop, radius, width)
            shapes.rounded(surface, body, _BRASS, self.rim + 1, MORTAR, 1)
            pygame.draw.aacircle(surface, MORTAR, body.center, max(1, size / 9))

    def key(self, at: Square) -> None:
        cell = self.view.cell
        bow = Vector2(self.view.rect(Box(*at)).center) - Vector2(cell * 0.16, 0)
        tip = bow + Vector2(cell * 0.4, 0)
        for colour, more in (MORTAR, 2), (_BRASS, 0):
            width = max(1, round(cell * 0.055)) + more
            shapes.stroke(self.surface, bow + Vector2(cell * 0.1, 0), tip, colour, width)
            for tooth in tip, tip - Vector2(cell * 0.11, 0):
                shapes.stroke(self.surface, tooth, tooth + Vector2(0, cell * 0.11), colour, width)
            pygame.draw.aacircle(self.surface, colour, bow, cell * 0.12 + more / 2, width)

    def _posts(self, *posts: Vector2) -> None:
        for post in posts:
            block = _slab(post, post, self.thick + 2 * self.rim)
            shapes.rounded(self.surface, block, _STONE, self.rim, MORTAR, self.rim)


def _slab(start: Vector2, end: Vector2, thick: int) -> Rect:
    return Rect(start - Vector2(thick // 2), end - start + Vector2(thick))
