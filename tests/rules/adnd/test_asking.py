"""The commands, on a file such as a user writes."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import game
from game.cli.commands import app

HALL = """
rules = "adnd"
square = "10 ft"
grid = "......................"

[[unit]]
name = "Ada"
at = "A1"
speed = '9"'

[[unit]]
name = "Mo"
at = "A1"
kind = "mage"

[[unit]]
name = "Pip"
at = "A1"
conditions = ["prone"]

[[unit]]
name = "Orc"
side = "red"
kind = "orc"
at = "T1"
"""


@pytest.fixture
def ask(tmp_path):
    scenario = tmp_path / "hall.toml"
    scenario.write_text(HALL)
    return lambda command, *words: json.loads(
        CliRunner().invoke(app, [command, str(scenario), *words, "--json"]).stdout
    )


def test_speeds(ask):
    speeds = ask("speeds", "ada")
    assert [speeds[key] for key in ("round", "segment", "charge", "crawl")] == [90, 9, 180, 22.5]


@pytest.mark.parametrize(
    ("unit", "action", "farthest"),
    [
        *(("Ada", "move", 9), ("Ada", "crawl", 2), ("Ada", "run", 18), ("Ada", "charge", 18)),
        ("Pip", "stand", 6),  # Half of 120 ft.
        ("Mo", "cast", 10),  # The 108 ft that a 1-segment spell leaves.
        ("Mo", "cautious", 9),  # At Ada's pace.
        ("Mo", "standard", 18),  # As far as the orc.
    ],
)
def test_reach(ask, unit, action, farthest):
    assert max(ask("reach", unit, "--action", action)["squares"].values()) == farthest


@pytest.mark.parametrize(
    ("unit", "action", "square", "cost", "allowed"),
    [
        *(("Ada", "move", "K1", 10, False), ("Ada", "run", "S1", 18, True)),
        *(("Ada", "charge", "T1", 18, True), ("Mo", "cautious", "K1", 10, False)),
        *(("Pip", "stand", "G1", 6, True), ("Pip", "stand", "H1", 7, False)),
    ],
)
def test_path(ask, unit, action, square, cost, allowed):
    answer = ask("path", unit, square, "--action", action)
    assert (answer["cost"], answer["allowed"]) == (cost, allowed)


def test_run_takes_a_rounds_orders_in_any_order(ask, tmp_path):
    orders = tmp_path / "orders.txt"
    orders.write_text("Orc: end\nPip: stand then C1\nAda: move J1\nMo: hold\n")
    units = ask("run", str(orders), "--dice", "6,6")["units"]
    assert [listed["at"] for listed in units] == ["J1", "A1", "C1", "T1"]


def test_the_manuals_crawl_plays(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "adnd.md").read_text("utf-8")
    (tmp_path / "crawl.toml").write_text(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)[0])
    match = game.Match(game.load(tmp_path / "crawl.toml"), seed=1)
    assert match.preview("Ada: cautious G1").allowance == "90 ft"
    assert match.scenario.surface_at((10, 0)) == ("ledges", "slightly slippery")


def test_path_takes_the_target_of_a_charge_as_standing_still(ask, tmp_path):
    (tmp_path / "hall.toml").write_text(HALL.replace('"T1"', '"U1"'))
    answer = ask("path", "Ada", "U1", "--action", "charge")
    assert (answer["cost"], answer["allowed"]) == (19, False)
