"""A fighter's reserves, and first aid for the dying."""

from collections.abc import Sequence

from game.engine.dice import Dice
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview, percent
from game.engine.state import Unit
from game.mechanics.strike import count_targets
from game.rules.srd5 import wounds
from game.rules.srd5.conditions import DYING
from game.rules.srd5.d20 import skill_check
from game.rules.srd5.minor import simple
from game.rules.srd5.tables import FIGURES, TABLES
from game.rules.srd5.turn import Turn, others

_WIND, _SURGE = "feature.second-wind", "feature.action-surge"


def _uses(turn: Turn, feature: str) -> int:
    """How many it has left. The tally counts those spent."""
    key, creature = feature.replace(" ", "_"), turn.creature
    if not creature.can(feature):
        return 0
    return TABLES.at_level(key, creature.sheet.level) - int(turn.unit.count(key))


def _wind(turn: Turn) -> Dice:
    return Dice.read(FIGURES.second_wind)._replace(bonus=turn.creature.sheet.level)


def _check_wind(turn: Turn) -> str:
    if not _uses(turn, "second wind"):
        raise turn.book.refuse(_WIND, f"{turn.name} has no Second Wind to use.")
    if turn.unit.hp == turn.unit.max_hp:
        raise turn.book.refuse(_WIND, f"{turn.name} is unhurt.")
    turn.need_bonus()
    return f"{_wind(turn)}, bonus action"


def _second_wind(turn: Turn, log: EventLog) -> None:
    turn.spend_bonus(log, second_wind=turn.unit.count("second_wind") + 1)
    amount = log.roll(turn.name, "healing", _wind(turn)).total
    wounds.heal(turn.fight, log, turn.name, amount, "Second Wind", _WIND)


def _can_surge(turn: Turn) -> bool:
    return bool(_uses(turn, "action surge")) and not turn.unit.count("surged")


def _check_surge(turn: Turn) -> str:
    if not _can_surge(turn):
        raise turn.book.refuse(_SURGE, f"{turn.name} has no Action Surge to use.")
    turn.need_wits()
    return "one more action"


def _surge(turn: Turn, log: EventLog) -> None:
    actions, spent = (turn.unit.count(it) + 1 for it in ("actions", "action_surge"))
    turn.spend(log, "Action Surge", _SURGE, actions=actions, action_surge=spent, surged=1)
    log.note(turn.name, f"{turn.name} surges into another action.", turn.book.id(_SURGE))


def chosen(turn: Turn, order: Order, among: Sequence[Unit], rule: str) -> Unit:
    """The friend that an order names, which must be one of these."""
    for unit in among:
        if unit.name.casefold() == (order.target or "").casefold():
            return unit
    raise turn.book.refuse(rule, f"{turn.name} cannot do that for {order.target}.")


def _patients(turn: Turn) -> list[Unit]:
    return [
        it
        for it in others(turn.state, turn.unit)
        if it.has(DYING)
        and it.side == turn.unit.side
        and turn.fight.touches(turn.state, turn.unit, it)
    ]


def _aid_scope(turn: Turn) -> Scope:
    turn.need_action()
    if not (names := tuple(it.name for it in _patients(turn))):
        raise turn.book.refuse("stabilise", f"No friend is dying beside {turn.name}.")
    return Scope(count_targets(names), names)


def _plan_aid(turn: Turn, order: Order) -> Plan:
    _aid_scope(turn)
    name, rule = chosen(turn, order, _patients(turn), "stabilise").name, turn.book.id("stabilise")
    test = skill_check(turn.fight, turn.unit, "medicine", FIGURES.stabilise_dc)

    def effect(log: EventLog) -> None:
        turn.spend_action(log)
        _, done, told = test.roll(log)
        text = f"{turn.name} tends {name}: {told} {'succeeds' if done else 'fails'}."
        log.note(turn.name, text, rule, *test.cited)
        if done:
            wounds.stabilise(turn.fight, log, name, "stabilise")

    notes = Note(f"Takes the action: {test.odds} against DC {test.against}.", rule), *test.notes()
    title = f"{percent(test.chance)} to stabilise"
    return Plan(Preview(order, title, chance=test.chance, notes=notes), effect)


SECOND_WIND = simple(
    "second-wind",
    _WIND,
    _check_wind,
    _second_wind,
    lambda turn: turn.unit.hp < turn.unit.max_hp and bool(_uses(turn, "second wind")),
)
ACTION_SURGE = simple(
    "action-surge",
    _SURGE,
    _check_surge,
    _surge,
    lambda turn: _can_surge(turn) and not turn.unit.count("actions"),
)
STABILISE = Action(
    "stabilise",
    "Stabilise",
    "stabilise",
    Shape.CHOICE,
    _aid_scope,
    _plan_aid,
    lambda turn: bool(_patients(turn)),
    aliases=("stabilize",),
)
