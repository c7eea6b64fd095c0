"""Who has won: the last side standing, or a side that has met its objective."""

from game.engine.event_log import EventLog
from game.engine.events import Finished, Scored
from game.engine.goals import counting, held_key
from game.engine.scenario import Objective, side_name
from game.engine.state import State
from game.engine.unit import ABSENT, Unit
from game.mechanics.arena import Arena


def judge(arena: Arena, log: EventLog) -> bool:
    """End the game if the last order decided it. Says whether the game is over."""
    state = log.state
    if len(state.census.sides_standing) < 2:
        _judge_last_standing(arena, log)
    for objective in arena.scenario.objectives:
        if objective.goal == "reach" and (there := _on_the_ground(state, objective)):
            why = f"{there[0].name} has reached {objective.ground}"
            _finish(arena, log, objective.side, why, "reach")
    return log.state.outcome is not None


def _judge_last_standing(arena: Arena, log: EventLog) -> None:
    state = log.state
    left = {unit.side for unit in state.units.values() if unit.standing or unit.due}
    left.update(unit.side for unit in arena.expected(state))
    if not left:
        why = "nobody is left standing" if state.units else "the map has no units"
        _finish(arena, log, None, why, "last-standing")
    # A side that has the map to itself from the start plays on: it is practising, or its
    # enemies have yet to be called.
    elif len(left) == 1 and len(_sides_so_far(arena, state)) > 1:
        _finish(arena, log, left.pop(), "no enemy is left standing", "last-standing")


def _sides_so_far(arena: Arena, state: State) -> set[str]:
    """Those that have had a unit on the map."""
    waiting = {name for name, unit in arena.scenario.start.units.items() if unit.has(ABSENT)}
    return {
        unit.home or unit.side
        for unit in state.units.values()
        if unit.name not in waiting or unit.fate or not unit.has(ABSENT)
    }


def judge_round(arena: Arena, log: EventLog) -> bool:
    """Score the round that has just ended. Says whether the game is over."""
    for number, objective in enumerate(arena.scenario.objectives):
        if objective.goal == "hold" and not log.state.outcome:
            _score_holding(arena, log, objective, held_key(number))
        is_due = objective.goal == "survive" and log.state.round >= objective.rounds
        if is_due and counting(log.state, objective):
            why = f"{objective.unit or 'it'} has survived {arena.round_word} {objective.rounds}"
            _finish(arena, log, objective.side, why, "survive")
    return log.state.outcome is not None


def _score_holding(arena: Arena, log: EventLog, objective: Objective, key: str) -> None:
    state, side = log.state, side_name(objective.side)
    rivals = (unit for unit in state.standing() if unit.side != objective.side)
    holds = _on_the_ground(state, objective) and not any(_on(unit, objective) for unit in rivals)
    before = state.tally.get(key, 0)
    held = before + 1 if holds else 0
    if held != before:
        count = f"{arena.round_word} {held:g} of {objective.rounds}"
        holding = f"{side} holds {objective.ground}: {count}."
        text = holding if holds else f"{side} no longer holds {objective.ground}."
        log.emit(Scored(tally={key: held}, text=text, rules=arena.book.ids("victory.hold")))
    if held >= objective.rounds:
        _finish(arena, log, objective.side, f"it has held {objective.ground}", "hold")


def _on_the_ground(state: State, objective: Objective) -> list[Unit]:
    return [unit for unit in counting(state, objective) if _on(unit, objective)]


def _on(unit: Unit, objective: Objective) -> bool:
    return 0 in map(unit.footprint.apart, objective.areas)


def _finish(arena: Arena, log: EventLog, winner: str | None, why: str, rule: str) -> None:
    if not log.state.outcome:
        text = f"{side_name(winner)} wins: {why}." if winner else f"A draw: {why}."
        log.emit(Finished(winner=winner, text=text, rules=arena.book.ids(f"victory.{rule}")))
