"""The named steps by which a spell spends a creature's turn for it."""

from contextlib import suppress

from game.effects.resolver import PythonSteps
from game.effects.steps import Use
from game.engine.event_log import EventLog
from game.engine.offers import Script
from game.engine.orders import Order
from game.errors import Refused
from game.grid.squares import Square, square_name
from game.mechanics.zones import harmful_squares
from game.rules.srd5.moves import Gait
from game.rules.srd5.sheet import MODES
from game.rules.srd5.turn import Fight, Turn


def _turn(log: EventLog, use: Use, name: str) -> Turn:
    fight = use.effects.arena
    assert isinstance(fight, Fight)
    return Turn(fight, log.state, log[name])


def _idle(log: EventLog, use: Use, name: str) -> None:
    log.note(name, f"{name} takes no action this turn.", use.cited)
    _turn(log, use, name).spend(log, "its actions", use.rule, actions=0, bonus=0)


def _halt(log: EventLog, use: Use, name: str) -> None:
    _idle(log, use, name)
    _stay(log, use, name)


def _stay(log: EventLog, use: Use, name: str) -> None:
    turn = _turn(log, use, name)
    turn.spend(log, "its movement", use.rule, max(map(turn.remaining, MODES)))


def _flee(log: EventLog, use: Use, name: str) -> Script:
    if log[name].count("actions") and not _turn(log, use, name).fight.incapacitated(log[name]):
        _turn(log, use, name).spend_action(log, dashes=log[name].count("dashes") + 1)
    yield from _go(log, use, name, away=True)
    _stay(log, use, name)


def _approach(log: EventLog, use: Use, name: str) -> Script:
    yield from _go(log, use, name, away=False)


def _recoil(log: EventLog, use: Use, name: str) -> Script:
    turn = _turn(log, use, name)
    unit = turn.unit
    if not unit.standing or unit.count("reacted") or turn.fight.effects.cannot(unit, "react"):
        return
    turn.fight.spend_reaction(log, name)
    # It has its whole Speed, whatever it used in its own turn.
    turn.spend(log, "a move", use.rule, -unit.moved, dashes=0)
    yield from _go(log, use, name, away=True)


def _go(log: EventLog, use: Use, name: str, *, away: bool) -> Script:
    """As far from the user as it can get, or as near, and not into harm if it is fleeing."""
    turn, gait, caster = _turn(log, use, name), Gait("walk"), log[use.user or name]
    fight, unit, plan = turn.fight, turn.unit, None
    harmful = harmful_squares(log.state, unit, unit.elevation) if away else frozenset()
    with suppress(Refused):
        costs = {unit.at: 0, **gait.ends(turn)}

        def badness(at: Square) -> tuple[bool, float, float]:
            distance = fight.distance(caster, fight.space_at(unit, at))
            return at in harmful, -distance if away else distance, costs[at]

        if (best := min(costs, key=badness)) != unit.at:
            plan = gait.plan(turn, Order(name, "move", square_name(best)))
    if plan and plan.preview.allowed:
        yield from plan.carry_out(log)


STEPS: PythonSteps = {
    "idle": _idle,
    "halt": _halt,
    "flee": _flee,
    "approach": _approach,
    "recoil": _recoil,
}
