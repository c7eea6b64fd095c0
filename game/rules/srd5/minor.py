"""Small actions: standing, dropping prone, dodging, doors, and ending the turn."""

from functools import partial

from game.effects import dungeon
from game.engine.event_log import EventLog
from game.engine.names import short
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.previews import Note, Preview
from game.mechanics.actions import Act, untargeted
from game.mechanics.chores import paid_at_once
from game.mechanics.unit_turn import Effect, Price, no_charge
from game.rules.srd5.passage import may_share
from game.rules.srd5.turn import Turn, others
from game.rules.srd5.wounds import knock_prone


def _act(turn: Turn, label: str, rule: str, hint: str, effect: Effect) -> Act:
    """Its preview shows its rule in full."""
    return Act(hint, f"{label}: {hint}", effect, (Note(turn.book.text(rule), turn.book.id(rule)),))


def standing_cost(turn: Turn) -> float:
    """In squares: half its Speed, rounded down to the foot."""
    return turn.fight.in_squares(turn.fight.speed(turn.unit) // 2)


def _stand(turn: Turn) -> Act:
    if not turn.unit.has("prone"):
        raise turn.refuse("stand", "is not prone")
    turn.fight.effects.need(turn.unit, "stand")
    turn.need_speed()
    cost = standing_cost(turn)
    if not turn.fight.speed(turn.unit) or not turn.covers(cost):
        message = f"Standing costs half Speed, and {turn.name} has too little movement."
        raise turn.book.refuse("stand", message, "too little movement")

    def effect(log: EventLog) -> None:
        turn.spend(log, turn.fight.measure(cost), "stand", cost)
        log.lose(turn.name, "prone", f"{turn.name} stands up.", turn.book.id("stand"))

    return _act(turn, "Stand", "stand", f"costs {turn.fight.measure(cost)}", effect)


def _drop(turn: Turn) -> Act:
    if turn.unit.has("prone"):
        raise turn.refuse("prone", "is prone already")
    turn.need_speed()
    hovers = turn.fight.flying(turn.unit) and turn.fight.effects.has(turn.unit, "hover")
    falls = turn.unit.elevation is not None and not hovers

    def effect(log: EventLog) -> None:
        knock_prone(turn.fight, log, turn.name, "drops prone", "prone")

    hint = f"falls {turn.fight.altitude(turn.unit)} ft" if falls else "free"
    return _act(turn, "Drop prone", "prone", hint, effect)


def _dodge(turn: Turn) -> Act:
    hastened = turn.hastened("dodge")
    (turn.need_bonus if hastened else turn.need_action)()
    turn.need_speed()
    if turn.unit.has("dodging"):
        raise turn.refuse("dodge", "is dodging already", "dodging")

    def effect(log: EventLog) -> None:
        (turn.spend_bonus if hastened else turn.spend_action)(log)
        log.gain(turn.name, "dodging", f"{turn.name} dodges.", turn.book.id("dodge"))

    hint = "bonus action" if hastened else "action"
    return _act(turn, "Dodge", "dodge", hint, effect)


def _door_price(turn: Turn) -> Price:
    rule = turn.book.id("door")
    if not turn.unit.count("handling"):
        turn.need_action()
        note = Note("A second door in one turn takes the action.", rule, "risk")
        return Price("takes the action", (note,), turn.spend_action)
    turn.need_to_act()
    pay = partial(turn.spend, what="its free use of an object", rule="door", handling=0)
    return Price("free", (Note("One door a turn is free.", rule),), pay)


def _hiding_price(turn: Turn) -> Price:
    if not (feature := turn.hastened("hide")):
        return dungeon.an_action(turn)
    turn.need_bonus()
    note = Note(
        f"{short(feature.name).title()}: takes only the bonus action.",
        turn.book.id(feature.rule),
        "good",
    )
    return Price("bonus action", (note,), turn.spend_bonus)


def _is_crushed(turn: Turn) -> bool:
    """Whether it is in the space of one that is no smaller, and has no leave to be."""
    fight, unit = turn.fight, turn.unit
    if len(unit.near(turn.state.units.values(), 0)) < 2:
        return False
    over = unit.near(others(turn.state, unit), 0)
    allowed = may_share(fight, unit, over)
    sharing = (one for one in over if one.name not in allowed and not fight.apart(one, unit))
    return any(fight.of(other).size >= turn.creature.size for other in sharing)


def _end(turn: Turn, log: EventLog) -> None:
    fight, unit, name = turn.fight, turn.unit, turn.name
    if unit.steps and not unit.is_enclosed and _is_crushed(turn):
        knock_prone(fight, log, name, "falls prone in the crush", "space.end")
    fight.count(log, name, f"{name}'s turn ends.", "turn", {"actions": 0, "attacks": 0})


STAND = untargeted("stand", "stand", _stand, lambda turn: turn.unit.has("prone"))
DROP = untargeted(
    "drop-prone", "prone", _drop, lambda turn: not turn.unit.has("prone"), aliases=("prone",)
)
DODGE = untargeted("dodge", "dodge", _dodge)
CHORES = dungeon.actions(
    paid_at_once(_door_price, dungeon.an_action, light=dungeon.a_bonus_action),
    hiding=paid_at_once(_door_price, _hiding_price),
)
CHARGE = no_charge("Fifth edition has no charge. Move, then attack.")
END: Action[Turn] = Action.named(
    "end",
    Shape.NONE,
    lambda turn: Scope(""),
    lambda turn, order: Plan(Preview(order, "End turn"), partial(_end, turn)),
    rule="turn",
    label="End turn",
)
