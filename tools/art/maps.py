"""The bundled maps. The letters are explained in `layout`."""

from game.render.layout import Layout, Objective, Unit

FORD = Layout(
    name="ford",
    title="The Old Ford",
    summary="Raiders are crossing by the ruined toll house. "
    "Hold the narrow bridge, or wade the ford and take them in the flank.",
    square="5 ft",
    outdoors=True,
    plan="""
        ..........~ww~.....^^^ ttt.....t.|ww~.ttt....
        ..####.##.~ww~~.....^^ t.v###%#v.~ww@|.tt....
        ..#+++++#..~ww~......^ t.#cb.%.#..~ww~.......
        ..#+++++....ww~~...... ..v....%,...ww~|.o....
        ..#+++++#...~ww~...... ..#k...b#.*.|ww@.....t
        ..###+###....ww....... .*##v.###....ww.o....t
        .............ww...==== .....,..CC...ww.......
        ..===========BB====... ...................*..
        ===.....=....ww....... .............ww.......
        ........==..~ww~...... .*....o.....|ww~...LL.
        .........==~~ww~...... ...........~~ww|......
        ..........=ffff======= t..%%.................
        ...........fff~....... tt..o.....m...|m....tt
        ..........~~ww~....... ttt....t..@~ww..o..ttt
        ..........~www~....... ttttt.tt..|www@..ttttt
    """,
    sides={
        "blue": [
            Unit("Ada", "fighter", "H8"),
            Unit("Brin", "archer", "F7"),
            Unit("Cato", "mage", "E8"),
            Unit("Dara", "spearman", "H9"),
        ],
        "red": [
            Unit("Orc", "orc", "P8"),
            Unit("Pikeman", "spearman", "Q12", weapon="polearm"),
            Unit("Goblin", "goblin", "R6", weapon="short bow"),
            Unit("Snag", "goblin", "R8", armour="chain"),
            Unit("Nettle", "goblin", "R10", armour="chain"),
            Unit("Wolf", "wolf", "S12"),
        ],
    },
)

CRYPT = Layout(
    name="crypt",
    title="The Sunken Crypt",
    summary="The dead keep an altar under the hill, and an ogre keeps the dead. "
    "Destroy them, or hold the altar for two rounds.",
    square="10 ft",
    outdoors=False,
    plan="""
        XXXXXXXXXXXXXXXX ################
        XX::::::::::::XX ##n..%....S.S.##
        XX:XXXX:XX:::::X ##.####.##....n#
        XX:XX::::::XX:XX ##.##n....%##.##
        X:::X:::::::dddX #i..#.I.I.....F#
        X:::::::::::dddX #<...........AS#
        X:::X:::::::dddX #...#.I.I.....F#
        X::XX::::::XX:XX #..##%....n##.##
        X:ppppXX:XX::::X #...'.##.##...i#
        X:pppp:::::::::X #%'......%..S.S#
        XXXXXXXXXXXXXXXX ################
    """,
    sides={
        "blue": [
            Unit("Edda", "fighter", "E6"),
            Unit("Borin", "dwarf", "D6"),
            Unit("Wren", "thief", "D5"),
            Unit("Osric", "mage", "C6"),
            Unit("Isa", "archer", "D7"),
        ],
        "red": [
            Unit("Ogre", "ogre", "M6", more={"hp": 38}),
            Unit("Rattle", "skeleton", "J5", armour="chain"),
            Unit("Grin", "skeleton", "J7", weapon="spear"),
            Unit("Hollow", "skeleton", "M5", weapon="short bow"),
            Unit("Dust", "skeleton", "I2"),
            Unit("Marrow", "skeleton", "K10", weapon="mace"),
        ],
    },
    doors=["H3|H4", "I8|I9", "N3|N4"],
    lights=["B5", "O5", "O9"],
    objectives=[Objective("Altar", "M5:O7", {"side": "blue", "goal": "hold", "rounds": 2})],
)

