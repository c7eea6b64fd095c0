"""What the referee makes up, played by each system's own rules, and kept in the record."""

import pytest

import game
from game.ai.computer import Computer
from game.engine.calls import call
from game.engine.match import record_of
from game.engine.rulings import Add, Blast, Fire
from game.engine.telling import events_for
from game.engine.view import view
from game.formats.improvising import give_ruling, statuses
from game.formats.orders import play_orders, read_orders
from game.formats.ruling_lines import read_line
from game.grid.squares import edge, square_name
from game.lessons.file import read_lesson
from game.lessons.slides import slides
from tests.positions import play, start, told, unit, where

SYSTEMS = ["srd5", "adnd", "skirmish", "hack100"]
FIELD = "A.......E/........./........."
CRYPT = {
    "secret_doors": ["D1|E1"],
    "doors": ["D3|E3"],
    "trigger": [
        {"name": "the pit", "when": {"enter": ["C2"]}, "steps": [{"damage": 3}]},
        {"when": {"round": 9}, "steps": [{"say": "Dawn."}]},
    ],
}


@pytest.fixture
def rule(tmp_path):
    """Gives a ruling, and checks that it is saved, resumed, undone and redone."""

    def give(match, line):
        before = match.state
        events = give_ruling(match, read_line(match.scenario, f"referee: {line}"))
        game.save(match, tmp_path / "save")
        copy = game.resume(tmp_path / "save")
        assert (copy.state, copy.notice) == (match.state, None)
        assert not copy.undo()
        assert copy.undo(referee=True)
        assert copy.state == before
        assert (copy.redo(), copy.state) == (events, match.state)
        return events

    return give


def heard(match, side):
    return [event.text for event in events_for(side, match.scenario.start, match.events)]


def resumed(match, tmp_path):
    game.save(match, tmp_path / "copy")
    return game.resume(tmp_path / "copy")


@pytest.mark.parametrize("rules", [*SYSTEMS, "wargame"])
def test_the_computer_plays_an_added_creature_of_a_new_side(rules, rule, tmp_path):
    match = start(FIELD, rules=rules, A={"hp": 60}, E={"hp": 60})
    kind = "orc" if "orc" in match.scenario.system.kinds else unit(match, "A").kind
    rule(match, f"add {kind} C3 Wild Ones named Grub")
    assert (where(match, "Grub"), unit(match, "Grub").side) == ("C3", "wild ones")
    match = resumed(match, tmp_path)
    computer = Computer(match)
    while match.pending and match.state.round < 4:
        match.submit(computer.order())
    assert any(event.unit == "Grub" for event in told(match.events, "attacked"))


def test_a_newcomer_plays_next_and_a_save_holds_its_abilities(rule, tmp_path):
    match = start(FIELD, rules="srd5", A={"hp": 40}, dice=[15, 2, 1])
    rule(match, "add ghoul B1 red")
    assert match.state.order == ("A", "Ghoul 1", "E")
    assert '"ghoul/claw"' in (tmp_path / "save").read_text()
    match = resumed(match, tmp_path)
    play(match, "A: end", "ghoul 1: use claw A")
    assert (unit(match, "A").hp, unit(match, "A").has("paralysed")) == (36, True)


def test_a_wargame_unit_waits_if_its_side_has_played(rule):
    match = start(FIELD, rules="wargame")
    play(match, "A: end")
    rule(match, f"add {unit(match, 'A').kind} C3 blue named Late")
    assert match.pending.unit == "E"
    play(match, "E: end", "A: end")
    assert (match.pending.unit, match.state.round) == ("Late", 2)


def test_the_scenario_s_own_kinds_and_traits_are_on_offer_after_a_resume(rule, tmp_path):
    own = {
        "kind": {"goblin": {"hp": 33}, "imp lord": {"hp": 21, "abilities": ["zap"]}},
        "ability": {"zap": {"target": {"range": 60}, "steps": [{"damage": 4}]}},
        "trait": {"hexed": {"modify": [{"roll": "attack", "add": -2}]}},
    }
    match = resumed(start(FIELD, rules="srd5", A={"hp": 9}, **own), tmp_path)
    assert {"hexed", "prone", "blessed"} <= statuses(match.scenario).keys()
    rule(match, "add goblin B1 red")
    rule(match, "add imp lord C3 red")
    before = match.preview("A: attack Goblin 1").chance
    rule(match, "give hexed to A")
    assert match.preview("A: attack Goblin 1").chance == pytest.approx(before - 0.1)
    assert (unit(match, "Goblin 1").hp, unit(match, "Imp lord 1").hp) == (33, 21)
    play(match, "A: end", "Imp lord 1: use zap A")
    assert unit(match, "A").hp == 5


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_side_is_told_nothing_of_a_hidden_newcomer_or_of_secret_work(rules, rule):
    match = start(FIELD, rules=rules, **CRYPT)
    before = heard(match, "blue"), view(match.state, "blue").units
    rule(match, "add orc B1 red hidden")
    rule(match, "give prone to Orc 1")
    rule(match, "lock D1|E1")
    rule(match, "reveal D1|E1 to red")
    rule(match, "reveal the pit to red")
    assert (heard(match, "blue"), view(match.state, "blue").units) == before
    assert match.state.door(edge("D1|E1")).known_to == ("red",)
    assert [trap.name for trap in view(match.state, "red").traps] == ["the pit"]
    rule(match, "reveal Orc 1")
    assert "Orc 1" in view(match.state, "blue").units
    rule(match, "hide the pit")
    assert not view(match.state, "red").traps


