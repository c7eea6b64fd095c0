"""Each row of the table of move action options: its price, and what it does."""

import pytest

import game
from tests.positions import offer, play, provoked, refusal, start, told, unit, where

WHOLE = 0


def left(match):
    turn = unit(match, match.pending.unit)
    return turn.count("allowance") - turn.moved


def things(match):
    return {(item.name, item.holder or item.at, item.place) for item in match.state.items}


def wounded(picture="AE........", dice=(), **keys):
    """E has just hit A for 3, and it is A's turn again."""
    match = start(picture, dice=[15, 3, *dice], A={"hp": 20, **keys})
    play(match, "A: end", "E: attack A", "E: end")
    return match


def test_a_plain_human_is_offered_nothing_rare():
    offered = [one.action for one in start("A....E").pending.offers]
    assert offered == [
        *("move", "step", "attack", "charge", "search", "double-move", "hustle", "sneak", "crawl"),
        *("let-by", "end"),
    ]


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        ({"handy": ["potion"]}, "drink"),
        ({"weapon": "spear"}, "brace"),
        ({"pack": ["potion"]}, "grab potion"),
        ({"conditions": ["prone"]}, "stand"),
        ({}, "mount F"),
        ({"weapon": "light crossbow", "conditions": ["unloaded"]}, "reload"),
        ({"weapon": "longbow", "conditions": ["unstrung"]}, "string"),
        ({"conditions": ["warded"]}, "sustain"),
        ({"conditions": ["burning"], "hp": 20}, "extinguish"),
        ({"conditions": ["sickened"], "sdf": -20}, "retch"),
        ({}, "spot"),
    ],
)
def test_these_take_the_whole_move_action(keys, order):
    others = {"F": {"kind": "horse"}, "E": {"conditions": ["invisible"]}}
    match = start("AF...E/......", dice=[2], A=keys, **others)
    play(match, f"A: {order}")
    assert (left(match), unit(match, "A").count("primary")) == (WHOLE, 1)
    if order != "stand":
        match = start("AF...E/......", dice=[2], A=keys, **others)
        play(match, "A: move A2", f"A: {order}")
        assert (left(match), unit(match, "A").count("primary")) == (5, 0)
        match = start("AF...E/......", dice=[2], A=keys, **others)
        play(match, "A: hustle A2", "A: hustle A1")
        assert refusal(match, f"A: {order}") == "turn.whole-move"


@pytest.mark.parametrize(
    "orders",
    [
        ("move G1", "drink"),
        ("grab potion", "drink"),
        ("open A1|A2", "reload"),
        ("step B1", "reload"),
        ("hustle J1", "drink"),
        ("sneak C1", "grab dagger"),
        ("reload", "drink"),
    ],
)
@pytest.mark.parametrize("way", [1, -1])
def test_the_primary_action_pays_for_a_second_move_action_in_either_order(orders, way):
    keys = {"weapon": "light crossbow", "conditions": ["unloaded"], "pack": ["dagger"]}
    match = start("A........./..........", doors=["A1|A2"], A={**keys, "handy": ["potion"] * 2})
    first, second = orders[::way]
    play(match, f"A: {first}")
    assert "skirmish.turn.second-move" in [
        note.rule for note in match.preview(f"A: {second}").notes
    ]
    play(match, f"A: {second}")
    assert refusal(match, "A: grab dagger" if "grab dagger" not in orders else "A: drink") in (
        "turn",
        "turn.whole-move",
    )


def test_a_button_says_when_it_takes_the_primary_action():
    match = start("A.......", A={"weapon": "spear", "handy": ["potion"]})
    play(match, "A: move G1")
    hints = [offer(match, action).hint for action in ("brace", "grab", "drink")]
    assert all(hint.startswith("primary") for hint in hints)


def test_a_hustle_after_part_of_a_move_leaves_the_rest_of_it():
    match = start("A" + "." * 16)
    play(match, "A: move C1", "A: hustle L1", "A: move P1")
    assert refusal(match, "A: move Q1") == "move"


def test_a_potion_provokes_heals_and_is_gone():
    match = wounded(dice=[1, 1], handy=["potion"])
    assert provoked(match.preview("A: drink")) == [("E", "A1", "A1", "potion")]
    play(match, "A: drink", "E: pass")
    assert (unit(match, "A").hp, things(match)) == (20, set())


def test_an_ability_lets_a_potion_go_down_safely():
    assert not wounded(handy=["potion"], abilities=["quick drinker"]).preview("A: drink").provokes


def test_a_packed_potion_must_be_got_out_first():
    match = start("A", A={"pack": ["potion"]})
    assert refusal(match, "A: drink") == "potion"
    play(match, "A: grab potion", "A: drink")


def test_recovering_trades_a_level_of_fatigue_for_hd():
    match = wounded(hd=2)
    play(match, "A: recover")
    assert (unit(match, "A").hp, unit(match, "A").conditions, left(match)) == (19, ("fatigued",), 0)
    assert refusal(wounded(conditions=["exhausted"]), "A: recover") == "recover"


def test_picking_up_costs_one_and_dropping_nothing():
    match = start("A...", item=[{"name": "potion", "at": "C1"}])
    assert offer(match, "pick-up") is None
    play(match, "A: move B1", "A: pick up potion")
    assert (left(match), things(match)) == (4, {("potion", "A", "in hand")})
    play(match, "A: drop potion")
    assert (left(match), things(match)) == (4, {("potion", (1, 0), "")})


