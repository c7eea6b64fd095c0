from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.cli.options import (
    ActionName,
    Json,
    Rules,
    ScenarioName,
    Settings,
    UnitName,
    open_scenario,
    rehearse,
)
from game.cli.output import print_json, refusal_json, say
from game.cli.unplayed import mention_unplayed

if TYPE_CHECKING:
    from game.engine.scenario import Scenario


def reach(
    scenario: ScenarioName,
    unit: UnitName,
    action: ActionName = "move",
    rules: Rules = None,
    settings: Settings = None,
    json: Json = False,
) -> None:
    """Show where a unit may end an action, and the cost in squares."""
    from game.grid.lengths import plain
    from game.grid.squares import square_name

    encounter = open_scenario(scenario, rules, settings)
    decision, chosen = rehearse(encounter, unit, action)
    offer = decision.offer(chosen)
    mention_unplayed(encounter, side=decision.side)
    if json:
        squares = {square_name(at): plain(cost) for at, cost in offer.squares.items()}
        answer: dict[str, object] = {"squares": squares, "refusal": refusal_json(offer.refusal)}
        if offer.odds:
            answer["odds"] = {square_name(at): chance for at, chance in offer.odds.items()}
        print_json(answer)
    elif offer.refusal:
        say(f"{offer.refusal.message} [{offer.refusal.rule}]")
    else:
        say(f"{decision.unit}: {offer.label}, {offer.hint}. Costs are in squares.")
        _print_map(encounter, decision.unit, offer.squares)
        if set(offer.odds) - offer.unrolled:
            say("The chance of getting there, per cent:")
            _print_map(
                encounter, decision.unit, {at: 100 * chance for at, chance in offer.odds.items()}
            )


def _print_map(scenario: "Scenario", name: str, costs: Mapping[tuple[int, int], float]) -> None:
    from game.engine.view import view
    from game.grid.squares import Box, column_name

    board, state = scenario.board, view(scenario.start, scenario.start.units[name].side)
    mover = state.units[name]
    marks = {
        at: "F" if unit.side == mover.side else "E"
        for unit in state.units.values()
        for at in unit.footprint.squares()
    }
    marks |= {at: f"{round(cost, 1):g}" for at, cost in costs.items()} | {mover.at: "@"}
    box = Box.around(mover.at, *costs).grown(1).clipped(board.box)
    width, columns = 1 + max(2, *map(len, marks.values())), range(box.x, box.right)
    say(" " * 4 + "".join(column_name(x).rjust(width) for x in columns))
    for y in range(box.y, box.bottom):
        row = (marks.get((x, y)) or board.terrain_at((x, y)).letter for x in columns)
        say(f"{y + 1:4}" + "".join(mark.rjust(width) for mark in row))