def test_a_new_side_remembers_nothing_of_those_who_hide(rule):
    match = start(FIELD, rules="skirmish", E={"hidden": True})
    rule(match, "add orc C3 green")
    seen = view(match.state, "green")
    assert (list(seen.units), seen.last_seen) == (["A", "Orc 1"], ())


@pytest.mark.parametrize("rules", ["srd5", "hack100"])
def test_a_unit_is_hidden_from_one_side_until_it_attacks(rules, rule):
    match = start("AE......G", rules=rules, G={"side": "green"}, E={"hp": 50})

    def knowing():
        return [side for side in ("red", "green") if "A" in view(match.state, side).units]

    rule(match, "hide A from red")
    play(match, "A: end", "E: end", "G: end")
    assert knowing() == ["green"]
    rule(match, "hide A")
    assert knowing() == []
    rule(match, "reveal A to green")
    assert knowing() == ["green"]
    play(match, "A: attack E")
    assert (knowing(), unit(match, "A").conditions) == (["red", "green"], ())


@pytest.mark.parametrize(
    ("rules", "fails", "saves"),
    [("srd5", 1, 20), ("adnd", 1, 20), ("skirmish", 1, 20), ("hack100", 99, 1), ("wargame", 1, 6)],
)
def test_an_area_is_rolled_once_and_each_saves_for_half(rules, fails, saves, rule):
    health = {name: {"hp": 30} for name in "AFE"}
    surprise = [6, 6] if rules == "adnd" else []
    match = start(
        "AF......E/.........", rules=rules, dice=[*surprise, 5, 4, fails, saves], **health
    )
    rule(match, "area sphere 10 ft B1, 2d6 fire, dex 15 half")
    assert [unit(match, name).hp for name in "AFE"] == [21, 26, 30]


def test_an_area_s_preview_gives_each_chance_and_its_status_runs_out(rule):
    nimble = {"hp": 30, "dexterity": 14, "resistant": ["cold"]}
    match = start("..AF..E", rules="srd5", A={"hp": 30, "dexterity": 10}, F=nimble, dice=[10, 13])
    ruling = Blast("line", "20 ft", "A1", "G1", "10 cold", "dexterity", 11)
    foreseen = call(match.scenario, match.state, ruling)
    assert list(map(square_name, foreseen.area)) == ["B1", "C1", "D1", "E1"]
    # The second adds 2 for Dexterity, and 2 for the cover that the first gives it.
    assert foreseen.caught() == [("A", 0.5, 5), ("F", pytest.approx(0.7), pytest.approx(1.5))]
    rule(match, "area line 20 A1 toward G1, 10 cold, dexterity 11, poisoned for 1 round")
    after = [(unit(match, name).hp, unit(match, name).conditions) for name in "AF"]
    assert after == [(20, ("poisoned",)), (30, ())]
    play(match, "A: end", "F: end", "E: end")
    assert not unit(match, "A").conditions


def test_an_area_that_catches_only_the_hidden_is_told_as_one_that_catches_nobody(rule):
    stories = []
    for picture in "A.......E/....G....", "A.......E/G........":
        match = start(picture, rules="skirmish", G={"hidden": True, "hp": 50})
        rule(match, "area cube 5 ft E2, 2d6 fire, dexterity 12 half")
        stories.append((heard(match, "blue"), unit(match, "G").hp < 50))
    assert stories[0][0] == stories[1][0]
    assert [is_hurt for _, is_hurt in stories] == [True, False]


def test_a_spell_s_status_is_fetched_and_lasts_its_time(rule):
    match = start(FIELD, rules="srd5")
    rule(match, "give blessed to A for 2 rounds")
    play(match, "A: end", "E: end")
    assert unit(match, "A").has("blessed")
    play(match, "A: end", "E: end")
    assert not unit(match, "A").has("blessed")


@pytest.mark.parametrize("rules", [*SYSTEMS, "wargame"])
def test_triggers_waves_doors_and_narration(rules, rule):
    match = start(FIELD + "/G........", rules=rules, A={"hp": 9}, G={"wave": "the dead"}, **CRYPT)
    rule(match, "fire the pit on A")
    assert unit(match, "A").hp == 6
    with pytest.raises(game.Refused, match="spent"):
        give_ruling(match, Fire("the pit"))
    rule(match, "fire trigger 2")
    rule(match, "say A bell rings.")
    assert heard(match, "blue")[-2:] == ["Dawn.", "A bell rings."]
    rule(match, "bring on the dead")
    assert unit(match, "G").standing
    door = edge("D3|E3")
    for deed, is_open, locked in ("open", 1, 0), ("lock", 0, 1), ("unlock", 0, 0):
        rule(match, f"{deed} D3|E3")
        assert (door in match.state.open_doors, match.state.door(door).locked) == (is_open, locked)


