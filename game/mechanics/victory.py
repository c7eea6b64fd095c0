"""Who has won: the last side standing, or a side that has met its objective."""

from game.engine.events import Finished, Scored
from game.engine.scenario import Objective, side_name
from game.engine.state import State, Unit
from game.engine.table import Table
from game.mechanics.arena import Arena


def judge(arena: Arena, table: Table) -> bool:
    """End the game if the last order decided it. Says whether the game is over."""
    state = table.state
    left = {unit.side for unit in state.units.values() if unit.standing or unit.due}
    if not left:
        why = "nobody is left standing" if state.units else "the map has no units"
        _finish(arena, table, None, why, "last-standing")
    # A side that has the map to itself from the start is practising, and plays on.
    elif len(left) == 1 and len(state.sides) > 1:
        _finish(arena, table, left.pop(), "no enemy is left standing", "last-standing")
    for objective in arena.scenario.objectives:
        if objective.goal == "reach" and (there := _on_the_ground(state, objective)):
            why = f"{there[0].name} has reached the marked ground"
            _finish(arena, table, objective.side, why, "reach")
    return table.state.outcome is not None


def judge_round(arena: Arena, table: Table) -> bool:
    """Score the round that has just ended. Says whether the game is over."""
    for number, objective in enumerate(arena.scenario.objectives):
        if objective.goal == "hold" and not table.state.outcome:
            _score_holding(arena, table, objective, f"held {number}")
        lasted = table.state.round >= objective.rounds and _counting(table.state, objective)
        if objective.goal == "survive" and lasted:
            why = f"{objective.unit or 'it'} has survived round {objective.rounds}"
            _finish(arena, table, objective.side, why, "survive")
    return table.state.outcome is not None


def _score_holding(arena: Arena, table: Table, objective: Objective, key: str) -> None:
    state, side = table.state, side_name(objective.side)
    rivals = (unit for unit in state.standing() if unit.side != objective.side)
    holds = _on_the_ground(state, objective) and not any(_on(unit, objective) for unit in rivals)
    before = state.tally.get(key, 0)
    held = before + 1 if holds else 0
    if held != before:
        holding = f"{side} holds the marked ground: round {held:g} of {objective.rounds}."
        text = holding if holds else f"{side} no longer holds the marked ground."
        table.emit(Scored(tally={key: held}, text=text, rules=arena.book.ids("victory.hold")))
    if held >= objective.rounds:
        _finish(arena, table, objective.side, "it has held the marked ground", "hold")


def _counting(state: State, objective: Objective) -> list[Unit]:
    ours = (unit for unit in state.standing() if unit.side == objective.side)
    return [unit for unit in ours if objective.unit in (None, unit.name)]


def _on_the_ground(state: State, objective: Objective) -> list[Unit]:
    return [unit for unit in _counting(state, objective) if _on(unit, objective)]


def _on(unit: Unit, objective: Objective) -> bool:
    return any(not unit.footprint.apart(area) for area in objective.areas)


def _finish(arena: Arena, table: Table, winner: str | None, why: str, rule: str) -> None:
    if not table.state.outcome:
        text = f"{side_name(winner)} wins: {why}." if winner else f"A draw: {why}."
        table.emit(Finished(winner=winner, text=text, rules=arena.book.ids(f"victory.{rule}")))
