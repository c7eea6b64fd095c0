"""The Drowned Bell, under fifth edition. Blue's units mark where the company stands."""

from game.render.layout import Layout, Mark, Objective, Unit
from tools.art.encounters.parts import WAITS, Keys, lights

_RULES: Keys = {"rules": "srd5", "computer": "red"}
_DROWNED: Keys = {"strength": 18, "hp": 8}
"""They hit hard, so that walking away without disengaging is dear."""
_RECKLESS: Keys = {"tactic": "reckless"}
_COMPANY = {"Bram": "fighter", "Nessa": "rogue", "Odile": "cleric", "Quill": "wizard"}


def _company(level: int, squares: str) -> list[Unit]:
    places = zip({**_COMPANY, "Harl": "barbarian"}.items(), squares.split(), strict=False)
    return [Unit(name, f"{calling} {level}", at) for (name, calling), at in places]


_CHURCHYARD = Layout(
    name="churchyard",
    title="The Churchyard",
    summary="The drowned are up, and more are rising. Break away from them, and hold the ferry "
    "stage until the boat is loose.",
    square="5 ft",
    outdoors=True,
    rules={**_RULES, "initiative": "listed"},
    plan="""
        ..................~ww  ttt..tt...ttt..tt.|ww
        ..................~ww  tNNNNNNNNN..tt....@ww
        .................~~ww  .N.S.n.S.N......*|~ww
        .................~www  .N.......N.RRR...|www
        .................~www  ZZZ.m..S...RKR...@www
        ...+++++.........~~ww  ZMZ......N..,b...|~ww
        ...+++++======...~~ww  ZZZ..X...........~@ww
        ...+++++.....===----w  .N.......N...........
        ................----w  .N.S.m.S.N.*.......b.
        .................~www  .N......nN...o...|www
        .................~www  .N.S..S......LL..@www
        ..................~ww  tNNNN.NNNN......t.|ww
        ..................~ww  ttt.....tttt..ttt.@ww
    """,
    sides={
        "blue": _company(1, "H6 H7 H8 I7"),
        "red": [
            Unit("Old Sexton", "zombie", "G6", more=_DROWNED),
            Unit("Bosun", "zombie", "G7", more=_DROWNED),
            Unit("Netmender", "zombie", "G8", more=_DROWNED),
            Unit("Cook", "zombie", "I6", more=_DROWNED),
            Unit("Lamplighter", "zombie", "I8", more=_DROWNED),
            Unit("Pilot", "zombie", "E4", more={**_DROWNED, "arrives": 2}),
            Unit("Mate", "zombie", "F11", more={**_DROWNED, "arrives": 3}),
        ],
    },
    # The barrels leave three squares, which the company can fill before the drowned step on.
    objectives=[Objective("Ferry stage", "S8:T9", {"side": "blue", "goal": "hold", "rounds": 3})],
)

_STACKS = Layout(
    name="stacks",
    title="The Gull Stacks",
    summary="Wreckers hold the split headland. The strong can leap anywhere; the rest must find "
    "the narrows, or the one plank.",
    square="5 ft",
    outdoors=True,
    rules=_RULES,
    plan="""
        ......__......__..... tttt.....o......t.ttt
        ......__......_...... tt..*....tt.......E.t
        ......._......_...... t.........*.........t
        .......__.....__..... ..o.........%......cb
        ......___....___..... .........%...........
        ====..__......__..... .........o.......F...
        ...===__......__..... .*.........n.........
        ......__......__..... ..................z.E
        ......._......___.... ..LL......*..........
        .......__......__.... t..........u.......k.
        ......___.....__..... t.........o......o...
        ......__......_...... tt..*....%.........*t
        .....___.....___..... ttt......ttt....t.ttt
    """,
    sides={
        "blue": _company(2, "E7 E9 D6 C7"),
        "red": [
            Unit("Black Jory", "tough", "R7", more={"hp": 40}),
            Unit("Skua", "scout", "Q3"),
            Unit("Tern", "bandit", "L3"),
            Unit("Petrel", "bandit", "L7"),
            Unit("Fulmar", "bandit", "Q10"),
            Unit("Shag", "scout", "S11"),
            Unit("Gannet", "bandit", "L11"),
        ],
    },
    lights=["R6"],
)

