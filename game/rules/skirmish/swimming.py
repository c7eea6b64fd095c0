"""Currents, and getting air."""

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.unit import Unit
from game.grid.squares import COMPASS, facing_named, footprint
from game.grid.steps import Route
from game.grid.terrain import SURFACE_WORDS, Terrain
from game.rules.skirmish import vigour
from game.rules.skirmish.checks import Check, Result
from game.rules.skirmish.turn import Fight, Turn

DROWNING = Dice(1, 6)
BREATH = 3
"""Rounds that a breath lasts, before SDF."""
CURRENTS = tuple(word for word in SURFACE_WORDS if word.startswith("current "))
_HOLDING = "holding breath"


def against_the_current(turn: Turn, route: Route) -> bool:
    scenario = turn.fight.scenario
    if turn.flies or not scenario.surfaces:
        return False
    for (x, y), (to_x, to_y) in route.steps():
        water = turn.fight.under(footprint((to_x, to_y), turn.unit.span), Terrain.WATER)
        words = {word for at in water for word in scenario.surface_at(at)}
        for flow in words.intersection(CURRENTS):
            east, south = COMPASS[facing_named(flow.split()[1])]
            if (to_x - x) * east + (to_y - y) * south < 0:
                return True
    return False


def breathe(fight: Fight, log: EventLog, name: str) -> None:
    """At the start of its turn."""
    unit, sheet = log[name], fight.sheets[log[name].sheet]
    burdens = sheet.kit.armour.heavy, fight.effects.has(unit, "cannot swim")
    if not any(burdens) or not _afloat(fight, unit):
        return
    aim = "get air, which takes a 20" if all(burdens) else "get air"
    needed = Result.CRITICAL if all(burdens) else Result.SUCCESS
    if Check(Turn(fight, log.state, unit), "sdf", aim, "swim.air").roll(log) >= needed:
        _come_up(fight, log, name)
        return
    held, rules = unit.count("breath") + 1 if unit.has(_HOLDING) else 1, fight.book.ids("swim.air")
    log.gain(name, _HOLDING, f"{name} is under water, holding its breath.", *rules)
    fight.record(log, name, f"has been under for {held:g} of its turns", "swim.air", breath=held)
    if held > max(1, BREATH + sheet.sdf):
        vigour.hurt(fight, log, name, DROWNING, "is drowning", "swim.drown")


def settle(fight: Fight, log: EventLog, unit: Unit) -> None:
    if unit.has(_HOLDING) and not _afloat(fight, unit):
        _come_up(fight, log, unit.name)
    if unit.has("burning") and _afloat(fight, unit):
        log.lose(unit.name, "burning", f"The water puts {unit.name} out.", fight.book.id("burning"))


def _afloat(fight: Fight, unit: Unit) -> bool:
    in_water = unit.elevation is None and bool(fight.under(unit.footprint, Terrain.WATER))
    return in_water and not (fight.flies(unit) or unit.has("mounted"))


def _come_up(fight: Fight, log: EventLog, name: str) -> None:
    log.lose(name, _HOLDING, f"{name} breathes again.", fight.book.id("swim.air"))
