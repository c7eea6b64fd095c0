"""A unit is played as it was typed."""

import pytest

from game import rules
from game.grid.lengths import FOOT

SKIRMISH = rules.system("skirmish")


@pytest.mark.parametrize("key", ["speed", "fly"])
@pytest.mark.parametrize("value", [30, 30.0, "30", " 30 "])
def test_a_high_bare_speed_could_be_feet_or_squares(key, value):
    assert SKIRMISH.readings(key, value, 5 * FOOT) == ("30 ft", "30 squares")


@pytest.mark.parametrize("value", [6, "14", "30 ft", "30 squares", "30'", "fast", "x30", [30]])
def test_any_other_speed_has_one_reading(value):
    assert SKIRMISH.readings("speed", value, 5 * FOOT) == ()


def test_the_doubt_begins_at_15_and_is_about_speeds_alone():
    assert SKIRMISH.readings("speed", 15, 5 * FOOT) == ("15 ft", "15 squares")
    assert SKIRMISH.readings("hp", 30, 5 * FOOT) == ()


def test_a_bare_speed_counts_5_ft_squares_on_any_map():
    assert SKIRMISH.readings("speed", 30, 10 * FOOT) == ("30 ft", "150 ft")
