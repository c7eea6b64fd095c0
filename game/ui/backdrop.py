"""The picture of the ground, kept from frame to frame. A pan paints only what it uncovers.

A new picture is painted out of sight, over as many frames as it needs. Meanwhile the old one is
shown, moved or scaled to fit.
"""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.render import shapes, theme
from game.render.view import DETAILED, View
from game.ui.ground import Ground
from game.ui.pondering import Pondering, Steps, draw_again, finish

_MOST_STRIPS = 8
"""If a drag leaves more than this to paint, it is quicker to paint everything."""


@dataclass
class _Piece:
    picture: Surface
    box: Rect
    """In pixels from the corner of A1."""
    cell: float
    key: object = None
    """That of the ground, if the picture is true to it."""

    def view(self, part: Rect) -> View:
        """Of a part of the board, on the picture."""
        frame = part.move(-self.box.x, -self.box.y)
        return View((*frame.topleft, *frame.size), (-self.box.x, -self.box.y), self.cell)

    def take(self, other: "_Piece") -> None:
        self.picture.blit(other.picture, other.box.move(-self.box.x, -self.box.y))


class Backdrop:
    def __init__(self) -> None:
        self._spare = self._veil = Surface((0, 0))
        """Whole pictures are used again, since fresh memory can take most of a frame."""
        self._piece: _Piece | None = None
        self._cell, self._may_stand_in = 0.0, False
        self._next: Pondering[_Piece] | None = None
        self._strips: list[tuple[Rect, Pondering[_Piece]]] = []
        self._fading: tuple[_Piece, float] | None = None
        """The picture before, with the share of the move at which it began to fade."""

    @property
    def is_busy(self) -> bool:
        return bool(self._next or self._strips)

    def forget(self) -> None:
        """The next picture is painted at once, with nothing standing in for it."""
        if self._piece:
            self._piece.key = None
        self._next, self._strips, self._fading, self._may_stand_in = None, [], None, False

    def shows(self, ground: Ground) -> bool:
        return bool(self._piece and self._piece.key == ground.key)

    def is_painting(self, ground: Ground) -> bool:
        return bool(self._next and self._next.about == (ground.key, self._cell))

    def draw(
        self, surface: Surface, view: View, shown: Rect, ground: Ground, moved: float | None = None
    ) -> None:
        """If the ground is as a move will leave it, `moved` is the share of that move made."""
        box, self._cell = shown.move(-view.origin[0], -view.origin[1]), view.cell
        if not (self._piece and self._may_stand_in):
            old = self._piece
            self._piece = finish(_paint(self._on_the_spare(surface, box), ground))
            self._spare, self._may_stand_in = old.picture if old else surface.copy(), True
        if (moved is not None or not ground.shading.is_plain) and self._veil.size != surface.size:
            self._veil = shapes.blank(*surface.size)
        if self._piece.key != ground.key:
            self._piece.key = None
        piece = self._follow(surface, self._piece, box, view.cell, ground)
        if piece.key is not None and len(self._strips) <= _MOST_STRIPS:
            self._next = None
        elif painted := self._paint_next(surface, box, ground):
            self._begin_to_fade(piece, moved)
            self._strips, self._spare = [], piece.picture
            piece = self._follow(surface, painted, box, view.cell, ground)
            if piece.key is None:
                draw_again()
        self._piece = piece
        surface.blit(piece.picture, shown)
        self._fade(surface, shown, piece, moved)

    def _paint_next(self, like: Surface, box: Rect, ground: Ground) -> _Piece | None:
        """A pan does not begin it again, or a long drag would never see it done."""
        job = self._next if self.is_painting(ground) else None
        if not job:
            steps = _paint(self._on_the_spare(like, box), ground)
            job = Pondering((ground.key, self._cell), steps, shown=True)
        self._next = None
        if not job.go_on():
            self._next = job
        return job.result

    def _on_the_spare(self, like: Surface, box: Rect) -> _Piece:
        whole = self._spare.get_abs_parent()
        if not whole.get_rect().contains((0, 0), box.size):
            whole = self._spare = Surface(like.size, 0, like)
        return _Piece(whole.subsurface((0, 0), box.size), box, self._cell)

    def _begin_to_fade(self, before: _Piece, moved: float | None) -> None:
        self._fading = None
        if moved is not None and moved < 1:
            veil = self._veil.subsurface((0, 0), before.box.size)
            veil.blit(before.picture)
            self._fading = _Piece(veil, before.box, before.cell), moved

    def _fade(self, surface: Surface, shown: Rect, piece: _Piece, moved: float | None) -> None:
        if not self._fading:
            return
        before, began = self._fading
        if moved is None or moved < began or (before.box, before.cell) != (piece.box, piece.cell):
            self._fading = None
            return
        # `set_alpha` would be simpler, but is slower.
        left = 255, 255, 255, round(255 * (1 - moved) / (1 - began))
        before.picture.fill(left, special_flags=pygame.BLEND_RGBA_MIN)
        surface.blit(before.picture, shown)

    def _follow(
        self, like: Surface, piece: _Piece, box: Rect, cell: float, ground: Ground
    ) -> _Piece:
        """Bring it to where the view now is."""
        if (piece.cell, piece.box.size) != (cell, box.size):
            scaled = self._on_the_spare(like, box)
            _scale(piece, scaled, ground)
            self._strips, self._next, self._spare = [], None, piece.picture
            return scaled
        uncovered = shapes.around(piece.box, box)
        if uncovered:
            piece.picture.scroll(piece.box.x - box.x, piece.box.y - box.y)
            piece.box = box
            if cell < DETAILED:  # Its squares are of no whole size, so strips do not quite meet.
                piece.key = None
        strips, self._strips = self._strips, []
        for part in uncovered:
            strip = _Piece(Surface(part.size, 0, piece.picture), part, cell)
            steps = _paint(strip, ground, margin=cell)
            strips.append((part, Pondering(part, steps, shown=True)))
        is_behind = len(strips) > _MOST_STRIPS + len(uncovered)
        for part, job in (strip for strip in strips if strip[0].colliderect(box)):
            if not is_behind and not self._strips and job.go_on() and job.result:
                piece.take(job.result)
                continue
            self._strips.append((part, job))
            draw_again()
            if part in uncovered:
                _stand_in(piece, part, ground)
        return piece


def _paint(piece: _Piece, ground: Ground, margin: float = 0) -> Steps[_Piece]:
    """Outlines and labels reach a little way out of their squares, so a strip needs a `margin`."""
    piece.picture.fill(theme.NIGHT)
    yield from ground.paint(piece.picture, piece.view(piece.box.inflate(margin, margin)))
    piece.key = ground.key
    return piece


def _scale(old: _Piece, piece: _Piece, ground: Ground) -> None:
    box, ratio = piece.box, piece.cell / old.cell
    kept = Rect([round(side * ratio) for side in old.box]).clip(box)
    source = Rect([round(side / ratio) for side in kept]).clip(old.box)
    if source:
        part = old.picture.subsurface(source.move(-old.box.x, -old.box.y))
        onto = piece.picture.subsurface(kept.move(-box.x, -box.y))
        pygame.transform.scale(part, kept.size, onto)
    for rest in shapes.around(kept if source else Rect(), box):
        _stand_in(piece, rest, ground)


def _stand_in(piece: _Piece, part: Rect, ground: Ground) -> None:
    view = piece.view(part)
    piece.picture.set_clip(view.frame)
    piece.picture.fill(theme.NIGHT)
    ground.sketch(piece.picture, view)
    piece.picture.set_clip(None)
