"""Battles in open country, and the joust."""

from tools.art.wargames.plans import hold, lay_out, unit

CROSSROADS = lay_out(
    "crossroads",
    "Meeting-House Hill",
    "Hold the hill for two rounds. The roads are sure and the woods are short, "
    "but every low die is disorder.",
    {"rules": "wargame/loose-files", "nightfall": 12},
    ".",
    """
    ttt....ttt...RRR...ttt
    tt....tttt...RRR....tt
    ...uuu.tt..========...
    ...uuu.....=..tt..=...
    .*.........=.tttt.=...
    ........hhhHhh.tt.====
    ...tt...hhhHhh.....*..
    ..*.....hhHHhh...tt...
    ====.tt.hhHhhh........
    ...=.tttt.=.........*.
    ...=..tt..=.....uuu...
    ...========..tt.uuu...
    tt....RRR...tttt....tt
    ttt...RRR...ttt....ttt
    """,
    {
        "congress": [
            unit("Marylanders", "regular", "B9", class_=1),
            unit("Minutemen", "militia", "B6"),
            unit("Riflemen", "skirmisher", "C5"),
            unit("Dragoons", "cavalry", "A8"),
        ],
        "britain": [
            unit("Fusiliers", "regular", "U6"),
            unit("Hessians", "hessian", "U9"),
            unit("Jagers", "skirmisher", "T10"),
            unit("Legion", "cavalry", "V7"),
        ],
    },
    *hold("J7:M8", 2, "congress", "britain"),
    hills=("I6:N9",),
)

SHRINE = lay_out(
    "shrine",
    "The Desert Shrine",
    "Hold the shrine for three rounds. March while you can: "
    "near the enemy, the dice may carry you past it.",
    {"rules": "wargame/ancients", "nightfall": 12},
    "s",
    """
    oo.......r......ttSSt..o
    o..............tSSSSt...
    ................tSSt....
    T....................r..
    ...r....................
    .........I++++I.........
    T........++++++........T
    T........++++++........T
    .........I++++I.........
    ....................r...
    ..r....................T
    ....tSSt................
    ...tSSSSt..............o
    o..tSStt......r.......oo
    """,
    {
        "rome": [
            unit("First Cohort", "infantry", "C7", leader="Legate"),
            unit("Second Cohort", "infantry", "C8", leader="Legate"),
            unit("Third Cohort", "infantry", "C9", leader="Legate"),
            unit("Gallic Horse", "cavalry", "B5"),
        ],
        "parthia": [
            unit("Royal Lancers", "cataphract", "W7", leader="Satrap"),
            unit("Noble Lancers", "cataphract", "W8", leader="Satrap"),
            unit("Levy", "infantry", "V6", hp=3),
            unit("Riders", "cavalry", "W10"),
        ],
    },
    *hold("K7:N8", 3, "rome", "parthia"),
)

LONG_ROAD = lay_out(
    "long-road",
    "The Long Road",
    "Hold the ford for two rounds. It lies beyond both depots' reach, "
    "so bring up the wagons or keep to the road.",
    {"rules": "wargame/supply", "nightfall": 12, "supply_radius": 4},
    ".",
    """
    tt....tt....~~..ttt.....T.
    t..uuu......~~...t......T.
    ...uuu..o...~~.....=======
    ............~~.*...=......
    ......tt....~~.....=..uuu.
    .*...ttt....~~.....=..uuu.
    ......======ff======......
    ......=.....ff......tt....
    .uuu..=.....~~.....ttt..*.
    .uuu..=.....~~............
    =======...*.~~...o..uuu...
    .T.......t..~~......uuu..t
    .T.....ttt..~~....tt....tt
    """,
    {
        "blue": [
            unit("1st Foot", "base", "D11"),
            unit("2nd Foot", "base", "C11"),
            unit("3rd Foot", "base", "B11"),
            unit("Blue Wagons", "depot", "A11"),
        ],
        "red": [
            unit("1st Line", "base", "W3"),
            unit("2nd Line", "base", "X3"),
            unit("3rd Line", "base", "Y3"),
            unit("Red Wagons", "depot", "Z3"),
        ],
    },
    *hold("L7:O8", 2, "blue", "red"),
)

LISTS = lay_out(
    "lists",
    "The Lists",
    "Unhorse the other knight. Greens that you have left on meeting him are your blow, "
    "so judge when to hang back.",
    {"rules": "wargame/joust", "nightfall": 30},
    ".",
    """
    tT..GGGGGG..Tt
    T...GGGGGG...T
    .nnnnnnnnnnnn.
    =____________=
    ==============
    .nnnnnnnnnnnn.
    T..*..bx...*.T
    tT.T......T.Tt
    """,
    {
        "blue": [unit("Sir Aymer", "knight", "B4", facing="east")],
        "red": [unit("Sir Bors", "knight", "M5", facing="west")],
    },
)
