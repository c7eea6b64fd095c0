"""Nothing that is typed is dropped or swapped without a word."""

import pytest

import game
from game.formats.drafts.settling import open_whole
from game.lab import caveats
from tests.positions import load, scenario

FOREIGN = [
    ("skirmish", {"A": {"dexterity": 14}}, "dexterity", "adnd and srd5 do"),
    ("skirmish", {"A": {"spells": ["sleep"]}}, "spells", "adnd and srd5 do"),
    ("skirmish", {"A": {"level": 3}}, "level", "adnd and srd5 do"),
    ("skirmish", {"A": {"weapon": "rapier"}}, "rapier", "srd5 does"),
    ("skirmish", {"A": {"armour": "half plate"}}, "half plate", "srd5 does"),
    ("skirmish", {"options": {"flanking": True}}, "flanking", "srd5 does"),
    ("hack100", {"A": {"conditions": ["burning"]}}, "burning", "skirmish does"),
    ("srd5", {"options": {"surprise": False}}, "surprise", "adnd does"),
    ("srd5", {"options": {"light": 30}}, "light", "adnd does"),
    ("srd5", {"A": {"web": "10 ft"}}, "web", "adnd does"),
    ("srd5", {"A": {"class": "thief"}}, "class", "adnd and wargame do"),
    ("adnd", {"A": {"spells": ["fire bolt"]}}, "fire bolt", "srd5 does"),
    ("srd5", {"item": [{"name": "trap", "at": "B1"}]}, "trap", "adnd does"),
    ("hack100", {"A": {"kind": "bugbear"}}, "bugbear", "adnd and srd5 do"),
    ("hack100", {"A": {"kind": "Zombie"}}, "ombie", "adnd and srd5 do"),
    ("adnd", {"A": {"kind": "wizard 5"}}, "wizard 5", "srd5 does"),
    ("hack100", {"kind": {"boss": {"like": "kobold"}}, "A": {"kind": "boss"}}, "kobold", "srd5"),
    ("hack100", {"kind": {"elf": {"agl": 3}}, "A": {"kind": "elf"}}, "agl", "skirmish does"),
]


@pytest.mark.parametrize(("rules", "typed", "word", "players"), FOREIGN)
def test_another_systems_word_is_refused_with_those_that_play_it(rules, typed, word, players):
    with pytest.raises(game.BadInput, match=f"{rules} does not play .*{word}") as caught:
        scenario("A.", rules=rules, **typed)
    assert players.split()[0] in str(caught.value)


@pytest.mark.parametrize(("rules", "typed", "word", "players"), FOREIGN)
def test_across_systems_it_is_listed_instead(rules, typed, word, players):
    loaded = scenario("A.", rules=rules, systems=["skirmish", "adnd"], **typed)
    [gap] = [gap for gap in loaded.unplayed if word in gap.what]
    assert gap.unit == ("A" if "A" in typed else None)


def test_a_clean_scenario_has_nothing_unplayed():
    assert scenario("A.E", A={"weapon": "Longsword", "armour": "chain mail"}).unplayed == ()


def test_naming_the_rules_asks_to_play_across_them(tmp_path):
    (path := tmp_path / "s.toml").write_text(
        'rules = "srd5"\ngrid = "."\nunit = [{at = "A1", kind = "bugbear", charisma = 9}]'
    )
    loaded = game.load(path, rules="hack100")
    assert [gap.what for gap in loaded.unplayed] == ["kind = bugbear", "charisma = 9"]
    assert (
        loaded.sheets["Bugbear 1"] == scenario("A", rules="hack100", A={"kind": "orc"}).sheets["A"]
    )


def test_suggestions_come_from_the_system_in_play():
    with pytest.raises(game.BadInput) as caught:
        scenario("A", rules="hack100", A={"dexterty": 3})
    assert "dexterity" not in str(caught.value)


def test_an_option_that_is_passed_over_must_still_make_sense():
    with pytest.raises(game.BadInput, match="banana"):
        game.load("ford", rules="adnd", options={"flanking": "banana"})


def test_a_kind_of_ones_own_takes_nothing_from_another_systems_namesake():
    own = scenario("A", rules="hack100", kind={"zombie": {"hp": 9}}, A={"kind": "zombie"})
    assert own.sheets["A"] == scenario("A", rules="hack100", A={"hp": 9}).sheets["A"]
    assert own.unplayed == ()


def test_the_first_listed_system_is_played_where_no_rules_are_named():
    assert load(grid=".", systems=["hack100", "adnd"]).system.name == "hack100"


@pytest.mark.parametrize("key", ["load", "facing"])
def test_a_key_of_every_scenario_is_listed_where_it_has_no_use(key):
    loaded = scenario("A", A={key: 40 if key == "load" else "north"})
    assert [gap.what.split()[0] for gap in loaded.unplayed] == [key]


@pytest.mark.parametrize(
    "typed", [{"A": {"speed": 30}}, {"A": {"fly": "15"}}, {"kind": {"human": {"speed": 30}}}]
)
def test_a_bare_speed_that_may_be_feet_is_refused_with_both_spellings(typed):
    with pytest.raises(game.BadInput, match=r'= "\d+ ft" or \w+ = "\d+ squares"'):
        scenario("A", **typed)


def test_what_is_unplayed_is_kept_in_a_save(tmp_path):
    loaded = scenario("A.E", systems=["skirmish", "adnd"], A={"level": 3})
    game.save(game.Match(loaded), tmp_path / "game")
    assert game.resume(tmp_path / "game").scenario.unplayed == loaded.unplayed != ()


OLD = """# Mine
grid = "...."
[kind.scout]
speed = 30  # quick
[[unit]]
at = "A1"
kind = "scout"
dexterity = 14
[[unit]]
at = "B1"
speed = 30
"""


def test_the_window_opens_it_whole_and_writes_what_is_chosen(tmp_path):
    (path := tmp_path / "old.toml").write_text(OLD)
    opened = open_whole(path)
    assert (len(opened.scenario.start.units), path.read_text()) == (2, OLD)
    assert [answer.label for answer in opened.query.answers] == ["30 ft", "30 squares"]
    opened = opened.settle(opened.query.answers[0])
    assert "dexterity" in opened.query.text
    assert opened.settle(opened.query.answers[0]).query is None
    assert path.read_text() == OLD.replace("30", '"30 ft"').replace(
        '...."\n', '...."\nsystems = ["skirmish", "adnd"]\n'
    )
    assert [gap.what for gap in game.load(path).unplayed] == ["dexterity = 14"]


def test_a_speed_that_is_guessed_at_is_not_called_unplayed(tmp_path):
    (path := tmp_path / "old.toml").write_text(OLD)
    sections = caveats.by_heading(open_whole(path).scenario)
    [left_out] = sections.pop(caveats.HEADING)
    [[guessed]] = sections.values()
    assert "dexterity" in left_out
    assert "played as 30 squares" in guessed


def test_a_real_mistake_is_still_refused_by_the_window(tmp_path):
    (path := tmp_path / "bad.toml").write_text(OLD + 'weapon = "banana"')
    with pytest.raises(game.BadInput):
        open_whole(path)


@pytest.mark.parametrize("name", ["diagonals", "titel", "initiativ"])
def test_a_near_miss_among_a_maps_properties_is_refused(tmp_path, name):
    (path := tmp_path / "m.tmx").write_text(
        '<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">'
        f'<properties><property name="{name}" value="equal"/>'
        '<property name="square" value="5 ft"/></properties></map>'
    )
    with pytest.raises(game.BadInput, match="Did you mean"):
        game.load(path)
