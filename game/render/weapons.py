"""The marks of blows, and missiles in flight."""

import math
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.render import particles, shapes, theme
from game.render.particles import Element

_SHAFT, _IRON = (226, 196, 140), (52, 52, 60)
_POWDER = Element(((250, 250, 246), (214, 212, 208), (130, 128, 128)), "puff", 0.4)
_FLASH = Element(((255, 255, 230), (255, 200, 60), (230, 90, 20)), "spark", 0)


def slash(
    surface: Surface, element: Element, centre: Vector2, way: Vector2, size: float, age: float
) -> None:
    """A crescent that is cut across `centre`, and then thins away. `age` runs from 0 to 1."""
    if not 0 < age < 1:
        return
    way = way.rotate(-35)
    pivot, head, tail = centre - way * size * 0.8, min(1, age * 3), max(0, age * 1.7 - 0.7)
    shares = [number / 12 for number in range(13)]
    spokes = [way.rotate(-58 + 116 * (tail + (head - tail) * share)) for share in shares]
    for colour, thick in zip(element.colours[::-1], (0.13, 0.1, 0.065), strict=True):
        halves = [size * thick * (1 - age**2) * math.sin(math.pi * share**1.5) for share in shares]
        pairs = list(zip(spokes, halves, strict=True))
        outer = [pivot + spoke * (size * 0.92 + half) for spoke, half in pairs]
        inner = [pivot + spoke * (size * 0.92 - half) for spoke, half in pairs]
        shapes.polygon(surface, outer + inner[::-1], colour)


def thrust(
    surface: Surface, element: Element, centre: Vector2, way: Vector2, size: float, age: float
) -> None:
    if 0 < age < 1:
        head, tail = -0.7 + 1.35 * min(1, age * 3), -1 + 1.6 * age**2
        ends = centre + way * size * tail, centre + way * size * head
        particles.streak(surface, element, *ends, size * 0.17 * (1 - age**2))


def smash(
    surface: Surface, element: Element, centre: Vector2, way: Vector2, size: float, age: float
) -> None:
    """A jagged star where the blow lands."""
    if 0.2 < age < 1:
        grown, at = math.sin(math.pi * (age - 0.2) / 0.8) ** 0.5, centre - way * size * 0.25
        spikes = [way.rotate(22.5 * n) * (1, 0.42, 0.75, 0.42)[n % 4] for n in range(16)]
        for colour, share in zip(element.colours[::-1], (0.62, 0.54, 0.38), strict=True):
            shapes.polygon(surface, [at + spike * size * share * grown for spike in spikes], colour)


def lightning(
    surface: Surface, element: Element, start: Vector2, end: Vector2, cell: float, seed: int
) -> None:
    if start == end:
        return
    count = max(3, min(40, round(start.distance_to(end) / cell * 2.4)))
    side, luck = (end - start).normalize().rotate(90) * cell, particles.chances(seed)
    bends = (
        start.lerp(end, (n + 0.6 * luck[n][1] - 0.3) / count) + side * (luck[n][0] - 0.5) * 0.6
        for n in range(1, count)
    )
    points = [start, *bends, end]
    for colour, width in zip(element.colours[::-1], (0.15, 0.1, 0.045), strict=True):
        for first, other in pairwise(points):
            shapes.stroke(surface, first, other, colour, max(1.5, cell * width))
    for point, (_, turn, forks) in zip(points[1:-1], luck, strict=False):
        if forks > 0.65:
            tip = point + side.rotate(-20 - 140 * turn) * 0.65
            particles.streak(surface, element, tip, point, cell * 0.06)


