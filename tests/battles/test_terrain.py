import os
import re
import shutil
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import game
from game.battles.terrain import LANDSCAPES, generate, ways
from game.battles.terrain.field import Field
from game.grid.squares import Box
from game.render.scenery import Scenery
from tests.sweeps import every
from tools.survey_terrain import WALKERS, faults

SIZES = [(24, 15), (20, 13), (21, 14), (28, 19), (33, 22)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("maps")


@pytest.mark.parametrize("number", every(10, range(10 * len(LANDSCAPES) + 10)))
def test_a_map_is_fair_and_joined_up_as_the_rules_read_it(folder, number):
    landscape = list(LANDSCAPES)[number % len(LANDSCAPES)]
    field = generate(number, landscape, SIZES[number // 10 % len(SIZES)])
    field.write(path := folder / "field.tmx")
    assert list(faults(field, path, list(WALKERS)[number // 10 % len(WALKERS)])) == []


@pytest.mark.parametrize(("landscape", "size"), [("river", (24, 15)), ("gorge", (21, 14))])
def test_every_square_of_a_bridge_has_another_abreast_of_it(landscape, size):
    for seed in range(3):
        bridge = generate(seed, landscape, size).layout.plan["wide_bridge"]
        abreast = np.roll(bridge, 1, axis=0) | np.roll(bridge, -1, axis=0)
        assert bridge.any()
        assert abreast[bridge].all()


def test_zones_hold_a_warband_and_are_beyond_a_charge_but_within_two_rounds():
    west, east = generate(1).zones
    assert len(west) >= 12 + 3 * 4
    # At 30 ft, a unit charges 12 squares, and two units walk 24 between them in two rounds.
    assert 12 < Box.around(*west).apart(Box.around(*east)) - 1 <= 24


@pytest.mark.parametrize(
    ("rows", "playable"),
    [((1, 2, 6, 7, 8), True), ((6, 7, 8), False), ((1, 7, 13), False)],
    ids=["three ways", "one way", "too narrow for a Large unit"],
)
def test_a_wall_across_the_map_needs_more_than_one_gap_and_a_wide_one(rows, playable):
    field = Field((24, 15), "grass", Random(1))
    field.prize = field.middle(2, 1)
    open_rows = {*rows, *(14 - y for y in rows)}
    field.paint([(11, y) for y in range(15) if y not in open_rows], "wall")
    assert ways.playable(field) is playable


def test_a_seed_gives_the_same_file_in_another_process(folder):
    generate(7, "village").write(here := folder / "here.tmx")
    code = "import sys, game.battles.terrain as t; t.generate(7, 'Village').write(sys.argv[1])"
    there = folder / "there.tmx"
    settings = {**os.environ, "PYTHONHASHSEED": "5"}
    subprocess.run([sys.executable, "-c", code, there], env=settings, check=True)
    assert here.read_bytes() == there.read_bytes()
    generate(8, "village").write(there)
    assert here.read_bytes() != there.read_bytes()


def test_a_folder_of_maps_shares_one_tileset_and_can_be_moved(tmp_path):
    (old := tmp_path / "old").mkdir()
    for seed in 1, 2:
        (field := generate(seed, "river")).write(old / f"{seed}.tmx")
    names = {path.name for path in old.iterdir()}
    assert names == {"1.tmx", "2.tmx", "footwork-tiles.png", "footwork-tiles.tsx"}
    sources = re.findall('source="(.*?)"', "".join(f.read_text() for f in old.glob("*.t?x")))
    assert set(sources) <= names
    scenario = game.load(shutil.move(old, tmp_path / "new") / "2.tmx")
    assert (scenario.title, len(scenario.start.units)) == (field.title, 0)
    assert not Scenery(scenario).warning


def test_a_tileset_that_differs_is_left_alone(tmp_path):
    (theirs := tmp_path / "footwork-tiles.tsx").write_text("<tileset/>")
    generate(1).write(tmp_path / "map.tmx")
    assert theirs.read_text() == "<tileset/>"
    assert 'source="footwork-tiles-2.tsx"' in (tmp_path / "map.tmx").read_text()


def test_bad_requests_are_refused(tmp_path):
    with pytest.raises(game.BadInput, match="river"):
        generate(1, "rivr")
    with pytest.raises(game.BadInput, match="from 20x13 to 40x30"):
        generate(1, size=(400, 15))
    with pytest.raises(game.BadInput, match=r"ends in \.tmx"):
        generate(1).write(tmp_path / "map.png")
    assert not list(tmp_path.iterdir())
