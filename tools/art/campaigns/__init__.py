"""The maps of the bundled campaigns. Their stories and companies are in maps/campaigns."""

from tools.art.campaigns.drowned_bell import DROWNED_BELL
from tools.art.campaigns.salt_road import SALT_ROAD

CAMPAIGNS = {"salt-road": SALT_ROAD, "drowned-bell": DROWNED_BELL}
