"""The game master's key to a map: the story, the objectives, and a line for each unit."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.names import short
from game.engine.scenario import Scenario, side_name
from game.engine.unit import ABSENT, HIDDEN, Unit
from game.engine.wording import capitalised
from game.grid.squares import square_name
from game.render import shapes, theme, tokens
from game.render.devices import place_of
from game.render.text import BOLD, Font

ROW = 3.3
"""The height of a unit's entry, as a multiple of the type's size."""

_MOST_LINES = 12


def story(scenario: Scenario, size: int, width: int) -> list[str]:
    """The lines above the units."""
    scale = f"{scenario.system.title} rules. A square is {scenario.rules.measure(1)}."
    goals = " ".join(goal.describe() for goal in scenario.objectives)
    paragraphs = (
        " ".join(text[:2000].split()) for text in (scale, goals, scenario.summary) if text
    )
    return [line for text in paragraphs for line in Font(size).wrap(text, width)][:_MOST_LINES]


def secrets(scenario: Scenario, size: int, width: int) -> list[str]:
    """The lines of the notes, by their numbers on the map, and then of the triggers."""
    paragraphs = []
    for number, note in enumerate(scenario.notes, 1):
        place = note.unit or square_name(place_of(note, scenario.start))
        paragraphs.append(f"{number}. {place}: {note.text}")
    for device in scenario.system.devices(scenario.board):
        paragraphs.append(f"{capitalised(device.place.name)}. {device.text}")
    return [line for text in paragraphs for line in Font(size).wrap(text[:2000], width)]


def draw(
    surface: Surface,
    room: Rect,
    scenario: Scenario,
    lines: Sequence[str],
    units: Sequence[Unit],
    size: int,
    inks: tuple[theme.Colour, theme.Colour],
    columns: int = 1,
) -> None:
    """`inks` are for the main text and the lesser."""
    font, y = Font(size), room.y
    for line in lines:
        y = font.draw(surface, line, (room.x, y), inks[0]).bottom
    if lines:
        y += size
    width = room.width // columns
    for number, unit in enumerate(units):
        row, column = divmod(number, columns)
        box = Rect(room.x + column * width, y + round(row * size * ROW), width - size, size * ROW)
        _draw_unit(surface, box, scenario, unit, size, inks)


def _draw_unit(
    surface: Surface,
    box: Rect,
    scenario: Scenario,
    unit: Unit,
    size: int,
    inks: tuple[theme.Colour, theme.Colour],
) -> None:
    card = scenario.rules.card(scenario.start, unit)
    token = tokens.token_for(unit, theme.livery(unit.side, scenario.start.sides), size * 2 + 4)
    shapes.stamp(surface, token, (box.x + size + 2, box.y + size * 1.35))
    left, bold, small = box.x + size * 3, Font(size, BOLD), Font(round(size * 0.88))
    name = bold.draw(surface, bold.fit(unit.name, box.width / 3), (left, box.y), inks[0])
    conditions = unit.conditions
    if unit.has(ABSENT):
        when = f"arrives in round {unit.due:g}" if unit.due else "arrives when called"
        conditions = when, *unit.without(ABSENT, HIDDEN).conditions
    facts = (
        side_name(unit.side, 16),
        square_name(unit.at),
        f"health {unit.hp}",
        *map(short, conditions),
    )
    text = Font(size).fit("  ·  ".join(facts), box.right - name.right - size)
    Font(size).draw(surface, text, (name.right + size * 0.7, box.y), inks[0])
    text = small.fit("  ·  ".join(filter(None, (card.subtitle, card.facts))), box.right - left)
    small.draw(surface, text, (left, name.bottom), inks[1])
