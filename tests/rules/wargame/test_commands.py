"""The presets through the commands, on files such as a user writes, and the manual's own game."""

import re
from pathlib import Path

import pytest

import game
from game import rules
from game.lab.games import Terms, play_out

PAGE = (Path(__file__).parents[3] / "docs" / "wargames.md").read_text("utf-8")
KINDS = {
    "loose-files": "regular militia hessian skirmisher cavalry courier",
    "ancients": "infantry cataphract cavalry",
    "gunfight": "gunman citizen",
    "gunfight-raw": "skilled raw",
    "teams": "infantry gun vehicle",
    "supply": "base depot",
    "alamo": "texian mexican cannon",
    "tyre": "king carthaginian infantry vessel flagship ram tower",
    "galleys": "squadron freighter",
    "joust": "knight",
}


def write(preset, kind, more=""):
    Path("s.toml").write_text(
        f'rules = "wargame/{preset}"\ngrid = "{"." * 24}"\n'
        f'[[unit]]\nname = "Ada"\nat = "A1"\nkind = "{kind}"\n{more}'
    )


@pytest.mark.parametrize(
    ("preset", "kind"), [(preset, it) for preset in KINDS for it in KINDS[preset].split()]
)
def test_every_kind_has_a_card_and_ends_where_its_path_says(footwork, preset, kind):
    write(preset, kind)
    choices = footwork("speeds s.toml Ada --json")["choices"]
    means = [sum(float(inches) * p for inches, p in it["odds"].items()) for it in choices]
    assert [round(it, 6) for it in means] == sorted(round(it, 6) for it in means)
    for choice in choices:
        assert choice.keys() == {"dice", "odds", "mishap"}
        assert sum(choice["odds"].values()) == pytest.approx(1)
    reach = footwork("reach s.toml Ada --json")
    path = footwork("path s.toml Ada D1 --json")
    assert (reach["squares"]["D1"], path["cost"], path["distance"]) == (3, 3, '3"')
    assert (path["allowed"], path["chance"]) == (True, pytest.approx(reach["odds"]["D1"]))
    Path("orders.txt").write_text("Ada: move D1\nAda: end\n")
    played = footwork("run s.toml orders.txt --json")
    assert played["units"][0]["at"] in path["stops"]
    ids = {rule.id for rule in rules.system("wargame").rulebook}
    assert {rule for event in played["events"] for rule in event["rules"]} <= ids


def test_a_ships_bare_speed_is_its_target_number(footwork):
    write("ships", "ship", 'speed = 8\nfacing = "east"')
    assert footwork("speeds s.toml Ada --json")["move_chance"] == pytest.approx(15 / 36)
    Path("orders.txt").write_text("Ada: move B1")
    for dice, end in ("4,4", "B1"), ("4,3", "A1"):
        assert footwork(f"run s.toml orders.txt --dice {dice} --json")["units"][0]["at"] == end


@pytest.mark.parametrize(("scale", "farthest"), [(0.5, 4), (1, 8), (2, 16)])
def test_squares_per_inch(footwork, scale, farthest):
    write("tyre", "infantry", "speed = 8")
    reach = footwork(f"reach s.toml Ada --set squares_per_inch={scale} --json")
    assert max(reach["squares"].values()) == farthest


def test_a_square_beyond_any_roll_is_not_allowed(footwork):
    write("loose-files", "regular")
    path = footwork("path s.toml Ada L1 --json")
    assert (path["allowed"], path["refusal"]["rule"]) == (False, "wargame.loose-files.dice")


def test_an_average_die_cannot_be_scripted_as_a_one(footwork):
    write("loose-files", "regular")
    Path("orders.txt").write_text("Ada: move B1")
    assert "Give a face from 2 to 5" in footwork("run s.toml orders.txt --dice 1", status=2)


def test_the_manuals_own_game(footwork):
    house, scenario = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)[-2:]
    Path("smugglers.toml").write_text(house)
    Path("beach.toml").write_text(scenario)
    command, shown = re.search(r"\$ footwork (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    assert footwork(command) == shown
    falls = [it["mishap"] for it in footwork("speeds beach.toml Jem --json")["choices"]]
    assert falls == pytest.approx([0, 1 / 64])
    match = game.Match(game.load("beach.toml"), 1)
    list(play_out(match, Terms()))
    assert match.outcome


def test_the_manual_names_every_unit_key():
    keys = {*rules.system("wargame").statistics, *rules.system("wargame/ships").statistics}
    assert not [key for key in keys if f"`{key}`" not in PAGE]
