"""`lessons`, `lesson` and `compare`."""

from pathlib import Path

import pytest
from PIL import Image

import game
from game.cli import lesson as command
from game.errors import BadInput
from game.formats.save import save
from game.lessons import library
from game.lessons.story import story

SYSTEMS = ["skirmish", "adnd", "hack100", "srd5"]


def test_lessons_lists_the_rules_that_each_cites(footwork, monkeypatch):
    monkeypatch.setattr(library, "topics", lambda: {"Threat": (crossing,)})
    crossing = library.find(str(library.FOLDER / "crossing.toml"))
    (listed,) = footwork("lessons --json")
    assert (listed["name"], listed["title"]) == ("crossing", "Why did that provoke?")
    assert "skirmish.threat.across" in listed["rules"]
    assert "skirmish.charge" not in listed["rules"]
    assert "crossing" in footwork("lessons")


def test_a_lesson_exports_as_a_small_moving_gif_and_as_a_strip(footwork):
    footwork("lesson Crossing --export a.gif")
    footwork("lesson crossing --export png")
    with Image.open("a.gif") as gif, Image.open("crossing.png") as strip:
        assert gif.n_frames > 4
        assert (strip.width, strip.height // gif.height) == (gif.width, 4)
    assert Path("a.gif").stat().st_size < 2_000_000


def test_the_readmes_gif_is_under_2_mb():
    assert (Path(__file__).parents[2] / "docs/pictures/provoke.gif").stat().st_size < 2_000_000


def test_a_saved_game_exports_with_its_log_for_captions(footwork):
    match = game.Match(game.load("past.toml"), 1)
    for order in "Ada: move B1", "Ada: end", "Orc: move E2", "Orc: end":
        match.submit(order)
    save(match, Path("kept.footwork"))
    told = footwork("lesson kept.footwork --export a.png --json")
    assert told["captions"][1:] == ["Ada moves 5 ft to B1.", "Orc moves 10 ft to E2."]
    assert Image.open("a.png").format == "PNG"


def test_a_long_game_is_told_in_few_slides_that_leave_nothing_out(footwork):
    match = game.Match(game.load("past.toml"), 1)
    for square in ["A2", "A1"] * 20:
        for order in f"Ada: move {square}", "Ada: end", "Orc: end":
            match.submit(order)
    shown = story(match, 10)
    assert (len(shown) <= 10, shown[-1].state) == (True, match.state)


def test_an_exported_game_keeps_secret_orders_secret(footwork):
    match = game.Match(game.load("past.toml", rules="adnd", options={"surprise": False}), 1)
    match.submit("Ada: hold")
    assert not any("hold" in it.caption or it.state.intents for it in story(match, 10))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("lesson crosing", "crossing"),
        ("lesson crossing --export a.jpg", ".gif or .png"),
        ("lesson past.toml", "not a lesson"),
        ("lesson crossing --export nowhere/a.png", "cannot be written"),
        ("compare past.toml Bob E1", "Bob"),
        ("compare past.toml Ada Z9", "Z9"),
        ("compare past.toml Ada E1 -o a.gif", ".png"),
    ],
)
def test_bad_input(footwork, line, words):
    assert words in footwork(line, status=2)


@pytest.mark.parametrize("route", ["E1", "E1 --via B1 --via C1 --via D1", "C2"])
def test_compare_gives_paths_answer_under_each_system(footwork, route):
    answers = footwork(f"compare past.toml Ada {route} --json")
    assert answers == {
        it: footwork(f"path past.toml Ada {route} --rules {it} --json") for it in SYSTEMS
    }


def test_compare_names_the_deciding_rule_and_draws_the_move(footwork, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    table = footwork("compare past.toml Ada E1 --via C1 -o both.png")
    for rule in "adnd.melee.bound", "hack100.engage", "srd5.threat.leave":
        assert rule in table
    assert Image.open("both.png").format == "PNG"


def test_path_says_why_nothing_is_provoked(footwork):
    assert "[skirmish.threat.toward]" in footwork("path past.toml Ada B1")
    (safe,) = footwork("path past.toml Ada B1 --json")["safe_from"]
    assert (safe["by"], safe["rule"]) == ("Orc", "skirmish.threat.toward")


# As the first release had it, before height counted in a climb. Never edit it.
OLD_CLIMB = Path(__file__).with_name("version-1-climbing.toml")


def test_an_old_lesson_exports_whole_and_names_the_step_that_plays_differently(tmp_path, capsys):
    command.lesson(str(OLD_CLIMB), tmp_path / "old.png")
    said = capsys.readouterr()
    assert "4 steps" in said.out
    (notice,) = said.err.splitlines()
    assert all(words in notice for words in ("step 1", "30 ft", "60 ft", "version = 2"))


@pytest.mark.parametrize("version", ["version = 2", ""])
def test_the_same_expectation_in_a_lesson_of_today_is_a_mistake(tmp_path, version):
    path = tmp_path / "new.toml"
    path.write_text(OLD_CLIMB.read_text("utf-8").replace("version = 1", version), "utf-8")
    with pytest.raises(BadInput, match="step 1: it expects"):
        command.lesson(str(path), tmp_path / "new.png")
    assert not (tmp_path / "new.png").exists()


def test_an_old_lesson_is_upgraded_as_the_changelog_says(tmp_path):
    levels = 'level."5 ft" = ["D1:D3"]\nlevel."10 ft" = ["E1:E3"]\nlevel."15 ft"'
    text = OLD_CLIMB.read_text("utf-8").replace('level."20 ft"', levels)
    (tmp_path / "new.toml").write_text(text.replace("version = 1", "version = 2"), "utf-8")
    command.lesson(str(tmp_path / "new.toml"), tmp_path / "new.png")
    assert (tmp_path / "new.png").exists()
