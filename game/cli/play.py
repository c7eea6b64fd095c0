from typing import Annotated

import typer

from game.cli.options import Rules, Settings, read_settings
from game.cli.starting import start


def play(
    scenario: Annotated[
        str,
        typer.Argument(
            metavar="SCENARIO|SAVE|CAMPAIGN", help="A scenario, a map, a saved game or a campaign."
        ),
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
    start(scenario, seed, computer, rules, read_settings(settings))
