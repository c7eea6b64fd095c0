"""A bundled map for each wargame preset."""

from tools.art.wargames.fields import CROSSROADS, LISTS, LONG_ROAD, SHRINE
from tools.art.wargames.towns import CORRAL, MAIN_STREET, MISSION, VILLAGE
from tools.art.wargames.waters import BROADSIDES, CONVOY, TYRE

WARGAMES = (
    *(CROSSROADS, SHRINE, MAIN_STREET, CORRAL, VILLAGE, LONG_ROAD),
    *(MISSION, TYRE, CONVOY, BROADSIDES, LISTS),
)
