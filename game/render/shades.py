"""The shade of each part of the ground: warm in lamplight, blue at night, grey to darkvision."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame

from game.grid.board import Board, Bytes, Mask
from game.grid.light import Lamp, Level
from game.grid.squares import Box
from game.grid.terrain import Terrain
from game.render import pools
from game.render.samples import FINE, Plane, blurred, sharp, smooth, spread
from game.render.theme import Colour

UNKNOWN = (10, 11, 15)
FLAME = (255, 218, 164)
_BY_LEVEL = np.array(
    [(30, 22, 48), (60, 70, 120), (134, 142, 184), (255, 255, 255), (255, 255, 255)], np.float32
)
_GREY = np.array((146, 150, 158), np.float32)
_REMEMBERED = np.array(
    [(50, 56, 84), (50, 56, 84), (72, 78, 108), (122, 126, 146), (122, 126, 146)], np.float32
)


class Known(IntEnum):
    NOT = 0
    REMEMBERED = 1
    SEEN = 2


class Scene(NamedTuple):
    """All that the shades in a box depend on. The bytes have one value a square, row by row."""

    board: Board
    box: Box
    lamps: tuple[Lamp, ...]
    unlit: bytes
    """The `Level` with no lamp lit."""
    levels: bytes
    """With the lamps. Empty for the referee, to whom nothing is grey."""
    known: bytes


class Shades(NamedTuple):
    """By sample, [x, y]."""

    tint: Bytes
    grey: Bytes | None
    veil: Bytes | None


def paint(scene: Scene) -> Shades:
    box = scene.box

    def squares(values: bytes) -> Bytes:
        return np.frombuffer(values, np.uint8).reshape(box.height, box.width).T

    known, solid = squares(scene.known), scene.board.ground(box).T == Terrain.WALL
    east, south = scene.board.screened(box)
    walled = (east | south | np.roll(east, 1, 1) | np.roll(south, 1, 0)).T
    unlit = _onto_walls(squares(scene.unlit), solid)
    tint = _colours(_BY_LEVEL, unlit)
    weight, colour = _lamplight(scene)
    if (dull := (unlit == Level.DARK) | (unlit == Level.DIM)).any() and not dull.all():
        weight *= blurred(sharp(dull))
    grey: Plane | None = None
    if scene.levels:
        dark = (squares(scene.levels) <= Level.DARK) & (known == Known.SEEN) & ~solid
        if dark.any():
            # It reaches in under the rim of a pool, so that no dark ring parts the two.
            sensed = smooth(spread(dark) & (unlit <= Level.DARK))
            tint += (_GREY[:, None, None] - tint) * sensed
            grey = sensed * (1 - 2.6 * weight).clip(0, 1)
    if scene.lamps and dull.any():
        tint += (colour - tint) * weight
    if (known != Known.SEEN).any():
        seen = _soft(known == Known.SEEN, walled)
        tint += (_colours(_REMEMBERED, unlit) - tint) * (1 - seen)
        grey = 0.55 * (1 - seen) + (0 if grey is None else grey * seen)
    veil = None if known.all() else 1 - _soft(known != Known.NOT, walled)
    return Shades(tint.clip(0, 255).astype(np.uint8).transpose(1, 2, 0), _bytes(grey), _bytes(veil))


def _bytes(plane: Plane | None) -> Bytes | None:
    return None if plane is None else (plane * 255 + 0.5).astype(np.uint8)


def _colours(table: Plane, levels: Bytes) -> Plane:
    """[channel, x, y]."""
    if levels.min() == levels.max():
        shape = 3, levels.shape[0] * FINE, levels.shape[1] * FINE
        return np.broadcast_to(table[levels[0, 0]][:, None, None], shape).copy()
    return np.stack([blurred(blurred(sharp(channel[levels]))) for channel in table.T])


def _lamplight(scene: Scene) -> tuple[Plane, Plane]:
    """How much the lamps give together, and its colour, [channel, x, y]."""
    box, colours = scene.box, {lamp.colour for lamp in scene.lamps} or {""}
    shape = box.width * FINE, box.height * FINE
    glooms = {colour: np.ones(shape, np.float32) for colour in sorted(colours)}
    for lamp in scene.lamps:
        reach, strength = pools.reach(lamp), pools.strength(scene.board, lamp)
        glooms[lamp.colour][_samples(reach, box)] *= 1 - strength[_samples(box, reach)]
    if len(colours) == 1:
        ((colour, gloom),) = glooms.items()
        return 1 - gloom, _colour_of(colour)[:, None, None]
    gloom = np.stack(list(glooms.values()))
    shares = (1.0001 - gloom) / (1.0001 - gloom).sum(axis=0)
    mixed = np.einsum("lc,lxy->cxy", np.stack(list(map(_colour_of, glooms))), shares)
    return 1 - gloom.prod(axis=0), mixed


def _samples(part: Box, inside: Box) -> tuple[slice, slice]:
    rows, columns = part.slices(inside)
    across = slice(columns.start * FINE, columns.stop * FINE)
    return across, slice(rows.start * FINE, rows.stop * FINE)


def _colour_of(typed: str) -> Plane:
    """A lamp's own colour is made paler, so that the ground can be read by it."""
    if not typed:
        return np.array(FLAME, np.float32)
    own = np.array(pygame.Color(typed)[:3], np.float32)
    return np.asarray(80 + 175 * own / max(1, own.max()), np.float32)


def _onto_walls(levels: Bytes, solid: Mask) -> Bytes:
    return np.where(solid, np.maximum(levels, spread(levels * ~solid)), levels)


def _soft(inside: Mask, walled: Mask) -> Plane:
    """1 inside, fading toward the outside. At a thin wall it is whole, and stops just beyond."""
    beyond = spread(inside & walled) & ~inside
    share = (2 * smooth(inside | beyond) - 1).clip(0, 1)
    share *= share * (3 - 2 * share)
    if beyond.any():
        share *= np.maximum(spread(sharp(inside)), blurred(sharp(~beyond)) ** 4)
    return share


@cache
def flat_palette() -> list[Colour]:
    """For a map that is drawn small: a shade for each `Known`, and within that each `Level`."""
    rows = np.concatenate([_REMEMBERED, _REMEMBERED, _BY_LEVEL]).astype(int).tolist()
    return [(red, green, blue) for red, green, blue in rows]
