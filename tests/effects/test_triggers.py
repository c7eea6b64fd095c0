"""Reactions, triggers, traps and arrivals, under each role-playing system."""

import pytest

import game
from game import limits
from tests.effects.encounters import (
    act,
    begin,
    encounter,
    every_system,
    first_game,
    lost,
    pausing_systems,
    until_round,
    wait_for,
)
from tests.positions import told, unit, where

SHIELD = """
[trait.shielded]
modify = [{ roll = "defence", add = 5 }]

[ability.ward-off]
cost = "reaction"
uses = "1/day"
steps = [{ apply = "shielded", until = "start of its next turn" }]
"""
ARCHER = {"kind": "archer"}


def interrupted(system):
    """Each game in which E is asked whether to raise its shield against A's arrow."""
    setting = encounter(system, "A..E", SHIELD, A=ARCHER, E={"abilities": ["ward-off"]})
    for seed in range(30):
        match = game.Match(setting, seed)
        match.submit("A: shoot E")
        if match.pending.reaction:
            yield match


@pausing_systems
def test_a_reaction_can_turn_a_hit_into_a_miss(system):
    hits = []
    for match in interrupted(system):
        assert (match.pending.unit, lost(match, "E")) == ("E", 0)
        [attack] = told(match.submit("E: use ward-off"), "attacked")
        assert unit(match, "E").has("shielded")
        hits.append(attack.hit)
    assert set(hits) == {True, False}


@pausing_systems
def test_a_reaction_that_is_passed_up_leaves_the_hit(system):
    games = list(interrupted(system))
    assert games
    assert all(told(match.submit("E: pass"), "attacked")[0].hit for match in games)


@pausing_systems
def test_a_game_can_be_saved_in_the_middle_of_an_attack(system, tmp_path):
    match = next(interrupted(system))
    game.save(match, tmp_path / "game.footwork")
    again = game.resume(tmp_path / "game.footwork")
    assert again.submit("E: use ward-off") == match.submit("E: use ward-off")


@every_system
def test_a_ghouls_touch_rides_on_its_usual_attack(system):
    text = """[trait.ghoul-touch]
    triggers = [{ on = "hits", steps = [{ apply = "paralysed", until = "end of its next turn" }] }]
    """
    setting = encounter(system, "AE", text, A={"kind": "orc", "abilities": ["ghoul-touch"]})
    for hit in True, False:
        match = first_game(
            setting, "A: attack E", lambda m, hit=hit: told(m.events, "attacked")[0].hit == hit
        )
        assert unit(match, "E").has("paralysed") == hit


@every_system
@pytest.mark.parametrize(("kind", "splits"), [("slashing", True), ("fire", False)])
def test_a_trigger_knows_how_a_usual_attack_hurt(system, kind, splits):
    text = f"""[trait.splits]
    triggers = [{{ on = "damaged", when = ["{kind}", "melee"], steps = [{{ apply = "slowed" }}] }}]
    """
    setting = encounter(system, "AE", text, A={"weapon": "long sword"}, E={"abilities": ["splits"]})
    match = first_game(setting, "A: attack E", lambda match: lost(match, "E"))
    assert unit(match, "E").has("slowed") == splits


@every_system
def test_triggers_that_set_each_other_off_stop(system):
    text = """
    [ability.prod]
    target = { reach = 5 }
    steps = [{ damage = 1 }]
    [trait.thorns]
    triggers = [{ on = "damaged", target = { reach = 5 }, steps = [{ damage = 1 }] }]
    """
    match = begin(
        system, "AE", text, A={"abilities": ["prod", "thorns"]}, E={"abilities": ["thorns"]}
    )
    act(match, "A: use prod E")
    assert lost(match, "A") + lost(match, "E") == 1 + limits.TRIGGER_DEPTH


