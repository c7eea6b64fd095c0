"""Load that changes in play, drawing weapons, and tasks that take time."""

import pytest

import game
from tests.positions import offer, refusal, unit, where
from tests.rules.adnd.rounds import TOUGH, blows, has, line, needs, play_round, segment_of, start

TRACK = "A" + "." * 25
UNREADY = {"kind": "fighter", "conditions": ["sheathed", "shield slung"], **TOUGH}


def speeds(match, name="A"):
    return {line.key: line.value for line in match.scenario.rules.speeds(unit(match, name))}


def lying(name, at, **keys):
    return [{"name": name, "at": at, **keys}]


@pytest.mark.parametrize(("pounds", "inches"), [(35, 12), (70, 9), (105, 6), (150, 3), (151, 0)])
def test_carrying_treasure_slows_a_character_down(pounds, inches):
    match = start(TRACK, item=lying("treasure", "B1", weight=pounds))
    play_round(match, "A: pick up treasure")
    assert speeds(match)["inches"] == inches
    play_round(match, "A: drop treasure")
    assert (speeds(match)["inches"], match.state.items[0].at) == (12, (0, 0))


def test_one_that_treasure_encumbers_cannot_charge():
    match = start(line(4), A={"kind": "fighter"}, item=lying("chest", "A1"))
    play_round(match, "A: pick up the chest")
    assert refusal(match, "A: charge E") == "rate.load"


def test_the_move_after_picking_up_is_at_the_new_rate():
    """An 80-lb chest leaves 6 ft a segment, for 8 segments."""
    match = start(TRACK, item=lying("chest", "A1"))
    assert match.preview("A: pick-up chest then B1").allowance == "48 ft"


def test_things_of_one_name_are_told_apart_by_weight():
    items = lying("sack", "A1", weight=40) + lying("sack", "B1", weight=7.5)
    match = start(TRACK, item=items)
    assert offer(match, "pick-up").targets == ("sack (40 lb)", "sack (7.5 lb)")
    play_round(match, "A: pick up sack 7.5 lb")
    assert speeds(match)["load"] == 7.5


@pytest.mark.parametrize("more", [{"walls": ["A1|B1"]}, {"level": {"20": ["B1"]}}])
def test_nothing_is_picked_up_through_a_wall_or_off_a_cliff(more):
    assert refusal(start("A.", item=lying("gem", "B1"), **more), "A: pick up gem") == "load.change"


def test_of_two_that_want_one_thing_one_has_it():
    match = start("AF", item=lying("sack", "A1"))
    play_round(match, "A: pick up sack", "F: pick up sack")
    assert [speeds(match, name)["load"] for name in "AF"] == [30, 0]


def test_gear_that_is_dropped_lightens_a_swimmer_and_is_of_no_use_until_picked_up():
    match = start("A", A={"kind": "dwarf", "load": 50})
    for thing in "pack", "shield", "battle axe":
        play_round(match, f"A: drop {thing}")
    card = match.scenario.rules.card
    assert (speeds(match)["load"], speeds(match)["drowning_chance"]) == (15, 5)
    assert "unarmed" in card(match.state, unit(match, "A")).subtitle
    assert card(match.state, unit(match, "A")).facts.startswith("AC 8")
    play_round(match, "A: pick up shield")
    assert card(match.state, unit(match, "A")).facts.startswith("AC 7")


def test_a_thrown_weapon_can_be_fetched_and_thrown_again():
    match = start("A.E....", A={"kind": "fighter"}, E=TOUGH)
    play_round(match, "A: hurl E")
    assert speeds(match)["load"] == 30 + 6 + 10
    play_round(match, "E: move F1")
    play_round(match, "A: move B1")
    play_round(match, "A: pick up hand axe")
    assert match.preview("A: hurl E").allowed


def test_one_that_is_felled_drops_what_it_picked_up():
    match = start("A..E/F...", A={"hp": 1}, E={"kind": "mage"}, item=lying("gem", "B1"))
    play_round(match, "A: pick up gem")
    play_round(match, "E: cast magic missile A")
    assert [item.at for item in match.state.items] == [(0, 0)]


def test_an_exploring_party_slows_to_the_pace_of_its_treasure():
    match = start(TRACK, options={"explore": "blue"}, item=lying("chest", "B1"))
    match.submit("A: pick up chest")
    assert match.preview("A: cautious B1").allowance == "60 ft"


def test_a_runner_may_pick_up_a_small_item_and_loses_no_ground(tmp_path):
    match = start(TRACK, item=lying("gem", "F1"))
    assert (24, 0) in match.preview("A: run and pick up gem").onward()
    play_round(match, "A: run and pick up gem then Y1")
    assert (where(match, "A"), match.state.items[0].holder) == ("Y1", "A")
    game.save(match, tmp_path / "save")
    assert game.resume(tmp_path / "save").state == match.state


def test_a_runner_goes_by_way_of_the_item():
    match = start("A..../...../.....", item=lying("gem", "C3"))
    assert "C3" in match.preview("A: run and pick up gem then E1").path
    assert refusal(match, "A: run and pick up gem then C1 along B1 C1") == "run.minor"


def test_a_runner_may_drop_a_small_item_but_handles_no_big_one():
    match = start(TRACK, A={"weapon": "dagger"}, item=lying("sack", "C1"))
    assert offer(match, "run and").targets == ("drop dagger",)
    play_round(match, "A: run and drop dagger then Y1")
    assert (where(match, "A"), speeds(match)["load"]) == ("Y1", 0)


def test_a_weapon_is_drawn_and_a_shield_readied_while_closing():
    match = start(line(20), A=UNREADY)
    assert not blows(play_round(match, "A: close E"))
    assert (where(match, "A"), unit(match, "A").conditions) == ("J1", ())


def test_until_then_neither_counts():
    match = start("AE", A=UNREADY, E={"level": 1, **TOUGH})
    assert needs(match, "E: attack A") == 20 - 5
    assert "for d2+1:" in match.preview("A: attack E").notes[0].text
    play_round(match)
    assert needs(match, "E: attack A") == 20 - 4
    assert "for d8+1:" in match.preview("A: attack E").notes[0].text


def test_a_bow_is_drawn_before_it_is_shot():
    match = start(line(5), A={"kind": "archer", "conditions": ["sheathed"]})
    assert refusal(match, "A: shoot E") == "shoot"
    play_round(match, "A: draw then B1")
    assert match.preview("A: shoot E").allowed


@pytest.mark.parametrize("again", ["work", "work on", "work 24"])
def test_a_task_may_take_several_rounds_and_leaves_the_last_segments_for_moving(again):
    match = start(TRACK)
    assert refusal(match, "A: work 24 then B1") == "work.long"
    play_round(match, "A: work 24")
    play_round(match, f"A: {again}")
    assert match.preview(f"A: {again} then B1").allowance == "72 ft"
    assert segment_of(play_round(match, f"A: {again}"), "finishes the task") == 4
    assert not has(match, "A", "working")


@pytest.mark.parametrize(("between", "left"), [("hold", 20), ("move B1", 30)])
def test_holding_puts_a_task_off_and_any_other_order_gives_it_up(between, left):
    match = start(TRACK)
    play_round(match, "A: work 3 rounds")
    play_round(match, f"A: {between}")
    assert match.preview("A: work 3 rounds").title.startswith(f"Work for {left} segments")
