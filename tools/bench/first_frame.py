"""For `window`: runs a `footwork` command, and exits as soon as it has drawn a frame."""

import os

from game.cli import main as footwork

if __name__ == "__main__":
    import pygame

    from game.ui.app import App

    def run(app: App, window: pygame.Window) -> None:
        window.size = 1920, 1080
        app.first_frame(window)
        os._exit(0)

    App.run = run  # type: ignore[assignment]
    footwork()
