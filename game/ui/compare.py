"""One move under each role-playing system: live below the board, and as a picture."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.engine.match import Match
from game.engine.orders import Order
from game.engine.previews import Preview, free_attacks
from game.engine.scenario import RuleSystem, Scenario
from game.errors import BadInput
from game.lessons import compare
from game.lessons.compare import Answer
from game.lessons.slides import Slide
from game.render import theme
from game.render.view import Point
from game.ui.aim import Aim
from game.ui.canvas import Canvas
from game.ui.lessons import stage
from game.ui.lessons.words import draw_caption
from game.ui.rulebook import RulebookDialog
from game.ui.screen import Shell

_HEIGHT = 150


class Comparison:
    """It keeps the last route, so that the pointer can leave the board to click on a rule."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.showing = False
        self.answers: dict[str, Answer | str] = {}
        """By system: its answer, or why it has none."""
        self._aim: Aim | None = None
        self._asked: Preview | None = None
        self._positions: dict[str, Scenario] = {}

    def toggle(self) -> None:
        self.showing = not self.showing

    def forget(self) -> None:
        self._aim, self.answers = None, {}

    def height(self, canvas: Canvas) -> int:
        return canvas.px(_HEIGHT) if self.showing else 0

    def follow(self, match: Match, aim: Aim | None, point: Point | None) -> None:
        if not self.showing or not aim:
            return
        if aim is not self._aim:
            self._aim, self._asked, self._positions, self.answers = aim, None, {}, {}
        preview = aim.preview(point) if point else None
        if preview and preview.path and preview is not self._asked:
            self._asked = preview
            self.answers = {
                system.name: self._put(match, aim, preview, system) for system in compare.systems()
            }

    def _put(self, match: Match, aim: Aim, preview: Preview, system: RuleSystem) -> Answer | str:
        """The very same squares, as a plain move. The system in play answers for itself."""
        if system.name == match.scenario.system.name:
            return Answer(match.scenario, preview)
        path = tuple(preview.path or ())
        try:
            if system.name not in self._positions:
                position = compare.translated(match.scenario, aim.seen, system, match.events)
                self._positions[system.name] = position
            order = Order(preview.order.unit, "move", path[-1], along=path)
            return compare.answer(self._positions[system.name], order, match.scenario)
        except BadInput as error:
            return f"It cannot be set up: {error}"

    def draw(self, canvas: Canvas, box: Rect) -> None:
        if not self.showing:
            return
        px, systems = canvas.px, compare.systems()
        pitch = (box.width + px(8)) // len(systems)
        for number, system in enumerate(systems):
            card = Rect(box.x + number * pitch, box.y, pitch - px(8), box.height - px(10))
            answer = self.answers.get(system.name, "Point at a square to compare the move.")
            rule = None if isinstance(answer, str) else answer.reason[1]
            rules = partial(self._shell.show_dialog, RulebookDialog(self._shell, system, rule))
            hovered = canvas.spot(system.title, card, rules)
            canvas.card(card, theme.HOVER if hovered else theme.RAISED)
            _draw_answer(canvas, card.inflate(-px(20), -px(14)), system, answer)


def _draw_answer(canvas: Canvas, box: Rect, system: RuleSystem, answer: Answer | str) -> None:
    px, bold = canvas.px, canvas.font(14.5, bold=True)
    if isinstance(answer, str):
        canvas.text(system.title, box.topleft, bold, most=box.width)
        draw_caption(
            canvas, Rect(box.x, box.y + px(22), box.width, box.height - px(22)), answer, 13
        )
        return
    preview, (why, rule) = answer.preview, answer.reason
    cost = canvas.text(preview.distance or "", box.topright, bold, theme.GOLD, "topright")
    canvas.text(system.title, box.topleft, bold, most=box.width - cost.width - px(4))
    verdict = free_attacks(preview).capitalize() if preview.allowed else "Not allowed"
    colour = theme.GOOD if preview.allowed and not preview.provokes else theme.RISK
    y = canvas.text(verdict, (box.x, box.y + px(21)), canvas.font(13.5, bold=True), colour).bottom
    link = canvas.text(rule, box.bottomleft, canvas.font(11.5), theme.LINK, "bottomleft", box.width)
    draw_caption(canvas, Rect(box.x, y, box.width, link.y - y), why, 13)


def picture(answers: Sequence[Answer]) -> Surface:
    """The answers side by side, two to a row, each on its own board."""
    slides = [
        Slide("", version, version.start, (), (), preview, threat=True)
        for version, preview, _ in answers
    ]
    scene = stage.scene_of(slides, 12)
    board, width, gap = scene or answers[0].scenario.board.box, 480, 16
    tall = max(110, min(400, round(board.height * min(80, (width - 22) / board.width)))) + 22
    rows = math.ceil(len(answers) / 2)
    canvas = Canvas(Surface((2 * width + 3 * gap, 50 + rows * (tall + 132 + gap))), None)
    canvas.scale = 1.15
    canvas.surface.fill(theme.NIGHT)
    order = answers[0].preview.order
    title = f"{order.unit} to {order.target}, under each rule system"
    canvas.text(title, (gap, 28), canvas.font(21, display=True), theme.GOLD, "midleft", 2 * width)
    for number, answer in enumerate(answers):
        scenario, (row, column) = answer.scenario, divmod(number, 2)
        box = Rect(gap + column * (width + gap), 50 + row * (tall + 132 + gap), width, tall)
        stage.draw(canvas, box, slides[number], scene=scene)
        card = Rect(box.x, box.bottom + 10, width, 122)
        canvas.card(card)
        _draw_answer(canvas, card.inflate(-28, -14), scenario.system, answer)
    return canvas.surface
