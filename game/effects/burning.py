"""Fire in a zone that can burn."""

from collections.abc import Collection

from msgspec.structs import replace

from game.effects import walls
from game.effects.endings import end_zone, release
from game.effects.steps import InPlay
from game.effects.zones import at_work
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.zone_events import ZoneMoved
from game.grid.squares import Square


def set_alight(effects: InPlay, log: EventLog, squares: Collection[Square]) -> Script:
    """Such a zone loses these squares, and its `burns` steps are done over them."""
    for zone in log.state.zones:
        step, use = at_work(effects, zone)
        if not step.burns or not (burnt := sorted(zone.filled.intersection(squares))):
            continue
        text = f"{zone.title} catches fire."
        left = step.placed(log.state, use, zone, [at for at in zone.squares if at not in burnt])
        if left.squares:
            log.emit(ZoneMoved(zone=left, text=text, rules=(use.cited,)))
            for unit in list(log.state.units.values()):
                if zone.holds(unit) and not left.holds(unit):
                    release(effects, log, zone, unit)
        else:
            end_zone(effects, log, zone, text)
        area = walls.over(effects.arena.scenario.ruler(log.state), burnt)
        yield from replace(use, area=area, concentration=False).run(log, step.burns, ())
