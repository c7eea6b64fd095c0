"""The company's cards."""

from collections import Counter

from pygame import Rect

from game.campaigns.company import Soldier
from game.engine.scenario import Scenario
from game.formats.files import printable
from game.render import liveries, shapes, theme, tokens
from game.ui.campaign.ongoing import Ongoing
from game.ui.canvas import Canvas
from game.ui.scrolling import Scroller
from game.ui.tooltip import Line, Tip

_LOWEST, _TALLEST = 92, 112


def draw_roster(
    canvas: Canvas, box: Rect, ongoing: Ongoing, scroller: Scroller
) -> tuple[Tip, Rect] | None:
    """Returns the tip for the card under the pointer."""
    px, company, scenario, tip = canvas.px, ongoing.company, ongoing.scenario, None
    box = box.inflate(0, px(8)).move_to(top=box.top)
    pitch = max(px(_LOWEST), min(px(_TALLEST), box.height // len(company)))
    for number, row in scroller.rows(canvas, box, len(company), pitch):
        card = Rect(row.topleft, (row.width, row.height - px(8)))
        canvas.card(card, theme.PANEL)
        draw_soldier(canvas, card.inflate(-px(24), -px(14)), scenario, company[number])
        if canvas.spot(company[number].name, card):
            tip = _tip(ongoing, company[number]), card
    return tip


def draw_soldier(canvas: Canvas, room: Rect, scenario: Scenario, soldier: Soldier) -> None:
    px, unit = canvas.px, scenario.start.units[soldier.name]
    card = scenario.rules.card(scenario.start, unit)
    token = tokens.token_for(
        unit, liveries.worn_by(unit.side, scenario, scenario.start), px(23) * 2
    )
    shapes.stamp(canvas.surface, token, (room.x + px(23), room.centery))
    left, small = room.x + px(58), canvas.font(12.5)
    y = room.centery - px(38)
    health = canvas.text(
        f"{unit.max_hp} health", (room.right, y + px(4)), small, theme.GOOD, "topright"
    )
    font, most = canvas.font(17, display=True), room.right - left
    name = canvas.text(unit.name, (left, y), font, most=health.x - left - px(70))
    if soldier.wounded:
        canvas.text("wounded", (name.right + px(8), y + px(4)), small, theme.RISK)
    elif soldier.is_mortal:
        canvas.text("can die", (name.right + px(8), y + px(4)), small, theme.SOFT)
    y = canvas.text(card.subtitle, (left, name.bottom), small, theme.SOFT, most=most).bottom
    y = canvas.text(card.facts, (left, y), small, theme.SOFT, most=most).bottom
    if soldier.improvements:
        canvas.text(_improvements(soldier), (left, y), small, theme.GOLD, most=most)
    else:
        canvas.text(_about(soldier), (left, y), small, theme.FAINT, most=most)


def _improvements(soldier: Soldier) -> str:
    counts = Counter(soldier.improvements).items()
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in counts)


def _about(soldier: Soldier) -> str:
    if soldier.deaths:
        return f"Has taken {soldier.member.name}'s place."
    return printable(soldier.member.about)


def _tip(ongoing: Ongoing, soldier: Soldier) -> Tip:
    scenario = ongoing.scenario
    card = scenario.rules.card(scenario.start, scenario.start.units[soldier.name])
    lines = [Line(text) for text in (_about(soldier), card.subtitle, card.facts) if text]
    for name in soldier.improvements:
        about = printable(ongoing.campaign.improvements[name].about)
        lines.append(Line(f"{name}: {about}" if about else name, theme.GOLD))
    if soldier.wounded:
        lines.append(Line("Wounded, and so a promotion behind the others.", theme.RISK))
    if soldier.is_mortal:
        fate = "If down at the end of a victory, dies and is replaced."
    else:
        fate = "If down at the end of a victory, is wounded and comes back."
    return Tip(soldier.name, "", (*lines, Line(fate, theme.SOFT, 12.5)))
