"""One frame of the window: widgets draw themselves on it, and leave word of what a click does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.glossary import Glossary, Term
from game.engine.plurals import agreed
from game.engine.rulebook import Rulebook
from game.render import shapes, theme
from game.render.text import BOLD, REGULAR, Font
from game.render.theme import Colour
from game.ui import jargon, pondering, preferences

Act = Callable[[], object]


class Spot(NamedTuple):
    """A part of the window that answers the pointer."""

    name: str
    box: Rect
    act: Act | None


class Canvas:
    def __init__(self, surface: Surface, pointer: tuple[int, int] | None) -> None:
        self.surface = surface
        self.pointer = pointer
        self.box = surface.get_rect()
        self.scale = max(0.9, min(self.box.width / 1440, self.box.height / 860))
        self.spots: list[Spot] = []
        self.inputs = 0
        """How many there have been, other than moves of the pointer."""
        self.hurried = False
        """Whether writing may give up for this frame, by raising `OutOfTime`."""
        self.rule_ids = preferences.current().rule_ids
        self.book: Rulebook | None = None
        self.glossary: Glossary | None = None
        self.plurals: tuple[str, ...] = ()
        """The names that take plural verbs, in the game on show."""
        self.term: tuple[Term, Rect] | None = None
        """The word of the glossary that is under the pointer."""

    def speak_as(self, book: Rulebook | None) -> None:
        """From now on, mark the jargon of these rules."""
        self.book, self.glossary = book, book.glossary if book else None

    def worded(self, text: str) -> str:
        """A text from the rules, as it is to be read."""
        return agreed(text, self.plurals)

    def px(self, size: float) -> int:
        """A size in the design's units, in pixels."""
        return round(size * self.scale)

    def font(self, size: float, *, bold: bool = False, display: bool = False) -> Font:
        return Font(self.px(size), BOLD if bold or display else REGULAR, display)

    def largest_fitting(
        self, text: str, width: float, sizes: Sequence[float], *, display: bool = False
    ) -> Font:
        """The first of these sizes at which the text fits, or else the last."""
        fonts = [self.font(size, display=display) for size in sizes]
        return next((font for font in fonts if font.width(text) <= width), fonts[-1])

    def spot(self, name: str, box: Rect, act: Act | None = None) -> bool:
        """Make `box` clickable, and say whether the pointer is over it."""
        box = box.clip(self.surface.get_clip())
        self.spots.append(Spot(name, box, act))
        return self.pointer is not None and box.collidepoint(self.pointer)

    def spot_at(self, pixel: tuple[int, int]) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.collidepoint(pixel)), None)

    def card(
        self, box: Rect, colour: Colour = theme.RAISED, rim: Colour | None = None, width: float = 1
    ) -> None:
        shapes.rounded(self.surface, box, colour, self.px(9), rim, max(1, self.px(width)))

    def text(
        self,
        text: str,
        at: tuple[float, float],
        font: Font,
        colour: Colour = theme.INK,
        anchor: str = "topleft",
        most: float | None = None,
    ) -> Rect:
        """One line, cut short at `most` pixels."""
        if self.hurried:
            pondering.mind_the_time()
        text = text if most is None else font.fit(text, most)
        box = font.draw(self.surface, text, at, colour, anchor)
        if self.glossary and not font.display:
            for term, place in jargon.mark(self.surface, self.glossary, text, box, font, colour):
                if self.pointer and place.clip(self.surface.get_clip()).collidepoint(self.pointer):
                    self.term = term, place
        return box

    def paragraph(self, text: str, box: Rect, font: Font, colour: Colour = theme.INK) -> int:
        """Wrapped text from the top of `box`. Returns where it ends."""
        y = box.y
        for line in font.wrap(text, box.width):
            y = self.text(line, (box.x, y), font, colour).bottom
        return y

    def button_width(self, label: str, key: str = "") -> int:
        return self.font(14).width(f"{key}  {label}".strip()) + self.px(24)

    def button(
        self,
        box: Rect,
        label: str,
        act: Act | None,
        *,
        key: str = "",
        primary: bool = False,
        lit: bool = False,
    ) -> bool:
        """A button, greyed if `act` is None. Says whether the pointer is over it."""
        hovered = self.spot(label, box, act)
        ground, ink, quiet = theme.RAISED, theme.INK, theme.SOFT
        if act is None:
            ink = quiet = theme.FAINT
        elif primary:
            ground, ink, quiet = theme.GOLD, theme.NIGHT, theme.mix(theme.NIGHT, theme.GOLD, 0.35)
        if hovered and act:
            ground = theme.mix(ground, theme.WHITE, 0.25 if primary else 0.09)
        self.card(box, ground, theme.GOLD if lit else None, 1.5)
        font, key_font = self.font(14, bold=primary), self.font(12.5)
        gap = key_font.width(key) + self.px(7) if key else 0
        label = font.fit(label, box.width - gap - self.px(10))
        left = box.centerx - (font.width(label) + gap) // 2
        font.draw(self.surface, label, (left, box.centery), ink, "midleft")
        self.text(key, (left + font.width(label) + gap, box.centery), key_font, quiet, "midright")
        return hovered

    def search_field(self, box: Rect, typed: str) -> None:
        self.card(box, theme.NIGHT, theme.GOLD if typed else theme.LINE)
        text, ink = (f"{typed}|", theme.INK) if typed else ("Type to search", theme.FAINT)
        room = box.inflate(-self.px(24), 0)
        self.text(text, room.midleft, self.font(14), ink, "midleft", room.width)

    def dialog(self, width: float, height: float, close: Act) -> Rect:
        """Dim all else and put up a panel. Returns the room inside it."""
        self.speak_as(None)
        self.spot("outside", self.box, close)
        shapes.wash(self.surface, self.box, theme.BLACK, 150)
        most = self.box.inflate(-self.px(40), -self.px(40))
        box = Rect(0, 0, min(self.px(width), most.width), min(self.px(height), most.height))
        box.center = self.box.center
        self.spot("dialog", box)
        self.card(box, theme.PANEL, theme.LINE)
        return box.inflate(-self.px(52), -self.px(44))

    def dialog_heading(self, room: Rect, title: str, close: Act, label: str = "Close") -> Rect:
        """The title, and a button for Esc. Returns where a search field may go between them."""
        px = self.px
        button = Rect(room.right - px(100), room.y, px(100), px(32))
        font, most = self.font(24, display=True), button.x - room.x - px(18)
        self.text(title, room.topleft, font, most=most)
        self.button(button, label, close, key="Esc")
        return Rect(button.x - px(290), room.y, px(280), px(32))

    def meter(self, box: Rect, share: float, colour: Colour, radius: float = 3) -> None:
        """A bar that is filled from the left."""
        filled = Rect(box.topleft, (box.width * share, box.height))
        shapes.rounded(self.surface, box, theme.NIGHT, self.px(radius))
        shapes.rounded(self.surface, filled, colour, self.px(radius))

    def scrollbar(self, box: Rect, offset: float, total: float) -> None:
        """Along the right of `box`, for content `total` high that is scrolled by `offset`."""
        if total > box.height:
            height = max(self.px(24), box.height * box.height / total)
            top = box.y + (box.height - height) * offset / (total - box.height)
            thumb = Rect(box.right + self.px(6), top, self.px(4), height)
            shapes.rounded(self.surface, thumb, theme.LINE, self.px(2))
