"""Testing an encounter in the window."""

from game.ui.lab.screen import LabScreen

__all__ = ["LabScreen"]
