"""Height in striking range, missiles, spells and sight, and the units that have one."""

import pytest

from tests.positions import offer, refusal, unit, where
from tests.rules.adnd.rounds import (
    EVEN,
    TOUGH,
    blows,
    has,
    needs,
    play_round,
    rolls,
    segment_of,
    start,
)

ARCHER = {"weapon": "longbow", "level": 1}
MAGE = {"kind": "mage"}
BAT = {"kind": "bat", **TOUGH}


def altitude(match, name):
    return match.scenario.altitude(unit(match, name))


def caught(match, order):
    return set(match.preview(order).outcomes)


@pytest.mark.parametrize(("feet", "melee"), [(5, True), (10, False)])
def test_height_is_a_third_axis_of_striking_range(feet, melee):
    match = start("A.E", square="5 ft", level={str(feet): ["C1"]})
    assert match.preview("A: attack E").allowed == melee


def test_an_enemy_on_a_cliff_halts_nobody_below_and_cannot_be_charged():
    match = start("..E../A....", level={"60": ["A1:E1"]})
    assert not match.preview("A: charge E").allowed
    play_round(match, "A: move E2")
    assert where(match, "A") == "E2"


def test_height_adds_to_a_missiles_range():
    def at(feet):
        return start("A.E", level={str(feet): ["C1"]}, A=ARCHER)

    assert [needs(at(feet), "A: shoot E") for feet in (50, 100)] == [10, 12]
    assert refusal(at(400), "A: shoot E") == "shoot"


def test_a_hill_hides_a_target():
    match = start("A...E", level={"60": ["C1"]}, A={**MAGE, "weapon": "longbow"})
    for order in "shoot E", "cast magic missile E":
        assert refusal(match, f"A: {order}") == "grid.sight"
    assert not match.preview("A: cast fireball E1").allowed


def test_height_adds_to_a_spells_range():
    match = start("A.E", A=MAGE, E={**BAT, "altitude": 200})
    assert refusal(match, "A: cast fireball E") == "spell.fireball"


@pytest.mark.parametrize("spell", ["fireball", "sleep", "web", "lightning bolt"])
@pytest.mark.parametrize(("feet", "struck"), [(0, True), (40, False)])
def test_a_spell_on_the_ground_misses_what_is_high_above_it(spell, feet, struck):
    match = start("A...E..", A=MAGE, E={**BAT, "altitude": feet})
    assert ("E" in caught(match, f"A: cast {spell} D1")) == struck


@pytest.mark.parametrize("spell", ["fireball", "lightning bolt"])
def test_a_spell_aimed_at_a_flier_spares_those_below(spell):
    match = start("A...EG..", A=MAGE, E={**BAT, "altitude": 40}, G=TOUGH)
    play_round(match, f"A: cast {spell} E")
    assert [unit(match, name).hp < 99 for name in "EG"] == [True, False]


def test_an_exploring_party_does_not_see_over_a_hill_but_sees_a_chasm():
    match = start("._A...E", level={"60": ["E1"]}, options={"explore": "blue"})
    visible = match.scenario.rules.fog(match.state).visible
    assert (has(match, "E", "hidden"), (6, 0) in visible, (1, 0) in visible) == (True, False, True)


def climber(dice=(), **enemy):
    """48 ft up a 60-ft face, after four rounds."""
    level, surface = {"60": ["E1"]}, {"ledges": ["E1"]}
    dice = [*EVEN, 1, *EVEN * 4, *dice]
    match = start("E..A^", dice, level=level, surface=surface, A=TOUGH, E={"kind": "orc", **enemy})
    for _ in range(4):
        play_round(match, "A: climb E1")
    return match


def test_a_climber_is_out_of_reach_from_the_ground():
    match = climber()
    assert altitude(match, "A") == 48
    play_round(match, "E: move C1")
    assert not match.preview("E: attack A").allowed


@pytest.mark.parametrize(
    "order", ["move C1", "run C1", "crawl C1", "close E", "charge E", "work 1"]
)
def test_a_climber_cannot_walk_off(order):
    assert refusal(climber(), f"A: {order}") == "climb.height"


def test_a_climber_comes_down_as_fast_as_it_went_up():
    match = climber([1])
    for feet in 36, 24, 12, 0:
        play_round(match, "A: climb down")
        assert altitude(match, "A") == feet
    assert match.preview("A: move C1").allowed


def test_a_wounded_climber_falls_from_where_it_is():
    match = climber([20, 1, 99], weapon="longbow")
    (fall,) = rolls(play_round(match, "E: shoot A"), "fall")
    assert (len(fall.faces), altitude(match, "A"), has(match, "A", "prone")) == (4, 0, True)


