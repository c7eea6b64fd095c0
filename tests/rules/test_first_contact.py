"""Surprise waits for the sides to meet, and tells nobody of an enemy that it has not noticed."""

from game.engine.telling import events_for
from tests.positions import start, unit, where

EXPLORING = {"explore": "blue", "wandering": 0}


def rolls(events, purpose):
    return [roll for event in events for roll in event.rolls if roll.purpose == purpose]


def blue(match):
    return list(events_for("blue", match.scenario.start, match.events))


def play_round(match, *orders):
    number = match.state.round
    for order in orders:
        match.submit(order)
    while match.state.round == number:
        match.submit(f"{match.pending.unit}: hold")


def test_adnd_rolls_surprise_when_the_sides_first_meet_and_only_then():
    match = start("A....E", rules="adnd", fog=True, doors=["A1|B1"])
    play_round(match)
    assert not rolls(match.events, "surprise")
    assert rolls(match.events, "initiative")
    assert not rolls(blue(match), "initiative")
    play_round(match, "A: open A1|B1")
    play_round(match)
    assert [roll.by for roll in rolls(blue(match), "surprise")] == ["blue", "red"]


def test_a_side_that_sees_in_the_dark_is_not_surprised_and_not_given_away():
    match = start(
        "A....E", rules="adnd", lighting="dark", E={"senses": "infravision 60 ft"}, dice=[6]
    )
    assert [roll.by for roll in rolls(match.events, "surprise")] == ["blue"]
    play_round(match)
    assert not [event for event in blue(match) if event.rolls or "Red" in event.text]


def test_fifth_edition_shows_an_ambushed_side_its_dice_and_no_more():
    match = start("A....E", rules="srd5", E={"hidden": True}, options={"initiative": "rolled"})
    assert any("srd5.surprise" in event.rules for event in match.events)
    assert not any("srd5.surprise" in event.rules for event in blue(match))
    assert sum(len(roll.faces) for event in blue(match) for roll in event.rolls) == 2


def test_a_patrol_walks_up_to_a_party_that_rests():
    match = start(
        "A" + "." * 24 + "E", rules="adnd", options=EXPLORING, doors=["D1|E1"], E={"patrol": ["C1"]}
    )
    assert unit(match, "E").is_unmet
    match.submit("A: rest")
    assert where(match, "E") == "E1"
    assert unit(match, "E").is_known_to("blue")
    assert match.state.round == 1


def test_an_unmet_monster_that_waits_hears_a_fight_and_one_far_off_does_not():
    waits = {"waits": True}
    match = start(
        "AE.J" + "." * 20 + "G",
        rules="adnd",
        options=EXPLORING | {"surprise": False},
        doors=["C1|D1"],
        E={"hp": 50},
        J=waits,
        G=waits,
    )
    play_round(match, "A: attack E")
    assert not unit(match, "J").is_unmet
    assert not unit(match, "J").has("waiting")
    assert unit(match, "G").is_unmet
    assert not any("J " in event.text for event in blue(match))
