from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game import limits
from game.cli import options
from game.cli.output import complain, print_json
from game.cli.run import game_json, told
from game.errors import BadInput

if TYPE_CHECKING:
    from game.engine.match import Match
    from game.engine.scenario import Scenario
    from game.lab.games import Terms


def replay(
    save: Annotated[
        str, typer.Argument(metavar="SAVE", help="A saved game; or, with --seed, a scenario.")
    ],
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Show the game that sim played with this seed.")
    ] = None,
    tactic: options.TacticNames = None,
    round_cap: options.RoundCap = limits.ROUNDS,
    after: Annotated[
        list[str] | None,
        typer.Option(metavar="SCENARIO", help="The earlier fights of its day, in order."),
    ] = None,
    rest: options.Rest = None,
    party: options.Party = None,
    side: options.AsSide = None,
    rules: options.Rules = None,
    settings: options.Settings = None,
    json: options.Json = False,
) -> None:
    """Step through a saved or simulated game in the window, and play on from any point."""
    from game.engine.applying import fold
    from game.engine.match import record_of
    from game.formats.save import is_save, read_save

    if seed is not None and not is_save(Path(save)):
        if rest and not after:
            raise BadInput("--rest is taken after an earlier fight. Name that with --after.")
        names = [*(after or ()), save]
        day = [options.open_scenario(name, rules, settings) for name in names]
        terms = options.read_terms(day, tactic, round_cap, party)
        if after:
            terms, day = options.as_a_day(terms, names, day, rest)
        match = _simulated(day, terms, seed)
        record = record_of(match)
    elif (
        seed is not None
        or any((tactic, rules, settings, after, rest, party))
        or round_cap != limits.ROUNDS
    ):
        raise BadInput(
            f"{save}: --seed, --tactic, --round-cap, --after, --rules and --set are for a game "
            "that sim played. Give a saved game alone, or a scenario with --seed."
        )
    else:
        match, record = read_save(Path(save))
    state = fold(match.scenario.start, record.events)
    side = options.side_named(state.sides, side)
    if json:
        events = told(match.scenario, record.events, side)
        print_json(game_json(match.scenario, state, events, side) | {"refusal": None})
        return
    from game.ui.launch import open_window
    from game.ui.replay import Replay
    from game.ui.saves import remember

    if seed is None:
        remember(Path(save))
    open_window(screen=lambda shell: Replay(shell, match, record=record, side=side))


def _simulated(day: list["Scenario"], terms: "Terms", seed: int) -> "Match":
    from game.lab.day import last_game

    match, fault = last_game(day, terms, seed)
    if fault:
        complain(f"the game stops at a fault in Footwork ({fault}).")
    return match
