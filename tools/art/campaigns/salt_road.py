"""The Salt Road, under Skirmish. Blue's units mark where the company stands."""

from game.render.layout import Layout, Mark, Objective, Unit
from tools.art.encounters.parts import Keys

_RULES: Keys = {"rules": "skirmish", "computer": "red"}
_COMPANY = (
    ("Maud", "fighter", ""),
    ("Garrow", "spearman", "polearm"),
    ("Tobin", "spearman", ""),
    ("Linnet", "archer", ""),
    ("Pip", "thief", ""),
)
_RECKLESS: Keys = {"tactic": "reckless"}
_RIDER: Keys = {"speed": "50 ft", "token": "horse", "abilities": "gallop", **_RECKLESS}


def _company(squares: str) -> list[Unit]:
    places = zip(_COMPANY, squares.split(), strict=False)
    return [Unit(name, kind, at, weapon) for (name, kind, weapon), at in places]


_TOLL_GATE = Layout(
    name="toll-gate",
    title="The Toll Gate",
    summary="The Reeve's bailiffs want the wagon. Stand in the gate, and make them pay for "
    "every step.",
    square="5 ft",
    outdoors=True,
    rules={**_RULES, "tactic_red": "reckless"},
    plan="""
        ~ww~.....#.......... |ww@.tt..#..tttttttt
        ~ww~.....#.......... @ww|.....v.ZMZZ..ttt
        ww~......#.......... ww|..*...#.ZZZZb...t
        w~.......#.......... w|.......#..,.c..*..
        ~........#.......... |..k.....v..,.......
        ........ccc.....==== ..ck................
        ========ccc======... ..QQQ...............
        ........ccc......... .b...........o......
        .........#.......... .....*...#.......LL.
        .........#.......... t........v..........
        .........+.......... t..z..o.%%%....*...t
        .........#.......... tt.......#..u.....tt
        .........#.......... ttttt..t.v..tt..tttt
    """,
    sides={
        "blue": _company("I7 I6 I8 F8"),
        "red": [
            Unit("Bailiff Crake", "orc", "Q7"),
            Unit("Snag", "goblin", "P5"),
            Unit("Nettle", "goblin", "P9"),
            Unit("Burr", "goblin", "R6"),
            Unit("Cur", "wolf", "Q11"),
            Unit("Tusk", "orc", "T6", more={"arrives": 2, "hp": 10}),
        ],
    },
)

_BARLEY = Layout(
    name="barley",
    title="Lances in the Barley",
    summary="Riders come down the lanes between the fields. Set your spears, or stand where no "
    "charge can run.",
    square="5 ft",
    outdoors=True,
    rules={**_RULES, "initiative": "listed"},
    plan="""
        ...................... tttt.JJJJJJ.....tt.ttt
        .....uuuuuu...uuuuu... tt..................tt
        .....uuuuuu...uuuuu... .RRR........*........t
        .....uuuuuu...uuuuu... .RKR..................
        .....uuuuuu...uuuuu... .x,.W.................
        .....uuuuuu........... ..,..........*........
        ====================== QQQ...................
        ====================== ......................
        .....uuuuuuu.......... ...x..............*...
        .....uuuuuuu.......... .xCC...........NNNNN..
        .....uuuuuuu.......... ...............N.x.N..
        .....uuuuuuu.......... t..*.........o.NN.NN.t
        ...................... ttt...JJJJJJJ.......tt
    """,
    sides={
        "blue": _company("E8 F7 F8 D7"),
        "red": [
            Unit("Sir Odo", "knight", "V7", "lance", "chain", {**_RIDER, "hp": 23}),
            Unit("Hask", "spearman", "U7", "mace", more=_RIDER),
            Unit("Wyke", "spearman", "U8", "mace", more=_RIDER),
            Unit("Dunn", "spearman", "V8", "mace", more={**_RIDER, "arrives": 2}),
        ],
    },
)

_LOCKUP = Layout(
    name="lockup",
    title="The Reeve's Lockup",
    summary="The cell is unlocked, and the guards are in three rooms. Open one door at a time, "
    "and fight in the doorway.",
    square="5 ft",
    outdoors=False,
    rules=_RULES,
    plan="""
        ###############..... ###############v.ttt
        #++++++++-----#..... #xn..bb.c.HH.k#...tt
        #++++++++-rrr-#..... #x...........<#.*...
        #++++++++-rrr-#..... #.........sTT.#...W.
        #++++++++-----#..... #z.x.......s..#.....
        #+++++++++++++-ccccc #i..................
        #++++---------#ccccc #x...........b#.QQQ.
        #++++---------#ccccc #....sO....sT.#.....
        #++++---------#..... #n....s....sT.#k..m.
        #++++---------#..... #x.%.cb.$....c#cb...
        ###############..... ####v#########v...tt
    """,
    sides={
        "blue": _company("E4 D4 D3 C4 E3"),
        "red": [
            Unit("Turnkey", "orc", "H3", "club", more={"hp": 16}),
            Unit("Snag", "goblin", "H5"),
            Unit("Sergeant Mole", "fighter", "M3", "mace"),
            Unit("Dice", "thief", "H9"),
            Unit("Dock", "goblin", "K8", "short bow"),
            Unit("Tusk", "orc", "S9"),
        ],
    },
    rooms=["B2:N10", "B2:E5", "B7:E10", "J2:N5", "F7:N10", "F2:I5"],
    doors=["E4|F4", "G5|G6", "I3|J3", "M5|M6", "J6|J7", "C6|C7", "C5|C6", "N6|O6"],
    lights=["K3", "C6", "G8"],
)

