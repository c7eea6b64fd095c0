"""The `footwork` command. Each module imports the game late, so that `--help` is instant."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from game.cli import (
    balance,
    battle,
    campaigns,
    check,
    compare,
    edit,
    importing,
    kinds,
    lesson,
    lessons,
    path,
    play,
    reach,
    render,
    replay,
    rules,
    run,
    scenarios,
    schema,
    sim,
    speeds,
    spells,
)
from game.cli.output import complain
from game.errors import FootworkError

app = typer.Typer(pretty_exceptions_enable=False, rich_markup_mode=None, add_completion=False)

for command in (
    play.play,
    battle.battle,
    edit.edit,
    scenarios.scenarios,
    campaigns.campaigns,
    rules.rules,
    kinds.kinds,
    spells.spells,
    schema.schema,
    speeds.speeds,
    reach.reach,
    path.path,
    compare.compare,
    lessons.lessons,
    lesson.lesson,
    run.run,
    replay.replay,
    render.render,
    check.check,
    sim.sim,
    balance.balance,
):
    app.command()(command)
app.command("import")(importing.import_)


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A tactical board game that checks and explains every move. Alone, it opens the menu."""
    if version:
        from importlib import metadata

        print("footwork", metadata.version("footwork"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        _open_the_menu()


def _open_the_menu() -> None:
    from game.ui.launch import open_window

    open_window()


def main() -> None:
    # Nothing here multiplies matrices, and the library's idle threads would spin as numpy loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing makes many lasting objects, and the usual threshold would sift them over and over.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # A console that lacks an arrow or an accent should show a stand-in, not a traceback.
    for stream in sys.stdout, sys.stderr:
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        # Setting up the parser takes a fifth of a second, and a bare `footwork` needs none.
        if sys.argv[1:]:
            app(prog_name="footwork")
        else:
            _open_the_menu()
    except KeyboardInterrupt:
        sys.exit(130)
    except FootworkError as error:
        complain(str(error))
        sys.exit(2)
