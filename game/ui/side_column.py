"""The playing screen's right-hand column: the panel, the segments and the log."""

from functools import partial

from pygame import Rect

from game.engine.events import Noted
from game.engine.unit import Unit
from game.grid.squares import Square
from game.render import theme, tokens
from game.ui import viewpoints
from game.ui.aim import Aim
from game.ui.animation import Playback
from game.ui.canvas import Canvas
from game.ui.kept_part import KeptPart
from game.ui.log import as_seen_by, draw_link
from game.ui.panel import Panel
from game.ui.playing import Playing


class SideColumn:
    def __init__(self, play: Playing, panel: Panel) -> None:
        self._play, self._panel, self._kept = play, panel, KeptPart()
        goals = (objective.describe() for objective in play.scenario.objectives)
        told = filter(None, (play.scenario.summary, *goals))
        self._briefing = [Noted(text=text, rules=()) for text in told]

    def draw(
        self, canvas: Canvas, box: Rect, shown: Playback, aim: Aim | None, cursor: Square | None
    ) -> None:
        live, units = self._play.live, tokens.in_view(shown.seen) if cursor else []
        under = [unit for unit in units if cursor and unit.footprint.holds(cursor)]
        beneath = max(under, key=lambda unit: unit.standing, default=None)
        moment = shown, shown.seen, len(shown.told), shown.event, shown.busy
        asked = aim, live.unconfirmed, live.thinking, live.pondering, live.seating.catching_up
        draw = partial(self._draw, canvas, box, shown, aim, beneath)
        self._kept.draw(canvas, box, shown.side, (moment, asked, beneath), draw)

    def _draw(
        self, canvas: Canvas, box: Rect, shown: Playback, aim: Aim | None, beneath: Unit | None
    ) -> None:
        play, live, state = self._play, self._play.live, shown.seen
        room = self._panel.draw(canvas, box, shown, aim, beneath)
        present = live.playback
        told = live.chronicle.told(present.side, present.told)
        top = room.y + play.segments.draw(canvas, room, present, shown, told)
        playing = aim.unit if aim else state.units.get(state.active or "")
        heading = Rect(room.x, top, room.width, canvas.px(20))
        if live.is_spectacle and viewpoints.matter(play.scenario, present.told):
            label = f"{viewpoints.label(present.side)} (O)"
            place = heading.right - canvas.font(12).width(label), heading.centery
            draw_link(canvas, label, place, play.next_view)
        else:
            self._panel.draw_habit(canvas, heading, playing)
        canvas.text("LOG", heading.midleft, canvas.font(12, bold=True), theme.SOFT, "midleft")
        draw_link(canvas, "Replay", heading.move(canvas.px(40), 0).midleft, play.show_replay)
        top += canvas.px(26)
        record = as_seen_by(aim.unit.side if aim else None, shown.state, live.known(shown))
        rest = Rect(room.x, top, room.width, room.bottom - top)
        play.log.draw(canvas, rest, [*self._briefing, *record])