TAVERN = Layout(
    name="tavern",
    title="The Crooked Lantern",
    summary="Cut-throats have come to collect a debt, by the street door and the yard. "
    "Use the tables, the bar and the back rooms.",
    square="5 ft",
    outdoors=False,
    plan="""
        ################.... ###############v.ttt
        #rrrr-------++++.... #sTTs..HH..bccbk...t
        #rrrr-rrrr--++++.... #...............,.*.
        #-----rrrr--++++.... #b.............b.,..
        #-----------++++.... #<..........b.HH.,W.
        #-----------++++.... #..sO...sB.......,..
        #-----------++++.... #.....s..D...T..,,..
        #-----------++++.... #sT...O..B...T...,m.
        #-----------++++.... #.Ts....sDB......,.c
        #-----------++++.... #...........kb.bb,.c
        cccccccccccccccccccc .bb.................
        cccccccccccccccccccc ..........CC........
        cccccccccccccccccccc c...................
    """,
    sides={
        "blue": [
            Unit("Hale", "fighter", "F7"),
            Unit("Brunna", "dwarf", "I7"),
            Unit("Pip", "thief", "D8", more={"handy": "potion"}),
            Unit("Sela", "mage", "H4"),
            Unit("Landlord", "human", "K7", weapon="club"),
        ],
        "red": [
            Unit("Garrick", "fighter", "F11", weapon="mace"),
            Unit("Tusk", "orc", "G12"),
            Unit("Slip", "thief", "Q7"),
            Unit("Mara", "archer", "E12", weapon="short bow", more={"handy": "potion"}),
            Unit("Cur", "wolf", "R8"),
        ],
    },
    rooms=["B2:P10", "B2:E4", "M2:P4", "M5:P10"],
    doors=[
        "F10|F11",
        "I10|I11",
        "E3|F3",
        "D4|D5",
        "L4|M4",
        "N4|N5",
        "L7|M7",
        "L9|M9",
        "P7|Q7",
        "P3|Q3",
    ],
    lights=["C3", "H3", "O6", "E6", "J7"],
)

_HARDENED = {"hp": 10, "level": 3}

WARRENS = Layout(
    name="warrens",
    title="The Goblin Warrens",
    summary="Creep and map, or hurry and be surprised. The hoard lies at the far end, "
    "and not everything stays in its lair.",
    square="10 ft",
    outdoors=False,
    rules={"rules": "adnd", "explore": "blue", "wandering": 1},
    plan="""
        XXXXXXXXXXXXXXXXXXXXXXXX ########################
        X:::XXXXX::::XXXX:::::XX #<..#####cb.k####n..S.##
        X:::::::::::::::::::::XX #.....................##
        X:::XXX:X::::XXXX:::::XX #i..###.#...%####.S..n##
        XX:XXXX:XXXXXXXXXXX:XXXX ##.####.###########.####
        XX:XXXX:XXXXXXXXXXX:XXXX ##.####.###########.####
        XX:XX:::::::XXXX::::XXXX ##.##%......####....####
        X::::::::::::::::XX:XXXX #.....I...I......##.####
        X::XX:::::::XXXX:XX:XXXX #n.##.......####.##%####
        XX:XX:::::::XXXX:XXXXXXX ##.##.I...I.####.#######
        XX:XXXXX:XXXXXX::::XXXXX ##.#####.######..n.#####
        X:::XXXX:XXXXXX::::XdddX #..%####.######....#F.c#
        X:pp::::::::XXX:::::dddX #.'........k###.......A#
        X:pppXXXX:::::::XXXXdddX #..'.####bb.....####F.k#
        XXXXXXXXXXXXXXXXXXXXXXXX ########################
    """,
    sides={
        "blue": [
            Unit("Edda", "fighter", "D3"),
            Unit("Borin", "dwarf", "D3", armour="chain"),
            Unit("Wren", "thief", "C3"),
            Unit("Osric", "mage", "C3"),
        ],
        "red": [
            Unit("Snag", "goblin", "L3", more=_HARDENED),
            Unit("Nettle", "goblin", "M3"),
            Unit("Burr", "goblin", "L2", weapon="sling"),
            Unit("Rattle", "skeleton", "T2", more=_HARDENED),
            Unit("Grin", "skeleton", "U4", weapon="spear", more=_HARDENED),
            Unit("Spider", "spider", "B13"),
            Unit("Tusk", "orc", "I9", more=_HARDENED),
            Unit("Gash", "orc", "K9", weapon="polearm", more=_HARDENED),
            Unit("Ogre", "ogre", "V13", more={"hp": 33}),
            Unit("Grey", "wolf", "T9", more={"abilities": "quadruped, wandering"}),
            Unit("Bat", "bat", "L14", more={"abilities": "wandering"}),
        ],
    },
    doors=["I3|J3", "M3|N3", "H6|H7", "L8|M8", "T4|T5", "T13|U13", "I10|I11"],
    lights=["B3", "V13"],
    ground=[("B12:C12", {"terrain": "web"}), ("B13", {"terrain": "web"})],
    objectives=[Objective("Hoard", "V12:V14", {"side": "blue", "goal": "reach"})],
)

_MOUNTED: dict[str, str | int] = {"abilities": "mounted", "hp": 18}

