from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Rules, Settings, open_scenario
from game.errors import BadInput


def play(
    scenario: Annotated[
        str, typer.Argument(metavar="SCENARIO|SAVE", help="A scenario, a map or a saved game.")
    ],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the dice.")] = None,
    rules: Rules = None,
    settings: Settings = None,
) -> None:
    """Play in the window."""
    from game.engine.match import Match
    from game.formats.save import is_save, resume
    from game.ui.launch import open_window

    if not is_save(Path(scenario)):
        open_window(Match(open_scenario(scenario, rules, settings), seed))
    elif rules or settings or seed is not None:
        raise BadInput(
            f"{scenario}: a saved game keeps its own rules and dice. "
            "Leave out --rules, --set and --seed."
        )
    else:
        open_window(resume(scenario))
