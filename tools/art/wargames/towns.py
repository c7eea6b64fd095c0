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
    y..;....b....;.....y
    ..ZZMZ.RRKRR.ZZZ..;.
    ;.ZZZZ.RRRRR.ZZZx...
    ..----.--D--.---..W.
    .......CC...........
    eeeeeeeeee$eeeXeeeee
    eeeeeXeeeeeeeeeeeeee
    ...........CC.......
    .W..---.--D--.----..
    ...xRRR.ZZZZZ.RRRR.;
    .;..RKR.ZZMZZ.RRRR..
    y.....;....b....;..y
    """,
    {
        "blue": [
            unit("Marshal", "gunman", "A6", facing="east", hp=5),
            unit("Deputy", "gunman", "A8", facing="east"),
            unit("Barber", "citizen", "B5", facing="east", weapon="shotgun"),
        ],
        "red": [
            unit("Dutch", "gunman", "T7", facing="west"),
            unit("Slim", "gunman", "T5", facing="west"),
            unit("Drifter", "citizen", "S8", facing="west", weapon="shotgun"),
        ],
    },
    *hold("Strongbox", "J6:K7", 2, "blue", "red"),
)

CORRAL = lay_out(
    "corral",
    "The Corral",
    "Hold the middle of the corral for two rounds. "
    "Raw hands go exactly what they roll, so aim them at something solid.",
    {"rules": "wargame/gunfight-raw", "nightfall": 12},
    "s",
    """
    .;....y..;....o.y.
    .ZZMZ...........;.
    .ZZZZnnn..nnn...W.
    .b...n...k..n.....
    .y...n.x......;...
    .......eeeeeeeXeee
    eeeXeeeeeee.......
    ...;......x.n...y.
    .....n..k...n...b.
    .W...nnn..nnnRKRR.
    .;...........RRRR.
    .y.o....;..y....;.
    """,
    {
        "blue": [
            unit("Foreman", "skilled", "A6", facing="east", hp=5),
            unit("Wrangler", "raw", "A7", facing="east"),
            unit("Cook", "raw", "B9", facing="east", weapon="shotgun"),
        ],
        "red": [
            unit("Reno", "skilled", "R7", facing="west"),
            unit("Kid", "raw", "R6", facing="west"),
            unit("Mule", "raw", "Q4", facing="west", weapon="shotgun"),
        ],
    },
    *hold("Corral", "H6:K7", 2, "blue", "red"),
)

VILLAGE = lay_out(
    "village",
    "The Village Square",
    "Hold the square for two rounds. Behind the houses a team needs no roll; "
    "in the open, a long dash may stop halfway.",
    {"rules": "wargame/teams", "nightfall": 12},
    ".",
    """
    ttt.uuuuJ.=...t.........tt
    tt..uuuuJ.=.....ZMZ..*...t
    ....JJJJJ.=.RK..ZZZ.......
    ..........=.RR.......JJJ..
    ....RKR...cccccc..........
    ....RRRb..cccccU..ZZM..o..
    ==========cccccc..ZZZ.....
    .....RRR..cccccc==========
    ..o..KRR..Uccccc..xRRR....
    ..........cccccc...RKR....
    ..JJJ.......ZZ.=..........
    .......RRR..MZ.=.JJJJJ....
    t...*..RKR.....=.Juuuu..tt
    tt.........t...=.Juuuu.ttt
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
    *hold("Square", "L7:O8", 2, "blue", "red"),
)

MISSION = lay_out(
    "alamo",
    "The Alamo",
    "Two columns must scale the walls and take the chapel. "
    "The garrison has one roll to meet them with, and six rounds to last.",
    {"rules": "wargame/alamo"},
    "s",
    """
    y..;..o.........y.;tSSS
    .........;..........tSS
    ..;..................tS
    ......r......;.........
    ........ppvppvpppppppp.
    ........p..k.........p;
    ..y.....p.ZZ....RRKR.p.
    ;.......>.....++RRRR.p.
    eeeee...p....++++++F.p.
    ....eeeep..W.++++++A.p.
    ........>.....++ZZMZ.p.
    .;......p.......ZZZZ.p.
    ..o.....p.RRR.bx.....p.
    y....;..ppppppppppprpp.
    ....y........;.........
    """,
    {
        "texas": [
            unit("Travis", "texian", "K6", hp=5),
            unit("Bowie", "texian", "Q9", hp=6),
            unit("Crockett", "texian", "J8", hp=5),
            unit("Bonham", "texian", "J10", hp=6),
            unit("Cannon", "cannon", "J9", crew="Bonham, Crockett", fight_dice=4),
        ],
        "mexico": [
            unit("Toluca 1", "mexican", "B1", group="north"),
            unit("Toluca 2", "mexican", "C1", group="north"),
            unit("Toluca 3", "mexican", "D1", group="north"),
            unit("Toluca 4", "mexican", "E1", group="north"),
            unit("Aldama 1", "mexican", "A8", group="west"),
            unit("Aldama 2", "mexican", "A9", group="west"),
            unit("Aldama 3", "mexican", "A10", group="west"),
            unit("Aldama 4", "mexican", "A11", group="west"),
        ],
    },
    *hold("Chapel", "Q9:S10", 1, "mexico"),
    survive("texas", 6),
)
