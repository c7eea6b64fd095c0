"""Fights at sea."""

from game.render.layout import Objective
from tools.art.wargames.plans import hold, lay_out, many, survive, unit

TYRE = lay_out(
    "tyre",
    "The Siege of Tyre",
    "Come down the mole and through the breach, or batter another, and hold the temple. "
    "Tyre need only last seven rounds.",
    {"rules": "wargame/tyre"},
    "o",
    """
    iYii..............O...
    iTi...................
    ii;i........########..
    iTii........#+QQQ++#..
    iixii.......#+QQQ+F#..
    iiiiiiiiiiii#+++++I#..
    iiii;iiii;ii%+++++A#..
    iiiiiiiiiiii#+++++I#..
    i;kii.......#+++++F#..
    iTii........#QQ++QQ#..
    iii.........#QQ++QQ#..
    iYii........###%####..
    Yi;...................
    iYi.....O..........ioY
    """,
    {
        "macedon": [
            many("Hypaspists", "infantry", "E7", hp=4, fight_dice=3),
            unit("Phalanx", "infantry", "D6", hp=4, fight_dice=3),
            unit("Ram", "ram", "G6"),
            unit("Tower", "tower", "F8"),
            unit("Alexander", "flagship", "E13"),
            many("Cypriots", "vessel", "E2"),
        ],
        "tyre": [
            unit("Azemilcus", "king", "R7", hp=6),
            many("Carthaginians", "carthaginian", "R9", hp=4, fight_dice=3),
            many("Citizens", "infantry", "N7", hp=4),
            unit("Harbour Guard", "vessel", "U2", hp=4),
        ],
    },
    *hold("Temple", "Q6:R8", 1, "macedon"),
    survive("tyre", 7),
)

CONVOY = lay_out(
    "convoy",
    "The Grain Ship",
    "Bring the grain ship downwind to port within six rounds. "
    "Columns arrive first, but a line abreast fights best.",
    {"rules": "wargame/galleys", "wind": "west"},
    "o",
    """
    iYiYii;i.......iiiYi;iiYii
    i;iii....O......iiiiiiRRii
    ii...................iRRiY
    ..........iii.........---i
    .........ioYi...........!.
    ..........ii..............
    ..........................
    ..........................
    ................ii......!.
    ...............iYoi...---i
    i;.............iii...iRRRi
    iiii.......O........iiRRRi
    YiYiii............ii;iYiiY
    """,
    {
        "athens": [
            unit("Grain Ship", "freighter", "A7", facing="east", hp=4),
            unit("Paralos", "squadron", "C6", facing="east", formation="epi keras"),
            unit("Salaminia", "squadron", "C8", facing="east", formation="epi pollon"),
        ],
        "sparta": [
            many("Corinthians", "squadron", "S4", facing="southwest"),
            many("Thurians", "squadron", "W7", facing="west"),
            many("Syracusans", "squadron", "U10", facing="west", formation="epi keras"),
        ],
    },
    Objective("Port", "Y6:Z8", {"side": "athens", "goal": "reach", "unit": "Grain Ship"}),
    survive("sparta", 6),
)

BROADSIDES = lay_out(
    "broadsides",
    "The Anchorage",
    "Hold the anchorage for three rounds, or sink the enemy. "
    "One roll serves both your ships, and a battered ship needs a better one.",
    {"rules": "wargame/ships", "nightfall": 20},
    "o",
    """
    iYi;i....iii.O
    Yiii....ioYi..
    ii.......ii...
    .....!..!.....
    ..............
    .....!..!.....
    ...ii.......ii
    ..iYoi....iiiY
    O.iii....i;iYi
    """,
    {
        "blue": [
            unit("Swift", "ship", "D4", facing="east", speed=5, hp=16),
            unit("Resolute", "ship", "E6", facing="east", speed=7, hp=24),
        ],
        "red": [
            unit("Mouette", "ship", "K6", facing="west", speed=5, hp=16),
            unit("Tonnant", "ship", "J4", facing="west", speed=7, hp=24),
        ],
    },
    *hold("Anchorage", "G4:H6", 3, "blue", "red"),
)
