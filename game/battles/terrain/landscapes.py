"""The landscapes. Each is a list of painting steps, and words to name its places with."""

from collections.abc import Callable
from typing import NamedTuple

from game.battles.terrain.buildings import Court, House, Inn, Plot, Ruin
from game.battles.terrain.courses import Lane, River, Roads
from game.battles.terrain.field import Field
from game.battles.terrain.halls import Halls
from game.battles.terrain.land import Border, Patch
from game.battles.terrain.things import Details, Scatter

Step = Callable[[Field], None]


class OneOf:
    def __init__(self, *steps: Step) -> None:
        self.steps = steps

    def __call__(self, field: Field) -> None:
        field.dice.choice(self.steps)(field)


class Landscape(NamedTuple):
    summary: str
    places: str
    """What a place of this kind is called, with commas between."""
    steps: tuple[Step, ...]
    floor: str = "grass"
    filler: str = "boulder"
    """For an open square that nobody could reach."""
    outdoors: bool = True
    starts: str = (
        "Alder Ash Badger Black Bracken Cold Crow Elder Fox Gallows Grey Hare Heron Kings Lark "
        "Monks Nettle Otter Raven Rush Thorn Wolf Wych"
    )
    endings: str = "by combe den field hope ley low mere stead ton wick"
    """A place is named with one start and one ending."""


_TREES = "undergrowth tree"
_BRIDGE = "road shallows deep wide_bridge"
_FORD = "road shallows riffles"
_SPAN = "road chasm wide_bridge"
_STORES = "barrel|crate"
_WATER_PLANTS = Details("reeds", 0.35, on="shallows"), Details("lilies", 0.2, on="shallows")
_MEADOW = Details("flowers", 0.06), Details("toadstools", 0.05, near="tree")
_IVY = Details("ivy", 0.25, on="wall")

