"""An ambush by night, under fifth edition."""

from game.render.layout import Layout, Mark, Unit
from tools.art.encounters.parts import LURKS, TORCH, Keys, lights

_GOBLIN: Keys = {**LURKS, "morale": 14, "hp": 14}
_WOLVES = {"wave": "the wolves"}

NIGHT_ROAD = Layout(
    name="night-road",
    title="The Road by Night",
    summary="A tree lies across the road, and nobody is tending the fire beyond it. "
    "Your torch shows you little, and shows you to everything.",
    square="5 ft",
    outdoors=True,
    rules={"rules": "srd5", "computer": "red", "lighting": "dark", "morale": "true"},
    plan="""
        .................~w~.... tttttttttt.ttttt.|w@tttt
        .................~ww~... ttttt.tttt..ttt..~ww|.tt
        ..................ww.... ttt....ttt...*....ww...t
        .............=====BB==== tt..o...tt..............
        ............==....ww.... t..tt..q.tt.......ww.o..
        ............==...~ww~... ..tttt..ttt....o.|ww~..t
        ............==...~ww~... t..tt.*...tuLL....@w|.tt
        ............==....fff... ........o...%....m....tt
        ......========.....ww~.. .*.............z...ww|.t
        ==============.....~ww.. ......QQQ.........k|ww..
        =======............~ww~. ...............z.c.~w@..
        ....................ww~. t...o....*..tt......ww|t
        ...................~ww.. tt....tt...tttt.q..|ww.t
        ...................~ww~. ttt.ttttt.q.tttt..t~w@tt
        ...................~ww~. ttttttttttt.ttttttt|ww~t
    """,
    sides={
        "blue": [
            Unit("Ada", "fighter 3", "K9", more=TORCH),
            Unit("Brunna", "barbarian 3", "L10"),
            Unit("Wren", "ranger 3", "H9", more={"senses": "darkvision 60"}),
            Unit("Cato", "wizard 3", "H11", more={"light": "unlit torch", "ac": 14}),
        ],
        "red": [
            Unit(
                "Gnarl", "bugbear", "O13", more={**LURKS, "leads": "true", "morale": 15, "hp": 52}
            ),
            Unit("Snag", "goblin", "I2", more=_GOBLIN),
            Unit("Nettle", "goblin", "C6", more=_GOBLIN),
            Unit("Burr", "goblin", "E14", more=_GOBLIN),
            Unit("Thistle", "goblin", "O2", more=_GOBLIN),
            Unit("Dock", "goblin", "W7", more=_GOBLIN),
            Unit("Teasel", "goblin", "S14", more=_GOBLIN),
            Unit("Greymuzzle", "dire wolf", "W3:X4", more=_WOLVES),
            Unit("Cur", "wolf", "A10", more=_WOLVES),
        ],
    },
    marks={
        "Lights": [
            *lights("campfire", "Q10", bright="5 ft", dim="10 ft"),
            *lights("lantern", "R3", bright="5 ft", dim="10 ft"),
        ],
        "Triggers and notes": [
            Mark(
                "trigger",
                "X1",
                {
                    "round": 2,
                    "say": "A howl comes from over the brook. Another answers, behind you.",
                    "steps": '{ enter = "the wolves", after = 1 }',
                },
                "the howl",
            ),
            Mark("note", "R11", {"text": "The last travellers' goods: 60 gold in cloth and salt."}),
        ],
    },
)
