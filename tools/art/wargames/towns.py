"""Fights among buildings."""

from tools.art.wargames.plans import hold, lay_out, survive, unit

MAIN_STREET = lay_out(
    "main-street",
    "Main Street",
    "The strongbox has fallen off the stage. Stand over it for two rounds, "
    "but once the shooting starts the townsfolk cannot stop running.",
    {"rules": "wargame/gunfight", "nightfall": 12},
    "s",
    """
    y.RRRR..RRRRR.RRR..y
    ..RRRR..RRRRR.RRR...
    ..RRRR..RRRRRb......
    ...b.............W..
    .......CC...........
    eeeeeeeeeeeeeexeeeee
    eeeeexeeeeeeeeeeeeee
    ...........CC.......
    ..W.............b...
    ......bRRRRR..RRRR..
    ...RRR.RRRRR..RRRR..
    y..RRR.RRRRR..RRRR.y
    """,
    {
        "blue": [
            unit("Marshal", "gunman", "A6", facing="east"),
            unit("Deputy", "gunman", "A8", facing="east"),
            unit("Barber", "citizen", "B4", facing="east", weapon="shotgun"),
        ],
        "red": [
            unit("Dutch", "gunman", "T7", facing="west"),
            unit("Slim", "gunman", "T5", facing="west"),
            unit("Drifter", "citizen", "S9", facing="west", weapon="shotgun"),
        ],
    },
    *hold("J6:K7", 2, "blue", "red"),
)

CORRAL = lay_out(
    "corral",
    "The Corral",
    "Hold the middle of the corral for two rounds. "
    "Raw hands go exactly what they roll, so aim them at something solid.",
    {"rules": "wargame/gunfight-raw", "nightfall": 12},
    "s",
    """
    RRRR..y.......o.y.
    RRRR..............
    .b...nnn..nnn...W.
    .....n......n.....
    .y...n.x..........
    ..............b...
    ...b..............
    ..........x.n...y.
    .....n......n.....
    .W...nnn..nnn...b.
    ..............RRRR
    .y.o.......y..RRRR
    """,
    {
        "blue": [
            unit("Foreman", "skilled", "A6", facing="east"),
            unit("Wrangler", "raw", "A7", facing="east"),
            unit("Cook", "raw", "B9", facing="east", weapon="shotgun"),
        ],
        "red": [
            unit("Reno", "skilled", "R7", facing="west"),
            unit("Kid", "raw", "R6", facing="west"),
            unit("Mule", "raw", "Q4", facing="west", weapon="shotgun"),
        ],
    },
    *hold("H6:K7", 2, "blue", "red"),
)

VILLAGE = lay_out(
    "village",
    "The Village Square",
    "Hold the square for two rounds. Behind the houses a team needs no roll; "
    "in the open, a long dash may stop halfway.",
    {"rules": "wargame/teams", "nightfall": 12},
    ".",
    """
    tt..uuuu..=.....RRR......t
    t...uuuu..=.....RRR...*...
    ..........=.RR............
    ....RRR...=.RR......tt....
    ....RRR...cccccc..RRR.....
    ..........cccccb..RRR..o..
    ==========cccccc..........
    ..........cccccc==========
    ..o..RRR..bccccc..........
    .....RRR..cccccc...RRR....
    ....tt......RR.=...RRR....
    ............RR.=..........
    ...*...RRR.....=..uuuu...t
    t......RRR.....=..uuuu..tt
    """,
    {
        "blue": [
            unit("Able", "infantry", "B4"),
            unit("Baker", "infantry", "B11"),
            unit("Six-Pounder", "gun", "D8"),
            unit("Carrier", "vehicle", "A7"),
        ],
        "red": [
            unit("Anton", "infantry", "Y11"),
            unit("Berta", "infantry", "Y4"),
            unit("Field Gun", "gun", "W7"),
            unit("Half-Track", "vehicle", "Z8"),
        ],
    },
    *hold("L7:O8", 2, "blue", "red"),
)

MISSION = lay_out(
    "alamo",
    "The Alamo",
    "Two columns must scale the walls and hold the chapel steps. "
    "The garrison has one roll to meet them with, and eight rounds to last.",
    {"rules": "wargame/alamo"},
    "s",
    """
    y.....o.........y..tSS
    ....................tS
    ......................
    ......r...............
    ........ppvppvppppppp.
    ........p...........p.
    ..y.....p.RR....RRRRR.
    ........>.......+RRRR.
    ........p.....+++RRRR.
    ...r....p..W..+++RRRR.
    ........>.......+RRRR.
    ........p.......RRRRR.
    ..o.....p.RRR.b.....p.
    y.......ppppppppppppp.
    ....y..............y..
    """,
    {
        "texas": [
            unit("Travis", "texian", "M6"),
            unit("Bowie", "texian", "O8"),
            unit("Crockett", "texian", "K9"),
            unit("Eighteen-Pounder", "cannon", "M9"),
        ],
        "mexico": [
            unit("Toluca 1", "mexican", "K1", group="north"),
            unit("Toluca 2", "mexican", "L1", group="north"),
            unit("Toluca 3", "mexican", "M1", group="north"),
            unit("Toluca 4", "mexican", "N1", group="north"),
            unit("Aldama 1", "mexican", "A8", group="west"),
            unit("Aldama 2", "mexican", "A9", group="west"),
            unit("Aldama 3", "mexican", "A10", group="west"),
            unit("Aldama 4", "mexican", "A11", group="west"),
        ],
    },
    *hold("O9:Q10", 1, "mexico"),
    survive("texas", 8),
)
