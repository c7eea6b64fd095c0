"""The editor, Set up and Compare, on a file that has abilities, traits and triggers of its own."""

import tomllib

import pygame
import pytest

import game
from game.formats.drafts.desk import Desk
from game.formats.drafts.writer import as_toml
from game.render import still
from game.render.scenery import Scenery
from game.ui import statuses
from game.ui.setup import Setup
from tests.effects.encounters import SYSTEMS
from tests.ui.player import Player
from tests.ui.test_editor import GameMaster
from tests.ui.test_window import no_faults  # noqa: F401

DEFINITIONS = """
[ability.frost-breath]  # Cold.
target = { cone = "15 ft" }

# First the save.
[[ability.frost-breath.steps]]
save = "constitution"
dc = 13
fail = [{ damage = "4d6 cold" }]

[trait.marked]

[[trigger]]
[trigger.when]
enter = ["C2"]
[[trigger.steps]]
say = "Click."
"""
LAIR = f"""rules = "hack100"
grid = "......\\n......\\n......"
options = {{ initiative = "listed" }}
{DEFINITIONS}
[[unit]]
name = "Ada"
at = "A1"
abilities = ["frost-breath"]

[[unit]]
name = "Grub"
side = "red"
at = "F3"

[[unit]]
name = "Late"
side = "red"
at = "F1"
arrives = 3
"""


@pytest.fixture
def lair(tmp_path):
    path = tmp_path / "lair.toml"
    path.write_text(LAIR)
    return path


def test_saving_keeps_definitions_as_they_were_written(lair, written):
    master = GameMaster(lair)
    assert "round 3" in written
    master.press("4")
    master.drag("F1", "E1")
    master.press("s")
    assert lair.read_text() == LAIR.replace('"F1"', '"E1"')


def test_a_file_that_must_be_written_afresh_loses_no_definition(lair):
    draft = Desk(lair).draft
    draft = draft.set_row("trigger", 0, {"when": {"enter": ["D2"]}})
    assert tomllib.loads(as_toml(draft)) == tomllib.loads(LAIR.replace("C2", "D2"))


def test_a_units_form_offers_the_files_abilities_and_an_arrival(lair):
    master = GameMaster(lair)
    master.press("4")
    master.click("F3")
    master.click("Arrives")
    master.answer("2")
    master.open_row("Abilities")
    master.click("frost-breath")
    master.press("RETURN")
    grub = master.editor.reading.pieces[1].table
    assert (grub["abilities"], grub["arrives"]) == (["frost-breath"], 2)


@pytest.mark.parametrize(("right", "wrong"), [("4d6 cold", "4d6 clod"), ('"C2"', '"Z99"')])
def test_a_mistake_is_a_finding_and_is_saved_as_it_was(lair, right, wrong):
    lair.write_text(text := LAIR.replace(right, wrong))
    master = GameMaster(lair)
    errors = [one.message for one in master.editor.findings.problems if one.severity == "error"]
    assert len(errors) == 1
    assert wrong.strip('"').split()[-1] in errors[0]
    master.press("p", "f")
    assert master.screen is master.editor
    master.press("ESCAPE", "4")
    master.drag("A1", "B1")
    master.press("s")
    assert lair.read_text() == text.replace('"A1"', '"B1"')


def test_a_party_brings_its_abilities(tmp_path):
    party = tmp_path / "party.toml"
    party.write_text(
        '[ability.zap]\nsteps = [{ damage = 3 }]\n[[unit]]\nname = "Wiz"\nabilities = ["zap"]'
    )
    (path := tmp_path / "empty.toml").write_text('rules = "hack100"\ngrid = "..."')
    master = GameMaster(path)
    master.editor.units.bring_party(party)
    master.click("B1")
    master.press("s")
    assert game.load(path).sheets["Wiz"].abilities == ("zap",)


def test_the_game_masters_picture_shows_a_late_unit_and_the_players_does_not(lair, written):
    scenario = game.load(lair)
    pygame.display.init()
    still.diagram(Scenery(scenario), None)
    assert "round 3" not in written
    still.diagram(Scenery(scenario), scenario.start)
    assert "round 3" in written


def test_set_up_keeps_the_abilities_under_each_system_that_plays_them(lair):
    player = Player()
    setup = Setup(player.app, lair, game.load(lair))
    player.app.show_dialog(setup)
    having = set()
    for _ in game.rules.systems():
        player.press("RIGHT")
        if "use-frost-breath" in setup.scenario.system.actions:
            having.add(setup.scenario.system.name)
    assert having == set(SYSTEMS)


def test_every_system_answers_a_comparison(lair):
    player = Player(game.Match(game.load(lair), 1))
    player.press("x")
    player.hover("C1")
    answers = player.screen.comparison.answers
    assert len(answers) == 4
    assert [answer for answer in answers.values() if isinstance(answer, str)] == []


def test_renaming_a_unit_follows_it_into_the_triggers_and_keeps_their_comments(tmp_path):
    ambush = (
        '[[trigger]]  # Revenge.\nwhen = { down = "grub" }\n'
        'steps = [\n    { enter = "Late" },  # At last.\n    { say = "Late" },\n]\n'
    )
    (tmp_path / "lair.toml").write_text(
        LAIR.replace(DEFINITIONS, DEFINITIONS.split("[trait")[0] + ambush)
    )
    master = GameMaster(tmp_path / "lair.toml")
    master.press("4")
    for at, name in ("F3", "Chief"), ("F1", "Guard"):
        master.click(at)
        master.click("Name")
        master.answer(name)
    master.press("s")
    text = (tmp_path / "lair.toml").read_text()
    steps = [{"enter": "Guard"}, {"say": "Late"}]
    assert tomllib.loads(text)["trigger"] == [{"when": {"down": "Chief"}, "steps": steps}]
    assert "[[trigger]]  # Revenge." in text
    assert "},  # At last." in text


@pytest.mark.parametrize("rules", ["skirmish", "hack100", "srd5"])
def test_the_initiative_line_names_nobody_who_has_yet_to_arrive(lair, rules):
    match = game.Match(game.load(lair, rules=rules))
    [line] = [event.text for event in match.events if event.text.startswith("Initiative")]
    assert "Grub" in line
    assert "Late" not in line


def test_the_time_left_on_a_status_counts_the_minutes_of_exploring(tmp_path):
    (tmp_path / "gas.toml").write_text(
        'rules = "adnd"\ngrid = "...#."\noptions = { explore = "blue" }\n'
        '[[trigger]]\nwhen = { round = 3, side = "blue" }\n'
        'steps = [{ apply = "poisoned", until = "12 rounds" }]\n'
        '[[unit]]\nname = "Ada"\nat = "A1"\n[[unit]]\nside = "red"\nat = "E1"\n'
    )
    match = game.Match(game.load(tmp_path / "gas.toml"), 1)
    match.submit("Ada: rest")
    # It lasts from minute 3 to the end of minute 14, and a rest leads to minute 11.
    [text] = statuses.told(match.scenario, match.state, match.state.units["Ada"]).values()
    assert "3 rounds from now" in text
