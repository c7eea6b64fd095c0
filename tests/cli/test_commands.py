import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import game
from game.formats import locating


def test_path(footwork):
    assert footwork("path past.toml ada e1 --json") == {
        "path": ["B1", "C1", "D1", "E1"],
        "cost": 4,
        "distance": "20 ft",
        "allowed": True,
        "refusal": None,
        "free_attacks": 1,
        "provokes": [
            {"by": "Orc", "from": "B1", "to": "C1", "rule": "skirmish.threat.across"},
            {"by": "Orc", "from": "C1", "to": "D1", "rule": "skirmish.threat.across"},
        ],
    }
    assert "Provokes Orc, 55% to hit" in footwork("path past.toml Ada E1")


def test_not_allowed_is_still_an_answer(footwork):
    far = footwork("path past.toml Ada A2 --via E1 --json")
    assert (far["cost"], far["allowed"], far["refusal"]["rule"]) == (8, False, "skirmish.move")
    taken = footwork("path past.toml Ada C2 --json")
    assert (taken["path"], taken["cost"], taken["allowed"]) == (None, None, False)


def test_a_charge_is_aimed_at_the_targets_square(footwork):
    answer = footwork("path ford Ada P8 --action charge --json")
    assert (answer["path"][-1], answer["distance"], answer["allowed"]) == ("O8", "35 ft", True)


def test_reach(footwork):
    squares = footwork("reach past.toml Ada --action step --set diagonal=double --json")["squares"]
    assert squares == {"B1": 1, "A2": 1, "B2": 2}
    assert "   2  1  1  E  3  4" in footwork("reach past.toml Ada")


def test_listings(footwork, monkeypatch):
    ford = {"name": "ford", "title": "The Old Ford", "rules": "skirmish", "square": "5 ft"}
    assert ford in footwork("scenarios --json")
    assert footwork("speeds past.toml Orc --json")["charge"] == 60
    rules = {it["id"]: it["basis"] for it in footwork("rules Skirmish --json")}
    assert (rules["skirmish.threat.across"], rules["skirmish.charge"]) == ("ruling", "added")
    # Every map has been loaded once, above, which takes seconds.
    only_ford = {"ford": locating.locate("ford")}
    monkeypatch.setattr(locating, "bundled_scenarios", lambda: only_ford)
    for line in "scenarios", "rules", "rules skirmish":
        assert "skirmish" in footwork(line)


@pytest.mark.parametrize(
    ("orders", "hp"),
    [
        ("Ada: move E1  # past the orc\n\nAda: end", 6),
        ("Ada: move E1", 6),
        ("Ada: move E1\nOrc: pass\nOrc: pass\nAda: end", 8),
    ],
)
def test_reactions_are_taken_unless_the_next_line_answers(footwork, orders, hp):
    answer = footwork("run past.toml orders.txt --dice 20,2 --save out.json --json", orders=orders)
    assert answer["units"][0] == {
        "name": "Ada",
        "at": "E1",
        "hp": hp,
        "conditions": [],
        "statuses": [],
    }
    assert all(set(event) == {"type", "text", "rules"} for event in answer["events"])
    assert game.resume("out.json").state.units["Ada"].hp == hp


@pytest.mark.parametrize(("dice", "left_over"), [("20,2", ""), ("20,2,7,9", "Left over: 7,9.")])
def test_faces_that_are_never_rolled_are_pointed_out(footwork, dice, left_over):
    footwork(f"run past.toml orders.txt --dice {dice} --json", orders="Ada: move E1")
    assert footwork.stderr.strip().partition("faces. ")[2] == left_over


def test_a_refused_order_stops_the_run_with_status_1(footwork):
    orders = "Ada: move A2\nAda: attack Orc\nAda: move A1"
    answer = footwork("run past.toml orders.txt --json", orders=orders, status=1)
    assert answer["units"][0]["at"] == "A2"
    assert "orders.txt, line 2" in footwork.stderr
    assert "skirmish.attack" in footwork.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("path gone.toml Ada A1", "gone.toml: there is no such file"),
        ("path past.toml Adda A1", "Did you mean 'Ada'"),
        ("path past.toml Ada Z9", "off the map"),
        ("reach past.toml Ada --action soar", "unknown action"),
        ("reach past.toml Ada --set diagonal", "OPTION=VALUE"),
        ("reach past.toml Ada --set corner=cut", "Did you mean 'corners'"),
        ("rules skirmsh", "Did you mean 'skirmish'"),
        ("run past.toml orders.txt --dice x", "--dice"),
        ("run past.toml past.toml", "past.toml, line 2"),
        ("render past.toml -o nowhere/a.png", "cannot be written"),
        ("play past.footwork", "no such file"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(footwork, line, message):
    complaint = footwork(line, status=2, orders="")
    assert complaint.count("\n") == 1
    assert message in complaint


def test_users_text_stays_text(footwork):
    bold = Path("past.toml").read_text().replace("Orc", "[bold]Orc")
    said = footwork("run past.toml orders.txt", orders="", past=bold)
    assert "[bold]Orc" in said.split("Conditions")[1]
    assert "\x1b" not in footwork("path \x1b[2J.toml Ada A1", status=2)


def test_render(footwork):
    footwork("render ford -o ford.png --plain")
    assert Image.open("ford.png").size == (22 * 96, 15 * 96)
    footwork("render past.toml -o ford.png")
    assert Image.open("ford.png").height < 400


def python(*arguments):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    env = {key: value for key, value in os.environ.items() if key not in hidden}
    return subprocess.run(
        [sys.executable, *arguments], env=env, capture_output=True, text=True, timeout=60
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    done = python("-m", "game")
    assert done.returncode == 2
    assert "no display" in done.stderr


def test_json_stands_alone_and_importing_is_silent():
    assert json.loads(python("-m", "game", "speeds", "ford", "Ada", "--json").stdout)
    done = python(
        "-c", "import sys, game.cli; assert 'numpy' not in sys.modules; from game import *"
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_percentile_dice_may_be_written_as_they_fall(footwork):
    orders = "Ada: move B1\nAda: attack Orc"
    answer = footwork("run past.toml orders.txt --rules hack100 --dice 00,05 --json", orders=orders)
    assert any("00 against 50, a fumble" in it["text"] for it in answer["events"])
