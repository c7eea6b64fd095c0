"""The row of a campaign's battles, with the medals of each and where the company stands."""

from itertools import pairwise

from pygame import Rect, Vector2

from game.campaigns.file import Battle
from game.formats.files import printable
from game.render import shapes, theme
from game.ui.campaign.medals import draw_medal
from game.ui.campaign.ongoing import Ongoing
from game.ui.canvas import Canvas
from game.ui.tooltip import Line, Tip

_MOST_SHOWN = 7


def draw_road(canvas: Canvas, box: Rect, ongoing: Ongoing, here: str) -> tuple[Tip, Rect] | None:
    """Returns the tip for the battle under the pointer."""
    px, tip, battles = canvas.px, None, _shown(ongoing, here)
    pitch = box.width // len(battles)
    cells = [Rect(box.x + n * pitch, box.y, pitch, box.height) for n in range(len(battles))]
    stops = [Vector2(cell.centerx, cell.y + px(17)) for cell in cells]
    fought = {here, *(result.battle for result in ongoing.progress.results)}
    for (start, end), battle in zip(pairwise(stops), battles[1:], strict=True):
        colour = theme.GOLD if battle.name in fought else theme.HOVER
        shapes.stroke(canvas.surface, start, end, colour, px(3))
    for battle, cell, stop in zip(battles, cells, stops, strict=True):
        _draw_battle(canvas, cell, stop, ongoing, battle, battle.name == here)
        if canvas.spot(battle.name, cell):
            tip = _tip(ongoing, battle), cell
    return tip


def _shown(ongoing: Ongoing, here: str) -> list[Battle]:
    """A detour stays a surprise until it is taken."""
    campaign = ongoing.campaign
    names = {here, *(result.battle for result in ongoing.progress.results)}
    names |= {battle.name for battle in campaign.road}
    battles = [battle for battle in campaign.battles.values() if battle.name in names]
    at = next((n for n, battle in enumerate(battles) if battle.name == here), len(battles))
    first = max(0, min(at - _MOST_SHOWN // 2, len(battles) - _MOST_SHOWN))
    return battles[first : first + _MOST_SHOWN]


def _draw_battle(
    canvas: Canvas, cell: Rect, stop: Vector2, ongoing: Ongoing, battle: Battle, here: bool
) -> None:
    px, now, road = canvas.px, ongoing.progress, ongoing.campaign.road
    won = now.has_won(battle.name)
    lost = not won and any(result.battle == battle.name for result in now.results)
    rim = theme.GOLD if won or here else theme.RISK if lost else theme.LINE
    if here:
        shapes.stamp(canvas.surface, shapes.badge(px(21) * 2, 0, theme.GOLD, 70), stop)
    shapes.stamp(canvas.surface, shapes.badge(px(15) * 2, 0, rim), stop)
    if not won:
        shapes.stamp(canvas.surface, shapes.badge(px(13) * 2, 0, theme.PANEL), stop)
    number = str(road.index(battle) + 1) if battle in road else "!"
    ink = theme.NIGHT if won else theme.INK if here else theme.RISK if lost else theme.SOFT
    canvas.text(number, (stop.x, stop.y), canvas.font(14, bold=True), ink, "center")
    ink, most = theme.INK if won or here else theme.SOFT, cell.width - px(8)
    at, font = (cell.centerx, cell.y + px(39)), canvas.font(13.5, bold=here)
    y = canvas.text(ongoing.opened.title(battle.name), at, font, ink, "midtop", most).bottom
    left = cell.centerx - px(21) * (len(battle.bonus) - 1) / 2
    for place, bonus in enumerate(battle.bonus):
        has = bonus.medal in now.medals.get(battle.name, ())
        draw_medal(canvas, (left + place * px(21), y + px(13)), 19, won=has)


def _tip(ongoing: Ongoing, battle: Battle) -> Tip:
    opened, won = ongoing.opened, ongoing.progress.medals.get(battle.name, ())
    lines = []
    for bonus in opened.bonuses(battle.name, opened.openings[battle.name].scenario):
        ink = theme.GOLD if bonus.written.medal in won else theme.SOFT
        lines.append(Line(f"{bonus.medal}: {bonus.text}", ink))
    return Tip(opened.title(battle.name), printable(battle.teaches), tuple(lines))