_LOW_TOWN = Layout(
    name="low-town",
    title="Low Town",
    summary="The sea has the streets, and its people swim faster than you can run. Swim to the "
    "chapel, and hold it before the tide turns.",
    square="5 ft",
    outdoors=True,
    rules=_RULES,
    plan="""
        .....~wwwwwww~~~wwwww ttt.|.............@..
        .....~wwwwww~~..~wwww tRRR.|.......ZZZ.....
        ....~~wwwwww~~..~wwww .RKR.@..!....ZMZ|....
        ....~wwwwwwww~~~~wwww .*,.|...........@..!.
        ..cc~wwcccwwwwwwwwwww ..b....%..........@..
        ==cccBBcccwww+++++www .............I.i.I...
        ..ccc~wccc~ww+++++www ........W....%..$A...
        ..cc~~wcccwww+++++www .c..|....%...I...I...
        ....~ww~~~wwww~~wwwww ....@..|.@....|......
        ....~wwwwwwwwwwwwwwww .ZZZ|................
        .....~www~~~~wwww~~ww .ZMZ.|...|RRR....|@..
        .....~www~..~www~~~ww t*...@...@RKR...@%|..
        ......~www~~~wwwwwwww ttt.t.|....|@........
    """,
    sides={
        "blue": _company(3, "I6 H8 H6 E6"),
        "red": [
            Unit("Undertow", "merrow", "S7:T8", more={"hp": 64, **_RECKLESS}),
            Unit("Gill", "sahuagin warrior", "L3", more=_RECKLESS),
            Unit("Barb", "sahuagin warrior", "N10", more=_RECKLESS),
            Unit("Fin", "sahuagin warrior", "P6"),
            Unit("Snap", "giant crab", "I11", more=_RECKLESS),
            Unit("Nip", "giant crab", "H2", more={"arrives": 3, **_RECKLESS}),
        ],
    },
    objectives=[
        Objective("Chapel", "O6:Q8", {"side": "blue", "goal": "hold", "rounds": 3}),
        Objective("", "A1", {"side": "red", "goal": "survive", "rounds": 9}),
    ],
)

_SEA_CAVE = Layout(
    name="sea-cave",
    title="The Sea Cave",
    summary="The tide has left you in tunnels one body wide. Friends can pass through each other, "
    "and enemies cannot.",
    square="5 ft",
    outdoors=False,
    rules={**_RULES, "tactic_red": "reckless"},
    plan="""
        CCCCCCCCCCCCCCCCCCCC ####################
        CCCCCC,,,,,CCCC,,,CC ######n..a.####.&.##
        CC,,,,,CC,,,,,,,,,,C ##q....##...........
        C,,,CCCCC,,CCC,,,,,C #&..#####.%###..n.g#
        C,,,,CCCC,CCCC,,,,CC #....####.####.rrr##
        I,,,,,,,,,,,CCC,,,CC '..........&###rrr##
        II,,,CCC,,,,,,,,,,,, ''...###a..........<
        III,CCCCC,,CCC,,,,CC '.'.#####q.###....##
        III,CCCCCC,CCC,,,,,C .''.######.###a...&#
        CII,,,,CC,,,,,,,I,CC #..n...##.......'.##
        CCCC,,,,,,,CCC,IICCC ####&...%..###q..###
        CCCCCCCCCCCCCCCCCCCC ####################
    """,
    sides={
        "blue": _company(3, "G6 E5 F6 E6"),
        "red": [
            Unit("Gnaw", "ghoul", "K7"),
            Unit("Marrow", "ghoul", "N7"),
            Unit("Bloat", "ghast", "Q8"),
            Unit("Snap", "giant crab", "K3"),
            Unit("Nip", "giant crab", "K10"),
            Unit("Gristle", "ghoul", "R3"),
            Unit("Bosun", "zombie", "B8", more={"arrives": 2}),
        ],
    },
)

