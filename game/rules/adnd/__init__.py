"""AD&D: scale inches, declared orders and ten segments a round."""

from pathlib import Path

from game.effects.library import EFFECTS_RULES, Library
from game.effects.shelf import Shelf
from game.engine.offers import words_for
from game.engine.purposes import Purposes
from game.engine.rulebook import Rulebook
from game.engine.scenario import RuleSystem
from game.mechanics.arena import SHARED_RULES
from game.mechanics.flight import FLIGHT_RULES
from game.mechanics.walk import CROSSINGS
from game.rules.adnd import explore, gear, heights, mustering, orders, play, sheet, spells, traps
from game.rules.adnd.card import profile
from game.rules.adnd.fight import now
from game.rules.adnd.tables import READ_IN_PLAY, TABLES
from game.rules.adnd.upgrade import upgrade_save
from game.tables import keys

_HERE = Path(__file__).parent
_SHELF = Shelf(_HERE / "clerics.toml", _HERE / "spells.toml", _HERE / "monsters.toml")
_SYSTEM = RuleSystem(
    name="adnd",
    title="AD&D",
    summary="Scale inches, secret orders, and ten segments in which everybody moves at once.",
    purposes=Purposes.beside(__file__),
    rulebook=Rulebook(
        "adnd", Path(__file__).with_name("rules.toml"), SHARED_RULES, FLIGHT_RULES, EFFECTS_RULES
    ),
    options=sheet.Options,
    sheet=sheet.Sheet,
    statistics=tuple(key for key in keys(sheet.Sheet) if key != "rows"),
    vocabulary={},
    kinds=TABLES.kind,
    more_kinds=_SHELF.kinds,
    actions=words_for(orders.USUAL, orders.RARER, explore.ACTIONS),
    crossings=CROSSINGS,
    muster=mustering.muster,
    overlay=mustering.overlay,
    rules=play.Rules,
    now=now,
    profile=profile,
    items=(traps.TRAP, *gear.TREASURE),
    lights={"lantern": {"bright": 15, "dim": 15}},
    unplayed=mustering.idle_settings,
    tables=READ_IN_PLAY,
    upgrade_save=upgrade_save,
    floor=heights.floors,
)
_LIBRARY = Library.bundled(_HERE / "effects.toml", tuple(spells.STEPS), [_SHELF])
SYSTEMS = (_LIBRARY.installed(_SYSTEM),)