def test_darkness_falls_and_a_torch_is_lit(rule):
    match = start(
        "AE./...",
        rules="srd5",
        light=[{"at": "B2", "lit": False}],
        E={"senses": {"darkvision": 60}},
    )
    chance = match.preview("A: attack E").chance
    rule(match, "light dark")
    assert match.preview("A: attack E").chance == pytest.approx(chance**2)
    rule(match, "light B2")
    assert match.preview("A: attack E").chance == chance


def test_under_fog_daylight_shows_the_enemy(rule):
    match = start(FIELD, rules="skirmish", lighting="dark")
    assert "E" not in view(match.state, "blue").units
    rule(match, "light bright")
    assert "E" in view(match.state, "blue").units


def test_during_a_reaction_only_words_and_statuses_go_through(rule):
    match = start("..AE.F", rules="srd5")
    play(match, "A: move A1")
    scenario, record = match.scenario, record_of(match)
    for ruling in Add("goblin", "E1", "red"), Blast("cube", "5", "A1", damage="3"):
        with pytest.raises(game.Refused, match="reaction"):
            give_ruling(match, ruling)
    assert (match.scenario, record_of(match)) == (scenario, record)
    rule(match, "say Steel rings.")
    rule(match, "give blessed to F")
    assert match.pending.reaction


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("add gobin C3 red", "goblin"),
        ("add goblin A1 red", "no room"),
        ("add goblin C3 hidden", "side is missing"),
        ("add goblin C3 red named e", "already a unit"),
        ("add goblin", "referee: add goblin C3 red"),
        ("area cone 15 C3, 2d6", "another square"),
        ("area sphere 15 C3, dex 12", "would do nothing"),
        ("area sphere 15 C3, 2d6 fyre", "fire"),
        ("give sleepyish to A", "unknown condition"),
        ("give prone to A until it saves", "no save"),
        ("reveal A to blue", "own side"),
        ("reveal E", "already"),
        ("reveal trigger 2", "no trap"),
        ("hide D3|E3", "no secret"),
        ("open A1|B1", "no door"),
        ("bring on E", "yet to arrive"),
        ("light bright", "already"),
        ("dance", "unknown ruling"),
    ],
)
def test_a_senseless_ruling_says_why_and_changes_nothing(line, message):
    match = start(FIELD, rules="srd5", **CRYPT)
    before = match.scenario, match.events
    with pytest.raises(game.FootworkError, match=message):
        give_ruling(match, read_line(match.scenario, f"referee: {line}"))
    assert (match.scenario, match.events) == before


def test_an_orders_file_may_name_a_newcomer_and_its_spells(tmp_path):
    match, file = start(FIELD, rules="srd5", E={"hp": 30}, dice=[1, 1, 1]), tmp_path / "orders"
    file.write_text(
        "referee: add wizard 1 C3 blue named Mo\nA: end\nmo: cast magic missile E\n"
        "referee: health A 1\nreferee: move A to B2\nreferee: move E A9\n"
    )
    with pytest.raises(game.BadInput, match="line 6"):
        play_orders(match, read_orders(file, match.scenario))
    assert (unit(match, "E").hp, unit(match, "A").hp, where(match, "A")) == (24, 1, "B2")


def test_a_lesson_may_have_rulings_among_its_orders(tmp_path):
    (tmp_path / "late.toml").write_text(
        'title = "Late"\n[scenario]\nrules = "srd5"\ngrid = "...."\n'
        '[[scenario.unit]]\nname = "Ada"\nat = "A1"\n'
        '[[step]]\nsay = "A wolf."\ndo = ["referee: add wolf D1 red", "Ada: end"]\n'
        '[[step]]\nsay = "It comes."\ndo = ["Wolf 1: move B1"]\n'
    )
    *_, last = slides(read_lesson(tmp_path / "late.toml"))
    assert square_name(last.state.units["Wolf 1"].at) == "B1"


def test_a_side_is_not_told_why_a_ruling_fails(tmp_path):
    match = start(FIELD, rules="skirmish", E={"name": "Lurker", "hidden": True})
    (tmp_path / "orders").write_text("referee: reveal Lurkr")
    _, refusal = play_orders(match, read_orders(tmp_path / "orders", match.scenario), "blue")
    assert "Lurker" not in refusal.message


def test_one_that_an_area_fells_does_not_carry_out_its_declared_order(rule):
    match = start("AE./..F", rules="adnd", A={"hp": 3}, E={"hp": 30})
    play(match, "A: attack E")
    rule(match, "area cube 5 A1, 40 fire")
    play(match, "F: hold", "E: hold")
    assert not told(match.events, "attacked")


def test_the_computer_casts_a_newcomer_s_spells(rule):
    match = start(FIELD, rules="adnd", A={"hp": 60}, E={"hp": 60})
    rule(match, "add mage I3 red")
    computer = Computer(match)
    while match.pending and match.state.round < 3:
        match.submit(computer.order())
    assert unit(match, "Mage 1").uses_spent or unit(match, "Mage 1").slots_spent
