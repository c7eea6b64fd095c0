"""A dragon's lair with ledges and a crevasse, under fifth edition."""

from game.render.layout import Layout, Mark, Unit
from tools.art.encounters.parts import lights

LAIR = Layout(
    name="lair",
    title="The Rime Hoard",
    summary="A white dragon lies on its gold, twenty feet up and beyond a crevasse. "
    "Spread out before it breathes, and mind the edge.",
    square="5 ft",
    outdoors=False,
    rules={"rules": "srd5", "computer": "red", "lighting": "dim"},
    plan="""
        CCCCKKKKKKCvvCCCKKKKKKKK ########################
        CCCCKKLLLLCvv,CCKKLLLKKK ######&...#...####&g.###
        CCCCKLLLLL,,v,,,LLLgggKK #####.....%.........g.##
        CCC,,,LLL,,,vv,,LLggggLK ###a.=.................#
        CC,,,,,,,,,,,,,,LLggggLK ##............===.....$#
        CC,,,,,,,,,,vv,,,LLggLLK ##.....a..........g...g#
        C,,,,,,,,,,vvv,,,,LLLLKK #........n....&...g.g&##
        ,,,,,,,,,,,vv,,III,,,,CC ...................g..##
        ,,,,,,,,,,,,,,IIII,,,,,C ......&..............n.#
        ,,,,,,,,,,,,,,IIII,,,,,C ..................rrr..#
        C,,,,,II,,,vv,,,,,,,,,,C #&.............a..rrr..#
        CC,,,,III,,vvv,,,,,LLLKK ##....................##
        CCC,,,,II,,,vv,,,,LLLLKK ###a......&......=....##
        CCCC,,,,,,,,vvv,,,LLLKKK ####.%..a..........n&###
        CCCCCCC,,CCCCvvCCKKKKKKK #######&.####..#########
    """,
    sides={
        "blue": [
            Unit("Ada", "fighter 5", "E9"),
            Unit("Hild", "barbarian 5", "E6"),
            Unit("Cato", "wizard 5", "A9"),
            Unit("Isolde", "cleric 5", "E12", more={"without": "turn undead"}),
        ],
        "red": [
            Unit("Hoarfrost", "young white dragon", "T4:U5", more={"hp": 165}),
            Unit("Skit", "kobold", "J2"),
            Unit("Yip", "kobold", "T13"),
            Unit("Nib", "kobold", "R4"),
            Unit("Hail", "white dragon wyrmling", "L3", more={"wave": "the brood"}),
            Unit("Sleet", "white dragon wyrmling", "O13", more={"wave": "the brood"}),
        ],
    },
    ground=[
        *((at, {"level": 5}) for at in ("F4", "O5", "R13")),
        *(
            (at, {"level": 10})
            for at in ("G2:J2", "F3:J3", "G4:I4", "P5", "T12:V12", "S13:V13", "S14:U14")
        ),
        *((at, {"level": 20}) for at in ("S2:U2", "Q3:V3", "Q4:W4", "R5:W6", "S7:V7")),
        ("Q5", {"level": 15}),
    ],
    marks={
        "Lights": [
            *lights(
                "glow",
                "G2 S2 V7 O7 G9 B11 K13 H15 U14",
                bright="5 ft",
                dim="5 ft",
                colour="#8fdcff",
            ),
            *lights("glow", "U4", bright="15 ft", dim="5 ft"),
        ],
        "Triggers and notes": [
            Mark(
                "trigger",
                "M5",
                {
                    "side": "blue",
                    "dc": 12,
                    "say": "The crust of snow gives way.",
                    "steps": '{ save = "dexterity", dc = 12, fail = [{ apply = "prone" }] }, '
                    '{ terrain = "gap", at = ["M5"] }',
                },
                "the snow bridge",
            ),
            Mark(
                "trigger",
                "N15",
                {
                    "round": 2,
                    "say": "Something scrabbles, far down the crevasse.",
                    "steps": '{ enter = "the brood", after = 1 }',
                },
                "the brood stirs",
            ),
            Mark("note", "W5", {"text": "2,400 gold, frozen into one lump."}),
        ],
    },
)
