"""The bestiary: every kind of a rule system, to search, filter and pick from."""

from collections.abc import Callable
from functools import cache, partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.wording import capitalised
from game.errors import choose
from game.formats import catalogue
from game.formats.house import house_rules
from game.render import theme
from game.ui.bestiary.entries import Entries
from game.ui.bestiary.filters import FILTERS, Filter, matches
from game.ui.bestiary.listing import Listing
from game.ui.canvas import Canvas
from game.ui.dialogs import Choice, Prompt
from game.ui.keyboard import ENTER, searched, tabbed
from game.ui.screen import Shell

_SYSTEM = Filter("System", lambda card: ())
_BAR = (_SYSTEM, *FILTERS)
_READING = 0.03
"""Seconds of each frame that go to reading cards, until all have been read."""
_SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_KEYS = "↑ ↓ choose  ·  Tab, ← → filter  ·  PgUp, PgDn scroll the card"


class Bestiary:
    def __init__(
        self,
        shell: Shell,
        take: Callable[[str, str], object],
        own: Entries | None = None,
        lit: str | None = None,
        *,
        fixed: bool = False,
    ) -> None:
        """`take` is given a system's name and a kind. `own` are an encounter's kinds.

        If they are `fixed`, no other system's are on offer.
        """
        self._shell, self._take, self._back = shell, take, shell.screen
        self._own, self._fixed = own, fixed
        self.search = ""
        self.chosen: dict[Filter, str] = {}
        self._focus: Filter | None = None
        self.listing = Listing(self._own or _bundled(_fullest()))
        self.listing.show(self.listing.names, lit)

    @property
    def _entries(self) -> Entries:
        return self.listing.entries

    def tick(self, seconds: float) -> bool:
        if self._entries.complete:
            return False
        self._entries.read_for(_READING)
        self.listing.show(matches(self._entries, self.search, self.chosen), self.listing.lit)
        return True

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            self.listing.handle(event)
        elif event.key == pygame.K_ESCAPE:
            self._leave()
        elif event.key in ENTER:
            self._pick()
        elif event.key == pygame.K_TAB:
            at = _BAR.index(self._focus) if self._focus else None
            self._focus = _BAR[tabbed(at, len(_BAR), event)]
        elif event.key in _SIDEWAYS and self._focus:
            values = [choice.value for choice in self._choices(self._focus)]
            at = values.index(self._value(self._focus)) + _SIDEWAYS[event.key]
            self._set(self._focus, values[at % len(values)])
        elif event.key == pygame.K_DELETE:
            self._clear()
        elif (search := searched(self.search, event)) is not None:
            self._find(search)
        else:
            self.listing.handle(event)

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        room = Rect(0, px(14), min(canvas.box.width - px(48), px(1320)), canvas.box.height - px(26))
        room.centerx = canvas.box.centerx
        title = canvas.text("Bestiary", room.topleft, canvas.font(28, display=True), theme.GOLD)
        field = Rect(title.right + px(24), room.y + px(2), px(340), px(34))
        canvas.search_field(field, self.search)
        count = f"{len(self.listing.names)} of {len(self._entries.names)}"
        if not self._entries.complete:
            count += ", still reading"
        canvas.text(count, field.move(px(14), 0).midright, canvas.font(14), theme.SOFT, "midleft")
        clear = Rect(room.right - px(120), field.y, px(120), field.height)
        canvas.button(
            clear, "Clear", self._clear if self.search or self.chosen else None, key="Del"
        )
        self._draw_filters(canvas, Rect(room.x, room.y + px(48), room.width, px(44)))
        table = Rect(room.x, room.y + px(104), room.width, room.height - px(152))
        self.listing.draw(canvas, table)
        if not self.listing.names and self._entries.complete:
            text = "No kind matches. Try fewer words or filters."
            canvas.text(text, table.center, canvas.font(16), theme.SOFT, "center")
        self._draw_foot(canvas, Rect(room.x, room.bottom - px(38), room.width, px(38)))

    def _draw_foot(self, canvas: Canvas, box: Rect) -> None:
        px, system = canvas.px, self._entries.house.system
        label = "Place it" if self._own else "Place it in a new encounter"
        if self._own and self._own is not self._entries:
            label = f"Change the rules to {system.title}, and place it"
        width = canvas.button_width(label, "Enter") + px(30)
        take = Rect(box.right - width, box.y, width, box.height)
        pick = self._pick if self.listing.lit else None
        canvas.button(take, label, pick, key="Enter", primary=True)
        back = Rect(take.x - px(118), box.y, px(110), box.height)
        canvas.button(back, "Back", self._leave, key="Esc")
        canvas.text(_KEYS, box.midleft, canvas.font(13), theme.SOFT, "midleft", back.x - box.x)

    def _draw_filters(self, canvas: Canvas, bar: Rect) -> None:
        px, pitch = canvas.px, (bar.width + canvas.px(6)) / len(_BAR)
        for number, field in enumerate(_BAR):
            box = Rect(bar.x + round(number * pitch), bar.y, pitch - px(6), bar.height)
            hovered = canvas.spot(field.label, box, partial(self._ask, field))
            rim = theme.GOLD if field in self.chosen else None
            if field is self._focus:
                rim = theme.WHITE
            canvas.card(box, theme.HOVER if hovered else theme.RAISED, rim, 1.5)
            room = box.inflate(-px(22), -px(10))
            canvas.text(field.label.upper(), room.topleft, canvas.font(10.5), theme.SOFT)
            text = self._entries.house.system.title if field is _SYSTEM else self._value(field)
            ink = theme.GOLD if text else theme.FAINT
            text = capitalised(text or "all")
            canvas.text(text, room.bottomleft, canvas.font(14), ink, "bottomleft", room.width)

    def _value(self, field: Filter) -> str:
        return self._entries.house.system.name if field is _SYSTEM else self.chosen.get(field, "")

    def _choices(self, field: Filter) -> list[Choice]:
        if field is _SYSTEM:
            systems = [self._entries.house.system] if self._fixed else catalogue.systems()
            return [Choice(system.title, system.name) for system in systems]
        words = field.choices(self._entries)
        if field in self.chosen and self.chosen[field] not in words:
            words.append(self.chosen[field])
        return [Choice("All", ""), *(Choice(capitalised(word), word) for word in words)]

    def _ask(self, field: Filter) -> None:
        def take(value: str) -> None:
            known = [choice.value for choice in choices if choice.value]
            self._set(field, value and choose(field.label.lower(), value, known))

        choices = self._choices(field)
        self._shell.show_dialog(Prompt(self._shell, field.label, take, self._value(field), choices))

    def _set(self, field: Filter, value: str) -> None:
        if field is _SYSTEM:
            own = self._own if self._own and self._own.house.system.name == value else None
            self.listing, self.chosen = Listing(own or _bundled(value)), {}
        elif value:
            self.chosen[field] = value
        else:
            self.chosen.pop(field, None)
        self._find(self.search)

    def _find(self, search: str) -> None:
        self.search = search
        self.listing.show(matches(self._entries, search, self.chosen))

    def _clear(self) -> None:
        self.chosen = {}
        self._find("")

    def _leave(self) -> None:
        self._shell.show_screen(self._back)

    def _pick(self) -> None:
        if self.listing.lit:
            self._leave()
            self._take(self._entries.house.system.name, self.listing.lit)


@cache
def _bundled(system: str) -> Entries:
    return Entries(house_rules(system))


def _fullest() -> str:
    return max(catalogue.systems(), key=lambda system: len(system.all_kinds)).name
