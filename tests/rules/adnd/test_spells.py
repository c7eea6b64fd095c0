import pytest

from game.grid.squares import square_name
from tests.positions import offer, told, unit, where
from tests.rules.adnd.rounds import (
    BLUE_FIRST,
    EVEN,
    RED_FIRST,
    TOUGH,
    has,
    line,
    play_round,
    rolls,
    segment_of,
    start,
    steps_by,
)

MAGE = {"kind": "mage", **TOUGH}
"""Of level 5."""


@pytest.mark.parametrize(
    ("spell", "segments"),
    [("magic missile", 1), ("sleep", 1), ("web", 2), ("lightning bolt", 3), ("fireball", 3)],
)
def test_casting_takes_its_segments_and_the_rest_may_be_spent_moving(spell, segments):
    match = start("." * 24 + "A.......E", square="5 ft", A=MAGE, E=TOUGH)
    left = 12 * (10 - segments) // 5
    assert max(match.preview(f"A: cast {spell} E").onward().values()) == left
    events = play_round(match, f"A: cast {spell} E then {square_name((24 - left, 0))}")
    assert segment_of(events, "finishes casting") == segments
    assert (steps_by(events, "A", segments), steps_by(events, "A", 10)) == (0, left)


@pytest.mark.parametrize(("setting", "times"), [("indoors", 1), ("outdoors", 3)])
@pytest.mark.parametrize(
    ("spell", "feet"),
    [("magic missile", 60), ("sleep", 30), ("lightning bolt", 40), ("fireball", 100)],
)
def test_range_grows_by_10_a_level(spell, feet, setting, times):
    squares = (feet + 10 * 5) * times // 10
    for apart, allowed in (squares, True), (squares + 1, False):
        match = start(line(apart), setting=setting, A=MAGE)
        assert match.preview(f"A: cast {spell} E").allowed == allowed


@pytest.mark.parametrize("setting", ["indoors", "outdoors"])
@pytest.mark.parametrize(
    ("spell", "first", "last"),
    [("sleep", "H1", "N1"), ("fireball", "G1", "O1"), ("lightning bolt", "K1", "Z1")],
)
def test_areas_never_grow_outdoors(spell, first, last, setting):
    match = start("A" + "." * 40, square="5 ft", setting=setting, A=MAGE)
    area = sorted(match.preview(f"A: cast {spell} K1").area)
    assert (square_name(area[0]), square_name(area[-1])) == (first, last)


def test_a_spell_is_aimed_at_what_is_in_range_and_sight():
    # At level 1, sleep carries 40 ft.
    match = start("#A....../########/........", A={**MAGE, "level": 1})
    aims = offer(match, "cast sleep").squares
    assert dict(aims) == {(1, 0): 0, (2, 0): 1, (3, 0): 2, (4, 0): 3, (5, 0): 4}
    assert [at in aims for at in ((5, 0), (6, 0), (1, 2), (1, -1))] == [True, False, False, False]


def test_a_fireball_fills_one_coarse_square():
    match = start(line(4), square="10 yd", setting="outdoors", A=MAGE)
    assert match.preview("A: cast fireball E").area == ((4, 0),)


@pytest.mark.parametrize(("speed", "caught"), [(9, True), (10, False)])
def test_9_inches_covers_27_ft_during_a_lightning_bolt_short_of_cover_at_30(speed, caught):
    match = start(
        "A....E.../#######../#######..",
        A=MAGE,
        E={"speed": speed, **TOUGH},
        options={"diagonal": "none"},
    )
    events = play_round(match, "A: cast lightning bolt E1", "E: move H2")
    assert (steps_by(events, "E", 3), unit(match, "E").hp < 99) == (3 - caught, caught)
    assert where(match, "E") == "H2"


@pytest.mark.parametrize("spell", ["lightning bolt", "fireball"])
@pytest.mark.parametrize(("save", "damage"), [(16, 20), (17, 10)])
def test_d6_a_level_and_a_save_for_half(spell, save, damage):
    match = start(line(5), [*EVEN, *[4] * 5, save], A=MAGE, E={"level": 1, **TOUGH})
    play_round(match, f"A: cast {spell} E")
    assert unit(match, "E").hp == 99 - damage


