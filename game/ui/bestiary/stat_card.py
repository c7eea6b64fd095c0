"""A kind's stat card, which scrolls."""

from collections.abc import Collection, Mapping, Sequence

from pygame import Rect

from game.engine.wording import capitalised
from game.errors import BadInput
from game.formats.granted import trait_texts
from game.formats.kinds import ActionCard, KindCard
from game.render import shapes, theme, tokens
from game.render.theme import Colour, Livery
from game.ui.bestiary.entries import Entries, Entry, hero
from game.ui.canvas import Canvas


def livery(name: str) -> Livery:
    return theme.livery("blue" if hero(name) else "red", ())


def nature(card: KindCard) -> str:
    return capitalised(" ".join(filter(None, (card.size, card.type))))


class StatCard:
    def __init__(self) -> None:
        self.box = Rect()
        self.offset = 0
        self._shown, self._height = "", 0
        self._traits: Mapping[str, str] = {}

    def draw(
        self, canvas: Canvas, box: Rect, entries: Entries, name: str, side: str = "", unit: str = ""
    ) -> None:
        """`name` is the kind's. Given a `unit`, its name heads the card."""
        px, entry, self.box = canvas.px, entries[name], box
        canvas.card(box, theme.PANEL, theme.RAISED)
        room = box.inflate(-px(48), -px(36))
        if isinstance(entry, BadInput):
            canvas.paragraph(str(entry), room, canvas.font(14), theme.RISK)
            return
        _draw_heading(canvas, room, entry, side, unit)
        body = Rect(room.x, room.y + px(80), room.width, room.height - px(80))
        if name != self._shown:
            self._shown, self.offset = name, 0
            self._traits = trait_texts(entries.house, entry.card)
        self.offset = max(0, min(self.offset, self._height - body.height))
        canvas.surface.set_clip(body)
        page = _Page(canvas, body.move(0, -self.offset))
        page.write(entry, self._traits)
        canvas.surface.set_clip(None)
        self._height = page.y - page.box.y
        canvas.scrollbar(body, self.offset, self._height)


def _draw_heading(canvas: Canvas, room: Rect, entry: Entry, side: str, unit: str) -> None:
    """A unit of a side wears its colour, and says nothing of being wholly played."""
    px, card = canvas.px, entry.card
    look = theme.livery(side, (side,)) if side else livery(card.name)
    picture = tokens.token_for(entry.token, look, 2 * px(32))
    shapes.stamp(canvas.surface, picture, (room.x + px(32), room.y + px(32)))
    left, most = room.x + px(80), room.width - px(80)
    name = " ".join(map(capitalised, card.name.split()))
    at, large = (left, room.y + px(2)), canvas.font(26, display=True)
    canvas.text(unit or name, at, large, theme.GOLD, most=most)
    y, font = room.y + px(40), canvas.font(14)
    played = f"{len(card.unplayed)} unplayed" if card.unplayed else "" if side else "Wholly played"
    colour = theme.RISK if card.unplayed else theme.GOOD
    end = canvas.text(played, (room.right, y), font, colour, "topright").x - px(12)
    facts = filter(None, (unit and name, nature(card), card.cr and f"Challenge {card.cr}"))
    canvas.text("  ·  ".join(facts), (left, y), font, theme.SOFT, most=end - left)


class _Page:
    def __init__(self, canvas: Canvas, box: Rect) -> None:
        self.canvas, self.box, self.y = canvas, box, box.y
        self._owners: Collection[str] = ()

    def write(self, entry: Entry, traits: Mapping[str, str]) -> None:
        card = entry.card
        self._owners = entry.owners
        speeds = {mode: f"{feet:g} ft" for mode, feet in card.speeds.items() if feet}
        figures = {"Hit points": card.hp, "Armour class": card.ac, **speeds}
        self._tiles({label: value for label, value in figures.items() if value is not None}, 19)
        self._tiles(entry.scores, 15)
        for label, text in entry.notes.items():
            self._note(label, text)
        if card.unplayed:
            self._heading("Unplayed", theme.RISK)
            self._text("; ".join(card.unplayed), theme.INK)
        self._actions(
            "Actions", [action for action in card.actions if action.name not in card.spells]
        )
        if traits:
            self._heading("Traits")
        for name, text in traits.items():
            self._entry(name, "", text)
        self._actions("Spells", [action for action in card.actions if action.name in card.spells])

    def _actions(self, heading: str, actions: Sequence[ActionCard]) -> None:
        if actions:
            self._heading(heading)
        for action in actions:
            self._entry(action.name, _terms(action), action.text)

    def _tiles(self, figures: Mapping[str, object], size: int) -> None:
        if not figures:
            return
        canvas, px = self.canvas, self.canvas.px
        pitch, height = (self.box.width + px(6)) / max(3, len(figures)), px(size + 34)
        for number, (label, value) in enumerate(figures.items()):
            tile = Rect(self.box.x + round(number * pitch), self.y, pitch - px(6), height)
            canvas.card(tile)
            top, foot = (tile.centerx, tile.y + px(6)), (tile.centerx, tile.bottom - px(5))
            canvas.text(label.upper(), top, canvas.font(10.5), theme.SOFT, "midtop", tile.width)
            font = canvas.font(size, bold=True)
            canvas.text(str(value), foot, font, theme.INK, "midbottom", tile.width)
        self.y += height + px(7)

    def _note(self, label: str, text: str) -> None:
        font, indent = self.canvas.font(13.5), self.canvas.px(104)
        self.canvas.text(label, (self.box.x, self.y), font, theme.SOFT)
        rest = Rect(self.box.x + indent, self.y, self.box.width - indent, 0)
        self.y = self.canvas.paragraph(self._plain(text), rest, font) + self.canvas.px(2)

    def _heading(self, text: str, colour: Colour = theme.GOLD) -> None:
        canvas, px = self.canvas, self.canvas.px
        at = self.box.x, self.y + px(10)
        used = canvas.text(text, at, canvas.font(16, display=True), colour)
        rule = Rect(used.right + px(10), used.centery, self.box.right - used.right - px(10), 1)
        canvas.surface.fill(theme.LINE, rule.clip(canvas.surface.get_clip()))
        self.y = used.bottom + px(4)

    def _entry(self, name: str, terms: str, text: str) -> None:
        canvas, box = self.canvas, self.box
        bold, small = canvas.font(14, bold=True), canvas.font(13)
        used = canvas.text(capitalised(name), (box.x, self.y), bold, most=box.width)
        most = box.right - used.right - canvas.px(16)
        canvas.text(terms, (box.right, used.centery), small, theme.LINK, "midright", most)
        self.y = used.bottom
        self._text(text, theme.SOFT)

    def _text(self, text: str, colour: Colour) -> None:
        if text:
            place = self.box.move(0, self.y - self.box.y)
            self.y = self.canvas.paragraph(self._plain(text), place, self.canvas.font(13.5), colour)
        self.y += self.canvas.px(7)

    def _plain(self, text: str) -> str:
        """On the ghoul's own card, "ghoul/bite" is just "bite"."""
        for owner in self._owners:
            text = text.replace(f"{owner}/", "")
        return text


def _terms(action: ActionCard) -> str:
    terms = (
        "" if action.attack is None else f"{action.attack:+} to hit",
        "" if action.dc is None else f"DC {action.dc}",
        f"{action.damage:g} damage" if action.damage else "",
        "" if action.cost == "action" else action.cost,
        action.uses,
    )
    return "  ·  ".join(filter(None, terms))
