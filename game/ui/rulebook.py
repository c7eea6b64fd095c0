"""The searchable rulebook."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.events import Event as Happening
from game.engine.rulebook import BASES, Rule
from game.engine.scenario import RuleSystem, Scenario
from game.formats.spoilers import without_spoilers
from game.lessons import library
from game.render import shapes, theme
from game.ui.animation import Playback
from game.ui.canvas import Canvas
from game.ui.keyboard import ENTER, searched
from game.ui.screen import Shell

BASIS_COLOURS = {"published": theme.GOOD, "ruling": theme.GOLD, "added": theme.SOFT}
_SCROLL = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -6, pygame.K_PAGEDOWN: 6}


def for_player(
    shell: Shell, scenario: Scenario, shown: Playback, known: Sequence[Happening], rule: str | None
) -> "RulebookDialog":
    """Open at `rule`, or at the general one if that is a secret. The referee is shown all."""
    system = scenario.system
    if shown.side:
        cited = (cited for event in known for cited in event.rules)
        system = without_spoilers(scenario, shown.seen, cited)
    if rule and all(rule != entry.id for entry in system.rulebook):
        rule = rule.rpartition(".")[0]
    return RulebookDialog(shell, system, rule)


class RulebookDialog:
    def __init__(self, shell: Shell, system: RuleSystem, rule: str | None = None) -> None:
        self._shell, self._system = shell, system
        self.marked = rule
        self.search = ""
        self._offset: float | None = None
        """None until the first drawing scrolls to the marked rule."""
        self._notch = 60

    def matches(self) -> list[Rule]:
        words = self.search.casefold().split()
        return [
            rule
            for rule in self._system.rulebook
            if all(word in f"{rule.id} {rule.text} {rule.basis}".casefold() for word in words)
        ]

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._offset = (self._offset or 0) - event.y * self._notch
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key == pygame.K_ESCAPE:
            self._shell.close_dialog()
        elif event.key in ENTER:
            rules = [rule.id for rule in self.matches()] if self.search else [self.marked or ""]
            if taught := next(filter(None, map(library.teaching, rules)), None):
                self._shell.show_lesson(*taught)
        elif event.key in _SCROLL:
            self._offset = (self._offset or 0) + _SCROLL[event.key] * self._notch
        elif (search := searched(self.search, event)) is not None:
            self.search, self._offset = search, 0

    def draw(self, canvas: Canvas) -> None:
        px, room = canvas.px, canvas.dialog(820, 780, self._shell.close_dialog)
        self._notch = px(60)
        field = canvas.dialog_heading(room, f"{self._system.title} rules", self._shell.close_dialog)
        canvas.search_field(field, self.search)
        small = canvas.font(12)
        for number, (basis, meaning) in enumerate(BASES.items()):
            y = room.bottom - (len(BASES) - number) * small.height
            canvas.text(basis, (room.x, y), small, BASIS_COLOURS[basis])
            canvas.text(meaning, (room.x + px(72), y), small, theme.SOFT)
        height = room.height - px(60) - len(BASES) * small.height
        self._draw_rules(canvas, Rect(room.x, room.y + px(48), room.width, height))

    def _draw_rules(self, canvas: Canvas, box: Rect) -> None:
        px, font, rules = canvas.px, canvas.font(14), self.matches()
        width = box.width - px(24)
        heights = [len(font.wrap(rule.text, width)) * font.height + px(46) for rule in rules]
        if self._offset is None:
            ids = [rule.id for rule in rules]
            self._offset = sum(heights[: ids.index(self.marked)]) if self.marked in ids else 0
        self._offset = max(0, min(self._offset, sum(heights) - box.height))
        if not rules:
            canvas.text("No rule has those words.", box.center, font, theme.SOFT, "center")
        canvas.surface.set_clip(box)
        y = box.y - round(self._offset)
        for rule, height in zip(rules, heights, strict=True):
            card = Rect(box.x, y, box.width, height - px(6))
            y += height
            if card.colliderect(box):
                rim = theme.GOLD if rule.id == self.marked else None
                shapes.rounded(canvas.surface, card, theme.RAISED, px(8), rim, px(2))
                inside = card.inflate(-px(24), -px(18))
                canvas.text(rule.id, inside.topleft, canvas.font(13.5, bold=True), theme.LINK)
                colour = BASIS_COLOURS[rule.basis]
                canvas.text(rule.basis, inside.topright, canvas.font(13), colour, "topright")
                self._draw_link(canvas, rule, (inside.right - px(84), inside.y))
                canvas.paragraph(rule.text, Rect(inside.x, inside.y + px(22), width, 0), font)
        canvas.surface.set_clip(None)
        canvas.scrollbar(box, self._offset, sum(heights))

    def _draw_link(self, canvas: Canvas, rule: Rule, corner: tuple[int, int]) -> None:
        if taught := library.teaching(rule.id):
            font = canvas.font(13)
            text = font.fit(f"Lesson: {taught[0].title} →", canvas.px(340))
            link = Rect(corner[0] - font.width(text), corner[1], font.width(text), font.height)
            teach = partial(self._shell.show_lesson, *taught)
            hovered = canvas.spot(f"Lesson on {rule.id}", link, teach)
            canvas.text(text, link.topleft, font, theme.INK if hovered else theme.GOLD)
