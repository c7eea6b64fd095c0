import pytest

from tests.positions import refusal, unit, where
from tests.rules.adnd.rounds import EVEN, TOUGH, card, has, play_round, rolls, start

THIEF = {"class": "thief", "level": 1}


def cliff(feet=20, words="rough", dice=(), picture="A^", **settings):
    return start(picture, dice, level={str(feet): ["B1"]}, surface={words: ["B1"]}, **settings)


def chance(words="rough", **keys):
    return round(100 * cliff(words=words, A=keys).preview("A: climb B1").chance)


@pytest.mark.parametrize(
    ("surface", "feet"),
    [
        ("very_smooth", [6, 3, 0]),
        ("smooth", [12, 6, 3]),
        ("rough", [18, 9, 6]),
        ("ledges", [24, 12, 9]),
    ],
)
def test_the_thiefs_speed_table(surface, feet):
    assert card(kind="thief")[f"climb_{surface}"] == feet


@pytest.mark.parametrize(
    ("inches", "three_quarters", "half", "third", "quarter"),
    [(6, 4, 3, 2, 1), (9, 6, 4, 3, 2), (12, 9, 6, 4, 3), (15, 11, 7, 5, 3), (18, 13, 9, 6, 4)],
)
def test_everyone_elses_speed_table(inches, three_quarters, half, third, quarter):
    speeds = card(speed=inches)
    assert speeds["climb_rough"] == [three_quarters, third, quarter]
    assert speeds["climb_ledges"] == [inches, half, third]


@pytest.mark.parametrize("words", ["smooth", "very smooth"])
def test_only_thieves_climb_the_smoothest_faces(words):
    assert refusal(cliff(words=words), "A: climb B1") == "climb.speed"
    assert cliff(words=words, A=THIEF).preview("A: climb B1").allowed


@pytest.mark.parametrize(
    ("words", "modifier"),
    [
        *(("rough", 0), ("handholds", 40), ("rope", 55), ("sloped", 25)),
        *(("slightly slippery", -25), ("slippery, sloped", -40 + 25)),
    ],
)
def test_the_chance_is_40_and_the_face_moves_it(words, modifier):
    assert chance(words) == 40 + modifier


@pytest.mark.parametrize(
    ("key", "value", "modifier"),
    [
        *(("armour", "banded", -25), ("armour", "splint", -25), ("armour", "plate", -50)),
        *(("armour", "scale", -15), ("armour", "chain", -15)),
        *(("armour", "leather", -5), ("armour", "studded", -5), ("armour", "padded", -5)),
        *(("race", "dwarf", -10), ("race", "gnome", -15), ("race", "halfling", -15)),
        *(("race", "half-orc", 5), ("load", 36, -5), ("load", 71, -10), ("load", 106, -15)),
    ],
)
def test_the_climber_moves_it_too(key, value, modifier):
    assert chance("handholds", **{"load": 0, key: value}) == 80 + modifier


def test_a_thiefs_race_counts_once():
    assert chance(**THIEF) - chance(**THIEF, race="dwarf") == 10


def test_the_chance_is_held_between_1_and_99():
    assert (chance(armour="plate"), chance("rope, handholds")) == (1, 99)


@pytest.mark.parametrize(("damage", "percent"), [(4, 0.4), (5, 0.3)])
def test_under_half_hit_points_is_minus_10(damage, percent):
    match = cliff(dice=[*EVEN, 20, damage], picture="A^/../E.", A={"hp": 8}, E={"kind": "archer"})
    play_round(match, "E: shoot A")
    assert match.preview("A: climb B1").chance == percent


def test_a_climb_takes_its_rounds_and_one_roll():
    match = cliff(20, dice=[40])
    for place in "A1", "A1", "B1":  # 9, 18 and 20 ft
        play_round(match, "A: climb B1")
        assert where(match, "A") == place
    assert len(rolls(match.events, "climb")) == 1


@pytest.mark.parametrize(("keys", "checks"), [({}, 3), (THIEF, 2)])
def test_a_long_climb_is_checked_every_50_ft_or_100_for_a_thief(keys, checks):
    match = cliff(120, dice=[1] * 3, A=keys)
    while where(match, "A") == "A1":
        play_round(match, "A: climb B1")
    assert len(rolls(match.events, "climb")) == checks


def test_a_slip_is_a_fall():
    match = cliff(40, dice=[41, 3, 4], A=TOUGH)
    play_round(match, "A: climb B1")
    assert (where(match, "A"), unit(match, "A").hp, has(match, "A", "prone")) == ("A1", 92, True)


def test_an_easy_climb_needs_no_roll():
    match = cliff(10, "ledges, handholds")
    assert not rolls(play_round(match, "A: climb B1"), "climb")
    assert where(match, "A") == "B1"


@pytest.mark.parametrize(("words", "picture"), [("", "A^/../../E."), (", slippery", "A^")])
def test_no_climb_is_easy_under_stress_or_at_a_disadvantage(words, picture):
    match = cliff(10, f"ledges, handholds{words}", picture=picture)
    assert len(rolls(play_round(match, "A: climb B1"), "climb")) == 1


