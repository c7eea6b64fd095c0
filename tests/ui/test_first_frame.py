"""The first frame comes within a second only while little is done before it."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import game
from game.ui.kept_pictures import recall

LIST_MODULES = """
import os, runpy, sys
leave = os._exit
os._exit = lambda code: (print(*sys.modules, flush=True), leave(code))
runpy.run_module("tools.bench.first_frame", run_name="__main__")
"""
NEVER = {
    *("typer", "pydantic", "rich", "jinja2", "tomlkit", "numba", "fontpkg"),
    *("game.lab", "game.battles", "game.formats.statblocks", "game.ui.editor.screen"),
    *("game.rules.adnd", "game.rules.hack100", "game.rules.srd5", "game.rules.wargame"),
}


@pytest.mark.parametrize(
    ("command", "nor"), [((), {"game.ai.computer", "game.ui.play"}), (("play", "ford"), set())]
)
def test_heavy_modules_are_not_yet_imported(command, nor):
    run = sys.executable, "-c", LIST_MODULES, *command
    done = subprocess.run(run, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    imported = set(done.stdout.split())
    assert (done.stderr, "game.ui.app" in imported) == ("", True)
    assert not imported & (NEVER | nor)


def test_a_kept_picture_is_painted_again_only_if_its_map_size_or_file_has_changed(home):
    picture, painted = game.load("ford").picture, []

    def shown(picture, size):
        def paint():
            painted.append(pygame.Surface(size, pygame.SRCALPHA))
            painted[-1].fill((len(painted), 20, 30, 40))
            return painted[-1]

        return tuple(recall(picture, size, paint).get_at((0, 0)))

    assert shown(picture, (4, 2)) == shown(picture, (4, 2)) == (1, 20, 30, 40)
    assert shown(picture, (2, 4))[0] == 2
    edited = type(picture)(picture.path, "another digest")
    assert shown(edited, (2, 4))[0] == 3
    (file,) = (home / "thumbnails").iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert shown(edited, (2, 4))[0] == 4
