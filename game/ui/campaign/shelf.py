"""The bundled campaigns as pictures, and every run of any campaign."""

from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.ai.difficulties import BY_TACTIC
from game.campaigns import store
from game.campaigns.campaign import Campaign, read_campaign
from game.campaigns.company import Site, Soldier
from game.campaigns.run import Progress, progress
from game.engine.scenario import Scenario
from game.errors import BadInput
from game.formats.files import printable
from game.formats.locating import bundled_campaigns
from game.render import theme
from game.ui import menu_tools
from game.ui.buttons import Button, press
from game.ui.campaign.medals import draw_medal
from game.ui.campaign.ongoing import Ongoing, folder, latest_run, missing
from game.ui.campaign.screen import (
    CampaignScreen,
    draw_heading,
    room_in,
    show_campaign,
)
from game.ui.canvas import Act, Canvas
from game.ui.keyboard import ENTER, key_name
from game.ui.pictures import Pictures
from game.ui.saves import SavedGame
from game.ui.screen import Shell
from game.ui.scrolling import Scroller

_PITCH = 56
_LEAST_ROWS = 3
"""The pictures shrink to leave room for so many runs."""
_MOVES = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}


class Row(NamedTuple):
    path: Path
    title: str
    about: str
    """How far the run has got; or why it does not open."""
    when: str
    damaged: bool = False


class Shelf:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._campaigns = [_bundled(path) for path in bundled_campaigns().values()]
        self._campaigns.sort(key=lambda campaign: campaign.rules)
        self._latest = {campaign: _latest(campaign) for campaign in self._campaigns}
        self.rows = [_row(path) for path in store.run_files(folder())]
        self._acts: list[Act] = [
            partial(show_campaign, shell, campaign.path) for campaign in self._campaigns
        ]
        self._acts += [partial(self._open_run, row.path) for row in self.rows]
        self._focus, self._scroller, self._pictures = 0, Scroller(), Pictures()
        self._buttons = (
            Button("Open a campaign file", partial(menu_tools.browse, shell), "O"),
            Button("Menu", shell.show_menu, "Esc"),
        )

    def _open_run(self, path: Path) -> None:
        self._shell.show_screen(CampaignScreen(self._shell, Ongoing.of_run(path)))

    def tick(self, seconds: float) -> bool:
        return self._pictures.tick()

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            self._scroller.handle(event)
        elif event.key in ENTER:
            self._acts[self._focus]()
        elif event.key in _MOVES:
            self._focus = max(0, min(self._focus + _MOVES[event.key], len(self._acts) - 1))
            self._scroller.reveal(max(0, self._focus - len(self._campaigns)))
        else:
            press(self._buttons, key_name(event))

    def draw(self, canvas: Canvas) -> None:
        px, room = canvas.px, room_in(canvas)
        draw_heading(canvas, room, "Campaigns", self._buttons)
        below = px(36) + px(_PITCH) * min(_LEAST_ROWS, len(self.rows)) if self.rows else 0
        top, bottom = room.y + px(58), room.bottom - below
        pitch = (room.width + px(18)) // len(self._campaigns)
        height = min(bottom - top, round(pitch * 0.58) + px(162))
        rows = Rect(room.x, top + height + px(36), room.width, 0)
        rows.height = room.bottom - rows.y
        for number, campaign in enumerate(self._campaigns):
            box = Rect(room.x + number * pitch, top, pitch - px(18), height)
            self._draw_campaign(canvas, self._frame(canvas, campaign.title, box, number), campaign)
        if self.rows:
            font = canvas.font(11.5, bold=True)
            canvas.text("YOUR RUNS", (rows.x, rows.y - px(4)), font, theme.SOFT, "bottomleft")
        for number, box in self._scroller.rows(canvas, rows, len(self.rows), px(_PITCH)):
            row, box = self.rows[number], box.inflate(0, -px(6))
            self._frame(canvas, row.path.stem, box, len(self._campaigns) + number)
            _draw_row(canvas, box.inflate(-px(28), -px(10)), row)

    def _frame(self, canvas: Canvas, name: str, box: Rect, number: int) -> Rect:
        hovered = canvas.spot(name, box, self._acts[number])
        rim = theme.GOLD if number == self._focus else theme.SOFT if hovered else theme.RAISED
        canvas.card(box, theme.RAISED if hovered else theme.PANEL, rim, 2)
        return box

    def _draw_campaign(self, canvas: Canvas, box: Rect, campaign: Campaign) -> None:
        px, now = canvas.px, self._latest[campaign]
        scenario = _scene(campaign, now.results[-1].battle if now.is_over else now.battle)
        picture = box.inflate(-px(16), -px(16))
        picture.height -= px(146)
        self._pictures.draw(canvas, picture, scenario)
        words = Rect(box.x + px(20), picture.bottom + px(8), box.width - px(40), px(134))
        y = canvas.text(campaign.title, words.topleft, canvas.font(26, display=True)).bottom
        about = f"{scenario.system.title} rules  ·  {len(campaign.road)} battles"
        y = canvas.text(about, (words.x, y), canvas.font(13.5), theme.GOLD).bottom + px(4)
        canvas.paragraph(campaign.summary, words.move_to(y=y), canvas.font(14), theme.SOFT)
        foot, font = words.bottom - px(13), canvas.font(14, bold=True)
        state = _how_far(campaign, now) if now.results else "Begin"
        canvas.text(state, (words.x, foot), font, anchor="midleft")
        medals = f"{now.medal_count} of {now.medals_offered(campaign)}"
        count = canvas.text(medals, (words.right, foot), font, theme.GOLD, "midright")
        draw_medal(canvas, (count.x - px(18), foot), 26, won=bool(now.medal_count))


def _draw_row(canvas: Canvas, room: Rect, row: Row) -> None:
    small = canvas.font(13)
    when = canvas.text(row.when, room.topright, small, theme.SOFT, "topright")
    canvas.text(row.title, room.topleft, canvas.font(15, bold=True), most=when.x - room.x)
    ink = theme.RISK if row.damaged else theme.SOFT
    canvas.text(row.about, room.bottomleft, small, ink, "bottomleft", room.width)


_bundled = cache(read_campaign)


@cache
def _scene(campaign: Campaign, battle: str) -> Scenario:
    company = list(map(Soldier, campaign.present(battle)))
    return Site(campaign, campaign.battles[battle]).drawn_up(company).scenario


def _latest(campaign: Campaign) -> Progress:
    path = latest_run(campaign)
    return progress(campaign, store.read_run(path).log if path else ())


def _how_far(campaign: Campaign, now: Progress) -> str:
    if now.is_over:
        return "Won" if now.is_won else "Lost"
    road, battle = campaign.road, campaign.battles[now.battle]
    return f"Battle {road.index(battle) + 1} of {len(road)}" if battle in road else "On a detour"


def _row(path: Path) -> Row:
    saved, title = SavedGame.at(path), path.name
    when = saved.when if saved else ""
    try:
        run = store.read_run(path)
        title = printable(run.title)
        if why := missing(run):
            raise BadInput(why)
        campaign = read_campaign(run.source)
    except BadInput as error:
        return Row(path, title, printable(str(error).removeprefix(f"{path}: ")), when, damaged=True)
    now, level = progress(campaign, run.log), BY_TACTIC.get(run.tactic)
    medals = f"{now.medal_count} of {now.medals_offered(campaign)} medals"
    facts = _how_far(campaign, now), medals, level.name if level else ""
    return Row(path, title, "  ·  ".join(filter(None, facts)), when)
