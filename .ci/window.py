"""Runs a command that opens the window, with no display, and closes it after its first frames."""

import os
import sys

os.environ["SDL_VIDEODRIVER"] = "dummy"

from game import cli
from game.ui.app import App

FRAMES = 30


def run_briefly(app, window):
    for _ in range(FRAMES):
        app.update(0.05)
        if app.draw(window.get_surface()):
            window.flip()
    # The window outlives a fault, and puts it in a message.
    if app.trouble:
        sys.exit(app.message)


App.run = run_briefly
cli.main()
