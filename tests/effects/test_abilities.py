"""Abilities that a user's file defines, under each role-playing system."""

import statistics

import pytest

import game
from game.engine.dice import Luck
from game.engine.match import position_of, rule
from game.engine.orders import Order
from game.engine.rulings import Assisted
from tests.effects.encounters import (
    act,
    begin,
    encounter,
    every_system,
    first_game,
    lost,
    until_round,
    wait_for,
)
from tests.effects.test_estimates import played
from tests.positions import offer, told, unit, where

FROST_WOLF = """
[ability.frost-breath]
cost = "action"
uses = "recharge 5-6"
target = { cone = "15 ft" }
steps = [{ save = "constitution", dc = 13, fail = [{ damage = "4d6 cold" }], success = "half" }]

[ability.numbing-claw]
cost = "action"
target = { reach = "5 ft" }
steps = [{ attack = 4, hit = [
    { damage = "1d4+2 slashing" }, { apply = "paralysed", until = "end of its next turn" },
] }]

[trait.mending]
triggers = [{ on = "turn start", steps = [{ heal = 10 }] }]

[trait.keen]
modify = [{ roll = "attack", add = 2 }]

[kind.frost-wolf]
like = "wolf"
abilities = ["frost-breath", "numbing-claw", "mending", "keen"]
"""
WOLF = {"kind": "frost-wolf"}


def ability(steps, target='{ range = "30 ft" }', more=""):
    return f"[ability.trick]\ntarget = {target}\nsteps = [{steps}]\n{more}\n"


def tricking(system, picture, text, **units):
    user = {"abilities": ["trick"], **units.pop("A", {})}
    return encounter(system, picture, text, A=user, **units)


def trick(system, picture, text, order="A: use trick E", **units):
    match = game.Match(tricking(system, picture, text, **units), 1)
    act(match, order)
    return match


def faces(events, purpose):
    return [
        face for e in events for roll in e.rolls if roll.purpose == purpose for face in roll.faces
    ]


