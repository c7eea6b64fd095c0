import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from game.campaigns.campaign import find_campaign
from game.campaigns.checking import open_campaign
from game.campaigns.company import Soldier
from game.campaigns.schema import schema
from game.errors import BadInput
from game.formats.locating import bundled_campaigns
from game.rules import system
from tests.campaigns import small

MANUAL = Path(__file__).parents[2] / "docs" / "campaigns.md"
[EXAMPLE] = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    ("old", "new", "words", "line"),
    [
        ('title = "Errand"', "version = 2", "newer Footwork", "version = 2"),
        ('kind = "archer"', 'kind = "archr"', "Did you mean 'archer'", 'kind = "archr"'),
        ('kind = "fighter"', 'jions = "back"', "Did you mean 'joins'", 'jions = "back"'),
        ('kind = "fighter"', 'at = "A1"', "'stand' in each battle", 'at = "A1"'),
        ("{ hp = 30 }", '"ogr"', "Did you mean 'ogre'", 'grows = [{ hp = 20 }, "ogr"]'),
        ('["Tam"]', '["ada"]', "is taken", 'replacements = ["ada"]'),
        ('["Tam"]', '["T:m", "Jo"]', "has no colon", "[[member]]"),
        ('kind = "archer"', 'kind = "ogre"', "room for 1 of a company of 2", 'stand = ["A1:A2"]'),
        ("detour = true", 'detour = true\nsummary = ""', "above the first heading", "summary"),
        ("{ hp = 4 }", "{ weapon = 4 }", "cannot be added", "add = { weapon = 4 }"),
        ('"nimble"', '"nimbel"', "Did you mean 'nimble'", 'add = { abilities = ["nimbel"] }'),
        ('= "ditch"\nbonus', '= "dich"\nbonus', "Did you mean 'ditch'", 'on_defeat = "dich"'),
        ('on_defeat = "ditch"', "", "no battle leads to it", "[[battle]]"),
        ('["A1:B2"]', '["A1:B2"]\non_victory = "out"', "round in a circle", "[[battle]]"),
        ('"field.toml"', '"feld.toml"', "no such file", 'scenario = "feld.toml"'),
        ('"field.toml"', '"errand.toml"', "not a scenario", 'scenario = "errand.toml"'),
        ('["A1:B2"]', '["A2:A3"]', "room for 1 of a company of 2", 'stand = ["A2:A3"]'),
        ('stand = ["A1:B2"]', "", "has 0 places", 'scenario = "field.toml"'),
        ('"field.toml"', '"chapel"', "played by srd5", 'scenario = "chapel"'),
        ('["Orc"]', '["Ork"]', "Did you mean 'Orc'", "bonus = "),
        ("within = 1", 'use = "charje"', "Did you mean 'charge'", "bonus = "),
        ("within = 1", "within = 1, nobody_falls = true", "exactly one of", "bonus = "),
    ],
)
def test_a_mistake_anywhere_is_found_on_opening_with_its_line(tmp_path, old, new, words, line):
    path = small.write(tmp_path, old, new)
    with pytest.raises(BadInput, match=words) as refusal:
        open_campaign(path)
    assert str(refusal.value).startswith(str(path))
    [number] = re.findall(r"See line (\d+) of errand.toml", str(refusal.value))
    assert path.read_text().splitlines()[int(number) - 1].startswith(line)


def test_too_many_battles_are_refused_before_any_is_read(tmp_path):
    path = small.write(tmp_path, '["A1:B2"]', '["A1"]' + '\n[[battle]]\nscenario = "x"' * 98)
    with pytest.raises(BadInput, match="101 battles"):
        open_campaign(path)


@pytest.mark.parametrize("rules", ["adnd", "hack100", "srd5"])
def test_a_company_grows_under_any_system(tmp_path, rules):
    changes = 'ending = "Home again."', f'rules = "{rules}"', 'add = { abilities = ["nimble"] }'
    opened = open_campaign(small.write(tmp_path, *changes, 'set = { weapon = "spear" }'))
    ada, brin = opened.campaign.members.values()
    raised = opened.first.start.units
    grown = opened.scenario("back", [Soldier(ada, 1, ("Tough",)), Soldier(brin, 2)])
    assert grown.system.name == rules
    assert [unit.hp for unit in grown.start.units.values()][:2] == [raised["Ada"].hp + 4, 30]


def test_the_manuals_example_does_what_the_manual_says(tmp_path):
    (tmp_path / "rats.toml").write_text(EXAMPLE)
    opened = open_campaign(tmp_path / "rats.toml")
    assert [battle.name for battle in opened.campaign.road] == ["ford", "crypt"]
    tavern = opened.openings["tavern"].scenario
    ours = [unit.name for unit in tavern.start.units.values() if unit.side == "blue"]
    assert (ours, tavern.computer) == (["Ada", "Brin", "Cato", "Dara", "Landlord"], ("red",))
    assert "Dara" not in opened.first.start.units
    assert opened.openings["crypt"].scenario.start.units["Dara"].at == (3, 5)


def test_check_looks_at_each_battle(footwork, tmp_path):
    small.write(tmp_path)
    found = footwork("check errand.toml --json", 1)["problems"]
    walled_in = [one["battle"] for one in found if (one["kind"], one["unit"]) == ("trapped", "Orc")]
    assert walled_in == ["out", "ditch", "back"]


def test_sim_plays_a_campaign_through(footwork, tmp_path):
    small.write(tmp_path)
    out, ditch, back = footwork("sim errand.toml -n 2 --jobs 1 --json")
    assert (out["wins"]["blue"], ditch["runs"], back["wins"]["blue"]) == (2, 0, 2)
    assert out["medals"] == {"Swift": 2, "Slayer": 0}
    assert "takes no --day" in footwork("sim errand.toml --day", 2)


@pytest.mark.parametrize("name", ["errand.toml", "Salt-Road"])
def test_a_command_that_wants_a_scenario_says_so(footwork, tmp_path, name):
    small.write(tmp_path)
    assert "this is a campaign, not a scenario" in footwork(f"reach {name} Ada", 2)


def test_the_bundled_campaigns_are_listed_and_open_whole(footwork):
    listed = footwork("campaigns --json")
    assert {(one["rules"], one["battles"]) for one in listed} == {("skirmish", 5), ("srd5", 5)}
    for one in listed:
        battles = open_campaign(one["name"]).campaign.battles.values()
        assert len({battle.rule for battle in battles}) == len(battles) > 5


def test_the_schema_takes_good_files_and_refuses_a_misspelt_key():
    validator = Draft7Validator(schema([system("skirmish")]))
    for text in EXAMPLE, bundled_campaigns()["salt-road"].read_text("utf-8"):
        validator.validate(tomllib.loads(text))
    for right, wrong in ("within", "withn"), ("joins", "jions"), ("times", "time"):
        assert not validator.is_valid(tomllib.loads(EXAMPLE.replace(right, wrong)))


def test_headings_in_the_plural_are_pointed_out(tmp_path):
    (path := tmp_path / "rats.toml").write_text('[[battles]]\nscenario = "ford"')
    with pytest.raises(BadInput, match="Did you mean 'battle'"):
        open_campaign(find_campaign(path))
