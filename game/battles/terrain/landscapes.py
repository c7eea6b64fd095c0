"""The landscapes. Each is a list of painting steps, and words to name its places with."""

from collections.abc import Callable
from typing import NamedTuple

from game.battles.terrain.field import Field
from game.battles.terrain.land import Border, Patch, River, Roads
from game.battles.terrain.things import Details, Scatter


class Landscape(NamedTuple):
    summary: str
    places: str
    """What a place of this kind is called, with commas between."""
    steps: tuple[Callable[[Field], None], ...]
    floor: str = "grass"
    filler: str = "boulder"
    """For an open square that nobody could reach."""
    outdoors: bool = True


_TREES = "undergrowth tree"
_BRIDGE = "road shallows deep bridge_across"
_FORD = "road shallows riffles"
_WATER_PLANTS = (
    Details("reeds", 0.3, on="shallows"),
    Details("lilies", 0.15, on="shallows"),
)

ALL = {
    "river": Landscape(
        "A deep river, with a bridge to hold and fords to wade.",
        "Ford, Bridge, Crossing, Water, Reach",
        (
            River("shallows deep", "shallows", ((_BRIDGE, _FORD), (_FORD, _BRIDGE))),
            Roads(),
            Border(_TREES),
            Patch(_TREES, (3, 6), ragged=True),
            Scatter("log|cart", (0, 1)),
            Scatter("boulder|stump", (1, 2)),
            *_WATER_PLANTS,
        ),
    ),
    "marsh": Landscape(
        "Thick woods and black pools, where the firm ground winds between them.",
        "Fen, Mire, Marsh, Carr, Wood",
        (
            Roads(),
            Patch("shallows", (20, 28), core="deep"),
            Patch("shallows", (6, 10)),
            Border(_TREES, 2.2),
            Patch(_TREES, (4, 8), (2, 2), ragged=True),
            Scatter("log", (1, 1)),
            Scatter("boulder|stump", (1, 2), beside="mud"),
            *_WATER_PLANTS,
            Details("toadstools", 0.15, near="tree"),
        ),
    ),
}
