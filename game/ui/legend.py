"""The key to the danger overlay or to an enemy's range, in the strip under the board."""

from collections.abc import Mapping

from pygame import Rect

from game.ai.harm import GRADES
from game.render import danger, overlays, theme
from game.render.overlays import Style
from game.ui.board import BoardView
from game.ui.canvas import Canvas
from game.ui.ground import DANGER
from game.ui.tooltip import Line, Tip, hint

_GROUND = (150, 164, 118)


def draw(canvas: Canvas, box: Rect, board: BoardView) -> tuple[int, tuple[Tip, Rect] | None]:
    """From the left of `box`. Returns where it ends, and its tip if the pointer is on it."""
    if board.ranged:
        return _draw_keys(canvas, box, danger.range_styles(board.ranged.colour)).right, None
    if DANGER not in board.showing or not board.outlook:
        return box.x, None
    place = _draw_keys(canvas, box, danger.GRADES)
    if not canvas.spot("Danger's key", place):
        return place.right, None
    health, name = board.outlook.danger.health, board.outlook.unit.name
    _, serious, deadly = (f"{share * health:.1f}".removesuffix(".0") for share in GRADES.values())
    lines = (
        hint(f"The average damage if every enemy that could went for {name}, who has {health}."),
        Line("Unmarked: safe."),
        Line(f"One pip, mild: under {serious}."),
        Line(f"Two pips, serious: {serious} or more."),
        Line(f"Three pips, deadly: {deadly} or more."),
    )
    return place.right, (Tip("Danger next round", "", lines), place)


def _draw_keys(canvas: Canvas, box: Rect, styles: Mapping[str, Style]) -> Rect:
    px, left = canvas.px, box.x
    roomy = box.width > px(240)
    size, font = px(24 if roomy else 19), canvas.font(12.5 if roomy else 11)
    for word, style in styles.items():
        swatch = Rect(left, box.centery - size // 2, size, size)
        canvas.surface.fill(_GROUND, swatch)
        canvas.surface.blit(overlays.swatch(size, style), swatch)
        at = swatch.right + px(4 if roomy else 2), box.centery
        left = canvas.text(word, at, font, theme.SOFT, "midleft").right + px(10 if roomy else 4)
    return Rect(box.x, box.y, left - box.x, box.height)
