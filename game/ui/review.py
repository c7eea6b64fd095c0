"""A side's secret orders, shown once more before the seat passes or the round is played."""

from pygame import Rect

from game.engine.events import Declared
from game.engine.previews import Preview
from game.render import theme
from game.ui.canvas import Canvas
from game.ui.live_game import LiveGame


def draw(canvas: Canvas, box: Rect, footer: Rect, live: LiveGame, last: Preview) -> None:
    px, font, state = canvas.px, canvas.font(13), live.match.state
    side = state.units[last.order.unit].side
    given = {
        event.unit: event.text
        for event in live.match.events
        if isinstance(event, Declared)
        and event.unit in state.intents
        and state.units[event.unit].side == side
    }
    lines = [*given.values(), f"{last.order.unit}: {last.title}."]
    change = Rect(box.x, box.bottom - px(35), box.width, px(28))
    y = canvas.text("ORDERS", box.topleft, canvas.font(12, bold=True), theme.SOFT).bottom
    fitting = (change.y - y) // font.height
    if len(lines) > fitting:
        lines = [f"{len(lines) - fitting + 1} more are in the log.", *lines[1 - fitting :]]
    for line in lines:
        y = canvas.text(line, (box.x, y), font, most=box.width).bottom
    canvas.button(change, "Change the last", live.drop_unconfirmed, key="Esc")
    canvas.button(footer, "Confirm orders", live.confirm, key="Space", primary=True)
