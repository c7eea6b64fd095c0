"""One side's warband: a ready one, or units bought one at a time, beside their stat cards."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.battles.choosing import Choices, own_warband
from game.battles.warbands import Warband
from game.engine.wording import capitalised
from game.render import shapes, theme
from game.ui.battle import ground, parts, remembered
from game.ui.bestiary.stat_card import StatCard
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import ENTER, tab_step
from game.ui.screen import Shell
from game.ui.scrolling import Scroller

_HINT = "↑ ↓ choose a recruit; → hires one and ← dismisses one. Tab tries the next ready warband."


class Recruiting:
    """However it is left, the warband that it shows is the one that fights."""

    def __init__(
        self, shell: Shell, choices: Choices, side: str, done: Callable[[Choices], None]
    ) -> None:
        self._shell, self._choices, self._side, self._done = shell, choices, side, done
        self._prices, self.warband = choices.battle.prices, choices.warband(side)
        # The pairing may have filled its theme in another way than the list's.
        ready = [
            self.warband if warband.name == self.warband.name else warband
            for warband in choices.ready()
        ]
        self._ready = [*ready, *filter(choices.can_field, remembered.own_warbands(self._prices))]
        self._kinds = choices.recruits()
        self._kind = self.warband.kinds[0]
        self._card, self._bands, self._rows = StatCard(), Scroller(), Scroller()
        self._pointer: tuple[int, int] | None = None
        self._bands_box = Rect()

    @property
    def left(self) -> int:
        return self._choices.points - self.warband.points(self._prices)

    def _hire(self, kind: str) -> None:
        self._kind, price = kind, self._prices.price(kind)
        if price > self.left:
            self._shell.tell(
                f"That costs {price} points, and {self.left} are left. Dismiss a unit."
            )
        else:
            self.warband = own_warband(self._prices, self.warband.with_one(kind).kinds)

    def _dismiss(self, kind: str) -> None:
        self._kind = kind
        if kind in self.warband.kinds:
            self.warband = own_warband(self._prices, self.warband.without_one(kind).kinds)

    def _take(self, warband: Warband) -> None:
        """What has been recruited so far stays in the list."""
        if self.warband.kinds and self.warband not in self._ready:
            self._ready.append(self.warband)
        self.warband = warband
        self._kind = warband.kinds[0] if warband.kinds else self._kind

    def _clear(self) -> None:
        self._take(own_warband(self._prices, ()))

    def _leave(self) -> None:
        """With nobody hired, the side keeps the warband that it had."""
        choices = self._choices
        if self.warband.kinds:
            if not choices.is_ready_made(self.warband):
                remembered.keep_warband(self._prices, self.warband)
            choices = choices.with_warband(self._side, self.warband)
        self._done(choices)

    def tick(self, seconds: float) -> bool:
        return False

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self._pointer:
            if self._card.box.collidepoint(self._pointer):
                self._card.offset -= event.y * 60
            else:
                over_bands = self._bands_box.collidepoint(self._pointer)
                (self._bands if over_bands else self._rows).handle(event)
        if event.type != pygame.KEYDOWN:
            return
        acts: dict[int, Act] = {
            **dict.fromkeys((*ENTER, pygame.K_ESCAPE), self._leave),
            pygame.K_RIGHT: partial(self._hire, self._kind),
            pygame.K_LEFT: partial(self._dismiss, self._kind),
            pygame.K_DELETE: self._clear,
            pygame.K_TAB: partial(self._step_ready, tab_step(event)),
        }
        if event.key in acts:
            acts[event.key]()
        elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._card.offset += 200 if event.key == pygame.K_PAGEDOWN else -200
        elif by := self._rows.rows_for(event.key):
            number = max(0, min(self._kinds.index(self._kind) + by, len(self._kinds) - 1))
            self._kind = self._kinds[number]
            self._rows.reveal(number)

    def _step_ready(self, by: int) -> None:
        now = self._ready.index(self.warband) if self.warband in self._ready else -1
        number = (now + by) % len(self._ready)
        self._take(self._ready[number])
        self._bands.reveal(number)

    def draw(self, canvas: Canvas) -> None:
        px = canvas.px
        head, body, foot = parts.frame(canvas, f"{self._side.title()}'s warband")
        self._draw_points(canvas, head)
        done = parts.draw_foot(canvas, foot, None, _HINT, px(260))
        canvas.button(done, "Done", self._leave, key="Enter", primary=True)
        lists = Rect(body.x, body.y + px(24), px(290), body.height - px(24))
        parts.heading(canvas, "Take a ready warband", (lists.x, body.y + px(9)))
        self._draw_ready(canvas, lists)
        rows = Rect(lists.right + px(24), lists.y, px(340), lists.height)
        parts.heading(canvas, "Or hire your own", (rows.x, body.y + px(9)))
        self._draw_recruits(canvas, rows)
        card = Rect(rows.right + px(24), body.y, body.right - rows.right - px(24), body.height)
        self._card.draw(canvas, card, parts.stat_entries(self._prices), self._kind, self._side)

    def _draw_points(self, canvas: Canvas, head: Rect) -> None:
        px, budget = canvas.px, self._choices.points
        clear = Rect(head.right - px(140), head.y, px(140), head.height)
        canvas.button(clear, "Dismiss all", self._clear if self.warband.kinds else None, key="Del")
        bar = Rect(clear.x - px(256), head.bottom - px(8), px(240), px(7))
        shapes.rounded(canvas.surface, bar, theme.RAISED, px(3))
        if spent := bar.width * (budget - self.left) // budget:
            shapes.rounded(
                canvas.surface, Rect(bar.topleft, (spent, bar.height)), theme.GOLD, px(3)
            )
        text, font = f"{self.left} of {budget} points left", canvas.font(15, bold=True)
        canvas.text(text, (bar.x, head.y), font, theme.GOLD)
        at, most = (head.x, head.centery + px(2)), bar.x - head.x - px(16)
        ink = theme.LIVERIES[self._side].light
        canvas.text(self.warband.name, at, canvas.font(19, display=True), ink, "midleft", most)

    def _draw_ready(self, canvas: Canvas, box: Rect) -> None:
        px, self._bands_box = canvas.px, box
        for number, row in self._bands.rows(canvas, box, len(self._ready), px(68)):
            warband, card = self._ready[number], Rect(row.topleft, (row.width, px(62)))
            hovered = canvas.spot(warband.name, card, partial(self._take, warband))
            rim = theme.GOLD if warband == self.warband else None
            canvas.card(card, theme.RAISED if hovered else theme.PANEL, rim, 1.5)
            room = card.inflate(-px(22), -px(12))
            points = str(warband.points(self._prices))
            canvas.text(
                points, room.move(0, px(2)).topright, canvas.font(12.5), theme.SOFT, "topright"
            )
            font = canvas.font(15.5, display=True)
            canvas.text(warband.name, room.topleft, font, most=room.width - px(32))
            counts, y = Counter(warband.kinds), room.bottom - px(13)
            pitch = min(px(56), room.width // len(counts))
            for place, (kind, count) in enumerate(counts.items()):
                x = room.x + place * pitch
                picture = ground.token(self._prices, kind, self._side, 2 * px(12))
                shapes.stamp(canvas.surface, picture, (x + px(12), y))
                if pitch >= px(38):
                    canvas.text(str(count), (x + px(27), y), canvas.font(12.5), anchor="midleft")

    def _draw_recruits(self, canvas: Canvas, box: Rect) -> None:
        px, font = canvas.px, canvas.font(14)
        moved, self._pointer = canvas.pointer != self._pointer, canvas.pointer
        pitch = max(px(28), min(px(38), box.height // len(self._kinds)))
        rows = self._rows.rows(canvas, box, len(self._kinds), pitch)
        for number, row in rows:
            if moved and canvas.pointer and row.collidepoint(canvas.pointer):
                self._kind = self._kinds[number]
        for number, row in rows:
            kind = self._kinds[number]
            count, price = self.warband.kinds.count(kind), self._prices.price(kind)
            rim = theme.GOLD if kind == self._kind else None
            canvas.card(row.inflate(0, -2), theme.PANEL if count else theme.NIGHT, rim)
            picture = ground.token(self._prices, kind, self._side, (pitch - px(6)) // 2 * 2)
            shapes.stamp(canvas.surface, picture, (row.x + px(20), row.centery))
            ink = theme.INK if count or price <= self.left else theme.FAINT
            at = row.x + px(42), row.centery
            canvas.text(capitalised(kind), at, font, ink, "midleft", px(146))
            at = row.right - px(106), row.centery
            canvas.text(f"{price} pts", at, canvas.font(12.5), theme.SOFT, "midright")
            fewer, more = (
                Rect(row.right - px(x), row.y + px(3), px(30), row.height - px(6)) for x in (96, 34)
            )
            canvas.button(fewer, "−", partial(self._dismiss, kind) if count else None)
            canvas.spot(f"Dismiss {kind}", fewer, partial(self._dismiss, kind))
            canvas.button(more, "+", partial(self._hire, kind) if price <= self.left else None)
            # A grey one says why.
            canvas.spot(f"Hire {kind}", more, partial(self._hire, kind))
            ink = theme.GOLD if count else theme.FAINT
            canvas.text(str(count), fewer.union(more).center, font, ink, "center")
