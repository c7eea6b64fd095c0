"""The odds, against a list of every roll and against play."""

import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.errors import BadInput
from game.grid.squares import square_name
from game.rules.wargame.throws import Throw
from tests.positions import unit
from tests.rules.wargame.table import AVD, D6, D10, LANE, card, overlay, share, spread, start

WOODS = {"paint": {"woods": ["A1:Z1"]}}
ROAD = {"paint": {"road": ["A1:Z1"]}}
MOUNTED = [[AVD], [AVD, AVD], [AVD, D6], [AVD, AVD, D6], [AVD, D6, D6], [AVD, AVD, D6, D6]]


def low(roll):
    return min(roll) <= 2


def never(roll):
    return False


def less_one_a_die(roll):
    return sum(roll) - len(roll)


@pytest.mark.parametrize(
    ("preset", "kind", "ground", "rolls", "inches", "mishap"),
    [
        ("loose-files", "regular", {}, [[AVD], [AVD, AVD]], sum, low),
        ("loose-files", "militia", {}, [[AVD], [AVD, D6]], sum, low),
        (
            "loose-files",
            "militia",
            WOODS,
            [[AVD], [AVD, D6]],
            less_one_a_die,
            lambda it: min(it) <= 3,
        ),
        ("loose-files", "militia", ROAD, [[[5]], [[5], D6]], sum, low),
        ("loose-files", "skirmisher", WOODS, MOUNTED[:4], less_one_a_die, never),
        ("loose-files", "cavalry", {}, MOUNTED, sum, low),
        ("loose-files", "courier", {}, MOUNTED, sum, low),
        ("ancients", "infantry", {}, [[AVD], [AVD, D6]], sum, never),
        ("gunfight", "gunman", {}, [[D6] * 3], sum, lambda it: it.count(1) == 3),
        ("gunfight", "citizen", {}, [[D6] * 3], sum, lambda it: it.count(1) >= 2),
        ("gunfight-raw", "skilled", {}, [[D6] * 3], sum, lambda it: it.count(1) == 3),
        ("gunfight-raw", "raw", {}, [[D6] * 3], sum, lambda it: it.count(1) >= 2),
        ("teams", "infantry", {}, [[D6] * 2], sum, never),
        ("teams", "gun", {}, [[D6]], sum, never),
        ("teams", "vehicle", {}, [[D6] * 3], sum, never),
        ("supply", "base", {}, [[D6]], sum, never),
        ("supply", "base", ROAD, [[D6] * 2], sum, never),
        ("alamo", "texian", {}, [[D6] * n for n in (1, 2, 3, 4)], sum, never),
        ("alamo", "mexican", {}, [[D6] * 3], sum, never),
        ("alamo", "cannon", {}, [[D6] * n for n in (1, 2, 3, 4)], lambda it: sum(it) / 2, never),
        ("tyre", "king", {}, [[[4], D10]], sum, never),
        ("tyre", "flagship", {}, [[[6], D6], [[6], D10]], sum, never),
        ("tyre", "ram", {}, [[D6]], sum, never),
        ("galleys", "squadron", {}, [[AVD]], sum, never),
        ("galleys", "freighter", {}, [[AVD], [AVD, AVD]], sum, never),
    ],
)
def test_the_card_equals_a_list_of_every_roll(preset, kind, ground, rolls, inches, mishap):
    found = card(preset, LANE, kind, **ground)["choices"]
    expected = [(spread(dice, inches), share(dice, mishap)) for dice in rolls]
    assert [(it["odds"], it["mishap"]) for it in found] == expected


def test_greens_are_binomial():
    (found,) = card("joust", LANE, "knight")["choices"]
    expected = {str(n): math.comb(12, n) * 5 ** (12 - n) / 6**12 for n in range(13)}
    assert found["odds"] == pytest.approx(expected)


@pytest.mark.parametrize("speed", [2, 4, 7, 8, 12, 13])
def test_a_ships_chance_to_move(speed):
    found = card("ships", "A", "ship", A={"speed": speed})
    assert found["move_chance"] == share([D6, D6], lambda roll: sum(roll) >= speed)
    assert "choices" not in found


