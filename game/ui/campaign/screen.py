"""One run of a campaign: its road of battles, its story, and its company."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

import pygame
from pygame import Rect
from pygame.event import Event

from game.ai.difficulties import BY_TACTIC
from game.campaigns.bonuses import rule_id
from game.lab.problems import listed
from game.render import theme
from game.ui import saves, tooltip
from game.ui.buttons import Button, press
from game.ui.campaign.choosing import Choosing, GivingUp
from game.ui.campaign.medals import draw_medal
from game.ui.campaign.ongoing import Ongoing, unreadable_run
from game.ui.campaign.pages import page_of
from game.ui.campaign.road import draw_road
from game.ui.campaign.roster import draw_roster
from game.ui.canvas import Canvas
from game.ui.keyboard import key_name
from game.ui.keys import CAMPAIGN_KEYS, KeysDialog
from game.ui.pictures import Pictures
from game.ui.rulebook import RulebookDialog
from game.ui.screen import Shell
from game.ui.scrolling import Scroller
from game.ui.tooltip import Line, Tip

_MEDAL_PITCH = 40
_SCROLLS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


def show_campaign(shell: Shell, path: Path) -> None:
    shell.show_screen(CampaignScreen(shell, Ongoing.of_campaign(path)))
    if why := unreadable_run():
        shell.tell(f"A saved run cannot be read, and is left as it is. {why}", trouble=True)


def draw_heading(
    canvas: Canvas, room: Rect, title: str, buttons: Sequence[Button]
) -> dict[str, Rect]:
    """Returns where each button is, by its key."""
    px, right, places = canvas.px, room.right, {}
    for button in reversed(buttons):
        width = canvas.button_width(button.label, button.key)
        places[button.key] = Rect(right - width, room.y + px(4), width, px(32))
        button.draw(canvas, places[button.key])
        right -= width + px(8)
    font = canvas.font(30, display=True)
    canvas.text(title, room.topleft, font, theme.GOLD, most=right - room.x)
    return places


def room_in(canvas: Canvas) -> Rect:
    most = Rect(0, 0, canvas.px(1400), canvas.px(860)).move_to(center=canvas.box.center)
    return canvas.box.inflate(-canvas.px(48), -canvas.px(36)).clip(most)


class CampaignScreen:
    def __init__(self, shell: Shell, ongoing: Ongoing) -> None:
        self._shell, self.ongoing = shell, ongoing
        self._pictures, self._roster = Pictures(), Scroller()
        self._over_roster = False
        self._turn_the_page()
        if lost := ongoing.progress.lost:
            shell.tell(
                f"This run has fought {listed(lost)}, which {ongoing.campaign.path.name} no longer "
                "has. Those results are kept, and count again if the battles come back.",
                trouble=True,
            )

    def _turn_the_page(self) -> None:
        self.page, self._scrolled = page_of(self.ongoing), 0

    @property
    def _buttons(self) -> list[Button]:
        ongoing, shell, buttons = self.ongoing, self._shell, []
        if not ongoing.progress.is_over:
            label = f"Difficulty: {ongoing.difficulty.name}"
            buttons.append(Button(label, self._next_difficulty, "D"))
        if ongoing.path:
            buttons.append(Button("New run", self._new_run, "N"))
        keys = Button("Keys", lambda: shell.show_dialog(KeysDialog(shell, CAMPAIGN_KEYS)), "?")
        return [*buttons, keys, Button("Campaigns", self._leave, "Esc")]

    @property
    def _actions(self) -> list[Button]:
        """Those at the foot of the page."""
        ongoing, shell, actions = self.ongoing, self._shell, []
        if ongoing.unseen_result:
            return [Button("Go on", self._read_on, "Enter")]
        if ongoing.progress.is_over:
            return [Button("All campaigns", self._leave, "Enter")]
        if ongoing.campaign.battles[ongoing.progress.battle].rule:
            actions.append(Button("The rule", self._show_rule, "B"))
        if ongoing.saved:
            ask = partial(shell.show_dialog, GivingUp(shell, self._give_up))
            onward = f"Continue: {saves.summary(ongoing.saved).clock}"
            return [*actions, Button("Give up", ask, "G"), Button(onward, self._fight, "Enter")]
        if ongoing.chooser:
            return [*actions, Button("Choose improvements", self._choose, "Enter")]
        return [*actions, Button("To battle", self._fight, "Enter")]

    def _leave(self) -> None:
        # By name, since the list opens this screen.
        self._shell.show_screen(resolve_name("game.ui.campaign.shelf:Shelf")(self._shell))

    def _new_run(self) -> None:
        fresh = Ongoing(self.ongoing.opened, None)
        fresh.change(tactic=self.ongoing.tactic)
        self._shell.show_screen(CampaignScreen(self._shell, fresh))
        self._shell.tell("A new run. The other is kept, in the list of campaigns.")

    def _next_difficulty(self) -> None:
        tactics = list(BY_TACTIC)
        self.ongoing.change(tactic=tactics[(tactics.index(self.ongoing.tactic) + 1) % len(tactics)])
        level = self.ongoing.difficulty
        self._turn_the_page()
        when = " The battle that is under way stays as it is." if self.ongoing.saved else ""
        self._shell.tell(f"{level.name}. {level.about}{when}")

    def _show_rule(self) -> None:
        ongoing = self.ongoing
        rule = rule_id(ongoing.scenario, ongoing.campaign.battles[ongoing.progress.battle].rule)
        # The system as it comes, since the battle's own book tells of its traps and creatures.
        system = ongoing.opened.sites[ongoing.progress.battle].parts.house.system
        self._shell.show_dialog(RulebookDialog(self._shell, system, rule))

    def _read_on(self) -> None:
        self.ongoing.change(debriefed=self.ongoing.run.fought)
        self._turn_the_page()
        self._shell.ignore_repeats()
        if not self.ongoing.progress.is_over:
            self._choose()

    def _choose(self) -> None:
        if soldier := self.ongoing.chooser:
            dialog = Choosing(self._shell, self.ongoing, soldier, self._turn_the_page)
            self._shell.show_dialog(dialog)

    def _give_up(self) -> None:
        self.ongoing.give_up()
        self._turn_the_page()

    def _fight(self) -> None:
        ongoing, fought = self.ongoing, self.ongoing.run.fought
        ongoing.refresh()
        if ongoing.run.fought != fought:
            self._turn_the_page()
            self._shell.tell("This run has gone on in another window.")
        elif ongoing.saved:
            self._shell.open_file(ongoing.saved.path)
        else:
            self._shell.play(ongoing.next_match())

    def tick(self, seconds: float) -> bool:
        return self._pictures.tick()

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and not self._over_roster:
            self._scrolled -= 2 * event.y
        elif event.type != pygame.KEYDOWN or event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._roster.handle(event)
        elif event.key in _SCROLLS:
            self._scrolled += 2 * _SCROLLS[event.key]
        else:
            press((*self._buttons, *self._actions), key_name(event))

    def draw(self, canvas: Canvas) -> None:
        px, room, ongoing = canvas.px, room_in(canvas), self.ongoing
        places = draw_heading(canvas, room, ongoing.campaign.title, self._buttons)
        road = Rect(room.x, room.y + px(58), room.width, px(86))
        body = Rect(room.x, road.bottom + px(10), room.width, room.bottom - road.bottom - px(10))
        roster = body.move_to(width=px(324), right=body.right)
        self._over_roster = bool(canvas.pointer and roster.collidepoint(canvas.pointer))
        self._draw_page(canvas, body.move_to(width=body.width - roster.width - px(14), x=body.x))
        tip = draw_road(canvas, road, ongoing, self.page.battle)
        if pointed := draw_roster(canvas, roster, ongoing, self._roster):
            about, card = pointed
            beside = Rect(card.topleft, tooltip.size_of(canvas, about)).move_to(
                right=card.x - px(8)
            )
            tooltip.draw(canvas, about, beside.clamp(canvas.box))
        if "D" in places and canvas.pointer and places["D"].collidepoint(canvas.pointer):
            level = ongoing.difficulty
            tip = Tip(level.name, "", (Line(level.about),)), places["D"]
        if tip:
            tooltip.show(canvas, *tip, canvas.box)

    def _draw_page(self, canvas: Canvas, box: Rect) -> None:
        px, page = canvas.px, self.page
        canvas.card(box, theme.PANEL)
        room = box.inflate(-px(36), -px(36))
        left = Rect(room.topleft, (room.width * 0.45, room.height))
        self._draw_medals(canvas, left)
        words = Rect(left.right + px(22), room.y, room.width - left.width - px(22), room.height)
        small, large = canvas.font(11.5, bold=True), canvas.font(27, display=True)
        above = page.above.upper()
        y = canvas.text(above, words.topleft, small, theme.SOFT, most=words.width).bottom
        y = canvas.text(page.title, (words.x, y), large, page.colour, most=words.width).bottom
        foot = Rect(words.x, words.bottom - px(40), words.width, px(40))
        self._draw_passages(canvas, Rect(words.x, y + px(4), words.width, foot.y - y - px(12)))
        x = foot.x
        for button in self._actions:
            primary = button.key == "Enter"
            width = foot.right - x if primary else canvas.button_width(button.label, button.key)
            button.draw(canvas, Rect(x, foot.y, width, foot.height), primary=primary)
            x += width + px(8)

    def _draw_medals(self, canvas: Canvas, box: Rect) -> None:
        """Under the picture."""
        px, page = canvas.px, self.page
        medals = page.medals[-7:]
        below = px(36) + px(_MEDAL_PITCH) * len(medals) if medals else 0
        board = page.scenario.board
        height = box.width * max(0.5, board.height / board.width)
        picture = Rect(box.topleft, (box.width, min(box.height - below, height)))
        self._pictures.draw(canvas, picture, page.scenario)
        if medals:
            at, font = (box.x, picture.bottom + px(14)), canvas.font(11.5, bold=True)
            canvas.text(page.medals_heading.upper(), at, font, theme.SOFT)
        for number, medal in enumerate(medals):
            y, x = picture.bottom + px(36) + number * px(_MEDAL_PITCH), box.x + px(40)
            draw_medal(canvas, (box.x + px(15), y + px(19)), 32, won=medal.won)
            ink, most = theme.GOLD if medal.won else theme.INK, box.right - x
            y = canvas.text(medal.name, (x, y), canvas.font(14, bold=True), ink, most=most).bottom
            canvas.text(medal.text, (x, y - px(1)), canvas.font(13), theme.SOFT, most=most)

    def _draw_passages(self, canvas: Canvas, box: Rect) -> None:
        """In the largest type at which they fit; or else in the smallest, to be scrolled."""
        px = canvas.px
        for size in 16, 15, 14, 13.5:
            lines, y = [], 0
            for passage in self.page.passages:
                font = canvas.font(11.5, bold=True) if passage.heading else canvas.font(size)
                text = passage.text.upper() if passage.heading else passage.text
                y += px(5) * passage.heading
                for line in font.wrap(text, box.width):
                    lines.append((y, line, font, theme.SOFT if passage.heading else passage.colour))
                    y += font.height
                y += px(2 if passage.heading else 7)
            if (total := y - px(7)) <= box.height:
                break
        notch = canvas.font(size).height
        self._scrolled = max(0, min(self._scrolled, math.ceil((total - box.height) / notch)))
        offset = min(self._scrolled * notch, max(0, total - box.height))
        canvas.scrollbar(box, offset, total)
        canvas.surface.set_clip(box.inflate(px(8), 0))
        for y, line, font, colour in lines:
            if -font.height < y - offset < box.height:
                canvas.text(line, (box.x, box.y + y - offset), font, colour)
        canvas.surface.set_clip(None)
