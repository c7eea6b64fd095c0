"""The bundled map for the fifth-edition rules. The letters are explained in `layout`."""

from game.render.layout import Layout, Unit

CHAPEL = Layout(
    name="chapel",
    title="The Gargoyle's Chapel",
    summary="Goblins hold a ruined chapel beyond the fissure. Force the bridge, jump where it "
    "narrows, or skirt the pool and whatever lives in it.",
    square="5 ft",
    outdoors=True,
    rules={"rules": "srd5"},
    plan="""
        ......__................ tttt......tt.......ttttt
        .......__....###.######. tt...*.....t.#v#%######t
        ........_....#++++++++#. t..........%.#n%....cb#.
        ........_....#++++++++#. ...o..........%I..I...#.
        .......__....#++++++++#. ..........o..#.......F#.
        .......__....#++++++++#. .*...........v........v.
        =======bb=====++++++++#. .....................A#.
        .......__....#++++++++#. ..CC.......*.#.......F#.
        .......__....#++++++++#. .............#.I..I...#.
        ........_....#++++++++#. t.........%..#k....%ni#.
        ........_....###..#####. ....LL.......##v.%#####.
        ......~~~~~~............ .*....|...@|.....%...*..
        .....~wwwwww~........... t....|.@....|..o.......t
        .....~wwwwww~~.......... tt........@...m......ttt
        .....~~wwwww~~.......... tttt.|.......|...ttttttt
    """,
    sides={
        "blue": [
            Unit("Ada", "fighter 3", "F7"),
            Unit("Wren", "rogue 3", "E5"),
            Unit("Cato", "wizard 3", "C7"),
            Unit("Isolde", "cleric 3", "E8"),
        ],
        "red": [
            Unit("Hobgoblin", "hobgoblin", "K7", more={"hp": 34}),
            Unit("Snag", "goblin", "L5"),
            Unit("Nettle", "goblin", "L9"),
            Unit("Wolf", "wolf", "M12", more={"hp": 26}),
            Unit("Crocodile", "crocodile", "I13:J14"),
            Unit("Bugbear", "bugbear", "Q6"),
            Unit("Ogre", "ogre", "S6:T7"),
            Unit("Gargoyle", "gargoyle", "U4"),
        ],
    },
    doors=["N7|O7"],
    lights=["V5", "V8"],
)
