"""The bundled maps. The letters are explained in `layout`."""

from tools.art.layout import Layout, Objective, Unit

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
            Unit("Snag", "goblin", "R8"),
            Unit("Nettle", "goblin", "R10"),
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
        X:::::::::::dddX #<...........A.#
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
            Unit("Ogre", "ogre", "M6"),
            Unit("Rattle", "skeleton", "J5"),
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
            Unit("Pip", "thief", "D8"),
            Unit("Sela", "mage", "H4"),
            Unit("Landlord", "human", "K7", weapon="club"),
        ],
        "red": [
            Unit("Garrick", "fighter", "F11", weapon="mace"),
            Unit("Tusk", "orc", "G12"),
            Unit("Slip", "thief", "Q7"),
            Unit("Mara", "archer", "E12", weapon="short bow"),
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

MAPS = FORD, CRYPT, TAVERN