def test_a_handy_item_costs_one():
    match = start("A", A={"handy": ["potion"]})
    play(match, "A: grab potion")
    assert left(match) == 5


def test_throwing_is_a_primary_action_and_catching_costs_one():
    match = start("A..F", A={"handy": ["potion"]})
    play(match, "A: grab potion", "A: throw F")
    assert unit(match, "A").count("primary") == 0
    play(match, "A: end", "F: catch")
    assert (left(match), things(match)) == (5, {("potion", "F", "in hand")})


def test_what_is_not_caught_falls():
    match = start("A..F", A={"handy": ["potion"]})
    play(match, "A: grab potion", "A: throw F", "A: end", "F: move C1", "F: end")
    assert things(match) == {("potion", (3, 0), "")}


def test_the_fallen_drop_their_things():
    match = start("AEG", dice=[20, 3], E={"hp": 1, "pack": ["potion"]})
    play(match, "A: attack E")
    assert things(match) == {("potion", (1, 0), "")}


def test_a_lever_costs_one_and_works_the_nearest_door():
    match = start("A.....", doors=["C1|D1", "E1|F1"], item=[{"name": "lever", "at": "A1"}])
    play(match, "A: interact lever")
    assert (left(match), match.state.open_doors) == (5, (((2, 0), (3, 0)),))


@pytest.mark.parametrize(
    ("orders", "movement", "reaction"),
    [
        (["draw mace"], 5, 1),
        (["move B1", "draw mace"], 5, 1),
        (["quick-draw mace"], 6, 0),
        (["move B1", "draw dagger", "draw mace"], 4, 1),
    ],
)
def test_the_three_ways_to_draw_a_weapon(orders, movement, reaction):
    match = start("A./.E", dice=[15, 6], A={"handy": ["mace", "dagger"]}, E={"hp": 20})
    for order in orders:
        play(match, f"A: {order}")
        if match.pending.reaction:
            play(match, "E: pass")
    assert (left(match), unit(match, "A").count("reaction")) == (movement, reaction)
    assert told(play(match, "A: attack E"), "attacked")[0].damage == 6 + 2


def test_a_crossbow_shoots_once_until_it_is_reloaded():
    match = start("A..E", dice=[1], A={"weapon": "light crossbow"})
    play(match, "A: shoot E", "A: end", "E: end")
    assert refusal(match, "A: shoot E") == "reload"
    play(match, "A: reload", "A: shoot E")


def test_an_unstrung_bow_cannot_shoot():
    match = start("A..E", A={"weapon": "longbow", "conditions": ["unstrung"]})
    assert refusal(match, "A: shoot E") == "string"
    play(match, "A: string", "A: shoot E")


def test_a_steed_carries_its_rider():
    match = start("AF.........E/............", F={"kind": "horse"}, E={"defence": 11})
    play(match, "A: mount F")
    assert refusal(match, "A: move A2") == "mount.ride"
    play(match, "A: end", "F: move J1", "F: end", "E: end")
    assert (where(match, "A"), unit(match, "A").conditions) == ("K1", ("mounted",))
    assert match.preview("A: attack E").chance == 0.55
    play(match, "A: dismount", "A: move I1")
    assert not match.state.links


def test_a_rider_is_unseated_when_the_steed_falls():
    match = start("AF.E/....", dice=[20, 3], F={"kind": "horse", "hp": 1})
    play(match, "A: mount F", "A: end", "F: end", "E: attack F")
    assert (match.state.links, unit(match, "A").conditions) == ((), ())


@pytest.mark.parametrize(
    ("keys", "orders", "kept"),
    [({}, [], False), ({}, ["A: sustain"], True), ({"abilities": ["sustain matrix"]}, [], True)],
)
def test_a_spell_lapses_unless_it_is_sustained(keys, orders, kept):
    match = start("AE", A={"conditions": ["warded"], "defence": 11, **keys})
    play(match, *orders, "A: end")
    assert match.preview("E: attack A").chance == (0.3 if kept else 0.5)


def test_a_ward_lasts_the_turn_in_which_it_is_cast():
    match = start("AE", A={"kind": "mage"})
    play(match, "A: ward", "A: end")
    assert unit(match, "A").has("warded")


@pytest.mark.parametrize(
    ("order", "face", "after"),
    [("extinguish", 11, ()), ("extinguish", 10, ("burning",)), ("drop and roll", 1, ("prone",))],
)
def test_burning_and_putting_it_out(order, face, after):
    match = start("A", dice=[3, face], A={"conditions": ["burning"]})
    play(match, f"A: {order}")
    assert (unit(match, "A").hp, unit(match, "A").conditions) == (5, after)


def test_spotting_gives_plus_6_to_pinpoint():
    match = start("AE", dice=[11, 10], E={"conditions": ["invisible"], "defence": 11})
    assert match.preview("A: attack E").chance == pytest.approx(0.2 * 0.5)
    play(match, "A: spot")
    assert match.preview("A: attack E").chance == pytest.approx(0.5 * 0.5)
    assert not told(play(match, "A: attack E"), "attacked")


@pytest.mark.parametrize(("orders", "cured"), [([], False), (["A: retch"], True)])
def test_retching_gives_plus_2_against_sickness(orders, cured):
    match = start("A", dice=[2, 9], A={"conditions": ["sickened"]})
    play(match, *orders, "A: end")
    assert unit(match, "A").has("sickened") != cured


def test_an_unknown_item_gets_a_suggestion():
    with pytest.raises(game.BadInput, match="Did you mean 'potion'"):
        start("A", item=[{"name": "poton", "at": "A1"}])