LANCES = Layout(
    name="lances",
    title="Lances and Spears",
    summary="Three knights can charge once in ten rounds. A lance outreaches a spear, "
    "but not a set pike: pick your man.",
    square="10 yd",
    outdoors=True,
    rules={"rules": "adnd", "surprise": False},
    plan="""
        ...................... tttt.....*......tttttt
        ...................... tt........tt......tttt
        ...................... t...*....tttt......*.t
        ...................... .........ttt..........
        ...................... ..o................CC.
        ...................... ......................
        ====......=========... .............m........
        ...========.......==== ......................
        ...................... ............*.........
        ...................... .*...........m......o.
        ...........~~......... .......o...|.m........
        ..........~~~~........ ..........|@.|........
        ..........~ww~~....... t..........ww.|.....tt
        ...........~ww~....... tt..LL......ww@...tttt
        ...........~ww~....... tttt.......|ww...ttttt
    """,
    sides={
        "blue": [
            Unit("Aldith", "knight", "C7", weapon="lance", more=_MOUNTED),
            Unit("Bertran", "knight", "C9", weapon="lance", more=_MOUNTED),
            Unit("Corin", "knight", "D6", weapon="lance", more=_MOUNTED),
        ],
        "red": [
            Unit("Pike", "spearman", "Q7", weapon="pike", more=_HARDENED),
            Unit("Longshaft", "spearman", "Q9", weapon="pike", more=_HARDENED),
            Unit("Hob", "spearman", "Q6", armour="chain"),
            Unit("Wat", "spearman", "Q8", weapon="pike", armour="chain", more=_HARDENED),
            Unit("Dickon", "spearman", "Q10", armour="chain"),
            Unit("Sergeant", "fighter", "R8", weapon="polearm", more={"hp": 14}),
            Unit("Fletcher", "archer", "S6"),
            Unit("Yew", "archer", "S10"),
        ],
    },
)

CHASM = Layout(
    name="chasm",
    title="The Broken Way",
    summary="A chasm to jump, a river to swim or wade under, and a cliff to climb. "
    "Get one of the party to the shrine.",
    square="5 ft",
    # A gorge is a confined space, so its distances are in feet.
    outdoors=False,
    rules={"rules": "adnd"},
    plan="""
        .....___....~ww~.^..... ttt......tt.|ww..^...tt
        .....__.....~ww~.^..... tt........t..ww@.^.o..t
        .....__.....~www.^..... t..*.........www.^.....
        ......_......www.^.+++. ........o....www.^..F..
        ......_......www.^.+++. ..........*..www.^...A.
        ......__.....www.^.+++. ..o..........www.^..F..
        .....___.....ww~.^..... .............ww|.^.....
        =====bbb====~ww~.^..... .............ww..^.o...
        .....___....~ww~.^..... ............|ww..^.....
        .....__.....~ww..^..... ...*.....o...ww..^..*..
        .....__....~www..^..... .............ww..^.....
        ......_....~ww~..^^.... t..........@.w...^^....
        ......_....~ww~...^.... t.......%%...w.|..^...t
        ......__...~www~..^.... tt.......t.|.ww...^..tt
        ......___..~www~..^.... ttt......tt..ww@..^tttt
    """,
    sides={
        "blue": [
            Unit("Wren", "thief", "E5"),
            Unit("Isa", "archer", "C7"),
            Unit("Borin", "dwarf", "D8", armour="chain", more={"load": 45}),
            Unit("Tam", "fighter", "E12", armour="leather", more={"load": 20}),
            Unit("Pip", "halfling", "C10"),
        ],
        "red": [
            Unit("Tusk", "orc", "J8", weapon="spear", more=_HARDENED),
            Unit("Gash", "orc", "K7", more=_HARDENED),
            Unit("Crocodile", "crocodile", "N11", more={"hp": 9}),
            Unit("Burr", "goblin", "S7", weapon="short bow"),
            Unit("Nettle", "goblin", "T12", weapon="sling"),
            Unit("Bat", "bat", "U2"),
        ],
    },
    ground=[
        ("R1:W12", {"level": 20}),
        ("S13:W15", {"level": 20}),
        ("R1:R6", {"surface": "smooth"}),
        ("R7:R10", {"surface": "rough, slightly slippery, rope"}),
        ("R11:S15", {"surface": "ledges, handholds"}),
    ],
    objectives=[Objective("Shrine", "T4:V6", {"side": "blue", "goal": "reach"})],
)

MAPS = FORD, CRYPT, TAVERN, WARRENS, LANCES, CHASM