def test_cover_is_plus_2_on_a_save():
    match = start("A..tE", [*EVEN, *[4] * 5, 15], A=MAGE, E={"level": 1, **TOUGH})
    play_round(match, "A: cast lightning bolt E")
    assert unit(match, "E").hp == 89


def test_a_caster_can_be_caught_in_its_own_fireball():
    match = start(line(2), A=MAGE, E=TOUGH)
    assert match.preview("A: cast fireball E").outcomes["A"].damage > 0
    assert [hurt.unit for hurt in told(play_round(match, "A: cast fireball E"), "hurt")] == ["A"]


def test_a_magic_missile_does_d4_plus_1_and_is_used_up():
    novice = {**MAGE, "level": 1, "spells": ["magic missile"]}
    match = start(line(5), [*EVEN, 4], A=novice, E=TOUGH)
    play_round(match, "A: cast magic missile E")
    assert unit(match, "E").hp == 94
    assert not match.preview("A: cast magic missile E").allowed


def test_a_volley_of_missiles_lands_together_and_the_fallen_stop_casting():
    match = start(line(5), A=MAGE, E={"kind": "mage", "hp": 1})
    events = play_round(match, "A: cast magic missile E", "E: cast fireball A")
    assert [len(roll.faces) for roll in rolls(events, "damage")] == [3]
    assert unit(match, "E").conditions == ("down",)


@pytest.mark.parametrize(("blue_rolls", "spoiled"), [(2, True), (3, False)])
def test_damage_before_the_spell_is_finished_spoils_it(blue_rolls, spoiled):
    match = start(line(6), [blue_rolls, 1, 20, 1], A=MAGE, E={"kind": "archer", **TOUGH})
    events = play_round(match, "A: cast fireball E", "E: shoot A")
    assert bool(told(events, "burst")) != spoiled
    assert not match.preview("A: cast fireball E").allowed


def test_a_miss_spoils_nothing():
    match = start(line(6), [*RED_FIRST, 1], A=MAGE, E={"kind": "archer", **TOUGH})
    assert told(play_round(match, "A: cast fireball E", "E: shoot A"), "burst")


def test_sleep_takes_the_weak_and_living_until_they_are_hurt():
    kinds = {"E": {"kind": "orc", **TOUGH}, "G": {"kind": "skeleton"}, "J": {"hit_dice": 5}}
    match = start("A...GEJ", [*BLUE_FIRST, 4, 4], A=MAGE, **kinds)
    play_round(match, "A: cast sleep E")
    assert [has(match, name, "asleep") for name in "EGJ"] == [True, False, False]
    assert "E" not in match.pending.others
    play_round(match, "A: cast magic missile E")
    assert not has(match, "E", "asleep")


def test_a_web_holds_those_who_fail_to_save_until_they_tear_free():
    match = start(line(4) + "...", [*EVEN, 1, 11, *EVEN, 10], A=MAGE)
    play_round(match, "A: cast web E")
    assert has(match, "E", "stuck")
    assert len(rolls(play_round(match), "strength")) == 1
    assert match.preview("E: move F1").cost == 10


def test_a_web_spun_across_a_route_slows_the_mover():
    match = start("A...........E", A={**MAGE, "level": 12})
    play_round(match, "A: cast web G1", "E: move C1")
    assert where(match, "E") == "I1"


def test_a_sleeper_that_is_felled_never_wakes():
    sleeper = {"hp": 1, "conditions": ["asleep"]}
    match = start("AE...G", [*EVEN, 20, 1], E=sleeper)
    play_round(match, "A: attack E")
    assert not any(told(play_round(match), "lost") for _ in range(11))


def test_a_blow_does_not_wake_one_that_falls_asleep_after_it():
    match = start("A...FE", [6, 1, 20, 1, 4, 4], A=MAGE, E={"kind": "orc", **TOUGH})
    play_round(match, "A: cast sleep E", "F: attack E")
    assert (unit(match, "E").hp, has(match, "E", "asleep")) == (98, True)