def test_one_climbing_down_from_the_top_hangs_over_the_foot():
    match = start(".A", [1], level={"30": ["B1"]}, surface={"ledges": ["B1"]})
    play_round(match, "A: climb A1")
    assert (where(match, "A"), altitude(match, "A")) == ("A1", 18)


def test_climbing_out_of_melee_is_fleeing():
    match = start("E.A^", [*EVEN, 1], level={"60": ["D1"]}, A=TOUGH)
    play_round(match, "A: climb D1")
    play_round(match, "E: close A")
    assert (blows(play_round(match, "A: climb D1")), altitude(match, "A")) == (["EA"], 18)


def test_a_flier_starts_at_its_altitude_and_passes_over_an_enemy():
    match = start("A.E..", A={**BAT, "altitude": 30})
    assert refusal(match, "A: move B1") == "flight"
    assert not blows(play_round(match, "A: fly E1"))
    assert (where(match, "A"), altitude(match, "A")) == ("E1", 30)


def test_rising_takes_its_segments_and_leaves_the_rest_for_flying():
    """At 18 ft a segment, 90 ft take five."""
    match = start("A" + "." * 12, A=BAT)
    assert not match.preview("A: rise 90 ft then K1").allowed
    events = play_round(match, "A: rise 90 ft then J1")
    assert (segment_of(events, "rises"), where(match, "A"), altitude(match, "A")) == (5, "J1", 90)
    play_round(match, "A: descend")
    assert unit(match, "A").elevation is None


def test_a_flier_pays_to_reach_high_ground():
    match = start("A..", level={"100": ["C1"]}, A=BAT)
    assert match.preview("A: fly C1").cost == 11
    play_round(match, "A: fly C1")
    assert (where(match, "A"), altitude(match, "A")) == ("C1", 0)


def test_a_flier_swoops_in_its_charge():
    """4 squares across and 6 down are 8."""
    match = start("A....E", A={**BAT, "altitude": 60}, E=TOUGH)
    assert match.preview("A: charge E").cost == 8
    assert "AE" in blows(play_round(match, "A: charge E"))
    assert (blows(play_round(match, "A: rise 30")), altitude(match, "A")) == (["EA"], 30)


def test_a_flier_that_is_put_to_sleep_falls():
    match = start("A...E", A=MAGE, E={**BAT, "altitude": 30})
    (fall,) = rolls(play_round(match, "A: cast sleep E"), "fall")
    assert (len(fall.faces), altitude(match, "E")) == (3, 0)


def test_a_flier_that_is_felled_comes_down():
    match = start("A...E", A=MAGE, E={"kind": "bat", "altitude": 30})
    play_round(match, "A: cast magic missile E")
    assert (has(match, "E", "down"), unit(match, "E").elevation) == (True, None)


def test_one_that_is_stopped_under_a_flier_does_not_stay_in_its_square():
    match = start("A.E..G", E={**BAT, "altitude": 60}, G={"speed": 36})
    play_round(match, "A: move D1", "G: move D1")
    assert len({where(match, name) for name in "AEG"}) == 3


LAKE = {"level": {"-60": ["B1:F1"]}}


def test_a_diver_can_move_vertically_at_half_rate_in_feet():
    match = start("Awwwww", **LAKE)
    play_round(match, "A: dive B1")
    assert (altitude(match, "A"), offer(match, "descend").targets[-1]) == (-5, "55 ft")
    play_round(match, "A: descend 25 then E1")
    assert (where(match, "A"), altitude(match, "A")) == ("E1", -30)
    assert refusal(match, "A: dive A1") == "underwater.depth"
    play_round(match, "A: rise")
    assert (altitude(match, "A"), has(match, "A", "underwater")) == (0, False)


def test_depth_parts_a_diver_from_the_bank_but_not_from_a_crocodile():
    level = {"-60": ["E1:I1"]}
    match = start("E..Awwwww.G", level=level, A=TOUGH, G={"kind": "crocodile"})
    play_round(match, "A: dive E1", "G: move J1")
    play_round(match, "A: descend 40", "G: swim I1")
    play_round(match, "E: move D1", "G: close A")
    assert [match.preview(f"{name}: attack A").allowed for name in "EG"] == [False, True]
    assert altitude(match, "G") == -45


def test_one_too_heavy_to_swim_is_on_the_bottom_and_cannot_rise():
    match = start("Aww", A={"armour": "chain"})
    play_round(match, "A: dive B1")
    assert (altitude(match, "A"), refusal(match, "A: rise")) == (-10, "underwater.weight")


@pytest.mark.parametrize(("picture", "goal"), [("A..w/...w", "C1"), ("w.A./w...", "A1")])
def test_a_big_unit_swims_with_any_square_in_the_water(picture, goal):
    match = start(picture, [99], square="5 ft", A={"size": "large"})
    play_round(match, "A: move B1")
    play_round(match, f"A: swim {goal}")
    assert has(match, "A", "swimming")
