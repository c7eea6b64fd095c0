"""What a unit has about it: its own gear, and whatever it has picked up."""

from msgspec.structs import replace

from game.engine.event_log import EventLog
from game.engine.events import ItemMoved
from game.engine.state import Item, State
from game.engine.unit import Tally, Unit
from game.grid.squares import Square
from game.rules.adnd.fight import Fight
from game.rules.adnd.sheet import Sheet
from game.rules.adnd.tables import Weapon

SHEATHED, SLUNG = "sheathed", "shield slung"
TREASURE = ("treasure", "gem", "sack", "chest")
PACK = "pack"
"""Whatever a typed load holds beyond armour, weapons and shield."""


def throwable(sheet: Sheet) -> str | None:
    """The one weapon that it can throw."""
    name = sheet.thrown or (sheet.sidearm if sheet.bow else sheet.weapon)
    return name if sheet.arm(name).step else None


def has_ready(sheet: Sheet, unit: Unit, weapon: str) -> bool:
    if not sheet.rows.weapon[weapon].weight:  # Teeth and fists are never put away.
        return True
    spare = weapon == sheet.thrown == sheet.weapon
    return not unit.has(SHEATHED) and (spare or not unit.count(_missing(sheet, weapon)))


def bow(fight: Fight, unit: Unit) -> Weapon | None:
    sheet = fight.sheets[unit.sheet]
    return sheet.bow if sheet.bow and has_ready(sheet, unit, sheet.weapon) else None


def has_shield_up(sheet: Sheet, unit: Unit) -> bool:
    return sheet.shield and not unit.has(SLUNG) and not unit.count(_missing(sheet, "shield"))


def carried(fight: Fight, state: State, unit: Unit) -> list[Item]:
    """All that it could put down."""
    sheet = fight.sheets[unit.sheet]
    own = [item for item in _own(sheet) if not unit.count(_missing(sheet, item.name))]
    return [*(item for item in state.items if item.holder == unit.name), *own]


def after_taking(fight: Fight, unit: Unit, item: Item) -> Tally:
    """The changes to its tally."""
    tally, key = {"load": unit.count("load") + fight.pounds(item)}, _missing_own(fight, unit, item)
    return tally | {key: 0} if key else tally


def after_dropping(fight: Fight, unit: Unit, item: Item) -> Tally:
    sheet = fight.sheets[unit.sheet]
    tally = {"load": max(-sheet.starting_load, unit.count("load") - fight.pounds(item))}
    return tally if item.holder else tally | {_missing(sheet, item.name): 1}


def take(fight: Fight, log: EventLog, name: str, item: Item) -> None:
    unit = log[name]
    # Gear of its own goes back into use, and anything else is only carried.
    held = None if _missing_own(fight, unit, item) else replace(item, at=None, holder=name)
    text, rules = f"{name} picks up the {item.label}.", fight.book.ids("load.change")
    log.emit(ItemMoved(unit=name, was=item, now=held, text=text, rules=rules))
    fight.record(log, name, "carries more", "load.gear", **after_taking(fight, unit, item))


def put_down(
    fight: Fight, log: EventLog, name: str, item: Item, at: Square, verb: str = "drops"
) -> None:
    tally, lying = after_dropping(fight, log[name], item), replace(item, at=at, holder=None)
    text, rules = f"{name} {verb} the {item.label}.", fight.book.ids("load.change")
    was = item if item.holder else None
    log.emit(ItemMoved(unit=name, was=was, now=lying, text=text, rules=rules))
    fight.record(log, name, "carries less", "load.gear", **tally)


def make_ready(fight: Fight, log: EventLog, name: str, rule: str = "draw") -> None:
    log.lose(name, SHEATHED, f"{name} draws a weapon.", fight.book.id(rule))
    log.lose(name, SLUNG, f"{name} readies a shield.", fight.book.id(rule))


def is_unready(unit: Unit) -> bool:
    return unit.has(SHEATHED) or unit.has(SLUNG)


def _own(sheet: Sheet) -> list[Item]:
    items = [Item(name) for name in sheet.gear]
    rest = sheet.starting_load - sheet.worn.weight - sum(sheet.gear.values())
    return [Item(PACK, weight=rest), *items] if rest > 0 else items


def _missing(sheet: Sheet, name: str) -> str:
    """The key in a unit's tally that is set while it is without this piece of its own gear."""
    return "thrown" if name == throwable(sheet) else f"without {name}"


def _missing_own(fight: Fight, unit: Unit, item: Item) -> str | None:
    """That key, if the item is the like of one that the unit is without."""
    sheet = fight.sheets[unit.sheet]
    key = _missing(sheet, item.name)
    return key if unit.count(key) and replace(item, at=None) in _own(sheet) else None
