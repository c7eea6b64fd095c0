"""The actions that doors, levers, traps and torches call for, as a system adds them to its own."""

from typing import Any

from game.effects import door_actions, searching, trap_actions
from game.effects.arena import EffectsArena
from game.effects.door_actions import CLOSE, FORCE, LIFT, LOCK, OPEN, PICK
from game.effects.hiding import hide
from game.engine.events import Spent
from game.engine.offers import Action
from game.mechanics import torches
from game.mechanics.chores import Labour
from game.mechanics.unit_turn import Actor, Price

_EFFORT = "an effort"


def actions(
    labour: Labour, *, close: str = "close", hiding: Labour | None = None
) -> tuple[Action[Any], ...]:
    """`close` is the system's word for shutting a door, and `hiding` its own price for that."""
    ways = OPEN, CLOSE._replace(name=close, label=close.capitalize()), LOCK, PICK, FORCE, LIFT
    return (
        *(door_actions.door_action(way, labour) for way in ways),
        door_actions.take_key(labour),
        trap_actions.pull(labour),
        trap_actions.disarm(labour),
        hide(hiding or labour),
        searching.search(labour),
        searching.listen(labour),
        *torches.actions(labour),
    )


def once_a_turn(turn: Actor[EffectsArena]) -> Price:
    """What an effort costs, under a system whose units have no actions to spend."""
    if _EFFORT in turn.unit.used:
        raise turn.refuse("door", "has tried once this turn", "once a turn")
    text, rules = f"{turn.name} has its one try.", turn.book.ids("door")
    tried = Spent(unit=turn.name, used=_EFFORT, text=text, rules=rules)
    return Price("once a turn", (), lambda log: log.emit(tried))


def an_action(turn: Any) -> Price:
    """What an effort costs, under a system whose units have abilities."""
    price: Price = turn.fight.effects.resolver.price(turn, "action", None)
    return price


def a_bonus_action(turn: Any) -> Price:
    price: Price = turn.fight.effects.resolver.price(turn, "bonus", None)
    return price
