"""A dungeon level with a patrol and secret doors, under AD&D."""

from game.render.layout import Layout, Mark, Objective, Unit
from tools.art.encounters.parts import TORCH, WAITS, lights

UNDERCROFT = Layout(
    name="undercroft",
    title="The Abbey Undercroft",
    summary="Raiders have moved into the cellars, and the abbey wants its plate back. "
    "Reach the shrine and hold it. Listen at doors, and search as you go.",
    square="10 ft",
    outdoors=False,
    rules={
        "rules": "adnd",
        "computer": "red",
        "lighting": "dark",
        "explore": "blue",
        "exits": "B2",
        "morale": "true",
    },
    plan="""
        XXXXXXXXXXXXXXXXXXXX ####################
        X:::XXX:::::XX-----X #<..###bb.cb##x.T.x#
        X:::::::::::::-----X #..................#
        X:::XXX:::::XX-----X #U.%###k..b.##x...b#
        XX:XXXXXX:XXXXXX:XXX ##.######.######.###
        XX:XXXX::::::::::XXX ##.####..........###
        X:::::X:XXXXXXXX:XXX #%...q#.########.###
        X:pp::::::::+++++++X #.'....nS.SU.I....F#
        X:ppp:::::::+RRRRddX #..'..............A#
        X:::::::::::+++++ddX #q..%....n...I....$#
        XXXXXX::::::XXXXXXXX ######US..in########
        XXXXXXXXXXXXXXXXXXXX ####################
    """,
    sides={
        "blue": [
            Unit("Edda", "fighter", "D3", more=TORCH),
            Unit("Borin", "dwarf", "D3", armour="chain"),
            Unit("Wren", "thief", "C3"),
            Unit("Anselm", "cleric", "C3", more=TORCH),
            Unit(
                "Osric",
                "mage",
                "C2",
                more={"level": 5, "spells": "magic missile, magic missile, sleep"},
            ),
        ],
        "red": [
            Unit("Tusk", "orc", "Q6", more={"patrol": "H6", **TORCH}),
            Unit("Gash", "orc", "P2", more=WAITS),
            Unit("Snag", "orc", "S3", weapon="spear", more=WAITS),
            Unit("Burr", "orc", "P4", more=WAITS),
            Unit("Gnaw", "giant rat", "F10", more=WAITS),
            Unit("Scurry", "giant rat", "E10", more=WAITS),
            Unit("Rattle", "skeleton", "J11", more=WAITS),
            Unit("Pallor", "ghoul", "K9", more=WAITS),
            Unit("Grist", "ogre", "R9", more={**WAITS, "leads": "true", "morale": 17, "hp": 33}),
            Unit("Yelp", "gnoll", "N9", more=WAITS),
            Unit("Slaver", "gnoll", "M8", more={**WAITS, "hp": 14}),
            Unit("Howl", "gnoll", "M10", weapon="short bow", more=WAITS),
            Unit("Snarl", "gnoll", "Q10", more={**WAITS, "hp": 14}),
        ],
    },
    rooms=["G8:L11", "R2:S4"],
    doors=["G3|H3", "N3|O3", "Q4|Q5", "C6|C7", "Q3|R3"],
    objectives=[Objective("Shrine", "R10:S10", {"side": "blue", "goal": "hold", "rounds": 2})],
    marks={
        "Secret and stuck doors": [
            Mark("secret door", "F9|G9"),
            Mark("secret door", "L9|M9"),
            Mark("door", "H7|H8", {"stuck": "true"}),
            Mark("door", "Q7|Q8"),
        ],
        "Lights": [*lights("torch", "C1 J1 P1 M5 O7"), *lights("glow", "S8", bright="20 ft")],
        "Triggers and notes": [
            Mark(
                "trigger",
                "J5",
                {
                    "side": "blue",
                    "dc": 15,
                    "known_to": "red",
                    "say": "The floor swings away.",
                    "steps": '{ fall = "10 ft" }',
                },
                "the pit",
            ),
            Mark(
                "trigger",
                "F8:F10",
                {"side": "blue", "say": "The torch gutters in a draught from the east wall."},
                "the draught",
            ),
            Mark(
                "trigger",
                "Q7",
                {
                    "open": "Q7|Q8",
                    "side": "blue",
                    "say": "A bell jangles, somewhere to the north.",
                    "steps": '{ wake = ["Gash", "Snag", "Burr", "Tusk"] }',
                },
                "the bell wire",
            ),
            Mark("note", "S10", {"text": "The abbey's plate, worth 900 gold."}),
        ],
    },
)
