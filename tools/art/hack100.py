"""The bundled map for Hack100."""

from game.render.layout import Layout, Objective, Unit

COURIER = Layout(
    name="courier",
    title="The Courier",
    summary="Nothing stops a runner until a blow is struck. Get Wren past the toll gang "
    "to the east road, or pin her down.",
    square="1.5 m",
    outdoors=True,
    plan="""
        .......~ww~............... ttt.t..|ww@..tt...ttt..ttt
        .......~ww~..######....... tt.....~ww|..#v##%#.....tt
        ........ff...#++++#....... t..o...mff...#cb.k#..o....
        .......~ff~..#+++++....... .*.....~ff~..v.....,....*.
        .......~ww~..##++##....... .......@ww~..##..##.......
        ====....ww....cccc....==== ........ww.b........CC....
        ...=====BB====cccc=====... ................W.........
        ........ww....cccc........ .*..o...ww.c..............
        .......~ww~............... .......|ww~...%..LL....o..
        ........ff~............... t.......ff~m.....t.......t
        .......~ff~............... tt..o..~ff|....ttt..*...tt
        .......~ww~............... ttt.t..@ww~.t.ttttt...tttt
    """,
    sides={
        "blue": [
            Unit("Wren", "thief", "C7"),
            Unit("Hale", "fighter", "E7"),
            Unit("Cato", "spearman", "E6"),
            Unit("Isa", "archer", "B6"),
        ],
        "red": [
            Unit("Tusk", "orc", "N7"),
            Unit("Gash", "orc", "T8", weapon="polearm"),
            Unit("Snag", "goblin", "Q4", weapon="short bow"),
            Unit("Nettle", "orc", "V9"),
            Unit("Cur", "wolf", "W5"),
        ],
    },
    objectives=[Objective("East road", "Z5:Z7", {"side": "blue", "goal": "reach", "unit": "Wren"})],
    rules={"rules": "hack100"},
)
