"""Battles in open country, and the joust."""

from tools.art.wargames.plans import hold, lay_out, many, unit

CROSSROADS = lay_out(
    "crossroads",
    "Meeting-House Hill",
    "Hold the hill for two rounds. The roads are sure and the woods are short, "
    "but every low die is disorder.",
    {"rules": "wargame/loose-files", "nightfall": 12},
    ".",
    """
    tttt....tttt.......ttt
    ttt.JJJJ.tt...ZMZ...tt
    t...uuuJ......ZZZb....
    ....uuuJ....=======...
    .*..uuu...hHHh.tt.==..
    ........hhhHhhhttt.===
    ...tt..hhhHHhhh.t.....
    .....t.hhhHHhhh..tt...
    ===.ttthhhHhhh........
    ..==.tt.hHHh...uuu..*.
    ...=======....Juuu....
    ....kRKR......Juuu...t
    tt...RRR...tt.JJJJ.ttt
    ttt..*....tttt....tttt
    """,
    {
        "congress": [
            many("Marylanders", "regular", "B9", class_=1),
            many("Minutemen", "militia", "B6", hp=4),
            many("Riflemen", "skirmisher", "C5"),
            many("Dragoons", "cavalry", "A8"),
        ],
        "britain": [
            many("Fusiliers", "regular", "U6"),
            many("Hessians", "hessian", "U9"),
            many("Jagers", "skirmisher", "T10"),
            unit("Legion", "cavalry", "V7"),
        ],
    },
    *hold("Hill", "J7:M8", 2, "congress", "britain"),
)

SHRINE = lay_out(
    "shrine",
    "The Desert Shrine",
    "Hold the shrine for three rounds. March while you can: "
    "near the enemy, the dice may carry you past it.",
    {"rules": "wargame/ancients", "nightfall": 12},
    "s",
    """
    oo..;....r.....;YSSSY..o
    o.....;.......YSSSSSS;..
    ..;.........;..;SSSY....
    T.....o..........Y...r..
    ...r......F++F......;...
    .........I++++I.....eeee
    T...eeeee++++++eeeeee..T
    T..eeeeee++++++eeeee...T
    eeee.....I++++I.........
    ...;......F++F......r...
    ..r...Y..........o.....T
    ....YSSS;..;.........;..
    ..;SSSSSSY.......;.....o
    o..YSSSY;.....r....;..oo
    """,
    {
        "rome": [
            many("Hastati", "infantry", "C7", leader="Legate"),
            many("Principes", "infantry", "C8", leader="Legate"),
            many("Triarii", "infantry", "C9", leader="Legate", hp=6),
            unit("Gallic Horse", "cavalry", "B5", hp=4),
        ],
        "parthia": [
            many("Royal Lancers", "cataphract", "W7", leader="Satrap"),
            many("Noble Lancers", "cataphract", "W8", leader="Satrap"),
            unit("Levy", "infantry", "V6", hp=3),
            many("Riders", "cavalry", "W10"),
        ],
    },
    *hold("Shrine", "K7:N8", 3, "rome", "parthia"),
)

LONG_ROAD = lay_out(
    "long-road",
    "The Long Road",
    "Hold the ford for two rounds. It lies beyond both depots' reach, "
    "so bring up the wagons or keep to the road.",
    {"rules": "wargame/supply", "nightfall": 12, "supply_radius": 4},
    ".",
    """
    ttt...tttt|~~..tttt.....Tt
    tt.JJJJ.tt.~w|..tt....k.T.
    t..uuuJ....~w~......======
    ...uuu..o..|w~.*...==.....
    ...........~ww|...==..uuuJ
    .*...ttt....~~...==...uuuJ
    ......tt.===ff====.....JJJ
    JJJ.....====ff===.tt......
    Juuu...==...~~....ttt...*.
    Juuu..==...|ww~...........
    .....==...*.~w@..o..uuu...
    ======......~w~....Juuu..t
    .T.k....tt..|w~.tt.JJJJ.tt
    tT.....tttt..~~|tttt...ttt
    """,
    {
        "blue": [
            unit("1st Foot", "base", "D12", hp=4),
            unit("2nd Foot", "base", "C12"),
            unit("3rd Foot", "base", "B12"),
            many("Wagons", "depot", "A12"),
        ],
        "red": [
            unit("1st Line", "base", "W3"),
            unit("2nd Line", "base", "X3"),
            unit("3rd Line", "base", "Y3"),
            unit("Train", "depot", "Z3"),
        ],
    },
    *hold("Ford", "L7:O8", 2, "blue", "red"),
)

LISTS = lay_out(
    "lists",
    "The Lists",
    "Unhorse the other knight. Greens that you have left on meeting him are your blow, "
    "so judge when to hang back.",
    {"rules": "wargame/joust", "nightfall": 30},
    ".",
    """
    ttTT.GGGGGG.TTtt
    t...*GGGGGG....t
    ..nnnnnnnnnnnn..
    ==____________==
    ================
    ..nnnnnnnnnnnn..
    t...*..bx.k..*.t
    ttT.T......T.Ttt
    """,
    {
        "blue": [unit("Sir Aymer", "knight", "F4", facing="east")],
        "red": [unit("Sir Bors", "knight", "K5", facing="west")],
    },
)
