"""What a day on a journey does to each traveller: food, rest and finds."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.event_log import EventLog
from game.engine.events import ItemHidden, ItemMoved, Spent
from game.engine.previews import Note
from game.engine.state import Item
from game.engine.unit import DONE, HIDDEN, Tally, Unit
from game.grid.squares import square_name
from game.rules.skirmish import travel, vigour
from game.rules.skirmish.sheet import PACKED, PORTABLE
from game.rules.skirmish.turn import Fight

FINDS, _EATEN = "finds", "eaten"


def rations(fight: Fight, unit: Unit) -> int:
    return fight.options.rations - int(unit.count(_EATEN))


def note(fight: Fight, party: Sequence[Unit], *, foraging: bool) -> Note:
    rule, least = fight.book.id("travel.food"), min(rations(fight, unit) for unit in party)
    if foraging:
        return Note("Foraging saves the day's rations.", rule, "good")
    if least:
        return Note(f"Eats a day's rations, leaving {least - 1}.", rule)
    return Note("No rations are left: a hungry day adds a level of fatigue.", rule, "risk")


def end_day(fight: Fight, log: EventLog, name: str, tally: Tally, *, foraging: bool) -> None:
    unit, rules = log[name], fight.book.ids("travel.food")
    tally, text = {**tally, DONE: 1}, f"{name} lives off the land."
    if not foraging and rations(fight, unit):
        tally[_EATEN], text = unit.count(_EATEN) + 1, f"{name} eats a day's rations."
    elif not foraging:
        log.note(name, f"{name} goes hungry.", *rules)
        vigour.tire(fight, log, name)
        text = f"{name}'s day ends."
    log.emit(Spent(unit=name, tally=tally, text=text, rules=rules))


def rest(fight: Fight, log: EventLog, name: str) -> None:
    log.note(name, f"{name} rests for the day.", fight.book.id("travel.food"))
    if rations(fight, log[name]):
        vigour.refresh(fight, log, name, "travel.food")
    end_day(fight, log, name, {}, foraging=False)


def hide_things(fight: Fight, log: EventLog) -> None:
    """What lies on the map is there to be discovered."""
    someone, rules = next(iter(log.state.units)), fight.book.ids("travel.finds")
    for item in log.state.items:
        if item.at and item.name in PORTABLE:
            hidden, text = replace(item, place=HIDDEN), "Something lies undiscovered."
            log.emit(ItemHidden(unit=someone, was=item, now=hidden, text=text, rules=rules))


def search(fight: Fight, log: EventLog, name: str) -> None:
    """One character's roll for the hex that it has just entered."""
    unit, rules = log[name], fight.book.ids("travel", "travel.finds")
    where = f"in {square_name(unit.at)}"
    if not travel.discovery(fight, log.state, unit, where).passes(log):
        return
    hidden = (item for item in log.state.items if item.at == unit.at and item.place == HIDDEN)
    if item := next(hidden, None):
        packed, text = Item(item.name, holder=name, place=PACKED), f"{name} finds a {item.name}."
        log.emit(ItemMoved(unit=name, was=item, now=packed, text=text, rules=rules))
    else:
        log.note(name, f"{name} finds something of interest {where}.", *rules)
    tally = {FINDS: unit.count(FINDS) + 1}
    log.emit(Spent(unit=name, tally=tally, text=f"{name} counts the find.", rules=rules))
