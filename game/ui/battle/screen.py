"""Choosing a quick battle's rules, map, warbands and objective. It opens ready to fight."""

import math
import secrets
from collections import Counter
from functools import cache, partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.battles import prices
from game.battles.choosing import BUDGETS, Choices, fair_choices, handy_choices
from game.battles.objectives import OBJECTIVES, SIDES
from game.battles.places import Place
from game.engine.scenario import Scenario
from game.render import shapes, theme
from game.ui import opponent, pondering
from game.ui.battle import ground, parts, remembered
from game.ui.battle.deploying import Deploying, computer_seats
from game.ui.battle.map_shelf import MapShelf
from game.ui.battle.recruiting import Recruiting
from game.ui.battle.verdict import Verdict
from game.ui.canvas import Act, Canvas
from game.ui.focus import Focus
from game.ui.screen import Shell

_START = "To battle"
_HINT = "It is ready to fight. Change what you like, by mouse or with the arrows."
_price_list = cache(prices.price_list)


def _seed() -> int:
    return secrets.randbelow(1_000_000)


class QuickBattle:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._focus = shell, Focus(_START)
        self._shelf = MapShelf(self._focus, self._take_place, _seed)
        last, place = remembered.last_settings(), secrets.choice(self._shelf.places)
        price_list = _price_list(last.rules)
        self.choices = handy_choices(price_list, place, last.points, last.objective, _seed())
        self.verdict = Verdict(self.choices, partial(setattr, self, "choices"))
        self._is_new, self._has_map = True, False

    def _take_rules(self, rules: str) -> None:
        if rules != self.choices.battle.prices.system.name:
            self._shuffle(_price_list(rules))

    def _shuffle(self, price_list: prices.PriceList | None = None) -> None:
        """Hordes come only to one who asks for other warbands."""
        was, draw = self.choices, handy_choices if price_list else fair_choices
        price_list = price_list or was.battle.prices
        self.choices = draw(price_list, was.place, was.points, was.battle.objective, _seed())

    def _take_place(self, place: Place) -> None:
        self._take_ground(place, self.choices.points)

    def _step_points(self, by: int) -> Act | None:
        number = BUDGETS.index(self.choices.points) + by
        if not 0 <= number < len(BUDGETS):
            return None
        return partial(self._take_ground, self.choices.place, BUDGETS[number])

    def _take_ground(self, place: Place, points: int) -> None:
        was = self.choices
        self.choices = was.with_ground(place, points)
        for warband in was.battle.warbands:
            if not was.is_ready_made(warband) and warband not in self.choices.battle.warbands:
                why = "costs too much" if points < was.points else "is too big for this map"
                self._shell.tell(f"{warband.name} {why}. It is kept for another battle.")

    def _take_objective(self, objective: str) -> None:
        self.choices = self.choices.with_objective(objective)

    def _recruit(self, side: str) -> None:
        def done(choices: Choices) -> None:
            self.choices, self._focus.on = choices, _START
            self._shell.show_screen(self)

        self._shell.show_screen(Recruiting(self._shell, self.choices, side, done))

    def _start(self) -> None:
        def deploy(seated: Scenario) -> None:
            back = partial(self._shell.show_screen, self)
            seats = computer_seats(seated)
            self._shell.show_screen(Deploying(self._shell, choices, seats, ("Back", back)))

        choices = self.choices
        rules = choices.battle.prices.system.name
        settings = remembered.Settings(rules, choices.points, choices.battle.objective)
        remembered.keep_settings(settings)
        opponent.ask(self._shell, ground.unwritten(choices.battle, choices.place), deploy)

    def _click_start(self) -> None:
        """The second half of a double click must not close the question that follows."""
        self._start()
        self._shell.ignore_repeats()

    def tick(self, seconds: float) -> bool:
        # The chosen map is made as it is first drawn, and the others after that.
        if not self._has_map or self._shelf.tick():
            return True
        return not (self._shell.dialog or self._shelf.is_busy) and self.verdict.tick(self.choices)

    def handle(self, event: Event) -> None:
        if self._focus.handle(event) or event.type != pygame.KEYDOWN:
            return
        systems, name = prices.systems(), self.choices.battle.prices.system.name
        acts: dict[int, Act] = {
            pygame.K_ESCAPE: self._shell.show_menu,
            pygame.K_SPACE: self._start,
            pygame.K_TAB: partial(
                self._take_rules, systems[(systems.index(name) + 1) % len(systems)]
            ),
            pygame.K_n: partial(self._shelf.renew, self.choices.place),
            pygame.K_s: self._shuffle,
            pygame.K_e: self.verdict.even_out or (lambda: None),
            pygame.K_b: partial(self._recruit, SIDES[0]),
            pygame.K_r: partial(self._recruit, SIDES[1]),
        }
        if event.key in acts:
            acts[event.key]()

    def draw(self, canvas: Canvas) -> None:
        px, choices = canvas.px, self.choices
        self._focus.clear()
        head, body, foot = parts.frame(canvas, "Quick battle")
        right = Rect(body.right - px(410), body.y, px(410), body.height)
        left = Rect(body.x, body.y, right.x - body.x - px(24), body.height)
        start = parts.draw_foot(canvas, foot, ("Menu", self._shell.show_menu), _HINT, right.width)
        parts.ring(canvas, self._focus, _START, start, self._start)
        key = "Enter" if self._focus.on == _START else "Space"
        canvas.button(start, _START, self._click_start, key=key, primary=True)
        self._draw_systems(canvas, head)
        top = self._shelf.draw(canvas, left, choices.place)
        self._draw_map(canvas, Rect(left.x, left.y, left.width, top - left.y - px(8)))
        self._draw_points(canvas, Rect(right.x, right.y, right.width, px(32)))
        top = self._draw_objectives(canvas, right) - px(32)
        self.verdict.draw(canvas, self._focus, Rect(right.x, top - px(3), right.width, px(28)))
        pitch = (top - right.y - px(42)) // len(SIDES)
        for number, side in enumerate(SIDES):
            y = right.y + px(42) + number * pitch
            self._draw_warband(canvas, Rect(right.x, y, right.width, pitch - px(10)), side)

    def _button(
        self,
        canvas: Canvas,
        box: Rect,
        label: str,
        act: Act | None,
        key: str = "",
        lit: bool = False,
    ) -> None:
        parts.ring(canvas, self._focus, label, box, act)
        canvas.button(box, label, act, key=key, lit=lit)

    def _draw_systems(self, canvas: Canvas, head: Rect) -> None:
        systems, px = prices.systems(), canvas.px
        row = Rect(0, head.y, px(130) * len(systems), head.height).move_to(right=head.right)
        parts.heading(canvas, "Rules (Tab)", (row.x - px(88), row.centery))
        for name, box in zip(systems, parts.across(row, len(systems), px(8)), strict=True):
            lit = name == self.choices.battle.prices.system.name
            title, take = _price_list(name).system.title, partial(self._take_rules, name)
            self._button(canvas, box, title, take, lit=lit)

    def _draw_map(self, canvas: Canvas, box: Rect) -> None:
        px, battle, place = canvas.px, self.choices.battle, self.choices.place
        canvas.card(box, theme.PANEL)
        room = box.inflate(-px(24), -px(16))
        at, font = (room.x, room.y + px(14)), canvas.font(19, display=True)
        x = canvas.text(battle.field.title, at, font, anchor="midleft").right + px(14)
        if self._is_new and pondering.is_paced():
            self._is_new = False  # The map takes as long as all the rest, which need not wait.
            return
        self._is_new, self._has_map = False, True
        about = ground.ground_of(place).summary if battle.field.generated else ""
        small = canvas.font(12.5)
        height = small.height * len(small.wrap(about, room.right - x))
        beside = Rect(x, room.y + px(14) - height // 2, room.right - x, height)
        canvas.paragraph(about, beside, small, theme.SOFT)
        frame = Rect(room.x, room.y + px(32), room.width, room.height - px(34))
        view = ground.draw_ground(canvas, frame, battle, place)
        for unit in battle.units:
            ground.draw_unit(canvas, view, battle, unit)
        ground.label_goals(canvas, view, battle)

    def _draw_points(self, canvas: Canvas, row: Rect) -> None:
        px = canvas.px
        fewer, more = (Rect(row.x + px(x), row.y, px(38), row.height) for x in (0, 190))
        self._button(canvas, fewer, "−", self._step_points(-1))
        self._button(canvas, more, "+", self._step_points(1))
        text, middle = f"{self.choices.points} points a side", fewer.union(more).center
        canvas.text(text, middle, canvas.font(14.5), anchor="center")
        shuffle = Rect(row.right - px(166), row.y, px(166), row.height)
        self._button(canvas, shuffle, "Other warbands", self._shuffle, "S")

    def _draw_warband(self, canvas: Canvas, box: Rect, side: str) -> None:
        px, battle, warband = canvas.px, self.choices.battle, self.choices.warband(side)
        look = theme.LIVERIES[side]
        act = partial(self._recruit, side)
        name = f"{side.title()} warband"
        parts.ring(canvas, self._focus, name, box, act)
        hovered = canvas.spot(name, box, act)
        canvas.card(box, theme.RAISED if hovered else theme.PANEL, look.colour, 1.5)
        room, small = box.inflate(-px(28), -px(22)), canvas.font(12.5)
        size = f"{len(warband.kinds)} unit{'s' if len(warband.kinds) > 1 else ''}"
        facts = f"{side.upper()}  ·  {size}  ·  {warband.points(battle.prices)} points"
        y = canvas.text(facts, room.topleft, canvas.font(12.5, bold=True), look.light).bottom
        change = Rect(room.right - px(96), room.y, px(96), px(30))
        canvas.button(change, "Change", act, key=side[0].upper())
        font = canvas.font(19, display=True)
        y = canvas.text(warband.name, (room.x, y), font, most=change.x - room.x - px(6)).bottom
        y = canvas.paragraph(warband.character, room.move(0, y - room.y), small, theme.SOFT)
        self._draw_kinds(canvas, Rect(room.x, y + px(6), room.width, room.bottom - y - px(2)), side)

    def _draw_kinds(self, canvas: Canvas, room: Rect, side: str) -> None:
        px, counts = canvas.px, Counter(self.choices.warband(side).kinds)
        columns = math.ceil(len(counts) / max(1, room.height // px(24)))
        rows = math.ceil(len(counts) / columns)
        pitch, width = min(px(34), room.height // rows), room.width // columns
        for number, (kind, count) in enumerate(counts.items()):
            x, middle = room.x + number // rows * width, room.y + number % rows * pitch + pitch // 2
            picture = ground.token(self.choices.battle.prices, kind, side, pitch // 2 * 2 - 2)
            shapes.stamp(canvas.surface, picture, (x + pitch // 2, middle))
            at, text = (x + pitch + px(6), middle), f"{count} × {kind}"
            canvas.text(text, at, canvas.font(13.5), anchor="midleft", most=width - pitch - px(8))

    def _draw_objectives(self, canvas: Canvas, column: Rect) -> int:
        """At the foot of `column`. Returns where they begin."""
        px, chosen = canvas.px, self.choices.battle.objective
        row = Rect(column.x, column.bottom - px(76), column.width, px(34))
        widths = [canvas.button_width(objective.title) for objective in OBJECTIVES.values()]
        spare, x = (row.width + px(8) - sum(widths)) // len(widths), row.x
        for (name, objective), width in zip(OBJECTIVES.items(), widths, strict=True):
            box, x = Rect(x, row.y, width + spare - px(8), row.height), x + width + spare
            act = partial(self._take_objective, name)
            self._button(canvas, box, objective.title, act, lit=name == chosen)
        below = row.move(0, px(40))
        canvas.paragraph(OBJECTIVES[chosen].summary, below, canvas.font(13), theme.SOFT)
        return parts.heading(canvas, "To win", (row.x, row.y - px(13))).top - px(2)
