"""The colours, and the look of each side."""

from collections.abc import Sequence
from typing import NamedTuple

from game.grid.terrain import Terrain

Colour = tuple[int, int, int]

NIGHT = (18, 20, 27)
PANEL = (27, 30, 39)
RAISED = (39, 44, 57)
HOVER = (54, 61, 79)
LINE = (78, 88, 112)
INK = (240, 235, 220)
SOFT = (163, 170, 186)
FAINT = (116, 123, 140)
GOLD = (243, 194, 80)
LINK = (132, 180, 250)
GOOD = (143, 209, 122)
RISK = (255, 146, 120)
REACH = (30, 100, 225)
THREAT = (200, 52, 30)
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)

TONES = {"plain": INK, "good": GOOD, "risk": RISK}
PLAN_COLOURS = dict.fromkeys(Terrain, (92, 92, 96)) | {
    Terrain.OPEN: (150, 164, 118),
    Terrain.WALL: (48, 48, 56),
    Terrain.OBSTACLE: (112, 92, 72),
    Terrain.DIFFICULT: (196, 170, 96),
    Terrain.WATER: (72, 116, 150),
    Terrain.WOODS: (58, 110, 62),
    Terrain.ROAD: (196, 174, 138),
    Terrain.GAP: (14, 14, 18),
    Terrain.CLIMB: (136, 124, 112),
    Terrain.LADDER: (164, 122, 70),
    Terrain.WEB: (214, 214, 222),
}


class Livery(NamedTuple):
    """Sides differ in shape as well as colour, so that nobody needs to tell the colours apart."""

    colour: Colour
    corners: int
    """Of its tokens; 0 is round."""

    @property
    def light(self) -> Colour:
        """For text on a dark ground."""
        return mix(self.colour, WHITE, 0.45)


LIVERIES = {
    "blue": Livery((48, 110, 200), 0),
    "red": Livery((200, 72, 44), 8),
    "green": Livery((38, 132, 84), 4),
    "purple": Livery((134, 76, 180), 6),
    "yellow": Livery((176, 128, 16), 5),
    "black": Livery((62, 66, 78), 7),
}


def livery(side: str, sides: Sequence[str]) -> Livery:
    """A side named for a colour wears it. The others share out the rest."""
    if side in LIVERIES:
        return LIVERIES[side]
    spare = [look for name, look in LIVERIES.items() if name not in sides] or [*LIVERIES.values()]
    return spare[[other for other in sides if other not in LIVERIES].index(side) % len(spare)]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
