"""What an order is expected to do, written on each unit that it would affect."""

from pygame import Rect, Surface

from game.engine.previews import Expected, Preview, likelihood
from game.engine.state import State
from game.engine.unit import Unit
from game.render import shapes, theme, tokens
from game.render.text import BOLD, Font
from game.render.view import View

_HEALING = (30, 108, 58)
_MOST_LINES = 3


def affected(state: State, preview: Preview) -> list[tuple[Unit, Expected]]:
    """The units in view that it may change, friends at risk first."""
    outcomes = preview.outcomes if preview.allowed else {}
    if preview.mishap:  # That is told with the odds of the move.
        outcomes = {
            name: expected for name, expected in outcomes.items() if name != preview.order.unit
        }
    found = [(unit, outcomes[unit.name]) for unit in tokens.in_view(state) if unit.name in outcomes]
    changed = [(unit, expected) for unit, expected in found if _changes_anything(expected)]
    return sorted(changed, key=lambda pair: not at_risk(state, preview, pair[0]))


def _changes_anything(expected: Expected) -> bool:
    return bool(expected.damage or expected.healing or any(expected.statuses.values()))


def at_risk(state: State, preview: Preview, unit: Unit) -> bool:
    """Whether it is a friend that may be hurt, or may get what an area gives to the enemy."""
    side, expected = state.units[preview.order.unit].side, preview.outcomes[unit.name]
    if unit.side != side:
        return False
    if expected.damage:
        return True
    # What is not certain to take hold is being resisted, and so is no gift.
    return bool(preview.area) and any(0 < chance < 1 for chance in expected.statuses.values())


def amount(average: float) -> str:
    """
    >>> [amount(average) for average in (3.0, 3.44, 27.6)]
    ['3', '3.4', '28']
    """
    return f"{round(average, 1 if average < 10 else 0):g}"


def draw(surface: Surface, view: View, state: State, preview: Preview) -> list[Rect]:
    """Over the tokens. Returns what it covered."""
    covered = []
    for unit, expected in affected(state, preview):
        body, risked = view.rect(unit.footprint), at_risk(state, preview, unit)
        if risked:
            ring = shapes.badge(round(body.width * 1.1), 0, theme.THREAT, 255, 2 + body.width // 20)
            covered.append(shapes.stamp(surface, ring, body.center))
            sign = shapes.warning_sign(max(14, round(view.cell * 0.44)), theme.THREAT)
            shapes.stamp(surface, sign, (body.x + view.cell * 0.14, body.y + view.cell * 0.12))
        if view.cell >= 18:
            covered += _draw_tags(surface, view, body, expected, risked=risked)
    return covered


def _abbreviated(font: Font, name: str, width: float) -> str:
    """As many of its letters as fit, and at least three. The tooltip has the rest."""
    if len(name) <= 4 or font.width(name) <= width:
        return name
    while len(name) > 3 and font.width(f"{name}…") > width:
        name = name[:-1]
    return f"{name.rstrip()}…"


def _draw_tags(
    surface: Surface, view: View, body: Rect, expected: Expected, *, risked: bool
) -> list[Rect]:
    """They keep to the unit's own width, so that its neighbours' can be read too."""
    font = Font(max(10, min(18, round(view.cell * 0.2))), BOLD)
    ground, room = theme.THREAT if risked else theme.NIGHT, max(body.width - 2, font.size * 3.4)
    tags = [(f"−{amount(expected.damage)}", ground)] if expected.damage else []
    if expected.healing:
        tags.append((f"+{amount(expected.healing)}", _HEALING))
    for status, chance in expected.statuses.items():
        if chance:
            odds = "" if abs(chance) == 1 else f" {likelihood(abs(chance))}"
            name = status if chance > 0 else f"no {status}"
            tags.append((_abbreviated(font, name, room - font.width(odds)) + odds, ground))
    boxes, bottom = [], body.bottom + font.size // 4
    for text, colour in reversed(tags[:_MOST_LINES]):
        box = Rect(0, 0, font.width(text) + 4, font.size + 4)
        box.midbottom = body.centerx, bottom
        box.clamp_ip(surface.get_clip())
        shapes.rounded(surface, box, colour, font.size // 3)
        font.draw(surface, text, box.center, theme.WHITE, "center")
        boxes.append(box)
        bottom = box.top - 1
    return boxes
