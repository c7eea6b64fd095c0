from pathlib import Path

import pytest

import game

OPEN = "grid = '''\n" + "..............\n" * 6 + "'''"
DUNGEON = """
lighting = "dark"
grid = '''
..............
..............
..............
'''
walls = ["G1|H1", "G3|H3"]
secret_doors = ["G2|H2"]
[door."G2|H2"]
key = "Keeper"
[[unit]]
name = "Keeper"
side = "guards"
at = "A1"
[[trigger]]
when = { round = 2 }
steps = [{ say = "Boo." }]
"""


def test_a_seed_fixes_the_file_and_it_plays_from_anywhere(footwork, monkeypatch, tmp_path):
    Path("out").mkdir()
    said = footwork("battle --rules SRD5 --points 150 --seed 4 --trials 2 -o out/a.toml")
    assert "footwork play out/a.toml" in said
    footwork("battle --rules srd5 --points 150 --seed 4 --trials 2 -o out/b.toml")
    footwork("battle --rules srd5 --points 150 --seed 5 --trials 0 -o out/c.toml")
    first, again, other = (Path(f"out/{name}.toml").read_bytes() for name in "abc")
    assert first == again != other
    Path("out").rename("moved")
    monkeypatch.chdir("/")
    problems = footwork(f"check {tmp_path}/moved/a.toml --json")["problems"]
    assert {problem["severity"] for problem in problems} <= {"note"}


@pytest.mark.parametrize("name", ["tomb", "undercroft", "alamo"])
def test_a_bundled_map_lends_only_its_ground(footwork, name):
    answer = footwork(f"battle --map {name} --rules hack100 --seed 1 --trials 0 -o a.toml --json")
    battle, original = game.load("a.toml"), game.load(name)
    listed = [unit["name"] for warband in answer["warbands"] for unit in warband["units"]]
    assert list(battle.start.units) == listed
    assert battle.board.to_text() == original.board.to_text()
    assert not any((battle.objectives, battle.fog, battle.tactics, battle.unplayed))
    assert not battle.system.devices(battle.board)
    assert {found["severity"] for found in footwork("check a.toml --json")["problems"]} <= {"note"}


def test_a_dungeon_is_lit_and_unlocked(footwork):
    said = footwork("battle --map dungeon.toml --points 60 --trials 0 -o a.toml", dungeon=DUNGEON)
    assert "lit" in said
    battle = game.load("a.toml")
    assert (battle.lighting.is_bright, battle.start.doors) == (True, ())
    assert battle.board.doors() == [((6, 1), (7, 1))]


def test_a_cramped_map_gets_a_budget_that_fits(footwork):
    answer = footwork("battle --map past.toml --seed 1 --trials 0 -o a.toml --json")
    assert answer["points"] < 200
    assert len(game.load("a.toml").start.sides) == 2


def test_the_choices_are_written(footwork):
    Path("out").mkdir()
    answer = footwork(
        "battle --rules house.toml --set diagonal=exact --objective hold --landscape river "
        "--warband tusk --warband Barrow --seed 1 --trials 0 -o out/a.toml --json",
        house='extends = "skirmish"\n[terrain]\nwoods = 3',
    )
    assert [side["name"] for side in answer["warbands"]] == ["The Broken Tusk", "The Barrow Host"]
    battle = game.load("out/a.toml")
    assert (battle.options["diagonal"], battle.terrain_costs) == ("exact", {"woods": 3})
    blue, red = battle.objectives
    assert (blue.side, red.side, blue.areas) == ("blue", "red", red.areas)


def test_trial_games_take_points_from_a_side_that_prices_misjudge(footwork):
    # Skill is no part of a house price, so these orcs and ogres are far too cheap.
    skilled = "agl = 12\nattack = 15\n"
    answer = footwork(
        "battle --map open.toml --rules house.toml --warband tusk --warband watch --points 130 "
        "--seed 1 --trials 6 -o a.toml --json",
        open=OPEN,
        house=f'extends = "skirmish"\n[kind.orc]\n{skilled}[kind.ogre]\n{skilled}',
    )
    orcs, watch = (side["points"] for side in answer["warbands"])
    assert orcs < 0.85 * watch


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--points 3", "too few"),
        ("--points 999999", "too many"),
        ("--rules wargame/ships", "skirmish, adnd, hack100 or srd5"),
        ("--objective hodl", "'hold'"),
        ("--warband nobody", "--warband"),
        ("--map ford --landscape river", "only one"),
        ("--map past.toml --points 900", "no room"),
        ("--set orc.hp=3", "would change a unit"),
        ("--map past.toml -o past.toml", "one of the inputs"),
        ("-o a.tmx", ".toml"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(footwork, words, complaint):
    output = "" if "-o " in words else "-o a.toml"
    assert complaint in footwork(f"battle {output} {words}", status=2)
    assert [path.name for path in Path().iterdir()] == ["past.toml"]


def test_a_flag_that_is_given_twice_takes_its_last_value_and_says_so(footwork):
    assert footwork("sim past.toml -n 1 --runs 2 --jobs 1 --json")[0]["runs"] == 2
    assert "--runs is given 2 times" in footwork.stderr


def test_two_tactics_for_one_side_are_refused(footwork):
    line = "play ford --computer red=expert --computer red=reckless"
    assert "both given for red" in footwork(line, status=2)