@every_system
def test_a_death_burst(system):
    text = """
    [ability.smite]
    target = { range = 30 }
    steps = [{ damage = 50 }]
    [trait.bursts]
    triggers = [{ on = "down", target = { emanation = 5 }, steps = [{ damage = 7 }] }]
    """
    imp = {"kind": "goblin", "hp": 3, "abilities": ["bursts"]}
    match = begin(system, "A.EG", text, A={"abilities": ["smite"]}, E=imp)
    act(match, "A: use smite E")
    assert (lost(match, "A"), lost(match, "G")) == (0, 7)


PIT = """
[[trigger]]
when = { enter = ["C1"], side = "blue" }
steps = [{ say = "The floor tilts." }, { damage = "6 piercing" }, { apply = "prone" }]
"""


@every_system
def test_a_pit_stops_the_first_who_walks_over_it(system):
    match = begin(system, "A......./F######./######.E", PIT)
    events = act(match, "A: move E1")
    assert (where(match, "A"), lost(match, "A")) == ("C1", 6)
    assert [event.text for event in told(events, "narrated")] == ["The floor tilts."]
    until_round(match, 3)
    act(match, "F: move D1")
    assert (where(match, "F"), lost(match, "F")) == ("D1", 0)


@every_system
@pytest.mark.parametrize(("more", "end"), [("", "C1"), ("stops = false", "E1")])
def test_a_dart_stops_a_move_unless_it_is_said_not_to(system, more, end):
    match = begin(system, "A......./######.E", PIT.replace(', { apply = "prone" }', "") + more)
    act(match, "A: move E1")
    assert (where(match, "A"), lost(match, "A")) == (end, 6)


@every_system
def test_a_trap_is_not_shown_in_a_preview(system):
    matches = [begin(system, "A......./######.E", text) for text in (PIT, "")]
    for match in matches:
        wait_for(match, "A")
    trapped, plain = (match.preview("A: move E1") for match in matches)
    assert (trapped.path, list(trapped.notes)) == (plain.path, list(plain.notes))


@every_system
def test_a_wave_arrives_in_its_round_beside_a_taken_square(system):
    match = begin(system, "AG......E/.........", G={"arrives": 3})
    act(match, "A: move B1")
    until_round(match, 2)
    assert not unit(match, "G").standing
    until_round(match, 3)
    assert unit(match, "G").standing
    assert unit(match, "G").footprint.apart(unit(match, "A").footprint) == 1


@every_system
def test_a_fall_calls_a_friend_before_the_game_is_judged(system):
    text = """
    [ability.smite]
    target = { range = 30 }
    steps = [{ damage = 50 }]
    [[trigger]]
    when = { down = "E" }
    steps = [{ enter = "G" }]
    """
    units = {
        "A": {"abilities": ["smite"]},
        "E": {"kind": "orc", "hp": 1},
        "G": {"arrives": "never"},
    }
    match = begin(system, "A.E.G", text, **units)
    act(match, "A: use smite E")
    assert (match.outcome, unit(match, "G").standing) == (None, True)


@pausing_systems
def test_three_legendary_actions_a_round(system):
    text = """[ability.tail]
    cost = "legendary"
    target = { range = 60 }
    steps = [{ damage = 1 }]
    """
    match = begin(system, "AFEGJ", text, J={"abilities": ["tail"]})
    wait_for(match, "J")
    assert lost(match, "A") + lost(match, "F") == 3


@every_system
def test_damage_can_name_its_dice(system):
    text = """[trait.smouldering]
    triggers = [{ on = "turn start", steps = [{ damage = "d6 fire", purpose = "embers" }] }]
    """
    match = begin(system, "A...E", text, A={"abilities": ["smouldering"]})
    until_round(match, 2)
    assert [roll.purpose for roll in told(match.events, "hurt")[0].rolls] == ["embers"]


@every_system
def test_a_starting_condition_lasts_its_rounds(system):
    text = '[trait.dazed]\nuntil = "2 rounds"'
    match = begin(system, "A..E", text, E={"conditions": ["dazed"]})
    until_round(match, 2)
    assert unit(match, "E").has("dazed")
    until_round(match, 3)
    assert not unit(match, "E").has("dazed")
