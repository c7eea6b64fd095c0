import pytest

from game.engine.dice import Dice
from game.grid.squares import COMPASS
from game.rules.adnd.tables import TABLES
from tests.positions import offer, provoked, refusal, told, unit, where
from tests.rules.adnd.rounds import (
    BLUE_FIRST,
    EVEN,
    RED_FIRST,
    TOUGH,
    blows,
    card,
    line,
    needs,
    play_round,
    start,
)

VETERAN = {"level": 1}
GUARDED = {"armour": "chain", "shield": True, "dexterity": 16, **TOUGH}
"""AC 5, and 1 for the shield, and 2 for Dexterity."""


def to_hit(ac, **keys):
    return needs(start("AE", A=keys, E={"ac": ac}), "A: attack E")


@pytest.mark.parametrize(
    ("level", "t"), [(0, 21), (1, 20), (2, 20), (3, 18), (4, 18), (5, 16), (7, 14), (10, 12)]
)
def test_fighters_to_hit(level, t):
    assert to_hit(5, level=level) == t - 5


@pytest.mark.parametrize(
    ("dice", "t"),
    [
        *(("1-2", 21), (0.5, 21), ("1-1", 20), (1, 19), ("1+1", 18), (2, 16), ("3+3", 16)),
        *((4, 15), (5, 15), (6, 13), (7, 13), (8, 12), (9, 12)),
    ],
)
def test_monsters_to_hit(dice, t):
    assert to_hit(5, hit_dice=dice) == t - 5


@pytest.mark.parametrize(("ac", "roll"), [(1, 19), (0, 20), (-1, 20), (-5, 20), (-6, 21)])
def test_20_repeats(ac, roll):
    assert to_hit(ac, level=1) == roll


@pytest.mark.parametrize(
    ("armour", "ac"),
    [
        *(("none", 10), ("leather", 8), ("padded", 8), ("studded", 7), ("ring", 7)),
        *(("scale", 6), ("chain", 5), ("banded", 4), ("splint", 4), ("plate", 3)),
    ],
)
def test_armour_class_and_a_shield_is_1_better(armour, ac):
    for shield in False, True:
        match = start("AE", A=VETERAN, E={"armour": armour, "shield": shield})
        assert needs(match, "A: attack E") == 20 - ac + shield


def test_a_monster_may_be_given_armour():
    match = start("AE", A=VETERAN, E={"kind": "orc", "armour": "plate"})
    assert needs(match, "A: attack E") == 20 - 3


WEAPONS = [
    *(("dagger", "d4", 1), ("hand axe", "d6", 1.5), ("short sword", "d6", 2)),
    *(("mace", "d6+1", 2.5), ("long sword", "d8", 3.5), ("battle axe", "d8", 4)),
    *(("spear", "d6", 6), ("two-handed sword", "d10", 6), ("polearm", "d6+1", 8)),
    *(("lance", "2d4+1", 10), ("pike", "d6+1", 18)),
]


@pytest.mark.parametrize(("weapon", "damage", "feet"), WEAPONS)
def test_weapons(weapon, damage, feet):
    preview = start(line(3), A={"weapon": weapon}, E={"weapon": "spear"}).preview("A: charge E")
    on_a_hit = preview.outcomes["E"].damage / preview.chance
    assert on_a_hit == pytest.approx(Dice.read(damage).average)
    text = " ".join(note.text for note in preview.notes)
    first = f"The {weapon} is longer" if feet > 6 else "spear is longer" if feet < 6 else "together"
    assert first in text
    assert TABLES.weapon[weapon].length == feet


@pytest.mark.parametrize(
    ("kind", "inches", "ac", "t", "damage"),
    [
        *(("goblin", 6, 6, 20, "d6"), ("orc", 9, 6, 19, "d8"), ("skeleton", 12, 7, 19, "d6")),
        *(("ogre", 9, 5, 15, "d10"), ("wolf", 18, 7, 16, "d4+1")),
    ],
)
def test_monsters(kind, inches, ac, t, damage):
    match = start("AE", A=VETERAN, E={"kind": kind})
    assert (needs(match, "A: attack E"), needs(match, "E: attack A")) == (20 - ac, t - 10)
    assert f"for {damage}:" in match.preview("E: attack A").notes[0].text
    assert card(kind=kind)["inches"] == inches


