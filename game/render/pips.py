"""The small badges round a token that show its conditions."""

import re
from collections.abc import Sequence

from pygame import Surface, Vector2

from game.engine.cards import Markings
from game.engine.names import short
from game.engine.unit import HIDDEN, Unit
from game.grid.squares import Box
from game.render import shapes, theme
from game.render.text import BOLD, Font

_LEAST_PIP, _MOST_PIPS = 12, 3


def draw_conditions(
    surface: Surface,
    unit: Unit,
    centre: Vector2,
    size: int,
    markings: Markings,
) -> None:
    pip = max(_LEAST_PIP, min(30, round(size * 0.36)))
    # Where there is room, hiding has a word of its own.
    conditions = [word for word in unit.conditions if word != HIDDEN or size < 24]
    for number, mark in enumerate(badges(conditions)):
        at = centre + Vector2(0, -size * 0.52).rotate(45 + 42 * number)
        drawn = mark[0] != "+" and conditions[number] == markings.stance
        dots = markings.dots if drawn else None
        _draw_condition(surface, mark, dots, at, pip, 45 * (unit.facing or 0))
    if group := markings.number:
        at = centre + Vector2(0, -size * 0.54).rotate(-45)
        for grow, colour in (2, theme.NIGHT), (0, theme.INK):
            shapes.stamp(surface, shapes.badge(pip + grow, 4, colour), at)
        Font(round(pip * 0.7), BOLD).draw(
            surface, f"{group:g}", (at.x, at.y), theme.NIGHT, "center"
        )


def badges(conditions: Sequence[str]) -> list[str]:
    """Each one's count or initial, or two letters where initials clash. The last counts the rest.

    >>> badges(["12 disorder", "prone", "poisoned"])
    ['12', 'Pr', 'Po']
    >>> badges(["on fire", "marked", "slowed", "hexed"])
    ['O', 'M', '+2']
    """
    shown = conditions if len(conditions) <= _MOST_PIPS else conditions[: _MOST_PIPS - 1]
    letters = ["".join(filter(str.isalpha, short(condition))) or "•" for condition in shown]
    initials = [word[0].upper() for word in letters]
    marks = []
    for condition, word, initial in zip(shown, letters, initials, strict=True):
        if count := re.match(r"([0-9]+) ", condition):
            marks.append(count[1])
        else:
            marks.append(word[:2].capitalize() if initials.count(initial) > 1 else initial)
    return marks if len(shown) == len(conditions) else [*marks, f"+{len(conditions) - len(shown)}"]


def _draw_condition(
    surface: Surface,
    mark: str,
    formation: tuple[int, int] | None,
    at: Vector2,
    pip: int,
    turn: int,
) -> None:
    """Its mark, in red if that is a count; or a plan of its formation."""
    counted = mark.isdigit()
    if formation and pip > _LEAST_PIP:
        pip += pip // 3
    shapes.stamp(surface, shapes.badge(pip, 0, theme.THREAT if counted else theme.NIGHT), at)
    if formation is None:
        ink = theme.WHITE if counted else theme.GOLD
        font = Font(round(pip * (0.72 if len(mark) == 1 else 0.58)), BOLD)
        font.draw(surface, mark, (at.x, at.y), ink, "center")
        return
    files, ranks = formation
    dot = shapes.badge(max(3, round(pip * 0.22)), 0, theme.GOLD)
    middle = Vector2(files - 1, ranks - 1) / 2
    for place in Box(0, 0, files, ranks).squares():
        shapes.stamp(surface, dot, at + (Vector2(place) - middle).rotate(turn) * pip * 0.28)
