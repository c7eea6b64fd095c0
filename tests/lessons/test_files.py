"""Lessons that users write."""

import json
import re
from pathlib import Path

import pytest

from game.errors import BadInput
from game.lessons.file import read_lesson
from game.lessons.practice import Practice
from game.lessons.slides import slides

# Users have files like this one, so it must go on meaning the same. Never edit it.
VERSION_1 = Path(__file__).with_name("version-1.toml")

SCENE = """
[scenario]
grid = '''
.....
.....
'''
options.initiative = "listed"
unit = [{ name = "Ada", at = "A1" }, { name = "Orc", side = "red", at = "C2" }]
"""
STEP = '[[step]]\nsay = "Look."\n'


@pytest.fixture
def play(tmp_path):
    def play(text, **how):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return list(slides(read_lesson(tmp_path / "mine.toml"), **how))

    return play


def test_the_first_version_of_the_format_still_opens():
    shown = list(slides(read_lesson(VERSION_1)))
    assert not any(slide.dispute for slide in shown)
    assert [it.state.units["Ada"].at for it in shown] == [(0, 0), (4, 0), (0, 0), (2, 0)]


def test_the_manuals_examples_play(play):
    page = (Path(__file__).parents[2] / "docs" / "writing-lessons.md").read_text("utf-8")
    lesson, puzzle = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert play(lesson)[-1].state.units["Ada"].at == (4, 0)
    assert play(puzzle)[-1].state.outcome.winner == "blue"


def test_the_scenario_may_be_bundled_or_in_a_file_beside_it(play, tmp_path):
    (tmp_path / "room.toml").write_text(SCENE.replace("[scenario]", ""))
    again = f'{STEP}restart.rules = "srd5"'
    shown = play(f'scenario = "room.toml"\n{STEP}{again}')
    assert [it.scenario.system.name for it in shown] == ["skirmish", "srd5"]
    assert play(f'scenario = "ford"\n{STEP}')[0].scenario.picture.path.stem == "ford"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("version = 99\nnew = 1\n" + SCENE + STEP, "newer Footwork"),
        ("title = 'Mine'", "not a lesson"),
        (STEP, "no scenario"),
        (SCENE, "0 steps"),
        (SCENE + STEP + "shwo = 'Ada: end'", "step 1.*show"),
        (SCENE + STEP + STEP.replace("Look.", "la " * 99), "step 2.*split the step"),
        (SCENE + STEP + "do = 3", "step 1: do"),
        (SCENE + STEP + "do = 'Bob: end'", "step 1.*Bob"),
        (SCENE + STEP + "restart = 3", "step 1: restart"),
        (SCENE + STEP + "restart.grid = 3", "step 1: restart"),
        (SCENE + STEP + "segment = 3", "no segment 3"),
        (SCENE + STEP + "overlays = ['treat']", "threat"),
        (SCENE + STEP + "expect.distance = '5 ft'", "shows none"),
        (
            SCENE.replace('"A1"', '"A1", hidden = true') + STEP + "view = 'red'\nshow = 'Ada: end'",
            "red does not know where Ada is",
        ),
        (SCENE + STEP + "dice = [21]\ndo = 'Ada: move E1 along B1 C1 D1'", "from 1 to 20"),
        (SCENE.replace('"C2"', '"C9"') + STEP, "scenario: unit 'Orc'"),
    ],
)
def test_a_mistake_is_named_with_its_place(play, text, words):
    with pytest.raises(BadInput, match=f"mine.toml: .*{words}"):
        play(text)


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("show = 'Ada: move B1'\nexpect.distance = '10 ft'", "makes it 5 ft"),
        ("do = 'Ada: move B1'\nexpect.at.Ada = 'A2'", "makes it B1"),
        ("do = 'Ada: move B1'\nexpect.attacks = ['Orc']", "makes it none"),
        ("do = 'Ada: move B1'\nrules = ['threat.across']", "does not cite"),
        ("do = 'Ada: attack Orc'", "is refused"),
    ],
)
def test_a_lesson_cannot_disagree_with_the_game_unnoticed(play, claim, words):
    text = f"{SCENE}{STEP}{claim}\n{STEP}"
    with pytest.raises(BadInput, match=f"step 1: .*{words}"):
        play(text)
    disputed, sound = play(text, strict=False)
    assert (words in disputed.dispute, sound.dispute) == (True, "")


def test_a_learner_can_take_back_a_scripted_roll_and_do_otherwise(play):
    (slide,) = play(
        f"{SCENE.replace('C2', 'C1')}{STEP}dice = [20, 1]\ndo = ['Ada: move B1', 'Ada: attack Orc']"
    )
    match = Practice.taking_over(slide)
    assert match.state.units["Orc"].hp == 7
    assert match.undo()
    assert match.state.units["Orc"].hp == 8
    # The script has a d20 and then a damage die; this needs two d20.
    (contest,) = (it for it in match.submit("Ada: shove Orc") if it.type == "contested")
    assert [roll.sides for roll in contest.rolls] == [20, 20]


def test_a_caption_keeps_the_joiners_that_persian_needs(play):
    caption = "\u0645\u06cc\u200c\u0631\u0648\u062f"
    [slide] = play(f"{SCENE}[[step]]\nsay = {json.dumps(caption)}")
    assert slide.caption == caption