@pytest.mark.parametrize(
    ("weapon", "step"),
    [
        *(("longbow", 70), ("short bow", 50), ("light crossbow", 60), ("sling", 35)),
        *(("hand axe", 10), ("dagger", 10)),
    ],
)
def test_each_range_step_after_the_first_is_minus_2(weapon, step):
    def at(feet):
        return start(line(feet // 5), square="5 ft", A={"weapon": weapon, **VETERAN})

    assert [needs(at(step * n), "A: shoot E") for n in (2, 5)] == [12, 18]
    assert needs(at(step + 5), "A: shoot E") == 12
    assert refusal(at(step * 5 + 5), "A: shoot E") == "shoot"


def test_ranges_are_in_yards_outdoors():
    for apart, roll in (21, 10), (22, 12):
        match = start(line(apart), setting="outdoors", A={"weapon": "longbow", **VETERAN})
        assert needs(match, "A: shoot E") == roll


@pytest.mark.parametrize(("cover", "worth"), [(25, 2), (50, 4), (75, 7), (90, 10)])
def test_cover(cover, worth):
    match = start("A..oE", options={"obstacle_cover": cover}, A={"weapon": "longbow", **VETERAN})
    assert needs(match, "A: shoot E") == 10 + worth


@pytest.mark.parametrize(
    ("facing", "roll"),
    [("w", 18), ("nw", 18), ("sw", 18), ("n", 17), ("s", 17), ("ne", 15), ("se", 15), ("e", 13)],
)
def test_front_flank_rear_flank_and_rear(facing, roll):
    assert needs(start("AE", A=VETERAN, E={**GUARDED, "facing": facing}), "A: attack E") == roll


@pytest.mark.parametrize("condition", ["prone", "stunned"])
def test_the_prone_and_stunned_are_hit_at_plus_4(condition):
    assert needs(start("AE", A=VETERAN, E={"conditions": [condition]}), "A: attack E") == 6


def test_a_unit_turns_to_keep_most_enemies_in_front():
    match = start("..G/EA./..J", A={"facing": "w"})
    play_round(match)
    assert COMPASS[unit(match, "A").facing] == (1, 0)


@pytest.mark.parametrize(("facing", "damage"), [("e", 6), ("w", 3)])
def test_a_thief_backstabs_from_the_rear(facing, damage):
    match = start("AE", [*EVEN, 20, 3], A={"kind": "thief"}, E={"facing": facing, **TOUGH})
    assert told(play_round(match, "A: attack E"), "attacked")[0].damage == damage


def test_a_unit_in_melee_cannot_just_go():
    match = start("EA....G")
    for order in "move D1", "run D1", "crawl D1", "close G", "charge G":
        assert refusal(match, f"A: {order}") == "melee.bound"


@pytest.mark.parametrize(("face", "hit"), [(10, False), (11, True)])
def test_fleeing_draws_a_blow_at_plus_4_against_no_shield_or_dexterity(face, hit):
    match = start("EA" + "." * 12, [*EVEN, face], A=GUARDED, E=VETERAN)
    assert refusal(match, "A: flee L1") == "flee"
    (blow,) = told(play_round(match, "A: flee K1"), "attacked")
    assert (blow.hit, where(match, "A")) == (hit, "K1")


def test_each_enemy_gets_its_whole_routine_and_a_thief_backstabs():
    match = start(
        "E...../GA....", [*EVEN, 1, 1, 20, 3], A=TOUGH, E={"attacks": 2}, G={"kind": "thief"}
    )
    assert match.preview("A: flee F2").free_attacks == 2
    assert blows(play_round(match, "A: flee F2")) == ["EA", "EA", "GA"]
    assert unit(match, "A").hp == 99 - 6


def test_one_cut_down_as_it_flees_goes_nowhere():
    match = start("EA....", [*EVEN, 20, 2], A={"hp": 1})
    play_round(match, "A: flee F1")
    assert (where(match, "A"), match.outcome.winner) == ("B1", "red")


@pytest.mark.parametrize(("share", "last"), [("half", "H1"), ("third", "F1")])
def test_falling_back_is_slow_and_draws_no_blow(share, last):
    match = start("EA" + "." * 9, options={"fall_back": share})
    assert offer(match, "fall-back").targets[-1] == last
    assert not blows(play_round(match, f"A: fall-back {last}"))
    assert (where(match, "A"), where(match, "E")) == (last, "A1")


@pytest.mark.parametrize("dice", [BLUE_FIRST, RED_FIRST])
@pytest.mark.parametrize("speed", [6, 9, 12])
def test_an_enemy_may_follow(speed, dice):
    match = start("EA" + "." * 9, dice, A=TOUGH, E={"speed": speed})
    assert blows(play_round(match, "A: fall back H1", "E: attack A")) == ["EA"]
    assert (where(match, "A"), where(match, "E")) == ("H1", "G1")


def test_an_ally_keeps_the_enemy_from_following():
    match = start("FEA......", BLUE_FIRST, F=TOUGH)
    play_round(match, "A: fall-back H1", "E: attack A")
    assert (where(match, "A"), where(match, "E")) == ("H1", "B1")


@pytest.mark.parametrize(
    ("answer", "end"), [("let-go", "H1"), ("part A1", "H1"), ("hold", "D1"), ("attack A", "D1")]
)
def test_parting_takes_both(answer, end):
    match = start("..EA....", A=TOUGH)
    events = play_round(match, "A: part H1", f"E: {answer}")
    assert (where(match, "A"), len(blows(events))) == (end, answer == "attack A")


ROUND_ABOUT = "A../.E./..."


def test_a_shift_of_10_ft_still_attacks():
    match = start(ROUND_ABOUT, E=TOUGH)
    assert blows(play_round(match, "A: shift B1")) == ["AE"]
    assert where(match, "A") == "B1"


def test_going_farther_round_an_enemy_draws_a_free_attack():
    match = start(ROUND_ABOUT, BLUE_FIRST, A=TOUGH, E=TOUGH)
    assert provoked(match.preview("A: shift C1")) == [("E", "B1", "C1", "shift")]
    assert blows(play_round(match, "A: shift C1")) == ["EA", "AE"]


@pytest.mark.parametrize(("feet", "attacks"), [(10, 0), (5, 1)])
def test_the_free_shift_may_be_5_ft(feet, attacks):
    match = start(ROUND_ABOUT, square="5 ft", options={"shift": feet})
    assert [match.preview(f"A: shift {at}").free_attacks for at in ("B1", "C1")] == [0, attacks]


def test_on_coarse_squares_one_step_is_a_free_shift():
    match = start(ROUND_ABOUT, square="10 yd", setting="outdoors")
    assert [match.preview(f"A: shift {at}").free_attacks for at in ("B1", "C1")] == [0, 1]


def test_a_shift_stays_within_striking_range():
    assert refusal(start(".AE"), "A: shift A1") == "shift"


@pytest.mark.parametrize("square", ["10 ft", "5 ft"])
@pytest.mark.parametrize(
    ("picture", "goal"),
    [
        (".E.../A..../.G...", "D2"),
        ("...E./....A/...G.", "B2"),
        (".A./E.G/.../.../...", "B4"),
        ("......./......./......./AE...../......./......./.......", "E1"),
    ],
)
def test_falling_back_never_leads_past_an_enemy(picture, goal, square):
    assert refusal(start(picture, square=square), f"A: fall-back {goal}") == "fall-back"


@pytest.mark.parametrize(("picture", "goal"), [("EA.../####.", "E2"), ("EA./##./...", "A3")])
def test_falling_back_may_follow_a_bend(picture, goal):
    assert start(picture).preview(f"A: fall-back {goal}").allowed


@pytest.mark.parametrize(
    ("answer", "end"),
    [("flee F1", "F1"), ("let-go", "D1"), ("part F1", "F1"), ("fall-back F1", "F1")],
)
def test_no_blows_are_struck_when_both_break_off(answer, end):
    match = start("..AE..")
    assert not blows(play_round(match, "A: flee A1", f"E: {answer}"))
    assert (where(match, "A"), where(match, "E")) == ("A1", end)


@pytest.mark.parametrize("dice", [BLUE_FIRST, RED_FIRST])
def test_one_that_stands_up_defends_as_normal(dice):
    """A first-level fighter needs 10, and would need 6 against the prone."""
    match = start("AE", [*dice, 9], A={"conditions": ["prone"]}, E=VETERAN)
    assert not told(play_round(match, "A: stand", "E: attack A"), "attacked")[0].hit
