"""What a unit could do from another square, worked out on what its side knows and no real dice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.engine.dice import AVERAGE_FACES, Dice, Luck, Roll
from game.engine.event_log import EventLog
from game.engine.imagining import imagined
from game.engine.offers import Decision, Plan
from game.engine.orders import Order
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.engine.state import State
from game.engine.unit import HIDDEN, Unit
from game.engine.view import view
from game.grid.squares import Square


@dataclass(frozen=True)
class _Extreme(Luck):
    """Every die shows its lowest face, or every die its highest."""

    high: bool = False

    def roll(
        self, by: str, purpose: str, dice: Dice, rolled: Mapping[str, int], *, average: bool = False
    ) -> Roll:
        marked = AVERAGE_FACES if average else (1, dice.sides)
        faces = (marked[-1 if self.high else 0],) * dice.number
        return Roll(by, purpose, dice.sides, faces, dice.bonus, average)


_OTHER_DICE = _Extreme(0), _Extreme(0, high=True), Luck(1)


def preview_in(decision: Decision, order: Order) -> Preview | None:
    """For a decision that is only supposed. None if the order would be refused."""
    action = decision.by_name.get(order.action)
    preview = decision.plan(action, order).preview if action and decision.applies(action) else None
    return preview if preview and preview.allowed else None


def standing_at(decision: Decision, at: Square) -> Decision:
    """As if the unit stood there and had paid nothing. It is quick, and only a first guess."""
    return with_units_at(decision, {decision.unit: at})


def with_units_at(decision: Decision, squares: Mapping[str, Square]) -> Decision:
    assert decision.state
    units = decision.state.units
    moved = {name: replace(units[name], at=at) for name, at in squares.items()}
    return _supposing(decision, replace(decision.state, units=units | moved))


def _supposing(decision: Decision, state: State) -> Decision:
    assert decision.supposing
    return decision.supposing(state)


def after_move(scenario: Scenario, decision: Decision, move: Preview) -> Decision | None:
    """The unit's next decision, if it gets to the end of the route and nobody reacts."""
    assert decision.state
    assert move.route
    name, action = decision.unit, decision.by_name[move.order.action]
    known = imagined(scenario, decision.truth or decision.state, decision.side)
    supposed = _supposing(decision, known)
    log = _play(scenario, known, supposed.plan(action, move.order), Luck(0))
    state, unit = log.state, log[name]
    if any(event.rolls for event in log.events):
        logs = (
            _play(scenario, known, supposed.plan(action, move.order), one) for one in _OTHER_DICE
        )
        ways = [unit, *(log[name] for log in logs)]
        state, unit = known, replace(_whatever_the_dice(known.units[name], ways), at=move.route.end)
    if not unit.standing or unit.at != move.route.end:
        return None
    state = replace(state, units=state.units | {name: unit})
    return _supposing(decision, view(state, decision.side))


def _whatever_the_dice(was: Unit, ways: Sequence[Unit]) -> Unit:
    """After the longest of these moves, without any mishap that some of them escape."""
    farthest = max(ways, key=lambda way: way.steps)
    tally = {key: min(way.count(key) for way in ways) for key in farthest.tally}
    statuses = tuple(one for one in farthest.statuses if all(one in way.statuses for way in ways))
    return replace(farthest, tally=tally, statuses=statuses, hp=was.hp)


def _play(scenario: Scenario, state: State, plan: Plan, luck: Luck) -> EventLog:
    log = EventLog(state, luck)
    if state.units[plan.preview.order.unit].has(HIDDEN):
        # Keeping watch is slow, and changes the blow only if the move gives the unit away.
        log.watcher = scenario.rules.watcher(state)
    script = plan.carry_out(log)
    try:
        asked = next(script)
        while True:
            passed = Order(asked.unit, asked.decline or asked.default)
            asked = script.send(asked.plan(asked.by_name[passed.action], passed))
    except StopIteration:
        return log