@every_system
def test_a_breath_rolls_once_for_all_in_its_cone(system):
    setting = encounter(system, "....../AEG.J./......", FROST_WOLF, A=WOLF)
    match = first_game(setting, "A: use frost-breath C2", lambda m: lost(m, "E") != lost(m, "G"))
    rolled = faces(match.events, "damage")
    assert len(rolled) == 4
    assert {lost(match, "E"), lost(match, "G")} == {sum(rolled), sum(rolled) // 2}
    assert lost(match, "J") == lost(match, "A") == 0


@every_system
def test_a_breath_shows_its_area_and_its_rule(system):
    match = begin(system, "....../AEG.J./......", FROST_WOLF, A=WOLF)
    wait_for(match, "A")
    preview = match.preview("A: use frost-breath C2")
    assert {(1, 1), (2, 1), (3, 1)} <= set(preview.area)
    assert set(preview.outcomes) == {"E", "G"}
    rule = offer(match, "use-frost-breath").rule
    text = next(one.text for one in match.scenario.system.rulebook if one.id == rule)
    assert all(words in text for words in ("15-ft cone", "Constitution", "DC 13", "4d6 cold"))


@every_system
def test_a_breath_comes_back_on_a_5_or_6(system):
    seen = set()
    for seed in range(12):
        match = begin(system, "AE..", FROST_WOLF, seed, A=WOLF)
        act(match, "A: use frost-breath B1")
        until_round(match, 2)
        wait_for(match, "A")
        [face] = faces(match.events, "recharge")
        assert match.preview("A: use frost-breath B1").allowed == (face >= 5)
        seen.add(face >= 5)
    assert seen == {True, False}


@every_system
def test_a_claw_paralyses_for_one_turn(system):
    setting = encounter(system, "AE..", FROST_WOLF, A=WOLF)
    match = first_game(setting, "A: use numbing-claw E", lambda m: lost(m, "E"))
    [status] = [one for one in unit(match, "E").statuses if one.id == "paralysed"]
    assert status.source == "A"
    while unit(match, "E").has("paralysed"):
        assert match.state.round <= 2
        if match.pending.unit == "E":
            assert not match.preview("E: attack A").allowed
            assert not match.preview("E: move D1").allowed
        match.submit(f"{match.pending.unit}: {match.pending.default}")
    wait_for(match, "E")
    assert match.preview("E: attack A").allowed


@every_system
def test_a_bonus_of_2_is_ten_points_in_a_hundred(system):
    def chance(*abilities):
        match = begin(system, "A..E", FROST_WOLF, A={"kind": "archer", "abilities": [*abilities]})
        wait_for(match, "A")
        return match.preview("A: shoot E").chance

    assert chance("keen") - chance() == pytest.approx(0.10)


@every_system
def test_regeneration_stops_at_full_health(system):
    text = FROST_WOLF + ability("{ damage = 25 }")
    match = trick(system, "A.E", text, E={"abilities": ["mending"]})
    until_round(match, 6)
    assert [event.amount for event in told(match.events, "healed")] == [10, 10, 5]


@every_system
@pytest.mark.parametrize(("dc", "chance"), [(11, 0.5), (16, 0.25), (6, 0.75)])
def test_an_average_human_saves_as_on_a_d20(system, dc, chance):
    text = ability(f'{{ save = "constitution", dc = {dc}, fail = [{{ damage = 10 }}] }}')
    match = game.Match(tricking(system, "A.E", text), 1)
    wait_for(match, "A")
    expected = match.preview("A: use trick E").outcomes["E"].damage
    assert expected == pytest.approx(10 * (1 - chance), abs=0.6)


@every_system
@pytest.mark.parametrize(("key", "taken"), [("resistant", 4), ("vulnerable", 18), ("immune", 0)])
def test_kinds_of_damage(system, key, taken):
    match = trick(system, "A.E", ability('{ damage = "9 fire + 2 cold" }'), E={key: ["fire"]})
    assert lost(match, "E") == taken + 2


@every_system
def test_damage_fells(system):
    match = trick(system, "A.E", ability("{ damage = 60 }"), E={"kind": "orc", "hp": 5})
    assert match.outcome.winner == "blue"


@every_system
def test_uses_run_out(system):
    match = trick(system, "A.E", ability("{ damage = 1 }", more='uses = "2/day"'))
    until_round(match, 2)
    act(match, "A: use trick E")
    until_round(match, 3)
    wait_for(match, "A")
    assert (lost(match, "E"), match.preview("A: use trick E").allowed) == (2, False)


@every_system
def test_an_action_is_spent(system):
    match = game.Match(tricking(system, "AE", ability("{ damage = 1 }")), 1)
    wait_for(match, "A")
    match.submit("A: use trick E")
    assert not match.preview("A: attack E").allowed
    assert not match.preview("A: use trick E").allowed


@every_system
def test_several_targets(system):
    text = ability("{ damage = 3 }", '{ range = "30 ft", count = 2 }')
    match = trick(system, "A.EGJ", text, "A: use trick E, J")
    assert [lost(match, name) for name in "EGJ"] == [3, 0, 3]


@every_system
def test_range_and_walls_limit_it(system):
    match = game.Match(tricking(system, "G#A......E", ability("{ damage = 1 }")), 1)
    wait_for(match, "A")
    assert not match.preview("A: use trick E").allowed
    assert not match.preview("A: use trick G").allowed


@every_system
def test_an_area_for_enemies_spares_friends(system):
    text = ability("{ damage = 3 }", '{ emanation = "10 ft", who = "enemy" }')
    match = trick(system, "FAE.G", text, "A: use trick")
    assert [lost(match, name) for name in "FAEG"] == [0, 0, 3, 0]


@every_system
def test_a_push_ends_at_a_wall(system):
    assert where(trick(system, "AE..#.", ability('{ push = "20 ft" }')), "E") == "D1"


@every_system
def test_a_teleport_provokes_nobody(system):
    text = '[ability.trick]\nsteps = [{ teleport = "30 ft" }]'
    match = trick(system, "EA....", text, "A: use trick F1")
    assert (where(match, "A"), told(match.events, "attacked")) == ("F1", [])


@every_system
def test_laid_terrain_slows(system):
    text = ability('{ terrain = "difficult" }', '{ cube = "10 ft", range = "30 ft" }')
    match = trick(system, "A.......E/.........", text, "A: use trick D2")
    board = match.scenario.board_in(match.state)
    assert board.to_text().count("~") == 4


@every_system
def test_immunity_to_a_condition(system):
    text = ability('{ apply = "paralysed" }')
    assert not unit(trick(system, "A.E", text, E={"immune": ["paralyzed"]}), "E").conditions


@every_system
def test_a_status_from_two_sources_outlasts_either(system):
    text = ability('{ apply = "poisoned", until = "1 round" }')
    text += ability('{ apply = "poisoned", until = "3 rounds" }').replace("trick", "venom")
    match = game.Match(tricking(system, "AF.E", text, F={"abilities": ["venom"]}), 1)
    wait_for(match, "A")
    match.submit("A: use trick E")
    act(match, "F: use venom E")
    until_round(match, 3)
    assert [status.source for status in unit(match, "E").statuses] == ["F"]
    until_round(match, 5)
    assert not unit(match, "E").has("poisoned")


HOLD_PERSON = """
[ability.trick]
concentration = true
target = { range = "60 ft" }
steps = [{ save = "wisdom", dc = 15, fail = [
    { apply = "paralysed", until = ["it saves", "1 minute"] },
] }]
[ability.bolt]
target = { range = "60 ft" }
steps = [{ damage = 90 }]
"""


@every_system
def test_hold_person_ends_on_a_later_save(system):
    setting = tricking(system, "A..E", HOLD_PERSON)
    match = first_game(setting, "A: use trick E", lambda m: unit(m, "E").has("paralysed"))
    events = until_round(match, 12)
    assert not unit(match, "E").has("paralysed")
    assert any(event.rolls for event in told(events, "lost"))


@every_system
def test_hold_person_ends_with_its_caster(system):
    text = HOLD_PERSON.replace('["it saves", "1 minute"]', '"1 minute"')
    setting = tricking(system, "AF.EG", text, A={"hp": 5}, G={"abilities": ["bolt"]})
    match = first_game(setting, "A: use trick E", lambda m: unit(m, "E").has("paralysed"))
    act(match, "G: use bolt A")
    assert not unit(match, "E").has("paralysed")


ESTIMATED = {
    "save": '{ save = "dexterity", dc = 13, fail = [{ damage = "3d6 fire" }], success = "half" }',
    "attack": '{ attack = 5, hit = [{ damage = "2d6+1" }, { apply = "poisoned" }] }',
    "twice": '{ attack = 2, times = 2, hit = [{ damage = "d8 cold" }], miss = [{ damage = 1 }] }',
    "weapon": '{ attack = "weapon", hit = [{ damage = "d6 fire" }] }',
    "rider": """{ attack = 6, hit = [{ damage = "d4" },
        { save = "constitution", dc = 12, fail = [{ damage = "2d4" }, { apply = "slowed" }] }] }""",
}


@every_system
@pytest.mark.parametrize("name", ESTIMATED)
def test_an_estimate_is_the_mean_of_play(system, name):
    text = ability(ESTIMATED[name], '{ reach = "5 ft" }')
    units = {"A": {"kind": "fighter"}, "E": {"resistant": ["cold"], "armour": "leather"}}
    match = game.Match(tricking(system, "AE", text, **units), 0)
    wait_for(match, "A")
    preview = match.preview("A: use trick E")
    expected = preview.outcomes["E"]
    ends = [played(position_of(match, Luck(seed)), preview.order).units["E"] for seed in range(300)]
    harm = [end.max_hp - end.hp for end in ends]
    error = statistics.stdev(harm) / len(harm) ** 0.5
    assert statistics.mean(harm) == pytest.approx(expected.damage, abs=3.5 * error)
    for status, chance in expected.statuses.items():
        share = statistics.mean(end.has(status) for end in ends)
        assert share == pytest.approx(chance, abs=0.1)


@every_system
def test_a_game_with_abilities_is_saved_whole(system, tmp_path):
    setting = encounter(system, "AE..", FROST_WOLF, A=WOLF)
    match = first_game(setting, "A: use numbing-claw E", lambda m: lost(m, "E"))
    game.save(match, tmp_path / "game.footwork")
    again = game.resume(tmp_path / "game.footwork")
    assert (again.notice, again.state) == (None, match.state)
    assert act(again, "A: end" if system != "adnd" else "A: hold") == act(
        match, "A: end" if system != "adnd" else "A: hold"
    )


@every_system
def test_a_status_that_lasts_until_a_grapple_ends(system):
    steps = '{ apply = "grappled" }, { apply = "slowed", until = "the grapple ends" }'
    text = ability(steps) + ability('{ remove = "grappled" }').replace("trick", "loosen")
    match = trick(system, "AE.G", text, G={"abilities": ["loosen"]})
    assert unit(match, "E").has("slowed")
    until_round(match, 2)
    act(match, "G: use loosen E")
    assert not unit(match, "E").has("slowed")


@every_system
def test_an_amount_for_each_level_counts_once_for_a_unit_with_none(system):
    text = ability('{ damage = 5, per = "level" }')
    assert lost(trick(system, "A.E", text, A={"kind": "goblin", "hp": 4}), "E") == 5


@every_system
def test_the_referee_can_waive_a_spent_use(system):
    match = trick(system, "A.E", ability("{ damage = 4 }", more='uses = "1/day"'))
    until_round(match, 2)
    wait_for(match, "A")
    rule(match, Assisted(Order("A", "use-trick", "E"), waived=True))
    until_round(match, 3)
    assert lost(match, "E") == 8
