"""On the board: a group and where it would go, and the orders that stand for later turns."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from game.engine.previews import Preview
from game.engine.scenario import side_name
from game.engine.state import State
from game.grid.squares import Box, footprint, square_name
from game.render import routes, shapes, theme, tokens
from game.render.view import View
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.group import Group, March
from game.ui.live_game import LiveGame
from game.ui.plans import yet_to_act
from game.ui.tooltip import Line, Tip, hint

_GHOST = 150
"""The alpha of a token where its unit is yet to go."""
_MOST_NAMES = 4


def draw(
    canvas: Canvas, view: View, live: LiveGame, controls: Controls, covered: list[Rect]
) -> tuple[Tip, Rect] | None:
    """It adds to `covered`, and gives the tooltip for a group's move."""
    surface, group, march = canvas.surface, controls.group, controls.march()
    surface.set_clip(view.frame)
    covered += _draw_standing(
        surface, view, live, [move.order.unit for move in march.moves] if march else ()
    )
    if group:
        covered += _draw_group(surface, view, live, group, march)
    if box := controls.box:
        shapes.wash(surface, view.rect(box), theme.WHITE, 40)
        pygame.draw.rect(surface, theme.WHITE, view.rect(box), 2)
    surface.set_clip(None)
    covered += _draw_reminder(canvas, view.shown(live.scenario.board.box), live)
    return (_explain(group, march), view.rect(Box(*march.goal))) if group and march else None


def _draw_group(
    surface: Surface, view: View, live: LiveGame, group: Group, march: March | None
) -> list[Rect]:
    """Returns what it covered."""
    state = live.playback.seen
    for unit in group.members:
        size, width = round(view.cell * (unit.span + 0.1)), max(2, round(view.cell / 14))
        ring = shapes.badge(size, 0, theme.WHITE, 255, width)
        shapes.stamp(surface, ring, view.centre(unit.at, unit.span))
    return _draw_moves(surface, view, live, state, march.moves if march else (), theme.GOLD)


def _draw_standing(surface: Surface, view: View, live: LiveGame, but: Iterable[str]) -> list[Rect]:
    """Those of the side in the seat, apart from units that are being given another."""
    if not (side := live.playback.side):
        return []
    planned, left_out = live.planner.plans.moves, set(but)
    moves = [
        move.preview for name, move in planned.items() if move.side == side and name not in left_out
    ]
    return _draw_moves(surface, view, live, live.playback.seen, moves, live.livery(side).colour)


def _draw_moves(
    surface: Surface,
    view: View,
    live: LiveGame,
    state: State,
    moves: Iterable[Preview],
    colour: theme.Colour,
) -> list[Rect]:
    found = [(state.units.get(move.order.unit), move.route) for move in moves]
    going = [(unit, route) for unit, route in found if unit and route and route.squares]
    if not going:
        return []
    taken = {at for unit in state.standing() for at in unit.footprint.squares()}
    for unit, route in going:
        for step in route.steps():
            # This is drawn over the tokens, so it stops short of each.
            ends = [view.centre(at, unit.span) for at in step]
            gaps = [view.cell * 0.45 if at in taken else 0 for at in step]
            points = [ends[n].move_towards(ends[1 - n], gaps[n]) for n in (0, 1)]
            routes.draw_line(surface, view, points, colour)
    for unit, route in going:
        size = round(view.cell * unit.span * 0.4) * 2
        ghost = tokens.token_for(unit, live.livery(unit.side), size)
        shapes.stamp_faintly(surface, ghost, view.centre(route.end, unit.span), _GHOST)
    return [view.rect(footprint(route.end, unit.span)) for unit, route in going]


def _explain(group: Group, march: March) -> Tip:
    count, lines = len(march.moves), []
    if not count and march.done:
        return Tip(
            "No safe move", "", (hint("None of them can get nearer without a free attack."),)
        )
    later = [move.order.unit for move in march.moves if group.acts_later(move.order.unit)]
    if later:
        lines.append(Line(f"On their own turns: {_listed(later)}."))
    if march.staying:
        lines.append(
            Line(f"Staying, with no safe way nearer: {_listed(march.staying)}.", theme.GOLD)
        )
    if any(move.stops for move in march.moves):
        lines.append(Line("The dice decide how far each gets."))
    lines.append(hint("Ctrl-click adds a friend or leaves it out. Esc lets the group go."))
    return Tip(
        f"Move {count} of {len(group.members)} toward {square_name(march.goal)}", "", tuple(lines)
    )


def _listed(names: list[str]) -> str:
    if len(names) <= _MOST_NAMES + 1:
        return ", ".join(names)
    return f"{', '.join(names[:_MOST_NAMES])} and {len(names) - _MOST_NAMES} more"


def _draw_reminder(canvas: Canvas, board: Rect, live: LiveGame) -> list[Rect]:
    """While anything stands, a button that says so and cancels it. Returns the room taken."""
    plans, match, parts = live.planner.plans, live.match, []
    for side in live.people:
        # Another side's unseen unit must not be given away by having a turn to come.
        passing = plans.passing.intersection(live.playback.seen.units)
        if passing and passing.intersection(yet_to_act(match, side)):
            parts.append(f"{side_name(side, 12)} passes this round")
    if count := sum(move.side == live.playback.side for move in plans.moves.values()):
        parts.append(f"{count} standing moves" if count > 1 else "1 standing move")
    if not parts:
        return []
    text, px = f"{'  ·  '.join(parts)}:", canvas.px
    font, width = canvas.font(14), canvas.button_width("Cancel", "Backspace")
    box = Rect(0, 0, font.width(text) + width + px(28), px(38))
    box.bottomleft = board.left + px(8), board.bottom - px(8)
    canvas.spot("Standing orders", box)
    canvas.card(box, theme.NIGHT, theme.GOLD, 1.5)
    canvas.text(text, (box.x + px(12), box.centery), font, theme.GOLD, "midleft")
    button = Rect(box.right - width - px(5), box.y + px(5), width, box.height - px(10))
    canvas.button(button, "Cancel", live.cancel_plans, key="Backspace")
    return [box]