_CRYPT = Layout(
    name="abbey-crypt",
    title="The Abbey Crypt",
    summary="The brothers stand in their own firelight, and cannot see past it. Keep to the dark, "
    "and strike from it.",
    square="5 ft",
    outdoors=False,
    rules={**_RULES, "lighting": "dark"},
    plan="""
        XXXXXXXXXXXXXXXXXXX ###################
        XXXX:::::::::XXXXXX ####U.S.S.S.n######
        XXXX::::::::::::::X ####.............U#
        X::X::::::::::XdddX #U.#..I...I...#..F#
        X::::::::::::::dddX #.......F.........#
        X:RRRRRRRRRRRRRdddX #<...............A#
        X::::::::::::::dddX #...........F.....#
        X::X::::::::::XdddX #.%#..I...I...#..X#
        XXXX::::::::::::::X ####.............U#
        XXXXppp::::::XXXXXX ####'.'.ee.S.######
        XXXXXXXXXXXXXXXXXXX ###################
    """,
    sides={
        "blue": _company(4, "D6 D5 C7 C6 D7"),
        "red": [
            Unit("Prior Anselm", "cultist fanatic", "Q5", more=WAITS),
            Unit("Cellarer", "berserker", "N7", more={**WAITS, "hp": 52}),
            Unit("Porter", "spy", "J5", more=WAITS),
            Unit("Almoner", "cultist fanatic", "L8", more=WAITS),
            Unit("Sacrist", "priest", "I4", more=WAITS),
            Unit("Verger", "bandit captain", "P3", more=WAITS),
            Unit("Cantor", "priest", "Q7", more=WAITS),
        ],
    },
    marks={
        "Lights": [
            *lights("campfire", "I5 M7 R4", bright="5 ft", dim="5 ft"),
            *lights("candle", "R8"),
        ]
    },
)

_BELFRY = Layout(
    name="belfry",
    title="The Bell of Saint Orrin",
    summary="The bell hangs on a broken roof, and its keepers have wings. Hold it for three "
    "rounds, and let it ring.",
    square="5 ft",
    outdoors=True,
    rules=_RULES,
    plan="""
        wwww~~~~wwwww~~~~~www ....|.@....!.|..@....
        ww~~~..~~_w~~.....~~w ..|.otto....|.o.*.o|.
        w~~.....__..###+##.~w .@tt.*..o...##v%##o..
        w~.......__.++++++#~w .|t.........X..%..#..
        ~~......__..++++++#.~ |.o.............F.#t.
        ~.......__..++ddd+#.~ ......%.....I.....v..
        ========bb==++ddd+#.~ ...............A..#..
        ~.......__..++ddd++.~ .*..........I.....%..
        ~~......__..++++++#.~ |...S..S........F.#o.
        w~.......__.++++++#~w .@t........nX...%.#..
        w~~.....___.#+#####~w .|tt..*.S...#%##v##|.
        ww~~~..~~_w~~.....~~w ..@|.ot.....|.to...@.
        wwww~~~~wwwww~~~~~www ...!..|.......@..|...
    """,
    sides={
        "blue": _company(5, "G7 F5 E7 D7 G8"),
        "red": [
            Unit("Mother Wrack", "green hag", "R7"),
            Unit("Gurn", "gargoyle", "N4"),
            Unit("Leer", "gargoyle", "N10"),
            Unit("Spout", "gargoyle", "R4"),
            Unit("Shriek", "harpy", "R9"),
            Unit("Keen", "harpy", "U12", more={"arrives": 2}),
            Unit("Squall", "wyvern", "A1:B2", more={"arrives": 2}),
        ],
    },
    objectives=[Objective("Bell", "O6:Q8", {"side": "blue", "goal": "hold", "rounds": 3})],
    lights=["Q5", "Q9"],
    marks={
        "Triggers": [
            Mark(
                "trigger", "U1", {"round": 2, "say": "More wings, coming in off the sea."}, "wings"
            )
        ]
    },
)

DROWNED_BELL = _CHURCHYARD, _STACKS, _LOW_TOWN, _SEA_CAVE, _CRYPT, _BELFRY