def test_a_wound_calls_for_another_roll():
    dice = [*EVEN, 1, *EVEN, 20, 1, 41]
    match = cliff(40, dice=dice, picture="A^/../E.", A=TOUGH, E={"kind": "archer"})
    play_round(match, "A: climb B1")
    play_round(match, "A: climb B1", "E: shoot A")
    assert (has(match, "A", "climbing"), has(match, "A", "prone")) == (False, True)


def test_a_cliff_cannot_be_walked_but_a_ladder_can():
    assert not cliff().preview("A: move B1").allowed
    assert cliff(picture="AH").preview("A: move B1").cost == 2


@pytest.mark.parametrize(("feet", "jumps"), [(6, [3, 2, 6]), (4, [2, 1, 4])])
def test_the_standard_jumps(feet, jumps):
    speeds = card(height=feet)
    assert [speeds[f"jump_{kind}"] for kind in ("standing", "high", "running")] == jumps


def leap(picture, dice=(), **keys):
    match = start(picture, dice, square="5 ft", A={"strength": 18, **TOUGH, **keys})
    return match, f"A: jump {chr(ord('A') + len(picture) - 1)}1"


@pytest.mark.parametrize(
    ("picture", "keys", "modifier"),
    [
        ("A_.", {}, -2 * 2),
        (".A__.", {}, -2 * 4),
        ("A_.", {"load": 36}, -4 - 1),
        ("A_.", {"load": 106}, -4 - 3),
        ("A_.", {"armour": "chain"}, -4 - 1),
        ("A_.", {"armour": "plate"}, -4 - 2 - 1),  # Its 45 lb are a band of load.
        ("A_.", {"armour": "plate", "load": 0}, -4 - 2),
    ],
)
def test_a_longer_jump_takes_a_strength_check(picture, keys, modifier):
    match, order = leap(picture, **keys)
    assert match.preview(order).chance == (18 + modifier) / 20


def test_a_running_jump_of_its_height_needs_no_check():
    match, order = leap(".A_.")
    assert not rolls(play_round(match, order), "strength")
    assert where(match, "A") == "D1"


def test_falling_short_is_falling_in_and_then_climbing_out():
    match, order = leap("A_.", [15, 3, 4, 1])
    play_round(match, order)
    assert (where(match, "A"), unit(match, "A").hp) == ("B1", 92)
    play_round(match, "A: stand")
    assert refusal(match, "A: move C1") == "climb"
    for _ in range(3):
        play_round(match, "A: climb C1")
    assert where(match, "A") == "C1"


@pytest.mark.parametrize(
    ("armour", "dice", "prone"),
    [("chain", [1, 11], True), ("chain", [1, 10], False), ("leather", [1, 20], False)],
)
def test_the_armoured_may_land_prone_after_a_longer_running_jump(armour, dice, prone):
    match, order = leap(".A__.", dice, armour=armour)
    play_round(match, order)
    assert (where(match, "A"), has(match, "A", "prone")) == ("E1", prone)


@pytest.mark.parametrize(("feet", "odds"), [(8, 1), (9, 0.4)])
def test_a_jump_up_catches_a_ledge(feet, odds):
    assert cliff(feet, picture="A.").preview("A: jump B1").chance == odds


STEPS = {"square": "5 ft", "level": {"5": ["B1"], "10": ["C1"], "15": ["D1:E1"]}}
STEPS["surface"] = {"ledges": ["B1:D1"]}


@pytest.mark.parametrize("goals", [["E1", "E1"], ["D1", "D1"], ["B1", "C1", "D1"]])
def test_a_face_of_several_squares_is_one_climb_with_one_roll(goals):
    """15 ft of ledges, at 12 ft a round."""
    match = start("A^^^.", [40], **STEPS)
    for goal in goals:
        play_round(match, f"A: climb {goal}")
    assert (where(match, "A"), len(rolls(match.events, "climb"))) == (goals[-1], 1)


def test_such_a_face_is_checked_again_after_50_ft():
    levels = {str(10 * n): [f"{column}1"] for n, column in enumerate("BCDEFG", 1)}
    match = start("A^^^^^^", [1, 1], level=levels, surface={"ledges": ["B1:G1"]})
    for column, checks in zip("BCDEFG", [1, 1, 1, 1, 1, 2], strict=True):
        play_round(match, f"A: climb {column}1")
        assert len(rolls(match.events, "climb")) == checks


def test_going_back_down_is_another_climb():
    match = cliff(10, "ledges", dice=[1, 1])
    play_round(match, "A: climb B1")
    play_round(match, "A: climb A1")
    assert (where(match, "A"), len(rolls(match.events, "climb"))) == ("A1", 2)


@pytest.mark.parametrize(
    ("picture", "high", "goal"),
    [
        ("A.^.../..^...", "C1:F2", "B1"),
        ("...^A./...^..", "A1:D2", "D1"),
        ("A...../..^...", "C2", "B1"),
    ],
)
def test_any_square_of_a_big_unit_makes_a_step_a_climb(picture, high, goal):
    match = start(
        picture, square="5 ft", level={"20": [high]} if ":" in high else {}, A={"size": "large"}
    )
    assert match.preview(f"A: climb {goal}").chance == 0.4
