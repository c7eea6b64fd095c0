"""The `footwork` command. Each module imports the game late, so that `--help` is instant."""

import atexit
import gc
import os
import sys

from game.cli.output import complain
from game.errors import FootworkError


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
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except FootworkError as error:
        complain(str(error))
        sys.exit(2)


def _run(arguments: list[str]) -> None:
    """The parser takes a tenth of a second to set up, and the two usual starts need none."""
    match arguments:
        case []:
            from game.ui.launch import open_window

            open_window()
        case ["play", name] if not name.startswith("-"):
            from game.cli.starting import start

            start(name)
        case _:
            from game.cli.commands import app

            app(prog_name="footwork")
