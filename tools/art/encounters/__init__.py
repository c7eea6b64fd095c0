"""The bundled maps that turn on darkness, hiding and waves. `layout` explains the letters."""

from tools.art.encounters.lair import LAIR
from tools.art.encounters.road import NIGHT_ROAD
from tools.art.encounters.tomb import TOMB
from tools.art.encounters.undercroft import UNDERCROFT

ENCOUNTERS = NIGHT_ROAD, TOMB, LAIR, UNDERCROFT