_EEL_MARSH = Layout(
    name="eel-marsh",
    title="Eel Marsh",
    summary="Bowmen line the far bank. The causeway is quick and guarded, the ford is slow, and "
    "the deep water is slower.",
    square="5 ft",
    outdoors=True,
    rules=_RULES,
    plan="""
        .....~~www~~~........ tttt.|@www|@|..tt.ttt
        ......~~ww~~......... tt....|~ww@|....ZMZ.t
        .......~~w~~......... t..*...|@w~|..k.ZZZ..
        ....====BB====....... .............c...,b..
        ...==..~ww~..====.... ......m|ww|..........
        ====...~ww~~....===== QQQ....@ww~|..o......
        ......~~www~~........ ....m.|~www@|........
        .....~~~~ww~~~....... ..*..|~.|ww~.|..m..*.
        ....~~..~~w~~..~~.... ....|~.u.~w@|..|@....
        ....~~...fff~..~~~... t...@~*.....|..~~|..t
        .....~~..fff......... t....|~.m....m...LL.t
        ......~~~~ww~~....... tt.t..|@~|ww~|.t...tt
        .....~~~wwww~~~...... tttt.|~@wwww@|~.ttttt
    """,
    sides={
        "blue": _company("F6 E5 E7 D7 F4"),
        "red": [
            Unit("Mother Eel", "mage", "R7"),
            Unit("Gaff", "spearman", "M4", "polearm"),
            Unit("Tusk", "orc", "O5", more={"hp": 15, **_RECKLESS}),
            Unit("Reed", "goblin", "N3", "short bow"),
            Unit("Rush", "goblin", "O7", "short bow"),
            Unit("Mudlark", "orc", "N10", more=_RECKLESS),
        ],
    },
)

_BEACON = Layout(
    name="beacon",
    title="Kestrel Beacon",
    summary="The beacon stands fifteen feet up. Take the ladder, the long steps or the bare rock, "
    "and hold the top.",
    square="5 ft",
    outdoors=True,
    rules=_RULES,
    plan="""
        ..........^hhhhhhhhh ttttt.tt...tt....ttt
        ..........^hhhhhhhhh ttt......%.......E.t
        .........^^hhh+++hhh t...o.........%.....
        .........^hhhh+++hhh ..*.....%......F..E.
        .........^hhhh+++hhh .........h.......k..
        .........^hhhhhHhhhh ...........o......z.
        ====.....^^hhhhHhhhh QQQ..............*..
        ...==.....^hhhhHhhh^ .......o.%..........
        ....==....^^^hHH^^^^ .*..........%.......
        .....==.....^^==^... ........LL....==.o..
        ......==========.... t.................*t
        .................... tt..o..*....u.....tt
        .................... ttttt...ttt...tttttt
    """,
    sides={
        "blue": _company("G7 F6 G9 D6 G4"),
        "red": [
            Unit("Warden Hale", "dwarf", "N5", more={"hp": 24}),
            Unit("Shrike", "archer", "L4"),
            Unit("Merlin", "archer", "M7"),
            Unit("Gaff", "spearman", "O9", "polearm"),
            Unit("Tusk", "orc", "P7"),
            Unit("Cur", "wolf", "R11"),
        ],
    },
    ground=[
        *((at, {"level": 15}) for at in ("L1:T3", "K4:T6", "L7:T7", "L8:S8", "N9")),
        *((at, {"level": 10}) for at in ("K1:K3", "J3:J7", "K7:K9", "L9:M9", "O9:T9", "T8")),
        ("M10:Q10", {"level": 5}),
    ],
    objectives=[Objective("Beacon", "O3:Q5", {"side": "blue", "goal": "hold", "rounds": 3})],
    lights=["P4"],
)

_HIGHFELL = Layout(
    name="highfell",
    title="The Lanes of Highfell",
    summary="The Reeve has brought ogres to the market. They are too broad for the lanes, and you "
    "are not.",
    square="5 ft",
    outdoors=True,
    rules=_RULES,
    plan="""
        ...c....c.......c.... ttt.ZZZZ.RRRR.tt.ZZZt
        ...c....c.......c.... RRR.ZMZZ.RRKR..*.ZMZ.
        ...c....c.......c.... RKR.ZZZZ.RRRR.JJ.ZZZ.
        ccccccccccccccccccccc ..........b.......k..
        ...c...cccccccccc.... ZZZ.RRR.........cRRRR
        ...c...cccccccccc.... ZZZ.RKR....W.....RRKR
        ====ccccccccccccccccc QQQ..................
        ...c...cccccccccccccc RRR.ZZZ..............
        ...c...cccccccccc.... RRR.ZMZ.....CC...ZZZZ
        ...c...cccccccccc.... KRR.ZZZk........bZMZZ
        ccccccccccccccccccccc ..............$......
        ...c....c.....c...... .*J.RRRR.ZZZZZ.RRR.*t
        ...c....c.....c...... ttJ.RKRR.ZZMZZ.RKR.tt
    """,
    sides={
        "blue": _company("G7 F7 G4 D7 G11"),
        "red": [
            Unit("Reeve Corvin", "knight", "S7", more={"hp": 22, **_RECKLESS}),
            Unit("Gog", "ogre", "O5:P6", more=_RECKLESS),
            Unit("Magog", "ogre", "O8:P9", more=_RECKLESS),
            Unit("Shrike", "archer", "T8"),
            Unit("Snag", "goblin", "R4", more=_RECKLESS),
        ],
    },
    marks={
        "Triggers": [
            Mark(
                "trigger",
                "U7",
                {"down": "Reeve Corvin", "say": "The Reeve's chain of office rolls in the gutter."},
                "the Reeve falls",
            )
        ]
    },
)

SALT_ROAD = _TOLL_GATE, _BARLEY, _LOCKUP, _EEL_MARSH, _BEACON, _HIGHFELL