class Flight(NamedTuple):
    """Each way of flying takes `done`: 0 as the missile leaves, and 1 as it arrives."""

    surface: Surface
    element: Element
    start: Vector2
    end: Vector2
    cell: float
    seed: int

    def _at(self, done: float, arc: float) -> Vector2:
        height = min(2.2 * self.cell, arc * self.start.distance_to(self.end))
        return self.start.lerp(self.end, done) - Vector2(0, height * 4 * done * (1 - done))

    def _shadow(self, done: float) -> None:
        spot = shapes.badge(particles.stepped(self.cell * 0.18), 0, theme.BLACK, 70)
        shapes.stamp(self.surface, spot, self.start.lerp(self.end, done))

    def arrow(self, done: float) -> None:
        """It stays a moment where it has struck."""
        if done > 2.2:
            return
        done, cell = min(1, done), max(22, self.cell)
        tip = self._at(done, 0.16)
        way = (tip - self._at(max(0, done - 0.02), 0.16)) or self.end - self.start
        if not way:
            return
        way.scale_to_length(cell)
        side, nock = way.rotate(90), tip - way * 0.75
        if done < 1:
            self._shadow(done)
            trail = [self._at(max(0, done - 0.05 * n), 0.16) for n in range(7)]
            pygame.draw.aalines(self.surface, theme.WHITE, False, trail)
        for colour, width in (theme.NIGHT, 0.085), (_SHAFT, 0.045):
            shapes.stroke(self.surface, nock, tip - way * 0.1, colour, cell * width)
        for sign in -1, 1:
            vane = nock + side * sign * 0.1
            points = [nock + way * 0.24, vane + way * 0.1, vane - way * 0.06, nock]
            shapes.polygon(self.surface, points, theme.WHITE)
        barbs = tip - way * 0.22
        shapes.polygon(self.surface, [tip, barbs + side * 0.09, barbs - side * 0.09], _IRON)

    def stone(self, done: float, arc: float = 0.22, size: float = 0.22) -> None:
        if done < 1:
            self._shadow(done)
            across, at = particles.stepped(self.cell * size), self._at(done, arc)
            shapes.stamp(self.surface, shapes.badge(across + 3, 0, theme.INK), at)
            shapes.stamp(self.surface, shapes.badge(across, 0, _IRON), at)

    def plain(self, done: float) -> None:
        """For reduced motion: with no trail, smoke or flicker."""
        if done < 1:
            head = self._at(done, 0)
            tail = head.move_towards(self.start, self.cell * 0.8)
            particles.streak(self.surface, self.element, tail, head, self.cell * 0.14)

    def ball(self, done: float) -> None:
        self._muzzle(done, 1.7)
        self.stone(done, 0.05, 0.28)

    def bullet(self, done: float) -> None:
        self._muzzle(done / 2.5, 1)
        if done < 1.5:
            tail, head = self._at(max(0, done - 0.5), 0), self._at(min(1, done), 0)
            particles.streak(self.surface, _FLASH, tail, head, max(3, self.cell * 0.07))

    def _muzzle(self, done: float, bulk: float) -> None:
        way = (self.end - self.start).normalize() if self.end != self.start else Vector2(1, 0)
        mouth, cell = self.start + way * self.cell * 0.45, self.cell * bulk
        particles.spray(self.surface, _POWDER, mouth, cell, done * 0.2, self.seed, 6, 0.55, way)
        smash(self.surface, _FLASH, mouth + way * cell * 0.3, way, cell * 0.8, 0.35 + done * 1.3)

    def bolt(self, done: float) -> None:
        """A ball of the element, which sheds motes."""
        for number, (x, y, _) in enumerate(particles.chances(self.seed)[:16]):
            shed = number / 16
            at = self._at(shed, 0.04) + Vector2(x - 0.5, y - 0.5) * self.cell * 0.4
            particles.mote(self.surface, self.element, at, self.cell, (done - shed) / 0.7, 0.8)
        if done < 1:
            for behind in range(5, -1, -1):
                at = self._at(done, 0.04).move_towards(self.start, self.cell * 0.15 * behind)
                particles.glow(self.surface, self.element, at, self.cell * 0.75 * 0.82**behind)

    def ray(self, done: float) -> None:
        if done >= 1.9:
            return
        head, thick = self._at(min(1, done), 0), min(1, 2.1 - 1.1 * done)
        particles.streak(self.surface, self.element, self.start, head, self.cell * 0.2 * thick)
        particles.glow(self.surface, self.element, head, self.cell * 0.7 * thick)
        for number, (x, y, _) in enumerate(particles.chances(self.seed)[:10]):
            at = self._at(number / 10, 0) + Vector2(x - 0.5, y - 0.5) * self.cell * 0.5
            particles.mote(self.surface, self.element, at, self.cell, done - number / 10, 0.8)

    def lightning(self, done: float) -> None:
        if 0.8 < done < 2:
            seed = self.seed + int(done * 3)
            lightning(self.surface, self.element, self.start, self.end, self.cell, seed)


MARKS = {"slash": slash, "thrust": thrust, "smash": smash}
FLIGHTS = {
    fly.__name__: fly
    for fly in (
        *(Flight.arrow, Flight.stone, Flight.ball, Flight.bullet),
        *(Flight.bolt, Flight.ray, Flight.lightning),
    )
}
