"""First aid for the dying."""

from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, percent
from game.mechanics.strike import count_targets
from game.rules.srd5 import wounds
from game.rules.srd5.d20 import skill_check
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import DYING, STABLE, Turn


def _patients(turn: Turn) -> tuple[str, ...]:
    return tuple(
        other.name
        for other in turn.state.units.values()
        if other.has(DYING)
        and other.side == turn.unit.side
        and turn.fight.touches(turn.state, turn.unit, other)
    )


def _aid_scope(turn: Turn) -> Scope:
    turn.need_action()
    if not (names := _patients(turn)):
        raise turn.book.refuse("stabilise", f"No friend is dying beside {turn.name}.")
    return Scope(count_targets(names), names)


def _plan_aid(turn: Turn, order: Order) -> Plan:
    _aid_scope(turn)
    patients = {name.casefold(): name for name in _patients(turn)}
    name, rule = patients.get((order.target or "").casefold(), ""), turn.book.id("stabilise")
    if not name:
        raise turn.book.refuse("stabilise", f"{turn.name} cannot do that for {order.target}.")
    test = skill_check(turn.fight, turn.state, turn.unit, "medicine", FIGURES.stabilise_dc)

    def effect(log: EventLog) -> None:
        turn.spend_action(log)
        _, done, told = test.roll(log)
        text = f"{turn.name} tends {name}: {told} {'succeeds' if done else 'fails'}."
        log.note(turn.name, text, rule, *test.cited)
        if done:
            wounds.stabilise(turn.fight, log, name, "stabilise")

    notes = Note(f"Takes the action: {test.terms}.", rule), *test.notes()
    title = f"{percent(test.chance)} to stabilise"
    outcomes = {name: Expected(statuses={STABLE: test.chance, DYING: -test.chance})}
    preview = Preview(order, title, chance=test.chance, notes=notes, estimate=lambda: outcomes)
    return Plan(preview, effect)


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