ALL = {
    "river": Landscape(
        "A deep river, with bridges to hold and fords to wade.",
        "Ford, Bridge, Crossing, Water, Reach",
        (
            River(
                "shallows deep", "shallows", ((_BRIDGE, _FORD), (_BRIDGE, _FORD), (_FORD, _BRIDGE))
            ),
            Roads(),
            OneOf(
                Ruin(((5, 4), (4, 4)), (_STORES,)),
                Plot("roof|shingles", ((3, 2),), topping="chimney"),
                Patch("hill", (11, 15), feet=5),
            ),
            Border(_TREES),
            Patch(_TREES, (3, 6), ragged=True),
            Scatter("log|cart", (1, 1), "anywhere"),
            Scatter("boulder|stump", (1, 2), beside="rubble|mud"),
            Scatter("boulder", (1, 1), "anywhere"),
            *_WATER_PLANTS,
            *_MEADOW,
            _IVY,
        ),
    ),
    "village": Landscape(
        "Houses with doors to slip through, round a market square or an inn.",
        "Market, Green, Cross, End, Street",
        (
            OneOf(
                Court("cobbles", ((6, 5), (8, 5), (6, 7)), ("well|barrel", "crate|barrel")),
                Inn(((6, 5),), ("hearth", "round_table tableware", "stools")),
            ),
            Roads(),
            House(
                ((5, 4), (4, 4), (5, 3), (4, 3)),
                ("hearth", "round_table tableware", _STORES, "sacks|stools"),
                (1, 2),
            ),
            Lane(),
            Plot("field", ((4, 4), (5, 3), (4, 3)), fence=f"hedge|{_TREES}"),
            Plot("roof|shingles", ((3, 2), (4, 2), (3, 3)), (1, 2), topping="chimney"),
            Border(_TREES, 1.2),
            Plot("field", ((3, 2), (2, 3)), (0, 1)),
            Patch(_TREES, (3, 5), ragged=True),
            Scatter("cart|log", (1, 1), "anywhere"),
            Scatter(_STORES, (1, 2), beside="sacks|mud"),
            Scatter(_TREES, (1, 2), "anywhere"),
            Details("straw", 0.1, near="field"),
            *_MEADOW,
        ),
    ),
    "ruins": Landscape(
        "Broken walls and fallen stone, round the floor of an old temple.",
        "Abbey, Priory, Ruins, Temple, Minster",
        (
            Court("flagstones", ((8, 5), (6, 7), (6, 5)), ("pillar", "pillar|statue"), "dais"),
            Ruin(((7, 5), (6, 5), (7, 4), (6, 4)), ("urns|barrel", "sarcophagus|altar")),
            Roads(),
            Lane(),
            Ruin(((5, 4), (4, 4)), ("bones|sacks",), where="edge"),
            Plot("flagstones wall", ((3, 1), (1, 3), (1, 2), (2, 1)), (1, 2), spill="rubble"),
            Border(_TREES),
            Patch(_TREES, (3, 5), ragged=True),
            Scatter("pillar|boulder", (1, 2), "anywhere", beside="rubble"),
            _IVY,
            Details("paving", 0.25, near="flagstones"),
            *_MEADOW,
        ),
    ),
    "hills": Landscape(
        "A knoll to storm, among crags and lower slopes.",
        "Tor, Down, Heights, Knoll, Edge",
        (
            OneOf(
                Patch("hill", (20, 28), where="centre", feet=10, bare=True),
                Patch("hill", (24, 32), where="centre", feet=10, bare=True),
                Patch("hill", (36, 44), where="centre", feet=5, bare=True),
            ),
            Roads(),
            Patch("hill", (14, 20), feet=5, bare=True),
            Patch("cliff", (9, 14), (1, 2), "edge"),
            Border(_TREES, 1.3),
            Patch(_TREES, (3, 6), ragged=True),
            Scatter("boulder", (1, 2), "anywhere", beside="rubble"),
            Scatter(_TREES, (2, 2), "anywhere"),
            Scatter("boulder", (1, 2)),
            Scatter("log", (0, 1), "anywhere"),
            Details("pebbles", 0.4, near="cliff"),
            *_MEADOW,
        ),
    ),
    "gorge": Landscape(
        "A chasm, crossed by bridges and necks of rock, with high ground on each side.",
        "Gorge, Gap, Leap, Cleft, Ravine",
        (
            River("chasm", "", ((_SPAN, ""), ("", _SPAN))),
            Roads(),
            Patch("hill", (12, 18), where="inland", feet=10, bare=True),
            Patch("cliff", (9, 13), where="edge"),
            Border(_TREES),
            Patch(_TREES, (4, 8), (1, 2), ragged=True),
            Scatter("boulder|stump", (2, 2), beside="rubble"),
            Scatter("log|cart", (0, 1), "anywhere"),
            Details("pebbles", 0.3, near="chasm"),
            *_MEADOW,
        ),
    ),
    "marsh": Landscape(
        "Thick woods and deep pools, where the firm ground winds between them.",
        "Fen, Mire, Marsh, Carr, Wood",
        (
            OneOf(
                Patch("hill", (8, 10), where="centre", feet=5, bare=True),
                Court("", ((8, 5), (6, 7)), ("boulder|pillar", "boulder|pillar"), "paving"),
            ),
            Roads(),
            Patch("shallows", (28, 38), core="deep"),
            Patch("shallows", (10, 16), core="deep"),
            Border(_TREES, 2.2),
            Patch(_TREES, (4, 8), (2, 2), ragged=True),
            Scatter("log", (1, 1), "anywhere"),
            Scatter("boulder|stump", (1, 2), beside="mud"),
            Scatter("mud", (1, 2), "anywhere"),
            *_WATER_PLANTS,
            Details("reeds", 0.2, near="shallows"),
            *_MEADOW,
        ),
    ),
    "oasis": Landscape(
        "Open sand for a charge, with palms, pools and a shrine for cover.",
        "Oasis, Wells, Sands, Shrine, Springs",
        (
            Court("flagstones", ((6, 5), (8, 5)), ("pillar", "brazier|statue"), "dais", feet=5),
            Roads(),
            Lane(),
            Patch("shallows", (20, 28), core="deep", fringe="palm"),
            OneOf(Ruin(((6, 4), (5, 4)), ("urns",)), Patch("cliff", (9, 13))),
            Patch("cliff", (8, 11), where="edge"),
            Scatter("tent", (1, 1), "edge", beside="urns|crate"),
            Scatter("boulder", (1, 2), "anywhere", beside="rubble|bones"),
            Scatter("cactus|boulder", (2, 3), "anywhere"),
            Details("reeds", 0.3, on="shallows"),
            Details("scrub", 0.1),
            Details("pebbles", 0.05),
        ),
        floor="sand",
        starts="Az Bel Kar Mar Qas Sar Tam Zer",
        endings="abad akesh ara esh ira oun ud",
    ),
    "crypt": Landscape(
        "A pillared hall underground, and doors that lead round it through the tombs.",
        "Crypt, Barrow, Vault, Tombs, Undercroft",
        (
            Halls(
                ((8, 5), (8, 7), (10, 5), (8, 7)),
                ((5, 4), (4, 4), (5, 3), (4, 3), (3, 3), (4, 2)),
                (
                    ("effigy", "urns", "bones"),
                    ("sarcophagus", "sarcophagus", "bones|rubble"),
                    ("altar|statue", "urns|barrel", "rubble|bones"),
                ),
                flooded="pool",
            ),
            Scatter("rubble|bones", (1, 2), "anywhere"),
            Details("candles", 0.05, near="rock"),
            Details("pebbles", 0.04),
        ),
        floor="dungeon",
        filler="urns",
        outdoors=False,
    ),
    "cave": Landscape(
        "A frozen cavern, with ledges to shoot from, slick ice and a hoard in the middle.",
        "Cave, Hole, Cavern, Grotto, Deep",
        (
            Court("", ((4, 5),), (), "hoard"),
            Border("cavern", 1.5, solid=True),
            Patch("ledge", (10, 15), feet=10, snug=True),
            Patch("ice", (8, 12), ragged=True),
            Lane(round_prize=True),
            Patch("cavern", (8, 14), where="edge", ragged=True),
            OneOf(Patch("cavern", (4, 7), where="inland"), Patch("chasm", (5, 8), ragged=True)),
            Scatter("stalagmite", (1, 2), "anywhere", beside="rubble|bones"),
            Scatter("crystals|stalagmite", (2, 3), "anywhere"),
            Details("coins", 0.6, near="hoard"),
            Details("toadstools", 0.08, near="cavern"),
            Details("pebbles", 0.05),
        ),
        floor="cave",
        filler="cavern",
        outdoors=False,
    ),
}
