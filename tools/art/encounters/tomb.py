"""A tomb whose dead rise in waves, under Skirmish."""

from game.render.layout import Layout, Mark, Objective, Unit
from tools.art.encounters.parts import LURKS, TORCH, WAITS, lights

_GUARD = {"wave": "the guard"}

TOMB = Layout(
    name="tomb",
    title="The Tomb of the Sun King",
    summary="Somebody keeps the fires burning down here. Find a way past the bars, "
    "and hold the king's dais for two rounds.",
    square="5 ft",
    outdoors=False,
    rules={"rules": "skirmish", "computer": "red", "lighting": "dark"},
    plan="""
        XXXXXXXXXXXXXXXXXXXXXXXXXX ##########################
        XXXXXXXXX:::::::XXXXXXXXXX #########S.S.S.U##########
        XXXXXXXXX:::::::XXX::::::X #########n.....i###US..Sn#
        XXXXXXXXXXXX:XXXXXX::::::X ############.######......#
        X::::XXX::::::::::X::::::X #U..X###%.........#.I....#
        X::::XXX::::::::::X:::dddX #i...###.I.....I..#...F..#
        X::::XXX::::::::::::::dddX #....###...000..........i#
        X:::::::RRR:::RRRRRRRRdddX #<.........000.........ee#
        X::::XXX::::::::::::::dddX #....###...000..........i#
        X::::XXX::::::::::X:::dddX #...%###.I.....I..#...F..#
        X::::XXX::::::::::X::::::X #n..X###n........%#.I....#
        XXXXXXXXXXXX:XXXXXX::::::X ############.######......#
        XXXXXXXXX:::::ppXXX::::::X #########i.....'###nS..SU#
        XXXXXXXXX:::::ppXXXXXXXXXX #########S.S.n..##########
        XXXXXXXXXXXXXXXXXXXXXXXXXX ##########################
    """,
    sides={
        "blue": [
            Unit("Edda", "fighter", "E8", more={**TORCH, "hp": 24, "handy": "potion"}),
            Unit("Borin", "dwarf", "D7", more={"hp": 22}),
            Unit("Wren", "thief", "D9", more={"hp": 16}),
            Unit("Osric", "mage", "C7", more={"light": "lantern", "hp": 14}),
            Unit("Isa", "archer", "C9", more={"hp": 15}),
        ],
        "red": [
            Unit("Rattle", "skeleton", "K3", more=WAITS),
            Unit("Grin", "skeleton", "O2", weapon="spear", more=WAITS),
            Unit("Marrow", "skeleton", "K13", weapon="mace", more=WAITS),
            Unit(
                "Sun King",
                "skeleton",
                "W8",
                "long sword",
                "chain",
                {"wave": "the king", "hp": 38, "attack": 6, "token": "crown"},
            ),
            Unit("Hollow", "skeleton", "V4", weapon="short bow", more={"wave": "the king"}),
            Unit("Dust", "skeleton", "X12", armour="chain", more={"wave": "the king"}),
            Unit("Cinder", "skeleton", "L3", more=_GUARD),
            Unit("Shard", "skeleton", "L13", more=_GUARD),
            Unit("Chalk", "skeleton", "T4", more=LURKS),
        ],
    },
    doors=["M4|M5", "M11|M12"],
    objectives=[Objective("Dais", "W6:Y10", {"side": "blue", "goal": "hold", "rounds": 2})],
    marks={
        "Bars": [Mark("portcullis", f"S{y}|T{y}", {"locked": "true"}) for y in (7, 8, 9)],
        "Lights": [
            *lights("glow", "W6 W10", bright="10 ft", dim="15 ft"),
            *lights("torch", "K4 P12", bright="15 ft", dim="15 ft"),
            *lights("glow", "B6 P3 J13", bright="5 ft", dim="5 ft"),
        ],
        "Triggers and notes": [
            Mark(
                "trigger",
                "G8",
                {
                    "side": "blue",
                    "dc": 12,
                    "say": "A flagstone sinks, and the walls hiss.",
                    "steps": '{ save = "dexterity", dc = 12, '
                    'fail = [{ damage = "2d4 piercing" }] }',
                },
                "the darts",
            ),
            Mark(
                "trigger",
                "I7:I9",
                {"side": "blue", "say": "It whispers: a hand in the north shall raise the sun."},
                "an old voice",
            ),
            Mark(
                "lever",
                "P3",
                {
                    "say": "The bars grind upward. Stone slides on stone.",
                    "steps": '{ open = "S7|T7" }, { open = "S8|T8" }, { open = "S9|T9" }, '
                    '{ enter = "the king" }, { enter = "the guard", after = 2 }',
                },
                "the lever",
            ),
        ],
    },
)
