"""Traps: the slower the pace, the likelier one is to be noticed, and the less to be sprung."""

from msgspec.structs import replace

from game.effects.steps import Use
from game.effects.triggers import without_asking
from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.events import ItemHidden, ItemMoved
from game.engine.state import Item, State
from game.engine.unit import HIDDEN, Unit
from game.grid.squares import Square, footprint
from game.rules.adnd.fight import Fight

TRAP = "trap"
RUNNING = 2
"""The haste of a run. Cautious movement's is 0, and standard movement's 1."""
_NOTICED_ON = 4, 2, 1
_SPRUNG_ON = 2, 2, 4
_D6 = Dice(1, 6)
_SPRUNG = "sprung-trap"
RULE = "explore.traps"


def hide(fight: Fight, log: EventLog) -> None:
    if not log.state.units:
        return
    for trap in [item for item in log.state.items if item.name == TRAP]:
        hidden, rules = replace(trap, place=HIDDEN), fight.book.ids(RULE)
        anyone = next(iter(log.state.units))
        log.emit(
            ItemHidden(unit=anyone, was=trap, now=hidden, text="Something lurks.", rules=rules)
        )


def ahead(fight: Fight, state: State, unit: Unit, start: Square, end: Square) -> Item | None:
    """The hidden trap that a step would come onto. Those who lie in wait know their own."""
    if fight.options.explore and unit.side != fight.options.explore.casefold():
        return None
    was, now = footprint(start, unit.span), footprint(end, unit.span)
    for trap in state.items:
        if trap.place == HIDDEN and trap.at and now.holds(trap.at) and not was.holds(trap.at):
            return trap
    return None


def notices(log: EventLog, name: str, haste: int) -> bool:
    return log.roll(name, "wits", _D6).total <= _NOTICED_ON[haste]


def springs(log: EventLog, name: str, haste: int) -> bool:
    return log.roll(name, "luck", _D6).total <= _SPRUNG_ON[haste]


def go_off(fight: Fight, log: EventLog, name: str, trap: Item) -> None:
    text = f"{name} springs a trap."
    log.emit(ItemMoved(unit=name, was=trap, text=text, rules=fight.book.ids(RULE)))
    effects = fight.effects
    ability = effects.abilities[_SPRUNG]
    use = Use(effects, "a trap", effects.library.rule_of(_SPRUNG, ability), None, (name,))
    without_asking(use.run(log, ability.steps, use.targets))
