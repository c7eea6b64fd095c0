"""The Help action: first aid for the dying, and distracting an enemy."""

from game.effects.changes import Apply
from game.effects.steps import Forecast, Use
from game.engine.event_log import EventLog
from game.engine.offers import Action, Plan, Scope, Script, Shape
from game.engine.orders import Order
from game.engine.previews import Expected, Note, Preview, percent
from game.lazy import Later
from game.mechanics.strike import count_targets
from game.rules.srd5 import wounds
from game.rules.srd5.d20 import skill_check
from game.rules.srd5.tables import FIGURES
from game.rules.srd5.turn import DYING, STABLE, Turn


def _patients(turn: Turn) -> tuple[str, ...]:
    return tuple(
        other.name
        for other in turn.state.units.values()
        if DYING in other.conditions
        and other.side == turn.unit.side
        and turn.fight.touches(turn.state, turn.unit, other)
    )


def _aid_scope(turn: Turn) -> Scope:
    turn.need_action()
    if not (names := _patients(turn)):
        raise turn.book.refuse("stabilise", f"No friend is dying beside {turn.name}.")
    return Scope(count_targets(names), names)


def _plan_aid(turn: Turn, order: Order) -> Plan:
    patients = {name.casefold(): name for name in _aid_scope(turn).targets}
    name, rule = patients.get((order.target or "").casefold(), ""), turn.book.id("stabilise")
    if not name:
        raise turn.refuse("stabilise", f"cannot do that for {order.target}")
    test = skill_check(turn.fight, turn.state, turn.unit, "medicine", FIGURES.stabilise_dc)

    def effect(log: EventLog) -> None:
        turn.spend_action(log)
        _, done, told = test.roll(log)
        text = f"{turn.name} tends {name}: {told} {'succeeds' if done else 'fails'}."
        log.note(turn.name, text, rule, *test.cited)
        if done:
            wounds.stabilise(turn.fight, log, name, "stabilise")

    chance = test.chance
    notes = Later(lambda: (Note(f"Takes the action: {test.terms}.", rule), *test.notes()))
    title = f"{percent(chance)} to stabilise"
    outcomes = {name: Expected(statuses={STABLE: chance, DYING: -chance})}
    preview = Preview(order, title, chance=chance, notes=notes, estimate=lambda: outcomes)
    return Plan(preview, effect)


def _neighbours(turn: Turn) -> tuple[str, ...]:
    """The enemies beside it, if it has a friend who could profit."""
    fight, state, unit = turn.fight, turn.state, turn.unit
    near = (enemy for enemy in state.enemies(unit) if unit.footprint.apart(enemy.footprint) <= 1)
    names = tuple(enemy.name for enemy in near if fight.touches(state, unit, enemy))
    return names if names and state.friends(unit) else ()


def _help_scope(turn: Turn) -> Scope:
    turn.need_action()
    if not (names := _neighbours(turn)):
        raise turn.refuse("help", "needs an enemy beside it, and an ally")
    return Scope(count_targets(names), names)


def _plan_help(turn: Turn, order: Order) -> Plan:
    target = turn.enemy(order.target, "help")
    if target.name not in _help_scope(turn).targets:
        raise turn.fight.out_of_reach(turn.unit, target, 1)
    use, forecast = Use(turn.fight.effects, "help", "help", turn.name), Forecast(turn.state)
    use.estimate(forecast, [_DISTRACT], [target.name])

    def effect(log: EventLog) -> Script:
        turn.spend_action(log)
        yield from use.run(log, [_DISTRACT], [target.name])

    note = Note("Takes the action. An ally's next attack on it has advantage.", use.cited)
    title = f"Help against {target.name}"
    return Plan(Preview(order, title, notes=(note,), estimate=lambda: forecast.outcomes), effect)


_DISTRACT = Apply(apply="distracted", until=("start of the user's next turn",))
HELP = Action.named(
    "help",
    Shape.UNIT,
    _help_scope,
    _plan_help,
    lambda turn: bool(_neighbours(turn)),
    aliases=("distract",),
)
STABILISE = Action.named(
    "stabilise",
    Shape.CHOICE,
    _aid_scope,
    _plan_aid,
    lambda turn: bool(_patients(turn)),
    aliases=("stabilize",),
)
