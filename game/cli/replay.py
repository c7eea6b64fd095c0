from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Json
from game.cli.output import print_json
from game.cli.run import game_json


def replay(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved game.")],
    json: Json = False,
) -> None:
    """Step through a saved game in the window, and play on from any point."""
    from game.engine.events import fold
    from game.formats.save import read_save

    match, record = read_save(save)
    if json:
        state = fold(match.scenario.start, record.events)
        print_json(game_json(state, record.events) | {"refusal": None})
        return
    from game.ui.launch import open_window
    from game.ui.replay import Replay

    open_window(screen=lambda shell: Replay(shell, match, record=record))
