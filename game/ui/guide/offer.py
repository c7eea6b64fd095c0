"""The menu's offer of the guided fight, which it makes once."""

from functools import partial

from pygame import Rect

from game.render import theme
from game.ui import preferences
from game.ui.canvas import Canvas
from game.ui.menu_entries import FIRST_FIGHT
from game.ui.screen import Shell


class GuideOffer:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.is_up = not preferences.current().guide_offered

    def close(self) -> None:
        self.is_up = False

    def draw(self, canvas: Canvas, room: Rect) -> Rect:
        """Across the top of `room`. Returns what is left of it."""
        if not self.is_up:
            return room
        if not preferences.current().guide_offered:
            preferences.change(guide_offered=True)
        px = canvas.px
        box = Rect(room.topleft, (room.width, px(64)))
        canvas.card(box, theme.mix(theme.PANEL, theme.GOLD, 0.12), theme.GOLD, 1.5)
        later = Rect(0, 0, px(116), px(36)).move_to(midright=(box.right - px(14), box.centery))
        canvas.button(later, "Not now", self.close, key="Esc")
        start = Rect(0, 0, px(140), px(36)).move_to(midright=(later.x - px(8), box.centery))
        act = partial(FIRST_FIGHT.open, self._shell)
        canvas.button(start, "Show me", act, key=FIRST_FIGHT.key, primary=True)
        x, most = box.x + px(18), start.x - box.x - px(30)
        title = canvas.text("New here?", (x, box.y + px(8)), canvas.font(19, display=True))
        about = "Learn by playing a short fight, with a coach. It takes five minutes."
        canvas.text(about, (x, title.bottom), canvas.font(13.5), theme.SOFT, most=most)
        return Rect(room.x, box.bottom + px(8), room.width, room.bottom - box.bottom - px(8))
