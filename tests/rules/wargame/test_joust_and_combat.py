"""The joust, and the added procedure for fire, melee and rout."""

import pytest

from tests.positions import play, refusal, told, unit, where
from tests.rules.wargame.table import after, start

LISTS = "......A...E......"


def greens(count, dice=12):
    return [6] * count + [5] * (dice - count)


def test_each_green_is_an_inch_toward_the_other_knight():
    match = after("joust", LISTS, "knight", greens(2), "A: charge E")
    assert (where(match, "A"), told(match.events, "attacked")) == ("I1", [])


def test_he_rides_round_what_blocks_his_lane():
    match = after("joust", "Ao...E/.o..../......", "knight", greens(3), "A: charge E")
    assert where(match, "A") == "B3"


def test_a_knight_cannot_ride_away():
    assert refusal(start("joust", LISTS, "knight"), "A: move B1") == "joust.dice"


def test_greens_left_on_contact_are_his_attack_then_the_other_attacks_and_they_pass():
    match = after("joust", LISTS, "knight", greens(5) + greens(1, 6), "A: charge E")
    blows = [(it.unit, it.damage) for it in told(match.events, "attacked")]
    assert blows == [("A", 2), ("E", 1)]
    assert unit(match, "A").at[0] > unit(match, "E").at[0]


def test_an_unhorsed_knight_makes_no_reply():
    match = after("joust", LISTS, "knight", greens(7), "A: charge E")
    assert (len(told(match.events, "attacked")), match.outcome.winner) == (1, "blue")


@pytest.mark.parametrize(
    ("picture", "stats", "needs"),
    [("AE", {}, 4), ("AE", {"dp": 1}, 5), ("AE", {"dp": 5}, 6), ("A.E", {}, 5), ("A..E", {}, 6)],
)
def test_the_face_that_hits(picture, stats, needs):
    match = start("loose-files", picture, "regular", [needs, needs - 1, 1], A=stats)
    assert match.preview("A: attack E").chance == pytest.approx(1 - ((needs - 1) / 6) ** 3)
    play(match, "A: attack E")
    assert (unit(match, "E").hp, unit(match, "E").conditions) == (3, ("1 DP",))


def test_fire_needs_range_and_sight():
    assert refusal(start("loose-files", "A.....E", "regular"), "A: fire E") == "fight"
    assert refusal(start("loose-files", "A#E", "regular"), "A: fire E") == "grid.sight"


def test_a_hit_suppresses_a_team_until_its_turn_is_over():
    match = after("teams", "A.E", "infantry", [5, 1, 1], "A: fire E", "A: end")
    assert unit(match, "E").has("suppressed")
    play(match, "E: end")
    assert not unit(match, "E").has("suppressed")


@pytest.mark.parametrize(("nerve", "routs"), [(2, True), (3, False)])
def test_at_half_strength_a_unit_may_rout(nerve, routs):
    match = after("ancients", "AE.........", "infantry", [4, 4, 1, nerve], "A: attack E")
    assert unit(match, "E").has("routing") == routs


def test_a_router_flees_by_itself_and_may_rally():
    routing = {"conditions": ["routing"], "speed": 4}
    match = start("tyre", "EA...........", "infantry", [2, 4], A=routing)
    assert refusal(match, "A: attack E") == "rout"
    play(match, "A: end")
    assert (where(match, "A"), unit(match, "A").conditions) == ("H1", ())


def test_at_nightfall_the_side_that_has_suffered_least_wins():
    orders = "A: attack E", "A: end", "E: end"
    match = after("teams", "AE", "infantry", [4, 1, 1], *orders, options={"nightfall": 1})
    assert match.outcome.winner == "blue"


@pytest.mark.parametrize(
    ("preset", "kind", "melee", "fire"),
    [
        ("supply", "base", 6 + 1, 6 + 5),
        ("gunfight", "gunman", 18 + 1, None),
        ("teams", "gun", 7, 16),
    ],
)
def test_danger_reaches_as_far_as_the_best_roll_and_the_weapon(preset, kind, melee, fire):
    """A gunman's 2d6 and 6" of pistol fall short of his 3d6 and a blow."""
    match = start(preset, "A" + "." * 25, kind)
    danger = match.scenario.rules.danger(match.state, unit(match, "A"))
    farthest = {how: x for (x, _), how in sorted(danger.items())}
    assert (farthest["melee"], farthest.get("fire")) == (melee, fire)