@pytest.mark.parametrize(
    ("preset", "kind", "dice", "falls"),
    [
        ("loose-files", "regular", [AVD, AVD], never),
        ("supply", "base", [D6], never),
        ("gunfight", "citizen", [D6] * 3, lambda roll: roll.count(1) >= 2),
    ],
)
def test_the_overlay_equals_a_list_of_every_roll(preset, kind, dice, falls):
    found, expected = overlay(start(preset, "/".join([LANE, *["." * 26] * 3]), kind)), {}
    for x in range(26):
        for y in range(4):
            inches = max(x, y) + min(x, y) / 2
            if (3 if preset == "gunfight" else 1) <= inches <= sum(map(max, dice)):
                chance = share(dice, lambda roll, far=inches: sum(roll) >= far and not falls(roll))
                expected[square_name((x, y))] = chance
    assert found == expected


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from([0, 3, 4, 6, 10]), min_size=1, max_size=4),
    st.integers(-3, 3),
    st.integers(1, 3),
    st.integers(1, 3),
)
def test_so_do_a_houses_own_dice(sides, bonus, bad, trips):
    text = "+".join(f"d{it}" if it else "AvD" for it in sides) + f"{bonus:+}"
    dice = [range(1, it + 1) if it else AVD for it in sides]
    house = {"A": {"dice": [text], "trips": trips}, "options": {"mishap_face": bad}}
    (found,) = card("gunfight", "A", "gunman", **house)["choices"]
    assert found["odds"] == spread(dice, lambda roll: max(0, sum(roll) + bonus))
    assert found["mishap"] == share(dice, lambda roll: sum(it <= bad for it in roll) >= trips)


@pytest.mark.parametrize(
    ("preset", "picture", "kind"),
    [
        ("loose-files", "A.t......", "militia"),
        ("gunfight-raw", "A..~......#", "raw"),
        ("joust", "A.............E", "knight"),
    ],
)
def test_seeded_play_agrees_with_the_preview(preset, picture, kind):
    games, first = 300, start(preset, picture, kind)
    preview, stops, mishaps = first.preview("A: move G1"), Counter(), 0
    for seed in range(games):
        match = game.Match(first.scenario, seed)
        match.submit("A: move G1")
        stops[unit(match, "A").at] += 1
        mishaps += bool(unit(match, "A").conditions)
    assert stops.keys() <= preview.stops.keys()
    counts = [(stops[at], chance) for at, chance in preview.stops.items()]
    for count, chance in *counts, (mishaps, preview.mishap):
        assert abs(count - games * chance) <= 4 * math.sqrt(games * chance * (1 - chance)) + 1


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        *((it, "Write dice such as") for it in ("", "d", "2d", "d0", "0d6", "2d6+", "2d6++1")),
        *(
            (it, "Write dice such as")
            for it in ("2d6*2", "1.5d6", "-d6", "2 2d6", "two dice", "d٦")
        ),
        ("9" * 5000 + "d6", "Write dice such as"),
        ("1001d6", "at most 1,000"),
        ("999999999d6", "at most 1,000"),
        ("600d6+600AvD", "at most 1,000"),
        ("d999999999", "smaller numbers"),
        ("2d6 if raining", "raining"),
    ],
    ids=lambda it: it[:20],
)
@pytest.mark.parametrize("key", ["dice", "rout_dice"])
def test_a_bad_roll_is_refused_with_its_place_and_a_remedy(key, text, remedy):
    with pytest.raises(BadInput) as caught:
        start("teams", "A", A={key: [text] if key == "dice" else text or " "})
    assert all(it in str(caught.value) for it in ("position.toml", key, remedy))
    assert len(str(caught.value)) < 400


def test_a_thousand_dice_are_allowed():
    (found,) = card("teams", "A", "gun", A={"dice": ["1000d6"]})["choices"]
    assert sum(float(it) * chance for it, chance in found["odds"].items()) == pytest.approx(3500)


@given(st.text("0123456789dDAv+- speedif", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        throw = Throw.read(text, 6)
    except BadInput:
        return
    if throw.dice or throw.bonus >= 0:
        assert Throw.read(str(throw))[:2] == throw[:2]
