"""The chosen unit at the referee's desk: its square, its health and its statuses."""

from functools import lru_cache, partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.calls import conditions_for, need_room
from game.engine.rulings import Condition, Give, Health, Place
from game.engine.scenario import side_name
from game.engine.unit import ABSENT, Unit
from game.errors import Refused
from game.formats.improvising import statuses
from game.grid.squares import Square, footprint, square_name
from game.render import overlays, shapes, theme, tokens
from game.render.view import View
from game.ui import tooltip
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER, tabbed
from game.ui.live_game import LiveGame
from game.ui.referee import deeds
from game.ui.referee.page import Page, Rule
from game.ui.referee.prompts import draw_field
from game.ui.tooltip import Line, Tip

_CHOSEN = overlays.Style(theme.GOLD, 0.07, fill=(theme.GOLD, 40))


class Sheet(Page):
    def __init__(self, live: LiveGame, rule: Rule, name: str) -> None:
        super().__init__(live, rule)
        self._conditions = lru_cache(maxsize=1)(self._find_conditions)
        self.choose(name)

    @property
    def unit(self) -> Unit:
        """A rewind may have taken back the one that was chosen."""
        if self._name not in self.state.units:
            self.choose(next(iter(self.state.units)))
        return self.state.units[self._name]

    def choose(self, name: str) -> None:
        self._name = name
        self._draft: str | None = None
        """Health that has been typed and not yet set."""
        self._focus: int | None = None

    def choose_next(self, by: int) -> None:
        names = list(self.state.units)
        self.choose(names[(names.index(self.unit.name) + by) % len(names)])

    def key(self, event: Event) -> bool:
        words = self._words()
        if event.unicode.isascii() and event.unicode.isdecimal():
            self._draft = ((self._draft or "") + event.unicode)[:6]
        elif event.key == pygame.K_BACKSPACE and self._draft:
            self._draft = self._draft[:-1]
        elif event.key in ENTER and self._draft is not None:
            self._set_health()
        elif event.key == pygame.K_ESCAPE and self._draft is not None:
            self._draft = None
        elif event.key == pygame.K_TAB and words:
            self._focus = tabbed(self._focus, len(words), event)
        elif event.key == pygame.K_SPACE and self._focus is not None and words:
            self._switch(words[self._focus % len(words)])
        elif event.unicode.lower() == "g":
            self._ask_status()
        elif event.unicode.lower() == "h":
            self._ask_who_knows()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, room: Rect) -> int:
        px, unit, heading = canvas.px, self.unit, canvas.font(12, bold=True)
        card = Rect(room.x, room.y, room.width, px(60))
        canvas.card(card)
        picture = tokens.token_for(unit, self.live.livery(unit.side), px(20) * 2)
        shapes.stamp(canvas.surface, picture, (card.x + px(32), card.centery))
        left, most = card.x + px(62), card.width - px(140)
        canvas.text(unit.name, (left, card.y + px(7)), canvas.font(19, display=True), most=most)
        about = f"{side_name(unit.side, 14)}  ·  {square_name(unit.at)}"
        if not unit.standing:
            about += "  ·  yet to arrive" if unit.has(ABSENT) else "  ·  down"
        canvas.text(about, (left, card.y + px(34)), canvas.font(12.5), theme.SOFT, most=most)
        for label, by, x in ("←", -1, 72), ("→", 1, 38):
            place = Rect(card.right - px(x), card.centery - px(16), px(32), px(32))
            canvas.button(place, label, partial(self.choose_next, by))
        y = self._draw_caption(canvas, room, card.bottom + px(12), "HEALTH", "type a number")
        self._draw_health(canvas, Rect(room.x, y, room.width, px(34)))
        y = self._draw_caption(canvas, room, y + px(46), "CONDITIONS", "Tab, then Space")
        x, words = room.x, self._words()
        for number, word in enumerate(words):
            chip = Rect(x, y, min(room.width, heading.width(word) + px(20)), px(25))
            if chip.right > room.right:
                chip.topleft = room.x, (y := y + px(30))
            self._draw_chip(canvas, chip, word, focused=number == self._focus)
            x = chip.right + px(5)
        half = Rect(room.x, y + px(34), (room.width - px(5)) // 2, px(30))
        canvas.button(half, "Give a status", self._ask_status, key="G")
        other = half.move_to(right=room.right)
        canvas.button(other, "Hide, reveal", self._ask_who_knows, key="H")
        return half.bottom

    def mark(self, canvas: Canvas, view: View, at: Square | None) -> None:
        overlays.region(canvas.surface, view, set(self.unit.footprint.squares()), _CHOSEN)
        if at:
            body = footprint(at, 1 if self._unit_at(at) else self.unit.span)
            overlays.region(canvas.surface, view, set(body.squares()), overlays.CURSOR)

    def _unit_at(self, at: Square) -> Unit | None:
        """Where several share the square, each click reaches the next."""
        units, chosen = self.state.units.values(), self.unit
        there = sorted(
            (unit for unit in units if unit.footprint.holds(at)), key=lambda unit: not unit.standing
        )
        after = there.index(chosen) + 1 if chosen in there else 0
        return there[after % len(there)] if there else None

    def click(self, at: Square, *, shift: bool) -> None:
        if (unit := self._unit_at(at)) and not shift:
            self.choose(unit.name)
        else:
            self.rule(Place(self.unit.name, square_name(at)))

    def tip(self, at: Square) -> Tip:
        chosen, unit = self.unit, self._unit_at(at)
        if unit is chosen:
            return Tip(chosen.name).plus(tooltip.hint("Click another square to move it there."))
        try:
            need_room(self.scenario, self.state, chosen, at)
        except Refused as refusal:
            barred = Tip(square_name(at)).plus(Line(refusal.message, theme.RISK))
            return Tip(f"Choose {unit.name}") if unit else barred
        if unit:
            share = tooltip.hint(f"Shift-click moves {chosen.name} here.")
            return Tip(f"Choose {unit.name}").plus(share)
        return Tip(f"Move {chosen.name} to {square_name(at)}")

    def _ask_status(self) -> None:
        name = self.unit.name

        def take(status: str) -> None:
            deeds.ask_duration(self, lambda until: self.rule(Give(name, status, until)))

        self.pick(f"Give {name} a status", statuses(self.scenario), take)

    def _ask_who_knows(self) -> None:
        name = self.unit.name
        deeds.offer(self, name, deeds.showing(self.state, name, name))

    def _draw_caption(self, canvas: Canvas, room: Rect, y: int, title: str, keys: str) -> int:
        canvas.text(title, (room.x, y), canvas.font(12, bold=True), theme.SOFT)
        canvas.text(keys, (room.right, y), canvas.font(12), theme.FAINT, "topright")
        return y + canvas.px(22)

    def _draw_health(self, canvas: Canvas, box: Rect) -> None:
        px, unit, typing = canvas.px, self.unit, self._draft is not None
        field = Rect(box.x + px(40), box.y, px(72), box.height)
        canvas.spot("Health", field, partial(setattr, self, "_draft", ""))
        draw_field(canvas, field, str(unit.hp) if self._draft is None else self._draft, lit=typing)
        for label, by, x in ("−", -1, box.x), ("+", 1, field.right + px(6)):
            canvas.button(Rect(x, box.y, px(34), box.height), label, partial(self._nudge, by))
        at, font = (field.right + px(48), box.centery), canvas.font(13)
        canvas.text(f"of {unit.max_hp}", at, font, theme.SOFT, "midleft", px(52))
        place = Rect(box.right - px(88), box.y, px(88), box.height)
        act = self._set_health if self._draft else None
        canvas.button(place, "Set", act, key="Enter", primary=True)

    def _draw_chip(self, canvas: Canvas, box: Rect, word: str, *, focused: bool) -> None:
        on, hovered = self.unit.has(word), canvas.spot(word, box, partial(self._switch, word))
        ground = theme.GOLD if on else theme.HOVER if hovered else theme.RAISED
        canvas.card(box, ground, theme.WHITE if focused else None, 2)
        font, ink = canvas.font(12.5, bold=on), theme.NIGHT if on else theme.INK
        canvas.text(word, box.center, font, ink, "center", box.width - canvas.px(6))

    def _nudge(self, by: int) -> None:
        self._draft = str(max(0, min(self.unit.max_hp, int(self._draft or self.unit.hp) + by)))

    def _set_health(self) -> None:
        draft, self._draft = self._draft, None
        if draft:
            self.rule(Health(self._name, int(draft)))

    def _switch(self, word: str) -> None:
        self.rule(Condition(self._name, word, not self.unit.has(word)))

    def _words(self) -> list[str]:
        return self._conditions(self.unit.name, self.unit.conditions)

    def _find_conditions(self, name: str, held: tuple[str, ...]) -> list[str]:
        """The arguments tell one case from another in the cache."""
        return conditions_for(self.scenario, self.unit)
