"""Zooming and panning. The board can never be lost off the side of its frame."""

from pygame import Rect, Vector2

from game.grid.squares import Box
from game.render.view import View, snapped

_CLOSEST = 200
_FITTED_AT_MOST = 110


class Camera:
    def __init__(self, board: Box) -> None:
        self._board, self._scale = board, 1.0
        self.view = View.fitting(Rect(0, 0, 100, 100), board, _FITTED_AT_MOST)
        self._fitted = True
        self._holder = ""
        self._left: dict[str, tuple[View, bool]] = {}

    def hand_to(self, holder: str) -> None:
        """Go back to where this player last had it, since another's view could give a unit away."""
        self._left[self._holder], self._holder = (self.view, self._fitted), holder
        view, fitted = self._left.get(holder, (self.view, True))
        self.view, self._fitted = view._replace(frame=self.view.frame), fitted
        self._keep_in_frame()

    def set_frame(self, frame: Rect, scale: float) -> None:
        if frame != Rect(self.view.frame):
            self._scale = scale
            self.view = self.view._replace(frame=(frame.x, frame.y, frame.width, frame.height))
            self._keep_in_frame()

    def fit(self) -> None:
        self.view, self._fitted = self._whole(), True

    def zoom(self, notches: float, about: tuple[float, float] | None = None) -> None:
        """Zoom, keeping the point of the board that is under `about` where it is."""
        about = about or Rect(self.view.frame).center
        cell = snapped(min(self.view.cell * 1.2**notches, _CLOSEST * self._scale))
        if cell <= self._whole().cell:
            self.fit()
            return
        x, y = Vector2(about) - Vector2(self.view.place(about)) * cell
        self.view, self._fitted = self.view._replace(origin=(round(x), round(y)), cell=cell), False
        self.pan(0, 0)

    def pan(self, right: float, down: float) -> None:
        """Slide the board by this many pixels."""
        frame, board = Rect(self.view.frame), self.view.rect(self._board).move(right, down)
        # A board narrower than its frame stays inside it; a wider one keeps it covered.
        x = sorted((frame.x, board.x, frame.right - board.width))[1]
        y = sorted((frame.y, board.y, frame.bottom - board.height))[1]
        self.view = self.view._replace(origin=(x, y))

    def reveal(self, squares: Box) -> None:
        """Pan no more than it takes to show these squares."""
        wanted = self.view.rect(squares.grown(2).clipped(self._board))
        placed = wanted.clamp(self.view.frame)
        self.pan(placed.x - wanted.x, placed.y - wanted.y)

    def _keep_in_frame(self) -> None:
        if self._fitted:
            self.fit()
        else:
            self.pan(0, 0)

    def _whole(self) -> View:
        return View.fitting(
            Rect(self.view.frame), self._board, round(_FITTED_AT_MOST * self._scale)
        )
