"""Woods and slopes change only the rolls that would get to them."""

from collections import Counter
from itertools import product

import pytest

from game.grid.squares import square_name
from tests.positions import unit, where
from tests.rules.wargame.table import AVD, D6, after, overlay, start

WOODS_AHEAD = "A.......tt......"


def outcome(match):
    return where(match, "A"), unit(match, "A").conditions


@pytest.mark.parametrize(
    ("dice", "end", "conditions"),
    [
        ((3, 3), "G1", ()),
        ((3, 4), "H1", ()),
        ((2, 3), "F1", ("1 DP",)),
        ((4, 4), "H1", ()),
        ((3, 5), "H1", ("1 DP",)),
        ((5, 5), "I1", ()),
    ],
)
def test_woods_count_only_if_the_unmodified_roll_reaches_them(dice, end, conditions):
    match = after("loose-files", WOODS_AHEAD, "regular", dice, "A: move I1")
    assert outcome(match) == (end, conditions)


@pytest.mark.parametrize(("dice", "end"), [((3, 3), "G1"), ((4, 4), "H1"), ((5, 5), "I1")])
def test_so_does_a_hill(dice, end):
    hill = {"level": {"5": ["I1:J1"]}}
    match = after("loose-files", "A" + "." * 15, "regular", dice, "A: move J1", **hill)
    assert outcome(match) == (end, ())


def test_they_count_for_a_unit_that_starts_in_them():
    woods = {"paint": {"woods": ["A1"]}}
    match = after("loose-files", "A........", "regular", (3, 4), "A: move I1", **woods)
    assert outcome(match) == ("F1", ("1 DP",))


def test_a_router_is_slowed_by_woods_beyond_the_square_that_it_named():
    routing = {"conditions": ["routing"]}
    orders = "A: dice 2AvD", "A: move B1"
    match = after("loose-files", WOODS_AHEAD, "regular", (5, 5), *orders, A=routing)
    assert where(match, "A") == "I1"


def by_the_book(roll, bonus, less, goal, woods, hill):
    """The inches gone along a lane, and the DPs, with woods and a hill so many inches off."""
    inches = sum(roll) + bonus
    carried = min(inches, goal)
    points = sum(face <= (3 if carried >= woods else 2) for face in roll)
    if carried >= min(woods, hill):
        inches = max(min(woods, hill) - 1, sum(max(0, face - less) for face in roll) + bonus)
    return min(inches, goal), points


@pytest.mark.parametrize(
    ("kind", "name", "dice", "bonus"),
    [
        ("regular", "2AvD", [AVD, AVD], 0),
        ("hessian", "AvD+2", [AVD], 2),
        ("cavalry", "2AvD+2d6", [AVD, AVD, D6, D6], 0),
    ],
)
@pytest.mark.parametrize(("woods", "hill"), [(1, 20), (5, 20), (8, 4), (6, 9), (20, 7)])
@pytest.mark.parametrize("less", [1, 2])
def test_the_odds_equal_a_list_of_every_roll(kind, name, dice, bonus, woods, hill, less):
    ground = {
        "paint": {"woods": [square_name((woods, 0))]},
        "level": {"5": [f"{square_name((hill, 0))}:V1"]},
        "options": {"slow_ground": less},
    }
    match = after("loose-files", "A" + "." * 21, kind, (), f"A: dice {name}", **ground)
    rolls, shown = list(product(*dice)), overlay(match)
    for goal in range(1, 22):
        results = [by_the_book(roll, bonus, less, goal, woods, hill) for roll in rolls]
        stops = Counter(inches for inches, _ in results)
        preview = match.preview(f"A: move {square_name((goal, 0))}")
        assert preview.stops == pytest.approx({(x, 0): n / len(rolls) for x, n in stops.items()})
        assert preview.mishap == pytest.approx(sum(dp > 0 for _, dp in results) / len(rolls))
        assert preview.chance == pytest.approx(stops[goal] / len(rolls))
        assert shown.get(square_name((goal, 0)), 0) == pytest.approx(preview.chance)


def test_a_thousand_dice_can_be_previewed_with_woods_ahead():
    match = start("loose-files", WOODS_AHEAD, "regular", A={"dice": ["1000d6"]})
    assert match.preview("A: move P1").chance == pytest.approx(1)
