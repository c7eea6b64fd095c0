"""A system is imported only when it is wanted."""

import subprocess
import sys

from game import rules


def test_the_menus_titles_are_the_systems_own():
    assert rules.families() == {folder: rules.system(folder).title for folder in rules.families()}


def test_a_scenario_imports_its_own_system_alone():
    program = "import sys, game; game.load('ford'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {name.split(".")[2] for name in loaded if name.startswith("game.rules.")} == {"skirmish"}
