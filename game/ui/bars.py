"""The strips above and below the board."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.scenario import Scenario
from game.engine.state import State
from game.grid.squares import Box, Square, square_name
from game.render import shapes, theme
from game.render.theme import Colour
from game.ui import legend, words
from game.ui.aim import Aim
from game.ui.animation import Playback
from game.ui.board import BoardView
from game.ui.buttons import Button
from game.ui.camera import Camera
from game.ui.canvas import Act, Canvas
from game.ui.ground import OVERLAYS
from game.ui.tooltip import Line, Tip


def scale_and_rules(scenario: Scenario) -> str:
    square = scenario.rules.measure(1).replace(" miles", " mile").replace(" ", "-")
    return f"{scenario.system.title} rules  ·  {square} squares"


def columns(canvas: Canvas) -> tuple[Rect, Rect]:
    """The side panel, and the rest."""
    px = canvas.px
    side = Rect(canvas.box.right - px(340), 0, px(340), canvas.box.height)
    return side, Rect(px(16), 0, side.x - px(32), canvas.box.height)


def lay_out(
    canvas: Canvas, camera: Camera, board: Box, below: int = 0, above: int = 0
) -> tuple[Rect, Rect]:
    """Frame the board, with so many more pixels under it and over it. Returns the `columns`."""
    px, (side, main) = canvas.px, columns(canvas)
    ruler = canvas.font(12).width(str(board.height)) + px(4)
    height = main.height - px(132) - below - above
    frame = Rect(main.x + ruler, px(80) + above, main.width - ruler, height)
    camera.set_frame(frame, canvas.scale)
    return side, main


def draw_rim(canvas: Canvas, board: Rect, colour: Colour = theme.RAISED) -> None:
    """Round the pixels that the board is about to cover."""
    width = canvas.px(4)
    shapes.rounded(canvas.surface, board.inflate(2 * width, 2 * width), colour, width, hollow=True)


def clear_around(canvas: Canvas, board: Rect) -> None:
    """All but the board and the side panel, which hide what was there."""
    for part in shapes.around(board, Rect((0, 0), columns(canvas)[0].bottomleft)):
        canvas.surface.fill(theme.NIGHT, part)


def draw_side(canvas: Canvas, side: Rect, title: str, ground: Colour, ink: Colour) -> Rect:
    """An empty side panel under a heading. Returns the room between its margins."""
    heading = Rect(side.x, 0, side.width, canvas.px(38))
    canvas.surface.fill(theme.PANEL, side)
    canvas.surface.fill(ground, heading)
    canvas.text(title, heading.center, canvas.font(17, display=True), ink, "center")
    return side.inflate(-canvas.px(36), 0)


def draw_top(
    canvas: Canvas, main: Rect, scenario: Scenario, state: State, buttons: Sequence[Button]
) -> None:
    about = f"{words.clock(scenario, state)}  ·  {scale_and_rules(scenario)}"
    draw_title(canvas, main, scenario.title, about, buttons)


def draw_title(
    canvas: Canvas, main: Rect, title: str, about: str, buttons: Sequence[Button]
) -> None:
    """The buttons stand beside the title; or, if they would cut it short, in a row below it."""
    px, large, small = canvas.px, canvas.font(22, display=True), canvas.font(13)
    box = Rect(main.x, px(3), main.width, px(52))
    widths = [canvas.button_width(button.label, button.key) for button in buttons]
    gap = px(6 if sum(widths) < box.width else 2)
    row = sum(widths) + gap * (len(widths) - 1)
    if row > box.width:
        tighter = math.ceil((row - box.width) / len(widths))
        widths, row = [width - tighter for width in widths], row - tighter * len(widths)
    stacked = large.width(title) + px(16) + row > box.width
    left, top = box.right - row, box.y + px(29 if stacked else 3)
    for button, width in zip(buttons, widths, strict=True):
        place = Rect(left, top, width, px(26 if stacked else 28))
        button.draw(canvas, place)
        left = place.right + gap
    if not stacked:
        canvas.text(title, (box.x, box.y + px(3)), large)
        canvas.text(about, (box.x, box.y + px(32)), small, theme.SOFT, most=box.width)
        return
    room = box.width - px(16) - min(small.width(about), box.width // 2)
    font = canvas.largest_fitting(title, room, (22, 19, 16), display=True)
    name = canvas.text(title, (box.x, box.y + px(13)), font, anchor="midleft", most=room)
    most = box.right - name.right - px(16)
    canvas.text(about, (box.right, box.y + px(14)), small, theme.SOFT, "midright", most)


def draw_bottom(
    canvas: Canvas, box: Rect, board: BoardView, ground: str, skip: Act | None = None
) -> tuple[Tip, Rect] | None:
    """Returns the tip for the switch under the pointer."""
    px, left, tip = canvas.px, box.x, None
    for overlay in OVERLAYS:
        width = canvas.button_width(overlay.name, overlay.key) - px(4)
        place = Rect(left, box.centery - px(14), width, px(28))
        switch = partial(board.toggle, overlay)
        lit = overlay in board.showing
        if canvas.button(place, overlay.name, switch, key=overlay.key, lit=lit):
            tip = Tip(overlay.name, "", (Line(overlay.about),)), place
        left = place.right + px(5)
    if skip:
        # No button that gives an order is ever here, so a second click can do no harm.
        width = canvas.button_width("Skip", "Esc") + px(16)
        place = Rect(box.right - width, box.centery - px(14), width, px(28))
        canvas.button(place, "Skip", skip, key="Esc", lit=True)
        return tip
    rest = Rect(left + px(4), box.y, box.right - left, box.height)
    left, key_tip = legend.draw(canvas, rest, board)
    if (room := box.right - left) > px(60):
        text = ground or "Press ? for the keys"
        canvas.text(text, box.midright, canvas.font(13), theme.SOFT, "midright", room)
    return tip or key_tip


def ground(scenario: Scenario, shown: Playback, aim: Aim | None, at: Square) -> str:
    """What the strip says of the square under the pointer."""
    state, rules = shown.seen, scenario.rules
    fog = rules.fog(state, shown.side) if shown.side else None
    if fog and at not in fog.visible and at not in fog.mapped:
        return f"{square_name(at)} · unexplored"
    ground = scenario.board_in(state).terrain_at(at)
    facts = [square_name(at), ground.word]
    if (not fog or at in fog.visible) and (light := words.light(scenario, state, at)):
        facts.append(light)
    if aim:
        cost = rules.entry_cost(aim.unit, ground)
        facts.append("no walking" if cost is None else rules.measure(cost))
    if height := scenario.board.level_at(at):
        facts.insert(1, words.level(height))
    return " · ".join(facts)
