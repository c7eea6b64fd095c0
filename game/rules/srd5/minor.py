"""Small actions: standing, dropping prone, dodging, doors, and ending the turn."""

from collections.abc import Callable
from functools import partial

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Note, Preview
from game.mechanics import doors
from game.mechanics.unit_turn import Price, no_charge
from game.rules.srd5.turn import Turn, others
from game.rules.srd5.wounds import knock_prone


def _simple(
    name: str,
    rule: str,
    check: Callable[[Turn], str],
    effect: Callable[[Turn, EventLog], None],
    applies: Callable[[Turn], bool] = lambda turn: True,
    aliases: tuple[str, ...] = (),
) -> Action[Turn]:
    """An action with no target. `check` refuses it, or says in a few words what it takes."""
    label = name.replace("-", " ").capitalize()

    def plan(turn: Turn, order: Order) -> Plan:
        hint, cited = check(turn), turn.book.id(rule)
        text = next(entry.text for entry in turn.book if entry.id == cited)
        preview = Preview(order, f"{label}: {hint}", notes=(Note(text, cited),))
        return Plan(preview, partial(effect, turn))

    return Action(
        name, label, rule, Shape.NONE, lambda turn: Scope(check(turn)), plan, applies, aliases
    )


def standing_cost(turn: Turn) -> float:
    """In squares: half its Speed, rounded down to the foot."""
    return turn.fight.in_squares(turn.fight.speed(turn.unit) // 2)


def _check_stand(turn: Turn) -> str:
    if not turn.unit.has("prone"):
        raise turn.book.refuse("stand", f"{turn.name} is not prone.")
    turn.need_speed()
    cost = turn.fight.measure(standing_cost(turn))
    if not turn.fight.speed(turn.unit) or round(standing_cost(turn), 9) > turn.left:
        message = f"Standing costs half Speed, and {turn.name} has too little movement."
        raise turn.book.refuse("stand", message, "too little movement")
    return f"costs {cost}"


def _stand(turn: Turn, log: EventLog) -> None:
    cost = standing_cost(turn)
    turn.spend(log, turn.fight.measure(cost), "stand", cost)
    log.lose(turn.name, "prone", f"{turn.name} stands up.", turn.book.id("stand"))


def _check_drop(turn: Turn) -> str:
    if turn.unit.has("prone"):
        raise turn.book.refuse("prone", f"{turn.name} is prone already.")
    turn.need_speed()
    hovers = turn.fight.flying(turn.unit) and turn.fight.effects.has(turn.unit, "hover")
    if turn.unit.elevation is not None and not hovers:
        return f"falls {turn.fight.altitude(turn.unit)} ft"
    return "free"


def _drop(turn: Turn, log: EventLog) -> None:
    knock_prone(turn.fight, log, turn.name, "drops prone", "prone")


def _check_dodge(turn: Turn) -> str:
    hastened = turn.hastened("dodge")
    (turn.need_bonus if hastened else turn.need_action)()
    turn.need_speed()
    if turn.unit.has("dodging"):
        raise turn.book.refuse("dodge", f"{turn.name} is dodging already.", "dodging")
    return "bonus action" if hastened else "action"


def _dodge(turn: Turn, log: EventLog) -> None:
    (turn.spend_bonus if turn.hastened("dodge") else turn.spend_action)(log)
    log.gain(turn.name, "dodging", f"{turn.name} dodges.", turn.book.id("dodge"))


def _door_price(turn: Turn) -> Price:
    rule = turn.book.id("door")
    if not turn.unit.count("handling"):
        turn.need_action()
        note = Note("A second door in one turn takes the action.", rule, "risk")
        return Price("takes the action", (note,), turn.spend_action)
    turn.need_to_act()
    pay = partial(turn.spend, what="its free use of an object", rule="door", handling=0)
    return Price("free", (Note("One door a turn is free.", rule),), pay)


def _end(turn: Turn, log: EventLog) -> None:
    fight, unit, name = turn.fight, turn.unit, turn.name
    crowd = others(turn.state, unit) if unit.steps else ()
    sharing = (other for other in crowd if not fight.apart(other, unit))
    if any(fight.of(other).size >= turn.creature.size for other in sharing):
        knock_prone(fight, log, name, "falls prone in the crush", "space.end")
    fight.count(log, name, f"{name}'s turn ends.", "turn", {"actions": 0, "attacks": 0})


STAND = _simple("stand", "stand", _check_stand, _stand, lambda turn: turn.unit.has("prone"))
DROP = _simple(
    "drop-prone", "prone", _check_drop, _drop, lambda turn: not turn.unit.has("prone"), ("prone",)
)
DODGE = _simple("dodge", "dodge", _check_dodge, _dodge)
OPEN = doors.door_action("open", _door_price, opening=True)
CLOSE = doors.door_action("close", _door_price, opening=False)
CHARGE = no_charge("Fifth edition has no charge. Move, then attack.")
END: Action[Turn] = Action(
    "end",
    "End turn",
    "turn",
    Shape.NONE,
    lambda turn: Scope(""),
    lambda turn, order: Plan(Preview(order, "End turn"), partial(_end, turn)),
)
