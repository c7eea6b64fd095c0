"""Light, Dancing Lights, Darkness and Daylight, as the fifth edition's reference has them."""

import pytest

import game
from tests.mechanics.test_light import DARK, lit
from tests.positions import play, start, unit

SPELLS = ["light", "dancing lights", "darkness", "daylight", "flaming sphere"]
CASTER = {"kind": "wizard 9", "spells": SPELLS}


def duel(width):
    return start("A" + "." * (width - 2) + "E", A=CASTER, E=CASTER, fog=False, **DARK)


def zones(match):
    return [zone.name for zone in match.state.zones]


def test_light_ends_when_it_is_cast_again():
    match = duel(12)
    play(match, "A: cast light A", "A: end", "E: end", "A: cast light placed B1")
    assert (lit(match), unit(match, "A").conditions) == ("BBBBBBdddd..", ())
    play(match, "A: end", "E: end", "A: cast light A")
    assert (lit(match), zones(match)) == ("BBBBBdddd...", [])


def test_each_dancing_light_sheds_dim_light_for_10_feet_and_a_bonus_action_moves_them():
    match = duel(16)
    with pytest.raises(game.Refused, match="20 ft"):
        match.submit("A: cast dancing lights C1, H1")
    play(match, "A: cast dancing lights C1, G1")
    assert lit(match) == "ddddddddd......."
    play(match, "A: use move dancing lights L1, M1")
    assert lit(match) == ".........dddddd."


def test_a_dancing_light_vanishes_beyond_120_feet():
    match = start("...A" + "." * 26 + "E", A=CASTER, fog=False, **DARK)
    play(match, "A: cast dancing lights Y1, AB1", "A: move B1")
    assert [zone.squares for zone in match.state.zones] == [((24, 0),)]


@pytest.mark.parametrize(("at", "is_lit"), [("K1", False), ("O1", True)])
def test_darkness_dispels_a_cantrip_whose_light_it_overlaps(at, is_lit):
    match = duel(20)
    play(match, "A: cast light A", "A: end", f"E: cast darkness {at}")
    assert unit(match, "A").has("bearing a light") == is_lit


def test_darkness_leaves_daylight_and_daylight_dispels_darkness():
    match = duel(12)
    play(match, "A: cast daylight B1", "A: end", "E: cast darkness F1", "E: end")
    assert zones(match) == ["daylight", "darkness"]
    play(match, "A: cast daylight A1")
    assert zones(match) == ["daylight", "daylight"]


def test_darkness_on_an_object_goes_with_its_bearer():
    match = start("A..........E", A=CASTER, rules="srd5")
    play(match, "A: cast darkness carried", "A: move F1")
    assert lit(match) == "BBxxxxxxxBBB"
