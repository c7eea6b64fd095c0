"""The first release's computer player, taken from git's history and seated at today's rules."""

import io
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from game.engine.arms import Arms
from game.engine.previews import Preview
from game.engine.scenario import Scenario
from game.engine.unit import Unit

FIRST_RELEASE = "e940d78"
_RENAMED = {
    "game.ai": "first_ai",
    "import Arms, Scenario": "import Scenario\nfrom game.engine.arms import Arms",
    "self._scenario.referee.arms(unit)": "then.arms(self._scenario, unit)",
    "scenario.referee": "scenario.rules",
    "preview.damage": "then.damage(preview)",
    "from game.engine.state": f"import {__name__} as then\nfrom game.engine.state",
}
"""What it called things that the engine now tells in another way. No choice of its is changed."""


def arms(scenario: Scenario, unit: Unit) -> Arms:
    """They told of weapons alone."""
    whole = scenario.rules.arms(unit)
    return whole.weapons or whole


def damage(preview: Preview) -> float:
    """A spell's preview gave the damage to each that it strikes, apart from the chance to hit."""
    most = max((expected.damage for expected in preview.outcomes.values()), default=0)
    return most / (preview.chance or 1)


@cache
def computer() -> Any:
    """Its `Computer` class."""
    command = ["git", "archive", f"{FIRST_RELEASE}:game/ai"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(Path(folder, "first_ai"), filter="data")
        for path in Path(folder).glob("*/*.py"):
            text = path.read_text(encoding="utf-8")
            for old, new in _RENAMED.items():
                text = text.replace(old, new)
            path.write_text(text, encoding="utf-8")
        sys.path.append(folder)
        try:
            return import_module("first_ai.computer").Computer
        finally:
            sys.path.remove(folder)
