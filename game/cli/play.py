from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import Rules, Settings, open_scenario
from game.errors import BadInput, choose, within

if TYPE_CHECKING:
    from game.engine.scenario import Scenario


def play(
    scenario: Annotated[
        str, typer.Argument(metavar="SCENARIO|SAVE", help="A scenario, a map or a saved game.")
    ],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the dice.")] = None,
    computer: Annotated[
        list[str] | None,
        typer.Option(metavar="SIDE[=TACTIC]", help="A side for the computer to play."),
    ] = None,
    rules: Rules = None,
    settings: Settings = None,
) -> None:
    """Play in the window."""
    from game.engine import match as matches
    from game.formats.save import is_save, resume
    from game.ui import saves
    from game.ui.launch import open_window
    from game.ui.play import Play

    if not is_save(Path(scenario)):
        match = matches.Match(_seat(open_scenario(scenario, rules, settings), computer), seed)
    elif rules or settings or seed is not None:
        raise BadInput(
            f"{scenario}: a saved game keeps its own rules and dice. "
            "Leave out --rules, --set and --seed."
        )
    else:
        match = resume(scenario)
        if computer:
            match = matches.resume(_seat(match.scenario, computer), matches.record_of(match))
        saves.remember(Path(scenario))
    opened = Path(scenario) if is_save(Path(scenario)) else None
    open_window(screen=lambda shell: Play(shell, match, opened))


def _seat(scenario: "Scenario", computer: list[str] | None) -> "Scenario":
    from game.ai.computer import seated
    from game.engine.scenario import TACTICS

    with within("--computer"):
        seats = {
            choose("side", side, scenario.start.sides): tactic and choose("tactic", tactic, TACTICS)
            for side, _, tactic in (it.partition("=") for it in computer or ())
        }
    return seated(scenario, seats)
