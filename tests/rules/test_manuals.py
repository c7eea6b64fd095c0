"""The pages on each system's keys and orders, and on adding a system, are true."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game import rules
from game.formats.orders import play_orders, read_orders
from tests.positions import move, where

ROOT = Path(__file__).parents[2]
SYSTEMS = ("skirmish", "hack100", "srd5")
COMMON, *SECTIONS = (
    (ROOT / "docs" / f"{name}.md").read_text("utf-8")
    for name in ("systems", "skirmish", "hack100", "fifth-edition")
)
PAGES = dict(zip(SYSTEMS, SECTIONS, strict=True))


def blocks(page):
    return re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize(("system", "end"), list(zip(SYSTEMS, ("C1", "F1", "F1"), strict=True)))
def test_the_examples_play(tmp_path, system, end):
    for name, text in zip(("s.toml", "orders"), blocks(PAGES[system]), strict=True):
        (tmp_path / name).write_text(text)
    match = game.Match(game.load(tmp_path / "s.toml"), seed=1)
    assert play_orders(match, read_orders(tmp_path / "orders", match.scenario)) is None
    assert (match.scenario.system.name, where(match, "Ada")) == (system, end)


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_key_and_order_is_listed(name):
    system, listed = rules.system(name), set(re.findall(r"`([\w-]+)", COMMON + PAGES[name]))
    scenario = game.load("ford", rules=name)
    actions = scenario.rules.rehearse(scenario.start, next(iter(scenario.start.units))).by_name
    words = ("cast" if word.startswith("cast-") else word.removeprefix("use-") for word in actions)
    orders = {re.sub("-(lantern|lamp|candle)$", "-torch", word) for word in words} - {"charge"}
    assert {*system.statistics, *orders} - listed == set()


@pytest.mark.parametrize("row", re.findall(r"^\| (`.*) \| (\d) \| (\d) \| (\d) \|$", COMMON, re.M))
def test_the_terrain_costs(row):
    terrain, surface = re.findall(r"`(\w+)`", row[0])[0], {"difficult": ["B1"]}
    ground = {"paint": {terrain: ["B1"]}, "surface": surface if "surface" in row[0] else {}}
    assert [move("A*", rules=it, **ground).cost for it in SYSTEMS] == list(map(int, row[1:]))


def test_a_system_can_be_added_as_the_page_says(tmp_path):
    rule, action = blocks((ROOT / "docs" / "adding-a-system.md").read_text("utf-8"))
    mine = tmp_path / "mine"
    shutil.copytree(ROOT / "game/rules/hack100", mine, ignore=shutil.ignore_patterns("__pycache__"))
    for file in mine.iterdir():
        text = file.read_text("utf-8").replace("hack100", "mine")
        text = text.replace("ACTIONS = (", "from .lunge import LUNGE\nACTIONS = (LUNGE,")
        file.write_text(text + rule * (file.name == "rules.toml"), "utf-8")
    (mine / "lunge.py").write_text(action)
    (tmp_path / "s.toml").write_text('grid = ".........."\nunit = [{name = "Ada", at = "A1"}]')
    (tmp_path / "orders").write_text("Ada: lunge\nAda: move J1")
    launch = (
        "import sys, game.cli, game.rules as it; it.__path__ += [sys.argv.pop(1)]; game.cli.main()"
    )
    words = [tmp_path, "run", tmp_path / "s.toml", tmp_path / "orders", "--rules", "mine", "--json"]
    answer = json.loads(subprocess.check_output([sys.executable, "-c", launch, *words], cwd=ROOT))
    assert answer["units"][0]["at"] == "J1"
    assert ["mine.lunge"] in [it["rules"] for it in answer["events"]]
