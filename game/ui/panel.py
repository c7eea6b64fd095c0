"""The side panel: whose turn it is, the unit's card, and its actions."""

from functools import partial

from pygame import Rect

from game.engine.events import Attacked
from game.engine.plurals import as_read
from game.engine.previews import Preview
from game.engine.scenario import side_name
from game.engine.unit import Unit
from game.engine.wording import capitalised
from game.render import shapes, theme, token_marks, tokens
from game.ui import actions, review, statuses, words
from game.ui.aim import Aim
from game.ui.animation import Playback
from game.ui.canvas import Act, Canvas
from game.ui.hand_over import asked_to
from game.ui.live_game import LiveGame
from game.ui.log import as_seen_by
from game.ui.segments import segment_shown
from game.ui.tooltip import Line, Tip
from game.ui.turn_strip import TurnStrip


class Panel:
    def __init__(self, live: LiveGame, show_result: Act, unpin: Act) -> None:
        self._live, self._show_result, self._unpin = live, show_result, unpin
        self.tip: tuple[Tip, Rect] | None = None
        """For whatever the pointer is over."""
        self.preview: Preview | None = None
        """What the button under the pointer would do."""
        self.pointed_at: Unit | None = None
        self._last_aim: Aim | None = None
        self._state = live.match.state
        self._strip = TurnStrip(live)

    def draw(
        self, canvas: Canvas, box: Rect, playback: Playback, aim: Aim | None, shown: Unit | None
    ) -> Rect:
        """Returns the room that is left for the log."""
        self.tip = self.preview = self.pointed_at = None
        state = self._state = playback.seen
        px, live = canvas.px, self._live
        self._last_aim = None if live.seating.catching_up else aim or self._last_aim
        canvas.surface.fill(theme.PANEL, box)
        room = box.inflate(-px(36), 0)
        active = aim.unit if aim else state.units.get(state.active or "")
        segment = segment_shown(playback) if playback is live.playback else state.segment
        auto = not aim and (live.computers_turn or live.seating.catching_up)
        self._draw_heading(canvas, Rect(box.x, 0, box.width, px(38)), aim, active, segment)
        strip = Rect(room.x, px(41), room.width, px(44))
        self.pointed_at = self._strip.draw(canvas, strip, state, active)
        last = state.units.get(self._last_aim.unit.name) if self._last_aim else None
        if unit := self.pointed_at or shown or active or last:
            self._draw_card(canvas, Rect(room.x, px(88), room.width, px(158)), unit)
        buttons = Rect(room.x, px(252), room.width, 4 * px(42))
        footer = Rect(room.x, buttons.bottom, room.width, px(34))
        if playback is not live.playback:
            text = f"Looking back at segment {state.segment}. Orders wait for the present."
            canvas.paragraph(text, buttons, canvas.font(14.5), theme.SOFT)
            canvas.button(footer, "Back to the present", self._unpin, key="Esc")
        elif state.outcome:
            canvas.paragraph(state.outcome.text, buttons, canvas.font(15))
            canvas.button(footer, "Show the result", self._show_result, key="Space", primary=True)
        elif live.unconfirmed:
            review.draw(canvas, buttons, footer, live, live.unconfirmed)
        elif self._last_aim and active and active.name == self._last_aim.unit.name and not auto:
            if hover := actions.draw(canvas, buttons, footer, self._live, self._last_aim):
                self.tip, self.preview = (hover.tip, hover.button), hover.preview
        else:
            # Another unit's buttons would be read as this one's.
            self._draw_commentary(canvas, buttons, playback)
        return Rect(room.x, footer.bottom + px(12), room.width, box.bottom - footer.bottom - px(18))

    def _draw_commentary(self, canvas: Canvas, box: Rect, playback: Playback) -> None:
        """What the board is showing, large enough to read while watching it."""
        so_far = [*self._live.known(playback), *filter(None, [playback.event])]
        told = as_seen_by(None, playback.state, so_far)
        now = next((event for event in reversed(told) if not (event.quiet or event.minor)), None)
        if isinstance(now, Attacked) and now is playback.event:
            text = f"{now.unit} attacks {now.target}…"  # The die has yet to land.
        else:
            text = as_read(now, canvas.plurals) if now else ""
        canvas.surface.set_clip(box)
        canvas.paragraph(text, box.move(0, canvas.px(4)), canvas.font(16))
        canvas.surface.set_clip(None)

    def _draw_heading(
        self, canvas: Canvas, box: Rect, aim: Aim | None, unit: Unit | None, segment: int
    ) -> None:
        outcome = self._state.outcome
        side = outcome.winner if outcome else unit.side if unit else None
        side = side or (None if segment else self._live.thinking)
        canvas.surface.fill(self._live.livery(side).colour if side else theme.RAISED, box)
        doing = "wins" if outcome else asked_to(aim.decision) if aim else "to play"
        if not outcome and side in self._live.computer_sides:
            doing = "(computer) is thinking…" if self._live.pondering else "(computer) is playing"
        clock = words.clock(self._live.scenario, self._state)
        clock = f"Round {self._state.round}, segment {segment}" if segment else clock
        idle = "A draw" if outcome else clock
        text = f"{side_name(side, 16)} {doing}" if side else idle
        if self._live.seating.catching_up:
            text = f"Since {side_name(self._live.playback.side or '', 12)} last played"
        font = canvas.font(17, display=True)
        canvas.text(text, box.center, font, theme.WHITE, "center", box.width - canvas.px(20))

    def _draw_card(self, canvas: Canvas, box: Rect, unit: Unit) -> None:
        px, look = canvas.px, self._live.livery(unit.side)
        card = self._live.scenario.rules.card(self._state, unit)
        canvas.card(box)
        room = box.inflate(-px(24), -px(18))
        picture = tokens.token_for(unit, look, px(22) * 2)
        shapes.stamp(canvas.surface, picture, (room.x + px(22), room.y + px(24)))
        left, most = room.x + px(54), room.width - px(54)
        font = canvas.largest_fitting(unit.name, most, (19, 16, 13), display=True)
        middle, small = room.y + canvas.font(19).height // 2, canvas.font(12.5)
        canvas.text(unit.name, (left, middle), font, theme.INK, "midleft", most)
        canvas.text(card.subtitle, (left, room.y + px(27)), small, theme.SOFT, most=most)
        y = room.y + px(52)
        width = (room.width + px(14)) // len(card.gauges) - px(14)
        for number, gauge in enumerate(card.gauges):
            x, share = room.x + number * (width + px(14)), gauge.value / (gauge.most or 1)
            value = canvas.text(gauge.text, (x + width, y), small, anchor="topright")
            canvas.text(gauge.label, (x, y), small, theme.SOFT, most=width - value.width - px(4))
            colour = theme.GOLD if number else token_marks.health_colour(share)
            canvas.meter(Rect(x, y + px(20), width, px(6)), share, colour)
        canvas.text(card.facts, (room.x, y + px(34)), small, theme.SOFT, most=room.width)
        ink = theme.GOLD if unit.conditions else theme.SOFT
        acted = "has acted" if tokens.has_acted(unit) and unit.standing else ""
        facts = acted, words.height(self._live.scenario, unit), card.status
        status = capitalised(", ".join(filter(None, facts)))
        canvas.text(status, (room.x, y + px(52)), small, ink, most=room.width)
        scenario = self._live.scenario
        self._draw_latest_status(canvas, Rect(room.x, y + px(70), room.width, 0), unit)
        lines = {card.subtitle: most, card.facts: room.width, status: room.width}
        cut_short = any(small.width(text) > width for text, width in lines.items())
        lasting = statuses.lines(scenario, self._state, unit)
        if (cut_short or lasting) and (canvas.spot("Card", box) or self.pointed_at):
            whole = map(Line, lines) if cut_short else ()
            self.tip = Tip(unit.name, "", (*whole, *lasting)), box

    def _draw_latest_status(self, canvas: Canvas, box: Rect, unit: Unit) -> None:
        """With its source and its end. The card's tooltip has the others."""
        font, told = canvas.font(12.5), statuses.told(self._live.scenario, self._state, unit)
        lasting = [text for status, text in told.items() if len(text) > len(status.label)]
        if lasting:
            others = f"+{len(lasting) - 1}" if lasting[1:] else ""
            count = canvas.text(others, box.topright, font, theme.LINK, "topright")
            most = count.x - box.x - canvas.px(4)
            canvas.text(lasting[0], box.topleft, font, theme.GOLD, most=most)

    def draw_habit(self, canvas: Canvas, box: Rect, active: Unit | None) -> None:
        font = canvas.font(12)
        if active and active.side != self._live.playback.side:
            return
        if active and self._live.scenario.system.reactions:
            text = f"{side_name(active.side, 12)}'s reactions: {self._live.habits[active.side]}"
            text = font.fit(text, box.width * 0.8)
            spot = Rect(box.right - font.width(text), box.y, font.width(text), box.height)
            hovered = canvas.spot("Reactions", spot, partial(self._live.next_habit, active.side))
            if hovered:
                about = "Click, or press A: ask about reactions, always take them, or never."
                self.tip = Tip("Reactions", "", (Line(about),)), spot
            canvas.text(text, box.midright, font, theme.INK if hovered else theme.LINK, "midright")
